"""What is rolled in an attack. The resolver, the forecast, the bots and the window all ask here."""

from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.combat.damage import Harm, harm_of
from skirmish.rules.combat.defences import Against, Defence, defences, offered
from skirmish.rules.effects.book import Held, book_of
from skirmish.rules.effects.changes import changes_in, forbidder, modifiers_to
from skirmish.rules.effects.facts import Viewpoint, all_hold_in, point_blank, traits_of
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.effects.triggers import Primed, primed_in, reroll_in
from skirmish.rules.effects.watch import rounded, steps_in
from skirmish.rules.geometry.grid import distance
from skirmish.rules.geometry.pushes import is_flanked
from skirmish.rules.model.circumstances import ACTION, Circumstances, Timing, circumstances
from skirmish.rules.model.combatant import Combatant, combatant
from skirmish.rules.model.figure import Figure, Slot
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.table import Table
from skirmish.rules.model.traits import Trigger
from skirmish.rules.odds.chance import (
    Chance,
    Modifier,
    RollRules,
    divide_up,
    modified,
    percent_of,
    unitemised,
)
from skirmish.rules.odds.skill_rolls import skill_chance_with

EXPOSED = Modifier("exposed")  # listed in place of the protection that return fire ignores
_FINE_BANDS = (2, 4, 7, 11, 16, 24, 36)  # for a trait that counts every square of range


class AttackTerms(NamedTuple):
    """An attack reduced to plain numbers, so that like attacks share their odds."""

    rolls: RollRules
    chance: Chance
    misfire: int | None
    defences: tuple[Defence, ...]
    harm: Harm
    knock_out: int  # the points that down the target at once; 0 if it is no knock-out blow
    triggers: tuple[Primed, ...] = ()
    forbidden: str = ""  # by this trait
    attack_reroll: Held[Trigger] | None = None
    defence_reroll: Held[Trigger] | None = None

    def with_feint(self, feint: int) -> "AttackTerms":
        """The feint comes off the attack and every defence."""
        if not feint:
            return self
        less, rolls = Modifier("feint", -feint), self.rolls
        ways = [Defence(kind, modified(chance, less, rolls), kneel) for kind, chance, kneel in self.defences]
        return AttackTerms(rolls, modified(self.chance, less, rolls), self.misfire, offered(ways), *self[4:])

    def unitemised(self) -> "AttackTerms":
        """The same odds. Attacks whose chances come to the same are then equal, and share a cache's entry."""
        ways = [way._replace(chance=unitemised(way.chance, self.rolls)) for way in self.defences]
        return self._replace(chance=unitemised(self.chance, self.rolls), defences=tuple(ways), triggers=())


def viewpoint(attacker: Combatant, target: Combatant, at: Circumstances) -> Viewpoint:
    if at.knock_out is None and attacker.rules.brawl:
        at = at._replace(knock_out=attacker.weapon.kind == "melee")
    return Viewpoint(attacker, target, True, at)


@lru_cache(maxsize=16384)
def attack_terms(attacker: Combatant, target: Combatant, at: Circumstances) -> AttackTerms:
    rules, weapon, view = attacker.rules, attacker.weapon, viewpoint(attacker, target, at)
    targets_view = view.reversed
    ours, theirs = changes_in(view), changes_in(targets_view)
    triggers = primed_in(view, ours)
    modifiers = _timed(modifiers_to(ours, "attack"), attacker, at)
    against: Against = "fist" if weapon.name == "fist" and weapon.kind == "melee" else weapon.kind
    ways = defences(target, against, theirs)
    if attack_reroll := reroll_in(view):
        modifiers += (Modifier("reroll", trait=attack_reroll.trait.name),)
    if defence_reroll := reroll_in(targets_view):
        again = Modifier("reroll", trait=defence_reroll.trait.name)
        ways = tuple([way._replace(chance=modified(way.chance, again, rules.rolls)) for way in ways])
    knock_out = view.at.knock_out and weapon.kind == "melee"
    return AttackTerms(
        rules.rolls,
        skill_chance_with(attacker, weapon.name, ours, modifiers),
        weapon.misfire,
        _rewarded_first(ways, triggers) if triggers else ways,
        harm_of(attacker, target, ours, theirs),
        percent_of(target.profile.hit_points, rules.knock_out_percent) if knock_out else 0,
        triggers,
        forbidder(ours, "attack", weapon.name),
        attack_reroll,
        defence_reroll,
    )


