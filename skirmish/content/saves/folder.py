"""Where saves are kept, and what each says of itself on its first line. Quick enough for a menu."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple

from skirmish.content.errors import ContentError
from skirmish.content.search_paths import SAVES, exists
from skirmish.content.toml.files import read_file
from skirmish.content.writing import file_stem

Kind = Literal["battle", "scene"]

FORMAT = "skirmish-save"
VERSION = 2
MAX_SAVE_BYTES = 100_000_000
_LONGEST_HEADING = 10_000


class Summary(NamedTuple):
    title: str
    sides: list[str]
    round: int  # or the exchange of a scene
    finished: bool


class Heading(NamedTuple):
    path: Path
    summary: Summary
    kind: Kind
    checksum: str
    game: str  # the same in every save of one battle or scene
    autosave: bool  # the game chose this very name and folder, so it is no copy and no save of the player's

    @property
    def progress(self) -> str:
        step = "Round" if self.kind == "battle" else "Exchange"
        return "Finished" if self.summary.finished else f"{step} {max(1, self.summary.round)}"


class SaveListing(NamedTuple):
    path: Path
    modified: float  # seconds since the epoch
    heading: Heading | None
    problem: str = ""  # why there is no heading


def saves_folder() -> Path:
    return SAVES.own


def save_paths(title: str, prefix: str = "save") -> Iterator[Path]:
    """The names that a new save may take, in order."""
    stem = file_stem(f"{prefix} {title}")
    return (saves_folder() / f"{stem}-{number}.json" for number in count(1))


def find_save(reference: str | Path) -> Path:
    """A save by its path, or by its name in the saves folder."""
    if isinstance(reference, str) and not exists(Path(reference)) and Path(reference).name == reference:
        for path in SAVES.paths_in(saves_folder()):
            if reference in (path.name, path.stem):
                return path
    return SAVES.find(reference)


def list_saves() -> list[SaveListing]:
    """Newest first."""
    listings = []
    for path in SAVES.paths_in(saves_folder()):
        with suppress(OSError):
            modified = path.stat().st_mtime
            try:
                listings.append(SaveListing(path, modified, read_heading(path)))
            except ContentError as error:
                listings.append(SaveListing(path, modified, None, error.problems[0].message))
    return sorted(listings, key=lambda listing: (-listing.modified, listing.path))


def latest_unfinished() -> Heading | None:
    """What Continue opens: the newest save of the latest game that is still under way."""
    latest: dict[str, Heading] = {}
    for listing in list_saves():
        if listing.heading:
            latest.setdefault(listing.heading.game, listing.heading)
    return next((heading for heading in latest.values() if not heading.summary.finished), None)


def finished_autosaves() -> list[Path]:
    headings = (listing.heading for listing in list_saves())
    return [each.path for each in headings if each and each.autosave and each.summary.finished]


def read_heading(path: Path) -> Heading:
    with suppress(OSError, ValueError, RecursionError), path.open("rb") as file:
        first_line = json.loads(file.readline(_LONGEST_HEADING).rstrip().removesuffix(b",") + b"}")
        if "summary" in first_line:
            return heading_in(path, first_line)
    # An editor may have laid the file out afresh.
    return heading_in(path, read_document(path))


def read_document(path: Path) -> Any:
    try:
        return json.loads(read_file(path, MAX_SAVE_BYTES))
    except json.JSONDecodeError as error:
        raise damaged(path, f"it is cut short or is not JSON, at line {error.lineno}") from None
    except (RecursionError, ValueError):
        raise damaged(path, "it is not JSON that Skirmish wrote") from None


def heading_in(path: Path, document: Any) -> Heading:
    """Also checks that the document is a save of a version that can be read."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ContentError.at(path, "", "is not a Skirmish save; choose another file")
    match document:
        case {"version": int(version)} if version > VERSION:
            message = f"is from a newer version of Skirmish (format {version}); upgrade to open it"
            raise ContentError.at(path, "", message)
        case {
            "version": 1 | 2,
            "summary": {
                "title": str(title),
                "sides": [*sides],
                "round": int(round_),
                "finished": bool(finished),
            },
        } if all(isinstance(side, str) for side in sides):
            checksum, own_name = str(document.get("checksum")), document.get("autosave")
            return Heading(
                path,
                Summary(title, sides, round_, finished),
                "scene" if document.get("kind") == "scene" else "battle",
                checksum,
                str(document.get("game", checksum)),
                own_name == path.name and path.parent.resolve() == saves_folder().resolve(),
            )
    raise damaged(path, "its version or summary is missing")


def damaged(path: Path, cause: str) -> ContentError:
    return ContentError.at(path, "", f"is damaged: {cause}. It has been left as it is; try another save")
