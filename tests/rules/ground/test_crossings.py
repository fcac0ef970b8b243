"""Climbs, jumps, leaps, ropes, ladders, doors and falls, played with given dice."""

import pytest

from skirmish.content.figures.loading import shipped_catalogue
from skirmish.rules import events
from skirmish.rules.choices import PASS, Attack, Barge, Move, Shown, UseDoor, Work
from skirmish.rules.combat.attack_terms import terms_between
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.model.scenario import Task
from skirmish.rules.odds.chance import HARD
from skirmish.rules.odds.ground_rolls import crossing_odds
from skirmish.words.log import narrate
from tests.rules.sandbox import Sandbox

DOOR = (1, 0, "east")
NIMBLE = {"skills": {"climb": 60, "jump": 50}}
SHOVE = {"traits": (shipped_catalogue().traits["shove"],)}


def go(*columns, jumps=False):
    return Move(tuple((x, 0) for x in columns), jumps)


def state(battle, name="A"):
    figure = battle[name]
    return figure.square[0], figure.hit_points, figure.prone


def test_a_step_up_costs_an_inch_more_and_a_step_down_does_not():
    battle = Sandbox("A.,..a", relief={"heights": "012100"})
    battle.play(go(1, 2, 3))
    assert [event.moved for event in battle.all(events.Stepped)] == [2, 5, 6]


@pytest.mark.parametrize(
    ("roll", "after"), [(60, (1, 12, False)), (61, (0, 12, False)), (100, (0, 12, True))]
)
def test_climbing_up(roll, after):
    battle = Sandbox("A...a", relief={"heights": "03333"}, A=NIMBLE)
    battle.play(go(1), roll)
    assert (state(battle), battle.moved, battle.action) == (after, 6, None)
    assert roll == 60 or "move has ended" in battle.refusal(go(1)) or "prone" in battle.refusal(go(1))


@pytest.mark.parametrize(("jumps", "needs", "inches"), [(False, 60, 10), (True, 50, 1)])
def test_going_down_is_a_climb_or_a_jump_and_a_failure_is_a_fall(jumps, needs, inches):
    safe, hurt = (Sandbox("A...a", relief={"heights": "50000"}, A={**NIMBLE}) for _ in range(2))
    safe.play(go(1, jumps=jumps), needs)
    assert (state(safe), safe.moved) == ((1, 12, False), inches)
    hurt.apply(go(1, 2, jumps=jumps))
    hurt.apply(Shown(needs + 1))
    assert (hurt.question.count, hurt.question.sides) == (2, 6)
    hurt.play(7)
    assert (state(hurt), hurt["A"].untreated) == ((1, 5, True), 1)


def test_armour_hinders_a_climb_and_stops_none_of_a_fall():
    battle = Sandbox("A...a", relief={"heights": "20000"}, A={**NIMBLE, "armour": "full-plate"})
    assert crossing_odds(combatant_of(battle, battle["A"]), "climb-down") == pytest.approx((0.1, 0.9))
    battle.play(go(1), 11, 4)
    assert state(battle) == (1, 8, True)


def test_a_leap_crosses_one_or_two_squares_to_at_most_a_level_up():
    assert Sandbox("A~~.a").refusal(go(3)) is None
    assert Sandbox("A~~~.a").refusal(go(4))
    assert Sandbox("A...a", relief={"heights": "20330"}).refusal(go(2)) is None
    assert Sandbox("A...a", relief={"heights": "20440"}).refusal(go(2))
    assert Sandbox("A~a").refusal(go(2)) == "a is in the way"


def test_a_failed_leap_stops_at_the_edge_and_a_fumble_falls():
    battle = Sandbox("A~..a", A=NIMBLE)
    battle.play(go(2, 3), 51)
    assert state(battle) == (0, 12, False) and battle.refusal(go(2)) == "A's move has ended"
    battle = Sandbox("A~..a", A=NIMBLE)
    battle.play(go(2), 100)
    assert (battle["A"].state, battle.outcome.winner) == ("removed", 1)
    battle = Sandbox("A...a", relief={"heights": "40444"}, A=NIMBLE)
    battle.play(go(2), 100, 5)
    assert state(battle) == (1, 7, True)


def test_a_rope_is_an_easy_jump_for_two_inches_and_draws_no_reaction():
    rope = {"ropes": [((1, 0), (6, 0))]}
    battle = Sandbox("aA.....b", relief=rope, A={"skills": {"jump": 40}}, b={"ambush": True})
    battle.play(go(6), 80)
    assert (state(battle), battle.moved, battle.all(events.Reacted)) == ((6, 12, False), 2, [])


