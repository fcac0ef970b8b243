"""The exact odds of an attack, from the same chances, table and dice that resolve it."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from skirmish.rules.choices import DefenceKind
from skirmish.rules.combat.attack_terms import AttackTerms, may_feint, terms_between
from skirmish.rules.combat.damage import Harm, blow_mean, blow_spread
from skirmish.rules.combat.defences import Defence
from skirmish.rules.combat.targets import most_waits, recipients_of
from skirmish.rules.effects.built_in import SWEEP_RULE
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.effects.triggers import Primed
from skirmish.rules.model.body import Body
from skirmish.rules.model.circumstances import ACTION, FREE_ATTACK, Timing
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table
from skirmish.rules.odds.blows import best_defence, fell_odds, landing_odds
from skirmish.rules.odds.chance import Chance, greatest_penalty
from skirmish.rules.odds.spread import Spread, at_least, exceeds, mean_of, mixed
from skirmish.rules.odds.trigger_odds import amount_odds, trigger_chances, with_triggered_damage


class TriggerOdds(NamedTuple):
    primed: Primed
    chance: float  # that it is set off, and not resisted
    mean: float  # the points that it then does; a free attack is reckoned as the two stand now

    @property
    def hurts_attacker(self) -> bool:
        return self.primed.on_attacker and self.mean > 0


class Forecast(NamedTuple):
    chance: Chance
    defence: Defence | None  # the best one against a plain success
    harm: Harm
    hit: float  # the attack roll succeeds
    lands: float  # and a blow gets past the defence
    damage: Spread  # points through armour, and any that triggers add at once; 0 included
    mean: float
    fell: float
    triggers: tuple[TriggerOdds, ...] = ()

    @property
    def traits(self) -> list[str]:
        """The names of all that bear on it."""
        harm, chances = self.harm, [self.chance, *([self.defence.chance] if self.defence else [])]
        names = [name for chance in chances for each in chance.modifiers for name in each.trait.split(", ")]
        names += [*harm.adjustment.traits, *harm.protection.traits, *harm.protection.wound.traits]
        return sorted({*names, *[each.primed.held.trait.name for each in self.triggers]} - {""})

    @property
    def backlash(self) -> float:
        """The mean points that the attacker takes, by triggers and the free attacks that they give."""
        return sum([each.chance * each.mean for each in self.triggers if each.hurts_attacker], 0.0)

    @property
    def wound(self) -> float:
        return at_least(self.damage, 1)


@lru_cache(maxsize=16384)
def _forecast(terms: AttackTerms, body: Body, target: Combatant | None, down_at: int) -> Forecast:
    """`target` is needed only for triggers."""
    hit, blows = landing_odds(terms)
    likely = best_defence(terms.rolls, "success", terms.defences, terms.harm)
    if target and any(each.trigger.do == "damage" and each.on_target for each in terms.triggers):
        damage, fell = with_triggered_damage(terms, target, body)
    else:
        damage = mixed([(odds, blow_spread(terms.harm, blow)) for blow, odds in blows.items()])
        fell = fell_odds(damage, body, terms.knock_out, down_at)
    return Forecast(terms.chance, likely, terms.harm, hit, sum(blows.values()), damage, mean_of(damage), fell)


def _trigger_odds(
    table: Table, attacker: Figure, target: Figure, terms: AttackTerms
) -> tuple[TriggerOdds, ...]:
    ours, theirs, found = combatant_of(table, attacker), combatant_of(table, target), []
    for primed, chance in zip(terms.triggers, trigger_chances(terms, ours, theirs, target.body), strict=True):
        trigger, mean = primed.trigger, 0.0
        one, other = (attacker, target) if primed.by_attacker else (target, attacker)
        if not chance or primed.held.trait is SWEEP_RULE or not recipients_of(table, trigger, one, other):
            continue
        if trigger.do == "damage":
            mean = mean_of(amount_odds(trigger))
        elif trigger.do == "attack" and trigger.to == "foe":
            feint = best_feint(table, one, other, None, FREE_ATTACK)
            mean = forecast(table, one, other, feint, None, FREE_ATTACK).mean
        found.append(TriggerOdds(primed, chance, mean))
    return tuple(found)


def forecast(
    table: Table,
    attacker: Figure,
    target: Figure,
    feint: int = 0,
    knock_out: bool | None = None,
    timing: Timing = ACTION,
    only: Collection[DefenceKind] | None = None,
) -> Forecast:
    """The odds with the weapon in hand, against the best defence (of the kinds in `only`, if given).

    It does not ask whether the attack is legal. `Table.supposing` gives other squares and weapons.
    """
    terms = terms_between(table, attacker, target, knock_out, timing)
    if only is not None:
        terms = terms._replace(defences=tuple([way for way in terms.defences if way.kind in only]))
    terms = terms.with_feint(feint)
    if not terms.triggers or table.watch is None:
        return _forecast(terms, target.body, None, table.rules.down_at)
    odds = _forecast(terms, target.body, combatant_of(table, target), table.rules.down_at)
    return odds._replace(triggers=_trigger_odds(table, attacker, target, terms))


@lru_cache(maxsize=4096)
def feint_for(terms: AttackTerms) -> int:
    strongest = max((way.chance.total for way in terms.defences if not way.kneel), default=0)
    best, most, harmless = 0, -1.0, terms.harm.harmless  # a trip need only land
    for feint in range(min(greatest_penalty(terms.chance, terms.rolls), strongest) + 1):
        blows = landing_odds(terms.with_feint(feint))[1]
        mean = sum([odds * (harmless or blow_mean(terms.harm, blow)) for blow, odds in blows.items()], 0.0)
        if exceeds(mean, most):
            best, most = feint, mean
    return best


def best_feint(
    table: Table,
    attacker: Figure,
    target: Figure,
    knock_out: bool | None = None,
    timing: Timing = ACTION,
) -> int:
    """The smallest feint with the greatest expected damage; 0 for a figure that may not feint."""
    if not may_feint(attacker.profile, attacker.hand, table.rules):
        return 0
    return feint_for(terms_between(table, attacker, target, knock_out, timing).unitemised())


def best_aim(table: Table, shooter: Figure, target: Figure) -> int:
    """The fewest waits with the greatest expected damage."""
    return max(
        range(1, most_waits(table, shooter) + 1),
        key=lambda waits: round(forecast(table, shooter, target, timing=Timing("aimed-shot", waits)).mean, 9),
        default=1,
    )
