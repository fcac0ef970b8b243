"""Typed TOML as tables that know where they came from, and the report that gathers their mistakes."""

import os
from collections.abc import Callable, Hashable, Iterable, Mapping, Sized
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from skirmish.content.errors import ContentError, Problem, warn
from skirmish.content.toml.files import DEEPEST, TOO_DEEP, read_toml
from skirmish.content.toml.key_lines import KeyPath, key_lines, key_of
from skirmish.rules.limits import MAX_NAME_LENGTH
from skirmish.rules.names import meant, unknown

Value = TypeVar("Value")

MAX_PROBLEMS = 200
MAX_TABLES = 5000
MAX_ITEMS = 5000  # in one list or table


class Report:
    """The mistakes found in one reading, of however many files. `with Report()` raises them at its end.

    If there are none, it gives its cautions as `ContentWarning`s.
    """

    def __init__(self) -> None:
        self._found: dict[Problem, int] = {}
        self._cautions: dict[Problem, None] = {}
        self._made: dict[Hashable, Any] = {}

    def __enter__(self) -> "Report":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, ContentError):
            self.include(error)
        elif isinstance(error, RecursionError):
            self.include(ContentError.at("", "", "too many files lead one to the next; shorten the chain"))
        elif error is not None:
            return
        if self._found:
            raise self.error() from None
        warn(self._cautions)

    def __bool__(self) -> bool:
        return bool(self._found)

    def error(self) -> ContentError:
        files = list(dict.fromkeys(problem.file for problem in self._found))
        return ContentError(sorted(self._found, key=lambda each: (files.index(each.file), self._found[each])))

    def add(self, problem: Problem, line: int = 0) -> None:
        if len(self._found) >= MAX_PROBLEMS:
            raise ContentError.at("", "", f"stopped at the limit of {MAX_PROBLEMS} mistakes")
        self._found.setdefault(problem, line)

    def caution(self, problem: Problem) -> None:
        if len(self._cautions) < MAX_PROBLEMS:
            self._cautions[problem] = None

    def include(self, error: ContentError) -> None:
        for problem in error.problems:
            self._found.setdefault(problem, 0)

    def gather(self, load: Callable[..., Value], *arguments: object) -> Value | None:
        """What `load` returns; or None, with its mistakes added to these."""
        try:
            return load(*arguments)
        except ContentError as error:
            self.include(error)
            return None

    def option(self, name: str) -> "Place":
        """The place of something typed on the command line."""
        return self.table({}, label=name).place

    def once(self, key: Hashable, make: Callable[[], Value]) -> Value:
        """Work that many figures share is done once in a reading."""
        if key not in self._made:
            self._made[key] = make()
        made: Value = self._made[key]
        return made

    def read(self, path: Path) -> "TomlTable":
        """A file's table. If it is not TOML at all, there is no going on, and this raises."""

        def table() -> TomlTable:
            data, text = read_toml(path)
            return TomlTable(data, Place(Source(self, str(path), path, text), ()))

        return self.once(os.path.realpath(path), table)

    def table(self, data: Mapping[str, Any], origin: Path | None = None, label: str = "") -> "TomlTable":
        """The table for a mapping made in memory, read as if it were the file `origin`."""
        return TomlTable(data, Place(Source(self, label or str(origin or ""), origin, ""), ()))


@dataclass(eq=False)
class Source:
    report: Report
    label: str
    path: Path | None
    text: str

    def __post_init__(self) -> None:
        self.faults: set[KeyPath] = set()
        self.visited: set[KeyPath] = set()
        self.tables = 0

    @cached_property
    def lines(self) -> dict[KeyPath, int]:
        return key_lines(self.text)


