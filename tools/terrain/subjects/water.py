"""Water with its banks, and the bridges over it."""

from random import Random

from PIL import Image

from skirmish.ui.art.maps.stock_tiles import TILE_PX, Joins
from tools.terrain.canvas import Canvas, ring, scatter
from tools.terrain.colour import SHADOW, weathered
from tools.terrain.details import boards, dressed_stone, masonry, reeds, rock
from tools.terrain.fields import Field, Wash, X, Y, banded, depth_inside, fade, ramp, sample, tile_noise
from tools.terrain.tiles import Family, joined, spanning

WATER = ("#8cc3a6", "#58a7a0", "#3d9097", "#32808f")
BANK = ("#5f452c", "#97764a", "#cdb682")
_BEND = 46  # the radius of a bank's outer corners; a pool of one square has no room for it
_WATERLINE = 10


def water(rng: Random, joins: Joins) -> Image.Image:
    coarse, fine = tile_noise(rng, 20), tile_noise(rng, 5)
    wobble = (coarse * 3.4 + fine * 0.6).clip(-9, 3.5) - 3.5
    bend = _BEND if sum(joins) > 1 else _BEND / 2
    plain_depth = depth_inside(joins, bend)
    depth = plain_depth + wobble
    wash = Wash()
    wash.coat("#a9bd68", fade(depth, -1.5, 0) * fade(plain_depth, 0, 1.5) * 0.6)
    wash.coat("#43341f", fade(depth, 0.5, 1.6))
    wash.coat(ramp((depth - 2) / 7.5 + fine * 0.12, BANK), fade(depth, 2, 3.2))
    wet = fade(depth, _WATERLINE - 0.6, _WATERLINE + 0.6)
    deep = fade(depth, _WATERLINE - 10, 46) * 0.88 + coarse * 0.055 + fine * 0.015
    wash.coat(ramp(banded(deep, 9), WATER), wet)
    wash.coat("#e2f6ea", fade(abs(depth - _WATERLINE - 0.8), 1.5, 0.3) * 0.7)
    wash.coat("#c6ece0", fade(abs(depth - 17 - fine), 1.2, 0.2) * fade(coarse, -0.3, 0.6) * 0.45)
    under_bank = depth_inside(joins, bend, X - 6, Y - 6) + wobble
    wash.coat(SHADOW, wet * fade(under_bank, _WATERLINE + 1.5, _WATERLINE - 1) * 0.22)
    return _water_details(rng, depth).render(wash.image)


def _water_details(rng: Random, depth: Field) -> Canvas:
    canvas = Canvas()
    for x, y in scatter(rng, 5, 9):
        if sample(depth, x, y) > 20:
            half = rng.uniform(3, 8)
            ripple = [(x - half, y), (x, y + rng.uniform(1.5, 3.5)), (x + half, y)]
            canvas.curve(ripple, "#c8efe8", rng.uniform(0.9, 1.4), rng.uniform(0.18, 0.5))
    for x, y in scatter(rng, 2, 14):
        if 15 < sample(depth, x, y) < 26 and rng.random() < 0.6:
            for dx, dy, size in ((0, 0, 5), (7, 4, 3.4)):
                canvas.ball(x + dx, y + dy, size, size * 0.75, "#74a850", 0.5)
                canvas.line([(x + dx, y + dy), (x + dx + size, y + dy - 1.5)], WATER[2], 1.1)
    shore = [(x, y) for x, y in scatter(rng, 40, 7) if 5 < sample(depth, x, y) < 12]
    for x, y in rng.sample(shore, min(len(shore), rng.randrange(5))):
        if y > 14 and rng.random() < 0.5:
            reeds(canvas, rng, x, y, 14, ("#35602f", "#8fb257"))
        else:
            rock(canvas, rng, x, y, rng.uniform(2.5, 5.5))
    return canvas


def _deck(rng: Random, joins: Joins) -> Image.Image:
    """Part of a bridge that runs east and west, with a kerb along each open side."""
    north, _, east, _, south, _, west, _ = joins
    canvas = Canvas()
    boards(canvas, rng, (0, 0, TILE_PX, TILE_PX), 5, "#ac8352")
    for board in range(5):
        for y in (20, 44):
            canvas.oval((board + 0.5) * TILE_PX / 5, y, 1, 1, "#4a3626")
    if not north:
        canvas.rect((0, 12, TILE_PX, 6), SHADOW, 0.28)
        masonry(canvas, rng, (0, 7, TILE_PX, 6), 6, 14, "#857c78")
        masonry(canvas, rng, (0, 0, TILE_PX, 8), 8, 22, "#d2c7b0")
    if not south:
        masonry(canvas, rng, (0, 56, TILE_PX, 8), 8, 14, "#857c78")
        masonry(canvas, rng, (0, 49, TILE_PX, 8), 8, 22, "#d2c7b0")
    for left in [0.6] * (not west) + [TILE_PX - 14.6] * (not east):
        for top in [0.6] * (not north) + [44] * (not south):
            canvas.block((left, top + 8, 14, 11.4), "#857c78")
            canvas.block((left, top, 14, 12), "#ddd3bc", 2)
    return canvas.render()


def _deck_turned(rng: Random, joins: Joins) -> Image.Image:
    """Mirrored about the diagonal, which keeps the light at the upper left."""
    return _deck(rng, tuple(joins[6 - i] for i in range(8))).transpose(Image.Transpose.TRANSPOSE)


def arches(rng: Random) -> Image.Image:
    """The side of a bridge, to lay on the three squares of water south of it."""
    width, height = 3 * TILE_PX, 27
    canvas = Canvas(width, TILE_PX)
    canvas.rect((0, height, width, 11), SHADOW, 0.25)
    canvas.block((1, -2, width - 2, height + 2), "#5a545c", 1, 1.6)
    for row in range(3):
        for left in range(1 + row % 2 * 8, width - 16, 16):
            dressed_stone(canvas, (left + 6 * (1 - row % 2), row * 9, 16, 9), weathered("#948a82", rng))
    for x in (42, width / 2, width - 42):
        arch = [point for point in ring(x, height + 1, 20, 21, 24, 0.5) if point[1] < height + 1.01]
        canvas.polygon(arch, "#1a3244")
        canvas.beam(arch, "#c4b9a4", 4)
        for px, py in arch[1:-1]:
            canvas.line([(px + (px - x) * t, py + (py - height) * t) for t in (-0.1, 0.1)], "#5a545c", 0.8)
    return canvas.render()


def families() -> list[Family]:
    return [
        joined("water", "gap", "mixed", water, repeats=6),
        spanning("arches", "", arches),
        joined("bridge east", "open", "edge", _deck, repeats=2),
        joined("bridge north", "open", "edge", _deck_turned, repeats=2),
    ]
