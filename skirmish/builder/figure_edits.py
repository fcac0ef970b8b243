"""Changes to a figure's sheet, each of which carries along what depends on it."""

from dataclasses import replace

from skirmish.rules.model.gear import FIST, Shield, Weapon
from skirmish.rules.model.instant_figures import RATED, Instant
from skirmish.rules.model.profile import PAPER_TIGER_HIT_POINTS, Characteristics, Profile, usual_hit_points
from skirmish.rules.model.traits import Trait


def in_hand(profile: Profile) -> Weapon:
    return profile.weapons[0] if profile.weapons else FIST


def with_skill(profile: Profile, skill: str, level: int) -> Profile:
    if level == profile.skill(skill):
        return profile
    return replace(profile, skills=dict(profile.skills) | {skill: level})


def with_weapon(profile: Profile, weapon: Weapon, slot: int = 0) -> Profile:
    """The weapon in that slot, or in one more. A new weapon takes over the skill of the one it replaces."""
    weapons = list(profile.weapons or (FIST,) * (slot == 0))
    if weapon in weapons[slot : slot + 1]:
        return profile
    if weapon in weapons and slot < len(weapons):
        weapons[weapons.index(weapon)], weapons[slot] = weapons[slot], weapon
        return replace(profile, weapons=tuple(weapons))
    old = weapons[slot] if slot < len(weapons) else weapon if weapon in weapons else in_hand(profile)
    weapons[slot : slot + 1] = [weapon]
    skills = {name: level for name, level in profile.skills.items() if name != old.name or old in weapons}
    routine = tuple(
        weapon.name if name == old.name and old not in weapons else name for name in profile.routine
    )
    skills |= {weapon.name: profile.skill(old.name)}
    return replace(profile, weapons=tuple(weapons), skills=skills, routine=routine)


def without_weapon(profile: Profile, slot: int) -> Profile:
    weapons = profile.weapons[:slot] + profile.weapons[slot + 1 :]
    gone = {profile.weapons[slot].name}.difference(weapon.name for weapon in weapons)
    skills = {name: level for name, level in profile.skills.items() if name not in gone}
    routine = tuple(name for name in profile.routine if name not in gone)
    return replace(profile, weapons=weapons, skills=skills, routine=routine)


def with_trait(profile: Profile, trait: Trait, as_talent: bool = False) -> Profile:
    """In place of any trait or talent of the same name."""
    profile = without_trait(profile, trait)
    held = tuple(
        sorted((*(profile.talents if as_talent else profile.traits), trait), key=lambda each: each.name)
    )
    return replace(profile, talents=held) if as_talent else replace(profile, traits=held)


def without_trait(profile: Profile, trait: Trait) -> Profile:
    """Or without the talent of that name."""
    return replace(
        profile,
        traits=tuple(each for each in profile.traits if each.name != trait.name),
        talents=tuple(each for each in profile.talents if each.name != trait.name),
    )


def with_shield(profile: Profile, shield: Shield | None) -> Profile:
    """A figure that has never had a shield is as good with it as with its weapon."""
    if shield and not profile.shield and "shield" not in profile.skills:
        profile = with_skill(profile, "shield", profile.skill(in_hand(profile).name))
    return replace(profile, shield=shield)


def with_characteristics(profile: Profile, characteristics: Characteristics) -> Profile:
    """Hit points follow a change of CON or SIZ, unless they were set apart from both those and a rating."""
    before = profile.characteristics
    changed = (before.CON, before.SIZ) != (characteristics.CON, characteristics.SIZ)
    derived = (
        profile.hit_points == usual_hit_points(before)
        or profile.other_skills == Instant(profile.hit_points).other_skills
    )
    follow = changed and derived and not profile.paper_tiger
    hit_points = usual_hit_points(characteristics) if follow else profile.hit_points
    return replace(profile, characteristics=characteristics, hit_points=hit_points)


def as_paper_tiger(profile: Profile, tiger: bool) -> Profile:
    if tiger == profile.paper_tiger:
        return profile
    instant = rating_of(profile)
    usual = instant.rating if instant else usual_hit_points(profile.characteristics)
    return replace(profile, paper_tiger=tiger, hit_points=PAPER_TIGER_HIT_POINTS if tiger else usual)


def rated(profile: Profile, instant: Instant) -> Profile:
    """The same figure and kit, with every number filled in from the rating."""
    carried = [weapon.name for weapon in profile.weapons] + ["shield"] * bool(profile.shield)
    return replace(
        profile,
        characteristics=instant.characteristics._replace(MOV=profile.characteristics.MOV),
        hit_points=PAPER_TIGER_HIT_POINTS if profile.paper_tiger else instant.rating,
        skills=instant.skills(carried),
        other_skills=instant.other_skills,
    )


def rating_of(profile: Profile) -> Instant | None:
    """The rating that gives this figure's characteristics and hit points, if one does."""
    scores = dict(zip(RATED, profile.characteristics, strict=False))
    rating = max(scores.values())
    best = tuple(name for name, score in scores.items() if score == rating)
    weak = next((name for name, score in scores.items() if score < rating - 2), "")
    instant = Instant(rating, best, weak)
    fits = (
        instant.characteristics[: len(RATED)] == tuple(scores.values())
        and profile.other_skills == instant.other_skills
        and (profile.paper_tiger or profile.hit_points == rating)
    )
    return instant if fits else None
