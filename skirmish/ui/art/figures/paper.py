"""Paper tigers: a figure's print cut out of card, and that card crumpling into a ball.

Each picture has the figure's feet at `foot`, and `scale` pixels to a unit of the parts.
"""

import math
from functools import lru_cache
from itertools import product
from random import Random

import pygame
from PIL import Image
from pygame import Rect, Surface, Vector2

from skirmish.ui.art.paint import INK, VIOLET_SHADOW, Rgb, css, group, rasterise, rimmed

PRINT_SCALE, PRINT_LIFT = 0.88, 7  # the print and its margin take the room of a solid figure
PORTRAIT_MARGIN = 8  # a portrait stands back far enough to show the cut edge
_CARD: Rgb = (255, 251, 240)
_CUT_EDGE: Rgb = (190, 164, 120)
_MARGIN = 4
_SNIP = 5  # units along the outline between turns of the scissors
_TAB = Rect(-19, -16, 38, 19)
_FOLD = (226, 222, 228)  # what the half that is turned from the light is multiplied by
_FADING = 18  # of 255
_GRAIN_PX = 64
_BALL = Rect(-19, -26, 38, 35)
_FACETS = 4  # along each side of a crumpling card

Point = tuple[int, int]


def cut_out(figure: Surface, foot: Point, scale: float) -> Surface:
    """The figure printed on card, with a white margin, a fold down the middle and a tab to stand on."""
    outline = _outline(figure, foot, scale)
    box = (0, 0, figure.width / scale, figure.height / scale)
    card = rasterise(f'<path d="{outline}" fill="{css(_CARD)}"/>', box, scale)
    faded = figure.copy()
    faded.fill((255 - _FADING,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    faded.fill((_FADING + 4, _FADING, _FADING - 6), special_flags=pygame.BLEND_RGB_ADD)
    card.blit(faded)
    used = card.get_bounding_rect()
    for corner in product(range(used.x, used.right, _GRAIN_PX), range(used.y, used.bottom, _GRAIN_PX)):
        card.blit(_grain(), corner, special_flags=pygame.BLEND_RGB_MULT)
    card.fill(_FOLD, (foot[0], 0, card.width, card.height), pygame.BLEND_RGB_MULT)
    card.fill((22, 22, 22), (foot[0] - round(scale), 0, round(scale), card.height), pygame.BLEND_RGB_ADD)
    rim = f'<path d="{outline}" fill="{css(_CUT_EDGE)}" stroke="{css(INK)}" stroke-width="2.2" '
    rim += 'stroke-linejoin="round"/>'
    thickness = f'<path d="{outline}" fill="{css(_CUT_EDGE)}"/>'
    picture = rasterise(rim + group(rim + thickness, "translate(1.8 .6)"), box, scale)
    picture.blit(card)
    return picture


def _outline(figure: Surface, foot: Point, scale: float) -> str:
    """A path of straight cuts, which pass over the narrow gaps between limbs as scissors would."""
    small = pygame.transform.smoothscale_by(figure, 1 / scale)
    shape, tab = pygame.mask.from_surface(small, 60), _TAB.move(foot[0] / scale, foot[1] / scale)
    grown = pygame.Mask(small.size)
    shape.convolve(_disc(_MARGIN + 4), grown, (-_MARGIN - 4, -_MARGIN - 4))
    grown.draw(pygame.Mask(tab.inflate(8, 8).size, fill=True), tab.inflate(8, 8).topleft)
    # Whatever hovers is held up by a strip of the card.
    strip = tab.inflate(-14, 0).union((tab.centerx, shape.centroid()[1], 1, 1))
    grown.draw(pygame.Mask(strip.size, fill=True), strip.topleft)
    grown.invert()
    card = pygame.Mask(small.size)
    grown.convolve(_disc(4), card, (-4, -4))
    card.invert()
    card.erase(pygame.Mask(small.size, fill=True), (0, tab.bottom))
    return "".join(
        "M" + "L".join(f"{x + 0.5} {y + 0.5}" for x, y in piece.outline(_SNIP)) + "Z"
        for piece in card.connected_components(_SNIP**2)
    )


@lru_cache(maxsize=2)
def _disc(radius: int) -> pygame.Mask:
    disc = pygame.Mask((2 * radius + 1, 2 * radius + 1))
    for x, y in product(range(2 * radius + 1), repeat=2):
        disc.set_at((x, y), math.hypot(x - radius, y - radius) <= radius + 0.3)
    return disc


@lru_cache(maxsize=1)
def _grain() -> Surface:
    """Short fibres, to multiply the card by."""
    grain, chance = Surface((_GRAIN_PX, _GRAIN_PX), depth=32), Random(0)
    grain.fill("white")
    for _ in range(420):
        grey = chance.randrange(234, 252)
        fibre = chance.randrange(_GRAIN_PX), chance.randrange(_GRAIN_PX), chance.randint(1, 4), 1
        grain.fill((grey, grey - 1, grey - 4), fibre)
    return grain


def crumpling(card: Surface, foot: Point, scale: float, progress: float) -> Surface:
    """The card buckled into facets, and shrunk that share of the way to a ball."""
    whole, ball = card.get_bounding_rect(), _ball_px(foot, scale).inflate(4 * scale, 4 * scale)
    place = Rect([round(start + (end - start) * progress) for start, end in zip(whole, ball, strict=True)])
    picture = Surface(card.size, pygame.SRCALPHA)
    picture.blit(rimmed(_buckled(card.subsurface(whole), place.size, progress), round(scale)), place)
    return picture


def ball(card: Surface, blank: Surface, folds: Surface, foot: Point, scale: float) -> Surface:
    """The blank ball, with scraps of the card's print showing between its folds."""
    whole, place = card.get_bounding_rect(), _ball_px(foot, scale)
    picture = blank.copy()
    middle = card.subsurface(whole.inflate(-0.35 * whole.w, -0.25 * whole.h))
    picture.blit(_buckled(middle, place.size, 1), place)
    picture.blit(folds)
    picture.blit(blank, special_flags=pygame.BLEND_RGBA_MIN)
    return rimmed(picture, round(scale))


def _ball_px(foot: Point, scale: float) -> Rect:
    return Rect([length * scale for length in _BALL]).move(foot)


def _buckled(card: Surface, size: Point, strength: float) -> Surface:
    """Each facet shows a skewed part of the card. The same corners move the same way in every frame."""
    chance, corners = Random(3), list(product(range(_FACETS + 1), repeat=2))
    jolts = {corner: Vector2(chance.uniform(-1, 1), chance.uniform(-1, 1)) * strength for corner in corners}

    def at(corner: Point, within: Point, jolt: float) -> Point:
        x, y = (jolts[corner] * jolt + corner) / _FACETS
        return round(x * within[0]), round(y * within[1])

    mesh, shading = [], Surface(size, pygame.SRCALPHA)
    for x, y in product(range(_FACETS), repeat=2):
        quad = (x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)
        source = [length for corner in quad for length in at(corner, card.size, 0.95)]
        mesh.append(((*at(quad[0], size, 0), *at(quad[2], size, 0)), source))
        for half in (quad[:3], (*quad[2:], quad[0])) if (x + y) % 2 else (quad[1:], (quad[3], *quad[:2])):
            tone = (*chance.choice((VIOLET_SHADOW, _CARD)), round(chance.uniform(40, 170) * strength**0.5))
            pygame.draw.polygon(shading, tone, [at(corner, size, 0.3) for corner in half])
    image = Image.frombytes("RGBA", card.size, pygame.image.tobytes(card, "RGBA"))
    warped = image.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)
    picture = pygame.image.frombytes(warped.tobytes(), size, "RGBA").convert(shading)
    cutter = picture.copy()
    cutter.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    shading.blit(cutter, special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(shading)
    return picture
