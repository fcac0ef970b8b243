from itertools import product

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.rules.geometry.relief import FLAT
from skirmish.ui.art.maps.ground import GroundPicture
from skirmish.ui.art.relief.edges import rails
from skirmish.ui.art.relief.levels import Levels
from skirmish.ui.art.relief.materials import material_under
from skirmish.ui.art.relief.numbers import is_numbered
from skirmish.ui.art.relief.picture import ReliefPicture
from tests.rules.sandbox import board_of
from tests.ui.art.pictures import all_differ, pixels

pytestmark = pytest.mark.usefixtures("window")

PX = 40
GREY = (140, 140, 140)
FIELD = "....... " * 7
EDGE = (2, 2, "south")


@pytest.fixture(scope="module")
def window():
    pygame.init()
    pygame.display.set_mode((1, 1))


def tower(level):
    """Three squares each way, in the middle of the field."""
    return "0000000 " * 2 + f"00{str(level) * 3}00 " * 3 + "0000000 " * 2


def painted(board, region=None, size=PX, colour=GREY):
    """The relief alone, over plain ground."""
    region = region or pygame.Rect(0, 0, board.width, board.height)
    picture = pygame.Surface((region.w * size, region.h * size))
    picture.fill(colour)
    relief = ReliefPicture(GroundPicture("", board.rows), board.relief)
    relief.paint(picture, size, region)
    relief.draw_doors(picture, size, (-region.x * size, -region.y * size), board.relief)
    return picture


def light(picture, x, y, width=0.1, height=0.1):
    return sum(pygame.transform.average_color(picture, [PX * each for each in (x, y, width, height)])[:3]) / 3


def test_level_ground_is_left_as_it_is():
    assert pixels(painted(board_of(FIELD, tower(0)))) == pixels(painted(board_of(FIELD)))


def test_higher_ground_is_lighter_but_never_white():
    picture = painted(board_of(FIELD, tower(2)))
    assert light(picture, 3.5, 3.5) > 1.15 * light(picture, 0.2, 0.2)
    assert 235 < light(painted(board_of(FIELD, tower(9)), colour=(235, 235, 235)), 3.5, 3.5) < 250


def test_a_greater_drop_casts_a_longer_shadow_to_the_south_east():
    low, high = (painted(board_of(FIELD, tower(level))) for level in (2, 6))
    assert light(low, 6.4, 4.5) == light(low, 0.4, 4.5)
    assert light(high, 6.4, 4.5) < 0.8 * light(high, 0.4, 4.5)


@pytest.mark.parametrize("turns", range(4))
def test_a_drop_has_a_face_on_every_side(turns):
    picture = pygame.transform.rotate(painted(board_of(FIELD, tower(2))), 90 * turns)
    foot = [sum(picture.get_at((x, 5 * PX + 2))[:3]) / 3 for x in range(3 * PX, 4 * PX)]
    assert max(foot) - min(foot) > 15  # a shadow alone would be even
    assert sum(foot) / PX < light(picture, 3.5, 3.5)


def test_each_kind_of_edge_and_link_has_a_picture_of_its_own():
    link = ((2, 2), (2, 3))
    kinds = [
        {},
        {"walls": [EDGE]},
        {"windows": [EDGE]},
        {"doors": [EDGE]},
        {"doors": [EDGE], "opened": [EDGE]},
        {"doors": [EDGE], "locked": [EDGE]},
        {"ladders": [link]},
        {"ropes": [link]},
    ]
    assert all_differ(pixels(painted(board_of(FIELD, **kind))) for kind in kinds)


def test_a_window_is_a_rail_only_along_a_drop_and_apart_from_walls():
    levels = Levels(board_of(FIELD).rows, tuple(tower(2).split()))
    brink = (2, 4, "south"), (3, 4, "south")
    relief = FLAT._replace(windows=(*brink, (0, 0, "east")))
    assert rails(relief, levels) == set(brink)
    assert rails(relief._replace(walls=((4, 4, "south"),)), levels) == set()


@pytest.mark.parametrize(
    ("colour", "kind"),
    [
        ((104, 146, 70), "rock"),
        ((190, 140, 85), "timber"),
        ((150, 150, 150), "masonry"),
        ((200, 170, 110), "masonry"),
    ],
)
def test_a_cliff_is_made_of_what_suits_the_ground_on_it(colour, kind):
    assert material_under([colour] * 4).kind == kind


def test_every_raised_stretch_is_numbered_and_the_plain_is_not():
    heights = ("02000", "00030", "10030")
    levels = Levels((".....",) * 3, heights)
    shown = {heights[y][x] for x, y in product(range(5), range(3)) if is_numbered(levels, (x, y))}
    assert shown == {"1", "2", "3"}


def grids(symbols):
    return st.lists(st.text(symbols, min_size=6, max_size=6), min_size=4, max_size=4).map(" ".join)


@settings(max_examples=15, deadline=None)
@given(grids("...#~"), grids("0012349"), st.sampled_from((4, 12, 24, 48)))
def test_parts_of_any_relief_join_without_a_seam(terrain, heights, size):
    edges = {"walls": [(2, 0, "east"), (4, 3, "east")], "windows": [EDGE], "doors": [(2, 1, "east")]}
    board = board_of(terrain, heights, ladders=[((2, 3), (3, 3))], ropes=[((0, 0), (5, 2))], **edges)
    whole, part = painted(board, size=size), painted(board, pygame.Rect(3, 1, 3, 3), size)
    same = pygame.mask.from_threshold(
        part, 0, (12, 12, 12), whole.subsurface(3 * size, size, *part.size).copy()
    )
    assert same.count() > 0.99 * part.width * part.height
