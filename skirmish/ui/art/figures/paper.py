"""Paper tigers as SVG: folded, and crumpling into a ball."""

import math
import re
from random import Random

from skirmish.ui.art.figures.look import Look
from skirmish.ui.art.figures.parts import Painter
from skirmish.ui.art.figures.posing import placed, shield_shapes, weapon_pointing_up
from skirmish.ui.art.paint import Rgb, group

# A tiger's weapons are cut from card too.
CARD: dict[str, Rgb] = {
    **dict.fromkeys(("blade", "steel", "iron"), (255, 250, 238)),
    **dict.fromkeys(("wood", "walnut", "tan", "boot", "brass"), (226, 204, 160)),
}
_CORNER = re.compile(r"([ML])(-?[\d.]+) (-?[\d.]+)")
_BALL_CENTRE, _BALL_RADIUS = (0, -8), 15


def folded(look: Look, painter: Painter, kneeling: bool) -> str:
    weapon = placed(weapon_pointing_up(look, painter), (29, -39), 6, ".85")
    shield = placed(shield_shapes(look, painter), (-14, -26), 5, ".85")
    tiger = _sheet(painter) + weapon + painter.layer("paper/tiger", "paw") + shield
    return group(tiger, "scale(1 .8)") if kneeling else tiger


def crumpling(painter: Painter, progress: float) -> str:
    """Every corner heads for its own place in the ball, so the folds stay joined as they buckle."""
    if progress >= 1:
        return painter.layer("paper/ball", "ball")

    def moved(corner: re.Match[str]) -> str:
        x, y = float(corner[2]), float(corner[3])
        jolt = Random(f"{x // 7} {y // 7}")
        bearing = math.atan2((y + 40) / 2, x) + jolt.uniform(-0.7, 0.7) + 0.6
        reach = min(_BALL_RADIUS, math.hypot(x, (y + 40) / 2)) * jolt.uniform(0.6, 1.3)
        x += (_BALL_CENTRE[0] + reach * math.cos(bearing) - x) * progress
        y += (_BALL_CENTRE[1] + reach * math.sin(bearing) - y) * progress
        return f"{corner[1]}{x:.1f} {y:.1f}"

    return _CORNER.sub(moved, _sheet(painter))


def _sheet(painter: Painter) -> str:
    return painter.layer("paper/tiger", "back") + painter.layer("paper/tiger", "body")
