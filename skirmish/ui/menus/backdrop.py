"""The painted scene behind the main menu."""

from functools import cache, lru_cache
from math import ceil

import pygame

from skirmish.content.folders import ASSETS
from skirmish.content.scenarios.loading import load_scenario
from skirmish.rules.model.scenario import Scenario
from skirmish.ui.art import theme
from skirmish.ui.art.maps.ground import GroundPicture
from skirmish.ui.panels.map_preview import set_out

_VIEW = pygame.Rect(0, 2, 18, 11)  # in squares
_SHADE_SIZE = (64, 36)


@cache
def _scene() -> tuple[Scenario, GroundPicture]:
    scenario = load_scenario(ASSETS / "menu.toml")
    return scenario, GroundPicture(scenario.map_file, scenario.board.rows)


def _darkness(across: float, down: float, menu: float) -> float:
    """Deep behind the menu, and a little in the corners. All three are shares of the window."""
    fading = max(0, min(1, (menu + 0.14 - across) / 0.24))
    corner = (across - 0.62) ** 2 + (down - 0.5) ** 2
    return min(0.93, 0.9 * fading * fading * (3 - 2 * fading) + 1.1 * corner)


def _shade(size: tuple[int, int], menu: float) -> pygame.Surface:
    small = pygame.Surface(_SHADE_SIZE, pygame.SRCALPHA)
    for x in range(small.width):
        for y in range(small.height):
            darkness = _darkness(x / small.width, y / small.height, menu)
            small.set_at((x, y), (*theme.INK, round(255 * darkness)))
    return pygame.transform.smoothscale(small, size)


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int], menu_px: int) -> pygame.Surface:
    """The scene, filling a window of this size and darkened on the left for the menu."""
    scenario, ground = _scene()
    square_px = ceil(max(size[0] / _VIEW.w, size[1] / _VIEW.h))
    scene = ground.draw(square_px, _VIEW)
    set_out(scene, scenario, square_px, _VIEW.topleft)
    picture = pygame.Surface(size).convert()
    picture.blit(scene, scene.get_rect(midright=picture.get_rect().midright))
    picture.blit(_shade(size, menu_px / size[0]))
    return picture