def _timed(modifiers: tuple[Modifier, ...], attacker: Combatant, at: Circumstances) -> tuple[Modifier, ...]:
    occasion, waits, _ = at.timing
    if occasion == "aimed-shot":
        a_wait = divide_up(attacker.profile.skill(attacker.weapon.name), attacker.rules.aim_divisor)
        return *modifiers, Modifier("aim", waits * a_wait)
    if occasion == "follow-up" and waits:
        return *modifiers, Modifier("follow-up", -attacker.rules.follow_up * waits)
    if occasion == "return-fire":
        protection = ("cover", "target-prone") if at.range > 1 else ("cover",)
        left = [each for each in modifiers if each.cause not in protection]
        return modifiers if len(left) == len(modifiers) else (*left, EXPOSED)
    return modifiers


def _rewarded_first(ways: tuple[Defence, ...], triggers: tuple[Primed, ...]) -> tuple[Defence, ...]:
    """Of level defences the first is taken, so one that could earn a trigger goes before the dodge."""
    moments = [each.trigger.on for each in triggers]
    if "dodges" in moments or not ("parries" in moments or "blocks" in moments):
        return ways
    return tuple(sorted(ways, key=lambda way: (way.kneel, way.kind == "dodge")))


@lru_cache(maxsize=16384)
def manoeuvres(attacker: Combatant, target: Combatant, at: Circumstances) -> tuple[str, ...]:
    """Those that may be picked for this attack."""
    known = book_of(attacker).manoeuvres if at.timing.occasion == "action" else ()
    return tuple([each.name for each in known if all_hold_in(viewpoint(attacker, target, at), each.when)])


@lru_cache(maxsize=4096)
def range_bands(shooter: Combatant) -> tuple[int, ...]:
    """The greatest range of each band within which the rules and its own traits treat a shot alike."""
    weapon, longest = shooter.weapon, shooter.rules.longest_shot(shooter.weapon)
    limits = {1, point_blank(shooter.profile, shooter.rules), weapon.range, longest}
    if (steps := steps_in(list(traits_of(shooter))).get("range")) is not None:
        limits.update([step - 1 for step in steps] or _FINE_BANDS)
    return tuple(sorted([limit for limit in limits if 0 < limit <= longest]))


def circumstances_of(
    table: Table, attacker: Figure, target: Figure, knock_out: bool | None = None, timing: Timing = ACTION
) -> Circumstances:
    """As the two stand. A blow is taken to be struck from the next square."""
    watch, above = table.watch, 0
    if watch is not None and "above" in watch.facts:
        above = rounded(
            table.board.level(attacker.square) - table.board.level(target.square), watch.facts["above"]
        )
    if attacker.weapon.kind == "melee":
        flanked = watch is not None and "flanked" in watch.facts and is_flanked(table, attacker, target)
        return circumstances(
            1, False, False, False, target.defences, timing, knock_out, flanked, False, above
        )
    sight = table.board.sight
    return circumstances(
        distance(attacker.square, target.square),
        sight.gives_cover(attacker.square, target.square),
        bool(table.engaged_with(attacker)),
        any(other.side == attacker.side and other is not attacker for other in table.engaged_with(target)),
        target.defences,
        timing,
        None,
        False,
        watch is not None and "cover" in watch.facts and sight.gives_cover(target.square, attacker.square),
        above,
    )


def terms_between(
    table: Table, attacker: Figure, target: Figure, knock_out: bool | None = None, timing: Timing = ACTION
) -> AttackTerms:
    """With the weapon in hand, whether or not the attack is legal."""
    at = circumstances_of(table, attacker, target, knock_out, timing)
    watch = table.watch
    if watch is None:  # the same, but sooner
        ours, theirs = table.loadouts[attacker.id], table.loadouts[target.id]
        return attack_terms(combatant(attacker, ours), combatant(target, theirs), at)
    return attack_terms(combatant_of(table, attacker, "attacker"), combatant_of(table, target, "target"), at)


def manoeuvres_between(table: Table, attacker: Figure, target: Figure) -> tuple[str, ...]:
    if table.watch is None or not table.watch.manoeuvres:
        return ()
    at = circumstances_of(table, attacker, target)
    return manoeuvres(combatant_of(table, attacker), combatant_of(table, target), at)


def may_feint(profile: Profile, hand: Slot, rules: Ruleset) -> bool:
    weapon, skill = profile.arms[hand]
    allowed = skill > rules.master_above if rules.feints == "masters" else rules.feints == "anyone"
    return allowed and weapon.kind == "melee"
