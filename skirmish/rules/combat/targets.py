"""Whether a figure can attack another with the weapon in hand, and when."""

from skirmish.rules.choices import Attack
from skirmish.rules.combat.attack_terms import manoeuvres_between, may_feint, terms_between
from skirmish.rules.effects.facts import all_hold, routine_after
from skirmish.rules.effects.on_table import combatant_of, has_trait, weapon_of
from skirmish.rules.effects.watch import of_use
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.circumstances import ACTION, Timing, action_with
from skirmish.rules.model.figure import LIVING, Figure, Slot
from skirmish.rules.model.table import Table, Turn
from skirmish.rules.model.traits import Trigger
from skirmish.rules.names import counted, spoken
from skirmish.rules.odds.chance import greatest_penalty


def is_ready(figure: Figure) -> bool:
    """Whether the weapon in hand could attack anybody."""
    return figure.items[figure.hand].shots > 0 and (not figure.parts or figure.can_use(figure.weapon))


def weapon_refusal(table: Table, figure: Figure) -> str | None:
    if is_ready(figure):
        return None
    name = spoken(figure.weapon.name)
    if not figure.can_use(figure.weapon):
        return f"{figure.name}'s arm is too badly hurt to attack with the {name}"
    return f"The {name} needs {counted(reloads_left(table, figure, figure.hand), 'more action')} to reload"


def reloads_left(table: Table, figure: Figure, slot: Slot) -> int:
    """The actions that would load it."""
    return max(1, weapon_of(table, figure, slot).reload - figure.items[slot].reloading)


def in_reach(table: Table, attacker: Figure, target: Figure) -> bool:
    """Whether the weapon in hand, if it were ready, would reach the target."""
    weapon = attacker.weapon
    if weapon.kind == "melee":
        return target.square in table.board.beside(attacker.square)
    here, there = attacker.square, target.square
    return distance(here, there) <= table.rules.longest_shot(weapon) and table.board.sees(here, there)


def _forbidder(table: Table, attacker: Figure, target: Figure, timing: Timing) -> str:
    if table.watch is None or not table.watch.forbids:
        return ""
    return terms_between(table, attacker, target, None, timing).forbidden


def can_attack(table: Table, attacker: Figure, target: Figure, timing: Timing = ACTION) -> bool:
    if enemy_refusal(attacker, target) or not (is_ready(attacker) and in_reach(table, attacker, target)):
        return False
    return not _forbidder(table, attacker, target, timing)


def target_refusal(table: Table, attacker: Figure, target: Figure, timing: Timing = ACTION) -> str | None:
    if refusal := enemy_refusal(attacker, target):
        return refusal
    if not is_ready(attacker):
        return weapon_refusal(table, attacker)
    if in_reach(table, attacker, target):
        trait = table.watch and _forbidder(table, attacker, target, timing)
        return f"{attacker.name} cannot attack {target.name} ({spoken(trait)})" if trait else None
    weapon, longest = attacker.weapon, table.rules.longest_shot(attacker.weapon)
    if weapon.kind == "melee":
        return f"{attacker.name} is not engaged with {target.name}"
    if distance(attacker.square, target.square) > longest:
        return f'The {spoken(weapon.name)} carries no further than {longest}"'
    return f"{attacker.name} cannot see {target.name}"


def enemy_refusal(figure: Figure, target: Figure) -> str | None:
    if target.side == figure.side:
        return f"{target.name} is not an enemy"
    return None if target.state == "active" else f"{target.name} is out of the fight"


def targets(table: Table, attacker: Figure, timing: Timing = ACTION) -> list[Figure]:
    near = table.engaged_with(attacker) if attacker.weapon.kind == "melee" else table.enemies(attacker)
    return [enemy for enemy in near if can_attack(table, attacker, enemy, timing)]


def most_waits(table: Table, figure: Figure) -> int:
    return max(0, figure.rank - 1) // table.rules.wait


def follow_ups(table: Table, figure: Figure, slot: Slot) -> list[tuple[int, Slot | None]]:
    """The rank of each attack that would follow one with this weapon; and its slot, if it is in a routine."""
    weapon, profile, wait = weapon_of(table, figure, slot), figure.profile, table.rules.wait
    slots: list[Slot | None] = [None] * (weapon.attacks - 1)
    if profile.routine and (routine := routine_after(profile, weapon.name)):
        names = {figure.weapon_in(each).name: each for each in reversed(figure.weapon_slots)}
        slots = [names[name] for name in routine if name in names]
        more = weapon.attacks - figure.weapon_in(slot).attacks
        slots = slots[: max(0, len(slots) + more)] + [slot] * more
    return list(zip(range(figure.rank - wait, 0, -wait), slots, strict=False)) if slots else []


def timing_of(table: Table, figure: Figure, turn: Turn) -> Timing:
    """Of an aimed shot or a follow-up in the queue. A routine is at full skill."""
    waits = (figure.rank - turn.rank) // table.rules.wait if turn.slot is None else 0
    return Timing("aimed-shot" if turn.kind == "aimed-shot" else "follow-up", waits)


def manner_refusal(table: Table, attacker: Figure, attack: Attack, timing: Timing = ACTION) -> str | None:
    """Why this feint, knock-out blow or manoeuvre is not allowed, if so."""
    if attack.knock_out and attacker.weapon.kind != "melee":
        return "Only a melee attack can be a knock-out blow"
    if not (attack.feint or attack.manoeuvre):
        return None
    rules, target = table.rules, table.figures[attack.target]
    if attack.manoeuvre:
        if timing.occasion != "action":
            return "Only an attack action can be a manoeuvre"
        if attack.manoeuvre not in manoeuvres_between(table, attacker, target):
            if has_trait(table, attacker, attack.manoeuvre):
                return f"{attacker.name} cannot use {spoken(attack.manoeuvre)} in this attack"
            return f"{attacker.name} has no manoeuvre called {spoken(attack.manoeuvre)}"
        timing = action_with(attack.manoeuvre)
    if not attack.feint:
        return None
    if not may_feint(attacker.profile, attacker.hand, rules):
        if rules.feints == "off":
            return "These rules allow no feints"
        if attacker.weapon.kind != "melee":
            return "Only a melee attack can be a feint"
        return f"Only a master, with a skill above {rules.master_above}, can feint"
    most = greatest_penalty(
        terms_between(table, attacker, target, attack.knock_out, timing).chance, rules.rolls
    )
    return None if 0 < attack.feint <= most else f"{attacker.name} can feint by 0 to {most}"


def recipients_of(table: Table, trigger: Trigger, bearer: Figure, foe: Figure | None) -> list[Figure]:
    """Whom the trigger acts on; or, if the bearer picks, whom it may."""
    if not trigger.picks:
        return [foe if foe and trigger.to == "foe" else bearer]
    states, friendly = LIVING if trigger.do == "heal" else ("active",), trigger.to == "friend"
    conditions = (*trigger.whom, *of_use(trigger))
    near = [
        other
        for other in table.figures
        if distance(other.square, bearer.square) <= trigger.within
        and (other.side == bearer.side) == friendly
        and other is not bearer
        and other is not foe
        and other.state in states
        and table.board.sees(bearer.square, other.square)
        and all_hold(combatant_of(table, other), conditions)
    ]
    return sorted(near, key=lambda other: other.square[::-1])
