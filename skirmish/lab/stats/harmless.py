"""Telling an attack that is not meant to wound, such as a trip, from the traits behind it."""

from skirmish.rules.model.combatant import loadout_of
from skirmish.rules.model.gear import Weapon
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.model.traits import Change, Trait


def is_harmless(scenario: Scenario, attacker: Profile, weapon: Weapon, manoeuvre: str) -> bool:
    """Whether the manoeuvre, or a trait of the weapon, does away with all damage whatever the target."""
    traits = [trait for trait in weapon.traits if not (trait.manoeuvre or trait.when)]
    if manoeuvre:
        held = [*loadout_of(attacker, scenario.rules).traits]
        held += [trait for of_a_zone in scenario.zone_traits.values() for trait in of_a_zone]
        traits += [each for trait in held for each in (trait, *trait.gives) if each.name == manoeuvre]
    return any(_leaves_no_damage(scenario.rules.version_of(trait)) for trait in traits)


def _leaves_no_damage(trait: Trait) -> bool:
    changes = [each for each in trait.effects if isinstance(each, Change) and each.what == "damage"]
    return any(
        (each.forbid or (not each.times and each.add.highest <= 0)) and not (each.when or each.of_foe)
        for each in changes
    )
