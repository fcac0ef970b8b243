"""Plans, and what their marks stand for.

A plan is TOML, measured in squares. It has `rows` of marks and `zones` of boxes (x, y, width, height).
It may also have:

heights: rows of digits
walls, doors, windows: lines, each the grid points that it runs through
ladders, ropes: pairs of squares
roads: strokes, each a `width` and the `points` that it runs through
floors, pictures: each a `kind` and the `box` that it covers; a picture may name its `layer`
decorated: the share of open squares that get flowers or litter

A plan with a `climate` is painted as one picture. It may use the marks that have no tiles, and have:

lights: each the point that it is `at`, its `reach` and perhaps its `colour`
ships: each the `box` of its deck, the way that its `bow` points and the `colour` of its paint
"""

import tomllib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from skirmish.ui.art.maps.stock_tiles import STOCK_LEGEND, MarkStyle
from tools.terrain.fields import Field

Square = tuple[int, int]
Design = dict[str, Any]

PLANS = Path(__file__).with_name("plans")
MARKS = {
    "open": "._+^|p",
    "rough": ",:mwf",
    "low": "=-gBycbthloaeknxz",
    "woods": "*",
    "wall": "#TGFALCNVIPRSHMW",
    "gap": "~u",
}
WET = "~f+^p"

_WATER = MarkStyle("water", "Water", joins_with=WET, runs_off=True)
_BUILDINGS = {"A": "tiled house", "L": "slate house", "C": "cottage", "N": "barn", "F": "hearth"}
_PROPS = {
    "c": "crates",
    "b": "barrels",
    "t": "table",
    "h": "hay",
    "l": "logs",
    "o": "well",
    "a": "altar",
    "I": "pillar",
    "P": "post",
    "R": "boulder",
    "S": "standing stone",
}
LEGEND = {
    **STOCK_LEGEND,
    **{mark: (MarkStyle(kind, "Walls", casts_shadow=True, spans=True),) for mark, kind in _BUILDINGS.items()},
    **{mark: (MarkStyle(kind, "Props"),) for mark, kind in _PROPS.items()},
    "~": (_WATER,),
    "f": (_WATER, MarkStyle("ford", "Ground")),
    "+": (_WATER, MarkStyle("bridge east", "Walls", joins_with="_", casts_shadow=True)),
    "_": (MarkStyle("bridge east", "Walls", joins_with="+"),),
    "^": (_WATER, MarkStyle("bridge north", "Walls", joins_with="|", casts_shadow=True)),
    "|": (MarkStyle("bridge north", "Walls", joins_with="^"),),
    ":": (MarkStyle("rubble", "Ground"),),
    "m": (MarkStyle("mud", "Ground"),),
    "w": (MarkStyle("wheat", "Ground"),),
    "=": (MarkStyle("low wall", "Walls", joins_with="#"),),
    "-": (MarkStyle("fence", "Walls"),),
    "g": (MarkStyle("flower bed", "Walls"),),
    "B": (MarkStyle("bar", "Walls"),),
    "y": (MarkStyle("cart", "Walls", spans=True),),
    "T": (MarkStyle("timber wall", "Walls", casts_shadow=True),),
    "G": (MarkStyle("gate", "Walls", spans=True),),
    "V": (MarkStyle("tent", "Walls", spans=True),),
}


def read_plan(path: Path) -> Design:
    design = tomllib.loads(path.read_text(encoding="utf-8"))
    return design | {key: design.get(key, "").split() for key in ("rows", "heights")}


def depth_in_roads(strokes: list[dict[str, Any]], x: Field | float, y: Field | float) -> Field:
    """How many squares each point is inside the edge of a road; less than 0 beside one."""
    point = np.asarray(x + 1j * y)
    depth = np.full(point.shape, -np.inf)
    for stroke in strokes:
        for start, end in pairwise(complex(*each) for each in stroke["points"]):
            along = ((point - start) / (end - start)).real.clip(0, 1)
            depth = np.maximum(depth, stroke["width"] / 2 - abs(start + (end - start) * along - point))
    return depth


def squares_in(box: Sequence[int]) -> Iterator[Square]:
    left, top, width, height = box
    return ((x, y) for y in range(top, top + height) for x in range(left, left + width))
