"""Undo, real dice, the referee, and resuming a half-done attack."""

from dataclasses import replace

import pytest

from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.choices import (
    PASS,
    Aim,
    Attack,
    Cast,
    Defend,
    FirstAid,
    IllegalChoiceError,
    Move,
    Shown,
    Wield,
)
from skirmish.rules.odds.dice import SeededDice
from skirmish.rules.play.referee_edits import (
    AddFigure,
    MoveFigure,
    RemoveFigure,
    SetCondition,
    SetHitPoints,
    has_condition,
)
from skirmish.rules.questions import ChooseDefence, ChooseOrder, RollDice
from skirmish.rules.standing_orders import ASK_EVERYTHING
from tests.rules.sandbox import Sandbox, east, scenario_of

SWORD = {"skills": {"broadsword": 60}}


def test_moves_undo_one_by_one():
    battle = Sandbox("A.......a")
    start = battle.record()
    battle.play(east(0, 2), east(2, 5))
    battle.undo()
    assert (battle["A"].square, battle.action) == ((2, 0), None)
    battle.undo()
    assert (battle.record(), battle.can_undo) == (start, False)


def test_no_undo_after_a_roll_or_an_offered_reaction_or_the_end_of_the_turn():
    rolled, offered = Sandbox("A.a"), Sandbox("A...a", a={"ambush": True}, orders=ASK_EVERYTHING)
    passed = Sandbox("A...a")
    rolled.play(east(0, 1), Attack(1), 90)
    offered.play(east(0, 1), east(1, 1), PASS)
    passed.play(east(0, 1), PASS)
    for battle in (rolled, offered, passed):
        with pytest.raises(IllegalChoiceError):
            battle.undo()


def test_real_dice_are_asked_of_their_side_alone_and_must_be_possible():
    battle = Battle(scenario_of("Aa", A=SWORD), real_dice=[0])
    battle.apply(Attack(1))
    assert battle.question == RollDice(0, 0, 1, 100, "attack")
    assert battle.refusal(Shown(101)) == "1D100 shows a number from 1 to 100"
    battle.apply(Shown(50))
    assert [event.figure for event in battle.events if isinstance(event, events.Defended)] == [1]


def test_a_question_carries_the_battle_as_it_stands_and_no_event_comes_twice():
    battle = Sandbox("Aa", A=SWORD, orders=ASK_EVERYTHING)
    assert [type(event) for event in battle.play(Attack(1), 50)] == [events.ActionSpent, events.Attacked]
    assert battle.action == "attack"
    assert [type(event) for event in battle.play(PASS, 4)] == [events.Struck]


def test_a_roll_is_taken_back_and_asked_again():
    battle = Sandbox("Aa", A=SWORD, a={"hit_points": 5})
    battle.play(Attack(1), 50, 90, 8)
    assert battle.outcome
    battle.take_back_roll()
    assert (battle.outcome, battle["a"].hit_points, battle.question.purpose) == (None, 5, "damage")
    battle.play(1)
    assert (battle["a"].hit_points, len(battle.all(events.RollTakenBack))) == (3, 1)
    assert events.fold(battle.opening, battle.events) == battle.copy()


def test_a_seeded_roll_taken_back_is_rolled_afresh():
    battle = Battle(scenario_of("Aa", A={"skills": {"broadsword": 0}}), seed=3)
    battle.apply(Attack(1))
    rolled = battle.dice.counter
    battle.take_back_roll()
    assert battle.dice.counter > rolled


def test_the_referee_moves_adds_removes_and_sets_figures():
    battle = Sandbox("A...a.b")
    battle.edit(MoveFigure(1, (1, 0)))
    battle.edit(AddFigure(battle["A"].profile, 0, (2, 0)))
    battle.edit(SetHitPoints(1, 2))
    assert (battle["a"].square, battle["a"].state, battle["A 2"].id) == ((1, 0), "down", 3)
    battle.edit(SetHitPoints(1, 9))
    assert battle.refusal(Attack(1)) is None
    battle.edit(RemoveFigure(0))
    assert battle.asked == "a"
    assert events.fold(battle.opening, battle.events) == battle.copy()
    assert len(battle.all(events.Refereed)) == 4


