"""A map's visible layers as drawing data."""

import math
from collections import Counter
from dataclasses import replace
from itertools import chain
from typing import Any

from skirmish.content.tiled import limits
from skirmish.content.tiled.art import WHITE, ImageLayer, Layer, MapArt, ObjectLayer, Sprite, TileLayer
from skirmish.content.tiled.parsed import ParsedMap, colour, whole_picture
from skirmish.content.tiled.source import Reading


def read_art(parsed: ParsedMap, reading: Reading) -> MapArt:
    layers: list[Layer] = []
    for tag, layer in parsed.layers:
        if not layer.drawn:
            continue
        if tag == "layer":
            layers.append(_tile_layer(parsed, layer, reading))
        elif tag == "imagelayer":
            picture, repeats = whole_picture(layer.source, layer.trans), (layer.repeatx, layer.repeaty)
            layers.append(ImageLayer(picture, colour(layer.tint), layer.x, layer.y, *map(bool, repeats)))
        elif sprites := _sprites(parsed, layer, reading):
            layers.append(ObjectLayer(sprites))
    tmx = parsed.tmx
    return MapArt(
        parsed.columns,
        parsed.rows,
        *parsed.square,
        background=colour(tmx.background_color) if tmx.background_color else None,
        leftwards=tmx.renderorder.startswith("left"),
        upwards=tmx.renderorder.endswith("up"),
        layers=tuple(layers),
    )


def _tile_layer(parsed: ParsedMap, layer: Any, reading: Reading) -> TileLayer:
    tiles = {}
    for gid, uses in Counter(chain.from_iterable(layer.data)).items():
        if gid:
            tiles[gid] = replace(parsed.in_cell(gid, layer), tint=colour(layer.tint))
            _count_paint(parsed, tiles[gid], uses, reading)
    return TileLayer(tuple(map(tuple, layer.data)), tiles)


def _sprites(parsed: ParsedMap, layer: Any, reading: Reading) -> tuple[Sprite, ...]:
    things = [
        thing for thing in layer if thing.drawn and (thing.gid or (thing.shape == "text" and thing.words))
    ]
    if layer.draworder != "index":
        things.sort(key=lambda thing: thing.y)
    sprites = []
    tint = colour(layer.tint)
    for thing in things:
        red, green, blue, _ = tint if thing.gid else WHITE  # Tiled tints images only
        alpha = round(tint[3] * thing.opacity)
        sprites.append(replace(parsed.as_object(thing, layer), tint=(red, green, blue, alpha)))
        _count_paint(parsed, sprites[-1], 1, reading)
    return tuple(sprites)


def _count_paint(parsed: ParsedMap, sprite: Sprite, uses: int, reading: Reading) -> None:
    """Huge tiles piled on one another would take hours to draw, though the file is small."""
    across = min(math.ceil(sprite.width / parsed.square[0]), parsed.columns)
    down = min(math.ceil(sprite.height / parsed.square[1]), parsed.rows)
    reading.use(across * down * uses, limits.MAX_PAINTED_SQUARES, "squares covered by overlapping tiles")
