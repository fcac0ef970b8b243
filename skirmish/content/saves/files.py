"""A whole battle or scene in one JSON file, at any question."""

import hashlib
import json
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from skirmish.content.errors import ContentError
from skirmish.content.saves import folder
from skirmish.content.saves.battle_format import BATTLE, EVENT
from skirmish.content.saves.codec import READ_ERRORS, TEXT, Codec, Reader, Writer, many, optional
from skirmish.content.saves.scene_format import BOUT, SCENE_EVENT
from skirmish.content.search_paths import exists
from skirmish.content.writing import is_read_only, write_new, write_whole
from skirmish.rules.battle import Battle, Record
from skirmish.rules.scenes.bout import Bout, BoutRecord

Seats = Sequence[str | None]  # for each side, the name of its bot, or None for a person
Game = Record | BoutRecord

_compact = json.JSONEncoder(separators=(",", ":")).encode
_SEATS = many(optional(TEXT))
_CODECS = {"battle": (BATTLE, EVENT), "scene": (BOUT, SCENE_EVENT)}  # of the whole, and of one event


class Save(NamedTuple):
    """Read without running a rule: a record's opening and events are all that a replay needs."""

    heading: folder.Heading
    game: Game
    seats: Seats

    @property
    def record(self) -> Record:
        if not isinstance(self.game, Record):
            message = f"is a {self.game.scene.kind}, not a battle; open it with `skirmish play`, or from Load"
            raise ContentError.at(self.heading.path, "", message)
        return self.game

    def resume(self) -> Battle:
        """The battle, waiting at the question where it was saved."""
        record = self.record
        try:
            return Battle.resume(record)
        except Exception as error:
            raise folder.damaged(self.heading.path, f"its battle cannot go on ({error!r:.80})") from error


class _Body(NamedTuple):
    """All of a save but its heading."""

    kind: folder.Kind
    parts: list[str]

    @property
    def checksum(self) -> str:
        """Of the data and not its layout, so that the file may be re-indented."""
        return hashlib.sha256("".join(self.parts).encode()).hexdigest()

    def text(self, game: str, autosave: str | None = None) -> str:
        keys = {
            "format": folder.FORMAT,
            "version": folder.VERSION,
            "kind": self.kind,
            "checksum": self.checksum,
        }
        heading = _compact(keys | {"game": game, "autosave": autosave}).removesuffix("}")
        lines = (f'"{key}":{part}' for key, part in zip(_part_names(self.kind), self.parts, strict=True))
        return heading + "," + ",\n".join(lines) + "}\n"


def _part_names(kind: folder.Kind) -> tuple[str, ...]:
    return "summary", "seats", "shared", kind, "events"


def summary_of(game: Game) -> folder.Summary:
    if isinstance(game, BoutRecord):
        names = [side.profile.name for side in game.scene.sides]
        return folder.Summary(game.scene.title, names, game.exchange, Bout.resume(game).over)
    table = game.present
    return folder.Summary(table.scenario.title, list(table.scenario.sides), table.round, bool(table.outcome))


class _Encoder:
    """Encodes one game again and again as it goes on, and each event only once."""

    def __init__(self) -> None:
        self._writer = Writer()
        self._events: list[tuple[object, str]] = []

    def body(self, game: Game, seats: Seats | None) -> _Body:
        kind: folder.Kind = "battle" if isinstance(game, Record) else "scene"
        (whole, event), summary = _CODECS[kind], summary_of(game)
        events = self._encoded(event, game.events)
        rest = self._writer.write(whole, replace(game, events=()))  # type: ignore[arg-type]
        seated = list(seats or [None] * len(summary.sides))
        parts = [*map(_compact, (summary._asdict(), seated, self._writer.shared, rest)), f"[{events}]"]
        if sum(map(len, parts)) > folder.MAX_SAVE_BYTES:
            raise ContentError.at(
                "", "", f"the save would be larger than the limit of {folder.MAX_SAVE_BYTES:,} bytes"
            )
        return _Body(kind, parts)

    def _encoded(self, codec: Codec, events: Sequence[object]) -> str:
        known = self._events
        kept = next(
            (i for i, (old, new) in enumerate(zip(known, events, strict=False)) if old[0] is not new), None
        )
        del known[len(events) if kept is None else kept :]
        known += [(event, _compact(self._writer.write(codec, event))) for event in events[len(known) :]]
        return ",".join(text for _, text in known)


