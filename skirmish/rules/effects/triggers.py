"""Which triggers an attack could set off, and which of them a given outcome does."""

from collections.abc import Callable
from typing import NamedTuple, get_args

from skirmish.rules.effects.book import Held, book_of
from skirmish.rules.effects.changes import (
    UNCHANGED,
    Adjustment,
    Changes,
    adjustment_to,
    changed,
    changes_in,
    forbidder,
)
from skirmish.rules.effects.facts import Viewpoint, fact_of, health_facts, passes
from skirmish.rules.effects.vocabulary import PUSHES, WITH_A_TRAIT
from skirmish.rules.model.body import Plight
from skirmish.rules.model.figure import can_wield
from skirmish.rules.model.traits import Change, Do, On, Trait, Trigger
from skirmish.rules.odds.grading import SUCCESSES, Result

ORDER: tuple[Do, ...] = get_args(Do)
ON_THE_FALLEN: tuple[Do, ...] = (
    "damage",
    "heal",
    "give",
    "take",
)  # neither party need be on its feet


class Primed(NamedTuple):
    """A trigger whose conditions hold, but for those that wait for the blow."""

    held: Held[Trigger]
    by_attacker: bool
    pushed: Adjustment = UNCHANGED  # to the squares of a push

    @property
    def trigger(self) -> Trigger:
        return self.held.effect

    @property
    def on_target(self) -> bool:
        return self.trigger.to == ("foe" if self.by_attacker else "self")

    @property
    def on_attacker(self) -> bool:
        return self.trigger.to == ("self" if self.by_attacker else "foe")


class Exchange(NamedTuple):
    """How an attack or a spell turned out. A misfire is a failure, and so is no defence."""

    attack: Result
    defence: str = ""  # its kind
    defence_result: Result = "failure"
    lands: bool = False
    wounds: bool = False
    plight: Plight = "active"  # of the target, afterwards
    stunned: bool = False
    hit_points: int = 0
    full: int = 1


def acting_order(held: Held[Trigger]) -> tuple[int, str, int]:
    return ORDER.index(held.effect.do), held.trait.name, held.number


def primed_in(view: Viewpoint, attackers: Changes = ()) -> tuple[Primed, ...]:
    """In acting order. The view is the attacker's, and `attackers` the changes to it."""
    ours, theirs = book_of(view.me, view.manoeuvre).as_attacker, book_of(view.foe, "").as_target
    if not ours and not theirs:
        return ()
    found = []
    for helds, own in ((ours, view), (theirs, view.reversed)):
        for held in helds:
            if held.counts(own) and _can_act(held, own):
                trigger, pushed = held.effect, UNCHANGED
                if trigger.do in PUSHES and not trigger.picks:
                    pushed = adjustment_to(changes_in(own.reversed if trigger.to == "foe" else own), "pushed")
                # A press never goes with an attack that is meant to do no damage, such as a trip.
                idle = trigger.do == "press" and own.attacking and forbidder(attackers, "damage")
                if not (pushed.leaves_nothing or idle):
                    found.append(Primed(held, own.attacking, pushed))
    return tuple(sorted(found, key=_order) if len(found) > 1 else found)


def reroll_in(view: Viewpoint) -> Held[Trigger] | None:
    """What lets this party roll again, if its roll fails."""
    for held in book_of(view.me, view.manoeuvre).rerolls:
        if (view.attacking or held.effect.on == "fails") and held.counts(view):
            return held
    return None


def _order(primed: Primed) -> tuple[tuple[int, str, int], bool]:
    return acting_order(primed.held), not primed.by_attacker


def _can_act(held: Held[Trigger], view: Viewpoint) -> bool:
    trigger, me = held.effect, view.me
    for fact, checks, of_foe in held.late:  # the blow changes only the target's health
        of_attacker = fact != "grade" and view.attacking != of_foe
        if of_attacker and not passes(fact_of(view.foe if of_foe else me, fact), checks):
            return False
    if trigger.do != "attack":
        return True
    if view.at.timing.occasion in ("free-attack", "sweep"):
        return False
    weapon = me.weapon
    if trigger.to != "foe":
        return True
    if weapon.kind == "melee":
        return view.at.range <= 1 and can_wield(weapon, me.crippled)
    spends = (
        view.attacking
        and not view.spell
        and (weapon.kind == "thrown" or changed(me, "reload", weapon.reload))
    )
    loaded = fact_of(me, "shots") not in ((0, 1) if spends else (0,))
    return loaded and view.at.range <= me.rules.longest_shot(weapon) and can_wield(weapon, me.crippled)


def _stopped_by(*kinds: str) -> Callable[[Exchange], bool]:
    return lambda exchange: not exchange.lands and exchange.defence in kinds


_HAPPENED: dict[On, Callable[[Exchange], bool]] = {
    "attacks": lambda exchange: True,
    "hits": lambda exchange: exchange.lands,
    "wounds": lambda exchange: exchange.wounds,
    "fells": lambda exchange: exchange.wounds and exchange.plight != "active",
    "misses": lambda exchange: exchange.attack not in SUCCESSES,
    "is-stopped": lambda exchange: exchange.attack in SUCCESSES and not exchange.wounds,
    "parries": _stopped_by("parry", "shield-parry"),
    "dodges": _stopped_by("dodge"),
    "blocks": _stopped_by("block"),
}
_HAPPENED |= {
    "is-hit": _HAPPENED["hits"],
    "is-wounded": _HAPPENED["wounds"],
    "is-missed": _HAPPENED["misses"],
}


def goes_off(primed: Primed, exchange: Exchange) -> bool:
    trigger = primed.held.effect
    if not _HAPPENED[trigger.on](exchange):
        return False
    if trigger.do in ON_THE_FALLEN:
        if exchange.plight == "slain" and primed.on_target:
            return False
    elif exchange.plight != "active":
        if primed.on_target or not primed.by_attacker:
            return False
    elif exchange.stunned and not primed.by_attacker:
        return False
    for fact, checks, of_foe in primed.held.late:
        if fact == "grade":
            if not passes(exchange.attack if primed.by_attacker else exchange.defence_result, checks):
                return False
        elif primed.by_attacker == of_foe and not passes(
            health_facts(exchange.hit_points, exchange.full)[fact], checks
        ):
            return False
    return True


def is_welcome(trait: Trait, trigger: Trigger) -> bool:
    """Whether the bearer gains by it, on the face of it. That settles a `may` for standing orders."""
    if trigger.do in WITH_A_TRAIT:
        kind = is_affliction(trait.given(trigger.trait)) == (trigger.do == "take")
    else:
        kind = trigger.do in ("heal", "step", "reroll") or (trigger.do == "attack" and trigger.to == "friend")
    return kind == (trigger.to in ("self", "friend"))


def is_affliction(trait: Trait) -> bool:
    """Whether more of its effects hurt the bearer than help it."""
    return sum([_leaning(effect) for effect in trait.effects]) < 0


def _leaning(effect: Change | Trigger) -> int:
    if isinstance(effect, Trigger):
        harms = effect.do not in ("heal", "step", "attack", "reroll", "give", "take")
        return -1 if harms and effect.to in ("self", "friend") else 1
    less = effect.forbid or effect.set == 0 or effect.times < 1 or effect.ease < 0 or effect.add.mean < 0
    less_is_good = effect.what in ("wound", "armour-penalty", "pushed", "reload")
    return 1 if (less == less_is_good) != effect.of_foe else -1
