"""The figure editor's weapons, armour, spells and skills."""

from collections.abc import Sequence
from dataclasses import replace

from skirmish.builder.figure_edits import with_weapon, without_weapon
from skirmish.content.figures.forms import MAX_ATTACKS, read_points
from skirmish.content.figures.profiles import MAX_CARRIED
from skirmish.rules.effects.on_table import off_table
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.gear import FIST, NO_ARMOUR
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.dice import Dice
from skirmish.rules.odds.skill_rolls import skill_chance
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.dice_field import DICE_WIDTH, DiceFields
from skirmish.ui.panels.forms import form_row
from skirmish.ui.panels.gear_pickers import Armoury, skill_stepper, weapon_name

_ROW = 32
_STEPPER = 112
_AFTER = 52
_POINTS = "Armour points"


def draw_kit(
    ui: kit.Ui, area: kit.Box, profile: Profile, armoury: Armoury, rules: Ruleset, fields: DiceFields
) -> Profile:
    kit.heading(ui, area, "Weapons", "The first is in hand")
    profile = _weapons(ui, area, profile, armoury, rules)
    profile = _routine(ui, area, profile)
    kit.heading(ui, area, "Armour")
    profile = armoury.armour(ui, form_row(ui, area, "Armour"), "Armour", profile, rules)
    profile = _armour_points(ui, area, profile, rules, fields)
    profile = armoury.shield(ui, form_row(ui, area, "Shield"), "Shield", profile, rules)
    area.cut_top(theme.GAP)
    kit.heading(ui, area, "Skills", "→ after armour and traits")
    profile = _skills(ui, area, profile, armoury, rules)
    kit.heading(ui, area, "Spells")
    return _spells(ui, area, profile, armoury, rules)


def _skill_row(
    ui: kit.Ui, line: kit.Box, profile: Profile, skill: str, rules: Ruleset, removable: bool = True
) -> tuple[Profile, bool]:
    """The figure, and whether the row is to go."""
    name = kit.named(skill)
    profile = skill_stepper(ui, line.cut_left(_STEPPER, 4), f"{name} skill", profile, skill)
    after, box = skill_chance(off_table(profile, rules), skill).total, line.cut_left(_AFTER, 4)
    if after != profile.skill(skill):
        colour = theme.ATTACK if after < profile.skill(skill) else theme.GOOD
        kit.label(ui, box, f"→ {after}", theme.STRONG.sized(15).tinted(colour))
    return profile, removable and kit.icon_button(ui, line, f"Remove {name}", "close")


def _row(area: kit.Box) -> tuple[kit.Box, kit.Box]:
    """Room for a name, and for its skill."""
    line = area.cut_top(_ROW, 6)
    return line, line.cut_right(_STEPPER + _AFTER + _ROW + 8, theme.GAP)


def _adder(ui: kit.Ui, area: kit.Box, label: str, options: Sequence[str], names: Sequence[str]) -> str:
    """The option that has just been picked from a list, if any."""
    box, picked = _row(area)[0], ui.remember(f"added {label}", list[str])
    area.cut_top(theme.GAP)
    if kit.button(ui, box, label, icon="plus", why_not=None if options else "There are no more to add."):
        ui.app.push(kit.Popup(ui.app, box, names, 0, lambda index: picked.append(options[index])))
    return picked.pop() if picked else ""


def _weapons(ui: kit.Ui, area: kit.Box, profile: Profile, armoury: Armoury, rules: Ruleset) -> Profile:
    gone = None
    for slot in range(len(profile.weapons) or 1):
        name, skill = _row(area)
        profile = armoury.weapon(ui, name, f"Weapon {slot + 1}", profile, rules, slot)
        weapon = profile.weapons[slot] if profile.weapons else FIST
        profile, removed = _skill_row(ui, skill, profile, weapon.name, rules, bool(profile.weapons))
        gone = slot if removed else gone
    known = armoury.gear_under(rules).weapons
    others = [name for name in known if name != FIST.name and len(profile.weapons) < MAX_CARRIED]
    if added := _adder(
        ui, area, "Add a weapon", others, [weapon_name(rules.version_of(known[name])) for name in others]
    ):
        profile = with_weapon(profile, known[added], len(profile.weapons))
    return profile if gone is None else without_weapon(profile, gone)


