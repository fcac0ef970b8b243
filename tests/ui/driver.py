"""Drives a headless app through real mouse and key events, and looks for faults in its layout."""

import random
from itertools import combinations
from unittest.mock import patch

import pygame

from skirmish.content.folders import user_folder
from skirmish.ui.app import App
from skirmish.ui.kit import FilePicker

_KEY_NAMES = {"enter": "return", "pageup": "page up", "pagedown": "page down"}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}
_BACKGROUNDS = ("panel", "region", "area")
_MONKEY_KEYS = (
    *("tab", "up", "down", "left", "right", "enter") * 5,
    *"abcdefghijklmnopqrstuvwxyz0123456789+-=,.[]",
    *("escape", "space", "shift+tab", "ctrl+tab", "backspace", "delete", "home", "end", "pageup", "pagedown"),
    *("ctrl+z", "ctrl+s", "ctrl+a", "f1", "f2", "f5", "f11"),
)
_MONKEY_WORDS = ("7", "00", "<b>&amp;", "=1+1", '"', "Жанна", "地图", "x" * 90, " ", "?*")


def key_events(key):
    """The events of one stroke of a key such as `ctrl+z`."""
    *held, name = [key] if key == "+" else key.split("+")
    code = pygame.key.key_code(_KEY_NAMES.get(name, name))
    mod = sum(_MODIFIERS[each] for each in held)
    letter = "" if held else " " if name == "space" else name if len(name) == 1 else ""
    typed = [pygame.Event(pygame.TEXTINPUT, text=letter)] if letter else []
    down = pygame.Event(pygame.KEYDOWN, key=code, mod=mod, unicode=letter)
    return [down, *typed, pygame.Event(pygame.KEYUP, key=code, mod=mod)]


def click_events(pixel, button=pygame.BUTTON_LEFT):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [motion(pixel), *(pygame.Event(kind, pos=pixel, button=button) for kind in kinds)]


def motion(pixel):
    return pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))


