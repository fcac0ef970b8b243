"""The scenarios on offer, read lightly enough for a menu."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from skirmish.content.errors import ContentError
from skirmish.content.search_paths import BESIDE_GEAR, SCENARIOS, is_shipped
from skirmish.content.toml import values
from skirmish.content.toml.file_kinds import kind_of
from skirmish.content.toml.tables import read_mapping
from skirmish.rules.limits import MAX_NUMBER


class Listing(NamedTuple):
    name: str
    path: Path
    title: str
    briefing: str = ""
    order: int = MAX_NUMBER

    @property
    def shipped(self) -> bool:
        return is_shipped(self.path.parent)


def list_scenarios() -> list[Listing]:
    """The shipped ones by their `order`, then the player's. One with mistakes is listed too."""
    found = (_listing(name, path) for name, path in SCENARIOS.files().items() if name != BESIDE_GEAR)
    return sorted(filter(None, found), key=lambda each: (not each.shipped, each.order, each.name))


def _listing(name: str, path: Path) -> Listing | None:
    listing = Listing(name, path, values.name_from_file(path.stem))
    with suppress(ContentError, ValueError):
        data = read_mapping(path)
        if kind_of(data) not in ("scenario", None):
            return None
        listing = listing._replace(title=values.read_text(data.get("title", listing.title)))
        listing = listing._replace(briefing=values.read_prose(data.get("briefing", "")))
        listing = listing._replace(order=values.read_number(data.get("order", MAX_NUMBER), -MAX_NUMBER))
    return listing
