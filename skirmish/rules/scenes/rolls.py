"""Opposed, group and shifted rolls, hearsay and sizing up, each with its exact odds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Literal, NamedTuple, get_args

from skirmish.rules.model.profile import SkillGrade, skill_grade
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.dice import Roller
from skirmish.rules.odds.grading import LEVELS, Grade, Roll, grade_odds, roll_against, success_odds

Rumour = Literal["truth", "mixture", "falsehood"]

USUAL_BASE = 10
_RUMOURS: tuple[Rumour, ...] = ("falsehood", "mixture", "truth")  # by the number of successes


class Opposed(NamedTuple):
    rolls: tuple[tuple[Roll, Roll], ...]  # all but the last pair were dead heats
    winner: int


class Group(NamedTuple):
    rolls: tuple[Roll, ...]
    levels: int


class Shift(NamedTuple):
    aggressor: Roll
    defender: Roll
    grade: Grade


class Hearsay(NamedTuple):
    """The player may see `player` only."""

    player: Roll
    referee: Roll
    rumour: Rumour


class SizingUp(NamedTuple):
    roll: Roll
    learnt: SkillGrade | None


def odds_of(chance: Chance, rules: Ruleset) -> Mapping[Grade, float]:
    return grade_odds(rules.rolls, chance.value, chance.ease)


def _strength(number: int, grade: Grade, skill: int, rules: Ruleset) -> tuple[int, ...]:
    """Of two opposed rolls, the greater strength wins."""
    level = LEVELS[rules.grading][grade]
    if rules.ties == "high-roll":
        return level, number
    return level, get_args(SkillGrade).index(skill_grade(skill, USUAL_BASE, rules.master_above)), -number


def opposed(first: Chance, second: Chance, rules: Ruleset, roller: Roller) -> Opposed:
    rolls = []
    while True:
        one, other = roll_against(first, rules, roller, 0), roll_against(second, rules, roller, 1)
        rolls.append((one, other))
        ours = _strength(one.number, one.grade, first.skill, rules)
        theirs = _strength(other.number, other.grade, second.skill, rules)
        if ours != theirs:
            return Opposed(tuple(rolls), int(theirs > ours))


def _strength_odds(chance: Chance, rules: Ruleset) -> dict[tuple[int, ...], float]:
    def below(number: int) -> Mapping[Grade, float]:
        # A misfire number leaves out every roll from there up.
        return grade_odds(rules.rolls, chance.value, chance.ease, misfire=number)

    return {
        _strength(number, grade, chance.skill, rules): likelihood - below(number)[grade]
        for number in range(1, 101)
        for grade, likelihood in below(number + 1).items()
        if likelihood > below(number)[grade]
    }


def opposed_odds(first: Chance, second: Chance, rules: Ruleset) -> tuple[float, float]:
    """Each side's chance to win, once dead heats are rolled again."""
    pairs = list(product(_strength_odds(first, rules).items(), _strength_odds(second, rules).items()))
    wins = sum(p * q for (ours, p), (theirs, q) in pairs if ours > theirs)
    losses = sum(p * q for (ours, p), (theirs, q) in pairs if ours < theirs)
    return wins / (wins + losses), losses / (wins + losses)


def group(chances: Sequence[Chance], rules: Ruleset, roller: Roller) -> Group:
    rolls = tuple(roll_against(chance, rules, roller, member) for member, chance in enumerate(chances))
    return Group(rolls, sum(LEVELS[rules.grading][roll.grade] for roll in rolls))


def group_odds(chances: Sequence[Chance], rules: Ruleset) -> dict[int, float]:
    """The probability of each total of levels, best first."""
    totals: dict[int, float] = {0: 1.0}
    for chance in chances:
        before, totals = totals, defaultdict(float)
        for (total, p), (grade, q) in product(before.items(), odds_of(chance, rules).items()):
            totals[total + LEVELS[rules.grading][grade]] += p * q
    return {total: totals[total] for total in sorted(totals, reverse=True) if totals[total]}


def shifted(aggressor: Grade, defender: Grade, rules: Ruleset) -> Grade:
    levels = LEVELS[rules.grading]
    grades = list(levels)
    return grades[max(0, min(len(grades) - 1, grades.index(aggressor) + levels[defender]))]


def shift(aggressor: Chance, defender: Chance, rules: Ruleset, roller: Roller) -> Shift:
    attack, defence = roll_against(aggressor, rules, roller, 0), roll_against(defender, rules, roller, 1)
    return Shift(attack, defence, shifted(attack.grade, defence.grade, rules))


def shift_odds(aggressor: Chance, defender: Chance, rules: Ruleset) -> Mapping[Grade, float]:
    odds = dict.fromkeys(LEVELS[rules.grading], 0.0)
    for (attack, p), (defence, q) in product(
        odds_of(aggressor, rules).items(), odds_of(defender, rules).items()
    ):
        odds[shifted(attack, defence, rules)] += p * q
    return odds


def hearsay(chance: Chance, rules: Ruleset, roller: Roller) -> Hearsay:
    player, referee = roll_against(chance, rules, roller, 0), roll_against(chance, rules, roller)
    return Hearsay(player, referee, _RUMOURS[player.succeeded + referee.succeeded])


def hearsay_odds(chance: Chance, rules: Ruleset) -> dict[Rumour, float]:
    success = success_odds(chance, rules)
    return {"truth": success**2, "mixture": 2 * success * (1 - success), "falsehood": (1 - success) ** 2}


def size_up(chance: Chance, other_skill: int, rules: Ruleset, roller: Roller) -> SizingUp:
    roll = roll_against(chance, rules, roller, 0)
    return SizingUp(
        roll, skill_grade(other_skill, USUAL_BASE, rules.master_above) if roll.succeeded else None
    )
