"""Tiled maps, read as terrain, zones and plain drawing data. docs/maps.md gives the convention."""

from dataclasses import dataclass
from pathlib import Path

from skirmish.content.errors import ContentError
from skirmish.content.tiled.art import MapArt
from skirmish.content.tiled.ground import Zones, read_terrain, read_zones
from skirmish.content.tiled.normalise import plain_map
from skirmish.content.tiled.parsed import ParsedMap
from skirmish.content.tiled.scenery import read_art
from skirmish.content.tiled.source import Reading

__all__ = ["MapArt", "TiledMap", "load_map"]


@dataclass(frozen=True, slots=True)
class TiledMap:
    terrain: tuple[str, ...]  # rows of . , = * # ~
    zones: Zones  # each name, as typed but trimmed, with its sorted (x, y)
    art: MapArt


def load_map(path: Path) -> TiledMap:
    """Read a .tmx file, opening none of its images. Raises ContentError with all its problems."""
    reading = Reading(path)
    if not (root := reading.open(path, "map")):
        raise ContentError(reading.problems)
    parsed = ParsedMap(plain_map(root), path)
    return TiledMap(read_terrain(parsed), read_zones(parsed), read_art(parsed))
