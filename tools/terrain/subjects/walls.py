"""Walls, which fill their squares and show a tall face to the south, and the shadows that they cast."""

from functools import partial
from itertools import combinations
from random import Random

import numpy as np
from PIL import Image

from skirmish.ui.art.maps.stock_tiles import SHADING, TILE_PX, Joins, shadow_name
from tools.terrain.canvas import Canvas, Point, ring, scatter
from tools.terrain.colour import LIGHT, SHADE
from tools.terrain.details import MOSS, boards, dressed_stone, ivy, masonry
from tools.terrain.fields import Wash, X, Y, depth_inside, fade
from tools.terrain.subjects.houses import PLASTER, TIMBER, half_timbering, window
from tools.terrain.tiles import Family, joined, spanning, variants

FACE = 34
WALL_TOP = "#a2a1a3"
WALL_FACE = "#757076"
IRON = "#3b3a45"
_SQUARE = (0, 0, TILE_PX, TILE_PX)
_FACE_BOX = (0, TILE_PX - FACE, TILE_PX, FACE)


def _wall(joins: Joins, top: Canvas, face: Canvas) -> Wash:
    """The top above the face, with a raised rim round the edge of the whole run."""
    rounding = 4
    footprint = depth_inside(joins, rounding)
    roof = depth_inside(joins, rounding, rise=FACE)
    sunward = depth_inside(joins, rounding, X - 2, Y - 2, rise=FACE)
    standing = fade(footprint, -0.5, 0.5)
    wash = Wash()
    wash.coat(face.render(), standing)
    wash.coat(SHADE, standing * (fade(Y, 44, 66) * 0.22 + fade(roof, -6, -1) * 0.35))
    wash.coat(top.render(), fade(roof, -0.5, 0.5))
    wash.coat(LIGHT, fade(roof, 0.5, 1.5) * fade(roof, 7.5, 6.5) * 0.3)
    wash.coat(SHADE, fade(roof, 6.5, 7.5) * (0.13 + fade(np.minimum(sunward, roof + 1), 10, 8) * 0.25))
    wash.coat(
        SHADE, standing * np.maximum(fade(footprint, 2, 1), fade(abs(roof - 0.3), 1.2, 0.2) * 0.8) * 0.85
    )
    return wash


def stone_wall(rng: Random, joins: Joins) -> Image.Image:
    top, face, growth = Canvas(), Canvas(), Canvas()
    masonry(top, rng, _SQUARE, 16, 23, WALL_TOP)
    masonry(face, rng, _FACE_BOX, 8.5, 17, WALL_FACE)
    open_to_south = not joins[4]
    feature = rng.random()
    for canvas in (top, face):
        for x, y in scatter(rng, 7, 8):
            canvas.oval(x, y, rng.uniform(2, 7), rng.uniform(1.5, 3.5), MOSS, rng.uniform(0.1, 0.35))
    if feature < 0.16:
        ivy(growth, rng, rng.uniform(18, 46), 38 if open_to_south else rng.uniform(24, 40), 13, 20)
    elif feature < 0.4 and open_to_south:
        face.block((27, 37, 10, 21), "#99949a", 4, 0.8)
        face.rect((30.3, 40, 3.4, 16), SHADE, radius=1.7)
    return growth.render(_wall(joins, top, face).image)


def timber_wall(rng: Random, joins: Joins) -> Image.Image:
    top, face = Canvas(), Canvas()
    masonry(top, rng, _SQUARE, 16, 23, "#66564e")
    face.rect(_SQUARE, PLASTER)
    if rng.random() < 0.3:
        half_timbering(face, _FACE_BOX, braced=False)
        window(face, 32, 46)
    else:
        half_timbering(face, _FACE_BOX, braced=True)
    return _wall(joins, top, face).image


def _arch(x: float, spring: float, rx: float, ry: float) -> list[Point]:
    """A doorway that stands on the bottom of the tile."""
    curve = [point for point in ring(x, spring, rx, ry, 36) if point[1] < spring - 0.01]
    return [(x - rx, TILE_PX), (x - rx, spring), *curve, (x + rx, spring), (x + rx, TILE_PX)]


