"""What each side of a scene rolls against, given what everyone has declared."""

from collections.abc import Mapping

from skirmish.rules.effects.on_table import off_table
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.chance import Cause, Modifier
from skirmish.rules.odds.contest_dice import net_chaos
from skirmish.rules.odds.skill_rolls import SkillRoll, characteristic_roll, skill_chance, skill_roll
from skirmish.rules.scenes.events import Declaration
from skirmish.rules.scenes.scene import CHARACTERISTICS, QUARRY, Manoeuvre, Scene, characteristic

_CHAOS_COUNTS = {"friendly": -1, "neutral": 0, "intimidating": 1}


def manoeuvre_roll(
    profile: Profile, manoeuvre: Manoeuvre, rules: Ruleset, stunts: int = 0, gadget: int = 0
) -> SkillRoll:
    chaos = _CHAOS_COUNTS[manoeuvre.manner] * net_chaos(profile.chaos, profile.law, rules)
    causes: dict[Cause, int] = {"allegiance": chaos, "stunt": -stunts, "gadget": -gadget}
    modifiers = tuple(Modifier(cause, points) for cause, points in causes.items() if points)
    if manoeuvre.skill in CHARACTERISTICS:
        score = characteristic(profile, manoeuvre.skill, rules)
        return characteristic_roll(score, rules, modifiers)
    if manoeuvre.skill in ("dodge", "shield", *(weapon.name for weapon, _ in profile.arms)):
        return SkillRoll(skill_chance(off_table(profile, rules), manoeuvre.skill, modifiers))
    return skill_roll(off_table(profile, rules), manoeuvre.skill, modifiers)


def declared_roll(scene: Scene, side: int, declared: Mapping[int, Declaration]) -> SkillRoll:
    """The quarry rolls only once, so it suffers the worst stunt and the worst gadget among its pursuers."""
    stunt = gadget = 0
    for other, theirs in declared.items():
        if (other == QUARRY) != (side == QUARRY):
            stunt = max(stunt, theirs.stunt)
            if theirs.gadget is not None:
                gadget = max(gadget, scene.sides[other].gadgets[theirs.gadget].penalty)
    own, contestant = declared[side], scene.sides[side]
    manoeuvre = contestant.manoeuvres[own.manoeuvre]
    return manoeuvre_roll(contestant.profile, manoeuvre, scene.rules, own.stunt + stunt, gadget)
