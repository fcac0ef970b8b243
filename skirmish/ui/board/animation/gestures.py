"""How a gesture changes a miniature's picture. `Motion` gives where it is."""

from functools import lru_cache
from math import pi, sin

import pygame
from pygame import Vector2

from skirmish.ui.art.figures.miniature import Sprite
from skirmish.ui.board import colours
from skirmish.ui.board.animation.motion import GestureKind

UNALTERED = (None, "strike", "lunge", "slip")  # these only move the sprite
_PRONE_ANGLE, _PRONE_SCALE = 68, 0.88


def turned(sprite: Sprite, angle: float, scale: float = 1, centring: float = 0) -> Sprite:
    """Anticlockwise about its base. `centring` is the share of the way that its middle comes to there."""
    image = pygame.transform.rotozoom(sprite.surface, angle, scale)
    foot = (Vector2(sprite.anchor) - sprite.surface.get_rect().center).rotate(-angle) * scale * (1 - centring)
    return Sprite(image, (round(image.width / 2 + foot.x), round(image.height / 2 + foot.y)))


def _toppling(sprite: Sprite, share: float, backwards: int, turns: int = 0) -> Sprite:
    angle = (_PRONE_ANGLE + 360 * turns) * share * backwards
    image, (x, y) = turned(sprite, angle, 1 - (1 - _PRONE_SCALE) * share, min(1, share * (1 + 4 * turns)))
    return Sprite(image, (x, y + round(0.16 * share * sprite.surface.height)))


@lru_cache(maxsize=64)
def tipped_over(sprite: Sprite, facing_left: bool) -> Sprite:
    """On its back. Unlike the fallen, it keeps its colours."""
    return _toppling(sprite, 1, -1 if facing_left else 1)


def gesturing(sprite: Sprite, gesture: GestureKind | None, progress: float, facing_left: bool) -> Sprite:
    if gesture in UNALTERED:
        return sprite
    backwards = -1 if facing_left else 1
    match gesture:
        case "fall":
            return turned(sprite, 80 * progress**2 * backwards, 1 - 0.2 * progress, 0.6 * progress)
        case "topple":
            return _toppling(sprite, progress**2, backwards)
        case "tumble":
            return _toppling(sprite, progress, backwards, turns=1)
        case "teeter":
            return turned(sprite, (12 + 14 * sin(7 * pi * progress)) * sin(pi * progress) * backwards)
        case "swing":
            return turned(sprite, -22 * sin(2 * pi * progress) * backwards)
        case "clamber":
            return turned(sprite, 9 * sin(6 * pi * progress))
        case "plunge":
            spun = turned(sprite, 300 * progress**2 * backwards, 1 - 0.8 * progress**2, progress)
            return _faded(spun, 4 * (1 - progress))
        case "flinch":
            image = sprite.surface.copy()
            flush = [round(part * (1 - progress) * 0.7) for part in colours.BLOOD]
            image.fill(flush, special_flags=pygame.BLEND_RGB_ADD)
            return Sprite(image, sprite.anchor)
        case "flee":
            return _faded(turned(sprite, -12 * backwards), 2.5 * (1 - progress))
    return _faded(sprite, progress if gesture == "appear" else 1 - progress)


def _faded(sprite: Sprite, opacity: float) -> Sprite:
    image = sprite.surface.copy()
    image.set_alpha(round(255 * min(1, opacity)))
    return Sprite(image, sprite.anchor)
