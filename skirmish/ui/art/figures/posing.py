"""A look's parts put together on one skeleton, as SVG.

The feet are at (0, 0), and a figure is about 100 units tall and faces right.
"""

import math
from typing import Literal, NamedTuple

from skirmish.ui.art.figures.look import BRUTES, Look
from skirmish.ui.art.figures.parts import Painter
from skirmish.ui.art.paint import group

Point = tuple[float, float]
Pose = Literal["standing", "striking", "kneeling", "fallen"]

KNEELING_DROP = 15
_LIMB_LENGTH = 13  # as the parts draw a thigh, upper arm or forearm
_SHOULDER = (13, -52)
_BREADTHS = {"troll": 1.36, "ogre": 1.36}  # across the shoulders, against a man's


class Grip(NamedTuple):
    """Where the elbows and hands go, and how the weapon lies."""

    lead: tuple[Point, Point]
    angle: float
    rear: tuple[Point, Point] = ((-24, -42), (-15, -34))
    two_handed: bool = False
    weapon_at: Point | None = None  # if not in the lead hand


_SWORD = Grip(((21, -41), (31, -46)), 16)
_POLE = Grip(((20, -42), (30, -46)), 3)
_PISTOL = Grip(((23, -47), (34, -49)), -8)
_BOW = Grip(((26, -50), (39, -48)), 0, ((-3, -42), (14, -47)), two_handed=True)
_LONG_GUN = Grip(((19, -39), (25, -45)), -19, ((-17, -39), (-3, -36)), True, (-1, -38))
_GRIPS = {
    "fist": Grip(((23, -43), (29, -54)), 0, ((-17, -40), (-4, -44))),
    "dagger": _SWORD._replace(angle=42),
    "rapier": Grip(((23, -43), (34, -47)), 27),
    "sabre": _SWORD._replace(angle=24),
    "javelin": Grip(((24, -46), (31, -56)), 32),
    "greatsword": Grip(((21, -41), (15, -41)), 36, ((-9, -38), (10, -34)), two_handed=True),
    "great-club": Grip(((21, -41), (19, -40)), 38, ((-9, -38), (14, -33)), two_handed=True),
    "short-sword": _SWORD._replace(angle=28),
    "sling": Grip(((24, -48), (30, -60)), 0),
    **dict.fromkeys(("staff", "sorcerer-staff", "spear", "halberd", "lance"), _POLE),
    **dict.fromkeys(("flintlock-pistol", "revolver"), _PISTOL),
    **dict.fromkeys(("shortbow", "longbow"), _BOW),
    **dict.fromkeys(("musket", "rifle", "crossbow", "bayonet"), _LONG_GUN),
}
_KNUCKLES_DOWN = Grip(((22, -37), (25, -21)), 0, ((-22, -37), (-21, -19)))
_MONSTER_GRIPS = {
    ("troll", "fist"): _KNUCKLES_DOWN,
    ("ogre", "fist"): Grip(((22, -39), (27, -49)), 0, ((-22, -40), (-18, -28))),
    ("demon", "fist"): Grip(((23, -43), (33, -49)), 0, ((-23, -43), (-24, -31))),
    ("ghoul", "fist"): Grip(((24, -40), (37, -45)), 0, ((-15, -36), (1, -33))),
    **{(brute, "great-club"): Grip(((21, -38), (29, -41)), 8) for brute in BRUTES},
}
_CLAWING = Grip(((25, -52), (38, -57)), 0, ((-23, -54), (-24, -68)))
_LEVELLED = Grip(((15, -40), (24, -40)), 84)
_LEGS = {
    "full-plate": "greaves", "ballistic-vest": "fatigues", "pelt": "claws", "bones": "bones",
    "troll": "trunks", "ogre": "trunks", "ghoul": "shanks",
}  # fmt: skip
_WING_ANGLES: dict[Pose, float] = {"standing": 0, "striking": 14, "kneeling": -16, "fallen": -34}
_CAPED = ("plumed-hat", "great-helm", "crown")


