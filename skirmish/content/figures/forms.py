"""The keys of gear and figures. Each may hold the other."""

from typing import Annotated, ClassVar

from pydantic import Field, PlainValidator

from skirmish.content.figures.looks import read_look
from skirmish.content.toml import values
from skirmish.content.toml.forms import (
    AnyTable,
    DiceText,
    Flag,
    Form,
    Name,
    NameOrNone,
    Names,
    Number,
    Positive,
    Reference,
    Signed,
    Text,
    between,
    one_of,
)
from skirmish.rules.model.gear import Length, Special, WeaponKind
from skirmish.rules.model.instant_figures import MAX_RATING
from skirmish.rules.model.profile import Targets
from skirmish.rules.odds.dice import NO_DICE

MAX_AREA = 10
MAX_ATTACKS = 10


def _read_misfire(value: object) -> int:
    return 100 if value == "00" else values.read_number(value, 1, 100)


class WeaponForm(Form):
    kind: Annotated[WeaponKind, one_of("kind of weapon", WeaponKind)] = "melee"
    base: Number = 15
    damage: DiceText = NO_DICE
    special: Annotated[Special, one_of("special", Special)] = "impale"
    hands: Annotated[int, between(1, 2)] = 1
    length: Annotated[Length, one_of("length", Length)] = "medium"
    hit_points: Positive = 10
    attacks: Annotated[int, between(1, MAX_ATTACKS)] = 1
    range: Positive = 0
    reload: Number = 0
    shots: Positive = 1
    misfire: Annotated[int, PlainValidator(_read_misfire)] | None = None


class ArmourForm(Form):
    points: Number = 0
    penalty: Number = 0
    physical: Number = 0
    firearm: Number | None = None


class ShieldForm(Form):
    block: Number = 0
    hit_points: Positive = 15


class SpellForm(Form):
    points: Positive = 1
    range: Number = 0
    damage: DiceText | None = None
    ignores_armour: Flag = False
    dodge: Flag = False
    area: Annotated[int, between(0, MAX_AREA)] = 0
    heals: DiceText | None = None
    armour: Number = 0
    melee_chance: Signed = 0
    melee_damage: Signed = 0
    rounds: Number = 0
    stuns: Number = 0
    summons: Reference | None = None
    targets: Annotated[Targets, one_of("kind of target", Targets)] | None = None


class GearForm(Form):
    weapons: dict[Name, WeaponForm] = {}
    armour: dict[Name, ArmourForm] = {}
    shields: dict[Name, ShieldForm] = {}
    spells: dict[Name, SpellForm] = {}
    figures: dict[Name, "FigureForm"] = {}
    skills: Names = []


class FigureForm(Form):
    hints: ClassVar[dict[str, str]] = {
        "hp": 'did you mean "hit_points"?',
        "characteristics": "put str, con and the rest at the top, with no heading",
    }

    name: Text = ""
    like: Reference | None = None
    rating: Annotated[int, between(1, MAX_RATING)] | None = None
    best: Names = []
    weak: NameOrNone = "none"
    STR: Positive | None = Field(None, alias="str")
    CON: Positive | None = Field(None, alias="con")
    SIZ: Positive | None = Field(None, alias="siz")
    INT: Positive | None = Field(None, alias="int")
    POW: Positive | None = Field(None, alias="pow")
    DEX: Positive | None = Field(None, alias="dex")
    CHA: Positive | None = Field(None, alias="cha")
    MOV: Number | None = Field(None, alias="mov")
    hit_points: Positive | None = None
    weapons: Names = []
    armour: NameOrNone = "none"
    shield: NameOrNone = "none"
    spells: Names = []
    skills: AnyTable | None = None
    other_skills: Number | None = None
    paper_tiger: Flag = False
    chaos: Number = 0
    law: Number = 0
    look: Annotated[str, PlainValidator(read_look)] = ""
    gear: GearForm | None = None
