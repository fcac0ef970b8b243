"""How a scene's sides look: colours, portraits, and miniatures on foot, on horseback or driving."""

from functools import lru_cache

from pygame import Surface

from skirmish.rules.scenes.scene import QUARRY, Mount, Scene
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.figures.look import Look, opening_look
from skirmish.ui.art.figures.miniature import Sprite, fitted, miniature, portrait
from skirmish.ui.art.figures.parts import Painter
from skirmish.ui.art.paint import group, rasterise, rimmed
from skirmish.ui.art.sides import SIDE_COLOURS

STRIDES = 2
_SQUARE = 76  # in the units of the parts
_WAIST = 27  # above the base
_BOX = (-150, -190, 310, 200)
_SEATS = {"horse": (-4, -68), "coach": (-14, -84)}


def colour_number(side: int) -> int:
    """Which of the sides' colours and shapes. The first is the quarry's alone."""
    return 0 if side == QUARRY else 1 + (side - 1) % (len(SIDE_COLOURS) - 1)


def ink(side: int) -> theme.Colour:
    """The side's colour, light enough to write in."""
    return theme.mix(SIDE_COLOURS[colour_number(side)], theme.WHITE, 0.3)


def look_in(scene: Scene, side: int) -> Look:
    return opening_look(scene.sides[side].profile, colour_number(side))


def draw_portrait(ui: kit.Ui, box: kit.Box, scene: Scene, side: int) -> None:
    if ui.shows(box):
        ui.picture(box, portrait(look_in(scene, side), ui.px(box.w - 2)))
        ui.plate(box, None, ink(side), 4, 2)


@lru_cache(maxsize=32)
def mounted(look: Look, mount: Mount, square_px: int, stride: int) -> Sprite:
    if mount == "foot" or look.animal:
        return fitted(look, square_px)
    rider = miniature(look._replace(size=1.0, winged=False, mounted=False), square_px)
    painter, scale = Painter(side=SIDE_COLOURS[look.side]), square_px / _SQUARE
    shapes = painter.layer("mounts", ("legs-out", "legs-in")[stride]) + painter.layer("mounts", "horse")
    if mount == "horse":
        shapes += painter.layer("mounts", "stirrup")
    else:
        wheel = group(painter.layer("mounts", "wheel"), f"rotate({22 * stride})")
        wheels = group(wheel, "translate(-112 -29)") + group(wheel, "translate(-26 -24) scale(.82)")
        coach = group(painter.layer("mounts", "coach"), "translate(-60 0)")
        shapes = group(shapes, "translate(78 0) scale(.9)") + coach + wheels
    picture: Surface = rimmed(rasterise(painter.drawing(shapes), _BOX, scale), round(1.5 * scale))
    anchor = round(-_BOX[0] * scale), round(-_BOX[1] * scale)
    across, down = _SEATS[mount]
    seat = anchor[0] + across * scale, anchor[1] + (down + _WAIST) * scale
    above_waist = (0, 0, rider.surface.width, rider.anchor[1] - _WAIST * scale)
    picture.blit(rider.surface, rider.topleft(seat), above_waist)
    return Sprite(picture, anchor)
