"""What is rolled in an attack. The resolver, the forecast, the bots and the window all ask here."""

from functools import lru_cache
from typing import Literal, NamedTuple

from skirmish.rules.combat.damage import Harm, harm_of
from skirmish.rules.combat.defences import Against, Defence, defences, offered
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.combatant import Combatant, combatant
from skirmish.rules.model.figure import Figure, Slot
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Grading, Ruleset
from skirmish.rules.model.table import Table
from skirmish.rules.odds.chance import (
    EASY,
    HARD,
    Chance,
    Difficulty,
    Modifier,
    divide_up,
    modified,
    unitemised,
)
from skirmish.rules.odds.skill_rolls import skill_chance

Reaction = Literal["waylay", "return-fire", "parting-blow"]
Occasion = Literal["action", "aimed-shot", "other-shot", "follow-up", "sweep", Reaction]

_PRONE = Modifier("prone", ease=HARD)
_OVER_THE_PRONE = Modifier("target-prone", ease=EASY)
_FAR_AND_PRONE = Modifier("target-prone", ease=HARD)
_KNOCK_OUT = Modifier("knock-out", ease=HARD)
_POINT_BLANK = Modifier("point-blank", ease=EASY)
_LONG_RANGE = Modifier("long-range", ease=HARD)
_COVER = Modifier("cover", ease=HARD)
_ENGAGED = Modifier("engaged", ease=HARD)
_FRIEND_IN_THE_WAY = Modifier("friend-in-the-way", -20)
EXPOSED = Modifier("exposed")  # listed in place of the protection that return fire ignores


class Timing(NamedTuple):
    occasion: Occasion = "action"
    waits: int = 0  # of an aimed shot or a follow-up


ACTION, SWEEP = Timing(), Timing("sweep")
WAYLAY, RETURN_FIRE, PARTING_BLOW = Timing("waylay"), Timing("return-fire"), Timing("parting-blow")


class Circumstances(NamedTuple):
    """All that bears on an attack, other than the two combatants. The defaults are a plain blow."""

    range: int = 1
    cover: bool = False
    engaged: bool = False  # a shooter is
    friend_in_the_way: bool = False  # of a shot
    defences_used: int = 0  # by the target, this round
    timing: Timing = ACTION
    knock_out: bool | None = None  # as in `Attack`


circumstances = lru_cache(maxsize=4096)(Circumstances)  # looking one up is quicker than making it


class AttackTerms(NamedTuple):
    """An attack reduced to plain numbers, so that like attacks share their odds."""

    grading: Grading
    difficulty: Difficulty
    chance: Chance
    misfire: int | None
    defences: tuple[Defence, ...]
    harm: Harm
    knock_out: bool

    def with_feint(self, feint: int) -> "AttackTerms":
        """The feint comes off the attack and every defence."""
        if not feint:
            return self
        less, difficulty = Modifier("feint", -feint), self.difficulty
        ways = [
            Defence(kind, modified(chance, less, difficulty), kneel) for kind, chance, kneel in self.defences
        ]
        return self._replace(chance=modified(self.chance, less, difficulty), defences=offered(ways))

    def unitemised(self) -> "AttackTerms":
        """The same odds. Attacks whose chances come to the same are then equal, and share a cache's entry."""
        ways = [way._replace(chance=unitemised(way.chance, self.difficulty)) for way in self.defences]
        return self._replace(chance=unitemised(self.chance, self.difficulty), defences=tuple(ways))


@lru_cache(maxsize=16384)
def attack_terms(attacker: Combatant, target: Combatant, at: Circumstances) -> AttackTerms:
    rules, weapon = attacker.rules, attacker.weapon
    knock_out = weapon.kind == "melee" and (rules.brawl if at.knock_out is None else at.knock_out)
    modifiers = [_PRONE] if attacker.prone else []
    if target.prone:
        modifiers.append(_OVER_THE_PRONE if at.range <= 1 else _FAR_AND_PRONE)
    if weapon.kind == "melee":
        modifiers += [_KNOCK_OUT] if knock_out and not rules.brawl else []
        modifiers += [
            Modifier("enchanted", each.melee_chance) for each in attacker.enchantments if each.melee_chance
        ]
    else:
        modifiers += _shot_modifiers(attacker, at)
    against: Against = "fist" if weapon.name == "fist" and weapon.kind == "melee" else weapon.kind
    return AttackTerms(
        rules.grading,
        rules.difficulty,
        skill_chance(attacker.profile, weapon.name, rules, _timed(modifiers, attacker, at.timing)),
        weapon.misfire,
        defences(target, against, at.defences_used),
        harm_of(attacker, target),
        knock_out,
    )


def _shot_modifiers(shooter: Combatant, at: Circumstances) -> list[Modifier]:
    causes = (
        (at.engaged, _ENGAGED),
        (not at.engaged and at.range <= point_blank(shooter.profile), _POINT_BLANK),
        (at.range > shooter.weapon.range, _LONG_RANGE),
        (at.cover, _COVER),
        (at.friend_in_the_way, _FRIEND_IN_THE_WAY),
    )
    return [modifier for holds, modifier in causes if holds]


def _timed(modifiers: list[Modifier], attacker: Combatant, timing: Timing) -> tuple[Modifier, ...]:
    if timing.occasion == "aimed-shot":
        a_wait = divide_up(attacker.profile.skill(attacker.weapon.name), 10)
        return *modifiers, Modifier("aim", timing.waits * a_wait)
    if timing.occasion == "follow-up":
        return *modifiers, Modifier("follow-up", -20 * timing.waits)
    if timing.occasion == "return-fire" and (_COVER in modifiers or _FAR_AND_PRONE in modifiers):
        return *[each for each in modifiers if each not in (_COVER, _FAR_AND_PRONE)], EXPOSED
    return tuple(modifiers)


def point_blank(profile: Profile) -> int:
    return divide_up(profile.characteristics.DEX, 5)


@lru_cache(maxsize=4096)
def range_bands(shooter: Combatant) -> tuple[int, ...]:
    """The greatest range of each band within which `attack_terms` does not change with range."""
    weapon = shooter.weapon
    limits = {1, point_blank(shooter.profile), weapon.range, weapon.longest_shot}
    return tuple(sorted([limit for limit in limits if 0 < limit <= weapon.longest_shot]))


def circumstances_of(
    table: Table, attacker: Figure, target: Figure, knock_out: bool | None = None, timing: Timing = ACTION
) -> Circumstances:
    """As the two stand. A blow is taken to be struck from the next square."""
    if attacker.weapon.kind == "melee":
        return circumstances(1, False, False, False, target.defences, timing, knock_out)
    return circumstances(
        distance(attacker.square, target.square),
        table.board.sight.gives_cover(attacker.square, target.square),
        bool(table.engaged_with(attacker)),
        any(other.side == attacker.side and other is not attacker for other in table.engaged_with(target)),
        target.defences,
        timing,
    )


def terms_between(
    table: Table, attacker: Figure, target: Figure, knock_out: bool | None = None, timing: Timing = ACTION
) -> AttackTerms:
    """With the weapon in hand, whether or not the attack is legal."""
    at, loadouts = circumstances_of(table, attacker, target, knock_out, timing), table.loadouts
    return attack_terms(
        combatant(attacker, loadouts[attacker.id]), combatant(target, loadouts[target.id]), at
    )


def may_feint(profile: Profile, hand: Slot, rules: Ruleset) -> bool:
    weapon, skill = profile.arms[hand]
    return weapon.kind == "melee" and (skill > 100 if rules.feints == "masters" else rules.feints == "anyone")
