"""Exact distributions of points."""

from collections.abc import Callable
from itertools import starmap
from operator import mul

Spread = tuple[tuple[int, float], ...]  # points with their probabilities, lowest first
NOTHING: Spread = ((0, 1.0),)


def mixed(spreads: list[tuple[float, Spread]]) -> Spread:
    """The points when each spread comes up with its own probability, and otherwise there are none."""
    odds = {0: max(0.0, 1 - sum([share for share, _ in spreads], 0.0))}
    for share, spread in spreads:
        for points, likelihood in spread if share else ():
            odds[points] = odds.get(points, 0.0) + share * likelihood
    return tuple(sorted(odds.items()))


def mapped(spread: Spread, change: Callable[[int], int]) -> Spread:
    return combined(spread, NOTHING, lambda points, _: change(points))


def combined(first: Spread, second: Spread, join: Callable[[int, int], int]) -> Spread:
    """What two independent spreads come to together."""
    odds: dict[int, float] = {}
    for one, likelihood in first:
        for other, share in second:
            points = join(one, other)
            odds[points] = odds.get(points, 0.0) + likelihood * share
    return tuple(sorted(odds.items()))


def at_least(spread: Spread, least: int) -> float:
    return sum([odds for points, odds in spread if points >= least], 0.0)


def mean_of(spread: Spread) -> float:
    return sum(starmap(mul, spread), 0.0)


def exceeds(more: float, less: float) -> bool:
    """Whether one expectation is really the greater, and not just by rounding."""
    return more > less + 1e-9
