"""Areas and lists that scroll by wheel, bar and keys, and draw only what shows."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from skirmish.ui.art.theme import BODY, FAINT, GOLD, MUTED, PANEL, RAISED, ROW, STRONG, WELL, mix
from skirmish.ui.kit import text
from skirmish.ui.kit.layout import Box
from skirmish.ui.kit.ui import Ui

_BAR = 14  # the width kept for the bar
_WHEEL = 60
_ENDLESS = 10_000_000
_KEYS = ("up", "down", "pageup", "pagedown", "home", "end")


@dataclass(slots=True)
class Scrolling:
    offset: int = 0
    height: int = 0  # of the content
    at_end: bool = True
    followed: object = None  # what was last brought into view
    by_keys: bool = False  # with no widgets inside, the area itself takes the focus
    grabbed_at: float = 0.0

    def reveal(self, top: int, bottom: int, view: int) -> None:
        self.offset = min(max(self.offset, bottom - view), top)

    def settle(self, view: int) -> None:
        self.offset = max(0, min(self.offset, self.height - view))
        self.at_end = self.offset >= self.height - view


def scrolling(ui: Ui, label: str) -> Scrolling:
    """The position of the scrolling area with this label; set its `offset` to jump."""
    return ui.remember(f"scroll {label}", Scrolling)


def _keyed(key: str, line: int, page: int) -> int:
    moves = dict(zip(_KEYS, (-line, line, -page, page, -_ENDLESS, _ENDLESS), strict=True))
    return moves.get(key, 0)


def _view(ui: Ui, box: Box, label: str, state: Scrolling) -> Box:
    """Work the bar if the content needs one, and return the room beside it."""
    view = box.copy()
    if state.height > box.h:
        track = view.cut_right(_BAR)
        touch = ui.control(track, f"{label} bar", "part", focusable=False)
        length = min(box.h, max(32, box.h * box.h // state.height))
        travel, hidden = max(1, box.h - length), state.height - box.h
        if touch.pressed:
            along = ui.pointer[1] - box.y - travel * state.offset / hidden
            state.grabbed_at = along if 0 <= along <= length else length / 2
        if touch.held:
            state.offset = round((ui.pointer[1] - box.y - state.grabbed_at) * hidden / travel)
        state.settle(box.h)
        ui.plate(Box(track.right - 8, box.y, 8, box.h), WELL, None, 4)
        thumb = Box(track.right - 8, box.y + travel * state.offset // hidden, 8, length)
        ui.plate(thumb, MUTED if touch.hovered or touch.held else mix(FAINT, PANEL, 0.3), None, 4)
    state.settle(box.h)
    return view


def _turn_wheel(ui: Ui, box: Box, state: Scrolling) -> None:
    if state.height > box.h:
        state.offset -= ui.wheel(box) * _WHEEL
        state.settle(box.h)


@contextmanager
def scroll(ui: Ui, box: Box, label: str) -> Iterator[Box]:
    """Yield an endless box to cut rows off the top of; what was cut is the content."""
    state = scrolling(ui, label)
    touch = ui.control(box, label, "area", _KEYS, focusable=state.by_keys and state.height > box.h)
    state.offset += _keyed(touch.key, _WHEEL, box.h - ROW)
    view = _view(ui, box, label, state)
    top, first = view.y - state.offset, len(ui.widgets)
    content = Box(view.x, top, view.w, _ENDLESS)
    with ui.canvas(view, loose=False):
        yield content
    state.height = content.y - top
    inside = [widget for widget in ui.widgets[first:] if widget.focusable]
    state.by_keys = not inside
    focused = next((widget for widget in inside if widget.id == ui.focus), None)
    if focused and ui.focus_shown and state.followed != focused.id:
        above = (
            0 if focused is inside[0] and focused.box.bottom - top <= box.h else focused.box.top - top - ROW
        )
        state.reveal(above, focused.box.bottom - top + ROW, box.h)
    state.followed = focused.id if focused else None
    if state.height > box.h:
        state.offset += (box.h - ROW) * (ui.pressed("pagedown") - ui.pressed("pageup"))
    _turn_wheel(ui, box, state)


def _visible_rows(ui: Ui, box: Box, label: str, count: int, height: int) -> Iterator[tuple[int, Box]]:
    state = scrolling(ui, label)
    state.height = count * height
    _turn_wheel(ui, box, state)
    view = _view(ui, box, label, state)
    with ui.canvas(view, loose=False):
        for index in range(state.offset // height, min(count, (state.offset + box.h - 1) // height + 1)):
            yield index, Box(view.x, view.y + index * height - state.offset, view.w, height)


def rows(
    ui: Ui, box: Box, label: str, count: int, height: int, *, follow_end: bool = False
) -> Iterator[tuple[int, Box]]:
    """The index and box of each row in view. With `follow_end`, as for a log, new rows scroll into view."""
    state = scrolling(ui, label)
    touch = ui.control(box, label, "area", _KEYS, focusable=count * height > box.h)
    if follow_end and state.at_end:
        state.offset = max(0, count * height - box.h)
    state.offset += _keyed(touch.key, height, box.h - height)
    return _visible_rows(ui, box, label, count, height)


def listbox(
    ui: Ui, box: Box, label: str, names: Sequence[str], selected: int, *, height: int = ROW,
    draw_row: Callable[[int, Box], None] | None = None, on_open: Callable[[int], None] | None = None,
    one_click: bool = False, pages: bool = True,
) -> int:  # fmt: skip
    """A list with one row selected; returns which. Enter or a double click calls `on_open`.

    Without `pages`, it leaves PgUp and PgDn to a scrolling area beside it.
    """
    keys = [key for key in _KEYS if pages or not key.startswith("page")]
    whole = ui.control(box, label, "list", [*keys, "enter"] if on_open else keys)
    widget = ui.widgets[-1]
    if whole.key and names:
        selected = max(0, min(len(names) - 1, selected + _keyed(whole.key, 1, box.h // height)))
    state = scrolling(ui, label)
    if state.followed != selected:
        state.reveal(selected * height, (selected + 1) * height, box.h)
        state.followed = selected
    opened = whole.key == "enter"
    for index, row in _visible_rows(ui, box, label, len(names), height):
        touch = ui.control(row, names[index], "part", focusable=False)
        if touch.clicked:
            selected, opened, ui.focus = index, one_click or touch.double_clicked, whole.id
        if index == selected:
            widget.ring = row.clip(box)
            ui.plate(row.inset(0, 1), mix(PANEL, GOLD, 0.18), mix(PANEL, GOLD, 0.75), 7)
        elif touch.hovered:
            ui.plate(row.inset(0, 1), RAISED, None, 7)
        if draw_row:
            draw_row(index, row.inset(10, 0))
        else:
            text.label(ui, row.inset(10, 0), names[index], STRONG.tinted(GOLD) if index == selected else BODY)
    if opened and on_open and 0 <= selected < len(names):
        on_open(selected)
    return selected
