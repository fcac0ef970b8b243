"""What the latest shot of a lane rolled, and what the armour made of it."""

from dataclasses import replace

from skirmish.lab.shooting import SetUp, Shot
from skirmish.rules.events import Struck
from skirmish.rules.names import spoken
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.dice import Dice
from skirmish.rules.odds.grading import Roll
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.d10 import numbered_d10
from skirmish.ui.art.sides import SIDE_COLOURS
from skirmish.words import terms
from skirmish.words.damage import adjustment_text, armour_text, harm_text

STEEL: theme.Colour = (150, 178, 208)
_MOST_CELLS = 120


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
    box, harm, struck = strip.centred(520, strip.h), set_up.odds.harm, shot and shot.struck
    ui.plate(box, theme.PANEL, theme.EDGE)
    inside = box.inset(10, 5)
    words = _blow_words(struck, shot.felled) if shot and struck else _odds_words(set_up)
    kit.label(ui, inside.cut_top(inside.h * 55 // 100, 3), words, _writing(box), "centre")
    kit.tooltip(ui, box, _itemised(set_up, shot))
    stops = [points for points, _ in harm.protection.odds]
    least, most = (struck.armour, struck.armour) if struck else (min(stops), max(stops))
    # A trait may change the wound that is left after the armour.
    fills = [STEEL] * struck.absorbed + [theme.ATTACK] * struck.points if struck else []
    fills += [theme.SPELL] * (struck.total - len(fills) if struck else 0)
    cells = min(_MOST_CELLS, max(len(fills), most, harm.dice.highest, 1))
    row = inside.centred(min(inside.w, cells * box.h // 2), box.h // 4)
    for point, cell in enumerate(row.columns(cells, 2 if cells < 60 else 0)):
        edge = STEEL if point < least else theme.mix(theme.EDGE, STEEL, 0.45) if point < most else theme.EDGE
        ui.plate(cell, fills[point] if point < len(fills) else theme.WELL, edge, 2)


def _odds_words(set_up: SetUp) -> str:
    """The traits' names would not fit, and are in the tooltip."""
    harm, worn = set_up.odds.harm, set_up.fitted_target.armour.stops
    protection = harm.protection
    damage = (
        "No damage"
        if harm.harmless
        else harm_text(replace(harm, adjustment=harm.adjustment._replace(traits=())))
    )
    if protection.rolled:
        rolled = protection.rolled._replace(adjustment=protection.rolled.adjustment._replace(traits=()))
        stops = armour_text(protection._replace(rolled=rolled))
        return f"{damage} against {'armour ' * (rolled.percent == 100)}{stops}"
    if worn == Dice(flat=protection.points):
        return f"{damage} against {f'armour {worn}' if protection.points else 'no armour'}"
    return f"{damage} against armour {worn} → {protection.points}{' for a bullet' * (not protection.traits)}"


def _blow_words(struck: Struck, felled: bool) -> str:
    fells = ", fells" * felled
    if struck.blow == "critical":
        return f"Critical: {'all ' * (struck.points == struck.total)}{struck.points} past the armour{fells}"
    blow, past = "Special" if struck.blow == "special" else "Damage", struck.total - struck.absorbed
    through = f"{past} → {struck.points}" if past != struck.points else str(past)
    if struck.armour_rolled is not None:
        return f"{blow} {struck.total}, armour rolls {struck.armour}: {through} through{fells}"
    return f"{blow} {struck.total}: {struck.absorbed} stopped, {through} through{fells}"


def _itemised(set_up: SetUp, shot: Shot | None) -> str:
    harm = set_up.odds.harm
    lines = [f"Damage: {harm_text(harm)}", f"Armour: {armour_text(harm.protection)}"]
    if wound := adjustment_text(harm.protection.wound):
        lines.append(f"Wound: {wound}")
    if shot and shot.triggered:
        lines.append(f"The last shot set off {spoken(', '.join(shot.triggered))}")
    return "\n".join(lines)
