"""Tiled maps, read as terrain, relief, zones and plain drawing data. docs/maps.md gives the convention."""

from dataclasses import dataclass
from pathlib import Path

from skirmish.content.errors import ContentError, Problem
from skirmish.content.folders import EARLIER_MAPS, MAPS
from skirmish.content.maps.art import MapArt
from skirmish.content.maps.ground import Zones, count_idle, read_terrain, read_zones
from skirmish.content.maps.normalise import plain_map
from skirmish.content.maps.parsed import ParsedMap
from skirmish.content.maps.relief import read_relief
from skirmish.content.maps.scenery import read_art
from skirmish.content.maps.source import Reading
from skirmish.rules.geometry.relief import FLAT, Relief

__all__ = ["MapArt", "TiledMap", "edition_with", "load_map"]


@dataclass(frozen=True, slots=True)
class TiledMap:
    terrain: tuple[str, ...]  # rows of . , = * # ~
    zones: Zones  # each name, as typed but trimmed, with its sorted (x, y)
    art: MapArt
    cautions: tuple[Problem, ...] = ()
    relief: Relief = FLAT


_MAPS_KEPT = 16
_MOST_CAUTIONS = 10
_kept: dict[Path, tuple[TiledMap, Reading]] = {}  # the latest maps, oldest first


def load_map(path: Path) -> TiledMap:
    """Read a .tmx file, and the sizes of its tilesets' images. Raises ContentError with all its problems."""
    known = _kept.pop(path.absolute(), None)
    if known is None or not known[1].is_current:
        known = _read(path)
    _kept[path.absolute()] = known
    if len(_kept) > _MAPS_KEPT:
        del _kept[next(iter(_kept))]
    return known[0]


def edition_with(terrain: tuple[str, ...], path: Path) -> Path:
    """The earlier edition of a shipped map, if that is the one with this terrain."""
    earlier = EARLIER_MAPS / path.name
    if path.parent == MAPS and earlier.is_file() and load_map(path).terrain != terrain:
        return earlier if load_map(earlier).terrain == terrain else path
    return path


def _read(path: Path) -> tuple[TiledMap, Reading]:
    reading = Reading(path)
    if not (root := reading.open(path, "map")):
        raise ContentError(reading.problems)
    parsed = ParsedMap(plain_map(root), path)
    relief = read_relief(parsed, reading)
    for what, idle in (("terrain", count_idle(parsed, "terrain")), ("height", count_idle(parsed, "level"))):
        if idle:
            reading.caution(
                "", f"{idle} of the shapes with a {what} cover the centre of no square, so count for nothing"
            )
    cautions = tuple(reading.cautions)[:_MOST_CAUTIONS]
    return TiledMap(read_terrain(parsed), read_zones(parsed), read_art(parsed), cautions, relief), reading
