"""A battle: a table that asks questions, takes answers and gives out events.

The rules run as straight-line steps that ask. When a person must answer, the step stops. It is later
run again from its snapshot with the answers recorded so far, rolls included. Saving in the middle of an
attack, undo, real dice and taking back a roll all rest on that.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, cast

from skirmish.rules import choices as do
from skirmish.rules.choices import Choice, IllegalChoiceError
from skirmish.rules.compiling import mypyc_attr
from skirmish.rules.events import Event, RollTakenBack, StartedAgain, fold
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.dice import NOBODY, SeededDice
from skirmish.rules.play.live_table import LiveTable
from skirmish.rules.play.referee_edits import Edit, edit_refusal, make_edit
from skirmish.rules.play.rounds import settle, step
from skirmish.rules.questions import Answer, Question, RollDice
from skirmish.rules.standing_orders import StandingOrders
from skirmish.rules.type_checks import shape_refusal

Decide = Callable[["Battle"], Choice]

_UNDOABLE = (do.Move, do.StandUp, do.Wield, do.Disengage, do.UseDoor)


class _Unanswered(Exception):  # noqa: N818
    """Stops a step at a question that somebody outside must answer."""


class _Step(NamedTuple):
    start: Table  # never changed, so clones share it
    settled: int  # how many events came before it
    answers: tuple[Choice, ...] = ()

    @property
    def rolls(self) -> list[int]:
        return [index for index, answer in enumerate(self.answers) if isinstance(answer, do.Shown)]


@dataclass(frozen=True, slots=True)
class Record:
    """A whole battle as plain values: what a save holds."""

    opening: Table
    events: tuple[Event, ...]
    present: Table  # after the first `settled` events; the rest belong to a half-done step
    settled: int
    answers: tuple[Choice, ...]  # given so far in that step
    seed: int
    dice_rolled: int
    orders: tuple[StandingOrders, ...]
    real_dice: tuple[int, ...]


@mypyc_attr(allow_interpreted_subclasses=True)
class Battle(LiveTable):
    """`question` says who must decide what next, or is None once there is an `outcome`.

    `orders` (one a side) and `real_dice` (the sides that type their own rolls) may change at any time.
    Keep ids, not `Figure` objects, across `apply`.
    """

    __slots__ = ("_answered", "_decide", "_last_rolled", "_settled", "_step", "_undoable", "question")

    question: Question[Choice] | None
    opening: Table
    real_dice: frozenset[int]

    def __init__(
        self,
        scenario: Scenario,
        seed: int = 0,
        orders: Sequence[StandingOrders] | None = None,
        real_dice: Collection[int] = (),
        opening: Table | None = None,
    ) -> None:
        """Given an `opening`, the battle is left unstarted, for the methods below to give it a state."""
        self.opening, self.events, self.dice = opening or Table.set_out(scenario), [], SeededDice(seed)
        self.orders = list(orders or [StandingOrders()] * len(scenario.sides))
        if len(self.orders) != len(scenario.sides):
            raise ValueError(f"{len(self.orders)} sets of standing orders for {len(scenario.sides)} sides")
        self.real_dice = frozenset(real_dice)
        self.roller = self.dice
        self.verdict_due = False
        self.question = None
        self._decide: Decide | None = None
        self._undoable: tuple[_Step, ...] = ()
        self._last_rolled: _Step | None = None
        if opening is None:
            self._run(_Step(self.opening, 0))

    def __reduce__(self) -> tuple[object, ...]:
        return Battle.resume, (self.record(),)

    def choices(self) -> Sequence[Choice]:
        return () if self.question is None else self.question.choices(self)

    def refusal(self, choice: Choice) -> str | None:
        """Why this is no answer to the question; None if it is."""
        if self.question is None:
            return "The battle is over"
        return shape_refusal(choice, Choice) or self.question.refusal(self, choice)

    def apply(self, choice: Choice) -> list[Event]:
        """Answer the question and play on to the next. Returns the new events."""
        if refusal := self.refusal(choice):
            raise IllegalChoiceError(refusal)
        told = len(self.events)
        self._run(self._step._replace(answers=(*self._step.answers, choice)))
        return self.events[told:]

    def play_out(self, decide: Decide, until: Callable[["Battle"], bool] | None = None) -> None:
        """Have `decide` answer every question, to the end or to the first step after which `until` holds.

        The result is that of calling `apply` in a loop, but much sooner, as it takes no snapshots.
        It rolls the seeded dice for every side.
        """
        while self.question is not None and (self._step.answers or isinstance(self.question, RollDice)):
            self.apply(self._seeded(self.question) if isinstance(self.question, RollDice) else decide(self))
        if self.question is None:
            return
        first = self._step
        self._rewind(first)
        try:
            self._play_through(decide, until)
        except BaseException:
            # Leave no step half done: go back to the start of the one that failed.
            start = fold(first.start, self.events[first.settled : self._settled])
            self._run(_Step(start, self._settled))
            raise

    @staticmethod
    def played_out(
        scenario: Scenario, seed: int, orders: Sequence[StandingOrders], decide: Decide
    ) -> "Battle":
        """A new battle after `play_out`, which never stopped at its first question."""
        battle = Battle(scenario, seed, orders, opening=Table.set_out(scenario))
        battle.become(battle.opening)
        battle._play_through(decide, None)
        return battle

    def _play_through(self, decide: Decide, until: Callable[["Battle"], bool] | None) -> None:
        self._decide, self.roller, self._undoable, self._last_rolled = decide, self.dice, (), None
        try:
            while self.outcome is None:
                self._settled = len(self.events)
                step(self)
                if until is not None and until(self):
                    break
        finally:
            self._decide = None
        self._carry_on()

    def _present_step(self) -> _Step:
        if self._decide is None:
            return self._step
        if len(self.events) > self._settled:
            raise RuntimeError("play_out keeps no snapshot, so it cannot be copied in mid-attack or mid-move")
        return _Step(self.copy(), self._settled)

    def clone(self) -> "Battle":
        """An independent copy, dice and all."""
        twin = Battle(self.scenario, 0, self.orders, self.real_dice, self.opening)
        twin.events, twin.dice = self.events.copy(), self.dice.copy()
        twin.become(self)
        twin.question, twin._step = self.question, self._present_step()
        twin._undoable, twin._last_rolled = self._undoable, self._last_rolled
        return twin

    def fork(self, dice: SeededDice) -> "Battle":
        """A what-if from this question, with other dice and no earlier history."""
        start, _, answers = self._present_step()
        twin = Battle(self.scenario, 0, self.orders, opening=start)
        twin.dice = dice
        twin._run(_Step(start, 0, answers))
        return twin

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable) and not self._step.answers and self.outcome is None

    def undo(self) -> None:
        """Take back the last move, if no die has been rolled or reaction offered since it began."""
        if not self.can_undo:
            raise IllegalChoiceError("Only a move can be undone, until a die is rolled or a reaction offered")
        *earlier, last = self._undoable
        self._undoable = tuple(earlier)
        self._run(last._replace(answers=()))

    @property
    def can_take_back(self) -> bool:
        return bool(self._step.rolls or self._last_rolled)

    def take_back_roll(self) -> None:
        """Go back to just before the last roll, and have it rolled again."""
        rolled = self._step if self._step.rolls else self._last_rolled
        if rolled is None:
            raise IllegalChoiceError("There is no roll to take back")
        self._undoable, self._last_rolled = (), None
        self._run(rolled._replace(answers=(*rolled.answers[: rolled.rolls[-1]], do.TakenBack())))

    def edit_refusal(self, edit: Edit) -> str | None:
        if self.outcome is not None:
            return "The battle is over"
        if self._step.answers or len(self.events) > self._step.settled:
            return "Finish what is under way first"
        return edit_refusal(self, edit)

    def edit(self, edit: Edit) -> list[Event]:
        """Change the table as its referee. Returns the new events."""
        if refusal := self.edit_refusal(edit):
            raise IllegalChoiceError(refusal)
        told = len(self.events)
        make_edit(self, edit)
        settle(self)
        self._undoable, self._last_rolled = (), None
        self._carry_on()
        return self.events[told:]

    def record(self) -> Record:
        start, settled, answers = self._present_step()
        events, orders, real_dice = tuple(self.events), tuple(self.orders), tuple(sorted(self.real_dice))
        seed, rolled = self.dice.seed, self.dice.counter
        return Record(self.opening, events, start, settled, answers, seed, rolled, orders, real_dice)

    @staticmethod
    def resume(record: Record) -> "Battle":
        """The recorded battle. A half-done step that no longer fits the rules starts again, and says so."""
        battle = Battle(record.opening.scenario, record.seed, record.orders, record.real_dice, record.opening)
        events = list(record.events)
        battle.events, battle.dice.counter = events.copy(), record.dice_rolled
        with suppress(IllegalChoiceError):
            battle._run(_Step(record.present, record.settled, record.answers))
            if battle.events[: len(events)] == events:
                return battle
        events[record.settled :] = [StartedAgain()]
        battle.events, battle._undoable, battle._last_rolled = events, (), None
        battle._run(_Step(record.present, len(events)))
        return battle

    def _rewind(self, to: _Step) -> None:
        self.become(to.start)
        del self.events[to.settled :]
        self.verdict_due = False

    def _carry_on(self) -> None:
        self._proceed(_Step(self.copy(), len(self.events)))

    def _run(self, first: _Step) -> None:
        """Run that step again, and then new ones, until somebody must be asked."""
        self._rewind(first)
        self._proceed(first)

    def _proceed(self, first: _Step) -> None:
        self._step, self.question, self.roller = first, None, self
        with suppress(_Unanswered):
            while self.outcome is None:
                self._answered = 0
                step(self)
                self._file(self._step)
                self._step = _Step(self.copy(), len(self.events))
        self.roller = self.dice  # a battle that held itself would be left to the slow cycle collector

    def _file(self, done: _Step) -> None:
        if self._answered < len(done.answers):
            raise IllegalChoiceError("The record has more answers than there are questions")
        harmless = len(done.answers) == 1 and isinstance(done.answers[0], _UNDOABLE)
        self._undoable = (*self._undoable, done) if harmless else ()
        if done.rolls:
            self._last_rolled = done

    def ask(self, question: Question[Answer]) -> Answer:
        if self._decide is None:
            return self._ask_on_record(question)
        answer = question.standing_answer(self, self.orders[question.side])
        if answer is not None:
            return answer
        self.question = question
        return self._checked(question, self._decide(self))

    def _checked(self, question: Question[Answer], choice: Choice) -> Answer:
        if refusal := question.refusal(self, choice):
            raise IllegalChoiceError(refusal)
        return choice  # type: ignore[return-value]  # its own question has accepted it

    def _ask_on_record(self, question: Question[Answer]) -> Answer:
        answers = self._step.answers
        self._answered += 1
        if self._answered <= len(answers):
            return self._checked(question, answers[self._answered - 1])
        answer: Choice | None
        if isinstance(question, RollDice) and question.side not in self.real_dice:
            answer = self._seeded(question)
        else:
            answer = question.standing_answer(self, self.orders[question.side])
        if answer is None:
            self.question = question
            raise _Unanswered
        self._step = self._step._replace(answers=(*answers, answer))
        return cast(Answer, answer)

    def _seeded(self, question: RollDice) -> do.Shown:
        return do.Shown(self.dice.roll(question.count, question.sides))

    def roll(
        self, count: int, sides: int, owner: int = NOBODY, purpose: str = "", chance: Chance | None = None
    ) -> int:
        question = RollDice(self.figures[owner].side, owner, count, sides, purpose, chance)
        while not isinstance(answer := self._ask_on_record(question), do.Shown):
            self.emit(RollTakenBack(owner, purpose))
        return answer.total
