"""Shows a battle's events one after another, some way behind the rules."""

from collections.abc import Callable, Sequence
from itertools import islice

from skirmish.rules import events
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.movement import flies
from skirmish.rules.model.figure import Figure
from skirmish.ui.board.animation.animator import Animator
from skirmish.ui.board.animation.cues import Cues, Script
from skirmish.ui.board.animation.motion import Leg, Motion, Walk, legs_along
from skirmish.ui.board.camera import Camera
from skirmish.ui.board.portraits import mob_of
from skirmish.ui.sound import SoundName
from skirmish.words.log import Narrator

_TIGER_HASTE = 0.6  # a paper tiger's actions take this share of the usual time
_STAGGER = 0.04  # between the first steps of a mob
_MOST_STAGGER = 0.4
_LOOK_AHEAD = 3  # events
_UNHURRIED = (events.Reacted, events.Placed, events.Fell, events.Halted, events.Tested)
_UNSEEN = (events.ActionSpent, events.Cancelled, events.Wielded)  # these do not break a walk
# After any of these, a way that a mob's next figure takes may not yet be open.
_UPSETS = (events.Reacted, events.RoundBegan, events.Entered, events.Placed, events.Fell, events.DoorChanged)


class Playback:
    def __init__(
        self,
        narrator: Narrator,
        motion: Motion,
        camera: Camera,
        play: Callable[[SoundName], None],
        is_water: Callable[[Square], bool],
    ) -> None:
        self._narrator, self._table, self._motion = narrator, narrator.table, motion
        self._camera, self._play = camera, play
        self._animator = Animator(Cues(narrator.table, motion, camera, play, is_water, self._upcoming))
        self.events: list[events.Event] = []  # those shown and those to come
        self._script: Script | None = None
        self._resume_at = 0.0

    @property
    def shown(self) -> int:
        return len(self._narrator.events)

    @property
    def busy(self) -> bool:
        return self._script is not None or self.shown < len(self.events)

    def follow(self, happened: Sequence[events.Event]) -> None:
        """These are now the battle's events. Whatever has been taken back is undone at once."""
        known, self.events = self.events, list(happened)
        if self.events[: len(known)] == known:
            return
        agreed = next(
            (at for at, pair in enumerate(zip(known, happened, strict=False)) if pair[0] != pair[1]),
            len(happened),
        )
        self._motion.walks = {
            who: walk for who, walk in self._motion.walks.items() if walk.last_event < agreed
        }
        if agreed < self.shown:
            self._narrator.rewind(agreed)
            self.still()

    def still(self) -> None:
        """Stop all motion, and turn each figure to face its enemies."""
        motion, self._script = self._motion, None
        motion.effects, motion.gestures, motion.walks, motion.speaking_until = [], {}, {}, {}
        for figure in self._table.active():
            motion.face_the_foe(self._table, figure)

    def catch_up(self, *, alarms: bool = False) -> None:
        """With `alarms`, a reaction still gets its banner."""
        if not self.busy:
            return
        self._script, self._motion.walks, self._motion.gestures = None, {}, {}
        for event in self.events[self.shown :]:
            if alarms and isinstance(event, events.Reacted):
                self._animator.raise_alarm(event)
            self._hear(event)
        if turn := self._table.turn:
            self._camera.show(self._table.figures[turn.figure].square)

    def advance(self, seconds: float) -> None:
        motion = self._motion
        if self._script is None:
            self._resume_at = motion.clock
        motion.clock += seconds
        while self.busy and self._resume_at <= motion.clock:
            event = None if self._script else self.events[self.shown]
            script = self._script or self._script_for(self.events[self.shown])
            pause = next(script, None)
            self._script = None if pause is None else script
            if event:
                self._hear(event)
            self._resume_at += pause or 0
        motion.tidy(self.shown)

    def _upcoming(self) -> list[events.Event]:
        return self.events[self.shown + 1 : self.shown + 1 + _LOOK_AHEAD]

    def _hear(self, event: events.Event) -> None:
        table, motion = self._table, self._motion
        if isinstance(event, events.Attacked):
            here, there = table.figures[event.figure].square, table.figures[event.target].square
            motion.face(event.figure, here, there)
            motion.face(event.target, there, here)
        elif isinstance(event, events.TurnEnded) and table.turn and table.moved:
            motion.face_the_foe(table, table.figures[table.turn.figure])
        self._narrator.hear(event)
        if isinstance(event, events.Entered):
            motion.face_the_foe(table, table.figures[-1])

    def _script_for(self, event: events.Event) -> Script:
        table = self._table
        if isinstance(event, events.Stepped):
            yield from self._walk(table.figures[event.figure])
        elif isinstance(event, events.TurnBegan) and event.turn.kind != "declaration":
            self._camera.show(table.figures[event.turn.figure].square)
        else:
            tiger = table.turn and table.figures[table.turn.figure].profile.paper_tiger
            haste = _TIGER_HASTE if tiger and not isinstance(event, _UNHURRIED) else 1
            yield from (pause * haste for pause in self._animator.script(event))

    def _walk(self, figure: Figure) -> Script:
        """The whole of this move, and with it the opening moves of the rest of its mob."""
        under_way = self._motion.walks.get(figure.id)
        if under_way and self.shown <= under_way.last_event:
            return
        legs, last = self._legs_from(self.shown, figure)
        walk = self._motion.walks[figure.id] = Walk(self._motion.clock, legs, last)
        seconds = walk.seconds
        for place, (follower, steps, end) in enumerate(self._followers(figure, last), 1):
            delay = min(_MOST_STAGGER, place * _STAGGER)
            theirs = self._motion.walks[follower] = Walk(self._motion.clock + delay, steps, end)
            seconds = max(seconds, delay + theirs.seconds)
        self._camera.show(self._motion.bound_for(figure))
        for number, leg in enumerate(legs):
            if leg.how in ("step", "door", "fly"):
                if not number % 2:
                    self._play("dodge" if leg.how == "fly" else "step")
                yield leg.seconds
            else:
                yield from self._animator.stunts.travel(leg)
        yield seconds - walk.seconds

    def _legs_from(self, first: int, figure: Figure) -> tuple[tuple[Leg, ...], int]:
        """The unbroken move that starts at that event, and the place of its last step."""
        legs: list[Leg] = []
        last, here, flying = first, figure.square, flies(self._table, figure)
        for at in range(first, len(self.events)):
            if isinstance(event := self.events[at], events.Stepped):
                legs += legs_along((here, *event.path), "fly" if flying else event.how)
                last, here = at, event.path[-1]
            elif not isinstance(event, _UNSEEN):
                break
        return tuple(legs), last

    def _followers(self, leader: Figure, after: int) -> list[tuple[int, tuple[Leg, ...], int]]:
        """Those of its mob who act next, up to the first reaction or the first whose way is not yet clear."""
        table, followers, seen = self._table, [], {leader.id}
        for at, event in enumerate(islice(self.events, after, None), after):
            if isinstance(event, _UPSETS):
                break
            if isinstance(event, events.TurnBegan):
                figure = table.figures[event.turn.figure]
                tigers = (
                    figure.profile.paper_tiger and leader.profile.paper_tiger and figure.side == leader.side
                )
                legs, last = self._legs_from(at + 1, figure)
                squares = [(round(leg.end[0]), round(leg.end[1])) for leg in legs]
                blocked = any(table.occupant.get(square, leader).side != leader.side for square in squares)
                if (
                    blocked
                    or (legs and figure.id in seen)
                    or not (tigers or mob_of(figure) == mob_of(leader))
                ):
                    break
                if legs:
                    followers.append((figure.id, legs, last))
                    seen.add(figure.id)
        return followers
