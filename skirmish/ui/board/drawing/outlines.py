"""Sets of squares: outlined with an inner glow, hatched, or stippled.

An outline is laid from tiles centred on the squares' corners, so it costs only its length.
"""

from collections import defaultdict
from functools import lru_cache
from math import pi

import pygame
from pygame import Surface

from skirmish.rules.geometry.grid import Square, distance_squared
from skirmish.ui.art.paint import css, rasterise
from skirmish.ui.art.theme import INK, WHITE, Colour, mix
from skirmish.ui.board.drawing.canvas import Canvas

_ROUNDING = 17
_INSET = 3
_GLOW = (0.62, 0.46, 0.33, 0.22, 0.13, 0.07, 0.03)
_BAND = 4
# The squares about a corner are the bits 1, 2, 4, 8, clockwise from its lower right.
_SHAPES = {0b0001: "outer", 0b0011: "edge", 0b1110: "inner", 0b0101: "pinch"}


def _turned(quarters: int, turns: int) -> int:
    return (quarters << turns | quarters >> (4 - turns)) & 0b1111


_TILES = {_turned(bits, turns): (shape, turns) for bits, shape in _SHAPES.items() for turns in range(4)}


@lru_cache(maxsize=48)
def _corners(squares: frozenset[Square]) -> list[tuple[int, int, int]]:
    """Each corner on the boundary, with which of the squares about it are inside."""
    inside: defaultdict[Square, int] = defaultdict(int)
    for x, y in squares:
        inside[x, y] |= 1
        inside[x + 1, y] |= 2
        inside[x + 1, y + 1] |= 4
        inside[x, y + 1] |= 8
    return [(x, y, quarters) for (x, y), quarters in inside.items() if quarters in _TILES]


def _course(shape: str, inset: float) -> tuple[str, float]:
    """A path that runs so far inside the boundary, and its length."""
    if shape == "edge":
        return f"M-50 {inset}H50", 100
    at = -inset if shape == "inner" else inset
    radius = max(0.1, _ROUNDING - at)
    path = f"M{at} 50V{at + radius}A{radius} {radius} 0 0 1 {at + radius} {at}H50"
    return path, 2 * (50 - at - radius) + pi * radius / 2


def _stroke(shape: str, inset: float, colour: Colour, width: float, opacity: float, dashed: bool) -> str:
    path, length = _course(shape, inset)
    dashes = f' stroke-dasharray="{length * 0.2} {length * 0.1334}" stroke-dashoffset="{length * 0.1}"'
    paint = f'fill="none" stroke="{css(colour)}" stroke-width="{width}" stroke-opacity="{opacity}"'
    return f'<path d="{path}" {paint}{dashes * dashed}/>'


@lru_cache(maxsize=128)
def _upright_tile(shape: str, size: int, colour: Colour, dashed: bool) -> Surface:
    if shape == "pinch":
        both = _upright_tile("outer", size, colour, dashed).copy()
        both.blit(pygame.transform.rotate(both, 180))
        return both
    width = max(4.2, 200 / size)
    glow = "".join(
        _stroke(shape, _INSET + _BAND * (band + 0.5), colour, _BAND, opacity * (0.25 if dashed else 1), False)
        for band, opacity in enumerate(_GLOW)
    )
    rim = _stroke(shape, _INSET, mix(colour, INK, 0.75), width * 1.9, 0.6, dashed)
    line = _stroke(shape, _INSET, mix(colour, WHITE, 0.25), width, 1, dashed)
    return rasterise(glow + rim + line, (-50, -50, 100, 100), size / 100)


@lru_cache(maxsize=32)
def _tiles(size: int, colour: Colour, dashed: bool) -> dict[int, tuple[Surface, int, int]]:
    """Each tile cut down to what it paints, with its offset from the corner."""
    tiles = {}
    for quarters, (shape, turns) in _TILES.items():
        tile = pygame.transform.rotate(_upright_tile(shape, size, colour, dashed), -90 * turns)
        used = tile.get_bounding_rect()
        tiles[quarters] = tile.subsurface(used), used.x - size // 2, used.y - size // 2
    return tiles


@lru_cache(maxsize=24)
def _laid(
    squares: frozenset[Square], colour: Colour, dashed: bool, size: int, origin: tuple[int, int]
) -> list[tuple[Surface, tuple[int, int]]]:
    tiles, laid = _tiles(size, colour, dashed), []
    for x, y, quarters in _corners(squares):
        tile, across, down = tiles[quarters]
        laid.append((tile, (origin[0] + x * size + across, origin[1] + y * size + down)))
    return laid


def outline(canvas: Canvas, squares: frozenset[Square], colour: Colour, dashed: bool = False) -> None:
    canvas.surface.fblits(_laid(squares, colour, dashed, canvas.size, canvas.camera.origin))


@lru_cache(maxsize=16)
def _hatching(size: int, colour: Colour) -> Surface:
    """Unblended and run-length encoded, since it may cover the whole window."""
    tile = Surface((size, size)).convert()
    tile.set_colorkey((0, 0, 0), pygame.RLEACCEL)
    stripes, width = 3 if size > 60 else 2 if size > 20 else 1, max(1, round(size / 24))
    for stripe in range(2 * stripes + 1):
        reach = stripe * size // stripes
        for ink, shift in ((mix(colour, INK, 0.6), width), (colour, 0)):
            pygame.draw.line(tile, ink, (reach + shift, 0), (reach + shift - size, size), width)
    return tile


@lru_cache(maxsize=16)
def _stippling(size: int, colour: Colour) -> Surface:
    tile = Surface((size, size)).convert()
    tile.set_colorkey((0, 0, 0), pygame.RLEACCEL)
    radius = max(1, round(size / 26))
    for across, down in ((0.25, 0.25), (0.75, 0.75)):
        for ink, reach in ((mix(colour, INK, 0.6), radius + 1), (colour, radius)):
            pygame.draw.circle(tile, ink, (across * size, down * size), reach)
    return tile


def hatch(canvas: Canvas, squares: frozenset[Square], colour: Colour) -> None:
    _cover(canvas, squares, _hatching(canvas.size, colour))


def stipple(canvas: Canvas, squares: frozenset[Square], colour: Colour) -> None:
    _cover(canvas, squares, _stippling(canvas.size, colour))


def _cover(canvas: Canvas, squares: frozenset[Square], tile: Surface) -> None:
    size, (left, top), seen = canvas.size, canvas.camera.origin, canvas.in_view.collidepoint
    canvas.surface.fblits([(tile, (left + x * size, top + y * size)) for x, y in squares if seen(x, y)])


def top_middle(squares: frozenset[Square]) -> Square:
    """Where a label for them goes."""
    top = min(y for _, y in squares)
    middle = round(sum(x for x, _ in squares) / len(squares)), top
    return min(sorted(squares), key=lambda square: distance_squared(square, middle))
