"""The computer at the referee's table: it weighs each manoeuvre, stunt and gadget by its exact odds."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product

from skirmish.rules.odds.dice import Roller, SeededDice
from skirmish.rules.scenes.bout import Bout, Steer
from skirmish.rules.scenes.events import Declaration, SceneEvent
from skirmish.rules.scenes.forecast import ExchangeForecast, expected_of_others, forecast_of
from skirmish.rules.scenes.scene import QUARRY, Scene

STUNT_STEP = 10
_MOST_STUNTS = 12  # to weigh for one manoeuvre, however great the skill
# Points notionally lost in every exchange, so that stalling at tiny chances has a price.
_IMPATIENCE = 1.0
# What is limited is kept back by this much for each point of the side nearer to losing.
_GADGET_THRIFT = 0.015
_MANOEUVRE_THRIFT = 0.002

Options = list[tuple[Declaration, ExchangeForecast]]


class SceneBot:
    """Plays any side of one scene."""

    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._weighed = lru_cache(maxsize=4096)(self._weigh)

    def declaration(self, bout: Bout, side: int) -> Declaration:
        contestant = bout.scene.sides[side]
        if len(contestant.manoeuvres) == 1 and not (contestant.gadgets or bout.scene.stunts):
            return Declaration()
        return max(self._options(bout, side, bout.ranges), key=lambda each: _worth(bout, side, *each))[0]

    def step(self, bout: Bout, steer: Steer) -> int:
        """The range that promises the best next exchange; if level, the quarry flees and a pursuer closes."""
        side, pursuer = steer

        def promise(step: int) -> tuple[float, int]:
            options = self._options(bout, side, {**bout.ranges, pursuer: bout.ranges[pursuer] + step})
            best = max(_worth(bout, side, *each) for each in options)
            return round(best, 9), step if side == QUARRY else -step

        return max(bout.steps(pursuer), key=promise)

    def move(self, bout: Bout, roller: Roller) -> list[SceneEvent]:
        """Do whatever the scene waits for."""
        if steer := bout.steering:
            return bout.steer(self.step(bout, steer))
        if (side := bout.declarer) is not None:
            return bout.declare(self.declaration(bout, side))
        return bout.roll(roller)

    def _options(self, bout: Bout, side: int, ranges: Mapping[int, int]) -> Options:
        self._scene = bout.scene
        used_up = frozenset([thing for thing, left in bout.uses_left.items() if not left])
        still_in = tuple([min(1, points) for points in bout.points])
        return self._weighed(side, tuple(ranges.items()), still_in, used_up, tuple(bout.declared.items()))

    def _weigh(
        self,
        side: int,
        ranges: tuple[tuple[int, int], ...],
        points: tuple[int, ...],
        used_up: frozenset[tuple[int, str, int]],
        declared: tuple[tuple[int, Declaration], ...],
    ) -> Options:
        """The bout is made from the arguments, so the cache is keyed on all that is read."""
        assert self._scene
        bout = Bout(self._scene, SeededDice(0))
        bout.ranges, bout.points, bout.declared = dict(ranges), list(points), dict(declared)
        bout.uses_left.update(dict.fromkeys(used_up, 0))
        others = expected_of_others(bout, side, bout.ranges)
        return [
            (each, forecast_of(bout, side, {**others, side: each}))
            for each in _declarations(bout, side, bout.ranges)
        ]


def _declarations(bout: Bout, side: int, ranges: Mapping[int, int]) -> Iterator[Declaration]:
    contestant = bout.scene.sides[side]
    gadgets = [None, *(each for each in range(len(contestant.gadgets)) if bout.gadgets_left(side, each))]
    for number, manoeuvre in enumerate(contestant.manoeuvres):
        reached = bout.in_reach(side, number, ranges)
        if not reached or bout.manoeuvres_left(side, number) == 0:
            continue
        greatest = bout.greatest_stunt(side, number)
        stunts = range(0, greatest + 1, STUNT_STEP * (1 + greatest // (STUNT_STEP * _MOST_STUNTS)))
        namings = [(each,) for each in reached] if manoeuvre.one_target else [reached]
        for stunt, gadget, named in product(stunts, gadgets, namings):
            yield Declaration(number, stunt, gadget, named)


def _worth(bout: Bout, side: int, declaration: Declaration, odds: ExchangeForecast) -> float:
    """A scene is a race to 0, so what counts is the share of all the points lost that the opponents lose."""
    dealt = sum(min(pairing.dealt, bout.points[pairing.opponent]) for pairing in odds.pairings)
    limited = bout.scene.sides[side].manoeuvres[declaration.manoeuvre].uses is not None
    thrift = _GADGET_THRIFT * (declaration.gadget is not None) + _MANOEUVRE_THRIFT * limited
    still_to_lose = min(bout.points[side], sum(bout.points[each.opponent] for each in odds.pairings))
    return dealt / (dealt + odds.taken + _IMPATIENCE) - thrift * still_to_lose
