"""Rough ground: many small things, strewn over the whole square on a patch of their own colour."""

from random import Random

import numpy as np
from PIL import Image

from skirmish.ui.art.maps.stock_tiles import TILE_PX
from tools.terrain.canvas import OVERHANG, Canvas, lumpy, prop_canvas, scatter, spread
from tools.terrain.colour import SHADOW, shaded, weathered
from tools.terrain.details import dressed_stone, pebble, reeds, rock, tuft
from tools.terrain.fields import Wash, banded, fade, noise, ramp
from tools.terrain.tiles import Family, variants


def _patch(rng: Random, colours: tuple[str, ...], opacity: float, softness: float = 7) -> Image.Image:
    """A ragged square, just big enough to merge with its like next door."""
    size = TILE_PX + 2 * OVERHANG
    y, x = abs(np.mgrid[:size, :size] + 0.5 - size / 2)
    reach = (x**6 + y**6) ** (1 / 6) + noise(rng, 9, size, size) * (0.8 + softness / 5)
    wash = Wash(size, size)
    paint = ramp(banded(0.5 + noise(rng, 8, size, size) * 0.2, 4), colours)
    wash.coat(paint, fade(reach, 34 + softness, 34 - softness) * opacity)
    return wash.image


def heather(canvas: Canvas, rng: Random, x: float, y: float) -> None:
    canvas.solid(lumpy(rng, x, y, 10, 7, 9), "#55583a", 0.9)
    for bloom in ("#6f4f68", "#946a88", "#bb92a8"):
        for _ in range(9):
            canvas.oval(x + rng.triangular(-10, 10), y + rng.triangular(-8, 4), 1.4, 1.8, bloom)


def scrub(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    for x, y in scatter(rng, 26, -2):
        tuft(canvas, x, y + 3, rng.uniform(6, 10), rng.choice(["#4d5630", "#a39a50"]), 0.85)
    for x, y in spread(rng, 3, 7):
        canvas.oval(x + 2, y + 5, 10, 4, SHADOW, 0.3)
        plant = rng.random()
        if plant < 0.1:
            rock(canvas, rng, x, y + 1, rng.uniform(5, 7))
        elif plant < 0.3:
            heather(canvas, rng, x, y + 1)
        else:
            tussock = ("#3f4526", "#666a32", "#9a9446", "#cdc273")
            reeds(canvas, rng, x, y + 7, rng.uniform(15, 21), tussock)
    return canvas.render(_patch(rng, ("#5c5c33", "#7d7340"), 0.92))


def rubble(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    for x, y in scatter(rng, 34, 1):
        pebble(canvas, x, y, rng.uniform(1, 3), weathered("#a8a4a4", rng, 0.4))
    for x, y in spread(rng, 3, 7):
        if rng.random() < 0.3:
            canvas.rect((x - 6, y - 2, 17, 12), SHADOW, 0.35, 3)
            canvas.block((x - 8, y - 6, 16, 13), "#716d78", 2, 1)
            dressed_stone(canvas, (x - 8, y - 6, 16, 9), weathered("#aeaeb2", rng))
        else:
            rock(canvas, rng, x, y, rng.uniform(4, 10.5), "#9d9ca2")
    return canvas.render(_patch(rng, ("#6c6458", "#8b8270"), 0.8))


def mud(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    for x, y in scatter(rng, 30, 2):
        pebble(canvas, x, y, rng.uniform(1.2, 3.4), weathered("#7a5e3e", rng))
    for x, y in rng.sample(spread(rng, 2, 5), 3):
        rx, ry = rng.uniform(7, 13), rng.uniform(4, 6)
        for dx, dy, size in ((0, 0, 1), (rx * 0.4, ry * 0.6, 0.7)):
            canvas.oval(x + dx, y + dy - 0.8, rx * size + 1.6, ry * size + 1.4, "#4a3828")
        for dx, dy, size in ((0, 0, 1), (rx * 0.4, ry * 0.6, 0.7)):
            canvas.oval(x + dx, y + dy, rx * size, ry * size, "#7f8c80")
        canvas.line([(x - rx / 2, y), (x + rx / 4, y)], "#d0dcd0", 1, 0.7)
    return canvas.render(_patch(rng, ("#604a32", "#80643f"), 0.9))


def wheat(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    for foot in range(13, TILE_PX + 1, 16):
        canvas.rect((0, foot - 5, TILE_PX, 7), "#54391e", 0.55)
        for stalk in range(40):
            x, y = (stalk * 13 % 40 + rng.random()) * TILE_PX / 40, foot + rng.uniform(-2, 2)
            lean, tall = rng.uniform(-1, 3.5), rng.uniform(8, 14)
            gold = rng.choice(["#dfbb55", "#c99f40", "#efd578"])
            canvas.line([(x, y), (x + lean, y - tall)], shaded(gold, 0.22), 1)
            canvas.ball(x + lean, y - tall, 1.5, 3.3, gold, 0)
    return canvas.render(_patch(rng, ("#85642f", "#9c7a3a"), 1, 1))


def ford(rng: Random) -> Image.Image:
    """Shallows, to lay over water."""
    canvas = prop_canvas()
    for x, y in scatter(rng, 22, 2):
        canvas.oval(x, y, rng.uniform(1.2, 3), rng.uniform(1, 2), rng.choice(["#7d9a86", "#dcdcb4"]), 0.6)
    for x, y in rng.sample(spread(rng, 3, 6), 5):
        size = rng.uniform(3, 8.5)
        canvas.oval(x, y + 2, size + 3.5, size * 0.8 + 1.5, "#eefaf0", 0.55)
        rock(canvas, rng, x, y, size, "#aaa596")
    return canvas.render(_patch(rng, ("#93c2a4", "#c3cb9c"), 0.5, 8))


def families() -> list[Family]:
    return [
        variants("scrub", "rough", 8, scrub),
        variants("rubble", "rough", 6, rubble),
        variants("mud", "rough", 4, mud),
        variants("wheat", "rough", 6, wheat),
        variants("ford", "rough", 6, ford),
    ]
