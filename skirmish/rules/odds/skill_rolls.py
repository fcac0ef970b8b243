"""A skill roll, with what armour does to it; and the rolls for first aid and tasks."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.effects.changes import Changes, adjustment_to, changed, changes_alone, modifiers_to
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import HARD, Chance, Modifier, RollRules, modified, work_out
from skirmish.rules.odds.contest_dice import BOTCH_PENALTY, progress_dice
from skirmish.rules.odds.dice import Dice, dice_odds
from skirmish.rules.odds.grading import RESULTS, SUCCESSES, Result, odds_at
from skirmish.rules.odds.spread import Spread, mixed

PHYSICAL_SKILLS = frozenset({"dodge", "climb", "jump", "swim", "ride", "stealth"})
_MADE_HARD = Modifier("armour", ease=HARD)


def _armour(changes: Changes, penalty: int) -> tuple[Modifier, ...]:
    adjustment = adjustment_to(changes, "armour-penalty")
    left = adjustment.of(penalty)
    if left == penalty:
        return (Modifier("armour", -penalty),) if penalty else ()
    return (Modifier("armour", -left, 0, ", ".join(adjustment.traits)),)


@lru_cache(maxsize=16384)
def skill_chance_with(
    figure: Combatant, skill: str, changes: Changes, modifiers: tuple[Modifier, ...]
) -> Chance:
    """The listed skill, less any armour penalty, with the changes to it. `modifiers` come last."""
    rules, armour = figure.rules, figure.profile.armour
    first: tuple[Modifier, ...] = ()
    if rules.armour_penalty == "all":
        first = _armour(changes, armour.penalty)
    elif rules.armour_penalty == "physical" and skill in PHYSICAL_SKILLS:
        first = _armour(changes, armour.physical)
    # The changes to a dodge are among the modifiers of a defence already.
    first += modifiers_to(changes, "all-skills", "" if skill == "dodge" else skill)
    return work_out(figure.profile.skill(skill), first + modifiers, rules.rolls)


def skill_chance(figure: Combatant, skill: str, modifiers: tuple[Modifier, ...] = ()) -> Chance:
    """With no attack in hand. For a skill that is not used in combat, `skill_roll` has the whole rule."""
    changes = changes_alone(figure)
    own = modifiers_to(changes, "dodge") if skill == "dodge" else ()
    return skill_chance_with(figure, skill, changes, own + modifiers)


class SkillRoll(NamedTuple):
    chance: Chance
    hard_risk: int = 0  # a d100 is rolled first, and up to this number armour makes the roll Hard

    def chance_after(self, number: int, rolls: RollRules) -> Chance:
        """Once that first d100 has shown the number."""
        return modified(self.chance, _MADE_HARD, rolls) if number <= self.hard_risk else self.chance

    def odds(self, rolls: RollRules) -> Mapping[Result, float]:
        usual = odds_at(self.chance, rolls)
        if not self.hard_risk:
            return usual
        risk, hard = min(1.0, self.hard_risk / 100), SkillRoll(self.chance_after(1, rolls)).odds(rolls)
        return {result: risk * hard[result] + (1 - risk) * usual[result] for result in RESULTS}

    def success(self, rolls: RollRules) -> float:
        odds = self.odds(rolls)
        return sum([odds[result] for result in SUCCESSES])


def skill_roll(figure: Combatant, skill: str, modifiers: tuple[Modifier, ...] = ()) -> SkillRoll:
    """Any use of a skill but to attack or defend."""
    by_chance = figure.rules.armour_penalty == "chance"
    hard_risk = changed(figure, "armour-penalty", figure.profile.armour.penalty) if by_chance else 0
    return SkillRoll(skill_chance(figure, skill, modifiers), hard_risk)


def characteristic_roll(score: int, rules: Ruleset, modifiers: tuple[Modifier, ...] = ()) -> SkillRoll:
    return SkillRoll(work_out(rules.characteristic_chance(score), modifiers, rules.rolls))


def resistance_roll(
    active: int, passive: int, rules: Ruleset, modifiers: tuple[Modifier, ...] = ()
) -> SkillRoll:
    return SkillRoll(work_out(rules.resistance_chance(active, passive), modifiers, rules.rolls))


def concentration_roll(profile: Profile, rules: Ruleset) -> SkillRoll:
    """To keep a spell after a wound."""
    return characteristic_roll(profile.characteristics.INT, rules)


def balance_roll(profile: Profile, rules: Ruleset) -> SkillRoll:
    """To stop at the edge when pushed."""
    hindered = (Modifier("armour", -profile.armour.physical),) if profile.armour.physical else ()
    return characteristic_roll(profile.characteristics.DEX, rules, hindered)


def first_aid_roll(table: Table, figure: Figure) -> SkillRoll:
    return skill_roll(combatant_of(table, figure), "first-aid")


def first_aid_heals(rules: Ruleset) -> dict[Result, Dice]:
    return {
        "success": rules.first_aid,
        "special": rules.first_aid_special,
        "critical": rules.first_aid_critical,
    }


def botched(fumbles: int) -> tuple[Modifier, ...]:
    return (Modifier("botched", fumbles * BOTCH_PENALTY),) if fumbles else ()


def task_roll(table: Table, figure: Figure, task: int) -> SkillRoll:
    skill = table.scenario.tasks[task].skill
    return skill_roll(combatant_of(table, figure), skill, botched(table.tasks[task].botches))


def progress_odds(roll: SkillRoll, rules: Ruleset) -> Spread:
    """The points that one attempt takes off a task."""
    return mixed(
        [(odds, dice_odds(progress_dice(result))) for result, odds in roll.odds(rules.rolls).items()]
    )
