"""Sight and cover for every square at once, as masks, made from the shadows that terrain casts."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from skirmish.bots.routes import grown
from skirmish.rules.board import Board, Square, sight_line
from skirmish.rules.movement import flood

HORIZON = 40  # squares; the masks reach no further

# A square, written twice, or two squares that touch at a corner.
Obstacle = tuple[int, int, int, int]


class View(NamedTuple):
    """What holds between one square and the others."""

    seen: int
    beside: int
    covered: int  # where a target has cover from a shooter here
    sheltered: int  # where a shooter would find that a target here has cover


@lru_cache(maxsize=16)
def _shadows(width: int, depth: int) -> dict[Obstacle, list[int]]:
    """For each obstacle's offset, the offsets behind it: a mask for the west and one for the east."""
    shadows: defaultdict[Obstacle, list[int]] = defaultdict(lambda: [0, 0])
    most = min(width - 1, HORIZON)
    for across in range(-most, most + 1):
        for down in range(-depth, depth + 1):
            bit = 1 << ((down + depth + 1) * (width + 1) + across)
            crossed, corners = sight_line(across, down)
            for square in crossed:
                shadows[square + square][across >= 0] |= bit
            for pair in corners:
                shadows[min(pair) + max(pair)][across >= 0] |= bit
    return dict(shadows)


class Ground:
    """One board's masks, each worked out when it is first wanted."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._depth = HORIZON if 2 * board.height > HORIZON else HORIZON // 2
        self._shadows = _shadows(board.width, self._depth)
        self._opaque, self._low = self._obstacles("#*"), self._obstacles("=")
        self._cover = board.mask(square for square in board.costs if board.rows[square[1]][square[0]] in "*=")
        self._first_column = board.mask((0, y) for y in range(board.height))
        self.all = sum(board.cost_masks)

    def _obstacles(self, symbols: str) -> list[Obstacle]:
        rows = self.board.rows
        squares = {(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol in symbols}
        return [
            (x, y, *other)
            for x, y in squares
            for other in ((x, y), (x + 1, y - 1), (x + 1, y + 1))
            if other in squares
        ]

    def columns(self, first: int, last: int) -> int:
        return self._first_column * ((1 << min(last + 1, self.board.width)) - (1 << max(0, first)))

    def shadow(self, viewer: Square, obstacles: Iterable[Obstacle]) -> int:
        (x, y), stride, west, east = viewer, self.board.stride, 0, 0
        for x1, y1, x2, y2 in obstacles:
            if halves := self._shadows.get((x1 - x, y1 - y, x2 - x, y2 - y)):
                west |= halves[0]
                east |= halves[1]
        if not west | east:
            return 0
        there, origin, left = y * stride + x, (self._depth + 1) * stride, self.columns(0, x - 1)
        return (west << there >> origin & left) | (east << there >> origin & ~left)

    def view(self, square: Square) -> View:
        board, (x, y) = self.board, square
        beside, adjacent = board.ring(square), within(self, square, 1)
        seen = within(self, square, HORIZON) & ~self.shadow(square, self._opaque) | beside
        covered, next_to_it = self._cover, []
        for low in self._low:
            if abs(low[0] - x) <= HORIZON >= abs(low[1] - y):
                behind = self.shadow(square, (low,))
                covered |= behind and behind & within(self, low[:2], 1) & within(self, low[2:], 1)
                if max(abs(low[0] - x), abs(low[1] - y), abs(low[2] - x), abs(low[3] - y)) <= 1:
                    next_to_it.append(low)
        sheltered = self.all if self._cover & board.bit(square) else self.shadow(square, next_to_it)
        return View(seen, beside, covered & ~adjacent, sheltered & ~adjacent)


ground_of = lru_cache(maxsize=4)(Ground)
view = lru_cache(maxsize=4096)(Ground.view)


@lru_cache(maxsize=8192)
def within(ground: Ground, centre: Square, radius: int) -> int:
    (x, y), stride = centre, ground.board.stride
    rows = (1 << (min(ground.board.height, y + radius + 1) * stride)) - (1 << (max(0, y - radius) * stride))
    return ground.columns(x - radius, x + radius) & rows & ground.all


@lru_cache(maxsize=4096)
def walkable(ground: Ground, start: Square, inches: int) -> int:
    """Where a figure could get to with nobody in its way."""
    return sum(islice(flood(ground.board, ground.board.bit(start)), inches + 1))


@lru_cache(maxsize=4096)
def strikable(ground: Ground, start: Square, inches: int) -> int:
    return grown(ground.board, walkable(ground, start, inches))


@lru_cache(maxsize=4096)
def seen_after_walking(ground: Ground, start: Square, inches: int) -> int:
    """Roughly what a walk could bring into sight: the views from the furthest squares in eight directions."""
    reached, seen = walkable(ground, start, inches), view(ground, start).seen
    for across in (-1, 0, 1):
        for down in (-1, 0, 1):
            for steps in range(min(inches, HORIZON), 0, -1):
                square = start[0] + steps * across, start[1] + steps * down
                if square in ground.board.costs and reached & ground.board.bit(square):
                    seen |= view(ground, square).seen
                    break
    return seen
