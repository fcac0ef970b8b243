"""Where a figure can go now, and the safest way to each square."""

from functools import cached_property, partial
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from skirmish.rules.combat.reactions import Threat, ambushers, parting_strikers, threats_along, waylay_square
from skirmish.rules.geometry.grid import Square, distance, distance_squared
from skirmish.rules.geometry.movement import Reach, flies, path_cost, step_refusal
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table

Path = tuple[Square, ...]


class Route(NamedTuple):
    path: Path = ()
    inches: int = 0
    threats: tuple[Threat, ...] = ()

    @property
    def danger(self) -> int:
        """How many enemies could react: each has only one reaction."""
        return len({threat.enemy for threat in self.threats})


class Routes:
    """Good for as long as the table does not change."""

    def __init__(self, table: Table, figure: Figure, walk: int, furthest: int) -> None:
        self._table, self._figure = table, figure
        self.walk_inches, self.furthest_inches = walk, furthest
        self.flying = flies(table, figure)
        self._reach = Reach(table, figure, furthest)
        self.walk = frozenset(self._reach.squares(walk))
        self.furthest = frozenset(self._reach.squares())
        self._found: dict[Square, Route] = {}
        self._detours: dict[int, dict[Square, Path]] = {}

    @cached_property
    def outlines(self) -> list[frozenset[Square]]:
        """The walk and the run, with no holes where figures are passed, but with them over gaps."""
        board, rings = self._table.board, self._reach.rings
        walk = rings[: self.walk_inches // self._reach.step_factor + 1]
        return [frozenset(board.squares(sum(area) & board.ground)) for area in (walk, rings)]

    @cached_property
    def rims(self) -> list[Square]:
        """A square at the edge of each outline and towards the middle of the board, for its label."""
        board, here = self._table.board, self._figure.square
        middle = board.width // 2, board.height // 2
        return [
            max(area, key=lambda s: (distance(here, s), -distance_squared(middle, s), s))
            for area in self.outlines
        ]

    @cached_property
    def nearest_first(self) -> list[Square]:
        """The squares of the walk."""
        here, board = self._figure.square, self._table.board
        rings = (
            sorted(board.squares(ring), key=partial(distance_squared, here)) for ring in self._reach.rings
        )
        return list(
            islice((square for ring in rings for square in ring if square in self.walk), len(self.walk))
        )

    def to(self, square: Square) -> Route:
        """The shortest way, unless a longer one draws fewer reactions and does not turn a walk into a run."""
        if square not in self._found:
            route = self._route(self._reach.path(square))
            if route.threats:
                inches = self.walk_inches if square in self.walk else self.furthest_inches
                detour = self._route(self._safest(inches).get(square, route.path))
                route = min(route, detour, key=lambda each: each.danger)
            self._found[square] = route
        return self._found[square]

    def _route(self, path: Path) -> Route:
        table, figure = self._table, self._figure
        return Route(path, path_cost(table, figure, path), tuple(threats_along(table, figure, path)))

    def _safest(self, inches: int) -> dict[Square, Path]:
        """Dijkstra's search, by the number of enemies provoked and then by inches."""
        if inches in self._detours:
            return self._detours[inches]
        table, figure = self._table, self._figure
        paths = self._detours[inches] = {}
        lurking, watchers = ambushers(table, figure), dict[Square, frozenset[int]]()
        frontier: list[tuple[int, int, Square, Path, frozenset[int]]] = [
            (0, 0, figure.square, (), frozenset())
        ]
        while frontier:
            _, spent, here, path, provoked = heappop(frontier)
            if here in paths:
                continue
            paths[here] = path
            for there, strikers in self._steps(here):
                cost = spent + path_cost(table, figure, (there,), here)
                if there in paths or cost > inches:
                    continue
                if there not in watchers:
                    watchers[there] = self._watchers(lurking, there)
                enemies = provoked | strikers | watchers[there]
                heappush(frontier, (len(enemies), cost, there, (*path, there), enemies))
        return paths

    def _steps(self, here: Square) -> list[tuple[Square, frozenset[int]]]:
        """Each legal step, with the enemies who could give it a parting blow."""
        table, figure = self._table, self._figure
        steps = [
            there for there in self._reach.board.steps(here) if not step_refusal(table, figure, here, there)
        ]
        if here in self.furthest:
            with table.supposing(figure, here):
                if table.engaged_with(figure):
                    return [
                        (to, frozenset(e.id for e in parting_strikers(table, figure, to))) for to in steps
                    ]
        return [(there, frozenset()) for there in steps]

    def _watchers(self, lurking: list[Figure], square: Square) -> frozenset[int]:
        table, figure = self._table, self._figure
        if not (lurking and table.is_free(square)):
            return frozenset()
        with table.supposing(figure, square):
            return frozenset(enemy.id for enemy in lurking if waylay_square(table, enemy, figure))
