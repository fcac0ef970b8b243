"""Thin walls, windows, rails and doors, each a layer of assets/art/edges.svg."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import Surface

from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.relief import Edge, Relief, sides_of
from skirmish.ui.art.figures.parts import Painter
from skirmish.ui.art.paint import rasterise
from skirmish.ui.art.relief.levels import Levels

_MASONRY, _TIMBER = (196, 184, 164), (104, 68, 48)


def start_of(edge: Edge) -> Square:
    """The corner of the grid at its west or north end."""
    x, y, side = edge
    return (x + 1, y) if side == "east" else (x, y + 1)


def _end_of(edge: Edge) -> Square:
    return edge[0] + 1, edge[1] + 1


@lru_cache(maxsize=128)
def piece(layer: str, size: int, timber: bool = False) -> tuple[Surface, tuple[int, int]]:
    """Its picture, and the offset of that from the corner of the grid that it starts at."""
    painter = Painter(tint=_TIMBER if timber else _MASONRY)
    whole = rasterise(painter.drawing(painter.layer("edges", layer)), (-100, -100, 300, 300), size / 100)
    drawn = whole.get_bounding_rect()
    return whole.subsurface(drawn).copy(), (drawn.x - size, drawn.y - size)


def rails(relief: Relief, levels: Levels | None) -> set[Edge]:
    """The windows along a drop that are no part of a building, since they lead to no wall or door."""
    if not levels:
        return set()
    at_corner: dict[Square, list[Edge]] = {}
    for window in relief.windows:
        for corner in (start_of(window), _end_of(window)):
            at_corner.setdefault(corner, []).append(window)
    free, built = set(relief.windows), [*relief.walls, *relief.doors]
    while built:
        edge = built.pop()
        joined = free.intersection(at_corner.pop(start_of(edge), []) + at_corner.pop(_end_of(edge), []))
        free -= joined
        built += joined
    return {edge for edge in free if levels.drop(*sides_of(edge)) or levels.drop(*sides_of(edge)[::-1])}


def fixed_pieces(relief: Relief, levels: Levels | None) -> dict[Square, list[tuple[int, str]]]:
    """By corner of the grid, the layers that start there, each with its turn to be drawn in that row."""
    pieces: dict[Square, list[tuple[int, str]]] = {}
    meeting: dict[Square, list[tuple[str, str]]] = {}
    railed = rails(relief, levels)
    for rail in sorted(railed):
        pieces.setdefault(start_of(rail), []).append((2 if rail[2] == "east" else 0, f"rail-{rail[2]}"))
    glazed = tuple(window for window in relief.windows if window not in railed)
    for kind, edges in (("wall", relief.walls), ("window", glazed), ("doorway", relief.doors)):
        for edge in edges:
            pieces.setdefault(start_of(edge), []).append((2 if edge[2] == "east" else 0, f"{kind}-{edge[2]}"))
            for corner in (start_of(edge), _end_of(edge)):
                meeting.setdefault(corner, []).append((kind, edge[2]))
    for corner, met in meeting.items():
        runs_on = len(met) == 2 and met[0][1] == met[1][1] and "doorway" not in (met[0][0], met[1][0])
        if not runs_on:
            pieces.setdefault(corner, []).append((1, "post"))
    return pieces


def door_pieces(relief: Relief) -> Iterator[tuple[Square, str]]:
    opened, locked = set(relief.opened), set(relief.locked)
    for door in sorted(relief.doors, key=lambda door: door[1]):
        state = "open" if door in opened else "locked" if door in locked else "shut"
        yield start_of(door), f"{state}-{door[2]}"
