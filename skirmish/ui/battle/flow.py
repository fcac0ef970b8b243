"""A battle in progress: people's orders and bots' answers go in, and the board and the autosave follow."""

from collections import deque
from collections.abc import Sequence
from math import inf

from skirmish.bots import Hint, Snapshot
from skirmish.content.errors import ContentError
from skirmish.content.saves.files import Autosave, Seats
from skirmish.rules.battle import Battle
from skirmish.rules.choices import PASS, Choice, Move
from skirmish.rules.events import Reacted, TurnEnded
from skirmish.rules.events.actions import Halted, Placed, Stepped, WentProne, Wielded
from skirmish.rules.events.base import Event
from skirmish.rules.events.combat import Fumbled, HitPointsChanged, Struck
from skirmish.rules.events.traits import GiftChanged
from skirmish.rules.play.referee_edits import Edit
from skirmish.rules.questions import ChooseOrder, OfferTrait, Question, RollDice
from skirmish.ui import kit
from skirmish.ui.battle.planning.trait_offers import is_routine
from skirmish.ui.board import BoardView
from skirmish.ui.bot_jobs import advise, think_ahead, wake
from skirmish.ui.workers import LatestJob

_SECONDS_BETWEEN_SAVES = 5


def people_in(seats: Seats) -> list[int]:
    return [side for side, seat in enumerate(seats) if seat is None]


def _calls_for_thought(events: Sequence[Event], figure: int) -> bool:
    """Whether a plan stops here. A parting blow was foreseen, so it stops one only if it does some harm."""
    reactions = {event.reaction for event in events if isinstance(event, Reacted)}
    if reactions - {"parting-blow"} or any(isinstance(event, TurnEnded | Halted) for event in events):
        return True
    setbacks = (
        e
        for e in events
        if isinstance(e, WentProne | Fumbled | Wielded | Placed | GiftChanged | HitPointsChanged)
        or (isinstance(e, Struck) and e.points)
    )
    return bool(reactions) and any(event.figure == figure for event in setbacks)


