"""pygame's events as the few kinds of input that screens answer, and the names of keys."""

from dataclasses import dataclass
from typing import Literal

import pygame

_RENAMED = {"return": "enter", "page up": "pageup", "page down": "pagedown", "equals": "="}
_CAPS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "delete": "Del", "backspace": "Bksp",
         "left": "←", "right": "→", "up": "↑", "down": "↓"}  # fmt: skip
_MODIFIERS = (("ctrl+", pygame.KMOD_CTRL | pygame.KMOD_GUI), ("alt+", pygame.KMOD_LALT))
_BY_CHARACTER = frozenset("+-?0123456789")
_MOST_CLICKS = 3  # of the wheel in one event; a trackpad reports dozens
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
# Holding any other key acts once, so that a long press on End turn does not end three turns.
_REPEATING = {*ARROWS, "pageup", "pagedown", "backspace", "delete", "tab", "+", "-", "="}


@dataclass(frozen=True, slots=True)
class Input:
    kind: Literal["key", "text", "press", "release", "wheel"]
    text: str = ""  # a key's name, or what was typed
    number: int = 0  # the mouse button, or the wheel's clicks upwards

    @property
    def types(self) -> bool:
        """Whether this is a key that makes a character."""
        key = self.text.removeprefix("shift+")
        return self.kind == "key" and (len(key) == 1 or key == "space")


def key_cap(key: str) -> str:
    """How a key's name is printed: `ctrl+z` as Ctrl+Z."""
    return _CAPS.get(key, key.title())


def _key_name(event: pygame.Event) -> str:
    name = pygame.key.name(event.key)
    name = _RENAMED.get(name, name[1:-1] if len(name) == 3 and name[0] == "[" else name)
    place, typed = getattr(event, "scancode", 0), getattr(event, "unicode", "")
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    if typed in _BY_CHARACTER:  # French keyboards have - on the 6 key, and Czech ones + on the 1
        name, shift = typed, ""
    elif pygame.KSCAN_1 <= place <= pygame.KSCAN_0:  # and neither has unshifted digits
        name = "1234567890"[place - pygame.KSCAN_1]
    elif pygame.KSCAN_A <= place <= pygame.KSCAN_Z and not (name.isascii() and name):
        name = chr(ord("a") + place - pygame.KSCAN_A)  # Cyrillic and Greek ones have no Latin letters
    return "".join(prefix for prefix, mask in _MODIFIERS if event.mod & mask) + shift + name


class Devices:
    """Follows the mouse and keyboard."""

    def __init__(self) -> None:
        self.pointer = (-1, -1)
        self.held = False  # whether a mouse button is down
        self.density = 1.0  # pixels to a unit of the mouse's position: 2 on a Retina screen
        self.composing = ""  # what an input method has so far
        self._down: set[int] = set()

    def _point_at(self, position: tuple[int, int]) -> None:
        self.pointer = round(position[0] * self.density), round(position[1] * self.density)

    def read(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._point_at(event.pos)
            case pygame.WINDOWLEAVE if not self.held:
                self.pointer = (-1, -1)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                self._point_at(event.pos)
                self.held, self.composing = event.type == pygame.MOUSEBUTTONDOWN, ""
                return Input("press" if self.held else "release", "", event.button)
            case pygame.MOUSEWHEEL:
                return Input("wheel", "", max(-_MOST_CLICKS, min(_MOST_CLICKS, event.y)))
            case pygame.TEXTEDITING:
                self.composing = event.text
            case pygame.TEXTINPUT:
                self.composing = ""
                return Input("text", event.text)
            case pygame.KEYUP:
                self._down.discard(event.key)
            case pygame.KEYDOWN:
                name, repeat = _key_name(event), event.key in self._down
                self._down.add(event.key)
                if not repeat or name.removeprefix("shift+") in _REPEATING:
                    return Input("key", name)
        return None
