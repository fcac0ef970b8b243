"""A mapping for frozen values to hold."""

from collections.abc import Mapping
from typing import Any, NoReturn, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class _FrozenDict(dict[Key, Value]):
    """Unlike `MappingProxyType`, it can be pickled for a worker process."""

    def __reduce__(self) -> tuple[object, ...]:
        return frozen, (dict(self),)

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("This belongs to a frozen value; make a changed copy with dataclasses.replace")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


def frozen(mapping: Mapping[Key, Value]) -> Mapping[Key, Value]:
    """A copy that cannot be changed."""
    return mapping if isinstance(mapping, _FrozenDict) else _FrozenDict(mapping)
