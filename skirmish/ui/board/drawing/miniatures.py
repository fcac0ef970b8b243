"""The figures on the board."""

from collections.abc import Collection
from functools import lru_cache
from math import sin

import pygame
from pygame import Surface, Vector2

from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.figure import ON_TABLE, Figure
from skirmish.rules.model.table import Table
from skirmish.ui.art import theme
from skirmish.ui.art.figures.look import Look, opening_look
from skirmish.ui.art.figures.miniature import Sprite, crumpled, miniature
from skirmish.ui.art.figures.posing import Pose
from skirmish.ui.art.paint import VIOLET_SHADOW, css, rasterise
from skirmish.ui.art.sides import side_badge
from skirmish.ui.board.animation.gestures import UNALTERED, gesturing, tipped_over
from skirmish.ui.board.animation.motion import Motion
from skirmish.ui.board.camera import Point
from skirmish.ui.board.drawing.canvas import HEAD, Canvas, medal, raised
from skirmish.ui.board.drawing.crowding import foot_at, height_at, scale_at, top_of
from skirmish.ui.board.drawing.status import Status, Upright
from skirmish.ui.board.portraits import ACTION_ICONS as ACTION_ICONS
from skirmish.ui.board.portraits import CONDITION_MARKS, likeness_of, look

_SMALLEST = 12  # pixels to a square; below that a figure is just its side's shape
_CROWD = range(24, 61)  # figures; more would take too long to prepare
_ACTING: theme.Colour = (255, 226, 130)
_RESIZING = 0.03  # seconds to each step
_SCALE_STEP = 0.085
_SETTLING = 0.6  # seconds of room before a figure grows, or it would pulse with each push and pursuit
_FALLEN_SCALE, _FALLEN_ALPHA = 0.8, 190
_AIRBORNE = 0.12  # squares; more than the hop of a step

_SpriteKey = tuple[Look, int, Pose, bool]


