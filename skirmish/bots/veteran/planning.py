"""Whole plans for an activation: where to go, what to do there, and where to end up."""

from bisect import insort
from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import attrgetter

from skirmish.bots.missions import mission_of
from skirmish.bots.pathfinding import closest
from skirmish.bots.veteran.actions import spells, support
from skirmish.bots.veteran.actions.ambushes import ambushes
from skirmish.bots.veteran.actions.candidates import Candidate, Fighter
from skirmish.bots.veteran.actions.melee import strikes
from skirmish.bots.veteran.actions.shots import shots
from skirmish.bots.veteran.position.danger import Danger
from skirmish.bots.veteran.position.doors import doors_to_hold
from skirmish.bots.veteran.position.move_costs import MoveCosts, Venture
from skirmish.bots.veteran.position.positioning import attractions, quarry_of
from skirmish.bots.veteran.position.stances import for_attacks, stance_values, stances
from skirmish.bots.veteran.position.survey import Survey
from skirmish.bots.veteran.scoring import score_map
from skirmish.bots.veteran.scoring.weights import weights_of
from skirmish.rules import choices as do
from skirmish.rules import legal
from skirmish.rules.geometry.grid import Mask, Square
from skirmish.rules.geometry.movement import standing_cost
from skirmish.rules.geometry.relief import Edge, sides_of
from skirmish.rules.model.figure import ActionKind, Figure
from skirmish.rules.model.table import Table

_CHANGING_WEAPON = 1e-5  # so that it is not done for nothing
_KEEPING_CONTACT = 0.6  # of a round's fighting
_BALKING = 1e-3  # so that no roll is made for nothing
_HOPELESS = 0.01
_STILL_TO_RISE = 0.3  # of a round's fighting, for staying on the ground


class TurnPlan:
    def __init__(
        self,
        score: float,
        kind: ActionKind | None,
        candidate: Candidate,
        starts: Mask,
        ends: Mask,
        search: "PlanSearch",
    ) -> None:
        """`starts` are the squares to act from, all equally good, and `ends` those of any further move."""
        self.score, self.kind, self.candidate, self.search = score, kind, candidate, search
        self._starts, self._ends = starts, ends
        self.venture: Venture | None = None  # if the way there takes a roll
        self._square: Square | None = None
        self._legs: tuple[list[do.Move], list[do.Move]] | None = None
        self._end: Square | None = None

    @property
    def ground(self) -> float:
        """What the place is worth, apart from the action."""
        return self.score - self.candidate.gain

    @property
    def square(self) -> Square:
        self._square = self._square or self.search.pick(self._starts)
        return self._square

    @property
    def end(self) -> Square:
        self._end = self._end or (self.search.pick(self._ends) if self._ends else self.square)
        return self._end

    def orders(self) -> list[do.Order]:
        """As far as its action, or to the end of its move if it has none."""
        search, candidate = self.search, self.candidate
        figure = search.figure
        orders: list[do.Order] = [do.StandUp()] if search.rising else []
        if candidate.slot != figure.hand:
            orders.append(do.Wield(candidate.slot))
        moves = self.legs()[0]
        if candidate.action is None:
            return [*orders, *moves]
        if self.kind == "disengage":
            return [*orders, candidate.action, *moves]
        return [*orders, *moves, candidate.action]

    @property
    def path(self) -> list[Square]:
        return [square for leg in self.legs() for move in leg for square in move.path]

    def shutting(self) -> list[do.Order]:
        """The door to shut where it ends, if any."""
        search = self.search
        board = search.survey.board
        held = [each.door for each in search.doors if each.square & board.bit(self.end)]
        return [do.UseDoor(door) for door in held[:1] if door in board.relief.opened or self._passes(door)]

    def _passes(self, door: Edge) -> bool:
        path = [self.search.figure.square, *self.path]
        return any({one, other} == set(sides_of(door)) for one, other in pairwise(path))

    def legs(self) -> tuple[list[do.Move], list[do.Move]]:
        """The move before its action and the one after it, if there are any."""
        if self._legs is None:
            moves, square, end, first = self.search.moves, self.square, self.end, []
            if self.venture:
                first = [self.venture.reach.move(square)]
            elif square != self.search.figure.square:
                first = [do.Move(moves.path(square, self.kind))]
            self._legs = first, [do.Move(moves.path(end, None, square))] if square != end else []
        return self._legs


