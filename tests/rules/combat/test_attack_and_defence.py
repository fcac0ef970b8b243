import pytest

from skirmish.rules import events
from skirmish.rules.choices import PASS, Attack, Defend, Recover, StandUp, Strike
from skirmish.rules.combat.attack_terms import terms_between
from skirmish.rules.model.figure import FISTS, SHIELD
from skirmish.rules.odds.forecast import best_feint, forecast
from skirmish.rules.standing_orders import ASK_EVERYTHING
from tests.rules.sandbox import Sandbox, east

# What the d100 must show against a chance of 60.
CRITICAL, SPECIAL, SUCCESS, FAILURE, FUMBLE = 1, 10, 50, 80, 100
PARRY, DODGE = Defend("parry"), Defend("dodge")


def armed(weapon, skill=60, **more):
    return {"weapons": [weapon], "skills": {weapon: skill, "dodge": 60, "shield": 60}, "con": 20, **more}


def duel(attacker=None, defender=None, drawing="Aa", **rules):
    figures = {"A": attacker or armed("broadsword"), "a": defender or armed("broadsword")}
    return Sandbox(drawing, rules, orders=ASK_EVERYTHING, **figures)


def chance(drawing, rules=None, **figures):
    battle = Sandbox(drawing, rules, **figures)
    return terms_between(battle, battle["A"], battle["a"]).chance.value


def ways(battle):
    return {(way.kind, way.kneel): way.chance.value for way in battle.question.ways}


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        ("A..a", 120),  # point blank: DEX 15 / 5
        ("A...a", 60),
        ("A......a", 60),
        ("A.......a", 30),  # past the pistol's 7
        ("A...=a", 30),
        ("A......=a", 30),  # two Hards count once
        ("A.=a", 60),  # Easy and Hard cancel
        ("Aa", 30),  # engaged, so not point blank
        ("bA...a", 30),
        ("A...Ba", 40),
    ],
)
def test_a_shots_chance(drawing, expected):
    assert chance(drawing, A=armed("flintlock-pistol")) == expected


def test_a_shot_needs_sight_and_at_most_twice_the_range():
    pistol = armed("flintlock-pistol")
    assert duel(pistol, drawing="A" + "." * 13 + "a").refusal(Attack(1)) is None
    assert "no further than 14" in duel(pistol, drawing="A" + "." * 14 + "a").refusal(Attack(1))
    assert duel(pistol, drawing="A.#.a").refusal(Attack(1)) == "A cannot see a"


def test_prone():
    assert chance("Aa", A=armed("mace", prone=True)) == 30
    assert chance("Aa", A=armed("mace"), a={"prone": True}) == 120
    assert chance("A.....a", A=armed("longbow"), a={"prone": True}) == 30


@pytest.mark.parametrize(
    ("attack", "defence", "blow", "off_defender", "off_attacker"),
    [
        (CRITICAL, CRITICAL, None, 0, 0),
        (CRITICAL, SPECIAL, "normal", 2, 0),
        (CRITICAL, SUCCESS, "special", 4, 0),
        (CRITICAL, FAILURE, "critical", 0, 0),
        (SPECIAL, CRITICAL, None, 0, 1),
        (SPECIAL, SPECIAL, None, 0, 0),
        (SPECIAL, SUCCESS, "normal", 2, 0),
        (SPECIAL, FAILURE, "special", 0, 0),
        (SUCCESS, CRITICAL, None, 0, 2),
        (SUCCESS, SPECIAL, None, 0, 1),
        (SUCCESS, SUCCESS, None, 0, 0),
        (SUCCESS, FAILURE, "normal", 0, 0),
    ],
)
@pytest.mark.parametrize("way", [PARRY, DODGE])
def test_each_cell_of_the_attack_and_defence_table(way, attack, defence, blow, off_defender, off_attacker):
    battle = duel()
    battle.play(Attack(1), attack, way, defence, *([3] if blow in ("normal", "special") else []))
    assert [event.blow for event in battle.all(events.Struck)] == ([blow] if blow else [])
    lost = [20 - battle[name].items[0].hit_points for name in "aA"]
    assert lost == ([off_defender, off_attacker] if way == PARRY else [0, 0])


