"""Where a figure can go now, and the safest way to each square."""

from functools import cache, cached_property, partial
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from skirmish.rules.combat.reactions import Threat, ambushers, parting_strikers, threats_along, waylay_square
from skirmish.rules.geometry.grid import Square, distance, distance_squared
from skirmish.rules.geometry.movement import flies, path_cost, step_refusal
from skirmish.rules.geometry.reach import Reach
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
        """Dijkstra's search, by the number of enemies provoked and then by inches.

        Reactions come only between squares where the figure could stop, so a node also holds the last such.
        """
        if inches in self._detours:
            return self._detours[inches]
        table, figure = self._table, self._figure
        paths = self._detours[inches] = {}
        watchers = cache(partial(self._watchers, ambushers(table, figure)))
        steps, strikers = cache(self._steps), cache(self._strikers)
        frontier: list[tuple[int, int, Square, Square, Path, frozenset[int]]] = [
            (0, 0, figure.square, figure.square, (), frozenset())
        ]
        settled: set[tuple[Square, Square]] = set()
        while frontier:
            _, spent, here, stop, path, provoked = heappop(frontier)
            if (here, stop) in settled:
                continue
            settled.add((here, stop))
            paths.setdefault(here, path)
            for there, price in steps(here):
                stops = there in self.furthest
                node = there, there if stops else stop
                if node in settled or spent + price > inches:
                    continue
                enemies = provoked | strikers(stop, there) | watchers(there) if stops else provoked
                heappush(frontier, (len(enemies), spent + price, *node, (*path, there), enemies))
        return paths

    def _steps(self, here: Square) -> list[tuple[Square, int]]:
        """Each legal step, with its cost."""
        table, figure, factor = self._table, self._figure, self._reach.step_factor
        steps = self._reach.footing.steps(here).items()
        return [(to, cost * factor) for to, cost in steps if not step_refusal(table, figure, here, to)]

    def _strikers(self, start: Square, end: Square) -> frozenset[int]:
        """The enemies who could give a parting blow."""
        table, figure = self._table, self._figure
        if not table.board.ring(start) & table.enemy_squares(figure):
            return frozenset()
        with table.supposing(figure, start):
            return frozenset(enemy.id for enemy in parting_strikers(table, figure, end))

    def _watchers(self, lurking: list[Figure], square: Square) -> frozenset[int]:
        table, figure = self._table, self._figure
        if not (lurking and table.is_free(square)):
            return frozenset()
        with table.supposing(figure, square):
            return frozenset(enemy.id for enemy in lurking if waylay_square(table, enemy, figure))
