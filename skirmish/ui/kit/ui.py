"""One pass over a screen, which lays it out, draws it and answers at most one input.

The app makes an unpainted pass for every click and key, and then a painted one with none. So no input
is lost however many come in a frame, and each meets the screen as the one before it left it.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import dist
from typing import Any, TypeVar

import pygame

from skirmish.ui.art.plates import draw_plate
from skirmish.ui.art.theme import Colour
from skirmish.ui.kit.focus import Widget, Writing, next_focus
from skirmish.ui.kit.host import HostOf
from skirmish.ui.kit.inputs import ARROWS, Input
from skirmish.ui.kit.layout import Box

T = TypeVar("T")
TYPING = "typing"  # among a widget's keys: it takes every key that types a character
_DRAG = 6  # a press that travels further than this is a drag
_DOUBLE_CLICK = 0.4


@dataclass(slots=True)
class Touch:
    """What the player is doing to a widget in this pass."""

    id: str
    hovered: bool
    focused: bool
    held: bool = False  # the left button went down on it and is still down
    pressed: bool = False  # the left button has just gone down on it
    clicked: bool = False
    double_clicked: bool = False
    right_clicked: bool = False
    drag: tuple[int, int] = (0, 0)  # pixels moved since the last pass, with any button down
    key: str = ""  # one of its keys, pressed while it has the focus
    typed: str = ""


@dataclass(slots=True)
class _Grip:
    id: str
    button: int
    start: tuple[int, int]
    dragging: bool = False


class Ui:
    """What a screen draws with. It remembers that screen's focus and scrolling from pass to pass."""

    def __init__(self, app: HostOf[Any, "Ui"], first_focus: str | None) -> None:
        self.app, self.focus, self.focus_shown = app, first_focus, first_focus is not None
        self.widgets: list[Widget] = []
        self.writings: list[Writing] = []
        self.pointer_px = (-1, -1)
        self._memory: dict[str, Any] = {}
        self._grip: _Grip | None = None
        self._last_click = ("", 0.0)
        self._focused: Widget | None = None

    def begin(self, event: Input | None, pointer: tuple[int, int], painting: bool) -> None:
        self.surface, self.scale = self.app.surface, self.app.scale
        self.event, self.painting = event, painting
        self._motion = (pointer[0] - self.pointer_px[0], pointer[1] - self.pointer_px[1])
        self.pointer_px, self.pointer = pointer, (pointer[0] / self.scale, pointer[1] / self.scale)
        self.tooltip: tuple[str, Box] | None = None
        self.clip, self.loose = self.area, False
        self._apply_clip()
        self._releasing = event is not None and event.kind == "release"
        self._hot = self._under_pointer()
        self._focused = self.focused_widget()
        self._follow_mouse()
        self._ids: Counter[str] = Counter()
        self.widgets, self.writings = [], []

    def end(self) -> None:
        """Move the focus if the input was a key that nothing else wanted."""
        if self._releasing:
            self._grip = None
        if self._focused and self.focus == self._focused.id and not self.focused_widget():
            # It was renamed, as Play becomes Pause, or it has gone.
            heirs = (w.id for w in self.widgets if w.focusable and w.box.topleft == self._focused.box.topleft)
            self.focus = next(heirs, None)
        if self.event and self.event.kind == "key" and self.event.text in ("tab", "shift+tab", *ARROWS):
            if widget := next_focus(self.widgets, self.focused_widget(), self.event.text):
                self.focus_on(widget.id)
            self.event = None

    @property
    def area(self) -> Box:
        """The whole window, in a new box to cut up."""
        return Box(
            0, 0, int(self.surface.width / self.scale + 1e-6), int(self.surface.height / self.scale + 1e-6)
        )

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, box: pygame.Rect) -> pygame.Rect:
        left, top = self.px(box.x), self.px(box.y)
        return pygame.Rect(left, top, self.px(box.right) - left, self.px(box.bottom) - top)

    def shows(self, box: Box) -> bool:
        """Whether drawing in the box is worth the time."""
        return self.painting and self.clip.colliderect(box)

    def plate(
        self, box: Box, fill: Colour | None, edge: Colour | None = None, radius: int = 8, line: int = 1
    ) -> None:
        """Draw a rounded, shaded rectangle."""
        if self.shows(box):
            draw_plate(self.surface, self.pixels(box), fill, edge, self.px(radius), max(1, self.px(line)))

    def fill(self, box: Box, colour: Colour) -> None:
        if self.shows(box):
            self.surface.fill(colour, self.pixels(box).clip(self.surface.get_clip()))

    def picture(self, box: Box, image: pygame.Surface) -> None:
        """Draw an image, already at its size in pixels, in the middle of the box."""
        self.surface.blit(image, image.get_rect(center=self.pixels(box).center))

    @contextmanager
    def canvas(self, box: Box, *, loose: bool = True) -> Iterator[None]:
        """Keep drawing inside the box. What is on a loose canvas, such as the board, may overlap."""
        before = self.clip, self.loose
        self.clip, self.loose = self.clip.clip(box), self.loose or loose
        self._apply_clip()
        try:
            yield
        finally:
            self.clip, self.loose = before
            self._apply_clip()

    def remember(self, name: str, first: Callable[[], T]) -> T:
        """A widget's own state, kept as long as the screen is."""
        if name not in self._memory:
            self._memory[name] = first()
        state: T = self._memory[name]
        return state

    def pressed(self, *keys: str) -> bool:
        """Take a press of one of these keys, unless the widget with the focus answers it."""
        if self.event and self.event.kind == "key" and self.event.text in keys and not self._claimed():
            self.event = None
            return True
        return False

    def wheel(self, box: Box) -> int:
        """Take the wheel's clicks upwards, if the pointer is in the box."""
        if self.event and self.event.kind == "wheel" and self.points_at(box):
            clicks, self.event = self.event.number, None
            return clicks
        return 0

    def points_at(self, box: Box) -> bool:
        return box.collidepoint(self.pointer) and self.clip.collidepoint(self.pointer)

    def focus_on(self, name: str | None) -> None:
        """Give the focus to the widget with this label, or to none."""
        self.focus, self.focus_shown = name, name is not None

    @property
    def typing(self) -> bool:
        """Whether a text field has the focus."""
        widget = self.focused_widget()
        return widget is not None and TYPING in widget.keys

    def focused_widget(self) -> Widget | None:
        return next((w for w in self.widgets if w.id == self.focus), None) if self.focus else None

    def control(
        self, box: Box, label: str, kind: str, keys: Collection[str] = (), *,
        focusable: bool = True, enabled: bool = True, drags: bool = False,
    ) -> Touch:  # fmt: skip
        """Make the box a widget. The last one made is on top. With `drags`, a drag is not a click."""
        self._ids[label] += 1
        name = label if self._ids[label] == 1 else f"{label}#{self._ids[label]}"
        self.widgets.append(
            Widget(name, label, kind, box.copy(), self.clip, keys, focusable, enabled, self.loose)
        )
        touch = Touch(name, hovered=self._hot == name, focused=self.focus == name)
        if self._grip and self._grip.id == name:
            self._read_mouse(touch, self._grip, drags)
        if touch.focused and self.event and self._claimed():
            event, self.event = self.event, None
            touch.key, touch.typed = (event.text, "") if event.kind == "key" else ("", event.text)
        return touch

    def _claimed(self) -> bool:
        if not (self._focused and self.event and self.event.kind in ("key", "text")):
            return False
        if TYPING in self._focused.keys and (self.event.kind == "text" or self.event.types):
            return True
        return self.event.kind == "key" and self.event.text in self._focused.keys

    def _read_mouse(self, touch: Touch, grip: _Grip, drags: bool) -> None:
        left = grip.button == pygame.BUTTON_LEFT
        touch.held = left and not self._releasing
        touch.pressed = left and self.event is not None and self.event.kind == "press"
        if grip.dragging:
            touch.drag = self._motion
        if self._releasing and touch.hovered and not (drags and grip.dragging):
            touch.clicked, touch.right_clicked = left, grip.button == pygame.BUTTON_RIGHT
            name, when = self._last_click
            touch.double_clicked = left and name == touch.id and self.app.time - when < _DOUBLE_CLICK
            self._last_click = ("" if touch.double_clicked else touch.id, self.app.time)

    def _under_pointer(self) -> str | None:
        for widget in reversed(self.widgets):
            if widget.box.collidepoint(self.pointer) and widget.clip.collidepoint(self.pointer):
                return widget.id
        return None

    def _follow_mouse(self) -> None:
        if self.event and self.event.kind == "press":
            self._grip = _Grip(self._hot, self.event.number, self.pointer_px) if self._hot else None
            self.focus, self.focus_shown = self.focus if self.focus == self._hot else None, False
        elif self._grip and dist(self._grip.start, self.pointer_px) > self.px(_DRAG):
            self._grip.dragging = True

    def let_go(self) -> None:
        """Forget a held button, whose release another screen will get."""
        self._grip = None

    def _apply_clip(self) -> None:
        whole = self.clip == self.area  # rounding must not leave a rim of the window undrawn
        self.surface.set_clip((None if whole else self.pixels(self.clip)) if self.painting else (0, 0, 0, 0))