@pytest.mark.parametrize(
    ("attack", "dice", "blow"),
    [(CRITICAL, (), "critical"), (SPECIAL, (3,), "special"), (SUCCESS, (3,), "normal")],
)
@pytest.mark.parametrize("defence", [(PASS,), (DODGE, FUMBLE)])
def test_no_defence_or_a_fumbled_one_changes_nothing(defence, attack, dice, blow):
    battle = duel()
    battle.play(Attack(1), attack, *defence, *dice)
    assert (battle.last(events.Struck).blow, battle["a"].prone) == (blow, defence != (PASS,))


@pytest.mark.parametrize(
    ("weapon", "held", "expected"),
    [
        ("mace", "rapier", {"dodge": 60, "parry": 60, "shield-parry": 60}),
        ("mace", "spear", {"dodge": 60, "parry": 60}),
        ("mace", "musket", {"dodge": 60}),
        ("mace", "fist", {"dodge": 60, "shield-parry": 60}),
        ("fist", "fist", {"dodge": 60, "parry": 60, "shield-parry": 60}),
        ("longbow", "rapier", {"dodge": 60, "block": 30}),
        ("javelin", "rapier", {"dodge": 60, "block": 30}),
        ("musket", "rapier", {"dodge": 60}),
    ],
)
def test_the_defences_on_offer(weapon, held, expected):
    battle = duel(armed(weapon), armed(held, shield="round-shield"))
    battle.play(Attack(1), 25)
    assert {kind: value for (kind, kneel), value in ways(battle).items() if not kneel} == expected


@pytest.mark.parametrize(
    ("option", "weapon", "dodge"),
    [("routine", "longbow", 60), ("hard", "longbow", 30), ("none", "longbow", None), ("none", "javelin", 60)],
)
def test_dodging_a_shot(option, weapon, dodge):
    battle = duel(armed(weapon), armed("mace", shield="buckler"), "A.....a", missile_dodge=option)
    battle.play(Attack(1), SUCCESS)
    assert ways(battle).get(("dodge", False)) == dodge


def test_each_earlier_defence_costs_30_until_none_is_offered_and_a_new_round_forgets():
    sword = armed("broadsword")
    battle = Sandbox("ABC .a.", orders=ASK_EVERYTHING, A=sword, B=sword, C=sword, a=sword)
    battle.play(Attack(3), SUCCESS, PARRY, SUCCESS, PASS, Attack(3), SUCCESS)
    assert ways(battle) == {("dodge", False): 30, ("parry", False): 30}
    battle.play(DODGE, 20, PASS, Attack(3), SUCCESS, 1, PASS, PASS, Attack(3), SUCCESS)
    assert ways(battle)["parry", False] == 60


@pytest.mark.parametrize(("parry", "kind"), [(59, "dodge"), (60, "dodge"), (61, "parry")])
def test_the_best_defence_is_a_dodge_if_level(parry, kind):
    battle = Sandbox("Aa", A=armed("mace"), a=armed("rapier", parry, shield="buckler"))
    battle.play(Attack(1), SUCCESS, SUCCESS)
    assert battle.last(events.Defended).defence[::2] == (kind, False)


def test_kneeling_behind_a_shield_adds_30_to_blocks_while_the_figure_stays_there():
    battle = duel(armed("longbow"), armed("mace", shield="round-shield", armour="full-plate"), "A.....a")
    battle.play(Attack(1), SUCCESS)
    assert (ways(battle)["block", False], ways(battle)["block", True]) == (30, 60)
    battle.play(Defend("block", kneel=True), 55, PASS, PASS, Attack(1), 25)
    assert (battle["a"].prone, ways(battle)["block", False]) == (True, 60)
    battle.play(Defend("block"), 55, PASS, StandUp(), PASS, Attack(1), SUCCESS)
    assert ways(battle)["block", False] == 30


def test_a_feint_comes_off_both_chances():
    battle = duel(armed("rapier", 150), {"weapons": ["rapier"], "skills": {"rapier": 145, "dodge": 85}})
    assert battle.refusal(Attack(1, feint=146)) == "A can feint by 0 to 145"
    battle.play(Attack(1, feint=80), 70)
    assert battle.last(events.Attacked).chance.value == 70
    assert ways(battle) == {("dodge", False): 5, ("parry", False): 65}


