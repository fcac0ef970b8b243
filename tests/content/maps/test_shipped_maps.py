import hashlib
import math
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from skirmish.content.folders import MAPS
from skirmish.content.maps import load_map
from tools.terrain.maps import picture_of, write_map
from tools.terrain.painted.picture import paint
from tools.terrain.plan import PLANS, read_plan

DESIGNS = {plan.stem: read_plan(plan) for plan in sorted(PLANS.glob("*.toml"))}
PAINTED = [name for name, design in DESIGNS.items() if "climate" in design]
MARKS = {
    ".": "._+^|p",
    ",": ",:mwf",
    "=": "=-gBycbthloaeknxz",
    "*": "*",
    "#": "#TGFALCNVIPRSHMW",
    "~": "~u",
}
TERRAIN_OF = {mark: terrain for terrain, marks in MARKS.items() for mark in marks}


def shipped(name):
    return load_map(MAPS / f"{name}.tmx")


def squares_of(battlefield, marks):
    return {
        (x, y) for y, row in enumerate(battlefield.terrain) for x, mark in enumerate(row) if mark in marks
    }


def beside(x, y):
    return {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}


def steps_between(squares, others):
    return min(max(abs(x - u), abs(y - v)) for x, y in squares for u, v in others)


def picture(name):
    with Image.open(picture_of(MAPS / f"{name}.tmx")) as image:
        return image.convert("RGB")


def test_every_shipped_map_has_a_plan_and_every_picture_a_map():
    assert {path.stem for path in MAPS.glob("*.tmx")} == set(DESIGNS)
    assert {path.stem for path in (MAPS / "pictures").iterdir()} == set(PAINTED)


@pytest.mark.parametrize("name", DESIGNS)
def test_a_shipped_map_is_what_its_plan_says(name, tmp_path):
    design, battlefield = DESIGNS[name], shipped(name)
    assert list(battlefield.terrain) == ["".join(TERRAIN_OF[mark] for mark in row) for row in design["rows"]]
    assert list(battlefield.relief.heights) == design["heights"]
    assert not battlefield.cautions
    write_map(PLANS / f"{name}.toml", tmp_path / "laid.tmx")
    assert (tmp_path / "laid.tmx").read_text() == (MAPS / f"{name}.tmx").read_text()


@pytest.mark.parametrize("name", PAINTED)
def test_a_picture_is_what_its_plan_paints(name):
    """They are compared by quarters of a square, which averages out what JPEG loses."""
    kept, fresh = (np.asarray(each.reduce(32), int) for each in (picture(name), paint(DESIGNS[name], name)))
    assert abs(kept - fresh).max() <= 4, f"run python -m tools.terrain {name}"


@pytest.mark.parametrize("name", PAINTED)
def test_a_gap_is_not_the_colour_of_the_open_ground_beside_it(name):
    battlefield, colours = shipped(name), picture(name).reduce(64)
    ground = squares_of(battlefield, ".")
    for gap in squares_of(battlefield, "~"):
        for near in beside(*gap) & ground:
            assert math.dist(colours.getpixel(gap), colours.getpixel(near)) > 25, (gap, near)


def test_the_pictures_stay_small():
    assert sum(path.stat().st_size for path in (MAPS / "pictures").iterdir()) < 4_000_000


@pytest.mark.parametrize(
    ("name", "count", "digest"), [("terrain", 1086, "30352c04b7fb687c"), ("props", 81, "f9fa961e562119bf")]
)
def test_released_tiles_keep_their_ids_and_terrains(name, count, digest):
    """Users' maps name tiles by id, so a new tile must come after these."""
    tiles = [
        (tile.get("id"), tile.get("type"), [each.get("value") for each in tile.iter("property")])
        for tile in ElementTree.parse(MAPS / f"{name}.tsx").iter("tile")
    ]
    assert hashlib.sha256(repr(tiles[:count]).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("name", DESIGNS)
def test_no_wall_or_gap_cuts_one_zone_off_from_another(name):
    battlefield = shipped(name)
    walkable = squares_of(battlefield, ".,=*")
    zones = [set(squares) & walkable for squares in battlefield.zones.values()]
    found, edge = set(), {min(zones[0])}
    while edge:
        found |= edge
        edge = {near for square in edge for near in beside(*square)} & walkable - found
    assert all(zone and zone <= found for zone in zones)


@pytest.mark.parametrize("name", ["millrace", "ruins", "ships"])
def test_a_map_is_the_same_turned_half_round(name):
    battlefield = shipped(name)
    for rows in (battlefield.terrain, battlefield.relief.heights):
        assert list(rows) == [row[::-1] for row in reversed(rows)]
    right, bottom = len(battlefield.terrain[0]) - 1, len(battlefield.terrain) - 1
    assert set(battlefield.zones["east"]) == {(right - x, bottom - y) for x, y in battlefield.zones["west"]}


@pytest.mark.parametrize("name", ["courtyard", "crossroads", "tower"])
def test_east_mirrors_west(name):
    battlefield = shipped(name)
    assert all(row == row[::-1] for row in (*battlefield.terrain, *battlefield.relief.heights))
    last = len(battlefield.terrain[0]) - 1
    assert set(battlefield.zones["east"]) == {(last - x, y) for x, y in battlefield.zones["west"]}


def test_the_three_camps_at_the_crossroads_are_evenly_spaced():
    zones = shipped("crossroads").zones
    camps = [zones[name] for name in ("north", "west", "east")]
    assert {steps_between(*pair) for pair in combinations(camps, 2)} == {12}
    assert {steps_between(camp, zones["centre"]) for camp in camps} == {5}
