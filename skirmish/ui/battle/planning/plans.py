"""What a click would come to: a route, perhaps a change of weapon, and an action."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice, takewhile

from skirmish.rules import choices as do
from skirmish.rules.battle import Battle
from skirmish.rules.combat.attack_terms import AttackTerms, terms_between
from skirmish.rules.combat.challenges import CHALLENGE_RANGE
from skirmish.rules.combat.spells import centre_of, known_spell
from skirmish.rules.combat.targets import follow_ups, is_ready
from skirmish.rules.events import TurnBegan, Wielded
from skirmish.rules.geometry.footing import DOOR_COST
from skirmish.rules.geometry.grid import Square, distance, distance_squared
from skirmish.rules.geometry.pushes import is_flanked
from skirmish.rules.geometry.relief import across, sides_of
from skirmish.rules.legal import inches_left
from skirmish.rules.model.circumstances import ACTION, Timing, action_with
from skirmish.rules.model.profile import Spell
from skirmish.rules.odds.forecast import Forecast, best_aim, best_feint, forecast
from skirmish.rules.play.moving import may_escape
from skirmish.rules.questions import ChooseOrder, ChooseSpell, OfferAttack, TurnSpell
from skirmish.ui.battle.planning.pushes import push_odds
from skirmish.ui.battle.planning.routes import Route, Routes, route_along

BoardQuestion = ChooseOrder | ChooseSpell | OfferAttack | TurnSpell  # answered by pointing at the board
_TRIES = 12  # squares weighed at each end of a walk
_WORTH_OF_A_FALL = 10  # in pushes that merely land
_LAST_RESORT, _SPARING, _USUAL = range(3)  # how readily a weapon is proposed


@dataclass(frozen=True, slots=True)
class Plan:
    square: Square  # where the figure ends up
    slot: int  # the weapon then in hand
    route: Route = Route()  # noqa: RUF009
    action: do.Order | None = None

    @property
    def manoeuvre(self) -> str:
        return self.action.manoeuvre if isinstance(self.action, do.Attack) else ""


class Planner:
    """Plans for one question. Where there is none, the answer is the reason why."""

    def __init__(self, battle: Battle, question: BoardQuestion) -> None:
        self.battle, self.question = battle, question
        self.figure = figure = battle.figures[question.figure]
        self.activated = isinstance(question, ChooseOrder)
        self.offer = question if isinstance(question, OfferAttack) else None
        self.turning = isinstance(question, TurnSpell)
        casting = figure.casting
        self.spell_in_hand = casting.spell if casting and (casting.held or self.turning) else None
        self.moved = battle.moved  # before any plan; `in_position` changes the battle's own count
        self.routes = Routes(battle, figure, *(inches_left(battle, figure) if self.activated else (0, 0)))
        self.stay = Plan((self.offer and self.offer.origin) or figure.square, figure.hand)
        self._found: dict[tuple[do.Order, int | None], Plan | str] = {}

    @cached_property
    def slots(self) -> list[int]:
        """The weapons that it could act with, the one in hand first."""
        figure = self.figure
        spare = (slot for slot in figure.weapon_slots if self.battle.refusal(do.Wield(slot)) is None)
        return [figure.hand, *spare]

    def spell_order(self, spell: Spell, target: int | None = None, square: Square | None = None) -> do.Cast:
        return (do.Release if spell == self.spell_in_hand else do.Cast)(spell.name, target, square)

    def in_position(self, plan: Plan) -> AbstractContextManager[None]:
        """The table as it would be after the plan's move and change of weapon. It may be nested."""
        inches = self.moved + plan.route.inches - self.battle.moved
        return self.battle.supposing(self.figure, plan.square, plan.slot, inches=inches)

    def choices(self, plan: Plan) -> list[do.Choice]:
        """The weapon is changed after the move, so that a waylay leaves that choice open."""
        route = plan.route
        choices: list[do.Choice] = [do.Move(route.path, route.jumps)] if route.path else []
        if plan.slot != self.figure.hand:
            choices.append(do.Wield(plan.slot))
        return [*choices, plan.action] if plan.action else choices

    def of_choices(self, choices: Sequence[do.Choice]) -> Plan:
        """As much of a bot's advice as one plan can hold."""
        battle, figure, plan = self.battle, self.figure, self.stay
        for choice in choices:
            if isinstance(choice, do.Move) and not plan.route.path:
                route = route_along(battle, figure, choice.path, choice.jumps)
                plan = replace(plan, square=choice.path[-1], route=route)
            elif isinstance(choice, do.Wield):
                plan = replace(plan, slot=choice.slot)
            elif isinstance(choice, do.Order) and not isinstance(choice, do.Move):
                return plan if choice == do.PASS and plan != self.stay else replace(plan, action=choice)
        return plan

    def move(self, square: Square) -> Plan | str:
        battle, figure = self.battle, self.figure
        if square in self.routes.furthest and square != figure.square:
            return Plan(square, figure.hand, self.routes.to(square))
        if square not in battle.board.enterable:
            terrain = battle.board.terrain(square)
            return f"Nobody can {'land in' if self.routes.flying else 'enter'} a {terrain}"
        if battle.halted:
            return f"{figure.name}'s move has ended"
        left = self.routes.furthest_inches
        return f'That is out of reach: {figure.name} has {left}" left'

    def runs(self, plan: Plan) -> bool:
        """Whether the move would spend the action."""
        inches = plan.route.inches + DOOR_COST * isinstance(plan.action, do.UseDoor)
        return inches > self.routes.walk_inches and self.battle.action is None

    def escapes(self, plan: Plan) -> bool:
        with self.in_position(plan):
            return bool(plan.route.path) and may_escape(self.battle, self.figure)

    def is_harmless(self, plan: Plan) -> bool:
        """Whether it costs nothing but inches, and so needs no second click."""
        route, free = plan.route, plan.action is None or isinstance(plan.action, do.UseDoor)
        return free and not (route.threats or route.hazards or self.runs(plan) or self.escapes(plan))

    def ways(self, plan: Plan) -> list[Plan]:
        """The plan and the other ways to the same end: by another route, or with no move at all."""
        if not self.activated or not (plan.route.path or isinstance(plan.action, do.Attack)):
            return [plan]
        starts: list[Plan | str] = [plan]
        if isinstance(plan.action, do.Attack):
            starts = [self.act(replace(plan.action, feint=0), plan.slot), self.stay]
        found: dict[tuple[Square, Route], Plan] = {}
        for start in starts:
            if isinstance(start, Plan):
                routes = self.routes.all_to(start.square) if start.route.path else [start.route]
                for way in (replace(plan, square=start.square, route=route) for route in routes):
                    if way.action is None or not (self.runs(way) or self.refusal(way)):
                        found[way.square, way.route] = way
        found[plan.square, plan.route] = plan
        return list(found.values())

    def mark(self, plan: Plan) -> Square:
        """The square that the plan is about."""
        battle = self.battle
        match plan.action:
            case do.Cast(_, target, square):
                return centre_of(battle, target, square)
            case do.Attack(target) | do.Aim(target) | do.FirstAid(target) | do.Challenge(target):
                return battle.figures[target].square
            case do.Work(task):
                return battle.scenario.tasks[task].square
            case do.Recover(slot):
                return self.figure.items[slot].dropped or plan.square
            case do.UseDoor(door) | do.Barge(door):
                return across(door, plan.square)
        return plan.square

    def act(self, action: do.Order, slot: int | None = None) -> Plan | str:
        """The action from here if it can be, else from the best square within a walk.

        Another weapon is proposed only if the one in hand will not do, and fists last of all.
        """
        if (action, slot) not in self._found:
            self._found[action, slot] = self._armed(action) if slot is None else self._placed(action, slot)
        return self._found[action, slot]

    def _armed(self, action: do.Order) -> Plan | str:
        held = self.act(action, self.figure.hand)
        if not isinstance(action, do.Attack | do.Aim | do.Reload):
            return held
        if isinstance(held, Plan) and self._keenness(held.slot) == _USUAL:
            return held
        plans = [plan for slot in self.slots if isinstance(plan := self.act(action, slot), Plan)]
        return max(plans, key=lambda plan: (self._keenness(plan.slot), self._worth(plan)), default=held)

    def _keenness(self, slot: int) -> int:
        """A breath or a web is saved for what nothing else reaches, unless the player has just picked it."""
        weapon = self.figure.weapon_in(slot)
        if weapon.natural and weapon.kind != "melee":
            this_turn = takewhile(
                lambda event: not isinstance(event, TurnBegan), reversed(self.battle.events)
            )
            picked = slot == self.figure.hand and any(isinstance(event, Wielded) for event in this_turn)
            return _USUAL if picked else _SPARING
        return _LAST_RESORT if self.figure.is_fist(slot) else _USUAL

    def _placed(self, action: do.Order, slot: int) -> Plan | str:
        here = replace(self.stay, slot=slot, action=action)
        why_not = self.refusal(here)
        if why_not is None:
            return self.with_best_manner(self._best_placed(here))
        plans: list[Plan] = []
        for square in self._vantages(here):
            if plans and not plans[0].route.hazards and square in self.routes.walk_by_roll:
                continue  # a sure way is always preferred, and one with rolls is slow to find
            plan = replace(here, square=square, route=self.routes.to(square))
            if reason := self.refusal(plan):
                why_not = reason
            elif not self.escapes(plan):
                plans.append(plan)
                if not (isinstance(action, do.Attack | do.Aim) or plan.route.threats or plan.route.hazards):
                    break  # the nearest safe square is as good as any
        return self.with_best_manner(max(plans, key=self._worth)) if plans else why_not

    def _best_placed(self, here: Plan) -> Plan:
        """A blow that could be struck from here steps to a flank, a height or an edge, if that is free."""
        battle, figure = self.battle, self.figure
        melee = isinstance(here.action, do.Attack) and figure.weapon_in(here.slot).kind == "melee"
        if not (melee and battle.watch and self.activated):
            return here
        posts = (battle.scenario.zones[goal.zone] for goal in battle.scenario.goals if goal.kind == "hold")
        kept = [zone for zone in posts if figure.square in zone]
        inches = self.routes.walk_inches
        if self.moved <= battle.rules.follow_up_inches and follow_ups(battle, figure, here.slot):
            inches = battle.rules.follow_up_inches - self.moved
        plans, now = [here], self._advantages(here)
        for square in (each for each in self._vantages(here) if each not in self.routes.walk_by_roll):
            plan = replace(here, square=square)
            gained = self._advantages(plan) - now
            if "edge" in gained or (gained and all(square in zone for zone in kept)):
                plan = replace(plan, route=self.routes.to(square))
                if plan.route.inches <= inches and not (self.refusal(plan) or self.escapes(plan)):
                    plans.append(plan)
        return max(plans, key=self._worth)

    def _advantages(self, plan: Plan) -> set[str]:
        """What the square of an attack has going for it, whether or not these rules reward that."""
        assert isinstance(plan.action, do.Attack)
        battle, target = self.battle, self.battle.figures[plan.action.target]
        with self.in_position(plan):
            found = {
                "flank": is_flanked(battle, self.figure, target),
                "height": battle.board.level(plan.square) > battle.board.level(target.square),
                "edge": bool(plan.manoeuvre) and self.falls(plan) > 0,
            }
        return {name for name, holds in found.items() if holds}

    def falls(self, plan: Plan) -> float:
        """The chance that an attack pushes its target over an edge."""
        battle, action = self.battle, plan.action
        assert isinstance(action, do.Attack | do.Aim)
        with self.in_position(plan):
            target = battle.figures[action.target]
            pushes = [push_odds(battle, self.figure, target, each) for each in self.odds(plan).triggers]
        return max((each.falls for each in pushes if each and each.figure is target), default=0.0)

    def refusal(self, plan: Plan) -> str | None:
        assert plan.action is not None
        with self.in_position(plan):
            return self.battle.refusal(plan.action)

    def _vantages(self, plan: Plan) -> list[Square]:
        """Squares of the walk in sight and range of the plan's mark: those nearest it, and the figure."""
        if isinstance(plan.action, do.UseDoor | do.Barge):
            sides = sides_of(plan.action.door)
            return [each for each in sides if each in self.routes.walk and each != self.figure.square]
        battle, mark, reach = self.battle, self.mark(plan), self._range(plan)
        spent = battle.action is not None and not isinstance(plan.action, do.Release)
        if not self.activated or spent or mark == self.figure.square:
            return []
        swings = battle.board.relief.ropes  # a rope is longer than its cost
        if not reach or (distance(mark, self.figure.square) > self.routes.walk_inches + reach and not swings):
            return []
        beside = battle.board.beside(mark) if battle.board.relief.ladders else ()
        near = [each for each in self.routes.nearest_first if distance(each, mark) <= reach or each in beside]
        if isinstance(plan.action, do.Work):
            return near
        in_sight = partial(battle.board.sees, mark)
        vantages = list(islice(filter(in_sight, near), _TRIES))
        if len(vantages) == _TRIES and isinstance(plan.action, do.Attack | do.Aim):
            vantages += islice(filter(in_sight, sorted(near, key=partial(distance_squared, mark))), _TRIES)
        return vantages

    def _range(self, plan: Plan) -> int:
        match plan.action:
            case do.Attack() | do.Aim():
                with self.in_position(plan):
                    return (self.battle.rules.longest_shot(self.figure.weapon) or 1) * is_ready(self.figure)
            case do.Cast(name):
                spell = known_spell(self.figure, name)
                return spell.range if spell else 0
            case do.Challenge():
                return CHALLENGE_RANGE
        return 1

    def _worth(self, plan: Plan) -> tuple[bool, int, float, int]:
        gain, route = 1.0, plan.route
        if isinstance(plan.action, do.Attack | do.Aim):
            odds = self.odds(plan)
            gain = odds.mean
            if odds.harm.harmless:
                gain += odds.lands + _WORTH_OF_A_FALL * self.falls(plan)
        return not route.hazards, -route.danger, round(gain * route.arrives, 9), -route.inches

    def with_best_manner(self, plan: Plan) -> Plan:
        """The plan with the best feint or length of aim."""
        battle, figure, action = self.battle, self.figure, plan.action
        with self.in_position(plan):
            if isinstance(action, do.Attack):
                target = battle.figures[action.target]
                feint = best_feint(battle, figure, target, action.knock_out, self.timing(plan))
                action = replace(action, feint=feint)
            elif isinstance(action, do.Aim):
                action = replace(action, waits=best_aim(battle, figure, battle.figures[action.target]))
        return replace(plan, action=action)

    def timing(self, plan: Plan) -> Timing:
        if isinstance(plan.action, do.Aim):
            return Timing("aimed-shot", plan.action.waits)
        if plan.manoeuvre:
            return action_with(plan.manoeuvre)
        return self.offer.timing if self.offer else ACTION

    def terms(self, plan: Plan) -> AttackTerms:
        """Before any feint."""
        battle, action = self.battle, plan.action
        assert isinstance(action, do.Attack | do.Aim)
        knock_out = action.knock_out if isinstance(action, do.Attack) else None
        with self.in_position(plan):
            return terms_between(
                battle, self.figure, battle.figures[action.target], knock_out, self.timing(plan)
            )

    def odds(self, plan: Plan) -> Forecast:
        battle, action = self.battle, plan.action
        assert isinstance(action, do.Attack | do.Aim)
        feint, knock_out = (action.feint, action.knock_out) if isinstance(action, do.Attack) else (0, None)
        with self.in_position(plan):
            target = battle.figures[action.target]
            return forecast(battle, self.figure, target, feint, knock_out, self.timing(plan))
