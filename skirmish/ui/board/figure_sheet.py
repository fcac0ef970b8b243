"""Everything about one figure."""

from skirmish.rules.combat.damage import usual_protection
from skirmish.rules.effects.on_table import combatant_of, walk_of, weapon_of
from skirmish.rules.geometry.movement import flies, gait_of
from skirmish.rules.model.body import LOCATIONS, full_parts
from skirmish.rules.model.figure import FISTS, ON_TABLE, SHIELD, Figure
from skirmish.rules.model.profile import Characteristics
from skirmish.rules.model.table import Table
from skirmish.rules.names import counted, spoken
from skirmish.rules.odds.dice import NO_DICE
from skirmish.rules.odds.skill_rolls import skill_chance
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.board import colours
from skirmish.ui.board.portraits import face, prepare_portraits
from skirmish.ui.board.standing import signs
from skirmish.words import terms
from skirmish.words.damage import armour_points
from skirmish.words.held_traits import TALENT, SourcedTrait, carried_traits
from skirmish.words.spells import spell_effects
from skirmish.words.traits import explained

_HEADER = 66
_SECTION = theme.HEADING.sized(15)
_TRAIT = theme.STRONG.tinted(colours.TRAIT)


def figure_card(ui: kit.Ui, box: kit.Box, table: Table, figure_id: int) -> None:
    figure, inside = table.figures[figure_id], kit.panel(ui, box)
    carried = carried_traits(table, figure)
    prepare_portraits(ui, table, ui.px(_HEADER - 2))
    _draw_header(ui, inside.cut_top(_HEADER, theme.GAP), table, figure)
    with kit.scroll(ui, inside, "Figure") as area:
        _draw_conditions(ui, area, table, figure)
        _draw_characteristics(ui, area, table, figure)
        _draw_trait_names(ui, area, carried)
        _draw_weapons(ui, area, table, figure)
        _draw_defences(ui, area, table, figure)
        if _has_crossings(table):
            _draw_ground_skills(ui, area, table, figure)
        _draw_traits(ui, area, "Traits", carried)
        if figure.parts:
            _draw_locations(ui, area, figure)
        if figure.profile.spells:
            _draw_spells(ui, area, figure)
        _draw_other_skills(ui, area, table, figure)
        _draw_traits(ui, area, "Everybody's traits", [SourcedTrait(each, "") for each in table.rules.traits])


def _draw_header(ui: kit.Ui, line: kit.Box, table: Table, figure: Figure) -> None:
    profile, tint = figure.profile, colours.side_tint(figure.side)
    face(ui, line.cut_left(line.h, 12), figure)
    kit.label(ui, line.cut_top(24), figure.name, theme.STRONG.sized(18).tinted(tint))
    notes = [table.scenario.sides[figure.side], *["paper tiger"] * profile.paper_tiger]
    if table.board.relief.heights and figure.state in ON_TABLE:
        notes.append(f"height {table.board.level(figure.square)}")
    kit.label(ui, line.cut_top(20), " · ".join(notes), theme.NOTE)
    points = f"{max(0, figure.hit_points)} of {profile.hit_points}"
    kit.label(ui, line.cut_right(kit.text_width(points, theme.STRONG), theme.GAP), points, theme.STRONG)
    kit.meter(ui, line.centred(line.w, 10), figure.hit_points / max(1, profile.hit_points), tint)


def _section(ui: kit.Ui, area: kit.Box, title: str) -> None:
    area.cut_top(6)
    line = area.cut_top(theme.LINE)
    start = kit.label(ui, line, title, _SECTION).right + theme.GAP
    ui.fill(kit.Box(start, line.centery, line.right - start, 1), theme.EDGE)


def _draw_conditions(ui: kit.Ui, area: kit.Box, table: Table, figure: Figure) -> None:
    for icon, colour, name, detail, _ in signs(table, figure):
        row = area.cut_top(theme.LINE + kit.paragraph_height(detail, area.w - 28, theme.NOTE), 4)
        kit.icon(ui, row.cut_left(20, 8).cut_top(theme.LINE), icon, colour, 18)
        kit.label(ui, row.cut_top(theme.LINE), name, theme.STRONG.tinted(colour))
        kit.paragraph(ui, row, detail, theme.NOTE)


