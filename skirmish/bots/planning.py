"""Whole plans for an activation: where to go, what to do there, and where to end up."""

from bisect import insort
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from itertools import islice
from math import sqrt
from operator import attrgetter

from skirmish.bots import chores, sorcery
from skirmish.bots.aims import pulls, quarry_of
from skirmish.bots.danger import dangers, parting_blow, waylays
from skirmish.bots.deeds import Deed, Fighter
from skirmish.bots.field import Field, Patch, score_at
from skirmish.bots.missions import mission_of
from skirmish.bots.routes import closest
from skirmish.bots.survey import Survey
from skirmish.bots.temper import temper_of
from skirmish.rules import choices as do
from skirmish.rules import legal
from skirmish.rules.board import Square
from skirmish.rules.figure import ActionKind, Figure
from skirmish.rules.movement import Reach, flood, standing_cost
from skirmish.rules.play.moving import FOLLOW_UP_INCHES
from skirmish.rules.table import Table

_OFF_THE_TABLE = 5.0
_CHANGING_WEAPON = 1e-5  # so that it is not done for nothing
_STILL_TO_RISE = 0.3  # of a round's fighting, for staying on the ground


@dataclass(slots=True)
class Plan:
    score: float
    kind: ActionKind | None
    deed: Deed
    starts: int  # the squares to act from, all equally good
    ends: int  # and those to end on, if there is a further move
    outlook: "Outlook"

    @property
    def ground(self) -> float:
        """What the place is worth, apart from the deed."""
        return self.score - self.deed.gain

    @property
    def square(self) -> Square:
        return self.outlook.pick(self.starts)

    @property
    def end(self) -> Square:
        return self.outlook.pick(self.ends or self.starts)

    def orders(self) -> list[do.Order]:
        """As far as its action. Any further move is planned afresh once the dice have spoken."""
        outlook, deed, square = self.outlook, self.deed, self.square
        figure = outlook.survey.me.figure
        orders: list[do.Order] = [do.StandUp()] if outlook.rising else []
        if deed.slot != figure.hand:
            orders.append(do.Wield(deed.slot))
        moves = [do.Move(outlook.path(square, self.kind))] if square != figure.square else []
        if deed.action is None:
            return [*orders, *moves, do.PASS]
        return [*orders, deed.action, *moves] if self.kind == "disengage" else [*orders, *moves, deed.action]


def outlooks(table: Table, figure: Figure) -> Iterator["Outlook"]:
    """One for each posture open to the figure, which is in that posture until the next is asked for."""
    yield Outlook(table, figure)
    if figure.prone and not figure.lame and standing_cost(figure) <= legal.inches_left(table, figure)[0]:
        with table.supposing(figure, prone=False):
            yield Outlook(table, figure, rising=True)


def plans(table: Table, figure: Figure, count: int = 1) -> list[Plan]:
    """At least the best `count` plans, best first."""
    found = [plan for outlook in outlooks(table, figure) for plan in outlook.plans(count)]
    return sorted(found, key=attrgetter("score"), reverse=True)


