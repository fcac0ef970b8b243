"""Creatures that hold no weapon, as SVG. Each is one part, posed by turning its layers about their joints."""

from typing import NamedTuple

from skirmish.ui.art.figures.parts import Painter, joint
from skirmish.ui.art.figures.posing import Point, Pose
from skirmish.ui.art.paint import group


class _Stance(NamedTuple):
    """Degrees clockwise at each joint, and for the whole body about its own."""

    body: float = 0
    shift: Point = (0, 0)
    fore: float = 0
    hind: float = 0
    tail: float = 0
    wing: float = 0
    neck: float = 0
    head: float = 0
    jaw: float = 0


_LEAP = _Stance(-8, (6, 0), fore=-58, hind=34, tail=36, neck=30, head=-26, jaw=36)
_COUCHED = _Stance(0, (-2, 17), fore=-76, hind=-68, tail=28, neck=14, head=-4)
_LIMP = _Stance(fore=-22, hind=16, tail=-8, neck=16, head=-30, jaw=14)
_FOUR_LEGGED: dict[Pose, _Stance] = {"striking": _LEAP, "kneeling": _COUCHED, "fallen": _LIMP}
# Where an animal differs from those.
_STANCES: dict[tuple[str, Pose], _Stance] = {
    ("bear", "striking"): _Stance(-32, (8, -2), fore=-52, hind=32, head=18, jaw=32),
    ("bear", "kneeling"): _COUCHED._replace(shift=(-2, 12), tail=0),
    ("boar", "striking"): _LEAP._replace(body=-6, neck=0, head=-12, jaw=18),
    ("boar", "kneeling"): _COUCHED._replace(shift=(0, 11), head=-10),
    ("rat", "striking"): _LEAP._replace(body=-18, tail=14, neck=10, head=-4),
    ("rat", "kneeling"): _Stance(4, (0, 6), fore=-66, hind=-4, tail=-16, head=6),
    ("rat", "fallen"): _LIMP._replace(tail=-50, head=-10),
    ("spider", "striking"): _Stance(-16, (3, -2), fore=-34, hind=14, head=-6, jaw=-22),
    ("spider", "kneeling"): _Stance(0, (0, 11), fore=-18, hind=18),
    ("snake", "striking"): _Stance(neck=27, head=-32, jaw=48),
    ("snake", "kneeling"): _Stance(0, (-6, 2), neck=58, head=-46),
    ("bat", "striking"): _Stance(20, (8, 6), wing=30),
    ("bat", "kneeling"): _Stance(0, (0, 29), wing=-26),
    ("bat", "fallen"): _Stance(wing=-12),
    ("dragon", "striking"): _Stance(-7, (0, 0), fore=-42, hind=7, wing=12, neck=28, head=-22, jaw=38),
    ("dragon", "kneeling"): _Stance(0, (-2, 14), fore=-74, hind=-66, tail=6, wing=-40, neck=48, head=-38),
    ("dragon", "fallen"): _Stance(0, (0, 8), fore=-70, hind=70, tail=-10, wing=-52, neck=84, head=-72),
    ("horse", "striking"): _Stance(-24, (6, -1), fore=-52, hind=24, tail=26, neck=12),
    ("horse", "kneeling"): _COUCHED._replace(shift=(0, 22), fore=-80, hind=-76, tail=40, neck=8),
    ("horse", "fallen"): _LIMP._replace(neck=50, head=-48, tail=40),
    ("elemental", "striking"): _Stance(13, (0, 0), fore=48, head=-6),
    ("elemental", "kneeling"): _Stance(0, (0, 0), fore=14),
}
# Under a rider a horse carries its head low, clear of the weapon.
_RIDDEN: dict[Pose, _Stance] = {
    "standing": _Stance(neck=27, head=-16),
    "striking": _Stance(-7, (4, 0), fore=-52, hind=30, tail=34, neck=44, head=-34),
    "kneeling": _STANCES["horse", "kneeling"]._replace(neck=30, head=-22),
    "fallen": _STANCES["horse", "kneeling"]._replace(hind=76, tail=10, neck=66, head=-52),
}
_SQUASHED = {"elemental": "scale(1.08 .7)"}  # when prone, for want of legs to fold
_FAR_SWING = 0.72  # of a near leg's, so that both legs show
# How those lie that do not roll on to their backs.
_SPRAWLS = {"bat": "scale(1 .72) rotate(-24) translate(0 52)", "dragon": "translate(6 16) scale(-.9 .85)"}
_ON_ITS_BACK = "translate(0 -24) scale(1 .88) rotate(176)"


def posed(animal: str, painter: Painter, pose: Pose, load: str = "") -> str:
    """The animal with its feet at (0, 0). A load on its back moves with it."""
    part, own = f"animals/{animal}", _STANCES.get((animal, pose)) or _FOUR_LEGGED.get(pose, _Stance())
    stance = _RIDDEN[pose] if load else own

    def turned(name: str, degrees: float, shapes: str = "") -> str:
        x, y = joint(part, name)
        return group(shapes or painter.layer(part, name), f"rotate({degrees:.1f} {x} {y})")

    face = (painter.layer(part, "mouth") if stance.jaw else "") + turned("jaw", stance.jaw)
    face += painter.layer(part, "head") + painter.layer(part, "shut-eyes" if pose == "fallen" else "eyes")
    face += painter.layer(part, "attack") if pose == "striking" else ""
    neck = painter.layer(part, "neck") + turned("head", stance.head, face)
    shapes = (
        turned("far-wing", -stance.wing if animal == "bat" else stance.wing),
        turned("far-hind", stance.hind * _FAR_SWING),
        turned("far-fore", stance.fore * _FAR_SWING),
        turned("tail", stance.tail),
        painter.layer(part, "body"),
        turned("hind", stance.hind),
        turned("fore", stance.fore),
        turned("wing", stance.wing),
        turned("neck", stance.neck, neck),
        painter.layer(part, "front"),
        load,
    )
    whole = group(turned("body", stance.body, "".join(shapes)), "translate({} {})".format(*stance.shift))
    return group(whole, _SQUASHED[animal]) if pose == "kneeling" and animal in _SQUASHED else whole


def lying(animal: str, painter: Painter) -> str:
    """Fallen, about (0, 0), with its head to the left as a fallen man's is."""
    if drawn := painter.layer(f"animals/{animal}", "fallen"):
        return drawn
    return group(posed(animal, painter, "fallen"), _SPRAWLS.get(animal, _ON_ITS_BACK))
