"""A choice among many options, which open in a list."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from math import ceil
from string import ascii_lowercase
from typing import Generic, TypeVar

from skirmish.ui.art.fonts import text_width
from skirmish.ui.art.theme import BODY, EDGE, FAINT, GAP, GOLD, MUTED, PANEL, RAISED, STRONG, mix
from skirmish.ui.kit import text
from skirmish.ui.kit.buttons import button, lit, named, region
from skirmish.ui.kit.layout import Box
from skirmish.ui.kit.lists import listbox, scroll
from skirmish.ui.kit.screen import Host, Screen
from skirmish.ui.kit.ui import Touch, Ui

T = TypeVar("T")
_ROW = 32
_MOST_ROWS = 12
_CELL, _WIDEST_CELL, _MOST_COLUMNS = 30, 340, 6


class Popup(Screen):
    """A list that opens beside a box and calls back with the index of the row that is picked."""

    floats, dims, first_focus = True, False, "Options"

    def __init__(
        self, app: Host, beside: Box, names: Sequence[str], selected: int, on_pick: Callable[[int], None],
        greyed: Collection[int] = (),
    ) -> None:  # fmt: skip
        super().__init__(app)
        self._greyed = greyed
        self._beside, self._names, self._selected, self._on_pick = beside, names, selected, on_pick

    def draw(self, ui: Ui) -> None:
        ui.focus_shown = False  # the selected row shows where the keys act
        outside = region(ui, ui.area, "Outside")
        if outside.clicked or outside.right_clicked or ui.pressed("tab"):
            self.close()
        self._selected = _jumped_by_letter(ui, self._names, self._selected)
        box = self._place(ui.area.inset(GAP))
        ui.control(box, "", "panel", focusable=False)
        ui.plate(box, PANEL, FAINT)

        def draw_row(index: int, row: Box) -> None:
            style = STRONG.tinted(GOLD) if index == self._selected else BODY
            text.label(ui, row, self._names[index], style.tinted(FAINT) if index in self._greyed else style)

        self._selected = listbox(
            ui, box.inset(4), "Options", self._names, self._selected,
            height=_ROW, draw_row=draw_row, on_open=self._pick, one_click=True,
        )  # fmt: skip
        ui.focus = "Options"

    def _place(self, room: Box) -> Box:
        widest = max((text_width(name, STRONG) for name in self._names), default=0)
        size = max(self._beside.w, min(640, widest + 44)), min(len(self._names), _MOST_ROWS) * _ROW + 8
        return _next_to(self._beside, size, room)

    def _pick(self, index: int) -> None:
        self.close()
        self._on_pick(index)


def dropdown(
    ui: Ui, box: Box, label: str, options: Sequence[T], value: T, name: Callable[[T], str] = named
) -> T:
    """Returns the chosen option. With the focus, Enter opens the list and ← and → step through it."""
    touch = ui.control(box, label, "dropdown", ("enter", "space", "left", "right"))
    picked: list[T] = ui.remember(f"picked {touch.id}", list)
    if picked:
        value = picked.pop()
    elif options and (touch.clicked or touch.key):
        index = options.index(value) if value in options else -1
        if touch.key in ("left", "right"):
            value = options[max(0, min(len(options) - 1, index + (1 if touch.key == "right" else -1)))]
        else:
            names = [name(option) for option in options]
            ui.app.push(Popup(ui.app, box.copy(), names, index, lambda n: picked.append(options[n])))
    _draw_closed(ui, box, touch, name(value))
    return value


@dataclass(frozen=True, slots=True)
class Offer(Generic[T]):
    name: str
    value: T
    group: str = ""  # the heading that it goes under
    tip: str = ""


class OfferGrid(Screen, Generic[T]):
    """Like `Popup`, but in columns under headings, so that a long list shows all at once."""

    floats, dims = True, False

    def __init__(
        self, app: Host, beside: Box, offers: Sequence[Offer[T]], current: str, on_pick: Callable[[T], None]
    ) -> None:
        super().__init__(app)
        self._beside, self._current, self._on_pick = beside, current, on_pick
        self._groups: dict[str, list[Offer[T]]] = {}
        for offer in offers:
            self._groups.setdefault(offer.group, []).append(offer)
        self._names = [offer.name for group in self._groups.values() for offer in group]
        self._cell = min(_WIDEST_CELL, max(text_width(name, STRONG) for name in self._names) + 24)
        self.first_focus = current if current in self._names else self._names[0]

    def draw(self, ui: Ui) -> None:
        outside = region(ui, ui.area, "Outside")
        if outside.clicked or outside.right_clicked:
            self.close()
        focused = self._names.index(ui.focus) if ui.focus in self._names else -1
        if (jumped := _jumped_by_letter(ui, self._names, focused)) != focused:
            ui.focus_on(self._names[jumped])
        room, count = ui.area.inset(GAP), len(self._names)
        columns = min(_MOST_COLUMNS, (room.w - 32) // self._cell, ceil(count / _MOST_ROWS) + (count > 30))
        rows = sum(ceil(len(group) / columns) + bool(name) for name, group in self._groups.items())
        size = max(self._beside.w, columns * self._cell + 12), min(room.h, rows * _CELL + 12)
        box = _next_to(self._beside, size, room)
        ui.control(box, "", "panel", focusable=False)
        ui.plate(box, PANEL, FAINT)
        with scroll(ui, box.inset(6), "Options") as area:
            for name, group in self._groups.items():
                if name:
                    text.label(ui, area.cut_top(_CELL).inset(10, 0), name, STRONG.sized(15).tinted(GOLD))
                down = ceil(len(group) / columns)
                places = area.cut_top(down * _CELL).columns(columns, 0)
                for index, offer in enumerate(group):
                    self._draw_offer(ui, places[index // down].cut_top(_CELL), offer)

    def _draw_offer(self, ui: Ui, box: Box, offer: Offer[T]) -> None:
        touch = ui.control(box, offer.name, "button", ("enter", "space"))
        if offer.name == self._current:
            ui.plate(box.inset(0, 1), mix(PANEL, GOLD, 0.18), mix(PANEL, GOLD, 0.75), 7)
        elif touch.hovered:
            ui.plate(box.inset(0, 1), RAISED, None, 7)
        text.label(ui, box.inset(10, 0), offer.name)
        text.tooltip(ui, box, offer.tip)
        if touch.clicked or touch.key:
            self.close()
            self._on_pick(offer.value)


Offers = Callable[[], Sequence[Offer[T]]]  # called only when the list opens


def picker(ui: Ui, box: Box, label: str, shown: str, offers: Offers[T]) -> T | None:
    """A drop-down that shows `shown`. Returns the value that has just been picked, if one has."""
    touch = ui.control(box, label, "dropdown", ("enter", "space"))
    _draw_closed(ui, box, touch, shown)
    return picked(ui, box, offers if touch.clicked or touch.key else None, shown)


def adder(ui: Ui, box: Box, label: str, offers: Offers[T], why_not: str | None = None) -> T | None:
    """A button that opens a list. Returns the value that has just been picked, if one has."""
    return picked(ui, box, offers if button(ui, box, label, icon="plus", why_not=why_not) else None, "")


def picked(ui: Ui, box: Box, opening: Offers[T] | None, current: str) -> T | None:
    """Opens a list, if given one, for the widget that was made last. Returns what was picked from it."""
    taken: list[T] = ui.remember(f"picked {ui.widgets[-1].id}", list)
    if opening and (offers := opening()):
        ui.app.push(OfferGrid(ui.app, box.copy(), offers, current, taken.append))
    elif opening:
        ui.app.toast("Nothing more will go here.")
    return taken.pop() if taken else None


def _draw_closed(ui: Ui, box: Box, touch: Touch, shown: str) -> None:
    ui.plate(box, lit(RAISED, touch), EDGE)
    line = box.inset(10, 0)
    text.icon(ui, line.cut_right(16, 4), "chevron-down", MUTED, 16)
    text.label(ui, line, shown, STRONG)


def _next_to(beside: Box, size: tuple[int, int], room: Box) -> Box:
    box = Box((beside.x, beside.bottom + 2), size)
    if box.bottom > room.bottom:
        box.bottom = beside.top - 2
    return box.clamp(room)


def _jumped_by_letter(ui: Ui, names: Sequence[str], index: int) -> int:
    """The next name that starts with the letter that was pressed, if one was."""
    letter = ui.event.text if ui.event else ""
    if not ui.pressed(*ascii_lowercase):
        return index
    matches = [n for n, name in enumerate(names) if name.casefold().startswith(letter)]
    return min(matches, key=lambda n: (n <= index, n), default=index)