def _draw_trait_names(ui: kit.Ui, area: kit.Box, traits: list[SourcedTrait]) -> None:
    """Their sentences may be out of view."""
    for title, talents in (("Traits", False), ("Talents", True)):
        if names := [spoken(trait.name) for trait, source in traits if (source == TALENT) == talents]:
            kit.paragraph(ui, area, f"{title}: {', '.join(names)}", theme.NOTE.tinted(colours.TRAIT))


def _draw_traits(ui: kit.Ui, area: kit.Box, title: str, traits: list[SourcedTrait]) -> None:
    if traits:
        _section(ui, area, title)
    for trait, source in traits:
        line = area.cut_top(theme.LINE)
        line.cut_left(kit.label(ui, line, terms.title(trait.name), _TRAIT).w, theme.GAP)
        kit.label(ui, line, source, theme.NOTE, "right")
        kit.paragraph(ui, area, explained(trait), theme.NOTE, gap=4)


def _draw_characteristics(ui: kit.Ui, area: kit.Box, table: Table, figure: Figure) -> None:
    profile = figure.profile
    cells = [cell for row in area.cut_top(58, 4).rows(2, 4) for cell in row.columns(4, 4)]
    for cell, name, value in zip(cells, Characteristics._fields, profile.characteristics, strict=True):
        ui.plate(cell, theme.WELL, None, 6)
        kit.label(ui, cell, f"{name} {value}", theme.NOTE.tinted(theme.CREAM), "centre")
    bonus = "no damage bonus" if profile.damage_bonus == NO_DICE else f"damage bonus {profile.damage_bonus}"
    walk = walk_of(table, figure)
    gaits = f'{"Flies" if flies(table, figure) else "Walks"} {walk}", runs {table.rules.run_times * walk}"'
    kit.paragraph(ui, area, f"{gaits}; {bonus}", theme.NOTE)


def _draw_skill(
    ui: kit.Ui,
    area: kit.Box,
    table: Table,
    figure: Figure,
    skill: str,
    name: str,
    note: str = "",
    slot: int | None = None,
) -> None:
    chance = skill_chance(combatant_of(table, figure).but(hand=slot), skill)
    changed = bool(chance.modifiers) and chance.value != chance.skill
    line = area.cut_top(theme.LINE)
    value = f"{chance.skill} → {chance.value}%" if changed else f"{chance.value}%"
    colour = colours.ATTACK if chance.value < chance.skill else colours.GOOD
    style = theme.STRONG.tinted(colour if changed else theme.CREAM)
    kit.tooltip(ui, line, ", ".join(" ".join(terms.modifier(each)) for each in chance.modifiers))
    kit.label(ui, line.cut_right(kit.text_width(value, style), theme.GAP), value, style)
    kit.label(ui, line, name, theme.BODY)
    kit.paragraph(ui, area, note, theme.NOTE)


def _gear_state(figure: Figure, slot: int, whole: int) -> list[str]:
    item = figure.items[slot]
    if item.hit_points <= 0 or item.dropped:
        return ["dropped" if item.hit_points else "broken"]
    return [f"{item.hit_points} of {whole} hit points"] if item.hit_points < whole else []


def _draw_weapons(ui: kit.Ui, area: kit.Box, table: Table, figure: Figure) -> None:
    _section(ui, area, "Weapons")
    for slot in [*range(len(figure.profile.weapons)), *[FISTS] * (figure.hand == FISTS)]:
        weapon, shots = weapon_of(table, figure, slot), figure.items[slot].shots
        notes = [str(weapon.damage)] * (weapon.damage.highest > 0) + [weapon.special] * (
            weapon.special != "none"
        )
        if weapon.attacks > 1:
            notes.append(counted(weapon.attacks, "attack"))
        if weapon.range:
            notes.append(f'range {weapon.range}"')
        if weapon.shots > 1 or weapon.kind == "thrown":
            notes.append(f"{shots} of {weapon.shots} left")
        elif weapon.reload:
            notes.append("loaded" if shots else "unloaded")
        notes += _gear_state(figure, slot, weapon.hit_points)
        name = terms.title(weapon.name) + ", in hand" * (slot == figure.hand and not weapon.natural)
        _draw_skill(
            ui, area, table, figure, weapon.name, name, " · ".join([*notes, *map(spoken, weapon.tags)]), slot
        )
    if routine := figure.profile.routine:
        kit.paragraph(ui, area, f"Each round: {spoken(', '.join(routine))}", theme.NOTE.tinted(theme.CREAM))


