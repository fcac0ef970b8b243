"""The tilesets of a map and of its templates, checked and embedded under one numbering."""

import os.path
from bisect import bisect_right
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from skirmish.content.maps import limits
from skirmish.content.maps.source import Node, element

FLIPS = 0b111 << 29
NUMBER = (1 << 28) - 1  # the bit between these two means something only on hexagonal maps


@dataclass(slots=True)
class _Tileset:
    first: int
    plain: Element | None = None  # None if it could not be read
    count: int = limits.MAX_TILE_ID
    classes: dict[int, str] = field(default_factory=dict)
    terrains: dict[int, str] = field(default_factory=dict)
    levels: dict[int, str] = field(default_factory=dict)

    def holds(self, tile: int) -> bool:
        return tile < self.count or tile in self.classes


class Tilesets:
    """Each tileset gets a range of numbers of its own, whatever each file numbered it."""

    def __init__(self) -> None:
        self._all: list[_Tileset] = []
        self._by_file: dict[str, _Tileset] = {}

    def numbering(self, owner: Node) -> "Numbering":
        """Read the tilesets of a map or template."""
        nodes = (node.called("tileset") for node in owner.children("tileset"))
        found = {node.size("firstgid", NUMBER): self._tileset(node) for node in nodes}
        return Numbering(sorted(found), found)

    def elements(self) -> list[Element]:
        return [tileset.plain for tileset in self._all if tileset.plain is not None]

    def class_terrain_and_level(self, gid: int) -> tuple[str, str, str]:
        if not gid:
            return "", "", ""
        index, tile = divmod((gid & NUMBER) - 1, limits.MAX_TILE_ID)
        tileset = self._all[index]
        return tileset.classes.get(tile, ""), tileset.terrains.get(tile, ""), tileset.levels.get(tile, "")

    def _tileset(self, node: Node) -> _Tileset:
        file = os.path.normpath(node.path("source")) if node.text("source") else ""
        if file in self._by_file:
            return self._by_file[file]
        node.reading.use(1, limits.MAX_TILESETS, "tilesets")
        tileset = _Tileset(first=1 + len(self._all) * limits.MAX_TILE_ID)
        self._all.append(tileset)
        if file:
            self._by_file[file] = tileset
        if content := node.linked("source", "tileset") if file else node:
            _read(content, tileset)
        return tileset


@dataclass(frozen=True, slots=True)
class Numbering:
    """How one file numbers its tiles."""

    firsts: list[int]
    tilesets: dict[int, _Tileset]

    def renumber(self, gid: int, user: Node) -> int:
        """The tile's number in the plain map, flips kept, or 0 for no tile."""
        if not (number := gid & NUMBER):
            return 0
        if index := bisect_right(self.firsts, number):
            first = self.firsts[index - 1]
            if (tileset := self.tilesets[first]).holds(number - first):
                return (tileset.first + number - first) | (gid & FLIPS)
        user.complain(f"tile number {number} is in none of the tilesets; in Tiled, erase or replace it")
        return 0


def plain_image(image: Node, parent: Element, width: int = 0, height: int = 0) -> None:
    source = image.path("source").absolute()
    element("image", parent, source=source, trans=image.colour("trans"), width=width, height=height)


def _read(node: Node, tileset: _Tileset) -> None:
    sheet = node.child("image")
    # A collection of images that is still empty has a tile size of 0.
    width, height = (
        node.size(name, limits.MAX_TILE_SIDE) if sheet else node.whole(name) or 1
        for name in ("tilewidth", "tileheight")
    )
    margin, spacing = node.whole("margin"), node.whole("spacing")
    columns, tileset.count = 1, 0
    if sheet:
        sheet_width, sheet_height = sheet.image_size()
        across = (sheet_width - margin + spacing) // (width + spacing)
        down = (sheet_height - margin + spacing) // (height + spacing)
        columns = max(1, across if across > 0 else node.whole("columns"))
        count = max(node.whole("tilecount"), max(across, 0) * down)
        tileset.count = min(count or limits.MAX_TILE_ID, limits.MAX_TILE_ID)
    tileset.plain = plain = element(
        "tileset",
        firstgid=tileset.first,
        tilewidth=width,
        tileheight=height,
        margin=margin,
        spacing=spacing,
        columns=columns,
        objectalignment=node.text("objectalignment", "unspecified").replace("unspecified", "bottomleft"),
        fills_square=node.text("tilerendersize") == "grid",
        keeps_shape=node.text("fillmode") == "preserve-aspect-fit",
    )
    if offset := node.child("tileoffset"):
        element("tileoffset", plain, x=offset.number("x"), y=offset.number("y"))
    if sheet:
        plain_image(sheet, plain)  # with no size, or pytmx would cut up the whole sheet
    for tile in node.children("tile"):
        _read_tile(tile.called("tile"), tileset, plain, (width, height))


def _read_tile(node: Node, tileset: _Tileset, parent: Element, size: tuple[int, int]) -> None:
    number = node.whole("id", high=limits.MAX_TILE_ID - 1)
    tileset.classes[number], tileset.terrains[number] = node.tiled_class(), node.terrain()
    tileset.levels[number] = node.level()
    plain = element("tile", parent, id=number, terrain=tileset.terrains[number], level=tileset.levels[number])
    if image := node.child("image"):
        width, height = (
            node.whole(name) or whole or usual
            for name, whole, usual in zip(("width", "height"), image.image_size(), size, strict=True)
        )
        plain_image(image, plain, width, height)
        if node.text("width"):
            plain.attrib.update(x=str(node.whole("x")), y=str(node.whole("y")))
    if (animation := node.child("animation")) and (frame := animation.child("frame")):
        first_frame = frame.whole("tileid", high=limits.MAX_TILE_ID - 1)
        element("frame", element("animation", plain), tileid=first_frame, duration=1)
