"""The `veteran` bot: it scores every pair of square and action by exact odds, and takes the best."""

from skirmish.bots import declaring, reactions, sorcery
from skirmish.bots.bot import usual_answer
from skirmish.bots.danger import Danger
from skirmish.bots.planning import Plan, plans
from skirmish.rules import choices as do
from skirmish.rules import legal
from skirmish.rules.battle import Battle
from skirmish.rules.dice import SeededDice
from skirmish.rules.figure import Figure
from skirmish.rules.questions import (
    ChooseDeclaration,
    ChooseDefence,
    ChooseOrder,
    ChooseSpell,
    OfferAttack,
    TurnSpell,
)
from skirmish.rules.standing import StandingOrders
from skirmish.rules.table import Table

_PLANS_TRIED = 12  # if the rules refuse the best
# These end the activation, or else change what the rest of the walk is for.
_LAST_WORDS = ("aim", "ambush", "cast", "recover")
_GETTING_UP = 0.2  # of a round's haste
_A_SHOOTERS_HASTE = 0.3


class Veteran:
    orders = StandingOrders(defence="ask", ambush="ask", free_attacks="ask", lost_target="ask")

    def decide(self, battle: Battle, dice: SeededDice) -> do.Choice:
        question = battle.question
        assert question is not None
        figure = battle.figures[question.figure]
        match question:
            case ChooseOrder():
                orders = self.advice(battle, figure)[0]
                return do.InTurn(tuple(orders)) if orders[1:] else orders[0]
            case ChooseDefence():
                return reactions.defence(battle, question)
            case OfferAttack():
                return reactions.free_attack(battle, question)
            case ChooseDeclaration():
                return do.Declare(declaring.declaration(battle, figure))
            case ChooseSpell():
                return declaring.opening_spell(battle, figure) or do.PASS
            case TurnSpell():
                return sorcery.turned_spell(battle, figure)
        return usual_answer(battle, question, self.orders, dice)

    def best_plan(self, battle: Battle, figure: Figure) -> Plan:
        return plans(battle, figure)[0]

    def advice(self, battle: Battle, figure: Figure) -> tuple[list[do.Order], Plan | None]:
        """Orders for the rest of the activation, and the plan behind them if they took one."""
        if order := _plain_order(battle, figure):
            return [order], None
        plan = self.best_plan(battle, figure)
        if figure.casting and figure.casting.held and plan.deed.action is None:
            return [do.GiveUpSpell()], None
        orders = _orders_for(plan)
        if legal.refusal(battle, figure, orders[0]):
            return _legal_plan(battle, figure)
        return orders, plan


def _orders_for(plan: Plan) -> list[do.Order]:
    orders = plan.orders()
    if plan.kind in _LAST_WORDS or isinstance(plan.deed.action, do.Release):
        return orders
    return [*orders, do.PASS] if plan.deed.stays else [*orders, *plan.walk_on(), *_last_orders(plan)]


def _plain_order(table: Table, figure: Figure) -> do.Order | None:
    casting = figure.casting
    if casting and casting.abandoned and table.action is None:
        return do.GiveUpSpell()
    if table.action == "attack":
        follows_up = any(turn.figure == figure.id and turn.kind == "follow-up" for turn in table.queue)
        return do.PASS if follows_up else None
    return do.PASS if table.action == "run" and not legal.inches_left(table, figure)[1] else None


def _legal_plan(table: Table, figure: Figure) -> tuple[list[do.Order], Plan]:
    """A survey stops at the nearest figures, so in a great crowd the best plan may be refused."""
    found = plans(table, figure, _PLANS_TRIED)
    for plan in found:
        if legal.refusal(table, figure, (orders := _orders_for(plan))[0]) is None:
            return orders, plan
    return [do.PASS], found[0]


def _last_orders(plan: Plan) -> list[do.Order]:
    """Before the activation ends, a blade to parry with or a knee on the ground may be worth having."""
    outlook, slot, end = plan.outlook, plan.deed.slot, plan.end
    table, figure, survey = outlook.table, outlook.figure, outlook.survey
    me, there = survey.me, table.board.bit(end)

    def spared(hand: int = slot, prone: bool = False) -> float:
        if not (danger := outlook.danger.at(there)):
            return 0.0
        with survey.supposing(hand, prone):
            return danger - Danger(survey, outlook.temper.caution, there).at(there)

    if me.blade is not None and me.blade != slot == figure.hand and not table.changed_weapon:
        charged = any(enemy.charge & there and not enemy.shoots for enemy in survey.enemies)
        if charged and (there & survey.engaging or spared(me.blade, figure.prone) > 0):
            return [do.Wield(me.blade), do.PASS]
    cannot_kneel = figure.prone or (plan.kind or table.action) in legal.NO_KNEELING_AFTER
    if cannot_kneel or all(enemy.gun is None for enemy in survey.enemies):
        return [do.PASS]
    delay = _GETTING_UP * me.rating.offence * (_A_SHOOTERS_HASTE if me.shoots else outlook.temper.haste)
    return [do.Kneel() if spared(prone=True) > delay else do.PASS]
