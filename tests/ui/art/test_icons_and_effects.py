from typing import get_args

import pygame
import pytest

from skirmish.ui.art import effects
from skirmish.ui.art.d10 import d10
from skirmish.ui.art.icons import IconName, icon
from tests.ui.art.pictures import all_differ, pixels

PASSING = (
    effects.musket_flash,
    effects.smoke,
    effects.slash,
    effects.sparks,
    effects.fireburst,
    effects.glow,
    effects.lightning,
)
LASTING = (effects.arrow, effects.bolt, effects.javelin, effects.spell_circle)


def covered(surface):
    return pygame.mask.from_surface(surface, 20).count()


def test_every_icon_is_its_own_drawing_in_the_colour_asked_for():
    icons = [icon(name, 24, pygame.Color("#e8c16a")) for name in get_args(IconName)]
    assert all_differ(map(pixels, icons))
    for drawn in icons:
        assert drawn.get_size() == (24, 24)
        assert pygame.mask.from_threshold(drawn, "#e8c16a", (4, 4, 4, 255)).count() > 20


@pytest.mark.parametrize("effect", PASSING + LASTING)
@pytest.mark.parametrize("size", [40, 400])
def test_an_effect_shows_and_moves(effect, size):
    early, late = effect(size, 0.25), effect(size, 0.6)
    assert early.width == late.width == size
    assert covered(early) > size
    assert pixels(early) != pixels(late)


@pytest.mark.parametrize("effect", PASSING)
def test_a_passing_effect_leaves_nothing_behind(effect):
    assert covered(effect(64, 1)) == covered(effect(64, 1.3)) == 0


def test_a_sprite_points_down_the_screen_for_a_positive_dy():
    turned = effects.pointed(effects.musket_flash(80, 0.3), 0, 5)
    x, y = pygame.mask.from_surface(turned).centroid()
    assert abs(x - turned.width / 2) < 3 < y - turned.height / 2


def test_a_die_shows_its_face_without_marking_the_next():
    pygame.font.init()
    font = pygame.Font(None, 30)
    seventy, four, again = (pixels(d10(face, 64, "#3d8fe6", font)) for face in ("70", "4", "70"))
    assert seventy == again != four
