"""Goals, and the tasks and challenges that lead to them."""

import pytest

from skirmish.rules import events
from skirmish.rules.choices import PASS, Attack, Cast, Challenge, Work
from skirmish.rules.model.scenario import Goal, Task
from skirmish.rules.play.referee_edits import SetHitPoints
from tests.rules.sandbox import Sandbox, east

FRAIL = {"hit_points": 3, "weapons": [], "skills": {"dodge": 0}}
FELL = (10, 8)  # a plain hit with an unskilled broadsword
GATE = Task("Gate", (1, 0), 18, "climb", changes=(((1, 0), "open"),))


def test_the_last_side_left_wins():
    battle = Sandbox("aAb", a=FRAIL, b={**FRAIL, "side": 2})
    battle.play(Attack(1), *FELL)
    assert (battle.outcome, battle.beaten) == (None, (1,))
    battle.play(PASS, PASS, Attack(2), *FELL)
    assert battle.outcome[:2] == (0, "last-standing")


@pytest.mark.parametrize(("goals", "winner"), [((), None), ((Goal("fell", 0, figure=1),), 0)])
def test_no_survivor_is_a_draw_but_goals_come_first(goals, winner):
    caster = {**FRAIL, "pow": 16, "spells": ["fireburst"]}
    battle = Sandbox("A.a", {"magic_timing": "ranks"}, {"goals": goals}, A=caster, a={**FRAIL, "dex": 1})
    battle.play(Cast("fireburst", square=(1, 0)), 7, 7)
    assert battle.outcome.winner == winner


@pytest.mark.parametrize("named", [None, 1])
def test_the_round_limit(named):
    battle = Sandbox("A.a", scenario={"round_limit": 2, "winner_at_limit": named})
    battle.play(PASS, PASS, PASS, PASS)
    assert battle.outcome[:2] == (named, "round-limit")


def test_felling_a_named_figure():
    battle = Sandbox("Aa.b", scenario={"goals": (Goal("fell", 0, figure=1),)}, a=FRAIL)
    battle.play(Attack(1), *FELL)
    assert battle.outcome == (0, "goal", 0)


def test_getting_figures_off_by_a_zone():
    exits = {"zones": {"exit": ((3, 0),)}, "goals": (Goal("escape", 0, zone="exit", count=2),)}
    battle = Sandbox("AB....a", scenario=exits)
    battle.play(east(0, 3))
    assert (battle["A"].state, battle.outcome) == ("escaped", None)
    battle.play(east(1, 2))
    assert battle.outcome.winner == 0


@pytest.mark.parametrize(("zone", "winner"), [(((0, 0),), 0), (((0, 0), (2, 0)), "nobody yet")])
def test_holding_a_zone_alone(zone, winner):
    hill = {"zones": {"hill": zone}, "goals": (Goal("hold", 0, zone="hill", count=2),)}
    battle = Sandbox("A.a", scenario=hill)
    battle.play(PASS, PASS, PASS, PASS)
    assert (battle.outcome.winner if battle.outcome else "nobody yet") == winner


def test_two_winners_at_once_draw():
    goals = (Goal("hold", 0, zone="west"), Goal("hold", 1, zone="east"))
    battle = Sandbox("A.a", scenario={"zones": {"west": ((0, 0),), "east": ((2, 0),)}, "goals": goals})
    battle.play(PASS, PASS)
    assert battle.outcome[:2] == (None, "goal")


def test_a_task_wears_down_and_changes_the_terrain():
    battle = Sandbox("A#.a", scenario={"tasks": (GATE,)}, A={"skills": {"climb": 60}})
    battle.play(Work(0), 10, 6, PASS, PASS, Work(0), 100, PASS, PASS)
    assert (battle.tasks[0].hit_points, battle.board.sees((0, 0), (3, 0))) == (12, False)
    battle.play(Work(0), 1, 12, east(0, 2))
    assert battle.last(events.Tested).chance.value == 60 - 25
    assert battle["A"].square == (2, 0)


def test_a_task_can_win_but_not_from_afar_or_while_engaged():
    lock = {"tasks": (GATE._replace(hit_points=1),), "goals": (Goal("task", 0, task=0),)}
    assert "engaged" in Sandbox("aA", scenario=lock).refusal(Work(0))
    assert "far" in Sandbox("a..A", scenario=lock).refusal(Work(0))
    battle = Sandbox("A..a", scenario=lock)
    battle.play(Work(0), 10, 1)
    assert battle.outcome.winner == 0


def test_a_figure_is_moved_off_ground_that_a_task_takes_away():
    bridge = Task("Bridge", (0, 0), 1, "climb", changes=(((3, 0), "gap"),))
    battle = Sandbox("A.~a.", scenario={"tasks": (bridge,)})
    battle.play(Work(0), 10, 1)
    assert battle["a"].square == (4, 0)


BULLY = {"skills": {"intimidate": 70}, "armour": "full-plate", "chaos": 20, "law": 5}


def test_a_challenge_wears_down_a_tigers_three_points_once_a_round():
    battle = Sandbox("AB....ab", A=BULLY, a={"paper_tiger": True})
    assert "half its hit points" in battle.refusal(Challenge(3))
    battle.play(Challenge(2), 70, 51, 2, PASS)  # POW 10 resists on 50
    assert "already been challenged" in battle.refusal(Challenge(2))
    battle.skip_to("A", 2)
    battle.play(Challenge(2), 70, 50)  # equal grades cost nothing
    assert battle["a"].nerve == 1
    battle.skip_to("A", 3)
    battle.play(Challenge(2), 90, 100, 1)  # its own fumble
    assert battle["a"].state == "yielded"


@pytest.mark.parametrize(("allegiance", "chance"), [("off", 70), ("chaos", 85)])
def test_chaos_helps_a_challenge_and_armour_does_not_hinder(allegiance, chance):
    battle = Sandbox("A.a", {"allegiance": allegiance}, A=BULLY, a={"paper_tiger": True})
    battle.play(Challenge(1), 90, 90)
    assert battle.all(events.Tested)[0].chance.value == chance


def test_a_challenge_reaches_six_squares_and_a_foe_at_half_its_hit_points():
    assert "carries 6" in Sandbox("A......a", a={"paper_tiger": True}).refusal(Challenge(1))
    battle = Sandbox("A.....a", A=BULLY, a={"skills": {"intimidate": 80}})
    battle.edit(SetHitPoints(1, 7))
    assert battle.refusal(Challenge(1))
    battle.edit(SetHitPoints(1, 6))
    battle.play(Challenge(1), 1, 80, 9)  # a critical takes two dice
    assert (battle.last(events.Tested).chance.value, battle["a"].nerve) == (80, 1)
