"""Dust, splashes and ropes."""

from functools import lru_cache
from math import cos, pi, sin

import pygame
from pygame import Surface

from skirmish.ui.art import theme
from skirmish.ui.art.paint import css, rasterise
from skirmish.ui.board.animation.motion import Leg
from skirmish.ui.board.drawing.canvas import CHEST, Canvas, between, raised

_DUST: theme.Colour = (222, 204, 170)
_FOAM: theme.Colour = (226, 246, 255)
_HEMP: theme.Colour = (222, 184, 120)
_HUNG_FROM = -2.4  # squares above the middle of a swing


def _discs(discs: list[tuple[float, float, float]], colour: theme.Colour, opacity: float) -> str:
    path = "".join(
        f"M{x - r:.1f} {y:.1f}a{r:.1f} {r:.1f} 0 1 0 {2 * r:.1f} 0a{r:.1f} {r:.1f} 0 1 0 {-2 * r:.1f} 0"
        for x, y, r in discs
    )
    return f'<path d="{path}" fill="{css(colour)}" opacity="{opacity:.2f}"/>'


@lru_cache(maxsize=64)
def dust(size: int, progress: float) -> Surface:
    """A low ring of puffs, which leaves the figure in the middle in view."""
    spread = 16 + 22 * (1 - (1 - progress) ** 3)
    puffs = [
        (spread * cos(n * pi / 5), spread * 0.45 * sin(n * pi / 5) - 5 * progress, 4 + n % 3 + 4 * progress)
        for n in range(10)
    ]
    return rasterise(_discs(puffs, _DUST, 0.85 * (1 - progress)), (-50, -50, 100, 100), size / 100)


@lru_cache(maxsize=32)
def splash(size: int, progress: float) -> Surface:
    pen = f'fill="none" stroke="{css(_FOAM)}" stroke-width="3" opacity="{1 - progress:.2f}"'
    radii = (10 + 36 * progress, 3 + 22 * progress)
    ripples = "".join(f'<ellipse rx="{radius:.1f}" ry="{radius * 0.55:.1f}" {pen}/>' for radius in radii)
    drops = [
        (n * (2 + 6 * progress), -(44 - 5 * abs(n) - 9 * (n % 2)) * sin(pi * progress), 4.2 - 2.4 * progress)
        for n in range(-4, 5)
    ]
    return rasterise(ripples + _discs(drops, _FOAM, 1 - progress**3), (-50, -50, 100, 100), size / 100)


def draw_rope(canvas: Canvas, progress: float, swing: Leg) -> None:
    point, lift = swing.at(progress)
    hook = canvas.at(raised(between(swing.start, swing.end, 0.5), _HUNG_FROM))
    hand, width = canvas.at(raised(point, CHEST - lift)), canvas.sized(0.06, 2)
    for ink, rim in ((theme.INK, 2), (_HEMP, 0)):
        pygame.draw.aaline(canvas.surface, ink, hook, hand, width + rim)
        pygame.draw.aacircle(canvas.surface, ink, hook, width * 1.5 + rim / 2)
