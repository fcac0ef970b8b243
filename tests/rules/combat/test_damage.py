import pytest

from skirmish.rules import events
from skirmish.rules.choices import PASS, Aim, Attack, Defend, FirstAid, StandUp
from skirmish.rules.combat.attack_terms import terms_between
from skirmish.rules.combat.damage import usual_protection
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.model.body import LOCATIONS, Body
from skirmish.rules.play.referee_edits import SetCondition
from skirmish.rules.questions import RollDice
from skirmish.rules.standing_orders import ASK_EVERYTHING
from tests.rules.sandbox import Sandbox, east

CRITICAL, SPECIAL, SUCCESS, FAILURE = 1, 10, 25, 80
STRONG, FEEBLE = {"str": 14}, {"str": 3}  # with SIZ 12: +1D4 and -1D4
TIGER = {"paper_tiger": True}
LEG, ABDOMEN, WEAPON_ARM, SHIELD_ARM, HEAD = 1, 9, 13, 16, 19


def fight(weapon="broadsword", attacker=None, target=None, drawing="Aa.b", rules=None, **others):
    """A attacks a, whose dodge of 0 and bare hands leave no defence. b keeps the battle going."""
    armed = {"weapons": [weapon], "skills": {weapon: 60}, **(attacker or {})}
    return Sandbox(
        drawing, rules, A=armed, a={"weapons": [], "skills": {"dodge": 0}, **(target or {})}, **others
    )


@pytest.mark.parametrize(
    ("weapon", "body", "roll", "dice", "points"),
    [
        ("broadsword", {}, SUCCESS, [((1, 8), 5)], 6),
        ("broadsword", STRONG, SUCCESS, [((1, 8), 5), ((1, 4), 3)], 9),
        ("dagger", FEEBLE, SUCCESS, [((1, 4), 1), ((1, 4), 4)], 0),
        ("longbow", STRONG, SUCCESS, [((1, 8), 5), ((1, 4), 3)], 8),
        ("javelin", FEEBLE, SUCCESS, [((1, 6), 5), ((1, 4), 3)], 3),
        ("crossbow", STRONG, SUCCESS, [((2, 4), 5)], 7),
        ("musket", STRONG, SUCCESS, [((1, 10), 5)], 9),
        ("rapier", STRONG, SPECIAL, [((2, 6), 7), ((1, 4), 3)], 12),
        ("mace", STRONG, SPECIAL, [((1, 6), 2), ((2, 4), 5)], 9),
        ("mace", {}, SPECIAL, [((1, 6), 2), ((1, 4), 3)], 7),
        ("mace", FEEBLE, SPECIAL, [((1, 6), 2)], 4),
        ("broadsword", STRONG, CRITICAL, [((1, 4), 2)], 11),
    ],
)
def test_the_dice_of_each_blow(weapon, body, roll, dice, points):
    battle = fight(weapon, body, {"hit_points": points + 1})
    battle.apply(Attack(1))
    for wanted, number in [((1, 100), roll), *dice]:
        assert (battle.question.count, battle.question.sides) == wanted
        battle.apply(next(shown for shown in battle.choices() if shown.total == number))
    assert not isinstance(battle.question, RollDice)
    assert battle.last(events.Struck).points == points


def test_armour_counts_against_all_but_a_critical():
    battle = fight(target={"armour": "ring-mail"})
    battle.play(Attack(1), SUCCESS, 6)
    battle.skip_to("A", 2)
    battle.play(Attack(1), CRITICAL)
    assert [event.points for event in battle.all(events.Struck)] == [2, 9]


@pytest.mark.parametrize(
    ("armour", "option", "points"),
    [("half-plate", "half", 4), ("full-plate", "half", 5), ("half-plate", "full", 7),
     ("ballistic-vest", "half", 8), ("ballistic-vest", "full", 8)],
)  # fmt: skip
def test_armour_against_firearms(armour, option, points):
    battle = fight("musket", target={"armour": armour}, rules={"firearm_armour": option})
    assert usual_protection(combatant_of(battle, battle["a"]), firearm=True).points == points
    battle.play(Attack(1), SUCCESS, 6)
    assert battle.last(events.Struck).points == 10 - points


