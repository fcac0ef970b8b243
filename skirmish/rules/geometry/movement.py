"""Where a figure can go: the cost of a path, and every square within reach."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.grid import Mask, Square, distance, distance_squared
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import divide_up


def standing_cost(profile: Profile) -> int:
    return divide_up(profile.walk, 2)


def step_factor(prone: bool) -> int:
    """What the cost of each step is multiplied by."""
    return 2 if prone else 1


def path_cost(table: Table, figure: Figure, path: Sequence[Square], start: Square | None = None) -> int:
    """Of a legal path, from the figure's square unless another is given."""
    here, inches = start or figure.square, 0
    for there in path:
        inches += table.board.steps(here)[there]
        here = there
    return inches * step_factor(figure.prone)


def _open_diagonals(board: Board, enemies: Mask) -> Mask:
    """The board's `diagonals`, less those that pass between two enemies."""
    row = board.stride
    return board.diagonals & ~(enemies & enemies >> (row + 1) | enemies >> 1 & enemies >> row)


def step_refusal(table: Table, figure: Figure, start: Square, end: Square) -> str | None:
    if end not in table.board.steps(start):
        if end not in table.board:
            return "That is off the table"
        if distance(start, end) != 1:
            return "A path goes one square at a time"
        if end in table.board.costs:
            return "A step cannot cut the corner of a wall or gap"
        return f"Nobody can enter a {table.board.terrain(end)}"
    other = table.occupant.get(end)
    if other is not None and other.side != figure.side:
        return f"{other.name} is in the way"
    if start[0] != end[0] and start[1] != end[1] and (start[0], end[1]) in table.occupant:  # noqa: SIM102
        if not _open_diagonals(table.board, table.enemy_squares(figure)) & table.board.crossed(start, end):
            return "A step cannot pass between two enemies"
    return None


def path_refusal(table: Table, figure: Figure, path: Sequence[Square]) -> str | None:
    """Why the path cannot be taken however far the figure may move, if so."""
    if not path:
        return "A move needs at least one step"
    for start, end in pairwise((figure.square, *path)):
        if refusal := step_refusal(table, figure, start, end):
            return refusal
    other = table.occupant.get(path[-1], figure)
    return None if other is figure else f"{figure.name} cannot stop on {other.name}'s square"


def hops(table: Table, figure: Figure, path: Sequence[Square]) -> list[tuple[Square, ...]]:
    """The path cut into what reactions count as steps: through any friends and out again is one."""
    found, start = [], 0
    for end, square in enumerate(path, 1):
        if table.occupant.get(square, figure) is figure:
            found.append(tuple(path[start:end]))
            start = end
    return found


def flood(board: Board, start: Mask, enemies: Mask = 0) -> Iterator[Mask]:
    """Masks of the squares first reached at a cost of 0, 1, 2 and so on from any square of `start`."""
    cheap, dear, row, blocks = board.cheap, board.dear, board.stride, _open_diagonals(board, enemies)
    unseen, edge, slowed = board.ground & ~(enemies | start), start, 0
    while edge or slowed:
        yield edge
        across = edge | edge >> 1
        touched = blocks & (across | across >> row)
        across |= touched | touched << row
        entered = unseen & (across | across << 1 | edge << row | edge >> row)
        unseen ^= entered
        edge, slowed = slowed | entered & cheap, entered & dear


class Reach:
    """The squares that a figure can get to with some inches of movement, and the way to each."""

    def __init__(self, table: Table, figure: Figure, inches: int, avoid: Mask = 0) -> None:
        self._table, self._figure, self._start = table, figure, figure.square
        self.step_factor = step_factor(figure.prone)
        board = table.board
        here = board.bit(figure.square)
        rings = flood(board, here, table.enemy_squares(figure) | avoid)
        self.rings = list(islice(rings, max(0, inches // self.step_factor + 1)))
        self._free = ~table.crowd | here

    def mask(self, inches: int | None = None) -> Mask:
        """The free squares to stop on within these inches, the figure's own among them."""
        return (
            sum(self.rings if inches is None else self.rings[: inches // self.step_factor + 1]) & self._free
        )

    def squares(self, inches: int | None = None) -> list[Square]:
        return list(self._table.board.squares(self.mask(inches)))

    def cost(self, square: Square) -> int | None:
        if square in self._table.board:
            bit = self._table.board.bit(square)
            for cost, ring in enumerate(self.rings):
                if ring & bit:
                    return cost * self.step_factor
        return None

    def path(self, end: Square) -> tuple[Square, ...]:
        """A cheapest path, and of those a straight-looking one; empty if there is none."""
        table, board, start = self._table, self._table.board, self._start
        across, down = end[0] - start[0], end[1] - start[1]

        def crookedness(square: Square) -> tuple[int, int]:
            off_line = abs((square[0] - start[0]) * down - (square[1] - start[1]) * across)
            return off_line, distance_squared(square, start)

        path, here, cost = [], end, (self.cost(end) or 0) // self.step_factor
        while cost:
            path.append(here)
            cost -= board.costs[here]
            before = board.beside_among(here, self.rings[cost])
            if len(before) > 1:
                ways = sorted(before, key=crookedness)
                here = next(way for way in ways if step_refusal(table, self._figure, way, here) is None)
            else:
                here = before[0]
        return tuple(reversed(path))
