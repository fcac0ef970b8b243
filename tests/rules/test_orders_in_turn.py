"""Several orders given at once."""

import pytest

from skirmish.content.saves.files import read_save, write_save
from skirmish.rules import choices as do
from skirmish.rules import events
from skirmish.rules.questions import ChooseDefence, ChooseOrder
from skirmish.rules.standing_orders import ASK_EVERYTHING
from tests.rules.sandbox import Sandbox, along, east

SWORD = {"skills": {"broadsword": 60}}
CHARGE = do.InTurn((east(0, 2), do.Attack(1), do.PASS))
MISS, FUMBLE = 90, 100


def is_asked_again(battle):
    return isinstance(battle.question, ChooseOrder) and battle.asked == "A"


def test_they_come_to_the_same_as_one_by_one():
    at_once, one_by_one = Sandbox("A..a", A=SWORD), Sandbox("A..a", A=SWORD)
    assert at_once.play(CHARGE, MISS) == one_by_one.play(east(0, 2), do.Attack(1), MISS, do.PASS)
    assert at_once.asked == "a"


def test_a_reaction_drops_the_rest():
    battle = Sandbox("A..a", A=SWORD, a={"ambush": True})
    battle.play(CHARGE, MISS)
    assert battle.all(events.Reacted) and battle.action is None and is_asked_again(battle)


def test_a_fumble_drops_the_rest():
    battle = Sandbox("A..a", A=SWORD)
    battle.play(CHARGE, FUMBLE, 3)
    assert battle["A"].prone and is_asked_again(battle)


def test_a_fall_drops_the_rest():
    battle = Sandbox("A..a.b", A=SWORD, a={"hit_points": 3})
    battle.play(CHARGE, 50, MISS, 1)
    assert not battle["a"].active and is_asked_again(battle)


def test_a_later_order_that_is_illegal_drops_the_rest():
    battle = Sandbox("A...a", A=SWORD)
    battle.play(CHARGE)
    assert battle["A"].square == (2, 0) and battle.action is None and is_asked_again(battle)


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ((), "at least one order"),
        ((do.Attack(1), do.PASS), "not engaged"),
        ((along((1, 0)), do.Attack("a")), "InTurn.orders must be"),
        ((do.InTurn((do.PASS,)),), "InTurn.orders must be"),
        ([do.PASS], "InTurn.orders must be"),
    ],
)
def test_a_bad_first_order_or_a_misshapen_one_is_refused(orders, why):
    assert why in Sandbox("A..a").refusal(do.InTurn(orders))


def test_a_save_in_the_middle_carries_on_with_the_rest(tmp_path):
    battle = Sandbox("A..a", orders=ASK_EVERYTHING, A=SWORD)
    battle.play(CHARGE, 50)
    loaded = read_save(write_save(tmp_path / "a.json", battle.record())).resume()
    assert isinstance(loaded.question, ChooseDefence)
    loaded.apply(do.PASS)
    loaded.apply(do.Shown(1))
    assert loaded.figures[1].hit_points == 10 and loaded.question.figure == 1
