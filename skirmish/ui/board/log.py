"""The combat log's panel."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.sides import SIDE_COLOURS, side_badge
from skirmish.ui.board import colours
from skirmish.words.entry import Entry, EntryKind
from skirmish.words.referee import face

_DIE = 38
_BESIDE = _DIE + 8
_BAR = 14
_SPACE = 7
_HEADED = 200  # a lower panel has no room for its heading
_HEADLINE = theme.STRONG.sized(15)
_MARKS: dict[EntryKind, tuple[IconName, theme.Colour]] = {
    "harm": ("bleeding", colours.BLOOD),
    "healing": ("heal", colours.GOOD),
    "fall": ("skull", theme.CREAM),
    "reaction": ("warning", colours.WARNING),
    "trait": ("trait", colours.TRAIT),
    "affliction": ("afflicted", colours.AFFLICTED),
    "spell": ("cast", colours.SPELL),
    "referee": ("referee", theme.GOLD),
}


@dataclass
class _Rows:
    """Where each entry ends. Only those that are new are measured."""

    width: int = 0
    entries: list[Entry] = field(default_factory=list)
    bottoms: list[int] = field(default_factory=list)

    def measure(self, entries: Sequence[Entry], width: int) -> None:
        kept = min(len(entries), len(self.entries)) if width == self.width else 0
        while kept and entries[kept - 1] is not self.entries[kept - 1]:
            kept -= 1
        del self.entries[kept:], self.bottoms[kept:]
        self.width = width
        for entry in entries[kept:]:
            self.entries.append(entry)
            self.bottoms.append(self.height + _height(entry, width))

    @property
    def height(self) -> int:
        return self.bottoms[-1] if self.bottoms else 0


def _height(entry: Entry, width: int) -> int:
    lines = kit.paragraph_height(entry.headline, width, _HEADLINE) + kit.paragraph_height(
        entry.detail, width, theme.NOTE
    )
    return max(lines, 0 if entry.number is None else _DIE) + _SPACE


def log_panel(ui: kit.Ui, box: kit.Box, entries: Sequence[Entry], title: str = "Combat log") -> None:
    inside = (
        kit.panel(ui, box, title, "d100, roll low", pad=12)
        if box.h >= _HEADED
        else kit.panel(ui, box, pad=6).inset(6, 0)
    )
    rows, state = ui.remember("log rows", _Rows), kit.scrolling(ui, title)
    rows.measure(entries, max(40, inside.w - _BESIDE - _BAR))
    state.height = rows.height
    if state.at_end:
        state.offset = max(0, rows.height - inside.h)
    with kit.scroll(ui, inside, title) as area:
        whole = area.cut_top(rows.height)
        first, last = (bisect_right(rows.bottoms, state.offset + reach) for reach in (0, inside.h))
        for index in range(first, min(last + 1, len(entries))) if ui.painting else ():
            top = rows.bottoms[index - 1] if index else 0
            row = kit.Box(whole.x, whole.y + top, rows.width + _BESIDE, rows.bottoms[index] - top - _SPACE)
            _draw_entry(ui, row, entries[index])


def _draw_entry(ui: kit.Ui, row: kit.Box, entry: Entry) -> None:
    if entry.kind == "round":
        words = kit.label(ui, row, entry.headline, _HEADLINE.tinted(theme.GOLD), "centre")
        for left, right in ((row.x, words.x - 10), (words.right + 10, row.right)):
            ui.fill(kit.Box(left, row.centery, right - left, 1), theme.mix(theme.PANEL, theme.GOLD, 0.4))
        return
    margin = row.cut_left(_DIE, _BESIDE - _DIE)
    icon, colour = _MARKS.get(entry.kind, (None, theme.MUTED if entry.kind == "move" else theme.CREAM))
    if entry.side is not None and entry.number is not None:
        _draw_die(ui, margin.cut_top(_DIE).move(0, 2), entry.side, entry.number)
    else:
        line = margin.cut_top(_HEADLINE.line)
        if entry.side is not None:
            ui.picture(line.cut_left(14) if icon else line, side_badge(entry.side, ui.px(12)))
        if icon:
            kit.icon(ui, line, icon, colour, 18)
    kit.paragraph(ui, row, entry.headline, _HEADLINE.tinted(theme.mix(colour, theme.CREAM, 0.25)))
    kit.paragraph(ui, row, entry.detail, theme.NOTE)


def _draw_die(ui: kit.Ui, box: kit.Box, side: int, number: int) -> None:
    ui.picture(box, side_badge(side, ui.px(_DIE)))
    ink = theme.INK if sum(SIDE_COLOURS[side]) > 480 else theme.WHITE
    kit.label(ui, box, face(number), theme.Style("bold", 16, ink), "centre")
