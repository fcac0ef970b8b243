"""Who sees whom, and who has cover.

`passed` lists what a line goes through, and `Sight` knows which of those stand on its board. One line is
tested by following it, and all the lines from a square at once by `_shadows`, an index of `passed`.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

from skirmish.rules.geometry.grid import Grid, Mask, Square, distance, within
from skirmish.rules.limits import MAX_NUMBER

HORIZON = 40  # squares; the masks reach no further

# A square, or two that meet at a corner: (x, y) and (x + 1, y + slant), with a slant of ±1.
# It is one number, so that moving it across the board is an addition.
Obstacle = int


def _obstacle(x: int, y: int, slant: int = 0) -> Obstacle:
    return (y * 8 * MAX_NUMBER + x) * 3 + slant  # no board or firing range is half as wide


_shared = cache(int)  # one object for all the lines that pass an obstacle, to save memory
# The offsets of the obstacles that are wholly next to a square.
_NEAR = [
    _obstacle(x, y, slant)
    for x, y, slant in product((-1, 0, 1), repeat=3)
    if distance((0, 0), (x + abs(slant), y + slant)) <= 1
]


@lru_cache(maxsize=16384)
def passed(across: int, down: int) -> tuple[Obstacle, ...]:
    """The offsets of the squares and corners between the ends of a centre-to-centre line, nearest first."""
    step_x, step_y = (1 if across > 0 else -1), (1 if down > 0 else -1)
    wide, high, found = abs(across), abs(down), []
    x = y = 0
    lead = high - wide  # which grid line comes next, in whole numbers so that corners are exact
    while x != across or y != down:
        if lead < 0:
            x, lead = x + step_x, lead + 2 * high
        elif lead > 0:
            y, lead = y + step_y, lead - 2 * wide
        else:
            left, right = sorted([(x + step_x, y), (x, y + step_y)])
            found.append(_obstacle(left[0], left[1], right[1] - left[1]))
            x, y, lead = x + step_x, y + step_y, 2 * (high - wide)
        found.append(_obstacle(x, y))
    return tuple([_shared(each) for each in found[:-1]])


@lru_cache(maxsize=16)
def _shadows(width: int, depth: int) -> dict[Obstacle, list[Mask]]:
    """For each obstacle's offset, the offsets behind it: a mask for the west and one for the east."""
    shadows: defaultdict[Obstacle, list[Mask]] = defaultdict(lambda: [0, 0])
    most = min(width - 1, HORIZON)
    for across in range(-most, most + 1):
        for down in range(-depth, depth + 1):
            bit = 1 << ((down + depth + 1) * (width + 1) + across)
            for obstacle in passed(across, down):
                shadows[obstacle][across >= 0] |= bit
    return dict(shadows)


class Sight:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._opaque = set(self._obstacles("#*"))
        self._between_neighbours = {
            each: ends for each, ends in self._obstacles("#").items() if ends[0] != ends[1]
        }
        self._low = self._obstacles("=")  # these cover a target that is next to them
        self._in_cover = grid.mask_of("*=")
        self._depth = HORIZON if 2 * grid.height > HORIZON else HORIZON // 2

    def _obstacles(self, symbols: str) -> dict[Obstacle, tuple[Square, Square]]:
        rows = enumerate(self._grid.rows)
        squares = {(x, y) for y, row in rows for x, symbol in enumerate(row) if symbol in symbols}
        return {
            _obstacle(x, y, slant): ((x, y), (x + abs(slant), y + slant))
            for x, y in squares
            for slant in (0, -1, 1)
            if (x + abs(slant), y + slant) in squares
        }

    def sees(self, a: Square, b: Square) -> bool:
        start = _obstacle(a[0], a[1])
        blocking = self._opaque if distance(a, b) > 1 else self._between_neighbours
        return not any(start + offset in blocking for offset in passed(b[0] - a[0], b[1] - a[1]))

    def gives_cover(self, shooter: Square, target: Square) -> bool:
        if distance(shooter, target) <= 1:
            return False
        start, line = _obstacle(target[0], target[1]), passed(shooter[0] - target[0], shooter[1] - target[1])
        in_cover = self._in_cover & self._grid.bit(target) != 0
        return in_cover or any(low - start in line for low in self._low_beside(target))

    def _low_beside(self, square: Square) -> list[Obstacle]:
        start = _obstacle(square[0], square[1])
        return [start + offset for offset in _NEAR if start + offset in self._low]

    def hidden_from_a_neighbour(self) -> Mask:
        corners = self._between_neighbours.values()
        return self._grid.mask([square for a, b in corners for square in ((a[0], b[1]), (b[0], a[1]))])

    def seen_from(self, viewer: Square) -> Mask:
        far = within(self._grid, viewer, HORIZON) & ~self._shadow(viewer, self._opaque)
        return far | within(self._grid, viewer, 1) & ~self._shadow(viewer, self._between_neighbours)

    def covered_from(self, shooter: Square) -> Mask:
        """Where a target has cover from this shooter."""
        grid, covered = self._grid, self._in_cover
        for low, (one, other) in self._low.items():
            if distance(shooter, one) <= HORIZON:
                covered |= self._shadow(shooter, (low,)) & within(grid, one, 1) & within(grid, other, 1)
        return covered & ~within(grid, shooter, 1)

    def covering(self, target: Square) -> Mask:
        """Where a shooter would find that this target has cover."""
        grid = self._grid
        found = (
            grid.ground
            if self._in_cover & grid.bit(target)
            else self._shadow(target, self._low_beside(target))
        )
        return found & ~within(grid, target, 1)

    def _shadow(self, viewer: Square, obstacles: Iterable[Obstacle]) -> Mask:
        grid, (x, y), west, east = self._grid, viewer, 0, 0
        shadows, start = _shadows(grid.width, self._depth), _obstacle(x, y)
        for obstacle in obstacles:
            if halves := shadows.get(obstacle - start):
                west |= halves[0]
                east |= halves[1]
        if not west | east:
            return 0
        there, origin, left = y * grid.stride + x, (self._depth + 1) * grid.stride, grid.columns(0, x - 1)
        return (west << there >> origin & left) | (east << there >> origin & ~left)
