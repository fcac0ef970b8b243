"""Where a figure can go now, and the safest way to each square."""

from collections.abc import Iterator
from functools import cache, cached_property, partial
from heapq import heappop, heappush
from itertools import product
from math import prod
from typing import NamedTuple

from skirmish.rules.combat.reactions import Threat, ambushers, parting_strikers, threats_along, waylay_square
from skirmish.rules.geometry.footing import Going
from skirmish.rules.geometry.grid import Square, distance, distance_squared
from skirmish.rules.geometry.movement import flies, footing, path_cost, step_refusal
from skirmish.rules.geometry.reach import Reach, going_down
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.ui.battle.planning.crossings import Hazard, hazards_along

Path = tuple[Square, ...]
_Mix = frozenset[Going]
# A route may use one of each of these, or do without it.
_KINDS: tuple[tuple[Going | None, ...], ...] = (
    (None, "swing"), (None, "leap"), (None, "climb-up"), (None, "climb-down", "jump"),
)  # fmt: skip


class Route(NamedTuple):
    path: Path = ()
    inches: int = 0
    threats: tuple[Threat, ...] = ()
    jumps: bool = False
    hazards: tuple[Hazard, ...] = ()

    @property
    def arrives(self) -> float:
        """The chance that every roll on it is made."""
        return prod(hazard.made for hazard in self.hazards)

    @property
    def danger(self) -> int:
        """How many enemies could react: each has only one reaction."""
        return len({threat.enemy for threat in self.threats})


def route_along(table: Table, figure: Figure, path: Path, jumps: bool = False) -> Route:
    hazards = tuple(hazards_along(table, figure, path, jumps))
    return Route(
        path,
        path_cost(table, figure, path, None, jumps),
        tuple(threats_along(table, figure, path)),
        jumps and any(hazard.how == "jump" for hazard in hazards),
        hazards,
    )


def _outdoes(one: Route, other: Route) -> bool:
    """Whether nobody would take the other."""
    surer = one.arrives >= other.arrives and len(one.hazards) <= len(other.hazards)
    return surer and one.inches <= other.inches and one.danger <= other.danger


class Routes:
    """Good for as long as the table does not change."""

    def __init__(self, table: Table, figure: Figure, walk: int, furthest: int) -> None:
        self._table, self._figure = table, figure
        self.walk_inches, self.furthest_inches = walk, furthest
        self.flying = flies(table, figure)
        self._reach = Reach(table, figure, furthest)
        self._sure_walk = frozenset(self._reach.squares(walk))
        self._sure = frozenset(self._reach.squares())
        self._crossings = crossings = footing(table, figure).crossings if furthest else ()
        self.walk, self.furthest = self._sure_walk, self._sure
        for jumps in (False, True) if crossings else ():
            bold = Reach(table, figure, furthest, 0, going_down(crossings, jumps))
            self.walk |= frozenset(bold.squares(walk))
            self.furthest |= frozenset(bold.squares())
        self.walk_by_roll = self.walk - self._sure_walk
        self.run_by_roll = self.furthest - self.walk - self._sure
        self._found: dict[Square, list[Route]] = {}
        self._sure_routes: dict[Square, Route] = {}
        self._detours: dict[int, dict[Square, Path]] = {}

    @cached_property
    def outlines(self) -> list[frozenset[Square]]:
        """The walk and the run that take no roll, with holes over gaps but none where figures are passed."""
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
        """The squares of the walk, with those that take a roll last."""
        nearness, board = partial(distance_squared, self._figure.square), self._table.board
        rings = (sorted(board.squares(ring), key=nearness) for ring in self._reach.rings)
        sure = [square for ring in rings for square in ring if square in self._sure_walk]
        return sure + sorted(sorted(self.walk_by_roll), key=nearness)

    def to(self, square: Square) -> Route:
        """A walk before a run, and then the likeliest to arrive."""
        sure = square in self._sure and square not in self.walk_by_roll
        return self._sure_route(square) if sure else self.all_to(square)[0]

    def all_to(self, square: Square) -> list[Route]:
        """Every way that is worth a choice, the usual one first."""
        if square not in self._found:
            moves = {reach.move(square) for reach in self._shortcuts(square)}
            routes = [route_along(self._table, self._figure, move.path, move.jumps) for move in moves]
            routes = sorted((route for route in routes if route.hazards), key=self._rank)
            kept = [self._sure_route(square)] if square in self._sure else []
            for route in routes:
                if not any(_outdoes(other, route) for other in kept):
                    kept.append(route)
            self._found[square] = sorted(kept, key=self._rank)
        return self._found[square]

    def _rank(self, route: Route) -> tuple[object, ...]:
        runs = route.inches > self.walk_inches
        return runs, bool(route.hazards), -route.arrives, route.danger, route.inches, route.path, route.jumps

    def _shortcuts(self, square: Square) -> Iterator[Reach]:
        """The mixes of crossings that get there in fewer inches than any part of the same mix."""
        costs = {_Mix(): self._reach.cost(square)}
        for mix, reach in self._bold.items():
            costs[mix] = cost = reach.cost(square)
            if cost and all(other != cost for part, other in costs.items() if part < mix):
                yield reach

    @cached_property
    def _bold(self) -> dict[_Mix, Reach]:
        """One for each mix of crossings, as the shortest way may take a roll that another does without."""
        table, present = self._table, {each.how for each in self._crossings}
        mixes = {_Mix(each for each in present if each in mix) for mix in product(*_KINDS)}
        return {
            mix: Reach(
                table, self._figure, self.furthest_inches, 0, [c for c in self._crossings if c.how in mix]
            )
            for mix in sorted(filter(None, mixes), key=len)
        }

    def _sure_route(self, square: Square) -> Route:
        """The shortest way, unless a longer one draws fewer reactions and does not turn a walk into a run."""
        if square not in self._sure_routes:
            table, figure = self._table, self._figure
            route = route_along(table, figure, self._reach.path(square))
            if route.threats:
                inches = self.walk_inches if square in self._sure_walk else self.furthest_inches
                detour = route_along(table, figure, self._safest(inches).get(square, route.path))
                route = min(route, detour, key=lambda each: each.danger)
            self._sure_routes[square] = route
        return self._sure_routes[square]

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
                stops = there in self._sure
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
