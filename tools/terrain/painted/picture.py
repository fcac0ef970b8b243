"""Paints a plan from the ground up. The game draws cliffs, stairs and edges over it."""

from collections.abc import Callable
from random import Random
from typing import Any

from PIL import Image, ImageChops, ImageFilter

from skirmish.ui.art.maps.stock_tiles import AROUND, LAYERS, TILE_PX, Joins, TileLayout
from tools.terrain.colour import SHADOW
from tools.terrain.painted import land, props
from tools.terrain.painted.climates import CLIMATES, Climate
from tools.terrain.painted.floors import FLOORS, PAVING
from tools.terrain.painted.light import paint_light
from tools.terrain.painted.sheet import Sheet, blurred, grey, shifted, solid_part, tile_image, tinted, variant
from tools.terrain.painted.ships import paint_ships
from tools.terrain.painted.waters import paint_water
from tools.terrain.plan import LEGEND, MARKS, Design, Square, squares_in

_PROPS: dict[str, Callable[[Random, Joins], Image.Image]] = {
    "e": props.long_table,
    "H": props.chimney,
    "k": props.stall,
    "M": props.mast,
    "u": props.cellar,
    "W": props.panelling,
    "x": props.capstan,
    "z": props.brazier,
}
_UNTILED = [*_PROPS, *"*,m~fnp"]
_STONE = "#=:IRS"
_STANDING = MARKS["low"] + MARKS["woods"] + MARKS["wall"]
_TREES = 10


def paint(design: Design, seed: str) -> Image.Image:
    sheet, climate = Sheet(design, seed), CLIMATES[design["climate"]]
    land.paint_ground(sheet, climate)
    land.paint_growth(sheet, climate, land.paint_roads(sheet, climate, design.get("roads", [])))
    _paint_floors(sheet, climate, design.get("floors", []))
    if climate.drifts:
        land.paint_blown_drifts(sheet, climate)
    land.paint_mud(sheet)
    if "ships" in design:
        sea = Sheet(design | {"rows": ["~" * len(row) for row in sheet.rows]}, seed)
        paint_water(sea, climate.water)
        sheet.coat(sea.image)
        paint_ships(sheet, design["ships"])
    else:
        paint_water(sheet, climate.water)
    land.paint_scrub(sheet, climate)
    _paint_floors(sheet, climate, design.get("pictures", []))
    _paint_standing(sheet, climate)
    paint_light(sheet, climate, design.get("lights", []))
    return sheet.image


def _paint_floors(sheet: Sheet, climate: Climate, floors: list[dict[str, Any]]) -> None:
    for floor in floors:
        left, top, width, height = (round(each * TILE_PX) for each in floor["box"])
        image = (FLOORS | PAVING)[floor["kind"]](sheet.rng, (width, height))
        if floor["kind"] in PAVING:
            image = tinted(image, climate.stone)
            wear = sheet.noise(60)[:height, :width]
            image = Image.composite(tinted(image, "#d4ccc8"), image, grey(0.4 + wear * 0.3))
        sheet.stamp(image, left, top)


def _paint_standing(sheet: Sheet, climate: Climate) -> None:
    """The tilesets' layers in turn, with the props and trees last, back to front."""
    layout = TileLayout(sheet.rows, {**LEGEND, **dict.fromkeys(_UNTILED, ())})
    everywhere = list(squares_in((0, 0, len(sheet.rows[0]), len(sheet.rows))))
    tiles = {square: dict(layout.tiles(*square)) for square in everywhere}
    sheet.coat(SHADOW, blurred(shifted(sheet.covered("W"), 14, 14), 3) * 0.35)
    for layer in LAYERS[LAYERS.index("Ground") :]:
        for square in everywhere:
            mark = layout.mark(*square)
            stands = mark in _STANDING and layer in ("Walls", "Props")
            if layer in tiles[square]:
                image = tile_image(tiles[square][layer])
                image = tinted(image, climate.stone) if mark in _STONE else image
                sheet.put(_snowed_on(image) if climate.snowy else image, square, stands)
            elif layer == "Props" and (prop := _prop(sheet.rng, climate, layout, square)):
                sheet.put(prop, square, stands)


def _prop(rng: Random, climate: Climate, layout: TileLayout, square: Square) -> Image.Image | None:
    x, y = square
    mark = layout.mark(x, y)
    if mark == "*":
        return variant(climate.tree, rng.randrange(_TREES))
    if mark == "n":
        return props.cannon(rng, faces_south=layout.mark(x, y + 1) == "~")
    if mark == "p":
        return props.gangplank(rng, runs_north=layout.mark(x + 1, y) == "~")
    if mark in _PROPS:
        return _PROPS[mark](rng, tuple(int(layout.mark(x + dx, y + dy) == mark) for dx, dy in AROUND))
    return None


def _snowed_on(image: Image.Image) -> Image.Image:
    """Snow lies on what faces up, which is what is painted lightest."""
    tops = image.convert("L").filter(ImageFilter.GaussianBlur(1)).point(lambda light: (light - 135) * 7)
    return Image.composite(
        Image.new("RGBA", image.size, "#f4f8ff"), image, ImageChops.multiply(solid_part(image), tops)
    )
