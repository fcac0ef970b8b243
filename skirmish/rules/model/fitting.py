"""A figure's sheet as a ruleset has it."""

from dataclasses import replace
from functools import lru_cache

from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Trait
from skirmish.rules.odds.chance import percent_of

_USUAL = Ruleset()


def fitted(profile: Profile, rules: Ruleset) -> Profile:
    """With the ruleset's hit points, base skills and gear. It is done once, as the figure is set out."""
    has_items = rules.gear and set(map(type, rules.gear)) != {Trait}
    return _fitted(profile, rules) if has_items or _numbers(rules) != _USUAL_NUMBERS else profile


def _numbers(rules: Ruleset) -> tuple[int, ...]:
    return (
        rules.hit_point_percent, rules.tiger_hit_points, rules.other_base, rules.dodge_per_dex,
        rules.shield_base, rules.first_aid_base, rules.climb_base, rules.jump_base,
    )  # fmt: skip


_USUAL_NUMBERS = _numbers(_USUAL)


@lru_cache(maxsize=4096)
def _fitted(profile: Profile, rules: Ruleset) -> Profile:
    bases = {
        "dodge": rules.dodge_per_dex * profile.characteristics.DEX,
        "shield": rules.shield_base,
        "first-aid": rules.first_aid_base,
        "climb": rules.climb_base,
        "jump": rules.jump_base,
    }
    unlisted = {name: base for name, base in bases.items() if base != profile.skill(name)}
    hit_points = percent_of(profile.hit_points, rules.hit_point_percent)
    return replace(
        profile,
        hit_points=rules.tiger_hit_points if profile.paper_tiger else hit_points,
        weapons=tuple([rules.version_of(weapon) for weapon in profile.weapons]),
        armour=rules.version_of(profile.armour),
        shield=profile.shield and rules.version_of(profile.shield),
        spells=tuple([rules.version_of(spell) for spell in profile.spells]),
        skills={**unlisted, **profile.skills} if profile.other_skills is None else profile.skills,
        other_base=rules.other_base,
    )