def _worst_last(plan: TurnPlan) -> float:
    return -plan.score


def searches(table: Table, figure: Figure) -> list["PlanSearch"]:
    """One for each posture open to the figure. That for standing up has a table of its own."""
    survey = Survey(table, figure)
    if (
        not figure.prone
        or figure.lame
        or standing_cost(survey.me.walk, table.rules) > legal.inches_left(table, figure)[0]
    ):
        return [PlanSearch(survey)]
    risen = table.copy()
    risen.figures[figure.id].prone = False
    # A fighter strikes better on its feet, and may kneel again after anything else.
    staying = [PlanSearch(survey)] if survey.me.shoots or table.action is not None else []
    return [*staying, PlanSearch(Survey(risen, risen.figures[figure.id]), rising=True)]


def plans(table: Table, figure: Figure, count: int = 1) -> list[TurnPlan]:
    """At least the best `count` plans, best first."""
    found = [plan for search in searches(table, figure) for plan in search.plans(count)]
    return sorted(found, key=attrgetter("score"), reverse=True)


class PlanSearch:
    """What each square is worth to one figure, as it is now or once it has stood up."""

    def __init__(self, survey: Survey, rising: bool = False) -> None:
        table, figure = survey.table, survey.me.figure
        self.survey, self.table, self.figure, self.rising = survey, table, figure, rising
        self.weights = weights_of(survey)
        self.mission = mission_of(table, figure)
        self.quarry, gain = quarry_of(survey)
        spent = standing_cost(survey.me.walk, table.rules) if rising else 0
        goal = self.mission.squares if self.mission else self.quarry.bit
        # A shooter loses nothing by leaving a melee: it steps away to shoot.
        melee_gain = 0.0 if survey.me.shoots else max(gain, survey.me.rating.offence)
        self.moves = MoveCosts(survey, self.weights.patience, spent, goal, melee_gain)
        # A fighter that has struck keeps to its foe, for the flanks and parting blows that come of it.
        self._contact = _KEEPING_CONTACT * melee_gain
        self._stances = stances(survey, self.moves.reach, spent)
        self._walk, run = self.moves.walkable, self.moves.runnable  # with a roll or without
        for venture in self.moves.ventures:
            self._walk, run = self._walk | venture.walkable, run | venture.walkable | venture.further
        self.danger = Danger(survey, self.weights.caution, run)
        self._wariness = 1.0  # times the usual
        self._feared = self.danger.feared(self._walk)
        self.attractions = attractions(survey, self.weights, self.mission, self.quarry, gain)
        self.attractions += spells.keeping_target_in_sight(survey)
        self.attractions += stance_values(survey, self._stances, self.weights.caution)
        self.doors = (
            doors_to_hold(survey, self.moves, self.danger, self.weights) if table.board.relief.doors else []
        )
        self.attractions += [[(each.gain, each.square) for each in self.doors]] if self.doors else []
        if table.action == "attack" and survey.me.engaged:
            self.attractions.append([(self._contact, survey.engaging)])
        if figure.prone and not figure.lame:
            self.attractions.append([(-_STILL_TO_RISE * gain, -1)])
        self._attraction = self._attraction_on(self._walk)
        candidates: Iterable[Candidate] = (
            self._possible_actions() if table.action is None and not figure.casting else ()
        )
        if figure.casting and figure.casting.held:
            candidates = spells.releases(survey, figure.casting.spell, self.moves.walkable)
        useful = [candidate for candidate in candidates if candidate.squares and candidate.gain > 0]
        self._candidates = sorted(useful, key=attrgetter("gain"), reverse=True)

    def _layers(self, kind: ActionKind | None = None) -> list[score_map.Layer]:
        return self.danger.on_its_way + self.moves.costs(kind) + self.attractions

    def _attraction_on(self, area: Mask, kind: ActionKind | None = None) -> list[score_map.Patch]:
        return score_map.ranked(score_map.overlaid(0.0, area, self._layers(kind)))

    def best(self, squares: Mask) -> score_map.Patch:
        """The best ground among these squares within a walk."""
        return score_map.best_sum(self._attraction, self._feared, squares)

    def pick(self, squares: Mask) -> Square:
        if squares & self.survey.me.bit:
            return self.figure.square
        near = self.mission.centre(self.table) if self.mission else self.figure.square
        return closest(self.figure, self.survey.board.squares(squares), near)

    def plans(self, count: int) -> list[TurnPlan]:
        """At least the best `count`, best first."""
        while True:
            found = self._plans(count)
            if found[0].kind == "disengage" or not self.moves.notice_partings(found[0].path):
                return found
            self._attraction = self._attraction_on(self._walk)

    def _plans(self, count: int) -> list[TurnPlan]:
        moves = self.moves
        found = [self._going(None, None, self.best(moves.walkable))]
        best_ground = found[0].score

        def to_beat() -> float:
            return found[count - 1].score if len(found) >= count else score_map.NOWHERE[0]

        for candidate in self._candidates:
            if candidate.gain + best_ground <= to_beat():
                break
            if candidate.squares & moves.walkable:
                insort(found, self._plan_for(candidate, best_ground), key=_worst_last)
        if moves.partings and self._allows("disengage"):
            best = score_map.best_sum(
                self._attraction_on(moves.walkable, "disengage"), self._feared, moves.walkable
            )
            insort(found, self._going("disengage", do.Disengage(), best), key=_worst_last)
        if (best := self._best_run(moves.runnable & ~moves.walkable, to_beat()))[1]:
            insort(found, self._going("run", None, best), key=_worst_last)
        for venture in moves.ventures:
            if plan := self._venturing(venture, to_beat()):
                insort(found, plan, key=_worst_last)
        return found

    def _venturing(self, venture: Venture, to_beat: float) -> TurnPlan | None:
        """The best plan beyond a crossing, scored by the odds of getting there."""
        starts = venture.starts & self.moves.walkable or self.survey.me.bit
        failure = (1 - venture.made) * (self.best(starts)[0] - _BALKING) - venture.fall_cost
        needed = (to_beat - failure) / max(venture.made, _HOPELESS)
        best = self._going(None, None, self.best(venture.walkable))
        best_ground = best.score
        for candidate in self._candidates if venture.walkable else ():
            if candidate.gain + best_ground <= max(needed, best.score):
                break
            ground, squares = self.best(candidate.squares & venture.walkable)
            if candidate.gain + ground > best.score:
                kind = do.ACTION_KINDS.get(type(candidate.action))
                best = TurnPlan(candidate.gain + ground, kind, candidate, squares, 0, self)
        if (run := self._best_run(venture.further, max(needed, best.score)))[0] > best.score:
            best = self._going("run", None, run)
        if best.score <= needed:
            return None
        best.score, best.venture = venture.made * best.score + failure, venture
        return best

    def _best_run(self, further: Mask, to_beat: float) -> score_map.Patch:
        """Danger only takes away, so it is worked out only where a run might otherwise be worth making."""
        if not further or score_map.ceiling(self._layers(), further) <= to_beat:
            return score_map.NOWHERE
        wished = [patch for patch in self._attraction_on(further) if patch[0] > to_beat]
        hopeful = sum([squares for _, squares in wished])
        return score_map.best_sum(wished, self._fear(hopeful), hopeful) if hopeful else score_map.NOWHERE

    def _fear(self, area: Mask) -> list[score_map.Patch]:
        return [(self._wariness * fear, squares) for fear, squares in self.danger.feared(area)]

    def reweighted(self, caution: float, haste: float, count: int) -> list[TurnPlan]:
        """The best plans if dangers and attractions counted so many times as much, scored as usual."""
        usual = self._wariness, self._feared, self.attractions, self._attraction
        self._wariness = caution
        self._feared = self._fear(self._walk)
        self.attractions = [
            [(haste * score, squares) for score, squares in layer] for layer in self.attractions
        ]
        self._attraction = self._attraction_on(self._walk)
        found = self._plans(count)[:count]
        self._wariness, self._feared, self.attractions, self._attraction = usual
        for plan in found:
            end = self.survey.board.bit(plan.end)
            fear = self.danger.at(end) + score_map.score_at(self.danger.on_its_way, end)
            plan.score += (1 - haste) * score_map.score_at(self.attractions, end) - (1 - caution) * fear
        return found

    def _allows(self, kind: ActionKind) -> bool:
        return legal.action_refusal(self.table, self.figure, kind) is None

    def _going(self, kind: ActionKind | None, action: do.Action | None, best: score_map.Patch) -> TurnPlan:
        """A plan that is only about where to be."""
        return TurnPlan(best[0], kind, Candidate(0.0, action, self.figure.hand, best[1]), best[1], 0, self)

    def _possible_actions(self) -> Iterator[Candidate]:
        table, survey, figure, walk = self.table, self.survey, self.figure, self._walk
        slots = legal.wieldable(table, figure)
        fighter, free = (
            Fighter(survey, self.weights, slots, for_attacks(self._stances, survey)),
            walk & ~survey.engaging,
        )
        if self._allows("attack"):
            inches = table.rules.follow_up_inches - table.moved
            yield from strikes(
                fighter, walk, 0 if self.rising or inches < 0 else self.moves.reach.mask(inches)
            )
        if fighter.missile_slots:
            yield from shots(fighter, walk, self._allows("attack"), self._allows("aim"))
        if self._allows("ambush"):
            yield from ambushes(fighter, walk)
        if self._allows("reload"):
            yield from support.reloads(survey, slots, free)
        if figure.profile.spells and table.rules.magic_timing != "phase" and self._allows("cast"):
            yield from spells.spells(survey, walk)
        if self._allows("first-aid"):
            yield from support.first_aids(survey, free)
        if self._allows("recover"):
            yield from support.recoveries(survey, walk)
        if self._allows("work"):
            yield from support.task_work(survey, self.mission, free)
        if table.board.relief.doors and self._allows("barge"):
            yield from support.barges(survey, walk, self.weights.haste)
        if self._allows("challenge"):
            yield from support.challenges(survey, walk, self.weights.patience)

    def _plan_for(self, candidate: Candidate, best_ground: float) -> TurnPlan:
        assert candidate.action is not None
        kind = do.ACTION_KINDS.get(type(candidate.action))  # a release takes no action
        gain = candidate.gain - _CHANGING_WEAPON * (candidate.slot != self.figure.hand)
        ground, squares = self.best(candidate.squares & self.moves.walkable)
        if not candidate.stays and ground < best_ground:
            start, (better, ends) = self._moving_on(candidate.squares)
            if better > ground:
                return TurnPlan(gain + better, kind, candidate, start, ends, self)
        return TurnPlan(gain + ground, kind, candidate, squares, 0, self)

    def _moving_on(self, squares: Mask) -> tuple[int, score_map.Patch]:
        """The nearest of these squares to act from, and the best that the rest of the walk then reaches."""
        moves, costs = self.moves, self.moves.costs()
        starts = squares & (self.survey.me.bit | ~moves.pinning())
        for steps, ring in enumerate(moves.reach.rings):
            if ring & starts:
                start = self.survey.board.bit(self.pick(ring & starts))
                area = moves.within(start, moves.walk - steps * moves.reach.step_factor)
                ground, ends = self.best(area)
                if start & self.survey.engaging and not ends & self.survey.engaging:
                    ground, ends = max((ground - self._contact, ends), self.best(area & self.survey.engaging))
                end = self.survey.board.bit(self.pick(ends)) if any(costs) else start
                return start, (
                    ground + min(0.0, score_map.score_at(costs, start) - score_map.score_at(costs, end)),
                    ends,
                )
        return 0, score_map.NOWHERE
