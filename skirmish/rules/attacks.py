"""Whether a figure can attack another with the weapon in hand, and at what chance."""

from skirmish.rules.board import distance
from skirmish.rules.chance import EASY, HARD, LEAST_CHANCE, Chance, Modifier, work_out
from skirmish.rules.choices import Attack
from skirmish.rules.dice import divide_up
from skirmish.rules.figure import Figure
from skirmish.rules.gear import Weapon
from skirmish.rules.names import spoken
from skirmish.rules.profile import Profile
from skirmish.rules.ruleset import Difficulty, Ruleset
from skirmish.rules.skills import armour_penalty, hindered
from skirmish.rules.table import Table, Turn

WAIT = 5  # ranks, for an aim or a follow-up

_PRONE = Modifier("prone", ease=HARD)
_OVER_THE_PRONE = Modifier("target-prone", ease=EASY)
_FAR_AND_PRONE = Modifier("target-prone", ease=HARD)
_KNOCK_OUT = Modifier("knock-out", ease=HARD)
_POINT_BLANK = Modifier("point-blank", ease=EASY)
_LONG_RANGE = Modifier("long-range", ease=HARD)
_COVER = Modifier("cover", ease=HARD)
_ENGAGED = Modifier("engaged", ease=HARD)
FRIEND_IN_THE_WAY = Modifier("friend-in-the-way", -20)
EXPOSED = Modifier("exposed")  # the target of return fire, which has shown itself to shoot


def weapon_refusal(figure: Figure) -> str | None:
    """Why the weapon in hand can attack nobody, if so."""
    weapon = figure.weapon
    if not figure.can_use(weapon):
        return f"{figure.name}'s arm is too badly hurt to attack with the {spoken(weapon.name)}"
    item = figure.items[figure.hand]
    if not item.shots:
        left = weapon.reload - item.reloading
        return f"The {spoken(weapon.name)} needs {left} more action{'s' * (left != 1)} to reload"
    return None


def in_reach(table: Table, attacker: Figure, target: Figure) -> bool:
    """Whether the weapon in hand, if it were ready, would reach the target."""
    weapon = attacker.weapon
    if weapon.kind == "melee":
        return target.square in table.board.beside(attacker.square)
    return distance(attacker.square, target.square) <= 2 * weapon.range and table.board.sees(
        attacker.square, target.square
    )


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
    if distance(attacker.square, target.square) > 2 * weapon.range:
        return f'The {spoken(weapon.name)} carries no further than {2 * weapon.range}"'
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


def knocks_out(attacker: Figure, rules: Ruleset, intent: bool | None) -> bool:
    return (rules.brawl if intent is None else intent) and attacker.weapon.kind == "melee"


def attack_chance(
    table: Table, attacker: Figure, target: Figure, knock_out: bool = False, timing: tuple[Modifier, ...] = ()
) -> Chance:
    """The chance before any feint. `timing` is what an aim, a follow-up or return fire adds."""
    weapon = attacker.weapon
    modifiers: tuple[Modifier, ...] = (_PRONE,) if attacker.prone else ()
    if target.prone:
        modifiers += (_OVER_THE_PRONE if distance(attacker.square, target.square) <= 1 else _FAR_AND_PRONE,)
    if weapon.kind != "melee":
        modifiers += _shot_modifiers(table, attacker, target)
        if EXPOSED in timing:
            left = tuple(each for each in modifiers if each not in (_COVER, _FAR_AND_PRONE))
            modifiers, timing = left, timing if left != modifiers else ()
    else:
        if knock_out and not table.rules.brawl:
            modifiers += (_KNOCK_OUT,)
        for spell, _ in attacker.enchantments:
            if spell.melee_chance:
                modifiers += (Modifier("enchanted", spell.melee_chance),)
    penalty = armour_penalty(attacker.profile, weapon.name, table.rules)
    return hindered(attacker.skill, penalty, modifiers + timing, table.rules.difficulty)


def point_blank(shooter: Figure) -> int:
    return divide_up(shooter.profile.characteristics.DEX, 5)


def _shot_modifiers(table: Table, shooter: Figure, target: Figure) -> tuple[Modifier, ...]:
    squares = distance(shooter.square, target.square)
    modifiers = []
    if table.engaged_with(shooter):
        modifiers.append(_ENGAGED)
    elif squares <= point_blank(shooter):
        modifiers.append(_POINT_BLANK)
    if squares > shooter.weapon.range:
        modifiers.append(_LONG_RANGE)
    if table.board.gives_cover(shooter.square, target.square):
        modifiers.append(_COVER)
    if any(other.side == shooter.side and other is not shooter for other in table.engaged_with(target)):
        modifiers.append(FRIEND_IN_THE_WAY)
    return tuple(modifiers)


def most_waits(figure: Figure) -> int:
    return (figure.rank - 1) // WAIT


def follow_up_ranks(figure: Figure, weapon: Weapon) -> range:
    return range(figure.rank - WAIT, 0, -WAIT)[: weapon.attacks - 1]


def aim_bonus(profile: Profile, weapon: Weapon) -> int:
    """For each wait."""
    return divide_up(profile.skill(weapon.name), 10)


def aimed(shooter: Figure, waits: int) -> tuple[Modifier, ...]:
    return (Modifier("aim", waits * aim_bonus(shooter.profile, shooter.weapon)),)


def timing_of(figure: Figure, turn: Turn) -> tuple[Modifier, ...]:
    """What an aimed shot or a follow-up in the queue adds to its chance."""
    waits = (figure.rank - turn.rank) // WAIT
    return aimed(figure, waits) if turn.kind == "aimed-shot" else (Modifier("follow-up", -20 * waits),)


def may_feint(attacker: Figure, rules: Ruleset) -> bool:
    weapon = attacker.weapon
    if weapon.kind != "melee" or rules.feints == "off":
        return False
    return rules.feints == "anyone" or attacker.skill > 100


def greatest_feint(chance: Chance) -> int:
    return max(0, chance.total - LEAST_CHANCE)


def feinted(chance: Chance, feint: int, difficulty: Difficulty) -> Chance:
    """An attack's or a defence's chance after the feint."""
    if not feint:
        return chance
    return work_out(chance.skill, (*chance.modifiers, Modifier("feint", -feint)), difficulty)


def manner_refusal(
    table: Table, attacker: Figure, attack: Attack, timing: tuple[Modifier, ...] = ()
) -> str | None:
    """Why this feint or knock-out blow is not allowed, if so."""
    if attack.knock_out and attacker.weapon.kind != "melee":
        return "Only a melee attack can be a knock-out blow"
    if not attack.feint:
        return None
    if not may_feint(attacker, table.rules):
        if table.rules.feints == "off":
            return "These rules allow no feints"
        if attacker.weapon.kind != "melee":
            return "Only a melee attack can be a feint"
        return "Only a master, with a skill above 100, can feint"
    knock_out = knocks_out(attacker, table.rules, attack.knock_out)
    most = greatest_feint(attack_chance(table, attacker, table.figures[attack.target], knock_out, timing))
    return None if 0 < attack.feint <= most else f"{attacker.name} can feint by 0 to {most}"
