"""The defences open to a figure, and what a defence roll makes of an attack."""

from typing import Literal, NamedTuple

from skirmish.rules.attacks import feinted
from skirmish.rules.chance import HARD, Chance, Modifier, work_out
from skirmish.rules.choices import DefenceKind
from skirmish.rules.figure import Figure
from skirmish.rules.gear import FIST, Weapon
from skirmish.rules.grading import Result
from skirmish.rules.ruleset import Difficulty, Ruleset
from skirmish.rules.skills import skill_chance

Blow = Literal["normal", "special", "critical"]

_STUNNED = Modifier("stunned", ease=HARD)
_AGAINST_A_SHOT = Modifier("shot", ease=HARD)
_KNEELING = Modifier("kneeling", 30)


class Defence(NamedTuple):
    kind: DefenceKind
    chance: Chance
    kneel: bool = False


class Clash(NamedTuple):
    """The blow that lands, if any, and the hit points that a parry takes off each item."""

    blow: Blow | None
    off_defender: int = 0
    off_attacker: int = 0


UNDEFENDED: dict[Result, Clash] = {
    "critical": Clash("critical"),
    "special": Clash("special"),
    "success": Clash("normal"),
}
_DEFENDED: dict[tuple[Result, Result], Clash] = {
    ("critical", "critical"): Clash(None),
    ("critical", "special"): Clash("normal", off_defender=2),
    ("critical", "success"): Clash("special", off_defender=4),
    ("special", "critical"): Clash(None, off_attacker=1),
    ("special", "special"): Clash(None),
    ("special", "success"): Clash("normal", off_defender=2),
    ("success", "critical"): Clash(None, off_attacker=2),
    ("success", "special"): Clash(None, off_attacker=1),
    ("success", "success"): Clash(None),
}


def clash(attack: Result, defence: Result) -> Clash:
    return _DEFENDED.get((attack, defence)) or UNDEFENDED[attack]


def defences(figure: Figure, weapon: Weapon | None, rules: Ruleset) -> tuple[Defence, ...]:
    """Each way to meet the weapon (or, with None, a spell), dodge first. `offered` thins them out."""
    profile = figure.profile
    hindrances: tuple[Modifier, ...] = (_STUNNED,) if figure.stunned else ()
    if figure.defences:
        hindrances += (Modifier("earlier-defences", -30 * figure.defences),)

    ways = []
    dodging = "routine" if weapon is None or weapon.kind in ("melee", "thrown") else rules.missile_dodge
    if dodging != "none":
        modifiers = (_AGAINST_A_SHOT, *hindrances) if dodging == "hard" else hindrances
        ways.append(Defence("dodge", skill_chance(profile, "dodge", rules, modifiers)))
    if weapon is None or weapon.kind == "firearm" or figure.casting is not None:
        return tuple(ways)

    own = figure.weapon
    if weapon.kind == own.kind == "melee" and figure.can_use(own):  # noqa: SIM102
        if own.name != FIST.name or weapon.name == FIST.name:
            ways.append(Defence("parry", skill_chance(profile, own.name, rules, hindrances)))
    if shield := figure.ready_shield:
        kneeling = (*hindrances, _KNEELING)
        for kneel in (False,) if figure.shielded else (False, True):
            if weapon.kind == "melee":
                chance = skill_chance(profile, "shield", rules, kneeling if kneel else hindrances)
                ways.append(Defence("shield-parry", chance, kneel))
            else:
                modifiers = kneeling if kneel or figure.shielded else hindrances
                ways.append(Defence("block", work_out(shield.block, modifiers, rules.difficulty), kneel))
    return tuple(ways)


def offered(ways: tuple[Defence, ...], feint: int, difficulty: Difficulty) -> tuple[Defence, ...]:
    """The defences that still have some chance after the feint."""
    if feint:
        ways = tuple(Defence(kind, feinted(chance, feint, difficulty), kneel) for kind, chance, kneel in ways)
    return tuple([way for way in ways if way.chance.total > 0])
