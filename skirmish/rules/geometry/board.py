"""The board: what a step costs, who sees whom, and which squares engage each other."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.geometry.grid import GROUND, SYMBOLS, Grid, Mask, Square, Terrain
from skirmish.rules.geometry.sight import Sight

DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1))

_MOST_SIGHT_LINES = 500_000
_MOST_LISTS = 50_000
_FLOWN_OVER = str.maketrans(",=*~", "....")


class Board(Grid):
    """A change of terrain makes a new board, so what it caches stays true."""

    def __init__(self, rows: tuple[str, ...], rough_cost: int = 2) -> None:
        super().__init__(rows)
        self.rough_cost = rough_cost
        self.sight = Sight(self)
        # What it costs to enter each square that can be entered; and the squares that cost 1, and more.
        self.costs: Mapping[Square, int] = {
            (x, y): 1 if symbol == "." else rough_cost
            for y, row in enumerate(rows)
            for x, symbol in enumerate(row)
            if symbol in GROUND
        }
        self.cheap = self.ground if rough_cost == 1 else self.mask_of(".")
        self.dear = self.ground ^ self.cheap
        # A diagonal step crosses 2×2 squares, all of which must be ground. These are their top left ones.
        pairs = self.ground & self.ground >> 1
        self.diagonals = pairs & pairs >> self.stride
        self._parted = self.sight.hidden_from_a_neighbour()
        self._steps: dict[Square, dict[Square, int]] = {}
        self._beside: dict[Square, tuple[Square, ...]] = {}
        self._rings: dict[Square, Mask] = {}
        self._listed: dict[Mask, tuple[Square, ...]] = {}
        self._seen: dict[tuple[Square, Square], bool] = {}

    def __reduce__(self) -> tuple[object, ...]:
        # A worker process gets back its own copy, with the caches already warm.
        return shared_board, (self.rows,)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self._rows, self.rough_cost) == (other._rows, other.rough_cost)

    def changed(self, changes: Iterable[tuple[Square, Terrain]]) -> "Board":
        rows = [list(row) for row in self.rows]
        for (x, y), terrain in changes:
            rows[y][x] = SYMBOLS[terrain]
        return shared_board(tuple(map("".join, rows)))

    def steps(self, square: Square) -> dict[Square, int]:
        """Where the terrain lets a figure step from here, and the inches that each step costs."""
        found = self._steps.get(square)
        if found is None:
            found = self._steps[square] = {}
            for across, down in DIRECTIONS:
                end = square[0] + across, square[1] + down
                if end in self.costs and (
                    not (across and down) or self.diagonals & self.crossed(square, end)
                ):
                    found[end] = self.costs[end]
        return found

    def crossed(self, start: Square, end: Square) -> Mask:
        """The bit that stands for a diagonal step in `diagonals`."""
        return self.bit((min(start[0], end[0]), min(start[1], end[1])))

    def sees(self, a: Square, b: Square) -> bool:
        ends = (a, b) if a < b else (b, a)
        clear = self._seen.get(ends)
        if clear is None:
            if len(self._seen) > _MOST_SIGHT_LINES:
                self._seen.clear()
            clear = self._seen[ends] = self.sight.sees(*ends)
        return clear

    def beside(self, square: Square) -> tuple[Square, ...]:
        """The adjacent squares in sight: where an enemy would be engaged."""
        found = self._beside.get(square)
        if found is None:
            near = [other for other in self.around(square, 1) if other != square and other in self.costs]
            if self._parted & self.bit(square):
                near = [other for other in near if self.sees(square, other)]
            found = self._beside[square] = tuple(near)
        return found

    def ring(self, square: Square) -> Mask:
        """The squares `beside` this one."""
        found = self._rings.get(square)
        if found is None:
            found = self._rings[square] = self.mask(self.beside(square))
        return found

    def on_or_beside(self, squares: Mask) -> Mask:
        found = self.grown(squares)
        for square in self.squares(found & self._parted & ~squares):
            if not self.ring(square) & squares:
                found ^= self.bit(square)
        return found

    def beside_among(self, square: Square, mask: Mask) -> tuple[Square, ...]:
        """Those of the squares `beside` this one that are in the mask."""
        mask &= self.ring(square)
        found = self._listed.get(mask)
        if found is None:
            if len(self._listed) > _MOST_LISTS:
                self._listed.clear()
            found = self._listed[mask] = tuple(self.squares(mask))[::-1]
        return found


@lru_cache(maxsize=16)
def shared_board(rows: tuple[str, ...]) -> Board:
    """The board with these rows, made once so that battles share what it has worked out."""
    return Board(rows)


@lru_cache(maxsize=16)
def with_rough_cost(board: Board, inches: int) -> Board:
    return Board(board.rows, inches)


@lru_cache(maxsize=16)
def from_above(board: Board) -> Board:
    """The board as a flyer finds it: all open, but for the walls."""
    return Board(tuple([row.translate(_FLOWN_OVER) for row in board.rows]))


class View(NamedTuple):
    """Sight and engagement between one square and all those within the horizon."""

    seen: Mask
    beside: Mask


@lru_cache(maxsize=4096)
def view(board: Board, square: Square) -> View:
    return View(board.sight.seen_from(square), board.ring(square))
