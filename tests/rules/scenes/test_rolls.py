from collections import Counter
from itertools import product

import pytest

from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.chance import EASY, HARD, Modifier, work_out
from skirmish.rules.odds.dice import SeededDice
from skirmish.rules.scenes import rolls
from skirmish.rules.scenes.task import attempts
from tests.rules.scenes.tables import Loaded

USUAL = Ruleset()
LADDER = Ruleset(grading="ladder")
BY_SKILL = Ruleset(ties="skill-grade")
D100 = range(1, 101)


def chance(skill):
    return work_out(skill, (), USUAL.rolls)


@pytest.mark.parametrize(
    ("rules", "skills", "dice", "winner"),
    [
        (USUAL, (65, 65), (10, 60), 0),  # a special beats a higher success
        (USUAL, (65, 65), (70, 60), 1),
        (USUAL, (65, 65), (30, 60), 1),
        (USUAL, (65, 65), (70, 99), 0),  # a failure beats a fumble
        (USUAL, (65, 65), (40, 40, 50, 20), 0),
        (BY_SKILL, (45, 65), (20, 60), 1),  # expert over competent
        (BY_SKILL, (65, 90), (30, 60), 0),  # two experts: the lower number
        (BY_SKILL, (65, 90), (40, 40, 50, 20), 1),
        (BY_SKILL, (45, 110), (5, 60), 0),  # the grade rolled still comes first
        (LADDER, (60, 60), (25, 55), 0),  # good beats success
    ],
)
def test_opposed(rules, skills, dice, winner):
    outcome = rolls.opposed(*map(chance, skills), rules, Loaded(*dice))
    assert (outcome.winner, len(outcome.rolls)) == (winner, len(dice) // 2)


@pytest.mark.parametrize("rules", [USUAL, BY_SKILL, Ruleset(grading="ladder", difficulty="flip")])
def test_opposed_odds_equal_every_pair_of_dice(rules):
    first, second = work_out(65, (Modifier("referee", ease=EASY),), rules.rolls), chance(55)
    wins = Counter()
    for dice in product(D100, D100):
        outcome = rolls.opposed(first, second, rules, Loaded(*dice, 1, 100))
        wins[outcome.winner] += len(outcome.rolls) == 1
    expected = (wins[0] / wins.total(), wins[1] / wins.total())
    assert rolls.opposed_odds(first, second, rules) == pytest.approx(expected)


def test_a_critical_and_two_successes_make_5_and_a_failure_4():
    assert rolls.group([chance(65)] * 3, USUAL, Loaded(2, 40, 50)).levels == 5
    assert rolls.group([chance(65)] * 4, USUAL, Loaded(2, 40, 50, 80)).levels == 4


def test_the_ladder_has_levels_of_its_own():
    assert rolls.group([chance(60)] * 3, LADDER, Loaded(1, 25, 95)).levels == 4 + 2 - 2


@pytest.mark.parametrize("rules", [USUAL, LADDER])
def test_group_and_shift_odds_equal_every_pair_of_dice(rules):
    pair = chance(65), chance(30)
    totals = Counter(rolls.group(pair, rules, Loaded(*dice)).levels for dice in product(D100, D100))
    grades = Counter(rolls.shift(*pair, rules, Loaded(*dice)).grade for dice in product(D100, D100))
    assert rolls.group_odds(pair, rules) == pytest.approx({k: n / 10_000 for k, n in totals.items()})
    assert rolls.shift_odds(*pair, rules) == pytest.approx({k: n / 10_000 for k, n in grades.items()})


@pytest.mark.parametrize(
    ("rules", "aggressor", "defender", "grade"),
    [
        (LADDER, "impale", "good", "good"),
        (LADDER, "success", "significant", "critical"),
        (LADDER, "marginal", "impale", "fumble"),
        (USUAL, "special", "fumble", "critical"),
        (USUAL, "success", "success", "failure"),
    ],
)
def test_shift(rules, aggressor, defender, grade):
    assert rolls.shifted(aggressor, defender, rules) == grade


@pytest.mark.parametrize(
    ("dice", "rumour"),
    [((20, 50), "truth"), ((20, 90), "mixture"), ((90, 20), "mixture"), ((70, 90), "falsehood")],
)
def test_hearsay(dice, rumour):
    assert rolls.hearsay(chance(60), USUAL, Loaded(*dice)).rumour == rumour


def test_hearsay_odds():
    expected = {"truth": 0.36, "mixture": 0.48, "falsehood": 0.16}
    assert rolls.hearsay_odds(chance(60), USUAL) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("die", "other", "learnt"),
    [(30, 10, "novice"), (30, 49, "competent"), (30, 100, "expert"), (30, 101, "master"), (61, 101, None)],
)
def test_sizing_up(die, other, learnt):
    assert rolls.size_up(chance(60), other, USUAL, Loaded(die)).learnt == learnt


def test_a_safe_of_18_points():
    dice = Loaded(40, 5, 90, 2, 9, 100, 50, 100, 4, 6)
    work = list(attempts(65, (), 18, USUAL, dice))
    assert [each.left for each in work] == [13, 13, 4, 4, 4, 4, 0]
    assert [each.chance.value for each in work] == [65, 65, 65, 65, 40, 40, 15]
    assert [asked for asked in dice.asked if asked != (1, 100)] == [(1, 6), (2, 6), (1, 6)]


def test_on_the_ladder_only_an_impale_takes_two_dice_off_a_task():
    dice = Loaded(10, 3, 1, 12)
    assert [each.progress for each in attempts(60, (), 15, LADDER, dice)] == [3, 12]
    assert dice.asked[1::2] == [(1, 6), (2, 6)]


@pytest.mark.parametrize("grading", ["standard", "confirm", "ladder"])
@pytest.mark.parametrize("difficulty", ["scale", "two-rolls", "flip"])
def test_even_a_hopeless_task_ends(grading, difficulty):
    rules = Ruleset(grading=grading, difficulty=difficulty)
    work = list(attempts(0, (Modifier("referee", ease=HARD),), 18, rules, SeededDice(1)))
    # Read both ways and keeping the higher, no roll is below 10.
    assert work == [] if difficulty == "flip" else work[-1].left == 0
