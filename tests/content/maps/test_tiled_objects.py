"""Zones and terrain from objects."""

import math

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import Image

from tests.content.maps.tiled_maps import (
    FLIP_X,
    NAMES,
    SYMBOLS,
    layer,
    load,
    objects,
    refusal,
    tag,
    terrain,
    thing,
    tileset,
    write,
    zone,
)


def squares(folder, *things, **attributes):
    return list(load(folder, objects(*things), **attributes).zones["z"])


def test_objects_give_terrain_over_any_tile_and_the_later_one_wins(tmp_path):
    river, bridge = thing("gap", 0, 32, width=128, height=32), thing("Open", 32, 0, width=32, height=96)
    assert load(tmp_path, objects(river, bridge), layer(["####"] * 3)).terrain == ("#.##", "~.~~", "#.##")


def test_zones_of_one_name_add_up_and_stop_at_the_edge(tmp_path):
    off_the_map = zone(900, 0, width=32, height=32, name="far")
    parts = zone(-320, 64, width=352, height=500), zone(96, 0, width=99, height=32), zone(0, 64)
    assert load(tmp_path, objects(*parts, off_the_map)).zones == {"z": ((0, 2), (3, 0)), "far": ()}


def test_unnamed_hidden_and_other_objects_are_ignored(tmp_path):
    size = {"width": 64, "height": 64}
    others = thing("zone", 0, 0, **size), zone(0, 0, visible=0, **size), thing("prop", 0, 0, terrain("lava"))
    found = load(tmp_path, objects(*others))
    assert (found.terrain, found.zones) == (("....",) * 3, {})


def test_shapes_that_meet_on_a_line_of_centres_share_no_square(tmp_path):
    halves = thing("wall", 48, 0, width=80, height=32), thing("gap", 0, 0, width=48, height=32)
    assert load(tmp_path, objects(*halves), height=1).terrain == ("~###",)


def test_a_right_angle_turns_clockwise_about_the_first_corner(tmp_path):
    assert squares(tmp_path, zone(64, 0, width=96, height=32, rotation=90)) == [(1, 0), (1, 1), (1, 2)]


def test_squares_need_not_be_square(tmp_path):
    assert squares(tmp_path, zone(64, 16, width=64, height=32), tilewidth=64, tileheight=16) == [
        (1, 1),
        (1, 2),
    ]


def test_a_point_is_one_square(tmp_path):
    assert squares(tmp_path, zone(95.9, 32, "<point/>")) == [(2, 1)]


@pytest.mark.parametrize(
    ("alignment", "rotation", "square"),
    [
        ("unspecified", 0, (5, 3)),
        ("topleft", 0, (5, 4)),
        ("center", 0, (4, 4)),
        ("bottomright", 0, (2, 3)),
        ("top", 0, (4, 4)),
        ("unspecified", 90, (4, 5)),
        ("unspecified", 180, (2, 4)),
    ],
)
def test_a_tile_object_is_the_square_at_its_centre(tmp_path, alignment, rotation, square):
    placed = zone(130, 130, gid=7 | FLIP_X, width=96, height=32, rotation=rotation)
    assert squares(tmp_path, placed, tilesets=tileset(objectalignment=alignment), width=8, height=8) == [
        square
    ]


def test_a_tile_object_takes_its_tiles_class_size_and_offset(tmp_path):
    classes = tag("tile", id=6, class_="Woods"), tag("tile", id=7, type="zone")
    tiles = tileset(*classes, tag("tileoffset", x=32, y=0))
    things = thing("", 0, 32, gid=7), thing("low", 32, 32, gid=7), thing("", 64, 32, gid=8, name="z")
    found = load(tmp_path, objects(*things), tilesets=tiles, height=1)
    assert (found.terrain, found.zones) == ((".*=.",), {"z": ((3, 0),)})


def test_an_instance_overrides_its_template(tmp_path):
    model = tag("object", tag("polygon", points="0,0 64,0 64,32 0,32"), name="z", class_="zone", rotation=90)
    write(tmp_path / "t/strip.tx", tag("template", model))
    instances = objects(
        thing("", 32, 0, template="t/strip.tx"),
        thing("wall", 64, 0, template="t/strip.tx", rotation=0),
        thing(
            "", 96, 64, tag("polygon", points="0,0 40,0 0,40"), template="t/strip.tx", name="b", rotation=0
        ),
    )
    found = load(tmp_path, instances)
    assert (found.terrain[0], found.zones) == ("..##", {"z": ((0, 0), (0, 1)), "b": ((3, 2),)})


@pytest.mark.parametrize("listed", ["", tag("tileset", firstgid=9, source="props.tsx")])
def test_a_template_numbers_its_tile_by_its_own_tileset(tmp_path, listed):
    write(tmp_path / "props.tsx", tileset(tag("tile", id=6, type="woods"), image="props.png"))
    model = tag("tileset", firstgid=1, source="../props.tsx") + tag("object", gid=7, width=32, height=32)
    write(tmp_path / "t/tree.tx", tag("template", model))
    found = load(tmp_path, objects(thing("", 32, 32, template="t/tree.tx")), tilesets=tileset() + listed)
    assert found.terrain[0] == ".*.."
    assert found.art.layers[0].sprites[0].picture.file.name == "props.png"


