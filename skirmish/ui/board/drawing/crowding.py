"""How large each miniature is drawn, so that none hides another."""

from collections.abc import Container

from skirmish.rules.geometry.grid import Square
from skirmish.ui.art.figures.look import Look
from skirmish.ui.art.figures.miniature import reach
from skirmish.ui.board.drawing.canvas import FOOT, HEAD

CROWDED = 0.66  # the scale at which a man's face is within his square
_LOWERED_FOOT = 0.22
_ROOM_ABOVE = 1.0  # squares from a base, with somebody just behind
_ROOM_BESIDE = 0.68
_ROWS_REACHED = 2  # by the tallest miniature


def scale_at(look: Look, square: Square, taken: Container[Square], in_melee: bool) -> float:
    """Full size in the open, and smaller in a melee or a file. A large creature takes what room there is."""
    x, y = square
    scale = CROWDED if in_melee or (x, y - 1) in taken or (x, y + 1) in taken else 1.0
    if look.ordinary:
        return scale
    breadth, height = reach(look)
    for rows in range(1, _ROWS_REACHED + 1):
        if (x, y - rows) in taken:
            scale = min(scale, (rows - 1 + _ROOM_ABOVE) / height)
    if any((x + across, y - rows) in taken for across in (-1, 1) for rows in (0, 1)):
        scale = min(scale, _ROOM_BESIDE / breadth)
    return scale


def foot_at(scale: float) -> float:
    """How far below its square's centre a base stands. A smaller one stands lower, to make room above."""
    return FOOT + (_LOWERED_FOOT - FOOT) * min(1, (1 - scale) / (1 - CROWDED))


def height_at(scale: float, height: float) -> float:
    """Where a height on a full-sized miniature, such as `CHEST`, comes at this scale."""
    return foot_at(scale) + (height - FOOT) * scale


def top_of(look: Look) -> float:
    """At full size, from the centre of its square."""
    return HEAD if look.ordinary else FOOT - reach(look)[1]