@pytest.mark.parametrize(
    ("down_at", "hit_points", "state"),
    [(2, 9, "active"), (2, 8, "down"), (2, 6, "slain"), (0, 7, "active"), (0, 6, "slain")],
)
def test_down_and_slain(down_at, hit_points, state):
    battle = fight(target={"hit_points": hit_points}, rules={"down_at": down_at})
    battle.play(Attack(1), SUCCESS, 5)
    assert battle["a"].state == state


def test_a_crush_stuns_for_1d3_activations_and_makes_defences_hard():
    battle = fight("mace", target={"skills": {"dodge": 50}, "hit_points": 30})
    battle.play(Attack(1), SPECIAL, FAILURE, 1, 1, 61, 2, PASS)  # CON 12 fails on 61
    assert battle.asked == "b"
    battle.play(PASS, Attack(1), SUCCESS, 20, PASS)
    assert (battle.last(events.Defended).defence.chance.value, battle.asked) == (25, "b")
    battle.play(PASS, PASS)
    assert battle.asked == "a"


def test_of_two_stuns_the_longer_counts():
    battle = fight("mace", target={"hit_points": 30})
    battle.play(Attack(1), SPECIAL, 1, 1, 61, 3, PASS, PASS, Attack(1), SPECIAL, 1, 1, 61, 1)
    assert battle["a"].stunned == 2


def test_bleeding_costs_a_point_a_round_while_down_too_until_a_con_roll():
    battle = fight(target={"hit_points": 8})
    battle.play(Attack(1), SPECIAL, 4, PASS, PASS, PASS, 61)
    assert (battle["a"].hit_points, battle["a"].state, battle["a"].untreated) == (2, "down", 1)
    battle.play(PASS, PASS, 60, PASS, PASS)
    assert (battle["a"].hit_points, battle["a"].bleeding) == (1, False)


def test_a_special_that_armour_stops_has_no_effect():
    battle = fight(target={"armour": "full-plate"})
    battle.play(Attack(1), SPECIAL, 8)
    assert not battle["a"].bleeding


@pytest.mark.parametrize(("roll", "dice", "left"), [(25, 2, 8), (5, 5, 11), (1, 3, 12)])
def test_first_aid_once_a_wound(roll, dice, left):
    battle = fight("longbow", drawing="A.....a")
    battle.play(Attack(1), SUCCESS, 5, PASS, FirstAid(1), roll, dice, PASS, PASS)
    assert battle["a"].hit_points == left
    assert battle.refusal(FirstAid(1)) == "a has no untreated wound"


def test_no_first_aid_while_engaged():
    battle = fight()
    battle.play(Attack(1), SUCCESS, 1, PASS)
    assert "engaged" in battle.refusal(FirstAid(1))


def test_healing_brings_a_figure_round_prone_once_its_square_is_free():
    battle = fight("longbow", target={"hit_points": 8}, drawing="A.....ba.")
    battle.play(Attack(1), SUCCESS, 5, PASS, east(6, 1), FirstAid(1), 25, 1)
    assert battle["a"].state == "stirring"
    battle.play(east(7, 1))
    assert (battle["a"].state, battle["a"].prone) == ("active", True)


@pytest.mark.parametrize(("armour_roll", "chance"), [(50, 15), (51, 30)])
def test_under_chance_armour_sometimes_makes_other_skills_hard(armour_roll, chance):
    rules = {"armour_penalty": "chance"}
    battle = fight("musket", target={"armour": "full-plate"}, drawing="A.....a", rules=rules)
    battle.play(Attack(1), SUCCESS, 2, PASS, FirstAid(1), armour_roll, FAILURE)
    assert battle.last(events.Tested).chance.value == chance


