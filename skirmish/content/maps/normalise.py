"""Any map that Tiled saves, rewritten in the one plain form that pytmx reads rightly.

The plain map is finite, with its tilesets embedded and no groups or templates. A layer's `id` is its
place in the stack and its `x` and `y` are its whole offset. Of the user's properties only `terrain` and
`height` are left, as the attributes `terrain` (the symbol) and `level` (the digit). Every value has been
checked, so pytmx cannot fail on it.
"""

import math
import struct
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from skirmish.content.maps import cells, limits
from skirmish.content.maps.objects import Objects
from skirmish.content.maps.source import Node, element
from skirmish.content.maps.tilesets import Numbering, Tilesets, plain_image
from skirmish.rules.limits import MAX_BOARD_SIDE


@dataclass(frozen=True, slots=True)
class _Layer:
    """A layer with the effects of its groups folded in."""

    node: Node
    x: float = 0
    y: float = 0
    tint: tuple[float, ...] = (1, 1, 1, 1)
    drawn: bool = True
    counts: bool = True
    terrain: str = ""
    levels_count: bool = True  # a hidden layer with only a `height` gives heights and nothing else
    level: str = ""


@dataclass(frozen=True, slots=True)
class _Tiles:
    layer: _Layer
    blocks: list[cells.Block]
    bounds: cells.Bounds


def squares_shifted(offset: float, square: int) -> int:
    """How far an offset moves a layer's terrain: each tile goes to the square whose centre it covers."""
    return math.ceil(offset / square - 0.5)


def plain_map(root: Node) -> Element:
    """Raises ContentError with every problem found."""
    _check_grid(root)
    square = root.size("tilewidth", limits.MAX_SQUARE_SIDE), root.size("tileheight", limits.MAX_SQUARE_SIDE)
    infinite = root.flag("infinite", False)
    stated = None if infinite else _stated_bounds(root)
    layers = [layer for layer in _flatten(_Layer(root)) if layer.counts or layer.levels_count]
    tiles = _read_tiles(root, layers)
    left, top, right, bottom = stated or _cropped_bounds(root, list(tiles.values()), square)
    plain = element(
        "map",
        width=right - left,
        height=bottom - top,
        tilewidth=square[0],
        tileheight=square[1],
        renderorder=root.text("renderorder", "right-down"),
        backgroundcolor=root.colour("backgroundcolor"),
    )
    tilesets = Tilesets()
    numbering = tilesets.numbering(root)
    objects = Objects(tilesets, numbering)
    for index, layer in enumerate(layers):
        x, y = layer.x - left * square[0], layer.y - top * square[1]
        if index in tiles:
            made = _tile_layer(tiles[index], numbering)
            x, y = x + tiles[index].bounds[0] * square[0], y + tiles[index].bounds[1] * square[1]
        elif layer.node.element.tag == "objectgroup":
            made = _object_layer(layer, objects)
        elif (image := layer.node.child("image")) and image.text("source"):
            made = _image_layer(layer.node, image)
        else:
            continue
        tint = bytes(round(255 * part) for part in layer.tint).hex()
        shared = element("", id=index, x=x, y=y, tint=tint, drawn=layer.drawn, terrain=layer.terrain)
        made.attrib.update(shared.attrib, level=layer.level, counts="yes" * layer.counts)
        plain.append(made)
    plain.extend(tilesets.elements())
    root.reading.raise_problems()
    return plain


def _check_grid(root: Node) -> None:
    if (grid := root.shown("orientation") or "orthogonal") != "orthogonal":
        root.complain(
            f"the map is {grid}, but the game is played on squares; "
            "in Tiled, set Map > Map Properties > Orientation to Orthogonal"
        )


def _stated_bounds(root: Node) -> cells.Bounds:
    width, height = (root.size(name, 10**15) for name in ("width", "height"))
    return _within_limit(root, (0, 0, width, height), "use Map > Resize Map")


