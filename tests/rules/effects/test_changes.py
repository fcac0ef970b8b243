from itertools import permutations

import pytest

from skirmish.rules import choices as do
from skirmish.rules import events, legal
from skirmish.rules.combat.attack_terms import terms_between
from skirmish.rules.effects.on_table import walk_of
from skirmish.rules.odds.forecast import forecast
from skirmish.rules.odds.skill_rolls import first_aid_roll
from tests.rules.effects.house_rules import HELPLESS, HIT, SKILLED, duel, end_round, having, strike
from tests.rules.sandbox import Sandbox, east


def chance(battle):
    return forecast(battle, battle["A"], battle["a"]).chance.value


def defences(battle):
    return {way.kind: way.chance.value for way in terms_between(battle, battle["A"], battle["a"]).defences}


def test_fatigue_sets_in_after_round_five():
    battle, chances = duel({**SKILLED, "traits": "fatigue"}), []
    for _ in range(7):
        chances.append(chance(battle))
        end_round(battle)
    assert chances == [60] * 5 + [50] * 2


def test_outnumbered_counts_each_enemy():
    target = {"traits": "outnumbered", "skills": {"broadsword": 60, "dodge": 50}}
    assert defences(Sandbox("AaB C..", a=target)) == {"dodge": 35, "parry": 45}


@pytest.mark.parametrize(
    ("drawing", "flanked"),
    [
        ("AaB", True),
        ("..B Aa.", True),
        (".B. Aa.", False),
        ("A.. .aB", True),
        ("A.B .a.", False),
        ("Aa.", False),
    ],
)
def test_a_flank_is_the_opposite_square_or_one_next_to_that(drawing, flanked):
    battle = Sandbox(drawing, a={"traits": "flanking", "skills": {"dodge": 50}})
    assert defences(battle)["dodge"] == (25 if flanked else 50)


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ({"str": 10}, True),
        ({"str": "> 10"}, False),
        ({"str": ">= 9 and < 11"}, True),
        ({"foe.siz": [11, 12]}, True),
        ({"foe": {"armour": "not none"}}, False),
        ({"weapon": ["club", "Broad Sword"]}, True),
        ({"weapon_length": "not long and not short"}, True),
        ({"health": "100%", "hit_points": 12, "skill": 60}, True),
        ({"shield": False, "paper_tiger": False, "casting": False}, True),
        ({"trait": "rule", "foe.trait": "not rule"}, True),
        ({"terrain": "open", "foe.terrain": "open", "cover": False}, True),
        ({"occasion": "waylay"}, False),
        ({"range": 1, "point_blank": False, "round": 1, "moved": 0, "engaged_by": 1}, True),
        ({"tag": "fire"}, False),
    ],
)
def test_conditions(when, holds):
    assert chance(duel(having({"when": when, "change": "attack", "add": 7}))) == 60 + 7 * holds


def test_ease_is_one_more_cause_and_add_is_flat():
    battle = duel(having({"change": "attack", "ease": "easy"}, {"change": "attack", "add": -15}))
    assert chance(battle) == 105
    battle["A"].prone = True
    assert chance(battle) == 45


@pytest.mark.parametrize("order", list(permutations(range(4)))[::5])
def test_an_amount_is_the_lowest_set_then_times_rounded_once_then_add(order):
    changes = [{"set": 7}, {"set": 9, "add": -1}, {"times": 0.5}, {"times": 1.5, "add": 3}]
    target = having(*({"change": "armour", **changes[index]} for index in order), base=HELPLESS)
    battle = duel(SKILLED, target)
    assert forecast(battle, *battle.figures).harm.armour == 6 + 2  # 7 × 0.75 is 5.25


def test_a_trait_counts_once_however_many_things_carry_it():
    keys = having({"change": "attack", "add": 10})
    keys["gear"]["weapons"] = {"broadsword": {"like": "broadsword", "traits": ["rule"]}}
    assert chance(duel(keys)) == 70


def test_a_weapons_trait_counts_only_in_hand():
    keys = {**having({"change": "walk", "add": 2}), "traits": [], "weapons": ["club", "boots"]}
    keys["gear"]["weapons"] = {"boots": {"like": "club", "traits": "rule"}}
    battle = duel(keys, drawing="A..a")
    assert walk_of(battle, battle["A"]) == 6
    battle.play(do.Wield(1))
    assert walk_of(battle, battle["A"]) == 8


def test_added_dice_are_rolled_once_on_a_critical_too():
    battle = duel(
        having({"change": "damage", "times": 2}, {"change": "damage", "add": "1D6"}),
        {**HELPLESS, "hit_points": 40},
    )
    strike(battle, 1, 5)
    assert battle["a"].hit_points == 40 - (2 * 9 + 5)


def test_forbidden_damage_is_none_whatever_is_added():
    battle = duel(having({"change": "damage", "forbid": True}, {"change": "damage", "add": 9}))
    strike(battle, 1)
    assert battle["a"].hit_points == 12


