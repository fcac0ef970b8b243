"""`skirmish check`."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated, Any

import typer

from skirmish.cli.options import JsonOption, typed
from skirmish.cli.output import say, say_json, say_table
from skirmish.cli.registry import CHECKS
from skirmish.content.errors import ContentError, collected_cautions, warn
from skirmish.content.rulesets import DEFAULT_RULES
from skirmish.content.search_paths import (
    FIGURES,
    GEAR,
    RULESETS,
    SAVES,
    SCENARIOS,
    SCENES,
    STUDIES,
    TILED_MAPS,
    TRAITS,
    SearchPath,
)
from skirmish.content.toml import values
from skirmish.content.toml.file_kinds import kind_of
from skirmish.content.toml.tables import Report
from skirmish.rules.model.combatant import traits_on
from skirmish.rules.model.options import NUMBERS
from skirmish.rules.model.traits import Trait
from skirmish.rules.names import normalise, suggestion

if TYPE_CHECKING:
    from skirmish.rules.geometry.board import Board

Facts = dict[str, Any]

_SEARCH_PATHS = (SCENARIOS, FIGURES, RULESETS, SCENES, STUDIES, TILED_MAPS, GEAR, TRAITS, SAVES)
_SUFFIXES = {".tmx": "map", ".tmj": "map", ".tsx": "map", ".json": "save"}
_EDGES, _LINKS = ("walls", "doors", "windows"), ("ladders", "ropes")
_PER_LINE, _MOST_LINES = 5, 12


def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A path, or a name from `skirmish list`.")],
    kind: Annotated[
        str | None, typer.Option(help=f"What it is, if its keys do not tell: {', '.join(CHECKS)}.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Check a map, scenario, figure, ruleset, gear file, scene, study or save, and list every mistake."""
    path = _find(file, kind)
    kind = typed("--kind", lambda name: values.read_choice(name, "kind", CHECKS), kind or _kind(path))
    with collected_cautions() as cautions:
        facts = resolve_name(CHECKS[kind])(path)
    if as_json:
        say_json({"file": str(path), "kind": kind, **facts, "cautions": cautions})
    else:
        what = "gear file" if kind == "gear" else kind
        say(f"{path} is a usable {what}, but:" if cautions else f"{path} is a sound {what}.")
        for caution in cautions:
            say(f"Caution: {caution}")
        shown = _without_usual_numbers(facts) if kind == "ruleset" else facts
        say_table((row for key, fact in shown.items() for row in _rows(key, fact)), indent="  ")


def _without_usual_numbers(facts: Facts) -> Facts:
    from skirmish.lab.report.json_data import rules_facts

    usual = rules_facts(DEFAULT_RULES)
    return {key: fact for key, fact in facts.items() if key not in NUMBERS or fact != usual[key]}


def _find(file: str, kind: str | None) -> Path:
    if os.path.isfile(file):  # noqa: PTH113  (Path.is_file raises for a name that is too long)
        return Path(file)
    if SearchPath.is_path(file):
        return SearchPath("file", Path(), "", Path(file).suffix.lower()).find(file)
    # A scenario and a study may share a name.
    wanted = [each for each in _SEARCH_PATHS if each.kind == normalise(kind or "")] or _SEARCH_PATHS
    files = {name: each for each in reversed(wanted) for name in each.files()}
    if normalise(file) not in files:
        raise ContentError.at(file, "", f"there is no such file or name{suggestion(file, files)}")
    return files[normalise(file)].find(file)


def _kind(path: Path) -> str:
    if path.suffix.lower() in _SUFFIXES:
        return _SUFFIXES[path.suffix.lower()]
    # Any other mistake is left for the kind's own reader, which reports them all together.
    table = Report().read(path)
    if kind := kind_of(table) or next((each.kind for each in _SEARCH_PATHS if path.parent == each.own), None):
        return kind
    raise ContentError.at(path, "", "has no keys that tell what it is; add some, or say which with --kind")


def _rows(key: str, fact: object) -> list[tuple[str, str]]:
    if key == "terrain" and isinstance(fact, list):
        lines = fact
    elif key == "heights" and isinstance(fact, list):
        lines = fact if any(row.strip("0") for row in fact) else ["level"]
    elif key in (*_EDGES, "locked_doors") and isinstance(fact, list):
        lines = _wrapped([f"[{x}, {y}] {side}" for x, y, side in fact])
    elif key in _LINKS and isinstance(fact, list):
        lines = _wrapped([f"{list(one)} to {list(other)}" for one, other in fact])
    elif key == "zones" and isinstance(fact, Mapping):
        lines = [", ".join(f"{name} ({len(squares)} squares)" for name, squares in fact.items())]
    elif key == "explained" and isinstance(fact, Mapping):
        return list(fact.items())
    elif isinstance(fact, Mapping):
        lines = [", ".join(f"{name} {value}" for name, value in fact.items())]
    else:
        lines = [", ".join(map(str, fact)) if isinstance(fact, list) else str(fact)]
    return [("" if number else key.replace("_", " "), line) for number, line in enumerate(lines) if line]


