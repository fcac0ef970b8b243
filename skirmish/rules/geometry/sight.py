"""Who sees whom, and who has cover.

`passed` lists what a line goes through, and `Sight` knows which of those stand on its board. One line is
tested by following it, and all the lines from a square at once by `_shadows`, an index of `passed`.
`crossed` does the same for edges, and `Skyline` answers for height.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import pairwise, product

from skirmish.rules.geometry.grid import Grid, Mask, Square, distance, within
from skirmish.rules.geometry.relief import Edge, Relief, edge_between, sides_of
from skirmish.rules.geometry.skyline import Skyline, skyline_of
from skirmish.rules.limits import MAX_NUMBER

HORIZON = 40  # squares; the masks reach no further
_OVERLOOKING = 2  # levels: from so far above, low terrain gives no cover

# A square, or two that meet at a corner: (x, y) and (x + 1, y + slant), with a slant of ±1.
# It is one number, so that moving it across the board is an addition. An edge is numbered likewise.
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


def _edge(edge: Edge) -> Obstacle:
    return _obstacle(edge[0], edge[1], 1 if edge[2] == "east" else -1)


def _corner(start: Square, end: Square) -> Obstacle:
    """That a diagonal step passes."""
    left, right = sorted([(end[0], start[1]), (start[0], end[1])])
    return _obstacle(left[0], left[1], right[1] - left[1])


def line(across: int, down: int) -> list[Square]:
    """The offsets of the squares that a centre-to-centre line goes through, its ends among them."""
    step_x, step_y = (1 if across > 0 else -1), (1 if down > 0 else -1)
    wide, high, found = abs(across), abs(down), [(0, 0)]
    x = y = 0
    lead = high - wide  # which grid line comes next, in whole numbers so that corners are exact
    while x != across or y != down:
        if lead < 0:
            x, lead = x + step_x, lead + 2 * high
        elif lead > 0:
            y, lead = y + step_y, lead - 2 * wide
        else:
            x, y, lead = x + step_x, y + step_y, 2 * (high - wide)
        found.append((x, y))
    return found


@lru_cache(maxsize=16384)
def passed(across: int, down: int) -> tuple[Obstacle, ...]:
    """The offsets of the squares and corners between the ends of a line, nearest first."""
    found = []
    for start, end in pairwise(line(across, down)):
        if start[0] != end[0] and start[1] != end[1]:
            found.append(_corner(start, end))
        found.append(_obstacle(end[0], end[1]))
    return tuple([_shared(each) for each in found[:-1]])


@lru_cache(maxsize=16384)
def crossed(across: int, down: int) -> tuple[Obstacle, ...]:
    """The offsets of the edges that a line crosses."""
    steps = [(a, b) for a, b in pairwise(line(across, down)) if a[0] == b[0] or a[1] == b[1]]
    return tuple([_shared(_edge(edge_between(a, b))) for a, b in steps])


@lru_cache(maxsize=16)
def _shadows(width: int, depth: int, of_edges: bool) -> dict[Obstacle, list[Mask]]:
    """For each obstacle's offset, the offsets behind it: a mask for the west and one for the east."""
    shadows: defaultdict[Obstacle, list[Mask]] = defaultdict(lambda: [0, 0])
    most = min(width - 1, HORIZON)
    for across in range(-most, most + 1):
        for down in range(-depth, depth + 1):
            bit = 1 << ((down + depth + 1) * (width + 1) + across)
            for obstacle in crossed(across, down) if of_edges else passed(across, down):
                shadows[obstacle][across >= 0] |= bit
    return dict(shadows)


@lru_cache(maxsize=4096)
def _behind_high_ground(skyline: Skyline, viewer: Square, among: Mask) -> Mask:
    return skyline.hidden(viewer, among)


