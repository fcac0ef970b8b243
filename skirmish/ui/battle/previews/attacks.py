"""The forecast of an attack or an aimed shot."""

from typing import get_args

from skirmish.rules import choices as do
from skirmish.rules.battle import Battle
from skirmish.rules.combat.attack_terms import circumstances_of, viewpoint
from skirmish.rules.combat.damage import usual_protection
from skirmish.rules.combat.reactions import may_return_fire
from skirmish.rules.combat.targets import can_attack, follow_ups
from skirmish.rules.effects.changes import UNCHANGED
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.model.circumstances import RETURN_FIRE, Circumstances, Reaction
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.names import spoken
from skirmish.rules.odds.blows import fell_odds
from skirmish.rules.odds.forecast import Forecast, TriggerOdds, forecast
from skirmish.rules.odds.grading import success_odds
from skirmish.rules.odds.spread import Spread, at_least
from skirmish.rules.play.queue import moves_before
from skirmish.rules.standing_orders import presses_well
from skirmish.ui.art import theme
from skirmish.ui.battle.planning.plans import Plan, Planner
from skirmish.ui.battle.previews.preview import Line, Note, Preview, SquareTag, workings
from skirmish.ui.battle.previews.traits import (
    change_lines,
    push_mark,
    push_notes,
    trigger_note,
    trigger_percent,
)
from skirmish.ui.kit import percent
from skirmish.words import terms
from skirmish.words.damage import armour_points, dice_sum


def attack_preview(planner: Planner, plan: Plan, action: do.Attack | do.Aim) -> Preview:
    battle, figure, odds = planner.battle, planner.figure, planner.odds(plan)
    target, weapon = battle.figures[action.target], figure.weapon_in(plan.slot)
    preview = Preview(_title(planner, plan), figure, terms.title(weapon.name), target)
    preview.lines = workings(f"{terms.title(weapon.name)} skill", odds.chance)
    if weapon.misfire and weapon.misfire <= odds.chance.value:
        preview.lines.append(Line("Misfires", f"on {weapon.misfire}+", theme.ATTACK))
    preview.lines.append(Line("Chance to hit", percent(odds.hit)))
    preview.notes = [_defence(battle, odds)]
    if _need_only_land(odds):
        _show_landing(preview, odds)
    else:
        preview.notes.append(_armour(battle, target, odds, weapon.kind == "firearm"))
        _show_blow(preview, battle, odds, planner.terms(plan).knock_out)
    _show_sequel(preview, planner, plan, target)
    if battle.watch:
        with planner.in_position(plan):
            knock_out = action.knock_out if isinstance(action, do.Attack) else None
            at = circumstances_of(battle, figure, target, knock_out, planner.timing(plan))
            _show_traits(preview, battle, target, at, odds)
    return preview


def _title(planner: Planner, plan: Plan) -> str:
    offer = planner.offer
    if trait := plan.manoeuvre or (offer and offer.trait):
        return terms.title(trait)
    if offer:
        return terms.OCCASIONS[offer.occasion]
    return "Aimed shot" if isinstance(plan.action, do.Aim) else "Attack forecast"


def _need_only_land(odds: Forecast) -> bool:
    return odds.harm.harmless and not odds.wound


def headline(odds: Forecast) -> tuple[str, float]:
    """What the attack is for, and its chance."""
    return ("land", odds.lands) if _need_only_land(odds) else ("wound", odds.wound)


def _show_headline(preview: Preview, verb: str, chance: float) -> None:
    assert preview.target
    preview.chance = f"Chance to {verb}", chance
    preview.tags = [SquareTag(preview.target.square, f"{percent(chance)} to {verb}", preview.colour)]


def _show_landing(preview: Preview, odds: Forecast) -> None:
    _show_headline(preview, *headline(odds))
    preview.tiles = [Line("Hits", percent(odds.hit)), Line("Lands", percent(odds.lands), theme.GOLD)]


def _show_blow(preview: Preview, table: Table, odds: Forecast, knock_out: int) -> None:
    harm = odds.harm
    # The traits' part in the damage is itemised above the chart.
    preview.dice = (
        "" if harm.harmless else dice_sum(harm.dice.plus(harm.extra), harm.bonus, harm.half_bonus, UNCHANGED)
    )
    show_damage(preview, table, odds.damage, odds.lands, knock_out, odds.fell)
    if odds.wound and any(
        each.primed.on_target and each.primed.trigger.do == "damage" for each in odds.triggers
    ):
        # A trigger can hurt when no blow lands.
        preview.damage_title = "Damage if it wounds"
        preview.damage = {points: share / odds.wound for points, share in odds.damage if points}


def _show_traits(preview: Preview, table: Battle, target: Figure, at: Circumstances, odds: Forecast) -> None:
    """Call it with the attacker in position."""
    figure = preview.actor
    preview.changes = change_lines(viewpoint(combatant_of(table, figure), combatant_of(table, target), at))
    for each in odds.triggers:
        if _goes_unused(table, figure, target, each):
            continue
        preview.triggers.append(trigger_note(each.primed, figure, target, trigger_percent(each.chance)))
        if mark := push_mark(table, figure, target, each):
            preview.pushes.append(mark)
            preview.triggers += push_notes(mark, table.figures[mark.figure])
    if odds.backlash:
        tip = f"The damage that {figure.name} takes, on average, from what this attack sets off."
        preview.tiles.append(Line("In return", f"{odds.backlash:.1f}", theme.WARNING, tip))
    # These two are worked out only where a trait asks for them.
    preview.advantages = ["Flanking"] * at.flanked + ["High ground"] * (at.above > 0)
    if preview.advantages:
        where = ", ".join(preview.advantages).capitalize()
        preview.tags = [tag._replace(words=f"{where}: {tag.words}") for tag in preview.tags]


