"""`check` on relief, the counts of `sim`, and the pure rules on a swashbuckling scenario."""

from dataclasses import replace

import tomli_w

from skirmish.cli.options import chosen_scenario
from skirmish.content.rulesets import load_ruleset
from skirmish.content.scenarios.listings import list_scenarios
from tests.cli.running import run
from tests.content.maps.tiled_maps import map_text, objects, tag, thing
from tests.content.typing_in import match, written


def test_check_gives_a_maps_edges_and_zeros_for_level_ground(tmp_path):
    wall = thing("wall", 64, 0, tag("polyline", points="0,64 0,0"))
    path = written(tmp_path / "m.tmx", map_text(objects(wall), tilesets=""))
    facts = run("check", path, "--json").json
    assert facts["heights"] == ["0000"] * 3
    assert (facts["walls"], facts["doors"], facts["windows"]) == ([[1, 0, "east"], [1, 1, "east"]], [], [])
    assert "[1, 0] east, [1, 1] east" in run("check", path).out


def test_check_gives_a_scenarios_relief_and_arrivals(tmp_path):
    blue = {"figures": [{"name": "Ann", "leader": True}, {"name": "Bo", "arrives": 4, "at": [0, 0]}]}
    keys = match(blue, board="...\n...", heights="002\n002", ladders=[[[1, 0], [2, 0]]])
    facts = run("check", written(tmp_path / "s.toml", tomli_w.dumps(keys)), "--json").json
    assert (facts["heights"], facts["ladders"]) == (["002", "002"], [[[1, 0], [2, 0]]])
    assert (facts["leaders"], facts["reinforcements"]) == (["Ann"], ["Bo [0, 0] in round 4"])
    assert ["without morale" in caution for caution in facts["cautions"]] == [True]


def test_talents_are_shown_and_tell_a_figure_from_a_ruleset(tmp_path):
    facts = run("check", written(tmp_path / "a.toml", 'talents = ["riposte"]'), "--json").json
    assert (facts["kind"], facts["talents"], list(facts["explained"])) == ("figure", ["riposte"], ["riposte"])
    assert run("check", written(tmp_path / "b.toml", "talents = true"), "--json").json["kind"] == "ruleset"


def test_sim_counts_each_attack_under_one_occasion(tmp_path):
    path = written(tmp_path / "s.toml", tomli_w.dumps(match()))
    facts = run("sim", path, "-n", 5, "--bots", "quick", "--seed", 1, "--json").json
    assert sum(facts["occasions"].values()) == facts["attacks"] > facts["wounding_attacks"] > 0
    assert (facts["harmless_attacks"], facts["manoeuvres"]) == (0, {})


def test_tabletop_takes_all_the_swashbuckling_out_of_every_shipped_scenario():
    pure = load_ruleset("tabletop")
    for listing in list_scenarios():
        rules = chosen_scenario(listing.name, "tabletop", None).rules
        assert replace(rules, name=pure.name, casting=pure.casting, brawl=pure.brawl) == pure, listing.name
