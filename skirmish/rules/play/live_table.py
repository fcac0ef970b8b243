"""What the resolver needs of a battle."""

from abc import ABC, abstractmethod

from skirmish.rules.compiling import mypyc_attr
from skirmish.rules.events import ArmourTested, Event, Tested
from skirmish.rules.events.actions import Test
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.odds.dice import Roller, SeededDice
from skirmish.rules.odds.grading import Roll, roll_against
from skirmish.rules.odds.skill_rolls import SkillRoll, characteristic_roll
from skirmish.rules.questions import Answer, Question
from skirmish.rules.standing_orders import StandingOrders


@mypyc_attr(allow_interpreted_subclasses=True)
class LiveTable(Table, ABC):
    """A table that can emit events, roll dice and ask questions."""

    # CPython slows every attribute of an object that keeps more than 30 outside slots.
    __slots__ = ("dice", "events", "orders", "roller", "verdict_due")

    events: list[Event]
    dice: SeededDice
    roller: Roller
    orders: list[StandingOrders]
    verdict_due: bool  # something has happened that could end the battle

    @abstractmethod
    def ask(self, question: Question[Answer]) -> Answer:
        """A legal answer. When a person must give it, the rule stops here and is run again later."""

    def emit(self, event: Event) -> None:
        event.apply(self)
        self.events.append(event)

    def test(self, figure: Figure, test: Test, skill: SkillRoll) -> Roll:
        """Any d100 roll that is not an attack or a defence."""
        chance = skill.chance
        if skill.hard_risk:
            number = self.roller.roll(1, 100, figure.id, "armour")
            self.emit(ArmourTested(figure.id, skill.hard_risk, number))
            chance = skill.chance_after(number, self.rules.rolls)
        roll = roll_against(chance, self.rules, self.roller, figure.id, test)
        self.emit(Tested(figure.id, test, chance, roll))
        return roll

    def passes(self, figure: Figure, test: Test, characteristic: int) -> bool:
        return self.test(figure, test, characteristic_roll(characteristic, self.rules)).succeeded