class Flow:
    def __init__(self, app: kit.Host, battle: Battle, seats: Seats, autosave: Autosave | None) -> None:
        self.app, self.battle, self.seats, self.autosave = app, battle, tuple(seats), autosave
        self.people = people_in(seats)
        self.view = BoardView(app, battle.opening, battle.events)
        self.version = 0  # whatever is worked out from the battle holds until this changes
        self.paused = False  # whether the bots wait
        self.hint: Hint | None = None
        self._thinking: LatestJob[list[Choice]] = LatestJob(app.workers)
        self._advising: LatestJob[Hint] = LatestJob(app.workers)
        self._answers: deque[Choice] = deque()
        self._rest: list[Choice] = []  # of a person's plan, held up by a question to somebody else
        self._order: Choice = PASS  # the last of that plan to be given
        self._order_began = 0
        self._saved = -1, -inf  # the version, and the time
        self._changed_at = -inf
        self._save_failed = False
        if any(seats):
            app.workers.submit(wake)

    @property
    def asked(self) -> Question[Choice] | None:
        """The question, if it is for a person."""
        question = self.battle.question
        return question if question and question.side in self.people and not self._routine else None

    @property
    def _routine(self) -> OfferTrait | None:
        """An offer to a person that the usual standing order leaves to the game."""
        battle, offer = self.battle, self.battle.question
        if isinstance(offer, OfferTrait) and offer.side in self.people:
            return (
                offer if battle.orders[offer.side].traits == "choices" and is_routine(battle, offer) else None
            )
        return None

    @property
    def asked_for_dice(self) -> bool:
        return isinstance(self.asked, RollDice)

    @property
    def awaiting_reply(self) -> bool:
        """Whether a bot is deciding on a defence or a reaction in the middle of a person's activation."""
        battle, turn = self.battle, self.battle.turn
        persons = turn and turn.kind == "activation" and battle.figures[turn.figure].side in self.people
        return bool(persons and battle.question and not self.asked)

    @property
    def lagging(self) -> bool:
        """Whether the board is still showing what came before the turn that is now being played."""
        shown, battle = self.view.table, self.battle
        same_turn = (shown.round, shown.turn) == (battle.round, battle.turn)
        return self.view.busy and not (
            same_turn and (isinstance(self.asked, ChooseOrder) or self.awaiting_reply)
        )

    def give(self, *choices: Choice) -> None:
        """A person's answer, or the steps of a plan."""
        self.view.catch_up()
        if isinstance(self.asked, ChooseOrder):
            self._rest = list(choices[1:])
            self._order = choices[0]
            self._order_began = len(self.battle.events)
        self._apply(choices[0])
        self._go_on_with_plan()
        self.view.follow(self.battle.events)

    def end_turn_after_reply(self) -> None:
        self._rest.append(PASS)

    def _apply(self, choice: Choice) -> None:
        self.battle.apply(choice)
        self._changed()

    def _go_on_with_plan(self) -> None:
        battle = self.battle
        while self._order != PASS and isinstance(battle.question, ChooseOrder):
            since = battle.events[self._order_began :]
            steps = sum(len(event.path) for event in since if isinstance(event, Stepped))
            if isinstance(self._order, Move) and self._order.path[steps:]:
                self._rest.insert(0, Move(self._order.path[steps:], self._order.jumps))
            if (
                not self._rest
                or _calls_for_thought(since, battle.question.figure)
                or battle.refusal(self._rest[0])
            ):
                self._rest, self._order = [], PASS
            else:
                self._order, self._order_began = self._rest.pop(0), len(battle.events)
                self._apply(self._order)

    @property
    def undo_refusal(self) -> str | None:
        if self.battle.can_undo and self.asked:
            return None
        return "Only a move can be undone, until a die is rolled or a reaction is offered"

    def undo(self) -> None:
        self.battle.undo()
        self._rewritten()

    def edit(self, edit: Edit) -> None:
        self.battle.edit(edit)
        self._rewritten()

    def take_back_roll(self) -> None:
        self.battle.take_back_roll()
        self._rewritten()

    def _rewritten(self) -> None:
        self._rest, self._order = [], PASS
        self.think_again()
        self._changed()
        self._show_the_present()

    def _show_the_present(self) -> None:
        self.view.follow(self.battle.events)
        self.view.catch_up()

    def halt(self) -> None:
        """Stop the bots, with the board showing the battle just as it stands."""
        self.paused = True
        self.think_again()
        self._show_the_present()

    def think_again(self) -> None:
        """Drop what the bots have worked out, as the battle, its orders or its dice have changed."""
        self._thinking.drop()
        self._answers.clear()

    def _changed(self) -> None:
        self.version, self._changed_at = self.version + 1, self.app.time
        self.hint = None
        self._advising.drop()

    def ask_for_hint(self) -> None:
        self.hint = None
        self._advising.start(advise, Snapshot.of(self.battle))

    @property
    def awaiting_hint(self) -> bool:
        return self._advising.busy

    def update(self, seconds: float) -> None:
        self.hint = self._advising.take() or self.hint
        if not self.paused:
            self._play_bots()
        if not self._answers:  # a whole batch goes to the board at once, so that a mob moves together
            self.view.follow(self.battle.events)
        self.view.update(seconds if self.people or not self.paused else 0)
        self._save_now_and_then()

    def _play_bots(self) -> None:
        battle = self.battle
        round_ahead = self.view.busy and battle.round > self.view.table.round
        self._answers.extend(self._thinking.take() or ())
        if self._answers:
            self._apply(self._answers.popleft())  # one a frame
            self._go_on_with_plan()
        elif offer := self._routine:
            self._apply(offer.best(battle))
            self._go_on_with_plan()
        elif battle.question and not (self.asked or self._thinking.busy or round_ahead):
            self._thinking.start(think_ahead, Snapshot.of(battle), self.seats)

    def _save_now_and_then(self) -> None:
        """Against a crash or a power cut: leaving saves too. It waits for a person's turn."""
        version, when = self._saved
        still = (not self.people or (self.asked and not self.view.busy)) and self._changed_at != self.app.time
        if not still or version == self.version or self.app.time - when < _SECONDS_BETWEEN_SAVES:
            return
        self._saved = self.version, self.app.time
        try:
            self.save()
        except ContentError as error:
            if not self._save_failed:
                self.app.toast(f"The autosave failed: {error}")
            self._save_failed = True

    def save(self) -> None:
        """A save that is only looked at is not written again."""
        if self.autosave and (self.version or not self.autosave.resumed):
            self.autosave.write(self.battle.record(), self.seats)

    @property
    def game_id(self) -> str:
        return self.autosave.game if self.autosave else ""
