"""Lays a Tiled map from a plan: rows of marks, with roads, floors and zones beside them."""

import math
import tomllib
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any
from xml.etree.ElementTree import Element

from skirmish.ui.art.maps.stock_tiles import (
    LAYERS,
    STOCK_LEGEND,
    TILE_PX,
    TILESETS,
    MarkStyle,
    Tile,
    TileLayout,
    kinds,
)
from tools.terrain.objects import add_objects
from tools.terrain.tileset import TILED_VERSION, add, write_xml

Square = tuple[int, int]
Layers = dict[str, dict[Square, Tile]]

_WATER = MarkStyle("water", "Water", joins_with="~f+^p", runs_off=True)
_BUILDINGS = {"A": "tiled house", "L": "slate house", "C": "cottage", "N": "barn", "F": "hearth"}
_PROPS = {
    "c": "crates",
    "b": "barrels",
    "t": "table",
    "h": "hay",
    "l": "logs",
    "o": "well",
    "a": "altar",
    "I": "pillar",
    "P": "post",
    "R": "boulder",
    "S": "standing stone",
    "k": "crates",
    "z": "barrels",
    "n": "logs",
    "x": "barrels",
    "H": "pillar",
    "M": "post",
}
LEGEND = {
    **STOCK_LEGEND,
    **{mark: (MarkStyle(kind, "Walls", casts_shadow=True, spans=True),) for mark, kind in _BUILDINGS.items()},
    **{mark: (MarkStyle(kind, "Props"),) for mark, kind in _PROPS.items()},
    "~": (_WATER,),
    "f": (_WATER, MarkStyle("ford", "Ground")),
    "+": (_WATER, MarkStyle("bridge east", "Walls", joins_with="_", casts_shadow=True)),
    "_": (MarkStyle("bridge east", "Walls", joins_with="+"),),
    "^": (_WATER, MarkStyle("bridge north", "Walls", joins_with="|", casts_shadow=True)),
    "|": (MarkStyle("bridge north", "Walls", joins_with="^"),),
    "p": (_WATER, MarkStyle("bridge north", "Walls")),
    "u": (MarkStyle("water", "Water"),),
    "e": (MarkStyle("bar", "Walls"),),
    ":": (MarkStyle("rubble", "Ground"),),
    "m": (MarkStyle("mud", "Ground"),),
    "w": (MarkStyle("wheat", "Ground"),),
    "=": (MarkStyle("low wall", "Walls", joins_with="#"),),
    "-": (MarkStyle("fence", "Walls"),),
    "g": (MarkStyle("flower bed", "Walls"),),
    "B": (MarkStyle("bar", "Walls"),),
    "y": (MarkStyle("cart", "Walls", spans=True),),
    "T": (MarkStyle("timber wall", "Walls", casts_shadow=True),),
    "G": (MarkStyle("gate", "Walls", spans=True),),
    "V": (MarkStyle("tent", "Walls", spans=True),),
}
_REPEATING_FLOORS = ("floorboards",)
_ROAD, _TRACK = 1, 2


