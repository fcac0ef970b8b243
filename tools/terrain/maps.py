"""Writes a Tiled map from a plan: laid with the tilesets, or over a painted picture."""

from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from xml.etree.ElementTree import Element

from skirmish.ui.art.maps.stock_tiles import LAYERS, TILE_PX, TILESETS, Tile, TileLayout, kinds
from tools.terrain.objects import add_objects
from tools.terrain.plan import LEGEND, Design, Square, depth_in_roads, read_plan, squares_in
from tools.terrain.tileset import TILED_VERSION, add, write_xml

Layers = dict[str, dict[Square, Tile]]

_ROAD, _TRACK = 1, 2


def picture_of(map_path: Path) -> Path:
    return map_path.parent / "pictures" / f"{map_path.stem}.jpg"


def write_map(plan_path: Path, path: Path) -> None:
    design = read_plan(plan_path)
    width, height = len(design["rows"][0]), len(design["rows"])
    root = Element("map", version=TILED_VERSION, orientation="orthogonal", renderorder="right-down")
    sizes = {"width": width, "height": height, "tilewidth": TILE_PX, "tileheight": TILE_PX, "infinite": 0}
    root.attrib.update({name: str(size) for name, size in sizes.items()})
    if "climate" in design:
        layer = add(root, "imagelayer", id=1, name="Picture", locked=1)
        source = picture_of(Path(plan_path.name)).as_posix()
        add(layer, "image", source=source, width=width * TILE_PX, height=height * TILE_PX)
    else:
        _add_tiles(root, design, Random(plan_path.stem))
    add_objects(root, design)
    write_xml(root, path)


def _add_tiles(root: Element, design: Design, rng: Random) -> None:
    width, height = len(design["rows"][0]), len(design["rows"])
    first_gids = sorted({kind.sheet.first_gid for kind in kinds().values()})
    for first_gid, source in zip(first_gids, TILESETS, strict=True):
        add(root, "tileset", firstgid=first_gid, source=source)
    for number, (name, tiles) in enumerate(_lay(design, TileLayout(design["rows"], LEGEND), rng).items(), 1):
        layer = add(root, "layer", id=number, name=name, width=width, height=height)
        if name == "Grass":
            layer.set("locked", "1")  # most tiles are partly clear, so painting over the grass leaves holes
        gids = {square: tile.sheet.first_gid + tile.index for square, tile in tiles.items()}
        lines = (",".join(str(gids.get((x, y), 0)) for x in range(width)) for y in range(height))
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"


def _lay(design: Design, plan: TileLayout, rng: Random) -> Layers:
    layers: Layers = {name: {} for name in LAYERS}
    road_level = partial(_road_level, design.get("roads", []))
    everywhere = list(squares_in((0, 0, len(plan.rows[0]), len(plan.rows))))
    for x, y in everywhere:
        road = kinds()["road"].by_corners(x, y, road_level)
        for layer, tile in [*plan.tiles(x, y), ("Roads", road)]:
            if tile:
                layers[layer][x, y] = tile
    for floor in design.get("floors", []):
        choose = kinds()[floor["kind"]].variant
        layers["Floors"].update({square: choose(*square) for square in squares_in(floor["box"])})
    for picture in design.get("pictures", []):
        left, top = picture["box"][:2]
        for x, y in squares_in(picture["box"]):
            layers[picture.get("layer", "Decoration")][x, y] = kinds()[picture["kind"]].part(
                x - left, y - top
            )
    for square in everywhere:
        bare = plan.mark(*square) == "." and square not in layers["Floors"]
        if bare and (growth := _growth(plan, layers, square)) and rng.random() < design.get("decorated", 0.2):
            layers["Decoration"].setdefault(square, kinds()[growth].variant(*square))
    return layers


def _growth(plan: TileLayout, layers: Layers, square: Square) -> str | None:
    """The kind of decoration that suits an unpaved square."""
    if square in layers["Roads"]:
        return None
    around = squares_in((square[0] - 1, square[1] - 1, 3, 3))
    return "litter" if any(plan.mark(*near) == "*" for near in around) else "flowers"


def _road_level(strokes: list[dict[str, Any]], x: int, y: int) -> int:
    depth = depth_in_roads(strokes, x, y)
    return _ROAD if depth > 0.4 else _TRACK if depth > -0.15 else 0