def _routine(ui: kit.Ui, area: kit.Box, profile: Profile) -> Profile:
    """For a figure that has one, or has natural weapons."""
    if not (profile.routine or any(weapon.natural for weapon in profile.weapons)):
        return profile
    line, routine = form_row(ui, area, "Routine"), profile.routine
    area.cut_top(theme.GAP)
    remove, add = line.cut_right(_ROW, 4), line.cut_right(_STEPPER, theme.GAP)
    kit.label(ui, line, kit.named(", ".join(routine)) or "One weapon a round")
    kit.tooltip(ui, line, "The attacks that it makes in a round, each with its own weapon.")
    offers = [
        kit.Offer(kit.named(name), name)
        for name in dict.fromkeys(each.name for each in profile.weapons or [FIST])
    ]
    why_not = f"A routine has at most {MAX_ATTACKS} attacks." if len(routine) >= MAX_ATTACKS else None
    if added := kit.adder(ui, add, "Attack", lambda: offers, why_not):
        routine = (*routine, added)
    if routine and kit.icon_button(ui, remove, "Remove the last attack", "close"):
        routine = routine[:-1]
    return replace(profile, routine=routine)


def _armour_points(
    ui: kit.Ui, area: kit.Box, profile: Profile, rules: Ruleset, fields: DiceFields
) -> Profile:
    worn = profile.armour
    if worn == NO_ARMOUR or rules.version_of(worn) is not worn:
        fields.forget(_POINTS)
        if worn != NO_ARMOUR:
            kit.label(ui, form_row(ui, area, "Points"), f"{rules.version_of(worn).stops}, under these rules")
        return profile
    line = form_row(ui, area, "Points")
    points = fields.draw(ui, line.cut_left(DICE_WIDTH, theme.GAP), _POINTS, worn.stops, read_points)
    kit.label(ui, line, "Rolled for each blow" if worn.dice.terms else "A number, or dice", theme.NOTE)
    return (
        profile
        if points is None
        else replace(profile, armour=replace(worn, points=points.flat, dice=Dice(points.terms)))
    )


def _forgetting(profile: Profile, skill: str) -> Profile:
    return replace(profile, skills={name: level for name, level in profile.skills.items() if name != skill})


def _skills(ui: kit.Ui, area: kit.Box, profile: Profile, armoury: Armoury, rules: Ruleset) -> Profile:
    always = ["dodge", *["shield"] * bool(profile.shield)]
    elsewhere = {
        *always,
        *(each.name for each in profile.weapons or [FIST]),
        *(s.name for s in profile.spells),
    }
    listed = [name for name in profile.skills if name not in elsewhere]
    for skill in always + listed:
        name, level = _row(area)
        kit.label(ui, name, kit.named(skill))
        profile, removed = _skill_row(ui, level, profile, skill, rules, skill in listed)
        profile = _forgetting(profile, skill) if removed else profile
    if profile.other_skills is not None:
        name, level = _row(area)
        kit.label(ui, name, "Any other")
        others = kit.stepper(
            ui, level.cut_left(_STEPPER), "Any other skill", profile.other_skills, 0, MAX_NUMBER, 5
        )
        profile = replace(profile, other_skills=others)
    unlisted = sorted({*armoury.catalogue.general_skills, FIST.name}.difference(elsewhere, listed))
    if added := _adder(ui, area, "Add a skill", unlisted, list(map(kit.named, unlisted))):
        profile = replace(profile, skills=dict(profile.skills) | {added: profile.skill(added)})
    return profile


def _spells(ui: kit.Ui, area: kit.Box, profile: Profile, armoury: Armoury, rules: Ruleset) -> Profile:
    for spell in profile.spells:
        name, level = _row(area)
        kit.label(ui, name, f"{kit.named(spell.name)} · {spell.points} MP")
        profile, removed = _skill_row(ui, level, profile, spell.name, rules)
        if removed:
            kept = tuple(other for other in profile.spells if other != spell)
            profile = replace(_forgetting(profile, spell.name), spells=kept)
    learned, known = {spell.name for spell in profile.spells}, armoury.catalogue.spells
    others = [name for name in known if name not in learned and len(learned) < MAX_CARRIED]
    if added := _adder(ui, area, "Add a spell", others, list(map(kit.named, others))):
        profile = replace(profile, spells=(*profile.spells, known[added]))
    return _allegiance(ui, area, profile) if profile.spells else profile


def _allegiance(ui: kit.Ui, area: kit.Box, profile: Profile) -> Profile:
    left, right = area.cut_top(38).columns(2, theme.PAD)
    chaos = kit.stepper(ui, form_row(ui, left, "Chaos", 52), "Chaos", profile.chaos, 0, MAX_NUMBER, 5)
    law = kit.stepper(ui, form_row(ui, right, "Law", 52), "Law", profile.law, 0, MAX_NUMBER, 5)
    return replace(profile, chaos=chaos, law=law)
