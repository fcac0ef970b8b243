"""The d100 roll: which number counts, its grade, and the exact odds of each grade."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from skirmish.rules.model.frozen import frozen
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.chance import EASY, Chance, Difficulty, Grading, RollRules, divide_up
from skirmish.rules.odds.dice import NOBODY, Roller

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
_TO_CONFIRM: tuple[Grade, ...] = ("critical", "special")


class Roll(NamedTuple):
    number: int  # the one kept; 100 is "00"
    grade: Grade
    result: Result
    other: int | None = None  # the number not kept, under two-rolls or flip
    confirmation: int | None = None
    rerolled: int | None = None  # the number that failed first

    @property
    def succeeded(self) -> bool:
        return self.result in SUCCESSES


def _highest_numbers(rolls: RollRules, chance: int) -> tuple[int, ...]:
    """The highest number that earns each of the grading's grades or a better one, best first."""
    succeeds = min(chance, rolls.always_fails - 1)
    if rolls.grading == "ladder":
        succeeds = min(chance, 99)  # 00 always fumbles, and so does a 99 that fails
        successes = [(chance + 50) // 100, divide_up(chance, 5), divide_up(chance, 2), chance]
        failures = [min(98, (3 * chance - 1) // 2), 98]
    elif rolls.grading == "confirm":
        successes = [rolls.confirm_critical, rolls.confirm_special, chance]
        failures = [99 if chance >= 100 else 98]
    else:
        successes = [
            divide_up(chance, rolls.critical_divisor),
            divide_up(chance, rolls.special_divisor),
            chance,
        ]
        failures = [min(99, 94 + divide_up(chance, 20))]
    tops = [*[min(succeeds, top) for top in successes], *[max(succeeds, top) for top in failures], 100]
    return tuple(accumulate(tops, max))  # a critical may be set wider than a special


@lru_cache(maxsize=1024)
def _plain_rolls(rolls: RollRules, chance: int) -> tuple[Roll, ...]:
    """What each number from 01 to 00 comes to, before any confirmation."""
    grading = rolls.grading
    names, highest = list(LEVELS[grading]), _highest_numbers(rolls, chance)
    grades = (names[bisect_left(highest, number)] for number in _D100)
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
    rolls = _plain_rolls(rules.rolls, chance.value)
    number = roller.roll(1, 100, owner, purpose, chance)
    if chance.ease and rules.difficulty != "scale":
        second = (
            flipped(number) if rules.difficulty == "flip" else roller.roll(1, 100, owner, purpose, chance)
        )
        kept, other = _kept_first(number, second, chance.ease)
        roll = rolls[kept - 1]._replace(other=other)
    else:
        roll = rolls[number - 1]
    if rules.grading != "confirm" or roll.grade not in _TO_CONFIRM:
        return roll
    again = roller.roll(1, 100, owner, "confirmation", chance)
    if rolls[again - 1].succeeded:
        return roll._replace(confirmation=again)
    return roll._replace(grade="success", result="success", confirmation=again)


@lru_cache(maxsize=16)
def _ways_up_to(difficulty: Difficulty, ease: int) -> Sequence[int]:
    """For each number from 0 to 100, in how many equally likely ways the one kept is no higher."""
    if not ease or difficulty == "scale":
        return range(101)
    if difficulty == "flip":
        pairs = [(number, flipped(number)) for number in _D100]
    else:
        pairs = [(first, second) for first in _D100 for second in _D100]
    kept = Counter(_kept_first(first, second, ease)[0] for first, second in pairs)
    return tuple(accumulate(kept[number] for number in range(101)))


@lru_cache(maxsize=8192)
def grade_odds(
    rolls: RollRules, chance: int, ease: int = 0, misfire: int | None = None
) -> Mapping[Grade, float]:
    """The probability of each grade. With a `misfire` number, what is missing from 1 is the misfire."""
    ways, fires = _ways_up_to(rolls.difficulty, ease), min(100, misfire - 1) if misfire else 100
    odds, better = {}, 0
    for grade, highest in zip(LEVELS[rolls.grading], _highest_numbers(rolls, chance), strict=True):
        as_good = ways[min(highest, fires)]
        odds[grade], better = (as_good - better) / ways[100], as_good
    if rolls.grading == "confirm":
        confirmed = min(chance, rolls.always_fails - 1) / 100
        for grade in _TO_CONFIRM:
            odds["success"] += odds[grade] * (1 - confirmed)
            odds[grade] *= confirmed
    return frozen(odds)


@lru_cache(maxsize=8192)
def result_odds(
    rolls: RollRules, chance: int, ease: int = 0, misfire: int | None = None, reroll: bool = False
) -> Mapping[Result, float]:
    odds = dict.fromkeys(RESULTS, 0.0)
    for grade, likelihood in grade_odds(rolls, chance, ease, misfire).items():
        odds[RESULT_OF[rolls.grading][grade]] += likelihood
    if reroll:
        again = odds["failure"]
        odds = {result: share * (again + (result != "failure")) for result, share in odds.items()}
    return frozen(odds)


def odds_at(chance: Chance, rolls: RollRules, misfire: int | None = None) -> Mapping[Result, float]:
    return result_odds(rolls, chance.value, chance.ease, misfire, chance.reroll)


def success_odds(chance: Chance, rules: Ruleset) -> float:
    odds = odds_at(chance, rules.rolls)
    return sum([odds[result] for result in SUCCESSES], 0.0)
