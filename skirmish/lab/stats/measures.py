"""The things that a study can measure in a cell, or in several taken together, for its first side."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import add
from statistics import fmean
from typing import NamedTuple

from skirmish.content.studies.forms import MeasureName
from skirmish.lab.exact_odds import odds
from skirmish.lab.report.estimate_text import gap_text, rate_text, rounds_text
from skirmish.lab.run.studies import FoughtCell
from skirmish.lab.stats.estimates import Estimate
from skirmish.lab.stats.tally import Tally
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.odds.forecast import Forecast

Cells = Sequence[FoughtCell]


class Measure(NamedTuple):
    name: MeasureName
    title: str  # {side} stands for the first side's name, here and below
    noun: str
    claim: str  # a clause with {amount} in it; in the past tense, which suits one hero and many alike
    unit: str  # of a difference
    level: Callable[[Cells], Estimate]  # of several cells, which share dice, only the value holds
    gap: Callable[[Cells, Cells, int], Estimate]  # given the number of comparisons to allow for
    scale: int = 1
    exact: bool = False

    def named(self, side: str) -> str:
        return self.noun.format(side=side).replace("s’s ", "s’ ")

    def amount(self, value: float) -> str:
        return f"{value:.0%}" if self.scale == 100 else f"{value:.1f}"

    def level_text(self, level: Estimate) -> str:
        if self.exact:
            return f"{level.value:.2f}"
        return rate_text(level) if self.scale == 100 else rounds_text(level)

    def gap_text(self, gap: Estimate) -> str:
        return f"{gap.value:+.2f}".replace("-", "−") if self.exact else gap_text(gap, self.scale)

    def change_text(self, gap: Estimate) -> str:
        if gap.is_noise:
            return f"a difference that is only noise: {self.gap_text(gap)} {self.unit}"
        size, *ends = (abs(self.scale * number) for number in gap)
        interval = "" if self.exact else f" ({min(ends):.1f}–{max(ends):.1f})"
        return f"{'up' if gap.value > 0 else 'down'} by {size:.{1 + self.exact}f}{interval} {self.unit}"


def pooled(cells: Cells) -> Tally:
    return reduce(add, (cell.tally for cell in cells))


def opening_attack(scenario: Scenario) -> Forecast | None:
    """The first side's first figure against the second's: engaged, or a shot from where it starts."""
    first, second = (next(each for each in scenario.figures if each.side == side) for side in (0, 1))
    shoots = first.profile.weapons and first.profile.weapons[0].range
    try:
        squares = distance(first.square, second.square) if shoots else 1
        return odds(first.profile, second.profile, scenario.rules, squares)
    except ValueError:
        return None


def _attack(cells: Cells) -> float:
    return fmean(attack.mean if (attack := opening_attack(cell.scenario)) else 0.0 for cell in cells)


def _exactly(value: float) -> Estimate:
    value = round(value, 12) or 0.0
    return Estimate(value, value, value)


_MEASURES = (
    Measure(
        "wins",
        "Battles won by {side}",
        "{side}’s win rate",
        "{side} won {amount} of battles",
        "percentage points",
        lambda cells: pooled(cells).win_rate(0),
        lambda cells, others, among: pooled(cells).more_wins_than(pooled(others), 0, among),
        scale=100,
    ),
    Measure(
        "rounds",
        "Rounds a battle",
        "the length of a battle",
        "a battle lasted {amount} rounds",
        "rounds",
        lambda cells: pooled(cells).rounds,
        lambda cells, others, among: pooled(cells).more_rounds_than(pooled(others), among),
    ),
    Measure(
        "attack",
        "Damage of one attack by {side}",
        "the mean damage of one attack by {side}",
        "one attack by {side} puts {amount} points through armour",
        "points",
        lambda cells: _exactly(_attack(cells)),
        lambda cells, others, among: _exactly(_attack(cells) - _attack(others)),
        exact=True,
    ),
    Measure(
        "shooting",
        "Damage of all shots by {side} in a battle",
        "the damage of all shots by {side} in a battle",
        "the shots of {side} put {amount} points through armour in a battle",
        "points",
        lambda cells: pooled(cells).shooting(0),
        lambda cells, others, among: pooled(cells).more_shooting_than(pooled(others), 0, among),
    ),
)
MEASURES = {measure.name: measure for measure in _MEASURES}
