"""The exact odds that an attack sets off each trigger, from every way in which it can turn out."""

from collections.abc import Mapping
from functools import lru_cache
from operator import add
from typing import NamedTuple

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
from skirmish.rules.odds.grading import RESULTS, SUCCESSES, Result, odds_at
from skirmish.rules.odds.skill_rolls import SkillRoll, characteristic_roll
from skirmish.rules.odds.spread import NOTHING, Spread, combined, mapped, mixed

Aftermath = tuple[int, Plight, int]  # the points through armour, the plight and the hit points left
Outcomes = list[tuple[float, int, Exchange]]  # each with its probability and the points through armour
_WITHOUT_A_BLOW = ("misses", "is-missed", "parries", "dodges", "blocks")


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


class _Mark(NamedTuple):
    """All that decides what a blow makes of its target."""

    harm: Harm
    body: Body
    knock_out: int
    down_at: int
    stunned: bool
    steady: float  # the odds that a crushing blow does not stun it


def _mark(terms: AttackTerms, target: Combatant, body: Body) -> _Mark:
    rules, crushes = target.rules, terms.harm.special == "crush" and not target.stunned
    steady = (
        characteristic_roll(target.profile.characteristics.CON, rules).success(rules.rolls)
        if crushes
        else 1.0
    )
    return _Mark(terms.harm, body, terms.knock_out, rules.down_at, target.stunned, steady)


def _outcomes(mark: _Mark, result: Result, kind: str, defence: Result, finely: bool) -> Outcomes:
    """Of an attack roll and a defence roll with these results."""
    harm, body, knock_out, down_at, stunned, _ = mark
    blow = clash(result, defence).blow if result in SUCCESSES else None
    if blow is None:
        return [
            (
                1.0,
                0,
                Exchange(result, kind, defence, False, False, "active", stunned, body.hit_points, body.full),
            )
        ]
    found = []
    for (points, plight, left), odds in _aftermaths(harm, blow, body, knock_out, down_at, finely).items():
        exchange = Exchange(result, kind, defence, True, points > 0, plight, stunned, left, body.full)
        steady = mark.steady if points and plight == "active" and blow_taken(harm, blow) == "special" else 1.0
        found.append((odds * steady, points, exchange))
        if steady < 1:
            found.append((odds * (1 - steady), points, exchange._replace(stunned=True)))
    return found


def _rolls(terms: AttackTerms) -> list[tuple[float, Result, Defence | None]]:
    """Each result of the attack roll, with its probability and the best defence to it."""
    results = odds_at(terms.chance, terms.rolls, terms.misfire)
    found = [
        (results[each], each, best_defence(terms.rolls, each, terms.defences, terms.harm))
        for each in SUCCESSES
    ]
    failed = 1 - results["fumble"] - sum([odds for odds, _, _ in found])
    return [*found, (failed, "failure", None), (results["fumble"], "fumble", None)]


def _defence_odds(terms: AttackTerms, way: Defence | None) -> Mapping[Result, float]:
    return NO_DEFENCE if way is None else odds_at(way.chance, terms.rolls)


@lru_cache(maxsize=32768)
def _going_off(primed: Primed, result: Result, kind: str, mark: _Mark | None) -> list[tuple[Result, float]]:
    """The probability after each result of the defence roll. With no `mark`, no blow that lands matters."""
    found = []
    for defence in RESULTS if kind else NO_DEFENCE:
        if mark:
            outcomes = _outcomes(mark, result, kind, defence, _asks_for_health(primed))
        else:
            lands = result in SUCCESSES and clash(result, defence).blow is not None
            outcomes = [(1.0, 0, Exchange(result, kind, defence, lands))]
        if chance := sum([odds for odds, _, exchange in outcomes if goes_off(primed, exchange)], 0.0):
            found.append((defence, chance))
    return found


def _asks_for_health(primed: Primed) -> bool:
    return any(each.fact != "grade" for each in primed.held.late)


def _turns_on_the_blow(primed: Primed, target: Combatant) -> bool:
    return primed.trigger.on not in _WITHOUT_A_BLOW or target.stunned or _asks_for_health(primed)


def turns_on_the_body(primed: Primed, harm: Harm) -> bool:
    """Whether its chance depends on how hurt the target is."""
    on = primed.trigger.on
    if _asks_for_health(primed) or on == "fells":
        return True
    unwounded = harm.harmless or on == "is-stopped" or on in _WITHOUT_A_BLOW
    return not (unwounded or (primed.by_attacker and not primed.on_target))


def chances_after(
    terms: AttackTerms,
    rolls: list[tuple[float, Result, Defence | None]],
    attacker: Combatant,
    target: Combatant,
    body: Body,
) -> list[float]:
    """For each trigger, the probability that it is set off, used and not resisted."""
    chances = []
    for primed in terms.triggers:
        chance, mark = 0.0, _mark(terms, target, body) if _turns_on_the_blow(primed, target) else None
        for odds, result, way in rolls:
            if going_off := _going_off(primed, result, way.kind if way else "", mark):
                defended = _defence_odds(terms, way)
                chance += odds * sum([defended[defence] * share for defence, share in going_off], 0.0)
        if not primed.trigger.picks:
            chance *= unresisted(primed.trigger, target if primed.on_target else attacker)
        chances.append(chance * _is_used(primed))
    return chances


def trigger_chances(terms: AttackTerms, attacker: Combatant, target: Combatant, body: Body) -> list[float]:
    """Against the best defence."""
    return chances_after(terms, _rolls(terms), attacker, target, body)


def with_triggered_damage(terms: AttackTerms, target: Combatant, body: Body) -> tuple[Spread, float]:
    """The points that the blow and its triggers take from the target, and the odds that they fell it."""
    harming = [
        each for each in terms.triggers if each.trigger.do == "damage" and each.on_target and _is_used(each)
    ]
    extras: dict[tuple[bool, ...], Spread] = {}
    spreads, fell = [], 0.0
    mark = _mark(terms, target, body)
    outcomes = [
        (rolled * defended * odds, points, exchange)
        for rolled, result, way in _rolls(terms)
        for defence, defended in _defence_odds(terms, way).items()
        for odds, points, exchange in _outcomes(mark, result, way.kind if way else "", defence, True)
    ]
    for odds, points, exchange in outcomes:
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
