import pytest

from skirmish.bots.scene_bot import SceneBot
from skirmish.content.figures.loading import build_figure
from skirmish.rules.odds.dice import SeededDice
from skirmish.rules.scenes.bout import Bout, Steer
from skirmish.rules.scenes.chances import declared_roll
from skirmish.rules.scenes.events import Declaration
from skirmish.rules.scenes.scene import FAR, NEAR, Contestant, Gadget, Manoeuvre, Scene, plain_manoeuvre
from tests.rules.scenes.tables import chase, contest, side

RAM = Manoeuvre("Ram", "drive", furthest=NEAR, heavy=2, one_target=True)
HIDE = Manoeuvre("Hide", "stealth", closest=FAR)
OIL = (Gadget("Oil", 40),)


def test_it_takes_the_better_skill_if_that_is_in_reach():
    def chosen(distance):
        bout = chase(side(40, HIDE, skills={"stealth": 80}), side(50, range=distance))
        return SceneBot().declaration(bout, 0).manoeuvre

    assert (chosen(NEAR), chosen(FAR)) == (0, 1)


def test_a_master_stunts_and_an_underdog_does_not():
    bout = contest(side(150), side(60))
    assert SceneBot().declaration(bout, 0).stunt >= 50
    assert SceneBot().declaration(contest(side(30), side(60)), 0).stunt == 0


def test_it_keeps_a_gadget_until_it_counts():
    bout = contest(side(150, gadgets=OIL), side(150))
    assert SceneBot().declaration(bout, 0).gadget is None
    bout.points[:] = 3, 3
    assert SceneBot().declaration(bout, 0).gadget == 0


def test_it_steers_for_the_range_that_suits_it():
    assert SceneBot().step(chase(side(70, RAM), side(50, range=FAR)), Steer(0, 1)) == -1
    assert SceneBot().step(chase(side(70), side(50, range=FAR)), Steer(0, 1)) == 1
    assert SceneBot().step(chase(side(70), side(50, range=FAR)), Steer(1, 1)) == -1


def test_it_beats_an_equal_who_only_presses_on():
    tactician, wins = SceneBot(), 0
    equal = side(60, RAM, HIDE, skills={"stealth": 75}, gadgets=OIL)
    for seed in range(200):
        bout, dice = chase(equal, equal), SeededDice(seed)
        while not bout.over:
            if bout.declarer == 1:
                bout.declare(Declaration())
            else:
                tactician.move(bout, dice)
        wins += bout.winners == (0,)
    assert wins > 125


@pytest.mark.parametrize("skills", [(75, 35), (35, 75), (60, 60), (110, 50), (20, 20)])
def test_two_computers_do_not_stunt_each_other_to_a_standstill(skills):
    sides = tuple(
        Contestant(build_figure({"skills": {"persuade": skill}}), "persuade", (plain_manoeuvre("persuade"),))
        for skill in skills
    )
    bout, tactician = Bout(Scene("", "contest", sides), SeededDice(1)), SceneBot()
    while bout.declarer is not None:
        tactician.move(bout, SeededDice(1))
    chances = [declared_roll(bout.scene, side, bout.declared).chance.total for side in (0, 1)]
    assert min(chances) >= 5 and max(chances) >= max(skills) / 2