class Miniatures:
    """A figure whose new sprite there is no time to draw keeps its old one for a frame or two."""

    def __init__(self, motion: Motion) -> None:
        self.status = Status()
        self._motion = motion
        self._sprites: dict[int, tuple[_SpriteKey, Sprite]] = {}
        self._looks: dict[int, tuple[Figure, Look]] = {}
        self._drawn: list[tuple[Square, pygame.Rect, Surface]] = []
        self._standing: list[Upright] = []
        self._taken: set[Square] = set()  # where figures stand, or are walking to
        self._resized_at = 0.0
        self._cramped_at: dict[int, float] = {}  # when each last had no room to grow
        self._drew_anew = False

    def square_under(self, pixel: tuple[int, int]) -> Square | None:
        """The square of the foremost standing miniature that covers the pixel."""
        for square, place, image in reversed(self._drawn):
            if place.collidepoint(pixel) and image.get_at((pixel[0] - place.x, pixel[1] - place.y)).a > 200:
                return square
        return None

    def prepare(self, table: Table, square_px: int) -> None:
        """A crowd leaves a frame no time for new sprites, so draw the likeliest before it is in motion."""
        if len(table.figures) not in _CROWD:
            return
        for figure in table.active():
            for slot in figure.weapon_slots[: len(figure.profile.weapons)][:2]:
                armed = figure.copy()
                armed.take_up(slot)
                for facing_left in (False, True):
                    miniature(look(armed), square_px, "standing", facing_left)

    def arrange(self, table: Table, ghosts: Collection[tuple[int, Square]], at_once: bool) -> None:
        """Take each figure towards the size that there is room for."""
        motion, self._drew_anew = self._motion, False
        self.status.keep_up(table)
        bound_for = {figure.id: motion.bound_for(figure) for figure in table.occupant.values()}
        self._taken = set(bound_for.values())
        taken = self._taken.union(square for _, square in ghosts)
        if steps := int((motion.clock - self._resized_at) / _RESIZING):
            self._resized_at = motion.clock
        for who, square in bound_for.items():
            wanted = scale_at(self._look(table.figures[who]), square, taken, square in self.status.melee)
            scale, most = motion.scales.get(who, wanted), steps * _SCALE_STEP
            if wanted <= scale:
                self._cramped_at[who] = motion.clock
            elif motion.clock < self._cramped_at.get(who, 0) + _SETTLING:
                most = 0
            motion.scales[who] = wanted if at_once else min(max(wanted, scale - most), scale + most)

    def draw_fallen(self, canvas: Canvas, table: Table) -> None:
        for figure in table.figures:
            lying = figure.state in ON_TABLE and not figure.active and figure.id not in self._motion.gestures
            if lying and canvas.size >= _SMALLEST and canvas.in_view.collidepoint(figure.square):
                sprite = self._sprite(canvas, figure, "fallen", _FALLEN_SCALE)
                canvas.surface.blit(_faint(sprite.surface), sprite.topleft(canvas.at(figure.square)))
                if figure.state != "slain" and not figure.profile.paper_tiger:
                    x, y = figure.square
                    name, colour = CONDITION_MARKS["bleeding"]
                    if not figure.bleeding:
                        name, colour = "first-aid", theme.MUTED
                    canvas.stamp(medal(name, canvas.sized(0.3, 12), colour), (x + 0.32, y - 0.25))

    def draw_standing(self, canvas: Canvas, table: Table, highlighted: Collection[int]) -> None:
        motion, self._drawn, self._standing = self._motion, [], []
        upright = (figure for figure in table.figures if figure.active or figure.id in motion.gestures)
        everyone = (
            Upright(
                each, *motion.place_of(each), motion.scale_of(each.id), motion.facing_left.get(each.id, False)
            )
            for each in upright
        )
        placed = sorted(
            (each for each in everyone if canvas.in_view.collidepoint(each.point)),
            key=lambda each: (each.lift > 0.2, each.point[1]),
        )
        acting = table.turn.figure if table.turn and table.outcome is None else None
        halos = dict.fromkeys(highlighted, theme.WHITE) | ({} if acting is None else {acting: _ACTING})
        if canvas.size >= _SMALLEST:
            self._standing = [each for each in placed if each.figure.active]
            still = {
                each.figure.id: each.figure for each in self._standing if each.figure.id not in motion.walks
            }
            self.status.draw_bonds(canvas, still, halos)
        for figure, point, lift, scale, _ in placed:
            if lift > _AIRBORNE:
                canvas.stamp(_blot(canvas.sized(0.8)), raised(point, foot_at(scale)))
            if figure.id in halos and figure.active:
                canvas.ring(point, halos[figure.id], round(max(scale, 0.8), 1), foot_at(scale))
        for shown in placed:
            if canvas.size < _SMALLEST:
                canvas.stamp(side_badge(shown.figure.side, canvas.sized(1.2, 7)), shown.point)
            else:
                self._draw_one(canvas, shown, halos.get(shown.figure.id))
        for figure, point, lift, scale, _ in placed:
            x, y = motion.bound_for(figure)
            # With somebody behind, the pointer would cover that one, so the halo has to do.
            if figure.active and figure.id == acting and (x, y - 1) not in self._taken:
                top = top_of(self._look(figure))
                top = height_at(scale, top + 0.35 * figure.prone * top / HEAD)
                _draw_pointer(canvas, raised(point, top - lift - 0.14))

    def draw_status(self, canvas: Canvas, table: Table) -> None:
        """After all else that is in the air, so that nothing covers hit points."""
        self.status.draw(canvas, table, self._standing)

    def draw_ghost(self, canvas: Canvas, table: Table, figure: Figure, square: Square) -> None:
        facing_left, shown = self._motion.facing_left.get(figure.id, False), look(figure)
        engaged = bool(table.board.ring(square) & table.enemy_squares(figure))
        scale = scale_at(shown, square, self._taken, engaged or square in self.status.melee)
        sprite = miniature(shown, max(_SMALLEST, canvas.sized(scale)), "standing", facing_left)
        ghost = sprite.surface.copy()
        ghost.fill((50, 70, 90), special_flags=pygame.BLEND_RGB_ADD)
        ghost.set_alpha(175)
        canvas.tags.obstacles.append(
            canvas.surface.blit(ghost, sprite.topleft(canvas.at(raised(square, foot_at(scale)))))
        )

    def _draw_one(self, canvas: Canvas, shown: Upright, halo: theme.Colour | None) -> None:
        figure, point, lift, scale, facing_left = shown
        gesture, progress = self._motion.gesture_of(figure.id)
        if gesture == "fall" and figure.profile.paper_tiger:
            sprite = crumpled(look(figure), canvas.sized(_FALLEN_SCALE), progress, facing_left)
        else:
            low = figure.prone and figure.active and gesture != "tumble"
            # One who can shoot or shelter from there is kneeling, and any other has been knocked over.
            kneels = low and (figure.shielded or figure.weapon.kind != "melee")
            pose: Pose = "kneeling" if kneels else "striking" if gesture == "strike" else "standing"
            sprite = self._sprite(canvas, figure, pose, scale)
            if low and not kneels and gesture != "topple":
                sprite = tipped_over(sprite, facing_left)
            sprite = gesturing(sprite, gesture, progress, facing_left)
        x, y = canvas.at(raised(point, foot_at(scale) - lift))
        place = sprite.surface.get_rect(topleft=sprite.topleft((x, y)))
        if halo and gesture in UNALTERED:
            glow = _halo(sprite.surface, halo, canvas.sized(0.045, 2))
            canvas.surface.blit(glow, glow.get_rect(center=place.center))
        canvas.surface.blit(sprite.surface, place)
        if figure.active:
            self._drawn.append((figure.square, place, sprite.surface))
            size, height = canvas.size, canvas.size * 1.25 * scale
            mans = pygame.Rect(x - size * 0.4, y - height, size * 0.8, height + size * (0.5 - foot_at(scale)))
            canvas.tags.obstacles.append(mans if self._look(figure).ordinary else place.union(mans))

    def _sprite(self, canvas: Canvas, figure: Figure, pose: Pose, scale: float) -> Sprite:
        size = canvas.sized(scale)
        key = self._look(figure), size, pose, self._motion.facing_left.get(figure.id, False)
        old_key, sprite = self._sprites.get(figure.id, (None, None))
        if old_key is None or sprite is None or (key != old_key and (canvas.has_time or not self._drew_anew)):
            self._sprites[figure.id], self._drew_anew = (key, sprite := miniature(*key)), True
        elif old_key[1] != size:
            growth = size / old_key[1]
            anchor = round(sprite.anchor[0] * growth), round(sprite.anchor[1] * growth)
            return Sprite(pygame.transform.scale_by(sprite.surface, growth), anchor)
        return sprite

    def _look(self, figure: Figure) -> Look:
        """Worked out again only when it may have changed."""
        known = self._looks.get(figure.id)
        held = known and (known[0].profile, known[0].hand, known[0].items)
        if known is None or held != (figure.profile, figure.hand, figure.items):
            known = self._looks[figure.id] = figure.copy(), look(figure)
        return known[1]


