"""Whole plans for an activation: where to go, what to do there, and where to end up."""

from bisect import insort
from collections.abc import Iterable, Iterator
from operator import attrgetter

from skirmish.bots import chores, sorcery
from skirmish.bots.aims import pulls, quarry_of
from skirmish.bots.ambushes import ambushes
from skirmish.bots.danger import Danger
from skirmish.bots.deeds import Deed, Fighter
from skirmish.bots.field import NOWHERE, Layer, Patch, best_sum, ceiling, overlaid, ranked, score_at
from skirmish.bots.missions import mission_of
from skirmish.bots.passage import Passage
from skirmish.bots.routes import closest
from skirmish.bots.shots import shots
from skirmish.bots.strikes import strikes
from skirmish.bots.survey import Survey
from skirmish.bots.temper import temper_of
from skirmish.rules import choices as do
from skirmish.rules import legal
from skirmish.rules.figure import ActionKind, Figure
from skirmish.rules.grid import Mask, Square
from skirmish.rules.movement import standing_cost
from skirmish.rules.play.moving import FOLLOW_UP_INCHES
from skirmish.rules.table import Table

_CHANGING_WEAPON = 1e-5  # so that it is not done for nothing
_STILL_TO_RISE = 0.3  # of a round's fighting, for staying on the ground


class Plan:
    def __init__(
        self, score: float, kind: ActionKind | None, deed: Deed, starts: Mask, ends: Mask, outlook: "Outlook"
    ) -> None:
        """`starts` are the squares to act from, all equally good, and `ends` those of any further move."""
        self.score, self.kind, self.deed, self.outlook = score, kind, deed, outlook
        self._starts, self._ends = starts, ends
        self._square: Square | None = None
        self._end: Square | None = None

    @property
    def ground(self) -> float:
        """What the place is worth, apart from the deed."""
        return self.score - self.deed.gain

    @property
    def square(self) -> Square:
        self._square = self._square or self.outlook.pick(self._starts)
        return self._square

    @property
    def end(self) -> Square:
        self._end = self._end or (self.outlook.pick(self._ends) if self._ends else self.square)
        return self._end

    def orders(self) -> list[do.Order]:
        """As far as its action, or to the end of its move if it has none."""
        outlook, deed, square = self.outlook, self.deed, self.square
        figure = outlook.figure
        orders: list[do.Order] = [do.StandUp()] if outlook.rising else []
        if deed.slot != figure.hand:
            orders.append(do.Wield(deed.slot))
        moves = [do.Move(outlook.passage.path(square, self.kind))] if square != figure.square else []
        if deed.action is None:
            return [*orders, *moves]
        return [*orders, deed.action, *moves] if self.kind == "disengage" else [*orders, *moves, deed.action]

    def walk_on(self) -> list[do.Order]:
        """The move after its action, if any."""
        start, end = self.square, self.end
        return [do.Move(self.outlook.passage.path(end, None, start))] if start != end else []


def _worst_last(plan: Plan) -> float:
    return -plan.score


def outlooks(table: Table, figure: Figure) -> list["Outlook"]:
    """One for each posture open to the figure. That for standing up has a table of its own."""
    survey = Survey(table, figure)
    if not figure.prone or figure.lame or standing_cost(figure.profile) > legal.inches_left(table, figure)[0]:
        return [Outlook(survey)]
    risen = table.copy()
    risen.figures[figure.id].prone = False
    # A fighter strikes better on its feet, and may kneel again after anything else.
    staying = [Outlook(survey)] if survey.me.shoots or table.action is not None else []
    return [*staying, Outlook(Survey(risen, risen.figures[figure.id]), rising=True)]


def plans(table: Table, figure: Figure, count: int = 1) -> list[Plan]:
    """At least the best `count` plans, best first."""
    found = [plan for outlook in outlooks(table, figure) for plan in outlook.plans(count)]
    return sorted(found, key=attrgetter("score"), reverse=True)