def placed(shapes: str, at: Point, angle: float = 0, scale: str = "1") -> str:
    return group(shapes, f"translate({at[0]} {at[1]}) rotate({angle:.1f}) scale({scale})")


def upright(look: Look, painter: Painter, pose: Pose) -> str:
    grip, kneeling = _grip(look, pose == "striking"), pose == "kneeling"
    drop = (0, KNEELING_DROP if kneeling else 0)
    shield = shield_shapes(look, painter)
    slung = grip.two_handed and not kneeling
    behind = _wings(look, painter, _WING_ANGLES[pose]) + _pack(look, painter)
    behind += placed(shield, (-19, -44), -14) if slung else ""
    # A pole stays planted when its bearer kneels.
    x, y = grip.weapon_at or grip.lead[1]
    planted = _GRIPS.get(look.weapon) is _POLE
    weapon = placed(weapon_shapes(look, painter), (x, y - drop[1] * 0.6 * planted), grip.angle)
    above = _trunk(look, painter, grip, "eyes") + weapon + _hands(look, painter, grip)
    if not slung:
        above += placed(shield, (4, -32) if kneeling else (-15 * _breadth(look), -34), 0 if kneeling else 5)
    return placed(behind, drop) + _legs(look, painter, kneeling) + placed(above, drop)


def limp(look: Look, painter: Painter) -> str:
    """Still on its feet, but with eyes shut and hands empty, ready to be tipped over."""
    grip = _widened(Grip(((20, -42), (21, -30)), 0, ((-22, -44), (-25, -33))), _breadth(look))
    body = _wings(look, painter, _WING_ANGLES["fallen"]) + _legs(look._replace(mounted=False), painter, False)
    body += _trunk(look, painter, grip, "shut-eyes")
    return body + _hands(look, painter, grip) + placed(shield_shapes(look, painter), (-12, -34))


def weapon_shapes(look: Look, painter: Painter) -> str:
    return "" if look.weapon == "fist" else painter.layer(f"weapons/{look.weapon}", "weapon")


def weapon_pointing_up(look: Look, painter: Painter) -> str:
    """Guns are drawn level and all else upright; this stands every weapon on end."""
    grip = _GRIPS.get(look.weapon)
    weapon = weapon_shapes(look, painter)
    if grip is _LONG_GUN:
        return placed(weapon, (0, 12), -90)
    return placed(weapon, (0, 0), -60) if grip is _PISTOL else weapon


def aura(look: Look, painter: Painter, kneeling: bool) -> str:
    x, y = _grip(look, False).lead[1]
    at = (x, y + KNEELING_DROP * 0.4 * kneeling)
    return placed(painter.layer("weapons/sorcerer-staff", "aura"), at, _POLE.angle)


def shield_shapes(look: Look, painter: Painter) -> str:
    return painter.layer(f"shields/{look.shield}", "shield") if look.shield else ""


def _breadth(look: Look) -> float:
    return _BREADTHS.get(look.head, 1)


def _grip(look: Look, striking: bool) -> Grip:
    grip = _MONSTER_GRIPS.get((look.head, look.weapon)) or _GRIPS.get(look.weapon, _SWORD)
    if look.head == "troll" and not grip.two_handed and not look.shield:
        grip = grip._replace(rear=_KNUCKLES_DOWN.rear)
    if striking and look.weapon == "fist":
        grip = _CLAWING
    elif striking and grip.lead == _POLE.lead and look.weapon != "sorcerer-staff":
        grip = _LEVELLED
    elif striking and not grip.two_handed and grip.lead not in (_POLE.lead, _PISTOL.lead):
        grip = grip._replace(lead=((22, -45), (31, -42)), angle=62)
    return grip if grip.two_handed else _widened(grip, _breadth(look))


def _widened(grip: Grip, breadth: float) -> Grip:
    def arm(elbow: Point, hand: Point) -> tuple[Point, Point]:
        return (elbow[0] * breadth, elbow[1]), (hand[0] * breadth, hand[1])

    return grip._replace(lead=arm(*grip.lead), rear=arm(*grip.rear))


