"""Mistakes in what a user typed or saved, each with its file and place."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Problem:
    """One mistake. The message says what is wrong and how to mend it."""

    file: str
    place: str
    message: str

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.place, self.message) if part)


class ContentError(Exception):
    """Everything that is wrong with an input, all at once."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    @classmethod
    def at(cls, file: object, place: str, message: str) -> "ContentError":
        return cls([Problem(str(file), place, message)])

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
