"""The odds that an attack gets past the best defence, and that its blow fells."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache

from skirmish.rules.combat.attack_terms import AttackTerms
from skirmish.rules.combat.damage import Harm, blow_mean
from skirmish.rules.combat.defences import Blow, Defence, clash
from skirmish.rules.model.body import LOCATION_BY_FACE, LOCATION_FACES, Body, injure
from skirmish.rules.odds.chance import RollRules
from skirmish.rules.odds.grading import SUCCESSES, Result, odds_at, result_odds
from skirmish.rules.odds.spread import Spread, exceeds

NO_DEFENCE: Mapping[Result, float] = {"failure": 1.0}


def blow_odds(rolls: RollRules, attack: Result, defence: Defence | None) -> list[tuple[Blow, float]]:
    if defence is None:
        return _unstopped(attack, rolls, None, 0, False)
    return _unstopped(attack, rolls, defence.chance.value, defence.chance.ease, defence.chance.reroll)


@lru_cache(maxsize=8192)
def _unstopped(
    attack: Result, rolls: RollRules, defence: int | None, ease: int, reroll: bool
) -> list[tuple[Blow, float]]:
    odds = NO_DEFENCE if defence is None else result_odds(rolls, defence, ease, None, reroll)
    return [(blow, share) for result, share in odds.items() if (blow := clash(attack, result).blow)]


def expected_damage(rolls: RollRules, attack: Result, defence: Defence | None, harm: Harm) -> float:
    """The mean points from an attack of this result that meets this defence."""
    return sum([odds * blow_mean(harm, blow) for blow, odds in blow_odds(rolls, attack, defence)])


@lru_cache(maxsize=16384)
def best_defence(
    rolls: RollRules,
    attack: Result,
    ways: tuple[Defence, ...],
    harm: Harm,
    may_kneel: bool = False,
) -> Defence | None:
    """The way with the least expected damage; of level ones the first, which is usually the dodge."""
    open_ways = [way for way in ways if may_kneel or not way.kneel]
    if len(open_ways) == 1:
        return open_ways[0]
    best, least = None, float("inf")
    for way in open_ways:
        if harm.harmless:  # a trip, say, which is best kept from landing
            damage = sum([odds for _, odds in blow_odds(rolls, attack, way)], 0.0)
        else:
            damage = expected_damage(rolls, attack, way, harm)
        if exceeds(least, damage):
            best, least = way, damage
    return best


@lru_cache(maxsize=16384)
def _blows_by_result(
    rolls: RollRules, ways: tuple[Defence, ...], harm: Harm
) -> list[tuple[Result, Blow, float]]:
    """For each successful result of the attack roll, the probability of each blow past the best defence."""
    best = {result: best_defence(rolls, result, ways, harm) for result in SUCCESSES}
    return [(result, *blow) for result in best for blow in blow_odds(rolls, result, best[result])]


def landing_odds(terms: AttackTerms) -> tuple[float, dict[Blow, float]]:
    """The probability that the roll succeeds, and that of each blow."""
    results = odds_at(terms.chance, terms.rolls, terms.misfire)
    blows: dict[Blow, float] = {}
    for result, blow, odds in _blows_by_result(terms.rolls, terms.defences, terms.harm):
        blows[blow] = blows.get(blow, 0.0) + results[result] * odds
    return sum(map(results.__getitem__, SUCCESSES)), blows


@lru_cache(maxsize=16384)
def _felling_odds(body: Body, points: int, knock_out: int, down_at: int) -> float:
    felling = sum(
        faces
        for location, faces in LOCATION_FACES.items()
        if injure(body, points, location, knock_out, down_at).plight != "active"
    )
    return felling / len(LOCATION_BY_FACE)


def fell_odds(damage: Spread, body: Body, knock_out: int, down_at: int) -> float:
    """The probability that this spread of points leaves the body down or slain at once."""
    wounds = damage[bisect_left(damage, (1, 0.0)) :]
    if body.parts:
        return sum([odds * _felling_odds(body, points, knock_out, down_at) for points, odds in wounds], 0.0)
    # Without locations, anything greater than a felling blow fells too, so a search finds the least.
    least = bisect_left(
        wounds, True, key=lambda pair: injure(body, pair[0], None, knock_out, down_at).plight != "active"
    )
    return sum([odds for _, odds in wounds[least:]], 0.0)
