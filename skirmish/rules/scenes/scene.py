"""A contest or a chase before it starts."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from skirmish.rules.model.profile import Characteristics, Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.chance import divide_up
from skirmish.rules.odds.contest_dice import CONTEST_DIE, net_chaos
from skirmish.rules.odds.dice import Dice

SceneKind = Literal["contest", "chase"]
Manner = Literal["friendly", "intimidating", "neutral"]
Backdrop = Literal["cell", "tavern", "rooftops", "road"]
Mount = Literal["foot", "horse", "coach"]
PointsFrom = Literal["skill", "dex", "dex-and-con"]

RANGES = ("side-by-side", "near", "far", "very-far")
SIDE_BY_SIDE, NEAR, FAR, VERY_FAR = range(len(RANGES))
CONTEST_DICE = (4, 6, 8, 10)
CHARACTERISTICS = tuple(name.lower() for name in Characteristics._fields if name != "MOV")
QUARRY = 0  # in a contest, simply the first side

_MANNERS: dict[str, Manner] = {
    "bargain": "friendly",
    "fast-talk": "friendly",
    "persuade": "friendly",
    "intimidate": "intimidating",
}


class Manoeuvre(NamedTuple):
    name: str
    skill: str  # or a characteristic
    about: str = ""
    closest: int = SIDE_BY_SIDE
    furthest: int = VERY_FAR
    heavy: int = 0  # added to each contest die
    uses: int | None = None
    one_target: bool = False
    manner: Manner = "neutral"

    @property
    def always_open(self) -> bool:
        return self.uses is None and self.reaches(SIDE_BY_SIDE) and self.reaches(VERY_FAR)

    def reaches(self, distance: int) -> bool:
        return self.closest <= distance <= self.furthest


class Gadget(NamedTuple):
    name: str
    penalty: int  # 30 to 50, off the opponents' chances for one exchange
    uses: int = 1


class Contestant(NamedTuple):
    """One side. Its first manoeuvre is always open to it, so that it never lacks a choice."""

    profile: Profile
    skill: str  # or a characteristic
    manoeuvres: tuple[Manoeuvre, ...]
    gadgets: tuple[Gadget, ...] = ()
    points_from: PointsFrom = "skill"
    range: int | None = None  # a pursuer's, at the start
    crash: Dice | None = None  # hit points lost at 0 points
    victory: str = ""  # what the scene says if it wins
    mount: Mount = "foot"  # how the window shows it; no rule reads it


@dataclass(frozen=True, slots=True)
class Scene:
    """The first side is the quarry of a chase and the rest pursue it. A contest has two sides."""

    title: str
    kind: SceneKind
    sides: tuple[Contestant, ...]
    rules: Ruleset = field(default_factory=Ruleset)
    die: int = CONTEST_DIE
    stunts: bool = True
    briefing: str = ""
    backdrop: Backdrop = "road"  # where the window sets it; no rule reads it


def usual_manner(skill: str) -> Manner:
    return _MANNERS.get(skill, "neutral")


def plain_manoeuvre(skill: str) -> Manoeuvre:
    return Manoeuvre("Press on", skill, manner=usual_manner(skill))


def characteristic(profile: Profile, name: str, rules: Ruleset) -> int:
    """A characteristic by its name in small letters, less what Chaos has cost."""
    score: int = getattr(profile.characteristics, name.upper())
    return max(1, score - net_chaos(profile.chaos, profile.law, rules) // 10) if name == "cha" else score


def starting_points(side: Contestant, rules: Ruleset) -> int:
    scores = side.profile.characteristics
    if side.points_from == "dex":
        points = scores.DEX
    elif side.points_from == "dex-and-con":
        points = divide_up(scores.DEX + scores.CON, 2)
    elif side.skill in CHARACTERISTICS:
        points = characteristic(side.profile, side.skill, rules)
    else:
        points = (side.profile.skill(side.skill) + 2) // 5
    return max(1, points)


def declaring_order(scene: Scene) -> tuple[int, ...]:
    """Higher MOV first, then higher DEX, then as listed."""
    scores = [side.profile.characteristics for side in scene.sides]
    return tuple(sorted(range(len(scores)), key=lambda side: (-scores[side].MOV, -scores[side].DEX)))
