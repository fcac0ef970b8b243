"""The parts of the reference that are made from the rules and the catalogue, as Markdown."""

import re
from collections.abc import Iterable, Sequence

from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.figures.looks import ANIMALS, MONSTERS
from skirmish.content.rulesets import DEFAULT_RULES
from skirmish.rules.effects.built_in import BEAST
from skirmish.rules.model.combatant import traits_on
from skirmish.rules.model.fitting import fitted
from skirmish.rules.model.options import NUMBERS, OPTIONS
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Trait
from skirmish.rules.names import spoken
from skirmish.ui.kit import named
from skirmish.ui.panels.rules_text import gear_numbers, value_name
from skirmish.ui.panels.trait_offers import grouped_traits
from skirmish.words.rules import meaning
from skirmish.words.traits import explained


def _plain(text: str) -> str:
    """A player's words, in which nothing is taken for markup."""
    return re.sub(r"[!-/:-@\[-`{-~]", lambda mark: f"&#{ord(mark[0])};", " ".join(text.split()))


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    return [*(f"| {' | '.join(row)} |" for row in (headings, "-" * len(headings), *rows)), ""]


def _trait_table(traits: Iterable[Trait]) -> list[str]:
    rows = [(f"**{_plain(named(trait.name))}**", _plain(explained(trait))) for trait in traits]
    return _table(("trait", "effect"), rows)


def _number_table(names: Iterable[str], rules: Ruleset) -> list[str]:
    def row(name: str) -> tuple[str, str, str]:
        value, default = getattr(rules, name), getattr(DEFAULT_RULES, name)
        return (
            OPTIONS[name].title,
            f"`{value}`" + f" (default {default})" * (value != default),
            OPTIONS[name].about,
        )

    return _table(("number", "value", "meaning"), map(row, names))


def rules_in_force(rules: Ruleset) -> list[str]:
    """What differs from the default comes first, and then every variant."""
    lines = ["## Rules in this battle"]
    if rules.traits:
        lines += ["### Everybody's traits", *_trait_table(rules.traits)]
    if numbers := [name for name in NUMBERS if getattr(rules, name) != getattr(DEFAULT_RULES, name)]:
        lines += ["### Changed numbers", *_number_table(numbers, rules)]
    if gear := [item for item in rules.gear if not isinstance(item, Trait)]:
        rows = [(_plain(named(item.name)), f"It {gear_numbers(item)}.") for item in gear]
        lines += ["### Changed gear", *_table(("gear", "numbers"), rows)]
    variants = [
        (option.title, f"`{value_name(getattr(rules, name))}`", meaning(name, rules))
        for name, option in OPTIONS.items()
        if option.values
    ]
    return lines + ["### Variants"] * bool(lines[1:]) + _table(("option", "value", "meaning"), variants)


def numbers_in_force(rules: Ruleset) -> list[str]:
    lines = ["## Every number"]
    for topic in dict.fromkeys(option.topic for option in NUMBERS.values()):
        lines += [
            f"### {topic}",
            *_number_table((name for name in NUMBERS if NUMBERS[name].topic == topic), rules),
        ]
    return lines


def trait_library(library: Catalogue) -> list[str]:
    lines = ["## Every trait"]
    for group, traits in grouped_traits(library).items():
        lines += [f"### {group}", *_trait_table(traits)]
    return lines


def bestiary(figures: Iterable[Profile], rules: Ruleset) -> list[str]:
    lines = ["## Every creature"]
    for figure in (fitted(each, rules) for each in figures if _is_a_creature(each)):
        scores = ", ".join(f"{name} {score}" for name, score in figure.characteristics._asdict().items())
        arms = [f"{spoken(each.name)} {figure.skill(each.name)} ({each.damage})" for each in figure.weapons]
        facts = [
            f"{figure.hit_points} hit points",
            f"armour {figure.armour.stops}",
            f"dodge {figure.skill('dodge')}",
            *arms,
        ]
        routine = f" Each round: {spoken(', '.join(figure.routine))}." * bool(figure.routine)
        lines += [
            f"### {_plain(figure.name)}",
            _plain(f"{scores}. {', '.join(facts)}.{routine} {figure.notes}"),
            "",
        ]
        for trait in map(rules.version_of, dict.fromkeys(traits_on(figure))):
            lines.append(f"- **{_plain(named(trait.name))}**: {_plain(explained(trait))}")
    return lines


def _is_a_creature(figure: Profile) -> bool:
    words = {*figure.look.split(), *(trait.name for trait in figure.traits)}
    return not words.isdisjoint((*ANIMALS, *MONSTERS, BEAST.name, "mounted"))
