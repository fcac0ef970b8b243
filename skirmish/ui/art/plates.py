"""The rounded, shaded rectangle that panels, buttons and bars are made of."""

import io
from functools import lru_cache

import pygame

from skirmish.ui.art.theme import Colour, mix

_STRIP = 128  # pixels of a plate's middle that are kept, to be repeated along it


def _hex(colour: Colour | None) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour) if colour else "none"


@lru_cache(maxsize=384)
def _slices(
    height: int, radius: int, fill: Colour | None, edge: Colour | None, line: int
) -> tuple[pygame.Surface, pygame.Surface]:
    """The two ends side by side, and a strip of the middle. Plates of any width share them."""
    width = 2 * max(radius, line) + 2
    inset = line / 2 if edge else 0
    shade = paint = "none"
    if fill:
        top, bottom = _hex(mix(fill, (255, 244, 208), 0.05)), _hex(mix(fill, (0, 0, 0), 0.17))
        shade = f'<stop offset="0" stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
        paint = "url(#shade)"
    drawing = (
        f'<svg width="{width}" height="{height}"><linearGradient id="shade" gradientUnits="userSpaceOnUse" '
        f'x1="0" y1="0" x2="0" y2="{height}">{shade}</linearGradient><rect x="{inset}" y="{inset}" '
        f'width="{width - 2 * inset}" height="{height - 2 * inset}" rx="{radius}" fill="{paint}" '
        f'stroke="{_hex(edge)}" stroke-width="{line}"/></svg>'
    )
    ends = pygame.image.load(io.BytesIO(drawing.encode()), "plate.svg").convert_alpha()
    middle = pygame.transform.scale(ends.subsurface(width // 2, 0, 1, height), (_STRIP, height))
    return ends, middle.convert() if fill else middle


def draw_plate(
    surface: pygame.Surface,
    rect: pygame.Rect,
    fill: Colour | None,
    edge: Colour | None,
    radius: int,
    line: int,
) -> None:
    """Draw a plate; all sizes are in pixels."""
    if rect.w < 1 or rect.h < 1:
        return
    ends, middle = _slices(rect.h, min(radius, rect.w // 2, rect.h // 2), fill, edge, line)
    end = min(ends.width // 2, rect.w // 2)
    surface.blit(ends, rect, (0, 0, end, rect.h))
    surface.blit(ends, (rect.right - end, rect.y), (ends.width - end, 0, end, rect.h))
    for x in range(rect.x + end, rect.right - end, _STRIP):
        surface.blit(middle, (x, rect.y), (0, 0, min(_STRIP, rect.right - end - x), rect.h))
