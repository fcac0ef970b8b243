"""What the latest shot of a lane rolled, and what the armour made of it."""

from skirmish.lab.shooting import SetUp, Shot
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.grading import Roll
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.d10 import numbered_d10
from skirmish.ui.art.sides import SIDE_COLOURS
from skirmish.words import terms
from skirmish.words.damage import armour_text

STEEL: theme.Colour = (150, 178, 208)


def draw_rolls(ui: kit.Ui, strip: kit.Box, set_up: SetUp, shot: Shot | None) -> None:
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


def _writing(plate: kit.Box) -> theme.Style:
    return theme.STRONG.sized(max(15, plate.h * 27 // 100))


def _grade(roll: Roll, success: str, failure: str) -> str:
    return {"success": success, "failure": failure}.get(roll.result, roll.result.capitalize())


def _draw_roll(
    ui: kit.Ui, box: kit.Box, side: int, name: str, chance: Chance, roll: Roll | None, result: str
) -> None:
    ui.plate(box, theme.PANEL, theme.EDGE)
    line, die, style = box.inset(5, 4), box.h - 14, _writing(box)
    for face in (f"{roll.number // 10 % 10}0", f"{roll.number % 10}") if roll else ("", ""):
        colour = SIDE_COLOURS[side] if roll else theme.RAISED
        ui.picture(line.cut_left(die - 5), numbered_d10(face, ui.px(die), colour))
    line.cut_left(5)
    upper, lower = line.rows(2, 0)
    changes = [" ".join(terms.modifier(each)) for each in chance.modifiers]
    kit.label(ui, upper, f"{name} on {chance.value}", style)
    tint = theme.MUTED if not roll else theme.GOOD if roll.succeeded and result != "Misfire" else theme.ATTACK
    under = f"{roll.number:02} {result}" if roll else result or _working(chance)
    kit.label(ui, lower, under, theme.NOTE.sized(style.size).tinted(tint))
    kit.tooltip(ui, box, "\n".join([f"Skill {chance.skill}", *changes]))


def _working(chance: Chance) -> str:
    changes = [terms.modifier(each)[1] for each in chance.modifiers]
    return " ".join([str(chance.skill), *changes]) if changes else f"Skill {chance.skill}"


def draw_damage(ui: kit.Ui, strip: kit.Box, set_up: SetUp, shot: Shot | None) -> None:
    """A cell for each point of the blow: those that the armour stopped, then those that went through."""
    box = strip.centred(520, strip.h)
    ui.plate(box, theme.PANEL, theme.EDGE)
    inside, struck, armour = (
        box.inset(10, 5),
        shot and shot.struck,
        round(set_up.odds.harm.armour),
    )
    kit.label(
        ui, inside.cut_top(inside.h * 55 // 100, 3), _damage_words(set_up, shot), _writing(box), "centre"
    )
    total, through = (struck.total, struck.points) if struck else (0, 0)
    cells = max(total, armour, set_up.weapon.damage.highest)
    row = inside.centred(min(inside.w, cells * box.h // 2), box.h // 4)
    for point, cell in enumerate(row.columns(cells, 2 if cells < 60 else 0)):
        fill = STEEL if point < total - through else theme.ATTACK if point < total else theme.WELL
        ui.plate(cell, fill, STEEL if point < (struck.armour if struck else armour) else theme.EDGE, 2)


def _damage_words(set_up: SetUp, shot: Shot | None) -> str:
    if not (shot and shot.struck):
        worn, armour = str(set_up.target.armour.stops), armour_text(set_up.odds.harm.protection)
        against = f"armour {worn} → {armour} for a bullet" if armour != worn else f"armour {worn}"
        return f"{set_up.weapon.damage} against {against if worn != '0' else 'no armour'}"
    struck, fells = shot.struck, ", fells" * shot.felled
    if struck.blow == "critical":
        return f"Critical: all {struck.points} past the armour{fells}"
    stopped = struck.absorbed
    blow = "Special" if struck.blow == "special" else "Damage"
    return f"{blow} {struck.total}: {stopped} stopped, {struck.points} through{fells}"
