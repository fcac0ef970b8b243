"""Events for rounds, turns and the battle's end."""

from bisect import insort
from dataclasses import dataclass
from typing import Literal

from skirmish.rules.events.base import Event
from skirmish.rules.model.figure import ActionKind, FigureId
from skirmish.rules.model.table import Loss, Outcome, Table, Turn

Interruption = Literal["wounded", "stunned", "fallen", "disarmed", "moved", "fumbled", "no-target", "casting"]


@dataclass(slots=True)
class BattleBegan(Event):
    lots: tuple[int, ...]
    law: int

    def apply(self, table: Table) -> None:
        table.law = self.law
        for figure, lot in zip(table.figures, self.lots, strict=True):
            figure.lot = lot


@dataclass(slots=True)
class RoundBegan(Event):
    round: int
    ranks: tuple[int, ...]  # by figure id
    precedences: tuple[int, ...]
    queue: tuple[Turn, ...]

    def apply(self, table: Table) -> None:
        table.round, table.queue, table.losses = self.round, list(self.queue), ()
        for figure, rank, precedence in zip(table.figures, self.ranks, self.precedences, strict=True):
            figure.rank, figure.precedence = rank, precedence
            figure.defences, figure.challenged, figure.declared, figure.delayed = 0, False, None, False
            if figure.spent:
                figure.spent = tuple([each for each in figure.spent if each.limit == "battle"])


@dataclass(slots=True)
class TurnBegan(Event):
    """Any turns before it in the queue were those of fallen figures."""

    turn: Turn

    def apply(self, table: Table) -> None:
        table.turn = turn = self.turn
        del table.queue[: table.queue.index(turn) + 1]
        if turn.kind == "activation" and not (figure := table.figures[turn.figure]).delayed:
            figure.reaction, figure.ambush, figure.last_move = True, False, 0


@dataclass(slots=True)
class TurnEnded(Event):
    def apply(self, table: Table) -> None:
        table.turn = table.action = None
        table.moved, table.changed_weapon, table.released, table.halted = 0, False, False, False


@dataclass(slots=True)
class Scheduled(Event):
    turn: Turn

    def apply(self, table: Table) -> None:
        insort(table.queue, self.turn)


@dataclass(slots=True)
class Delayed(Event):
    figure: FigureId
    turn: Turn

    def apply(self, table: Table) -> None:
        figure = table.figures[self.figure]
        figure.rank, figure.delayed = self.turn.rank, True
        insort(table.queue, self.turn)


@dataclass(slots=True)
class Cancelled(Event):
    turn: Turn
    why: Interruption

    def apply(self, table: Table) -> None:
        table.queue = [turn for turn in table.queue if turn != self.turn]


@dataclass(slots=True)
class Declared(Event):
    figure: FigureId
    kind: ActionKind

    def apply(self, table: Table) -> None:
        table.figures[self.figure].declared = self.kind


@dataclass(slots=True)
class ActionSpent(Event):
    figure: FigureId
    kind: ActionKind

    def apply(self, table: Table) -> None:
        table.action = self.kind


@dataclass(slots=True)
class ActionLost(Event):
    """An earlier fumble takes this activation's action."""

    figure: FigureId

    def apply(self, table: Table) -> None:
        table.action, table.figures[self.figure].loses_action = "lost", False


@dataclass(slots=True)
class ZoneHeld(Event):
    goal: int
    rounds: int

    def apply(self, table: Table) -> None:
        table.held = (*table.held[: self.goal], self.rounds, *table.held[self.goal + 1 :])


@dataclass(slots=True)
class LossTaken(Event):
    """For the morale rolls at the round's end."""

    loss: Loss

    def apply(self, table: Table) -> None:
        table.losses = (*table.losses, self.loss)


@dataclass(slots=True)
class SidesBeaten(Event):
    sides: tuple[int, ...]  # all of them so far

    def apply(self, table: Table) -> None:
        table.beaten = self.sides


@dataclass(slots=True)
class BattleEnded(Event):
    outcome: Outcome

    def apply(self, table: Table) -> None:
        table.outcome = self.outcome


@dataclass(slots=True)
class Refereed(Event):
    """The referee steps in; the events that follow say how."""

    figure: FigureId


@dataclass(slots=True)
class RollTakenBack(Event):
    figure: FigureId
    purpose: str


@dataclass(slots=True)
class StartedAgain(Event):
    """A saved half-done attack no longer fitted the rules."""
