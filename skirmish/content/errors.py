"""Mistakes in what a user typed or saved, and cautions about it, each with its file and place."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any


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


class ContentWarning(UserWarning):
    """Something in a file that can be played, but is ignored or overridden."""


@contextmanager
def told_cautions(tell: Callable[[str], object]) -> Iterator[None]:
    """Each caution that is raised meanwhile goes to `tell`, once, and no further."""
    told: set[str] = set()
    with warnings.catch_warnings():
        show_other = warnings.showwarning

        def show(message: Warning | str, category: type[Warning], *where: Any, **more: Any) -> None:
            if category is not ContentWarning:
                show_other(message, category, *where, **more)
            elif str(message) not in told:
                told.add(str(message))
                tell(str(message))

        warnings.simplefilter("always", ContentWarning)
        warnings.showwarning = show
        yield


@contextmanager
def collected_cautions() -> Iterator[list[str]]:
    cautions: list[str] = []
    with told_cautions(cautions.append):
        yield cautions


def warn(cautions: Iterable[object]) -> None:
    for caution in cautions:
        warnings.warn(str(caution), ContentWarning, stacklevel=3)
