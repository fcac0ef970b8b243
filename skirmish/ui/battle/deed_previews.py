"""Forecasts of the actions that are not attacks. Each is made with the figure where it would act."""

from collections import defaultdict
from collections.abc import Iterator

from skirmish.rules import choices as do
from skirmish.rules.chance import Chance, work_out
from skirmish.rules.damage import Spread, damage_odds, spell_damage
from skirmish.rules.defences import defences
from skirmish.rules.dice import Dice, dice_odds
from skirmish.rules.errands import (
    FIRST_AID_HEALS,
    challenge_chance,
    first_aid_chance,
    nerve_chance,
    task_chance,
)
from skirmish.rules.exchange import CONTEST_DIE, FUMBLE_COST, TASK_DIE, dice_earned, dice_won
from skirmish.rules.figure import Casting, Figure
from skirmish.rules.forecast import fell_odds, wound_odds
from skirmish.rules.grading import SUCCESSES, Result, result_odds, success_odds
from skirmish.rules.names import spoken
from skirmish.rules.profile import Spell
from skirmish.rules.queue import moves_before_spell
from skirmish.rules.skills import CLUMSY, clumsiness
from skirmish.rules.spells import (
    area_of,
    begun,
    binding_chance,
    casting_chance,
    caught,
    centre_of,
    known_spell,
)
from skirmish.rules.table import Table
from skirmish.ui.battle.attack_preview import moves_first, show_damage
from skirmish.ui.battle.preview import Line, Note, Preview, Tag, workings
from skirmish.ui.kit import percent, theme
from skirmish.words import terms
from skirmish.words.conditions import landing
from skirmish.words.referee import counted


def _results(table: Table, chance: Chance, clumsy: int = 0) -> dict[Result, float]:
    """The odds of each result of a roll that armour makes Hard `clumsy` times in a hundred."""
    rules = table.rules
    hard = work_out(chance.skill, (*chance.modifiers, CLUMSY), rules.difficulty)
    usual, hindered = (result_odds(rules.grading, rules.difficulty, c.value, c.ease) for c in (chance, hard))
    share = min(1, clumsy / 100)
    return {result: (1 - share) * usual[result] + share * hindered[result] for result in usual}


def _show_roll(preview: Preview, table: Table, name: str, chance: Chance, skill: bool) -> dict[Result, float]:
    clumsy = clumsiness(preview.actor.profile, table.rules) if skill else 0
    results = _results(table, chance, clumsy)
    preview.chance = "Chance of success", sum(results[result] for result in SUCCESSES)
    preview.lines = workings(name, chance)
    if clumsy:
        preview.lines.append(Line("Armour makes it Hard", f"{clumsy}% of the time", theme.ATTACK))
    return results


def _at_least(dice: Dice, points: int) -> float:
    return sum(odds for total, odds in dice_odds(dice) if total >= points)


def _dice(count: int, sides: int) -> tuple[tuple[int, int], ...]:
    return ((count, sides),) if count else ()


def first_aid_preview(table: Table, figure: Figure, patient: Figure) -> Preview:
    preview = Preview("First aid", figure, "Treats one wound", patient, colour=theme.GOOD)
    _show_roll(preview, table, "First aid skill", first_aid_chance(table, figure), skill=True)
    usual, special, critical = (FIRST_AID_HEALS[result] for result in ("success", "special", "critical"))
    preview.notes = [Note("heal", f"Heals {usual}", f"{special} on a special, {critical} on a critical")]
    if patient.bleeding:
        preview.notes.append(Note("bleeding", "Stops the bleeding"))
    return preview


def work_preview(table: Table, figure: Figure, number: int) -> Preview:
    task, left = table.scenario.tasks[number], table.tasks[number].hit_points
    preview = Preview("Task", figure, terms.title(task.name), colour=theme.GOLD)
    name = f"{terms.title(task.skill)} skill"
    results = _show_roll(preview, table, name, task_chance(table, figure, number), skill=True)
    detail = f"A success takes off 1D{TASK_DIE}, a critical 2D{TASK_DIE}. A fumble makes it harder."
    preview.notes = [Note("task", f"{left} of {task.hit_points} points to go", detail)]
    done = sum(odds * _at_least(Dice(_dice(dice_earned(r), TASK_DIE)), left) for r, odds in results.items())
    preview.tiles = [Line("Done with this try", percent(done), theme.GOLD)]
    return preview


