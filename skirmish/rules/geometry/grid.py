"""Squares, their terrain, and sets of squares as bit masks."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

Square = tuple[int, int]
Mask = int  # a set of squares: one bit each, row by row, with a spare column so that shifts never wrap
Terrain = Literal["open", "rough", "low", "woods", "wall", "gap"]

SYMBOLS: dict[Terrain, str] = {"open": ".", "rough": ",", "low": "=", "woods": "*", "wall": "#", "gap": "~"}
TERRAINS: dict[str, Terrain] = {symbol: terrain for terrain, symbol in SYMBOLS.items()}
GROUND = ".,=*"  # what can be entered
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1))


def distance(a: Square, b: Square) -> int:
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


def distance_squared(a: Square, b: Square) -> int:
    """The square of the true distance, which tells apart squares that are equally many steps away."""
    across, down = a[0] - b[0], a[1] - b[1]
    return across * across + down * down


def marked(rows: tuple[str, ...], symbols: str) -> Mask:
    """The squares with any of these symbols, in rows of terrain or of digits."""
    digits = {ord(symbol): "01"[symbol in symbols] for symbol in (*TERRAINS, *"0123456789 ")}
    return int(" ".join(rows)[::-1].translate(digits), 2)


class Grid:
    """Rows of terrain symbols, which never change."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self._rows, self._hash = rows, hash(rows)
        self.width, self.height, self.stride = len(rows[0]), len(rows), len(rows[0]) + 1
        self.ground = self.mask_of(GROUND)
        self._first_column = self.mask([(0, y) for y in range(self.height)])

    @property
    def rows(self) -> tuple[str, ...]:
        return self._rows

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def terrain(self, square: Square) -> Terrain:
        return TERRAINS[self._rows[square[1]][square[0]]]

    def around(self, centre: Square, radius: int) -> list[Square]:
        """The squares of the board within `radius` of the centre, itself included."""
        x, y = centre
        return [
            (column, row)
            for row in range(max(0, y - radius), min(self.height, y + radius + 1))
            for column in range(max(0, x - radius), min(self.width, x + radius + 1))
        ]

    def bit(self, square: Square) -> Mask:
        return 1 << (square[1] * self.stride + square[0])

    def mask(self, squares: Iterable[Square]) -> Mask:
        stride, mask = self.stride, 0
        for x, y in squares:
            mask |= 1 << (y * stride + x)
        return mask

    def mask_of(self, symbols: str) -> Mask:
        """The squares with any of these terrain symbols."""
        return marked(self._rows, symbols)

    def behind(self, mask: Mask, across: int, down: int) -> Mask:
        """The squares from which one step that way ends in the mask, and some that are off the board."""
        shift = down * self.stride + across
        return mask >> shift if shift > 0 else mask << -shift

    def squares(self, mask: Mask) -> Iterator[Square]:
        stride = self.stride
        while mask:
            index = mask.bit_length() - 1
            mask ^= 1 << index
            yield index % stride, index // stride

    def columns(self, first: int, last: int) -> Mask:
        return self._first_column * (
            (1 << (last + 1 if last < self.width else self.width)) - (1 << (first if first > 0 else 0))
        )

    def grown(self, mask: Mask) -> Mask:
        """The ground on or next to these squares."""
        mask |= mask << 1 | mask >> 1
        return (mask | mask << self.stride | mask >> self.stride) & self.ground


@lru_cache(maxsize=8192)
def within(grid: Grid, centre: Square, radius: int) -> Mask:
    """The ground no further than `radius` from the centre."""
    (x, y), stride = centre, grid.stride
    rows = (1 << (min(grid.height, y + radius + 1) * stride)) - (1 << (max(0, y - radius) * stride))
    return grid.columns(x - radius, x + radius) & rows & grid.ground
