"""The exact odds of an exchange."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.contest_dice import FUMBLE_COST, dice_won
from skirmish.rules.odds.grading import RESULTS
from skirmish.rules.scenes.bout import Bout, at_stake
from skirmish.rules.scenes.chances import declared_roll, manoeuvre_roll
from skirmish.rules.scenes.events import Declaration
from skirmish.rules.scenes.scene import Scene

_MEAN_FUMBLE = (FUMBLE_COST.lowest + FUMBLE_COST.highest) / 2

ResultOdds = tuple[float, ...]  # in the order of RESULTS


class Pairing(NamedTuple):
    """Against one opponent. Points are means, and are not capped by what a side has left."""

    opponent: int
    chance: Chance  # the opponent's
    win: float
    lose: float
    dealt: float  # with the cost of the opponent's own fumble


class ExchangeForecast(NamedTuple):
    chance: Chance
    pairings: tuple[Pairing, ...]
    taken: float

    @property
    def dealt(self) -> float:
        return sum(pairing.dealt for pairing in self.pairings)


def _rolling(scene: Scene, side: int, declared: Mapping[int, Declaration]) -> tuple[Chance, ResultOdds]:
    roll = declared_roll(scene, side, declared)
    return roll.chance, tuple(roll.odds(scene.rules.rolls).values())


@lru_cache(maxsize=16384)
def _beating(own: ResultOdds, other: ResultOdds) -> tuple[float, float]:
    """The probability of winning a pairing, and the mean number of contest dice won."""
    pairs = product(zip(RESULTS, own, strict=True), zip(RESULTS, other, strict=True))
    wins = [(dice, p * q) for (ours, p), (theirs, q) in pairs if (dice := dice_won(ours, theirs))]
    return sum(p for _, p in wins), sum(dice * p for dice, p in wins)


def likeliest(bout: Bout, side: int, ranges: Mapping[int, int]) -> Declaration:
    """What a side that has yet to declare is taken to do: its open manoeuvre of the highest chance."""
    contestant = bout.scene.sides[side]
    chances = {
        number: manoeuvre_roll(contestant.profile, manoeuvre, bout.scene.rules).chance.value
        for number, manoeuvre in enumerate(contestant.manoeuvres)
        if bout.manoeuvres_left(side, number) != 0 and bout.in_reach(side, number, ranges)
    }
    return Declaration(max(chances, key=chances.__getitem__))


def expected_of_others(bout: Bout, side: int, ranges: Mapping[int, int]) -> dict[int, Declaration]:
    others = (other for other, points in enumerate(bout.points) if points and other != side)
    return {other: bout.declared.get(other) or likeliest(bout, other, ranges) for other in others}


def forecast_of(bout: Bout, side: int, declared: Mapping[int, Declaration]) -> ExchangeForecast:
    """One side's prospects if everyone still in the scene declares as given."""
    scene = bout.scene

    def mean_die(roller: int) -> float:
        return (scene.die + 1) / 2 + scene.sides[roller].manoeuvres[declared[roller].manoeuvre].heavy

    chance, own = _rolling(scene, side, declared)
    exposed = at_stake(side, declared)
    taken = exposed * own[-1] * _MEAN_FUMBLE
    pairings = []
    for opponent in bout.opponents(side):
        their_chance, theirs = _rolling(scene, opponent, declared)
        (win, dice_for), (lose, dice_against) = _beating(own, theirs), _beating(theirs, own)
        named = at_stake(opponent, declared)
        dealt = dice_for * mean_die(side) + theirs[-1] * _MEAN_FUMBLE
        pairings.append(Pairing(opponent, their_chance, named * win, exposed * lose, named * dealt))
        taken += exposed * dice_against * mean_die(opponent)
    return ExchangeForecast(chance, tuple(pairings), taken)


def forecast(bout: Bout, side: int, declaration: Declaration) -> ExchangeForecast:
    """Exact for what has been declared; whoever has yet to declare is taken to do the `likeliest`."""
    others = expected_of_others(bout, side, bout.ranges)
    return forecast_of(bout, side, {**others, side: bout.with_names(side, declaration)})
