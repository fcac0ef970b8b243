"""What a map means for play: each square's terrain and height, and the zones."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from skirmish.content.maps import shapes
from skirmish.content.maps.normalise import squares_shifted
from skirmish.content.maps.parsed import ParsedMap, Surface
from skirmish.content.maps.source import TERRAIN
from skirmish.rules.limits import MAX_BOARD_SIDE

Zones = dict[str, tuple[tuple[int, int], ...]]


def read_terrain(parsed: ParsedMap) -> tuple[str, ...]:
    return _rows(parsed, "terrain", TERRAIN["open"])


def read_heights(parsed: ParsedMap) -> tuple[str, ...]:
    """No rows if the map is level."""
    rows = _rows(parsed, "level", "0")
    return rows if any(row.strip("0") for row in rows) else ()


def count_idle(parsed: ParsedMap, what: Surface) -> int:
    """How many shapes give their terrain, or their height, to no square, and are not edges either."""
    things = [(thing, layer) for thing, layer in parsed.objects if getattr(thing, what) and not thing.relief]
    return sum(not covered_by(parsed, thing, layer) for thing, layer in things)


def _rows(parsed: ParsedMap, what: Surface, usual: str) -> tuple[str, ...]:
    grid = [[usual] * parsed.columns for _ in range(parsed.rows)]
    for tag, layer in parsed.layers:
        if tag == "layer" and (layer.counts or what == "level"):
            _lay_tiles(grid, parsed, layer, what)
    settled = 0
    for thing, layer in reversed(parsed.objects):
        if symbol := getattr(thing, what):
            covered = covered_by(parsed, thing, layer)
            for index in _bits(covered & ~settled):
                grid[index // parsed.columns][index % parsed.columns] = symbol
            settled |= covered
    return tuple(map("".join, grid))


def read_zones(parsed: ParsedMap) -> Zones:
    masks: dict[str, int] = {}
    for thing, layer in parsed.objects:
        if thing.zone:
            masks[thing.zone] = masks.get(thing.zone, 0) | covered_by(parsed, thing, layer)
    squares = [(x, y) for y in range(parsed.rows) for x in range(parsed.columns)]
    return {name: tuple(sorted(map(squares.__getitem__, _bits(mask)))) for name, mask in masks.items()}


def _bits(mask: int) -> Iterator[int]:
    lowest = (mask & -mask).bit_length() - 1 if mask else 0
    return (lowest + found.start() for found in re.finditer("1", f"{mask >> lowest:b}"[::-1]))


def _lay_tiles(grid: list[list[str]], parsed: ParsedMap, layer: Any, what: Surface) -> None:
    symbols = {
        gid: parsed.of_tile(gid, what) or getattr(layer, what) for gid in set().union(*layer.data) if gid
    }
    if not any(symbols.values()):
        return
    left, top = squares_shifted(layer.x, parsed.square[0]), squares_shifted(layer.y, parsed.square[1])
    for y, row in enumerate(layer.data, top):
        if 0 <= y < parsed.rows:
            for x, symbol in enumerate(map(symbols.get, row), left):
                if symbol and 0 <= x < parsed.columns:
                    grid[y][x] = symbol


def covered_by(parsed: ParsedMap, thing: Any, layer: Any) -> int:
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
    if thing.gid:
        sprite = parsed.as_object(thing, layer)
        centre = parsed.in_squares(sprite.left + sprite.width / 2, sprite.top + sprite.height / 2)
        return shapes.point(centre, parsed.rows)
    corners = parsed.corners(thing, layer)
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
