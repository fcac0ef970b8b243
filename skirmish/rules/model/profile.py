"""A figure's sheet: what stays the same all battle."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from skirmish.rules.model.frozen import frozen
from skirmish.rules.model.gear import FIST, NO_ARMOUR, Armour, Shield, Weapon
from skirmish.rules.model.traits import Trait
from skirmish.rules.odds.chance import divide_up
from skirmish.rules.odds.dice import NO_DICE, Dice

SkillGrade = Literal["novice", "competent", "expert", "master"]
Targets = Literal["friend", "enemy"]

PAPER_TIGER_HIT_POINTS = 3
_BASES = {FIST.name: FIST.base, "shield": 15, "first-aid": 30, "climb": 40, "jump": 25}
GRADED_SKILLS: dict[SkillGrade, int] = {"competent": 35, "expert": 70, "master": 110}


class Characteristics(NamedTuple):
    """In capitals, as on a character sheet."""

    STR: int = 10
    CON: int = 10
    SIZ: int = 10
    INT: int = 10
    POW: int = 10
    DEX: int = 10
    CHA: int = 10
    MOV: int = 10


@dataclass(frozen=True, slots=True)
class Spell:
    """Any mix of effects."""

    name: str
    points: int
    range: int
    damage: Dice | None = None
    ignores_armour: bool = False
    dodge: bool = False  # whether a dodge avoids it
    area: int = 0  # squares out from the centre: 1 is 3×3
    heals: Dice | None = None
    armour: int = 0
    melee_chance: int = 0
    melee_damage: int = 0
    rounds: int = 0  # how long the three bonuses above last, and `gives`
    stuns: int = 0  # activations, if the caster's POW overcomes the target's
    summons: "Profile | None" = None
    targets: Targets | None = None  # None leaves it to the effects
    gives: Trait | None = None
    tags: tuple[str, ...] = ()

    @property
    def bonuses(self) -> tuple[int, ...]:
        """Those that are not 0. A penalty is a negative one."""
        return tuple(filter(None, (self.armour, self.melee_chance, self.melee_damage)))

    @property
    def lasting(self) -> bool:
        return bool(self.bonuses or self.gives)

    @property
    def hostile(self) -> bool:
        """Damage, a stun, or penalties with nothing to make up for them, are for enemies."""
        if self.targets:
            return self.targets == "enemy"
        if self.damage is not None or self.stuns:
            return True
        return self.heals is None and max(self.bonuses, default=0) < 0


@dataclass(frozen=True)
class Profile:
    name: str
    characteristics: Characteristics
    hit_points: int
    weapons: tuple[Weapon, ...] = ()  # the first is in hand; fists need not be listed
    armour: Armour = NO_ARMOUR
    shield: Shield | None = None
    spells: tuple[Spell, ...] = ()
    skills: Mapping[str, int] = field(default_factory=dict, hash=False)
    other_skills: int | None = None  # an instant figure's level in whatever is unlisted
    paper_tiger: bool = False
    chaos: int = 0
    law: int = 0
    look: str = ""  # how the miniature is dressed; no rule reads it
    notes: str = ""  # nor these
    traits: tuple[Trait, ...] = ()
    routine: tuple[str, ...] = ()  # the weapons of its attacks in a round, by name
    own_bonus: Dice | None = None  # a damage bonus given outright
    other_base: int = 10  # of a skill that has no base of its own
    talents: tuple[Trait, ...] = ()  # traits that count only under that option

    def __post_init__(self) -> None:
        object.__setattr__(self, "skills", frozen(self.skills))
        object.__setattr__(self, "weapons", tuple(self.weapons))
        object.__setattr__(self, "spells", tuple(self.spells))
        object.__setattr__(self, "traits", tuple(self.traits))
        object.__setattr__(self, "talents", tuple(self.talents))

    def skill(self, name: str) -> int:
        """The listed skill, before any armour penalty."""
        listed = self.skills.get(name, self.other_skills)
        if listed is None:
            return base_skill(name, self.weapons, self.characteristics.DEX, self.other_base)
        return listed

    @cached_property
    def arms(self) -> tuple[tuple[Weapon, int], ...]:
        """By slot, each weapon and the skill with it. The last two slots are the fists' and the shield's."""
        return tuple((weapon, self.skill(weapon.name)) for weapon in (*self.weapons, FIST, FIST))

    @cached_property
    def damage_bonus(self) -> Dice:
        stats = self.characteristics
        return damage_bonus(stats.STR + stats.SIZ) if self.own_bonus is None else self.own_bonus


def base_skill(name: str, weapons: tuple[Weapon, ...], dex: int, other: int = 10) -> int:
    for weapon in weapons:
        if weapon.name == name:
            return weapon.base
    return 2 * dex if name == "dodge" else _BASES.get(name, other)


def skill_grade(skill: int, base: int, master_above: int) -> SkillGrade:
    if skill > master_above:
        return "master"
    if skill <= base:
        return "novice"
    return "expert" if skill >= 50 else "competent"


def usual_hit_points(characteristics: Characteristics) -> int:
    return divide_up(characteristics.CON + characteristics.SIZ, 2)


_BONUSES = ((12, Dice.parse("-1D6")), (16, Dice.parse("-1D4")), (24, NO_DICE), (32, Dice.parse("1D4")))


def damage_bonus(str_plus_siz: int) -> Dice:
    for up_to, bonus in _BONUSES:
        if str_plus_siz <= up_to:
            return bonus
    return Dice(((1 + divide_up(str_plus_siz - 40, 16), 6),))
