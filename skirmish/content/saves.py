"""A whole battle in one JSON file, at any question."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from skirmish.content.codec import Packer, Unpacker
from skirmish.content.errors import ContentError
from skirmish.content.save_folder import (
    FORMAT,
    MAX_SAVE_BYTES,
    VERSION,
    Summary,
    damaged,
    new_save_path,
    read_document,
    read_summary,
    summary_in,
    tidy_autosaves,
)
from skirmish.content.shelves import exists
from skirmish.content.writing import write_whole
from skirmish.rules.battle import Battle, Record
from skirmish.rules.events import Event

Seats = tuple[str | None, ...]  # for each side, the name of its bot, or None for a person

_compact = json.JSONEncoder(separators=(",", ":")).encode
_PARTS = ("summary", "seats", "shared", "battle", "events")


class Save(NamedTuple):
    """Read without running a rule: `record.opening` and `record.events` are all that a replay needs."""

    path: Path
    summary: Summary
    record: Record
    seats: Seats

    def resume(self) -> Battle:
        """The battle, waiting at the question where it was saved."""
        try:
            return Battle.resume(self.record)
        except Exception as error:
            raise damaged(self.path, f"its battle cannot go on ({error!r:.80})") from error


class SaveFile:
    """A file that is written again and again as a battle goes on. Each event is encoded only once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._packer = Packer()
        self._events: list[tuple[Event, str]] = []

    @classmethod
    def autosave(cls, title: str) -> "SaveFile":
        """A new battle's own autosave."""
        tidy_autosaves()
        return cls(new_save_path(title, "autosave"))

    def write(self, battle: Battle | Record, seats: Sequence[str | None] | None = None) -> None:
        """Raises `ContentError`, and leaves the file as it was, if it cannot be written."""
        self._refuse_to_spoil()
        record = battle if isinstance(battle, Record) else battle.record()
        text = self._text(record, list(seats or [None] * len(record.orders)))
        if len(text) > MAX_SAVE_BYTES:
            raise ContentError.at(
                self.path, "", f"would be larger than the limit of {MAX_SAVE_BYTES:,} bytes"
            )
        write_whole(self.path, text)

    def _refuse_to_spoil(self) -> None:
        """A file that is not a save of ours may still matter to somebody, or to a newer Skirmish."""
        if exists(self.path) and self.path.stat().st_size:
            try:
                # Once a battle has written here, the heading will do.
                (read_summary if self._events else _checked_document)(self.path)
            except ContentError as error:
                message = f"was not replaced, so save under another name. It {error.problems[0].message}"
                raise ContentError.at(self.path, "", message) from None

    def _text(self, record: Record, seats: list[str | None]) -> str:
        table, events = record.present, self._encoded(record.events)
        summary = Summary(table.scenario.title, list(table.scenario.sides), table.round, bool(table.outcome))
        battle = self._packer.pack(replace(record, events=()))
        parts = [*map(_compact, (summary._asdict(), seats, self._packer.shared, battle)), f"[{events}]"]
        lines = [f'"{key}":{part}' for key, part in zip(_PARTS, parts, strict=True)]
        heading = f'{{"format":"{FORMAT}","version":{VERSION},"checksum":"{_checksum(parts)}",'
        return heading + ",\n".join(lines) + "}\n"

    def _encoded(self, events: Sequence[Event]) -> str:
        known = self._events
        kept = next(
            (i for i, (old, new) in enumerate(zip(known, events, strict=False)) if old[0] is not new), None
        )
        del known[len(events) if kept is None else kept :]
        known += [(event, _compact(self._packer.pack(event))) for event in events[len(known) :]]
        return ",".join(text for _, text in known)


def write_save(path: Path, battle: Battle | Record, seats: Sequence[str | None] | None = None) -> Path:
    SaveFile(path).write(battle, seats)
    return path


def write_rescue(battle: Battle, seats: Sequence[str | None] | None = None) -> Path:
    """Save to a new file after an unexpected error, and say where."""
    return write_save(new_save_path(battle.scenario.title, "rescue"), battle, seats)


def _checked_document(path: Path) -> tuple[Summary, Any]:
    document = read_document(path)
    summary = summary_in(path, document)
    # No list of checks would catch every impossible battle; this catches any change at all.
    with suppress(RecursionError):
        if document.get("checksum") == _checksum([_compact(document.get(key)) for key in _PARTS]):
            return summary, document
    raise damaged(path, "its contents have changed since it was saved")


def read_save(path: Path) -> Save:
    summary, document = _checked_document(path)
    try:
        unpacker = Unpacker(document["shared"])
        record = unpacker.unpack(Record, document["battle"] | {"events": document["events"]})
        return Save(path, summary, record, unpacker.unpack(Seats, document["seats"]))
    except (LookupError, RecursionError, TypeError, ValueError) as error:
        raise damaged(path, f"a part is missing or of the wrong kind ({error!r:.80})") from None


def _checksum(parts: list[str]) -> str:
    """Of the data and not its layout, so that the file may be re-indented."""
    return hashlib.sha256("".join(parts).encode()).hexdigest()
