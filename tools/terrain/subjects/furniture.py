"""Waist-high things that give cover."""

from random import Random

from PIL import Image

from skirmish.ui.art.maps.stock_tiles import TILE_PX
from tools.terrain.canvas import Canvas, prop_canvas, ring
from tools.terrain.colour import SHADE, lit, shaded, weathered
from tools.terrain.details import MOSS, boards, ivy
from tools.terrain.tiles import Family, spanning, variants

PINE = "#c8985a"
OAK = "#87502b"
HOOP = "#45424c"
STRAW = "#dcb956"


def tankard(canvas: Canvas, x: float, y: float) -> None:
    canvas.oval(x + 2, y + 4, 5, 2.5, SHADE, 0.3)
    canvas.curve([(x + 3, y - 2), (x + 9, y), (x + 3, y + 3)], "#d0d0d6", 1.4)
    canvas.block((x - 3.5, y - 4, 7, 9), "#a9a9b4", 1.5, 0.8, 0.9)
    canvas.ball(x, y - 4, 3.7, 2.2, "#fff3d2", 0.5, 0.2)


def candle(canvas: Canvas, x: float, y: float) -> None:
    for size in (11, 7, 4):
        canvas.oval(x, y - 8, size, size, "#ffd672", 0.16)
    canvas.block((x - 1.8, y - 7, 3.6, 9), "#f6ecd2", 1, 0.6)
    canvas.oval(x, y - 10, 1.7, 3, "#ffb938")


def _crate(canvas: Canvas, rng: Random, x: float, y: float, size: float) -> None:
    lid, wood = size * 0.55, weathered(PINE, rng)
    side, bottom = shaded(wood, 0.22), y + size * 1.2
    canvas.cast_box((x, y + lid, size, bottom - y - lid), 9)
    canvas.block((x, y, size, bottom - y), side, 1, 2.2)
    boards(canvas, rng, (x, y + lid, size, bottom - y - lid), 3, shaded(wood, 0.38), upright=False)
    frame = [
        (x + 2.5, y + lid + 2),
        (x + size - 2.5, y + lid + 2),
        (x + size - 2.5, bottom - 2.5),
        (x + 2.5, bottom - 2.5),
    ]
    canvas.beam([frame[3], frame[1]], side, 2.6)
    canvas.beam([*frame, frame[0]], side, 2.6)
    boards(canvas, rng, (x, y, size, lid), 4, lit(wood, 0.12))


