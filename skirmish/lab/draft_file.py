"""The custom battle as the player left it, finished or not, kept from one visit to the next."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from skirmish.content.codec import Packer, Unpacker
from skirmish.content.errors import ContentError
from skirmish.content.folders import user_folder
from skirmish.content.save_folder import read_document
from skirmish.content.writing import write_whole
from skirmish.lab.draft import Draft, load_ground
from skirmish.lab.parade import Parade
from skirmish.rules.limits import MAX_FIGURES, MAX_SIDES

_VERSION = 1


class DraftFile:
    """A file that cannot be read is left as it is, and the next name is used instead."""

    def __init__(self) -> None:
        self.kept: Draft | None = None
        self.error: ContentError | None = None
        for number in count(1):
            self.path = user_folder() / f"custom-battle-{number}.json"
            if not self.path.exists():
                break
            try:
                self.kept, self.error = _on_fresh_ground(_read(self.path)), None
                break
            except (ContentError, ValueError, TypeError, LookupError, RecursionError):
                message = (
                    "is damaged or from a newer version. It has been left as it is, and you start afresh"
                )
                self.error = ContentError.at(self.path, "", message)

    def keep(self, draft: Draft) -> None:
        if draft != self.kept:
            packer = Packer()
            write_whole(
                self.path,
                json.dumps({"version": _VERSION, "draft": packer.pack(draft), "shared": packer.shared}),
            )
            self.kept = draft


def _read(path: Path) -> Draft:
    document = read_document(path)
    if document["version"] != _VERSION:
        raise ValueError("another version")
    draft: Draft = Unpacker(document["shared"]).unpack(Draft, document["draft"])
    if not 2 <= len(draft.sides) <= MAX_SIDES or draft.size > MAX_FIGURES:
        raise ValueError("past the limits")
    Parade(draft)
    return draft


def _on_fresh_ground(draft: Draft) -> Draft:
    """The map may have been edited since. If it has gone, its terrain is still known."""
    with suppress(ContentError):
        if draft.ground.map_file and (ground := load_ground(Path(draft.ground.map_file))) != draft.ground:
            placed = {square for side in draft.sides for troop in side.troops for square in troop.squares}
            zones = {side.zone for side in draft.sides if side.zone}
            fits = placed <= ground.board.costs.keys() and zones <= ground.zones.keys()
            return replace(draft, ground=ground) if fits else draft.on(ground)
    return draft
