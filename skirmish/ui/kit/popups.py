"""A choice among many options, which open in a list."""

from collections.abc import Callable, Collection, Sequence
from string import ascii_lowercase
from typing import TypeVar

from skirmish.ui.art.fonts import text_width
from skirmish.ui.art.theme import BODY, EDGE, FAINT, GAP, GOLD, MUTED, PANEL, RAISED, STRONG
from skirmish.ui.kit import text
from skirmish.ui.kit.buttons import lit, named, region
from skirmish.ui.kit.layout import Box
from skirmish.ui.kit.lists import listbox
from skirmish.ui.kit.screen import Host, Screen
from skirmish.ui.kit.ui import Ui

T = TypeVar("T")
_ROW = 32
_MOST_ROWS = 12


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
        self._jump_by_letter(ui)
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
        box = Box((self._beside.x, self._beside.bottom + 2), size)
        if box.bottom > room.bottom:
            box.bottom = self._beside.top - 2
        return box.clamp(room)

    def _jump_by_letter(self, ui: Ui) -> None:
        letter = ui.event.text if ui.event else ""
        if ui.pressed(*ascii_lowercase):
            matches = [n for n, name in enumerate(self._names) if name.casefold().startswith(letter)]
            self._selected = min(matches, key=lambda n: (n <= self._selected, n), default=self._selected)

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
    ui.plate(box, lit(RAISED, touch), EDGE)
    line = box.inset(10, 0)
    text.icon(ui, line.cut_right(16, 4), "chevron-down", MUTED, 16)
    text.label(ui, line, name(value), STRONG)
    return value
