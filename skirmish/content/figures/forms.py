"""The keys of gear and figures. Each may hold the other."""

from typing import Annotated, ClassVar

from pydantic import Field, PlainValidator

from skirmish.content.figures.looks import read_look
from skirmish.content.toml import forms, values
from skirmish.rules.model.gear import Length, Special, WeaponKind
from skirmish.rules.model.instant_figures import MAX_RATING
from skirmish.rules.model.profile import Targets
from skirmish.rules.odds.dice import NO_DICE

MAX_AREA = 10
MAX_ATTACKS = 10


def _read_misfire(value: object) -> int:
    return 100 if value == "00" else values.read_number(value, 1, 100)


class WeaponForm(forms.Form):
    kind: Annotated[WeaponKind, forms.one_of("kind of weapon", WeaponKind)] = "melee"
    base: forms.Number = 15
    damage: forms.DiceText = NO_DICE
    special: Annotated[Special, forms.one_of("special", Special)] = "impale"
    hands: Annotated[int, forms.between(1, 2)] = 1
    length: Annotated[Length, forms.one_of("length", Length)] = "medium"
    hit_points: forms.Positive = 10
    attacks: Annotated[int, forms.between(1, MAX_ATTACKS)] = 1
    range: forms.Positive = 0
    reload: forms.Number = 0
    shots: forms.Positive = 1
    misfire: Annotated[int, PlainValidator(_read_misfire)] | None = None


class ArmourForm(forms.Form):
    points: forms.Number = 0
    penalty: forms.Number = 0
    physical: forms.Number = 0
    firearm: forms.Number | None = None


class ShieldForm(forms.Form):
    block: forms.Number = 0
    hit_points: forms.Positive = 15


class SpellForm(forms.Form):
    points: forms.Positive = 1
    range: forms.Number = 0
    damage: forms.DiceText | None = None
    ignores_armour: forms.Flag = False
    dodge: forms.Flag = False
    area: Annotated[int, forms.between(0, MAX_AREA)] = 0
    heals: forms.DiceText | None = None
    armour: forms.Number = 0
    melee_chance: forms.Signed = 0
    melee_damage: forms.Signed = 0
    rounds: forms.Number = 0
    stuns: forms.Number = 0
    summons: forms.Reference | None = None
    targets: Annotated[Targets, forms.one_of("kind of target", Targets)] | None = None


class GearForm(forms.Form):
    weapons: dict[forms.Name, WeaponForm] = {}
    armour: dict[forms.Name, ArmourForm] = {}
    shields: dict[forms.Name, ShieldForm] = {}
    spells: dict[forms.Name, SpellForm] = {}
    figures: dict[forms.Name, "FigureForm"] = {}
    skills: forms.Names = []


class FigureForm(forms.Form):
    hints: ClassVar[dict[str, str]] = {
        "hp": 'did you mean "hit_points"?',
        "characteristics": "put str, con and the rest at the top, with no heading",
    }

    name: forms.Text = ""
    like: forms.Reference | None = None
    rating: Annotated[int, forms.between(1, MAX_RATING)] | None = None
    best: forms.Names = []
    weak: forms.NameOrNone = "none"
    STR: forms.Positive | None = Field(None, alias="str")
    CON: forms.Positive | None = Field(None, alias="con")
    SIZ: forms.Positive | None = Field(None, alias="siz")
    INT: forms.Positive | None = Field(None, alias="int")
    POW: forms.Positive | None = Field(None, alias="pow")
    DEX: forms.Positive | None = Field(None, alias="dex")
    CHA: forms.Positive | None = Field(None, alias="cha")
    MOV: forms.Number | None = Field(None, alias="mov")
    hit_points: forms.Positive | None = None
    weapons: forms.Names = []
    armour: forms.NameOrNone = "none"
    shield: forms.NameOrNone = "none"
    spells: forms.Names = []
    skills: forms.AnyTable | None = None
    other_skills: forms.Number | None = None
    paper_tiger: forms.Flag = False
    chaos: forms.Number = 0
    law: forms.Number = 0
    look: Annotated[str, PlainValidator(read_look)] = ""
    gear: GearForm | None = None
