"""Open ground: grass, roads and floors. All are low in contrast, so that terrain stands out from them."""

from functools import partial
from itertools import pairwise
from random import Random

from PIL import Image

from skirmish.ui.art.maps.stock_tiles import TILE_PX, Joins
from tools.terrain.canvas import Box, Canvas, scatter
from tools.terrain.colour import mix, shaded, weathered
from tools.terrain.details import MOSS, bond, dressed_stone, pebble, plank, tuft
from tools.terrain.fields import Wash, banded, between_corners, fade, noise, ramp, sample, tile_noise
from tools.terrain.tiles import Family, joined, spanning, variants

GRASS = ("#52763f", "#638646", "#77964c", "#8fa557", "#a6b163")
EARTH = ("#9f8054", "#b89b6b", "#ccb383")
FLAGSTONE = "#bfb093"
FLOORBOARD = "#b98d5a"


def grass(rng: Random) -> Image.Image:
    """A meadow that wraps round, large enough that the eye does not find the repeat."""
    width, height = 13 * TILE_PX, 9 * TILE_PX
    broad, middling, fine = (noise(rng, grain, width, height) for grain in (130, 36, 9))
    tone = 0.5 + broad * 0.13 + middling * 0.07 + fine * 0.035
    wash = Wash(width, height)
    wash.coat(ramp(banded(tone, 10), GRASS))
    thickness = noise(rng, 40, width, height)
    canvas = Canvas(width, height)
    for _ in range(3400):
        x, y, tall = rng.uniform(0, width), rng.uniform(0, height), rng.uniform(3.5, 7)
        if sample(thickness, x, y) < rng.uniform(-1.2, 1.6):
            continue
        colour, opacity = rng.choice([("#dfe88e", 0.36), ("#2c5630", 0.36), ("#2c5630", 0.2)])
        for dx in (-width, 0, width):
            for dy in (0, height):
                tuft(canvas, x + dx, y + dy, tall, colour, opacity)
    return canvas.render(wash.image)


def lush_grass(rng: Random, joins: Joins) -> Image.Image:
    wash = Wash()
    amount = between_corners(joins, (0, 1)) + tile_noise(rng, 12) * 0.07
    wash.coat("#1f4a32", banded(fade(amount, 0.1, 1.05), 5) * 0.36)
    return wash.image


def road(rng: Random, joins: Joins) -> Image.Image:
    coarse, fine = tile_noise(rng, 17), tile_noise(rng, 4)
    level = between_corners(joins, (0, 1, 0.63))
    wear = level + (coarse * 0.055 + fine * 0.014) * fade(level, 0, 0.3)
    wash = Wash()
    wash.coat("#aaa45c", banded(fade(wear, 0.12, 0.55), 4) * 0.6)
    wash.coat("#6b6238", fade(wear, 0.47, 0.5) * 0.55)
    tone = 0.1 + fade(wear, 0.48, 0.68) * 0.35 + fade(wear, 0.7, 1) * 0.25 + coarse * 0.1 + fine * 0.04
    wash.coat(ramp(banded(tone, 8), EARTH), fade(wear, 0.505, 0.53))
    canvas = Canvas()
    for x, y in scatter(rng, 4, 11):
        if sample(wear, x, y) > 0.62:
            scuff = [(x - rng.uniform(4, 9), y), (x, y + rng.uniform(-2, 2)), (x + rng.uniform(4, 9), y)]
            canvas.curve(scuff, rng.choice(["#85683f", "#e2cfa0"]), rng.uniform(1.2, 3), 0.22)
    for x, y in scatter(rng, 9, 5):
        here = sample(wear, x, y)
        if 0.42 < here < 0.56:
            tuft(canvas, x, y + 2, rng.uniform(4, 6), rng.choice(GRASS[:3]))
        elif here > 0.56 and rng.random() < 0.4:
            pebble(canvas, x, y, rng.uniform(0.9, 2.3), rng.choice(["#e2d0a8", "#b0a088", "#d6c096"]))
    return canvas.render(wash.image)