def challenge_preview(table: Table, figure: Figure, target: Figure) -> Preview:
    preview = Preview("Challenge", figure, "Intimidates", target)
    threats = _show_roll(preview, table, "Intimidate skill", challenge_chance(table, figure), skill=False)
    nerve = nerve_chance(table, target)
    shaken = yields = 0.0
    for answer, answer_odds in _results(table, nerve).items():
        for threat, threat_odds in threats.items():
            panic = FUMBLE_COST.terms if answer == "fumble" else ()
            lost = Dice(_dice(dice_won(threat, answer), CONTEST_DIE) + panic)
            shaken += answer_odds * threat_odds * _at_least(lost, 1)
            yields += answer_odds * threat_odds * _at_least(lost, target.nerve)
    detail = f"The better grade takes 1D{CONTEST_DIE} off. At 0 it yields."
    preview.notes = [
        Note("block", "Resists", value=percent(success_odds(nerve, table.rules))),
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
    if chance := casting_chance(table, caster, spell):
        by_skill = table.rules.casting == "skill"
        _show_roll(preview, table, "Spell skill" if by_skill else "POW against Law", chance, by_skill)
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
    if boons := ", ".join(f"{terms.signed(points)} {name}" for name, points in gains.items() if points):
        yield Note("ward", f"For {counted(spell.rounds, 'round')}", boons)
    if spell.stuns:
        yield Note("bind", f"Stuns for {counted(spell.stuns, 'turn')}", "On a roll of POW against POW")
    if spell.summons:
        yield Note(
            "summon", f"Summons a {spoken(spell.summons.name).lower()}", "It acts from the round after"
        )


def _spell_odds(table: Table, spell: Spell, figure: Figure, works: float) -> tuple[float, Spread]:
    """The chance that the spell touches the figure as things stand, and the damage that it then takes."""
    rules = table.rules
    ways = defences(figure, None, rules) if spell.dodge and figure.active else ()
    lands = works * (1 - success_odds(ways[0].chance, rules) if ways else 1)
    damage = defaultdict(float, {0: 1 - lands})
    for points, odds in damage_odds(spell_damage(spell, figure, rules)):
        damage[points] += lands * odds
    return lands, tuple(sorted(damage.items()))


def _show_target(preview: Preview, table: Table, spell: Spell, target: Figure, works: float) -> None:
    preview.target = target
    lands, damage = _spell_odds(table, spell, target, works)
    if spell.damage:
        armour = spell_damage(spell, target, table.rules).armour
        preview.dice = f"{spell.damage} − {armour} armour" if armour else str(spell.damage)
        preview.lines += [Line("Chance to cast", percent(works))] * bool(preview.chance)
        show_damage(preview, table, damage, lands)
    if spell.stuns:
        bound = lands * success_odds(binding_chance(preview.actor, target), table.rules)
        preview.tiles.append(Line("Stuns", percent(bound), theme.SPELL))


def _show_caught(preview: Preview, table: Table, spell: Spell, figures: list[Figure], works: float) -> None:
    lines = []
    for figure in figures:
        lands, damage = _spell_odds(table, spell, figure, works)
        friendly_fire = spell.hostile and figure.side == preview.actor.side
        colour = theme.WARNING if friendly_fire else theme.SPELL
        fells = f", fells {percent(fell_odds(damage, figure.body, False, table.rules.down_at))}"
        verb, odds = ("wounds", percent(wound_odds(damage))) if spell.damage else ("touches", percent(lands))
        lines.append(
            Line(figure.name, f"{verb} {odds}" + fells * bool(spell.damage and figure.active), colour)
        )
        preview.tags.append(Tag(figure.square, "Friend!" if friendly_fire else odds, colour))
        if friendly_fire:
            preview.warnings.append(Note("warning", f"Catches {figure.name}, a friend", colour=colour))
    preview.listings["Caught, as they stand now" if lines else "Nobody is there now"] = lines
