"""Moving, sight and cover. In a drawing, @ looks or moves, and + marks the squares expected."""

from fractions import Fraction
from random import Random

import pytest

from skirmish.rules.battle import Battle
from skirmish.rules.choices import PASS, Attack, IllegalChoiceError, Kneel, StandUp
from skirmish.rules.effects.on_table import walk_of
from skirmish.rules.geometry.movement import crossing_of, footing, path_cost, path_refusal, step_refusal
from skirmish.rules.geometry.reach import Reach
from tests.rules.random_battles import random_board, random_scenario
from tests.rules.sandbox import Sandbox, along, board_of, east, marks

LANE = "A..............a"


def test_a_walk_is_6_and_a_run_12():
    battle = Sandbox(LANE)
    assert battle.refusal(east(0, 13)) == 'That takes 13", and A has 12" left'
    battle.play(east(0, 6))
    assert battle.action is None
    battle.play(east(6, 1))
    assert battle.action == "run"
    battle.play(east(7, 5))
    assert battle.refusal(east(12, 1))


def test_mov_7_walks_5():
    battle = Sandbox(LANE, A={"mov": 7})
    assert walk_of(battle, battle["A"]) == 5


def test_a_walk_splits_around_the_action_but_cannot_become_a_run():
    battle = Sandbox("A..a...... ..........", rules={"parting_blows": False})
    battle.play(east(0, 2), Attack(1), 90)
    assert battle.refusal(east(2, 5, row=1))
    battle.play(east(2, 4, row=1))
    assert battle["A"].square == (6, 1)


@pytest.mark.parametrize(
    ("drawing", "inches", "expected"),
    [
        ("A,=*.a", 4, "+++..."),
        ("A#.a ....", 2, "+... ++.."),
        ("A~.a ~...", 6, "+... ...."),
        ("AB..a", 2, "+.+.."),
        ("Aa. b.. ...", 6, "+.. ... ..."),
        ("Aa. ... ...", 1, "+.. ++. ..."),
    ],
)
def test_reach(drawing, inches, expected):
    battle = Sandbox(drawing)
    assert set(Reach(battle, battle["A"], inches).squares()) == marks(expected, "+")


def test_an_illegal_move_changes_nothing_and_says_why():
    battle = Sandbox("AB#. ...a")
    before = battle.record()
    for move, why in [
        (along((1, 0)), "cannot stop on B"),
        (along((1, 0), (2, 1)), "cut the corner"),
        (along((1, 0), (2, 0)), "enter a wall"),
        (along((-1, 0)), "off the table"),
    ]:
        with pytest.raises(IllegalChoiceError, match=why):
            battle.apply(move)
    assert battle.record() == before


@pytest.mark.parametrize("seed", range(25))
def test_reach_equals_a_plain_search_over_legal_steps_that_take_no_roll(seed):
    battle = Battle(random_scenario(seed))
    for figure in battle.active():
        costs, frontier = {figure.square: 0}, [figure.square]
        for here in frontier:
            for there in battle.board.around(here, 1):
                legal = step_refusal(battle, figure, here, there) is None
                if legal and not crossing_of(footing(battle, figure), here, there):
                    cost = costs[here] + path_cost(battle, figure, [there], here)
                    if cost < costs.get(there, 8):
                        costs[there] = cost
                        frontier.append(there)
        reach = Reach(battle, figure, 7)
        stops = {square for square in costs if battle.is_free(square)}
        assert set(reach.squares()) == stops | {figure.square}
        for square in stops:
            path = reach.path(square)
            assert path_refusal(battle, figure, path) is None
            assert (path[-1], path_cost(battle, figure, path)) == (square, costs[square])


def test_prone_steps_cost_double_and_getting_up_half_the_walk():
    battle = Sandbox(LANE, A={"prone": True})
    battle.play(east(0, 1))
    assert battle.moved == 2
    battle.play(StandUp())
    assert (battle.moved, battle["A"].prone) == (5, False)


def test_kneeling_ends_the_activation_and_follows_no_run_or_attack():
    battle = Sandbox("Aa.........")
    battle.play(Attack(1), 90)
    assert battle.refusal(Kneel())
    battle.play(PASS, Kneel())
    assert (battle["a"].prone, battle.asked, battle.round) == (True, "A", 2)


@pytest.mark.parametrize(
    ("drawing", "seen"),
    [
        ("@=,~?", True),
        ("@.#.?", False),
        ("@.*.?", False),
        ("@# .?", True),  # one corner
        ("@# #?", False),  # between two
        ("@* *?", True),  # woods never block adjacent squares
        ("@*. *.. ..?", False),
        ("@*. #.. ..?", False),
        ("@.. .#? ...", False),
    ],
)
def test_sight(drawing, seen):
    assert board_of(drawing).sees(*marks(drawing, "@"), *marks(drawing, "?")) is seen


def test_sight_goes_into_and_out_of_woods():
    assert board_of("*..*").sees((0, 0), (3, 0))


def crosses_inside(a, b, square):
    """By clipping the line to the open square, in exact fractions."""
    low, high = Fraction(0), Fraction(1)
    for start, end, middle in zip(a, b, square, strict=True):
        if start == end and start != middle:
            return False
        if start != end:
            edges = sorted(Fraction(2 * (middle - start) + half, 2 * (end - start)) for half in (-1, 1))
            low, high = max(low, edges[0]), min(high, edges[1])
    return low < high


@pytest.mark.parametrize("seed", range(6))
def test_sight_is_mutual_and_blocked_by_any_wall_that_it_crosses(seed):
    board = random_board(Random(seed), most=7)
    squares = board.around((0, 0), 99)
    blocking = [square for square in squares if board.terrain(square) in ("wall", "woods")]
    # Each direction gets a board of its own, so that neither can answer from the other's cache.
    there, back = board_of(" ".join(board.rows)), board_of(" ".join(board.rows))
    for a, b in ((a, b) for a in squares for b in squares if a < b):
        assert there.sees(a, b) == back.sees(b, a)
        if any(crosses_inside(a, b, square) for square in blocking if square not in (a, b)):
            assert not there.sees(a, b)


@pytest.mark.parametrize(
    ("drawing", "covered"),
    [
        ("@..=?", True),
        ("@.=.?", False),
        ("@...?=", False),
        ("@.. ..= ..?", False),  # one corner
        ("@.. ..= .=?", True),
        ("@.... ...=. ....?", True),
        ("@= =?", False),  # adjacent
    ],
)
def test_cover_behind_a_low_square(drawing, covered):
    assert board_of(drawing).sight.gives_cover(*marks(drawing, "@"), *marks(drawing, "?")) is covered


def test_cover_in_woods_or_on_a_low_square():
    board = board_of("..*=")
    assert [board.sight.gives_cover((0, 0), (x, 0)) for x in (1, 2, 3)] == [False, True, True]


def test_enemies_out_of_sight_are_not_engaged():
    battle = Sandbox("A# #a")
    assert not battle.engaged_with(battle["A"])
