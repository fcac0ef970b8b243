"""Miniatures on their bases, and portraits cropped from them.

Each is drawn once as a large master and then only rescaled. The surfaces are shared: copy before changing.
"""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from skirmish.ui.art.figures import model, paper, posing
from skirmish.ui.art.figures.look import Look
from skirmish.ui.art.figures.parts import Painter
from skirmish.ui.art.figures.posing import Pose as Pose
from skirmish.ui.art.paint import VIOLET_SHADOW, Box, css, group, lit, rasterise, rimmed, silhouette
from skirmish.ui.art.sides import SIDE_COLOURS, SIDE_SHAPES

_SQUARE = 76  # a board square, in the parts' units
_UPRIGHT_BOX: Box = (-72, -128, 144, 166)
_FALLEN_BOX: Box = (-72, -52, 144, 100)
# For all that are not of a man's shape and size, before they are scaled.
_ROOMY_UPRIGHT_BOX: Box = (-116, -160, 232, 204)
_ROOMY_FALLEN_BOX: Box = (-84, -72, 168, 144)
_MANS_REACH = (0.8, 1.5)  # squares to either side of the base's centre, and above it
_GEAR_BOX: Box = (-96, -48, 160, 96)
_LEAST_GEAR_PX = 16
_MASTER_SQUARE_PX = 114
_RIM = 1.2
_CRUMPLE_FRAMES = 6
# The centre and width of a portrait.
_MANS_FACE = (2, -72, 54)
_FACES = {
    "troll": (9, -64, 62), "ogre": (3, -68, 58), "ghoul": (8, -63, 52), "wolf": (26, -55, 56),
    "beast": (26, -53, 56), "bear": (27, -43, 54), "boar": (26, -34, 58), "rat": (26, -31, 56),
    "spider": (16, -27, 54), "snake": (14, -62, 54), "bat": (2, -60, 52), "dragon": (26, -72, 56),
    "horse": (29, -66, 54), "elemental": (3, -70, 56),
}  # fmt: skip


class Sprite(NamedTuple):
    surface: Surface
    anchor: tuple[int, int]  # the centre of the base, from the surface's top left

    def topleft(self, centre: tuple[float, float]) -> tuple[int, int]:
        """Where to blit the surface so that the base stands at `centre`."""
        return round(centre[0]) - self.anchor[0], round(centre[1]) - self.anchor[1]


@lru_cache(maxsize=512)
def miniature(look: Look, square_px: int, pose: Pose = "standing", facing_left: bool = False) -> Sprite:
    """The figure on its base, for a board whose squares are `square_px` wide."""
    if look.paper and pose == "fallen":
        return crumpled(look, square_px, 1, facing_left)
    if pose == "striking" and (look.ordinary or look.paper):
        return miniature(look, square_px, "standing", facing_left)
    master_px = _master_px(square_px)
    return _rescaled(_master(look, master_px, pose, facing_left), square_px / master_px)


@lru_cache(maxsize=512)
def reach(look: Look) -> tuple[float, float]:
    """How many squares the standing figure spreads from its base's centre: to its wider side, and upwards."""
    surface, (x, y) = _master(look, _MASTER_SQUARE_PX, "standing", False)
    return max(x, surface.width - x) / _MASTER_SQUARE_PX, y / _MASTER_SQUARE_PX


def fitted(look: Look, square_px: int, pose: Pose = "standing", facing_left: bool = False) -> Sprite:
    """The miniature, made smaller if it needs more room than a man does."""
    if not look.ordinary:
        excess = max(own / mans for own, mans in zip(reach(look), _MANS_REACH, strict=True))
        square_px = max(1, int(square_px / max(1, excess)))
    return miniature(look, square_px, pose, facing_left)


def crumpled(look: Look, square_px: int, progress: float, facing_left: bool = False) -> Sprite:
    """A paper tiger, from whole at 0 to a ball at 1."""
    frame = round(min(progress, 1) * _CRUMPLE_FRAMES)
    if frame <= 0:
        return miniature(look, square_px, "standing", facing_left)
    return _crumple_frame(look, square_px, frame, facing_left)


