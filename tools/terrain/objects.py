"""A map's object layers: heights, edges, ladders and ropes, and zones."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import Any
from xml.etree.ElementTree import Element

from skirmish.ui.art.maps.stock_tiles import TILE_PX
from tools.terrain.tileset import add

Block = tuple[int, int, int, int]  # x, y, width and height, in squares


def add_objects(root: Element, design: dict[str, Any]) -> None:
    """Every map gets all four layers, so that they are there to draw on in Tiled."""
    layer_ids, ids = count(len(root.findall("layer")) + 1), count(1)

    def layer(name: str, colour: str) -> Element:
        return add(root, "objectgroup", color=colour, id=next(layer_ids), name=name)

    heights = layer("Heights", "#d98a4a")
    for level, block in _level_blocks(design.get("heights", "").split()):
        shape = add(heights, "object", id=next(ids), name=f"level {level}", **_placed(block))
        add(add(shape, "properties"), "property", name="height", type="int", value=level)
    edges = layer("Edges", "#f0f0f0")
    for kind in ("wall", "door", "window"):
        for points in design.get(f"{kind}s", []):
            _add_line(edges, next(ids), kind, points)
    links = layer("Ladders and ropes", "#7fd0e8")
    for kind in ("ladder", "rope"):
        for squares in design.get(f"{kind}s", []):
            _add_line(links, next(ids), kind, [(x + 0.5, y + 0.5) for x, y in squares])
    zones = layer("Zones", "#e8c16a")
    for name, blocks in design["zones"].items():
        for block in blocks:
            add(zones, "object", id=next(ids), name=name, type="zone", **_placed(block))
    root.attrib.update(nextlayerid=str(next(layer_ids)), nextobjectid=str(next(ids)))


def _placed(block: Block) -> dict[str, int]:
    return dict(zip(("x", "y", "width", "height"), (TILE_PX * each for each in block), strict=True))


def _add_line(layer: Element, number: int, kind: str, points: Sequence[Sequence[float]]) -> None:
    (left, top), *_ = pixels = [(round(x * TILE_PX), round(y * TILE_PX)) for x, y in points]
    line = add(layer, "object", id=number, type=kind, x=left, y=top)
    add(line, "polyline", points=" ".join(f"{x - left},{y - top}" for x, y in pixels))


def _level_blocks(rows: Sequence[str]) -> Iterator[tuple[int, Block]]:
    """The raised ground as rectangles: runs along a row, each carried down as far as it repeats."""
    runs = [list(_runs(row)) for row in rows]
    for y, row in enumerate(runs):
        for run in row:
            bottom = y + 1
            while bottom < len(runs) and run in runs[bottom]:
                runs[bottom].remove(run)
                bottom += 1
            level, x, width = run
            yield level, (x, y, width, bottom - y)


def _runs(row: str) -> Iterator[tuple[int, int, int]]:
    x = 0
    for digit, same in groupby(row):
        width = len(list(same))
        if digit != "0":
            yield int(digit), x, width
        x += width