def _wrapped(items: list[str]) -> list[str]:
    """A few to a line, and no more lines than can be read."""
    shown = items[: _PER_LINE * _MOST_LINES]
    lines = [", ".join(shown[start : start + _PER_LINE]) for start in range(0, len(shown), _PER_LINE)]
    return lines + [f"and {len(items) - len(shown):,} more; --json lists them all"] * (shown != items)


def _board_facts(board: "Board") -> Facts:
    relief = board.relief
    return {
        "terrain": list(board.rows),
        "heights": list(relief.heights) or ["0" * board.width] * board.height,
        **{key: list(getattr(relief, key)) for key in (*_EDGES, *_LINKS)},
    }


def check_map(path: Path) -> Facts:
    from skirmish.content.cautions import relief_cautions
    from skirmish.content.maps import load_map
    from skirmish.rules.geometry.board import shared_board

    tiled = load_map(path)
    board = shared_board(tiled.terrain, tiled.relief)
    warn([*tiled.cautions, *relief_cautions(board)])
    return {**_board_facts(board), "zones": tiled.zones}


def check_scenario(path: Path) -> Facts:
    from skirmish.content.cautions import scenario_cautions
    from skirmish.content.scenarios.goals import everyone
    from skirmish.content.scenarios.loading import load_scenario

    scenario = load_scenario(path)
    warn(scenario_cautions(scenario))
    leaders = [figure.profile.name for figure in everyone(scenario) if figure.leader]
    # Only here: any other command may have been told to switch morale off.
    if leaders and not scenario.rules.morale:
        warn(
            ['A leader counts for nothing without morale; write rules = "swashbuckler", or set that option.']
        )
    sides = [figure.side for figure in scenario.figures]
    return {
        "title": scenario.title,
        "rules": scenario.rules.name,
        "round_limit": scenario.round_limit,
        "sides": {name: sides.count(side) for side, name in enumerate(scenario.sides)},
        "figures": [f"{figure.profile.name} {list(figure.square)}" for figure in scenario.figures],
        "reinforcements": [
            f"{each.profile.name} {list(each.square)} in round {due}" for each, due in scenario.reinforcements
        ],
        "leaders": leaders,
        "deploy": {
            side: zone for side, zone in zip(scenario.sides, scenario.deploy_zones, strict=False) if zone
        },
        "goals": [f"{scenario.sides[goal.side]}: {goal.kind}" for goal in scenario.goals],
        **_board_facts(scenario.board),
        "locked_doors": list(scenario.board.relief.locked),
        "zones": scenario.zones,
    }


def check_figure(path: Path) -> Facts:
    from skirmish.cli.commands.npc import figure_facts
    from skirmish.content.cautions import figure_cautions
    from skirmish.content.figures.loading import load_figure

    profile = load_figure(path)
    warn(figure_cautions(profile, DEFAULT_RULES))
    return figure_facts(profile) | _explained([*traits_on(profile), *profile.talents])


def check_ruleset(path: Path) -> Facts:
    from skirmish.content.cautions import rules_cautions
    from skirmish.content.rulesets import load_ruleset
    from skirmish.lab.report.json_data import rules_facts

    rules = load_ruleset(path)
    warn(rules_cautions(rules))
    own = [item for item in rules.gear if isinstance(item, Trait)]
    return rules_facts(rules) | _explained([*rules.traits, *own])


def check_gear(path: Path) -> Facts:
    from skirmish.content.figures.loading import load_gear

    gear, catalogue = load_gear(path)
    return {key: list(names) for key, names in gear} | _explained(
        catalogue.traits[name] for name in gear.traits
    )


def _explained(traits: Iterable[Trait]) -> Facts:
    from skirmish.words.traits import explained

    return {"explained": {trait.name: explained(trait) for trait in traits}}


def check_save(path: Path) -> Facts:
    from skirmish.content.saves.files import read_save

    save = read_save(path)
    if save.heading.kind == "battle":
        save.resume()
    summary = save.heading.summary
    players = {side: seat or "a person" for side, seat in zip(summary.sides, save.seats, strict=False)}
    return {**summary._asdict(), "players": players, "events": len(save.game.events)}
