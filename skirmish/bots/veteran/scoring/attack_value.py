"""What an attack or a spell is worth, with all that its triggers do, as shares of the two figures' health."""

from functools import lru_cache

from skirmish.bots.veteran.scoring.health_loss import AttackValue, blows_value, fresh, spread_value
from skirmish.rules.combat.attack_terms import AttackTerms, attack_terms, manoeuvres, may_feint
from skirmish.rules.combat.spell_terms import spell_forecast, spell_terms
from skirmish.rules.effects.book import book_of
from skirmish.rules.effects.on_table import attacks_in_a_round, usual_walk
from skirmish.rules.effects.triggers import Primed
from skirmish.rules.model.body import Body
from skirmish.rules.model.circumstances import (
    ACTION,
    FREE_ATTACK,
    Circumstances,
    Timing,
    action_with,
    circumstances,
)
from skirmish.rules.model.combatant import Combatant, Loadout
from skirmish.rules.model.figure import FISTS, Slot
from skirmish.rules.model.profile import Spell
from skirmish.rules.model.traits import Trait, Trigger
from skirmish.rules.odds.blows import landing_odds
from skirmish.rules.odds.forecast import feint_for
from skirmish.rules.odds.trigger_odds import amount_odds, trigger_chances, turns_on_the_body, unresisted

_MOST_ROUNDS = 3  # that a stun or a given trait is counted for
_A_LATER_ROUND = 0.8  # the odds that the two are still fighting
_SOMEBODY_PROFITS = 0.2  # from an opening that closes with the figure's next activation
_THE_REPLY = 0.4  # to one who opens its own guard: the foe may first fall, or turn on somebody else
_A_WALK = 0.25  # of an attack
_HEALING = 0.65  # of the share of hit points that it restores
_NOTHING = AttackValue(0.0, 0.0, 0.0, 0.0)
_LASTING = ("give", "take", "stun", "disarm", "knock-down")


@lru_cache(maxsize=4096)
def _timed(at: Circumstances, used: int, timing: Timing) -> Circumstances:
    return at._replace(defences_used=used, timing=timing)


def _usual_place(attacker: Combatant) -> Circumstances:
    return circumstances(attacker.weapon.range or 1)


class Prospect:
    """An attack, worked out as far as it can be without the target's wounds."""

    def __init__(self, terms: AttackTerms, feint: int, attacker: Combatant, target: Combatant) -> None:
        self.terms, self.feint = terms.with_feint(feint), feint
        self.attacker, self.target = attacker, target
        self.hit, self.blows = landing_odds(self.terms)
        self._chances: list[float] | None = None  # of its triggers, if they are the same for any body

    def value(self, body: Body, looks_ahead: bool) -> AttackValue:
        terms, attacker, target = self.terms, self.attacker, self.target
        loss, fell, wound = blows_value(terms, self.blows, body, target.loadout.rules.down_at)
        if not terms.triggers:
            return AttackValue(loss, fell, wound, self.hit, self.feint)
        cost, acting = 0.0, []
        for primed, chance in zip(terms.triggers, self._chances or self._chances_on(body), strict=True):
            do = primed.trigger.do
            if chance and (looks_ahead or do not in _LASTING):
                to_target, to_attacker = trigger_value(primed, attacker, target, body)
                # What is done to a fallen target gains nothing.
                wasted = min(chance, fell) if do in ("damage", "give") and primed.on_target else 0.0
                if primed.trigger.until_activation and primed.on_attacker:
                    wasted = chance * fell  # nor can a fallen one profit by an open guard
                loss, cost = loss + (chance - wasted) * to_target, cost + (chance - wasted) * to_attacker
                acting.append((primed, chance))
        return AttackValue(loss, fell, wound, self.hit, self.feint, cost, tuple(acting))

    def _chances_on(self, body: Body) -> list[float]:
        chances = trigger_chances(self.terms, self.attacker, self.target, body)
        if not any([turns_on_the_body(primed, self.terms.harm) for primed in self.terms.triggers]):  # noqa: C419
            self._chances = chances
        return chances


@lru_cache(maxsize=16384)
def _prospect(
    attacker: Combatant, target: Combatant, used: int, at: Circumstances | None, timing: Timing
) -> Prospect | None:
    terms = attack_terms(attacker, target, _timed(at or _usual_place(attacker), used, timing))
    if terms.forbidden:
        return None
    feints = may_feint(attacker.profile, attacker.hand, attacker.rules)
    return Prospect(terms, feint_for(terms.unitemised()) if feints else 0, attacker, target)


@lru_cache(maxsize=65536)
def attack_value(
    attacker: Combatant,
    target: Combatant,
    body: Body,
    used: int,
    at: Circumstances | None,
    timing: Timing,
    looks_ahead: bool = True,
) -> AttackValue:
    """With the best feint, after `used` defences. With no `at`, a blow or a shot at the weapon's range.

    A lasting effect is valued by the attacks that follow it, and those do not look further ahead.
    """
    prospect = _prospect(attacker, target, used, at, timing)
    return prospect.value(body, looks_ahead) if prospect else _NOTHING


@lru_cache(maxsize=65536)
def best_value(
    attacker: Combatant, target: Combatant, body: Body, used: int, at: Circumstances | None
) -> AttackValue:
    """Of an attack action, plain or with the manoeuvre that usually does best between the two."""
    best = attack_value(attacker, target, body, used, at, ACTION)
    if book_of(attacker).manoeuvres:
        for name in _favourite(attacker.loadout, attacker.hand, target.loadout):
            if name in manoeuvres(attacker, target, at or _usual_place(attacker)):
                value = attack_value(attacker, target, body, used, at, action_with(name))
                return value if value.loss - value.cost > best.loss - best.cost else best
    return best


