"""Forecasts of the actions that are not attacks. Each is made with the figure where it would act."""

from collections.abc import Iterator

from skirmish.rules import choices as do
from skirmish.rules.combat.challenges import challenge_terms, nerve_odds
from skirmish.rules.combat.damage import Damage
from skirmish.rules.combat.spell_terms import casting_roll, spell_forecast, spell_terms_between
from skirmish.rules.combat.spells import area_of, begun, caught, centre_of, known_spell
from skirmish.rules.model.figure import Casting, Figure
from skirmish.rules.model.profile import Spell
from skirmish.rules.model.table import Table
from skirmish.rules.names import counted, signed, spoken
from skirmish.rules.odds import skill_rolls
from skirmish.rules.odds.blows import fell_odds
from skirmish.rules.odds.contest_dice import CONTEST_DIE, TASK_DIE
from skirmish.rules.odds.spread import at_least
from skirmish.rules.play.queue import moves_before_spell
from skirmish.ui.art import theme
from skirmish.ui.battle.previews.attacks import moves_first, show_damage
from skirmish.ui.battle.previews.preview import Line, Note, Preview, SquareTag, workings
from skirmish.ui.battle.previews.traits import amount_words, trigger_note
from skirmish.ui.kit import percent
from skirmish.words import terms
from skirmish.words.conditions import landing
from skirmish.words.damage import armour_points
from skirmish.words.traits import explained


def _show_roll(preview: Preview, table: Table, name: str, roll: skill_rolls.SkillRoll) -> None:
    preview.chance = "Chance of success", roll.success(table.rules.rolls)
    preview.lines = workings(name, roll.chance)
    if roll.hard_risk:
        preview.lines.append(Line("Armour makes it Hard", f"{roll.hard_risk}% of the time", theme.ATTACK))


def first_aid_preview(table: Table, figure: Figure, patient: Figure) -> Preview:
    preview = Preview("First aid", figure, "Treats one wound", patient, colour=theme.GOOD)
    _show_roll(preview, table, "First aid skill", skill_rolls.first_aid_roll(table, figure))
    usual, special, critical = skill_rolls.first_aid_heals(table.rules).values()
    preview.notes = [Note("heal", f"Heals {usual}", f"{special} on a special, {critical} on a critical")]
    if patient.bleeding:
        preview.notes.append(Note("bleeding", "Stops the bleeding"))
    return preview


def work_preview(table: Table, figure: Figure, number: int) -> Preview:
    task, left = table.scenario.tasks[number], table.tasks[number].hit_points
    preview = Preview("Task", figure, terms.title(task.name), colour=theme.GOLD)
    roll = skill_rolls.task_roll(table, figure, number)
    _show_roll(preview, table, f"{terms.title(task.skill)} skill", roll)
    detail = f"A success takes off 1D{TASK_DIE}, a critical 2D{TASK_DIE}. A fumble makes it harder."
    preview.notes = [Note("task", f"{left} of {task.hit_points} points to go", detail)]
    done = at_least(skill_rolls.progress_odds(roll, table.rules), left)
    preview.tiles = [Line("Done with this try", percent(done), theme.GOLD)]
    return preview


def challenge_preview(table: Table, figure: Figure, target: Figure) -> Preview:
    preview = Preview("Challenge", figure, "Intimidates", target)
    rolls = challenge_terms(table, figure, target)
    _show_roll(preview, table, "Intimidate skill", rolls.threat)
    shaken, yields = (at_least(nerve_odds(rolls, table.rules.rolls), points) for points in (1, target.nerve))
    detail = f"The better grade takes 1D{CONTEST_DIE} off. At 0 it yields."
    preview.notes = [
        Note("block", "Resists", value=percent(rolls.resistance.success(table.rules.rolls))),
        Note("challenge", f"{target.nerve} nerve left", detail),
    ]
    preview.tiles = [Line("Loses nerve", percent(shaken)), Line("Yields", percent(yields), theme.ATTACK)]
    return preview


def spell_preview(table: Table, caster: Figure, cast: do.Cast) -> Preview:
    spell = known_spell(caster, cast.spell)
    assert spell
    centre = centre_of(table, cast.target, cast.square)
    cost = f"{spell.points} of {counted(caster.magic_points, 'point')}"
    preview = Preview(terms.title(spell.name), caster, cost, colour=theme.SPELL)
    preview.area = frozenset(area_of(table, spell, centre))
    if isinstance(cast, do.Release):
        preview.doing = "Already paid for"
        preview.notes = [Note("cast", "Lands at once", "It takes no action.", colour=theme.SPELL)]
    else:
        _show_timing(preview, table, begun(table, caster, spell, cast))
    preview.notes += effects(spell)
    if roll := casting_roll(table, caster, spell):
        _show_roll(
            preview, table, "Spell skill" if table.rules.casting == "skill" else "POW against Law", roll
        )
    works, touched = preview.chance[1] if preview.chance else 1.0, caught(table, spell, cast.target, centre)
    if spell.area:
        _show_caught(preview, table, spell, touched, works)
    elif touched:
        _show_target(preview, table, spell, touched[0], works)
    return preview


