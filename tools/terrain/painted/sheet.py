"""The picture being painted, with the masks and stamps that paint it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageFilter
from PIL.ImageColor import getrgb

from skirmish.ui.art.maps.stock_tiles import TILE_PX, Tile
from tools.terrain.canvas import Canvas, Point
from tools.terrain.fields import Field, noise, sample
from tools.terrain.plan import Design, Square

Painter = Callable[[Random], Image.Image]
Motif = Callable[[Canvas, Random], None]  # something small, drawn about the point (0, 0)

_MOTIF_REACH = 24
_MOTIF_VARIANTS = 12


class Sheet:
    def __init__(self, design: Design, seed: str) -> None:
        self.rows: list[str] = design["rows"]
        self.levels: list[str] = design["heights"] or ["0" * len(row) for row in self.rows]
        self.rng = Random(seed)
        self.width, self.height = len(self.rows[0]) * TILE_PX, len(self.rows) * TILE_PX
        self.image = Image.new("RGB", (self.width, self.height))
        self.standing = Image.new("L", self.image.size)  # where something stands up from the ground
        self.x: Field = np.arange(self.width, dtype=float)[None, :]
        self.y: Field = np.arange(self.height, dtype=float)[:, None]

    def squares(self, marks: str) -> Iterator[Square]:
        return ((x, y) for y, row in enumerate(self.rows) for x, mark in enumerate(row) if mark in marks)

    def covered(self, marks: str) -> Field:
        return _mask(self.rows, marks)

    def raised(self) -> Field:
        return _mask(self.levels, "123456789")

    def noise(self, grain: float, stretch: int = 1) -> Field:
        """Blotches `stretch` times as wide as they are tall. Coarse ones are made small and enlarged."""
        shrink = max(2, min(int(grain / 2.5), 16))
        small = noise(self.rng, grain / shrink, self.width // shrink // stretch, self.height // shrink)
        enlarged = Image.fromarray(small.astype(np.float32)).resize(self.image.size, Image.Resampling.BICUBIC)
        return np.asarray(enlarged)

    def coat(self, paint: str | Image.Image, mask: Field | None = None) -> None:
        colour = getrgb(paint) if isinstance(paint, str) else paint
        self.image.paste(colour, (0, 0, self.width, self.height), None if mask is None else grey(mask))

    def stamp(self, image: Image.Image, x: float, y: float) -> None:
        self.image.paste(image, (round(x), round(y)), image)

    def put(self, image: Image.Image, square: Square, stands: bool) -> None:
        """Centred on a square, so that a prop overhangs it evenly."""
        x, y = ((each + 0.5) * TILE_PX for each in square)
        corner = round(x - image.width / 2), round(y - image.height / 2)
        self.stamp(image, *corner)
        if stands:
            self.standing.paste(255, corner, solid_part(image))

    def strew(self, motif: Motif, per_square: float, where: Field | None = None) -> None:
        """`where` is the chance that one is kept, at each pixel."""
        count = round(per_square * len(self.rows) * len(self.rows[0]))
        points: list[Point] = [
            (self.rng.uniform(0, self.width), self.rng.uniform(0, self.height)) for _ in range(count)
        ]
        for x, y in sorted(points, key=lambda point: point[1]):
            if where is None or self.rng.random() < sample(where, x, y):
                image = _motif(motif, self.rng.randrange(_MOTIF_VARIANTS))
                self.stamp(image, x - _MOTIF_REACH, y - _MOTIF_REACH)


def _mask(rows: Sequence[str], marks: str) -> Field:
    squares = np.array([[mark in marks for mark in row] for row in rows], dtype=np.float32)
    return np.asarray(squares.repeat(TILE_PX, 0).repeat(TILE_PX, 1))


@cache
def _motif(motif: Motif, number: int) -> Image.Image:
    canvas = Canvas(0, 0, _MOTIF_REACH)
    motif(canvas, Random(number))
    return canvas.render()


@cache
def variant(painter: Painter, number: int) -> Image.Image:
    return painter(Random(number))


def solid_part(image: Image.Image) -> Image.Image:
    """A mask of a thing without its shadow."""
    return image.getchannel("A").point(lambda alpha: 255 * (alpha > 240))


def grey(field: Field) -> Image.Image:
    return Image.fromarray((field.clip(0, 1) * 255).astype(np.uint8))


def blurred(field: Field, radius: float) -> Field:
    return np.asarray(np.asarray(grey(field).filter(ImageFilter.GaussianBlur(radius)), np.float32) / 255)


def shifted(field: Field, across: int, down: int) -> Field:
    """Moved right and down. The top and left edges are carried on."""
    height, width = field.shape
    return np.pad(field, ((down, 0), (across, 0)), "edge")[:height, :width]


def graded(field: Field, colours: Sequence[str]) -> Image.Image:
    """The colours in turn, as the field goes from 0 to 1."""
    stops, channels = np.linspace(0, 255, len(colours)), np.array([getrgb(each) for each in colours]).T
    palette = np.stack([np.interp(np.arange(256), stops, channel) for channel in channels], axis=-1)
    image = grey(field)
    image.putpalette(palette.astype(np.uint8).tobytes())
    return image.convert("RGB")


def tinted(image: Image.Image, colour: str) -> Image.Image:
    return ImageChops.multiply(image, Image.new(image.mode, image.size, colour))


@cache
def tile_image(tile: Tile) -> Image.Image:
    size = tile.sheet.tile_px
    row, column = divmod(tile.index, tile.sheet.columns)
    return _opened(str(tile.sheet.image)).crop(
        (column * size, row * size, (column + 1) * size, (row + 1) * size)
    )


@cache
def _opened(path: str) -> Image.Image:
    with Image.open(path) as image:
        return image.convert("RGBA")
