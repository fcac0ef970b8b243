"""The small numbers that give the level of raised or sunken ground."""

from functools import lru_cache

import pygame
from pygame import Surface

from skirmish.rules.geometry.grid import GROUND, Square
from skirmish.ui.art.fonts import text_image
from skirmish.ui.art.paint import INK, css, rasterise
from skirmish.ui.art.relief.levels import SIDES, Levels
from skirmish.ui.art.theme import CREAM, Style

_APART = 5  # squares between the numbers along an edge


def is_numbered(levels: Levels, square: Square) -> bool:
    """Every stretch of one level has a number at its start, and more along its edges.

    Level 0 goes without, on a board where that is the usual level.
    """
    x, y = square
    level = levels.at(x, y)
    if levels.terrain(x, y) not in GROUND or level == levels.commonest == 0:
        return False
    if _starts(levels, x, y):
        return True
    return (
        (x + 2 * y) % _APART == 0
        and any(levels.at(x + across, y + down) != level for across, down in SIDES)
        and not any(
            levels.at(x + across, y + down) == level and _starts(levels, x + across, y + down)
            for across in range(-2, 3)
            for down in range(-2, 1)
        )
    )


def _starts(levels: Levels, x: int, y: int) -> bool:
    """Whether none of the neighbours that come before it, in reading order, is ground of its level."""
    return x >= 0 <= y and not any(
        min(near) >= 0 and levels.at(*near) == levels.at(x, y) and levels.terrain(*near) in GROUND
        for near in ((x - 1, y), (x - 1, y - 1), (x, y - 1), (x + 1, y - 1))
    )


@lru_cache(maxsize=40)
def number(level: int, height: int) -> Surface:
    """A digit beside a little peak, on a dark plate."""
    plate = f'<rect width="150" height="100" rx="30" fill="{css(INK)}" opacity=".62"/>'
    peak = f'<path d="M14 72L39 28L64 72Z" fill="{css(CREAM)}" opacity=".85"/>'
    picture = rasterise(plate + peak, (0, 0, 150, 100), height / 100)
    digit = text_image(str(level), Style("bold", round(height * 0.86), CREAM), 1)
    picture.blit(digit, digit.get_rect(center=pygame.Vector2(1.08, 0.5) * height))
    return picture
