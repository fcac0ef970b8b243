"""The bots hold no rule of their own: change one in the rules, and their valuations follow."""

import sys
from dataclasses import replace
from functools import _lru_cache_wrapper

import pytest

from skirmish.bots.veteran.actions.shots import firing_squares
from skirmish.bots.veteran.actions.support import first_aids
from skirmish.bots.veteran.planning import searches
from skirmish.bots.veteran.position.danger import Danger
from skirmish.bots.veteran.position.survey import Survey
from skirmish.rules.effects import built_in
from skirmish.rules.model.traits import Change
from skirmish.rules.odds.chance import EASY
from tests.rules.sandbox import Sandbox

ARCHER = {"weapons": ["longbow"], "skills": {"longbow": 40, "dodge": 0}, "hit_points": 40}


def empty_caches():
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith(("skirmish.rules", "skirmish.bots")) else ():
            if isinstance(value, _lru_cache_wrapper) and value.__name__ != "shared_board":
                value.cache_clear()


@pytest.fixture
def make_easy(monkeypatch):
    def change(name):
        easy = (Change("attack", ease=EASY),)
        rules = [replace(rule, effects=easy) if rule.name == name else rule for rule in built_in.MODIFIERS]
        monkeypatch.setattr(built_in, "MODIFIERS", tuple(rules))
        empty_caches()

    yield change
    monkeypatch.undo()
    empty_caches()


def own_shot(battle):
    survey = Survey(battle, battle["A"])
    (shot,) = firing_squares(survey, 0, survey.enemies[0], survey.me.bit)
    return shot.hit


def danger_on(battle, square):
    bit = battle.board.bit(square)
    return Danger(Survey(battle, battle["A"]), 1.0, bit).at(bit)


@pytest.mark.parametrize(
    ("rule", "drawing", "prone"),
    [("cover", "A.......=a", ""), ("target-prone", "A........a", "a"), ("prone", "A........a", "A")],
)
def test_a_changed_modifier_changes_the_value_of_a_shot(make_easy, rule, drawing, prone):
    battle = Sandbox(drawing, A=ARCHER, a=ARCHER)
    for name in prone:
        battle[name].prone = True
    assert own_shot(battle) == pytest.approx(0.2)
    make_easy(rule)
    assert own_shot(battle) == pytest.approx(0.8)


def test_danger_rises_at_point_blank_and_falls_in_cover_until_cover_is_made_easy(make_easy):
    battle = Sandbox("A.=................a", A=ARCHER, a=ARCHER)
    covered, plain, close = (danger_on(battle, (x, 0)) for x in (1, 4, 17))
    assert covered < plain < close
    make_easy("cover")
    assert danger_on(battle, (1, 0)) == pytest.approx(close)


def test_first_aid_in_plate_is_valued_as_armour_makes_it_hard():
    def gain(armour):
        healer = {"armour": armour, "skills": {"first-aid": 60}, "hit_points": 20}
        battle = Sandbox("A........a", {"armour_penalty": "chance"}, A=healer)
        battle["A"].hit_points, battle["A"].untreated = 10, 1
        survey = Survey(battle, battle["A"])
        (aid,) = first_aids(survey, survey.me.bit)
        return aid.gain / survey.me.worth

    # Healing is 2, 4 and 5 points on average. Half of the rolls in plate are against 30, and not 60.
    plain, hard = 48 * 2 + 9 * 4 + 3 * 5, 24 * 2 + 4 * 4 + 2 * 5
    assert gain("full-plate") / gain("none") == pytest.approx((plain + hard) / 2 / plain)


def test_planning_leaves_a_prone_figure_as_it_was_at_every_moment():
    battle = Sandbox("A........a", A=ARCHER)
    battle["A"].prone = True
    assert [(each.rising, battle["A"].prone) for each in searches(battle, battle["A"])] == [
        (False, True),
        (True, True),
    ]
