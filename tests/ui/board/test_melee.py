"""A melee can be read."""

from itertools import combinations, permutations

import pygame
import pytest

from skirmish.bots import BOTS, fight
from skirmish.content.scenarios.loading import load_scenario
from skirmish.rules.choices import Attack
from skirmish.rules.events import RoundBegan
from skirmish.rules.model.scenario import Goal
from tests.rules.sandbox import Sandbox
from tests.rules.test_swashbuckling import PARRIES, SURE, SWASHBUCKLER
from tests.ui.board.stages import Film, filmed, watching

SCRUM = "......... ......... ...AaB... ...bCc... ...DdE... ......... ........."


def badges(battle, name):
    """The words that pointing at the figure brings up."""
    driver, view = watching(battle)
    before = [each.text for each in driver.app.ui.writings if each.loose]
    driver.hover(view.camera.centre_of(battle[name].square))
    return [each.text for each in driver.app.ui.writings if each.loose and each.text not in before]


@pytest.mark.parametrize("middle", [{}, {"like": "ogre", "siz": 30}, {"like": "knight"}, {"prone": True}])
def test_nobody_in_a_scrum_is_much_hidden(middle):
    _, view = watching(Sandbox(SCRUM, C=middle))
    shapes = [(place, pygame.mask.from_surface(image, 200)) for _, place, image in view._miniatures._drawn]
    assert len(shapes) == 9
    for (place, shape), (other_place, other) in permutations(shapes, 2):
        hidden = shape.overlap_area(other, (other_place.x - place.x, other_place.y - place.y))
        assert hidden < 0.15 * shape.count()


def test_a_figure_in_the_open_keeps_its_full_size():
    _, view = watching(Sandbox("......... .A....Ba. ........."))
    heights = {square: place.h for square, place, _ in view._miniatures._drawn}
    assert heights[1, 1] > 1.3 * heights[6, 1]


def test_a_bystander_is_no_larger_than_the_melee_beside_it():
    _, view = watching(Sandbox(".Aa...... B........ ........."))
    assert len(set(view._motion.scales.values())) == 1


def test_nobody_changes_size_in_a_press():
    battle = Sandbox("Aa..", SWASHBUCKLER, A=SURE, a=PARRIES)
    driver, view = watching(battle)
    before = dict(view._motion.scales)
    battle.play(Attack(1), 40, 40)
    view.follow(battle.events)
    while view.busy:
        driver.wait(0.04)
        assert view._motion.scales == before


def test_hit_points_lie_level_and_apart_even_under_the_prone():
    bars = filmed(Sandbox(SCRUM, A=SURE, a=PARRIES, C={"prone": True}), Attack(5), 40, 40).frames[-1].bars
    assert len(bars) == 9
    assert all(bar.w > 3 * bar.h for bar in bars)
    assert not any(one.colliderect(other) for one, other in combinations(bars, 2))


@pytest.mark.parametrize("name", ["tavern-brawl", "rooftops"])
def test_no_writing_overprints_another_in_a_real_battle(name):
    battle = fight(load_scenario(name), [BOTS["quick"]] * 2, 1)
    rounds = [at for at, event in enumerate(battle.events) if isinstance(event, RoundBegan)]
    film = Film(battle, rounds[1], rounds[2]).run(0.15)
    assert sum(len(frame.words) for frame in film.frames) > 20
    for frame in film.frames:
        assert not any(one.colliderect(other) for one, other in combinations(frame.writing, 2))


def test_a_zones_name_makes_way_for_words_and_comes_back():
    yard = {"zones": {"yard": ((4, 1),)}, "goals": (Goal("hold", 0, zone="yard", count=2),)}
    rows = "......... ......... ...Aa.... ......... ........."
    film = filmed(Sandbox(rows, scenario=yard, A=SURE, a=PARRIES), Attack(1), 40, 40)
    x = film.view.camera.centre_of((4, 2))[0]
    assert {abs(frame.writing[-1].centerx - x) <= 1 for frame in film.frames if frame.words} == {True}
    assert "The yard" in film.driver.texts()


def test_a_leader_is_marked():
    battle = Sandbox("....... .A.B..a .......", A={"leader": True})
    assert (badges(battle, "A"), badges(battle, "B")) == (["Leader"], [])


@pytest.mark.parametrize(
    ("rows", "rules", "marks"),
    [(".AaB. .....", SWASHBUCKLER, ["Flanked"]), (".Aa.. .B...", SWASHBUCKLER, []), (".AaB. .....", {}, [])],
)
def test_a_flank_is_marked_where_the_rules_have_flanks(rows, rules, marks):
    assert badges(Sandbox(f"..... {rows}", rules), "a") == marks


def test_the_cornered_are_marked():
    battle = Sandbox("..... .Aa#. .....", SWASHBUCKLER, A=SURE, a=PARRIES)
    battle.play(Attack(1), 40, 40)
    assert badges(battle, "a") == ["Cornered"]


def test_in_a_melee_only_one_who_is_above_a_foe_has_its_level_marked():
    battle = Sandbox("........... Aa..Bb..C.c", relief={"heights": "21002200300 21002200300"})
    assert [badges(battle, name) for name in "AaBC"] == [["Level 2"], [], [], ["Level 3"]]
