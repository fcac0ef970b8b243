"""The options that commands share, and what they come to."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from skirmish.content.errors import ContentError, warn
from skirmish.content.rulesets import DEFAULT_RULES, load_ruleset, with_settings
from skirmish.content.search_paths import SCENARIOS
from skirmish.content.toml.tables import Report
from skirmish.content.toml.values import read_number
from skirmish.rules.limits import MAX_SEED
from skirmish.rules.model.options import OPTIONS, option_text
from skirmish.rules.model.ruleset import Ruleset

if TYPE_CHECKING:
    from skirmish.content.figures.catalogue import Catalogue
    from skirmish.rules.model.scenario import Scenario
    from skirmish.rules.scenes.scene import Scene

Value = TypeVar("Value")
Game = TypeVar("Game", "Scenario", "Scene")


def number(low: int, high: int) -> Callable[[str], int]:
    """A `parser`, so that a number is typed on the command line as it is in a file."""

    def read(typed: str) -> int:
        try:
            return read_number(typed, low, high)
        except ValueError as error:
            raise typer.BadParameter(str(error)) from None

    return read


def _options_help() -> str:
    paragraphs = [
        "Change one rule; repeatable. The default is first. `skirmish list options` has the numbers too."
    ]
    for name, option in OPTIONS.items():
        if option.values:
            paragraphs.append(f"{name}={'|'.join(map(option_text, option.values))}: {option.about}")
    paragraphs.append("traits=NAME,NAME: Traits that every figure has.")
    paragraphs.append("gear.KIND.NAME.KEY=VALUE: One key of some gear, as gear.armour.full-plate.penalty=25.")
    return "\n\n".join(paragraphs)


RulesOption = Annotated[
    str | None,
    typer.Option("--rules", metavar="NAME", help="A ruleset: a name from `skirmish list`, or a path."),
]
SetOption = Annotated[list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help=_options_help())]
SeedOption = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", parser=number(-MAX_SEED, MAX_SEED), help="The same seed rolls the same dice."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
ScenarioArgument = Annotated[
    str,
    typer.Argument(metavar="SCENARIO", help="A name from `skirmish list`, or a path.", show_default=False),
]


def typed(place: str, read: Callable[[str], Value], text: str) -> Value:
    try:
        return read(text)
    except ValueError as error:
        raise ContentError.at("", place, str(error)) from None


def chosen_rules(rules: str | None, settings: list[str] | None) -> Ruleset:
    with Report() as report:
        named = None if rules is None else report.gather(load_ruleset, rules)
        return with_settings(named or DEFAULT_RULES, settings or ())


def chosen_scenario(reference: str, rules: str | None, settings: list[str] | None) -> "Scenario":
    from skirmish.content.cautions import scenario_cautions
    from skirmish.content.scenarios.loading import load_scenario, scenario_catalogue

    def known(scenario: "Scenario") -> "Catalogue":
        return scenario_catalogue(Report().read(SCENARIOS.find(reference)), scenario)

    scenario = under_rules(load_scenario, reference, rules, settings, known)
    warn(scenario_cautions(scenario))
    return scenario


def under_rules(
    load: Callable[[str, Ruleset | None], Game],
    reference: str,
    rules: str | None,
    settings: list[str] | None,
    known: Callable[[Game], "Catalogue"] | None = None,
) -> Game:
    """`--rules` stands in for the file's ruleset, its own options still apply, and `--set` comes last."""
    with Report() as report:
        game = report.gather(load, reference, None if rules is None else report.gather(load_ruleset, rules))
        ruleset = with_settings(
            game.rules if game else DEFAULT_RULES,
            settings or (),
            partial(known, game) if known and game else None,
        )
        if game is None:
            raise report.error()
        return replace(game, rules=ruleset)


def chosen_seed(seed: int | None) -> int:
    return int.from_bytes(os.urandom(3)) if seed is None else seed
