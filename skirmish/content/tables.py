"""Typed TOML as tables that know where they came from, and the report that gathers their mistakes."""

import os
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping, Sized
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from skirmish.content.errors import ContentError, Problem
from skirmish.content.lines import KeyPath, key_lines, key_of
from skirmish.rules.limits import MAX_NAME_LENGTH
from skirmish.rules.names import unknown

Value = TypeVar("Value")

MAX_FILE_BYTES = 500_000
MAX_PROBLEMS = 200
MAX_TABLES = 5000
MAX_ITEMS = 5000  # in one list or table
_DEEPEST = 24
_TOO_DEEP = f"is nested deeper than the limit of {_DEEPEST}"
# tomllib's time grows with the square of the number of dots in a key.
_ENDLESS_KEY = re.compile(r"""(?:\. *[\w"'-]++ *){200}""")


class Report:
    """The mistakes found in one reading, of however many files. `with Report()` raises them at its end."""

    def __init__(self) -> None:
        self._found: dict[Problem, int] = {}
        self._tables: dict[str, Table] = {}

    def __enter__(self) -> "Report":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, ContentError):
            self.include(error)
        elif error is not None:
            return
        if self._found:
            raise self.error() from None

    def __bool__(self) -> bool:
        return bool(self._found)

    def error(self) -> ContentError:
        files = list(dict.fromkeys(problem.file for problem in self._found))
        return ContentError(sorted(self._found, key=lambda each: (files.index(each.file), self._found[each])))

    def add(self, problem: Problem, line: int = 0) -> None:
        if len(self._found) >= MAX_PROBLEMS:
            raise ContentError.at("", "", f"stopped at the limit of {MAX_PROBLEMS} mistakes")
        self._found.setdefault(problem, line)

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

    def read(self, path: Path) -> "Table":
        """A file's table. If it is not TOML at all, there is no going on, and this raises."""
        same = os.path.realpath(path)
        if same not in self._tables:
            text = read_file(path, MAX_FILE_BYTES)
            self._tables[same] = Table(_parse(path, text), Place(Source(self, str(path), path, text), ()))
        return self._tables[same]

    def table(self, data: Mapping[str, Any], origin: Path | None = None, label: str = "") -> "Table":
        """The table for a mapping made in memory, read as if it were the file `origin`."""
        return Table(data, Place(Source(self, label or str(origin or ""), origin, ""), ()))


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
        outwards = [self.keys[:length] for length in range(len(self.keys), -1, -1)]
        self.source.faults.update(outwards)
        line = next((self.source.lines[keys] for keys in outwards if keys in self.source.lines), 0)
        place = ", ".join(filter(None, (f"line {line}" if line else "", self.path)))
        self.report.add(Problem(self.source.label, place, message), line)

    def attempt(self, read: Callable[..., Value], *arguments: object) -> Value | None:
        """What `read` returns; or None, with its `ValueError` reported here."""
        try:
            return read(*arguments)
        except ValueError as error:
            self.complain(str(error))
            return None

    def look_up(self, what: str, name: str, known: Mapping[str, Value]) -> Value | None:
        if name not in known:
            self.complain(unknown(what, name, known))
        return known.get(name)


class Table(dict[str, Any]):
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

    def only(self, keys: Iterable[str], hints: Mapping[str, str] | None = None) -> "Table":
        """The entries with these keys. Any other is a mistake."""
        known = list(keys)
        for key in self:
            if key not in known:
                hint = (hints or {}).get(key)
                self.place.at(key).complain(
                    f'unknown key "{key}"; {hint}' if hint else unknown("key", key, known)
                )
        kept = Table.__new__(Table)
        kept.place = self.place
        kept.update(entry for entry in self.items() if entry[0] in known)
        return kept


def _limit_items(items: Sized, place: Place) -> None:
    if len(items) > MAX_ITEMS:
        message = f"has {len(items):,} entries, over the limit of {MAX_ITEMS:,}"
        raise ContentError.at(place.source.label, place.path, message)


def _placed(value: object, place: Place) -> object:
    if len(place.keys) > _DEEPEST:
        raise ContentError.at(place.source.label, "", _TOO_DEEP)
    if isinstance(value, Mapping):
        return Table(value, place)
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


def read_file(path: Path, most_bytes: int) -> str:
    try:
        if not path.is_file():
            raise ContentError.at(path, "", "is not a file" if path.exists() else "there is no such file")
        if path.stat().st_size > most_bytes:
            raise ContentError.at(path, "", f"is larger than the limit of {most_bytes:,} bytes")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ContentError.at(path, f"line {line}", "is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise ContentError.at(path, "", f"could not be read: {error.strerror}") from None


def _parse(path: Path, text: str) -> dict[str, Any]:
    if _ENDLESS_KEY.search(text):
        raise ContentError.at(path, "", _TOO_DEEP)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        reason, _, where = str(error).removesuffix(")").rpartition(" (at ")
        number = re.match(r"line (\d+)", where)
        line = text.split("\n")[int(number[1]) - 1] if number else ""
        raise ContentError.at(path, where, f"is not TOML ({reason}); {_mend(reason, line)}") from None
    except (RecursionError, ValueError):
        raise ContentError.at(path, "", "has a number too long, or lists nested too deep, to read") from None


def _mend(reason: str, line: str) -> str:
    if re.search("[“”‘’„«»]", line):
        return 'use straight quotes ("), not curly ones'
    if strange := re.search(r"[^\S \t\r\n]|[\u200b-\u200f\ufeff\x00]", line):
        return f"the line holds the invisible character U+{ord(strange[0]):04X}, so type it again"
    if line.lstrip().startswith("```"):
        return "take out the lines of ```"
    if re.match(r"\s*\w+ +\w[\w ]*=", line):
        return "join the words of a key with _, as in hit_points"
    if re.search("overwrite|twice|Duplicate", reason):
        return "give each key once, and double the brackets of a table that repeats, as in [[sides]]"
    if "\\" in line:
        return "write / for \\ in a path"
    if not line or "inline table" in reason or "array" in reason:
        return "close each quote and bracket, put commas between items, and keep { } on one line"
    return 'write key = value, with anything but a plain number in quotes, as in "1D8+1" or "60%"'
