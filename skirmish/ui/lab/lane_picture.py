"""A lane of the firing range, drawn: the two figures, the shots between them and the latest dice."""

from math import pi, sin

import pygame

from skirmish.lab.shooting import SetUp, Shot
from skirmish.rules.chance import Chance
from skirmish.rules.grading import Roll
from skirmish.ui import kit
from skirmish.ui.art import effects
from skirmish.ui.art.d10 import numbered_d10
from skirmish.ui.art.miniature import miniature
from skirmish.ui.art.sides import SIDE_COLOURS
from skirmish.ui.art.stock_terrain import draw_low_wall
from skirmish.ui.custom.showcase import draw_meadow, place, stance
from skirmish.ui.kit import theme
from skirmish.ui.lab.lane import FLIGHT, Flight, Lane
from skirmish.ui.menus.preview import opening_look
from skirmish.words import terms

STEEL: theme.Colour = (150, 178, 208)
_MISSILES = {"bow": effects.arrow, "crossbow": effects.bolt, "thrown": effects.javelin}
_SMALL = theme.STRONG.sized(15)
_DIE = 36


def draw_lane(ui: kit.Ui, box: kit.Box, lane: Lane) -> None:
    if not ui.painting:
        return
    draw_meadow(ui, box)
    middle = box.inset(6)
    width = min(middle.h * 2 // 3, middle.w // 5)
    ends = middle.cut_left(width), middle.cut_right(width)
    square, shooter = stance(ends[0].inflate(width // 3, 0))
    target = ends[1].centerx, shooter[1]
    with ui.canvas(box.inset(3)):
        _draw_figures(ui, lane, square, shooter, target)
        _draw_range(ui, lane.set_up, middle, box.centery)
        _draw_rolls(ui, middle.inset(6, 0).cut_top(50), lane.set_up, lane.last)
        _draw_damage(ui, middle.inset(6, 0).cut_bottom(50), lane.set_up, lane.last)
        muzzle = pygame.Vector2(shooter) + square * pygame.Vector2(0.68, -0.7)
        chest = pygame.Vector2(target) + square * pygame.Vector2(-0.1, -0.6)
        for flight in lane.flights:
            if flight.drawn:
                _draw_flight(ui, lane.set_up, flight, square, muzzle, chest)
            if flight.shot is lane.last:
                _call_out(ui, flight, muzzle if flight.shot.attacked.misfired else chest, square)


def _draw_figures(
    ui: kit.Ui, lane: Lane, square: int, shooter: tuple[int, int], target: tuple[int, int]
) -> None:
    set_up, across = lane.set_up, 0.0
    place(ui, miniature(opening_look(set_up.shooter, 0), ui.px(square)), shooter)
    arrived = [flight for flight in lane.flights if flight.drawn and 0 <= flight.since_arrival < 0.4]
    if arrived and arrived[-1].shot.ending in ("avoided", "wounded"):
        across = sin(arrived[-1].since_arrival / 0.4 * pi) * square / 8
    fallen = lane.last and lane.last.felled and all(flight.age >= FLIGHT for flight in lane.flights)
    look = opening_look(set_up.target, 1)
    sprite = miniature(look, ui.px(square), "fallen" if fallen else "standing", True)
    place(ui, sprite, (target[0] + across, target[1]))
    if set_up.cover:
        wall = draw_low_wall(ui.px(square * 0.9))
        before = wall.get_rect(center=(ui.px(target[0] - square / 4), ui.px(target[1] - square / 12)))
        ui.surface.blit(wall, before, special_flags=pygame.BLEND_PREMULTIPLIED)


def _draw_range(ui: kit.Ui, set_up: SetUp, between: kit.Box, y: int) -> None:
    for x in range(between.x + 14, between.right - 20, 16):
        ui.fill(kit.Box(x, y - 1, 8, 2), theme.MUTED)
    kit.tag(ui, (between.centerx, y), f'{set_up.range}" · {5 * set_up.range} feet')


def _draw_flight(
    ui: kit.Ui, set_up: SetUp, flight: Flight, square: int, muzzle: pygame.Vector2, chest: pygame.Vector2
) -> None:
    def show(image: pygame.Surface, at: pygame.Vector2) -> None:
        ui.surface.blit(image, image.get_rect(center=at * ui.scale))

    shot, size, since = flight.shot, ui.px(square), flight.since_arrival
    if set_up.weapon.kind == "firearm":
        drift = flight.age / (2 * FLIGHT)
        if drift < 1:
            show(effects.smoke(size // 2 if shot.attacked.misfired else size, drift), muzzle)
        if flight.age < FLIGHT / 2 and not shot.attacked.misfired:
            show(effects.musket_flash(size * 3 // 2, 2 * flight.age / FLIGHT), muzzle)
    if not shot.attacked.misfired and (since < 0 or not shot.struck):
        wide = 0 if shot.ending != "missed" else square * (0.85 if shot.attacked.roll.number % 2 else -0.85)
        way = chest + pygame.Vector2(0, wide) - muzzle
        _draw_missile(ui, set_up, muzzle + way * flight.age / FLIGHT, way, square)
    if shot.struck and 0 <= since < 0.5:
        show(effects.sparks(size, since * 2), chest)


def _call_out(ui: kit.Ui, flight: Flight, over: pygame.Vector2, square: int) -> None:
    shot = flight.shot
    if shot.struck:
        words, colour = (f"−{shot.points}", theme.ATTACK) if shot.points else ("Stopped", STEEL)
    elif shot.defended:
        words, colour = "Dodged" if shot.defended.defence.kind == "dodge" else "Blocked", theme.GOOD
    else:
        words, colour = "Misfire" if shot.attacked.misfired else "Miss", theme.CREAM
    kit.tag(ui, (over.x, over.y - square * (0.1 + 0.8 * flight.since_arrival)), words, colour)


def _draw_missile(ui: kit.Ui, set_up: SetUp, at: pygame.Vector2, way: pygame.Vector2, square: int) -> None:
    if missile := _MISSILES.get(set_up.weapon.kind):
        image = effects.pointed(missile(ui.px(square * 0.9), 0.5), way.x, way.y)
        ui.surface.blit(image, image.get_rect(center=(at - way.normalize() * square * 0.3) * ui.scale))
        return
    tail = at - way.normalize() * square * 0.45
    pygame.draw.aaline(ui.surface, theme.WARNING, tail * ui.scale, at * ui.scale, ui.px(2))
    for colour, radius in ((theme.CREAM, 0.07), (theme.RAISED, 0.05)):
        pygame.draw.aacircle(ui.surface, colour, at * ui.scale, ui.px(square * radius))


def _draw_rolls(ui: kit.Ui, strip: kit.Box, set_up: SetUp, shot: Shot | None) -> None:
    attack, defence = strip.centred(520, strip.h).columns(2, 6)
    result = (
        "" if not shot else "Misfire" if shot.attacked.misfired else _grade(shot.attacked.roll, "Hit", "Miss")
    )
    _draw_roll(ui, attack, 0, "Shot", set_up.odds.chance, shot and shot.attacked.roll, result)
    defended = shot and shot.defended
    if way := defended.defence if defended else set_up.odds.defence:
        result = _grade(defended.roll, "Success", "Failure") if defended else "Not needed" if shot else ""
        _draw_roll(
            ui, defence, 1, terms.DEFENCES[way.kind], way.chance, defended.roll if defended else None, result
        )
    else:
        ui.plate(defence, theme.PANEL, theme.EDGE)
        kit.label(ui, defence, "No defence", theme.NOTE, "centre")
        kit.tooltip(ui, defence, "No dodge is left after the armour penalty, or these rules allow none.")


def _grade(roll: Roll, success: str, failure: str) -> str:
    return {"success": success, "failure": failure}.get(roll.result, roll.result.capitalize())


def _draw_roll(
    ui: kit.Ui, box: kit.Box, side: int, name: str, chance: Chance, roll: Roll | None, result: str
) -> None:
    ui.plate(box, theme.PANEL, theme.EDGE)
    line = box.inset(5, 4)
    for face in (f"{roll.number // 10 % 10}0", f"{roll.number % 10}") if roll else ("", ""):
        colour = SIDE_COLOURS[side] if roll else theme.RAISED
        ui.picture(line.cut_left(_DIE - 5), numbered_d10(face, ui.px(_DIE), colour))
    line.cut_left(5)
    upper, lower = line.rows(2, 0)
    changes = [" ".join(terms.modifier(each)) for each in chance.modifiers]
    kit.label(ui, upper, f"{name} on {chance.value}", _SMALL)
    tint = theme.MUTED if not roll else theme.GOOD if roll.succeeded and result != "Misfire" else theme.ATTACK
    under = f"{roll.number:02} {result}" if roll else result or _working(chance)
    kit.label(ui, lower, under, theme.NOTE.tinted(tint))
    kit.tooltip(ui, box, "\n".join([f"Skill {chance.skill}", *changes]))


def _working(chance: Chance) -> str:
    return " ".join(
        [
            f"Skill {chance.skill}" if not chance.modifiers else str(chance.skill),
            *(terms.modifier(each)[1] for each in chance.modifiers),
        ]
    )


def _draw_damage(ui: kit.Ui, strip: kit.Box, set_up: SetUp, shot: Shot | None) -> None:
    """A cell for each point of the blow: those that the armour stopped, then those that went through."""
    box = strip.centred(520, strip.h)
    ui.plate(box, theme.PANEL, theme.EDGE)
    inside, struck, armour = box.inset(10, 5), shot and shot.struck, set_up.odds.harm.armour
    kit.label(ui, inside.cut_top(22, 3), _damage_words(set_up, shot), _SMALL, "centre")
    total, through = (struck.total, struck.points) if struck else (0, 0)
    cells = max(total, armour, set_up.weapon.damage.highest)
    row = inside.centred(min(inside.w, cells * 22), 12)
    for point, cell in enumerate(row.columns(cells, 2 if cells < 60 else 0)):
        fill = STEEL if point < total - through else theme.ATTACK if point < total else theme.WELL
        ui.plate(cell, fill, STEEL if point < (struck.damage.armour if struck else armour) else theme.EDGE, 2)


def _damage_words(set_up: SetUp, shot: Shot | None) -> str:
    if not (shot and shot.struck):
        worn, armour = set_up.target.armour.points, set_up.odds.harm.armour
        against = f"armour {worn} → {armour} for a bullet" if armour != worn else f"armour {worn}"
        return f"{set_up.weapon.damage} against {against if worn else 'no armour'}"
    struck, fells = shot.struck, ", fells" * shot.felled
    if struck.blow == "critical":
        return f"Critical: all {struck.points} past the armour{fells}"
    stopped = struck.total - struck.points
    return f"{struck.damage.dice} rolls {struck.total}: {stopped} stopped, {struck.points} through{fells}"
