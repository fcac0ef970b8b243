"""Drops: the face of each, which leans into the square below, and its rim. A square is 100 units."""

from functools import lru_cache
from itertools import pairwise
from random import Random

from pygame import Surface

from skirmish.ui.art.paint import VIOLET_SHADOW, Rgb, css, group, lit, rasterise
from skirmish.ui.art.relief.materials import Material

VARIANTS = 4
_SQUARE = (0, 0, 100, 100)
_COURSE = 12.5
_RIM = 12
# A face is seen squarely only from the south. The others are slivers, so that no drop is just a line.
_FORESHORTENED = (1, 0.42, 0.26, 0.42)  # for higher ground to the north, east, south and west
_FACE_LIGHT = (-0.06, -0.14, -0.24, -0.3)
_RIM_LIGHT = (0.42, 0.2, 0.32, 0.42)  # north, east, south and west


def _depth(drop: int, turns: int) -> float:
    """A face must leave room for a figure in the square below."""
    return _COURSE * min(2 * drop, 5) * _FORESHORTENED[turns]


@lru_cache(maxsize=1024)
def face(
    material: Material, drop: int, turns: int, variant: int, ends: tuple[bool, bool], size: int
) -> Surface:
    """For the lower square. The higher is so many quarter turns clockwise from north of it.

    `ends` is whether the face stops at the left and at the right, as one looks up at it.
    """
    colour, chance = lit(material.colour, _FACE_LIGHT[turns]), Random(variant)
    depth, dark = _depth(drop, turns), lit(colour, -0.8)
    drawn = max(_COURSE, round(depth / _COURSE + 0.3) * _COURSE) if turns else depth
    surface = {"rock": _crags, "masonry": _courses, "timber": _strakes}[material.kind](colour, drawn, chance)
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{css(VIOLET_SHADOW)}" stop-opacity="{share}"/>'
        for offset, share in ((0, 0.55), (0.22, 0.05), (0.55, 0.14), (1, 0.5))
    )
    shapes = (
        f'<defs><linearGradient id="dusk" x1="0%" y1="0%" x2="0%" y2="100%">{stops}</linearGradient></defs>'
        + _block(0, 0, 100, depth, lit(colour, -0.55))
        + group(surface, f"scale(1 {depth / drawn:.3f})")
        + f'<rect width="100" height="{depth}" fill="url(#dusk)"/>'
        + _block(0, depth - 1.5, 100, 3, dark)
        + "".join(_block(left, 0, 3, depth, dark) for left, stops in zip((0, 97), ends, strict=True) if stops)
    )
    if material.kind == "rock":
        for left in (chance.uniform(8, 40), chance.uniform(55, 80)):
            shapes += _stone(left, depth - 6, chance.uniform(9, 16), 10, lit(colour, -0.15), chance)
    return rasterise(group(shapes, f"rotate({90 * turns} 50 50)"), _SQUARE, size / 100)


@lru_cache(maxsize=256)
def corner(material: Material, drops: tuple[int, int], turns: int, size: int) -> Surface:
    """Joins the face of so many turns to the next one clockwise, in the square that lies between them."""
    after = (turns + 1) % 4
    down, across = _depth(drops[0], turns), _depth(drops[1], after)
    foot = 100 - across * 0.8, down * 0.92
    shapes = "".join(
        _polygon([(100, 0), end, foot], lit(material.colour, _FACE_LIGHT[side] - 0.2), 2.4)
        for side, end in ((turns, (100.0, down)), (after, (100 - across, 0.0)))
    )
    return rasterise(group(shapes, f"rotate({90 * turns} 50 50)"), _SQUARE, size / 100)


@lru_cache(maxsize=512)
def rim(material: Material, sides: tuple[bool, ...], variant: int, size: int) -> Surface:
    """For the upper square, along those of its sides, from the north clockwise, that are drops."""
    chance, outlines, tops = Random(variant), "", ""
    for turns in (turns for turns, drops in enumerate(sides) if drops):
        colour, turn = lit(material.colour, _RIM_LIGHT[turns]), f"rotate({90 * turns} 50 50)"
        edge = _block(0, 0, 100, 4, lit(material.colour, -0.85))
        if material.kind == "rock":
            outlines += group(edge, turn)
            tops += group(_boulders(lit(colour, -0.08), chance), turn)
        else:
            tops += group(_coping(colour, 3 if material.kind == "masonry" else 1, chance), turn)
            outlines += group(edge, turn)
    return rasterise(outlines + tops if material.kind == "rock" else tops + outlines, _SQUARE, size / 100)


