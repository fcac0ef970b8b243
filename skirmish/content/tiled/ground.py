"""What a map means for play: each square's terrain, and the zones."""

from collections.abc import Iterator
from typing import Any

from skirmish.content.tiled import shapes
from skirmish.content.tiled.normalise import squares_shifted
from skirmish.content.tiled.parsed import ParsedMap
from skirmish.content.tiled.source import TERRAIN

Zones = dict[str, tuple[tuple[int, int], ...]]


def read_terrain(parsed: ParsedMap) -> tuple[str, ...]:
    grid = [[TERRAIN["open"]] * parsed.columns for _ in range(parsed.rows)]
    for tag, layer in parsed.layers:
        if tag == "layer":
            _lay_tiles(grid, parsed, layer)
    for thing, layer in _objects(parsed):
        if thing.terrain:
            for y, first, last in _covered(parsed, thing, layer):
                grid[y][first:last] = thing.terrain * (last - first)
    return tuple(map("".join, grid))


def read_zones(parsed: ParsedMap) -> Zones:
    # A row is a set of bits, so that overlapping shapes cost a step a row and not a step a square.
    zones: dict[str, list[int]] = {}
    for thing, layer in _objects(parsed):
        if thing.zone:
            rows = zones.setdefault(thing.zone, [0] * parsed.rows)
            for y, first, last in _covered(parsed, thing, layer):
                rows[y] |= (1 << last) - (1 << first)
    squares = [(x, y) for x in range(parsed.columns) for y in range(parsed.rows)]
    return {name: tuple(at for at in squares if rows[at[1]] >> at[0] & 1) for name, rows in zones.items()}


def _lay_tiles(grid: list[list[str]], parsed: ParsedMap, layer: Any) -> None:
    symbols = {gid: parsed.terrain(gid) or layer.terrain for gid in set().union(*layer.data) if gid}
    left, top = squares_shifted(layer.x, parsed.square[0]), squares_shifted(layer.y, parsed.square[1])
    for y, row in enumerate(layer.data, top):
        if 0 <= y < parsed.rows:
            for x, symbol in enumerate(map(symbols.get, row), left):
                if symbol and 0 <= x < parsed.columns:
                    grid[y][x] = symbol


def _objects(parsed: ParsedMap) -> Iterator[tuple[Any, Any]]:
    return ((thing, layer) for tag, layer in parsed.layers if tag == "objectgroup" for thing in layer)


def _covered(parsed: ParsedMap, thing: Any, layer: Any) -> Iterator[shapes.Span]:
    for y, first, last in _spans(parsed, thing, layer):
        first, last = max(first, 0), min(last, parsed.columns)
        if first < last:
            yield y, first, last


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
