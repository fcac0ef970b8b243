"""Finding the way to somewhere further off than one move."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import zip_longest
from math import inf
from operator import itemgetter

from skirmish.rules.effects.on_table import combatant_of, usual_walk
from skirmish.rules.geometry.footing import INTO_A_GAP, Footing, Going
from skirmish.rules.geometry.grid import Mask, Square, distance_squared
from skirmish.rules.geometry.movement import footing
from skirmish.rules.limits import MAX_FIGURES
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.odds.ground_rolls import crossing_odds, fall_dice

_first = itemgetter(0)

_DETOURS = (0, 1, 2, 4, 7, 12, 20, 32)  # inches; few, so that figures share what has been worked out
_WALKS_FOR_A_LIFE = 8


class Ways:
    """The ground as a figure reckons it: a crossing is longer by the detour that its risk is worth."""

    def __init__(self, ground: Footing, detours: tuple[int, ...]) -> None:
        self.footing, self.board, self.longest_detour = ground, ground.board, max(detours, default=0)
        self._crossings = [
            each._replace(inches=each.inches + detour)
            for each, detour in zip(ground.crossings, detours, strict=False)
        ]

    def flood(self, start: Mask, backwards: bool = False) -> Iterator[Mask]:
        return self.footing.flood(start, 0, self._crossings, backwards)


_ways = lru_cache(maxsize=256)(Ways)


def without_rolls(ground: Footing) -> Ways:
    return _ways(ground, ())


@lru_cache(maxsize=4096)
def ways_on(ground: Footing, figure: Combatant) -> Ways:
    return _ways(ground, tuple([_detour(figure, each.how, each.fall) for each in ground.crossings]))


def ways_of(table: Table, figure: Figure) -> Ways:
    ground = footing(table, figure)
    return ways_on(ground, combatant_of(table, figure)) if ground.crossings else without_rolls(ground)


@lru_cache(maxsize=4096)
def _detour(figure: Combatant, how: Going, fall: int) -> int:
    made, falls = crossing_odds(figure, how)
    harm = 1.0 if fall == INTO_A_GAP else fall_dice(fall, figure.rules).mean / figure.profile.hit_points
    walks = (1 - made) / max(made, 0.01) + falls * _WALKS_FOR_A_LIFE * min(1.0, harm)
    inches = walks * max(1, usual_walk(figure))
    return min(_DETOURS, key=lambda detour: abs(detour - inches))


@lru_cache(maxsize=1024)
def rings_round(ways: Ways, goal: Mask) -> tuple[int, ...]:
    """The squares 0, 1, 2 and more inches from the goal, with nobody in the way."""
    return tuple(ways.flood(goal, True))


@lru_cache(maxsize=16384)
def inches_to(ways: Ways, goal: Mask, square: Square) -> int | None:
    bit = ways.board.bit(square)
    for inches, ring in enumerate(rings_round(ways, goal)):
        if ring & bit:
            return inches
    return None


@lru_cache(maxsize=4096)
def needs_a_crossing(ways: Ways, goal: Mask, square: Square) -> bool:
    """Whether the best way to the goal takes a roll."""
    bit = ways.board.bit(square)
    for bold, sure in zip_longest(ways.flood(goal, True), ways.footing.flood(goal, 0, (), True), fillvalue=0):
        if bold & bit:
            return not sure & bit
    return False


def nearest_in(rings: Iterable[int], squares: Mask) -> Mask:
    """Those of the squares that lie in the earliest ring; all of them if the goal is cut off."""
    for ring in rings:
        if ring & squares:
            return ring & squares
    return squares


def closest(figure: Figure, squares: Iterable[Square], to: Square) -> Square:
    """Geometry decides, and then the figure's lot, so that no direction is favoured."""
    least: tuple[float, int] = (inf, 0)
    level: list[Square] = []
    for square in squares:
        far = distance_squared(square, to)
        if far <= least[0] and (rank := (far, distance_squared(square, figure.square))) <= least:
            level = [*level, square] if rank == least else [square]
            least = rank
    return level[figure.lot % len(level)]


def by_distance(figure: Figure, others: Iterable[Figure]) -> list[Figure]:
    """Nearest first."""
    here = figure.square
    ranked = [(distance_squared(other.square, here) * MAX_FIGURES + other.lot, other) for other in others]
    ranked.sort(key=_first)
    return [other for _, other in ranked]