def _goes_unused(table: Battle, figure: Figure, target: Figure, odds: TriggerOdds) -> bool:
    """Whether it is a press that the standing orders would decline."""
    trigger = odds.primed.trigger
    if not (trigger.do == "press" and trigger.may and odds.primed.by_attacker):
        return False
    asked = table.orders[figure.side].traits == "ask"
    return not (asked or presses_well(table, figure, target, round(trigger.amount.mean)))


def _show_sequel(preview: Preview, planner: Planner, plan: Plan, target: Figure) -> None:
    """When an aimed shot comes, any follow-up, and return fire."""
    battle, figure = planner.battle, planner.figure
    if isinstance(plan.action, do.Aim):
        rank = figure.rank - battle.rules.wait * plan.action.waits
        preview.warnings.append(Note("aim", f"Shoots on DEX {rank}", "Ends the turn. A wound spoils it."))
        if moves_before(battle, target, battle.round, rank):
            preview.warnings.append(moves_first(target, "If it hides, take another shot or go into ambush."))
    elif planner.activated and (ranks := follow_ups(battle, figure, plan.slot)):
        steady = planner.moved + plan.route.inches <= battle.rules.follow_up_inches
        rank, slot = ranks[0]
        what = "Strikes again" if slot is None else f"Then the {spoken(figure.item_name(slot))}"
        preview.notes.append(
            Note("follow-up", f"{what} on DEX {rank}" if steady else "No follow-up after moving")
        )
    if _draws_fire(planner, plan, target):
        with planner.in_position(plan):
            reply = forecast(battle, target, figure, timing=RETURN_FIRE)
        detail = f"Wounds {percent(reply.wound)}; cover is no help against it."
        preview.warnings.append(
            Note("warning", f"{target.name} may return fire", detail, colour=theme.WARNING)
        )


def moves_first(target: Figure, then: str) -> Note:
    return Note("run", f"{target.name} may move first", then, colour=theme.WARNING)


def _draws_fire(planner: Planner, plan: Plan, target: Figure) -> bool:
    figure, offer = planner.figure, planner.offer
    if not may_return_fire(target) or (offer and offer.occasion in get_args(Reaction)):
        return False
    with planner.in_position(plan):
        return figure.weapon.kind != "melee" and can_attack(planner.battle, target, figure)


def show_damage(
    preview: Preview,
    table: Table,
    damage: Spread,
    lands: float,
    knock_out: int = 0,
    fell: float | None = None,
) -> None:
    """`damage` counts what does not land as 0 points. `fell` is given if triggers have a part in it."""
    assert preview.target
    body, down_at = preview.target.body, table.rules.down_at
    _show_headline(preview, "wound", at_least(damage, 1))
    landed = {points: odds - (0 if points else 1 - lands) for points, odds in damage}
    preview.damage = {points: odds / lands for points, odds in landed.items() if lands and odds > 1e-12}
    sure = (n for n in range(1, damage[-1][0] + 1) if fell_odds(((n, 1.0),), body, knock_out, down_at) == 1)
    preview.fells_at = next(sure, None)
    preview.tiles = [
        Line("Lands", percent(lands)),
        Line("Average", f"{sum(points * odds for points, odds in damage):.1f}"),
        Line(
            "Fells",
            percent(fell_odds(damage, body, knock_out, down_at) if fell is None else fell),
            theme.ATTACK,
        ),
    ]


def _defence(table: Table, odds: Forecast) -> Note:
    way = odds.defence
    if way is None:
        return Note("dodge", "No defence is possible")
    changes = ", ".join(f"{cause.lower()} {by}" for cause, by in map(terms.modifier, way.chance.modifiers))
    title = f"Likely defence: {terms.defence(way).lower()}"
    detail = changes and f"Skill {way.chance.skill}, {changes}"
    chance = percent(success_odds(way.chance, table.rules))
    gist = ", ".join(" ".join(terms.modifier(each)) for each in way.chance.modifiers if each.trait)
    return Note("block" if way.kind == "shield-parry" else way.kind, title, detail, chance, gist=gist)


def _armour(table: Table, target: Figure, odds: Forecast, firearm: bool) -> Note:
    protection = odds.harm.protection
    usual, now = armour_points(usual_protection(combatant_of(table, target))), armour_points(protection)
    detail = f"Rolled for each blow: {odds.harm.armour:.1f} on average" if protection.rolled else ""
    if now != usual:
        cause = " against firearms" * (firearm and not protection.traits)
        return Note("armour", f"Armour {usual} → {now}{cause}", detail, colour=theme.GOLD, folds=True)
    if now == "0":
        return Note("armour", "No armour", minor=True)
    return Note("armour", f"Armour stops {now}", detail, folds=True)