class Driver:
    """`Driver(lambda app: MyScreen(app))`; with no screen it starts at the main menu."""

    def __init__(self, screen=None, size=(1280, 720), ui_scale=None, strict=True):
        self.app = App(size, headless=True, strict=strict, inline=True)
        if ui_scale:
            self.app.settings.ui_scale = ui_scale
        if screen:
            self.app.push(screen(self.app))
        else:
            self.app.home()
        self.wait(0, frames=2)

    @property
    def top(self):
        return self.app.top

    def send(self, *events, seconds=1 / 60):
        """One frame, in which all these events arrive."""
        self.app.frame(events, seconds)

    def wait(self, seconds=0.1, frames=1):
        for _ in range(frames):
            self.send(seconds=seconds / frames)

    def until(self, condition, frames=2000):
        for _ in range(frames):
            if condition():
                return
            self.wait()
        raise AssertionError(f"still waiting, with this on screen: {self.texts()}")

    def resize(self, size):
        self.app.display.resize(size)
        self.wait(0, frames=2)

    def widgets(self):
        return [widget for widget in self.app.ui.widgets if widget.label]

    def has(self, label):
        return any(widget.label == label for widget in self.widgets())

    def widget(self, label, nth=0):
        found = [widget for widget in self.widgets() if widget.label == label]
        assert found[nth:], f"no widget {label!r} among {[widget.label for widget in self.widgets()]}"
        return found[nth]

    def centre(self, label, nth=0):
        """The pixel at the middle of a widget, which is first scrolled into view with the wheel."""
        for _ in range(200):
            widget = self.widget(label, nth)
            if widget.clip.collidepoint(widget.box.center):
                return self.app.ui.pixels(widget.box).center
            self.wheel(self.app.ui.pixels(widget.clip).center, 1 if widget.box.y < widget.clip.y else -1)
        raise AssertionError(f"{label!r} cannot be scrolled into view")

    def click(self, label, nth=0):
        self.click_at(self.centre(label, nth))

    def click_at(self, pixel, button=pygame.BUTTON_LEFT):
        self.send(*click_events(pixel, button), seconds=0.5)  # too slow to be half of a double click

    def double_click(self, label):
        self.send(*click_events(self.centre(label)) * 2)

    def choose(self, dropdown, option, nth=0):
        self.click(dropdown, nth)
        self.press("home")
        for _ in range(100):
            if self.has(option):
                break
            self.press("pagedown")
        self.click(option)

    def hover(self, label_or_pixel):
        """Rest the pointer there for long enough to see a tooltip."""
        self.send(motion(self.centre(label_or_pixel) if isinstance(label_or_pixel, str) else label_or_pixel))
        self.wait(0.5)

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.send(motion(start), pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=button))
        self.send(motion(end))
        self.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=button))

    def wheel(self, pixel, clicks):
        self.send(motion(pixel), pygame.Event(pygame.MOUSEWHEEL, x=0, y=clicks))

    def press(self, *keys):
        for key in keys:
            self.send(*key_events(key))

    def type(self, words):
        self.send(*(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in words))

    def tab_to(self, label):
        for _ in range(len(self.widgets()) + 1):
            if (widget := self.app.ui.focused_widget()) and widget.label == label:
                return
            self.press("tab")
        raise AssertionError(f"Tab never reaches {label!r}")

    def close_window(self):
        self.send(pygame.Event(pygame.QUIT))

    def texts(self):
        """Each line in view on the top screen, tooltips and toasts included."""
        return [each.text for each in self.app.ui.writings if each.box.colliderect(each.clip)]

    def sees(self, words):
        return words in " ".join(self.texts())

    def screenshot(self, path):
        self.app.screenshot(path)

    def shortened(self):
        """The lines that end in an ellipsis."""
        return [each.text for each in self.app.ui.writings if not each.whole and not each.loose]

    def faults(self):
        """What is cut off or overlaps, apart from what is on a loose canvas or scrolled out of view."""
        ui = self.app.ui
        writings = [(each.text, each) for each in ui.writings if not each.loose]
        widgets = [(each.label, each) for each in ui.widgets if not each.loose]
        faults = [f"{name!r} is cut off" for name, each in writings + widgets if _cut_off(each, ui.area)]
        controls = [(name, each) for name, each in widgets if each.kind not in (*_BACKGROUNDS, "part")]
        for group in (writings, controls):
            for (name, one), (other_name, other) in combinations(group, 2):
                if _seen(one).colliderect(_seen(other)) and not _holds(one, other):
                    faults.append(f"{name!r} overlaps {other_name!r}")
        for name, each in writings + controls:
            for _, holder in widgets:
                straddles = _seen(each).colliderect(_seen(holder)) and not holder.box.contains(_seen(each))
                if straddles and holder.kind in ("panel", "button") and not each.box.contains(holder.box):
                    faults.append(f"{name!r} crosses the edge of the {holder.kind} {holder.label!r}")
        return faults

    def monkey(self, seed, count, before_each=lambda: None):
        """Send so many random clicks and keys, many to a frame. It never leaves the test's own folder."""
        dice, enter, home = random.Random(seed), FilePicker._enter, user_folder()

        def stay_home(picker, folder):
            enter(picker, folder if folder.resolve().is_relative_to(home.resolve()) else home)

        def burst(length):
            for _ in range(length):
                self.app.running = True  # Quit is one of the buttons
                before_each()
                yield from self._random_events(dice)

        with patch.object(FilePicker, "_enter", stay_home):
            while count > 0:
                length = min(count, dice.choice((1, 1, 3, 10, 40)))
                self.app.frame(burst(length), dice.choice((0.016, 0.1, 0.5)))
                count -= length
        self.app.running = True

    def _random_events(self, dice):
        width, height = self.app.surface.size
        pixel = dice.randrange(width), dice.randrange(height)
        targets = [widget for widget in self.widgets() if _seen(widget)]
        kind = dice.random()
        if kind < 0.35 and targets:
            box = self.app.ui.pixels(_seen(dice.choice(targets)))
            return click_events((box.x + dice.randrange(box.w or 1), box.y + dice.randrange(box.h or 1)))
        if kind < 0.48:
            return click_events(pixel, dice.choice((1, 1, 1, 2, 3)))
        if kind < 0.53:
            return click_events(pixel, dice.choice((1, 2, 3)))[: dice.choice((1, 2))]  # a move or a drag
        if kind < 0.58:
            return [motion(pixel), pygame.Event(pygame.MOUSEWHEEL, x=0, y=dice.choice((-3, -1, 1, 3)))]
        if kind < 0.61:
            return [pygame.Event(pygame.TEXTINPUT, text=dice.choice(_MONKEY_WORDS))]
        return key_events(dice.choice(_MONKEY_KEYS))


def _seen(each):
    return each.box.clip(each.clip)


def _holds(one, other):
    return getattr(one, "kind", "") == "list" and one.box.contains(_seen(other))


def _cut_off(each, window):
    if each.clip == window:
        return not window.contains(each.box)
    return each.box.left < each.clip.left or each.box.right > each.clip.right
