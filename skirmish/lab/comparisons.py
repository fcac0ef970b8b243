"""Each cell beside the one that differs from it only in having an axis's first value."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from skirmish.content.study_axes import Value
from skirmish.lab.bench import FoughtCell, Results
from skirmish.lab.estimates import Estimate
from skirmish.lab.measures import Measure


class Comparison(NamedTuple):
    cell: FoughtCell
    baseline: FoughtCell
    gap: Estimate
    verdict: str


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


def verdict(measure: Measure, gap: Estimate, same_battles: bool) -> str:
    if gap.is_noise:
        return "no difference" if measure.exact or same_battles else "only noise"
    return "more" if gap.value > 0 else "less"


def compare(results: Results, measure: Measure, axis: int = 0) -> list[Comparison]:
    comparisons = []
    for baseline, *others in along(results, axis):
        for cell in others:
            gap = measure.gap([cell], [baseline])
            comparisons.append(
                Comparison(cell, baseline, gap, verdict(measure, gap, cell.tally == baseline.tally))
            )
    return comparisons