@lru_cache(maxsize=256)
def portrait(look: Look, size: int) -> Surface:
    """Head and shoulders on the side's colour."""
    look = look._replace(size=1.0, mounted=False)
    x, y, span = _FACES.get(look.animal or look.head, _MANS_FACE)
    y -= model.HOVER * look.winged
    if look.paper:
        x, y = round(x * paper.PRINT_SCALE), round(y * paper.PRINT_SCALE) - paper.PRINT_LIFT
        span += paper.PORTRAIT_MARGIN
    colour = SIDE_COLOURS[look.side]
    backdrop = (
        '<defs><radialGradient id="lamp" gradientUnits="userSpaceOnUse" cx=".4" cy=".35" r=".8">'
        f'<stop offset="0" stop-color="{css(lit(colour, 0.2))}"/>'
        f'<stop offset="1" stop-color="{css(lit(colour, -0.62))}"/></radialGradient></defs>'
        '<rect x="-1" y="-1" width="3" height="3" fill="url(#lamp)"/>'
    )
    picture = rasterise(backdrop, (0, 0, 1, 1), size)
    master_px = _master_px(round(size * _SQUARE / span))
    figure, scale = _figure(look, master_px, "standing", False), master_px / _SQUARE
    box = _box(look, "standing")
    left, top = x - span / 2 - box[0], y - span / 2 - box[1]
    crop = figure.subsurface([round(length * scale) for length in (left, top, span, span)])
    picture.blit(pygame.transform.smoothscale(crop, picture.get_size()), (0, 0))
    return picture


@lru_cache(maxsize=64)
def lying_gear(side: int, weapon: str, shield: str, square_px: int) -> Surface:
    """A weapon or a shield, by the name of its part, as it lies where it was dropped."""
    look, scale = Look(side, weapon, shield), max(square_px, _LEAST_GEAR_PX) / _SQUARE
    painter = _painter(look, False)
    shapes = posing.placed(posing.weapon_pointing_up(look, painter), (0, 0), -72, ".85")
    shapes += group(posing.shield_shapes(look, painter), "scale(1 .7)")
    return _trimmed(_shadowed(_inked(painter, shapes, _GEAR_BOX, scale), scale), _GEAR_BOX, scale).surface


def _master_px(square_px: int) -> int:
    """One large drawing serves all the usual zooms; close-ups get one that is twice the size, and so on."""
    master_px = _MASTER_SQUARE_PX
    while master_px * 1.15 < square_px:
        master_px *= 2
    return master_px


def _box(look: Look, pose: Pose) -> Box:
    if look.ordinary:
        return _FALLEN_BOX if pose == "fallen" else _UPRIGHT_BOX
    room = _ROOMY_FALLEN_BOX if pose == "fallen" else _ROOMY_UPRIGHT_BOX
    # Even numbers put the origin on a whole pixel.
    left, top, width, height = (2 * round(length * max(1, look.size) / 2) for length in room)
    return left, top, width, height


def _rescaled(master: Sprite, factor: float) -> Sprite:
    width, height = (max(1, round(length * factor)) for length in master.surface.get_size())
    x, y = master.anchor
    anchor = round(x * width / master.surface.width), round(y * height / master.surface.height)
    return Sprite(pygame.transform.smoothscale(master.surface, (width, height)), anchor)


def _trimmed(picture: Surface, box: Box, scale: float) -> Sprite:
    used = picture.get_bounding_rect(4)
    x, y = _foot(box, scale)
    return Sprite(picture.subsurface(used).copy(), (x - used.left, y - used.top))


def _inked(painter: Painter, shapes: str, box: Box, scale: float) -> Surface:
    return rimmed(rasterise(painter.drawing(shapes), box, scale), round(_RIM * scale))


def _painter(look: Look, facing_left: bool) -> Painter:
    colours = {"side": SIDE_COLOURS[look.side], "skin": look.skin_colour, "hair": look.hair_colour}
    return Painter(facing_left, look.paper, **colours)


def _foot(box: Box, scale: float) -> tuple[int, int]:
    return round(-box[0] * scale), round(-box[1] * scale)


def _base_shapes(side: int, painter: Painter) -> str:
    return painter.layer(f"bases/{SIDE_SHAPES[side]}", "base") + painter.layer("bases/flock", "flock")


def _shadowed(picture: Surface, scale: float) -> Surface:
    """The picture over a soft shadow that falls to the lower right."""
    small = pygame.transform.smoothscale_by(picture, 0.4 / scale)
    blurred = pygame.transform.box_blur(silhouette(small, VIOLET_SHADOW), 1)
    shadow = pygame.transform.smoothscale(blurred, picture.get_size())
    shadow.set_alpha(150)
    result = Surface(picture.get_size(), pygame.SRCALPHA)
    result.blit(shadow, (4 * scale, 3 * scale))
    result.blit(picture, (0, 0))
    return result


