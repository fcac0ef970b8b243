"""All that stands on a base, as SVG: a person, rider or animal, drawn to its size."""

from skirmish.ui.art.figures import animals, posing
from skirmish.ui.art.figures.look import Look
from skirmish.ui.art.figures.parts import Painter
from skirmish.ui.art.figures.posing import Pose, placed
from skirmish.ui.art.paint import group

HOVER = 13
_STEP_BACK = 12
_HORSE_SCALE = 1.12
_SADDLE, _RIDER_SCALE = (-9, -27), ".78"  # in the horse's units


def upright(look: Look, painter: Painter, pose: Pose) -> str:
    if look.animal:
        return _sized(look, animals.posed(look.animal, painter, pose))
    if look.mounted:
        rider = posing.upright(look, painter, "standing" if pose == "kneeling" else pose)
        horse = _horse(painter, pose, placed(rider, _SADDLE, 0, _RIDER_SCALE))
        return _sized(look, group(horse, f"scale({_HORSE_SCALE})"))
    return _on_foot(look, posing.upright(look, painter, pose), pose)


def aura(look: Look, painter: Painter, pose: Pose) -> str:
    """The light about a sorcerer's staff, which takes no dark rim. A rider's staff goes without."""
    if look.weapon != "sorcerer-staff" or look.paper or look.mounted:
        return ""
    return _on_foot(look, posing.aura(look, painter, pose == "kneeling"), pose)


def fallen(look: Look, painter: Painter, base: str) -> str:
    """On its back, with its base on edge and its weapon beside it."""
    size = _fallen_size(look)
    if look.animal:
        on_edge = placed(group(base, "scale(.88 .62)"), (30 * size, 0), -80, ".66")
        return on_edge + group(
            animals.lying(look.animal, painter), f"translate(-3 2) scale({0.78 * size:.3f})"
        )
    dropped = placed(posing.weapon_pointing_up(look, painter), (4, 26), -84, ".68")
    body = group(base, "scale(.88 .62)") + group(posing.limp(look, painter), f"scale({size})")
    tipped = group(body, f"translate({28 * size:g} 4) scale(.8 .72) rotate(-80)")
    horse = placed(_horse(painter, "fallen"), (8, -19), 0, "-.78 .72") if look.mounted else ""
    return horse + group(dropped, f"scale({size})") + tipped


def _fallen_size(look: Look) -> float:
    """The big lie smaller than they stood, so that they do not cover the squares around."""
    return min(look.size, (1 + look.size) / 2)


def _horse(painter: Painter, pose: Pose, rider: str = "") -> str:
    return animals.posed("horse", painter, pose, painter.layer("animals/horse", "caparison") + rider)


def _on_foot(look: Look, shapes: str, pose: Pose) -> str:
    hovering = look.winged and pose != "kneeling"
    return placed(_sized(look, shapes), (0, -HOVER * hovering))


def _sized(look: Look, shapes: str) -> str:
    """The big stand further back, so that the front of the base still shows the side's shape."""
    return placed(shapes, (0, -_STEP_BACK * max(0, look.size - 1)), 0, str(look.size))
