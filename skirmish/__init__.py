"""Skirmish: a tabletop miniatures game on d100 rules.

These names are the Python API, which docs/python.md explains. Each is imported when it is first used,
so that quick commands stay quick.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skirmish.bots import BOTS, Bot, choose
    from skirmish.content.errors import ContentError, ContentWarning
    from skirmish.content.figures.loading import build_figure, load_figure
    from skirmish.content.rulesets import load_ruleset, with_options
    from skirmish.content.saves.files import load_battle, save_battle
    from skirmish.content.scenarios.loading import load_scenario
    from skirmish.content.scenarios.matchups import matchup
    from skirmish.lab.exact_odds import odds
    from skirmish.lab.report.writing import write_report
    from skirmish.lab.run.runner import simulate
    from skirmish.lab.run.series import fight
    from skirmish.lab.run.studies import load_study, run_study
    from skirmish.rules import choices
    from skirmish.rules.battle import Battle
    from skirmish.rules.choices import IllegalChoiceError
    from skirmish.rules.standing_orders import StandingOrders
    from skirmish.words.log import narrate

__all__ = [
    "BOTS", "Battle", "Bot", "ContentError", "ContentWarning", "IllegalChoiceError", "StandingOrders",
    "build_figure", "choices", "choose", "fight", "load_battle", "load_figure", "load_ruleset",
    "load_scenario", "load_study", "matchup", "narrate", "odds", "run_study", "save_battle", "simulate",
    "with_options", "write_report",
]  # fmt: skip

_HOMES = {
    "bots": ("BOTS", "Bot", "choose"),
    "content.errors": ("ContentError", "ContentWarning"),
    "content.figures.loading": ("build_figure", "load_figure"),
    "content.scenarios.matchups": ("matchup",),
    "content.rulesets": ("load_ruleset", "with_options"),
    "content.saves.files": ("load_battle", "save_battle"),
    "content.scenarios.loading": ("load_scenario",),
    "lab.run.studies": ("load_study", "run_study"),
    "lab.exact_odds": ("odds",),
    "lab.report.writing": ("write_report",),
    "lab.run.runner": ("simulate",),
    "lab.run.series": ("fight",),
    "rules": ("choices",),
    "rules.battle": ("Battle",),
    "rules.choices": ("IllegalChoiceError",),
    "rules.standing_orders": ("StandingOrders",),
    "words.log": ("narrate",),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(__import__(f"{__name__}.{home}", fromlist=[name]), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
