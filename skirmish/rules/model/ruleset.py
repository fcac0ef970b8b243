"""The house rules in force, as data. `options.py` describes each."""

from dataclasses import dataclass, field, fields, replace
from typing import Literal, TypeVar, cast

from skirmish.rules.model.gear import Armour, Shield, Weapon
from skirmish.rules.model.profile import Spell
from skirmish.rules.model.traits import Trait
from skirmish.rules.odds.chance import Difficulty, Grading, RollRules, roll_rules
from skirmish.rules.odds.dice import Dice

HouseGear = Weapon | Armour | Shield | Spell | Trait
Gear = TypeVar("Gear", bound=HouseGear)


@dataclass(frozen=True, slots=True)
class Ruleset:
    name: str = "tabletop"
    grading: Grading = "standard"
    difficulty: Difficulty = "scale"
    ties: Literal["high-roll", "skill-grade"] = "high-roll"
    initiative: Literal["dex", "dex-d10"] = "dex"
    declarations: Literal["none", "fastest-first", "slowest-first"] = "none"
    armour_penalty: Literal["all", "physical", "chance", "none"] = "all"
    firearm_armour: Literal["half", "full"] | int = "half"
    missile_dodge: Literal["routine", "hard", "none"] = "routine"
    feints: Literal["masters", "anyone", "off"] = "masters"
    wounds: Literal["total", "major", "locations"] = "total"
    brawl: bool = False
    sweep: bool = True
    parting_blows: bool = True
    magic_timing: Literal["next-round", "ranks", "banded", "phase"] = "next-round"
    engaged_casting: bool = True
    casting: Literal["automatic", "skill", "law"] = "automatic"
    allegiance: Literal["off", "chaos", "law"] = "off"
    delay: bool = False
    talents: bool = False
    morale: bool = False
    hit_point_percent: int = 100
    tiger_hit_points: int = 3
    down_at: int = 2
    master_above: int = 100
    dodge_per_dex: int = 2
    shield_base: int = 15
    first_aid_base: int = 30
    climb_base: int = 40
    jump_base: int = 25
    other_base: int = 10
    least_chance: int = 5
    critical_divisor: int = 20
    special_divisor: int = 5
    always_fails: int = 96
    easy_percent: int = 200
    hard_percent: int = 50
    confirm_critical: int = 5
    confirm_special: int = 20
    characteristic_times: int = 5
    resistance_base: int = 50
    resistance_step: int = 5
    walk_base: int = 1
    mov_divisor: int = 2
    run_times: int = 2
    rough_cost: int = 2
    crawl_cost: int = 2
    stand_percent: int = 50
    climb_cost: int = 2
    fall_damage: Dice = Dice.parse("1D6")
    initiative_die: int = 10
    wait: int = 5
    follow_up: int = 20
    follow_up_inches: int = 1
    repeat_defence: int = 30
    kneeling: int = 30
    friend_in_the_way: int = 20
    point_blank_divisor: int = 5
    long_range_times: int = 2
    aim_divisor: int = 10
    waylay_reach: int = 2
    breakage: Dice = Dice.parse("1D10")
    crush_bonus: Dice = Dice.parse("1D4")
    stun_length: Dice = Dice.parse("1D3")
    bleeding: int = 1
    major_wound_percent: int = 50
    knock_out_percent: int = 50
    first_aid: Dice = Dice.parse("1D3")
    first_aid_special: Dice = Dice.parse("2D3")
    first_aid_critical: Dice = Dice.parse("1D3+3")
    law: Dice = Dice.parse("15")
    min_pow: int = 16
    band_points: int = 2
    traits: tuple[Trait, ...] = ()  # everybody's
    gear: tuple[HouseGear, ...] = ()  # its own versions, which stand in for whatever has the same name
    rolls: RollRules = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(
            self, "rolls", roll_rules(*[getattr(self, each.name) for each in fields(RollRules)])
        )

    def version_of(self, item: Gear) -> Gear:
        """The ruleset's own version of some gear or a trait, or else the thing itself."""
        for own in self.gear:
            if own.name == item.name and type(own) is type(item):
                return cast(Gear, own)
        return item

    def with_gear(self, *items: HouseGear) -> "Ruleset":
        gear = {(type(each).__name__, each.name): each for each in (*self.gear, *items)}
        rules = replace(self, gear=tuple(gear[key] for key in sorted(gear)))
        return replace(rules, traits=tuple(map(rules.version_of, self.traits)))

    @property
    def firearm_percent(self) -> int:
        kept = self.firearm_armour
        return 50 if kept == "half" else 100 if kept == "full" else kept

    def characteristic_chance(self, score: int) -> int:
        return self.characteristic_times * score

    def resistance_chance(self, active: int, passive: int) -> int:
        return self.resistance_base + self.resistance_step * (active - passive)

    def longest_shot(self, weapon: Weapon) -> int:
        return self.long_range_times * weapon.range
