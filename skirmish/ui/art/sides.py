"""What tells the sides apart: a colour and, for those who cannot rely on colour, a shape."""

from functools import lru_cache

from pygame import Surface

from skirmish.ui.art.figures.parts import Painter
from skirmish.ui.art.paint import Rgb, rasterise

# The last two are lighter and darker than the first two, so that all four differ without hue.
SIDE_COLOURS: tuple[Rgb, ...] = ((61, 143, 230), (240, 133, 42), (112, 222, 184), (214, 60, 116))
SIDE_SHAPES = ("circle", "hexagon", "square", "diamond")


@lru_cache(maxsize=64)
def side_badge(side: int, size: int) -> Surface:
    """The side's shape, filled with its colour."""
    painter = Painter(side=SIDE_COLOURS[side])
    badge = painter.layer(f"bases/{SIDE_SHAPES[side]}", "badge")
    return rasterise(painter.drawing(badge), (-50, -50, 100, 100), size / 100)
