"""What a study's results say, in sentences."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from skirmish.content.scenarios.goals import everyone
from skirmish.content.studies.axes import Value
from skirmish.lab.report.labels import (
    axis_name,
    axis_title,
    capitalised,
    listed,
    setting_text,
    settings_text,
    short_setting,
)
from skirmish.lab.run.studies import FoughtCell, Results
from skirmish.lab.stats.comparisons import REAL, compare, grouped, verdict
from skirmish.lab.stats.estimates import share
from skirmish.lab.stats.measures import MEASURES, Cells, Measure, pooled

_MOST_PANELS = 6  # that get a sentence each; the tables have the rest
_MOST_AT_LIMIT = 0.1
_WIDER = 1.2  # than the average gap, for the widest to be worth a sentence


class Findings(NamedTuple):
    answer: str  # to the study's question
    details: list[str]


def findings(results: Results) -> dict[str, Findings]:
    """For each of the study's measures."""
    return {name: _Writer(results, MEASURES[name]).findings() for name in results.study.measures}


class _Writer:
    def __init__(self, results: Results, measure: Measure) -> None:
        self.results, self.measure = results, measure
        self.axes, self.side = results.study.axes, results.study.sides[0]
        self.noun = measure.named(self.side)
        self.across = min(1, len(self.axes) - 1)
        self.panels = list(grouped(results.cells, range(2, len(self.axes))).values())[:_MOST_PANELS]

    def findings(self) -> Findings:
        varied = [index for index, axis in enumerate(self.axes) if axis.values[1:]]
        if not varied:
            return Findings(f"{capitalised(self._claim(self.results.cells))}.", [])
        overall = [self._overall(index) for index in varied if index != 1 or varied[0] == 1]
        answer = self._answer(varied[0])
        if self.measure.name == "wins" and self.axes[self.across].thing == "number" and self.across in varied:
            first, *others = map(self._break_evens, self.panels)
            return Findings(first if varied[0] == self.across else f"{first} {answer}", [*others, *overall])
        spans = [self._span(panel) for panel in self.panels] if varied[:2] == [0, 1] else []
        return Findings(answer, [overall[0], *spans, *overall[1:]])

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

    def _answer(self, index: int) -> str:
        """Whether the axis matters, which way, and where it matters most."""
        axis, results, measure = self.axes[index], self.results, self.measure
        baseline, *others = grouped(results.cells, [index]).values()
        real = [cells for cells in others if verdict(results, measure, index, cells, baseline) in REAL]
        in_rows = [each for each in compare(results, measure, index) if each.verdict in REAL]
        widest = max(in_rows, key=lambda each: abs(each.gap.value), default=None)
        if real:
            cells = max(real, key=lambda cells: abs(measure.gap(cells, baseline, 1).value))
            answer = capitalised(self._change(index, baseline, cells, self.noun))
            if not baseline[1:]:
                return f"{answer}."
            answer += ", on average."
            if widest and abs(widest.gap.value) > _WIDER * abs(measure.gap(cells, baseline, 1).value):
                setting = self._setting(widest.cell, index)
                first, other = (
                    f"{self._amount([cell])} with {short_setting(axis, cell.values[index])}"
                    for cell in (widest.baseline, widest.cell)
                )
                answer += f" The gap is widest with {setting}: {first}, and {other}."
            return answer
        if widest:
            change = self._change(index, [widest.baseline], [widest.cell], "it")
            where = self._setting(widest.cell, index)
            return f"What {axis_name(axis)} does to {self.noun} depends on the rest. With {where}, {change}."
        if measure.exact or all(pooled(cells) == pooled(baseline) for cells in others):
            return (
                f"{axis_title(axis)} makes no difference to {self.noun}, which is {self._amount(baseline)}."
            )
        levels = sorted((baseline, *others), key=lambda cells: measure.level(cells).value)
        least, most = self._amount(levels[0]), self._amount(levels[-1])
        spread = f"about {least} throughout" if least == most else f"from {least} to {most}"
        return (
            f"{axis_title(axis)} makes no clear difference to {self.noun}: "
            f"it is {spread}, and the differences may be only noise."
        )

    def _change(self, index: int, before: Cells, after: Cells, noun: str) -> str:
        axis = self.axes[index]
        was, now = (short_setting(axis, cells[0].values[index]) for cells in (before, after))
        verb = "raises" if self.measure.gap(after, before, 1).value > 0 else "lowers"
        unit = f" {self.measure.unit}" * (self.measure.scale == 1)
        amounts = f"from {self._amount(before)} to {self._amount(after)}{unit}"
        if self._amount(before) == self._amount(after):
            amounts = "slightly"
        return f"changing {axis_name(axis)} from {was} to {now} {verb} {noun} {amounts}"

    def _overall(self, index: int) -> str:
        """Each value of the axis against its first, with the other axes taken together."""
        axis, measure = self.axes[index], self.measure
        baseline, *others = grouped(self.results.cells, [index]).values()
        changes: dict[str, list[str]] = {}
        for value, cells in zip(axis.values[1:], others, strict=True):
            change = f"{self._amount(cells)}, {measure.change_text(measure.gap(cells, baseline, 1))}"
            said = verdict(self.results, measure, index, cells, baseline)
            if said == "no difference":
                change = "just the same"
            elif said == "perhaps noise":
                change += ", which could be luck among so many comparisons"
            changes.setdefault(change, []).append(short_setting(axis, value))
        opening = f"{self._claim(baseline)} with {setting_text(axis, axis.values[0])}."
        rest = (f"With {listed(values, 'or')} it came to {change}." for change, values in changes.items())
        return " ".join([f"Over all cells, {opening}" if baseline[1:] else capitalised(opening), *rest])

    def _span(self, panel: Cells) -> str:
        """From the second axis's first value to its last, for each value of the first axis."""
        lines, across = self.axes[:2]
        moves: dict[str, list[str]] = {}
        for (value,), (first, *_, last) in grouped(panel, [0]).items():
            noise = verdict(self.results, self.measure, 1, [last], [first]) not in REAL
            was, now = self._amount([first]), self._amount([last])
            move = (
                f"from {was} to much the same"
                if was == now
                else f"from {was} to {now}{' (perhaps only noise)' * noise}"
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
            fewest, most = (sum(each.side == 0 for each in everyone(row[end].scenario)) for end in (0, -1))
            needs_more = (rates[0].value > 0.5) == (fewest == most)
            return f"more than {numbers[-1]}" if needs_more else f"fewer than {numbers[0]}"
        ends = sorted(bound for bound in bounds if bound is not None)
        return f"about {even:.1f} ({ends[0]:.1f}–{ends[1]:.1f})" if ends[1:] else f"very roughly {even:.0f}"


def _crossings(numbers: Sequence[int], rates: Sequence[float]) -> Iterator[float]:
    """Where straight lines between the rates pass through a half."""
    for (before, was), (after, now) in pairwise(zip(numbers, rates, strict=True)):
        if was != now and min(was, now) <= 0.5 <= max(was, now):
            yield before + (after - before) * (was - 0.5) / (was - now)


def cautions(results: Results) -> list[str]:
    """What a reader should know before trusting the figures."""
    notes = list(results.study.cautions)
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
