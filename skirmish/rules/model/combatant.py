"""A figure as the rules of attack, defence and spells see it: a frozen value, with no name or square.

Those rules can read nothing else of a figure, so a cache that is keyed on a combatant cannot go stale.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from skirmish.rules.model.body import Location
from skirmish.rules.model.figure import SHIELD, Figure, Slot
from skirmish.rules.model.gear import Weapon
from skirmish.rules.model.profile import Profile, Spell
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Spent, Trait
from skirmish.rules.odds.chance import divide_up

_MOST_PROFILES = 4096

Readings = tuple[tuple[str, int | str], ...]  # the changing facts about a figure that some trait asks for


@dataclass(frozen=True, eq=False, slots=True)
class Loadout:
    """A profile under some rules. Figures that differ only in name share one, so it is hashed by identity."""

    profile: Profile
    rules: Ruleset
    walk: int  # before any trait
    traits: tuple[Trait, ...]  # every one that it has, carries or could bring into the battle


@lru_cache(maxsize=_MOST_PROFILES)
def _shared_loadout(profile: Profile, rules: Ruleset) -> Loadout:
    walk = rules.walk_base + divide_up(profile.characteristics.MOV, rules.mov_divisor)
    return Loadout(
        profile, rules, walk, (*rules.traits, *traits_on(profile), *profile.talents * rules.talents)
    )


def traits_on(profile: Profile) -> list[Trait]:
    """Its own, and those of all its gear and spells. Talents are not among them."""
    return [
        *profile.traits,
        *profile.armour.traits,
        *(profile.shield.traits if profile.shield else ()),
        *[trait for weapon in profile.weapons for trait in weapon.traits],
        *[spell.gives for spell in profile.spells if spell.gives],
    ]


# By identity, as a profile is slow to hash. Holding the two keeps their ids from being reused.
_loadouts: dict[tuple[int, int], tuple[Loadout, Profile, Ruleset]] = {}


def loadout_of(profile: Profile, rules: Ruleset) -> Loadout:
    known = _loadouts.get((id(profile), id(rules)))
    if known is None:
        if len(_loadouts) > _MOST_PROFILES:
            _loadouts.clear()
        loadout = _shared_loadout(replace(profile, name="", look="", notes=""), rules)
        known = _loadouts[id(profile), id(rules)] = loadout, profile, rules
    return known[0]


@dataclass(frozen=True, eq=False, slots=True)
class Combatant:
    """Equal ones are made only once, so it is hashed by identity."""

    loadout: Loadout
    hand: Slot
    enchantments: tuple[Spell, ...]
    has_shield: bool
    crippled: tuple[Location, ...]
    active: bool
    prone: bool
    shielded: bool
    stunned: bool
    casting: bool
    # These are empty in a battle without traits.
    gifts: tuple[Trait, ...]  # from triggers and zones
    spent: tuple[Spent, ...]
    readings: Readings
    # These follow from the rest, and are read too often to be properties.
    profile: Profile
    rules: Ruleset
    weapon: Weapon

    def but(
        self,
        hand: Slot | None = None,
        prone: bool | None = None,
        enchantments: tuple[Spell, ...] | None = None,
        stunned: bool | None = None,
        gifts: tuple[Trait, ...] | None = None,
        readings: Readings | None = None,
    ) -> "Combatant":
        return _combatant(
            self.loadout,
            self.hand if hand is None else hand,
            self.enchantments if enchantments is None else enchantments,
            self.has_shield, self.crippled, self.active,
            self.prone if prone is None else prone,
            self.shielded,
            self.stunned if stunned is None else stunned,
            self.casting,
            self.gifts if gifts is None else gifts,
            self.spent,
            self.readings if readings is None else readings,
        )  # fmt: skip


@lru_cache(maxsize=16384)
def _combatant(loadout: Loadout, hand: Slot, *state: Any) -> Combatant:
    derived = loadout.profile, loadout.rules, loadout.profile.arms[hand][0]
    values: tuple[Any, ...] = loadout, hand, *state, *derived
    return Combatant(*values)


def combatant(
    figure: Figure, loadout: Loadout, gifts: tuple[Trait, ...] = (), readings: Readings = ()
) -> Combatant:
    return _combatant(
        loadout,
        figure.hand,
        tuple([each.spell for each in figure.enchantments]) if figure.enchantments else (),
        figure.profile.shield is not None and figure.carries(SHIELD),
        figure.crippled if figure.parts else (),
        figure.state == "active",
        figure.prone,
        figure.shielded,
        figure.stunned > 0,
        figure.casting is not None,
        gifts,
        figure.spent,
        readings,
    )
