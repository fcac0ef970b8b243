"""A map's object layers: terrain, heights, edges, ladders and ropes, and zones."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby
from xml.etree.ElementTree import Element

from skirmish.ui.art.maps.stock_tiles import TILE_PX
from tools.terrain.plan import MARKS, Design
from tools.terrain.tileset import add

Block = tuple[int, int, int, int]  # x, y, width and height, in squares


def add_objects(root: Element, design: Design) -> None:
    """A layer with nothing on it is written too, so that it is there to draw on in Tiled."""
    layer_ids, ids = count(len(root.findall("*[@id]")) + 1), count(1)

    def layer(name: str, colour: str) -> Element:
        return add(root, "objectgroup", color=colour, id=next(layer_ids), name=name)

    if "climate" in design:
        shapes, terrain_of = layer("Terrain", "#93ad57"), {m: t for t, marks in MARKS.items() for m in marks}
        for terrain, block in _blocks([[terrain_of[mark] for mark in row] for row in design["rows"]], "open"):
            add(shapes, "object", id=next(ids), type=terrain, **_placed(block))
    heights = layer("Heights", "#d98a4a")
    for level, block in _blocks(design["heights"], "0"):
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


def _blocks(rows: Sequence[Sequence[str]], usual: str) -> Iterator[tuple[str, Block]]:
    """All that is not usual, as rectangles: runs along a row, each carried down as far as it repeats."""
    runs = [[run for run in _runs(row) if run[0] != usual] for row in rows]
    for y, row in enumerate(runs):
        for run in row:
            bottom = y + 1
            while bottom < len(runs) and run in runs[bottom]:
                runs[bottom].remove(run)
                bottom += 1
            value, x, width = run
            yield value, (x, y, width, bottom - y)


def _runs(row: Sequence[str]) -> Iterator[tuple[str, int, int]]:
    x = 0
    for value, same in groupby(row):
        width = len(list(same))
        yield value, x, width
        x += width
