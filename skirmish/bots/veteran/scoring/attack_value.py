"""The share of a figure's health that an attack or a spell takes, by the rules' exact odds."""

from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.combat.attack_terms import (
    ACTION,
    AttackTerms,
    Circumstances,
    Timing,
    attack_terms,
    circumstances,
    may_feint,
)
from skirmish.rules.combat.damage import Harm, blow_spread
from skirmish.rules.combat.defences import Blow
from skirmish.rules.combat.spell_terms import spell_forecast, spell_terms
from skirmish.rules.model.body import LEGS, LOCATION_BY_FACE, LOCATION_FACES, LOCATIONS, Body, injure
from skirmish.rules.model.combatant import Combatant, Loadout, combatant
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.profile import Spell
from skirmish.rules.model.scenario import Placement
from skirmish.rules.odds.forecast import feint_for, landing_odds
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
def _wound(body: Body, points: int, knock_out: bool, down_at: int) -> tuple[float, float]:
    """The health that so many points take on average, and the odds that they fell."""
    left = fell = 0.0
    for location, faces in LOCATION_FACES.items() if body.parts else [(None, len(LOCATION_BY_FACE))]:
        hit_points, parts, plight, _ = injure(body, points, location, knock_out, down_at)
        if plight == "active":
            left += faces * health(Body(body.full, hit_points, parts, body.paper_tiger), down_at)
        else:
            fell += faces
    return health(body, down_at) - left / len(LOCATION_BY_FACE), fell / len(LOCATION_BY_FACE)


def _spread_value(damage: Spread, body: Body, knock_out: bool, down_at: int) -> _Losses:
    loss = fell = wound = 0.0
    for points, odds in damage:
        if points:
            taken, felled = _wound(body, points, knock_out, down_at)
            loss += odds * taken
            fell += odds * felled
            wound += odds
    return loss, fell, wound


def fresh(loadout: Loadout) -> tuple[Combatant, Body]:
    """As the figure is set out."""
    figure = Figure.set_out(0, Placement(loadout.profile, 0, (0, 0)), loadout.rules)
    return combatant(figure, loadout), figure.body


@lru_cache(maxsize=32768)
def _blow_value(harm: Harm, blow: Blow, body: Body, knock_out: bool, down_at: int) -> _Losses:
    return _spread_value(blow_spread(harm, blow), body, knock_out, down_at)


def value_of(terms: AttackTerms, feint: int, body: Body, down_at: int) -> AttackValue:
    """The feint is already in the terms."""
    hit, blows = landing_odds(terms)
    loss = fell = wound = 0.0
    for blow, odds in blows.items():
        taken, felled, wounded = _blow_value(terms.harm, blow, body, terms.knock_out, down_at)
        loss, fell, wound = loss + odds * taken, fell + odds * felled, wound + odds * wounded
    return AttackValue(loss, fell, wound, hit, feint)


@lru_cache(maxsize=4096)
def _timed(at: Circumstances, used: int, timing: Timing) -> Circumstances:
    return at._replace(defences_used=used, timing=timing)


@lru_cache(maxsize=65536)
def attack_value(
    attacker: Combatant, target: Combatant, body: Body, used: int, at: Circumstances | None, timing: Timing
) -> AttackValue:
    """With the best feint, after `used` defences. With no `at`, a blow or a shot at the weapon's range."""
    place, loadout = at or circumstances(attacker.weapon.range or 1), attacker.loadout
    terms = attack_terms(attacker, target, _timed(place, used, timing))
    feint = feint_for(terms.unitemised()) if may_feint(loadout.profile, attacker.hand, loadout.rules) else 0
    return value_of(terms.with_feint(feint), feint, body, loadout.rules.down_at)


def plain_value(attacker: Combatant, target: Combatant, body: Body, used: int = 0) -> AttackValue:
    return attack_value(attacker, target, body, used, None, ACTION)


@lru_cache(maxsize=8192)
def spell_value(spell: Spell, caster: Combatant, target: Combatant, body: Body) -> AttackValue:
    """A spell that has landed. Its `hit` is the probability that it is not dodged."""
    touches, damage, _ = spell_forecast(spell_terms(spell, caster, target), target.rules)
    return AttackValue(*_spread_value(damage, body, False, target.rules.down_at), touches)