def _voussoirs(canvas: Canvas, arch: list[Point]) -> None:
    canvas.line(arch, SHADE, 9)
    canvas.line(arch, "#b9b6b4", 6.5)
    for x, y in arch[2:-2:2]:
        canvas.line([(x, y - 3), (x, y + 3)], WALL_FACE, 1)


def gate(rng: Random) -> Image.Image:
    width = 2 * TILE_PX
    doors = Canvas(width, TILE_PX)
    boards(doors, rng, (0, 0, width, TILE_PX), 14, "#96622f")
    for y in (29, 52):
        doors.block((0, y, width, 5), IRON)
        for x in range(14, width - 8, 9):
            doors.oval(x, y + 2.5, 1.2, 1.2, "#b5b3ba")
    doors.line([(TILE_PX, 0), (TILE_PX, TILE_PX)], SHADE, 2)
    for x in (TILE_PX - 8, TILE_PX + 8):
        handle = ring(x, 43, 4, 4, 12)
        doors.beam([*handle, handle[0]], "#d9b45a", 1.2)
    arch = _arch(TILE_PX, 34, 59, 26)
    doors.line([(x + 2, y + 5) for x, y in arch], SHADE, 10, 0.35)
    doors.polygon([(0, 0), (0, TILE_PX), *arch, (width, TILE_PX), (width, 0)], WALL_FACE)
    for x in range(0, width, 16):
        doors.rect((x, 0, 16, 9), SHADE)
        dressed_stone(doors, (x, 0.5, 16, 8.5), WALL_TOP)
    _voussoirs(doors, arch)
    doors.block((TILE_PX - 6, 1, 12, 14), "#cfcac2", 2)
    return doors.render()


def hearth(rng: Random) -> Image.Image:
    width = 2 * TILE_PX
    half = Canvas()
    masonry(half, rng, _SQUARE, 9, 17, "#8d8482")
    chimney = Image.new("RGBA", (width, TILE_PX))
    for left in (0, TILE_PX):
        chimney.paste(half.render(), (left, 0))
    canvas = Canvas(width, TILE_PX)
    arch = _arch(TILE_PX, 44, 36, 18)
    canvas.polygon(arch, "#25161a")
    for size in range(8, 34, 5):
        canvas.oval(TILE_PX, 54, size, size * 0.7, "#ff7a2a", 0.13)
    for colour, tall in (("#e2532a", 27), ("#ffa233", 19), ("#ffe58a", 11)):
        for dx in (-14, -7, 14, 7, 0):
            x, height = TILE_PX + dx * tall / 24, tall * rng.uniform(0.85, 1.1) - abs(dx) * 0.55
            canvas.polygon(
                [(x - 4, 59), (x - 6, 58 - height / 3), (x + 1, 58 - height), (x + 6, 55), (x + 4, 59)],
                colour,
            )
    canvas.beam([(46, 61), (70, 58)], TIMBER, 4)
    canvas.beam([(60, 58), (82, 61)], TIMBER, 4)
    _voussoirs(canvas, arch)
    canvas.block((10, 13, width - 20, 7), "#7a5030")
    for x in (24, 36, 96):
        canvas.ball(x, 8, 5, 5, "#c9c6cc")
    canvas.line([(0.5, 0), (0.5, 63.5), (width - 0.5, 63.5), (width - 0.5, 0)], SHADE, 1.6)
    return canvas.render(chimney)


def shadow(sides: tuple[str, ...], _: Random) -> Image.Image:
    canvas = Canvas()
    for side in sides:
        dx, dy = SHADING[side]
        # A wall due north or west may run on, and then its shadow must not fade at the far border.
        canvas.cast_box((dx * TILE_PX, dy * TILE_PX, TILE_PX + 9 * (dx == 0), TILE_PX + 9 * (dy == 0)), 24)
    return canvas.render()


def families() -> list[Family]:
    shadings = [sides for count in (1, 2, 3) for sides in combinations(SHADING, count)]
    return [
        joined("stone wall", "wall", "mixed", stone_wall, repeats=8),
        joined("timber wall", "wall", "mixed", timber_wall, repeats=6),
        spanning("gate", "wall", gate),
        spanning("hearth", "wall", hearth),
        *(variants(shadow_name(sides), "", 1, partial(shadow, sides)) for sides in shadings),
    ]
