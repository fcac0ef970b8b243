"""The painted backdrops of scenes, seen from the side. Each layer joins up with itself, end to end."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from pygame import RLEACCEL, Surface

from skirmish.rules.scenes.scene import Backdrop
from skirmish.ui.art.paint import css, group, lit, rasterise, rgb

_WIDTH, _HEIGHT = 1200, 300
_FLOOR = 200
_LAMP = "#ffc766"


class BackdropLayer(NamedTuple):
    picture: Surface
    speed: float  # in heights a second, during a chase


def _rect(x: float, y: float, width: float, height: float, fill: str, round_by: float = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{round_by}" fill="{fill}"/>'


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _path(steps: str, fill: str) -> str:
    return f'<path d="{steps}" fill="{fill}"/>'


def _varied(colour: str, dice: Random, by: float = 0.09) -> str:
    return css(lit(rgb(colour), dice.uniform(-by, by / 2)))


def _wash(top: int, bottom: int, *stops: tuple[str, float]) -> str:
    """Colours, each with its opacity, blending from top to bottom."""
    name = f"wash{top}-{bottom}"
    blend = "".join(
        f'<stop offset="{place / (len(stops) - 1)}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for place, (colour, opacity) in enumerate(stops)
    )
    line = f'gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" y2="{bottom}"'
    gradient = f'<defs><linearGradient id="{name}" {line}>{blend}</linearGradient></defs>'
    return gradient + _rect(-9, top, _WIDTH + 18, bottom - top, f"url(#{name})")


def _glow(x: int, y: int, radius: int, colour: str = _LAMP) -> str:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 0.55), (0.35, 0.2), (1, 0))
    )
    place = f'id="glow{x}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}"'
    return f"<defs><radialGradient {place}>{stops}</radialGradient></defs>" + _disc(
        x, y, radius, f"url(#glow{x})"
    )


def _courses(top: int, bottom: int, size: tuple[int, int], colour: str, dice: Random) -> str:
    """Stones, slates or boards, in staggered rows."""
    width, height = size
    blocks = [_rect(0, top, _WIDTH, bottom - top, css(lit(rgb(colour), -0.5)))]
    for row, y in enumerate(range(top, bottom, height)):
        for x in range(row % 2 * width // 2, _WIDTH, width):
            blocks.append(_rect(x + 0.8, y + 0.8, width - 1.6, height - 1.6, _varied(colour, dice, 0.16), 2))
    return "".join(blocks)


def _flame(x: int, y: int) -> str:
    tongue = "c-13 -8 -6 -20 0 -30c6 10 13 22 0 30z"
    heart = group(_path(f"M0 0{tongue}", "#fff3c2"), f"translate({x} {y}) scale(.55)")
    return _glow(x, y - 12, 150) + _path(f"M{x} {y}{tongue}", "#ff9a3c") + heart


def _night(dice: Random, horizon: str) -> str:
    stars = (
        _disc(dice.uniform(0, _WIDTH), dice.uniform(0, 130), dice.uniform(0.4, 1.2), "#e9e4ff")
        for _ in range(90)
    )
    moon = _glow(420, 56, 120, "#dfe6ff") + _disc(420, 56, 24, "#f6f1dc")
    craters = _disc(412, 50, 5, "#e2dcc4") + _disc(428, 64, 3.5, "#e2dcc4")
    return (
        _wash(-1, 302, ("#141634", 1), ("#3b3670", 1), (horizon, 1), (horizon, 1))
        + "".join(stars)
        + moon
        + craters
    )


def _town(dice: Random, highest: int, colour: str, width: int) -> str:
    houses = []
    for x in range(0, _WIDTH, width):
        eaves, fill = dice.randint(highest, highest + 36), _varied(colour, dice)
        peak = dice.choice((0.4, 0.5, 0.6, 1.3 if width < 80 else 0.35)) * width
        houses.append(_rect(x + width * 0.7, eaves - width * 0.42, width * 0.12, width, fill))
        houses.append(
            _path(
                f"M{x - 3} {eaves}l{width / 2 + 3} {-peak}l{width / 2 + 3} {peak}h-3V300H{x}V{eaves}z", fill
            )
        )
        for across in (0.2, 0.62):
            light = _LAMP if dice.random() < 0.45 else "#191730"
            houses.append(_rect(x + width * across, eaves + 8, width * 0.11, width * 0.17, light, 2))
    return "".join(houses)


def _rooftops(dice: Random) -> list[str]:
    stacks = "".join(
        _rect(x + 8, 132, 9, 16, "#b9714c") + _rect(x + 24, 136, 9, 12, "#a5603f")
        + _rect(x, 150, 40, 56, "#7a4740") + _rect(x + 28, 150, 12, 56, "#5b3439")
        + _rect(x - 4, 145, 48, 9, "#96645a", 2)
        for x in (110, 560, 870)
    )  # fmt: skip
    roof = _courses(_FLOOR, _HEIGHT, (24, 14), "#5d6488", dice) + _courses(
        194, 204, (40, 10), "#a85e48", dice
    )
    return [
        _night(dice, "#a8627a"),
        _town(dice, 128, "#3a3260", 48),
        _town(dice, 150, "#262240", 100),
        stacks + roof,
    ]


def _pines(dice: Random, step: int, tallest: int, colour: str) -> str:
    trees = []
    for x in range(0, _WIDTH, step):
        height = dice.uniform(0.55, 1) * tallest
        fill = _varied(colour, dice)
        trunk = x + dice.uniform(0, step)
        trees.append(_rect(trunk - 2, _FLOOR - height / 2, 4, height / 2, fill))
        for tier in (0.5, 0.75, 1):
            spread = height * (0.42 - 0.24 * tier)
            trees.append(
                _path(f"M{trunk} {_FLOOR - height * tier}l{spread} {height * 0.4}h{-2 * spread}z", fill)
            )
    return "".join(trees)


def _road(dice: Random) -> list[str]:
    hills = _path("M0 150Q150 80 300 140T600 135T900 150Q1050 100 1200 150V300H0z", "#4b4478")
    verge = "".join(
        _disc(x, 197, dice.uniform(6, 13), _varied("#33573f", dice)) for x in range(0, _WIDTH, 12)
    )
    ruts = "".join(
        _rect(
            dice.uniform(0, _WIDTH),
            dice.uniform(206, 296),
            dice.uniform(5, 70),
            2.5,
            _varied("#7d634c", dice, 0.4),
            1,
        )
        for _ in range(130)
    )
    ground = verge + _wash(_FLOOR, 302, ("#66513f", 1), ("#927454", 1)) + ruts
    far = hills + _pines(dice, 16, 62, "#2f3558")
    return [_night(dice, "#e08a62"), far, _pines(dice, 75, 160, "#1d3538"), ground]


def _room(wall: str, floor: str) -> str:
    dusk = _wash(-1, 130, ("#100c18", 0.7), ("#100c18", 0))
    return wall + floor + dusk + _wash(_FLOOR, 236, ("#100c18", 0.6), ("#100c18", 0))


def _cell(dice: Random) -> list[str]:
    room = _room(
        _courses(0, _FLOOR, (50, 25), "#555468", dice), _courses(_FLOOR, _HEIGHT, (100, 25), "#4a4650", dice)
    )
    window = _path("M552 128V70a48 48 0 0 1 96 0V128z", "#7d7a8e") + _path(
        "M562 118V70a38 38 0 0 1 76 0V118z", "#27305e"
    )
    bars = _disc(612, 62, 11, "#f6f1dc") + "".join(_rect(x, 30, 4, 90, "#17151f") for x in (578, 598, 618))
    moonlight = '<path d="M562 118H638L730 290H520z" fill="#c4d2ff" fill-opacity=".1"/>'
    torches = "".join(_rect(x - 4, 98, 8, 40, "#2b2020", 3) + _flame(x, 100) for x in (60, 330, 870, 1140))
    chains = "".join(
        f'<ellipse cx="{x}" cy="{y}" rx="3.5" ry="6.5" fill="none" stroke="#1b1922" stroke-width="2.5"/>'
        for x, length in ((200, 120), (228, 90), (985, 130))
        for y in range(0, length, 10)
    )
    return [room + window + bars + moonlight + chains + torches + _table("#5a4030") + _candle(600)]


def _table(wood: str) -> str:
    dark = css(lit(rgb(wood), -0.4))
    legs = _rect(548, 214, 11, 48, dark) + _rect(641, 214, 11, 48, dark) + _rect(548, 240, 100, 6, dark)
    return legs + _rect(532, 208, 136, 14, dark, 4) + _rect(532, 203, 136, 12, wood, 4)


def _candle(x: int) -> str:
    return _rect(x - 4, 184, 8, 24, "#f4ecd9", 2) + group(_flame(0, 0), f"translate({x} 184) scale(.5)")


def _tankard(x: int) -> str:
    handle = f'<circle cx="{x + 17}" cy="197" r="5" fill="none" stroke="#7c8696" stroke-width="2.5"/>'
    return handle + _rect(x, 187, 17, 21, "#a9b4c4", 2) + _rect(x - 1, 182, 19, 8, "#fff8e8", 4)


def _cask(x: int, y: int) -> str:
    rings = zip((36, 32, 28, 4), ("#2c2630", "#6d4424", "#97612f", "#e6b345"), strict=True)
    return "".join(_disc(x, y, radius, fill) for radius, fill in rings)


def _tavern(dice: Random) -> list[str]:
    timbers = "".join(_rect(x - 8, 0, 16, _FLOOR, "#47291a") for x in range(0, _WIDTH, 240))
    plaster = _rect(0, 0, _WIDTH, _FLOOR, "#9c7a54") + _courses(140, _FLOOR, (24, 60), "#654026", dice)
    wall = plaster + timbers + _rect(0, 14, _WIDTH, 14, "#47291a") + _rect(0, 135, _WIDTH, 8, "#47291a")
    shelves = "".join(_rect(500, y, 200, 6, "#47291a") for y in (72, 118))
    for y in (72, 118):
        for x in range(508, 690, 19):
            glass, height = dice.choice(("#3f7a52", "#8a3338", "#c9973f", "#3d5f8f")), dice.randint(15, 24)
            shelves += _rect(x, y - height, 12, height, glass, 4) + _rect(x + 4, y - height - 9, 4, 12, glass)
    casks = "".join(_cask(x + dx, y) for x in (170, 1030) for dx, y in ((-36, 180), (36, 180), (0, 119)))
    lamps = "".join(_rect(x - 9, 88, 18, 7, "#2c2630", 3) + _flame(x, 88) for x in (340, 860))
    room = _room(wall, _courses(_FLOOR, _HEIGHT, (200, 17), "#7d5230", dice))
    drinks = "".join(map(_tankard, (542, 567, 618, 641)))
    return [room + shelves + casks + lamps + _table("#a36c38") + drinks + _candle(601)]


_PAINTERS: dict[Backdrop, Callable[[Random], list[str]]] = {
    "cell": _cell, "tavern": _tavern, "rooftops": _rooftops, "road": _road,
}  # fmt: skip
_SPEEDS = (0, 0.05, 0.2, 0.7)


@lru_cache(maxsize=2)
def scenery(backdrop: Backdrop, height_px: int) -> list[BackdropLayer]:
    """The layers from back to front."""
    layers = []
    for shapes, speed in zip(_PAINTERS[backdrop](Random(backdrop)), _SPEEDS, strict=False):
        # What overhangs one end shows at the other.
        joined = (
            "".join(group(shapes, f"translate({x} 0)") for x in (0, -_WIDTH, _WIDTH)) if speed else shapes
        )
        picture = rasterise(joined, (0, 0, _WIDTH, _HEIGHT), height_px / _HEIGHT)
        # Nearly every pixel is clear or solid, so whole runs can be skipped or copied.
        picture.set_alpha(255, RLEACCEL)
        layers.append(BackdropLayer(picture, speed))
    return layers