def test_a_wound_is_changed_only_if_something_gets_through():
    target = having({"change": "wound", "add": 5}, base={**HELPLESS, "armour": "ring-mail"})
    for rolled, lost in ((4, 0), (5, 6)):
        battle = duel(SKILLED, target)
        strike(battle, HIT, rolled)
        assert 12 - battle["a"].hit_points == lost


@pytest.mark.parametrize(
    ("weapon", "rolled", "stops"), [("broadsword", 6, 3), ("broadsword", 1, 0), ("revolver", 8, 3)]
)
def test_rolled_armour_is_never_below_0_and_a_firearm_takes_its_share_of_the_roll(weapon, rolled, stops):
    battle = duel({"weapons": [weapon], "skills": {weapon: 100}}, {**HELPLESS, "armour": "1D8-3"})
    strike(battle, HIT, 7, rolled)
    assert battle.last(events.Struck).armour == stops


def test_a_forbidden_attack_is_refused_by_name():
    battle = duel(SKILLED, having({"change": "attack", "of": "foe", "forbid": True}))
    assert battle.refusal(do.Attack(1)) == "A cannot attack a (rule)"
    assert not legal.actions(battle, battle["A"], "attack")


def test_rank_reload_attacks_and_skills():
    changes = {"rank": -5, "reload": -1, "first-aid": 25}
    keys = having(
        *({"change": what, "add": add} for what, add in changes.items()), base={"weapons": ["musket"]}
    )
    battle = duel({**keys, "unloaded": True}, drawing="A....a")
    assert (battle.asked, battle["A"].rank, first_aid_roll(battle, battle["A"]).chance.value) == ("a", 10, 55)
    battle.play(do.PASS, do.Reload())
    assert battle["A"].loaded
    battle = duel(having({"change": "attacks", "set": 3}))
    strike(battle, 90)
    assert [turn.rank for turn in battle.queue if turn.kind == "follow-up"] == [10, 5]


def test_a_zone_gives_its_trait_to_whoever_stands_there():
    dark = Sandbox("Aa", A={"traits": "dark"})["A"].profile.traits
    zones = {"zones": {"cellar": ((1, 0),)}, "zone_traits": {"cellar": dark}}
    battle = Sandbox("A.a", scenario=zones, A=SKILLED)
    assert chance(battle) == 60
    battle.play(east(0, 1))
    assert chance(battle) == 30


def test_a_spell_gives_a_trait_for_its_rounds():
    spell = {"points": 1, "range": 9, "gives": "poisoned", "rounds": 2}
    battle = Sandbox(
        "A...a",
        {"magic_timing": "ranks"},
        A={"pow": 16, "spells": ["blight"], "gear": {"spells": {"blight": spell}}},
    )
    battle.play(do.Cast("blight", 1))
    for _ in range(4):
        end_round(battle)
    assert battle["a"].hit_points == 12 - 2 * 2


@pytest.mark.parametrize(
    ("rules", "wanted"),
    [
        ({}, 30),
        ({"repeat_defence": 20}, 40),
        ({"repeat_defence": 58}, 5),
        ({"repeat_defence": 58, "least_chance": 1}, 2),
    ],
)
def test_the_second_defence(rules, wanted):
    battle = duel(SKILLED, SKILLED, rules=rules)
    battle["a"].defences = 1
    assert defences(battle)["parry"] == wanted


@pytest.mark.parametrize(
    ("rules", "inches"), [({}, (6, 12)), ({"walk_base": 0, "mov_divisor": 1, "run_times": 3}, (10, 30))]
)
def test_the_walk_and_the_run(rules, inches):
    battle = duel(SKILLED, rules=rules, drawing="A..a")
    assert legal.inches_left(battle, battle["A"]) == inches


@pytest.mark.parametrize(("cost", "furthest"), [(1, 12), (2, 9), (4, 3)])
def test_rough_ground_costs_what_the_rules_say(cost, furthest):
    battle = Sandbox("A,,,...........a", {"rough_cost": cost})
    assert max(choice.path[-1][0] for choice in battle.choices() if isinstance(choice, do.Move)) == furthest
    assert battle.refusal(east(0, furthest)) is None and battle.refusal(east(0, furthest + 1))


def test_hit_points_and_base_skills_follow_the_rules():
    battle = Sandbox(
        "Aa", {"hit_point_percent": 200, "tiger_hit_points": 5, "dodge_per_dex": 3}, a={"paper_tiger": True}
    )
    assert [figure.hit_points for figure in battle.figures] == [24, 5]
    assert defences(battle)["dodge"] == 3 * 14


@pytest.mark.parametrize(
    ("die", "grade"), [(6, "critical"), (7, "special"), (30, "special"), (31, "success")]
)
def test_the_divisors_of_the_grades(die, grade):
    battle = duel(
        having({"change": "damage", "forbid": True}), rules={"critical_divisor": 10, "special_divisor": 2}
    )
    strike(battle, die)
    assert battle.last(events.Attacked).roll.grade == grade


def test_a_longer_waylay_reach_closes_by_more_steps():
    battle = Sandbox("A.....a", {"waylay_reach": 3}, a={**SKILLED, "ambush": True})
    battle.play(east(0, 3), 90)
    assert (battle["A"].square, battle["a"].square) == ((3, 0), (4, 0))
