"""A place in a recorded battle, which can step and play in either direction."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Literal, NamedTuple

from skirmish.rules import events
from skirmish.rules.model.table import Table
from skirmish.ui import kit
from skirmish.ui.board import BoardView
from skirmish.words.log import Narrator

Direction = Literal[-1, 0, 1]
_BEAT = 0.3  # seconds to a step that is not animated


class Stop(NamedTuple):
    events: int  # how many lie before it
    round: int


def stops_of(opening: Table, happened: Sequence[events.Event]) -> list[Stop]:
    """The start, the end, and each pause between a move, an action, a reaction or a turn and the next."""
    narrator, stops, told = Narrator(opening), [Stop(0, 0)], 0
    for place, event in enumerate(happened):
        acts = isinstance(event, events.ActionSpent) and event.kind != "run"
        breaks = acts or isinstance(
            event, events.Reacted | events.TurnBegan | events.RoundBegan | events.Refereed
        )
        if breaks and len(narrator.entries) > told:
            stops.append(Stop(place, narrator.table.round))
            told = len(narrator.entries)
        narrator.hear(event)
    return [*stops, Stop(len(happened), narrator.table.round)] if happened else stops


class Playhead:
    def __init__(self, app: kit.Host, opening: Table, happened: Sequence[events.Event]) -> None:
        self._app, self._opening, self._events = app, opening, list(happened)
        self.stops = stops_of(opening, happened)
        self.view = BoardView(app, opening)
        self.direction: Direction = 0
        self._waited = 0.0

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    @property
    def at(self) -> int:
        """The stop that it stands at, or is on its way to."""
        return bisect_left(self.stops, self.view.shown, key=lambda stop: stop.events)

    def jump(self, stop: int) -> None:
        self.direction = 0
        self._show(stop)

    def step(self) -> None:
        """Act out what leads to the next stop."""
        self.jump(self.at)
        self.view.follow(self._events_to(self.at + 1))

    def jump_rounds(self, way: Literal[-1, 1]) -> None:
        starts = [
            0,
            *(n for n in range(1, self.last) if self.stops[n].round > self.stops[n - 1].round),
            self.last,
        ]
        place = bisect_right(starts, self.at) if way > 0 else bisect_left(starts, self.at) - 1
        self.jump(starts[max(0, min(place, len(starts) - 1))])

    def play(self, direction: Direction) -> None:
        """0 pauses, at the end of what is being acted out."""
        self.direction, self._waited = direction, _BEAT
        self.view.follow(self._events_to(self.at))

    def update(self, seconds: float) -> None:
        if self.direction > 0 and self._app.settings.pace:
            self.view.follow(self._events)
        elif self.direction:
            self._waited += seconds
            if self._waited >= _BEAT * max(0.4, self._app.settings.pace):
                self._waited = 0
                self._show(self.at + self.direction)
        self.view.update(seconds)
        if not self.view.busy and self.at == (self.last if self.direction > 0 else 0):
            self.direction = 0

    def _events_to(self, stop: int) -> list[events.Event]:
        return self._events[: self.stops[max(0, min(stop, self.last))].events]

    def _show(self, stop: int) -> None:
        self.view.reset(self._opening, self._events_to(stop))
