"""Floors and roofs, and what lies flat on them. Each is painted to fill a box of any size."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from skirmish.ui.art.maps.stock_tiles import TILE_PX, kinds
from tools.terrain.canvas import Canvas, Point, ring
from tools.terrain.colour import SHADE, SHADOW, lit, mix, shaded, weathered
from tools.terrain.details import MOSS, bond, dressed_stone, plank
from tools.terrain.fields import fade, noise
from tools.terrain.painted.sheet import Painter, grey, tile_image, tinted, variant
from tools.terrain.plan import squares_in
from tools.terrain.subjects.ground import FLAGSTONE

Size = tuple[int, int]
Floor = Callable[[Random, Size], Image.Image]

GOLD = "#d4ac5c"
_SQUARE = (0, 0, TILE_PX, TILE_PX)


def _laid(size: Size, tile_at: Callable[[int, int], Image.Image]) -> Image.Image:
    image = Image.new("RGBA", size)
    for x, y in squares_in((0, 0, -(-size[0] // TILE_PX), -(-size[1] // TILE_PX))):
        image.paste(tile_at(x, y), (x * TILE_PX, y * TILE_PX))
    return image


def _repeated(painter: Painter, rng: Random, size: Size) -> Image.Image:
    return _laid(size, lambda x, y: variant(painter, rng.randrange(10)))


def _stock(kind: str, rng: Random, size: Size) -> Image.Image:
    across = rng.randrange(100)
    return _laid(size, lambda x, y: tile_image(kinds()[kind].variant(across + x, y)))


def stock_picture(kind: str, _: Random, size: Size, tint: str = "#ffffff") -> Image.Image:
    return tinted(_laid(size, lambda x, y: tile_image(kinds()[kind].part(x, y))), tint)


def _pale_boards(rng: Random, size: Size) -> Image.Image:
    """Scrubbed, so that oak furniture stands out on them."""
    return Image.blend(stock_picture("floorboards", rng, size), Image.new("RGBA", size, "#d0c4a8"), 0.32)


def _dark_flagstones(rng: Random, size: Size) -> Image.Image:
    """For under a parapet, which is of the same stone as the pale ones."""
    return tinted(_stock("flagstones", rng, size), "#b8b0b8")


def _cobbles(rng: Random) -> Image.Image:
    canvas = Canvas()
    canvas.rect(_SQUARE, "#877c6e")
    for stone, tint in bond(rng, _SQUARE, 10.6, 13, "#b0a694"):
        dressed_stone(canvas, stone, tint, 4, 0.3)
    return canvas.render()


def _broken_flagstones(rng: Random, size: Size) -> Image.Image:
    """More are missing towards the edge. The tileset's are mossy, which suits neither sand nor snow."""
    canvas, (width, height), side = Canvas(*size), size, TILE_PX // 2
    for column, row in squares_in((0, 0, width // side, height // side)):
        x, y = column * side, row * side
        inside = min(x, y, width - side - x, height - side - y) / side
        if rng.random() < 0.45 + inside * 0.3:
            colour = weathered(FLAGSTONE, rng, 0.13)
            canvas.rect((x, y, side, side), shaded(FLAGSTONE, 0.3), 0.7, 3)
            dressed_stone(canvas, (x, y, side, side), colour, rng.uniform(2, 6), 0.16)
            if rng.random() < 0.3:
                crack = [(x + rng.uniform(10, 22), y + 1 + down * 8) for down in range(4)]
                canvas.line(crack, shaded(colour, 0.45), 0.8, 0.6)
    return canvas.render()


def _marble(rng: Random) -> Image.Image:
    canvas, half = Canvas(), TILE_PX / 2
    canvas.rect(_SQUARE, "#8c8888")
    for x, y in squares_in((0, 0, 2, 2)):
        colour = weathered("#d8d0c0" if (x + y) % 2 else "#aca8a8", rng, 0.08)
        dressed_stone(canvas, (x * half, y * half, half, half), colour, 0.5, 0.12)
        vein = [((x + along) * half, (y + rng.uniform(0.1, 0.9)) * half) for along in (0.1, 0.5, 0.9)]
        canvas.curve(vein, shaded(colour, 0.4), 0.7, 0.25)
    return canvas.render()


def _parquet(rng: Random) -> Image.Image:
    canvas, half, oak = Canvas(), TILE_PX / 2, "#b07c48"
    canvas.rect(_SQUARE, shaded(oak, 0.45))
    for x, y in squares_in((0, 0, 2, 2)):
        for strip in range(4):
            left, top, along = x * half, y * half, strip * half / 4
            box = (left + along, top, half / 4, half) if (x + y) % 2 else (left, top + along, half, half / 4)
            plank(canvas, rng, box, weathered(oak, rng, 0.14))
    return canvas.render()


def _lead(rng: Random) -> Image.Image:
    canvas, lead = Canvas(), "#98a0a4"
    canvas.rect(_SQUARE, shaded(lead, 0.4))
    for left in (0, 32):
        canvas.block((left, 0.5, 32, 63), weathered(lead, rng, 0.1), 0, 0, 0.2)
        canvas.oval(left + rng.uniform(12, 22), rng.uniform(14, 50), 7, 11, "#84b8a4", 0.25)
        canvas.beam([(left + 3, -4), (left + 3, 68)], lead, 2.5)
    return canvas.render()


def _courses(colour: str, radius: float, rng: Random) -> Image.Image:
    """Roof tiles, laid from the eaves up. Those that cross the border are alike on both sides."""
    canvas, breadth, course = Canvas(), TILE_PX / 5, TILE_PX / 6
    for row in range(6, -2, -1):
        for column in range(-1, 6):
            x, y = (column + row % 2 / 2) * breadth, row * course
            tint = colour
            if 0 <= row < 5 and 0 <= x <= TILE_PX - breadth + 0.1:
                tint = mix(weathered(colour, rng, 0.17), MOSS, 0.4 * (rng.random() < 0.03))
            canvas.rect((x, y - 2, breadth, course + 3.5), shaded(colour, 0.42), radius=radius)
            canvas.block((x + 0.4, y - 3, breadth - 0.8, course + 3), tint, radius, 0, 0.25)
    return canvas.render()


def _roof(colour: str, courses: Painter, rng: Random, size: Size) -> Image.Image:
    """Hipped, with four slopes that each take the light differently."""
    width, height = size
    hip = min(size) * 0.42
    west, east = (hip, height / 2), (width - hip, height / 2)
    corners: list[Point] = [(0, 0), (width, 0), (width, height), (0, height)]
    slopes = (
        ([corners[0], corners[1], east, west], 180, "#ffffff"),
        ([corners[1], corners[2], east], 90, "#b4acc0"),
        ([corners[2], corners[3], west, east], 0, "#d8d0d8"),
        ([corners[3], corners[0], west], 270, "#f8f0ec"),
    )
    image, ridges = Image.new("RGBA", size), Canvas(width, height)
    for outline, turn, light in slopes:
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).polygon(outline, 255)
        tiles = _repeated(courses, rng, (max(size), max(size))).rotate(turn).crop((0, 0, *size))
        image.paste(tinted(tiles, light), mask=mask)
    for start, end in (*zip(corners, (west, east, east, west), strict=True), (west, east)):
        ridges.line([(x + 2, y + 3) for x, y in (start, end)], SHADE, 7, 0.2)
        ridges.beam([start, end], lit(colour, 0.12), 5)
    return ridges.render(image)


def _roofing(colour: str, radius: float) -> Floor:
    return partial(_roof, colour, partial(_courses, colour, radius))


def _carpet(wool: str, _: Random, size: Size) -> Image.Image:
    width, height = size
    canvas = Canvas(width, height)
    canvas.rect((14, 15, width - 26, height - 27), SHADOW, 0.3)
    for inset, colour in (
        (13, shaded(wool, 0.35)),
        (17, GOLD),
        (19, shaded(wool, 0.3)),
        (31, GOLD),
        (33, wool),
    ):
        canvas.rect((inset, inset, width - 2 * inset, height - 2 * inset), colour)
    for x in range(32, width - 24, 32):
        for y in (25, height - 25):
            canvas.polygon(ring(x, y, 7, 3.5, 4), GOLD, 0.8)
    reach = height / 2 - 42
    for x in range(TILE_PX + width % (2 * TILE_PX) // 2, width - 60, 2 * TILE_PX):
        for part, colour, opacity in (
            (1, GOLD, 0.45),
            (0.9, shaded(wool, 0.2), 1),
            (0.4, GOLD, 0.45),
            (0.28, wool, 1),
        ):
            canvas.polygon(ring(x, height / 2, min(reach, 30) * part, reach * part, 4), colour, opacity)
    return canvas.render()


def _grating(_: Random, size: Size) -> Image.Image:
    """Pale and flush with the deck, so that it is not taken for cover or a hole."""
    width, height = size
    canvas, oak = Canvas(width, height), "#b88c54"
    canvas.block((6, 6, width - 12, height - 12), oak, 2, 0.6, 0.1)
    for y in range(13, height - 14, 8):
        for x in range(13, width - 14, 8):
            canvas.rect((x + 0.5, y + 0.5, 4.6, 4.6), shaded(oak, 0.38))
    return canvas.render()


def _chandelier(_: Random, size: Size) -> Image.Image:
    """Thin, and far from its shadow, so that it is seen to hang overhead."""
    canvas, x, y, radius = Canvas(*size), size[0] / 2, size[1] / 2, min(size) * 0.25
    hoops = [ring(x, y, radius * part, radius * part * 0.8) for part in (1, 0.5)]
    spokes = [[(x, y), end] for end in ring(x, y, radius, radius * 0.8, 6)]
    frame = [*spokes, *([*hoop, hoop[0]] for hoop in hoops)]
    shadow = Canvas(*size)
    for bar in frame:
        shadow.line([(px + radius * 0.55, py + radius * 0.6) for px, py in bar], SHADOW, 5, 0.22)
        canvas.beam(bar, GOLD, 2.6)
    for wick_x, wick_y in ring(x, y, radius, radius * 0.8, 12):
        for reach in (13, 8):
            canvas.oval(wick_x, wick_y - 11, reach, reach, "#ffd880", 0.16)
        canvas.beam([(wick_x, wick_y), (wick_x, wick_y - 7)], "#f8f0dc", 2.6)
        canvas.oval(wick_x, wick_y - 12, 2.2, 3.6, "#fff0a0")
    canvas.ball(x, y, 6, 5, GOLD)
    return canvas.render(shadow.render().filter(ImageFilter.GaussianBlur(2.5)))


def _scorch(rng: Random, size: Size) -> Image.Image:
    """Soot that thins out towards the edge, with charred rafters lying flat in it."""
    width, height = size
    down, across = np.mgrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    burn = 1 - np.hypot(across, down)
    burn += (noise(rng, 30, width, height) * 0.16 + noise(rng, 5, width, height) * 0.05) * fade(burn, 0, 0.3)
    soot, canvas = Image.new("RGBA", size, "#1c181c"), Canvas(width, height)
    soot.putalpha(grey(fade(burn, 0.1, 0.9) * 0.6))
    for x, y in ring(width / 2, height / 2, width / 6, height / 6, 5, rng.random()):
        canvas.line([(x, y), (x + rng.uniform(-36, 36), y + rng.uniform(-20, 20))], "#241c20", 4, 0.7)
        for _ in range(4):
            canvas.oval(x + rng.uniform(-24, 24), y + rng.uniform(-24, 24), 1.5, 1.2, "#ff9040", 0.8)
    return canvas.render(soot)


PAVING: dict[str, Floor] = {  # these take the colour of the climate's stone
    "flagstones": partial(_stock, "flagstones"),
    "broken flagstones": _broken_flagstones,
    "dark flagstones": _dark_flagstones,
    "cobbles": partial(_repeated, _cobbles),
}
FLOORS: dict[str, Floor] = {
    "floorboards": partial(stock_picture, "floorboards"),
    "old boards": partial(stock_picture, "floorboards", tint="#c4d0e4"),
    "ritual circle": partial(stock_picture, "ritual circle"),
    "pale boards": _pale_boards,
    "marble": partial(_repeated, _marble),
    "parquet": partial(_repeated, _parquet),
    "leads": partial(_repeated, _lead),
    "red roof": _roofing("#c4604a", 4.5),
    "brown roof": _roofing("#ac705c", 4.5),
    "slate roof": _roofing("#7888a4", 1),
    "green roof": _roofing("#6c9c98", 1),
    "red carpet": partial(_carpet, "#8c3038"),
    "green carpet": partial(_carpet, "#386054"),
    "grating": _grating,
    "chandelier": _chandelier,
    "scorch": _scorch,
}
