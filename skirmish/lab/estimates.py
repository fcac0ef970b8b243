"""Figures with their 95% intervals."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple

_Z = 1.959963984540054
# Student's t for 1 to 4 degrees of freedom, where the series below is too rough.
_FIRST_TS = (12.706, 4.303, 3.182, 2.776)


class Estimate(NamedTuple):
    """What was measured, and the interval that holds the true value 95 times in 100."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    @property
    def is_noise(self) -> bool:
        """For a difference: whether chance alone could well have made it."""
        return self.low <= 0 <= self.high


def share(count: int, trials: int) -> Estimate:
    """A proportion with Wilson's interval, which stays honest near 0 and 1."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    centre = (count + _Z**2 / 2) / (trials + _Z**2)
    margin = _Z * sqrt(count * (trials - count) / trials + _Z**2 / 4) / (trials + _Z**2)
    return Estimate(count / trials, centre - margin if count else 0.0, min(1.0, centre + margin))


def mean(totals: Sequence[int], sizes: Sequence[int], doubt: int = 0) -> Estimate:
    """The mean of many trials that are known only by the totals of independent lots of these sizes.

    `doubt` is added to the sum of squares. For the difference of two paired proportions 2 is Bonett and
    Price's correction: one more pair that disagrees each way, without which rare differences look certain.
    """
    lots = [(total, size) for total, size in zip(totals, sizes, strict=True) if size]
    trials = sum(sizes)
    value = sum(totals) / trials if trials else 0.0
    if len(lots) < 2:
        return Estimate(value, -inf, inf)
    squares = sum((total - size * value) ** 2 for total, size in lots) * len(lots) / (len(lots) - 1)
    margin = _students_t(len(lots) - 1) * sqrt(squares + doubt) / trials
    return Estimate(value, value - margin, value + margin)


def _students_t(freedom: int) -> float:
    if freedom <= len(_FIRST_TS):
        return _FIRST_TS[freedom - 1]
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3
