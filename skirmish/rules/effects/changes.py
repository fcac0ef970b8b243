"""What the changes in force come to: modifiers to a chance, or an adjustment to an amount."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from skirmish.rules.effects.book import Held, book_of
from skirmish.rules.effects.facts import Value, Viewpoint, fact_in, fact_of
from skirmish.rules.effects.vocabulary import FACTS
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.combatant import Combatant
from skirmish.rules.model.traits import FOE, Change
from skirmish.rules.odds.chance import Modifier
from skirmish.rules.odds.dice import NO_DICE, Dice

Changes = tuple[tuple[Held[Change], int], ...]  # each with what its `add` is multiplied by


class Adjustment(NamedTuple):
    set: int | None = None
    times: float = 1.0
    add: Dice = NO_DICE
    traits: tuple[str, ...] = ()  # that make it

    def of(self, amount: int, rolled: int = 0) -> int:
        """`rolled` is what the dice of `add` show, without its flat part."""
        amount = amount if self.set is None else self.set
        if self.times != 1:
            amount = ceil(max(0, amount) * self.times - 1e-9)
        return max(0, amount + rolled + self.add.flat)

    @property
    def leaves_nothing(self) -> bool:
        return (self.set == 0 or not self.times) and self.add.highest <= 0


UNCHANGED = Adjustment()


def changes_in(view: Viewpoint) -> Changes:
    """To the party whose viewpoint it is."""
    picked = view.at.timing.manoeuvre
    if view.attacking:
        found, theirs = (
            _counting(book_of(view.me, picked).when_attacking, view),
            book_of(view.foe, "").to_the_foe,
        )
    else:
        found, theirs = (
            _counting(book_of(view.me, "").when_attacked, view),
            book_of(view.foe, picked).to_the_foe,
        )
    return found + _counting(theirs, view.reversed) if theirs else found


def _counting(helds: tuple[Held[Change], ...], view: Viewpoint) -> Changes:
    found: Changes = ()
    for held in helds:
        if held.counts(view):
            per = held.effect.per
            found += (
                (held, _number(fact_in(view, per.removeprefix(FOE), per.startswith(FOE))) if per else 1),
            )
    return found


@lru_cache(maxsize=16384)
def changes_alone(figure: Combatant) -> Changes:
    """With no attack in hand."""
    found = []
    for held in book_of(figure).to_itself:
        per = held.effect.per
        if held.counts_alone(figure) and not (per.startswith(FOE) or (per and FACTS[per].in_attack)):
            found.append((held, _number(fact_of(figure, per)) if per else 1))
    return tuple(found)


def _number(value: Value) -> int:
    assert isinstance(value, int)
    return value


@lru_cache(maxsize=4096)
def only(changes: Changes, *things: str) -> Changes:
    return tuple([each for each in changes if each[0].effect.what in things]) if changes else ()


@lru_cache(maxsize=4096)
def modifiers_to(changes: Changes, *chances: str) -> tuple[Modifier, ...]:
    found = []
    for held, count in changes:
        change, trait = held.effect, held.trait
        if change.what in chances:
            name = trait.name if trait.cause == "trait" else ""
            if change.ease:
                found.append(Modifier(trait.cause, 0, change.ease, name))
            if points := change.add.flat * count:
                found.append(Modifier(trait.cause, points, 0, name))
    return tuple(found)


def forbidder(changes: Changes, *things: str) -> str:
    """The trait that forbids any of these, if one does."""
    for held, _ in changes:
        if held.effect.forbid and held.effect.what in things:
            return held.trait.name
    return ""


def enchanted_by(changes: Changes, amount: str) -> int:
    """What lasting spells add. It is part of the amount that traits then adjust."""
    spells = [held.effect for held, _ in changes if held.trait.cause == "enchanted"]
    return sum([change.add.flat for change in spells if change.what == amount])


def adjustment_to(changes: Changes, amount: str) -> Adjustment:
    """The lowest `set`, then all the `times` together, then each `add`."""
    found = [each for each in changes if each[0].effect.what == amount and each[0].trait.cause == "trait"]
    if not found:
        return UNCHANGED
    if name := forbidder(changes, amount):
        return Adjustment(0, traits=(name,))
    times, flat, terms = 1.0, 0, list[tuple[int, int]]()
    for factor in sorted([held.effect.times for held, _ in found]):
        times = min(times * factor, float(MAX_NUMBER))
    for held, count in found:
        flat += held.effect.add.flat * count
        terms += held.effect.add.terms
    return Adjustment(
        min([held.effect.set for held, _ in found if held.effect.set is not None], default=None),
        times,
        Dice(tuple(sorted(terms)), flat),
        tuple(sorted({held.trait.name for held, _ in found})),
    )


@lru_cache(maxsize=16384)
def changed(figure: Combatant, amount: str, usual: int) -> int:
    """An amount that is worked out with no attack in hand."""
    return min(MAX_NUMBER, adjustment_to(changes_alone(figure), amount).of(usual))