def test_a_line_is_refused_rather_than_left_without_effect(tmp_path):
    line = thing("gap", 0, 0, tag("polyline", points="0,0 64,0"), id=7)
    assert 'layer "walls", object 7: a line covers no squares' in refusal(
        tmp_path, objects(line, name="walls")
    )


def _depth(shape, x, y, width, height):
    """Positive inside a shape whose first corner is at 0, 0."""
    across, down = abs(x - width / 2), abs(y - height / 2)
    if shape == "<ellipse/>":
        return 1 - math.hypot(2 * across / width, 2 * down / height)
    if shape == "<capsule/>":
        radius = min(width, height) / 2
        return radius - math.hypot(max(0, across - width / 2 + radius), max(0, down - height / 2 + radius))
    if shape == "triangle":
        return min(x, y, 1 - x / width - y / height)
    return min(width / 2 - across, height / 2 - down)


@given(
    shape=st.sampled_from(["", "<ellipse/>", "<capsule/>", "triangle"]),
    at=st.tuples(st.integers(60, 260), st.integers(60, 180)),
    size=st.tuples(st.integers(40, 300), st.integers(40, 300)),
    degrees=st.integers(-360, 360),
)
def test_turned_shapes_agree_with_testing_each_centre(tmp_path_factory, shape, at, size, degrees):
    (x, y), (width, height) = (at[0] + 0.37, at[1] + 0.21), size
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    depths = {}
    for column in range(10):
        for row in range(10):
            dx, dy = column * 32 + 16 - x, row * 24 + 12 - y
            depths[column, row] = _depth(shape, dx * cos + dy * sin, dy * cos - dx * sin, width, height)
    assume(all(abs(depth) > 1e-5 for depth in depths.values()))
    outline = tag("polygon", points=f"0,0 {width},0 0,{height}") if shape == "triangle" else shape
    placed = zone(x, y, outline, width=width, height=height, rotation=degrees)
    found = squares(tmp_path_factory.getbasetemp(), placed, width=10, height=10, tileheight=24)
    assert found == [square for square, depth in depths.items() if depth > 0]


@given(
    st.lists(st.tuples(st.sampled_from(range(6)), *[st.integers(-40, 170)] * 2, *[st.integers(1, 130)] * 2))
)
def test_each_square_takes_the_last_rectangle_over_its_centre(tmp_path_factory, boxes):
    def symbol(x, y):
        over = [kind for kind, left, top, w, h in boxes if left <= x < left + w and top <= y < top + h]
        return SYMBOLS[over[-1]] if over else "."

    things = (thing(NAMES[kind], x, y, width=w, height=h) for kind, x, y, w, h in boxes)
    expected = tuple("".join(symbol(32 * x + 16, 32 * y + 16) for x in range(4)) for y in range(3))
    assert load(tmp_path_factory.getbasetemp(), objects(*things)).terrain == expected


def test_an_objects_terrain_is_its_class_then_its_property_then_its_tiles_then_its_layers(tmp_path):
    size, tiles = {"width": 32, "height": 32}, tileset(tag("tile", terrain("woods"), id=6))
    things = (
        thing("gap", 0, 32, terrain("low"), gid=7, **size),
        thing("", 32, 32, terrain("Low"), gid=7, **size),
        thing("", 64, 32, gid=7, **size),
        thing("", 96, 0, **size),
    )
    assert load(tmp_path, objects(terrain("rough"), *things), tilesets=tiles).terrain[0] == "~=*,"


def test_a_terrain_that_reaches_no_square_is_a_caution(tmp_path):
    thin = thing("", 0, 0, terrain("wall"), width=64, height=4)
    line = thing("", 0, 0, terrain("wall"), tag("polyline", points="0,0 64,64"))
    said = " ".join(map(str, load(tmp_path, objects(thin, line, thing("", 0, 0, terrain("lava")))).cautions))
    assert all(words in said for words in ("1 of the shapes", "a line covers no squares", '"lava"'))


@pytest.mark.parametrize("stated", [{}, {"width": 64, "height": 32}, {"width": 256, "height": 64}])
def test_a_tileset_is_cut_by_the_real_size_of_its_image(tmp_path, stated):
    Image.new("RGB", (128, 64)).save(tmp_path / "sheet.png")
    tiles = tag(
        "tileset", tag("image", source="sheet.png", **stated), firstgid=1, tilewidth=32, tileheight=32
    )
    found = load(tmp_path, objects(thing("", 0, 32, gid=7, width=32, height=32)), tilesets=tiles)
    assert found.art.layers[0].sprites[0].picture.box == (64, 32, 32, 32)
