"""The board: its terrain and relief, who sees whom, and which squares engage each other."""

from collections.abc import Iterable, KeysView
from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.geometry.grid import DIRECTIONS, GROUND, SYMBOLS, Grid, Mask, Square, Terrain
from skirmish.rules.geometry.relief import DROP, FLAT, TOP_LEVEL, Edge, Relief
from skirmish.rules.geometry.sight import Sight

_MOST_SIGHT_LINES = 500_000
_MOST_LISTS = 50_000


@lru_cache(maxsize=16)
def _enterable(rows: tuple[str, ...]) -> KeysView[Square]:
    squares = [(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol in GROUND]
    return dict.fromkeys(squares).keys()


class Board(Grid):
    """A change of terrain or of a door makes a new board, so what it caches stays true."""

    def __init__(self, rows: tuple[str, ...], relief: Relief = FLAT) -> None:
        super().__init__(rows)
        self.relief, self._hash = relief, hash((rows, relief))
        self.sight = Sight(self, relief)
        self.enterable = _enterable(rows)
        # The squares that may not engage just their neighbours.
        self._uneven = self.sight.parted | self.mask([end for ladder in relief.ladders for end in ladder])
        for across, down in DIRECTIONS if relief.heights else ():
            self._uneven |= self.ground & self.rising(across, down, DROP, TOP_LEVEL)
            self._uneven |= self.ground & self.rising(across, down, -TOP_LEVEL, -DROP)
            if across and down:
                self._uneven |= self.rising(across, 0, 1, TOP_LEVEL) & self.rising(0, down, 1, TOP_LEVEL)
        self._beside: dict[Square, tuple[Square, ...]] = {}
        self._rings: dict[Square, Mask] = {}
        self._listed: dict[Mask, tuple[Square, ...]] = {}
        self._seen: dict[tuple[Square, Square], bool] = {}

    def __reduce__(self) -> tuple[object, ...]:
        # A worker process gets back its own copy, with the caches already warm.
        return shared_board, (self.rows, self.relief)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self._rows, self.relief) == (other._rows, other.relief)

    def changed(self, changes: Iterable[tuple[Square, Terrain]]) -> "Board":
        rows = [list(row) for row in self.rows]
        for (x, y), terrain in changes:
            rows[y][x] = SYMBOLS[terrain]
        return shared_board(tuple(map("".join, rows)), self.relief)

    def with_door(self, door: Edge, opened: bool) -> "Board":
        return shared_board(self.rows, self.relief.with_door(door, opened))

    def level(self, square: Square) -> int:
        skyline = self.sight.skyline
        return skyline.rows[square[1]][square[0]] if skyline else 0

    def at_levels(self, lowest: int, highest: int) -> Mask:
        """On a level board, this also has squares that are off it."""
        skyline = self.sight.skyline
        return skyline.between(lowest, highest) if skyline else -1 if lowest <= 0 <= highest else 0

    def rising(self, across: int, down: int, least: int, most: int) -> Mask:
        """The squares from which the one that far off is so many levels higher."""
        skyline = self.sight.skyline
        if skyline is None:
            return self.at_levels(least, most)
        found = 0
        for level, squares in enumerate(skyline.levels):
            if squares:
                found |= squares & self.behind(skyline.between(level + least, level + most), across, down)
        return found

    def sees(self, a: Square, b: Square) -> bool:
        ends = (a, b) if a < b else (b, a)
        clear = self._seen.get(ends)
        if clear is None:
            if len(self._seen) > _MOST_SIGHT_LINES:
                self._seen.clear()
            clear = self._seen[ends] = self.sight.sees(*ends)
        return clear

    def beside(self, square: Square) -> tuple[Square, ...]:
        """Where an enemy would be engaged: adjacent, in sight and not across a drop; or up a ladder."""
        found = self._beside.get(square)
        if found is None:
            near = [other for other in self.around(square, 1) if other != square and other in self.enterable]
            if self._uneven & self.bit(square):
                level = self.level(square)
                near = [o for o in near if abs(self.level(o) - level) < DROP and self.sees(square, o)]
                ends = [b if a == square else a for a, b in self.relief.ladders if square in (a, b)]
                near += [end for end in ends if end not in near and end in self.enterable]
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
        for one, other in self.relief.ladders:
            found |= self.ground & (self.bit(one) | self.bit(other))
        for square in self.squares(found & self._uneven & ~squares):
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


def shared_board(rows: tuple[str, ...], relief: Relief = FLAT) -> Board:
    """The board with these rows, made once so that battles share what it has worked out."""
    return _shared(rows, relief) if relief.doors else _shared_without_doors(rows, relief)


# Each way that the doors can stand is a board of its own.
_shared, _shared_without_doors = lru_cache(maxsize=64)(Board), lru_cache(maxsize=16)(Board)


class View(NamedTuple):
    """Sight and engagement between one square and all those within the horizon."""

    seen: Mask
    beside: Mask


@lru_cache(maxsize=4096)
def view(board: Board, square: Square) -> View:
    return View(board.sight.seen_from(square), board.ring(square))
