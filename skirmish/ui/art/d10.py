"""A ten-sided die, two of which show a d100 roll."""

from functools import lru_cache

import pygame
from pygame import Font, Surface
from pygame.typing import ColorLike

from skirmish.ui.art.figures.parts import Painter
from skirmish.ui.art.paint import INK, Rgb, lit, rasterise, rgb


def d10(face_text: str, size: int, colour: ColorLike, font: Font) -> Surface:
    """The die with this text on its top face. A font of about 0.4 of the size fills the face."""
    body = rgb(colour)
    die = _blank(size, body).copy()
    red, green, blue = body
    pale = 0.3 * red + 0.59 * green + 0.11 * blue > 145
    numerals, relief = (INK, lit(body, 0.5)) if pale else ((255, 255, 255), lit(body, -0.7))
    for ink, drop in ((relief, max(1, size // 48)), (numerals, 0)):
        text = font.render(face_text, True, ink)
        if text.width > size * 0.5:
            text = pygame.transform.smoothscale_by(text, size * 0.5 / text.width)
        die.blit(text, text.get_rect(center=(size // 2, round(size * 0.53) + drop)))
    return die


@lru_cache(maxsize=128)
def numbered_d10(face_text: str, size: int, colour: Rgb) -> Surface:
    """The die in plain numerals, cached."""
    return d10(face_text, size, colour, Font(None, round(size * 0.56)))


@lru_cache(maxsize=32)
def _blank(size: int, colour: Rgb) -> Surface:
    painter = Painter(tint=colour)
    return rasterise(painter.drawing(painter.layer("d10", "die")), (-50, -50, 100, 100), size / 100)
