"""An endless run of numbered battles, any of which can be fought on its own, anywhere."""

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from skirmish.bots import BOTS, Bot
from skirmish.bots import fight as play_out
from skirmish.content.scenarios.loading import as_scenario
from skirmish.content.toml import values
from skirmish.lab.stats.tally import Tally
from skirmish.rules.battle import Battle
from skirmish.rules.geometry.deployment import swap_ends
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.odds.dice import derive_seed

USUAL_BOT = "veteran" if "veteran" in BOTS else "quick"

Bots = str | Bot | Sequence[str | Bot]


class Series(NamedTuple):
    """Series of one seed roll the same dice in battles of the same number, whatever else differs."""

    ends: tuple[Scenario, ...]  # the ways of setting the sides out, taken in turn
    bots: tuple[Bot, ...]
    seed: int

    @classmethod
    def of(cls, scenario: Scenario, bots: Bots = USUAL_BOT, seed: int = 0, swap: bool = False) -> "Series":
        """With `swap`, the sides move round one end after each battle."""
        sides = len(scenario.sides)
        ends = tuple(swap_ends(scenario, turns) for turns in range(sides if swap else 1))
        return cls(ends, seat_bots(bots, sides), seed)

    def battle(self, number: int) -> Battle:
        """That battle, fought to its end. The first is number 1."""
        return play_out(self.ends[(number - 1) % len(self.ends)], self.bots, derive_seed(self.seed, number))

    def tally(self, numbers: Iterable[int]) -> Tally:
        tally = Tally.empty(len(self.bots))
        with _no_cycle_collection():
            for number in numbers:
                tally.count(self.battle(number), number)
        return tally


class SideBySide(NamedTuple):
    tallies: list[Tally]
    differing: int  # battles whose events were not the same in every series


def tally_each(each: Sequence[Series], numbers: range) -> SideBySide:
    """The same battles of several series, as one job for a worker."""
    tallies, differing = [Tally.empty(len(series.bots)) for series in each], 0
    with _no_cycle_collection():
        for number in numbers:
            battles = [series.battle(number) for series in each]
            differing += any(battle.events != battles[0].events for battle in battles[1:])
            for tally, battle in zip(tallies, battles, strict=True):
                tally.count(battle, number)
    return SideBySide(tallies, differing)


@contextmanager
def _no_cycle_collection() -> Iterator[None]:
    """A battle leaves no cycles, and looking for them takes a twentieth of a batch's time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def fight(scenario: Scenario | str | Path, bots: Bots = USUAL_BOT, seed: int = 0) -> Battle:
    """A battle played to its end. The scenario and the bots may be given by name."""
    scenario = as_scenario(scenario)
    with _no_cycle_collection():
        return play_out(scenario, seat_bots(bots, len(scenario.sides)), seed)


def seat_bots(bots: Bots, sides: int) -> tuple[Bot, ...]:
    """One bot a side, from bots or their names: one a side, or one for all. Raises `ValueError`."""
    given = bots.split(",") if isinstance(bots, str) else bots if isinstance(bots, Sequence) else [bots]
    seated = [BOTS[values.read_choice(bot, "bot", BOTS)] if isinstance(bot, str) else bot for bot in given]
    if len(seated) not in (1, sides):
        raise ValueError(f"{len(seated)} bots for {sides} sides; name one a side, or one for all")
    return tuple(seated * (sides // len(seated)))


def bot_name(bot: Bot) -> str:
    return next((name for name, own in BOTS.items() if own is bot), type(bot).__name__)
