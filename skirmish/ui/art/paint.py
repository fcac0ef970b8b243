"""Colours, and SVG text turned into surfaces."""

import io

import pygame
from pygame import Surface
from pygame.typing import ColorLike

Rgb = tuple[int, int, int]
Box = tuple[float, float, float, float]  # left, top, width, height

INK: Rgb = (26, 20, 32)
WARM_LIGHT: Rgb = (255, 246, 218)
VIOLET_SHADOW: Rgb = (28, 20, 48)


def rgb(colour: ColorLike) -> Rgb:
    """Any of pygame's ways to give a colour, as something that a cache can hash."""
    parsed = pygame.Color(colour)
    return parsed.r, parsed.g, parsed.b


def lit(colour: ColorLike, amount: float) -> Rgb:
    """Towards warm light, or towards violet shadow if the amount is negative."""
    return rgb(pygame.Color(colour).lerp(WARM_LIGHT if amount > 0 else VIOLET_SHADOW, abs(amount)))


def css(colour: Rgb) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def group(shapes: str, transform: str) -> str:
    return f'<g transform="{transform}">{shapes}</g>'


def rasterise(shapes: str, box: Box, scale: float) -> Surface:
    """Draw what lies in the box, at `scale` pixels to the unit."""
    left, top, width, height = box
    placed = group(shapes, f"scale({scale:.5f}) translate({-left} {-top})")
    size = f'width="{max(1, round(width * scale))}" height="{max(1, round(height * scale))}"'
    drawn = pygame.image.load(io.BytesIO(f"<svg {size}>{placed}</svg>".encode()), "drawing.svg")
    # The loader's byte order is not the screen's, and would miss pygame's fast blits.
    return drawn.convert(Surface((1, 1), pygame.SRCALPHA))


def silhouette(picture: Surface, colour: Rgb) -> Surface:
    shape = Surface(picture.get_size(), pygame.SRCALPHA)
    shape.fill((*colour, 255))
    cutter = Surface(picture.get_size(), pygame.SRCALPHA)
    cutter.fill((255, 255, 255, 0))
    cutter.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shape.blit(cutter, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return shape


def rimmed(picture: Surface, width: int) -> Surface:
    """The picture with a dark rim, which lifts it off any ground."""
    shape = silhouette(picture, INK)
    result = shape.copy()
    slant = round(width * 0.7)
    for x, y in ((width, 0), (0, width), (slant, slant), (slant, -slant)):
        result.blit(shape, (x, y), special_flags=pygame.BLEND_RGBA_MAX)
        result.blit(shape, (-x, -y), special_flags=pygame.BLEND_RGBA_MAX)
    result.blit(picture, (0, 0))
    return result