class Sight:
    def __init__(self, grid: Grid, relief: Relief) -> None:
        self._grid, screens = grid, frozenset((*relief.walls, *relief.shut))
        self._screens = set(map(_edge, screens))
        self._opaque = {*self._obstacles("#*"), *self._closed_corners("#*", screens)}
        corners = {each: ends for each, ends in self._obstacles("#").items() if ends[0] != ends[1]}
        self._between_neighbours = {*corners, *self._closed_corners("#", screens)}
        # The squares that may be out of sight of a neighbour.
        self.parted = grid.mask([end for a, b in corners.values() for end in ((a[0], b[1]), (b[0], a[1]))])
        self.parted |= grid.grown(grid.mask([side for edge in screens for side in sides_of(edge)]))
        self._low = self._obstacles("=")  # these cover a target that is next to them
        self._in_cover = grid.mask_of("*=")
        self._woods = grid.mask_of("*")
        self._windows = frozenset(relief.windows)
        self._frames = self._closed_corners("#", screens | self._windows) if relief.windows else set()
        self._by_a_window = grid.mask([side for edge in relief.windows for side in sides_of(edge)])
        self._depth = HORIZON if 2 * grid.height > HORIZON else HORIZON // 2
        self.skyline = (
            skyline_of(grid.rows, relief.heights, relief.walls + relief.doors) if relief.heights else None
        )

    def _obstacles(self, symbols: str) -> dict[Obstacle, tuple[Square, Square]]:
        rows = enumerate(self._grid.rows)
        squares = {(x, y) for y, row in rows for x, symbol in enumerate(row) if symbol in symbols}
        return {
            _obstacle(x, y, slant): ((x, y), (x + abs(slant), y + slant))
            for x, y in squares
            for slant in (0, -1, 1)
            if (x + abs(slant), y + slant) in squares
        }

    def _closed_corners(self, symbols: str, edges: Collection[Edge]) -> set[Obstacle]:
        """Where one of these edges meets another, or such a square, so that a line cannot slip through."""
        grid, found = self._grid, set[Obstacle]()

        def closed(start: Square, side: Square, end: Square) -> bool:
            solid = grid.rows[side[1]][side[0]] in symbols
            return solid or edge_between(start, side) in edges or edge_between(side, end) in edges

        for x, y in {side for edge in edges for side in sides_of(edge)}:
            for end in ((x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)):
                if end in grid and closed((x, y), (end[0], y), end) and closed((x, y), (x, end[1]), end):
                    found.add(_corner((x, y), end))
        return found

    def sees(self, a: Square, b: Square) -> bool:
        start, across, down = _obstacle(a[0], a[1]), b[0] - a[0], b[1] - a[1]
        blocking, screens = self._opaque if distance(a, b) > 1 else self._between_neighbours, self._screens
        if any(start + offset in blocking for offset in passed(across, down)):
            return False
        if screens and any(start + offset in screens for offset in crossed(across, down)):
            return False
        return self.skyline is None or not self.skyline.blocks(a, b)

    def gives_cover(self, shooter: Square, target: Square) -> bool:
        if distance(shooter, target) <= 1:
            return False
        bit, across, down = self._grid.bit(target), shooter[0] - target[0], shooter[1] - target[1]
        if self._woods & bit or (self._by_a_window & bit and self._through_a_window(target, across, down)):
            return True
        if self._overlooked_from(shooter) & bit:
            return False
        start, between = _obstacle(target[0], target[1]), passed(across, down)
        return self._in_cover & bit != 0 or any(low - start in between for low in self._low_beside(target))

    def _through_a_window(self, target: Square, across: int, down: int) -> bool:
        """Whether a line leaves the square by a window, or where one meets a wall or another."""
        x, y = target
        step_x, step_y = (1 if across > 0 else -1), (1 if down > 0 else -1)
        sideways = edge_between(target, (x + step_x, y)) in self._windows
        upright = edge_between(target, (x, y + step_y)) in self._windows
        if abs(across) == abs(down):
            return (sideways or upright) and _corner(target, (x + step_x, y + step_y)) in self._frames
        return sideways if abs(across) > abs(down) else upright

    def _overlooked_from(self, shooter: Square) -> Mask:
        skyline = self.skyline
        return skyline.between(0, skyline.rows[shooter[1]][shooter[0]] - _OVERLOOKING) if skyline else 0

    def _low_beside(self, square: Square) -> list[Obstacle]:
        start = _obstacle(square[0], square[1])
        return [start + offset for offset in _NEAR if start + offset in self._low]

    def seen_from(self, viewer: Square) -> Mask:
        near = within(self._grid, viewer, HORIZON)
        seen = near & ~self._shadow(viewer, self._opaque)
        seen |= within(self._grid, viewer, 1) & ~self._shadow(viewer, self._between_neighbours)
        if self._screens:
            seen &= ~self._shadow(viewer, self._screens, True)
        return seen & ~_behind_high_ground(self.skyline, viewer, near) if self.skyline else seen

    def covered_from(self, shooter: Square) -> Mask:
        """Where a target has cover from this shooter."""
        grid, covered = self._grid, self._in_cover
        for low, (one, other) in self._low.items():
            if distance(shooter, one) <= HORIZON:
                covered |= self._shadow(shooter, (low,)) & within(grid, one, 1) & within(grid, other, 1)
        covered = covered & ~self._overlooked_from(shooter) | self._woods
        for x, y in grid.squares(self._by_a_window):
            covered |= grid.bit((x, y)) * self._through_a_window((x, y), shooter[0] - x, shooter[1] - y)
        return covered & ~within(grid, shooter, 1)

    def covering(self, target: Square) -> Mask:
        """Where a shooter would find that this target has cover."""
        grid, (x, y), bit = self._grid, target, self._grid.bit(target)
        found = grid.ground if self._in_cover & bit else self._shadow(target, self._low_beside(target))
        if self.skyline and not self._woods & bit:
            found &= self.skyline.between(0, self.skyline.rows[y][x] + _OVERLOOKING - 1)
        if self._by_a_window & bit:
            shooters = grid.squares(within(grid, target, HORIZON))
            found |= grid.mask([(a, b) for a, b in shooters if self._through_a_window(target, a - x, b - y)])
        return found & ~within(grid, target, 1)

    def _shadow(self, viewer: Square, obstacles: Iterable[Obstacle], of_edges: bool = False) -> Mask:
        grid, (x, y), west, east = self._grid, viewer, 0, 0
        shadows, start = _shadows(grid.width, self._depth, of_edges), _obstacle(x, y)
        for obstacle in obstacles:
            if halves := shadows.get(obstacle - start):
                west |= halves[0]
                east |= halves[1]
        if not west | east:
            return 0
        there, origin, left = y * grid.stride + x, (self._depth + 1) * grid.stride, grid.columns(0, x - 1)
        return (west << there >> origin & left) | (east << there >> origin & ~left)
