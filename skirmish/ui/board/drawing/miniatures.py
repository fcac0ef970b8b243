"""The figures on the board, each with its hit points and the badges of its conditions."""

from collections.abc import Collection
from functools import lru_cache
from math import sin

import pygame
from pygame import Vector2

from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.figure import ON_TABLE, ActionKind, Figure
from skirmish.rules.model.table import Table
from skirmish.ui.art import theme
from skirmish.ui.art.figures.look import Look, opening_look
from skirmish.ui.art.figures.miniature import Sprite, crumpled, miniature, reach
from skirmish.ui.art.figures.posing import Pose
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.paint import css, rasterise
from skirmish.ui.art.sides import side_badge
from skirmish.ui.board import colours
from skirmish.ui.board.animation.motion import GestureKind, Motion
from skirmish.ui.board.camera import Point
from skirmish.ui.board.drawing.canvas import FOOT, HEAD, Canvas, medal, raised
from skirmish.ui.board.portraits import CONDITION_MARKS, likeness_of, look, pip_row
from skirmish.words.conditions import ConditionKind, conditions

_SMALLEST = 12  # pixels to a square; below that a figure is just its side's shape
_MOST_BADGES = 4
_TOWERING = HEAD - 0.15
_FAINTLY, _CLEARLY = 75, 215  # alphas
_CROWD = range(24, 61)  # figures; more would take too long to prepare
_UNALTERED = (None, "strike", "lunge")  # gestures that only move the sprite
_ACTING: theme.Colour = (255, 226, 130)
# The others show in the pose, or matter only on inspection.
_BADGED: tuple[ConditionKind, ...] = (
    "ambush", "aiming", "casting", "stunned", "bleeding", "major-wound", "loses-action", "unloaded", "warded",
    "afflicted", "boon", "marked", "keen", "declared",
)  # fmt: skip
ACTION_ICONS: dict[ActionKind, IconName] = {
    "attack": "attack", "aim": "aim", "ambush": "ambush", "reload": "reload", "cast": "cast", "run": "run",
    "disengage": "disengage", "first-aid": "first-aid", "recover": "recover", "work": "task",
    "challenge": "challenge",
}  # fmt: skip

_Mark = tuple[IconName, theme.Colour]
_SpriteKey = tuple[Look, int, Pose, bool]