def write_map(plan_path: Path, path: Path) -> None:
    """A plan is TOML. Besides `rows` and `zones` it may have these, all measured in squares:

    roads, cobbles: strokes, each a `width` and the `points` that it runs through
    floors, pictures: each a `kind` of tile and the `box` (x, y, width, height) that it covers
    (a picture may name its `layer`)

    A `grass_tint` sets the season or the hour, and `floor_litter` is a kind of tile to strew on floors.
    `decorated` is the share of open squares that get flowers or litter.
    """
    design = tomllib.loads(plan_path.read_text(encoding="utf-8"))
    plan = TileLayout(design["rows"].split(), LEGEND)
    width, height = len(plan.rows[0]), len(plan.rows)
    layers = _lay(design, plan, Random(plan_path.stem))

    root = Element("map", version=TILED_VERSION, orientation="orthogonal", renderorder="right-down")
    sizes = {"width": width, "height": height, "tilewidth": TILE_PX, "tileheight": TILE_PX, "infinite": 0}
    root.attrib.update({name: str(size) for name, size in sizes.items()})
    first_gids = sorted({kind.sheet.first_gid for kind in kinds().values()})
    for first_gid, source in zip(first_gids, TILESETS, strict=True):
        add(root, "tileset", firstgid=first_gid, source=source)
    for number, (name, tiles) in enumerate(layers.items(), 1):
        layer = add(root, "layer", id=number, name=name, width=width, height=height)
        if name == "Grass":
            layer.set("locked", "1")  # most tiles are partly clear, so painting over the grass leaves holes
            if "grass_tint" in design:
                layer.set("tintcolor", design["grass_tint"])
        gids = {square: tile.sheet.first_gid + tile.index for square, tile in tiles.items()}
        lines = (",".join(str(gids.get((x, y), 0)) for x in range(width)) for y in range(height))
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"
    add_objects(root, design)
    write_xml(root, path)


def _lay(design: dict[str, Any], plan: TileLayout, rng: Random) -> Layers:
    layers: Layers = {name: {} for name in LAYERS}
    road_level = partial(_road_level, design.get("roads", []))
    cobbled = partial(_cobbled, design.get("cobbles", []))
    everywhere = list(_squares((0, 0, len(plan.rows[0]), len(plan.rows))))
    for x, y in everywhere:
        road = kinds()["road"].by_corners(x, y, road_level)
        cobbles = kinds()["cobbles"].by_corners(x, y, cobbled)
        for layer, tile in [*plan.tiles(x, y), ("Roads", road), ("Floors", cobbles)]:
            if tile:
                layers[layer][x, y] = tile
    for floor in design.get("floors", []):
        kind = kinds()[floor["kind"]]
        choose = kind.part if floor["kind"] in _REPEATING_FLOORS else kind.variant
        layers["Floors"].update({square: choose(*square) for square in _squares(floor["box"])})
    for picture in design.get("pictures", []):
        left, top = picture["box"][:2]
        for x, y in _squares(picture["box"]):
            layers[picture.get("layer", "Decoration")][x, y] = kinds()[picture["kind"]].part(
                x - left, y - top
            )
    for square in everywhere:
        strewn = design.get("floor_litter") if square in layers["Floors"] else _growth(plan, layers, square)
        if strewn and plan.mark(*square) == "." and rng.random() < design.get("decorated", 0.2):
            layers["Decoration"].setdefault(square, kinds()[strewn].variant(*square))
    return layers


def _growth(plan: TileLayout, layers: Layers, square: Square) -> str | None:
    """The kind of decoration that suits an unpaved square."""
    if square in layers["Roads"]:
        return None
    around = _squares((square[0] - 1, square[1] - 1, 3, 3))
    return "litter" if any(plan.mark(*near) == "*" for near in around) else "flowers"


def _squares(box: Sequence[int]) -> Iterator[Square]:
    left, top, width, height = box
    return ((x, y) for y in range(top, top + height) for x in range(left, left + width))


def _outside(strokes: list[dict[str, Any]], x: int, y: int) -> float:
    """How far a grid point is beyond the edge of the nearest stroke."""
    nearest = math.inf
    for stroke in strokes:
        for start, end in pairwise(complex(*point) for point in stroke["points"]):
            along = min(max(((complex(x, y) - start) / (end - start)).real, 0), 1)
            nearest = min(nearest, abs(start + (end - start) * along - complex(x, y)) - stroke["width"] / 2)
    return nearest


def _road_level(strokes: list[dict[str, Any]], x: int, y: int) -> int:
    outside = _outside(strokes, x, y)
    return _ROAD if outside < -0.4 else _TRACK if outside < 0.15 else 0


def _cobbled(strokes: list[dict[str, Any]], x: int, y: int) -> int:
    return int(_outside(strokes, x, y) < 0)
