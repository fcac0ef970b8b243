"""Woods: one tree to a square, overhanging it a little so that a wood has one canopy."""

import math
from random import Random
from typing import NamedTuple

from PIL import Image

from tools.terrain.canvas import Canvas, Point, prop_canvas, ring
from tools.terrain.colour import lit, mix, shaded
from tools.terrain.tiles import Family, variants

BARK = "#6a452c"
_NEEDLES = ("#2f6648", "#35704a")


class Foliage(NamedTuple):
    leaves: tuple[str, ...]
    sunlit: str
    bright: str
    glint: str


_SUMMER = Foliage(
    ("#42743a", "#4d7c3a", "#386b3e", "#5f8438", "#42743a", "#7a8c3a"), "#b9d45e", "#cfe478", "#e4f094"
)


def trunk(canvas: Canvas, x: float) -> None:
    outline = [(-5, 36), (-5.5, 54), (-11, 62), (-3, 60), (0, 64), (4, 60), (11, 62), (5.5, 54), (5, 36)]
    canvas.solid([(x + dx, y) for dx, y in outline], BARK)


def _scalloped(rng: Random, x: float, y: float, radius: float) -> list[Point]:
    lobes, turn = rng.randint(7, 9), rng.uniform(0, math.tau)
    outline = []
    for step in range(54):
        angle = math.tau * step / 54
        reach = radius * (0.86 + 0.16 * abs(math.sin(angle * lobes / 2)))
        outline.append((x + reach * math.cos(angle + turn), y + reach * 0.9 * math.sin(angle + turn)))
    return outline


def broadleaf(canvas: Canvas, rng: Random, x: float, y: float, foliage: Foliage = _SUMMER) -> None:
    green, size = rng.choice(foliage.leaves), rng.uniform(0.98, 1.18)
    centres = ring(x, y, 23 * size, 18 * size, 9, rng.random()) + ring(x - 2, y - 4, 10, 9, 4, rng.random())
    clumps = [(cx + rng.uniform(-2, 2), cy + rng.uniform(-2, 2), rng.uniform(12, 15.5)) for cx, cy in centres]
    clumps = [
        *sorted(clumps[:9], key=lambda clump: -clump[1]),
        *sorted(clumps[9:], key=lambda clump: -clump[1]),
    ]
    outlines = [_scalloped(rng, *clump) for clump in clumps]
    for outline in outlines:
        canvas.solid(outline, shaded(green, 0.4), 3, 0)
    for (cx, cy, radius), outline in zip(clumps, outlines, strict=True):
        sun = ((x - cx) * 0.6 + (y - cy)) / 30
        tone = mix(green, foliage.sunlit, sun * 0.36) if sun > 0 else shaded(green, -sun * 0.36)
        canvas.polygon([(px + 0.6, py + 1.2) for px, py in outline], shaded(tone, 0.4), 0.7)
        canvas.solid(outline, tone, 0, 0.6)
        canvas.polygon(_scalloped(rng, cx - 2.5, cy - 3.5, radius * 0.58), mix(tone, foliage.bright, 0.2))
        for _ in range(5):
            leaf_x, leaf_y = cx + rng.uniform(-0.65, 0.45) * radius, cy + rng.uniform(-0.65, 0.35) * radius
            canvas.oval(leaf_x, leaf_y, 1.9, 1.2, mix(tone, foliage.glint, 0.42), 0.85)


def pine(canvas: Canvas, rng: Random, x: float, snow: str = "") -> None:
    green = rng.choice(_NEEDLES)
    for tier, (hem, half) in enumerate(((50, 35), (36, 29), (22, 22), (8, 14))):
        tip = (x, hem - 34 + tier * 4.5)
        teeth = 2 * round(half / 5.5)
        edge = [
            (x + half * t, hem + 7 * (1 - t * t) - (4.5 if tooth % 2 else 0) - 3 + rng.uniform(-1, 1))
            for tooth in range(teeth + 1)
            for t in [2 * tooth / teeth - 1]
        ]
        tone = mix(green, "#8fbf62", tier * 0.09)
        canvas.solid([tip, *edge], tone, 1.5, 1)
        for px, py in edge[: teeth // 2 + 2 : 2]:
            bough = [(px + (x - px) * t, py + (tip[1] - py) * t) for t in (0.16, 0.45)]
            canvas.line(bough, lit(tone, 0.3), 1.5, 0.7)
        if snow:
            load = [(px + (x - px) * 0.2, py + (tip[1] - py) * 0.2) for px, py in edge]
            canvas.solid([tip, *load], snow, 0, 0.7)


def tree(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    x = 32 + rng.uniform(-3, 3)
    canvas.cast_oval(x + 7, 51, 33, 22)
    trunk(canvas, x)
    if rng.random() < 0.25:
        pine(canvas, rng, x)
    else:
        broadleaf(canvas, rng, x, 23 + rng.uniform(-1, 2))
    return canvas.render()


def families() -> list[Family]:
    return [variants("tree", "woods", 16, tree)]
