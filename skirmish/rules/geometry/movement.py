"""Where a figure can go: the cost of a path, and every square within reach."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from skirmish.rules.effects.built_in import FLYING
from skirmish.rules.effects.on_table import has_trait
from skirmish.rules.geometry.board import Board, from_above, with_rough_cost
from skirmish.rules.geometry.grid import Mask, Square, distance, distance_squared
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import percent_of


def standing_cost(walk: int, rules: Ruleset) -> int:
    return percent_of(walk, rules.stand_percent)


def step_factor(prone: bool, rules: Ruleset) -> int:
    """What the cost of each step is multiplied by."""
    return rules.crawl_cost if prone else 1


def flies(table: Table, figure: Figure) -> bool:
    return table.watch is not None and not figure.prone and has_trait(table, figure, FLYING.name)


def footing(table: Table, flying: bool) -> Board:
    """The board whose steps and costs a figure goes by."""
    board, cost = table.board, table.rules.rough_cost
    return (
        from_above(board) if flying else board if cost == board.rough_cost else with_rough_cost(board, cost)
    )


def path_cost(table: Table, figure: Figure, path: Sequence[Square], start: Square | None = None) -> int:
    """Of a legal path, from the figure's square unless another is given."""
    inches = steps_cost(footing(table, flies(table, figure)), start or figure.square, path)
    return inches * step_factor(figure.prone, table.rules)


def steps_cost(board: Board, here: Square, path: Sequence[Square]) -> int:
    inches = 0
    for there in path:
        inches += board.steps(here)[there]
        here = there
    return inches


def _open_diagonals(board: Board, enemies: Mask) -> Mask:
    """The board's `diagonals`, less those that pass between two enemies."""
    row = board.stride
    return board.diagonals & ~(enemies & enemies >> (row + 1) | enemies >> 1 & enemies >> row)


def step_refusal(table: Table, figure: Figure, start: Square, end: Square) -> str | None:
    if table.watch is not None and flies(table, figure) and end in from_above(table.board).steps(start):
        return None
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
    if path[-1] not in table.board.costs:
        return f"{figure.name} cannot land in a gap"
    other = table.occupant.get(path[-1], figure)
    return None if other is figure else f"{figure.name} cannot stop on {other.name}'s square"


def hops(table: Table, figure: Figure, path: Sequence[Square]) -> list[tuple[Square, ...]]:
    """The path cut into what reactions count as steps: each ends where the figure could stop."""
    found, start = [], 0
    for end, square in enumerate(path, 1):
        if table.occupant.get(square, figure) is figure and square in table.board.costs:
            found.append(tuple(path[start:end]))
            start = end
    return found


def flood(board: Board, start: Mask, enemies: Mask = 0) -> Iterator[Mask]:
    """Masks of the squares first reached at a cost of 0, 1, 2 and so on from any square of `start`."""
    cheap, dear, row, blocks = board.cheap, board.dear, board.stride, _open_diagonals(board, enemies)
    unseen, edge = board.ground & ~(enemies | start), start
    slowed = [0] * (board.rough_cost - 1)  # entered, and still being paid for
    while edge or any(slowed):
        yield edge
        across = edge | edge >> 1
        touched = blocks & (across | across >> row)
        across |= touched | touched << row
        entered = unseen & (across | across << 1 | edge << row | edge >> row)
        unseen ^= entered
        slowed.append(entered & dear)
        edge = slowed.pop(0) | entered & cheap


def squares_within(table: Table, figure: Figure, steps: int) -> list[Square]:
    """The free squares that so many free steps reach, whatever they would cost."""
    reached, board = [figure.square], footing(table, flies(table, figure))
    edge = reached.copy()
    for _ in range(steps):
        starts, edge = edge, []
        for start in starts:
            for end in board.steps(start):
                if end not in reached and table.is_free(end) and not step_refusal(table, figure, start, end):
                    reached.append(end)
                    edge.append(end)
    return reached[1:]


class Reach:
    """The squares that a figure can get to with some inches of movement, and the way to each."""

    def __init__(self, table: Table, figure: Figure, inches: int, avoid: Mask = 0) -> None:
        self._table, self._figure, self._start = table, figure, figure.square
        self.step_factor, flying = step_factor(figure.prone, table.rules), flies(table, figure)
        self.board, self.barred = footing(table, flying), 0 if flying else table.enemy_squares(figure)
        here = self.board.bit(figure.square)
        rings = flood(self.board, here, self.barred | avoid)
        self.rings = list(islice(rings, max(0, inches // self.step_factor + 1)))
        self._free = table.board.ground & ~table.crowd | here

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
        table, board, start = self._table, self.board, self._start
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
