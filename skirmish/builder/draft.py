"""A custom battle in the making. Every change gives a new draft, so undo is just the one before."""

from dataclasses import dataclass, field, replace
from itertools import combinations
from math import dist
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from skirmish.content.scenarios.forms import ScenarioForm
from skirmish.content.scenarios.ground import Ground, ground_of
from skirmish.content.toml.tables import Report
from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import normalise

SIDE_NAMES = ("Blue", "Orange", "Green", "Pink")
_COMPASS = ("west", "east", "north", "south")


class Troop(NamedTuple):
    """Figures that are alike."""

    profile: Profile
    size: int = 1
    squares: tuple[Square, ...] = ()  # where the player has put the first so many


class Side(NamedTuple):
    name: str
    troops: tuple[Troop, ...] = ()
    zone: str = ""  # none means an edge of the map
    seat: str | None = None  # a bot's name, or None for a person

    @property
    def size(self) -> int:
        return sum(troop.size for troop in self.troops)

    def with_troop(self, index: int, troop: Troop) -> "Side":
        """With that troop in place of the one at `index`, or without it if it is empty."""
        kept = (troop._replace(squares=troop.squares[: troop.size]),) if troop.size else ()
        return self._replace(troops=(*self.troops[:index], *kept, *self.troops[index + 1 :]))

    def recruiting(self, profile: Profile) -> "Side":
        for index, troop in enumerate(self.troops):
            if troop.profile == profile:
                return self.with_troop(index, troop._replace(size=troop.size + 1))
        return self._replace(troops=(*self.troops, Troop(profile)))

    def unplaced(self) -> "Side":
        return self._replace(troops=tuple(troop._replace(squares=()) for troop in self.troops))


@dataclass(frozen=True)
class Draft:
    title: str
    ground: Ground
    sides: tuple[Side, ...]
    rules: Ruleset = field(default_factory=Ruleset)
    round_limit: int = 30
    briefing: str = ""
    follows_map: bool = True  # false if a scenario has typed things over the map, which reloading would lose

    @property
    def size(self) -> int:
        return sum(side.size for side in self.sides)

    def with_side(self, index: int, side: Side) -> "Draft":
        return replace(self, sides=(*self.sides[:index], side, *self.sides[index + 1 :]))

    def without_side(self, index: int) -> "Draft":
        """A side that is named for its colour takes the name of its new one."""
        kept = [(old, side) for old, side in enumerate(self.sides) if old != index]
        sides = (
            side._replace(name=SIDE_NAMES[new]) if side.name == SIDE_NAMES[old] else side
            for new, (old, side) in enumerate(kept)
        )
        return replace(self, sides=tuple(sides))

    def with_another_side(self, seat: str) -> "Draft":
        taken = {normalise(side.name) for side in self.sides}
        name = next(
            name for name in (SIDE_NAMES[len(self.sides)], *SIDE_NAMES) if normalise(name) not in taken
        )
        free = (zone for zone in starting_zones(self.ground) if all(zone != side.zone for side in self.sides))
        return replace(self, sides=(*self.sides, Side(name, zone=next(free, ""), seat=seat)))

    def on(self, ground: Ground) -> "Draft":
        """The same warbands, set out afresh on other ground."""
        zones = [*starting_zones(ground), *[""] * len(self.sides)]
        sides = (side.unplaced()._replace(zone=zone) for side, zone in zip(self.sides, zones, strict=False))
        return replace(self, ground=ground, sides=tuple(sides), follows_map=True)

    def unplaced(self) -> "Draft":
        return replace(self, sides=tuple(side.unplaced() for side in self.sides))


def load_ground(path: Path) -> Ground:
    with Report() as report:
        ground = ground_of(ScenarioForm.read(report.table({"map": str(path.absolute())})))
        if ground is None:
            raise report.error()
        return ground


def starting_zones(ground: Ground) -> list[str]:
    """Zones that are named for the compass; or else the two that lie furthest apart."""
    usable = {name: squares for name, squares in ground.zones.items() if ground.board.enterable & squares}
    compass = [name for name in _COMPASS if name in usable]
    if len(compass) >= 2:
        return compass
    centres = {name: [fmean(axis) for axis in zip(*squares, strict=True)] for name, squares in usable.items()}
    pairs = combinations(sorted(centres, key=lambda name: centres[name]), 2)
    return list(max(pairs, key=lambda pair: dist(centres[pair[0]], centres[pair[1]]), default=()))
