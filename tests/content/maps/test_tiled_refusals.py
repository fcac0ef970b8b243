"""Damaged maps, and maps past the limits."""

import base64
import tracemalloc

import pytest
from hypothesis import given, settings

from skirmish.content.errors import ContentError
from skirmish.content.maps import limits, load_map
from tests.content.maps.tiled_maps import (
    BUSY,
    PACKERS,
    chunks,
    data,
    layer,
    load,
    map_text,
    mutated,
    objects,
    refusal,
    tag,
    terrain,
    thing,
    tileset,
    write,
    zone,
)


def test_all_problems_come_at_once_with_their_places(tmp_path):
    write(tmp_path / "b.tsx", tileset(tag("tile", terrain("wodds"), id=6)))
    linked = tag("tileset", firstgid=1, source="b.tsx") + tag("tileset", firstgid=20, source="gone.tsx")
    marks = objects(zone("left", 0, id=4), thing("", 0, 0, template="lost.tx", id=5), name="marks")
    hills = tag("group", layer([[15, 21]], terrain("ruff"), name="top"), name="hills")
    found = refusal(tmp_path, hills, marks, tilesets=linked, orientation="staggered").splitlines()
    expected = [
        "map.tmx: the map is staggered",
        'b.tsx: tile 6: unknown terrain "wodds"; did you mean "woods"?',
        'cannot find the tileset "gone.tsx"',
        'group "hills", layer "top": unknown terrain "ruff"',
        'layer "top": tile number 15 is in none of the tilesets',
        'layer "marks", object 4 "z": x is "left"',
        'object 5: cannot find the template "lost.tx"',
    ]
    assert len(found) == len(expected)
    assert [part for part in expected if not any(part in line for line in found)] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not XML"),
        ('\ufeff {"type": "map"}', "JSON; save it from Tiled as a .tmx"),
        (tileset(), "not a map"),
        ('<?xml version="1.0" encoding="klingon"?><map/>', "klingon"),
        ("<map/>", "tilewidth is missing"),
        ('<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', "entities"),
        (map_text(infinite=1), "has none"),
        (map_text(layer(["..", "."])), "there should be 4 cells"),
        (map_text(layer([[-1]])), "tile number"),
        (map_text(layer(["."], terrain("wall"), terrain("gap", "Terrain"))), "more than one terrain"),
        (map_text(layer(["."], opacity="nan")), "opacity"),
        (map_text(layer(["."], tintcolor="red")), "tintcolor"),
        (map_text(objects(zone(0, 0, tag("polygon", points="0,0 1")))), "points are damaged"),
        (map_text(tilesets=tag("tileset", firstgid=1, source=".")), "not a file"),
        *((map_text(tag("layer", data("AAAA", form), width=1, height=1)), "damaged") for form in PACKERS),
    ],
)
def test_a_refusal_names_its_cause(tmp_path, text, cause):
    with pytest.raises(ContentError, match=cause):
        load_map(write(tmp_path / "map.tmx", text))


def test_a_missing_map_is_named(tmp_path):
    with pytest.raises(ContentError, match=r"gone\.tmx: cannot read this map"):
        load_map(tmp_path / "gone.tmx")


def _bomb(form):
    packed = base64.b64encode(PACKERS[form](bytes(30_000_000))).decode()
    return map_text(tag("layer", data(packed, form), width=4, height=3))


def _all_different():
    sheets = tileset(tilecount=100_000)
    rows = [range(y * 200 + 1, y * 200 + 201) for y in range(130)]
    return map_text(layer(rows, form="zlib") * 2, tilesets=sheets, width=200, height=200)


PAST_THE_LIMITS = {
    "side": (lambda: map_text(width=201), "201×3 squares: the limit is 200×200"),
    "vast": (lambda: map_text(width=10**9, height=10**9), "the limit is 200×200"),
    "layer side": (lambda: map_text(layer(["."], width=10**6)), "from 1 to 200"),
    "far chunks": (
        lambda: map_text(chunks({(0, 0): ["."], (10**7, -(10**7)): ["."]}), infinite=1),
        "200×200",
    ),
    "far layers": (lambda: map_text(*(chunks({(x, 0): ["."]}) for x in (0, 200)), infinite=1), "201×1"),
    "vast chunk": (
        lambda: map_text(tag("layer", data(tag("chunk", width=10**5, height=10**5), "zlib"))),
        "from 1 to 256",
    ),
    "cells": (lambda: map_text(layer(["."], width=200, height=200) * 51), "2,000,000 cells"),
    "bytes": (lambda: map_text(" " * limits.MAX_BYTES), "16,000,000 bytes"),
    "tags": (lambda: map_text("<a/>" * limits.MAX_XML_MARKS), "400,000 XML tags"),
    "depth": (lambda: map_text("<group>" * 5000, "</group>" * 5000), "200 layers"),
    "tilesets": (lambda: map_text(tilesets=tileset() * 101), "100 tilesets"),
    "objects": (lambda: map_text(objects("<object/>" * 20_001)), "20,000 objects"),
    "points": (
        lambda: map_text(objects(zone(0, 0, tag("polygon", points="1,2 " * 20_001)))),
        "20,000 points",
    ),
    "letters": (lambda: map_text(objects(thing("", 0, 0, tag("text", "a" * 20_001)))), "20,000 letters"),
    "path": (lambda: map_text(tilesets=tileset(image="a" * 1001)), "1,000 characters"),
    "zones": (lambda: map_text(objects(*(zone(0, 0, name=n) for n in range(101)))), "100 zones"),
    "problems": (lambda: map_text(layer([range(100, 300)])), "there may be more"),
    "different": (_all_different, "50,000 different tiles"),
    **{form: (lambda form=form: _bomb(form), "should be 12 cells") for form in ("zlib", "gzip", "zstd")},
}


@pytest.mark.parametrize("case", PAST_THE_LIMITS)
def test_past_a_limit_comes_a_refusal_in_little_memory(tmp_path, case):
    make, cause = PAST_THE_LIMITS[case]
    path = write(tmp_path / "map.tmx", make())
    tracemalloc.start()
    try:
        with pytest.raises(ContentError, match=cause):
            load_map(path)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_the_largest_board_loads(tmp_path):
    rows = (".,=*#" * 40,) * 200
    everywhere = objects(zone(-(10**7), -(10**7), width=10**8, height=10**8))
    found = load(tmp_path, layer(rows, form="zstd"), everywhere, width=200, height=200)
    assert (found.terrain, len(found.zones["z"])) == (rows, 40_000)


def test_the_map_that_is_mutated_loads(tmp_path):
    assert len(load_map(write(tmp_path / "map.tmx", BUSY)).art.layers) == 4


@settings(max_examples=300)
@given(mutated())
def test_a_mutated_map_loads_or_is_refused_cleanly(tmp_path_factory, text):
    try:
        found = load_map(write(tmp_path_factory.getbasetemp() / "mutated.tmx", text))
    except ContentError as error:
        assert error.problems
        assert all(problem.file and problem.message for problem in error.problems)
    else:
        assert [len(row) for row in found.terrain] == [found.art.columns] * found.art.rows
        assert set("".join(found.terrain)) <= set(".,=*#~")
