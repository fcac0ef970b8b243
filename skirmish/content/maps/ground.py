"""What a map means for play: each square's terrain, and the zones."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from skirmish.content.maps import shapes
from skirmish.content.maps.normalise import squares_shifted
from skirmish.content.maps.parsed import ParsedMap
from skirmish.content.maps.source import TERRAIN
from skirmish.rules.limits import MAX_BOARD_SIDE

Zones = dict[str, tuple[tuple[int, int], ...]]


def read_terrain(parsed: ParsedMap) -> tuple[tuple[str, ...], int]:
    """The rows, and how many objects with a terrain gave it to no square."""
    grid = [[TERRAIN["open"]] * parsed.columns for _ in range(parsed.rows)]
    for tag, layer in parsed.layers:
        if tag == "layer":
            _lay_tiles(grid, parsed, layer)
    settled = idle = 0
    for thing, layer in reversed(_objects(parsed)):
        if thing.terrain:
            covered = _covered(parsed, thing, layer)
            for index in _bits(covered & ~settled):
                grid[index // parsed.columns][index % parsed.columns] = thing.terrain
            settled, idle = settled | covered, idle + (not covered)
    return tuple(map("".join, grid)), idle


def read_zones(parsed: ParsedMap) -> Zones:
    masks: dict[str, int] = {}
    for thing, layer in _objects(parsed):
        if thing.zone:
            masks[thing.zone] = masks.get(thing.zone, 0) | _covered(parsed, thing, layer)
    squares = [(x, y) for y in range(parsed.rows) for x in range(parsed.columns)]
    return {name: tuple(sorted(map(squares.__getitem__, _bits(mask)))) for name, mask in masks.items()}


def _bits(mask: int) -> Iterator[int]:
    lowest = (mask & -mask).bit_length() - 1 if mask else 0
    return (lowest + found.start() for found in re.finditer("1", f"{mask >> lowest:b}"[::-1]))


def _lay_tiles(grid: list[list[str]], parsed: ParsedMap, layer: Any) -> None:
    symbols = {gid: parsed.terrain(gid) or layer.terrain for gid in set().union(*layer.data) if gid}
    left, top = squares_shifted(layer.x, parsed.square[0]), squares_shifted(layer.y, parsed.square[1])
    for y, row in enumerate(layer.data, top):
        if 0 <= y < parsed.rows:
            for x, symbol in enumerate(map(symbols.get, row), left):
                if symbol and 0 <= x < parsed.columns:
                    grid[y][x] = symbol


def _objects(parsed: ParsedMap) -> list[tuple[Any, Any]]:
    return [(thing, layer) for tag, layer in parsed.layers if tag == "objectgroup" for thing in layer]


def _covered(parsed: ParsedMap, thing: Any, layer: Any) -> int:
    """A bit for each square, row after row, so that shapes which overlap cost no more than their outlines."""
    mask, columns = 0, parsed.columns
    for top, bottom, first, last in _spans(parsed, thing, layer):
        first, last = max(first, 0), min(last, columns)
        if first < last:
            mask |= ((1 << last) - (1 << first)) * _first_column(columns, bottom - top) << top * columns
    return mask


@lru_cache(maxsize=MAX_BOARD_SIDE)
def _first_column(columns: int, rows: int) -> int:
    return sum(1 << y * columns for y in range(rows))


def _spans(parsed: ParsedMap, thing: Any, layer: Any) -> Iterator[shapes.Span]:
    def in_squares(x: float, y: float) -> complex:
        return complex(x / parsed.square[0], y / parsed.square[1])

    if thing.gid:
        sprite = parsed.as_object(thing, layer)
        centre = in_squares(sprite.left + sprite.width / 2, sprite.top + sprite.height / 2)
        return shapes.point(centre, parsed.rows)
    corners = [in_squares(layer.x + x, layer.y + y) for x, y in thing.apply_transformations()]
    if thing.shape == "point" or not (thing.width or thing.height):
        return shapes.point(corners[0], parsed.rows)
    if thing.shape in ("ellipse", "capsule") and thing.width and thing.height:
        return _rounded(thing, corners, parsed.rows)
    if thing.shape == "rectangle" and not thing.rotation:
        return shapes.rectangle(corners[0], corners[2], parsed.rows)
    return shapes.polygon(corners, parsed.rows)


def _rounded(thing: Any, corners: list[complex], rows: int) -> Iterator[shapes.Span]:
    centre = (corners[0] + corners[2]) / 2
    long, short = (corners[3] - corners[0]) / 2, (corners[1] - corners[0]) / 2
    if thing.shape == "ellipse":
        yield from shapes.ellipse(centre, long, short, rows)
        return
    # A capsule is a rectangle with a circle on each end.
    breadth, length = sorted((abs(thing.width), abs(thing.height)))
    if abs(thing.height) > abs(thing.width):
        long, short = short, long
    radius = long * (breadth / length)
    start, end = centre - long + radius, centre + long - radius
    yield from shapes.polygon([start - short, start + short, end + short, end - short], rows)
    yield from shapes.ellipse(start, radius, short, rows)
    yield from shapes.ellipse(end, radius, short, rows)
