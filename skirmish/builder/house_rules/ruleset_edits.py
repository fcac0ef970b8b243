"""Changes to a ruleset. Each leaves one that its file would load back as."""

from dataclasses import replace
from itertools import count
from typing import Any

from skirmish.content.figures.catalogue import KINDS, Catalogue
from skirmish.content.figures.loading import shipped_catalogue
from skirmish.content.rulesets import with_options
from skirmish.content.traits.loading import linked
from skirmish.rules.model.options import OPTIONS, OptionValue
from skirmish.rules.model.ruleset import HouseGear, Ruleset
from skirmish.rules.model.traits import Trait


def with_option(rules: Ruleset, option: str, value: OptionValue) -> Ruleset:
    change: dict[str, Any] = {option: value}
    return rules if getattr(rules, option) == value else replace(rules, **change)


def changed_options(rules: Ruleset, base: Ruleset) -> list[str]:
    return [option for option in OPTIONS if getattr(rules, option) != getattr(base, option)]


def _key(item: HouseGear) -> tuple[type, str]:
    return type(item), item.name


def without_gear(rules: Ruleset, item: HouseGear) -> Ruleset:
    """Without its own version of the item."""
    return replace(rules, gear=tuple(each for each in rules.gear if _key(each) != _key(item)))


def with_gear_value(rules: Ruleset, usual: HouseGear, key: str, typed: object, known: Catalogue) -> Ruleset:
    """With one of an item's values changed; or raise `ContentError`. `known` lacks the rules' gear."""
    kind = KINDS[type(usual)]
    rules = with_options(rules, {f"gear.{kind}.{usual.name}.{key}": typed}, lambda: known)
    return (
        without_gear(rules, usual)
        if rules.version_of(usual) == getattr(known, kind).get(usual.name)
        else rules
    )


def own_traits(rules: Ruleset) -> dict[str, Trait]:
    return {each.name: each for each in rules.gear if isinstance(each, Trait)}


def defining(rules: Ruleset, trait: Trait) -> Ruleset:
    """With the trait as its own, and whatever that gives unless it is shipped."""
    shipped, own = shipped_catalogue().traits, own_traits(rules)
    given = {each.name: trait.given(each.name) for each in trait.gives}
    own = {name: each for name, each in given.items() if not _is_shipped(each)} | own | {trait.name: trait}
    relinked = linked(shipped | own)
    return rules.with_gear(*(relinked[name] for name in own))


def _is_shipped(trait: Trait) -> bool:
    shipped = shipped_catalogue().traits.get(trait.name)
    return shipped is not None and replace(shipped, gives=()) == replace(trait, gives=())


def is_everybodys(rules: Ruleset, name: str) -> bool:
    return any(each.name == name for each in rules.traits)


def giving(rules: Ruleset, trait: Trait, to_everybody: bool = True) -> Ruleset:
    """With the trait given to everybody, or taken back."""
    others = [each for each in rules.traits if each.name != trait.name]
    if to_everybody:
        rules = rules if trait == shipped_catalogue().traits.get(trait.name) else defining(rules, trait)
        others = [*map(rules.version_of, others), rules.version_of(trait)]
    return replace(rules, traits=tuple(sorted(others, key=lambda each: each.name)))


def without_trait(rules: Ruleset, trait: Trait) -> Ruleset:
    return without_gear(giving(rules, trait, to_everybody=False), trait)


def givers(library: Catalogue, name: str) -> list[str]:
    """The other traits that give or take this one."""
    others = [each for each in library.traits.values() if each.name != name]
    return [each.name for each in others if any(given.name == name for given in each.gives)]


def free_name(library: Catalogue, name: str) -> str:
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(each for each in names if each not in library.traits)


def rebased(rules: Ruleset, old: Ruleset, new: Ruleset) -> Ruleset:
    """`new`, with all the changes that `rules` made to `old`."""
    new = replace(new, **{option: getattr(rules, option) for option in changed_options(rules, old)})
    for item in old.gear:
        if _key(item) not in map(_key, rules.gear) and item in new.gear:
            new = without_trait(new, item) if isinstance(item, Trait) else without_gear(new, item)
    new = new.with_gear(*(item for item in rules.gear if item not in old.gear))
    for trait in (*old.traits, *rules.traits):
        if (trait in old.traits) != (trait in rules.traits):
            new = giving(new, trait, trait in rules.traits)
    return new
