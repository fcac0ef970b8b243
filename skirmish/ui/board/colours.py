"""What the colours on the board mean."""

from skirmish.ui.art.sides import SIDE_COLOURS
from skirmish.ui.art.theme import ATTACK, CREAM, GOOD, SPELL, WARNING, Colour, mix

__all__ = [
    "AFFLICTED", "ATTACK", "BLOOD", "GOOD", "LAW", "PLAIN", "RUN", "SPELL", "TRAIT", "WALK", "WARNING",
    "side_tint",
]  # fmt: skip

WALK: Colour = (110, 190, 255)
RUN: Colour = (206, 226, 246)
PLAIN: Colour = (232, 242, 255)
BLOOD: Colour = (255, 104, 96)
LAW: Colour = (176, 226, 236)
TRAIT: Colour = (96, 220, 214)
AFFLICTED: Colour = (244, 140, 196)


def side_tint(side: int) -> Colour:
    """A side's colour, light enough to read on a dark panel."""
    return mix(SIDE_COLOURS[side], CREAM, 0.3)
