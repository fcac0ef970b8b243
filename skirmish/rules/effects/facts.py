"""Reading the facts that conditions ask for, of a combatant alone or in an attack."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.effects.vocabulary import CHARACTERISTICS, GRADES
from skirmish.rules.model.circumstances import Circumstances
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import can_use_shield
from skirmish.rules.model.gear import Shield
from skirmish.rules.model.profile import Profile, Spell
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Check, Requirement, Trait
from skirmish.rules.odds.chance import divide_up

Value = int | str | tuple[str, ...]


class Viewpoint(NamedTuple):
    """An attack or a spell, as one of its two parties sees it."""

    me: Combatant
    foe: Combatant
    attacking: bool
    at: Circumstances
    spell: Spell | None = None

    @property
    def manoeuvre(self) -> str:
        """That this party has picked."""
        return self.at.timing.manoeuvre if self.attacking else ""

    @property
    def reversed(self) -> "Viewpoint":
        return Viewpoint(self.foe, self.me, not self.attacking, self.at, self.spell)


def ready_shield(figure: Combatant) -> Shield | None:
    ready = figure.has_shield and can_use_shield(figure.weapon, figure.crippled)
    return figure.profile.shield if ready else None


@lru_cache(maxsize=16384)
def traits_of(figure: Combatant) -> tuple[Trait, ...]:
    """Each once, in the order of their names."""
    profile, rules, shield = figure.profile, figure.rules, ready_shield(figure)
    traits = [*rules.traits, *figure.gifts, *profile.armour.traits, *figure.weapon.traits, *profile.traits]
    traits += shield.traits if shield else ()
    traits += profile.talents if rules.talents else ()
    traits += [spell.gives for spell in figure.enchantments if spell.gives]
    by_name = {trait.name: trait for trait in traits}
    return tuple([rules.version_of(by_name[name]) for name in sorted(by_name)])


def point_blank(profile: Profile, rules: Ruleset) -> int:
    return divide_up(profile.characteristics.DEX, rules.point_blank_divisor)


def routine_after(profile: Profile, weapon: str) -> list[str]:
    """The attacks of its routine that are left after one with this weapon."""
    left = list(profile.routine)
    if weapon not in left:
        return []
    left.remove(weapon)
    return left


@lru_cache(maxsize=4096)
def health_facts(hit_points: int, full: int) -> dict[str, int]:
    return {"hit_points": hit_points, "health": divide_up(100 * hit_points, full), "hurt": hit_points < full}


def _reading(figure: Combatant, fact: str) -> int | str:
    """A figure that is on no table is whole, at rest and alone."""
    for name, value in figure.readings:
        if name == fact:
            return value
    full = figure.profile.hit_points
    at_rest: dict[str, int | str] = {"terrain": "open", "round": 1, "shots": figure.weapon.shots}
    return at_rest.get(fact, health_facts(full, full).get(fact, 0))


_OF_A_FIGURE: dict[str, Callable[[Combatant], Value]] = {
    "skill": lambda figure: figure.profile.arms[figure.hand][1],
    "weapon": lambda figure: figure.weapon.name,
    "weapon_kind": lambda figure: figure.weapon.kind,
    "weapon_length": lambda figure: figure.weapon.length if figure.weapon.kind == "melee" else "",
    "weapon_special": lambda figure: figure.weapon.special,
    "weapon_hands": lambda figure: figure.weapon.hands,
    "weapon_attacks": lambda figure: max(
        figure.weapon.attacks, 1 + len(routine_after(figure.profile, figure.weapon.name))
    ),
    "unarmed": lambda figure: figure.weapon.bare,
    "armour": lambda figure: figure.profile.armour.name,
    "armour_points": lambda figure: round(figure.profile.armour.stops.mean),
    "shield": lambda figure: shield.name if (shield := ready_shield(figure)) else "none",
    "trait": lambda figure: tuple([trait.name for trait in traits_of(figure)]),
    "paper_tiger": lambda figure: figure.profile.paper_tiger,
    "prone": lambda figure: figure.prone,
    "casting": lambda figure: figure.casting,
    "stunned": lambda figure: figure.stunned,
}
_SCORES = {name: index for index, name in enumerate((*CHARACTERISTICS, "mov"))}


def score_of(profile: Profile, characteristic: str) -> int:
    return profile.characteristics[_SCORES[characteristic]]


def fact_of(figure: Combatant, fact: str) -> Value:
    """With no attack in hand."""
    if read := _OF_A_FIGURE.get(fact):
        return read(figure)
    return score_of(figure.profile, fact) if fact in _SCORES else _reading(figure, fact)


def _tags(attacker: Combatant, spell: Spell | None) -> tuple[str, ...]:
    if spell:
        return *spell.tags, "magic"
    weapon = attacker.weapon
    keen = weapon.kind == "melee" and any(each.melee_damage > 0 for each in attacker.enchantments)
    return *weapon.tags, *["natural"] * weapon.natural, *["magic"] * keen


Reader = Callable[[Viewpoint, bool], Value]  # of the foe, or not


def _shooter(view: Viewpoint) -> Combatant | None:
    attacker = view.me if view.attacking else view.foe
    return None if view.spell or attacker.weapon.kind == "melee" else attacker


def _at_point_blank(view: Viewpoint, of_foe: bool) -> bool:
    shooter, at = _shooter(view), view.at
    return shooter is not None and not at.engaged and at.range <= point_blank(shooter.profile, shooter.rules)


def _at_long_range(view: Viewpoint, of_foe: bool) -> bool:
    shooter = _shooter(view)
    return shooter is not None and view.at.range > shooter.weapon.range


def _defences(view: Viewpoint, of_foe: bool) -> Value:
    if view.attacking == of_foe:
        return view.at.defences_used
    return fact_of(view.foe if of_foe else view.me, "defences")


# Where `view.attacking == of_foe`, the fact is the target's.
_OF_AN_ATTACK: dict[str, Reader] = {
    "defences": _defences,
    "range": lambda view, of_foe: view.at.range,
    "above": lambda view, of_foe: view.at.above if view.attacking else -view.at.above,
    "knock_out": lambda view, of_foe: bool(view.at.knock_out),
    "occasion": lambda view, of_foe: view.at.timing.occasion,
    "cover": lambda view, of_foe: view.at.cover if view.attacking == of_foe else view.at.shooter_in_cover,
    "shooter_engaged": lambda view, of_foe: view.at.engaged,
    "point_blank": _at_point_blank,
    "long_range": _at_long_range,
    "friend_in_the_way": lambda view, of_foe: view.at.friend_in_the_way,
    "flanked": lambda view, of_foe: view.at.flanked and view.attacking == of_foe,
    "attacking": lambda view, of_foe: view.attacking != of_foe,
    "tag": lambda view, of_foe: _tags(view.me if view.attacking else view.foe, view.spell),
}


def fact_in(view: Viewpoint, fact: str, of_foe: bool) -> Value:
    if read := _OF_AN_ATTACK.get(fact):
        return read(view, of_foe)
    if view.spell and view.attacking != of_foe and fact.startswith("weapon"):
        return "spell" if fact == "weapon_kind" else view.spell.name if fact == "weapon" else 0
    return fact_of(view.foe if of_foe else view.me, fact)


def is_of_an_attack(fact: str) -> bool:
    """Whether it is read of the attack, and not of a combatant, when there is one."""
    return fact in _OF_AN_ATTACK


def passes(value: Value, checks: tuple[Check, ...]) -> bool:
    for comparison, wanted in checks:
        if comparison == "=" or comparison == "!=":
            same = wanted in value if isinstance(value, tuple) else value == wanted
            if same == (comparison == "="):
                return True
        else:
            over = _level(value) - _level(wanted)
            if (over < 0 and "<" in comparison) or (over > 0 and ">" in comparison):
                return True
            if not over and "=" in comparison:
                return True
    return False


def _level(value: Value) -> int:
    return value if isinstance(value, int) else GRADES.index(value)


def all_hold(figure: Combatant, conditions: tuple[Requirement, ...]) -> bool:
    """With no attack in hand."""
    return all(passes(fact_of(figure, fact), checks) for fact, checks, _ in conditions)


def all_hold_in(view: Viewpoint, conditions: tuple[Requirement, ...]) -> bool:
    for fact, checks, of_foe in conditions:  # noqa: SIM110
        if not passes(fact_in(view, fact, of_foe), checks):
            return False
    return True
