"""What armour does to a skill."""

from skirmish.rules.chance import HARD, Chance, Modifier, work_out
from skirmish.rules.profile import Profile
from skirmish.rules.ruleset import Ruleset

PHYSICAL_SKILLS = frozenset({"dodge", "climb", "jump", "swim", "ride", "stealth"})
CLUMSY = Modifier("armour", ease=HARD)


def skill_chance(
    profile: Profile, skill: str, rules: Ruleset, modifiers: tuple[Modifier, ...] = ()
) -> Chance:
    penalty = 0
    if rules.armour_penalty == "all":
        penalty = profile.armour.penalty
    elif rules.armour_penalty == "physical" and skill in PHYSICAL_SKILLS:
        penalty = profile.armour.physical
    if penalty:
        modifiers = (Modifier("armour", -penalty), *modifiers)
    return work_out(profile.skill(skill), modifiers, rules.difficulty)


def clumsiness(profile: Profile, rules: Ruleset) -> int:
    """The percentage of its skill rolls outside combat that armour makes Hard."""
    return profile.armour.penalty if rules.armour_penalty == "chance" else 0