class Outlook:
    """What each square is worth to one figure, as it is now or once it has stood up."""

    def __init__(self, survey: Survey, rising: bool = False) -> None:
        table, figure = survey.table, survey.me.figure
        self.survey, self.table, self.figure, self.rising = survey, table, figure, rising
        self.temper = temper_of(survey)
        self.mission = mission_of(table, figure)
        self.quarry, gain = quarry_of(survey)
        self.passage = Passage(survey, self.temper.patience, standing_cost(figure.profile) if rising else 0)
        self.danger = Danger(survey, self.temper.caution, self.passage.runnable)
        self._wariness = 1.0  # times the usual
        self._feared = self.danger.feared(self.passage.walkable)
        self.wishes = pulls(survey, self.temper, self.mission, self.quarry, gain)
        self.wishes += sorcery.keeping_the_mark(survey)
        if figure.prone and not figure.lame:
            self.wishes.append([(-_STILL_TO_RISE * gain, -1)])
        self._wished = self._wished_on(self.passage.walkable)
        deeds: Iterable[Deed] = self._possible_deeds() if table.action is None and not figure.casting else ()
        if figure.casting and figure.casting.held:
            deeds = sorcery.releases(survey, figure.casting.spell, self.passage.walkable)
        useful = [deed for deed in deeds if deed.squares and deed.gain > 0]
        self._deeds = sorted(useful, key=attrgetter("gain"), reverse=True)

    def _layers(self, kind: ActionKind | None = None) -> list[Layer]:
        return self.danger.on_its_way + self.passage.costs(kind) + self.wishes

    def _wished_on(self, area: int, kind: ActionKind | None = None) -> list[Patch]:
        return ranked(overlaid(0.0, area, self._layers(kind)))

    def best(self, squares: int) -> Patch:
        """The best ground among these squares within a walk."""
        return best_sum(self._wished, self._feared, squares)

    def pick(self, squares: int) -> Square:
        if squares & self.survey.me.bit:
            return self.figure.square
        near = self.mission.centre(self.table) if self.mission else self.figure.square
        return closest(self.figure, self.survey.board.squares(squares), near)

    def plans(self, count: int) -> list[Plan]:
        """At least the best `count`, best first."""
        passage = self.passage
        found = [self._going(None, None, self.best(passage.walkable))]
        best_ground = found[0].score

        def to_beat() -> float:
            return found[count - 1].score if len(found) >= count else NOWHERE[0]

        for deed in self._deeds:
            if deed.gain + best_ground <= to_beat():
                break
            insort(found, self._plan_for(deed, best_ground), key=_worst_last)
        if passage.partings and self._allows("disengage"):
            best = best_sum(self._wished_on(passage.walkable, "disengage"), self._feared, passage.walkable)
            insort(found, self._going("disengage", do.Disengage(), best), key=_worst_last)
        if (best := self._best_run(to_beat()))[1]:
            insort(found, self._going("run", None, best), key=_worst_last)
        return found

    def _best_run(self, to_beat: float) -> Patch:
        """Danger only takes away, so it is worked out only where a run might otherwise be worth making."""
        further = self.passage.runnable & ~self.passage.walkable
        if not further or ceiling(self._layers(), further) <= to_beat:
            return NOWHERE
        wished = [patch for patch in self._wished_on(further) if patch[0] > to_beat]
        hopeful = sum([squares for _, squares in wished])
        return best_sum(wished, self._fear(hopeful), hopeful) if hopeful else NOWHERE

    def _fear(self, area: int) -> list[Patch]:
        return [(self._wariness * fear, squares) for fear, squares in self.danger.feared(area)]

    def in_another_mood(self, caution: float, haste: float, count: int) -> list[Plan]:
        """The best plans if dangers and wishes counted so many times as much, scored as usual."""
        usual = self._wariness, self._feared, self.wishes, self._wished
        self._wariness = caution
        self._feared = self._fear(self.passage.walkable)
        self.wishes = [[(haste * score, squares) for score, squares in layer] for layer in self.wishes]
        self._wished = self._wished_on(self.passage.walkable)
        found = self.plans(count)[:count]
        self._wariness, self._feared, self.wishes, self._wished = usual
        for plan in found:
            end = self.survey.board.bit(plan.end)
            fear = self.danger.at(end) + score_at(self.danger.on_its_way, end)
            plan.score += (1 - haste) * score_at(self.wishes, end) - (1 - caution) * fear
        return found

    def _allows(self, kind: ActionKind) -> bool:
        return legal.action_refusal(self.table, self.figure, kind) is None

    def _going(self, kind: ActionKind | None, action: do.Action | None, best: Patch) -> Plan:
        """A plan that is only about where to be."""
        return Plan(best[0], kind, Deed(0.0, action, self.figure.hand, best[1]), best[1], 0, self)

    def _possible_deeds(self) -> Iterator[Deed]:
        table, survey, figure, walk = self.table, self.survey, self.figure, self.passage.walkable
        slots = [figure.hand] if table.changed_weapon else figure.weapon_slots
        fighter, free = Fighter(survey, self.temper, slots), walk & ~survey.engaging
        if self._allows("attack"):
            steps_left = not self.rising and table.moved <= FOLLOW_UP_INCHES
            one_inch = self.passage.reach.mask(FOLLOW_UP_INCHES - table.moved) if steps_left else 0
            yield from strikes(fighter, walk, one_inch)
        if fighter.guns:
            yield from shots(fighter, walk, self._allows("attack"), self._allows("aim"))
        if self._allows("ambush"):
            yield from ambushes(fighter, walk)
        if self._allows("reload"):
            yield from chores.reloads(survey, slots, free)
        if figure.profile.spells and table.rules.magic_timing != "phase" and self._allows("cast"):
            yield from sorcery.spells(survey, walk)
        if self._allows("first-aid"):
            yield from chores.first_aids(survey, free)
        if self._allows("recover"):
            yield from chores.recoveries(survey, walk)
        if self._allows("work"):
            yield from chores.labours(survey, self.mission, free)
        if self._allows("challenge"):
            yield from chores.challenges(survey, walk, self.temper.patience)

    def _plan_for(self, deed: Deed, best_ground: float) -> Plan:
        assert deed.action is not None
        kind = do.ACTION_KINDS.get(type(deed.action))  # a release takes no action
        gain = deed.gain - _CHANGING_WEAPON * (deed.slot != self.figure.hand)
        ground, squares = self.best(deed.squares)
        if not deed.stays and ground < best_ground:
            start, (better, ends) = self._moving_on(deed.squares)
            if better > ground:
                return Plan(gain + better, kind, deed, start, ends, self)
        return Plan(gain + ground, kind, deed, squares, 0, self)

    def _moving_on(self, squares: int) -> tuple[int, Patch]:
        """The nearest of these squares to act from, and the best that the rest of the walk then reaches."""
        passage, costs = self.passage, self.passage.costs()
        starts = squares & (self.survey.me.bit | ~passage.held_fast())
        for steps, ring in enumerate(passage.reach.rings):
            if ring & starts:
                start = self.survey.board.bit(self.pick(ring & starts))
                ground, ends = self.best(
                    passage.within(start, passage.walk - steps * passage.reach.step_factor)
                )
                end = self.survey.board.bit(self.pick(ends)) if any(costs) else start
                return start, (ground + min(0.0, score_at(costs, start) - score_at(costs, end)), ends)
        return 0, NOWHERE
