"""A map's heights, its thin walls, doors and windows, and its ladders and ropes."""

import cmath
import math
from typing import Any

from skirmish.content.maps import limits, shapes
from skirmish.content.maps.ground import covered_by, read_heights
from skirmish.content.maps.objects import EDGE_CLASSES, LINK_CLASSES
from skirmish.content.maps.parsed import ParsedMap
from skirmish.content.maps.source import Reading
from skirmish.content.toml.values import MAX_LINKS
from skirmish.rules.geometry.relief import Edge, Link, Relief, sides_of

_ELLIPSE_POINTS = 16


def read_relief(parsed: ParsedMap, reading: Reading) -> Relief:
    """Where two share an edge, a door wins over a window, and either over a wall."""
    edges: dict[str, set[Edge]] = {kind: set() for kind in EDGE_CLASSES}
    links: dict[str, set[Link]] = {kind: set() for kind in LINK_CLASSES}
    for thing, layer in parsed.objects:
        if thing.relief in edges:
            edges[thing.relief].update(_edges(parsed, thing, layer, reading))
        elif thing.relief and (link := _link(parsed, thing, layer, reading)):
            reading.use(link not in links[thing.relief], MAX_LINKS, f"{thing.relief}s")
            links[thing.relief].add(link)
    return Relief(
        heights=read_heights(parsed),
        walls=tuple(sorted(edges["wall"] - edges["door"] - edges["window"])),
        doors=tuple(sorted(edges["door"])),
        windows=tuple(sorted(edges["window"] - edges["door"])),
        ladders=tuple(sorted(links["ladder"])),
        ropes=tuple(sorted(links["rope"])),
    )


def _edges(parsed: ParsedMap, thing: Any, layer: Any, reading: Reading) -> list[Edge]:
    points = parsed.corners(thing, layer)
    if thing.shape != "polyline":
        if covered_by(parsed, thing, layer):
            if not thing.terrain:
                _caution(reading, thing, "covers the centre of a square", "draw it as a line between squares")
            return []
        points = _outline(thing, points)
    crossed = list(shapes.parted(points, parsed.columns, parsed.rows))
    reading.use(len(crossed), limits.MAX_CROSSINGS, "squares' lengths of walls, doors and windows")
    edges = [edge for edge in crossed if all(_is_on(parsed, square) for square in sides_of(edge))]
    # A wall round the rim of the map is scenery, and no mistake.
    if not edges and not (crossed and thing.relief == "wall"):
        _caution(reading, thing, "parts no two squares of the map", "draw it along a whole side of a square")
    return edges


def _outline(thing: Any, corners: list[complex]) -> list[complex]:
    if thing.shape != "ellipse":
        return [*corners, corners[0]]
    centre = (corners[0] + corners[2]) / 2
    one, other = (corners[3] - corners[0]) / 2, (corners[1] - corners[0]) / 2
    turns = (cmath.rect(1, math.tau * step / _ELLIPSE_POINTS) for step in range(_ELLIPSE_POINTS + 1))
    return [centre + turn.real * one + turn.imag * other for turn in turns]


def _link(parsed: ParsedMap, thing: Any, layer: Any, reading: Reading) -> Link | None:
    if thing.shape != "polyline":
        _caution(reading, thing, "is not a line", "draw it as an open polygon, from one square to the other")
        return None
    points = parsed.corners(thing, layer)
    one, other = sorted(map(shapes.square_at, (points[0], points[-1])))
    if not (_is_on(parsed, one) and _is_on(parsed, other)):
        _caution(reading, thing, "has an end off the map", "move that end to the middle of a square")
    elif one == other:
        _caution(reading, thing, f"has both ends in {list(one)}", "draw it to the middle of another square")
    else:
        return one, other
    return None


def _is_on(parsed: ParsedMap, square: tuple[int, int]) -> bool:
    return 0 <= square[0] < parsed.columns and 0 <= square[1] < parsed.rows


def _caution(reading: Reading, thing: Any, fault: str, mend: str) -> None:
    reading.caution(thing.place, f"this {thing.relief} {fault}, so counts for nothing; {mend}")
