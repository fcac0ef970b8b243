"""Painting by the pixel: noise, distances and washes of colour that match across tile borders."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.ImageColor import getrgb

from skirmish.ui.art.maps.stock_tiles import AROUND, TILE_PX, Joins

Field = NDArray[np.float64]

Y, X = np.mgrid[:TILE_PX, :TILE_PX] + 0.5


def fade(field: Field, start: float, end: float) -> Field:
    """0 where the field is at `start`, easing to 1 where it is at `end`."""
    t = np.clip((field - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def noise(rng: Random, grain: float, width: int = TILE_PX, height: int = TILE_PX) -> Field:
    """Blotches about `grain` pixels across that wrap round, with mean 0 and deviation 1."""
    white = np.random.default_rng(rng.getrandbits(32)).normal(size=(height, width))
    frequency = np.hypot(*np.meshgrid(np.fft.fftfreq(width), np.fft.fftfreq(height)))
    blotches = np.fft.ifft2(np.fft.fft2(white) * np.exp(-((frequency * grain * 1.5) ** 2))).real
    return np.asarray((blotches - blotches.mean()) / blotches.std())


def tile_noise(rng: Random, grain: float) -> Field:
    """Noise of a tile's own that gives way, at the border, to fainter noise that all tiles share."""
    inside = fade(np.minimum(X, TILE_PX - X), 0, 16) * fade(np.minimum(Y, TILE_PX - Y), 0, 16)
    return noise(rng, grain) * inside + noise(Random(grain), grain) * (1 - inside) * 0.45


def between_corners(joins: Joins, levels: Sequence[float]) -> Field:
    """A blend of the levels at the tile's four corners."""
    top_right, bottom_right, bottom_left, top_left = (levels[colour] for colour in joins[1::2])
    across, down = X / TILE_PX, Y / TILE_PX
    top = top_left + (top_right - top_left) * across
    bottom = bottom_left + (bottom_right - bottom_left) * across
    return np.asarray(top + (bottom - top) * down)


def depth_inside(joins: Joins, rounding: float, x: Field = X, y: Field = Y, rise: float = 0) -> Field:
    """Pixels to the nearest square that is not joined, with outer corners rounded off.

    With a `rise`, the squares to the south count as that much nearer, which leaves the top of a wall.
    """
    depth = np.full(x.shape, float(TILE_PX))
    gaps = {}
    for (dx, dy), joined in zip(AROUND, joins, strict=True):
        across = {-1: x, 0: 0 * x, 1: TILE_PX - x}[dx]
        down = {-1: y, 0: 0 * y, 1: TILE_PX - rise - y}[dy]
        if not joined:
            gaps[dx, dy] = np.hypot(across.clip(0), down.clip(0)) if dx and dy else across + down
            depth = np.minimum(depth, gaps[dx, dy])
    for dx, dy in AROUND[1::2]:
        if (dx, 0) in gaps and (0, dy) in gaps:
            across, down = rounding - gaps[dx, 0], rounding - gaps[0, dy]
            in_corner = (across > 0) & (down > 0)
            depth = np.where(in_corner, np.minimum(depth, rounding - np.hypot(across, down)), depth)
    return depth


def ramp(field: Field, colours: Sequence[str]) -> Field:
    """The colours in turn, as the field goes from 0 to 1."""
    stops, rgb = np.linspace(0, 1, len(colours)), np.array([getrgb(colour) for colour in colours])
    return np.stack([np.interp(field, stops, rgb[:, channel]) for channel in range(3)], axis=-1)


def banded(field: Field, bands: int) -> Field:
    """Soft steps in place of a smooth slope, as a brush would leave."""
    return np.asarray((np.floor(field * bands) + fade(field * bands % 1, 0.25, 0.75)) / bands)


class Wash:
    """Coats of paint, each laid through a mask."""

    def __init__(self, width: int = TILE_PX, height: int = TILE_PX) -> None:
        self.image = Image.new("RGBA", (width, height))

    def coat(self, paint: str | Field | Image.Image, mask: Field | float = 1) -> None:
        pixels = np.full((self.image.height, self.image.width, 4), 255.0)
        if isinstance(paint, Image.Image):
            pixels[:] = np.asarray(paint)
        else:
            pixels[..., :3] = getrgb(paint) if isinstance(paint, str) else paint
        pixels[..., 3] *= mask
        self.image.alpha_composite(Image.fromarray(pixels.round().astype(np.uint8)))


def sample(field: Field, x: float, y: float) -> float:
    height, width = field.shape
    return float(field[min(max(int(y), 0), height - 1), min(max(int(x), 0), width - 1)])