class Place(NamedTuple):
    source: Source
    keys: KeyPath

    @property
    def report(self) -> Report:
        return self.source.report

    @property
    def folder(self) -> Path | None:
        """Where relative paths start from."""
        return self.source.path.parent if self.source.path else None

    @property
    def path(self) -> str:
        """Such as sides[1].figures[2].armour, counting from 1."""
        steps = (f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in self.keys)
        return "".join(steps).removeprefix(".")

    @property
    def faulty(self) -> bool:
        """Whether a mistake at or under this place has been reported already."""
        return self.keys in self.source.faults

    def first_visit(self) -> bool:
        """True only once in a reading, for checks that would otherwise go round for ever."""
        first = self.keys not in self.source.visited
        self.source.visited.add(self.keys)
        return first

    def at(self, *keys: str | int) -> "Place":
        inner = (key_of(key) if isinstance(key, str) else key for key in keys)
        return Place(self.source, (*self.keys, *inner))

    def complain(self, message: str) -> None:
        self.source.faults.update(self._outwards)
        self.report.add(self._problem(message), self.line)

    def caution(self, message: str) -> None:
        """Say that what is here can be played, but does not do what it seems to."""
        self.report.caution(self._problem(message))

    @property
    def _outwards(self) -> list[KeyPath]:
        return [self.keys[:length] for length in range(len(self.keys), -1, -1)]

    @property
    def line(self) -> int:
        return next((self.source.lines[keys] for keys in self._outwards if keys in self.source.lines), 0)

    def _problem(self, message: str) -> Problem:
        place = ", ".join(filter(None, (f"line {self.line}" if self.line else "", self.path)))
        return Problem(self.source.label, place, message)

    def attempt(self, read: Callable[..., Value], *arguments: object) -> Value | None:
        """What `read` returns; or None, with its `ValueError` reported here."""
        try:
            return read(*arguments)
        except ValueError as error:
            self.complain(str(error))
            return None

    def look_up(self, what: str, name: str, known: Mapping[str, Value]) -> Value | None:
        found = name if name in known else meant(name, known)
        if found is None:
            self.complain(unknown(what, name, known))
        return None if found is None else known[found]


class TomlTable(dict[str, Any]):
    """A table whose keys, and those of the tables in it, are spelt as `key_of` spells them."""

    def __init__(self, data: Mapping[str, Any], place: Place) -> None:
        super().__init__()
        self.place = place
        _limit_items(data, place)
        place.source.tables += 1
        if place.source.tables > MAX_TABLES:
            raise ContentError.at(place.source.label, "", f"has more than the limit of {MAX_TABLES:,} tables")
        spellings: dict[str, str] = {}
        for typed, value in data.items():
            key = key_of(typed[: 2 * MAX_NAME_LENGTH])
            if key in spellings:
                place.at(key).complain(f'"{spellings[key]}" and "{typed}" are the same key; keep only one')
            elif value is not None:
                spellings[key] = typed
                self[key] = _placed(value, Place(place.source, (*place.keys, key)))

    def renamed(self, synonyms: Mapping[str, str]) -> "TomlTable":
        """With each key that is a synonym under its usual name, and still on its own line."""
        table = self.only(self) if synonyms.keys() & self.keys() else self
        for typed, key in synonyms.items():
            if typed in table and key in table:
                self.place.at(typed).complain(f'"{typed}" and "{key}" are the same key; keep only one')
            elif typed in table:
                table[key] = table[typed]
                self.place.source.lines[self.place.at(key).keys] = self.place.at(typed).line
            table.pop(typed, None)
        return table

    def only(self, keys: Iterable[str], hints: Mapping[str, str] | None = None) -> "TomlTable":
        """The entries with these keys. Any other is a mistake."""
        known = list(keys)
        for key in self:
            if key not in known:
                hint = (hints or {}).get(key)
                self.place.at(key).complain(
                    f'unknown key "{key}"; {hint}' if hint else unknown("key", key, known)
                )
        kept = TomlTable.__new__(TomlTable)
        kept.place = self.place
        kept.update(entry for entry in self.items() if entry[0] in known)
        return kept


def _limit_items(items: Sized, place: Place) -> None:
    if len(items) > MAX_ITEMS:
        message = f"has {len(items):,} entries, over the limit of {MAX_ITEMS:,}"
        raise ContentError.at(place.source.label, place.path, message)


def _placed(value: object, place: Place) -> object:
    if len(place.keys) > DEEPEST:
        raise ContentError.at(place.source.label, "", TOO_DEEP)
    if isinstance(value, Mapping):
        return TomlTable(value, place)
    if isinstance(value, list | tuple):
        _limit_items(value, place)
        return [_placed(item, Place(place.source, (*place.keys, index))) for index, item in enumerate(value)]
    return value


def plain(value: Any) -> Any:
    """A copy made of ordinary dicts and lists, to change and build from."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else value


def read_mapping(path: Path) -> dict[str, Any]:
    """A TOML file as plain data, with its keys in their normal spelling."""
    with Report() as report:
        return dict(plain(report.read(path)))
