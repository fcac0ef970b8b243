"""What a study's results say, in sentences."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from skirmish.content.study_axes import Axis, Value
from skirmish.lab.bench import FoughtCell, Results
from skirmish.lab.comparisons import compare, grouped
from skirmish.lab.estimates import Estimate, share
from skirmish.lab.labels import (
    axis_name,
    axis_title,
    capitalised,
    listed,
    setting_text,
    settings_text,
    short_setting,
)
from skirmish.lab.measures import MEASURES, Cells, Measure, pooled

_MOST_PANELS = 6  # that get a sentence each; the tables have the rest
_MOST_AT_LIMIT = 0.1
_STRIKING = 2  # margins of error


class Findings(NamedTuple):
    answer: str  # to the study's question
    details: list[str]


def findings(results: Results) -> dict[str, Findings]:
    """For each of the study's measures."""
    return {name: _Teller(results, MEASURES[name]).findings() for name in results.study.measures}


class _Teller:
    def __init__(self, results: Results, measure: Measure) -> None:
        self.results, self.measure = results, measure
        self.axes, self.side = results.study.axes, results.study.sides[0]
        self.noun = measure.noun.format(side=self.side)
        self.across = min(1, len(self.axes) - 1)
        self.panels = list(grouped(results.cells, range(2, len(self.axes))).values())[:_MOST_PANELS]

    def findings(self) -> Findings:
        varied = [index for index, axis in enumerate(self.axes) if axis.values[1:]]
        if not varied:
            return Findings(f"{capitalised(self._claim(self.results.cells))}.", [])
        overall = [self._overall(index) for index in varied if index != 1 or varied[0] == 1]
        if self.measure.name == "wins" and self.axes[self.across].trait == "number" and self.across in varied:
            first, *others = map(self._break_evens, self.panels)
            return Findings(first, [*others, *overall])
        spans = [self._span(panel) for panel in self.panels] if varied[:2] == [0, 1] else []
        if spans and self.axes[0].of_figures:
            return Findings(spans[0], [*spans[1:], *overall])
        return Findings(self._verdict(varied[0]), [overall[0], *spans, *overall[1:]])

    def _amount(self, cells: Cells) -> str:
        return self.measure.amount(self.measure.level(cells).value)

    def _claim(self, cells: Cells) -> str:
        return self.measure.claim.format(side=self.side, amount=self._amount(cells))

    def _setting(self, cell: FoughtCell, *but: int) -> str:
        settings = enumerate(zip(self.axes, cell.values, strict=True))
        return settings_text(pair for index, pair in settings if index not in but and pair[0].values[1:])

    def _in_panel(self, panel: Cells, sentence: str) -> str:
        setting = self._setting(panel[0], 0, 1)
        return f"With {setting}, {sentence}." if setting else f"{capitalised(sentence)}."

    def _verdict(self, index: int) -> str:
        """Whether the axis matters, which way, and where it matters most."""
        axis, measure = self.axes[index], self.measure
        baseline, *others = grouped(self.results.cells, [index]).values()
        gaps = {cells[0].values[index]: measure.gap(cells, baseline) for cells in others}
        comparisons = compare(self.results, measure, index)
        # Effects that cancel out overall still count, if they are too large to be the luck of many tries.
        striking = any(abs(each.gap.value) > _STRIKING * each.gap.margin for each in comparisons)
        if not striking and all(gap.is_noise for gap in gaps.values()):
            same = measure.exact or all(pooled(cells) == pooled(baseline) for cells in others)
            why = "there is no difference" if same else "the differences are only noise"
            return f"Overall, {self.noun} does not change clearly with {axis_name(axis)}: {why}."
        cell, first, *_ = max(comparisons, key=lambda each: (not each.gap.is_noise, abs(each.gap.value)))
        setting = self._setting(cell, index)
        where = f". The gap is widest with {setting}" if setting else ""
        before, after = (short_setting(axis, each.values[index]) for each in (first, cell))
        return (
            f"{capitalised(self.noun)} {_direction(axis, gaps)}{where}: "
            f"{self._claim([first])} with {before}, and {self._amount([cell])} with {after}."
        )

    def _overall(self, index: int) -> str:
        """Each value of the axis against its first, with the other axes taken together."""
        axis, measure = self.axes[index], self.measure
        baseline, *others = grouped(self.results.cells, [index]).values()
        changes: dict[str, list[str]] = {}
        for value, cells in zip(axis.values[1:], others, strict=True):
            gap = measure.gap(cells, baseline)
            change = f"{self._amount(cells)}, {measure.change_text(gap)}"
            if gap.is_noise and (measure.exact or pooled(cells) == pooled(baseline)):
                change = "just the same"
            changes.setdefault(change, []).append(short_setting(axis, value))
        opening = f"{self._claim(baseline)} with {setting_text(axis, axis.values[0])}."
        rest = (f"With {listed(values, 'or')} it came to {change}." for change, values in changes.items())
        return " ".join([f"Over all cells, {opening}" if baseline[1:] else capitalised(opening), *rest])

    def _span(self, panel: Cells) -> str:
        """From the second axis's first value to its last, for each value of the first axis."""
        lines, across = self.axes[:2]
        moves: dict[str, list[str]] = {}
        for (value,), (first, *_, last) in grouped(panel, [0]).items():
            noise = self.measure.gap([last], [first]).is_noise and not self.measure.exact
            was, now = self._amount([first]), self._amount([last])
            move = (
                f"from {was} to much the same"
                if was == now
                else f"from {was} to {now}{' (only noise)' * noise}"
            )
            name = short_setting(lines, value) if moves else setting_text(lines, value)
            moves.setdefault(move, []).append(name)
        start, end = (short_setting(across, across.values[end]) for end in (0, -1))
        parts = "; ".join(f"{move} with {listed(names, 'or')}" for move, names in moves.items())
        change = f"changing {axis_name(across)} from {start} to {end}"
        return self._in_panel(panel, f"{change} takes {self.noun} {parts}")

    def _break_evens(self, panel: Cells) -> str:
        parts = [
            self._break_even(row) + "".join(f" with {setting_text(self.axes[0], value)}" for value in values)
            for values, row in grouped(panel, range(self.across)).items()
        ]
        who = self.axes[self.across].who or "each side"
        return self._in_panel(
            panel, f"{self.side} won and lost equally often when {who} numbered {listed(parts)}"
        )

    def _break_even(self, row: Cells) -> str:
        row = sorted(
            (cell for cell in row if any(cell.tally.wins)), key=lambda cell: cell.values[self.across]
        )
        if len(row) < 2:
            return "none that these battles show (too many are drawn)"
        numbers = [int(cell.values[self.across]) for cell in row]
        rates = [share(cell.tally.wins[0], sum(cell.tally.wins)) for cell in row]
        even, *bounds = (next(_crossings(numbers, curve), None) for curve in zip(*rates, strict=True))
        if even is None:
            fewest, most = (sum(each.side == 0 for each in row[end].scenario.figures) for end in (0, -1))
            needs_more = (rates[0].value > 0.5) == (fewest == most)
            return f"more than {numbers[-1]}" if needs_more else f"fewer than {numbers[0]}"
        ends = sorted(bound for bound in bounds if bound is not None)
        return f"about {even:.1f} ({ends[0]:.1f}–{ends[1]:.1f})" if ends[1:] else f"very roughly {even:.0f}"


