"""The plain map as pytmx reads it, with the look-ups that both terrain and art need."""

import cmath
import math
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Literal
from xml.etree.ElementTree import Element

from skirmish.content.maps import limits
from skirmish.content.maps.art import Colour, Lettering, MapSprite, Picture

Surface = Literal["terrain", "level"]  # what tiles, layers and objects give to squares


@cache
def _pytmx() -> Any:
    """Import pytmx as it is without pygame, which is optional for it, slow to load and prints a banner."""
    withheld = [] if "pygame" in sys.modules else ["pygame", "pytmx.util_pygame"]
    sys.modules.update(dict.fromkeys(withheld))  # type: ignore[arg-type]  # None makes an import fail
    try:
        import pytmx
    finally:
        for name in withheld:
            del sys.modules[name]
    return pytmx


def colour(digits: str) -> Colour:
    red, green, blue, alpha = bytes.fromhex(digits)
    return red, green, blue, alpha


def whole_picture(source: str, transparent: str) -> Picture:
    return Picture(Path(source), colour(transparent) if transparent else None)


class ParsedMap:
    """Here a `gid` is pytmx's own number for a tile with its flips."""

    def __init__(self, plain: Element, path: Path) -> None:
        self.tmx = tmx = _pytmx().TiledMap(invert_y=False)
        tmx.filename = str(path)
        tmx.parse_xml(plain)
        self.columns: int = tmx.width
        self.rows: int = tmx.height
        self.square: tuple[int, int] = (tmx.tilewidth, tmx.tileheight)
        layers = sorted(tmx.layers, key=lambda layer: layer.id)
        self.layers: list[tuple[str, Any]] = [
            (element.tag, layer) for element, layer in zip(plain, layers, strict=False)
        ]
        self._tilesets = {tileset.firstgid // limits.MAX_TILE_ID: tileset for tileset in tmx.tilesets}
        self._details = {tmx.tiledgidmap[gid]: details for gid, details in tmx.tile_properties.items()}
        self._flips = dict(pair for pairs in tmx.gidmap.values() for pair in pairs)

    def of_tile(self, gid: int, what: Surface) -> str:
        return str(self._details.get(self.tmx.tiledgidmap[gid], {}).get(what, ""))

    def in_squares(self, x: float, y: float) -> complex:
        return complex(x / self.square[0], y / self.square[1])

    def corners(self, thing: Any, layer: Any) -> list[complex]:
        """Of a shape, or the points of a line, in squares."""
        return [self.in_squares(layer.x + x, layer.y + y) for x, y in thing.apply_transformations()]

    @property
    def objects(self) -> list[tuple[Any, Any]]:
        """Each with its layer, lowest first."""
        return [(thing, layer) for tag, layer in self.layers if tag == "objectgroup" for thing in layer]

    def in_cell(self, gid: int, layer: Any) -> MapSprite:
        """A tile standing on the bottom left corner of a layer's first cell."""
        sprite = self._stretched(gid, self.square if self._tileset(gid).fills_square else (0, 0), 0, 1)
        return replace(sprite, left=sprite.left + layer.x, top=sprite.top + layer.y + self.square[1])

    def as_object(self, thing: Any, layer: Any) -> MapSprite:
        """A tile object or a text. A tile turns about the point that its tileset aligns it by."""
        if thing.gid:
            anchor = _anchor(self._tileset(thing.gid).objectalignment)
            sprite = self._stretched(thing.gid, (abs(thing.width), abs(thing.height)), *anchor)
        else:
            sprite = _text(thing)
        half = complex(sprite.width, sprite.height) / 2
        centre = (complex(sprite.left, sprite.top) + half) * cmath.rect(1, math.radians(thing.rotation))
        corner = complex(layer.x + thing.x, layer.y + thing.y) + centre - half
        return replace(sprite, left=corner.real, top=corner.imag, degrees=thing.rotation % 360)

    def _tileset(self, gid: int) -> Any:
        return self._tilesets[(self.tmx.tiledgidmap[gid] - 1) // limits.MAX_TILE_ID]

    def _stretched(self, gid: int, frame: tuple[float, float], across: float, down: float) -> MapSprite:
        """A tile filling a frame (0 means its own size), with the point `across` and `down` it at 0, 0."""
        tileset, flips = self._tileset(gid), self._flips[gid]
        picture, (own_width, own_height) = self._picture(gid)
        frame_width, frame_height = frame[0] or own_width, frame[1] or own_height
        scale_x, scale_y = frame_width / own_width, frame_height / own_height
        if tileset.keeps_shape:
            scale_x = scale_y = min(scale_x, scale_y)
        width, height = own_width * scale_x, own_height * scale_y
        left = float(tileset.offset[0]) * scale_x + (frame_width - width) / 2 - across * frame_width
        top = float(tileset.offset[1]) * scale_y + (frame_height - height) / 2 - down * frame_height
        flip_x, flip_y, diagonal = map(bool, flips)
        if diagonal:
            top, width, height = top + height - width, height, width
        picture = replace(picture, flip_diagonal=diagonal, flip_x=flip_x, flip_y=flip_y)
        return MapSprite(picture, 255, left, top, width, height)

    def _picture(self, gid: int) -> tuple[Picture, tuple[int, int]]:
        tileset, number = self._tileset(gid), self.tmx.tiledgidmap[gid]
        if frames := self._details.get(number, {}).get("frames"):
            number = self.tmx.tiledgidmap[frames[0].gid]
        details = self._details.get(number, {})
        if "source" in details:
            size = int(details["width"]), int(details["height"])
            box = (int(details["x"]), int(details["y"]), *size) if "x" in details else None
            return replace(whole_picture(details["source"], details["trans"]), box=box), size
        size = tileset.tilewidth, tileset.tileheight
        row, column = divmod(number - tileset.firstgid, tileset.columns)
        x = tileset.margin + column * (size[0] + tileset.spacing)
        y = tileset.margin + row * (size[1] + tileset.spacing)
        # A tile with no image at all reads as one whose image is missing.
        sheet = whole_picture(tileset.source or self.tmx.filename, tileset.trans)
        return replace(sheet, box=(x, y, *size)), size


def _anchor(alignment: str) -> tuple[float, float]:
    """How far across and down `topleft`, `center`, `bottom` and the like are."""
    across = 0 if alignment.endswith(("left", "justify")) else 1 if alignment.endswith("right") else 0.5
    down = 0 if alignment.startswith("top") else 1 if alignment.startswith("bottom") else 0.5
    return across, down


def _text(thing: Any) -> MapSprite:
    box, anchor = (max(1, thing.width), max(1, thing.height)), _anchor(thing.valign + thing.halign)
    font = int(thing.pixelsize), colour(thing.color), thing.bold, thing.wrap
    return MapSprite(Lettering(thing.words, *font, *box, *anchor), 255, 0, 0, *box)