def _cropped_bounds(root: Node, layers: list[_Tiles], square: tuple[int, int]) -> cells.Bounds:
    if not layers:
        root.reading.raise_problems()
        raise root.reading.refusal(
            "an infinite map is cropped to its tiles, and this one has none; "
            "paint some, or untick Infinite in Map > Map Properties"
        )
    shown = []
    for tiles in layers:
        dx, dy = squares_shifted(tiles.layer.x, square[0]), squares_shifted(tiles.layer.y, square[1])
        left, top, right, bottom = tiles.bounds
        shown.append((left + dx, top + dy, right + dx, bottom + dy))
    return _within_limit(root, cells.union(shown), "erase the outlying tiles")


def _within_limit(root: Node, bounds: cells.Bounds, mend: str) -> cells.Bounds:
    width, height = bounds[2] - bounds[0], bounds[3] - bounds[1]
    if max(width, height) > MAX_BOARD_SIDE:
        raise root.reading.refusal(
            f"the map is too large at {width}×{height} squares: "
            f"the limit is {MAX_BOARD_SIDE}×{MAX_BOARD_SIDE}; in Tiled, {mend}"
        )
    return bounds


def _flatten(group: _Layer) -> Iterator[_Layer]:
    for child in group.node.children("layer", "objectgroup", "imagelayer", "group"):
        child.reading.use(1, limits.MAX_LAYERS, "layers and groups")
        is_group = child.element.tag == "group"
        layer = _inside(group, child.called("group" if is_group else "layer"))
        if is_group:
            yield from _flatten(layer)
        else:
            yield layer


def _inside(group: _Layer, node: Node) -> _Layer:
    visible, terrain, level = node.flag("visible", True), node.terrain(), node.level()
    tint = [part / 255 for part in bytes.fromhex(node.colour("tintcolor") or "ffffffff")]
    tint[3] *= node.number("opacity", 1, 0, 1)
    return _Layer(
        node,
        x=group.x + node.number("offsetx"),
        y=group.y + node.number("offsety"),
        tint=tuple(outer * inner for outer, inner in zip(group.tint, tint, strict=True)),
        drawn=group.drawn and visible,
        counts=bool(terrain) or (group.counts and visible),
        terrain=terrain or group.terrain,
        levels_count=bool(terrain or level) or (group.levels_count and visible),
        level=level or group.level,
    )


def _read_tiles(root: Node, layers: list[_Layer]) -> dict[int, _Tiles]:
    """The tile layers that hold any tile, by their place in the stack."""
    # The cheap counts come first, so that a map past a limit is refused before the slow work.
    for layer in layers:
        cells.count_cells(layer.node)
        root.reading.use(len(layer.node.element.findall("object")), limits.MAX_OBJECTS, "objects")
    found = {}
    for index, layer in enumerate(layers):
        if layer.node.element.tag == "layer" and (blocks := cells.read_blocks(layer.node)):
            bounds = cells.union(block.painted() for block in blocks)
            left, top, right, bottom = _within_limit(root, bounds, "erase the outlying tiles")
            root.reading.use((right - left) * (bottom - top), limits.MAX_CELLS, "cells spanned by tiles")
            found[index] = _Tiles(layer, blocks, bounds)
    return found


def _tile_layer(tiles: _Tiles, numbering: Numbering) -> Element:
    left, top, right, bottom = tiles.bounds
    grid = cells.join(tiles.blocks, tiles.bounds)
    used, node = sorted(set(grid)), tiles.layer.node
    node.reading.use(len(used), limits.MAX_DIFFERENT_TILES, "different tiles")
    numbers = {gid: numbering.renumber(gid, node) for gid in used}
    made = element("layer", width=right - left, height=bottom - top)
    data = struct.pack(f"<{len(grid)}I", *map(numbers.__getitem__, grid))
    element("data", made, encoding="base64").text = b64encode(data).decode()
    return made


def _object_layer(layer: _Layer, objects: Objects) -> Element:
    made = element("objectgroup", draworder=layer.node.text("draworder", "topdown"))
    for node in layer.node.children("object"):
        plain = objects.plain(node.called("object"), layer.terrain, layer.level, layer.counts)
        if plain is not None:
            made.append(plain)
    return made


def _image_layer(layer: Node, image: Node) -> Element:
    made = element("imagelayer", repeatx=layer.flag("repeatx", False), repeaty=layer.flag("repeaty", False))
    plain_image(image, made)
    return made
