"""Flanks, and where a push ends."""

from typing import Literal, NamedTuple

from skirmish.rules.geometry.board import Board, from_above
from skirmish.rules.geometry.grid import Mask, Square
from skirmish.rules.geometry.movement import flies
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table


def far_side(board: Board, centre: Square, square: Square) -> Mask:
    """Of the squares that engage the centre: the one opposite this square, and the two next to that."""
    x, y = centre
    across, down = square[0] - x, square[1] - y
    return board.mask([(a, b) for a, b in board.beside(centre) if (a - x) * across + (b - y) * down < 0])


def is_flanked(table: Table, attacker: Figure, target: Figure) -> bool:
    friends = table.board.ring(target.square) & table.stands[attacker.side]
    return bool(friends & (friends - 1) and friends & far_side(table.board, target.square, attacker.square))


class Push(NamedTuple):
    square: Square  # where it stops
    end: Literal["clear", "cornered", "brink"]  # at a brink, the next square is a gap
    next_square: Square


def push_of(table: Table, origin: Square, figure: Figure, squares: int) -> Push:
    """Straight away from the origin, in the nearest of the eight directions."""
    here, board = figure.square, table.board
    across, down = here[0] - origin[0], here[1] - origin[1]
    longest = max(abs(across), abs(down), 1)
    across, down = [0 if 2 * abs(way) < longest else 1 if way > 0 else -1 for way in (across, down)]
    for _ in range(squares):
        there = here[0] + across, here[1] + down
        if there in board.steps(here) and table.is_free(there):
            here = there
        elif there in from_above(board).steps(here) and there not in board.costs:
            return Push(here, "clear" if flies(table, figure) else "brink", there)
        else:
            return Push(here, "cornered" if here == figure.square else "clear", there)
    return Push(here, "clear", here)
