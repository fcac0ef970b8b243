"""The defences open to a figure, and what a defence roll makes of an attack."""

from functools import lru_cache
from typing import Literal, NamedTuple

from skirmish.rules.choices import DefenceKind
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import can_use_shield, can_wield
from skirmish.rules.model.gear import WeaponKind
from skirmish.rules.odds.chance import HARD, Chance, Modifier, work_out
from skirmish.rules.odds.grading import RESULTS, Result
from skirmish.rules.odds.skill_rolls import skill_chance

Blow = Literal["normal", "special", "critical"]
Against = Literal[WeaponKind, "fist", "spell"]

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


@lru_cache(maxsize=16384)
def defences(figure: Combatant, against: Against, used: int) -> tuple[Defence, ...]:
    """Each way to meet the attack after `used` defences this round, dodge first."""
    profile, rules, own, ways = figure.profile, figure.rules, figure.weapon, []
    usual: tuple[Modifier, ...] = (_STUNNED,) if figure.stunned else ()
    if used:
        usual += (Modifier("earlier-defences", -30 * used),)
    dodging = rules.missile_dodge if against in ("bow", "crossbow", "firearm") else "routine"
    if dodging != "none":
        modifiers = (_AGAINST_A_SHOT, *usual) if dodging == "hard" else usual
        ways.append(Defence("dodge", skill_chance(profile, "dodge", rules, modifiers)))
    if against in ("spell", "firearm") or figure.casting:
        return offered(ways)
    melee, armed = against in ("melee", "fist"), own.kind == "melee" and can_wield(own, figure.crippled)
    if melee and armed and (own.name != "fist" or against == "fist"):
        ways.append(Defence("parry", skill_chance(profile, own.name, rules, usual)))
    if profile.shield and figure.has_shield and can_use_shield(own, figure.crippled):
        for kneel in (False,) if figure.shielded else (False, True):
            modifiers = (*usual, _KNEELING) if kneel or (figure.shielded and not melee) else usual
            if melee:
                ways.append(Defence("shield-parry", skill_chance(profile, "shield", rules, modifiers), kneel))
            else:
                ways.append(
                    Defence("block", work_out(profile.shield.block, modifiers, rules.difficulty), kneel)
                )
    return offered(ways)


def offered(ways: list[Defence]) -> tuple[Defence, ...]:
    """A defence with no chance left is not offered."""
    return tuple([way for way in ways if way.chance.total > 0])