class Miniatures:
    """A figure whose new sprite there is no time to draw keeps its old one for a frame or two."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._sprites: dict[int, tuple[_SpriteKey, Sprite]] = {}
        self._marks: dict[int, tuple[Figure, int, Look, list[_Mark]]] = {}
        self._drawn: list[tuple[Square, pygame.Rect, pygame.Surface]] = []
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

    def draw_fallen(self, canvas: Canvas, table: Table) -> None:
        self._drew_anew = False
        for figure in table.figures:
            lying = figure.state in ON_TABLE and not figure.active and figure.id not in self._motion.gestures
            if lying and canvas.size >= _SMALLEST and canvas.in_view.collidepoint(figure.square):
                sprite = self._sprite(canvas, table, figure, "fallen")
                canvas.surface.blit(sprite.surface, sprite.topleft(canvas.at(raised(figure.square, FOOT))))
                mark: _Mark | None = CONDITION_MARKS["bleeding"] if figure.bleeding else None
                if figure.state != "slain" and not figure.profile.paper_tiger:
                    x, y = figure.square
                    name, colour = mark or ("first-aid", theme.MUTED)
                    canvas.stamp(medal(name, canvas.sized(0.3, 12), colour), (x + 0.32, y - 0.25))

    def draw_standing(self, canvas: Canvas, table: Table, highlighted: Collection[int]) -> None:
        motion, self._drawn = self._motion, []
        upright = (figure for figure in table.figures if figure.active or figure.id in motion.gestures)
        placed = [(figure, *motion.place_of(figure)) for figure in upright]
        placed = sorted(
            (each for each in placed if canvas.in_view.collidepoint(each[1])), key=lambda each: each[1][1]
        )
        acting = table.turn.figure if table.turn and table.outcome is None else None
        halos = dict.fromkeys(highlighted, theme.WHITE) | ({} if acting is None else {acting: _ACTING})
        for figure, point, _ in placed:
            if figure.id in halos:
                canvas.ring(point, halos[figure.id])
        for figure, point, lift in placed:
            if canvas.size < _SMALLEST:
                canvas.stamp(side_badge(figure.side, canvas.sized(1.2, 7)), point)
            else:
                self._draw_one(canvas, table, figure, raised(point, FOOT - lift), halos.get(figure.id))
        self._show_hidden(canvas, table, {table.figures[each].square for each in halos})
        for figure, point, _ in placed:
            if figure.active and canvas.size >= _SMALLEST:
                self._draw_state(canvas, table, figure, point)
        for figure, point, _ in placed:
            if figure.active and figure.id == acting:
                top = _top(self._state_of(table, figure)[0])
                _draw_pointer(canvas, raised(point, top + 0.35 * figure.prone * top / HEAD - 0.12))

    def draw_ghost(self, canvas: Canvas, figure: Figure, square: Square) -> None:
        facing_left = self._motion.facing_left.get(figure.id, False)
        sprite = miniature(look(figure), max(_SMALLEST, canvas.size), "standing", facing_left)
        ghost = sprite.surface.copy()
        ghost.fill((50, 70, 90), special_flags=pygame.BLEND_RGB_ADD)
        ghost.set_alpha(175)
        canvas.tags.obstacles.append(
            canvas.surface.blit(ghost, sprite.topleft(canvas.at(raised(square, FOOT))))
        )

    def _draw_one(
        self, canvas: Canvas, table: Table, figure: Figure, foot: Point, halo: theme.Colour | None
    ) -> None:
        gesture, progress = self._motion.gesture_of(figure.id)
        facing_left = self._motion.facing_left.get(figure.id, False)
        if gesture == "fall" and figure.profile.paper_tiger:
            sprite = crumpled(look(figure), canvas.size, progress, facing_left)
        else:
            pose: Pose = "striking" if gesture == "strike" else "standing"
            sprite = self._sprite(
                canvas, table, figure, "kneeling" if figure.prone and figure.active else pose
            )
            sprite = _gesturing(sprite, gesture, progress, facing_left)
        place = sprite.surface.get_rect(topleft=sprite.topleft(canvas.at(foot)))
        if halo and gesture in _UNALTERED:
            glow = _halo(sprite.surface, halo, canvas.sized(0.045, 2))
            canvas.surface.blit(glow, glow.get_rect(center=place.center))
        canvas.surface.blit(sprite.surface, place)
        if figure.active:
            self._drawn.append((figure.square, place, sprite.surface))
            x, y = canvas.at(foot)
            size = canvas.size
            mans = pygame.Rect(x - size * 0.4, y - size * 1.25, size * 0.8, size * 1.7)
            canvas.tags.obstacles.append(mans if self._state_of(table, figure)[0].ordinary else place)

    def _show_hidden(self, canvas: Canvas, table: Table, singled_out: Collection[Square]) -> None:
        """A figure just behind a much taller one shows through it: faintly, unless it is singled out."""
        for (x, y), place, image in self._drawn:
            before = table.occupant.get((x, y + 1))
            if before is not None and _top(self._state_of(table, before)[0]) < _TOWERING:
                canvas.surface.blit(_faint(image, _CLEARLY if (x, y) in singled_out else _FAINTLY), place)

    def _sprite(self, canvas: Canvas, table: Table, figure: Figure, pose: Pose) -> Sprite:
        key = (
            self._state_of(table, figure)[0],
            canvas.size,
            pose,
            self._motion.facing_left.get(figure.id, False),
        )
        old_key, sprite = self._sprites.get(figure.id, (None, None))
        if old_key is None or sprite is None or (key != old_key and (canvas.has_time or not self._drew_anew)):
            self._sprites[figure.id], self._drew_anew = (key, sprite := miniature(*key)), True
        elif old_key[1] != canvas.size:
            growth = canvas.size / old_key[1]
            anchor = round(sprite.anchor[0] * growth), round(sprite.anchor[1] * growth)
            return Sprite(pygame.transform.scale_by(sprite.surface, growth), anchor)
        return sprite

    def _state_of(self, table: Table, figure: Figure) -> tuple[Look, list[_Mark]]:
        """Its look and badges, worked out again only when they may have changed."""
        known, turns = self._marks.get(figure.id), len(table.queue)
        if known is None or known[1] != turns or known[0] != figure:
            marks = [
                (ACTION_ICONS[figure.declared], theme.CREAM)
                if kind == "declared" and figure.declared
                else CONDITION_MARKS[kind]
                for kind, _, _ in conditions(table, figure)
                if kind in _BADGED
            ]
            hunters = (
                goal.side for goal in table.scenario.goals if (goal.kind, goal.figure) == ("fell", figure.id)
            )
            marks += [("target", colours.side_tint(side)) for side in hunters]
            known = self._marks[figure.id] = (
                figure.copy(),
                turns,
                look(figure),
                list(dict.fromkeys(marks))[:_MOST_BADGES],
            )
        return known[2], known[3]

    def _draw_state(self, canvas: Canvas, table: Table, figure: Figure, point: Point) -> None:
        pips = pip_row(figure, canvas.sized(0.78), canvas.sized(0.16, 5))
        if (figure.square[0], figure.square[1] + 1) in table.occupant and point == figure.square:
            # Under the base they would hide the face of whoever stands in front.
            canvas.stamp(pygame.transform.rotate(pips, 90), (point[0] - 0.41, point[1] - 0.05))
        else:
            canvas.stamp(pips, raised(point, 0.46))
        size = canvas.sized(0.38, 14)
        shown, marks = self._state_of(table, figure)
        # An animal's head is where a man's badges go, so its own go over its tail.
        faces_right = not self._motion.facing_left.get(figure.id, False)
        across = (-0.38 if (shown.animal or shown.mounted) and faces_right else 0.38) * max(1, shown.size)
        for row, (name, colour) in enumerate(marks):
            canvas.stamp(
                medal(name, size, colour),
                (point[0] + across, point[1] - 0.85 + row * 0.86 * size / canvas.size),
            )


def headroom(table: Table) -> float:
    """How many squares the tallest miniature rises above a man, counting any that may be summoned."""
    looks = [likeness_of(figure) for figure in table.figures]
    spells = {spell for figure in table.figures for spell in figure.profile.spells}
    looks += [opening_look(spell.summons, 0) for spell in spells if spell.summons]
    return max([0.0, *(HEAD - _top(each) for each in looks)])


def _top(shown: Look) -> float:
    """From the centre of its square."""
    return HEAD if shown.ordinary else FOOT - reach(shown)[1]


def _gesturing(sprite: Sprite, gesture: GestureKind | None, progress: float, facing_left: bool) -> Sprite:
    if gesture in _UNALTERED:
        return sprite
    if gesture == "fall":
        angle = 80 * progress**2 * (-1 if facing_left else 1)
        turned = pygame.transform.rotozoom(sprite.surface, angle, 1 - 0.2 * progress)
        foot = (Vector2(sprite.anchor) - sprite.surface.get_rect().center).rotate(-angle) * (
            1 - 0.6 * progress
        )
        return Sprite(turned, (round(turned.width / 2 + foot.x), round(turned.height / 2 + foot.y)))
    image = sprite.surface.copy()
    if gesture == "flinch":
        image.fill(
            [round(part * (1 - progress) * 0.7) for part in colours.BLOOD], special_flags=pygame.BLEND_RGB_ADD
        )
    else:
        image.set_alpha(round(255 * (progress if gesture == "appear" else 1 - progress)))
    return Sprite(image, sprite.anchor)


@lru_cache(maxsize=32)
def _faint(image: pygame.Surface, alpha: int) -> pygame.Surface:
    faint = image.copy()
    faint.set_alpha(alpha)
    return faint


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
    canvas.tags.obstacles.append(pointer.get_rect(center=canvas.at(point)))


@lru_cache(maxsize=8)
def _pointer(size: int) -> pygame.Surface:
    paint = f'fill="{css(theme.WARNING)}" stroke="{css(theme.INK)}" stroke-width="11" stroke-linejoin="round"'
    return rasterise(f'<path d="M-42 -40L0 -24L42 -40L0 30Z" {paint}/>', (-50, -50, 100, 100), size / 100)
