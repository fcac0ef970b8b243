"""Undo, real dice, the referee, and resuming a half-done attack."""

from dataclasses import replace

import pytest

from skirmish.rules import events as news
from skirmish.rules.battle import Battle
from skirmish.rules.choices import PASS, Attack, Defend, IllegalChoiceError, Shown
from skirmish.rules.edits import (
    AddFigure,
    MoveFigure,
    RemoveFigure,
    SetCondition,
    SetHitPoints,
    has_condition,
)
from skirmish.rules.questions import ChooseDefence, ChooseOrder, RollDice
from skirmish.rules.standing import ASK_EVERYTHING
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
    assert [event.figure for event in battle.events if isinstance(event, news.Defended)] == [1]


def test_a_question_carries_the_battle_as_it_stands_and_no_event_comes_twice():
    battle = Sandbox("Aa", A=SWORD, orders=ASK_EVERYTHING)
    assert [type(event) for event in battle.play(Attack(1), 50)] == [news.ActionSpent, news.Attacked]
    assert battle.action == "attack"
    assert [type(event) for event in battle.play(PASS, 4)] == [news.Struck]


def test_a_roll_is_taken_back_and_asked_again():
    battle = Sandbox("Aa", A=SWORD, a={"hit_points": 5})
    battle.play(Attack(1), 50, 90, 8)
    assert battle.outcome
    battle.take_back_roll()
    assert (battle.outcome, battle["a"].hit_points, battle.question.purpose) == (None, 5, "damage")
    battle.play(1)
    assert (battle["a"].hit_points, len(battle.all(news.RollTakenBack))) == (3, 1)
    assert news.fold(battle.opening, battle.events) == battle.copy()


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
    assert news.fold(battle.opening, battle.events) == battle.copy()
    assert len(battle.all(news.Refereed)) == 4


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
    assert (resumed.question, resumed.events[-1]) == (ChooseOrder(0, 0), news.StartedAgain())
    assert resumed.action is None
