"""Terrain from tile layers, in every form that Tiled saves them."""

import json
import subprocess
import sys

import pytest

from skirmish.content.errors import ContentError
from skirmish.content.maps import load_map
from tests.content.maps.tiled_maps import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    FORMATS,
    chunks,
    layer,
    load,
    map_text,
    numbers,
    objects,
    sample_maps,
    tag,
    terrain,
    thing,
    tileset,
    write,
    zone,
)

FIELD = (".,=*", "#~..", "..,#")
OPEN = ("....",) * 3
CORNER = ("?   ", "    ", "    ")


def test_plain_and_sample_maps_give_their_expected_results(tmp_path):
    plain = write(tmp_path / "map.tmx", map_text(layer(FIELD), objects(zone(32, 0, width=32, height=64))))
    own = {"terrain": list(FIELD), "zones": {"z": [[1, 0], [1, 1]]}}
    for path, expected in [(plain, own), *sample_maps()]:
        if "refused" in expected:
            with pytest.raises(ContentError, match=expected["refused"]):
                load_map(path)
        else:
            found = load_map(path)
            assert json.loads(json.dumps({"terrain": found.terrain, "zones": found.zones})) == expected, path


@pytest.mark.parametrize("form", FORMATS)
def test_every_layer_format_reads_alike_finite_or_infinite(tmp_path, form):
    flips = (FLIP_X, FLIP_Y | FLIP_DIAGONAL, 1 << 28)
    flipped = [[cell | flip for cell in row] for row, flip in zip(numbers(FIELD), flips, strict=True)]
    assert load(tmp_path, layer(flipped, form=form)).terrain == FIELD
    placed = {
        (-4, -2): ["    ", "  .,"],
        (0, -2): ["    ", "=*  "],
        (-4, 0): ["  #~", "  .."],
        (0, 0): ["..  ", ",#  "],
        (9000, 9000): ["    ", "    "],
    }
    found = load(
        tmp_path, chunks(placed, form=form), objects(zone(-64, -32, width=32, height=32)), infinite=1
    )
    assert (found.terrain, found.zones) == (FIELD, {"z": ((0, 0),)})


def test_an_infinite_map_is_cropped_to_the_tiles_that_count_where_they_show(tmp_path):
    shifted = chunks({(0, 0): ["~"]}, offsetx=64, offsety=32)
    draft = chunks({(500, 500): ["#"]}, visible=0)
    assert load(tmp_path, chunks({(0, 0): ["#"]}), shifted, draft, infinite=1).terrain == ("#..", "..~")


def test_the_topmost_tile_with_a_terrain_wins(tmp_path):
    found = load(tmp_path, layer(["####"]), layer([".? ,"]), height=1)
    assert found.terrain == (".##,",)


def test_a_tile_without_terrain_takes_its_layers(tmp_path):
    assert load(tmp_path, layer(["?, ?"], terrain("woods")), height=1).terrain == ("*,.*",)


def test_layers_stack_in_file_order_across_groups(tmp_path):
    found = load(tmp_path, layer(["####"]), tag("group", layer([" ~~~"])), layer(["  ,,"]), height=1)
    assert found.terrain == ("#~,,",)


@pytest.mark.parametrize(
    ("content", "corner"),
    [
        (layer(FIELD[1:], visible=0), "."),
        (layer(CORNER, terrain("wall"), visible=0), "#"),
        (tag("group", tag("group", layer(FIELD[1:])), visible=0), "."),
        (tag("group", layer(CORNER, terrain("wall")), visible=0), "#"),
        (tag("group", terrain("wall"), layer(CORNER), visible=0), "#"),
        (tag("group", terrain("wall"), layer(CORNER, visible=0)), "."),
        (objects(thing("wall", 0, 0, width=32, height=32), visible=0), "."),
        (objects(terrain("wall"), thing("wall", 0, 0, width=32, height=32), visible=0), "#"),
    ],
)
def test_a_hidden_layer_is_not_drawn_and_counts_only_by_its_own_terrain(tmp_path, content, corner):
    found = load(tmp_path, content)
    assert found.terrain == (corner + "...", *OPEN[1:])
    assert found.art.layers == ()


@pytest.mark.parametrize(("offset", "row"), [(15.5, "#~.."), (16.5, ".#~."), (64, "..#~"), (-32, "~...")])
def test_an_offset_tile_gives_terrain_to_the_square_whose_centre_it_covers(tmp_path, offset, row):
    nested = tag("group", tag("group", layer(["#~  "], offsetx=offset), offsetx=-40), offsetx=40)
    assert load(tmp_path, nested, height=1).terrain == (row,)


def test_tilesets_may_be_external_and_in_any_order(tmp_path):
    write(tmp_path / "sets/ø b.tsx", tileset())
    both = tag("tileset", firstgid=9, source="sets\\ø b.tsx") + tileset()
    found = load(tmp_path, layer([[5, 14, 10, 3]]), tilesets=both, height=1)
    assert found.terrain == ("#~,=",)
    files = {sprite.picture.file for sprite in found.art.layers[0].tiles.values()}
    assert files == {tmp_path / "tiles.png", tmp_path / "sets/tiles.png"}


def test_other_properties_and_collision_shapes_are_ignored(tmp_path):
    others = tag(
        "properties",
        tag("property", terrain("wall"), name="light", type="class", propertytype="Light"),
        tag("property", tag("item", value="rope"), name="loot", type="list"),
        tag("property", name="width", type="int", value="lots"),
    )
    hitbox = objects(thing("wall", 0, 0, width=32, height=32))
    tiles = tileset(others, tag("tile", others, hitbox, id=6, terrain="0,0,,1"))
    assert load(tmp_path, others, layer(CORNER, others), tilesets=tiles).terrain == OPEN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "iso-8859-1", "windows-1252"])
def test_encodings_line_ends_and_spelling(tmp_path, encoding):
    head = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>\r\n'
    doctype = '<!DOCTYPE map SYSTEM "map.dtd">\r\n'
    body = map_text(
        layer(CORNER, terrain(" WaLL ", " Terrain")), objects(thing(" ZONE ", 0, 0, name=" Forêt "))
    )
    (tmp_path / "map.tmx").write_bytes((head + doctype + body).encode(encoding))
    found = load_map(tmp_path / "map.tmx")
    assert (found.terrain[0], found.zones) == ("#...", {"Forêt": ((0, 0),)})


def test_loading_prints_nothing_and_leaves_pygame_unimported_but_importable(tmp_path):
    script = (
        "import sys, pathlib; from skirmish.content.maps import load_map;"
        "assert 'pytmx' not in sys.modules; load_map(pathlib.Path(sys.argv[1]));"
        "assert 'pygame' not in sys.modules"
    )
    path = write(tmp_path / "map.tmx", map_text(layer(FIELD)))
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_a_map_is_read_again_only_when_one_of_its_files_changes(tmp_path):
    write(tmp_path / "a.tsx", tileset())
    path = write(
        tmp_path / "a.tmx", map_text(layer(["#..."] * 3), tilesets=tag("tileset", firstgid=1, source="a.tsx"))
    )
    assert load_map(path) is load_map(path)
    write(tmp_path / "a.tsx", tileset().replace("wall", "Gap "))
    assert load_map(path).terrain == ("~...",) * 3
    (tmp_path / "a.tsx").unlink()
    with pytest.raises(ContentError, match="cannot find the tileset"):
        load_map(path)