def headroom(table: Table) -> float:
    """How many squares the tallest miniature rises above a man, counting any that are yet to come."""
    looks = [likeness_of(figure) for figure in table.figures]
    spells = {spell for figure in table.figures for spell in figure.profile.spells}
    looks += [opening_look(spell.summons, 0) for spell in spells if spell.summons]
    looks += [opening_look(each.profile, each.side) for each, _ in table.scenario.reinforcements]
    return max([0.0, *(HEAD - top_of(each) for each in looks)])


@lru_cache(maxsize=128)
def _faint(image: Surface) -> Surface:
    faint = image.copy()
    faint.fill((255, 255, 255, _FALLEN_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return faint


@lru_cache(maxsize=4)
def _blot(size: int) -> Surface:
    shape = f'<ellipse rx="46" ry="26" fill="{css(VIOLET_SHADOW)}" opacity=".4"/>'
    return rasterise(shape, (-50, -30, 100, 60), size / 100)


@lru_cache(maxsize=8)
def _halo(image: pygame.Surface, colour: theme.Colour, width: int) -> pygame.Surface:
    """The sprite's shape, without its shadow, grown all round."""
    shape = pygame.mask.from_surface(image, 200).to_surface(setcolor=colour, unsetcolor=(*colour, 0))
    halo = pygame.Surface((image.width + 2 * width, image.height + 2 * width), pygame.SRCALPHA)
    halo.fblits(
        [(shape, Vector2(width + 0.5) + Vector2(width, 0).rotate(angle)) for angle in range(0, 360, 45)]
    )
    return halo


def _draw_pointer(canvas: Canvas, point: Point) -> None:
    """Bobs over the figure whose turn it is."""
    pointer = _pointer(canvas.sized(0.46, 18))
    canvas.stamp(pointer, raised(point, 0.05 * sin(5 * canvas.time)))
    place = pointer.get_rect(center=canvas.at(point))
    canvas.tags.obstacles.append(place)
    canvas.tags.pointers.append(place)


@lru_cache(maxsize=8)
def _pointer(size: int) -> pygame.Surface:
    paint = f'fill="{css(theme.WARNING)}" stroke="{css(theme.INK)}" stroke-width="11" stroke-linejoin="round"'
    return rasterise(f'<path d="M-42 -40L0 -24L42 -40L0 30Z" {paint}/>', (-50, -50, 100, 100), size / 100)
