"""A lane of the firing range, drawn: the two figures and the shots between them."""

from math import pi, sin

import pygame

from skirmish.lab.shooting import SetUp
from skirmish.rules.names import spoken
from skirmish.ui import kit
from skirmish.ui.art import effects, theme
from skirmish.ui.art.figures.look import opening_look
from skirmish.ui.art.figures.miniature import fitted
from skirmish.ui.art.maps.stock_terrain import draw_low_wall
from skirmish.ui.lab.lane import FLIGHT, Flight, Lane
from skirmish.ui.lab.lane_dice import STEEL, draw_damage, draw_rolls
from skirmish.ui.panels.showcase import draw_meadow, place, stance

_MISSILES = {"bow": effects.arrow, "crossbow": effects.bolt, "thrown": effects.javelin}


def draw_lane(ui: kit.Ui, box: kit.Box, lane: Lane) -> None:
    if not ui.painting:
        return
    draw_meadow(ui, box)
    middle = box.inset(6)
    width = min(middle.h * 2 // 3, middle.w // 5)
    ends = middle.cut_left(width), middle.cut_right(width)
    square, shooter = stance(ends[0].inflate(width // 3, 0))
    target, strip = (ends[1].centerx, shooter[1]), max(50, min(68, middle.h * 27 // 100, middle.w // 7))
    with ui.canvas(box.inset(3)):
        _draw_figures(ui, lane, square, shooter, target)
        _draw_range(ui, lane.set_up, middle, box.centery)
        if lane.set_up.refusal:
            return
        draw_rolls(ui, middle.inset(6, 0).cut_top(strip), lane.set_up, lane.last)
        draw_damage(ui, middle.inset(6, 0).cut_bottom(strip), lane.set_up, lane.last)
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
    place(ui, fitted(opening_look(set_up.shooter, 0), ui.px(square)), shooter)
    arrived = [flight for flight in lane.flights if flight.drawn and 0 <= flight.since_arrival < 0.4]
    if arrived and arrived[-1].shot.ending in ("avoided", "wounded"):
        across = sin(arrived[-1].since_arrival / 0.4 * pi) * square / 8
    fallen = lane.last and lane.last.felled and all(flight.age >= FLIGHT for flight in lane.flights)
    look = opening_look(set_up.target, 1)
    sprite = fitted(look, ui.px(square), "fallen" if fallen else "standing", True)
    place(ui, sprite, (target[0] + across, target[1]))
    if set_up.cover:
        wall = draw_low_wall(ui.px(square * 0.9))
        before = wall.get_rect(center=(ui.px(target[0] - square / 4), ui.px(target[1] - square / 12)))
        ui.surface.blit(wall, before, special_flags=pygame.BLEND_PREMULTIPLIED)


def _draw_range(ui: kit.Ui, set_up: SetUp, between: kit.Box, y: int) -> None:
    for x in range(between.x + 14, between.right - 20, 16):
        ui.fill(kit.Box(x, y - 1, 8, 2), theme.MUTED)
    words = f'{set_up.range}" · {5 * set_up.range} feet'
    if traits := set_up.odds.traits:
        with ui.canvas(between):
            kit.tag(ui, (between.centerx, y), f"{words} · {spoken(', '.join(traits))}", theme.GOLD)
    else:
        kit.tag(ui, (between.centerx, y), words)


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
        wide = 0 if shot.ending != "missed" else square * (0.9 if shot.attacked.roll.number % 2 else -0.9)
        way = chest + pygame.Vector2(0, wide) - muzzle
        _draw_missile(ui, set_up, muzzle + way * flight.age / FLIGHT, way, square)
    if shot.struck and 0 <= since < 0.5:
        show(effects.sparks(size, since * 2), chest)


def _call_out(ui: kit.Ui, flight: Flight, over: pygame.Vector2, square: int) -> None:
    shot = flight.shot
    if shot.struck or shot.points:
        words, colour = (f"−{shot.points}", theme.ATTACK) if shot.points else ("Stopped", STEEL)
    elif shot.defended:
        words, colour = "Dodged" if shot.defended.defence.kind == "dodge" else "Blocked", theme.GOOD
    else:
        words, colour = "Misfire" if shot.attacked.misfired else "Miss", theme.CREAM
    style = theme.NUMBER.sized(square // (2 if shot.points else 4))
    rising = pygame.Vector2(over.x, over.y - square * (0.1 + 0.6 * flight.since_arrival)) * ui.scale
    rim = [(theme.INK, pygame.Vector2(ui.px(2), 0).rotate(turn)) for turn in range(0, 360, 45)]
    for ink, offset in [*rim, (colour, pygame.Vector2())]:
        image = kit.text_image(words, style.tinted(ink), ui.scale)
        ui.surface.blit(image, image.get_rect(center=rising + offset))


def _draw_missile(ui: kit.Ui, set_up: SetUp, at: pygame.Vector2, way: pygame.Vector2, square: int) -> None:
    if missile := _MISSILES.get(set_up.weapon.kind):
        image = effects.pointed(missile(ui.px(square * 0.9), 0.5), way.x, way.y)
        ui.surface.blit(image, image.get_rect(center=(at - way.normalize() * square * 0.3) * ui.scale))
        return
    tail = at - way.normalize() * square * 0.45
    pygame.draw.aaline(ui.surface, theme.WARNING, tail * ui.scale, at * ui.scale, ui.px(2))
    for colour, radius in ((theme.CREAM, 0.07), (theme.RAISED, 0.05)):
        pygame.draw.aacircle(ui.surface, colour, at * ui.scale, ui.px(square * radius))
