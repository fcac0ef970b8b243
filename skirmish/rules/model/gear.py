"""Weapons, armour and shields."""

from dataclasses import dataclass
from typing import Literal

from skirmish.rules.model.traits import Trait
from skirmish.rules.odds.dice import NO_DICE, Dice

WeaponKind = Literal["melee", "thrown", "bow", "crossbow", "firearm"]
Special = Literal["impale", "crush", "bleed", "none"]
Length = Literal["short", "medium", "long"]


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str
    base: int
    damage: Dice
    special: Special
    kind: WeaponKind = "melee"
    hands: int = 1
    length: Length = "medium"
    hit_points: int = 10
    attacks: int = 1
    range: int = 0
    reload: int = 0  # actions; a bow's 0 means that it is always loaded
    shots: int = 1  # to a load, or the number carried of a thrown weapon
    misfire: int | None = None
    natural: bool = False
    tags: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()  # while it is in hand

    @property
    def bare(self) -> bool:
        """Part of the body: never dropped or broken, and it parries only fists."""
        return self.natural or self.name == "fist"

    @property
    def rate_of_fire(self) -> float:
        """Shots for each action, with reloading counted in."""
        return self.shots / (self.shots + self.reload)


@dataclass(frozen=True, slots=True)
class Armour:
    name: str
    points: int = 0
    penalty: int = 0
    physical: int = 0
    firearm: int | None = None
    dice: Dice = NO_DICE  # rolled for each blow, and added to `points`
    traits: tuple[Trait, ...] = ()

    @property
    def stops(self) -> Dice:
        return self.dice.plus(self.points)


@dataclass(frozen=True, slots=True)
class Shield:
    name: str
    block: int
    hit_points: int
    traits: tuple[Trait, ...] = ()  # while it is ready


# The rules name these two themselves, so they are not left to a catalogue.
FIST = Weapon("fist", 25, Dice.parse("1D3"), "crush", length="short", attacks=2)
NO_ARMOUR = Armour("none")
HIDE = "hide"  # the name of armour that a figure gives as a bare number or dice
