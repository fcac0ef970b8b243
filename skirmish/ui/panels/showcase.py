"""Miniatures shown off large, on a patch of painted ground."""

from functools import lru_cache
from math import ceil

import pygame

from skirmish.rules.model.profile import Profile
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.figures.look import Look, opening_look
from skirmish.ui.art.figures.miniature import Sprite, fitted
from skirmish.ui.art.maps.stock_terrain import draw_terrain
from skirmish.ui.panels.map_preview import FRAME

_TALL = 2.1  # squares from the top of the picture to its foot, for a figure with a plume
_FOOT = 0.58  # squares from the centre of the base to the foot of the picture
_GROUND_SQUARE = 72
_RIM = 3


@lru_cache(maxsize=6)
def _meadow(size: tuple[int, int], square_px: int) -> pygame.Surface:
    """Grass that darkens towards the top, so that heads stand out against it."""
    columns, rows = (ceil(length / square_px) for length in size)
    meadow = draw_terrain(("." * columns,) * rows, square_px).subsurface((0, 0), size).copy()
    shade = pygame.Surface((2, 2), depth=32)
    shade.fill((225, 225, 220))
    shade.fill((96, 104, 124), (0, 0, 2, 1))
    meadow.blit(pygame.transform.smoothscale(shade, size), special_flags=pygame.BLEND_RGB_MULT)
    return meadow


def draw_meadow(ui: kit.Ui, box: kit.Box) -> None:
    if ui.shows(box) and min(box.size) > 2 * _RIM:
        inside = ui.pixels(box.inset(_RIM - 1))
        ui.surface.blit(_meadow(inside.size, ui.px(_GROUND_SQUARE)), inside)
        pygame.draw.rect(ui.surface, FRAME, ui.pixels(box), ui.px(_RIM), border_radius=ui.px(2 * _RIM))


def stance(box: kit.Box) -> tuple[int, tuple[int, int]]:
    """The largest square for a figure in this box, and the centre of its base."""
    square = max(8, round(min(box.h / _TALL, box.w / 1.6)))
    return square, (box.centerx, round(box.centery + square * (_TALL / 2 - _FOOT)))


def place(ui: kit.Ui, sprite: Sprite, base: tuple[float, float]) -> None:
    ui.surface.blit(sprite.surface, sprite.topleft((ui.px(base[0]), ui.px(base[1]))))


def standing_in(
    box: kit.Box, look: Look, scale: float, facing_left: bool = False
) -> tuple[Sprite, tuple[int, int]]:
    """The miniature and the centre of its base. One that would stick out of the box is made smaller."""
    square, (x, y) = stance(box)
    sprite = fitted(look, round(square * scale), facing_left=facing_left)
    left, top = sprite.anchor
    excess = (
        max(top / max(1, y - box.top), max(left, sprite.surface.width - left) / max(1, box.w / 2)) / scale
    )
    if excess > 1:
        sprite = fitted(look, max(1, int(square * scale / excess) - 1), facing_left=facing_left)
    return sprite, (x, y)


def draw_figure(ui: kit.Ui, box: kit.Box, profile: Profile, side: int, facing_left: bool = False) -> None:
    if ui.shows(box):
        with ui.canvas(box):
            place(ui, *standing_in(box, opening_look(profile, side), ui.scale, facing_left))


def showcase(ui: kit.Ui, box: kit.Box, profile: Profile, side: int, facing_left: bool = False) -> None:
    draw_meadow(ui, box)
    draw_figure(ui, box.inset(theme.GAP // 2), profile, side, facing_left)
