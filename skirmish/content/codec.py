"""Rules values to JSON data and back. Fields go by name, so one added later takes its default."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from skirmish.content.folders import MAPS
from skirmish.rules import events
from skirmish.rules.board import Board, shared_board
from skirmish.rules.choices import Choice
from skirmish.rules.gear import Weapon
from skirmish.rules.profile import Profile, Spell
from skirmish.rules.ruleset import Ruleset
from skirmish.rules.scenario import Scenario

Reader = Callable[[Any, "Unpacker"], Any]

_TAG = "is"
_EVENTS = tuple(getattr(events, name) for name in events.__all__ if name not in ("Event", "fold"))
_TAGGED = {*_EVENTS, *get_args(Choice)}
_PLAIN = frozenset({int, str, bool, NoneType})
# These are large or met often, so each is written once and then named by its number.
_SHARED = (Board, Profile, Ruleset, Scenario, Spell, Weapon)


@cache
def _field_names(kind: Any) -> tuple[str, ...] | None:
    if is_dataclass(kind):
        return tuple(field.name for field in fields(kind) if field.init)
    return getattr(kind, "_fields", None)


def _portable(value: object) -> object:
    """A shipped map goes by its file name, so that it is found wherever Skirmish is installed."""
    if isinstance(value, Scenario) and Path(value.map_file).parent == MAPS:
        return replace(value, map_file=Path(value.map_file).name)
    return value


def _at_home(value: object) -> object:
    if isinstance(value, Scenario) and value.map_file:
        return replace(value, map_file=str(MAPS / value.map_file))  # a whole path stays as it is
    return shared_board(value.rows) if isinstance(value, Board) else value


class Packer:
    def __init__(self) -> None:
        self.shared: list[Any] = []
        self._numbers: dict[object, int] = {}
        self._met: dict[int, tuple[int, object]] = {}  # by identity, as they are slow to hash

    def pack(self, value: Any) -> Any:
        kind = type(value)
        if kind in _PLAIN:
            return value
        if kind in _SHARED:
            return self._number(value)
        if kind is dict:
            return {key: self.pack(item) for key, item in value.items()}
        return [self.pack(item) for item in value] if kind in (tuple, list) else self._record(value)

    def _number(self, value: object) -> int:
        if id(value) not in self._met:
            if value not in self._numbers:
                self.shared.append(self._record(_portable(value)))
                self._numbers[value] = len(self.shared) - 1
            self._met[id(value)] = self._numbers[value], value
        return self._met[id(value)][0]

    def _record(self, value: object) -> dict[str, Any]:
        kind: Any = type(value)
        names = _field_names(kind)
        if names is None:
            raise TypeError(f"a save cannot hold a {kind.__name__}")
        record = {_TAG: kind.__name__} if kind in _TAGGED else {}
        for name in names:
            item = getattr(value, name)
            record[name] = item if type(item) in _PLAIN else self.pack(item)
        return record


class Unpacker:
    """Raises `ValueError`, `TypeError` or `LookupError` for data that is not of the type asked for."""

    def __init__(self, shared: list[Any]) -> None:
        self._shared = shared
        self._values: dict[tuple[type, int], object] = {}

    def unpack(self, hint: Any, data: Any) -> Any:
        return _reader(hint)(data, self)

    def shared(self, kind: type, number: int) -> object:
        if (kind, number) not in self._values:
            value = _record(kind, self._shared[number], self)
            self._values[kind, number] = _at_home(value)
        return self._values[kind, number]


@cache
def _field_readers(kind: Any) -> dict[str, Reader]:
    hints = get_type_hints(kind)
    return {name: _reader(hints[name]) for name in _field_names(kind) or ()}


def _record(kind: Any, data: Any, unpacker: Unpacker) -> Any:
    readers = _field_readers(kind)
    return kind(**{name: readers[name](item, unpacker) for name, item in dict.items(data) if name != _TAG})


@cache
def _reader(hint: Any) -> Reader:
    origin, parts = get_origin(hint), get_args(hint)
    if hint is events.Event:
        return _either(_EVENTS)
    if origin in (Union, UnionType):
        return _either(parts)
    if origin is Literal:
        return lambda data, _: parts[parts.index(data)]
    if origin is dict:
        read = _reader(parts[1])
        return lambda data, unpacker: {key: read(item, unpacker) for key, item in dict.items(data)}
    if origin is list or parts[1:] == (...,):
        read = _reader(parts[0])
        return lambda data, unpacker: origin(read(item, unpacker) for item in _exactly(list, data))
    if origin is tuple:
        reads = [_reader(part) for part in parts]
        return lambda data, unpacker: tuple(r(item, unpacker) for r, item in zip(reads, data, strict=True))
    if hint in _SHARED:
        return lambda data, unpacker: unpacker.shared(hint, data)
    if _field_names(hint) is not None:
        return lambda data, unpacker: _record(hint, data, unpacker)
    return lambda data, _: _exactly(hint, data)


def _exactly(kind: type, data: Any) -> Any:
    if type(data) is not kind:
        raise TypeError(f"{data!r:.40} is not of the type {kind.__name__}")
    return data


def _either(hints: tuple[Any, ...]) -> Reader:
    """A union of tagged records, of literals, or of one type and None."""
    if NoneType in hints:
        read = _either(tuple(hint for hint in hints if hint is not NoneType))
        return lambda data, unpacker: None if data is None else read(data, unpacker)
    if _TAGGED.issuperset(hints):
        kinds = {kind.__name__: kind for kind in hints}
        return lambda data, unpacker: _record(kinds[data[_TAG]], data, unpacker)
    if all(get_origin(hint) is Literal for hint in hints):
        literal: Any = Literal
        return _reader(literal[tuple(value for hint in hints for value in get_args(hint))])
    (only,) = hints
    return _reader(only)
