"""A melee asks for few clicks, and shows what is worth choosing."""

from dataclasses import replace

import pytest

from skirmish.content.rulesets import load_ruleset, with_options
from skirmish.rules import events
from skirmish.rules.model.scenario import Goal, Reinforcement
from skirmish.ui.battle.lessons import LESSONS
from tests.rules.sandbox import scenario_of
from tests.ui.battle.player import Player

TOUGH = {"hit_points": 60, "skills": {"broadsword": 60, "dodge": 30}}
RULES = {
    "delay": True,
    "morale": True,
    "traits": ["lunge", "trip", "shove", "flanking", "pressing", "high-ground"],
}
BASICS = ["move", "target", "confirm", "end"]


def at(drawing, relief=None, settings=None, **figures):
    made = scenario_of(drawing, relief=relief, **{"A": TOUGH, "a": TOUGH, **figures})
    return Player(replace(made, rules=with_options(load_ruleset(), RULES)), **(settings or {}))


def test_a_melee_turn_is_two_clicks_unless_brisk_turns_are_off():
    for brisk, next_up in ((True, "a"), (False, "A")):
        player = at(".Aa# ...#", settings={"brisk_turns": brisk})
        player.pick("a", "a")
        player.wait()
        assert player.asked == next_up


def test_a_reload_is_one_key():
    player = at("A........a", A={"weapons": ["musket"], "unloaded": True})
    player.press("4")
    player.wait()
    assert [event.kind for event in player.events(events.ActionSpent)] == ["reload"]
    assert player.asked == "a"


def test_an_attack_steps_to_the_flank_unless_told_to_stay():
    player = at("..A.. .Ba.. .....")
    player.pick("a")
    assert player.screen.control.held.square in ((3, 0), (3, 1))
    assert player.sees("Flanking: ")
    player.press("j")
    assert player.screen.control.held.square == (2, 0)
    assert not player.sees("Flanking: ")


def test_an_attack_takes_the_high_ground():
    player = at("..... A..a. .....", {"heights": "00010 00000 00000"})
    player.pick("a")
    assert player.screen.control.held.square == (3, 0)
    assert player.sees("High ground: ")


def test_pointing_shows_the_shove_that_goes_over_the_edge():
    player = at("..... ..... A.a.. ..~..", a={"dex": 10, "skills": {"dodge": 0}})
    player.point("a")
    shove = next(card for card in player.screen.model.cards if card.name == "Shove")
    assert shove.plan.square == (2, 1)
    assert player.sees(f"Shove (F3). Falls out of the battle: {shove.share * 0.5:.0%}")  # DEX 10 is 50%


def test_a_shove_over_the_edge_is_worth_stepping_out_of_a_zone_that_is_being_held():
    post = {"zones": {"post": ((1, 2),)}, "goals": (Goal("hold", 0, zone="post", count=3),)}
    player = at("..... ..... .Aa.. ..~..", scenario=post, a={"dex": 10, "skills": {"dodge": 0}})
    player.point("a")
    squares = {card.name: card.plan.square for card in player.screen.model.cards}
    assert (squares["Shove"], squares["Attack"]) == ((2, 1), (1, 2))


def test_a_delay_is_picked_by_whom_it_follows():
    player = at("A.B....a.b", B={"dex": 12}, a={"dex": 9}, b={"dex": 5})
    player.press("l")
    player.click(next(each.label for each in player.widgets() if each.label.startswith("After a ")))
    assert player.asked == "B"
    assert [player.battle.figures[turn.figure].name for turn in player.battle.queue] == ["a", "A", "b"]


def stepping(on, **more):
    trait = {"effects": [{"on": on, "do": "step", **more}]}
    return {**TOUGH, "traits": ["nimble"], "gear": {"traits": {"nimble": trait}}}


def test_a_step_for_a_friend_is_one_click_or_space():
    leader = stepping("activation", to="friend", within=6, amount=2)
    player = at("B..A..C....a", A=leader)
    player.pick((8, 0))
    assert (player["C"].square, player.screen.control.planner.figure.name) == ((8, 0), "A")
    player = at("B..A..C....a", A=leader)
    player.press("space")
    assert not player.events(events.Placed) and player.screen.control.planner.figure.name == "A"


def test_a_step_in_the_enemys_turn_asks_nothing():
    player = at("Aa...", a={**stepping("is-missed"), "weapons": ["longbow"]}, settings={"real_dice": True})
    player.pick("a", "a")
    player.roll(90)
    player.wait(frames=2)
    assert player["a"].square == (2, 0)


def test_morale_and_reinforcements_are_foretold():
    tiger = {"paper_tiger": True, "pow": 8}
    made = scenario_of("Aa...b", {"morale": True}, A=TOUGH, a={**tiger, "leader": True}, b=tiger)
    made = replace(made, reinforcements=(Reinforcement(made.figures[0]._replace(square=(3, 0)), 3),))
    player = Player(made, real_dice=True)
    assert player.sees("Blue: A in round 3") and not player.sees("may flee")
    player.pick("a", "a")
    player.roll(50)
    while player.screen.flow.asked_for_dice:
        player.roll(90 if player.battle.question.sides == 100 else player.battle.question.count)
    assert player.sees("Orange: 1 may flee as the round ends")
    assert player.screen.model.outlook.captions == [((5, 0), "Flees 60%", "flee")]


def test_the_coach_teaches_one_tactic_in_a_turn_and_keeps_it_up_while_it_is_planned():
    settings = {"hints": True, "hints_seen": list(BASICS)}
    player = at("..... ..... A.aB. ..~..", settings=settings, a={"dex": 8})
    assert player.sees("a is near an edge. Click a, then Shove (F3).")
    player.wait(2)
    player.pick("a")
    assert player.sees("Click a, then Shove (F3).")
    player.press("f3")
    assert player.sees("Over the edge") and player.sees("Click a again to strike")
    player.press("y", "escape")
    assert not player.sees("Got it")
    player.pick((1, 2))
    player.press("space")
    assert player.asked == "B" and player.sees("Click a: you strike from opposite a friend")


def test_the_coach_teaches_a_tactic_though_every_attack_would_be_waylaid():
    settings = {"hints": True, "hints_seen": list(BASICS)}
    player = at("...... ...... A...a. ....~.", settings=settings, a={"dex": 8, "ambush": True})
    assert player.sees("Over the edge")
    player.point("a")
    assert player.sees("a may waylay") and player.sees("Shove from here")


@pytest.mark.parametrize(("armour", "glances"), [("full-plate", True), ("soft-leather", False)])
def test_the_coach_warns_of_a_blow_that_would_glance_off(armour, glances):
    settings = {"hints": True, "hints_seen": [name for name in LESSONS if name != "glancing"]}
    player = at("A.a", settings=settings, a={"dex": 8, "armour": armour})
    player.pick("a")
    assert player.sees("This would glance off") == glances
