"""Which parts a figure's miniature is made of."""

import re
import zlib
from dataclasses import replace
from typing import NamedTuple, TypeVar

from skirmish.content.figures.looks import ANIMALS, MONSTERS, without_synonyms
from skirmish.content.figures.looks import LOOKS as LOOKS
from skirmish.rules.model.gear import FIST, HIDE, Armour, Shield, Weapon
from skirmish.rules.model.profile import Profile
from skirmish.rules.names import normalise, unnumbered
from skirmish.ui.art.paint import Rgb

_CREATURE_COLOURS: dict[str, Rgb] = {
    "demon": (190, 58, 56), "skeleton": (233, 223, 196), "troll": (116, 146, 146), "ogre": (184, 174, 92),
    "ghoul": (176, 178, 190), "beast": (92, 78, 112), "wolf": (146, 150, 164), "bear": (134, 86, 52),
    "boar": (122, 94, 82), "rat": (146, 128, 120), "spider": (84, 70, 92), "snake": (112, 168, 62),
    "bat": (116, 88, 92), "dragon": (196, 54, 48),
}  # fmt: skip
# The bodies of the monsters that can wear armour, when they have none. The others always show their own.
_UNARMOURED = {"demon": "pelt", "skeleton": "bones"}
# The least SIZ for each scale. A few steps keep sprites shared, and the last keeps a melee readable.
_SIZES = ((36, 1.5), (30, 1.4), (23, 1.3), (17, 1.14), (8, 1.0), (5, 0.82), (3, 0.68), (0, 0.56))
_LARGEST_RIDER, _LARGEST_ON_TWO_LEGS = 1.14, 1.4

WEAPONS = (
    "fist", "dagger", "club", "rapier", "broadsword", "sabre", "battle-axe", "mace", "staff", "spear",
    "bayonet", "greatsword", "halberd", "javelin", "shortbow", "longbow", "crossbow", "flintlock-pistol",
    "musket", "revolver", "rifle", "lance", "sling", "short-sword", "hand-axe", "great-club", "morningstar",
)  # fmt: skip
_ARMOUR_POINTS = {
    "none": 0, "soft-leather": 1, "hard-leather": 2, "ring-mail": 5, "half-plate": 7, "full-plate": 10,
}  # fmt: skip
_SHIELD_BLOCKS = {"buckler": 15, "round-shield": 30, "tower-shield": 60}
ARMOURS = (*_ARMOUR_POINTS, "ballistic-vest")
SHIELDS = (*_SHIELD_BLOCKS, "kite-shield")
_HEADGEAR_BY_ARMOUR = {
    "none": ("bare", "headscarf"),
    "soft-leather": ("bare", "headscarf", "cap"),
    "hard-leather": ("kettle-helm", "headscarf", "bare"),
    "ring-mail": ("kettle-helm", "nasal-helm"),
    "half-plate": ("morion",),
    "full-plate": ("great-helm",),
    "ballistic-vest": ("combat-helmet",),
}
_ROBED = ("pointed-hat", "cowl")
_FACELESS = ("cowl", "mask")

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

BRUTES = tuple(monster for monster in MONSTERS if monster not in _UNARMOURED)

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
    animal: str = ""  # a whole body, in place of all the other parts
    size: float = 1.0
    winged: bool = False
    mounted: bool = False

    @property
    def ordinary(self) -> bool:
        """Whether it has a man's shape and size."""
        shaped = self.animal or self.winged or self.mounted or self.head in BRUTES
        return self.size == 1 and not shaped