def _block(left: float, top: float, width: float, height: float, colour: Rgb) -> str:
    return (
        f'<rect x="{left:.1f}" y="{top:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{css(colour)}"/>'
    )


def _polygon(corners: list[tuple[float, float]], colour: Rgb, outline: float = 0) -> str:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    stroke = f'stroke="{css(lit(colour, -0.7))}" stroke-width="{outline}" stroke-linejoin="round"'
    return f'<polygon points="{points}" fill="{css(colour)}" {stroke if outline else ""}/>'


def _cuts(count: int, chance: Random) -> list[tuple[float, float]]:
    """The width of a square in so many uneven parts."""
    inner = [(number + chance.uniform(-0.28, 0.28)) * 100 / count for number in range(1, count)]
    return list(pairwise([0, *inner, 100]))


def _courses(colour: Rgb, depth: float, chance: Random) -> str:
    shapes = ""
    for course in range(round(depth / _COURSE)):
        for left in range(-(course % 2) * 17, 100, 34):
            # A stone that is cut by the side of the square must match its other half.
            tone = lit(colour, chance.uniform(-0.14, 0.14) if 0 <= left < 80 else 0)
            shapes += _block(left + 1, course * _COURSE + 1, 32, _COURSE - 1.8, tone)
            shapes += _block(left + 1, course * _COURSE + 1, 32, 2, lit(tone, 0.2))
    return shapes


def _strakes(colour: Rgb, depth: float, chance: Random) -> str:
    shapes = ""
    for course in range(round(depth / _COURSE)):
        tone, top = lit(colour, (-0.1, 0.04)[course % 2]), course * _COURSE
        shapes += _block(0, top + 1, 100, _COURSE - 1.8, tone) + _block(0, top + 1, 100, 2, lit(tone, 0.16))
        shapes += _block(chance.uniform(5, 60), top + 6.5, chance.uniform(15, 35), 1.2, lit(tone, -0.22))
    shapes += _block(43, 0, 14, depth, lit(colour, -0.65)) + _block(45, 0, 10, depth, lit(colour, -0.16))
    return shapes + _block(45, 0, 2.5, depth, lit(colour, 0.12))


def _crags(colour: Rgb, depth: float, chance: Random) -> str:
    shapes = ""
    for left, right in _cuts(4, chance):
        ridge, crack = left + (right - left) * chance.uniform(0.4, 0.7), depth * chance.uniform(0.35, 0.7)
        for top, foot in ((0, crack), (crack, depth)):
            tone, lean = lit(colour, chance.uniform(-0.1, 0.2)), chance.uniform(-3, 3)
            whole = [(left, top + 2), (ridge, top - 2), (right, top + 2), (right, foot), (left, foot)]
            shaded = [(ridge, top), (right - 1, top + 3), (right - 1, foot), (ridge + lean, foot)]
            shapes += _polygon(whole, tone, 1.8) + _polygon(shaded, lit(tone, -0.24))
    return shapes


def _stone(left: float, top: float, width: float, height: float, colour: Rgb, chance: Random) -> str:
    shape = ((0, 0.25), (0.2, 0), (0.8, 0), (1, 0.25), (0.95, 0.7), (0.65, 1), (0.15, 0.85))
    corners = [(left + x * width, top + (y + y * chance.uniform(-0.15, 0.15)) * height) for x, y in shape]
    return _polygon(corners, colour, 1.8)


def _boulders(colour: Rgb, chance: Random) -> str:
    return "".join(
        _stone(
            left, 2.5, right - left, chance.uniform(9, 17), lit(colour, chance.uniform(-0.12, 0.1)), chance
        )
        for left, right in _cuts(4, chance)
    )


def _coping(colour: Rgb, pieces: int, chance: Random) -> str:
    shapes = _block(0, 0, 100, _RIM + 3.5, lit(colour, -0.55))
    for piece in range(pieces):
        tone = lit(colour, chance.uniform(-0.08, 0.06))
        shapes += _block(piece * 100 / pieces + 0.7, 0, 100 / pieces - 1.4, _RIM + 2, tone)
    return shapes + _block(0, 4, 100, 2.5, lit(colour, 0.4))
