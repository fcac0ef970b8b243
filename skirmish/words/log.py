"""The combat log: a battle's events, folded into a table and told as entries."""

from collections.abc import Iterable
from typing import NamedTuple

from skirmish.rules.events import Event, RoundBegan, Stepped, TurnEnded
from skirmish.rules.geometry.movement import flies
from skirmish.rules.model.table import Table
from skirmish.words.entry import Entry
from skirmish.words.event_text import entry_for


class _Bookmark(NamedTuple):
    heard: int
    entries: int
    table: Table


class Narrator:
    """Takes events one by one, and can go back. `table` and `entries` stay the same two objects."""

    def __init__(self, opening: Table) -> None:
        self.table = opening.copy()
        self.entries: list[Entry] = []
        self.events: list[Event] = []
        self._bookmarks = [_Bookmark(0, 0, opening)]
        self._set_out_at: int | None = None  # while the last entry is a move under way, the inches before it

    def hear(self, event: Event) -> None:
        if isinstance(event, RoundBegan):
            self._bookmarks.append(_Bookmark(len(self.events), len(self.entries), self.table.copy()))
        if entry := entry_for(self.table, event):
            self.entries.append(entry)
            self._set_out_at = None
        elif isinstance(event, Stepped):
            self._tell_step(event)
        elif isinstance(event, TurnEnded):
            self._set_out_at = None
        event.apply(self.table)
        self.events.append(event)

    def rewind(self, count: int) -> None:
        """Forget all but the first so many events. It costs no more than replaying one round."""
        while self._bookmarks[-1].heard > count:
            self._bookmarks.pop()
        heard, entries, table = self._bookmarks.pop() if self._bookmarks[1:] else self._bookmarks[0]
        again, self._set_out_at = self.events[heard:count], None
        del self.events[heard:], self.entries[entries:]
        self.table.become(table)
        for event in again:
            self.hear(event)

    def _tell_step(self, step: Stepped) -> None:
        if self._set_out_at is None:
            self._set_out_at = self.table.moved
        else:
            self.entries.pop()
        who = self.table.figures[step.figure]
        gait = "runs" if self.table.action == "run" else "walks"
        does = "crawls" if who.prone else "flies" if flies(self.table, who) else gait
        headline = f'{who.name} {does} {step.moved - self._set_out_at}"'
        self.entries.append(Entry(who.side, None, headline, kind="move"))


def narrate(opening: Table, events: Iterable[Event]) -> list[Entry]:
    narrator = Narrator(opening)
    for event in events:
        narrator.hear(event)
    return narrator.entries
