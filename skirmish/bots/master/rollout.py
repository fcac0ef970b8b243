"""A plan and the round after it, played out on a fork of the battle with a veteran in every seat.

The fork's dice always roll the average. Each attack in it counts for its exact average, whatever they show.
"""

from collections import defaultdict

from skirmish.bots.veteran.planning import TurnPlan, plans
from skirmish.bots.veteran.scoring.attack_value import Prospect
from skirmish.bots.veteran.scoring.health_loss import AttackValue
from skirmish.rules import choices as do
from skirmish.rules import legal
from skirmish.rules.battle import Battle
from skirmish.rules.combat.attack_terms import terms_between
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.events import Attacked, TurnEnded
from skirmish.rules.geometry.reach import Reach
from skirmish.rules.model.circumstances import Timing
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.dice import NOBODY, SeededDice
from skirmish.rules.questions import ChooseDeclaration, ChooseOrder
from skirmish.rules.standing_orders import StandingOrders

_MOST_ACTIVATIONS = 12
# How much of a foreseen gain comes true, against one that the figure takes for itself now.
_LATER_ACTIONS = 0.4
_LATER_GROUND = 0.22
_A_VICTORY = 0.5  # that average dice would bring
_ATTACKS = ("attack", "aim", "ambush")  # these are counted when they are made, and not as planned
_DEFENCES = ("dodge", "parry", "shield-parry", "block")


class AverageDice(SeededDice):
    """Most attacks hit and most defences stop them, so that a rollout seldom fells anybody by luck."""

    def roll(
        self, count: int, sides: int, owner: int = NOBODY, purpose: str = "", chance: Chance | None = None
    ) -> int:
        if (count, sides) == (1, 100):
            if purpose in ("climb", "jump"):
                return 11  # the plan has paid for the risk
            return 22 if purpose in _DEFENCES else 44  # the same when flipped
        return count * (sides + 1) // 2


class Rollout:
    def __init__(self, battle: Battle, plan: TurnPlan) -> None:
        self._survey, self._figure = plan.search.survey, plan.search.figure
        self._fork = battle.fork(AverageDice(0))
        self._fork.orders = [StandingOrders()] * len(battle.orders)
        self._last_round, self._activations_left = battle.round + 1, _MOST_ACTIVATIONS
        self._under_way = True
        self._orders, self._end = plan.orders(), plan.end
        self._gain = 0.0 if plan.kind in _ATTACKS else plan.candidate.gain

    def gain(self) -> float:
        """What the figure's side makes by the end of that figure's next activation."""
        self._fork.play_out(self._decide, self._is_over)
        outcome, verdict = self._fork.outcome, 0.0
        if outcome is not None and outcome.winner is not None:
            verdict = _A_VICTORY if outcome.winner == self._figure.side else -_A_VICTORY
        return self._gain + self._gain_by_attacks() + verdict

    def _is_over(self, fork: Battle) -> bool:
        self._under_way &= fork.turn is not None
        return not (self._under_way or self._activations_left) or fork.round > self._last_round

    def _sign(self, figure: Figure) -> int:
        return 1 if figure.side == self._figure.side else -1

    def _decide(self, fork: Battle) -> do.Choice:
        question = fork.question
        if type(question) is not ChooseOrder:
            return do.Declare("attack") if type(question) is ChooseDeclaration else do.PASS
        figure = fork.figures[question.figure]
        if not self._under_way:
            plan = plans(fork, figure)[0]
            self._under_way, self._orders, self._end = True, plan.orders(), plan.end
            self._activations_left = 0 if figure.id == self._figure.id else self._activations_left - 1
            candidate = 0.0 if plan.kind in _ATTACKS else plan.candidate.gain
            self._gain += self._sign(figure) * (_LATER_ACTIONS * candidate + _LATER_GROUND * plan.ground)
        return self._next_order(fork, figure)

    def _next_order(self, table: Table, figure: Figure) -> do.Order:
        """Each figure sticks to its plan as far as it can, which is cheaper than planning again."""
        while self._orders:
            order = self._orders[0]
            if isinstance(order, do.Move) and figure.square in order.path:
                order = do.Move(order.path[order.path.index(figure.square) + 1 :], order.jumps)
            spent = order == do.PASS or legal.refusal(table, figure, order)
            if spent or not isinstance(order, do.Move):
                del self._orders[0]
            if not spent:
                return order
        if self._end != figure.square and table.is_free(self._end):  # noqa: SIM102
            if path := Reach(table, figure, legal.inches_left(table, figure)[0]).path(self._end):
                return do.Move(path)
        return do.PASS

    def _gain_by_attacks(self) -> float:
        """Each attack is weighted by the odds that its attacker and its target are still standing."""
        last: tuple[int, ...] = ()  # a free attack between these two is in their own attack's value
        table, gain, later = self._fork.opening.copy(), 0.0, False
        standing: defaultdict[int, float] = defaultdict(lambda: 1.0)
        for event in self._fork.events:
            later |= type(event) is TurnEnded
            if type(event) is Attacked and not (event.occasion == "free-attack" and event.target in last):
                last = event.figure, event.target
                attacker, target = table.figures[event.figure], table.figures[event.target]
                loss, fell, _, _, _, cost, _ = _value(table, event)
                own = event.figure == self._figure.id and event.occasion == "aimed-shot"
                weight = standing[event.figure] * (_LATER_ACTIONS if later and not own else 1)
                gain -= self._sign(target) * weight * standing[target.id] * loss * self._survey.worth(target)
                gain -= self._sign(attacker) * weight * cost * self._survey.worth(attacker)
                standing[target.id] *= 1 - standing[event.figure] * fell
            event.apply(table)
        return gain


def _value(table: Table, attack: Attacked) -> AttackValue:
    target = table.figures[attack.target]
    feint = -sum([modifier.points for modifier in attack.chance.modifiers if modifier.cause == "feint"])
    attacker, timing = table.figures[attack.figure], Timing(attack.occasion, 0, attack.manoeuvre)
    terms = terms_between(table, attacker, target, attack.knock_out, timing).with_feint(feint)
    ours, theirs = combatant_of(table, attacker), combatant_of(table, target)
    return Prospect(terms._replace(chance=attack.chance), 0, ours, theirs).value(target.body, True)
