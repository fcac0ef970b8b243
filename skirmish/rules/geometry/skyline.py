"""The height of each square, and the lines of sight that high ground blocks."""

from functools import lru_cache

from skirmish.rules.geometry.grid import Grid, Mask, Square, marked
from skirmish.rules.geometry.relief import TOP_LEVEL, Edge, edge_between

_SHUT = 99  # the height of a wall beside a corner


@lru_cache(maxsize=16384)
def _spans(across: int, down: int) -> tuple[tuple[int, int, int, int], ...]:
    """The squares between the ends of a line, each with how far along the line enters and leaves it.

    The whole line is 2 × across × down long, so that these are whole numbers. A span of no length is a
    corner, which the line reaches from that square.
    """
    step_x, step_y = (1 if across > 0 else -1), (1 if down > 0 else -1)
    wide, high = abs(across) or 1, abs(down) or 1
    never = 4 * wide * high
    found, next_x, next_y = [], high if across else never, wide if down else never
    x = y = entered = 0
    while x != across or y != down:
        left = min(next_x, next_y)
        if x or y:
            found.append((x, y, entered, left))
        if next_x == next_y:
            found.append((x, y, left, left))
        if next_x == left:
            x, next_x = x + step_x, next_x + 2 * high
        if next_y == left:
            y, next_y = y + step_y, next_y + 2 * wide
        entered = left
    return tuple(found)


class Skyline:
    """It is the same whichever doors are open, so boards that differ only in that share one."""

    def __init__(self, grid: Grid, heights: tuple[str, ...], screens: tuple[Edge, ...]) -> None:
        self._grid, self._screens = grid, frozenset(screens)
        self.rows = [list(map(int, row)) for row in heights]
        self.levels = [marked(heights, str(level)) for level in range(TOP_LEVEL + 1)]

    def between(self, lowest: int, highest: int) -> Mask:
        """The squares of these levels."""
        return sum(self.levels[max(0, lowest) : max(0, highest + 1)])

    def blocks(self, a: Square, b: Square) -> bool:
        """Whether the ground between reaches the line from eye to eye."""
        rows, (left, top) = self.rows, a
        across, down = b[0] - left, b[1] - top
        length = 2 * (abs(across) or 1) * (abs(down) or 1)
        eye, rise = (rows[top][left] + 1) * length, rows[b[1]][b[0]] - rows[top][left]
        for x, y, enters, leaves in _spans(across, down):
            if enters == leaves:
                height = self._corner((left + x, top + y), 1 if across > 0 else -1, 1 if down > 0 else -1)
            else:
                height = rows[top + y][left + x]
            if height * length >= eye + rise * (enters if rise > 0 else leaves):
                return True
        return False

    def _corner(self, square: Square, across: int, down: int) -> int:
        """The lower of the two sides. Between two walls the ground has no say."""
        x, y = square
        end = x + across, y + down
        height = min(self._side(square, (x + across, y), end), self._side(square, (x, y + down), end))
        return 0 if height == _SHUT else height

    def _side(self, start: Square, side: Square, end: Square) -> int:
        screens = self._screens
        screened = screens and (edge_between(start, side) in screens or edge_between(side, end) in screens)
        return _SHUT if screened or self._grid.terrain(side) == "wall" else self.rows[side[1]][side[0]]

    def hidden(self, viewer: Square, among: Mask) -> Mask:
        grid = self._grid
        return grid.mask([square for square in grid.squares(among) if self.blocks(viewer, square)])


@lru_cache(maxsize=16)
def skyline_of(rows: tuple[str, ...], heights: tuple[str, ...], screens: tuple[Edge, ...]) -> Skyline:
    return Skyline(Grid(rows), heights, screens)
