"""Getting from here to a square: how far it is, and the waylays and parting blows on the way."""

from collections.abc import Sequence
from functools import reduce
from itertools import islice, pairwise
from operator import or_
from typing import NamedTuple

from skirmish.bots.pathfinding import needs_a_crossing
from skirmish.bots.veteran.position.danger import parting_blow, waylays
from skirmish.bots.veteran.position.edges import fall_loss
from skirmish.bots.veteran.position.survey import Survey
from skirmish.bots.veteran.scoring.score_map import Layer, Patch, score_at
from skirmish.rules.combat.reactions import may_give_parting_blow
from skirmish.rules.geometry.footing import Going, Stride
from skirmish.rules.geometry.grid import Mask, Square
from skirmish.rules.geometry.reach import Reach
from skirmish.rules.legal import inches_left
from skirmish.rules.model.figure import ActionKind
from skirmish.rules.odds.ground_rolls import crossing_odds

_LEAVING_OFF = 0.5  # of a round's fighting, for any step that draws a parting blow
_A_FAIR_CHANCE = 0.4  # a crossing with less is tried only if it is still the best way to the goal


class ReactionZone(NamedTuple):
    """Where one enemy may react to a step."""

    squares: Mask
    costs: Layer  # for each square that cannot be reached without a step into the lane


class Venture(NamedTuple):
    """The squares that one kind of climb, jump, leap or swing brings within reach."""

    reach: Reach
    starts: Mask  # where a failure would leave the figure
    walkable: Mask
    further: Mask  # by a run
    made: float  # the odds
    fall_cost: float


class MoveCosts:
    def __init__(self, survey: Survey, patience: float, spent: int, goal: Mask, melee_gain: float) -> None:
        """`spent` is the inches that the figure will first use to stand up.

        `goal` is where it is bound, and `melee_gain` what a round in melee is worth to it.
        """
        table, me = survey.table, survey.me
        self._survey, self._reluctance = survey, _LEAVING_OFF * melee_gain
        self.walk, self._run = (inches - spent for inches in inches_left(table, me.figure))
        self.reach = Reach(table, me.figure, self._run)
        self.walkable, self.runnable = self.reach.mask(self.walk), self.reach.mask()
        self._ambushes = [self._lane(covered) for covered in waylays(survey, patience)]
        holding = [] if table.action == "disengage" else [e for e in survey.enemies if e.view.beside & me.bit]
        self.partings = [
            self._lane([(-cost - self._reluctance, ~enemy.view.beside)])
            for enemy in holding
            if (cost := parting_blow(survey, enemy))
        ]

        self._passed: dict[int, ReactionZone] = {}  # enemies that some path has been found to brush past
        self.ventures = self._ventures(goal) if self.reach.footing.crossings else []

    def _ventures(self, goal: Mask) -> list[Venture]:
        table, me, kinds = self._survey.table, self._survey.me, dict[tuple[Going, int], list[Stride]]()
        for each in self.reach.footing.crossings:
            if each.starts & self.runnable:
                kinds.setdefault((each.how, each.fall), []).append(each)
        found = []
        for (how, fall), strides in kinds.items():
            made, falls = crossing_odds(me.whole, how)
            if made < _A_FAIR_CHANCE and not needs_a_crossing(me.ways, goal, me.square):
                continue
            reach = Reach(table, me.figure, self._run, 0, strides)
            walkable = reach.mask(self.walk) & ~self.walkable
            further = reach.mask() & ~self.runnable & ~walkable
            if walkable | further:
                starts = reduce(or_, [each.starts for each in strides]) & self.runnable
                cost = falls * me.worth * fall_loss(me.combatant, me.body, fall) if falls else 0.0
                found.append(Venture(reach, starts, walkable, further, made, cost))
        return found

    def _lanes(self, kind: ActionKind | None) -> list[ReactionZone]:
        return (
            self._ambushes
            if kind == "disengage"
            else [*self._ambushes, *self.partings, *self._passed.values()]
        )

    def notice_partings(self, path: Sequence[Square]) -> bool:
        """Count from now on the blows that this path would draw in passing. Returns whether there are any.

        Few paths draw one, so this is cheaper than working them all out beforehand.
        """
        survey, known = self._survey, len(self._passed)
        bits = [survey.board.bit(square) for square in path]
        if not sum(bits[:-1]) & survey.engaging or survey.table.action == "disengage":
            return False
        for enemy in survey.enemies:
            beside = enemy.view.beside
            if enemy.figure.id in self._passed or beside & survey.me.bit:
                continue
            brushes = any(one & beside and not other & beside for one, other in pairwise(bits))
            if brushes and (cost := parting_blow(survey, enemy)):
                beyond = self._beyond(beside) & ~beside
                self._passed[enemy.figure.id] = ReactionZone(beside, [(-cost - self._reluctance, beyond)])
        return len(self._passed) > known

    def costs(self, kind: ActionKind | None = None) -> list[Layer]:
        return [lane.costs for lane in self._lanes(kind)]

    def within(self, start: Mask, inches: int) -> Mask:
        return sum(self._rings(start, inches))

    def _rings(self, start: Mask, inches: int, avoid: Mask = 0) -> list[int]:
        rings = self.reach.footing.flood(start, self.reach.barred | avoid)
        return list(islice(rings, max(0, inches) // self.reach.step_factor + 1))

    def _lane(self, covered: list[Patch]) -> ReactionZone:
        here, lane = self._survey.me.bit, 0
        for _, squares in covered:
            lane |= squares
        entered = [(cost, squares & ~here) for cost, squares in covered if squares & self.runnable & ~here]
        if not entered:
            return ReactionZone(0, ())
        return ReactionZone(lane, [*entered, (entered[-1][0], self._beyond(lane))])

    def _beyond(self, lane: Mask) -> Mask:
        """The squares that there is no way to, or no walk to, but through the lane."""
        clear = self._rings(self._survey.me.bit, self._run, lane)
        return self.walkable & ~sum(clear[: max(0, self.walk) // self.reach.step_factor + 1]) | ~sum(clear)

    def path(self, end: Square, kind: ActionKind | None, start: Square | None = None) -> tuple[Square, ...]:
        """The way there, from here or from `start`, round every lane that the plan has not paid for."""
        table, figure, avoid = self._survey.table, self._survey.me.figure, 0
        for lane in self._lanes(kind):
            if not (lane.squares & table.board.bit(end) or score_at([lane.costs], table.board.bit(end))):
                avoid |= lane.squares
        if start in (None, figure.square) and not avoid:
            return self.reach.path(end)
        spent = 0 if start is None else self.reach.cost(start) or 0
        inches = (self._run if kind == "run" else self.walk) - spent
        with table.supposing(figure, start):
            detour = Reach(table, figure, inches, avoid).path(end) if avoid else ()
            return detour or Reach(table, figure, inches).path(end)

    def pinning(self) -> Mask:
        """The squares that the figure could not leave again without a parting blow."""
        squares = 0
        for enemy in self._survey.enemies:
            if may_give_parting_blow(enemy.figure, self._survey.table.rules):
                squares |= enemy.view.beside
        return squares
