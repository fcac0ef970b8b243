"""Which parts a figure's miniature is made of."""

import zlib
from typing import NamedTuple, TypeVar

from skirmish.content.figures.looks import LOOKS as LOOKS
from skirmish.rules.model.gear import FIST, Armour, Shield, Weapon
from skirmish.rules.model.profile import Profile
from skirmish.rules.names import normalise
from skirmish.ui.art.paint import Rgb

# Each creature's colour, and its body when it wears no armour.
_CREATURES: dict[str, tuple[Rgb, str]] = {
    "beast": ((132, 126, 140), "pelt"),
    "demon": ((190, 58, 56), "pelt"),
    "skeleton": ((233, 223, 196), "bones"),
}

WEAPONS = (
    "fist", "dagger", "club", "rapier", "broadsword", "sabre", "battle-axe", "mace", "staff", "spear",
    "bayonet", "greatsword", "halberd", "javelin", "shortbow", "longbow", "crossbow", "flintlock-pistol",
    "musket", "revolver", "rifle",
)  # fmt: skip
_ARMOUR_POINTS = {
    "none": 0, "soft-leather": 1, "hard-leather": 2, "ring-mail": 5, "half-plate": 7, "full-plate": 10,
}  # fmt: skip
_SHIELD_BLOCKS = {"buckler": 15, "round-shield": 30, "tower-shield": 60}
ARMOURS = (*_ARMOUR_POINTS, "ballistic-vest")
SHIELDS = tuple(_SHIELD_BLOCKS)
_HEADGEAR_BY_ARMOUR = {
    "none": ("bare", "headscarf"),
    "soft-leather": ("bare", "headscarf", "cap"),
    "hard-leather": ("kettle-helm", "headscarf", "bare"),
    "ring-mail": ("kettle-helm", "nasal-helm"),
    "half-plate": ("morion",),
    "full-plate": ("great-helm",),
    "ballistic-vest": ("combat-helmet",),
}

_SKINS = ((247, 208, 176), (240, 190, 148), (222, 165, 116), (196, 136, 92), (158, 104, 68), (138, 92, 62))
_HAIRS = ((46, 36, 44), (78, 46, 30), (176, 74, 32), (226, 178, 78), (222, 218, 214))
_LEAST_HAIR_CONTRAST = 130  # summed over red, green and blue; any less, and a beard is lost on the face
# A word after the look, as in "hood long-hair", settles the hair and beard.
GROOMING = {
    "long-hair": ("long", ""),
    "plait": ("plait", ""),
    "curls": ("curly", ""),
    "shaven": ("short", ""),
    "moustache": ("long", "moustache"),
    "beard": ("short", "short"),
    "long-beard": ("long", "long"),
}

_Option = TypeVar("_Option")


class Look(NamedTuple):
    """Figures with equal looks share their sprites. An empty name means no such part."""

    side: int
    weapon: str
    shield: str
    paper: bool = False
    armour: str = ""
    head: str = ""
    headgear: str = ""
    hair: str = ""
    beard: str = ""
    skin_colour: Rgb = _SKINS[0]
    hair_colour: Rgb = _HAIRS[0]


def look_of(profile: Profile, side: int, weapon: Weapon, shield: Shield | None) -> Look:
    """The look of a figure with this weapon in hand, and this shield if it still has one."""
    held = weapon_part(weapon)
    if held == "staff" and profile.spells:
        held = "sorcerer-staff"
    look = Look(side, held, shield_part(shield) if shield else "")
    if profile.paper_tiger:
        return look._replace(paper=True)
    words = normalise(profile.look.replace(",", " "))
    armour = armour_part(profile.armour)
    dress = next((word for word in LOOKS if f"-{word}-" in f"-{words}-"), "")
    if dress in _CREATURES:
        colour, body = _CREATURES[dress]
        return look._replace(head=dress, skin_colour=colour, armour=body if armour == "none" else armour)
    dress = dress or _usual_headgear(profile, armour)
    asked = max((word for word in GROOMING if f"-{word}-" in f"-{words}-"), key=len, default="")
    hair, beard = GROOMING[asked or _pick(tuple(GROOMING), profile.name, "grooming")]
    skin = _pick(_SKINS, profile.name, "skin")
    hairs = tuple(colour for colour in _HAIRS if abs(sum(colour) - sum(skin)) >= _LEAST_HAIR_CONTRAST)
    return look._replace(
        armour="robe" if armour == "none" and (profile.spells or dress == "pointed-hat") else armour,
        head="human",
        headgear="" if dress == "bare" else dress,
        hair=hair,
        beard=beard,
        skin_colour=skin,
        hair_colour=_pick(hairs, profile.name, "hair"),
    )


def opening_look(profile: Profile, side: int) -> Look:
    return look_of(profile, side, profile.weapons[0] if profile.weapons else FIST, profile.shield)


def weapon_part(weapon: Weapon) -> str:
    """The weapon's own part, or else the one that its numbers most resemble."""
    if weapon.name in WEAPONS:
        return weapon.name
    if weapon.kind == "melee":
        return _melee_part(weapon)
    if weapon.kind == "firearm":
        single, repeater = ("musket", "rifle") if weapon.hands == 2 else ("flintlock-pistol", "revolver")
        return repeater if weapon.shots > 1 else single
    if weapon.kind == "bow":
        return "longbow" if weapon.damage.highest >= 9 else "shortbow"
    if weapon.kind == "thrown":
        return {"impale": "javelin", "bleed": "battle-axe", "crush": "club"}[weapon.special]
    return "crossbow"


def _melee_part(weapon: Weapon) -> str:
    if weapon.length == "long":
        return {"impale": "spear", "bleed": "halberd", "crush": "staff"}[weapon.special]
    if weapon.special == "crush":
        if weapon.length == "short" and weapon.damage.highest <= 4:
            return "fist"
        return "mace" if weapon.damage.highest > 6 else "club"
    if weapon.length == "short":
        return "dagger"
    if "axe" in weapon.name:  # no number tells an axe from a sword
        return "battle-axe"
    if weapon.hands == 2:
        return "greatsword"
    return "rapier" if weapon.special == "impale" else "broadsword"


def armour_part(armour: Armour) -> str:
    if armour.name in ARMOURS:
        return armour.name
    if armour.points < min(armour.firearm or 0, _ARMOUR_POINTS["half-plate"]):
        return "ballistic-vest"
    return _nearest(_ARMOUR_POINTS, armour.points)


def shield_part(shield: Shield) -> str:
    return shield.name if shield.name in SHIELDS else _nearest(_SHIELD_BLOCKS, shield.block)


def _nearest(parts: dict[str, int], number: int) -> str:
    return min(parts, key=lambda part: abs(parts[part] - number))


def _usual_headgear(profile: Profile, armour: str) -> str:
    """From all that the figure carries, so that drawing another weapon does not change its hat."""
    carried = {weapon_part(weapon) for weapon in profile.weapons}
    if armour in ("none", "soft-leather", "hard-leather"):
        if profile.spells:
            return _pick(("pointed-hat", "hood"), profile.name, "hat")
        for weapons, hat in (
            ({"revolver", "rifle"}, "stetson"),
            ({"rapier"}, "plumed-hat"),
            ({"musket", "flintlock-pistol"}, "tricorn"),
            ({"longbow", "shortbow"}, "hood"),
        ):
            if carried & weapons:
                return hat
    return _pick(_HEADGEAR_BY_ARMOUR[armour], profile.name, "hat")


def _pick(options: tuple[_Option, ...], name: str, feature: str) -> _Option:
    return options[zlib.crc32(f"{feature} {name}".encode(errors="replace")) % len(options)]
