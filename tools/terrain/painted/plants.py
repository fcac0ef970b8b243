"""The trees of other climates. Each fills a square of woods."""

import math
from functools import partial
from random import Random

from PIL import Image

from tools.terrain.canvas import Canvas, Point, prop_canvas
from tools.terrain.colour import lit, shaded
from tools.terrain.details import reeds
from tools.terrain.subjects.trees import Foliage, broadleaf, pine, trunk

_WILLOW = Foliage(("#38683c", "#447440", "#305c3c"), "#a4b868", "#b8c87c", "#d0dc9c")


def _rooted(rng: Random) -> tuple[Canvas, float]:
    canvas, x = prop_canvas(), 32 + rng.uniform(-3, 3)
    canvas.cast_oval(x + 7, 51, 33, 22)
    trunk(canvas, x)
    return canvas, x


def _leafy(foliage: Foliage, rng: Random) -> Image.Image:
    canvas, x = _rooted(rng)
    broadleaf(canvas, rng, x, 23, foliage)
    return canvas.render()


def pine_tree(rng: Random, snow: str = "") -> Image.Image:
    canvas, x = _rooted(rng)
    pine(canvas, rng, x, snow)
    return canvas.render()


def willow(rng: Random) -> Image.Image:
    canvas, x = _rooted(rng)
    broadleaf(canvas, rng, x, 20, _WILLOW)
    for _ in range(44):
        out, top = rng.uniform(-27, 27), rng.uniform(6, 30)
        frond = [(x + out * 0.7, top), (x + out * 1.2, top + 4), (x + out * 1.25, top + rng.uniform(18, 28))]
        canvas.curve(frond, rng.choice(["#28502f", "#5c9450", "#84b064"]), 1.7)
    return canvas.render()


def palm(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    x, y = 32 + rng.uniform(-5, 5), 20
    canvas.cast_oval(40, 52, 28, 15)
    for bush in (14, 48):
        reeds(canvas, rng, bush, 60, 20, ("#3c5c2c", "#6c8c3c", "#a0ac54"))
    canvas.beam([(31, 60), (33, 42), (x, y)], "#96703f", 7)
    turn = rng.random()
    for length, green in ((40, "#38692f"), (29, "#62963c")):
        turn += 0.5
        for frond in range(7):
            _frond(canvas, (x, y), math.tau * (frond + turn) / 7, length * rng.uniform(0.88, 1), green)
    canvas.ball(x, y, 4, 3.5, "#7a5228")
    return canvas.render()


def _frond(canvas: Canvas, root: Point, angle: float, length: float, green: str) -> None:
    def at(along: float, aside: float) -> Point:
        point = complex(along * length, aside) * complex(math.cos(angle), math.sin(angle))
        return root[0] + point.real, root[1] + point.imag * 0.8 + 7 * along * along

    edge = [(i / 10, math.sin(math.pi * i / 10) * (8 if i % 2 else 5)) for i in range(11)]
    canvas.solid([*(at(t, w) for t, w in edge), *(at(t, -w) for t, w in reversed(edge))], green, 1)
    canvas.line([at(t, 0) for t, _ in edge[:-1]], lit(green, 0.35), 1)


def dead_tree(rng: Random) -> Image.Image:
    """In a thicket, so that it is seen to block sight."""
    canvas, bark = prop_canvas(), "#a89888"
    canvas.cast_oval(37, 50, 33, 20)
    for x, y in ((14, 40), (50, 40), (32, 46), (10, 56), (54, 56), (32, 62)):
        canvas.ball(x, y - 5, 14, 10, "#3c3430", 1)
        reeds(canvas, rng, x, y, 21, ("#2c2420", "#6c5840", "#9c8458"))
    limbs: list[tuple[list[Point], float]] = []

    def grow(start: Point, angle: float, length: float, width: float) -> None:
        end = start[0] + length * math.sin(angle), start[1] - length * math.cos(angle)
        limbs.append(([start, end], width))
        for side in (-1, 1) if width > 1.8 else ():
            grow(end, angle + side * rng.uniform(0.35, 0.85), length * rng.uniform(0.66, 0.8), width * 0.62)

    grow((32, 54), rng.uniform(-0.12, 0.12), 22, 9)
    for colour, more in ((shaded(bark, 0.8), 2), (bark, 0)):
        for limb, width in limbs:
            canvas.line(limb, colour, width + more)
    for limb, width in limbs:
        canvas.line([(x - width / 4, y) for x, y in limb], lit(bark, 0.35), width / 3)
    return canvas.render()


autumn_tree = partial(
    _leafy, Foliage(("#c06a24", "#a8402a", "#cc922c", "#b85426", "#8c7c2c"), "#f4c050", "#f8d070", "#ffe8a0")
)
blossom_tree = partial(_leafy, Foliage(("#d888a8", "#e0a0b8"), "#ffe0ec", "#fff0f4", "#ffffff"))
olive_tree = partial(_leafy, Foliage(("#667848", "#748050"), "#bcc488", "#d0d4a0", "#e8e8c0"))
snowy_pine = partial(pine_tree, snow="#eef4fc")