def _direction(axis: Axis, gaps: dict[Value, Estimate]) -> str:
    real = [value for value, gap in gaps.items() if not gap.is_noise]
    ways = {"greater" if gaps[value].value > 0 else "less" for value in real}
    if len(ways) != 1:
        return f"depends on {axis_name(axis)}"
    values = listed([setting_text(axis, real[0]), *(short_setting(axis, value) for value in real[1:])], "or")
    return f"is {ways.pop()} with {values} than with {short_setting(axis, axis.values[0])}"


def _crossings(numbers: Sequence[int], rates: Sequence[float]) -> Iterator[float]:
    """Where straight lines between the rates pass through a half."""
    for (before, was), (after, now) in pairwise(zip(numbers, rates, strict=True)):
        if was != now and min(was, now) <= 0.5 <= max(was, now):
            yield before + (after - before) * (was - 0.5) / (was - now)


def cautions(results: Results) -> list[str]:
    """What a reader should know before trusting the figures."""
    notes = []
    for index, axis in enumerate(results.study.axes):
        tallies = {value: pooled(cells) for (value,), cells in grouped(results.cells, [index]).items()}
        alike: list[list[Value]] = [
            [value for value, tally in tallies.items() if tally == one] for one in tallies.values()
        ]
        for twins in dict.fromkeys(tuple(values) for values in alike if values[1:]):
            names = listed(short_setting(axis, value) for value in twins)
            notes.append(f"{axis_title(axis)}: {names} gave exactly the same results in these battles.")
    dragging = [cell for cell in results.cells if cell.tally.at_limit > _MOST_AT_LIMIT * cell.tally.battles]
    if dragging:
        worst = max(dragging, key=lambda cell: cell.tally.at_limit)
        notes.append(
            f"In {len(dragging)} of {len(results.cells)} cells the round limit cut short more than a tenth "
            f"of the battles: {worst.tally.per_battle(worst.tally.at_limit):.0%} in cell {worst.number}. "
            "Those battles count at the length that they had reached."
        )
    return notes
