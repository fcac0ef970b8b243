"""Figures with their 95% intervals."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, inf, pi, sin, sqrt, tan
from typing import NamedTuple

_Z = 1.959963984540054
_FALSE_ALARMS = 0.05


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
    """A proportion with Wilson's interval, which holds near 0 and 1."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    centre = (count + _Z**2 / 2) / (trials + _Z**2)
    margin = _Z * sqrt(count * (trials - count) / trials + _Z**2 / 4) / (trials + _Z**2)
    return Estimate(
        count / trials, centre - margin if count else 0.0, centre + margin if count < trials else 1.0
    )


def _deviations(totals: Sequence[int], sizes: Sequence[int]) -> tuple[float, list[float]]:
    """The mean of trials known only by the totals of independent lots, and how far each lot is from it."""
    value = sum(totals) / sum(sizes) if any(sizes) else 0.0
    return value, [total - size * value for total, size in zip(totals, sizes, strict=True) if size]


def _squares(deviations: list[float]) -> float:
    return sum(each**2 for each in deviations) * len(deviations) / (len(deviations) - 1)


def mean(totals: Sequence[int], sizes: Sequence[int], event: float = 0) -> Estimate:
    """Student's interval, stretched on the side of any skew as Wilson's is.

    The mean of a rare event has more variance the higher it truly is. `event` is the size of one more such
    event, which is allowed for even if none was seen.
    """
    value, deviations = _deviations(totals, sizes)
    if len(deviations) < 2:
        return Estimate(value, -inf, inf)
    squares, t = _squares(deviations) + event**2, students_t(len(deviations) - 1)
    slope = (sum(each**3 for each in deviations) + event**3) / squares if squares else 0.0
    shift, margin = t**2 * slope / 2, t * sqrt(squares)
    stretched = sqrt(margin**2 + shift**2)
    low, high = min(-margin, shift - stretched), max(margin, shift + stretched)
    return Estimate(value, value + low / sum(sizes), value + high / sum(sizes))


def difference(totals: Sequence[int], sizes: Sequence[int], event: float = 1, among: int = 1) -> Estimate:
    """The mean of paired differences, with an interval that holds together with those of `among` in all.

    It allows for one more pair that disagrees by `event` each way, without which rare differences look
    certain. For proportions that is Bonett and Price's correction.
    """
    value, deviations = _deviations(totals, sizes)
    if len(deviations) < 2:
        return Estimate(value, -inf, inf)
    margin = students_t(len(deviations) - 1, among) * sqrt(_squares(deviations) + 2 * event**2) / sum(sizes)
    return Estimate(value, value - margin, value + margin)


@lru_cache(maxsize=1024)
def students_t(freedom: int, among: int = 1) -> float:
    """The two-sided 95% point, with Bonferroni's correction for `among` comparisons."""
    low, high = 0.0, pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, freedom) < 1 - _FALSE_ALARMS / among else (low, angle)
    return sqrt(freedom) * tan(low)


def _within(angle: float, freedom: int) -> float:
    """The probability that |t| is below √freedom × tan(angle): Abramowitz and Stegun, 26.7.3 and 26.7.4."""
    odd, total = freedom % 2, 0.0
    term = cos(angle) if odd else 1.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if odd else sin(angle) * total
