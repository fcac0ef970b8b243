"""The exact odds of an attack, from the same chances, table and dice that resolve it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.attacks import (
    aimed,
    attack_chance,
    feinted,
    greatest_feint,
    knocks_out,
    may_feint,
    most_waits,
)
from skirmish.rules.body import LOCATION_BY_FACE, LOCATION_FACES, Body, injure
from skirmish.rules.chance import Chance, Modifier
from skirmish.rules.choices import DefenceKind
from skirmish.rules.damage import (
    Harm,
    Spread,
    blow_damage,
    blow_mean,
    damage_odds,
    exceeds,
    harm_of,
    mean_of,
    usual_blow,
)
from skirmish.rules.defences import Blow, Defence, clash, defences, offered
from skirmish.rules.figure import Figure
from skirmish.rules.grading import SUCCESSES, Result, result_odds
from skirmish.rules.ruleset import Difficulty, Grading
from skirmish.rules.table import Table

_NO_DEFENCE: dict[Result, float] = {"failure": 1.0}


class Prospect(NamedTuple):
    """An attack reduced to plain numbers, so that like attacks share their odds."""

    grading: Grading
    difficulty: Difficulty
    chance: Chance
    misfire: int | None
    defences: tuple[Defence, ...]
    harm: Harm

    def with_feint(self, feint: int) -> "Prospect":
        chance = feinted(self.chance, feint, self.difficulty)
        return self._replace(chance=chance, defences=offered(self.defences, feint, self.difficulty))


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
        return wound_odds(self.damage)


def wound_odds(damage: Spread) -> float:
    """The probability that any points get through armour."""
    return sum((odds for points, odds in damage if points), 0.0)


def _blow_odds(
    grading: Grading, difficulty: Difficulty, attack: Result, defence: Defence | None
) -> Iterable[tuple[Blow, float]]:
    odds = _NO_DEFENCE
    if defence is not None:
        odds = result_odds(grading, difficulty, defence.chance.value, defence.chance.ease)
    for result, likelihood in odds.items():
        if blow := clash(attack, result).blow:
            yield blow, likelihood


def expected_damage(
    grading: Grading, difficulty: Difficulty, attack: Result, defence: Defence | None, harm: Harm
) -> float:
    """The mean points from an attack of this result that meets this defence."""
    return sum(
        odds * blow_mean(harm, blow) for blow, odds in _blow_odds(grading, difficulty, attack, defence)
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


def _landing_odds(prospect: Prospect) -> tuple[float, dict[Blow, float]]:
    grading, difficulty, chance, misfire, ways, harm = prospect
    attack_odds = result_odds(grading, difficulty, chance.value, chance.ease, misfire)
    blows: defaultdict[Blow, float] = defaultdict(float)
    for result in SUCCESSES:
        defence = best_defence(grading, difficulty, result, ways, harm)
        for blow, odds in _blow_odds(grading, difficulty, result, defence):
            blows[blow] += attack_odds[result] * odds
    return sum(map(attack_odds.__getitem__, SUCCESSES)), blows


@lru_cache(maxsize=16384)
def odds_of(prospect: Prospect) -> Forecast:
    """The forecast, but for the chance to fell, which depends on the target's wounds."""
    grading, difficulty, chance, _, ways, harm = prospect
    hit, blows = _landing_odds(prospect)
    lands = sum(blows.values())
    odds = {0: 1 - lands}
    for blow, blow_odds in blows.items():
        for points, likelihood in damage_odds(blow_damage(harm, usual_blow(harm, blow))) if blow_odds else ():
            odds[points] = odds.get(points, 0.0) + blow_odds * likelihood
    damage = tuple(sorted(odds.items()))
    likely = best_defence(grading, difficulty, "success", ways, harm)
    return Forecast(chance, likely, harm, hit, lands, damage, mean_of(damage), 0.0)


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
        return sum(odds * _felling_odds(body, points, knock_out, down_at) for points, odds in wounds)
    # Without locations, anything greater than a felling blow fells too, so a search finds the least.
    least = bisect_left(
        wounds, True, key=lambda pair: injure(body, pair[0], None, knock_out, down_at).plight != "active"
    )
    return sum([odds for _, odds in wounds[least:]], 0.0)


@lru_cache(maxsize=16384)
def _forecast(prospect: Prospect, body: Body, knock_out: bool, down_at: int) -> Forecast:
    odds = odds_of(prospect)
    return Forecast(*odds[:-1], fell_odds(odds.damage, body, knock_out, down_at))


def prospect_of(
    table: Table, attacker: Figure, target: Figure, knock_out: bool = False, timing: tuple[Modifier, ...] = ()
) -> Prospect:
    rules, weapon = table.rules, attacker.weapon
    return Prospect(
        rules.grading,
        rules.difficulty,
        attack_chance(table, attacker, target, knock_out, timing),
        weapon.misfire,
        defences(target, weapon, rules),
        harm_of(attacker, target, rules),
    )


def forecast(
    table: Table,
    attacker: Figure,
    target: Figure,
    feint: int = 0,
    knock_out: bool | None = None,
    timing: tuple[Modifier, ...] = (),
    only: Collection[DefenceKind] | None = None,
) -> Forecast:
    """The odds with the weapon in hand, against the best defence (of the kinds in `only`, if given).

    It does not ask whether the attack is legal. `Table.supposing` gives other squares and weapons.
    """
    knock_out = knocks_out(attacker, table.rules, knock_out)
    prospect = prospect_of(table, attacker, target, knock_out, timing)
    if only is not None:
        prospect = prospect._replace(defences=tuple(way for way in prospect.defences if way.kind in only))
    if feint:
        prospect = prospect.with_feint(feint)
    return _forecast(prospect, target.body, knock_out, table.rules.down_at)


@lru_cache(maxsize=4096)
def feint_for(prospect: Prospect) -> int:
    strongest = max((way.chance.total for way in prospect.defences if not way.kneel), default=0)
    best, most = 0, -1.0
    for feint in range(min(greatest_feint(prospect.chance), strongest) + 1):
        blows = _landing_odds(prospect.with_feint(feint))[1]
        mean = sum(odds * blow_mean(prospect.harm, blow) for blow, odds in blows.items())
        if exceeds(mean, most):
            best, most = feint, mean
    return best


def best_feint(
    table: Table,
    attacker: Figure,
    target: Figure,
    knock_out: bool | None = None,
    timing: tuple[Modifier, ...] = (),
) -> int:
    """The smallest feint with the greatest expected damage; 0 for a figure that may not feint."""
    if not may_feint(attacker, table.rules):
        return 0
    knock_out = knocks_out(attacker, table.rules, knock_out)
    return feint_for(prospect_of(table, attacker, target, knock_out, timing))


def best_aim(table: Table, shooter: Figure, target: Figure) -> int:
    """The fewest waits with the greatest expected damage."""
    return max(
        range(1, most_waits(shooter) + 1),
        key=lambda waits: round(forecast(table, shooter, target, timing=aimed(shooter, waits)).mean, 9),
        default=1,
    )