@lru_cache(maxsize=24)
def _base(side: int, master_px: int, slotted: bool) -> Surface:
    """A paper tiger's is bare plastic, with a slot."""
    colour, scale = SIDE_COLOURS[side], master_px / _SQUARE
    if slotted:
        painter = Painter(side=colour, turf=colour)
        shapes = painter.layer(f"bases/{SIDE_SHAPES[side]}", "base") + painter.layer("paper/stand", "back")
    else:
        painter = Painter(side=colour)
        shapes = _base_shapes(side, painter)
    return _shadowed(_inked(painter, shapes, _UPRIGHT_BOX, scale), scale)


def _base_in(box: Box, look: Look, master_px: int) -> Surface:
    scale = master_px / _SQUARE
    picture = Surface((round(box[2] * scale), round(box[3] * scale)), pygame.SRCALPHA)
    corner = (_UPRIGHT_BOX[0] - box[0]) * scale, (_UPRIGHT_BOX[1] - box[1]) * scale
    picture.blit(_base(look.side, master_px, look.paper), corner, special_flags=pygame.BLEND_RGBA_MAX)
    return picture


def _paper_part(look: Look, part: str, layer: str, box: Box, scale: float) -> Surface:
    painter = Painter(side=SIDE_COLOURS[look.side])
    return rasterise(painter.drawing(painter.layer(f"paper/{part}", layer)), box, scale)


@lru_cache(maxsize=64)
def _figure(look: Look, master_px: int, pose: Pose, facing_left: bool) -> Surface:
    painter, scale, box = _painter(look, facing_left), master_px / _SQUARE, _box(look, pose)
    shapes = model.upright(look, painter, pose)
    if look.paper:
        shapes = posing.placed(shapes, (0, -paper.PRINT_LIFT), 0, str(paper.PRINT_SCALE))
        return paper.cut_out(_inked(painter, shapes, box, scale), _foot(box, scale), scale)
    figure = _inked(painter, shapes, box, scale)
    if aura := model.aura(look, painter, pose):
        figure.blit(rasterise(painter.drawing(aura), box, scale), (0, 0))
    return figure


@lru_cache(maxsize=512)
def _master(look: Look, master_px: int, pose: Pose, facing_left: bool) -> Sprite:
    scale, box = master_px / _SQUARE, _box(look, pose)
    if pose == "fallen":
        return _trimmed(_tipped_over(look, scale, facing_left), box, scale)
    picture = _base_in(box, look, master_px)
    picture.blit(_figure(look, master_px, pose, facing_left))
    if look.paper:
        picture.blit(_paper_part(look, "stand", "front", box, scale))
    return _trimmed(picture, box, scale)


def _tipped_over(look: Look, scale: float, facing_left: bool) -> Surface:
    """Greyed, so that the living stand out."""
    painter = _painter(look, facing_left)
    shapes = model.fallen(look, painter, _base_shapes(look.side, painter))
    picture = _inked(painter, shapes, _box(look, "fallen"), scale)
    grey = pygame.transform.grayscale(picture)
    grey.set_alpha(105)
    picture.blit(grey, (0, 0))
    return _shadowed(picture, scale)


@lru_cache(maxsize=96)
def _crumple_frame(look: Look, square_px: int, frame: int, facing_left: bool) -> Sprite:
    master_px = _master_px(square_px)
    return _rescaled(_crumple_master(look, master_px, frame, facing_left), square_px / master_px)


@lru_cache(maxsize=96)
def _crumple_master(look: Look, master_px: int, frame: int, facing_left: bool) -> Sprite:
    box, scale, progress = _box(look, "standing"), master_px / _SQUARE, frame / _CRUMPLE_FRAMES
    card, foot = _figure(look, master_px, "standing", facing_left), _foot(box, scale)
    if frame == _CRUMPLE_FRAMES:
        blank, folds = (_paper_part(look, "ball", layer, box, scale) for layer in ("ball", "folds"))
        return _trimmed(_shadowed(paper.ball(card, blank, folds, foot, scale), scale), box, scale)
    # The base fades, since a base left standing would look like a figure still in the way.
    picture = _base_in(box, look, master_px)
    picture.fill((255, 255, 255, round(255 * (1 - progress**2))), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(paper.crumpling(card, foot, scale, progress**0.8))
    return _trimmed(picture, box, scale)