class Outlook:
    """What each square is worth to one figure, as it is now or once it has stood up."""

    def __init__(self, table: Table, figure: Figure, rising: bool = False) -> None:
        self.table, self.figure, self.rising = table, figure, rising
        self.survey = survey = Survey(table, figure)
        self.temper = temper_of(survey)
        self.mission = mission_of(table, figure)
        self.quarry, gain = quarry_of(survey)
        spent = standing_cost(figure) if rising else 0
        self.walk, self.run = (inches - spent for inches in legal.inches_left(table, figure))
        self.one_inch = FOLLOW_UP_INCHES - table.moved - spent
        self.reach = Reach(table, figure, self.run)
        self.everywhere = self.reach.mask()
        self._step = 2 if figure.prone else 1

        self.dangers = dangers(survey, self.temper.caution, self.everywhere)
        self.wishes = pulls(survey, self.temper, self.mission, self.quarry, gain) + sorcery.keeping_the_mark(
            survey
        )
        if figure.prone and not figure.lame:
            self.wishes.append([(-_STILL_TO_RISE * gain, -1)])
        if self.mission and self.mission.kind == "escape":
            self.wishes.append([(_OFF_THE_TABLE, self.mission.squares & ~survey.me.bit)])
        self.lanes = [self._crossing(lane) for lane in waylays(survey, self.temper.patience)]
        self.partings: list[list[Patch]] = [
            self._crossing([(-cost, ~enemy.view.beside)])
            for enemy in survey.enemies
            if enemy.view.beside & survey.me.bit
            and table.action != "disengage"
            and (cost := parting_blow(survey, enemy))
        ]
        self._tolls_paid = [layer[:-1] for layer in self.lanes + self.partings]
        self.field = Field(self.dangers, self._tolls_paid + self.wishes)
        deeds = self.deeds(self.reach.mask(self.walk)) if table.action is None and not figure.casting else ()
        useful = [deed for deed in deeds if deed.squares and deed.gain > 0]
        self._deeds = sorted(useful, key=attrgetter("gain"), reverse=True)

    def _flood(self, start: int, inches: int, avoid: int = 0) -> int:
        rings = flood(self.survey.board, start, self.survey.enemy_squares | avoid)
        return sum(islice(rings, max(0, inches) // self._step + 1))

    def _crossing(self, lane: list[Patch]) -> list[Patch]:
        """The cost of a lane for each square that cannot be reached without entering it; then the lane."""
        here, covered = self.survey.me.bit, 0
        for _, squares in lane:
            covered |= squares
        entered = [(cost, squares) for cost, squares in lane if squares & self.everywhere & ~here]
        if not entered:
            return [(0.0, 0)]
        beyond = ~self._flood(here, self.walk, covered) & self.reach.mask(self.walk)
        beyond |= ~self._flood(here, self.run, covered)
        return [
            *((cost, squares & ~here) for cost, squares in entered),
            (entered[-1][0], beyond),
            (0.0, covered),
        ]

    def pick(self, squares: int) -> Square:
        if squares & self.survey.me.bit:
            return self.figure.square
        near = self.mission.centre(self.table) if self.mission else self.figure.square
        return closest(self.figure, self.survey.board.squares(squares), near)

    def path(self, end: Square, kind: ActionKind | None) -> tuple[Square, ...]:
        """The way there, round every lane that the plan has not paid for."""
        bit, avoid = self.survey.board.bit(end), 0
        for layer in self.lanes if kind == "disengage" else self.lanes + self.partings:
            if not score_at([layer[:-1]], bit):
                avoid |= layer[-1][1]
        if avoid and not self.rising:
            detour = Reach(self.table, self.figure, self.run if kind == "run" else self.walk, avoid)
            if detour.cost(end) is not None:
                return detour.path(end)
        return self.reach.path(end)

    def allows(self, kind: ActionKind) -> bool:
        return legal.action_refusal(self.table, self.figure, kind) is None

    def plans(self, count: int, starts: int = -1) -> list[Plan]:
        """At least the best `count`, best first, of the plans that act from these squares."""
        hand, walk = self.figure.hand, self.reach.mask(self.walk)
        best_ground = self.field.best(walk)[0]
        score, squares = self.field.best(walk & starts)
        found = [Plan(score, None, Deed(0.0, None, hand, walk), squares, 0, self)]
        if self.everywhere & ~walk & starts:
            score, squares = self.field.best(self.everywhere & ~walk)
            found.append(Plan(score, "run", Deed(0.0, None, hand, squares), squares, 0, self))
        if self.partings and self.allows("disengage"):
            score, squares = Field(self.dangers, self._tolls_paid[: len(self.lanes)] + self.wishes).best(walk)
            found.append(Plan(score, "disengage", Deed(0.0, do.Disengage(), hand, walk), squares, 0, self))
        found.sort(key=attrgetter("score"), reverse=True)
        for deed in self._deeds:
            if len(found) >= count and deed.gain + best_ground <= found[count - 1].score:
                break
            if deed.squares & starts:
                plan = self.plan_for(deed._replace(squares=deed.squares & starts), best_ground)
                insort(found, plan, key=lambda plan: -plan.score)
        return found

    def in_another_mood(self, caution: float, haste: float, count: int) -> list[Plan]:
        """The best plans if dangers and wishes counted so many times as much, scored as usual."""
        other = copy(self)
        other.dangers = [(caution * score, squares) for score, squares in self.dangers]
        other.wishes = [[(haste * score, squares) for score, squares in layer] for layer in self.wishes]
        other.field = Field(other.dangers, self._tolls_paid + other.wishes)
        found = other.plans(count)[:count]
        for plan in found:
            plan.outlook, end = self, self.survey.board.bit(plan.end)
            plan.score += score_at([self.dangers, *self.wishes], end) - score_at(
                [other.dangers, *other.wishes], end
            )
        return found

    def deeds(self, walk: int) -> Iterator[Deed]:
        survey, temper, figure = self.survey, self.temper, self.figure
        slots = [figure.hand] if self.table.changed_weapon else figure.weapon_slots
        fighter, free = Fighter(survey, temper, slots), walk & ~survey.engaging
        attacks = self.allows("attack")
        if attacks:
            yield from fighter.strikes(walk, self.reach.mask(self.one_inch) if self.one_inch >= 0 else 0)
        if fighter.guns:
            yield from fighter.shots(walk, attacks, self.allows("aim"), self._risk_while_aiming())
        if self.allows("ambush"):
            yield from fighter.ambushes(walk)
        if self.allows("reload"):
            yield from chores.reloads(survey, slots, free)
        if figure.profile.spells and self.table.rules.magic_timing != "phase" and self.allows("cast"):
            yield from sorcery.spells(survey, walk)
        if self.allows("first-aid"):
            yield from chores.first_aids(survey, free)
        if self.allows("recover"):
            yield from chores.recoveries(survey, walk)
        if self.allows("work"):
            yield from chores.labours(survey, self.mission, free)
        if self.allows("challenge"):
            yield from chores.challenges(survey, walk)

    def _risk_while_aiming(self) -> float:
        me = self.survey.me
        threats = [e for e in self.survey.enemies if e.to_act and e.ready and not e.engaged]
        rushed = sum(bool(enemy.charge & me.bit) for enemy in threats)
        shot_at = sum(enemy.gun is not None and bool(enemy.view.seen & me.bit) for enemy in threats)
        return (0.3 * rushed + 0.15 * shot_at) / sqrt(1 + len(self.survey.friends))

    def plan_for(self, deed: Deed, best_ground: float) -> Plan:
        assert deed.action is not None
        kind = do.ACTION_KINDS[type(deed.action)]
        gain = deed.gain - _CHANGING_WEAPON * (deed.slot != self.figure.hand)
        ground, squares = self.field.best(deed.squares)
        plan = Plan(gain + ground, kind, deed, squares, 0, self)
        if deed.stays or ground == best_ground:
            return plan
        # Act from the nearest square that will do, and spend the rest of the walk getting somewhere better.
        here = self.survey.me.bit
        starts = deed.squares & (here | ~self._held_fast())
        for steps, ring in enumerate(self.reach.rings):
            if ring & starts:
                start = self.survey.board.bit(self.pick(ring & starts))
                ground, ends = self.field.best(self._flood(start, self.walk - steps * self._step))
                ground += min(
                    0.0, score_at(self._tolls_paid, start) - score_at(self._tolls_paid, ends & -ends)
                )
                return (
                    Plan(gain + ground, kind, deed, start, ends, self) if gain + ground > plan.score else plan
                )
        return plan

    def _held_fast(self) -> int:
        """The squares that the figure could not leave again without a parting blow."""
        squares = 0
        for enemy in self.survey.enemies if self.table.rules.parting_blows else ():
            if enemy.figure.can_react and enemy.figure.weapon.kind == "melee":
                squares |= enemy.view.beside
        return squares

    def danger_at(self, square: Square) -> float:
        return -score_at([self.dangers], self.survey.board.bit(square))
