import math
import os
import shutil
import subprocess
from itertools import combinations, product
from xml.etree import ElementTree

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.content.folders import EARLIER_MAPS, MAPS
from skirmish.content.maps import load_map
from skirmish.ui.art.maps.ground import GroundPicture
from skirmish.ui.art.maps.stock_terrain import draw_changed, draw_terrain
from skirmish.ui.art.maps.stock_tiles import STOCK_LEGEND, TileLayout, kinds

boards = st.integers(1, 6).flatmap(
    lambda width: st.lists(st.text(".,=*#~", min_size=width, max_size=width), min_size=1, max_size=6)
)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def tile_on(layer, rows, x, y):
    return dict(TileLayout(rows, STOCK_LEGEND).tiles(x, y)).get(layer)


@settings(max_examples=30)
@given(boards, st.sampled_from([5, 21]), st.data())
def test_a_region_is_that_part_of_the_whole_picture(rows, px, data):
    rows = tuple(rows)
    x, y = data.draw(st.integers(0, len(rows[0]) - 1)), data.draw(st.integers(0, len(rows) - 1))
    width, height = data.draw(st.integers(1, len(rows[0]) - x)), data.draw(st.integers(1, len(rows) - y))
    whole = draw_terrain(rows, px)
    assert whole.size == (len(rows[0]) * px, len(rows) * px)
    part = draw_terrain(rows, px, pygame.Rect(x, y, width, height))
    assert pixels(part) == pixels(whole.subsurface(x * px, y * px, width * px, height * px))


@pytest.mark.parametrize(("mark", "layer"), [("#", "Walls"), ("=", "Walls"), ("~", "Water")])
def test_every_neighbourhood_has_a_tile_and_shapes_differ(mark, layer):
    tiles = {
        tile_on(layer, (a + b + c, d + mark + e, f + g + h), 1, 1)
        for a, b, c, d, e, f, g, h in product("." + mark, repeat=8)
    }
    assert len(tiles) == (16 if mark == "=" else 47)


def test_each_terrain_looks_unlike_every_other():
    middles = {
        mark: draw_terrain(("...", f".{mark}.", "..."), 32).subsurface(32, 32, 32, 32) for mark in ".,=*#~"
    }
    for one, other in combinations(middles, 2):
        differing = sum(
            math.dist(middles[one].get_at(at), middles[other].get_at(at)) > 25
            for at in product(range(32), repeat=2)
        )
        assert differing > 32 * 32 * 0.4, (one, other)


def test_neighbouring_trees_are_never_the_same_tree():
    wood = ("*" * 12,) * 12
    for x, y in product(range(11), repeat=2):
        assert tile_on("Props", wood, x, y) not in (
            tile_on("Props", wood, x + 1, y),
            tile_on("Props", wood, x, y + 1),
        )


def test_a_wall_shades_only_the_squares_to_its_south_and_east():
    rows = ("...", ".#.", "...")
    assert {(x, y) for x, y in product(range(3), repeat=2) if tile_on("Shadows", rows, x, y)} == {
        (2, 1),
        (1, 2),
        (2, 2),
    }


def test_water_runs_off_the_board_with_no_bank():
    red, _, blue, _ = draw_terrain(("~",), 64).get_at((0, 0))
    assert blue > 2 * red


def test_an_opened_gate_is_earth_and_a_new_wall_is_a_wall():
    red, green, blue, _ = pygame.transform.average_color(draw_changed(("#.#",), (1, 0), 40))
    assert red > green > blue
    rows = ("...", ".#.", "...")
    inside = (4, 4, 32, 32)
    built = draw_changed(rows, (1, 1), 40).subsurface(inside)
    standing = draw_terrain(rows, 40, pygame.Rect(1, 1, 1, 1)).subsurface(inside)
    assert list(pixels(built)) == pytest.approx(list(pixels(standing)), abs=2)


def test_a_battle_keeps_its_own_ground_when_its_map_has_changed():
    fought_on = ("~" + load_map(MAPS / "farm.tmx").terrain[0][1:], *load_map(MAPS / "farm.tmx").terrain[1:])
    assert fought_on != load_map(MAPS / "farm.tmx").terrain
    ground = GroundPicture(str(MAPS / "farm.tmx"), fought_on)
    assert pygame.image.tobytes(ground.draw(8), "RGB") == pygame.image.tobytes(
        draw_terrain(fought_on, 8), "RGB"
    )
    assert "has changed since this battle began" in str(ground.trouble)


def test_a_battle_begun_on_an_earlier_edition_of_a_shipped_map_keeps_its_art():
    fought_on = load_map(EARLIER_MAPS / "tavern.tmx").terrain
    saved, earlier = (GroundPicture(str(each / "tavern.tmx"), fought_on) for each in (MAPS, EARLIER_MAPS))
    assert fought_on != load_map(MAPS / "tavern.tmx").terrain and saved.trouble is None
    assert pygame.image.tobytes(saved.draw(8), "RGB") == pygame.image.tobytes(earlier.draw(8), "RGB")


def test_a_corner_of_the_largest_board_costs_only_its_own_squares(monkeypatch):
    laid = []
    tiles = TileLayout.tiles
    monkeypatch.setattr(TileLayout, "tiles", lambda plan, x, y: laid.append((x, y)) or tiles(plan, x, y))
    picture = draw_terrain((".,=*#~~#" * 25,) * 200, 16, pygame.Rect(190, 190, 10, 10))
    assert picture.size == (160, 160)
    assert len(laid) == 11 * 11


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
def test_tiled_keeps_every_terrain_set(tmp_path):
    command = ["tiled", "--export-tileset", "tsx", MAPS / "terrain.tsx", tmp_path / "again.tsx"]
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
    subprocess.run(command, env=environment, check=True, capture_output=True)
    kept = {
        each.get("name"): len(each.findall("wangtile"))
        for each in ElementTree.parse(tmp_path / "again.tsx").iter("wangset")
    }
    assert kept == {
        name: sum(len(tiles) for joins, tiles in kind.variants.items() if any(joins))
        for name, kind in kinds().items()
        if kind.joining
    }
    assert {"water", "road", "stone wall", "low wall"} <= set(kept)
