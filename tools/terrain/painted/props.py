"""What stands on a square of a painted map, and has no tile."""

from itertools import pairwise
from random import Random

from PIL import Image

from skirmish.ui.art.maps.stock_tiles import TILE_PX, Joins
from tools.terrain.canvas import Canvas, prop_canvas, ring
from tools.terrain.colour import SHADE, SHADOW, lit, mix, shaded, weathered
from tools.terrain.details import boards, dressed_stone
from tools.terrain.subjects.furniture import OAK, PINE, candle, tankard
from tools.terrain.subjects.walls import IRON

_ROPE = "#d8c08c"


def stall(rng: Random, _: Joins) -> Image.Image:
    canvas, stripe = prop_canvas(), rng.choice(["#b8443c", "#3c7c68", "#c8903c"])
    canvas.cast_box((3, 24, 58, 36), 10)
    canvas.block((3, 22, 58, 38), OAK, 1, 2)
    boards(canvas, rng, (3, 48, 58, 12), 6, shaded(PINE, 0.25))
    for left, fruit in zip(
        (6, 24, 42), rng.sample(["#d84830", "#f0b030", "#88b840", "#8c4c94"], 3), strict=True
    ):
        canvas.block((left, 28, 16, 18), PINE, 1, 0.8)
        for number in range(6):
            canvas.ball(left + 4.5 + number % 2 * 7, 32 + number // 2 * 5, 3.6, 3.4, fruit, 0.5)
    canvas.block((0, -2, 64, 24), "#f0e6cc", 2, 2)
    for band in range(7):
        colour, left = "#f0e6cc" if band % 2 else stripe, band * 64 / 7
        canvas.ball(left + 32 / 7, 22, 32 / 7, 5, shaded(colour, 0.15), 0.7, 0.2)
        canvas.rect((left, -2, 64 / 7, 24), colour)
    return canvas.render()


def brazier(rng: Random, _: Joins) -> Image.Image:
    canvas = prop_canvas()
    canvas.cast_oval(35, 52, 24, 10)
    for foot in ((14, 57), (50, 57), (32, 61)):
        canvas.beam([(32, 38), foot], IRON, 3.5)
    canvas.ball(32, 36, 22, 14, IRON)
    canvas.ball(32, 30, 23, 12, "#6a6470")
    canvas.oval(32, 30, 19, 9, "#8c2c18")
    for colour, tall in (("#e2532a", 32), ("#ffa233", 23), ("#ffe58a", 13)):
        for aside in (-11, 11, -5, 6, 0):
            x, height = 32 + aside * tall / 30, tall * rng.uniform(0.85, 1.1) - abs(aside) * 0.8
            canvas.polygon(
                [(x - 4, 35), (x - 6, 33 - height / 3), (x + 1, 33 - height), (x + 6, 30), (x + 4, 35)],
                colour,
            )
    return canvas.render()


def long_table(rng: Random, joins: Joins) -> Image.Image:
    canvas = prop_canvas()
    left, right = 0 if joins[6] else 4, TILE_PX if joins[2] else TILE_PX - 4
    width = right - left
    canvas.rect((left, 50, width, 15), SHADOW, 0.3)
    for top in (1, 53):
        canvas.block((17, top, 30, 9), OAK, 2)
    canvas.rect((left, 8, width, 45), shaded(OAK, 0.7))
    boards(canvas, rng, (left, 9, width, 37), 4, OAK, upright=False)
    canvas.rect((left, 46, width, 5.5), shaded(OAK, 0.35))
    canvas.rect((left, 19, width, 17), "#ece2c8")
    canvas.ball(22, 27, 12, 8.5, "#c4c4cc", 0.8, 0.4)
    canvas.ball(22, 25, 8, 6, rng.choice(["#b8682c", "#a4482e", "#d8a850", "#7c9c3c"]), 0.7)
    rng.choice([candle, tankard])(canvas, 47, 28)
    for x in (14, 40):
        canvas.ball(x, 40.5, 5, 3.5, "#d8d8dc", 0.6, 0.3)
    return canvas.render()


def cellar(rng: Random, joins: Joins) -> Image.Image:
    """A hole with a stone kerb, whose far wall goes down into the dark."""
    canvas = Canvas()
    left, right = 0 if joins[6] else 4, TILE_PX if joins[2] else TILE_PX - 4
    canvas.rect((0, 0, TILE_PX, TILE_PX), "#c8bca4")
    canvas.rect((left, 4, right - left, 56), "#0c0810")
    for course in range(4):
        joints = [left, *range(8 + course % 2 * 8, right - 4, 16), right]
        for start, end in pairwise(joints):
            stone = mix(weathered("#6c6468", rng), "#0c0810", 0.3 + course * 0.2)
            canvas.rect((start + 0.5, 4.5 + course * 7, end - start - 1, 6), stone)
    return canvas.render()


def chimney(rng: Random, _: Joins) -> Image.Image:
    canvas, brick = prop_canvas(), "#9c5844"
    canvas.cast_box((7, 26, 50, 35), 15)
    canvas.block((7, 18, 50, 43), shaded(brick, 0.5), 1, 2)
    for row in range(5):
        joints = (0, 12.5, 25, 37.5, 50) if row % 2 else (0, 6, 19, 31, 44, 50)
        for start, end in pairwise(joints):
            dressed_stone(canvas, (7 + start, 26 + row * 7, end - start, 7), weathered(brick, rng), 1)
    canvas.block((3, 4, 58, 26), "#8c8484", 2, 1.5)
    canvas.block((3, 2, 58, 22), "#ccc4b8", 2, 1)
    for x in (20, 44):
        canvas.block((x - 7, -5, 14, 21), "#c87848", 4)
        canvas.ball(x, -4, 8, 5, "#dc9460")
        canvas.oval(x, -4, 5.2, 3, SHADE)
    return canvas.render()


def mast(rng: Random, _: Joins) -> Image.Image:
    """Cut off at head height, as the walls are."""
    canvas = prop_canvas()
    canvas.cast_box((4, 20, 56, 40), 8)
    canvas.block((3, 16, 58, 45), shaded(OAK, 0.3), 3, 1.6)
    boards(canvas, rng, (5, 17, 54, 37), 4, OAK, upright=False)
    canvas.ball(32, 40, 22, 12, IRON)
    canvas.block((19, -10, 26, 56), OAK, 8, 1.5, 1)
    for y in (28, 32):
        canvas.curve([(19.5, y), (32, y + 8), (44.5, y)], shaded(_ROPE, 0.6), 4.4)
        canvas.curve([(19.5, y), (32, y + 8), (44.5, y)], _ROPE, 2.8)
    for part in (1, 0.62, 0.28):
        canvas.ball(32, -7, 13 * part, 7.5 * part, "#e0bc80", 1.2 * part, 0.2)
    for x in (8, 20, 44, 56):
        canvas.beam([(x, 49), (x, 58)], "#e0bc80", 2)
    return canvas.render()


def cannon(rng: Random, faces_south: bool) -> Image.Image:
    canvas = prop_canvas()

    def down(y: float) -> float:
        return TILE_PX - y if faces_south else y

    canvas.cast_box((14, 14, 36, 40), 6)
    for x in (10, 47):
        for y in (24, 48):
            canvas.block((x, down(y) - 7, 7, 14), shaded(OAK, 0.3), 2)
    canvas.block((16, down(37) - 21, 32, 42), weathered("#a04434", rng), 2, 1.4)
    canvas.ball(32, down(56), 3.5, 3.5, IRON)
    barrel = [(26, -6), (38, -6), (42, 46), (38, 53), (26, 53), (22, 46)]
    canvas.solid([(x, down(y)) for x, y in barrel], "#4c4c5a", 1.4, 1)
    canvas.line([(28.5, down(-2)), (27, down(46))], "#a8a8b8", 2, 0.7)
    for y, half in ((-5, 7.5), (18, 8.5), (42, 10.5)):
        canvas.block((32 - half, down(y) - 2, 2 * half, 4), "#5c5c6c", 1.5, 0.9)
    return canvas.render()


def capstan(_: Random, __: Joins) -> Image.Image:
    canvas = prop_canvas()
    canvas.cast_oval(37, 44, 26, 17)
    canvas.ball(32, 44, 23, 14, shaded(OAK, 0.2))
    canvas.block((18, 24, 28, 26), OAK, 7)
    for y in (37, 41):
        canvas.curve([(18, y), (32, y + 8), (46, y)], _ROPE, 3)
    for end in ring(32, 24, 30, 20, 6, 0.04):
        canvas.beam([(32, 24), end], PINE, 3.4)
    canvas.ball(32, 24, 18, 12, lit(OAK, 0.12))
    canvas.ball(32, 23, 7, 4.6, "#d8b45c")
    return canvas.render()


def gangplank(rng: Random, runs_north: bool) -> Image.Image:
    canvas = prop_canvas()
    boards(canvas, rng, (5, -6, 54, 76), 3, "#c09860")
    for y in (8, 29, 51):
        canvas.block((8, y, 48, 4), shaded("#c09860", 0.15), 1, 0.8)
    image = canvas.render()
    return image if runs_north else image.transpose(Image.Transpose.TRANSPOSE)


def panelling(rng: Random, joins: Joins) -> Image.Image:
    """An oak wall that runs east and west. Some panels are hung with a banner."""
    canvas, oak = Canvas(), "#6c4428"
    canvas.rect((0, 0, TILE_PX, TILE_PX), shaded(oak, 0.3))
    for left in (0, 32):
        canvas.block((left + 4, 23, 24, 33), weathered(oak, rng, 0.08), 1, 1.4, 0.7)
        canvas.block((left + 8, 27, 16, 25), lit(oak, 0.08), 1, 0.6)
        dressed_stone(canvas, (left, 0, 32, 15), weathered("#5c5458", rng))
    for top in (15, 59):
        canvas.block((-2, top, 68, 5), lit(oak, 0.15), 0, 1)
    if joins[2] and joins[6] and rng.random() < 0.35:
        canvas.solid(
            [(18, 17), (46, 17), (46, 50), (32, 60), (18, 50)], rng.choice(["#8c3038", "#386054"]), 1.2
        )
        canvas.polygon(ring(32, 36, 8, 11, 4), "#d4ac5c")
        canvas.beam([(14, 18), (50, 18)], "#d4ac5c", 2)
    return canvas.render()
