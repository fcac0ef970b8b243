"""Every square that a figure can get to, and the way to each."""

from collections.abc import Sequence
from itertools import islice

from skirmish.rules.choices import Move
from skirmish.rules.geometry.footing import Stride, past_enemies
from skirmish.rules.geometry.grid import Mask, Square, distance_squared
from skirmish.rules.geometry.movement import footing, step_factor
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table


def going_down(crossings: Sequence[Stride], jumps: bool) -> list[Stride]:
    """A move either jumps its drops or climbs down them, if it has the choice."""
    unused = "climb-down" if jumps else "jump"
    chosen = any(each.how == ("jump" if jumps else "climb-down") for each in crossings)
    return [each for each in crossings if not (chosen and each.how == unused)]


class Reach:
    """With some inches of movement, and no roll but for the given `crossings` of the figure's footing."""

    def __init__(
        self, table: Table, figure: Figure, inches: int, avoid: Mask = 0, crossings: Sequence[Stride] = ()
    ) -> None:
        board, self._start = table.board, figure.square
        self.footing, self.step_factor = footing(table, figure), step_factor(figure.prone, table.rules)
        self.barred = 0 if self.footing.gait.flies else table.enemy_squares(figure)
        here = board.bit(figure.square)
        self._free = free = board.ground & ~table.crowd | here
        self.crossings = [
            each._replace(starts=each.starts & free & board.behind(free, each.across, each.down))
            for each in (going_down(crossings, False) if crossings else ())
        ]
        self.jumps = bool(crossings) and any(each.how == "jump" for each in self.crossings)
        rings = self.footing.flood(here, self.barred | avoid, self.crossings)
        self.rings = list(islice(rings, max(0, inches // self.step_factor + 1)))

    def mask(self, inches: int | None = None) -> Mask:
        """The free squares to stop on within these inches, the figure's own among them."""
        return (
            sum(self.rings if inches is None else self.rings[: inches // self.step_factor + 1]) & self._free
        )

    def squares(self, inches: int | None = None) -> list[Square]:
        return list(self.footing.board.squares(self.mask(inches)))

    def cost(self, square: Square) -> int | None:
        board = self.footing.board
        if square in board:
            bit = board.bit(square)
            for cost, ring in enumerate(self.rings):
                if ring & bit:
                    return cost * self.step_factor
        return None

    def move(self, end: Square) -> Move:
        return Move(self.path(end), self.jumps)

    def path(self, end: Square) -> tuple[Square, ...]:
        """A cheapest path, and of those a straight-looking one; empty if there is none."""
        board, start = self.footing.board, self._start
        strides = past_enemies(board, self.footing.strides, self.barred)
        across, down = end[0] - start[0], end[1] - start[1]

        def crookedness(way: tuple[Square, int]) -> tuple[int, int, int, int]:
            x, y = way[0]
            return abs((x - start[0]) * down - (y - start[1]) * across), distance_squared((x, y), start), y, x

        path, here, cost = [], end, (self.cost(end) or 0) // self.step_factor
        while cost:
            path.append(here)
            ways = self._ways_to(here, cost, strides) or self._ways_to(here, cost, self.crossings)
            here, cost = min(ways, key=crookedness) if len(ways) > 1 else ways[0]
        return tuple(reversed(path))

    def _ways_to(self, end: Square, cost: int, strides: Sequence[Stride]) -> list[tuple[Square, int]]:
        """Each square that comes just before it on a cheapest path, and the cost of getting there."""
        (x, y), row, rings, found = end, self.footing.board.stride, self.rings, []
        for _, across, down, inches, starts, _ in strides:
            index = (y - down) * row + x - across
            if inches <= cost and index >= 0 and (starts & rings[cost - inches]) >> index & 1:
                found.append(((x - across, y - down), cost - inches))
        return found
