"""Tiled maps, read as terrain, zones and plain drawing data. docs/maps.md gives the convention."""

from dataclasses import dataclass
from pathlib import Path

from skirmish.content.errors import ContentError
from skirmish.content.tiled.art import MapArt
from skirmish.content.tiled.ground import Zones, read_terrain, read_zones
from skirmish.content.tiled.normalise import plain_map
from skirmish.content.tiled.parsed import ParsedMap
from skirmish.content.tiled.scenery import read_art
from skirmish.content.tiled.source import Reading, unchanged

__all__ = ["MapArt", "TiledMap", "load_map"]


@dataclass(frozen=True, slots=True)
class TiledMap:
    terrain: tuple[str, ...]  # rows of . , = * # ~
    zones: Zones  # each name, as typed but trimmed, with its sorted (x, y)
    art: MapArt


_MAPS_KEPT = 16
# The latest maps, oldest first, each with the digests of the files that it was read from.
_kept: dict[Path, tuple[TiledMap, dict[Path, bytes]]] = {}


def load_map(path: Path) -> TiledMap:
    """Read a .tmx file, opening none of its images. Raises ContentError with all its problems."""
    known = _kept.pop(path.absolute(), None)
    if known is None or not unchanged(known[1]):
        known = _read(path)
    _kept[path.absolute()] = known
    if len(_kept) > _MAPS_KEPT:
        del _kept[next(iter(_kept))]
    return known[0]


def _read(path: Path) -> tuple[TiledMap, dict[Path, bytes]]:
    reading = Reading(path)
    if not (root := reading.open(path, "map")):
        raise ContentError(reading.problems)
    parsed = ParsedMap(plain_map(root), path)
    return TiledMap(read_terrain(parsed), read_zones(parsed), read_art(parsed)), reading.digests
