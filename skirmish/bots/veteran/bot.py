"""The `veteran` bot: it scores every pair of square and action by exact odds, and takes the best."""

from typing import ClassVar

from skirmish.bots.bot import usual_answer
from skirmish.bots.veteran import declarations, reactions
from skirmish.bots.veteran.actions import spells
from skirmish.bots.veteran.delays import better_later
from skirmish.bots.veteran.planning import TurnPlan, plans
from skirmish.bots.veteran.position.danger import Danger
from skirmish.rules import choices as do
from skirmish.rules import legal, questions
from skirmish.rules.battle import Battle
from skirmish.rules.model.figure import Figure, Slot
from skirmish.rules.model.table import Table
from skirmish.rules.odds.dice import SeededDice
from skirmish.rules.standing_orders import StandingOrders

_PLANS_TRIED = 12  # if the rules refuse the best
# These end the activation, or else change what the rest of the walk is for.
_NO_WALK_AFTER = ("aim", "ambush", "cast", "recover", "barge")
_GETTING_UP = 0.2  # of a round's haste
_A_SHOOTERS_HASTE = 0.3


class Veteran:
    orders: ClassVar = StandingOrders(
        defence="ask", ambush="ask", free_attacks="ask", lost_target="ask", traits="ask"
    )

    def decide(self, battle: Battle, dice: SeededDice) -> do.Choice:
        question = battle.question
        assert question is not None
        figure = battle.figures[question.figure]
        match question:
            case questions.ChooseOrder():
                orders = self.advice(battle, figure)[0]
                return do.InTurn(tuple(orders)) if orders[1:] else orders[0]
            case questions.ChooseDefence():
                return reactions.defence(battle, question)
            case questions.OfferAttack():
                return reactions.free_attack(battle, question)
            case questions.OfferTrait():
                return reactions.use_of_trait(battle, question)
            case questions.ChooseDeclaration():
                return do.Declare(declarations.declaration(battle, figure))
            case questions.ChooseSpell():
                return declarations.opening_spell(battle, figure) or do.PASS
            case questions.TurnSpell():
                return spells.turned_spell(battle, figure)
        return usual_answer(battle, question, self.orders, dice)

    def best_plan(self, battle: Battle, figure: Figure) -> TurnPlan:
        return plans(battle, figure)[0]

    def advice(self, battle: Battle, figure: Figure) -> tuple[list[do.Order], TurnPlan | None]:
        """Orders for the rest of the activation, and the plan behind them if they took one."""
        if order := _plain_order(battle, figure):
            return [order], None
        plan = self.best_plan(battle, figure)
        if figure.casting and figure.casting.held and plan.candidate.action is None:
            return [do.GiveUpSpell()], None
        if battle.rules.delay and (delay := better_later(plan)):
            return [delay], None
        orders = _orders_for(plan)
        if legal.refusal(battle, figure, orders[0]):
            return _legal_plan(battle, figure)
        return orders, plan


def _orders_for(plan: TurnPlan) -> list[do.Order]:
    orders = plan.orders()
    if plan.kind == "ambush" and plan.search.doors:
        return [*orders[:-1], *plan.shutting(), orders[-1]]
    if plan.kind in _NO_WALK_AFTER or isinstance(plan.candidate.action, do.Release):
        return orders
    return [*orders, do.PASS] if plan.candidate.stays else [*orders, *plan.legs()[1], *_last_orders(plan)]


def _plain_order(table: Table, figure: Figure) -> do.Order | None:
    casting = figure.casting
    if casting and casting.abandoned and table.action is None:
        return do.GiveUpSpell()
    if table.action == "attack":
        follows_up = any(turn.figure == figure.id and turn.kind == "follow-up" for turn in table.queue)
        return do.PASS if follows_up else None
    return do.PASS if table.action == "run" and not legal.inches_left(table, figure)[1] else None


def _legal_plan(table: Table, figure: Figure) -> tuple[list[do.Order], TurnPlan]:
    """A survey stops at the nearest figures, so in a great crowd the best plan may be refused."""
    found = plans(table, figure, _PLANS_TRIED)
    for plan in found:
        if legal.refusal(table, figure, (orders := _orders_for(plan))[0]) is None:
            return orders, plan
    return [do.PASS], found[0]


def _last_orders(plan: TurnPlan) -> list[do.Order]:
    """Before the activation ends, it may pay to draw a weapon to parry with, or to kneel."""
    search, slot, end = plan.search, plan.candidate.slot, plan.end
    table, figure, survey = search.table, search.figure, search.survey
    me, there = survey.me, table.board.bit(end)

    if search.doors and (shutting := plan.shutting()):
        return [*shutting, do.PASS]

    def spared(hand: Slot = slot, prone: bool = False) -> float:
        if not (danger := search.danger.at(there)):
            return 0.0
        with survey.supposing(hand, prone):
            return danger - Danger(survey, search.weights.caution, there).at(there)

    if me.melee_slot is not None and me.melee_slot != slot == figure.hand and not table.changed_weapon:
        charged = any(enemy.charge & there and not enemy.shoots for enemy in survey.enemies)
        if charged and (there & survey.engaging or spared(me.melee_slot, figure.prone) > 0):
            return [do.Wield(me.melee_slot), do.PASS]
    cannot_kneel = figure.prone or (plan.kind or table.action) in legal.NO_KNEELING_AFTER
    if cannot_kneel or all(enemy.missile_slot is None for enemy in survey.enemies):
        return [do.PASS]
    delay = _GETTING_UP * me.rating.offence * (_A_SHOOTERS_HASTE if me.shoots else search.weights.haste)
    return [do.Kneel() if spared(prone=True) > delay else do.PASS]
