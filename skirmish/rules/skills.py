"""What armour does to a skill."""

from functools import lru_cache

from skirmish.rules.chance import HARD, Chance, Modifier, work_out
from skirmish.rules.profile import Profile
from skirmish.rules.ruleset import Difficulty, Ruleset

PHYSICAL_SKILLS = frozenset({"dodge", "climb", "jump", "swim", "ride", "stealth"})
CLUMSY = Modifier("armour", ease=HARD)


def armour_penalty(profile: Profile, skill: str, rules: Ruleset) -> int:
    if rules.armour_penalty == "all":
        return profile.armour.penalty
    return profile.armour.physical if rules.armour_penalty == "physical" and skill in PHYSICAL_SKILLS else 0


@lru_cache(maxsize=16384)
def hindered(skill: int, penalty: int, modifiers: tuple[Modifier, ...], difficulty: Difficulty) -> Chance:
    return work_out(skill, (Modifier("armour", -penalty), *modifiers) if penalty else modifiers, difficulty)


def skill_chance(
    profile: Profile, skill: str, rules: Ruleset, modifiers: tuple[Modifier, ...] = ()
) -> Chance:
    return hindered(profile.skill(skill), armour_penalty(profile, skill, rules), modifiers, rules.difficulty)


def clumsiness(profile: Profile, rules: Ruleset) -> int:
    """The percentage of its skill rolls outside combat that armour makes Hard."""
    return profile.armour.penalty if rules.armour_penalty == "chance" else 0
