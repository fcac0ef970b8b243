import tomllib
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from skirmish.content.export import toml_text, write_figure, write_ruleset, write_scenario
from skirmish.content.figures.loading import build_figure, load_catalogue, load_figure
from skirmish.content.rulesets import load_ruleset, with_options
from skirmish.content.scenarios.listings import list_scenarios
from skirmish.content.scenarios.loading import build_scenario, load_scenario
from tests.content.typing_in import match, written

NASTY = ['=1+1 "x"', "<b>[red]'''", 'a"""b\\', "Рыцарь 騎士 🗡", "#, [\u2028]"]
OWN_GEAR = {
    "weapons": {'Sling "X"': {"kind": "thrown", "damage": "1d4-1", "range": 9, "shots": 6}},
    "armour": {"rags": {"points": 0, "firearm": 0}},
    "shields": {"lid": {"block": 0}},
    "spells": {"imp": {"points": 2, "range": 0, "summons": "imp"}},
    "figures": {"imp": {"like": "thug", "armour": "rags"}},
    "skills": ["juggle"],
}
ODDITY = {"weapons": ['sling "x"', "fist"], "armour": "rags", "shield": "lid", "spells": ["imp", "summon"],
          "mov": 0, "rating": 2, "skills": {"juggle": 0}, "gear": OWN_GEAR}  # fmt: skip


def test_every_figure_comes_back(tmp_path):
    odd = [build_figure(ODDITY | {"name": name}) for name in NASTY]
    for figure in (*map(load_figure, load_catalogue().figures), *odd):
        write_figure(tmp_path / "out.toml", figure)
        assert load_figure(tmp_path / "out.toml") == figure


def test_a_figure_keeps_gear_that_the_folder_would_change(tmp_path):
    written(tmp_path / "gear.toml", "[armour.full-plate]\npoints = 1")
    write_figure(tmp_path / "out.toml", load_figure("knight"))
    assert load_figure(tmp_path / "out.toml").armour.points == 10


@pytest.mark.parametrize("name", [*NASTY, "classic"])
def test_rules_and_scenarios_come_back(tmp_path, name):
    rules = replace(with_options(load_ruleset("gritty"), {"law": "2d8+6", "down_at": 0}), name=name)
    write_ruleset(tmp_path / "rules.toml", rules)
    assert load_ruleset(tmp_path / "rules.toml") == rules

    goals = [{"task": name}, {"escape": "odd", "figure": name}, {"hold": "odd", "rounds": 2}]
    blue = {"name": name, "figures": [ODDITY | {"name": name, "prone": True}], "goals": goals}
    task = {
        "name": name,
        "at": [5, 5],
        "hit_points": 3,
        "skill": "pray",
        "side": name,
        "changes": {"at": [0, 0]},
    }
    data = match(
        blue,
        {"goals": {"fell": name}},
        title=name,
        briefing=f"{name}\n\n  [\n    1,\n]",
        tasks=[task],
        zones={"odd": [[0, 0, 3, 2], [1, 4], [2, 2]]},
        law_zones={"odd": 0},
        winner_at_limit=name,
        gear={"skills": "pray"},
    )
    scenario = build_scenario(data, rules=rules)
    write_scenario(tmp_path / "out.toml", scenario)
    assert load_scenario(tmp_path / "out.toml") == scenario


def test_scenarios_on_maps_come_back(tmp_path):
    shipped = [load_scenario(listing.path) for listing in list_scenarios()]
    for scenario in (build_scenario(match(board=None, map="farm", zones={"extra": [5, 5]})), *shipped):
        write_scenario(tmp_path / "out.toml", scenario)
        assert load_scenario(tmp_path / "out.toml") == scenario


def test_short_lists_stay_on_one_line():
    assert toml_text({"at": [2, 4], "weapons": ["a, b", "c"]}) == 'at = [2, 4]\nweapons = ["a, b", "c"]\n'


awkward = st.text("\"\\[],\n 1a'") | st.integers()


@settings(suppress_health_check=[HealthCheck.too_slow])
@given(st.dictionaries(st.text(max_size=4), st.recursive(awkward, st.lists, max_leaves=8), max_size=4))
def test_joining_lists_changes_no_value(data):
    assert tomllib.loads(toml_text(data)) == data
