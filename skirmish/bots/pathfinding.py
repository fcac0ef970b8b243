"""Finding the way to somewhere further off than one move."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf
from operator import itemgetter

from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.grid import Mask, Square, distance_squared
from skirmish.rules.geometry.movement import flood
from skirmish.rules.limits import MAX_FIGURES
from skirmish.rules.model.figure import Figure

_first = itemgetter(0)


@lru_cache(maxsize=1024)
def rings_round(board: Board, goal: Mask) -> tuple[int, ...]:
    """The squares 0, 1, 2 and more inches from the goal, with nobody in the way."""
    return tuple(flood(board, goal))


@lru_cache(maxsize=16384)
def inches_to(board: Board, goal: Mask, square: Square) -> int | None:
    bit = board.bit(square)
    for inches, ring in enumerate(rings_round(board, goal)):
        if ring & bit:
            return inches
    return None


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