def _wings(look: Look, painter: Painter, angle: float) -> str:
    if not look.winged:
        return ""
    wing = placed(painter.layer("wings", "wing"), (-7, -52), angle)
    return wing + group(wing, "scale(-.88 .96)") + painter.layer(f"heads/{look.head}", "tail")


def _pack(look: Look, painter: Painter) -> str:
    cape = painter.layer("armour/cape", "back") if look.headgear in _CAPED else ""
    if look.weapon in ("shortbow", "longbow", "crossbow"):
        return cape + painter.layer("weapons/quiver", "back")
    return cape + (painter.layer("weapons/javelin", "back") if look.weapon == "javelin" else "")


def _bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _limb(shapes: str, start: Point, end: Point) -> str:
    return placed(shapes, start, _bearing(start, end), f"{math.dist(start, end) / _LIMB_LENGTH:.2f} 1")


def _legs(look: Look, painter: Painter, kneeling: bool) -> str:
    if skirt := painter.layer(f"armour/{look.armour}", "skirt"):
        if look.mounted:
            return placed(skirt, (2, -8), 0, ".8 .76")
        return group(skirt, "scale(1.1 .64)") if kneeling else skirt
    part = f"legs/{_LEGS.get(look.armour, 'boots')}"
    thigh, shin = painter.layer(part, "thigh"), painter.layer(part, "shin")
    if look.mounted:
        return _limb(thigh, (-3, -29), (8, -18)) + placed(shin, (8, -18), 8)
    if look.winged and not kneeling:
        lead = _limb(thigh, (6, -29), (14, -20)) + placed(shin, (14, -20), 26)
        return lead + _limb(thigh, (-6, -29), (-5, -16)) + placed(shin, (-5, -16), 24)
    if kneeling:
        rear = placed(shin, (-8, -1), 112, ".85 .95") + _limb(thigh, (-6, -15), (-5, 2))
        return rear + _limb(thigh, (3, -13), (17, -16)) + placed(shin, (16, -14), 6)
    lead = _limb(thigh, (6, -29), (11, -16)) + placed(shin, (11, -16))
    return lead + _limb(thigh, (-6, -29), (-10, -15)) + placed(shin, (-10.5, -14.5), 5, "-.9 1")


def _trunk(look: Look, painter: Painter, grip: Grip, eyes: str) -> str:
    armour = f"armour/{look.armour}"

    def arm(shoulder: Point, elbow: Point, hand: Point) -> str:
        upper = _limb(painter.layer(armour, "upper-arm"), shoulder, elbow)
        return upper + _limb(painter.layer(armour, "forearm"), elbow, hand)

    x, y = _SHOULDER[0] * _breadth(look), _SHOULDER[1]
    body = arm((x, y), *grip.lead) + painter.layer(armour, "body") + arm((-x, y), *grip.rear)
    return body + _head(look, painter, eyes)


def _hands(look: Look, painter: Painter, grip: Grip) -> str:
    hand = painter.layer(f"armour/{look.armour}", "hand")
    claw = painter.layer(f"armour/{look.armour}", "open-hand")

    def empty(elbow: Point, wrist: Point) -> str:
        return placed(claw, wrist, _bearing(elbow, wrist)) if claw else placed(hand, wrist)

    rear = placed(hand, grip.rear[1]) if grip.two_handed else empty(*grip.rear)
    return rear + (empty(*grip.lead) if look.weapon == "fist" else placed(hand, grip.lead[1]))


def _head(look: Look, painter: Painter, eyes: str) -> str:
    def layer(folder: str, part: str, name: str) -> str:
        return painter.layer(f"{folder}/{part}", name) if part else ""

    hat = layer("headgear", look.headgear, "hat")
    if look.headgear == "great-helm":
        return hat
    back = layer("headgear", look.headgear, "back") or layer("hair", look.hair, "back")
    face = layer("heads", look.head, "face") + layer("heads", look.head, eyes)
    hair = layer("hair", look.hair, "top" if look.headgear in ("", "crown") else "fringe")
    return back + face + hair + hat + layer("beards", look.beard, "beard")
