"""The text objects of a Tiled map, in the game's own typeface."""

import pygame
from PIL import Image

from skirmish.content.maps.art import Lettering
from skirmish.ui.art.fonts import text_image, text_width, wrapped
from skirmish.ui.art.theme import Style

_FINENESS = 2  # drawn larger than the map's own pixels, to bear zooming in
_LONGEST_SIDE = 2048


def lettered(lettering: Lettering) -> Image.Image:
    """An image to stretch over the text's box."""
    scale = min(_FINENESS, _LONGEST_SIDE / max(lettering.width, lettering.height))
    size = max(1, round(lettering.width * scale)), max(1, round(lettering.height * scale))
    surface = pygame.Surface(size, pygame.SRCALPHA)
    style, lines = _fitted(lettering)
    if style.size * scale >= 1:
        pitch = _pitch(style) * scale
        top = (surface.height - pitch * len(lines)) * lettering.down
        for number, line in enumerate(lines):
            image = text_image(line, style, scale)
            left = (surface.width - image.width) * lettering.across
            surface.blit(image, (left, top + pitch * (number + 0.5) - image.height / 2))
    surface.fill(lettering.colour, special_flags=pygame.BLEND_RGBA_MULT)
    return Image.frombytes("RGBA", size, pygame.image.tobytes(surface, "RGBA"))


def _pitch(style: Style) -> float:
    return style.size * 1.15


def _fitted(lettering: Lettering) -> tuple[Style, tuple[str, ...]]:
    """The box was sized for another typeface, so the letters shrink until they fit it."""
    style = Style("bold" if lettering.bold else "regular", lettering.size, (255, 255, 255))
    while style.size:
        lines = tuple(lettering.text.splitlines())
        if lettering.wraps:
            lines = wrapped(lettering.text, style, int(lettering.width))
        widest = max(text_width(line, style) for line in lines)
        if widest <= lettering.width and _pitch(style) * len(lines) <= lettering.height:
            return style, lines
        style = style._replace(size=style.size * 15 // 16)
    return style, ()
