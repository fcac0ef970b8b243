"""What all events share."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from skirmish.rules.model.table import Table


@dataclass(slots=True)
class Event:
    """One thing that happened, with the values that result."""

    def apply(self, table: Table) -> None:
        """Write those values on the table. This is the only way that a table changes; it runs no rule."""

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), tuple([getattr(self, field.name) for field in fields(self)])


def fold(opening: Table, events: Iterable[Event]) -> Table:
    """The table after these events."""
    table = opening.copy()
    for event in events:
        event.apply(table)
    return table