def _show_timing(preview: Preview, table: Table, casting: Casting) -> None:
    caster = preview.actor
    follows = "It follows its target. " if casting.spell.area and casting.target is not None else ""
    when = f"Lands {landing(table, caster, casting)}"
    preview.notes = [Note("cast", when, f"{follows}A wound may break it.", colour=theme.SPELL)]
    target = caster if casting.target is None else table.figures[casting.target]
    if target.side != caster.side and moves_before_spell(table, target, caster, casting):
        preview.warnings.append(moves_first(target, "If it hides, turn the spell on another or hold it."))


def effects(spell: Spell) -> Iterator[Note]:
    if spell.damage:
        armour = "Ignores armour" if spell.ignores_armour else "Armour counts"
        yield Note("fire", f"{spell.damage} damage", f"{armour}{'; a dodge avoids it' * spell.dodge}")
    if spell.heals:
        yield Note("heal", f"Heals {spell.heals}", "Stops bleeding")
    gains = {"armour": spell.armour, "to hit in melee": spell.melee_chance, "damage": spell.melee_damage}
    if boons := ", ".join(f"{signed(points)} {name}" for name, points in gains.items() if points):
        yield Note("ward", f"For {counted(spell.rounds, 'round')}", boons)
    if spell.gives:
        title = f"{terms.title(spell.gives.name)} for {counted(spell.rounds, 'round')}"
        yield Note("afflicted" if spell.hostile else "boon", title, explained(spell.gives))
    if spell.stuns:
        yield Note("bind", f"Stuns for {counted(spell.stuns, 'turn')}", "On a roll of POW against POW")
    if spell.summons:
        yield Note(
            "summon", f"Summons a {spoken(spell.summons.name).lower()}", "It acts from the round after"
        )


def _show_target(preview: Preview, table: Table, spell: Spell, target: Figure, works: float) -> None:
    preview.target = target
    rolled = spell_terms_between(table, spell, preview.actor, target)
    lands, damage, stuns = spell_forecast(rolled, table.rules, works)
    if spell.damage:
        armour = armour_points(rolled.damage.protection)
        preview.dice = f"{spell.damage} − {armour} armour" if armour != "0" else str(spell.damage)
        preview.changes = _spell_changes(rolled.damage)
        preview.lines += [Line("Chance to cast", percent(works))] * bool(preview.chance)
        show_damage(preview, table, damage, lands)
    if spell.stuns:
        preview.tiles.append(Line("Stuns", percent(stuns), theme.SPELL))
    if spell.gives and spell.hostile and not spell.damage:
        preview.tiles.append(Line("Lands", percent(lands), theme.SPELL))
    if target.side != preview.actor.side:
        for primed in rolled.triggers:
            preview.triggers.append(trigger_note(primed, preview.actor, target, "may"))


def _spell_changes(damage: Damage) -> list[Line]:
    return [
        Line(terms.title(", ".join(adjustment.traits)), words)
        for amount, adjustment in (("damage", damage.adjustment), ("wound", damage.wound))
        if (words := amount_words(amount, adjustment))
    ]


def _show_caught(preview: Preview, table: Table, spell: Spell, figures: list[Figure], works: float) -> None:
    lines = []
    for figure in figures:
        lands, damage, _ = spell_forecast(
            spell_terms_between(table, spell, preview.actor, figure), table.rules, works
        )
        friendly_fire = spell.hostile and figure.side == preview.actor.side
        colour = theme.WARNING if friendly_fire else theme.SPELL
        fells = f", fells {percent(fell_odds(damage, figure.body, False, table.rules.down_at))}"
        verb, odds = ("wounds", percent(at_least(damage, 1))) if spell.damage else ("touches", percent(lands))
        lines.append(
            Line(figure.name, f"{verb} {odds}" + fells * bool(spell.damage and figure.active), colour)
        )
        preview.tags.append(SquareTag(figure.square, "Friend!" if friendly_fire else odds, colour))
        if friendly_fire:
            preview.warnings.append(Note("warning", f"Catches {figure.name}, a friend", colour=colour))
    preview.listings["Caught, as they stand now" if lines else "Nobody is there now"] = lines
