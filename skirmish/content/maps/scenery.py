"""A map's visible layers as drawing data."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from skirmish.content.maps.art import ImageLayer, Layer, MapArt, MapSprite, ObjectLayer, Picture, TileLayer
from skirmish.content.maps.parsed import ParsedMap, colour, whole_picture


def read_art(parsed: ParsedMap) -> MapArt:
    layers: list[Layer] = []
    for tag, layer in parsed.layers:
        if not layer.drawn:
            continue
        if tag == "layer":
            layers.append(_tile_layer(parsed, layer))
        elif tag == "imagelayer":
            picture = _tinted(whole_picture(layer.source, layer.trans), layer)
            repeats = bool(layer.repeatx), bool(layer.repeaty)
            layers.append(ImageLayer(picture, colour(layer.tint)[3], layer.x, layer.y, *repeats))
        elif sprites := _sprites(parsed, layer):
            layers.append(ObjectLayer(sprites))
    tmx = parsed.tmx
    return MapArt(
        Path(tmx.filename),
        parsed.columns,
        parsed.rows,
        *parsed.square,
        background=colour(tmx.background_color) if tmx.background_color else None,
        leftwards=tmx.renderorder.startswith("left"),
        upwards=tmx.renderorder.endswith("up"),
        layers=tuple(layers),
    )


def _tile_layer(parsed: ParsedMap, layer: Any) -> TileLayer:
    used = set().union(*layer.data) - {0}
    tiles = {gid: _on_layer(parsed.in_cell(gid, layer), layer, 1) for gid in sorted(used)}
    return TileLayer(tuple(map(tuple, layer.data)), tiles)


def _sprites(parsed: ParsedMap, layer: Any) -> tuple[MapSprite, ...]:
    things = [
        thing for thing in layer if thing.drawn and (thing.gid or (thing.shape == "text" and thing.words))
    ]
    if layer.draworder != "index":
        things.sort(key=lambda thing: thing.y)
    return tuple(_on_layer(parsed.as_object(thing, layer), layer, thing.opacity) for thing in things)


def _on_layer(sprite: MapSprite, layer: Any, opacity: float) -> MapSprite:
    picture = _tinted(sprite.picture, layer) if isinstance(sprite.picture, Picture) else sprite.picture
    return replace(sprite, picture=picture, alpha=round(colour(layer.tint)[3] * opacity))


def _tinted(picture: Picture, layer: Any) -> Picture:
    tint = colour(layer.tint)[:3]
    return picture if min(tint) == 255 else replace(picture, tint=tint)
