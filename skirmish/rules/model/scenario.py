"""A battle before it starts: the ground, the sides and what they fight for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.grid import Square, Terrain
from skirmish.rules.geometry.relief import Edge
from skirmish.rules.model.frozen import frozen
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Trait


class Placement(NamedTuple):
    """A figure as it is set out. Its place in `Scenario.figures` is its id."""

    profile: Profile
    side: int
    square: Square
    ambush: bool = False
    prone: bool = False
    unloaded: bool = False
    leader: bool = False


class Reinforcement(NamedTuple):
    """A figure that comes on as a round starts, on its square or the nearest free one. It then gets an id."""

    placement: Placement
    round: int


class Task(NamedTuple):
    name: str
    square: Square
    hit_points: int
    skill: str
    side: int | None = None  # the only side that may work at it, if not all
    changes: tuple[tuple[Square, Terrain], ...] = ()  # once it is done
    door: Edge | None = None  # that is locked until then


@dataclass(frozen=True, slots=True)
class Goal:
    """A way for a side to win, other than being the last one left.

    fell: `figure` is down or slain, or has yielded.
    task: the task numbered `task` is done.
    escape: `count` of the side's figures (or just `figure`) have left by `zone`.
    hold: the side has been alone in `zone` at the end of `count` rounds.
    """

    kind: Literal["fell", "task", "escape", "hold"]
    side: int
    figure: int | None = None
    task: int | None = None
    zone: str = ""
    count: int = 1


@dataclass(frozen=True, slots=True)
class Scenario:
    title: str
    board: Board
    sides: tuple[str, ...]
    figures: tuple[Placement, ...]
    rules: Ruleset = field(default_factory=Ruleset)
    briefing: str = ""
    round_limit: int = 30
    winner_at_limit: int | None = None
    zones: Mapping[str, tuple[Square, ...]] = field(default_factory=dict, hash=False)
    law_zones: Mapping[str, int] = field(default_factory=dict, hash=False)  # zone → change in Law there
    tasks: tuple[Task, ...] = ()
    goals: tuple[Goal, ...] = ()
    map_file: str = ""  # where the window looks for the map's art; no rule reads it
    side_briefings: tuple[str, ...] = ()  # by side; one that is not empty replaces `briefing`
    zone_traits: Mapping[str, tuple[Trait, ...]] = field(default_factory=dict, hash=False)
    reinforcements: tuple[Reinforcement, ...] = ()
    deploy_zones: tuple[str, ...] = ()  # by side; where its player may set it out, if anywhere

    def __post_init__(self) -> None:
        object.__setattr__(self, "zones", frozen(self.zones))
        object.__setattr__(self, "law_zones", frozen(self.law_zones))
        object.__setattr__(self, "zone_traits", frozen(self.zone_traits))

    def briefing_for(self, side: int) -> str:
        return next(filter(None, self.side_briefings[side : side + 1]), self.briefing)
