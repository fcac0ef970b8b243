"""Pressing, high ground, delay, talents, morale and reinforcements."""

import pytest

from skirmish.content.figures.loading import build_figure
from skirmish.content.rulesets import load_ruleset
from skirmish.rules import events
from skirmish.rules.choices import PASS, Attack, Delay, Move
from skirmish.rules.combat.attack_terms import terms_between
from skirmish.rules.combat.morale import morale_roll, wavering
from skirmish.rules.effects.on_table import has_trait
from skirmish.rules.model.scenario import Goal, Placement, Reinforcement
from tests.rules.sandbox import Sandbox

SWASHBUCKLER = {"traits": load_ruleset("swashbuckler").traits}
SURE = {"skills": {"broadsword": 90}}
PARRIES = {"skills": {"broadsword": 90, "dodge": 0}}
TIGER = {"paper_tiger": True, "pow": 10, "weapons": [], "skills": {"dodge": 0}}


def squares(battle, names):
    return [battle[name].square for name in names]


def test_a_parried_blow_presses_the_foe_back_and_follows():
    battle = Sandbox("Aa..", SWASHBUCKLER, A=SURE, a=PARRIES)
    battle.play(Attack(1), 50, 50)
    assert squares(battle, "Aa") == [(1, 0), (2, 0)] and not battle.all(events.Reacted)


@pytest.mark.parametrize(("drawing", "heights"), [("Aa~", ""), ("Aa.", "330"), ("Aa#", "")])
def test_a_press_only_corners_at_an_edge(drawing, heights):
    battle = Sandbox(drawing, SWASHBUCKLER, relief={"heights": heights}, A=SURE, a=PARRIES)
    battle.play(Attack(1), 50, 50)
    assert squares(battle, "Aa") == [(0, 0), (1, 0)]
    assert [gift.trait.name for gift in battle["a"].gifts] == ["cornered"]


def test_no_press_goes_with_a_trip_or_spoils_a_flank():
    battle = Sandbox("Aa..", SWASHBUCKLER, A=SURE, a={"skills": {"dodge": 90}})
    battle.play(Attack(1, manoeuvre="trip"), 50, 50)
    assert not battle.all(events.Triggered)
    battle = Sandbox("Aa.. ..B.", SWASHBUCKLER, A=SURE, a=PARRIES)
    battle.play(Attack(2), 50, 40)
    assert battle.last(events.Defended).defence.chance.total == 45 and not battle.all(events.Triggered)


def test_high_ground_is_twenty_to_the_one_above():
    battle = Sandbox("Aa", SWASHBUCKLER, relief={"heights": "10"}, A=SURE, a=SURE)
    down, up = (terms_between(battle, battle[one], battle[other]) for one, other in ("Aa", "aA"))
    assert (down.chance.total, up.chance.total) == (110, 90)


def test_a_delay_sets_the_rank_for_this_round_and_the_next():
    battle = Sandbox("A.......a", {"delay": True}, A={"dex": 15}, a={"dex": 10})
    assert battle.refusal(Delay(15)) and battle.refusal(Delay(0))
    battle.play(Delay(9), PASS)
    assert battle.refusal(Delay(5)) == "A has already delayed this round"
    battle.play(*[PASS] * 3)
    turns = [(battle.figures[each.turn.figure].name, each.turn.rank) for each in battle.all(events.TurnBegan)]
    assert turns == [("A", 15), ("a", 10), ("A", 9), ("a", 10), ("A", 9), ("A", 15)]


def test_a_delay_comes_first_and_earns_no_second_reaction():
    assert Sandbox("A..a").refusal(Delay(3)) == "These rules allow no delay"
    battle = Sandbox("Aa...", {"delay": True}, A={"dex": 15, **SURE}, a={"dex": 10})
    battle.play(Delay(9), Move(((2, 0),)), 95, PASS)
    assert battle.asked == "A" and not battle["A"].reaction
    battle = Sandbox("A...a", {"delay": True})
    battle.play(Move(((1, 0),)))
    assert battle.refusal(Delay(3)) == "A has already begun this turn"


@pytest.mark.parametrize("talents", [False, True])
def test_talents_count_only_under_their_option(talents):
    battle = Sandbox("Aa", {"talents": talents}, A={"talents": ["cleave"], "traits": ["lucky"]})
    assert [has_trait(battle, battle["A"], name) for name in ("cleave", "lucky")] == [talents, True]


def after_a_loss(drawing, weapon="broadsword", scenario=None, **figures):
    """A has felled the paper tiger a."""
    others = {name: {**TIGER, **figures.get(name, {})} for name in drawing if name.islower()}
    hero = {"weapons": [weapon], "skills": {weapon: 90}}
    battle = Sandbox(drawing, {"morale": True, "sweep": False}, scenario, A=hero, **others)
    battle.play(Attack(1), 40, 5)
    return battle


def names(figures):
    return "".join(figure.name for figure in figures)


def test_a_side_wavers_at_half_its_figures_or_without_its_leader():
    assert names(wavering(after_a_loss("Aa..b"))) == "b"
    assert names(wavering(after_a_loss("Aa..bc"))) == ""
    assert names(wavering(after_a_loss("Aa..bc", a={"leader": True}))) == "bc"


def test_who_never_rolls():
    whole, named = {"paper_tiger": False}, {"goals": (Goal("fell", 0, figure=5),)}
    keys = {"a": {"leader": True}, "b": {"traits": ["fearless"]}, "c": {"leader": True}, "d": whole}
    assert names(wavering(after_a_loss("Aa..bcdef", scenario=named, **keys))) == "f"


@pytest.mark.parametrize(
    ("drawing", "weapon", "chance"),
    [("Aa.b.....c", "broadsword", 80), ("Aa.b......c", "broadsword", 50), ("A..ab......c", "musket", 25)],
)
def test_the_roll_is_pow_or_a_friends_command_and_hard_after_gunfire(drawing, weapon, chance):
    battle = after_a_loss(drawing, weapon, a={"leader": True}, c={"skills": {"command": 80}})
    assert morale_roll(battle, battle["b"]).chance.total == chance


@pytest.mark.parametrize(("roll", "state"), [(50, "active"), (51, "yielded")])
def test_one_who_fails_flees_and_nobody_rolls_in_a_round_with_no_loss(roll, state):
    battle = after_a_loss("Aa..b")
    battle.play(PASS, PASS, roll)
    assert battle["b"].state == state
    if state == "active":
        battle.skip_to("A", round=3)
        assert len(battle.all(events.Tested)) == 1


def late(round_, square=(4, 0)):
    return {"reinforcements": (Reinforcement(Placement(build_figure({"name": "Late"}), 1, square), round_),)}


def test_a_reinforcement_acts_in_its_round_from_the_nearest_free_square():
    battle = Sandbox("A...a", scenario=late(3))
    battle.skip_to("Late")
    assert (battle.round, battle["Late"].square, battle.due) == (3, (3, 0), ())


def test_a_side_with_nobody_left_gets_its_reinforcements_at_once():
    battle = after_a_loss("Aa...", scenario=late(5))
    assert (battle.outcome, battle.round, battle["Late"].square) == (None, 1, (4, 0))
