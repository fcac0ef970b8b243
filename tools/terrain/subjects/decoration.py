"""Things with no effect on play. All are tiny or flat, so that none is taken for terrain."""

from random import Random

import numpy as np
from PIL import Image

from skirmish.ui.art.maps.stock_tiles import TILE_PX
from tools.terrain.canvas import Canvas, Point, ring, scatter
from tools.terrain.colour import SHADOW, shaded
from tools.terrain.details import pebble, tuft
from tools.terrain.fields import Wash, fade
from tools.terrain.tiles import Family, spanning, variants


def _cluster(rng: Random, count: int) -> list[Point]:
    x, y = scatter(rng, 1, 24)[0]
    return [(x + rng.triangular(-19, 19), y + rng.triangular(-16, 16)) for _ in range(count)]


def flowers(rng: Random) -> Image.Image:
    canvas = Canvas()
    petal = rng.choice(["#fff8e4", "#fff8e4", "#f8dc66", "#f2b8cc", "#b9c4f4"])
    for x, y in _cluster(rng, rng.randint(4, 9)):
        tuft(canvas, x, y + 5, 5, "#3f6c36", 0.7)
        for px, py in ring(x, y, 1.4, 1.2, 5, rng.random()):
            canvas.oval(px, py, 1.05, 1, petal)
        canvas.oval(x, y, 0.8, 0.8, "#e0a030")
    return canvas.render()


def litter(rng: Random) -> Image.Image:
    """What lies under trees: leaves and toadstools."""
    canvas = Canvas()
    for x, y in _cluster(rng, 9):
        pebble(canvas, x, y, rng.uniform(1.3, 2), rng.choice(["#c9a044", "#b8763a", "#9aa848"]))
    for x, y in _cluster(rng, rng.choice([0, 0, 2])):
        canvas.line([(x, y), (x, y + 4)], "#f0e6cc", 2)
        canvas.ball(x, y, 3.3, 2.2, "#c8483a", 0.5)
        canvas.oval(x - 1, y - 0.6, 0.7, 0.6, "#fff8e4")
    return canvas.render()


def straw(rng: Random) -> Image.Image:
    """What lies on a floor: wisps of straw, and stains."""
    canvas = Canvas()
    for x, y in _cluster(rng, rng.choice([0, 4])):
        canvas.oval(x, y, rng.uniform(2, 6), rng.uniform(1.5, 4), "#4a2a18", 0.2)
    for x, y in _cluster(rng, rng.randint(5, 10)):
        canvas.line([(x, y), (x + rng.uniform(-6, 6), y + rng.uniform(-4, 4))], "#ead488", 1, 0.8)
    return canvas.render()


def firelight(_: Random) -> Image.Image:
    """The glow on the floor south of a hearth."""
    width, height = 4 * TILE_PX, 2 * TILE_PX
    y, x = np.mgrid[:height, :width]
    wash = Wash(width, height)
    wash.coat("#ffb44a", fade(np.hypot(x - width / 2, y), height, 10) * 0.55)
    return wash.image


def rug(_: Random) -> Image.Image:
    width, height, wool, gold = 3 * TILE_PX, 2 * TILE_PX, "#96443c", "#cfa662"
    canvas = Canvas(width, height)
    for y in range(18, height - 16, 4):
        canvas.line([(8, y), (width - 8, y)], "#e2d2a8", 1.4)
    for inset, colour in ((14, shaded(wool, 0.3)), (19, gold), (21, "#46566a"), (30, gold), (32, wool)):
        canvas.rect((inset, inset, width - 2 * inset, height - 2 * inset), colour, radius=1)
    for x in range(32, width - 24, 16):
        for y in (25, height - 25):
            canvas.polygon(ring(x, y, 4, 3, 4), gold)
    for x, size in ((width // 2, 1), (52, 0.42), (width - 52, 0.42)):
        for part, colour in ((1, gold), (0.88, "#46566a"), (0.5, gold), (0.36, wool)):
            canvas.polygon(ring(x, height / 2, 30 * size * part, 26 * size * part, 4), colour)
    return canvas.render()


def ritual_circle(rng: Random) -> Image.Image:
    """In chalk on scorched ground, unlike the violet rings of the spells that land in play."""
    size = 5 * TILE_PX
    middle = size / 2
    canvas = Canvas(size, size)
    for radius in range(140, 160, 4):
        canvas.oval(middle, middle, radius, radius, "#33283e", 0.13)
    figures = [ring(middle, middle, radius, radius, 96) for radius in (144, 120, 46)]
    points = ring(middle, middle, 120, 120, 7, -0.25)
    figures.append([points[i * 3 % 7] for i in range(7)])
    for figure in figures:
        for colour, width, opacity in ((SHADOW, 5, 0.2), ("#eadff0", 2, 0.8)):
            canvas.line([*figure, figure[0]], colour, width, opacity)
    for x, y in ring(middle, middle, 132, 132, 35):
        strokes = rng.sample([(dx, dy) for dx in (-4, 0, 4) for dy in (-6, 0, 6)], 4)
        canvas.line([(x + dx, y + dy) for dx, dy in strokes], "#eadff0", 1.4, 0.8)
    return canvas.render()


def families() -> list[Family]:
    return [
        variants("flowers", "", 12, flowers),
        variants("litter", "", 6, litter),
        variants("straw", "", 6, straw),
        spanning("firelight", "", firelight),
        spanning("rug", "", rug),
        spanning("ritual circle", "", ritual_circle),
    ]
