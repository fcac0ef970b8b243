"""Ships. The last two columns of a deck's box are a square narrower on each side, for the bow."""

from collections.abc import Sequence
from itertools import product
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from skirmish.ui.art.maps.stock_tiles import TILE_PX
from tools.terrain.canvas import Canvas, Point
from tools.terrain.colour import SHADOW, shaded
from tools.terrain.painted.floors import GOLD, stock_picture
from tools.terrain.painted.sheet import Sheet, blurred, shifted
from tools.terrain.painted.waters import paint_surf

_MARGIN = 4 * TILE_PX  # room for the bowsprit
_TIMBER = "#5c3c26"


def paint_ships(sheet: Sheet, ships: Sequence[dict[str, str | list[int]]]) -> None:
    layer = Image.new("RGBA", sheet.image.size)
    hulls = Image.new("L", sheet.image.size)
    for ship in ships:
        left, top, width, height = (int(each) * TILE_PX for each in ship["box"])
        image, hull = _ship(sheet.rng, width, height, str(ship["colour"]))
        corner = left - _MARGIN, top - TILE_PX
        if ship["bow"] == "west":
            image, hull = (each.transpose(Image.Transpose.FLIP_LEFT_RIGHT) for each in (image, hull))
        layer.paste(image, corner, image)
        hulls.paste(hull, corner, hull)
    paint_surf(sheet, np.asarray(hulls) / 255)
    sheet.coat(SHADOW, blurred(shifted(np.asarray(layer.getchannel("A")) / 255, 10, 14), 3) * 0.35)
    sheet.stamp(layer, 0, 0)
    _paint_rigging_shadows(sheet)


def _paint_rigging_shadows(sheet: Sheet) -> None:
    """The yards and shrouds would hide the deck, so only their shadows are shown."""
    canvas = Canvas(sheet.width, sheet.height)
    for square in sheet.squares("M"):
        x, y = ((each + 0.5) * TILE_PX for each in square)
        top = x + 130, y + 84
        canvas.line([(x, y), top], SHADOW, 20)
        for along, half in ((0.5, 130), (0.85, 90)):
            canvas.line([(x + 130 * along, y + 84 * along + side * half) for side in (-1, 1)], SHADOW, 11)
        for aside, side in product((-24, 0, 24), (-1, 1)):
            canvas.line([top, (x + aside, y + side * 2.5 * TILE_PX)], SHADOW, 2)
    sheet.coat(SHADOW, blurred(np.asarray(canvas.render().getchannel("A")) / 255, 2) * 0.24)


def _outline(length: float, beam: float, out: float) -> list[Point]:
    """Round the deck, and `out` pixels clear of it."""
    shoulder, bow, half = length - 2.6 * TILE_PX, 4.1 * TILE_PX + out, beam / 2 + out
    side = [(-out, -half + 10), (10 - out, -half)]
    side += [(shoulder + bow * t, -half * (1 - t**2.3)) for t in (step / 20 for step in range(21))]
    return [(_MARGIN + x, TILE_PX + beam / 2 + y) for x, y in (*side, *((x, -y) for x, y in reversed(side)))]


def _ship(rng: Random, length: int, beam: int, colour: str) -> tuple[Image.Image, Image.Image]:
    """Its picture, bow to the east, and a mask of its hull."""
    size = length + 2 * _MARGIN, beam + 2 * TILE_PX
    canvas, middle, bow = Canvas(*size), size[1] / 2, _MARGIN + length
    for out, paint in (
        (17, shaded(_TIMBER, 0.5)),
        (15, colour),
        (8, GOLD),
        (6, _TIMBER),
        (0, shaded(_TIMBER, 0.6)),
    ):
        canvas.polygon(_outline(length, beam, out), paint)
    # The beakhead is open timbers over the water, so that it is not taken for deck.
    canvas.polygon(_outline(length, beam, -3), "#16344c")
    for x, y in _outline(length, beam, 0):
        if x > bow - 2 * TILE_PX and y < middle:
            canvas.beam([(x, y), (x, 2 * middle - y)], _TIMBER, 4)
    canvas.beam([(bow - 20, middle), (bow + 2.1 * TILE_PX, middle)], "#b8884c", 15)
    canvas.beam([(bow + 1.6 * TILE_PX, middle), (bow + 3.4 * TILE_PX, middle)], "#c8985a", 8)
    spar = bow + 2.3 * TILE_PX
    canvas.beam([(spar, middle - 84), (spar, middle + 84)], _TIMBER, 5)
    for y in range(-66, 67, 22):
        canvas.ball(spar + 3, middle + y, 7.5, 12.5, "#ece2c8", 1, 0.7)
    for side in (-1, 1):
        canvas.line(
            [(bow + 3.3 * TILE_PX, middle), (spar, middle + side * 84), (bow, middle + side * 118)],
            "#d8c08c",
            1.3,
        )
        canvas.ball(_MARGIN - 22, middle + side * (beam / 2 - 20), 8, 8, "#ffd672", 2.5)
    image, hull = canvas.render(), Image.new("L", size)
    ImageDraw.Draw(hull).polygon(_outline(length, beam, 17), 255)
    deck = _deck(rng, length, beam)
    image.paste(deck, (_MARGIN, TILE_PX), deck)
    return image, hull


def _deck(rng: Random, length: int, beam: int) -> Image.Image:
    deck = stock_picture("floorboards", rng, (length, beam))
    for top in (0, beam - TILE_PX):
        deck.paste((0, 0, 0, 0), (length - 2 * TILE_PX, top, length, top + TILE_PX))
    return deck
