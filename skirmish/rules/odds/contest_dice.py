"""The dice that are rolled in contests, challenges and tasks."""

from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.dice import Dice
from skirmish.rules.odds.grading import RESULTS, SUCCESSES, Result

CONTEST_DIE = 6
FUMBLE_COST = Dice.parse("1D4")
TASK_DIE = 6
BOTCH_PENALTY = -25


def dice_earned(result: Result) -> int:
    """How many dice a result takes off a task, or off an opponent whom it beats."""
    return 2 if result == "critical" else int(result in SUCCESSES)


def dice_of(count: int, sides: int) -> Dice:
    return Dice(((count, sides),) if count else ())


def progress_dice(result: Result) -> Dice:
    return dice_of(dice_earned(result), TASK_DIE)


def dice_won(own: Result, other: Result) -> int:
    """How many contest dice one side takes off the other."""
    return dice_earned(own) if RESULTS.index(own) < RESULTS.index(other) else 0


def net_chaos(chaos: int, law: int, rules: Ruleset) -> int:
    """What helps intimidation and hinders friendly persuasion."""
    return 0 if rules.allegiance == "off" else max(0, chaos - law)