@pytest.mark.parametrize("condition", ["prone", "stunned", "bleeding", "ambush", "down"])
def test_the_referee_sets_and_clears_conditions(condition):
    battle = Sandbox("A...a.b")
    for on in (True, False):
        battle.edit(SetCondition(1, condition, on))
        assert has_condition(battle["a"], condition) == on


def test_the_referee_waits_for_an_attack_to_finish_and_keeps_to_free_squares():
    battle = Sandbox("Aa#", A=SWORD)
    assert battle.edit_refusal(MoveFigure(0, (2, 0))) == "That square is not free"
    battle.apply(Attack(1))
    assert battle.edit_refusal(SetHitPoints(0, 5)) == "Finish what is under way first"


@pytest.mark.parametrize("answers", [(Attack(1), Defend("dodge")), (Attack(1), Shown(90)), (PASS, PASS)])
def test_a_half_done_attack_that_no_longer_fits_starts_again(answers):
    battle = Sandbox("Aa", A=SWORD, orders=ASK_EVERYTHING)
    battle.play(Attack(1), 50)
    assert isinstance(Battle.resume(battle.record()).question, ChooseDefence)
    resumed = Battle.resume(replace(battle.record(), answers=answers))
    assert (resumed.question, resumed.events[-1]) == (ChooseOrder(0, 0), events.StartedAgain())
    assert resumed.action is None


@pytest.mark.parametrize(
    "choice",
    [Attack("a"), Attack(1.0), Attack(1, 2.5), Attack(1, knock_out="no"), Aim(1, 1.5), Wield(1.0), "pass",
     Move([[1, 0]]), Move((1, 0)), Move(((1.0, 0.0),)), Cast("spark", square=[3, 0]), Shown(50.0)],
)  # fmt: skip
def test_a_badly_made_choice_is_refused_and_changes_nothing(choice):
    battle = Sandbox("Aa")
    before = battle.record()
    with pytest.raises(IllegalChoiceError, match=r"must be|is not one of"):
        battle.apply(choice)
    assert battle.record() == before
    assert "must be" in battle.edit_refusal(SetCondition(1, "flying", True))


def test_an_error_while_playing_out_leaves_no_attack_half_done():
    sure = {"skills": {"broadsword": 200}}
    battle = Battle(scenario_of("Aa", A=sure), 1, [ASK_EVERYTHING] * 2)
    with pytest.raises(IllegalChoiceError):
        battle.play_out(lambda battle: Attack(1))
    assert (battle.question, battle.action) == (ChooseOrder(0, 0), None)


def test_a_copy_made_while_playing_out_is_of_that_moment():
    copies = []

    def decide(battle):
        copies.append((battle.clone(), battle.fork(SeededDice(1))))
        return PASS

    battle = Battle(scenario_of("A.a"))
    battle.play_out(decide, until=lambda battle: battle.round == 3)
    assert (battle.round, battle.question) == (3, ChooseOrder(0, 0))
    for copy in copies[2]:
        copy.apply(PASS)
        assert (copy.round, copy.question) == (2, ChooseOrder(1, 1))


def test_a_fork_in_mid_attack_keeps_what_has_been_rolled():
    battle = Sandbox("Aa", A=SWORD, orders=ASK_EVERYTHING)
    battle.play(Attack(1), 1)
    assert battle.fork(SeededDice(1)).question == battle.question


def test_the_referee_can_make_a_figure_whole_and_its_wounds_can_be_tended():
    battle = Sandbox("Aa.b", {"wounds": "locations"}, A=SWORD, a={"hit_points": 6})
    battle.play(Attack(1, knock_out=True), 20, 90, 8, 19)
    battle.edit(SetHitPoints(1, 6))
    assert (battle["a"].state, battle["a"].parts[-1]) == ("active", 2)
    battle = Sandbox("A.a")
    battle.edit(SetHitPoints(0, 5))
    assert battle.refusal(FirstAid(0)) is None
