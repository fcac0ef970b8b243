import shutil

import pytest

from skirmish.content.folders import MAPS
from skirmish.content.rulesets import load_ruleset
from skirmish.content.scenarios.listings import list_scenarios
from skirmish.content.scenarios.loading import build_scenario, load_scenario
from skirmish.rules.model.scenario import Goal, Task
from tests.content.typing_in import match, mistakes, written

FORD = """\
title = "The ford"
map = "ford.tmx"
rules = "tabletop"
round_limit = 20

[options]
armour_penalty = "none"

[[sides]]
name = "Blue"
zone = "West"

[[sides.figures]]
like = "musketeer"
count = 3

[[sides.figures]]
name = "Captain"
rating = 15
weapons = ["rapier"]
at = [2, 4]

[[sides]]
name = "Red"
zone = "east"

[[sides.figures]]
like = "knight"
"""
WALLED = "\n".join(["...#..."] * 3)
GATE = {"name": "Gate", "at": [3, 1], "hit_points": 9, "skill": "force", "changes": {"at": [3, 1]}}
APART = {"board": WALLED, "zones": {"far": [6, 0, 1, 3]}}


@pytest.fixture
def ford(tmp_path):
    for tileset in (*MAPS.glob("*.tsx"), *MAPS.glob("*.png")):
        shutil.copy(tileset, tmp_path)
    shutil.copy(MAPS / "template.tmx", tmp_path / "ford.tmx")
    return tmp_path / "ford.toml"


def test_a_scenario_file(ford):
    scenario = load_scenario(written(ford, FORD))
    assert (scenario.title, scenario.sides, scenario.round_limit) == ("The ford", ("Blue", "Red"), 20)
    assert scenario.rules.armour_penalty == "none"
    names = [figure.profile.name for figure in scenario.figures]
    assert names == ["Musketeer 1", "Musketeer 2", "Musketeer 3", "Captain", "Knight"]
    assert scenario.figures[3].square == (2, 4)
    assert all(figure.square in scenario.zones["west"] for figure in scenario.figures[:3])
    assert scenario.map_file == str(ford.with_suffix(".tmx"))


def test_other_rules_go_under_the_scenarios_own_options(ford):
    rules = load_scenario(written(ford, FORD), load_ruleset("classic")).rules
    assert (rules.wounds, rules.armour_penalty) == ("major", "none")


def test_mistakes_of_spelling_and_of_meaning_come_together(ford):
    text = FORD.replace("= 20", '= "soon"').replace("count = 3", "count = 30").replace("[2, 4]", "[2, 40]")
    found = mistakes(load_scenario, written(ford, text.replace("knight", "night").replace("none", "non")))
    assert [line.split(": ")[1] for line in found] == [
        "line 4, round_limit",
        "line 7, options.armour_penalty",
        "line 11, sides[1].zone",
        "line 21, sides[1].figures[2].at",
        "line 28, sides[2].figures[1].like",
    ]


def test_goals_tasks_and_starts():
    blue = {
        "figures": [{"name": "Ann", "like": "musketeer", "at": [0, 0], "unloaded": True, "prone": "yes"}],
        "goals": [{"task": "gate"}, {"escape": "Far", "figure": "ann"}, {"hold": "far", "rounds": 3}],
    }
    red = {"figures": [{"like": "archer", "ambush": True, "zone": "far"}], "goals": {"fell": "Ann"}}
    keys = {"tasks": [GATE | {"side": "blue"}], "law_zones": {"far": -5}, "winner_at_limit": "red"}
    scenario = build_scenario(match(blue, red, **APART, **keys))
    assert scenario.tasks == (Task("Gate", (3, 1), 9, "force", 0, (((3, 1), "open"),)),)
    assert scenario.goals == (
        Goal("task", 0, task=0),
        Goal("escape", 0, figure=0, zone="far"),
        Goal("hold", 0, zone="far", count=3),
        Goal("fell", 1, figure=0),
    )
    assert (scenario.law_zones, scenario.winner_at_limit) == ({"far": -5}, 1)
    assert [figure[2:6] for figure in scenario.figures] == [
        ((0, 0), False, True, True),
        ((6, 1), True, False, False),
    ]


