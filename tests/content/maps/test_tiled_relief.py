"""Heights, edges, ladders and ropes as Tiled saves them."""

import pytest

from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.deployment import regions_of
from skirmish.rules.geometry.relief import FLAT
from tests.content.maps.tiled_maps import layer, load, objects, refusal, tag, terrain, thing, tileset

RAISED = tileset(tag("tile", terrain(3, " Height "), id=7))  # tile 8


def height(value):
    return terrain(value, "height")


def line(kind, x, y, points, **attributes):
    return thing(kind, x, y, tag("polyline", points=points), **attributes)


def test_a_height_comes_from_the_topmost_tile_that_has_one_and_objects_win(tmp_path):
    tiled = load(
        tmp_path,
        layer([[7, 8, 7, 7], "??  ", "    "], height(1)),
        layer([[0, 0, 7, 8], "    ", "    "]),
        layer(["    ", " ?  ", "    "], height(0)),
        objects(
            thing("", 0, 64, width=64, height=32), thing("", 32, 64, height("5.0"), "<point/>"), height(2)
        ),
        tilesets=RAISED,
    )
    assert tiled.relief.heights == ("1313", "1000", "2500")
    assert tiled.terrain == ("....",) * 3


def test_a_hidden_layer_gives_heights_only_if_it_has_the_property(tmp_path):
    assert load(tmp_path, layer([[8] * 4] * 3, visible=0), tilesets=RAISED).relief == FLAT
    tiled = load(tmp_path, layer(["#   "] * 3, height(2), visible=0))
    assert (tiled.relief.heights, tiled.terrain, tiled.art.layers) == (("2000",) * 3, ("....",) * 3, ())


@pytest.mark.parametrize("value", [10, -1, 1.5, "tall"])
def test_a_height_that_is_no_level_is_refused(tmp_path, value):
    assert 'layer "ground": the height property' in refusal(tmp_path, layer(["????"] * 3, height(value)))


def test_lines_and_thin_shapes_make_edges_and_openings_win(tmp_path):
    tiled = load(
        tmp_path,
        objects(
            line("Door ", 64, 32, "0,0 0,32"),
            line("wall", 64, 0, "0,0 0,96"),
            thing("WINDOW", 61, 64, width=6, height=32),
            thing("wall", 128, 30, width=4, height=64, rotation=90),
            thing("door", 0, 61, "<ellipse/>", width=32, height=6),
            thing("wall", 96, 64, width=32, height=32),
            line("wall", 0, 0, "0,0 128,0 128,96"),
        ),
        tilesets="",
    )
    assert tiled.relief.walls == ((1, 0, "east"), (2, 0, "south"), (3, 0, "south"))
    assert tiled.relief.doors == ((0, 1, "south"), (1, 1, "east"))
    assert tiled.relief.windows == ((1, 2, "east"),)
    assert (tiled.terrain, tiled.cautions) == (("....", "....", "...#"), ())


@pytest.mark.parametrize("points", ["0,0 128,128", "128,0 0,128", "48,0 48,48 80,80 128,80"])
def test_a_wall_through_the_centres_of_squares_does_not_leak(tmp_path, points):
    tiled = load(tmp_path, objects(line("wall", 0, 0, points)), height=4)
    board = Board(tiled.terrain, tiled.relief)
    assert len(regions_of(board, board.enterable)) == 2


def test_ladders_and_ropes_join_the_squares_at_their_ends(tmp_path):
    lines = line("ladder", 16, 16, "0,0 -32,0"), line(" Rope", 80, 80, "0,0 -9,-70 -96,0")
    relief = load(tmp_path, objects(*lines, offsetx=32)).relief
    assert (relief.ladders, relief.ropes) == ((((0, 0), (1, 0)),), (((0, 2), (3, 2)),))


@pytest.mark.parametrize(
    ("drawn", "fault"),
    [
        (line("ladder", 4, 4, "0,0 9,9", id=7), "has both ends in [0, 0]"),
        (line("rope", 4, 4, "0,0 900,9", id=7), "has an end off the map"),
        (thing("ladder", 0, 0, width=64, height=32, id=7), "is not a line"),
        (thing("door", 0, 0, width=32, height=32, id=7), "covers the centre of a square"),
        (line("window", 32, 0, "0,0 0,9", id=7), "parts no two squares"),
    ],
)
def test_what_counts_for_nothing_gets_a_caution(tmp_path, drawn, fault):
    tiled = load(tmp_path, objects(drawn))
    assert tiled.relief == FLAT
    assert any("object 7" in each.place and fault in each.message for each in tiled.cautions)
