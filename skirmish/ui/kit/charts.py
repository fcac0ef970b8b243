"""Bars and histograms."""

from collections.abc import Mapping
from math import ceil
from typing import SupportsFloat

from skirmish.ui.art.fonts import text_width
from skirmish.ui.art.theme import ATTACK, CREAM, EDGE, GOLD, INK, LINE, NOTE, PANEL, STRONG, Colour, mix
from skirmish.ui.kit import text
from skirmish.ui.kit.layout import Box
from skirmish.ui.kit.ui import Ui

_BAR: Colour = (132, 126, 146)
_FELLING: Colour = (232, 112, 92)


def percent(share: float) -> str:
    """A chance that never rounds to a certainty which it is not."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def meter(ui: Ui, box: Box, share: float, colour: Colour = GOLD) -> None:
    """A bar filled from the left by a share from 0 to 1."""
    ui.plate(box, INK, None, box.h // 2)
    ui.plate(Box(box.x, box.y, round(box.w * max(0, min(1, share))), box.h), colour, None, box.h // 2)


def histogram(
    ui: Ui, box: Box, chances: Mapping[int, SupportsFloat], *,
    fells_at: int | None = None, last: int | None = None, tallest: float | None = None, colour: Colour = _BAR,
    first: int = 0, marks: Mapping[int, float] | None = None,
) -> None:  # fmt: skip
    """The chance of each amount of damage. Charts with the same `last` and `tallest` share their axes.

    `marks` are shares that were really seen, drawn over the bars.
    """
    if not (chances and ui.shows(box)):
        return
    first, last = min(first, *chances), max(chances) if last is None else last
    width = ceil((last - first + 1) / max(1, box.w // 4))  # amounts to a bar, when there are too many
    starts = range(first, last + 1, width)
    shares = [sum(float(chances.get(start + n, 0)) for n in range(width)) for start in starts]
    plot = box.copy()
    axis = plot.cut_bottom(LINE)
    columns = plot.columns(len(starts), 0)
    felling = [fells_at is not None and start >= fells_at for start in starts]
    if any(felling):
        _mark_felling(ui, plot, columns[felling.index(True)].x, f"Fells on {fells_at}+")
    top = (tallest * width if tallest else max(shares)) or 1
    room = plot.h - (LINE if fells_at is not None else 0)
    if tallest:
        _rule_off(ui, Box(plot.x, plot.bottom - room, plot.w, room), top)
    for start, share, column, fells in zip(starts, shares, columns, felling, strict=True):
        fill = _FELLING if fells else colour
        height = max(2, round(room * min(1, share / top))) if share else 0
        bar = Box(column.x, plot.bottom - height, column.w - max(1, column.w // 7), height)
        ui.plate(bar, fill, mix(fill, CREAM, 0.35) if bar.w > 6 else None, 3)
        if marks and (seen := sum(marks.get(start + n, 0) for n in range(width))):
            mark = Box(bar.x, plot.bottom - round(room * min(1, seen / top)) - 2, bar.w, 5)
            ui.plate(mark, GOLD, INK, 2)
        if ui.points_at(column):
            amount = f"{start}" if width == 1 else f"{start} to {start + width - 1}"
            text.tooltip(ui, column, f"{amount} damage: {share:.1%}")
    ui.fill(Box(plot.x, plot.bottom, plot.w, 1), EDGE)
    _number_axis(ui, axis, starts, columns, felling)


def _rule_off(ui: Ui, plot: Box, top: float) -> None:
    """A line at a round chance, by which to read the bars."""
    level = next((share for share in (0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005) if share <= top * 0.8), 0)
    if level and plot.h > 2 * LINE:
        line = Box(plot.x, plot.bottom - round(plot.h * level / top) - LINE // 2, plot.w - 6, LINE)
        reading = text.label(ui, line, f"{100 * level:g}%", NOTE, "right")
        ui.fill(Box(line.x, line.centery, line.w - reading.w - 6, 1), EDGE)


def _mark_felling(ui: Ui, plot: Box, left: int, words: str) -> None:
    ui.plate(Box(left, plot.y, plot.right - left, plot.h), mix(PANEL, _FELLING, 0.14), None, 4)
    text.label(ui, Box(plot.x, plot.y, plot.w - 6, LINE), words, STRONG.sized(15).tinted(ATTACK), "right")


def _number_axis(ui: Ui, axis: Box, starts: range, columns: list[Box], felling: list[bool]) -> None:
    room = text_width(str(starts[-1]), NOTE) + 4
    every = next((n for n in (1, 2, 5, 10, 20, 50) if n * axis.w / len(starts) >= room * 1.6), 100)
    for index in range(-starts.start % every if starts.step == 1 else 0, len(starts), every):
        place = Box(columns[index].centerx - room // 2, axis.y + 2, room, axis.h - 2).clamp(axis)
        text.label(ui, place, str(starts[index]), NOTE.tinted(ATTACK) if felling[index] else NOTE, "centre")
