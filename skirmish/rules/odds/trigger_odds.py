"""The exact odds that an attack sets off each trigger, from every way in which it can turn out."""

from functools import lru_cache
from operator import add

from skirmish.rules.combat.attack_terms import AttackTerms
from skirmish.rules.combat.damage import Harm, blow_spread, blow_taken
from skirmish.rules.combat.defences import Blow, Defence, clash
from skirmish.rules.effects.facts import score_of
from skirmish.rules.effects.triggers import Exchange, Primed, goes_off, is_welcome
from skirmish.rules.model.body import LOCATION_BY_FACE, LOCATION_FACES, Body, Plight, injure
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.traits import Trigger
from skirmish.rules.odds.blows import NO_DEFENCE, best_defence
from skirmish.rules.odds.dice import dice_odds
from skirmish.rules.odds.grading import SUCCESSES, Result, result_odds
from skirmish.rules.odds.skill_rolls import SkillRoll, characteristic_roll
from skirmish.rules.odds.spread import NOTHING, Spread, combined, mapped, mixed

Aftermath = tuple[int, Plight, int]  # the points through armour, the plight and the hit points left
Outcomes = list[tuple[float, int, Exchange]]  # each with its probability and the points through armour


def resisting_roll(trigger: Trigger, figure: Combatant) -> SkillRoll:
    return characteristic_roll(score_of(figure.profile, trigger.resist), figure.rules)


def unresisted(trigger: Trigger, figure: Combatant) -> float:
    return 1 - resisting_roll(trigger, figure).success(figure.rules.rolls) if trigger.resist else 1.0


def amount_odds(trigger: Trigger) -> Spread:
    return mapped(dice_odds(trigger.amount), lambda amount: max(0, amount))


def _is_used(primed: Primed) -> bool:
    return not primed.trigger.may or is_welcome(primed.held.trait, primed.trigger)


@lru_cache(maxsize=16384)
def _aftermaths(
    harm: Harm, blow: Blow, body: Body, knock_out: int, down_at: int, finely: bool
) -> dict[Aftermath, float]:
    """Unless `finely`, all wounds that leave the same plight are one."""
    found: dict[Aftermath, float] = {}
    for points, odds in blow_spread(harm, blow):
        for location, faces in LOCATION_FACES.items() if body.parts else [(None, len(LOCATION_BY_FACE))]:
            after: Aftermath = 0, "active", body.hit_points
            if points:
                hit_points, _, plight, _ = injure(body, points, location, knock_out, down_at)
                after = (points, plight, hit_points) if finely else (1, plight, 0)
            found[after] = found.get(after, 0.0) + odds * faces / len(LOCATION_BY_FACE)
    return found


def outcomes_after(
    terms: AttackTerms,
    result: Result,
    way: Defence | None,
    target: Combatant,
    body: Body,
    finely: bool = False,
) -> Outcomes:
    """Of an attack that has succeeded with this result, and meets this defence."""
    rules, harm, kind, found = target.rules, terms.harm, way.kind if way else "", []
    finely |= any(fact != "grade" for each in terms.triggers for fact, _, _ in each.held.late)
    defended = NO_DEFENCE if way is None else result_odds(terms.rolls, way.chance.value, way.chance.ease)
    for defence, share in defended.items():
        blow = clash(result, defence).blow
        if blow is None:
            unhurt = Exchange(
                result, kind, defence, False, False, "active", target.stunned, body.hit_points, body.full
            )
            found.append((share, 0, unhurt))
            continue
        crushes = harm.special == "crush" and not target.stunned and blow_taken(harm, blow) == "special"
        stands = characteristic_roll(target.profile.characteristics.CON, rules) if crushes else None
        aftermaths = _aftermaths(harm, blow, body, terms.knock_out, rules.down_at, finely)
        for (points, plight, left), odds in aftermaths.items():
            exchange = Exchange(
                result, kind, defence, True, points > 0, plight, target.stunned, left, body.full
            )
            steady = stands.success(terms.rolls) if stands and points and plight == "active" else 1.0
            found.append((share * odds * steady, points, exchange))
            if steady < 1:
                found.append((share * odds * (1 - steady), points, exchange._replace(stunned=True)))
    return found


def _outcomes(terms: AttackTerms, target: Combatant, body: Body, finely: bool) -> Outcomes:
    """Against the best defence."""
    results = result_odds(terms.rolls, terms.chance.value, terms.chance.ease, terms.misfire)
    missed = Exchange("failure", stunned=target.stunned, hit_points=body.hit_points, full=body.full)
    failed = 1 - results["fumble"] - sum([results[result] for result in SUCCESSES])
    found = [(failed, 0, missed), (results["fumble"], 0, missed._replace(attack="fumble"))]
    for result in SUCCESSES:
        way = best_defence(terms.rolls, result, terms.defences, terms.harm)
        for odds, points, exchange in outcomes_after(terms, result, way, target, body, finely):
            found.append((results[result] * odds, points, exchange))
    return found


def chances_among(
    outcomes: Outcomes, triggers: tuple[Primed, ...], attacker: Combatant, target: Combatant
) -> list[float]:
    """For each trigger, the probability that it is set off, used and not resisted."""
    chances = []
    for primed in triggers:
        chance = sum([odds for odds, _, exchange in outcomes if odds and goes_off(primed, exchange)], 0.0)
        if not primed.trigger.picks:
            chance *= unresisted(primed.trigger, target if primed.on_target else attacker)
        chances.append(chance * _is_used(primed))
    return chances


@lru_cache(maxsize=16384)
def trigger_chances(terms: AttackTerms, attacker: Combatant, target: Combatant, body: Body) -> list[float]:
    return chances_among(_outcomes(terms, target, body, False), terms.triggers, attacker, target)


def with_triggered_damage(terms: AttackTerms, target: Combatant, body: Body) -> tuple[Spread, float]:
    """The points that the blow and its triggers take from the target, and the odds that they fell it."""
    harming = [
        each for each in terms.triggers if each.trigger.do == "damage" and each.on_target and _is_used(each)
    ]
    extras: dict[tuple[bool, ...], Spread] = {}
    spreads, fell = [], 0.0
    for odds, points, exchange in _outcomes(terms, target, body, True):
        acting = tuple([goes_off(each, exchange) for each in harming])
        if acting not in extras:
            extras[acting] = NOTHING
            for primed, acts in zip(harming, acting, strict=True):
                more = mixed([(acts * unresisted(primed.trigger, target), amount_odds(primed.trigger))])
                extras[acting] = combined(extras[acting], more, add)
        spreads.append((odds, tuple([(points + extra, share) for extra, share in extras[acting] if share])))
        enough = max(1, exchange.hit_points - target.rules.down_at) if exchange.plight == "active" else 0
        fell += odds * sum([share for extra, share in extras[acting] if extra >= enough], 0.0)
    return mixed(spreads), fell
