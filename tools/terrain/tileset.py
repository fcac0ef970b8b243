"""Packs families of tiles into an image and describes it to Tiled."""

from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np
from PIL import Image

from skirmish.ui.art.maps.stock_tiles import TILE_PX
from tools.terrain.tiles import Family

TILED_VERSION = "1.8"
_WANG_COLOURS = ("#e8c16a", "#8fb257")


def add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def write_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    root.tail = "\n"
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def write_tileset(path: Path, families: list[Family], columns: int) -> None:
    size = families[0].tiles[0][1].width
    placed = _pack(families, columns)
    rows = max(max(indices) for _, indices in placed) // columns + 1
    sheet = Image.new("RGBA", (columns * size, rows * size))
    for family, indices in placed:
        for index, (_, image) in zip(indices, family.tiles, strict=True):
            sheet.paste(image, (index % columns * size, index // columns * size))
    _coarsened(sheet).save(path.with_suffix(".png"), optimize=True)

    root = Element(
        "tileset", version=TILED_VERSION, name=path.stem, tilewidth=str(size), tileheight=str(size)
    )
    root.attrib.update(tilecount=str(rows * columns), columns=str(columns))
    if overhang := (size - TILE_PX) // 2:
        add(root, "tileoffset", x=-overhang, y=overhang)
    add(root, "image", source=path.with_suffix(".png").name, width=sheet.width, height=sheet.height)
    for index, family in sorted((index, family) for family, indices in placed for index in indices):
        tile = add(root, "tile", id=index, type=family.name)
        if family.terrain:
            add(add(tile, "properties"), "property", name="terrain", value=family.terrain)
    if joined := [(family, indices) for family, indices in placed if family.joining]:
        wang_sets = add(root, "wangsets")
        for family, indices in joined:
            _add_wang_set(wang_sets, family, indices)
    write_xml(root, path)


def _pack(families: list[Family], columns: int) -> list[tuple[Family, list[int]]]:
    """Spanning pictures keep their shape, so that Tiled can pick one up whole. The rest flow round them."""
    taken: set[int] = set()
    placed = []
    for family in sorted(families, key=lambda each: -len(each.tiles) // each.columns if each.columns else 0):
        free = (index for index in count() if index not in taken)
        if width := family.columns:
            shape = [i // width * columns + i % width for i in range(len(family.tiles))]
            blocks = (
                [start + step for step in shape] for start in free if start % columns + width <= columns
            )
            indices = next(block for block in blocks if taken.isdisjoint(block))
        else:
            indices = [next(free) for _ in family.tiles]
        taken.update(indices)
        placed.append((family, indices))
    return placed


def _add_wang_set(parent: Element, family: Family, indices: list[int]) -> None:
    shapes = {index: joins for index, (joins, _) in zip(indices, family.tiles, strict=True) if any(joins)}
    icon = max(shapes, key=lambda index: shapes[index].count(1))
    wang_set = add(parent, "wangset", name=family.name, type=family.joining, tile=icon)
    for name, colour in zip(family.colours, _WANG_COLOURS, strict=False):
        add(wang_set, "wangcolor", name=name, color=colour, tile=-1, probability=1)
    for index, joins in shapes.items():
        add(wang_set, "wangtile", tileid=index, wangid=",".join(map(str, joins)))


def _coarsened(sheet: Image.Image) -> Image.Image:
    """Steps of colour too fine to see only make the file bigger."""
    pixels = (np.asarray(sheet) / 5).round() * 5
    pixels[pixels[..., 3] == 0] = 0
    return Image.fromarray(pixels.astype(np.uint8))
