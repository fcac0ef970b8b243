"""Seven rules whose means are known from exact fractions."""

import pytest

from skirmish import build_figure, load_ruleset, odds, with_options

SWORDSMAN = {"str": 13, "siz": 13, "weapons": ["broadsword"], "skills": {"broadsword": 70, "dodge": 70}}
KNIGHT = {**SWORDSMAN, "str": 16, "armour": "full-plate"}
SHOOTER = {"str": 13, "siz": 13, "dex": 13, "weapons": ["musket"], "skills": {"musket": 60}}


def everybody(*effects):
    return {"gear": {"traits": {"rule": {"effects": list(effects)}}}, "traits": ["rule"]}


CLOSE_SHOT = {"when": {"weapon_kind": "firearm", "range": "<= 3"}, "change": "armour", "of": "foe", "set": 0}
BONES = {"when": {"foe.weapon_kind": "firearm"}, "change": "wound", "times": 0.5}
GAP = {"change": "attack", "ease": "hard"}, {"change": "armour", "of": "foe", "times": 0.5}


@pytest.mark.parametrize(
    ("rule", "attacker", "target", "squares", "without", "with_it"),
    [
        ({"traits": "strong-back"}, KNIGHT, SWORDSMAN, 1, 0.6777, 1.5387),
        ({"gear.armour.full-plate.points": "1D10+2"}, SWORDSMAN, KNIGHT, 1, 0.5404, 1.3747),
        (everybody(CLOSE_SHOT), SHOOTER, KNIGHT, 3, 5.4801, 9.4411),
        ({"firearm_armour": 25}, SHOOTER, KNIGHT, 10, 3.20805, 4.2082),
        (everybody({"change": "damage", "add": "1D6"}), SWORDSMAN, KNIGHT, 1, 0.5404, 1.6550),
        (everybody(BONES), SHOOTER, SWORDSMAN, 10, 2.8785, 1.5018),
        (everybody(*GAP), SWORDSMAN, KNIGHT, 1, 0.5404, 1.0459),
    ],
)
def test_the_mean_without_a_rule_and_with_it(rule, attacker, target, squares, without, with_it):
    usual, defence = load_ruleset(), "parry" if squares == 1 else "dodge"
    figures = build_figure(attacker), build_figure(target)
    means = [odds(*figures, rules, squares, defence).mean for rules in (usual, with_options(usual, rule))]
    assert means == pytest.approx([without, with_it], abs=6e-5)


def test_a_manoeuvre_counts_only_when_it_is_picked():
    figures = build_figure({**SWORDSMAN, "traits": "find-the-gap"}), build_figure(KNIGHT)
    means = [odds(*figures, defence="parry", manoeuvre=name).mean for name in ("", "Find the gap")]
    assert means == pytest.approx([0.5404, 1.0459], abs=6e-5)


def test_the_shipped_rolled_armour_reaches_a_figure_that_was_read_without_it():
    mean = odds(
        build_figure(SWORDSMAN), build_figure(KNIGHT), load_ruleset("rolled-armour"), defence="parry"
    ).mean
    assert mean == pytest.approx(1.3747, abs=6e-5)
