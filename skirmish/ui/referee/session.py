"""One playing of a scene: the bout, who plays it, and how many of its events have been shown."""

from collections import deque
from collections.abc import Sequence

from skirmish.bots.scene_bot import SceneBot
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.dice import NOBODY, SeededDice
from skirmish.rules.questions import RollDice
from skirmish.rules.scenes.bout import Bout, BoutRecord
from skirmish.rules.scenes.events import (
    Ended,
    Out,
    PointsLost,
    RangeSet,
    Rolled,
    SceneEvent,
    SideDeclared,
    Stalemate,
)
from skirmish.rules.scenes.scene import Scene, starting_points
from skirmish.ui.panels.scene_figures import colour_number
from skirmish.words.entry import Entry
from skirmish.words.referee import describe

_TUMBLING = 0.55
# How long each kind of event is left to be read, in seconds.
_PAUSES = {
    SideDeclared: 0.45,
    Rolled: 1.0,
    PointsLost: 0.9,
    Stalemate: 0.6,
    RangeSet: 0.5,
    Out: 1.0,
    Ended: 0.0,
}


class _WaitingError(Exception):
    def __init__(self, throw: RollDice) -> None:
        self.throw = throw


class _TableDice:
    """Gives people's rolls from what they have typed, and stops the exchange at the first that is missing."""

    def __init__(self, seeded: SeededDice, people: Sequence[bool], typed: Sequence[int]) -> None:
        self.seeded, self._people, self._typed = seeded, people, deque(typed)

    def roll(
        self, count: int, sides: int, owner: int = NOBODY, purpose: str = "", chance: Chance | None = None
    ) -> int:
        if owner == NOBODY or not self._people[owner]:
            return self.seeded.roll(count, sides)
        if not self._typed:
            raise _WaitingError(RollDice(owner, owner, count, sides, purpose, chance))
        return self._typed.popleft()


class Session:
    """`points`, `ranges`, `declared`, `rolls` and `exchange` lag the bout: they are as last `told`."""

    def __init__(self, start: Scene | BoutRecord, people: Sequence[bool], seed: int, real_dice: bool) -> None:
        if isinstance(start, Scene):
            dice = SeededDice(seed)
            start = Bout(start, dice).record((), dice)
        self.scene, self.people = start.scene, people
        self._dice, self._bot = SeededDice(start.seed, start.dice_rolled), SceneBot()
        self._throwers = [real_dice and person for person in people]
        self.bout = Bout.resume(start)
        self.full_points = tuple(starting_points(side, self.scene.rules) for side in self.scene.sides)
        self.points, self.ranges, self.exchange = list(self.bout.points), dict(self.bout.ranges), 1
        self.declared: dict[int, SideDeclared] = {}
        self.rolls: dict[int, Rolled] = {}
        self.told: list[SceneEvent] = []
        self.log: list[Entry] = []
        self.throw: RollDice | None = None
        self.typed = list(start.typed)
        self.tumbling = False
        self.age = 0.0  # of the latest event, in seconds at the normal pace
        self._pause = 0.0
        self._untold = deque(start.events)
        while self._untold:
            self._show(self._untold.popleft())
        self.hurry()

    def record(self) -> BoutRecord:
        return self.bout.record((*self.told, *self._untold), self._dice, self.typed)

    @property
    def progress(self) -> tuple[int, ...]:
        """It changes whenever the record does."""
        return len(self.told) + len(self._untold), *self.typed

    @property
    def seating(self) -> list[int]:
        """The sides from left to right: a chase runs to the right, with the quarry in front."""
        sides = list(range(len(self.points)))
        return sides[::-1] if self.ranges else sides

    @property
    def busy(self) -> bool:
        return bool(self._untold) or self.age < self._pause

    @property
    def chooser(self) -> int | None:
        """The person who must now declare or steer."""
        side = self.bout.steering.side if self.bout.steering else self.bout.declarer
        return side if side is not None and self.people[side] and not self.busy else None

    def tell(self, events: Sequence[SceneEvent]) -> None:
        self._untold.extend(events)

    def hurry(self) -> None:
        self.age = max(self.age, self._pause)

    def answer(self, total: int) -> None:
        self.typed.append(total)
        self._roll()

    def take_back(self) -> None:
        self.typed.pop()
        self._roll()

    def update(self, seconds: float, pace: float) -> list[SceneEvent]:
        """Let the computer move and time pass; returns the events that have just been shown."""
        self.age = self.age + seconds / pace if pace else float("inf")
        if not (self.busy or self.bout.over or self.throw) and self.chooser is None:
            if self.bout.steering or self.bout.declarer is not None:
                self.tell(self._bot.move(self.bout, self._dice))
            else:
                self._roll()
        already = len(self.told)
        while self._untold and (self.age >= self._pause or not pace):
            self._show(self._untold.popleft())
        if self.chooser is not None and not self.bout.steering:
            self.exchange = self.bout.exchange
        return self.told[already:]

    def _roll(self) -> None:
        # Each try starts from the same seeded dice, so the computer's rolls never change.
        dice = _TableDice(self._dice.copy(), self._throwers, self.typed)
        try:
            self.tell(self.bout.roll(dice))
        except _WaitingError as waiting:
            self.throw = waiting.throw
            return
        self._dice, self.throw, self.typed = dice.seeded, None, []
        self.tumbling, self.age, self._pause = True, 0.0, _TUMBLING

    def _show(self, event: SceneEvent) -> None:
        self.told.append(event)
        if isinstance(event, SideDeclared) and (self.rolls or not self.declared):
            self.rolls, self.declared = {}, {}
            self.exchange = 1 + sum(entry.kind == "round" for entry in self.log)
            self.log.append(Entry(None, None, f"Exchange {self.exchange}", kind="round"))
        entry = describe(self.scene, event)
        self.log.append(entry if entry.side is None else entry._replace(side=colour_number(entry.side)))
        self.tumbling, self.age, self._pause = False, 0.0, _PAUSES[type(event)]
        match event:
            case SideDeclared():
                self.declared[event.side] = event
            case Rolled():
                self.rolls[event.side] = event
                if isinstance(self._untold[0], Rolled):
                    self._pause = 0.0
            case PointsLost():
                self.points[event.side] = event.left
            case RangeSet():
                self.ranges[event.pursuer] = event.range