@lru_cache(maxsize=4096)
def _favourite(attacker: Loadout, hand: Slot, target: Loadout) -> list[str]:
    """Its manoeuvres that do any harm, best first, as the two are set out."""
    ours, (theirs, body) = fresh(attacker)[0].but(hand=hand), fresh(target)
    known = [trait.name for trait in book_of(ours).manoeuvres]
    values = {name: attack_value(ours, theirs, body, 0, None, action_with(name)) for name in known}
    useful = [name for name in known if values[name].loss > 0]
    return sorted(useful, key=lambda name: values[name].cost - values[name].loss)


def plain_value(attacker: Combatant, target: Combatant, body: Body, used: int = 0) -> AttackValue:
    return best_value(attacker, target, body, used, None)


def trigger_value(primed: Primed, attacker: Combatant, target: Combatant, body: Body) -> tuple[float, float]:
    """What the target and the attacker lose if it acts. The attacker is taken to be whole."""
    trait, trigger, whole = primed.held.trait, primed.trigger, fresh(attacker.loadout)[1]
    if primed.on_target:
        return effect_value(trait, trigger, target, body, attacker, whole)
    if primed.on_attacker:
        own, other = effect_value(trait, trigger, attacker, whole, target, body)
        return other, own
    return 0.0, 0.0


@lru_cache(maxsize=16384)
def effect_value(
    trait: Trait, trigger: Trigger, figure: Combatant, body: Body, foe: Combatant, foes_body: Body
) -> tuple[float, float]:
    """What the figure loses when the trigger acts on it, and what its foe does. A gain is negative."""
    if trigger.do in ("damage", "heal"):
        return _direct_loss(trigger, body, figure.rules.down_at), 0.0
    if trigger.do == "attack":
        value = attack_value(foe, figure, body, 0, None, FREE_ATTACK, False)
        return value.loss, value.cost
    if trigger.do not in _LASTING:
        return 0.0, 0.0
    after = left_by(trait, trigger, figure)
    if trigger.do in ("give", "take") and not trigger.until_activation:
        return lasting_value(figure, after, body, foe, foes_body, trigger.rounds)
    opening, threat = _blow(foe, after, body) - _blow(foe, figure, body), _blow(figure, foe, foes_body)
    if trigger.do == "stun":
        lost = _rounds(round(trigger.amount.mean))
        return lost * opening, -lost * threat
    if trigger.do == "disarm":
        return _SOMEBODY_PROFITS * opening, -_A_LATER_ROUND * threat
    return opening * (_THE_REPLY if trigger.to == "self" else _SOMEBODY_PROFITS), 0.0


def left_by(trait: Trait, trigger: Trigger, figure: Combatant) -> Combatant:
    """The figure once the trigger has acted on it."""
    match trigger.do:
        case "give":
            return figure.but(gifts=(*figure.gifts, trait.given(trigger.trait)))
        case "take":
            return figure.but(gifts=tuple([gift for gift in figure.gifts if gift.name != trigger.trait]))
        case "stun":
            return figure.but(stunned=True)
        case "disarm":
            return figure.but(hand=FISTS)
        case "knock-down":
            return figure.but(prone=True)
    return figure


def lasting_value(
    figure: Combatant, after: Combatant, body: Body, foe: Combatant, foes_body: Body, rounds: int
) -> tuple[float, float]:
    """What the figure and its foe lose if it is changed for so many rounds; 0 is the whole battle."""
    threat, walk = _blow(figure, foe, foes_body), figure.loadout.walk
    slowed = (usual_walk(figure) - usual_walk(after)) / max(1, walk)
    own = _blow(foe, after, body) - _blow(foe, figure, body) + upkeep(after, body) - upkeep(figure, body)
    other = _blow(after, foe, foes_body) - threat * (1 + _A_WALK * slowed)
    lasts = _rounds(rounds or _MOST_ROUNDS)
    return lasts * own, lasts * other


def _rounds(count: int) -> float:
    return sum([_A_LATER_ROUND**later for later in range(min(count, _MOST_ROUNDS))], 0.0)


def _blow(attacker: Combatant, target: Combatant, body: Body) -> float:
    value = attack_value(attacker, target, body, 0, None, ACTION, False)
    return value.loss * flurry(attacker) - value.cost


@lru_cache(maxsize=16384)
def flurry(attacker: Combatant) -> float:
    """What a round's attacks come to, in first ones."""
    return 1 + (0.8 if attacker.profile.routine else 0.5) * min(2, attacks_in_a_round(attacker) - 1)


def _direct_loss(trigger: Trigger, body: Body, down_at: int) -> float:
    if trigger.do == "heal":
        return -_HEALING * min(1.0, trigger.amount.mean / body.full)
    return spread_value(amount_odds(trigger), body._replace(parts=()), 0, down_at)[0]


@lru_cache(maxsize=16384)
def upkeep(figure: Combatant, body: Body) -> float:
    """What it loses each round by its own triggers: poison, a burning floor, or less for regeneration."""
    loss = 0.0
    for held in book_of(figure).alone:
        trigger = held.effect
        if trigger.to == "self" and trigger.do in ("damage", "heal", "stun") and held.counts_alone(figure):
            amount = _A_WALK if trigger.do == "stun" else _direct_loss(trigger, body, figure.rules.down_at)
            loss += unresisted(trigger, figure) * amount
    return loss


@lru_cache(maxsize=8192)
def spell_value(spell: Spell, caster: Combatant, target: Combatant, body: Body) -> AttackValue:
    """A spell that has landed. Its `hit` is the probability that it is not dodged."""
    touches, damage, _ = spell_forecast(spell_terms(spell, caster, target), target.rules)
    return AttackValue(*spread_value(damage, body, 0, target.rules.down_at), touches)
