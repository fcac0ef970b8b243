"""What a map looks like, as plain data. Lengths are the map's own pixels, from its top left corner."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

Colour = tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Picture:
    """An image file, or the part of it in `box` (x, y, width, height). The diagonal flip comes first."""

    file: Path
    transparent: Colour | None = None
    box: tuple[int, int, int, int] | None = None
    flip_diagonal: bool = False
    flip_x: bool = False
    flip_y: bool = False
    tint: tuple[int, int, int] | None = None


@dataclass(frozen=True, slots=True)
class Lettering:
    """A text object's words, set `across` and `down` (each from 0 to 1) in a box."""

    text: str
    size: int
    colour: Colour
    bold: bool
    wraps: bool
    width: float
    height: float
    across: float
    down: float


@dataclass(frozen=True, slots=True)
class MapSprite:
    """A picture stretched over a rectangle, then turned clockwise about its centre."""

    picture: Picture | Lettering
    alpha: int
    left: float
    top: float
    width: float
    height: float
    degrees: float = 0


@dataclass(frozen=True, slots=True)
class TileLayer:
    """Rows of keys into `tiles`, whose sprites lie where they would for the first cell."""

    rows: tuple[tuple[int, ...], ...]
    tiles: Mapping[int, MapSprite]


@dataclass(frozen=True, slots=True)
class ObjectLayer:
    sprites: tuple[MapSprite, ...]


@dataclass(frozen=True, slots=True)
class ImageLayer:
    """A whole image at its own size."""

    picture: Picture
    alpha: int
    left: float
    top: float
    repeat_x: bool
    repeat_y: bool


Layer = TileLayer | ObjectLayer | ImageLayer


@dataclass(frozen=True, slots=True)
class MapArt:
    """The visible layers, lowest first. A map made only of shapes has none."""

    file: Path
    columns: int
    rows: int
    square_width: int
    square_height: int
    background: Colour | None
    leftwards: bool  # the order in which overlapping tiles are laid
    upwards: bool
    layers: tuple[Layer, ...]
