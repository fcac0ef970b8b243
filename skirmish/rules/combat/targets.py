"""Whether a figure can attack another with the weapon in hand, and when."""

from skirmish.rules.choices import Attack
from skirmish.rules.combat.attack_terms import ACTION, Timing, may_feint, terms_between
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.gear import Weapon
from skirmish.rules.model.table import Table, Turn
from skirmish.rules.names import counted, spoken
from skirmish.rules.odds.chance import greatest_penalty

WAIT = 5  # ranks, for an aim or a follow-up


def weapon_refusal(figure: Figure) -> str | None:
    """Why the weapon in hand can attack nobody, if so."""
    weapon = figure.weapon
    if not figure.can_use(weapon):
        return f"{figure.name}'s arm is too badly hurt to attack with the {spoken(weapon.name)}"
    item = figure.items[figure.hand]
    if not item.shots:
        left = weapon.reload - item.reloading
        return f"The {spoken(weapon.name)} needs {counted(left, 'more action')} to reload"
    return None


def in_reach(table: Table, attacker: Figure, target: Figure) -> bool:
    """Whether the weapon in hand, if it were ready, would reach the target."""
    weapon = attacker.weapon
    if weapon.kind == "melee":
        return target.square in table.board.beside(attacker.square)
    here, there = attacker.square, target.square
    return distance(here, there) <= weapon.longest_shot and table.board.sees(here, there)


def can_attack(table: Table, attacker: Figure, target: Figure) -> bool:
    barred = enemy_refusal(attacker, target) or weapon_refusal(attacker)
    return not barred and in_reach(table, attacker, target)


def target_refusal(table: Table, attacker: Figure, target: Figure) -> str | None:
    if refusal := enemy_refusal(attacker, target) or weapon_refusal(attacker):
        return refusal
    if in_reach(table, attacker, target):
        return None
    weapon = attacker.weapon
    if weapon.kind == "melee":
        return f"{attacker.name} is not engaged with {target.name}"
    if distance(attacker.square, target.square) > weapon.longest_shot:
        return f'The {spoken(weapon.name)} carries no further than {weapon.longest_shot}"'
    return f"{attacker.name} cannot see {target.name}"


def enemy_refusal(figure: Figure, target: Figure) -> str | None:
    if target.side == figure.side:
        return f"{target.name} is not an enemy"
    return None if target.state == "active" else f"{target.name} is out of the fight"


def targets(table: Table, attacker: Figure) -> list[Figure]:
    if weapon_refusal(attacker):
        return []
    if attacker.weapon.kind == "melee":
        return table.engaged_with(attacker)
    return [enemy for enemy in table.enemies(attacker) if in_reach(table, attacker, enemy)]


def most_waits(figure: Figure) -> int:
    return (figure.rank - 1) // WAIT


def follow_up_ranks(figure: Figure, weapon: Weapon) -> range:
    return range(figure.rank - WAIT, 0, -WAIT)[: weapon.attacks - 1]


def timing_of(figure: Figure, turn: Turn) -> Timing:
    """Of an aimed shot or a follow-up in the queue."""
    return Timing(
        "aimed-shot" if turn.kind == "aimed-shot" else "follow-up", (figure.rank - turn.rank) // WAIT
    )


def manner_refusal(table: Table, attacker: Figure, attack: Attack, timing: Timing = ACTION) -> str | None:
    """Why this feint or knock-out blow is not allowed, if so."""
    if attack.knock_out and attacker.weapon.kind != "melee":
        return "Only a melee attack can be a knock-out blow"
    if not attack.feint:
        return None
    if not may_feint(attacker.profile, attacker.hand, table.rules):
        if table.rules.feints == "off":
            return "These rules allow no feints"
        if attacker.weapon.kind != "melee":
            return "Only a melee attack can be a feint"
        return "Only a master, with a skill above 100, can feint"
    most = greatest_penalty(
        terms_between(table, attacker, table.figures[attack.target], attack.knock_out, timing).chance
    )
    return None if 0 < attack.feint <= most else f"{attacker.name} can feint by 0 to {most}"
