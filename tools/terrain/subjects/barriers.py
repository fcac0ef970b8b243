"""Low things that run from square to square. Each is narrow, with the ground showing on both sides."""

from itertools import pairwise
from random import Random

from PIL import Image

from skirmish.ui.art.maps.stock_tiles import TILE_PX, Joins
from tools.terrain.canvas import Box, Canvas
from tools.terrain.colour import lit, mix, shaded, weathered
from tools.terrain.details import LEAVES, MOSS, boards, dressed_stone, masonry
from tools.terrain.subjects.furniture import tankard
from tools.terrain.tiles import Family, joined

_FACE = 17


def _tops(joins: Joins, breadth: float) -> list[Box]:
    """The tops of the runs down and across the square. A loose end reaches nearly to the border."""
    north, _, east, _, south, _, west, _ = joins
    down, across = north or south, east or west or not (north or south)
    left, top, depth = (TILE_PX - breadth) / 2, 14, breadth * 0.75
    tops: list[Box] = []
    start: float
    if down:
        start = 0 if north else top if across else 3
        end = TILE_PX if south else top + depth if across else TILE_PX - _FACE - 5
        tops.append((left, start, breadth, end - start))
    if across:
        start = 0 if west else left if down else 3
        end = TILE_PX if east else left + breadth if down else TILE_PX - 6
        tops.append((start, top, end - start, depth))
    return tops


def _begin(joins: Joins, breadth: float, colour: str) -> tuple[Canvas, list[Box], list[Box]]:
    """A canvas with a barrier's shadow and outline on it, and the boxes of its faces and tops."""
    canvas = Canvas()
    tops = _tops(joins, breadth)
    faces: list[Box] = [
        (left, top + height, width, _FACE) for left, top, width, height in tops if top + height < TILE_PX
    ]
    for left, top, width, height in tops:
        back, up = 20 * (left == 0), 40 * (top == 0)
        canvas.cast_box((left - back, top + _FACE - 4 - up, width + back, height + 4 + up), 11)
        canvas.rect(
            (left - 1.2, top - 1.2 - up, width + 2.4, height + _FACE + 2.4 + up), shaded(colour, 0.72), 1, 3
        )
    return canvas, faces, tops


def _lengths(rng: Random, top: Box, length: float) -> list[Box]:
    """A top cut across into pieces of about this length."""
    left, y, width, height = top
    count = max(1, round(max(width, height) / length))
    cuts = pairwise([0, *((i + rng.uniform(-0.2, 0.2)) / count for i in range(1, count)), 1])
    if width > height:
        return [(left + a * width, y, (b - a) * width, height) for a, b in cuts]
    return [(left, y + a * height, width, (b - a) * height) for a, b in cuts]


def low_wall(rng: Random, joins: Joins) -> Image.Image:
    capstone = "#d3c6a8"
    canvas, faces, tops = _begin(joins, 28, capstone)
    for face in faces:
        masonry(canvas, rng, face, 8.5, 13, "#857462")
    for top in tops:
        canvas.rect(top, shaded(capstone, 0.55), radius=1)
        for stone in _lengths(rng, top, 16):
            left, y, width, height = stone
            colour = mix(weathered(capstone, rng, 0.22), MOSS, 0.3 * (rng.random() < 0.15))
            if top[3] > top[2]:
                # Seen end on, a wall would look flat without a glimpse of its shaded side.
                dressed_stone(canvas, (left + 10, y, width - 10, height), weathered("#74685e", rng))
                width -= rng.uniform(5, 8)
            else:
                y, height = y - (jut := rng.uniform(-0.5, 2)), height + jut
            canvas.block((left + 0.3, y + 0.3, width - 0.6, height - 0.6), colour, 4, 0.8, 0.7)
            canvas.oval(
                left + width * rng.uniform(0.3, 0.7), y + height * rng.uniform(0.4, 0.7), 2.5, 1.3, MOSS, 0.25
            )
    return canvas.render()


def bar(rng: Random, joins: Joins) -> Image.Image:
    oak = "#7d4527"
    canvas, faces, tops = _begin(joins, 36, oak)
    for face in faces:
        boards(canvas, rng, face, round(face[2] / 10), shaded(oak, 0.3))
    for top in tops:
        boards(canvas, rng, top, 3, oak, upright=top[3] > top[2])
    for left, top_y, width, _ in faces[-1:]:
        canvas.line([(left, top_y), (left + width, top_y)], lit(oak, 0.35), 1.5)
    for x in rng.sample([22, 33, 42], rng.randrange(3)):
        tankard(canvas, x, rng.uniform(24, 32))
    return canvas.render()


def flower_bed(rng: Random, joins: Joins) -> Image.Image:
    """Raised in a stone trough, so that it is not taken for woods."""
    canvas, faces, tops = _begin(joins, 34, "#918372")
    for face in faces:
        masonry(canvas, rng, face, 8.5, 16, "#a39580")
    for left, top, width, height in tops:
        canvas.rect((left, top, width, height + 2), "#d3c6a8")
    for left, top, width, height in tops:
        canvas.rect(
            (
                left + 2 * (left > 0),
                top + 1,
                width - 2 * (left > 0) - 2 * (left + width < TILE_PX),
                height - 3,
            ),
            "#27492b",
            radius=2,
        )
        for colour in [*LEAVES, "#f2b8c6"]:
            blossom = colour not in LEAVES
            for _ in range(round(width * height / (200 if blossom else 36))):
                x, y = left + rng.uniform(3.5, width - 3.5), top + rng.uniform(0, height - 6)
                size = 2.2 if blossom else 3.6
                canvas.ball(x, y, size, size * 0.85, colour, 0.4)
    return canvas.render()


def fence(rng: Random, joins: Joins) -> Image.Image:
    wood = "#b0814c"
    canvas = Canvas()
    posts = []
    for left, top, width, height in _tops(joins, 8):
        if height > width:
            start, end = top - 30 * (top == 0), top + height + 24
            canvas.cast_box((33, start + 20, 4, end - start), 8)
            canvas.beam([(39, start + 14), (39, end)], shaded(wood, 0.2), 4)
            canvas.beam([(26, start + 6), (26, end - 6)], wood, 5)
            posts += [(32, y) for y in (6, 38) if start - 8 < y < end - 8]
        else:
            start, end = left - 12 * (left == 0), left + width + 4 * (left + width == TILE_PX)
            canvas.cast_box((start, 48, end - start, 2), 7)
            for y in (25, 38):
                canvas.beam(
                    [(start, y), (32, y + rng.uniform(-1, 1)), (end, y)], weathered(wood, rng, 0.06), 5
                )
            posts += [(x, 17) for x in (11, 32, 53) if start - 3 < x < end + 3]
    for x, y in sorted(posts, key=lambda post: post[1]):
        tall = 32 if y == 17 else 24
        canvas.block((x - 4.5, y, 9, tall), weathered(shaded(wood, 0.15), rng), 2, 1.2, 0.8)
        canvas.ball(x, y + 1, 4.5, 3, lit(wood, 0.35), 1, 0.3)
    return canvas.render()


def families() -> list[Family]:
    return [
        joined("low wall", "low", "edge", low_wall),
        joined("fence", "low", "edge", fence, repeats=2),
        joined("flower bed", "low", "edge", flower_bed, repeats=1),
        joined("bar", "low", "edge", bar, repeats=2),
    ]
