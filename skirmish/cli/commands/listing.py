"""`skirmish list`."""

import textwrap
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated

import typer

from skirmish.cli.options import JsonOption, typed
from skirmish.cli.output import say, say_json, say_table
from skirmish.cli.registry import LISTS
from skirmish.content.errors import ContentError
from skirmish.content.figures.loading import load_catalogue, load_figure
from skirmish.content.rulesets import DEFAULT_RULES, load_ruleset
from skirmish.content.scenarios.listings import list_scenarios
from skirmish.content.search_paths import RULESETS, SCENES, STUDIES, TILED_MAPS
from skirmish.content.toml import values
from skirmish.content.toml.tables import read_mapping
from skirmish.rules.model.gear import Weapon
from skirmish.rules.model.options import OPTIONS, option_text
from skirmish.rules.model.profile import Profile, Spell
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import spoken
from skirmish.words.rules import changed_settings
from skirmish.words.spells import spell_effects
from skirmish.words.traits import explained

Lines = dict[str, str]


def list_content(
    what: Annotated[str | None, typer.Argument(help=f"Only one of: {', '.join(LISTS)}.")] = None,
    as_json: JsonOption = False,
) -> None:
    """List the scenarios, figures, gear, traits, rulesets and studies, shipped and your own."""
    kinds = [typed("", lambda name: values.read_choice(name, "list", LISTS), what)] if what else list(LISTS)
    lists: dict[str, Lines] = {kind: resolve_name(LISTS[kind])() for kind in kinds}
    if as_json:
        say_json({kind: list(lines) for kind, lines in lists.items()})
        return
    for number, (kind, lines) in enumerate(lists.items()):
        say(("\n" if number else "") + kind.capitalize())
        if any(lines.values()):
            say_table(lines.items(), indent="  ")
        else:
            say(textwrap.indent(textwrap.fill(", ".join(lines), 100, break_on_hyphens=False), "  "))


def _about(describe: Callable[[str], str], name: str) -> str:
    try:
        return describe(name)
    except ContentError:
        return "has mistakes; `skirmish check` lists them"


def scenarios() -> Lines:
    return {listing.name: listing.title for listing in list_scenarios()}


def maps() -> Lines:
    return dict.fromkeys(TILED_MAPS.names(), "")


def figures() -> Lines:
    names = sorted(load_catalogue().figures)
    return {name: _about(lambda name: about_figure(load_figure(name)), name) for name in names}


def about_figure(profile: Profile) -> str:
    kit = [f"{weapon.name} {profile.skill(weapon.name)}" for weapon in profile.weapons]
    kit += [
        item.name
        for item in (profile.armour, profile.shield, *profile.spells, *profile.traits)
        if item and item.name != "none"
    ]
    body = "paper tiger" if profile.paper_tiger else f"{profile.hit_points} hit points"
    talents = spoken(", ".join(trait.name for trait in profile.talents))
    return f"{body}; {spoken(', '.join(kit)) or 'unarmed'}{talents and f'; talents: {talents}'}"


def weapons() -> Lines:
    return {name: _about_weapon(weapon) for name, weapon in load_catalogue().weapons.items()}


def _about_weapon(weapon: Weapon) -> str:
    facts = (
        f"{weapon.damage} {weapon.special}".removesuffix(" none"),
        weapon.natural and "natural",
        f"base {weapon.base}",
        f"{weapon.kind}, range {weapon.range}" if weapon.range else weapon.length,
        weapon.hands == 2 and "two hands",
        weapon.attacks > 1 and f"{weapon.attacks} attacks",
        weapon.shots > 1 and f"{weapon.shots} shots",
        weapon.reload and f"reload {weapon.reload}",
        weapon.misfire and f"misfire {weapon.misfire}",
        *weapon.tags,
        *(trait.name for trait in weapon.traits),
    )
    return ", ".join(str(fact) for fact in facts if fact)


def armour() -> Lines:
    return {
        name: f"stops {suit.stops}{'' if suit.firearm is None else f' ({suit.firearm} from firearms)'}, "
        f"penalty {suit.penalty}, physical {suit.physical}"
        for name, suit in load_catalogue().armour.items()
    }


def shields() -> Lines:
    known = load_catalogue().shields
    return {name: f"block {shield.block}, {shield.hit_points} hit points" for name, shield in known.items()}


def spells() -> Lines:
    return {name: _about_spell(spell) for name, spell in load_catalogue().spells.items()}


def _about_spell(spell: Spell) -> str:
    return f"costs {spell.points}, range {spell.range}, {spell_effects(spell)}"


def skills() -> Lines:
    return dict.fromkeys(sorted(load_catalogue().general_skills), "")


def traits() -> Lines:
    return {name: explained(trait) for name, trait in sorted(load_catalogue().traits.items())}


def options() -> Lines:
    return {name: f"{option_values(name)}: {option.about}" for name, option in OPTIONS.items()}


def option_values(name: str) -> str:
    """The default first."""
    _, _, named, numbers, _ = OPTIONS[name]
    values = "|".join(map(option_text, named)) or option_text(getattr(DEFAULT_RULES, name))
    return values + (f" ({numbers[0]} to {numbers[-1]})" if numbers else "" if named else " (dice)")


def rulesets() -> Lines:
    return {name: _about(lambda name: about_rules(load_ruleset(name)), name) for name in RULESETS.names()}


def about_rules(rules: Ruleset) -> str:
    return " ".join(changed_settings(rules)) or "the defaults"


def scenes() -> Lines:
    return _titles(SCENES.files())


def studies() -> Lines:
    return _titles(STUDIES.files())


def _titles(files: dict[str, Path]) -> Lines:
    return {
        name: _about(lambda name: str(read_mapping(files[name]).get("title", "")), name) for name in files
    }
