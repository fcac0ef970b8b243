"""The same battles of several series, as one job for a worker."""

from collections.abc import Sequence

from skirmish.lab.series import Series
from skirmish.lab.tally import Tally


def tally_abreast(each: Sequence[Series], numbers: range) -> list[Tally]:
    return [series.tally(numbers) for series in each]
