"""What the battle screen asks of a worker process, which must not load pygame."""

from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

from skirmish.bots import BOTS, Hint, Snapshot, hint
from skirmish.bots.bot import own_dice
from skirmish.rules.battle import Battle
from skirmish.rules.choices import Choice
from skirmish.rules.odds.dice import SeededDice
from skirmish.rules.standing_orders import StandingOrders

# The clock decides only how many choices come back at once, never what they are.
_SECONDS_AHEAD = 0.3


class Position(NamedTuple):
    """Enough to play on exactly as the battle itself will, without its history."""

    situation: Snapshot
    dice: SeededDice
    orders: list[StandingOrders]
    real_dice: frozenset[int]

    @staticmethod
    def of(battle: Battle) -> "Position":
        return Position(Snapshot.of(battle), battle.dice.copy(), battle.orders, battle.real_dice)


def think_ahead(position: Position, seats: Sequence[str | None]) -> list[Choice]:
    """The bots' choices, in order, until a person must answer or the round ends."""
    battle = position.situation.battle()
    battle.dice, battle.orders, battle.real_dice = position.dice, position.orders, position.real_dice
    earlier = position.situation.events - len(battle.events)
    choices: list[Choice] = []
    this_round, deadline = battle.round, perf_counter() + _SECONDS_AHEAD
    while battle.question and (seat := seats[battle.question.side]):
        choices.append(BOTS[seat].decide(battle, own_dice(battle.dice.seed, earlier + len(battle.events))))
        battle.apply(choices[-1])
        if battle.round != this_round or perf_counter() > deadline:
            break
    return choices


def wake() -> None:
    """Asking for this starts a worker and has it import the bots, before anybody waits for them."""


def advise(situation: Snapshot) -> Hint:
    return hint(situation.battle())
