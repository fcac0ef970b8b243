"""Rulesets and their options. `OPTIONS` is their form, so quick commands need no pydantic."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skirmish.content.search_paths import RULESETS
from skirmish.content.toml import values
from skirmish.content.toml.file_kinds import expect
from skirmish.content.toml.key_lines import key_of
from skirmish.content.toml.tables import Place, Report, TomlTable
from skirmish.rules.limits import MAX_LIKES
from skirmish.rules.model.options import OPTIONS, OptionValue, option_text
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import normalise, unknown
from skirmish.rules.odds.dice import Dice

if TYPE_CHECKING:
    from skirmish.content.figures.catalogue import Catalogue

DEFAULT_RULES = Ruleset()
# The gear and traits that an option may name, if they are not just the usual ones. Few options need it.
Lookup = Callable[[], "Catalogue"] | None


def load_ruleset(reference: str | Path = DEFAULT_RULES.name) -> Ruleset:
    """A ruleset by name or path."""
    with Report() as report:
        return ruleset_of(expect("ruleset", report.read(RULESETS.find(reference))))


def with_options(rules: Ruleset, options: Mapping[str, Any], known: Lookup = None) -> Ruleset:
    """The rules with some options changed, each given as it would be typed."""
    with Report() as report:
        return apply_options(rules, report.table(options), known)


def with_settings(rules: Ruleset, settings: Iterable[str], known: Lookup = None) -> Ruleset:
    """The rules after each `option=value` of the command line. Lists of traits add up."""
    with Report() as report:
        traits: list[str] = []
        for setting in settings:
            option, equals, value = setting.partition("=")
            table = report.table({option: value}, label="--set")
            if not equals:
                table.place.complain(f"{values.shown(setting)} has no value; write option=value")
            elif "traits" in table:
                traits.append(value)
            else:
                rules = apply_options(rules, table, known)
        return (
            apply_options(rules, report.table({"traits": ",".join(traits)}, label="--set"), known)
            if traits
            else rules
        )


def read_option(option: str, value: object) -> OptionValue:
    """One option's value as it was typed; or raise `ValueError`."""
    if key_of(option) not in OPTIONS:
        raise ValueError(unknown("option", option, [*OPTIONS, "traits"]))
    default, (_, _, choices, numbers, _) = getattr(DEFAULT_RULES, key_of(option)), OPTIONS[key_of(option)]
    if isinstance(default, Dice):
        return values.read_dice(value)
    if isinstance(default, bool):
        return values.read_flag(value)
    by_text = {option_text(choice): choice for choice in choices}
    if numbers and not (choices and values.shown(value).strip('" ')[:1].isalpha()):
        number = values.read_number(value, numbers[0], numbers[-1])
        return {50: "half", 100: "full"}.get(number, number) if choices else number
    if values.says_none(value):
        if numbers:
            return 0
        value = next((word for word in ("none", "off") if word in by_text), value)
    return by_text[values.read_choice(value, "value", by_text)]


def apply_options(rules: Ruleset, options: TomlTable | None, known: Lookup = None) -> Ruleset:
    """The rules with the sound options of a table; the others are reported."""
    if options is None:
        return rules
    of_gear = [key for key in options if key.partition(".")[0] in ("gear", "traits")]
    read: dict[str, Any] = {
        option: options.place.at(option).attempt(read_option, option, value)
        for option, value in options.items()
        if option not in of_gear
    }
    rules = replace(rules, **{option: value for option, value in read.items() if value is not None})
    for key in sorted(of_gear):  # gear comes before the traits that may name it
        from skirmish.content.figures import house_gear

        place, value, catalogue = options.place.at(key), options[key], known() if known else None
        if key == "gear":
            rules = house_gear.with_own_gear(rules, place, value, catalogue)
        elif key == "traits":
            rules = house_gear.with_traits(rules, place, value, catalogue)
        else:
            rules = house_gear.with_gear_setting(rules, place, key, value, catalogue)
    return rules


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
    given = table.only(
        ["name", "like", "traits", "gear", *OPTIONS],
        {"options": "put the options at the top, with no heading"},
    )
    rules = DEFAULT_RULES
    if "like" in given:
        rules = ruleset_at(place.at("like"), given.pop("like"), (*within, place))
    name = (values.name_from_file(file.stem) if file and not place.keys else "") or rules.name
    name = place.at("name").attempt(values.read_text, given.pop("name", name)) or name
    return apply_options(replace(rules, name=name), given)
