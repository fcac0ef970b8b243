"""Each cell beside the one that differs from it only in having an axis's first value."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from skirmish.content.studies.axes import Value
from skirmish.lab.run.studies import FoughtCell, Results
from skirmish.lab.stats.estimates import Estimate
from skirmish.lab.stats.measures import MEASURES, Cells, Measure, pooled

Verdict = Literal["more", "less", "perhaps noise", "only noise", "no difference"]
REAL: tuple[Verdict, ...] = ("more", "less")


class Comparison(NamedTuple):
    cell: FoughtCell
    baseline: FoughtCell
    gap: Estimate
    verdict: Verdict


def grouped(cells: Iterable[FoughtCell], axes: Iterable[int]) -> dict[tuple[Value, ...], list[FoughtCell]]:
    """The cells by their values on those axes, in the study's order."""
    groups, chosen = defaultdict(list), tuple(axes)
    for cell in cells:
        groups[tuple(cell.values[axis] for axis in chosen)].append(cell)
    return groups


def along(results: Results, axis: int) -> list[list[FoughtCell]]:
    """Each row of cells that differ only on that axis."""
    others = (other for other in range(len(results.study.axes)) if other != axis)
    return list(grouped(results.cells, others).values())


def comparisons_made(results: Results, axis: int) -> int:
    """How many differences along an axis could each be taken for an effect, over all the measures."""
    study, values = results.study, len(results.study.axes[axis].values)
    rows = len(study.cells) // values
    by_dice = sum(not MEASURES[name].exact for name in study.measures)
    return max(1, (values - 1) * (rows + (rows > 1)) * by_dice)


def verdict(results: Results, measure: Measure, axis: int, cells: Cells, baseline: Cells) -> Verdict:
    """A difference is called real only if it stands out among all that were looked at along the axis."""
    gap = measure.gap(cells, baseline, 1)
    if gap.is_noise:
        return "no difference" if measure.exact or pooled(cells) == pooled(baseline) else "only noise"
    if measure.gap(cells, baseline, comparisons_made(results, axis)).is_noise:
        return "perhaps noise"
    return "more" if gap.value > 0 else "less"


def compare(results: Results, measure: Measure, axis: int = 0) -> list[Comparison]:
    return [
        Comparison(
            cell, first, measure.gap([cell], [first], 1), verdict(results, measure, axis, [cell], [first])
        )
        for first, *others in along(results, axis)
        for cell in others
    ]
