"""Two figures, or a few of each, set against each other across the courtyard."""

from typing import NamedTuple

from skirmish.builder.draft import SIDE_NAMES, Draft, Side, Troop, load_ground
from skirmish.builder.draft_scenario import DraftScenario
from skirmish.content.figures.loading import build_figure
from skirmish.content.scenarios.ground import Ground
from skirmish.content.search_paths import FIGURES, TILED_MAPS
from skirmish.lab.shooting import SetUp
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario

FURTHEST = 14  # the clear run across the courtyard
_ROWS = (5, 4, 6)
MOST_A_SIDE = len(_ROWS)
_MIDDLE = 8
_ROUND_LIMIT = 100  # armour makes for long duels
_ORIGIN = FIGURES.shipped / "duel.toml"  # so that only shipped gear is meant

Pair = tuple[Profile, Profile]


class Duel(NamedTuple):
    figures: Pair
    apart: int = 1
    counts: tuple[int, int] = (1, 1)

    def scenario(self, ground: Ground, rules: Ruleset) -> Scenario:
        sides = []
        for side, (figure, count) in enumerate(zip(self.figures, self.counts, strict=True)):
            x = _MIDDLE - self.apart // 2 + side * self.apart
            sides.append(
                Side(SIDE_NAMES[side], (Troop(figure, count, tuple((x, y) for y in _ROWS[:count])),))
            )
        return DraftScenario(Draft("A duel", ground, tuple(sides), rules, _ROUND_LIMIT)).scenario


def courtyard() -> Ground:
    return load_ground(TILED_MAPS.shipped / "courtyard.tmx")


def shipped_figure(like: str = "", **keys: object) -> Profile:
    return build_figure(({"like": like} if like else {}) | keys, _ORIGIN)


def swordsman(name: str, armour: str, look: str) -> Profile:
    body = {"str": 13, "con": 13, "siz": 13, "dex": 13, "skills": {"broadsword": 70, "dodge": 70}}
    return shipped_figure("", name=name, weapons=["broadsword"], armour=armour, look=look, **body)


def opening_duel() -> Duel:
    """The two differ only in their armour."""
    return Duel(
        (
            swordsman("Duellist", "none", "plumed-hat moustache"),
            swordsman("Knight", "full-plate", "great-helm"),
        )
    )


def shot_at_plate(weapon: str, look: str) -> SetUp:
    body = {"str": 12, "con": 12, "siz": 12, "dex": 12}
    shooter = shipped_figure("", name="Shooter", weapons=[weapon], skills={weapon: 60}, look=look, **body)
    return SetUp(
        shooter,
        shipped_figure("", name="Target", armour="full-plate", skills={"dodge": 70}, **body),
        Ruleset(),
    )