def test_a_major_wound_leaves_as_many_rounds_as_hit_points():
    battle = fight(rules={"wounds": "major"})
    battle.play(Attack(1), SUCCESS, 5)
    assert battle["a"].last_round == 1 + 6
    battle.skip_to("A", 2)
    battle.play(Attack(1), SUCCESS, 1)
    assert battle["a"].last_round == 2 + 4
    battle.skip_to("b", 6)
    assert battle["a"].active
    battle.play(PASS)
    assert battle["a"].state == "down"


def test_a_smaller_wound_is_not_major():
    battle = fight(rules={"wounds": "major"})
    battle.play(Attack(1), SUCCESS, 4)
    assert battle["a"].last_round is None


def struck_in(location, damage, target=None, **more):
    battle = fight(target=target, rules={"wounds": "locations", **more})
    battle.play(Attack(1), SUCCESS, damage - 1, location)
    return battle


def test_locations_share_out_the_hit_points_and_the_d20():
    assert fight(rules={"wounds": "locations"})["a"].parts == (4, 4, 4, 5, 3, 3, 4)
    hit = [LOCATIONS.index(struck_in(face, 2).last(events.Struck).location) for face in range(1, 21)]
    assert hit == [0] * 4 + [1] * 4 + [2] * 3 + [3] + [4] * 3 + [5] * 3 + [6] * 2


def test_a_limb_takes_at_most_twice_its_hit_points():
    battle = struck_in(SHIELD_ARM, 9, {"shield": "buckler", "skills": {"dodge": 0, "shield": 0}})
    assert (battle["a"].hit_points, battle["a"].active, battle["a"].ready_shield) == (6, True, None)


def test_what_each_location_does_at_0():
    battle = struck_in(LEG, 4)
    battle.play(PASS)
    assert battle.refusal(StandUp()) == "a cannot stand on that leg"
    battle = struck_in(WEAPON_ARM, 3)
    battle.play(PASS)
    assert "arm" in battle.refusal(Attack(0))
    assert [struck_in(part, 4)["a"].state for part in (ABDOMEN, HEAD, 12)] == ["down", "down", "active"]


def test_a_paper_tiger_goes_down_with_any_location():
    assert struck_in(WEAPON_ARM, 2, TIGER, down_at=0)["a"].state == "down"


def test_healing_restores_the_total_and_the_worst_location_alike():
    battle = fight("longbow", drawing="A.....ab", rules={"wounds": "locations"})
    battle.play(Attack(1), SUCCESS, 4, HEAD, PASS, FirstAid(1), 25, 2)
    assert (battle["a"].hit_points, battle["a"].parts[-1], battle["a"].state) == (9, 1, "active")


@pytest.mark.parametrize(
    ("hit_points", "die", "left", "state"), [(12, 4, 7, "active"), (12, 5, 6, "down"), (4, 8, 1, "down")]
)
def test_a_knock_out_blow_is_hard_and_never_slays(hit_points, die, left, state):
    battle = fight(target={"hit_points": hit_points})
    battle.play(Attack(1, knock_out=True), 6, die)
    assert battle.last(events.Attacked).chance.value == 30
    assert (battle["a"].hit_points, battle["a"].state, battle["a"].bleeding) == (left, state, False)


@pytest.mark.parametrize(("intent", "state"), [(None, "down"), (False, "slain")])
def test_in_a_brawl_blows_knock_out_unless_meant_to_kill(intent, state):
    battle = fight(target={"hit_points": 4}, rules={"brawl": True})
    battle.play(Attack(1, knock_out=intent), 60, 8)
    assert battle["a"].state == state


