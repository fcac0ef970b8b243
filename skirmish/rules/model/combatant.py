"""A figure as the rules of attack, defence and spells see it: a frozen value, with no name or square.

Those rules can read nothing else of a figure, so a cache that is keyed on a combatant cannot go stale.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from skirmish.rules.model.body import Location
from skirmish.rules.model.figure import SHIELD, Figure, Slot
from skirmish.rules.model.gear import Weapon
from skirmish.rules.model.profile import Profile, Spell
from skirmish.rules.model.ruleset import Ruleset

_MOST_PROFILES = 4096


@dataclass(frozen=True, eq=False, slots=True)
class Loadout:
    """A profile under some rules. Figures that differ only in name share one, so it is hashed by identity."""

    profile: Profile
    rules: Ruleset


_shared_loadout = lru_cache(maxsize=_MOST_PROFILES)(Loadout)
# By identity, as a profile is slow to hash. Holding the two keeps their ids from being reused.
_loadouts: dict[tuple[int, int], tuple[Loadout, Profile, Ruleset]] = {}


def loadout_of(profile: Profile, rules: Ruleset) -> Loadout:
    known = _loadouts.get((id(profile), id(rules)))
    if known is None:
        if len(_loadouts) > _MOST_PROFILES:
            _loadouts.clear()
        loadout = _shared_loadout(replace(profile, name="", look=""), rules)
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

    @property
    def profile(self) -> Profile:
        return self.loadout.profile

    @property
    def rules(self) -> Ruleset:
        return self.loadout.rules

    @property
    def weapon(self) -> Weapon:
        return self.loadout.profile.arms[self.hand][0]

    def but(
        self,
        hand: Slot | None = None,
        prone: bool | None = None,
        enchantments: tuple[Spell, ...] | None = None,
    ) -> "Combatant":
        return _combatant(
            self.loadout,
            self.hand if hand is None else hand,
            self.enchantments if enchantments is None else enchantments,
            self.has_shield, self.crippled, self.active,
            self.prone if prone is None else prone,
            self.shielded, self.stunned, self.casting,
        )  # fmt: skip


_combatant = lru_cache(maxsize=16384)(Combatant)


def combatant(figure: Figure, loadout: Loadout) -> Combatant:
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
    )
