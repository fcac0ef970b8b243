"""Families of tiles: variants of one thing, sets that join up, and pictures that span squares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from PIL import Image

from skirmish.ui.art.maps.stock_tiles import ALONE, TILE_PX, Joins, joins_of


@dataclass(frozen=True)
class Family:
    name: str
    terrain: str  # empty for what leaves a square's terrain alone
    tiles: list[tuple[Joins, Image.Image]]
    joining: str = ""
    colours: tuple[str, ...] = ()  # of its Wang set
    columns: int = 0  # of a picture that spans squares


def variants(name: str, terrain: str, count: int, paint: Callable[[Random], Image.Image]) -> Family:
    return Family(name, terrain, [(ALONE, paint(Random(f"{name} {i}"))) for i in range(count)])


def spanning(name: str, terrain: str, paint: Callable[[Random], Image.Image]) -> Family:
    picture = paint(Random(name))
    tiles = [
        (ALONE, picture.crop((x, y, x + TILE_PX, y + TILE_PX)))
        for y in range(0, picture.height, TILE_PX)
        for x in range(0, picture.width, TILE_PX)
    ]
    return Family(name, terrain, tiles, columns=picture.width // TILE_PX)


def joined(
    name: str,
    terrain: str,
    joining: str,
    paint: Callable[[Random, Joins], Image.Image],
    repeats: int = 4,
    second_colour: str = "",
) -> Family:
    """A Wang set. The common shapes, straights and lone squares, get `repeats` variants."""
    colours = (name, second_colour) if second_colour else (name,)
    tiles = [
        (joins, paint(Random(f"{name} {joins} {i}"), joins))
        for joins in _shapes(joining, len(colours))
        for i in range(repeats if joins == ALONE or _runs_on(joins) else 1)
    ]
    return Family(name, terrain, tiles, joining, colours)


def _shapes(joining: str, colours: int) -> Sequence[Joins]:
    if joining == "corner":
        return [(0, a, 0, b, 0, c, 0, d) for a, b, c, d in product(range(colours + 1), repeat=4)][1:]
    return sorted({joins_of(neighbours, joining) for neighbours in product((False, True), repeat=8)})


def _runs_on(joins: Joins) -> bool:
    north, north_east, east, south_east, south, south_west, west, north_west = joins
    left, right = (north_west, west, south_west), (north_east, east, south_east)
    top, bottom = (north_west, north, north_east), (south_west, south, south_east)
    return (left == right and any(left)) or (top == bottom and any(top))
