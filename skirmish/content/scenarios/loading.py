"""Loading scenarios."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from skirmish.content.errors import collected_cautions
from skirmish.content.figures.catalogue import KINDS, Catalogue, gear_of
from skirmish.content.figures.loading import catalogue_for, caution_about_own_versions, with_gear
from skirmish.content.rulesets import DEFAULT_RULES, apply_options, ruleset_at
from skirmish.content.scenarios.forms import ScenarioForm
from skirmish.content.scenarios.goals import check_reach, everyone, goals_of, position, tasks_of
from skirmish.content.scenarios.ground import ground_of
from skirmish.content.scenarios.sides import deploy_zones, recruits_of, reinforcements_of, set_out, side_names
from skirmish.content.search_paths import SCENARIOS
from skirmish.content.toml.file_kinds import expect
from skirmish.content.toml.tables import Report, TomlTable
from skirmish.content.toml.values import name_from_file
from skirmish.content.traits.loading import traits_named
from skirmish.rules.model.ruleset import HouseGear, Ruleset
from skirmish.rules.model.scenario import Scenario


def load_scenario(reference: str | Path, rules: Ruleset | None = None) -> Scenario:
    """A scenario by name or path. `rules` stand in for its own, under its `[options]`."""
    with Report() as report:
        return scenario_of(expect("scenario", report.read(SCENARIOS.find(reference))), rules)


def as_scenario(scenario: Scenario | str | Path) -> Scenario:
    return scenario if isinstance(scenario, Scenario) else load_scenario(scenario)


def build_scenario(
    data: Mapping[str, Any], origin: Path | None = None, rules: Ruleset | None = None
) -> Scenario:
    """A scenario from the keys of a scenario file, read as if it were the file `origin`."""
    with Report() as report:
        return scenario_of(report.table(data, origin), rules)


def scenario_catalogue(table: TomlTable, scenario: Scenario) -> Catalogue:
    """All that a setting may name, in the scenario that this table gave."""
    with collected_cautions():
        catalogue = _catalogue(ScenarioForm.read(table), scenario.rules.gear)
    return catalogue.with_missing(gear_of(each.profile for each in everyone(scenario)))


def _catalogue(form: ScenarioForm, of_the_rules: Iterable[HouseGear]) -> Catalogue:
    return with_gear(catalogue_for(form.at().report, form.at().folder).with_missing(of_the_rules), form.gear)


def scenario_of(table: TomlTable, rules: Ruleset | None = None) -> Scenario:
    """Mistakes go to the table's report, and this raises if they leave no scenario to give."""
    form, (source, _) = ScenarioForm.read(table), table.place
    own_rules = DEFAULT_RULES if form.rules is None else ruleset_at(form.at("rules"), form.rules)
    rules = rules or own_rules
    catalogue = _catalogue(form, (*own_rules.gear, *rules.gear))
    sides, ground = side_names(form), ground_of(form)
    recruits = recruits_of(form, sides, catalogue)
    rules = apply_options(
        rules, form.options, lambda: catalogue.with_missing(gear_of(r.profile for r in recruits))
    )
    tasks = tasks_of(form, sides, ground, catalogue)
    goals = goals_of(form, recruits, tasks, ground)
    winner = None
    if form.winner_at_limit:
        winner = position(form.at("winner_at_limit"), "side", form.winner_at_limit, sides)
    if ground is None:
        raise source.report.error()
    for zone in form.law_zones:
        ground.zone(form.at("law_zones", zone), zone)
    for zone in form.zone_traits:
        ground.zone(form.at("zone_traits", zone), zone)
    zone_traits = {
        zone: traits_named(form.at("zone_traits", zone), names, catalogue.traits)
        for zone, names in form.zone_traits.items()
    }
    deploying = deploy_zones(form)
    figures = set_out(form, sides, [recruit for recruit in recruits if not recruit.is_late], ground)
    late = [recruit for recruit in recruits if recruit.is_late]
    reinforcements = reinforcements_of(form, sides, late, figures or (), ground)
    if figures is None or form.at("tasks").faulty:
        raise source.report.error()
    scenario = Scenario(
        title=form.title or (source.path and name_from_file(source.path.stem)) or "Skirmish",
        board=ground.board,
        sides=sides,
        figures=figures,
        rules=rules,
        briefing=form.briefing,
        round_limit=form.round_limit,
        winner_at_limit=winner,
        zones=ground.zones,
        law_zones=dict(form.law_zones),
        tasks=tuple(tasks),
        goals=tuple(goal for goal, _ in goals),
        map_file=ground.map_file,
        side_briefings=tuple(side.briefing for side in form.sides) * any(s.briefing for s in form.sides),
        zone_traits=zone_traits,
        reinforcements=reinforcements,
        deploy_zones=deploying,
    )
    check_reach(scenario, goals)
    for item in rules.gear if form.gear else ():
        kind = KINDS[type(item)]
        if (
            item.name in getattr(form.gear, kind)
            and getattr(catalogue, kind)[item.name] != item
            and not form.options
        ):
            form.at("gear", kind, item.name).caution(
                f"counts for nothing, as {rules.name} has its own; rename it"
            )
    caution_about_own_versions(table.place, (r.profile for r in recruits), (r.entry.like for r in recruits))
    return scenario
