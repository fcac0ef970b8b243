"""The effects that a combatant holds, sorted once so that each attack need only check what is left."""

from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from skirmish.rules.effects.built_in import enchantment, everybodys
from skirmish.rules.effects.facts import Viewpoint, all_hold, all_hold_in, is_of_an_attack, traits_of
from skirmish.rules.effects.vocabulary import (
    ATTACKERS_MOMENTS,
    FACTS,
    ONLY_ATTACKED,
    ONLY_ATTACKING,
    OWN_MOMENTS,
)
from skirmish.rules.effects.watch import conditions_of
from skirmish.rules.model.combatant import Combatant, Loadout
from skirmish.rules.model.traits import Change, On, Requirement, Spent, Trait, Trigger

Kind = TypeVar("Kind", Change, Trigger)

AFTER_THE_BLOW = ("grade", "hit_points", "health", "hurt")  # a trigger reads these last


class Held(Generic[Kind]):
    """One effect of a trait, with its conditions in the order that they can be read. Hashed by identity."""

    def __init__(self, trait: Trait, effect: Kind, number: int) -> None:
        own, rest, late = list[Requirement](), list[Requirement](), list[Requirement]()
        for each in conditions_of(trait, effect):
            if isinstance(effect, Trigger) and effect.do != "reroll" and each.fact in AFTER_THE_BLOW:
                late.append(each)
            elif needs_an_attack(each) or is_of_an_attack(each.fact):
                rest.append(each)
            else:
                own.append(each)
        self.trait = trait
        self.effect: Kind = effect
        self.number = number  # its place in the trait
        self.own = tuple(own)  # of the bearer alone
        self.rest, self.late = tuple(rest), tuple(late)
        self.asks_tag = any(each.fact == "tag" and each.checks[0].comparison == "=" for each in rest)

    def counts(self, view: Viewpoint) -> bool:
        """In this attack. Of a caster's effects, only those that ask for a tag count for its spell."""
        if view.spell and view.attacking and not self.asks_tag:
            return False
        return not self.rest or all_hold_in(view, self.rest)

    def counts_alone(self, figure: Combatant) -> bool:
        """With no attack in hand."""
        left = (*self.rest, *self.late)
        return not any(map(needs_an_attack, left)) and all_hold(figure, left)


class Book(NamedTuple):
    """Only effects whose conditions on the bearer hold."""

    when_attacking: tuple[Held[Change], ...]  # changes to the bearer
    when_attacked: tuple[Held[Change], ...]
    to_itself: tuple[Held[Change], ...]  # all of them
    to_the_foe: tuple[Held[Change], ...]
    as_attacker: tuple[Held[Trigger], ...]
    as_target: tuple[Held[Trigger], ...]
    alone: tuple[Held[Trigger], ...]
    rerolls: tuple[Held[Trigger], ...]  # those that cost least first
    manoeuvres: tuple[Trait, ...]
    names: frozenset[str]  # of its traits


def needs_an_attack(condition: Requirement) -> bool:
    return condition.of_foe or FACTS[condition.fact].in_attack


@lru_cache(maxsize=4096)
def _held(trait: Trait) -> tuple[list[Held[Change]], list[Held[Trigger]]]:
    """Made once for all who have the trait, so that their like attacks are equal."""
    changes, triggers = [], []
    for number, effect in enumerate(trait.effects):
        if isinstance(effect, Change):
            changes.append(Held(trait, effect, number))
        else:
            triggers.append(Held(trait, effect, number))
    return changes, triggers


@lru_cache(maxsize=4096)
def _effects(traits: tuple[Trait, ...]) -> tuple[list[Held[Change]], list[Held[Trigger]]]:
    helds = [_held(trait) for trait in traits]
    return [each for changes, _ in helds for each in changes], [
        each for _, triggers in helds for each in triggers
    ]


@lru_cache(maxsize=4096)
def _built_in(loadout: Loadout) -> tuple[list[Held[Change]], list[Held[Trigger]]]:
    return _effects(everybodys(loadout.rules))


@lru_cache(maxsize=4096)
def due_alone(figure: Combatant, on: On) -> tuple[Held[Trigger], ...]:
    """Its triggers that go off at a moment with no foe."""
    return tuple(
        [held for held in book_of(figure).alone if held.effect.on == on and held.counts_alone(figure)]
    )


def used_up(held: Held[Trigger], spent: tuple[Spent, ...]) -> bool:
    limit = held.effect.limit
    return limit is not None and spent.count(Spent(held.trait.name, held.number, limit)) >= held.effect.uses


def _scarcity(held: Held[Trigger]) -> int:
    return (None, "round", "battle").index(held.effect.limit)


@lru_cache(maxsize=16384)
def book_of(figure: Combatant, manoeuvre: str = "") -> Book:
    """With the effects of that manoeuvre, and of no other."""
    traits = traits_of(figure)
    counting = [trait for trait in traits if not trait.manoeuvre or trait.name == manoeuvre]
    usual, own = _built_in(figure.loadout), _effects((*map(enchantment, figure.enchantments), *counting))
    changes = [held for held in (*usual[0], *own[0]) if not held.own or all_hold(figure, held.own)]
    usable = [
        held
        for held in (*usual[1], *own[1])
        if all_hold(figure, held.own) and not used_up(held, figure.spent)
    ]
    triggers = [held for held in usable if held.effect.do != "reroll"]
    to_itself = tuple([held for held in changes if not held.effect.of_foe])
    return Book(
        tuple([held for held in to_itself if held.effect.what not in ONLY_ATTACKED]),
        tuple([held for held in to_itself if held.effect.what not in ONLY_ATTACKING]),
        to_itself,
        tuple([held for held in changes if held.effect.of_foe]),
        tuple([held for held in triggers if held.effect.on in ATTACKERS_MOMENTS]),
        tuple([held for held in triggers if held.effect.on not in ATTACKERS_MOMENTS + OWN_MOMENTS]),
        tuple([held for held in triggers if held.effect.on in OWN_MOMENTS]),
        tuple(sorted([held for held in usable if held.effect.do == "reroll"], key=_scarcity)),
        tuple([trait for trait in traits if trait.manoeuvre]),
        frozenset([trait.name for trait in traits]),
    )
