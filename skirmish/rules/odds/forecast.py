"""The exact odds of an attack, from the same chances, table and dice that resolve it."""

from bisect import bisect_left
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.choices import DefenceKind
from skirmish.rules.combat import attack_terms
from skirmish.rules.combat.damage import Harm, blow_mean, blow_spread
from skirmish.rules.combat.defences import Blow, Defence, clash
from skirmish.rules.combat.targets import most_waits
from skirmish.rules.model.body import LOCATION_BY_FACE, LOCATION_FACES, Body, injure
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.ruleset import Grading
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import Chance, Difficulty, greatest_penalty
from skirmish.rules.odds.grading import SUCCESSES, Result, result_odds
from skirmish.rules.odds.spread import Spread, at_least, exceeds, mean_of, mixed

_NO_DEFENCE: Mapping[Result, float] = {"failure": 1.0}


class Forecast(NamedTuple):
    chance: Chance
    defence: Defence | None  # the best one against a plain success
    harm: Harm
    hit: float  # the attack roll succeeds
    lands: float  # and a blow gets past the defence
    damage: Spread  # points through armour, 0 included
    mean: float
    fell: float

    @property
    def wound(self) -> float:
        return at_least(self.damage, 1)


def _blow_odds(
    grading: Grading, difficulty: Difficulty, attack: Result, defence: Defence | None
) -> list[tuple[Blow, float]]:
    if defence is None:
        return _unstopped(attack, grading, difficulty, None, 0)
    return _unstopped(attack, grading, difficulty, defence.chance.value, defence.chance.ease)


@lru_cache(maxsize=8192)
def _unstopped(
    attack: Result, grading: Grading, difficulty: Difficulty, defence: int | None, ease: int
) -> list[tuple[Blow, float]]:
    odds = _NO_DEFENCE if defence is None else result_odds(grading, difficulty, defence, ease)
    return [(blow, share) for result, share in odds.items() if (blow := clash(attack, result).blow)]


def expected_damage(
    grading: Grading, difficulty: Difficulty, attack: Result, defence: Defence | None, harm: Harm
) -> float:
    """The mean points from an attack of this result that meets this defence."""
    return sum(
        [odds * blow_mean(harm, blow) for blow, odds in _blow_odds(grading, difficulty, attack, defence)]
    )


@lru_cache(maxsize=16384)
def best_defence(
    grading: Grading,
    difficulty: Difficulty,
    attack: Result,
    ways: tuple[Defence, ...],
    harm: Harm,
    may_kneel: bool = False,
) -> Defence | None:
    """The way with the least expected damage; of level ones the first, which is the dodge."""
    open_ways = [way for way in ways if may_kneel or not way.kneel]
    if len(open_ways) == 1:
        return open_ways[0]
    best, least = None, float("inf")
    for way in open_ways:
        damage = expected_damage(grading, difficulty, attack, way, harm)
        if exceeds(least, damage):
            best, least = way, damage
    return best


@lru_cache(maxsize=16384)
def _blows_by_result(
    grading: Grading, difficulty: Difficulty, ways: tuple[Defence, ...], harm: Harm
) -> list[tuple[Result, Blow, float]]:
    """For each successful result of the attack roll, the probability of each blow past the best defence."""
    best = {result: best_defence(grading, difficulty, result, ways, harm) for result in SUCCESSES}
    return [
        (result, *blow) for result in best for blow in _blow_odds(grading, difficulty, result, best[result])
    ]


def landing_odds(terms: attack_terms.AttackTerms) -> tuple[float, dict[Blow, float]]:
    """The probability that the roll succeeds, and that of each blow."""
    grading, difficulty, chance, misfire, ways, harm, _ = terms
    results = result_odds(grading, difficulty, chance.value, chance.ease, misfire)
    blows: dict[Blow, float] = {}
    for result, blow, odds in _blows_by_result(grading, difficulty, ways, harm):
        blows[blow] = blows.get(blow, 0.0) + results[result] * odds
    return sum(map(results.__getitem__, SUCCESSES)), blows


@lru_cache(maxsize=16384)
def _felling_odds(body: Body, points: int, knock_out: bool, down_at: int) -> float:
    felling = sum(
        faces
        for location, faces in LOCATION_FACES.items()
        if injure(body, points, location, knock_out, down_at).plight != "active"
    )
    return felling / len(LOCATION_BY_FACE)


def fell_odds(damage: Spread, body: Body, knock_out: bool, down_at: int) -> float:
    """The probability that this spread of points leaves the body down or slain at once."""
    wounds = damage[bisect_left(damage, (1, 0.0)) :]
    if body.parts:
        return sum([odds * _felling_odds(body, points, knock_out, down_at) for points, odds in wounds], 0.0)
    # Without locations, anything greater than a felling blow fells too, so a search finds the least.
    least = bisect_left(
        wounds, True, key=lambda pair: injure(body, pair[0], None, knock_out, down_at).plight != "active"
    )
    return sum([odds for _, odds in wounds[least:]], 0.0)


@lru_cache(maxsize=16384)
def _forecast(terms: attack_terms.AttackTerms, body: Body, down_at: int) -> Forecast:
    hit, blows = landing_odds(terms)
    damage = mixed([(odds, blow_spread(terms.harm, blow)) for blow, odds in blows.items()])
    likely = best_defence(terms.grading, terms.difficulty, "success", terms.defences, terms.harm)
    fell = fell_odds(damage, body, terms.knock_out, down_at)
    return Forecast(terms.chance, likely, terms.harm, hit, sum(blows.values()), damage, mean_of(damage), fell)


def forecast(
    table: Table,
    attacker: Figure,
    target: Figure,
    feint: int = 0,
    knock_out: bool | None = None,
    timing: attack_terms.Timing = attack_terms.ACTION,
    only: Collection[DefenceKind] | None = None,
) -> Forecast:
    """The odds with the weapon in hand, against the best defence (of the kinds in `only`, if given).

    It does not ask whether the attack is legal. `Table.supposing` gives other squares and weapons.
    """
    terms = attack_terms.terms_between(table, attacker, target, knock_out, timing)
    if only is not None:
        terms = terms._replace(defences=tuple([way for way in terms.defences if way.kind in only]))
    return _forecast(terms.with_feint(feint), target.body, table.rules.down_at)


@lru_cache(maxsize=4096)
def feint_for(terms: attack_terms.AttackTerms) -> int:
    strongest = max((way.chance.total for way in terms.defences if not way.kneel), default=0)
    best, most = 0, -1.0
    for feint in range(min(greatest_penalty(terms.chance), strongest) + 1):
        blows = landing_odds(terms.with_feint(feint))[1]
        mean = sum([odds * blow_mean(terms.harm, blow) for blow, odds in blows.items()], 0.0)
        if exceeds(mean, most):
            best, most = feint, mean
    return best


def best_feint(
    table: Table,
    attacker: Figure,
    target: Figure,
    knock_out: bool | None = None,
    timing: attack_terms.Timing = attack_terms.ACTION,
) -> int:
    """The smallest feint with the greatest expected damage; 0 for a figure that may not feint."""
    if not attack_terms.may_feint(attacker.profile, attacker.hand, table.rules):
        return 0
    return feint_for(attack_terms.terms_between(table, attacker, target, knock_out, timing).unitemised())


def best_aim(table: Table, shooter: Figure, target: Figure) -> int:
    """The fewest waits with the greatest expected damage."""
    return max(
        range(1, most_waits(shooter) + 1),
        key=lambda waits: round(
            forecast(table, shooter, target, timing=attack_terms.Timing("aimed-shot", waits)).mean, 9
        ),
        default=1,
    )
