"""The share of a figure's health that a blow takes, by the rules' exact odds."""

from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.combat.attack_terms import AttackTerms
from skirmish.rules.combat.damage import Harm, blow_spread
from skirmish.rules.combat.defences import Blow, Defence
from skirmish.rules.effects.on_table import at_rest
from skirmish.rules.effects.triggers import Primed
from skirmish.rules.model.body import LEGS, LOCATION_BY_FACE, LOCATION_FACES, LOCATIONS, Body, injure
from skirmish.rules.model.combatant import Combatant, Loadout, combatant
from skirmish.rules.odds.blows import blow_odds
from skirmish.rules.odds.grading import Result
from skirmish.rules.odds.spread import Spread

# A figure on its last hit point still strikes as hard as ever, so it keeps this much of its health.
_ON_ITS_FEET = 0.35
_Losses = tuple[float, float, float]  # the mean loss of health, and the odds of felling and of wounding
_CRIPPLED = {"weapon-arm": 0.15, "shield-arm": 0.85} | dict.fromkeys(LEGS, 0.5)


class AttackValue(NamedTuple):
    loss: float  # of health, on average
    fell: float
    wound: float
    hit: float  # the target must use up a defence
    feint: int = 0
    cost: float = 0.0  # the attacker's own loss of health, by triggers
    chances: tuple[tuple[Primed, float], ...] = ()  # of each trigger that may act


@lru_cache(maxsize=8192)
def health(body: Body, down_at: int) -> float:
    """How much is left of a figure that is still in the fight: 1 when it is whole."""
    spare = max(0, body.hit_points - down_at) / max(1, body.full - down_at)
    left = _ON_ITS_FEET + (1 - _ON_ITS_FEET) * spare
    for location, points in zip(LOCATIONS, body.parts, strict=False):
        if points <= 0:
            left *= _CRIPPLED.get(location, 1)
    return left


@lru_cache(maxsize=32768)
def _wound(body: Body, points: int, knock_out: int, down_at: int) -> tuple[float, float]:
    """The health that so many points take on average, and the odds that they fell."""
    left = fell = 0.0
    for location, faces in LOCATION_FACES.items() if body.parts else [(None, len(LOCATION_BY_FACE))]:
        hit_points, parts, plight, _ = injure(body, points, location, knock_out, down_at)
        if plight == "active":
            left += faces * health(Body(body.full, hit_points, parts, body.paper_tiger), down_at)
        else:
            fell += faces
    return health(body, down_at) - left / len(LOCATION_BY_FACE), fell / len(LOCATION_BY_FACE)


def spread_value(damage: Spread, body: Body, knock_out: int, down_at: int) -> _Losses:
    loss = fell = wound = 0.0
    for points, odds in damage:
        if points:
            taken, felled = _wound(body, points, knock_out, down_at)
            loss += odds * taken
            fell += odds * felled
            wound += odds
    return loss, fell, wound


@lru_cache(maxsize=4096)
def fresh(loadout: Loadout) -> tuple[Combatant, Body]:
    """As the figure is set out."""
    figure = at_rest(loadout)
    return combatant(figure, loadout), figure.body


@lru_cache(maxsize=32768)
def _blow_value(harm: Harm, blow: Blow, body: Body, knock_out: int, down_at: int) -> _Losses:
    return spread_value(blow_spread(harm, blow), body, knock_out, down_at)


def blows_value(terms: AttackTerms, blows: dict[Blow, float], body: Body, down_at: int) -> _Losses:
    loss = fell = wound = 0.0
    for blow, odds in blows.items():
        taken, felled, wounded = _blow_value(terms.harm, blow, body, terms.knock_out, down_at)
        loss, fell, wound = loss + odds * taken, fell + odds * felled, wound + odds * wounded
    return loss, fell, wound


def loss_after(terms: AttackTerms, result: Result, way: Defence, body: Body, down_at: int) -> float:
    """To an attack that has succeeded with this result, and meets this defence."""
    blows = blow_odds(terms.rolls, result, way)
    return sum(
        [odds * _blow_value(terms.harm, blow, body, terms.knock_out, down_at)[0] for blow, odds in blows], 0.0
    )