def _new_game_id() -> str:
    return secrets.token_hex(8)


class Autosave:
    """A game's own file. It replaces only an autosave that is exactly as it last read or wrote it.

    Otherwise it goes on under a new name: after a save of the player's, a copy, or another window's writing.
    """

    def __init__(self, resumed: folder.Heading | None = None) -> None:
        self.resumed = resumed is not None
        self.game = resumed.game if resumed else _new_game_id()
        self.path = resumed.path if resumed and resumed.autosave else None
        self._checksum = resumed.checksum if resumed else ""
        self._encoder = _Encoder()

    def write(self, game: Game, seats: Seats | None = None) -> None:
        """Raises `ContentError`, and leaves every file as it was, if it cannot be written."""
        body = self._encoder.body(game, seats)
        if body.checksum == self._checksum:
            return
        if self.path and self._is_as_left(self.path):
            write_whole(self.path, body.text(self.game, self.path.name))
        else:
            if self.path and exists(self.path):
                self.game = (
                    _new_game_id()
                )  # the two games have diverged, and Continue must be able to offer both
            paths = folder.save_paths(summary_of(game).title, "autosave")
            self.path = write_new(paths, lambda path: body.text(self.game, path.name))
        self._checksum = body.checksum

    def _is_as_left(self, path: Path) -> bool:
        try:
            heading = folder.read_heading(path)
        except ContentError:
            return False
        return heading.autosave and heading.checksum == self._checksum and not is_read_only(path)


def write_save(path: Path, game: Game, seats: Seats | None = None, game_id: str = "") -> Path:
    """A save of the player's. It replaces another save, but never a file that may matter to somebody else."""
    if exists(path) and path.is_file() and path.stat().st_size:
        try:
            _checked_document(path)
        except ContentError as error:
            message = f"was not replaced, so save under another name. It {error.problems[0].message}"
            raise ContentError.at(path, "", message) from None
    write_whole(path, _Encoder().body(game, seats).text(game_id or _new_game_id()))
    return path


def write_rescue(game: Game, seats: Seats | None = None, game_id: str = "") -> Path:
    """Save to a new file after an unexpected error, and say where."""
    text = _Encoder().body(game, seats).text(game_id or _new_game_id())
    return write_new(folder.save_paths(summary_of(game).title, "rescue"), lambda _: text)


def _checked_document(path: Path) -> tuple[folder.Heading, Any]:
    document = folder.read_document(path)
    heading = folder.heading_in(path, document)
    # No list of checks would catch every impossible battle; this catches any change at all.
    with suppress(RecursionError):
        parts = [_compact(document.get(key)) for key in _part_names(heading.kind)]
        if heading.checksum == _Body(heading.kind, parts).checksum:
            return heading, document
    raise folder.damaged(path, "its contents have changed since it was saved")


def read_save(path: Path) -> Save:
    heading, document = _checked_document(path)
    try:
        reader, data = Reader(document["shared"]), document[heading.kind] | {"events": document["events"]}
        return Save(
            heading, reader.read(_CODECS[heading.kind][0], data), reader.read(_SEATS, document["seats"])
        )
    except READ_ERRORS as error:
        raise folder.damaged(path, f"a part is missing or of the wrong kind ({error!r:.80})") from None


def save_battle(battle: Battle, path: str | Path) -> Path:
    """Write a save that `load_battle`, the window and `skirmish replay` can open."""
    return write_save(Path(path), battle.record())


def load_battle(reference: str | Path) -> Battle:
    """A saved battle by its path or its name, waiting at the question where it was saved."""
    return read_save(folder.find_save(reference)).resume()
