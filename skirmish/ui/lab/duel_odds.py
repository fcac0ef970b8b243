"""The duelling ground's results: the win rate as it settles, and the four penalties side by side."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import log
from typing import Literal

import pygame

from skirmish.lab.report.estimate_text import rate_interval, rounds_text
from skirmish.lab.stats.estimates import Estimate
from skirmish.lab.stats.tally import Tally
from skirmish.rules.names import counted
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.sides import SIDE_COLOURS
from skirmish.ui.board.colours import side_tint
from skirmish.ui.panels.win_rates import Trial, draw_rate

Penalty = Literal["all", "physical", "chance", "none"]

_FIRST = 4  # duels, at the left of the chart


def draw_score(ui: kit.Ui, area: kit.Box, tally: Tally, names: Sequence[str]) -> None:
    """Cuts its own height off the top of the area."""
    halves = area.cut_top(72, 4).columns(2, theme.PAD)
    for side, half in enumerate(halves):
        rate, style = tally.win_rate(side), theme.NUMBER.sized(min(52, half.w // 8)).tinted(side_tint(side))
        width = kit.text_width("100%", style) + 4
        number = half.cut_right(width) if side else half.cut_left(width)
        upper, lower = half.inset(0, 13).rows(2, 0)
        kit.label(ui, number, kit.percent(rate.value) if tally.battles else "…", style, "centre")
        kit.label(ui, upper, f"{names[side]} wins", theme.STRONG, "right" if side else "left")
        kit.label(ui, lower, f"95% sure: {rate_interval(rate)}", theme.NOTE, "right" if side else "left")
        kit.tooltip(ui, lower, "An interval like this holds the true win rate 95 times in 100.")


def draw_courses(
    ui: kit.Ui, box: kit.Box, trials: Sequence[tuple[Trial, theme.Colour]], battles: int
) -> None:
    """In each trial, the first side's win rate inside its narrowing interval, as the duels mount up."""
    if not ui.shows(box):
        return
    tally, footer = trials[0][0].tally, box.cut_bottom(theme.LINE, 2)
    kit.label(ui, footer.cut_left(170), f"{tally.battles:,} of {battles:,} duels", theme.NOTE)
    if trials[1:]:
        kit.label(ui, footer, "Each is fought both ways, with the same dice", theme.NOTE, "right")
    elif tally.battles:
        words = f"{kit.percent(tally.draws / tally.battles)} drawn · {rounds_text(tally.rounds)} rounds"
        kit.label(ui, footer, words, theme.NOTE, "right")
    ui.plate(box, theme.WELL, theme.EDGE)
    plot = box.inset(14, 14)
    plot.cut_bottom(14)
    scale = plot.cut_left(42, 6)
    courses = [([pair for pair in trial.course if pair[0] >= _FIRST], colour) for trial, colour in trials]

    def point(duels: int, share: float) -> tuple[float, float]:
        along = log(duels / _FIRST) / log(battles / _FIRST)
        return (plot.x + plot.w * along) * ui.scale, (plot.bottom - plot.h * share) * ui.scale

    bands = [
        (
            [point(n, rate.high) for n, rate in course] + [point(n, rate.low) for n, rate in course[::-1]],
            colour,
        )
        for course, colour in courses
        if len(course) > 1
    ]
    for band, colour in bands:
        pygame.draw.polygon(ui.surface, theme.mix(theme.WELL, colour, 0.22), band)
    for band, colour in bands:
        pygame.draw.aalines(ui.surface, theme.mix(theme.WELL, colour, 0.42), True, band)
    for share in (0, 0.5, 1):
        y = round(plot.bottom - plot.h * share)
        ui.fill(kit.Box(plot.x, y, plot.w, 1), theme.EDGE)
        kit.label(ui, kit.Box(scale.x, y - 10, scale.w, 20), f"{share:.0%}", theme.NOTE, "right")
    for duels in (10, 30, 100, 300, 1000):
        place = kit.Box(round(point(duels, 0)[0] / ui.scale) - 22, plot.bottom + 4, 44, 20)
        kit.label(ui, place.clamp(box.inset(4, 0)), f"{duels:,}", theme.NOTE.tinted(theme.FAINT), "centre")
    for course, colour in courses:
        line = [point(duels, rate.value) for duels, rate in course]
        for start, end in pairwise(line):
            pygame.draw.aaline(ui.surface, colour, start, end, ui.px(2))
        if line:
            pygame.draw.aacircle(ui.surface, colour, line[-1], ui.px(4))


def draw_penalty(ui: kit.Ui, row: kit.Box, penalty: str, tally: Tally) -> None:
    kit.label(ui, row.cut_left(84), kit.named(penalty), theme.STRONG)
    rate = tally.win_rate(0)
    kit.label(ui, row.cut_right(104), rate_interval(rate), theme.NOTE, "right")
    kit.label(
        ui, row.cut_right(52, 10), kit.percent(rate.value) if tally.battles else "…", theme.STRONG, "right"
    )
    draw_rate(ui, row.centred(row.w, 12), rate, SIDE_COLOURS[0])


def finding(name: str, chosen: Penalty, trials: Mapping[Penalty, Trial]) -> str:
    """What the chosen penalty is worth to the first figure, against none; for none, what `all` would be."""
    penalty: Penalty = "all" if chosen == "none" else chosen
    unhindered = trials["none"].tally
    if not unhindered.battles:
        return "The duels are beginning."
    gap = trials[penalty].tally.more_wins_than(unhindered, 0)
    opening = f"Compared with no penalty, “{kit.named(penalty)}”"
    if gap.is_noise:
        return f"{opening} makes no difference that {unhindered.battles:,} duels can tell from noise."
    return f"{opening} {win_rate_change(name, gap)}"


def win_rate_change(name: str, gap: Estimate) -> str:
    """The end of a sentence about whatever made a difference that is not noise."""
    low, high = sorted(100 * abs(end) for end in (gap.low, gap.high))
    points = counted(round(100 * abs(gap.value)), "point")
    verb = "raises" if gap.value > 0 else "lowers"
    return f"{verb} {name}'s win rate by {points} (95% sure: {low:.0f} to {high:.0f})."
