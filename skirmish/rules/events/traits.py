"""Events for traits."""

from dataclasses import dataclass

from skirmish.rules.events.base import Event
from skirmish.rules.model.figure import FigureId
from skirmish.rules.model.table import Table
from skirmish.rules.model.traits import Do, Gift, Spent


@dataclass(slots=True)
class Triggered(Event):
    """A trigger of the figure's is set off; the events that follow say what comes of it."""

    figure: FigureId
    trait: str
    effect: int  # its place in the trait
    does: Do
    target: FigureId
    spent: tuple[Spent, ...]

    def apply(self, table: Table) -> None:
        table.figures[self.figure].spent = self.spent


@dataclass(slots=True)
class GiftChanged(Event):
    figure: FigureId
    gift: Gift
    gained: bool  # or else it wore off
    gifts: tuple[Gift, ...]

    def apply(self, table: Table) -> None:
        table.figures[self.figure].gifts = self.gifts
        if table.watch is None:  # a barge can corner a figure in a battle that had no traits
            table.take_stock()
