"""The forecast of an attack or an aimed shot."""

from typing import get_args

from skirmish.rules import choices as do
from skirmish.rules.combat.damage import usual_protection
from skirmish.rules.combat.reactions import may_return_fire
from skirmish.rules.combat.targets import can_attack, follow_ups
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.model.circumstances import RETURN_FIRE, Reaction
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.odds.blows import fell_odds
from skirmish.rules.odds.forecast import Forecast, forecast
from skirmish.rules.odds.grading import success_odds
from skirmish.rules.odds.spread import Spread, at_least
from skirmish.rules.play.queue import moves_before
from skirmish.ui.art import theme
from skirmish.ui.battle.planning.plans import Plan, Planner
from skirmish.ui.battle.previews.preview import Line, Note, Preview, SquareTag, workings
from skirmish.ui.kit import percent
from skirmish.words import terms
from skirmish.words.damage import armour_text, harm_text


def attack_preview(planner: Planner, plan: Plan, action: do.Attack | do.Aim) -> Preview:
    battle, figure, odds = planner.battle, planner.figure, planner.odds(plan)
    target, weapon = battle.figures[action.target], figure.weapon_in(plan.slot)
    title = "Aimed shot" if isinstance(action, do.Aim) else "Attack forecast"
    preview = Preview(terms.OCCASIONS[planner.offer.occasion] if planner.offer else title, figure, "", target)
    preview.doing = terms.title(weapon.name)
    preview.lines = workings(f"{terms.title(weapon.name)} skill", odds.chance)
    if weapon.misfire and weapon.misfire <= odds.chance.value:
        preview.lines.append(Line("Misfires", f"on {weapon.misfire}+", theme.ATTACK))
    preview.lines.append(Line("Chance to hit", percent(odds.hit)))
    preview.notes = [_defence(battle, odds), _armour(battle, target, odds, weapon.kind == "firearm")]
    if isinstance(action, do.Aim):
        rank = figure.rank - battle.rules.wait * action.waits
        preview.warnings.append(Note("aim", f"Shoots on DEX {rank}", "Ends the turn. A wound spoils it."))
        if moves_before(battle, target, battle.round, rank):
            preview.warnings.append(moves_first(target, "If it hides, take another shot or go into ambush."))
    elif planner.activated and (ranks := follow_ups(battle, figure, plan.slot)):
        steady = battle.moved + plan.route.inches <= battle.rules.follow_up_inches
        again = f"Strikes again on DEX {ranks[0][0]}" if steady else "No follow-up after moving"
        preview.notes.append(Note("follow-up", again))
    if _draws_fire(planner, plan, target):
        with planner.in_position(plan):
            reply = forecast(battle, target, figure, timing=RETURN_FIRE)
        detail = f"Wounds {percent(reply.wound)}; cover is no help against it."
        preview.warnings.append(
            Note("warning", f"{target.name} may return fire", detail, colour=theme.WARNING)
        )
    preview.dice = harm_text(odds.harm)
    show_damage(preview, battle, odds.damage, odds.lands, planner.terms(plan).knock_out)
    return preview


def moves_first(target: Figure, then: str) -> Note:
    return Note("run", f"{target.name} may move first", then, colour=theme.WARNING)


def _draws_fire(planner: Planner, plan: Plan, target: Figure) -> bool:
    figure, offer = planner.figure, planner.offer
    if not may_return_fire(target) or (offer and offer.occasion in get_args(Reaction)):
        return False
    with planner.in_position(plan):
        return figure.weapon.kind != "melee" and can_attack(planner.battle, target, figure)


def show_damage(preview: Preview, table: Table, damage: Spread, lands: float, knock_out: int = 0) -> None:
    """`damage` counts what does not land as 0 points."""
    assert preview.target
    body, down_at, wound = preview.target.body, table.rules.down_at, at_least(damage, 1)
    preview.chance = "Chance to wound", wound
    preview.tags = [SquareTag(preview.target.square, f"{percent(wound)} to wound", preview.colour)]
    landed = {points: odds - (0 if points else 1 - lands) for points, odds in damage}
    preview.damage = {points: odds / lands for points, odds in landed.items() if odds > 1e-12}
    sure = (n for n in range(1, damage[-1][0] + 1) if fell_odds(((n, 1.0),), body, knock_out, down_at) == 1)
    preview.fells_at = next(sure, None)
    preview.tiles = [
        Line("Lands", percent(lands)),
        Line("Average", f"{sum(points * odds for points, odds in damage):.1f}"),
        Line("Fells", percent(fell_odds(damage, body, knock_out, down_at)), theme.ATTACK),
    ]


def _defence(table: Table, odds: Forecast) -> Note:
    way = odds.defence
    if way is None:
        return Note("dodge", "No defence is possible")
    changes = ", ".join(f"{cause.lower()} {by}" for cause, by in map(terms.modifier, way.chance.modifiers))
    title = f"Likely defence: {terms.defence(way).lower()}"
    detail = changes and f"Skill {way.chance.skill}, {changes}"
    chance = percent(success_odds(way.chance, table.rules))
    return Note("block" if way.kind == "shield-parry" else way.kind, title, detail, chance)


def _armour(table: Table, target: Figure, odds: Forecast, firearm: bool) -> Note:
    usual, now = armour_text(usual_protection(combatant_of(table, target))), armour_text(odds.harm.protection)
    if firearm and now != usual:
        return Note("armour", f"Armour {usual} → {now} against firearms", colour=theme.GOLD)
    return Note("armour", f"Armour stops {now}" if now != "0" else "No armour")
