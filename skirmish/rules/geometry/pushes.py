"""Flanks, and where a push ends."""

from functools import lru_cache
from typing import Literal, NamedTuple

from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.footing import Gait, clear_way, fall_to, footing_on
from skirmish.rules.geometry.grid import Mask, Square
from skirmish.rules.geometry.movement import flies
from skirmish.rules.geometry.relief import DROP, TOP_LEVEL
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table

_PUSHED = Gait(doors=False, ladders=False)


@lru_cache(maxsize=16384)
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
    end: Literal["clear", "cornered", "brink"]  # at a brink, the next square is a gap or down a drop
    next_square: Square
    fall: int = 0  # from a brink: levels, or INTO_A_GAP


@lru_cache(maxsize=1024)
def brinks(board: Board, across: int, down: int) -> Mask:
    """The squares from which a push that way goes over a drop or into a gap."""
    relief = board.relief
    over = board.behind(board.mask_of("~"), across, down) | board.rising(across, down, -TOP_LEVEL, -DROP)
    return board.ground & over & clear_way(board, across, down, relief.walls + relief.windows + relief.shut)


def push_of(table: Table, origin: Square, figure: Figure, squares: int, presses: bool = False) -> Push:
    """Straight away from the origin, in the nearest of the eight directions. A press only corners."""
    here, board = figure.square, table.board
    across, down = here[0] - origin[0], here[1] - origin[1]
    longest = max(abs(across), abs(down), 1)
    across, down = [0 if 2 * abs(way) < longest else 1 if way > 0 else -1 for way in (across, down)]
    for _ in range(squares):
        there = here[0] + across, here[1] + down
        if there in footing_on(board, _PUSHED).steps(here) and table.is_free(there):
            here = there
        elif not presses and brinks(board, across, down) & board.bit(here):
            return Push(
                here, "clear" if flies(table, figure) else "brink", there, fall_to(board, here, there)
            )
        else:
            return Push(here, "cornered" if here == figure.square else "clear", there)
    return Push(here, "clear", here)