def _draw_defences(ui: kit.Ui, area: kit.Box, table: Table, figure: Figure) -> None:
    _section(ui, area, "Defence")
    _draw_skill(ui, area, table, figure, "dodge", "Dodge")
    if shield := figure.profile.shield:
        notes = [f"Blocks missiles at {shield.block}%", *_gear_state(figure, SHIELD, shield.hit_points)]
        _draw_skill(ui, area, table, figure, "shield", terms.title(shield.name), " · ".join(notes))
    armour, line = figure.profile.armour, area.cut_top(theme.LINE)
    points, against_guns = (
        armour_points(usual_protection(combatant_of(table, figure), firearm)) for firearm in (False, True)
    )
    value = f"{points} point{'s' * (points != '1')}"
    kit.label(
        ui,
        line.cut_right(min(line.w // 2, kit.text_width(value, theme.STRONG)), theme.GAP),
        value,
        theme.STRONG,
    )
    kit.label(ui, line, "No armour" if armour.name == "none" else terms.title(armour.name))
    if against_guns != points:
        kit.paragraph(ui, area, f"{against_guns} against firearms", theme.NOTE)


def _has_crossings(table: Table) -> bool:
    board = table.board
    return bool(board.relief.heights or board.relief.ropes or board.mask_of("~"))


def _draw_ground_skills(ui: kit.Ui, area: kit.Box, table: Table, figure: Figure) -> None:
    _section(ui, area, "Over the ground")
    gait = gait_of(combatant_of(table, figure).but(prone=False))
    for skill, able in (("climb", gait.climbs), ("jump", gait.jumps)):
        if able:
            _draw_skill(ui, area, table, figure, skill, terms.title(skill))
        else:
            kit.fact(ui, area.cut_top(theme.LINE), terms.title(skill), "cannot", theme.MUTED)


def _draw_locations(ui: kit.Ui, area: kit.Box, figure: Figure) -> None:
    _section(ui, area, "Hit locations")
    whole = full_parts(figure.profile.hit_points, figure.profile.paper_tiger)
    for location, left, full in reversed(list(zip(LOCATIONS, figure.parts, whole, strict=True))):
        name, bar, value = area.cut_top(theme.LINE).columns((5, 4, 4))
        colour = colours.BLOOD if left <= 0 else colours.WARNING if left < full else theme.CREAM
        kit.label(ui, name, terms.LOCATIONS[location], theme.NOTE)
        kit.meter(ui, bar.centred(bar.w, 8), left / full, colour)
        kit.label(ui, value, f"{left} of {full}", theme.STRONG.tinted(colour), "right")


def _draw_spells(ui: kit.Ui, area: kit.Box, figure: Figure) -> None:
    _section(ui, area, "Magic")
    kit.fact(
        ui,
        area.cut_top(theme.LINE),
        "Magic points",
        f"{figure.magic_points} of {figure.profile.characteristics.POW}",
        colours.SPELL,
    )
    for spell in figure.profile.spells:
        kit.fact(
            ui,
            area.cut_top(theme.LINE),
            terms.title(spell.name),
            f'{counted(spell.points, "point")}, {spell.range}"',
        )
        kit.paragraph(ui, area, spell_effects(spell), theme.NOTE)


def _draw_other_skills(ui: kit.Ui, area: kit.Box, table: Table, figure: Figure) -> None:
    shown = {"dodge", "shield", *(weapon.name for weapon in figure.profile.weapons), figure.weapon.name}
    shown |= {"climb", "jump"} if _has_crossings(table) else set()
    if others := [skill for skill in figure.profile.skills if skill not in shown]:
        _section(ui, area, "Other skills")
    for skill in others:
        _draw_skill(ui, area, table, figure, skill, terms.title(skill))
