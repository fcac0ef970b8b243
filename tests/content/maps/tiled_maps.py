"""Small Tiled maps, written as text. A square is 32 pixels unless a test says otherwise."""

import base64
import gzip
import json
import re
import struct
import zlib
from pathlib import Path

import pytest
import zstandard
from hypothesis import strategies as st

from skirmish.content.errors import ContentError
from skirmish.content.maps import load_map

SYMBOLS = ".,=*#~"  # tiles 1 to 6 of the usual tileset; 7 and 8 have no terrain
NAMES = ("open", "rough", "low", "woods", "wall", "gap")
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
FORMATS = ("csv", "xml", *PACKERS)
SAMPLES = Path(__file__).parents[3] / "../shared/maps"


def sample_maps():
    """Maps kept beside the checkout, if there are any, each with its expected result."""
    index = SAMPLES / "expected.json"
    expected = json.loads(index.read_text(encoding="utf-8")) if index.exists() else {}
    return [(SAMPLES / name, result) for name, result in expected.items()]


def tag(tag_name, *content, **attributes):
    pairs = "".join(f' {name.rstrip("_")}="{value}"' for name, value in attributes.items())
    return f"<{tag_name}{pairs}>{''.join(content)}</{tag_name}>"


def terrain(value, name="terrain"):
    return tag("properties", tag("property", name=name, value=value))


def tileset(*extra, image="tiles.png", **attributes):
    usual = {"firstgid": 1, "name": "field", "tilewidth": 32, "tileheight": 32, "tilecount": 8, "columns": 4}
    tiles = (tag("tile", terrain(name), id=number) for number, name in enumerate(NAMES))
    sheet = tag("image", source=image, width=128, height=64)
    return tag("tileset", sheet, *tiles, *extra, **usual | attributes)


def numbers(rows):
    """Rows of symbols as tile numbers: a space is no tile and `?` is a tile with no terrain."""
    return [
        [(" " + SYMBOLS + "?").index(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    ]


def _stored(rows, form):
    cells = [cell for row in numbers(rows) for cell in row]
    if form == "csv":
        return ",".join(map(str, cells))
    if form == "xml":
        return "".join(f'<tile gid="{cell}"/>' if cell else "<tile/>" for cell in cells)
    return base64.b64encode(PACKERS[form](struct.pack(f"<{len(cells)}I", *cells))).decode()


def data(content, form):
    if form == "xml":
        return tag("data", content)
    if form == "csv":
        return tag("data", content, encoding="csv")
    return tag("data", content, encoding="base64", **{"compression": form} if form else {})


def layer(rows, *extra, form="csv", **attributes):
    size = {"name": "ground", "width": len(rows[0]), "height": len(rows)}
    return tag("layer", *extra, data(_stored(rows, form), form), **size | attributes)


def chunks(placed, *extra, form="csv", **attributes):
    """A layer of an infinite map, from {(x, y): rows}."""
    parts = "".join(
        tag("chunk", _stored(rows, form), x=x, y=y, width=len(rows[0]), height=len(rows))
        for (x, y), rows in placed.items()
    )
    return tag("layer", *extra, data(parts, form), width=30, height=20, **attributes)


def objects(*content, **attributes):
    return tag("objectgroup", *content, **attributes)


def thing(kind, x, y, *content, **attributes):
    return tag("object", *content, x=x, y=y, **({"type": kind} if kind else {}) | attributes)


def zone(x, y, *content, name="z", **attributes):
    return thing("zone", x, y, *content, name=name, **attributes)


def map_text(*content, tilesets=None, **attributes):
    usual = {"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 32, "tileheight": 32}
    return tag("map", tileset() if tilesets is None else tilesets, *content, **usual | attributes)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def load(folder, *content, **attributes):
    return load_map(write(folder / "map.tmx", map_text(*content, **attributes)))


def refusal(folder, *content, **attributes):
    with pytest.raises(ContentError) as caught:
        load(folder, *content, **attributes)
    return str(caught.value)


BUSY = map_text(
    tag("imagelayer", tag("image", source="sky.png", trans="ff00ff"), repeatx=1, offsety=3),
    tag(
        "group", layer([".,=*", [9, 7, 0, 8]], terrain("low"), form="zlib"), opacity=0.5, tintcolor="#80ff00"
    ),
    chunks({(-2, 0): ["#~", "? "]}, visible=1, offsetx=32),
    objects(
        zone(0, 0, "<ellipse/>", width=64, height=40, rotation=30),
        thing("wall", 9, 9, tag("polygon", points="0,0 64,0 0,64")),
        thing("", 5, 5, tag("text", "The inn", pixelsize=12, wrap=1), width=40, height=30),
        thing("gap", 64, 0, "<capsule/>", width=20, height=64),
        zone(32, 32, gid=9, width=32, height=32, rotation=10, opacity=1),
    ),
    tilesets=tileset(
        tag("tileoffset", x=1, y=2),
        tag("tile", tag("animation", tag("frame", tileid=2)), id=6),
        margin=0,
        spacing=0,
    )
    + tag(
        "tileset",
        tag("tile", tag("image", source="a.png", width=9, height=9), id=0, x=1, width=5),
        firstgid=9,
    ),
    infinite=0,
    backgroundcolor="#102030",
)
ODD_VALUES = [
    "",
    "0",
    "1",
    "-1",
    "0.5",
    "1e-320",
    "1e9",
    "99999",
    "4294967295",
    "nan",
    "inf",
    "x",
    "٣",
    "1,1",
]


@st.composite
def mutated(draw):
    text = BUSY
    for _ in range(draw(st.integers(1, 3))):
        pattern, replacements = draw(
            st.sampled_from(
                [
                    (r'(?<==")[^"]*', ODD_VALUES),
                    (r' \w+="[^"]*"', [""]),
                    (r"(?<=>)[^<]+", ODD_VALUES),
                    (r"<(\w+)[^<>]*>[^<]*</\1>", [""]),
                    (
                        r"(?<=>)",
                        ["<layer/>", "<object/>", "<image/>", "<tile/>", "<chunk/>", "<tileset/>", "<"],
                    ),
                ]
            )
        )
        if spans := [match.span() for match in re.finditer(pattern, text)]:
            start, end = draw(st.sampled_from(spans))
            text = text[:start] + draw(st.sampled_from(replacements)) + text[end:]
    return text
