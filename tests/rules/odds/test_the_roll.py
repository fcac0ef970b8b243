from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmish.rules.model.options import OPTIONS
from skirmish.rules.model.profile import damage_bonus, skill_grade
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.chance import EASY, HARD, Modifier, work_out
from skirmish.rules.odds.dice import Dice, SeededDice, dice_odds
from skirmish.rules.odds.grading import flipped, roll_against

easy, hard = Modifier("referee", ease=EASY), Modifier("referee", ease=HARD)


class Loaded:
    def __init__(self, *numbers):
        self.numbers = list(numbers)

    def roll(self, count, sides, owner=None, purpose="", chance=None):
        return self.numbers.pop(0)


def rolled(skill, *numbers, modifiers=(), **options):
    rules, dice = Ruleset(**options), Loaded(*numbers)
    roll = roll_against(work_out(skill, modifiers, rules.rolls), rules, dice)
    assert not dice.numbers
    return roll


def bands(skill, **options):
    numbers = {}
    for number in range(1, 101):
        numbers.setdefault(rolled(skill, number, **options).grade, []).append(number)
    return {grade: (band[0], band[-1]) for grade, band in numbers.items()}


@pytest.mark.parametrize(
    ("skill", "modifiers", "chance"),
    [
        (65, (hard, Modifier("referee", -20)), 13),
        (65, (easy, easy, hard), 130),
        (65, (easy, hard), 65),
        (65, (hard, hard), 33),
        (65, (Modifier("armour", -25), easy), 80),
        (20, (Modifier("armour", -50), Modifier("aim", 10)), 10),
        (10, (Modifier("referee", -30),), 5),
    ],
)
def test_armour_then_ease_then_flat_modifiers(skill, modifiers, chance):
    assert work_out(skill, modifiers, Ruleset().rolls).value == chance


def test_standard_grades():
    assert bands(65) == {
        "critical": (1, 4), "special": (5, 13), "success": (14, 65), "failure": (66, 98), "fumble": (99, 100),
    }  # fmt: skip
    assert bands(200)["failure"] == (96, 99)


@pytest.mark.parametrize(
    ("chance", "first"), [(20, 96), (21, 97), (40, 97), (41, 98), (60, 98), (61, 99), (80, 99), (81, 100)]
)
def test_where_fumbles_start(chance, first):
    assert bands(chance)["fumble"] == (first, 100)


@pytest.mark.parametrize(
    ("skill", "numbers", "grade"),
    [
        (60, (5, 60), "critical"),
        (60, (5, 61), "success"),
        (60, (6, 1), "special"),
        (60, (20, 99), "success"),
        (60, (21,), "success"),
        (10, (11,), "failure"),
        (150, (3, 96), "success"),
        (99, (99,), "fumble"),
        (100, (99,), "failure"),
        (100, (100,), "fumble"),
    ],
)
def test_confirm(skill, numbers, grade):
    assert rolled(skill, *numbers, grading="confirm").grade == grade


def test_ladder():
    assert bands(50, grading="ladder") == {
        "impale": (1, 1), "critical": (2, 10), "good": (11, 25), "success": (26, 50),
        "marginal": (51, 74), "significant": (75, 98), "fumble": (99, 100),
    }  # fmt: skip
    assert "impale" not in bands(49, grading="ladder")
    assert [bands(c, grading="ladder")["impale"][1] for c in (149, 150, 249, 250)] == [1, 2, 2, 3]
    assert bands(99, grading="ladder")["success"] == (51, 99)
    results = [rolled(50, number, grading="ladder").result for number in (1, 2, 11, 26, 51, 75, 99)]
    assert results == ["critical", "special", "success", "success", "failure", "failure", "fumble"]


def test_two_rolls_and_flip_keep_the_chance_and_pick_a_number():
    assert rolled(50, 70, 40, modifiers=(easy,), difficulty="two-rolls")[:2] == (40, "success")
    assert rolled(50, 70, 40, modifiers=(hard,), difficulty="two-rolls")[:2] == (70, "failure")
    assert rolled(50, 73, modifiers=(easy,), difficulty="flip")[:2] == (37, "success")
    assert rolled(50, 37, modifiers=(hard,), difficulty="flip")[:2] == (73, "failure")
    assert [flipped(number) for number in (37, 10, 1, 100)] == [73, 1, 10, 100]
    assert rolled(50, 30, 44, modifiers=(easy,), difficulty="flip", grading="confirm").grade == "critical"


def test_resistance():
    assert Ruleset().resistance_chance(16, 15) == 55


@pytest.mark.parametrize(
    ("low", "high", "bonus"),
    [(2, 12, "-1D6"), (13, 16, "-1D4"), (17, 24, "0"), (25, 32, "1D4"), (33, 40, "1D6"), (41, 56, "2D6"),
     (57, 72, "3D6"), (73, 88, "4D6")],
)  # fmt: skip
def test_damage_bonus(low, high, bonus):
    assert str(damage_bonus(low)) == str(damage_bonus(high)) == bonus


def test_skill_grades():
    grades = [skill_grade(skill, 15, Ruleset().master_above) for skill in (15, 16, 49, 50, 100, 101)]
    assert grades == ["novice", "competent", "competent", "expert", "expert", "master"]


@given(st.lists(st.tuples(st.sampled_from([-1, 1, 2]), st.integers(1, 6)), max_size=3), st.integers(-5, 5))
def test_dice_odds_equal_enumeration_and_notation_round_trips(terms, flat):
    dice = Dice(tuple(terms), flat)
    faces = [
        [face if count > 0 else -face for face in range(1, sides + 1)]
        for count, sides in terms
        for _ in range(abs(count))
    ]
    totals = Counter(sum(shown) + flat for shown in product(*faces))
    assert dict(dice_odds(dice)) == pytest.approx({t: n / totals.total() for t, n in totals.items()})
    assert (dice.lowest, dice.highest) == (min(totals), max(totals))
    assert Dice.parse(str(dice)) == dice


def test_seeded_dice_are_fair_and_resume_from_their_counter():
    dice = SeededDice(7)
    counts = Counter(dice.roll(1, 100) for _ in range(20_001))
    assert sorted(counts) == list(range(1, 101))
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 148  # chi-squared, 99.9%
    resumed = SeededDice(7, dice.counter)
    assert [resumed.roll(3, 6) for _ in range(50)] == [dice.roll(3, 6) for _ in range(50)]


def test_every_option_is_described_with_its_default_first():
    defaults = Ruleset()
    assert set(OPTIONS) == set(Ruleset.__slots__) - {"name", "traits", "gear", "rolls"}
    assert all(getattr(defaults, key) == next(iter(o.values)) for key, o in OPTIONS.items() if o.values)
