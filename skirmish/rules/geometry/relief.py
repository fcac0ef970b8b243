"""What a board has besides terrain: heights, edges, ladders and ropes."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from skirmish.rules.geometry.grid import Square

Edge = tuple[int, int, Literal["east", "south"]]  # a square, and which of its sides
Link = tuple[Square, Square]

DROP = 2  # levels: the least difference that cannot be stepped
TOP_LEVEL = 9


class Relief(NamedTuple):
    heights: tuple[str, ...] = ()  # rows of digits; none if the board is level
    walls: tuple[Edge, ...] = ()
    doors: tuple[Edge, ...] = ()
    windows: tuple[Edge, ...] = ()
    ladders: tuple[Link, ...] = ()
    ropes: tuple[Link, ...] = ()
    opened: tuple[Edge, ...] = ()  # of the doors
    locked: tuple[Edge, ...] = ()  # and these open only when a task is done

    @property
    def shut(self) -> tuple[Edge, ...]:
        return tuple([door for door in self.doors if door not in self.opened])

    def with_door(self, door: Edge, opened: bool) -> "Relief":
        """A door that has been opened is never locked again."""
        others = _without(self.opened, door)
        return self._replace(
            opened=tuple(sorted([*others, door])) if opened else others, locked=_without(self.locked, door)
        )


FLAT = Relief()


def _without(edges: Iterable[Edge], edge: Edge) -> tuple[Edge, ...]:
    return tuple([other for other in edges if other != edge])


def edge_between(a: Square, b: Square) -> Edge:
    """Of two squares that are side by side."""
    x, y = min(a, b)
    return (x, y, "east") if a[1] == b[1] else (x, y, "south")


def sides_of(edge: Edge) -> Link:
    x, y, side = edge
    return (x, y), (x + 1, y) if side == "east" else (x, y + 1)


def across(edge: Edge, square: Square) -> Square:
    """From one of its two squares, the other."""
    one, other = sides_of(edge)
    return other if square == one else one
