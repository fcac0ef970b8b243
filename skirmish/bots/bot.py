"""What a bot is, and how one is asked."""

from collections.abc import Sequence
from typing import Protocol

from skirmish.rules.battle import Battle
from skirmish.rules.choices import Choice
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.model.table import Table
from skirmish.rules.odds.dice import SeededDice
from skirmish.rules.questions import Question, RollDice
from skirmish.rules.standing_orders import StandingOrders

_ROLLS_A_DECISION = 1 << 20


class Bot(Protocol):
    """A bot remembers nothing, so one may play any number of sides and battles."""

    @property
    def orders(self) -> StandingOrders:
        """What its side decides without asking it."""

    def decide(self, battle: Battle, dice: SeededDice) -> Choice:
        """An answer to `battle.question`, leaving the battle as it was. `dice` are the bot's own."""


def own_dice(seed: int, events: int) -> SeededDice:
    """The stream for the decision after so many events. It shares nothing with a battle of that seed."""
    return SeededDice(~seed, events * _ROLLS_A_DECISION)


def choose(bot: Bot, battle: Battle, seed: int) -> Choice:
    """The bot's choice: the same whether the battle is stepped, played out, or saved and loaded."""
    return bot.decide(battle, own_dice(seed, len(battle.events)))


def fight(scenario: Scenario, bots: Sequence[Bot], seed: int = 0) -> Battle:
    """A battle played to its end by one bot a side."""

    def decide(battle: Battle) -> Choice:
        assert battle.question is not None
        return choose(bots[battle.question.side], battle, seed)

    return Battle.played_out(scenario, seed, [bot.orders for bot in bots], decide)


def usual_answer(
    table: Table, question: Question[Choice], orders: StandingOrders, dice: SeededDice
) -> Choice:
    """What standing orders say, or else the dice: for a side that was set to be asked everything."""
    if isinstance(question, RollDice):
        return question.choices(table)[dice.roll(question.count, question.sides) - question.count]
    return question.standing_answer(table, orders) or question.choices(table)[0]
