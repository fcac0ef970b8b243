"""The `veteran` bot: it scores every pair of square and action by exact odds, and takes the best."""

from skirmish.bots import reactions, sorcery
from skirmish.bots.bot import usual_answer
from skirmish.bots.danger import dangers
from skirmish.bots.planning import Outlook, Plan, plans
from skirmish.bots.survey import Survey
from skirmish.rules import choices as do
from skirmish.rules import legal
from skirmish.rules.battle import Battle
from skirmish.rules.board import distance
from skirmish.rules.dice import SeededDice
from skirmish.rules.figure import ActionKind, Figure
from skirmish.rules.questions import ChooseDeclaration, ChooseDefence, ChooseOrder, ChooseSpell, OfferAttack
from skirmish.rules.spells import cast_refusal, mark_refusal
from skirmish.rules.standing import StandingOrders
from skirmish.rules.table import Table

_PLANS_TRIED = 12  # if the rules refuse the best
_GETTING_UP = 0.2  # of a round's haste
_CLOSES_FIRST = 0.6  # the odds that an enemy that moves sooner comes within reach


class Veteran:
    orders = StandingOrders(defence="ask", ambush="ask", free_attacks="ask")

    def decide(self, battle: Battle, dice: SeededDice) -> do.Choice:
        question = battle.question
        assert question is not None
        figure = battle.figures[question.figure]
        match question:
            case ChooseOrder():
                return self.advice(battle, figure)[0][0]
            case ChooseDefence():
                return reactions.defence(battle, question)
            case OfferAttack():
                return reactions.free_attack(battle, question)
            case ChooseDeclaration():
                return do.Declare(self.declaration(battle, figure))
            case ChooseSpell():
                return self.opening_spell(battle, figure)[1] or do.PASS
        return usual_answer(battle, question, self.orders, dice)

    def best_plan(self, battle: Battle, figure: Figure) -> Plan:
        return plans(battle, figure)[0]

    def advice(self, table: Battle, figure: Figure) -> tuple[list[do.Order], Plan | None]:
        """The next orders for the activated figure, and the plan behind them if it took one."""
        casting = figure.casting
        if casting and table.action is None and mark_refusal(table, figure, *casting[:3]):
            return [do.GiveUpSpell()], None
        if table.action == "attack" and any(
            t.figure == figure.id and t.kind == "follow-up" for t in table.queue
        ):
            return [do.PASS], None
        if table.action == "run" and not legal.inches_left(table, figure)[1]:
            return [do.PASS], None
        plan = self.best_plan(table, figure)
        orders = plan.orders()
        if legal.refusal(table, figure, orders[0]):
            plan, orders = self._legal_plan(table, figure)
        return ([self._last_order(plan.outlook)] if orders[0] == do.PASS else orders), plan

    def _legal_plan(self, table: Table, figure: Figure) -> tuple[Plan, list[do.Order]]:
        """Masks stop at a horizon and a survey at the nearest figures, so now and then a plan is refused."""
        found = plans(table, figure, _PLANS_TRIED)
        for plan in found:
            if legal.refusal(table, figure, (orders := plan.orders())[0]) is None:
                return plan, orders
        return found[0], [do.PASS]

    def _last_order(self, outlook: Outlook) -> do.Order:
        """Before the activation ends, a blade to parry with or a knee on the ground may be worth having."""
        table, figure, survey = outlook.table, outlook.figure, outlook.survey
        me, danger = survey.me, outlook.danger_at(figure.square)
        if not danger:
            return do.PASS
        if me.blade not in (None, figure.hand) and not table.changed_weapon and me.blade is not None:  # noqa: SIM102
            if any(enemy.charge & me.bit and not enemy.shoots for enemy in survey.enemies):
                with table.supposing(figure, hand=me.blade):
                    if _danger(table, figure, outlook) < danger or me.engaged:
                        return do.Wield(me.blade)
        if any(enemy.gun is not None for enemy in survey.enemies) and not legal.refusal(
            table, figure, do.Kneel()
        ):
            with table.supposing(figure, prone=True):
                spared = danger - _danger(table, figure, outlook)
            if spared > _GETTING_UP * me.rating.offence * (0.3 if me.shoots else outlook.temper.haste):
                return do.Kneel()
        return do.PASS

    def opening_spell(self, table: Table, figure: Figure) -> tuple[float, do.Cast | None]:
        """Under a spell phase: the best score, and the spell if one is worth the activation."""
        plan = plans(table, figure)[0]
        outlook, best, choice = plan.outlook, plan.score, None
        here = outlook.survey.me.bit
        for deed in sorcery.spells(outlook.survey, here):
            score = deed.gain + outlook.field.best(here)[0]
            wanted = deed.squares and deed.gain > 0 and score > best
            if wanted and isinstance(deed.action, do.Cast) and not cast_refusal(table, figure, deed.action):
                best, choice = score, deed.action
        return best, choice

    def declaration(self, table: Table, figure: Figure) -> ActionKind:
        allowed = legal.declarable(table, figure)
        phased = table.rules.magic_timing == "phase" and "cast" in allowed
        if phased and self.opening_spell(table, figure)[1]:
            return "cast"
        found = plans(table, figure)
        best = next((plan for plan in found if plan.kind in allowed), None)
        if best is None or best.kind is None:
            return "attack"
        if best.kind in ("attack", "cast", "work") or best.outlook.mission:
            return best.kind
        # The enemy may have come up by the time that this figure acts, and then only an attack is of use.
        survey = best.outlook.survey
        stays_away = 1.0
        for enemy in survey.enemies:
            comes = enemy.inches * (2 if enemy.figure.declared in (None, "run") else 1)
            room = survey.me.inches + 1 if not survey.me.shoots else 1
            closes = distance(enemy.square, figure.square) <= comes + room
            if closes and enemy.figure.rank >= figure.rank and not (enemy.engaged or enemy.shoots):
                stays_away *= 1 - _CLOSES_FIRST
        instead = max(plan.score for plan in found if plan.kind in (None, "attack"))
        edge = (best.score - instead) * stays_away
        return best.kind if edge > (1 - stays_away) * survey.me.melee else "attack"


def _danger(table: Table, figure: Figure, outlook: Outlook) -> float:
    survey = Survey(table, figure)
    return -dangers(survey, outlook.temper.caution, survey.me.bit)[0][0]
