"""One item in the combat log."""

from typing import Literal, NamedTuple

EntryKind = Literal[
    "round", "move", "roll", "harm", "healing", "fall", "reaction", "spell", "trait", "affliction",
    "note", "referee",
]  # fmt: skip


class Entry(NamedTuple):
    side: int | None  # whom it is about
    number: int | None  # the d100, if one was rolled
    headline: str
    detail: str = ""
    kind: EntryKind = "note"

    @property
    def line(self) -> str:
        return f"{self.headline}. {self.detail}".rstrip()