def test_numbers_run_on_across_sides_and_skip_names_in_use():
    two = {"figures": [{"like": "guard", "count": 2}]}
    scenario = build_scenario(match(two, {"figures": [{"like": "guard"}, {"name": "Guard 2"}]}))
    assert [figure.profile.name for figure in scenario.figures] == [
        "Guard 1",
        "Guard 3",
        "Guard 4",
        "Guard 2",
    ]


def test_a_board_may_be_indented_and_spaced():
    scenario = build_scenario(match(board="\n  . , =\r\n  * # ~ \n\n", zones={"a": [[0, 0], [1, 0, 2, 2]]}))
    assert scenario.board.rows == (".,=", "*#~")
    assert scenario.zones == {"a": ((0, 0), (1, 0), (1, 1), (2, 0), (2, 1))}


def one(**keys):
    return {"figures": [{"like": "guard", **keys}]}


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (match(one(at=[3, 0]), board=WALLED), "would stand in a wall at [3, 0]"),
        (match(one(at=[1, 1]), one(at="1, 1")), "would stand on Guard 1"),
        (match(one(at=[1, 1], count=2)), "cannot share a square"),
        (match(one(unloaded=True)), "no weapon that is reloaded"),
        (match({"zone": "far", **one(count=4)}, **APART), "Blue needs 4 free squares and it has 3"),
        (match({"zone": "fur"}, **APART), 'did you mean "far"'),
        (match({"goals": {"hold": "far"}}, **APART), "cannot be reached by Blue"),
        (
            match({"goals": {"escape": "far"}}, **APART, tasks=[GATE | {"at": [5, 1], "changes": []}]),
            "reached",
        ),
        (match({"goals": {"fell": "Guard 2"}}, **APART), "cannot be reached by Blue"),
        (match({"goals": {"task": "gate"}}, **APART, tasks=[GATE | {"side": "Red"}]), "only another side"),
        (match({"goals": {"hold": "far", "rounds": 31}}, **APART), "round_limit of 30"),
        (match({"goals": {"escape": "far", "count": 2}}, **APART), "the side has 1"),
        (match({"goals": {"hold": "far", "count": 2}}, **APART), "goes with escape"),
        (match({"goals": {"fell": "Guard 1"}}), "unknown enemy figure"),
        (match({"goals": {}}), "exactly one of"),
        (match(tasks=[GATE | {"skill": "forse"}]), 'did you mean "force"'),
        (match(tasks=[GATE | {"at": [12, 0]}]), "off the board"),
        (match(red={"name": "BLUE"}), "another side"),
        (match(red={"figures": []}), "has no figures"),
        (match(winner_at_limit="Green"), "unknown side"),
        (match(wounds="major"), "under [options]"),
        (match(board="...\n..\n..."), "y = 1 has 2 squares"),
        (match(board=".x."), '"x" at [1, 0]'),
        (match(board="."), "too small"),
        (match(board=None), "map: is missing"),
        (match(board=None, map="nowhere.tmx"), "there is no file"),
        (match(board="." * 201), "limit of 200"),
        (match(one(count=400)), "401 figures are over the limit of 400"),
        (match(one(count=10**9)), "limit of 400"),
        (match(sides=[one()]), "this has 1; add"),
        (match(sides=[one()] * 5), "limit of 4"),
        (match(one(), {"figures": [{}] * 20_000}), "20,000 entries, over the limit of 5,000"),
        (match(board=["." * 200] * 200, zones={"a": [[0, 0, 200, 200]] * 999}), "limit of 400,000"),
    ],
)
def test_a_mistake_is_told_once(data, words):
    (only,) = mistakes(build_scenario, data)
    assert words in only


def test_the_largest_scenario_loads():
    scenario = build_scenario(match(one(count=200), one(count=200), board=["." * 200] * 200))
    assert len({figure.square for figure in scenario.figures}) == 400


def test_a_scenario_is_not_taken_for_the_figure_of_its_name(ford):
    assert load_scenario(written(ford.with_name("knight.toml"), FORD)).figures[4].profile.armour.points == 10


def test_own_scenarios_are_listed_last_even_if_broken(home):
    written(home / "scenarios" / "b.toml", 'title = "Bee"\nboard = ".."\norder = -5')
    written(home / "scenarios" / "a.toml", "not toml")
    written(home / "scenarios" / "hero.toml", "rating = 15")
    assert [(each.title, each.shipped) for each in list_scenarios()[-2:]] == [("Bee", False), ("a", False)]
