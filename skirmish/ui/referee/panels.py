"""What the table shows of a scene in play: each side's card, and the dice."""

import pygame

from skirmish.rules.scenes.chances import declared_roll
from skirmish.rules.scenes.scene import QUARRY, RANGES
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.d10 import numbered_d10
from skirmish.ui.art.sides import SIDE_COLOURS, side_badge
from skirmish.ui.panels.scene_figures import colour_number, draw_portrait, ink
from skirmish.ui.referee.session import Session
from skirmish.words import terms
from skirmish.words.referee import describe, face, range_name, roll_text

_RESULT_COLOURS = {
    "critical": theme.GOLD, "special": theme.GOLD, "success": theme.GOOD, "failure": theme.MUTED,
    "fumble": theme.ATTACK,
}  # fmt: skip


def draw_card(ui: kit.Ui, box: kit.Box, session: Session, side: int, referee: bool) -> None:
    inside, points = kit.panel(ui, box, pad=10), session.points[side]
    if session.chooser == side:
        ui.plate(box, None, theme.GOLD, 10, 2)
    if inside.w > 250:
        draw_portrait(ui, inside.cut_left(inside.h, 10), session.scene, side)
    line = inside.cut_top(theme.LINE)
    ui.picture(line.cut_left(16, 6), side_badge(colour_number(side), ui.px(16)))
    kit.label(ui, line, session.scene.sides[side].profile.name, theme.STRONG.tinted(ink(side)))
    line, full = inside.cut_top(26, 2), session.full_points[side]
    number = theme.NUMBER.sized(24).tinted(theme.CREAM if points else theme.FAINT)
    kit.label(
        ui, line.cut_right(kit.text_width("0" * len(str(full)), number), 8), str(points), number, "right"
    )
    _draw_points(ui, line.inset(0, 7), points, full, SIDE_COLOURS[colour_number(side)])
    bout = session.bout
    if referee and side in bout.ranges and bout.points[side] and not bout.over:
        label = f"Range of pursuer {side}"
        distance = kit.dropdown(ui, inside, label, range(len(RANGES)), bout.ranges[side], range_name)
        if distance != bout.ranges[side]:
            session.tell(bout.set_range(side, distance))
    else:
        kit.label(ui, inside, _status(session, side), theme.NOTE)


def _draw_points(ui: kit.Ui, bar: kit.Box, points: int, full: int, colour: theme.Colour) -> None:
    if bar.w < 7 * full:
        kit.meter(ui, bar, points / full, colour)
        return
    for point, pip in enumerate(bar.columns(full, 2)):
        ui.plate(pip, colour if point < points else theme.INK, None, 2)


def _status(session: Session, side: int) -> str:
    if not session.points[side]:
        return "Out"
    if side in session.rolls:
        return f"Rolled {roll_text(session.rolls[side].roll)}"
    if side in session.declared:
        return session.scene.sides[side].manoeuvres[session.declared[side].declaration.manoeuvre].name
    role = "" if not session.ranges else "Quarry, " if side == QUARRY else "Pursuer, "
    return f"{role}{'a person' if session.people[side] else 'the computer'}".capitalize()


def draw_dice(ui: kit.Ui, box: kit.Box, session: Session) -> None:
    """What each side has declared, and its two d10s."""
    declared = {side: each.declaration for side, each in session.declared.items()}
    for side, column in zip(session.seating, box.columns(len(session.points)), strict=True):
        if side not in declared or not ui.shows(column):
            continue
        rolled, words = session.rolls.get(side), describe(session.scene, session.declared[side])
        chance = rolled.chance if rolled else declared_roll(session.scene, side, declared).chance
        name = session.scene.sides[side].manoeuvres[declared[side].manoeuvre].name
        kit.tooltip(ui, column, words.line)
        kit.label(ui, column.cut_top(theme.LINE), name, theme.STRONG.tinted(ink(side)), "centre")
        kit.label(ui, column.cut_top(theme.LINE), f"needs {chance.value}", theme.NOTE, "centre")
        verdict = column.cut_bottom(theme.LINE + 2)
        shown = "??"
        if rolled:
            shown, style = face(rolled.roll.number), theme.HEADING.tinted(_RESULT_COLOURS[rolled.roll.result])
            kit.label(ui, verdict, terms.GRADES[rolled.roll.grade], style, "centre")
        elif session.tumbling:
            shown = face(37 * int(14 * ui.app.time) + 53 * side)
        size = min(column.h, column.w // 2)
        for place, (spot, digits) in enumerate(
            zip(column.centred(2 * size, size).columns(2, 0), _faces(shown), strict=True)
        ):
            die = numbered_d10(digits, ui.px(size), SIDE_COLOURS[colour_number(side)])
            spin = (500 + 170 * place) * ui.app.time if session.tumbling else 0
            ui.picture(spot, pygame.transform.rotozoom(die, spin, 1) if spin else die)


def _faces(number: str) -> tuple[str, str]:
    return ("?", "?") if number == "??" else (f"{number[0]}0", number[1])