def cobbles(rng: Random, joins: Joins) -> Image.Image:
    level = between_corners(joins, (0, 1))
    wash = Wash()
    wash.coat("#857660", fade(level, 0.35, 0.75) * 0.9)
    canvas = Canvas()
    for stone, tint in bond(rng, (0, 0, TILE_PX, TILE_PX), 10.6, 13, "#bfb298"):
        left, top, width, height = stone
        shared = left < 0 or left + width > TILE_PX
        # Both tiles must agree on a stone that they share, so it is judged at the border.
        x = left + width / 2 if not shared else 0 if left < 0 else TILE_PX
        if sample(level, x, top + height / 2) > (0.47 if shared else rng.uniform(0.25, 0.6)):
            dressed_stone(canvas, stone, tint, 4, 0.45)
    return canvas.render(wash.image)


def _slabs(rng: Random) -> list[Box]:
    """A square cut into three or four."""
    cut = rng.uniform(24, 40)
    slabs = []
    for halved, (top, bottom) in zip(
        rng.sample([True, True, False], 2), pairwise([0, cut, TILE_PX]), strict=True
    ):
        joints = [0, rng.uniform(20, 44), TILE_PX] if halved else [0, TILE_PX]
        slabs += [(left, top, right - left, bottom - top) for left, right in pairwise(joints)]
    return slabs if rng.random() < 0.5 else [(top, left, height, width) for left, top, width, height in slabs]


def flagstones(rng: Random, missing: float) -> Image.Image:
    canvas = Canvas()
    for slab in _slabs(rng):
        if rng.random() < missing:
            continue
        left, top, width, height = slab
        colour = mix(weathered(FLAGSTONE, rng, 0.13), MOSS, rng.uniform(0, 0.7) * missing)
        canvas.rect(slab, mix(shaded(FLAGSTONE, 0.3), MOSS, missing * 1.5), radius=missing * 8)
        dressed_stone(canvas, slab, colour, 2 + missing * 8, 0.16)
        for _ in range(5):
            x, y = left + rng.uniform(5, width - 5), top + rng.uniform(5, height - 5)
            canvas.oval(x, y, rng.uniform(0.7, 3.5), rng.uniform(0.6, 1.6), shaded(colour, 0.4), 0.14)
        if rng.random() < 0.12 + missing / 2:
            x = left + width * rng.uniform(0.3, 0.7)
            crack = [(x + rng.uniform(-4, 4), top + 1 + height * step / 5) for step in range(4)]
            canvas.line(crack, shaded(colour, 0.45), 0.8, 0.6)
        if missing:
            tuft(canvas, left + rng.uniform(5, width - 5), top + height, 6, GRASS[0])
    return canvas.render()


def floorboards(rng: Random) -> Image.Image:
    width, height, board = 7 * TILE_PX, 4 * TILE_PX, TILE_PX / 5
    canvas = Canvas(width, height)
    canvas.rect((0, 0, width, height), shaded(FLOORBOARD, 0.42))
    for row in range(round(height / board)):
        start = rng.uniform(0, width)
        joints = [start + width * (i + rng.uniform(-0.25, 0.25) * (0 < i < 4)) / 4 for i in range(5)]
        for left, right in pairwise(joints):
            colour, grain = weathered(FLOORBOARD, rng, 0.13), rng.random()
            for x in (left, left - width):
                plank(canvas, Random(grain), (x, row * board, right - left, board), colour)
                for nail in (0.3, 0.7):
                    canvas.oval(x + 4, (row + nail) * board, 0.8, 0.8, shaded(FLOORBOARD, 0.55))
    return canvas.render()


def families() -> list[Family]:
    return [
        spanning("grass", "", grass),
        spanning("floorboards", "", floorboards),
        joined("lush grass", "", "corner", lush_grass, repeats=2),
        joined("road", "", "corner", road, repeats=6, second_colour="track"),
        joined("cobbles", "", "corner", cobbles),
        variants("flagstones", "", 16, partial(flagstones, missing=0)),
        variants("broken flagstones", "", 12, partial(flagstones, missing=0.35)),
    ]
