"""A board's heights, as the painters of its relief ask for them."""

from collections import Counter

from PIL import Image
from pygame import Rect

from skirmish.rules.geometry.grid import GROUND, Square
from skirmish.rules.geometry.relief import DROP

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))  # north, east, south and west


class Levels:
    """Beyond its rim the board carries on at the same level, so the rim is no cliff."""

    def __init__(self, rows: tuple[str, ...], heights: tuple[str, ...]) -> None:
        self._rows = rows
        self._grid = [bytes(map(int, row)) for row in heights]
        self._last_x, self._last_y = len(rows[0]) - 1, len(rows) - 1
        counts = Counter(b"".join(self._grid))
        self.commonest = max(sorted(counts), key=counts.__getitem__)
        # The level that is lit as it was painted.
        self.middle = min(max((min(counts) + max(counts)) / 2, self.commonest - 1), self.commonest + 1)
        self.span = max(counts) - min(counts)

    def at(self, x: int, y: int) -> int:
        x, y = self.on_board(x, y)
        return self._grid[y][x]

    def terrain(self, x: int, y: int) -> str:
        x, y = self.on_board(x, y)
        return self._rows[y][x]

    def is_step(self, low: Square, high: Square) -> bool:
        """Whether a figure could walk up from the one to the other."""
        rise = self.at(*high) - self.at(*low)
        return 0 < rise < DROP and self.terrain(*low) in GROUND and self.terrain(*high) in GROUND

    def drop(self, high: Square, low: Square) -> int:
        """The levels of sheer fall from the one to the other, or 0."""
        fall = self.at(*high) - self.at(*low)
        return 0 if fall <= 0 or self.is_step(low, high) else fall

    def uneven(self, region: Rect) -> list[Square]:
        """The squares that touch another level, if only at a corner."""
        width, cut = region.w + 2, self.image(region.inflate(2, 2)).tobytes()
        found = []
        for y in range(region.h):
            above, row, below = (cut[(y + down) * width : (y + down + 1) * width] for down in range(3))
            for x in range(region.w):
                near = above[x : x + 3] + row[x : x + 3] + below[x : x + 3]
                if near.count(near[0]) < len(near):
                    found.append((region.x + x, region.y + y))
        return found

    def image(self, region: Rect) -> Image.Image:
        """A pixel for each square, whose value is its level."""
        columns = [self.on_board(x, 0)[0] for x in range(region.left, region.right)]
        rows = [self._grid[self.on_board(0, y)[1]] for y in range(region.top, region.bottom)]
        return Image.frombytes("L", region.size, bytes([row[x] for row in rows for x in columns]))

    def on_board(self, x: int, y: int) -> Square:
        return min(max(x, 0), self._last_x), min(max(y, 0), self._last_y)
