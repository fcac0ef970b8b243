"""All that a trait can ask about and change. The files, the sentences and the editor are made from it."""

from collections.abc import Collection
from typing import Literal, NamedTuple, get_args

from skirmish.rules.geometry.grid import Terrain
from skirmish.rules.model.circumstances import Occasion
from skirmish.rules.model.gear import Length, Special, WeaponKind
from skirmish.rules.model.traits import Do, On

CHARACTERISTICS = ("str", "con", "siz", "int", "pow", "dex", "cha")
GRADES = ("fumble", "failure", "success", "special", "critical")  # lowest first

# A `gear` fact takes the name of a weapon, an armour, a shield, a trait or a tag.
FactKind = Literal["number", "flag", "name", "gear", "grade"]


class Fact(NamedTuple):
    kind: FactKind
    names: tuple[str, ...] = ()
    of_figure: bool = True  # or else of the moment, and so never of the foe
    in_attack: bool = False  # it has no value outside an attack


_NUMBER, _FLAG, _GEAR = Fact("number"), Fact("flag"), Fact("gear")
_OF_AN_ATTACK = Fact("flag", of_figure=False, in_attack=True)
FACTS: dict[str, Fact] = {
    **dict.fromkeys((*CHARACTERISTICS, "mov", "hit_points", "health", "skill"), _NUMBER),
    "hurt": _FLAG,
    "weapon": _GEAR,
    "weapon_kind": Fact("name", (*get_args(WeaponKind), "spell")),
    "weapon_length": Fact("name", get_args(Length)),
    "weapon_special": Fact("name", get_args(Special)),
    **dict.fromkeys(("weapon_hands", "weapon_attacks", "shots"), _NUMBER),
    "unarmed": _FLAG,
    "armour": _GEAR,
    "armour_points": _NUMBER,
    "shield": _GEAR,
    "trait": _GEAR,
    **dict.fromkeys(("paper_tiger", "prone", "casting", "stunned", "bleeding"), _FLAG),
    **dict.fromkeys(("moved", "last_move", "defences", "engaged_by", "friends_beside"), _NUMBER),
    **dict.fromkeys(("flanked", "attacking"), Fact("flag", in_attack=True)),
    "cover": _FLAG,
    "terrain": Fact("name", tuple(name for name in get_args(Terrain) if name not in ("wall", "gap"))),
    "round": Fact("number", of_figure=False),
    **dict.fromkeys(("range", "above"), Fact("number", of_figure=False, in_attack=True)),
    **dict.fromkeys(("point_blank", "long_range", "shooter_engaged", "friend_in_the_way"), _OF_AN_ATTACK),
    "knock_out": _OF_AN_ATTACK,
    "tag": Fact("gear", of_figure=False, in_attack=True),
    "occasion": Fact("name", get_args(Occasion), of_figure=False, in_attack=True),
    "grade": Fact("grade", GRADES, of_figure=False, in_attack=True),
}


class Changeable(NamedTuple):
    by: tuple[str, ...]  # the keys that may change it
    in_attack: bool = True  # it is worked out with a foe at hand


_CHANCE, _AMOUNT = ("add", "ease", "forbid"), ("set", "times", "add")
DEFENCES = ("defence", "dodge", "parry", "block")
ACTIONS = ("aim", "ambush", "cast", "run", "disengage", "recover", "work", "challenge", "doors", "ladders")
CHANGES: dict[str, Changeable] = {
    **dict.fromkeys(("attack", *DEFENCES), Changeable(_CHANCE)),
    "all-skills": Changeable(("add", "ease")),
    "damage": Changeable(("times", "add", "forbid")),
    **dict.fromkeys(("armour", "wound", "armour-penalty", "pushed"), Changeable(_AMOUNT)),
    **dict.fromkeys(("rank", "walk", "reload", "attacks"), Changeable(_AMOUNT, in_attack=False)),
    "casting": Changeable(("add", "ease"), in_attack=False),
    **dict.fromkeys(ACTIONS, Changeable(("forbid",), in_attack=False)),
}


def changeable(what: str, weapons: Collection[str]) -> Changeable:
    """Anything that is not in `CHANGES` is a skill."""
    return CHANGES.get(what) or Changeable(_CHANCE, in_attack=what == "shield" or what in weapons)


ONLY_ATTACKING = ("attack", "damage")  # changes that matter to only one party
ONLY_ATTACKED = (*DEFENCES, "armour", "wound")
ATTACKERS_MOMENTS: tuple[On, ...] = ("attacks", "misses", "hits", "wounds", "fells", "is-stopped")
OWN_MOMENTS: tuple[On, ...] = ("activation", "round-end")  # there is no foe
DONE_TO_SELF: tuple[Do, ...] = ("step", "heal", "reroll", "take")  # unless `to` says otherwise
WITH_A_TRAIT: tuple[Do, ...] = ("give", "take")
WITH_AN_AMOUNT: tuple[Do, ...] = ("damage", "heal", "stun", "push", "press", "step")
PUSHES: tuple[Do, ...] = ("push", "press")