def look_of(profile: Profile, side: int, weapon: Weapon, shield: Shield | None) -> Look:
    """The look of a figure with this weapon in hand, and this shield if it still has one."""
    held = weapon_part(weapon)
    if held == "staff" and profile.spells:
        held = "sorcerer-staff"
    look = Look(side, held, shield_part(shield) if shield else "", profile.paper_tiger)
    if profile.paper_tiger:  # a mob is so many copies of one print
        profile = replace(profile, name=unnumbered(profile.name))
    dress = next((word for word in LOOKS if _asks_for(profile, word)), "")
    asked = max((word for word in GROOMING if _asks_for(profile, word)), key=len, default="")
    if not dress and not asked:
        dress = _creature_named(profile)
    size = next((scale for least, scale in _SIZES if least <= profile.characteristics.SIZ), _SIZES[-1][1])
    if dress in ANIMALS:
        colour = _CREATURE_COLOURS.get(dress, _SKINS[0])
        return look._replace(weapon="fist", shield="", animal=dress, size=size, skin_colour=colour)
    mounted, armour = _is_mounted(profile), armour_part(profile.armour)
    size = min(size, _LARGEST_RIDER if mounted else _LARGEST_ON_TWO_LEGS)
    look = look._replace(size=size, winged=_is_winged(profile), mounted=mounted)
    if dress in MONSTERS:
        body = dress if dress in BRUTES else _UNARMOURED[dress] if armour == "none" else armour
        return look._replace(head=dress, skin_colour=_CREATURE_COLOURS[dress], armour=body)
    dress = dress or _usual_headgear(profile, armour)
    hair, beard = GROOMING[asked or _pick(tuple(GROOMING), profile.name, "grooming")]
    skin = _pick(_SKINS, profile.name, "skin")
    hairs = tuple(colour for colour in _HAIRS if abs(sum(colour) - sum(skin)) >= _LEAST_HAIR_CONTRAST)
    return look._replace(
        armour="robe" if armour == "none" and (profile.spells or dress in _ROBED) else armour,
        head="human",
        headgear="" if dress == "bare" else dress,
        hair="" if dress == "eyepatch" else hair,
        beard="" if dress in _FACELESS else beard,
        skin_colour=skin,
        hair_colour=_pick(hairs, profile.name, "hair"),
    )


def opening_look(profile: Profile, side: int) -> Look:
    return look_of(profile, side, profile.weapons[0] if profile.weapons else FIST, profile.shield)


def _is_winged(profile: Profile) -> bool:
    by_name = not profile.look and "winged" in _name_words(profile) and bool(_creature_named(profile))
    return by_name or _asks_for(profile, "winged") or _has(profile, "flying")


def _is_mounted(profile: Profile) -> bool:
    return _asks_for(profile, "mounted") or _has(profile, "mounted")


def _has(profile: Profile, trait: str) -> bool:
    return any(each.name == trait for each in profile.traits)


def _asks_for(profile: Profile, word: str) -> bool:
    return f"-{word}-" in f"-{without_synonyms(normalise(profile.look.replace(',', ' ')))}-"


def _name_words(profile: Profile) -> list[str]:
    """Without the number that one of a mob has."""
    return re.findall(r"[^\W\d_]+", normalise(profile.name))


def _creature_named(profile: Profile) -> str:
    """What the last word of its name says that it is. A man called Wolf is known by his sword."""
    word = without_synonyms("".join(_name_words(profile)[-1:]))
    unarmed = all(weapon == FIST or weapon.natural for weapon in profile.weapons)
    return word if word in MONSTERS or (word in ANIMALS and unarmed) else ""


def weapon_part(weapon: Weapon) -> str:
    """The weapon's own part, or else the one that its numbers most resemble."""
    if weapon.natural:
        return "fist"
    if own := next((part for part in WEAPONS if part.replace("-", "") == weapon.name.replace("-", "")), ""):
        return own
    if weapon.kind == "melee":
        return _melee_part(weapon)
    if weapon.kind == "firearm":
        single, repeater = ("musket", "rifle") if weapon.hands == 2 else ("flintlock-pistol", "revolver")
        return repeater if weapon.shots > 1 else single
    if weapon.kind == "bow":
        return "longbow" if weapon.damage.highest >= 9 else "shortbow"
    if weapon.kind == "thrown":
        return {"impale": "javelin", "bleed": "battle-axe"}.get(weapon.special, "club")
    return "crossbow"


def _melee_part(weapon: Weapon) -> str:
    if weapon.length == "long":
        return {"impale": "spear", "bleed": "halberd"}.get(weapon.special, "staff")
    if weapon.special not in ("impale", "bleed"):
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
    if armour.name == HIDE:
        return "none"
    points = round(armour.stops.mean)
    if points < min(armour.firearm or 0, _ARMOUR_POINTS["half-plate"]):
        return "ballistic-vest"
    return _nearest(_ARMOUR_POINTS, points)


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
