"""The defences open to a figure, and what a defence roll makes of an attack."""

from functools import lru_cache
from typing import Literal, NamedTuple

from skirmish.rules.choices import DefenceKind
from skirmish.rules.effects.changes import Changes, forbidder, modifiers_to
from skirmish.rules.effects.facts import ready_shield
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import can_wield
from skirmish.rules.model.gear import WeaponKind
from skirmish.rules.odds.chance import Chance, Modifier, work_out
from skirmish.rules.odds.grading import RESULTS, Result
from skirmish.rules.odds.skill_rolls import skill_chance_with

Blow = Literal["normal", "special", "critical"]
Against = Literal[WeaponKind, "fist", "spell"]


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
def defences(figure: Combatant, against: Against, changes: Changes) -> tuple[Defence, ...]:
    """Each way to meet the attack, dodge first."""
    rules, own, shield, ways = figure.rules, figure.weapon, ready_shield(figure), []

    def offer(kind: DefenceKind, skill: str, *more: Modifier, kneel: bool = False) -> None:
        name = "parry" if kind == "shield-parry" else kind
        if forbidder(changes, "defence", name, skill):
            return
        modifiers = (*modifiers_to(changes, "defence", name), *more)
        if shield and kind == "block":
            ways.append(Defence(kind, work_out(shield.block, modifiers, rules.rolls), kneel))
        else:
            ways.append(Defence(kind, skill_chance_with(figure, skill, changes, modifiers), kneel))

    offer("dodge", "dodge")
    if against in ("spell", "firearm") or figure.casting:
        return offered(ways)
    melee, armed = against in ("melee", "fist"), own.kind == "melee" and can_wield(own, figure.crippled)
    if melee and armed and (not own.bare or against == "fist"):
        offer("parry", own.name)
    if shield:
        for kneel in (False,) if figure.shielded else (False, True):
            kneeling = [Modifier("kneeling", rules.kneeling)] * (kneel or (figure.shielded and not melee))
            offer("shield-parry" if melee else "block", "shield" if melee else "", *kneeling, kneel=kneel)
    return offered(ways)


def offered(ways: list[Defence]) -> tuple[Defence, ...]:
    """A defence with no chance left is not offered."""
    return tuple([way for way in ways if way.chance.total > 0])