@pytest.mark.parametrize(
    ("feints", "skill", "allowed"),
    [("masters", 100, False), ("masters", 101, True), ("anyone", 60, True), ("off", 150, False)],
)
def test_who_may_feint(feints, skill, allowed):
    assert (duel(armed("rapier", skill), feints=feints).refusal(Attack(1, feint=10)) is None) == allowed


def test_the_proposed_feint_is_the_best_of_all():
    battle = duel(armed("rapier", 150), armed("rapier", 145))
    means = [forecast(battle, *battle.figures, feint).mean for feint in range(146)]
    assert means[best_feint(battle, *battle.figures)] == pytest.approx(max(means))
    assert max(means) > means[0]


def test_a_fumble_can_cost_the_next_action():
    battle = duel()
    battle.play(Attack(1), FUMBLE, 2, PASS, PASS)
    assert battle.refusal(Attack(1)) == "A has lost this action to a fumble"
    battle.play(PASS, PASS)
    assert battle.refusal(Attack(1)) is None


@pytest.mark.parametrize(("weapon", "number"), [("mace", 3), ("mace", 4), ("fist", 5), ("fist", 6)])
def test_a_fumble_can_be_a_fall(weapon, number):
    battle = duel(armed(weapon))
    battle.play(Attack(1), FUMBLE, number)
    assert battle["A"].prone


def test_a_dropped_weapon_is_recovered_with_an_action():
    battle = duel()
    battle.play(Attack(1), FUMBLE, 5, PASS, PASS)
    assert battle["A"].hand == FISTS
    battle.play(Recover(0))
    assert (battle["A"].weapon.name, battle.action) == ("broadsword", "recover")


def test_an_item_breaks_at_0():
    battle = duel(armed("longbow"), drawing="A.....a")
    battle.play(Attack(1), FUMBLE, 6, 10)
    assert battle["A"].weapon_slots == [FISTS]


def test_a_fumbled_shield_parry_can_drop_the_shield():
    battle = duel(defender=armed("mace", shield="buckler"))
    battle.play(Attack(1), SUCCESS, Defend("shield-parry"), FUMBLE, 1, 5)
    assert (battle["a"].items[SHIELD].dropped, battle["a"].ready_shield) == ((1, 0), None)


def test_a_critical_may_become_the_special_only_where_that_does_more():
    battle = duel(armed("rapier"))  # 2D6+2 averages 9; the maximum is 7
    battle.play(Attack(1), CRITICAL, PASS, Strike("critical"))
    assert battle.last(events.Struck).points == 7
    battle = Sandbox("Aa", A=armed("rapier"), a=armed("mace"))
    battle.play(Attack(1), CRITICAL, FAILURE, 8)
    assert battle.last(events.Struck).points == 10
    battle = duel(armed("rapier"), armed("mace", armour="ring-mail"))
    battle.play(Attack(1), CRITICAL, PASS)
    assert battle.last(events.Struck).points == 7


@pytest.mark.parametrize(
    ("option", "attack", "dodge"),
    [("all", 20, 10), ("physical", 70, 35), ("chance", 70, 60), ("none", 70, 60)],
)
def test_the_armour_penalty_in_combat(option, attack, dodge):
    plated = armed("mace", 70, armour="full-plate")
    battle = duel(plated, plated, armour_penalty=option)
    battle.play(Attack(1), 19)
    assert (battle.last(events.Attacked).chance.value, ways(battle)["dodge", False]) == (attack, dodge)


def test_kneeling_adds_30_to_a_shield_parry_and_a_fumbled_block_is_a_fall():
    battle = duel(defender=armed("mace", shield="buckler"))
    battle.play(Attack(1), SUCCESS)
    assert ways(battle)["shield-parry", True] == 90
    battle = duel(armed("longbow"), armed("mace", shield="buckler"), "A.....a")
    battle.play(Attack(1), SUCCESS, Defend("block"), FUMBLE, 1)
    assert battle["a"].prone


def test_a_shot_cannot_be_a_feint():
    assert "melee" in duel(armed("longbow", 150), drawing="A..a").refusal(Attack(1, feint=10))


def test_a_weapon_is_recovered_only_from_its_square_or_the_next():
    battle = duel(drawing="aA...", parting_blows=False)
    battle.play(Attack(1), FUMBLE, 5, PASS, PASS, east(1, 1))
    assert battle.refusal(Recover(0)) is None
    battle.play(east(2, 1))
    assert battle.refusal(Recover(0)) == "The broadsword lies too far away"
