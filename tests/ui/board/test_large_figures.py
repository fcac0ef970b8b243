import pygame
import pytest

from skirmish.rules import choices as do
from skirmish.ui.board.drawing import miniatures
from tests.rules.sandbox import Sandbox
from tests.ui.board.stages import watching

DRAGON = {"look": "dragon", "siz": 40}


def test_pointing_at_a_tall_figure_means_it_where_a_man_would_not_reach():
    def pointed(**figure):
        driver, view = watching(Sandbox("..... ..... ..A.. ....a", A=figure))
        driver.hover(view.camera.centre_of((2.3, 0.45)))
        return view.pointed

    assert (pointed(look="bare", weapons=["fist"]), pointed(**DRAGON)) == ((2, 0), (2, 2))


def test_there_is_room_above_the_board_for_a_dragon():
    _, view = watching(Sandbox("A.. ... ... ... ... ... ..a", A=DRAGON))
    camera = view.camera
    assert camera.centre_of((0, 0))[1] - camera.viewport.top > 1.9 * camera.square_px


def test_a_figure_shows_through_the_troll_before_it():
    def seen(look):
        battle = Sandbox("A.... ..b.. ..a..", a={"look": "troll", "siz": 35}, b={"look": look, "siz": 4})
        driver, view = watching(battle)
        place = pygame.Rect(0, 0, 10, 10).move_to(center=view.camera.centre_of((2, 0.9)))
        return pygame.image.tobytes(driver.app.surface.subsurface(place), "RGB")

    assert seen("rat") != seen("snake")


def test_a_wolf_takes_its_striking_pose_to_attack(monkeypatch):
    poses, draw = set(), miniatures.miniature

    def noting(look, size, pose, facing_left):
        poses.add((look.animal, pose))
        return draw(look, size, pose, facing_left)

    monkeypatch.setattr(miniatures, "miniature", noting)
    battle = Sandbox("Aa", A={"look": "wolf"})
    driver, view = watching(battle)
    assert ("wolf", "striking") not in poses
    battle.play(do.Attack(1), 90)
    view.follow(battle.events)
    driver.wait(2, frames=40)
    assert ("wolf", "striking") in poses


@pytest.mark.parametrize("figure", [{}, DRAGON, {"look": "troll", "siz": 35}, {"look": "great-helm mounted"}])
def test_the_pointer_over_a_figure_in_the_top_row_is_whole(figure, monkeypatch):
    tops, draw = [], miniatures._draw_pointer

    def noting(canvas, point):
        draw(canvas, point)
        tops.append(canvas.tags.obstacles[-1].top)

    monkeypatch.setattr(miniatures, "_draw_pointer", noting)
    _, view = watching(Sandbox("A.. ... ... ... ... ... ... ... ..a", A=figure))
    assert min(tops) >= view.camera.viewport.top
