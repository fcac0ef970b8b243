"""Catching a choice or an edit that a script has filled with the wrong kinds of value."""

from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

_hints = cache(get_type_hints)


def shape_refusal(value: object, kinds: UnionType) -> str | None:
    """Why the value is not a well-made one of these dataclasses, if so."""
    if not isinstance(value, kinds):
        return f"{value!r} is not one of {', '.join(kind.__name__ for kind in get_args(kinds))}"
    kind: Any = type(value)
    for name, hint in _hints(kind).items():
        if not _fits(getattr(value, name), hint):
            wanted = hint.__name__ if isinstance(hint, type) else str(hint).replace("typing.", "")
            return f"{kind.__name__}.{name} must be {wanted}, not {getattr(value, name)!r}"
    return None


def _fits(value: object, hint: Any) -> bool:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return value in parts
    if origin in (Union, UnionType):
        if all(map(is_dataclass, parts)):
            return shape_refusal(value, hint) is None
        return any(_fits(value, part) for part in parts)
    if origin is not tuple:
        return isinstance(value, hint)
    if not isinstance(value, tuple):
        return False
    parts = parts[:1] * len(value) if parts[-1] is ... else parts
    return len(value) == len(parts) and all(map(_fits, value, parts))
