"""Changing two figures, and the distance between them, until a trait's conditions hold."""

from collections.abc import Iterator
from dataclasses import replace

from skirmish.builder.duel import Pair
from skirmish.builder.figure_edits import (
    as_paper_tiger,
    in_hand,
    with_characteristics,
    with_shield,
    with_skill,
    with_trait,
    with_weapon,
)
from skirmish.content.figures.loading import shipped_catalogue
from skirmish.rules.effects.facts import Viewpoint, all_hold_in, point_blank
from skirmish.rules.effects.on_table import off_table
from skirmish.rules.effects.vocabulary import ATTACKERS_MOMENTS, ONLY_ATTACKED
from skirmish.rules.model.circumstances import Circumstances
from skirmish.rules.model.profile import Characteristics, Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Change, Effect, Requirement, Trait, requires

_ROOM_TO_SHOOT = 10
_OF_THE_WEAPON = ("weapon", "unarmed", "tag")
_TYPICAL_WEAPONS = ("broadsword", "mace", "spear", "rapier", "dagger", "longbow", "musket")


def suited(
    trait: Trait, figures: Pair, apart: int, bearer: int, rules: Ruleset, furthest: int, shooting: bool
) -> tuple[Pair, int]:
    """Each condition in turn gets the first change that makes more of them hold.

    Wounds and the like are left to the fight. If `shooting`, the first figure keeps a missile weapon.
    """
    conditions = _conditions(trait)
    roles = {not bearer} if shooting else set(map(_is_for_attacking, trait.effects)) or {True}

    def holding(state: tuple[Pair, int]) -> int:
        me, foe = (off_table(state[0][side], rules) for side in (bearer, 1 - bearer))
        views = [Viewpoint(me, foe, attacking, Circumstances(state[1])) for attacking in roles]
        return max(sum(all_hold_in(view, (each,)) for each in conditions) for view in views)

    state = figures, apart
    for condition in conditions:
        held, side = holding(state), bearer ^ condition.of_foe
        states = _changes(condition, *state, side, rules)
        possible = (
            (pair, squares)
            for pair, squares in states
            if 1 <= squares <= furthest and not (shooting and in_hand(pair[0]).kind == "melee")
        )
        state = next((each for each in possible if holding(each) > held), state)
    if state[1] == 1 and any(in_hand(figure).kind != "melee" for figure in state[0]):
        return max((state[0], _ROOM_TO_SHOOT), state, key=holding)
    return state


def _is_for_attacking(effect: Effect) -> bool:
    if isinstance(effect, Change):
        return (effect.what in ONLY_ATTACKED) == effect.of_foe
    return effect.on in ATTACKERS_MOMENTS


def _conditions(trait: Trait) -> list[Requirement]:
    """A change to the skill with a weapon is of use only with that weapon. A roll has no grade as yet."""
    conditions = list(trait.when)
    for effect in trait.effects:
        conditions += effect.when
        if isinstance(effect, Change) and effect.what in shipped_catalogue().weapons:
            conditions.append(requires("weapon", effect.what)._replace(of_foe=effect.of_foe))
    return [each for each in conditions if each.fact != "grade"]


def _changes(
    condition: Requirement, figures: Pair, apart: int, side: int, rules: Ruleset
) -> Iterator[tuple[Pair, int]]:
    fact = condition.fact
    numbers = [value + step for _, value in condition.checks if isinstance(value, int) for step in (0, 1, -1)]
    if fact == "range":
        yield from ((figures, squares) for squares in numbers)
    elif fact == "point_blank":
        yield figures, point_blank(figures[0], rules)
    for each in (side, 1 - side) if fact == "tag" else (side,):
        for figure in _changed(figures[each], condition, [number for number in numbers if number > 0], rules):
            yield ((figures[0], figure) if each else (figure, figures[1])), apart


def _changed(
    figure: Profile, condition: Requirement, numbers: list[int], rules: Ruleset
) -> Iterator[Profile]:
    fact, gear = condition.fact, shipped_catalogue().with_missing(rules.gear)
    if fact.upper() in Characteristics._fields:
        for number in numbers:
            yield with_characteristics(figure, figure.characteristics._replace(**{fact.upper(): number}))
    elif fact == "skill":
        yield from (with_skill(figure, in_hand(figure).name, number) for number in numbers)
    elif fact.startswith(_OF_THE_WEAPON):
        weapons = [gear.weapons[name] for name in dict.fromkeys((*_TYPICAL_WEAPONS, *gear.weapons))]
        yield from (with_weapon(figure, weapon) for weapon in weapons)
        if fact == "tag":
            held, tag = in_hand(figure), str(condition.checks[0].value)
            yield with_weapon(figure, replace(held, name=f"{tag}-{held.name}", tags=(tag,)))
    elif fact.startswith("armour"):
        yield from (replace(figure, armour=armour) for armour in gear.armour.values())
    elif fact == "shield":
        yield from (with_shield(figure, shield) for shield in (None, *gear.shields.values()))
    elif fact == "trait":
        named = [str(check.value) for check in condition.checks]
        yield from (with_trait(figure, gear.traits[name]) for name in named if name in gear.traits)
    elif fact == "paper_tiger":
        yield as_paper_tiger(figure, not figure.paper_tiger)
