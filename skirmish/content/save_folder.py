"""Where saves are kept, and what each says of itself on its first line. Quick enough for a menu."""

import json
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple

from skirmish.content.errors import ContentError
from skirmish.content.shelves import SAVES, exists
from skirmish.content.texts import read_file
from skirmish.rules.names import normalise

Occasion = Literal["autosave", "rescue", "save"]

FORMAT = "skirmish-save"
VERSION = 1
MAX_SAVE_BYTES = 100_000_000
FINISHED_AUTOSAVES_KEPT = 20
_LONGEST_HEADING = 10_000
_LONGEST_STEM = 50


class Summary(NamedTuple):
    title: str
    sides: list[str]
    round: int
    finished: bool


class SaveListing(NamedTuple):
    path: Path
    modified: float  # seconds since the epoch
    summary: Summary | None
    problem: str = ""  # why there is no summary

    @property
    def autosave(self) -> bool:
        return self.path.name.startswith("autosave-")


def saves_folder() -> Path:
    return SAVES.own


def new_save_path(name: str, occasion: Occasion = "save") -> Path:
    """A path that no file has yet, so that one battle's save never replaces another's."""
    stem = "-".join([occasion, *re.findall(r"\w+", normalise(name))])[:_LONGEST_STEM]
    paths = (saves_folder() / f"{stem}-{number}.json" for number in count(1))
    return next(path for path in paths if not exists(path))


def find_save(reference: str) -> Path:
    """A save by its path, or by its name in the saves folder."""
    return SAVES.find(reference)


def list_saves() -> list[SaveListing]:
    """Newest first."""
    listings = []
    for path in saves_folder().glob("*.json"):
        with suppress(OSError):
            modified = path.stat().st_mtime
            try:
                listings.append(SaveListing(path, modified, read_summary(path)))
            except ContentError as error:
                listings.append(SaveListing(path, modified, None, error.problems[0].message))
    return sorted(listings, key=lambda listing: (-listing.modified, listing.path))


def latest_unfinished() -> SaveListing | None:
    """What Continue opens: the newest save, if its battle is still to be finished."""
    newest = next((listing for listing in list_saves() if listing.summary), None)
    return newest if newest and newest.summary and not newest.summary.finished else None


def tidy_autosaves() -> None:
    """Drop the oldest autosaves of finished battles. No other file is ever deleted."""
    finished = [each for each in list_saves() if each.autosave and each.summary and each.summary.finished]
    for listing in finished[FINISHED_AUTOSAVES_KEPT:]:
        with suppress(OSError):
            listing.path.unlink()


def read_summary(path: Path) -> Summary:
    with suppress(OSError, ValueError, RecursionError), path.open("rb") as file:
        heading = json.loads(file.readline(_LONGEST_HEADING).rstrip().removesuffix(b",") + b"}")
        if "summary" in heading:
            return summary_in(path, heading)
    # An editor may have laid the file out afresh.
    return summary_in(path, read_document(path))


def read_document(path: Path) -> Any:
    try:
        return json.loads(read_file(path, MAX_SAVE_BYTES))
    except json.JSONDecodeError as error:
        raise damaged(path, f"it is cut short or is not JSON, at line {error.lineno}") from None
    except (RecursionError, ValueError):
        raise damaged(path, "it is not JSON that Skirmish wrote") from None


def summary_in(path: Path, document: Any) -> Summary:
    """Also checks that the document is a save of a version that can be read."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ContentError.at(path, "", "is not a Skirmish save; choose another file")
    match document:
        case {"version": int(version)} if version > VERSION:
            message = (
                f"is from a newer version of Skirmish (format {version}, not {VERSION}); upgrade to open it"
            )
            raise ContentError.at(path, "", message)
        case {
            "version": 1,
            "summary": {
                "title": str(title),
                "sides": [*sides],
                "round": int(round_),
                "finished": bool(finished),
            },
        } if all(isinstance(side, str) for side in sides):
            return Summary(title, sides, round_, finished)
    raise damaged(path, "its version or summary is missing")


def damaged(path: Path, cause: str) -> ContentError:
    return ContentError.at(path, "", f"is damaged: {cause}. It has been left as it is; try another save")
