"""Ladders and ropes as SVG, in the board's own frame, where a square is 100 units."""

from pygame import Vector2

from skirmish.rules.geometry.grid import Square
from skirmish.ui.art.paint import VIOLET_SHADOW, Rgb, css, lit

_WOOD: Rgb = (206, 152, 84)
_HEMP: Rgb = (232, 204, 142)
_IRON: Rgb = (104, 110, 128)
_RUNG = 15
_TWIST = 9


def _centre(square: Square) -> Vector2:
    return Vector2(square) * 100 + (50, 50)


def _at(point: Vector2) -> str:
    return f"{point.x:.1f} {point.y:.1f}"


def _stroke(path: str, colour: Rgb, width: float, more: str = "") -> str:
    style = f'fill="none" stroke="{css(colour)}" stroke-width="{width}" stroke-linecap="round"'
    return f'<path d="{path}" {style} {more}/>'


def _rod(path: str, colour: Rgb, width: float) -> str:
    return _stroke(path, lit(colour, -0.82), width + 4) + _stroke(path, colour, width)


def _shadow(path: str, width: float) -> str:
    return _stroke(path, VIOLET_SHADOW, width, 'opacity=".3"')


def ladder(low: Square, high: Square) -> str:
    """Its foot is in the lower square, and it reaches just into the higher."""
    way = (_centre(high) - _centre(low) or Vector2(0, -1)).normalize()
    foot, top = _centre(low) - way * 14, _centre(high) - way * 26
    if abs(way.x) > abs(way.y):  # seen from the side, it has to slope to look as if it rises
        foot, top = foot + Vector2(0, 16), top - Vector2(0, 12)
    side = (top - foot).normalize().rotate(90) * 15

    def parts(foot: Vector2, top: Vector2) -> tuple[str, str]:
        count = max(2, round(foot.distance_to(top) / _RUNG))
        rungs = (foot.lerp(top, (number + 0.5) / count) for number in range(count))
        return (
            "".join(f"M{_at(rung - side)}L{_at(rung + side)}" for rung in rungs),
            "".join(f"M{_at(foot + rail * 1.1)}L{_at(top + rail)}" for rail in (side, -side)),
        )

    rungs, rails = parts(foot, top)
    shadow = _shadow("".join(parts(foot + Vector2(3, 3), top + Vector2(10, 10))), 7)
    return shadow + _rod(rungs, lit(_WOOD, 0.2), 4) + _rod(rails, _WOOD, 5.5)


def rope(one: Square, other: Square) -> str:
    """It sags between two posts. Each stands in a coil, to the side of where a figure would."""
    way = (_centre(other) - _centre(one) or Vector2(1, 0)).normalize()
    feet = _centre(one) + way * 24 + Vector2(0, 6), _centre(other) - way * 24 + Vector2(0, 6)
    start, end = (foot - Vector2(0, 30) for foot in feet)
    slack = min(80, start.distance_to(end) * 0.2)
    # A rope that runs north and south bows sideways, or its sag would not show.
    middle = start.lerp(end, 0.5) + Vector2(-0.6 * abs(way.y), 1) * slack
    line = f"M{_at(start)}Q{_at(middle)} {_at(end)}"
    below = feet[0].lerp(feet[1], 0.5) + Vector2(0.5, 1.5) * slack
    shapes = _shadow(f"M{_at(feet[0])}Q{_at(below)} {_at(feet[1])}", 7) + "".join(map(_post, feet))
    shapes += _rod(line, _HEMP, 5.5) + _stroke(line, lit(_HEMP, -0.42), 2.6, f'stroke-dasharray="1 {_TWIST}"')
    return shapes + "".join(_rod(f"M{_at(knot)}m-6 -3h12m-12 6h12", _HEMP, 4) for knot in (start, end))


def _post(foot: Vector2) -> str:
    coils = "".join(
        _rod(
            f"M{_at(foot)}m{-wide} 0a{wide} {deep} 0 1 0 {2 * wide} 0a{wide} {deep} 0 1 0 {-2 * wide} 0",
            _HEMP,
            4,
        )
        for wide, deep in ((19, 12), (12, 7))
    )
    post = _rod(f"M{_at(foot)}v-40", lit(_WOOD, -0.25), 9) + _rod(f"M{_at(foot)}m-3 -43h6", _IRON, 7)
    return _shadow(f"M{_at(foot)}l22 18", 10) + coils + post
