"""What each side of a scene rolls against, given what everyone has declared."""

from collections.abc import Mapping

from skirmish.rules.chance import Cause, Chance, Modifier, characteristic_chance, work_out
from skirmish.rules.exchange import net_chaos
from skirmish.rules.profile import Profile
from skirmish.rules.referee.events import Declaration
from skirmish.rules.referee.scene import CHARACTERISTICS, QUARRY, Manoeuvre, Scene, characteristic
from skirmish.rules.ruleset import Ruleset
from skirmish.rules.skills import CLUMSY, clumsiness, skill_chance

_CHAOS_COUNTS = {"friendly": -1, "neutral": 0, "intimidating": 1}


def risk_of_hard(profile: Profile, skill: str, rules: Ruleset) -> int:
    """The per cent chance that armour makes this roll Hard."""
    risk = min(100, clumsiness(profile, rules))
    if not risk or skill in (*CHARACTERISTICS, "dodge", "shield", "fist"):
        return 0
    return 0 if any(skill == weapon.name for weapon in profile.weapons) else risk


def made_hard(chance: Chance, rules: Ruleset) -> Chance:
    return work_out(chance.skill, (*chance.modifiers, CLUMSY), rules.difficulty)


def manoeuvre_chance(
    profile: Profile, manoeuvre: Manoeuvre, rules: Ruleset, stunts: int = 0, gadget: int = 0
) -> Chance:
    chaos = _CHAOS_COUNTS[manoeuvre.manner] * net_chaos(profile.chaos, profile.law, rules)
    causes: dict[Cause, int] = {"allegiance": chaos, "stunt": -stunts, "gadget": -gadget}
    modifiers = tuple(Modifier(cause, points) for cause, points in causes.items() if points)
    if manoeuvre.skill not in CHARACTERISTICS:
        return skill_chance(profile, manoeuvre.skill, rules, modifiers)
    score = characteristic(profile, manoeuvre.skill, rules)
    return work_out(characteristic_chance(score), modifiers, rules.difficulty)


def declared_chance(scene: Scene, side: int, declared: Mapping[int, Declaration]) -> Chance:
    """The quarry rolls only once, so it suffers the worst stunt and the worst gadget among its pursuers."""
    stunt = gadget = 0
    for other, theirs in declared.items():
        if (other == QUARRY) != (side == QUARRY):
            stunt = max(stunt, theirs.stunt)
            if theirs.gadget is not None:
                gadget = max(gadget, scene.sides[other].gadgets[theirs.gadget].penalty)
    own, contestant = declared[side], scene.sides[side]
    manoeuvre = contestant.manoeuvres[own.manoeuvre]
    return manoeuvre_chance(contestant.profile, manoeuvre, scene.rules, own.stunt + stunt, gadget)