def test_a_ladder_takes_no_roll_and_is_not_for_beasts():
    ladder = {"heights": "03333", "ladders": [((0, 0), (1, 0))]}
    battle = Sandbox("A...a", relief=ladder)
    battle.play(go(1))
    assert (state(battle), battle.moved) == ((1, 12, False), 3)
    wolf = Sandbox("A...a", relief=ladder, A={"traits": ["beast"]})
    wolf.play(go(1), 99)
    assert wolf.last(events.Halted).how == "climb-up"
    assert "cannot" in Sandbox("A...a", relief=ladder, A={"traits": ["mounted"]}).refusal(go(1))


def test_a_flyer_ignores_height_but_not_a_thin_wall():
    relief = {"heights": "09000", "walls": [(2, 0, "east")]}
    battle = Sandbox("A...a", relief=relief, A={"traits": ["flying"]})
    battle.play(go(1, 2))
    assert (battle.moved, battle.refusal(go(3))) == (2, "A wall is in the way")


def test_a_door_is_opened_or_shut_for_an_inch():
    battle = Sandbox("A....a", relief={"doors": [DOOR]})
    assert battle.refusal(UseDoor(DOOR)) == "A is not at that door"
    battle.play(go(1, 2))
    assert (battle.moved, battle.board.relief.opened) == (3, (DOOR,))
    battle.play(UseDoor(DOOR))
    assert (battle.moved, battle.board.relief.opened) == (4, ())
    battle.undo()
    assert battle.board.relief.opened == (DOOR,)
    assert "cannot open doors" in Sandbox(
        ".A...a", relief={"doors": [DOOR]}, A={"traits": ["beast"]}
    ).refusal(go(2))


@pytest.mark.parametrize(("roll", "opened", "holder"), [(70, (DOOR,), 3), (71, (), 2)])
def test_a_held_door_is_barged_by_strength(roll, opened, holder):
    battle = Sandbox(".Aa.", relief={"doors": [DOOR]}, A={"str": 14}, a={"str": 10})
    assert "barged" in battle.refusal(UseDoor(DOOR)) and "not engaged" in battle.refusal(Attack(1))
    battle.play(Barge(DOOR), roll)
    assert (battle.board.relief.opened, battle["a"].square[0], battle.action) == (opened, holder, "barge")


def test_a_locked_door_opens_when_its_task_is_done():
    lock = {"tasks": (Task("The lock", (1, 0), 3, "dodge", door=DOOR),)}
    battle = Sandbox(".A...a", scenario=lock, relief={"doors": [DOOR], "locked": [DOOR]})
    assert battle.refusal(go(2)) == battle.refusal(UseDoor(DOOR)) == "The door is locked"
    battle.play(Work(0), 20, 3, go(2))
    assert battle["A"].square == (2, 0)


@pytest.mark.parametrize(("dice", "after"), [((50,), (2, 12, True)), ((51, 6), (3, 6, True))])
def test_a_shove_over_a_drop(dice, after):
    # DEX 14 makes 70, less 20 for half plate.
    target = {"armour": "half-plate", "skills": {"dodge": 0}}
    relief = {"heights": "44400"}
    battle = Sandbox("Aa...", SHOVE, relief=relief, A={"skills": {"broadsword": 60}}, a=target)
    battle.play(Attack(1, manoeuvre="shove"), 40, *dice)
    assert state(battle, "a") == after


def test_a_cliff_or_a_thin_wall_corners():
    for relief in ({"heights": "003"}, {"walls": [DOOR]}, {"windows": [DOOR]}, {"doors": [DOOR]}):
        battle = Sandbox(
            "Aa.", SHOVE, relief=relief, A={"skills": {"broadsword": 60}}, a={"skills": {"dodge": 0}}
        )
        battle.play(Attack(1, manoeuvre="shove"), 40, PASS)
        assert [event.gift.trait.name for event in battle.all(events.GiftChanged)][:1] == ["cornered"]


def test_a_barge_corners_under_any_rules():
    battle = Sandbox(".Aa", relief={"doors": [DOOR]})
    battle.play(Barge(DOOR), 10)
    assert {way.chance.ease for way in terms_between(battle, battle["A"], battle["a"]).defences} == {HARD}


def test_the_log_tells_a_swing_between_the_walks_on_either_side_of_it():
    battle = Sandbox("A.......a", relief={"ropes": [((1, 0), (5, 0))]})
    battle.play(Move(((1, 0), (5, 0), (6, 0))), 10)
    told = [entry.headline for entry in narrate(battle.opening, battle.events)][-4:]
    assert told == ['A walks 1"', "A judges the jump", "A swings across", 'A walks 1"']
