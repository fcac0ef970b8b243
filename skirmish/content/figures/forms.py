"""The keys of gear and figures. Each may hold the other."""

import re
from typing import Annotated, ClassVar, get_args

from pydantic import Field, PlainValidator

from skirmish.content.figures.looks import read_look
from skirmish.content.toml import forms, values
from skirmish.content.traits.loading import read_trait_names
from skirmish.rules.model.gear import Length, Special, WeaponKind
from skirmish.rules.model.instant_figures import MAX_RATING
from skirmish.rules.model.profile import Targets
from skirmish.rules.odds.dice import NO_DICE, Dice

MAX_AREA = 10
MAX_ATTACKS = 10
BONUS = re.compile(r"\+\s*(1\s*/\s*2|½|half)?\s*(db|dm|damage bonus)(\s*/\s*2)?\s*$", re.IGNORECASE)
_SPECIALS = {"impaling": "impale", "crushing": "crush", "bleeding": "bleed", "slashing": "bleed"}


def _read_misfire(value: object) -> int:
    return 100 if value == "00" else values.read_number(value, 1, 100)


def _read_special(value: object) -> Special:
    name = "none" if values.says_none(value) else values.read_name(value)
    specials: tuple[Special, ...] = get_args(Special)
    return values.read_choice(_SPECIALS.get(name, name), "special", specials)


def _read_hands(value: object) -> int:
    """A weapon for one hand or two leaves room for a shield."""
    text = values.shown(value).strip('"').lower()
    return (
        1
        if re.fullmatch(r"1h?\s*(or|/|-|,)\s*2h?", text)
        else values.read_number(text[0] if text in ("1h", "2h") else value, 1, 2)
    )


def _read_damage(value: object) -> Dice:
    """The damage bonus is added by the weapon's kind, so "+db" says nothing more."""
    return values.read_dice(BONUS.sub("", value) if isinstance(value, str) else value)


def _read_bonus(value: object) -> Dice:
    return NO_DICE if values.says_none(value) else values.read_dice(value)


def read_points(value: object) -> Dice:
    dice = values.read_dice(value)
    return dice if dice.terms else Dice(flat=values.read_number(value))


def _read_armour(value: object) -> str | Dice:
    """A name; or the points of a hide."""
    text = values.shown(value).strip('" ')
    return read_points(value) if re.fullmatch(r"[-+\d\sdD.]*\d", text) else forms.one_or_none(value)


TraitNames = Annotated[list[str], PlainValidator(read_trait_names)]


class ItemForm(forms.Form):
    like: forms.Name = ""


class WeaponForm(ItemForm):
    hints: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("poison", "venom"), 'write traits = ["venom"], which a CON roll resists'),
        "charge": (
            'give the rider traits = ["mounted"], which adds 1D6 after a move of 4"; or give the weapon '
            'a trait with effects = [{ when = { moved = ">= 4" }, change = "damage", add = "3D6" }]'
        ),
    }
    synonyms: ClassVar[dict[str, str]] = {"hp": "hit_points", "tag": "tags"}

    kind: Annotated[WeaponKind, forms.one_of("kind of weapon", WeaponKind)] = "melee"
    base: forms.Number = 15
    damage: Annotated[Dice, PlainValidator(_read_damage)] = NO_DICE
    special: Annotated[Special, PlainValidator(_read_special)] = "impale"
    hands: Annotated[int, PlainValidator(_read_hands)] = 1
    length: Annotated[Length, forms.one_of("length", Length)] = "medium"
    hit_points: forms.Positive = 10
    attacks: Annotated[int, forms.between(1, MAX_ATTACKS)] = 1
    range: forms.Positive = 0
    reload: forms.Number = 0
    shots: forms.Positive = 1
    misfire: Annotated[int, PlainValidator(_read_misfire)] | None = None
    natural: forms.Flag = False
    tags: forms.Names = []
    traits: TraitNames = []


class ArmourForm(ItemForm):
    points: Annotated[Dice, PlainValidator(read_points)] = NO_DICE
    penalty: forms.Number = 0
    physical: forms.Number = 0
    firearm: forms.Number | None = None
    traits: TraitNames = []


class ShieldForm(ItemForm):
    synonyms: ClassVar[dict[str, str]] = {"hp": "hit_points"}

    block: forms.Number = 0
    hit_points: forms.Positive = 15
    traits: TraitNames = []


class SpellForm(ItemForm):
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
    gift: forms.Name = Field("", alias="gives")
    tags: forms.Names = []


class GearForm(forms.Form):
    weapons: dict[forms.Name, WeaponForm] = {}
    armour: dict[forms.Name, ArmourForm] = {}
    shields: dict[forms.Name, ShieldForm] = {}
    spells: dict[forms.Name, SpellForm] = {}
    figures: dict[forms.Name, "FigureForm"] = {}
    skills: forms.Names = []
    traits: dict[forms.Name, forms.AnyTable] = {}


class FigureForm(forms.Form):
    hints: ClassVar[dict[str, str]] = {
        "size": "a figure stands on one square, and its miniature is drawn to its siz; take this out",
        "helmet": 'armour covers the whole figure; take this out, or show it with look = "nasal-helm"',
        "attacks": 'list the weapon of each, as routine = ["claws", "claws", "sting"]',
        **dict.fromkeys(("fly", "flies", "flying"), 'write traits = ["flying"], and give its speed as mov'),
        **dict.fromkeys(("mount", "horse", "mounted"), 'write traits = ["mounted"]'),
        **dict.fromkeys(("poison", "venom"), 'write traits = ["venom"], on the figure or on one weapon'),
        **dict.fromkeys(
            ("regenerate", "regenerates", "regeneration"),
            'write traits = ["regeneration"], which heals 1D3 a round. For another amount, add '
            '[gear.traits.regeneration] with like = "regeneration" and amount = "1D4"',
        ),
        **dict.fromkeys(
            ("immune", "immunity", "immunities"),
            'write traits = ["immune-to-normal-weapons"], or "immune-to-fire"',
        ),
        "characteristics": "put str, con and the rest at the top, with no heading",
    }
    synonyms: ClassVar[dict[str, str]] = {
        "hp": "hit_points",
        "db": "damage_bonus",
        "move": "mov",
        "note": "notes",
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
    armour: Annotated[str | Dice, PlainValidator(_read_armour)] = "none"
    shield: forms.NameOrNone = "none"
    spells: forms.Names = []
    skills: forms.AnyTable | None = None
    other_skills: forms.Number | None = None
    paper_tiger: forms.Flag = False
    chaos: forms.Number = 0
    law: forms.Number = 0
    look: Annotated[str, PlainValidator(read_look)] = ""
    notes: forms.Prose = ""
    traits: TraitNames = []
    talents: TraitNames = []
    routine: forms.Names = []
    damage_bonus: Annotated[Dice, PlainValidator(_read_bonus)] | None = None
    gear: GearForm | None = None
