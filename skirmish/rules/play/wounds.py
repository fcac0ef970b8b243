"""Losing and regaining hit points."""

from typing import Literal

from skirmish.rules import events as news
from skirmish.rules.body import LEGS, LOCATION_BY_FACE, Injury, Location, injure
from skirmish.rules.damage import Damage
from skirmish.rules.defences import Blow
from skirmish.rules.events.combat import Fate
from skirmish.rules.figure import LIVING, Figure, State
from skirmish.rules.play.setbacks import cancel, cancel_attacks, end_spell
from skirmish.rules.play.stage import Stage
from skirmish.rules.skills import concentration_roll
from skirmish.rules.threats import in_rank_order


def change_state(stage: Stage, figure: Figure, state: State, why: Fate) -> None:
    if state == figure.state:
        return
    stage.emit(news.StateChanged(figure.id, state, why))
    stage.verdict_due = True
    cancel_attacks(stage, figure, "fallen")
    end_spell(stage, figure, "fallen")
    if state not in LIVING:
        set_bleeding(stage, figure, False)


def set_bleeding(stage: Stage, figure: Figure, bleeding: bool) -> None:
    if bleeding != figure.bleeding:
        stage.emit(news.BleedingChanged(figure.id, bleeding))


def strike(
    stage: Stage,
    attacker: Figure,
    figure: Figure,
    blow: Blow | Literal["spell"],
    damage: Damage,
    knock_out: bool = False,
) -> bool:
    """Roll and deal the damage of any blow or spell. Returns whether it wounded."""
    roller, owner = stage.roller, attacker.id
    total = damage.total(damage.dice.roll(roller, owner, "damage"), damage.bonus.roll(roller, owner, "bonus"))
    points = damage.through_armour(total)
    location, injury = None, None
    hit_points, parts, untreated = figure.hit_points, figure.parts, figure.untreated
    if points:
        if parts:
            location = LOCATION_BY_FACE[roller.roll(1, 20, owner, "location") - 1]
        injury = injure(figure.body, points, location, knock_out, stage.rules.down_at)
        hit_points, parts, untreated = injury.hit_points, injury.parts, untreated + 1
    stage.emit(
        news.Struck(figure.id, owner, blow, damage, total, points, location, hit_points, parts, untreated)
    )
    if injury is not None:
        _suffer(stage, figure, injury, location, knock_out)
    return injury is not None


def _suffer(stage: Stage, figure: Figure, injury: Injury, location: Location | None, knock_out: bool) -> None:
    if location in LEGS and location in figure.crippled and not figure.lame:
        stage.emit(news.WentProne(figure.id, "lamed"))
    if injury.plight != "active":
        change_state(stage, figure, injury.plight, "knock-out" if knock_out else "wound")
    if not figure.active:
        return
    if stage.rules.wounds == "major" and (injury.heavy or figure.last_round is not None):
        last_round = stage.round + figure.hit_points
        if figure.last_round is None or last_round < figure.last_round:
            stage.emit(news.MajorWound(figure.id, last_round))
    if figure.weapon.kind != "melee":
        cancel(stage, figure, "wounded", "aimed-shot")
    if not figure.can_use(figure.weapon):
        cancel_attacks(stage, figure, "wounded")
    if (
        figure.casting
        and not stage.test(figure, "concentration", concentration_roll(figure.profile)).succeeded
    ):
        end_spell(stage, figure, "wounded")


def bleed(stage: Stage, figure: Figure) -> None:
    stage.emit(news.HitPointsChanged(figure.id, "bleeding", -1, figure.hit_points - 1, figure.parts))
    plight = figure.body.plight(stage.rules.down_at)
    if plight != "active":
        change_state(stage, figure, plight, "bleeding")
    if figure.bleeding and stage.passes(figure, "bleeding", figure.profile.characteristics.CON):
        set_bleeding(stage, figure, False)


def heal(stage: Stage, figure: Figure, points: int) -> None:
    body = figure.body.healed(points)
    gain = body.hit_points - figure.hit_points
    stage.emit(news.HitPointsChanged(figure.id, "healing", gain, body.hit_points, body.parts))
    set_bleeding(stage, figure, False)
    if figure.state == "down" and body.plight(stage.rules.down_at) == "active":
        bring_round(stage, figure, "healing")


def bring_round(stage: Stage, figure: Figure, why: Fate) -> None:
    change_state(stage, figure, "active" if stage.is_free(figure.square) else "stirring", why)


def wake_the_stirring(stage: Stage) -> None:
    for figure in in_rank_order(stage.stirring):
        if figure.side not in stage.beaten:
            bring_round(stage, figure, "healing")
