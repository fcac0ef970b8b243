"""Light on uneven ground. It comes from the upper left, as it does in the maps."""

from math import ceil

import pygame
from PIL import Image, ImageChops, ImageFilter
from pygame import Rect, Surface

from skirmish.rules.geometry.relief import TOP_LEVEL
from skirmish.ui.art.relief.levels import Levels

_GAIN = 0.1  # of brightness, for each level
_MOST_GAIN = 0.26
_FINE = 12  # pixels to a square at which shadows are worked out
_LEVEL = 24  # a level, as a shade of grey
_REACH = 0.4  # squares of shadow for each level
_SHADOW = (104, 102, 142)  # what full shadow multiplies the ground by
_CAST = [min(205, max(0, depth - _LEVEL // 2) * 34) for depth in range(256)]
_FOOT = [min(170, max(0, depth - 1) * 14) for depth in range(256)]
_PALETTE = [(*(255 - (255 - full) * depth // 255 for full in _SHADOW),) for depth in range(256)]


def brighten(picture: Surface, levels: Levels, region: Rect) -> None:
    """Higher ground is lighter, and lower ground darker."""
    small = pygame.image.frombytes(levels.image(region).tobytes(), region.size, "P")
    for sign, blend in ((1, pygame.BLEND_RGB_ADD), (-1, pygame.BLEND_RGB_SUB)):
        gains = [min(_MOST_GAIN, sign * (level - levels.middle) * _GAIN) for level in range(TOP_LEVEL + 1)]
        small.set_palette([(max(0, round(255 * gain)),) * 3 for gain in gains])
        shares = small.convert(picture)
        if any(pygame.image.tobytes(shares, "RGB")):
            change = pygame.transform.scale(shares, picture.size)
            change.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
            if sign > 0:
                change.blit(_headroom(picture), special_flags=pygame.BLEND_RGB_MIN)
            picture.blit(change, special_flags=blend)


def _headroom(picture: Surface) -> Surface:
    """Half the way to white, so that snow and pale stone keep their detail."""
    room = Surface(picture.size, 0, picture)
    room.fill("white")
    room.blit(picture, special_flags=pygame.BLEND_RGB_SUB)
    halved = Surface(picture.size, 0, picture)
    halved.fill((128, 128, 128))
    halved.blit(room, special_flags=pygame.BLEND_RGB_MULT)
    return halved


def cast_shadows(picture: Surface, levels: Levels, region: Rect) -> None:
    """A shadow's length grows with the drop, and there is a little shade at the foot of any rise."""
    fine = min(_FINE, picture.width // region.w)
    margin = ceil(levels.span * _REACH) + 1
    around = Rect(region.x - margin, region.y - margin, region.w + margin + 1, region.h + margin + 1)
    coarse = levels.image(around)
    if len(set(coarse.tobytes())) == 1:
        return
    size = around.w * fine, around.h * fine
    ground = coarse.point(lambda level: level * _LEVEL).resize(size, Image.Resampling.NEAREST)
    cast = ImageChops.subtract(_shaded_up_to(ground, fine, margin), ground).point(_CAST)
    foot = ImageChops.subtract(ground.filter(ImageFilter.BoxBlur(fine / 2.4)), ground).point(_FOOT)
    shade = ImageChops.screen(cast, foot).filter(ImageFilter.BoxBlur(fine / 20))
    box = margin * fine, margin * fine, size[0] - fine, size[1] - fine
    stretched = shade.resize(picture.size, Image.Resampling.BILINEAR, box)
    tint = pygame.image.frombytes(stretched.tobytes(), picture.size, "P")
    tint.set_palette(_PALETTE)
    picture.blit(tint.convert(picture), special_flags=pygame.BLEND_RGB_MULT)


def _shaded_up_to(ground: Image.Image, fine: int, squares: int) -> Image.Image:
    """The height below which each point is in shadow. Each pass doubles how far shadows have been carried."""
    ceiling, stride = ground, 1
    while stride < squares * fine:
        carried = ceiling.crop((-stride, -stride, ground.width - stride, ground.height - stride))
        sunk = Image.new("L", ground.size, min(255, round(stride / fine / _REACH * _LEVEL)))
        ceiling, stride = ImageChops.lighter(ceiling, ImageChops.subtract(carried, sunk)), stride * 2
    return ceiling
