"""Maps drawn, and compared with Tiled's own renderer."""

import os
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from skirmish.content.errors import ContentError
from skirmish.content.maps import load_map
from skirmish.ui.art.maps.picture import draw_map
from tests.content.maps.tiled_maps import (
    FLIP_X,
    FLIP_Y,
    chunks,
    layer,
    load,
    map_text,
    mutated,
    objects,
    sample_maps,
    tag,
    thing,
    tileset,
    write,
)

needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")

GROUND = layer([[1, 2, 3, 4], [5, 6, 7, 8], [4, 3, 2, 1]])
ALL_FLIPS = layer([[1 | flips << 29 for flips in row] for row in ((0, 1, 2, 3), (4, 5, 6, 7), (0, 1, 2, 3))])
TALL = {"tilewidth": 40, "tileheight": 64, "columns": 3, "tilecount": 3}
COLLECTION = tag(
    "tileset", tag("tile", tag("image", source="tree.png", width=48, height=80), id=5), firstgid=9
)


def picture_layer(source="tree.png", **attributes):
    return tag("imagelayer", tag("image", source=source), **attributes)


def tile_object(x, y, gid=2, **attributes):
    return thing("", x, y, gid=gid, **{"width": 32, "height": 32} | attributes)


def sheet(*extra, **attributes):
    return tag("tileset", *extra, **{"firstgid": 1, "tilewidth": 32, "tileheight": 32} | attributes)


FORMS = {
    "plain": map_text(GROUND),
    "flips": map_text(ALL_FLIPS),
    "oversized flips": map_text(ALL_FLIPS, tilesets=tileset(**TALL)),
    **{
        order: map_text(layer([[1, 2, 3, 1]] * 3), tilesets=tileset(**TALL), renderorder=order)
        for order in ("right-up", "left-down", "left-up")
    },
    "tile offset": map_text(ALL_FLIPS, tilesets=tileset(tag("tileoffset", x=-7, y=11))),
    "margin and spacing": map_text(
        GROUND,
        tilesets=sheet(
            tag("image", source="tiles.png", width=128, height=64),
            tilewidth=24,
            tileheight=24,
            margin=3,
            spacing=5,
        ),
    ),
    "transparent colour": map_text(
        GROUND, tilesets=sheet(tag("image", source="tiles.png", trans="ff00ff", width=128, height=64))
    ),
    "collection": map_text(
        GROUND, layer([[0] * 4, [0, 0, 14, 0], [14 | FLIP_Y, 0, 0, 0]]), tilesets=tileset() + COLLECTION
    ),
    "animation": map_text(
        GROUND, tilesets=tileset(tag("tile", tag("animation", tag("frame", tileid=1, duration=99)), id=6))
    ),
    "groups": map_text(
        GROUND,
        tag(
            "group",
            tag("group", ALL_FLIPS, opacity=0.8, tintcolor="#ffc080"),
            opacity=0.7,
            tintcolor="#80ffff",
        ),
        tag("group", GROUND, visible=0),
    ),
    "tint with alpha": map_text(GROUND, picture_layer(tintcolor="#80ff8040")),
    "tint on faint pixels": map_text(GROUND, picture_layer(tintcolor="#4080ff")),
    "offsets": map_text(GROUND, tag("group", picture_layer(offsetx=30, opacity=0.6), offsetx=10, offsety=7)),
    "repeats": map_text(picture_layer(repeatx=1, repeaty=1, offsetx=9, offsety=5)),
    "objects by height": map_text(GROUND, objects(tile_object(20, 60), tile_object(9, 50, 3 | FLIP_X))),
    "objects by index": map_text(
        GROUND, objects(tile_object(20, 60), tile_object(9, 50, 3), draworder="index")
    ),
    "stretched objects": map_text(
        objects(tile_object(9, 80, 2 | FLIP_Y, width=96, height=64), tile_object(0, 32, visible=0)),
        tilesets=tileset(tag("tileoffset", x=2, y=3)),
    ),
    "turned objects": map_text(
        GROUND,
        objects(tile_object(9, 9, rotation=90), tile_object(64, 64, 3 | FLIP_X, rotation=-30, width=48)),
    ),
    **{
        f"aligned {alignment}": map_text(
            objects(tile_object(40, 40, rotation=270), tile_object(90, 50)),
            tilesets=tileset(objectalignment=alignment),
        )
        for alignment in ("center", "topright", "left", "bottom")
    },
    "infinite": map_text(
        chunks({(-16, -16): [[1, 2, 3, 4] * 4] * 16}), objects(tile_object(-99, -99)), infinite=1
    ),
}


