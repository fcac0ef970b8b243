"""A job worked at until it is done, with no battle around it."""

from collections.abc import Iterator
from typing import NamedTuple

from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.chance import Chance, Modifier, work_out
from skirmish.rules.odds.contest_dice import progress_dice
from skirmish.rules.odds.dice import Roller
from skirmish.rules.odds.grading import Roll, roll_against, success_odds
from skirmish.rules.odds.skill_rolls import botched


class Attempt(NamedTuple):
    chance: Chance
    roll: Roll
    progress: int
    left: int


def attempts(
    skill: int, modifiers: tuple[Modifier, ...], hit_points: int, rules: Ruleset, roller: Roller
) -> Iterator[Attempt]:
    """Until the job is done, or no roll could succeed: under `flip`, a Hard chance below 10."""
    fumbles = 0
    while hit_points:
        chance = work_out(skill, modifiers + botched(fumbles), rules.rolls)
        if not success_odds(chance, rules):
            return
        roll = roll_against(chance, rules, roller, 0, "task")
        progress = progress_dice(roll.result).roll(roller, 0, "progress")
        hit_points = max(0, hit_points - progress)
        fumbles += roll.result == "fumble"
        yield Attempt(chance, roll, progress, hit_points)
