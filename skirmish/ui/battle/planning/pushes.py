"""Where the push of an attack would end, and the chance that it goes over an edge."""

from typing import NamedTuple

from skirmish.rules.effects.vocabulary import PUSHES
from skirmish.rules.geometry.grid import distance
from skirmish.rules.geometry.pushes import Push, push_of
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.odds.forecast import TriggerOdds
from skirmish.rules.odds.skill_rolls import balance_roll
from skirmish.rules.odds.trigger_odds import amount_odds


class PushOdds(NamedTuple):
    figure: Figure
    push: Push
    chance: float  # that it gets that far
    balance: float = 1.0  # the chance of stopping at a brink

    @property
    def falls(self) -> float:
        return self.chance * (1 - self.balance)


def push_odds(table: Table, attacker: Figure, target: Figure, odds: TriggerOdds) -> PushOdds | None:
    """Of the trigger's longest push, as the two stand."""
    primed, trigger = odds.primed, odds.primed.trigger
    if trigger.do not in PUSHES or trigger.picks or not (squares := primed.pushed.of(trigger.amount.highest)):
        return None
    figure, pusher = (target, attacker) if primed.on_target else (attacker, target)
    push = push_of(table, pusher.square, figure, squares, trigger.do == "press")
    if push.end != "brink":
        return PushOdds(figure, push, odds.chance)
    moved = distance(figure.square, push.square)
    far_enough = sum(share for amount, share in amount_odds(trigger) if primed.pushed.of(amount) > moved)
    balance = balance_roll(figure.profile, table.rules).success(table.rules.rolls)
    return PushOdds(figure, push, odds.chance * far_enough, balance)