@pytest.fixture
def folder(tmp_path):
    """Images in which no tile is like another, or like itself flipped."""
    y, x = np.mgrid[:64, :128]
    pixels = np.dstack([x % 32 * 8, y % 32 * 8, (x // 32 + y // 32 * 4) * 36]).astype(np.uint8)
    pixels[4:10, 8:20] = (255, 0, 255)
    Image.fromarray(pixels).save(tmp_path / "tiles.png")
    y, x = np.mgrid[:80, :48]
    tree = np.dstack([x * 5, 200 + 0 * x, y * 3, np.clip((y - x) * 16, 0, 255)])
    Image.fromarray(tree.astype(np.uint8)).save(tmp_path / "tree.png")
    return tmp_path


def pixels_of(surface):
    """Premultiplied, since the colour of a transparent pixel means nothing."""
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    return np.asarray(image.convert("RGBa"), dtype=np.int16)


def as_tiled_draws(path, folder):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    command = ["tmxrasterizer", path, folder / "tiled.png"]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return pixels_of(pygame.image.load(folder / "tiled.png"))


def without_shapes(path, folder):
    """A copy of a map without the shapes, which Tiled outlines for the author and the game does not."""
    tree = ElementTree.parse(path)
    for group in tree.iter("objectgroup"):
        group[:] = group.findall("object[@gid]")
    for link in tree.iterfind(".//*[@source]"):
        link.set("source", str(path.parent / link.get("source")))
    tree.write(folder / "copy.tmx")
    return folder / "copy.tmx"


def share_unlike(ours, theirs, allowance=6):
    assert ours.shape == theirs.shape
    return (abs(ours - theirs) > allowance).any(axis=2).mean()


@needs_tiled
@pytest.mark.parametrize("form", FORMS)
def test_each_form_draws_as_tiled_draws_it(folder, form):
    path = write(folder / "map.tmx", FORMS[form])
    ours = pixels_of(draw_map(load_map(path).art, 32))
    # Tiled widens its picture to hold offset layers.
    theirs = as_tiled_draws(path, folder)[: ours.shape[0], : ours.shape[1]]
    assert share_unlike(ours, theirs) == 0


@needs_tiled
def test_shipped_and_sample_maps_draw_as_tiled_draws_them(tmp_path):
    shipped = sorted((Path(__file__).parents[3] / "maps").glob("*.tmx"))
    assert shipped
    for path in [*shipped, *(path for path, result in sample_maps() if "terrain" in result)]:
        art = load_map(path).art
        ours = pixels_of(draw_map(art, art.square_width))
        theirs = as_tiled_draws(without_shapes(path, tmp_path), tmp_path)
        if theirs.shape != ours.shape:  # Tiled leaves room for whole chunks and offset layers
            painted = theirs[..., 3] > 0
            theirs = theirs[painted.any(axis=1)][:, painted.any(axis=0)]
        assert share_unlike(ours, theirs) == 0, path


@pytest.mark.parametrize("square_px", [5, 23, 32, 47, 75, 330])
def test_regions_join_into_the_whole_picture(folder, square_px):
    things = objects(
        tile_object(30, 70, 14, rotation=25, width=48, height=80), tile_object(50.5, 77.3, width=70)
    )
    content = GROUND, picture_layer(offsetx=3.3, repeatx=1), layer([[0, 0], [0, 14]], offsetx=5), things
    art = load(folder, *content, tilesets=tileset() + COLLECTION).art
    parts = [[draw_map(art, square_px, (x, y, 2, 1)) for x in (0, 2)] for y in range(3)]
    joined = np.vstack([np.hstack([pixels_of(part) for part in row]) for row in parts])
    # A few lone pixels of a turned object may round the other way. A seam would be a whole line.
    assert share_unlike(joined, pixels_of(draw_map(art, square_px))) < 0.0001


@pytest.mark.parametrize("square_px", [1, 7, 33, 50, 97])
def test_tiles_leave_no_gaps_and_take_no_colour_from_their_neighbours_in_the_sheet(folder, square_px):
    image = Image.new("RGB", (128, 64), "red")
    image.paste("blue", (32, 0, 64, 20))
    image.save(folder / "tiles.png")
    art = load(folder, layer([[2] * 4] * 3), tilesets=tileset(tileheight=20), tileheight=20).art
    pixels = pixels_of(draw_map(art, square_px))
    assert pixels.shape == (3 * square_px, 4 * square_px, 4)
    assert (pixels == (0, 0, 255, 255)).all()


def test_the_background_fills_the_map_and_nothing_beyond_it(folder):
    surface = draw_map(load(folder, backgroundcolor="#102030").art, 10, (3, -1, 2, 2))
    assert [surface.get_at(at) for at in ((9, 10), (10, 10), (9, 9))] == [
        (16, 32, 48, 255),
        (0,) * 4,
        (0,) * 4,
    ]


def test_part_of_an_image_may_be_a_tile_fitted_to_the_square(folder):
    image = Image.new("RGB", (128, 64), "red")
    image.paste("blue", (10, 20, 74, 52))
    image.save(folder / "atlas.png")
    part = tag(
        "tile", tag("image", source="atlas.png", width=128, height=64), id=0, x=10, y=20, width=64, height=32
    )
    tiles = sheet(part, tilerendersize="grid", fillmode="preserve-aspect-fit")
    expected = np.zeros((32, 32, 4))
    expected[8:24] = (0, 0, 255, 255)
    art = load(folder, layer([[1]]), tilesets=tiles, width=1, height=1).art
    assert (pixels_of(draw_map(art, 32)) == expected).all()


@pytest.mark.parametrize(("align", "inked", "bare"), [("left", 0, 1), ("right", 1, 0)])
def test_text_is_drawn_in_its_box_and_colour(folder, align, inked, bare):
    words = tag("text", "Inn", color="#ff0000", halign=align, bold=1)
    art = load(folder, objects(thing("", 0, 32, words, width=128, height=32))).art
    pixels = pixels_of(draw_map(art, 32))
    halves = np.hsplit(pixels[32:64], 2)
    assert halves[inked][..., 0].max() > 200
    assert not any(part.any() for part in (halves[bare], pixels[:32], pixels[64:], pixels[..., 1:3]))


@given(mutated(), st.sampled_from([3, 32, 70]))
def test_a_mutated_map_is_drawn_or_refused_cleanly(tmp_path_factory, text, square_px):
    folder = tmp_path_factory.getbasetemp()
    for name in ("tiles.png", "sky.png", "a.png"):
        Image.new("RGB", (128, 64), "green").save(folder / name)
    try:
        surface = draw_map(load_map(write(folder / "drawn.tmx", text)).art, square_px, (0, 0, 4, 3))
    except ContentError as error:
        assert error.problems
    else:
        assert surface.size == (4 * square_px, 3 * square_px)


def test_missing_and_unreadable_images_are_all_named_whatever_the_region(folder):
    (folder / "tiles.png").unlink()
    (folder / "tree.png").write_text("not an image")
    found = load(folder, GROUND, picture_layer(offsetx=999))
    with pytest.raises(ContentError, match=r"tiles\.png: cannot find.*\n.*tree\.png: cannot read"):
        draw_map(found.art, 32, (0, 0, 1, 1))


def test_huge_tiles_piled_up_are_refused_but_still_give_terrain(folder):
    tiles = tileset(tilewidth=6400, tileheight=6400)
    found = load(folder, layer(["#" * 30] * 30), tilesets=tiles, width=200, height=200)
    assert found.terrain[0].startswith("#" * 30 + ".")
    with pytest.raises(ContentError, match="overlap too much"):
        draw_map(found.art, 32)


def test_a_truncated_image_is_refused(folder):
    (folder / "tiles.png").write_bytes((folder / "tiles.png").read_bytes()[:120])
    with pytest.raises(ContentError, match="cannot read"):
        draw_map(load(folder, GROUND).art, 32)


@pytest.mark.parametrize("side", [9000, 14_000])
def test_an_image_past_the_limit_is_refused_before_it_is_unpacked(folder, side, monkeypatch):
    Image.new("1", (side, side)).save(folder / "tree.png", compress_level=1)
    monkeypatch.delattr("skirmish.ui.art.maps.images._in_colour")
    with pytest.raises(ContentError, match="the limit is 80,000,000 pixels"):
        draw_map(load(folder, picture_layer()).art, 32)
