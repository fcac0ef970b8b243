"""The custom battle as the player left it, finished or not, kept from one visit to the next."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from skirmish.builder.draft import Draft, Side, Troop, load_ground
from skirmish.builder.draft_scenario import DraftScenario
from skirmish.content.errors import ContentError
from skirmish.content.folders import user_folder
from skirmish.content.maps import edition_with
from skirmish.content.saves.codec import (
    FLAG,
    INT,
    READ_ERRORS,
    TEXT,
    Reader,
    RecordCodec,
    Writer,
    many,
    optional,
)
from skirmish.content.saves.folder import MAX_SAVE_BYTES, read_document
from skirmish.content.saves.table_format import BOARD, MAP_FILE, PROFILE, RULESET, SQUARES, ZONES
from skirmish.content.scenarios.ground import Ground
from skirmish.content.toml.files import read_file
from skirmish.content.writing import write_new, write_whole
from skirmish.rules.limits import MAX_FIGURES, MAX_SIDES

_VERSION = 1
_TROOP = RecordCodec(Troop, profile=PROFILE, size=INT, squares=SQUARES)
_DRAFT = RecordCodec(
    Draft,
    title=TEXT,
    ground=RecordCodec(Ground, board=BOARD, zones=ZONES, map_file=MAP_FILE),
    sides=many(RecordCodec(Side, name=TEXT, troops=many(_TROOP), zone=TEXT, seat=optional(TEXT))),
    rules=RULESET,
    round_limit=INT,
    briefing=TEXT,
    follows_map=FLAG,
)


class DraftFile:
    """The newest draft. A file that cannot be read, or that another window has changed, is never replaced."""

    def __init__(self) -> None:
        self.kept: Draft | None = None
        self.error: ContentError | None = None
        self._path: Path | None = None
        self._text = ""  # of that file, as it was last read or written here
        files = filter(Path.is_file, user_folder().glob("custom-battle-*.json"))
        for path in sorted(files, key=lambda path: (path.stat().st_mtime, path), reverse=True):
            try:
                self._text, self.kept, self._path = read_file(path, MAX_SAVE_BYTES), read_draft(path), path
                break
            except ContentError as error:
                self.error = self.error or error

    def keep(self, draft: Draft) -> Path | None:
        """Returns the file of another window's draft, if this one has had to go in a new file beside it."""
        if draft == self.kept:
            return None
        writer, last = Writer(), self._path
        text = json.dumps(
            {"version": _VERSION, "draft": writer.write(_DRAFT, draft), "shared": writer.shared}
        )
        if last and self._is_as_left(last):
            write_whole(last, text)
        else:
            paths = (user_folder() / f"custom-battle-{number}.json" for number in count(1))
            self._path = write_new(paths, lambda _: text)
        self.kept, self._text = draft, text
        return None if last == self._path else last

    def _is_as_left(self, path: Path) -> bool:
        try:
            return read_file(path, MAX_SAVE_BYTES) == self._text
        except ContentError:
            return False


def read_draft(path: Path) -> Draft:
    try:
        return _on_fresh_ground(_checked(read_document(path)))
    except (ContentError, *READ_ERRORS):
        message = "is not a custom battle, is damaged or is from a newer version. It has been left as it is"
        raise ContentError.at(path, "", message) from None


def _checked(document: Any) -> Draft:
    if document["version"] != _VERSION:
        raise ValueError("another version")
    draft: Draft = Reader(document["shared"]).read(_DRAFT, document["draft"])
    if not 2 <= len(draft.sides) <= MAX_SIDES or draft.size > MAX_FIGURES:
        raise ValueError("past the limits")
    DraftScenario(draft)
    return draft


def _on_fresh_ground(draft: Draft) -> Draft:
    """The map may have been edited since. If it has gone, its terrain is still known."""
    with suppress(ContentError):
        if not (draft.follows_map and draft.ground.map_file):
            return draft
        ground = load_ground(edition_with(draft.ground.board.rows, Path(draft.ground.map_file)))
        if ground != draft.ground:
            placed = {square for side in draft.sides for troop in side.troops for square in troop.squares}
            zones = {side.zone for side in draft.sides if side.zone}
            fits = placed <= ground.board.enterable and zones <= ground.zones.keys()
            return replace(draft, ground=ground) if fits else draft.on(ground)
    return draft
