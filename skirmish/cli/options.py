"""The options that commands share, and what they come to."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from skirmish.content.rulesets import DEFAULT_RULES, load_ruleset, with_settings
from skirmish.rules.limits import MAX_SEED
from skirmish.rules.ruleset import OPTIONS, Ruleset, option_text

if TYPE_CHECKING:
    from skirmish.rules.scenario import Scenario



def _options_help() -> str:
    paragraphs = ["Change one rule; repeatable. The default is first."]
    for name, option in OPTIONS.items():
        values = "|".join(map(option_text, option.values)) or option_text(getattr(DEFAULT_RULES, name))
        paragraphs.append(f"{name}={values}: {option.about}")
    return "\n\n".join(paragraphs)


RulesOption = Annotated[
    str | None,
    typer.Option("--rules", metavar="NAME", help="A ruleset: a name from `skirmish list`, or a path."),
]
SetOption = Annotated[list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help=_options_help())]
SeedOption = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", min=-MAX_SEED, max=MAX_SEED, help="The same seed rolls the same dice."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
ScenarioArgument = Annotated[
    str,
    typer.Argument(metavar="SCENARIO", help="A name from `skirmish list`, or a path.", show_default=False),
]


def chosen_rules(rules: str | None, settings: list[str] | None) -> Ruleset:
    return with_settings(DEFAULT_RULES if rules is None else load_ruleset(rules), settings or ())


def chosen_scenario(reference: str, rules: str | None, settings: list[str] | None) -> "Scenario":
    """`--rules` stands in for the scenario's ruleset, its own options still apply, and `--set` comes last."""
    from skirmish.content.scenarios import load_scenario

    scenario = load_scenario(reference, None if rules is None else load_ruleset(rules))
    return replace(scenario, rules=with_settings(scenario.rules, settings or ()))


def chosen_seed(seed: int | None) -> int:
    return int.from_bytes(os.urandom(3)) if seed is None else seed
