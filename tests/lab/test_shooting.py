from dataclasses import replace
from math import sqrt

import pytest

from skirmish.content.figures.loading import build_figure
from skirmish.content.rulesets import load_ruleset
from skirmish.lab.shooting import SetUp, ShotTally
from skirmish.rules.model.ruleset import Ruleset


def set_up(weapon="musket", dodge=0, rules=None, target=None, **more):
    shooter = build_figure({"weapons": [weapon], "skills": {weapon: 60}})
    standing = {"armour": "full-plate", "con": 12, "siz": 12, "skills": {"dodge": dodge}} | (target or {})
    return SetUp(shooter, build_figure(standing), rules or Ruleset(), **more)


def test_the_odds_of_a_musket_against_plate_worked_by_hand():
    # Critical 3%: 14. Special 9%: 2D10+8 less armour. Normal 48%: 1D10+4 less armour.
    assert set_up().odds.mean == pytest.approx(0.03 * 14 + 0.09 * 14 + 0.48 * 4.5)
    whole = set_up(rules=Ruleset(firearm_armour="full"))
    assert whole.odds.mean == pytest.approx(0.03 * 14 + 0.09 * 9 + 0.48 * 1.0)
    assert set_up().endings == pytest.approx(
        {"missed": 0.4, "avoided": 0, "stopped": 0.048, "wounded": 0.552}
    )
    assert set_up().mean_per_action == pytest.approx(3.84 / 3)


@pytest.mark.parametrize(
    ("more", "chance"),
    [
        ({"wanted_range": 2}, 120),
        ({"wanted_range": 1}, 30),
        ({"wanted_range": 999}, 30),
        ({"cover": True}, 30),
    ],
)
def test_range_and_cover_change_the_chance(more, chance):
    assert set_up(**more).odds.chance.value == chance


@pytest.mark.parametrize("rules", ["tabletop", "classic", "no-maths", "gritty"])
@pytest.mark.parametrize("weapon", ["musket", "javelin"])
def test_real_shots_come_to_the_exact_odds(rules, weapon):
    quick_caster = {
        "dex": 18,
        "pow": 18,
        "spells": ["spark"],
        "shield": "tower-shield",
        "armour": "ring-mail",
    }
    lane, tally, shots = set_up(weapon, 50, load_ruleset(rules), quick_caster), ShotTally(), 500
    for seed in range(shots):
        tally.add(lane.fire(seed))
    counts = {**tally.endings, "felled": tally.felled}
    for name, share in {**lane.endings, "felled": lane.odds.fell}.items():
        assert counts.get(name, 0) / shots == pytest.approx(share, abs=4 * sqrt(share * (1 - share) / shots))


def test_a_target_that_cannot_stand_a_scratch_is_still_shot_at():
    frail = replace(set_up(), target=build_figure({"hit_points": 1}))
    assert any(frail.fire(seed).felled for seed in range(20))
