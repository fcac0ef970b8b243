"""The d100 roll: which number counts, its grade, and the exact odds of each grade."""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from skirmish.rules.chance import EASY, Chance
from skirmish.rules.dice import NOBODY, Roller, divide_up
from skirmish.rules.ruleset import Difficulty, Grading, Ruleset

Grade = Literal[
    "impale", "critical", "special", "good", "success", "marginal", "significant", "failure", "fumble"
]
# The five grades that combat, contests and tasks tell apart, whatever the grading.
Result = Literal["critical", "special", "success", "failure", "fumble"]

_FIVE_LEVELS: dict[Grade, int] = {"critical": 3, "special": 2, "success": 1, "failure": -1, "fumble": -2}
_LADDER_LEVELS: dict[Grade, int] = {
    "impale": 4, "critical": 3, "good": 2, "success": 1, "marginal": -1, "significant": -2, "fumble": -3,
}  # fmt: skip
# Each grading's grades, best first.
LEVELS: dict[Grading, dict[Grade, int]] = {
    "standard": _FIVE_LEVELS,
    "confirm": _FIVE_LEVELS,
    "ladder": _LADDER_LEVELS,
}

RESULTS: tuple[Result, ...] = ("critical", "special", "success", "failure", "fumble")
SUCCESSES: tuple[Result, ...] = RESULTS[:3]
_SAME_RESULTS: dict[Grade, Result] = {result: result for result in RESULTS}
_LADDER_RESULTS: dict[Grade, Result] = {
    "impale": "critical", "critical": "special", "good": "success", "success": "success",
    "marginal": "failure", "significant": "failure", "fumble": "fumble",
}  # fmt: skip
RESULT_OF: dict[Grading, dict[Grade, Result]] = {
    "standard": _SAME_RESULTS,
    "confirm": _SAME_RESULTS,
    "ladder": _LADDER_RESULTS,
}

_D100 = range(1, 101)
_ALWAYS_FAILS = 96
_TO_CONFIRM = ("critical", "special")


class Roll(NamedTuple):
    number: int  # the one kept; 100 is "00"
    grade: Grade
    result: Result
    other: int | None = None  # the number not kept, under two-rolls or flip
    confirmation: int | None = None

    @property
    def succeeded(self) -> bool:
        return self.result in SUCCESSES


def _standard(chance: int, number: int) -> Grade:
    if number <= chance and number < _ALWAYS_FAILS:
        if number <= divide_up(chance, 20):
            return "critical"
        return "special" if number <= divide_up(chance, 5) else "success"
    return "fumble" if number >= min(100, 95 + divide_up(chance, 20)) else "failure"


def _before_confirming(chance: int, number: int) -> Grade:
    if number <= chance and number < _ALWAYS_FAILS:
        return "critical" if number <= 5 else "special" if number <= 20 else "success"
    return "fumble" if number >= (100 if chance >= 100 else 99) else "failure"


def _ladder(chance: int, number: int) -> Grade:
    if number == 100 or (number == 99 and chance < 99):
        return "fumble"
    if number > chance:
        return "marginal" if 2 * number < 3 * chance else "significant"
    if number <= (chance + 50) // 100:
        return "impale"
    if number <= divide_up(chance, 5):
        return "critical"
    return "good" if number <= divide_up(chance, 2) else "success"


_GRADERS = {"standard": _standard, "confirm": _before_confirming, "ladder": _ladder}


@lru_cache(maxsize=1024)
def _plain_rolls(grading: Grading, chance: int) -> tuple[Roll, ...]:
    """What each number from 01 to 00 comes to, before any confirmation."""
    grades = (_GRADERS[grading](chance, number) for number in _D100)
    return tuple(Roll(number, grade, RESULT_OF[grading][grade]) for number, grade in enumerate(grades, 1))


def flipped(number: int) -> int:
    tens, units = divmod(number % 100, 10)
    return 10 * units + tens or 100


def _kept_first(first: int, second: int, ease: int) -> tuple[int, int]:
    # In every grading a lower number is never a worse grade, so the numbers alone decide.
    return (first, second) if (first < second) == (ease == EASY) else (second, first)


def roll_against(
    chance: Chance, rules: Ruleset, roller: Roller, owner: int = NOBODY, purpose: str = ""
) -> Roll:
    rolls = _plain_rolls(rules.grading, chance.value)
    number = roller.roll(1, 100, owner, purpose)
    if chance.ease and rules.difficulty != "scale":
        second = flipped(number) if rules.difficulty == "flip" else roller.roll(1, 100, owner, purpose)
        kept, other = _kept_first(number, second, chance.ease)
        roll = rolls[kept - 1]._replace(other=other)
    else:
        roll = rolls[number - 1]
    if rules.grading != "confirm" or roll.grade not in _TO_CONFIRM:
        return roll
    again = roller.roll(1, 100, owner, "confirmation")
    if rolls[again - 1].succeeded:
        return roll._replace(confirmation=again)
    return roll._replace(grade="success", result="success", confirmation=again)


@lru_cache(maxsize=16)
def _kept_odds(difficulty: Difficulty, ease: int) -> tuple[float, ...]:
    if not ease or difficulty == "scale":
        return (0.01,) * 100
    if difficulty == "flip":
        pairs = [(number, flipped(number)) for number in _D100]
    else:
        pairs = [(first, second) for first in _D100 for second in _D100]
    kept = Counter(_kept_first(first, second, ease)[0] for first, second in pairs)
    return tuple(kept[number] / len(pairs) for number in _D100)


@lru_cache(maxsize=8192)
def grade_odds(
    grading: Grading, difficulty: Difficulty, chance: int, ease: int = 0, misfire: int | None = None
) -> dict[Grade, float]:
    """The probability of each grade. With a `misfire` number, what is missing from 1 is the misfire."""
    rolls = _plain_rolls(grading, chance)
    odds = dict.fromkeys(LEVELS[grading], 0.0)
    confirmed = min(chance, _ALWAYS_FAILS - 1) / 100
    for roll, likelihood in zip(rolls[: (misfire or 101) - 1], _kept_odds(difficulty, ease), strict=False):
        if grading == "confirm" and roll.grade in _TO_CONFIRM:
            odds[roll.grade] += likelihood * confirmed
            odds["success"] += likelihood * (1 - confirmed)
        else:
            odds[roll.grade] += likelihood
    return odds


@lru_cache(maxsize=8192)
def result_odds(
    grading: Grading, difficulty: Difficulty, chance: int, ease: int = 0, misfire: int | None = None
) -> dict[Result, float]:
    odds = dict.fromkeys(RESULTS, 0.0)
    for grade, likelihood in grade_odds(grading, difficulty, chance, ease, misfire).items():
        odds[RESULT_OF[grading][grade]] += likelihood
    return odds


def success_odds(chance: Chance, rules: Ruleset) -> float:
    odds = result_odds(rules.grading, rules.difficulty, chance.value, chance.ease)
    return sum(odds[result] for result in SUCCESSES)