@pytest.mark.parametrize(
    ("weapon", "attacker", "sweep", "swept"),
    [("club", {}, True, 1), ("club", {}, False, 0), ("dagger", {}, True, 0), ("club", TIGER, True, 0)],
)
def test_any_wound_fells_a_tiger_and_a_hero_sweeps_on_to_one_more(weapon, attacker, sweep, swept):
    tiger = {"weapons": [], "skills": {"dodge": 0}, **TIGER}
    battle = fight(weapon, attacker, TIGER, "Aa bc", {"sweep": sweep}, b=tiger, c=tiger)
    battle.play(Attack(1), SUCCESS, 1, *[SUCCESS, 1] * swept)
    assert len(battle.active(1)) == 2 - swept


def test_a_shot_earns_no_sweep():
    battle = fight("longbow", target=TIGER, drawing="Aa b.", b=TIGER)
    battle.play(Attack(1), SUCCESS, 1)
    assert len(battle.all(events.Attacked)) == 1


def test_a_follow_up_to_a_knock_out_blow_is_one_too():
    battle = fight("dagger", {"skills": {"dagger": 80}}, {"hit_points": 5, "dex": 1}, b={"dex": 2})
    battle.play(Attack(1, knock_out=True), 30, 1, PASS, 15, 4)
    assert (battle["a"].state, battle["a"].hit_points) == ("down", 1)


def test_a_later_wound_never_lengthens_a_major_wound():
    battle = fight(rules={"wounds": "major"})
    battle.play(Attack(1), SUCCESS, 5)
    battle.skip_to("A", 5)
    battle.play(Attack(1), SUCCESS, 1)
    assert battle["a"].last_round == 7


def test_only_a_limb_caps_the_damage():
    assert struck_in(HEAD, 9)["a"].hit_points == 3


def test_a_crippled_arm_ends_parries_or_two_handed_weapons():
    sword = {"weapons": ["broadsword"], "skills": {"dodge": 0, "broadsword": 0}}
    battle = struck_in(SHIELD_ARM, 3, {"weapons": ["spear"], "skills": {"dodge": 0, "spear": 0}})
    battle.play(PASS)
    assert "arm" in battle.refusal(Attack(0))
    battle = fight(target={**sword, "skills": {"dodge": 0}}, rules={"wounds": "locations"})
    battle.play(Attack(1), SUCCESS, FAILURE, 2, WEAPON_ARM, PASS, PASS, PASS)
    assert terms_between(battle, battle["A"], battle["a"]).defences == ()


def test_a_kneeling_figure_keeps_its_shield_up_when_a_leg_goes():
    battle = fight(
        "longbow", target={"shield": "round-shield"}, drawing="A.....a", rules={"wounds": "locations"}
    )
    battle.orders[1] = ASK_EVERYTHING
    battle.play(Attack(1), SUCCESS, Defend("block", kneel=True), FAILURE, 3, LEG)
    assert battle["a"].lame and battle["a"].shielded


def test_healing_goes_first_to_a_part_that_keeps_the_figure_down():
    assert Body(12, 5, (4, 4, 4, 5, -2, 3, 0), False).healed(2).parts == (4, 4, 4, 5, -2, 3, 2)


def test_first_aid_needs_a_patient_who_is_adjacent_and_not_engaged():
    for drawing, why in [("Aab", "engaged"), ("Aa.b", "not next to")]:
        battle = fight(drawing=drawing)
        battle.play(Attack(1), SUCCESS, 1, PASS, PASS)
        assert why in battle.refusal(FirstAid(1))


@pytest.mark.parametrize(
    ("weapon", "order"), [("longbow", (Aim(1),)), ("dagger", (Attack(1), FAILURE, PASS))]
)
def test_a_stun_cancels_an_aim_or_follow_ups(weapon, order):
    battle = fight(weapon)
    battle.play(*order)
    assert [turn for turn in battle.queue if turn.figure == 0]
    battle.edit(SetCondition(0, "stunned", True))
    assert not [turn for turn in battle.queue if turn.figure == 0]


def test_a_stunned_figure_has_no_reaction():
    battle = fight(drawing="aA..b")
    battle.edit(SetCondition(1, "stunned", True))
    battle.play(east(1, 1))
    assert battle["A"].square == (2, 0)
