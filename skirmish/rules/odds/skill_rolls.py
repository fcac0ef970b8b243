"""A skill roll, with what armour does to it; and the rolls for first aid and tasks."""

from collections.abc import Mapping
from typing import NamedTuple

from skirmish.rules.model.figure import Figure
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import HARD, Chance, Modifier, characteristic_chance, modified, work_out
from skirmish.rules.odds.contest_dice import BOTCH_PENALTY, progress_dice
from skirmish.rules.odds.dice import Dice, dice_odds
from skirmish.rules.odds.grading import RESULTS, SUCCESSES, Result, result_odds
from skirmish.rules.odds.spread import Spread, mixed

PHYSICAL_SKILLS = frozenset({"dodge", "climb", "jump", "swim", "ride", "stealth"})
FIRST_AID_HEALS: dict[Result, Dice] = {
    "success": Dice.parse("1D3"),
    "special": Dice.parse("2D3"),
    "critical": Dice.parse("1D3+3"),
}
_MADE_HARD = Modifier("armour", ease=HARD)


def skill_chance(
    profile: Profile, skill: str, rules: Ruleset, modifiers: tuple[Modifier, ...] = ()
) -> Chance:
    """The listed skill, less any armour penalty. Outside combat, `skill_roll` has the whole rule."""
    physical = rules.armour_penalty == "physical" and skill in PHYSICAL_SKILLS
    penalty = profile.armour.penalty if rules.armour_penalty == "all" else profile.armour.physical * physical
    armour = (Modifier("armour", -penalty),) if penalty else ()
    return work_out(profile.skill(skill), armour + modifiers, rules.difficulty)


class SkillRoll(NamedTuple):
    chance: Chance
    hard_risk: int = 0  # a d100 is rolled first, and up to this number armour makes the roll Hard

    def chance_after(self, number: int, rules: Ruleset) -> Chance:
        """Once that first d100 has shown the number."""
        hard = number <= self.hard_risk
        return modified(self.chance, _MADE_HARD, rules.difficulty) if hard else self.chance

    def odds(self, rules: Ruleset) -> Mapping[Result, float]:
        usual = result_odds(rules.grading, rules.difficulty, self.chance.value, self.chance.ease)
        if not self.hard_risk:
            return usual
        risk, hard = min(1.0, self.hard_risk / 100), SkillRoll(self.chance_after(1, rules)).odds(rules)
        return {result: risk * hard[result] + (1 - risk) * usual[result] for result in RESULTS}

    def success(self, rules: Ruleset) -> float:
        odds = self.odds(rules)
        return sum([odds[result] for result in SUCCESSES])


def skill_roll(
    profile: Profile, skill: str, rules: Ruleset, modifiers: tuple[Modifier, ...] = ()
) -> SkillRoll:
    """Any use of a skill but to attack or defend."""
    hard_risk = profile.armour.penalty if rules.armour_penalty == "chance" else 0
    return SkillRoll(skill_chance(profile, skill, rules, modifiers), hard_risk)


def characteristic_roll(score: int) -> SkillRoll:
    return SkillRoll(work_out(characteristic_chance(score)))


def concentration_roll(profile: Profile) -> SkillRoll:
    """To keep a spell after a wound."""
    return characteristic_roll(profile.characteristics.INT)


def first_aid_roll(profile: Profile, rules: Ruleset) -> SkillRoll:
    return skill_roll(profile, "first-aid", rules)


def botched(fumbles: int) -> tuple[Modifier, ...]:
    return (Modifier("botched", fumbles * BOTCH_PENALTY),) if fumbles else ()


def task_roll(table: Table, figure: Figure, task: int) -> SkillRoll:
    skill = table.scenario.tasks[task].skill
    return skill_roll(figure.profile, skill, table.rules, botched(table.tasks[task].botches))


def progress_odds(roll: SkillRoll, rules: Ruleset) -> Spread:
    """The points that one attempt takes off a task."""
    return mixed([(odds, dice_odds(progress_dice(result))) for result, odds in roll.odds(rules).items()])
