"""Losing and regaining hit points."""

from typing import Literal

from skirmish.rules import events
from skirmish.rules.combat.damage import Damage
from skirmish.rules.combat.defences import Blow
from skirmish.rules.combat.reactions import in_rank_order
from skirmish.rules.events.combat import Fate
from skirmish.rules.model.body import LEGS, LOCATION_BY_FACE, Injury, Location, injure
from skirmish.rules.model.figure import LIVING, Figure, FigureId, State
from skirmish.rules.model.table import Loss
from skirmish.rules.odds.dice import Dice
from skirmish.rules.odds.skill_rolls import concentration_roll
from skirmish.rules.play.interruptions import cancel, cancel_attacks, end_spell
from skirmish.rules.play.live_table import LiveTable


def change_state(table: LiveTable, figure: Figure, state: State, why: Fate, by_firearm: bool = False) -> None:
    if state == figure.state:
        return
    if table.rules.morale and figure.active and state != "escaped" and why != "morale":
        loss = Loss(figure.side, by_firearm)
        if loss not in table.losses:
            table.emit(events.LossTaken(loss))
    table.emit(events.StateChanged(figure.id, state, why))
    table.verdict_due = True
    cancel_attacks(table, figure, "fallen")
    end_spell(table, figure, "fallen")
    if state not in LIVING:
        set_bleeding(table, figure, False)


def set_bleeding(table: LiveTable, figure: Figure, bleeding: bool) -> None:
    if bleeding != figure.bleeding:
        table.emit(events.BleedingChanged(figure.id, bleeding))


def strike(
    table: LiveTable,
    attacker: Figure,
    figure: Figure,
    blow: Blow | Literal["spell"],
    damage: Damage,
    knock_out: int = 0,
) -> bool:
    """Roll and deal the damage of any blow or spell. Returns whether it wounded."""
    roller, owner = table.roller, attacker.id
    rolled, bonus = damage.dice.roll(roller, owner, "damage"), damage.bonus.roll(roller, owner, "bonus")
    added = damage.adjustment.add
    total = damage.total(rolled, bonus, Dice(added.terms).roll(roller, owner, "added") if added.terms else 0)
    armour = damage.rolled_armour
    stops = armour.stops(armour.dice.roll(roller, figure.id, "armour-points")) if armour else None
    points = damage.through_armour(total, damage.armour if stops is None else stops)
    location, injury = None, None
    hit_points, parts, untreated = figure.hit_points, figure.parts, figure.untreated
    if points:
        if parts:
            location = LOCATION_BY_FACE[roller.roll(1, 20, owner, "location") - 1]
        injury = injure(figure.body, points, location, knock_out, table.rules.down_at)
        hit_points, parts, untreated = injury.hit_points, injury.parts, untreated + 1
    table.emit(
        events.Struck(
            figure.id, owner, blow, damage, total, points, location, hit_points, parts, untreated, stops
        )
    )
    if injury is not None:
        _suffer(
            table, figure, injury, location, knock_out, blow != "spell" and attacker.weapon.kind == "firearm"
        )
    return injury is not None


def _suffer(
    table: LiveTable, figure: Figure, injury: Injury, location: Location | None, knock_out: int, shot: bool
) -> None:
    if location in LEGS and location in figure.crippled and not figure.lame:
        table.emit(events.WentProne(figure.id, "lamed"))
    if injury.plight != "active":
        change_state(table, figure, injury.plight, "knock-out" if knock_out else "wound", shot)
    if not figure.active:
        return
    heavy = 100 * injury.points >= table.rules.major_wound_percent * figure.profile.hit_points
    if table.rules.wounds == "major" and (heavy or figure.last_round is not None):
        last_round = table.round + figure.hit_points
        if figure.last_round is None or last_round < figure.last_round:
            table.emit(events.MajorWound(figure.id, last_round))
    if figure.weapon.kind != "melee":
        cancel(table, figure, "wounded", "aimed-shot")
    if not figure.can_use(figure.weapon):
        cancel_attacks(table, figure, "wounded")
    roll = figure.casting and table.test(
        figure, "concentration", concentration_roll(figure.profile, table.rules)
    )
    if roll and not roll.succeeded:
        end_spell(table, figure, "wounded")


def drain(
    table: LiveTable,
    figure: Figure,
    points: int,
    why: Literal["bleeding", "trait", "fall"],
    by: FigureId | None = None,
) -> None:
    """A loss that is no wound: armour does not stop it, and it sets off nothing."""
    table.emit(events.HitPointsChanged(figure.id, why, -points, figure.hit_points - points, figure.parts, by))
    plight = figure.body.plight(table.rules.down_at)
    if plight != "active":
        change_state(table, figure, plight, why)


def bleed(table: LiveTable, figure: Figure) -> None:
    drain(table, figure, table.rules.bleeding, "bleeding")
    if figure.bleeding and table.passes(figure, "bleeding", figure.profile.characteristics.CON):
        set_bleeding(table, figure, False)


def heal(table: LiveTable, figure: Figure, points: int) -> None:
    body = figure.body.healed(max(0, points))
    gain = body.hit_points - figure.hit_points
    table.emit(events.HitPointsChanged(figure.id, "healing", gain, body.hit_points, body.parts))
    set_bleeding(table, figure, False)
    if figure.state == "down" and body.plight(table.rules.down_at) == "active":
        bring_round(table, figure, "healing")


def bring_round(table: LiveTable, figure: Figure, why: Fate) -> None:
    change_state(table, figure, "active" if table.is_free(figure.square) else "stirring", why)


def wake_the_stirring(table: LiveTable) -> None:
    for figure in in_rank_order(table.stirring):
        if figure.side not in table.beaten:
            bring_round(table, figure, "healing")
