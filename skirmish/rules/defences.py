"""The defences open to a figure, and what a defence roll makes of an attack."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from skirmish.rules.attacks import feinted
from skirmish.rules.chance import HARD, Chance, Modifier, work_out
from skirmish.rules.choices import DefenceKind
from skirmish.rules.figure import Figure
from skirmish.rules.gear import Weapon
from skirmish.rules.grading import RESULTS, Result
from skirmish.rules.ruleset import Difficulty, Ruleset
from skirmish.rules.skills import armour_penalty, hindered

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
_CLASHES = {
    attack: {defence: _DEFENDED.get((attack, defence), undefended) for defence in RESULTS}
    for attack, undefended in UNDEFENDED.items()
}


def clash(attack: Result, defence: Result) -> Clash:
    return _CLASHES[attack][defence]


def defences(figure: Figure, weapon: Weapon | None, rules: Ruleset) -> tuple[Defence, ...]:
    """Each way to meet the weapon (or, with None, a spell) that has some chance, dodge first."""
    profile = figure.profile
    dodging = "routine" if weapon is None or weapon.kind in ("melee", "thrown") else rules.missile_dodge
    parry = shield_parry = block = None
    if weapon is not None and weapon.kind != "firearm" and figure.casting is None:
        own, shield = figure.weapon, profile.shield and figure.ready_shield
        if weapon.kind != "melee":
            block = shield.block if shield else None
        else:
            shield_parry = profile.skill("shield") if shield else None
            if own.kind == "melee" and (own.name != "fist" or weapon.name == "fist") and figure.can_use(own):
                parry = figure.skill
    return _ways(
        None if dodging == "none" else profile.dodge,
        parry,
        shield_parry,
        block,
        armour_penalty(profile, "dodge", rules),
        armour_penalty(profile, "shield", rules),
        dodging == "hard",
        figure.stunned > 0,
        figure.shielded,
        figure.defences,
        rules.difficulty,
    )


@lru_cache(maxsize=16384)
def _ways(
    dodge: int | None,
    parry: int | None,
    shield_parry: int | None,
    block: int | None,
    dodge_penalty: int,
    parry_penalty: int,
    hard_dodge: bool,
    stunned: bool,
    shielded: bool,
    earlier: int,
    difficulty: Difficulty,
) -> tuple[Defence, ...]:
    """From plain numbers, so that it is worked out once. None is a way that is not open."""
    hindrances: tuple[Modifier, ...] = (_STUNNED,) if stunned else ()
    if earlier:
        hindrances += (Modifier("earlier-defences", -30 * earlier),)
    kneeling, ways = (*hindrances, _KNEELING), []
    if dodge is not None:
        modifiers = (_AGAINST_A_SHOT, *hindrances) if hard_dodge else hindrances
        ways.append(Defence("dodge", hindered(dodge, dodge_penalty, modifiers, difficulty)))
    if parry is not None:
        ways.append(Defence("parry", hindered(parry, parry_penalty, hindrances, difficulty)))
    for kneel in (False,) if shielded else (False, True):
        if shield_parry is not None:
            chance = hindered(shield_parry, parry_penalty, kneeling if kneel else hindrances, difficulty)
            ways.append(Defence("shield-parry", chance, kneel))
        if block is not None:
            chance = work_out(block, kneeling if kneel or shielded else hindrances, difficulty)
            ways.append(Defence("block", chance, kneel))
    return offered(ways, 0, difficulty)


def offered(ways: Iterable[Defence], feint: int, difficulty: Difficulty) -> tuple[Defence, ...]:
    """The defences that still have some chance after the feint."""
    after = (Defence(kind, feinted(chance, feint, difficulty), kneel) for kind, chance, kneel in ways)
    return tuple(way for way in after if way.chance.total > 0)