def crates(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    big, small = rng.choice([(3, 36), (28, 3)])
    _crate(canvas, rng, small, 3, 25)
    _crate(canvas, rng, big, rng.uniform(4, 10), 33)
    _crate(canvas, rng, small + (-8 if small > big else 7), 31, 25)
    return canvas.render()


def _barrel(canvas: Canvas, rng: Random, x: float, y: float) -> None:
    wood = weathered("#a06a38", rng)
    canvas.cast_oval(x + 6, y + 23, 17, 10)
    belly = [(x - 12, y), (x - 14.5, y + 8), (x - 14.5, y + 15), (x - 12, y + 23), (x - 6, y + 27.5)]
    canvas.solid([*belly, *((2 * x - px, py) for px, py in reversed(belly))], wood, 1.4, 1)
    for stave in (-8, -3, 3, 8):
        canvas.curve(
            [(x + stave, y), (x + stave * 1.4, y + 13), (x + stave, y + 26)], shaded(wood, 0.5), 0.8, 0.7
        )
    for drop in (7, 17):
        canvas.curve([(x - 13.5, y + drop), (x, y + drop + 10), (x + 13.5, y + drop)], HOOP, 2.4)
    canvas.ball(x, y, 12, 7.5, lit(wood, 0.15))
    canvas.ball(x, y, 9.5, 5.5, PINE, 0.7, 0.3)
    for joint in (-3.5, 3.5):
        canvas.line([(x + joint, y - 5), (x + joint, y + 5)], OAK, 0.8)


def barrels(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    for x, y in rng.choice([((17, 9), (47, 13), (29, 33)), ((34, 8), (16, 29), (47, 33))]):
        _barrel(canvas, rng, x, y)
    return canvas.render()


def table(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    wood = weathered(OAK, rng, 0.12)
    canvas.cast_oval(38, 45, 30, 20)
    for x in (12, 46):
        canvas.block((x, 36, 6, 24), shaded(wood, 0.35))
    canvas.ball(32, 32, 30, 23, shaded(wood, 0.35), 1.5)
    canvas.ball(32, 27, 30, 23, wood, 1.2, 0.55)
    for y, half in ((13, 23), (22, 28.5), (32, 28.5), (41, 23)):
        canvas.line([(32 - half, y), (32 + half, y)], shaded(wood, 0.45), 0.9, 0.8)
    first, second, third = ring(32, 28, 17, 11, 3, rng.random())
    tankard(canvas, *first)
    canvas.ball(*second, 8.5, 6, "#e4dccb", 0.8, 0.4)
    canvas.ball(second[0], second[1] - 1, 5, 3.2, rng.choice(["#c98a3e", "#a4482e", "#e8c850"]), 0.6)
    rng.choice([tankard, candle])(canvas, *third)
    return canvas.render()


def _bale(canvas: Canvas, rng: Random, x: float, y: float) -> None:
    canvas.block((x, y, 46, 31), shaded(STRAW, 0.25), 5, 1.4)
    canvas.block((x, y, 46, 18), STRAW, 5, 0)
    for _ in range(46):
        left, top = x + rng.uniform(0, 39), y + rng.uniform(2, 29)
        straw = rng.choice([lit(STRAW, 0.4 if top < y + 18 else 0), shaded(STRAW, 0.35)])
        canvas.line([(left, top), (left + 8, top + rng.uniform(-1.5, 1.5))], straw, 0.8)
    for twine in (12, 34):
        canvas.line([(x + twine, y + 0.5), (x + twine, y + 30.5)], "#6a4424", 1.6)
    canvas.cast_box((x, y + 12, 46, 19), 9)


def hay(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    for x, y in zip(rng.sample([3, 15], 2), (4, 28), strict=True):
        _bale(canvas, rng, x, y)
    return canvas.render()


def well(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    canvas.cast_oval(39, 46, 30, 20)
    canvas.ball(32, 42, 28, 20, "#918372", 1.5)
    for x, y in ring(32, 41, 27, 19, 16)[1:8]:
        canvas.line([(x, y - 10), (x, y)], "#54483f", 1)
    canvas.ball(32, 30, 28, 20, "#6a5e52", 1.5)
    canvas.oval(32, 30, 19, 13, "#2b2833")
    canvas.ball(32, 34, 15, 8.5, "#358697", 0)
    for x, y in sorted(ring(32, 30, 22.5, 15.5, 13), key=lambda point: point[1]):
        canvas.ball(x, y, 6.3, 4.8, weathered("#d3c6a8", rng), 0.7, 0.6)
    for x in (8, 56):
        canvas.beam([(x, 32), (x, 2)], OAK, 4)
    canvas.beam([(5, 6), (59, 6)], PINE, 4)
    canvas.line([(32, 6), (32, 20)], "#e6d6a8", 1.4)
    canvas.block((27, 19, 10, 10), OAK, 2)
    return canvas.render()


def log(rng: Random) -> Image.Image:
    canvas = prop_canvas()
    canvas.cast_box((3, 30, 58, 22), 8)
    for x, y in ((3, 31), (6, 13)):
        bark = weathered("#75502f", rng)
        canvas.block((x, y, 52, 21), bark, 7, 1.4, 1)
        for _ in range(9):
            left, top = x + rng.uniform(3, 30), y + rng.uniform(3, 18)
            canvas.line([(left, top), (left + rng.uniform(8, 16), top)], shaded(bark, 0.45), 1, 0.7)
        canvas.oval(x + rng.uniform(12, 30), y + 4, 8, 2.6, MOSS, 0.85)
        for size in (1, 0.62, 0.25):
            canvas.ball(x + 49, y + 10.5, 7 * size, 10.5 * size, "#dcb87c", 1.2 * size, 0.3)
    ivy(canvas, rng, 14, 51, 10, 4)
    return canvas.render()


def altar(_: Random) -> Image.Image:
    canvas = prop_canvas()
    canvas.cast_box((4, 28, 56, 30), 10)
    canvas.block((7, 32, 50, 26), "#6a6478", 2, 1.5)
    canvas.block((2, 12, 60, 33), "#827c90", 3, 1.5)
    canvas.block((2, 12, 60, 27), "#b5b0bd", 3, 1)
    canvas.solid([(22, 12), (42, 12), (42, 50), (32, 56), (22, 50)], "#6d3a94", 1, 0.5)
    canvas.ball(32, 25, 7.5, 5, "#e8c16a", 1)
    canvas.oval(32, 24.5, 5, 2.8, "#d9a6ff")
    for x in (11, 53):
        candle(canvas, x, 25)
    return canvas.render()


def cart(rng: Random) -> Image.Image:
    canvas = Canvas(2 * TILE_PX, TILE_PX)
    canvas.cast_box((6, 26, 92, 28), 9)
    for y in (16, 38):
        canvas.beam([(92, y), (123, y + 8)], OAK, 3.5)
    canvas.block((4, 5, 94, 42), OAK, 2, 2.2)
    boards(canvas, rng, (7, 8, 88, 22), 3, shaded(PINE, 0.3), upright=False)
    for x in (20, 38, 58, 79):
        sack_y = rng.uniform(15, 20)
        canvas.ball(x, sack_y, 11.5, 10, weathered("#dccb9f", rng), 1)
        canvas.ball(x + 3, sack_y - 9, 3.5, 2.6, "#c2ae80", 0.8)
    boards(canvas, rng, (4, 29, 94, 18), 2, PINE, upright=False)
    for x in (25, 77):
        rim = ring(x, 47, 13, 13, 24)
        for spoke in rim[::3]:
            canvas.beam([(x, 47), spoke], OAK, 1.3)
        canvas.beam([*rim, rim[0]], OAK, 3)
        canvas.ball(x, 47, 3.5, 3.5, HOOP)
    return canvas.render()


def families() -> list[Family]:
    return [
        variants("crates", "low", 4, crates),
        variants("barrels", "low", 4, barrels),
        variants("table", "low", 6, table),
        variants("hay", "low", 2, hay),
        variants("logs", "low", 2, log),
        variants("well", "low", 1, well),
        variants("altar", "low", 1, altar),
        spanning("cart", "low", cart),
    ]
