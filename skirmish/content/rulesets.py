"""Rulesets and their options. `OPTIONS` is their form, so quick commands need no pydantic."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from skirmish.content.search_paths import RULESETS
from skirmish.content.toml import values
from skirmish.content.toml.file_kinds import expect
from skirmish.content.toml.key_lines import key_of
from skirmish.content.toml.tables import Place, Report, TomlTable
from skirmish.rules.model.ruleset import OPTIONS, OptionValue, Ruleset, option_text
from skirmish.rules.names import normalise, unknown
from skirmish.rules.odds.dice import Dice

DEFAULT_RULES = Ruleset()
MAX_LIKES = 20  # in a chain of rulesets, or of figures


def load_ruleset(reference: str | Path = DEFAULT_RULES.name) -> Ruleset:
    """A ruleset by name or path."""
    with Report() as report:
        return ruleset_of(expect("ruleset", report.read(RULESETS.find(reference))))


def with_options(rules: Ruleset, options: Mapping[str, Any]) -> Ruleset:
    """The rules with some options changed, each given as it would be typed."""
    with Report() as report:
        return apply_options(rules, report.table(options))


def with_settings(rules: Ruleset, settings: Iterable[str]) -> Ruleset:
    """The rules after each `option=value` of the command line."""
    with Report() as report:
        for setting in settings:
            option, equals, value = setting.partition("=")
            table = report.table({option: value}, label="--set")
            if equals:
                rules = apply_options(rules, table)
            else:
                table.place.complain(f"{values.shown(setting)} has no value; write option=value")
        return rules


def read_option(option: str, value: object) -> OptionValue:
    """One option's value as it was typed; or raise `ValueError`."""
    if key_of(option) not in OPTIONS:
        raise ValueError(unknown("option", option, OPTIONS))
    default, choices = getattr(DEFAULT_RULES, key_of(option)), OPTIONS[key_of(option)].values
    if isinstance(default, Dice):
        return values.read_dice(value)
    if isinstance(default, bool):
        return values.read_flag(value)
    if isinstance(default, int):
        value = values.read_number(value)
        if not choices:
            return value
    by_text = {option_text(choice): choice for choice in choices}
    if values.says_none(value):
        value = next((word for word in ("none", "off") if word in by_text), value)
    return by_text[values.read_choice(value, "value", by_text)]


def apply_options(rules: Ruleset, options: TomlTable | None) -> Ruleset:
    """The rules with the sound options of a table; the others are reported."""
    if options is None:
        return rules
    read: dict[str, Any] = {
        option: options.place.at(option).attempt(read_option, option, value)
        for option, value in options.items()
    }
    return replace(rules, **{option: value for option, value in read.items() if value is not None})


def ruleset_at(place: Place, value: object, within: tuple[Place, ...] = ()) -> Ruleset:
    """The ruleset that a file gives as a name, a path or a table."""
    if len(within) > MAX_LIKES:
        place.complain(f"like goes through more than the limit of {MAX_LIKES} rulesets; shorten the chain")
        return DEFAULT_RULES
    if isinstance(value, TomlTable):
        return ruleset_of(value, within)
    reference = place.attempt(values.read_prose, value)
    path = None if reference is None else place.attempt(RULESETS.locate, reference, place.folder)
    if path is None:
        return DEFAULT_RULES
    if within and path == place.source.path:
        # A player's own "classic" may start from the shipped one.
        path = RULESETS.files_in(RULESETS.shipped).get(normalise(path.stem), path)
    table = place.report.read(path)
    if table.place in within:
        place.complain(f'like goes round in a circle, back to "{reference}"; take one out')
        return DEFAULT_RULES
    return ruleset_of(table, within)


def ruleset_of(table: TomlTable, within: tuple[Place, ...] = ()) -> Ruleset:
    place, file = table.place, table.place.source.path
    given = table.only(["name", "like", *OPTIONS], {"options": "put the options at the top, with no heading"})
    rules = DEFAULT_RULES
    if "like" in given:
        rules = ruleset_at(place.at("like"), given.pop("like"), (*within, place))
    name = (values.name_from_file(file.stem) if file and not place.keys else "") or rules.name
    name = place.at("name").attempt(values.read_text, given.pop("name", name)) or name
    return apply_options(replace(rules, name=name), given)
