"""A scenario's typed relief, leaders, reinforcements, deployment and locked doors."""

import pytest

from skirmish.builder.draft_file import DraftFile
from skirmish.builder.draft_scenario import draft_of, left_out
from skirmish.content.cautions import scenario_cautions
from skirmish.content.errors import collected_cautions
from skirmish.content.export import write_scenario
from skirmish.content.rulesets import load_ruleset
from skirmish.content.scenarios.loading import build_scenario, load_scenario
from skirmish.lab.run.studies import load_study
from skirmish.rules.geometry.deployment import swap_ends
from skirmish.rules.geometry.relief import FLAT, Relief
from tests.content.maps.tiled_maps import layer, map_text, objects, tag, terrain, thing, write
from tests.content.typing_in import match, mistakes, written
from tests.lab.benches import SIDES, study_file

SMALL = "....\n....\n...."
LOCK = {"name": "Lock", "hit_points": 5, "skill": "dodge"}
GUARD = {"like": "guard"}


def test_typed_relief_is_normalised_and_sorted():
    keys = {
        "heights": "0 0 2 2\n0012\n0000\n",
        "walls": [[2, 1, "West"], [1, 0, "east"], "1, 2, east", [1, 0, "east"]],
        "doors": [1, 1, "east"],
        "windows": [[3, 1, "north"]],
        "ladders": [[2, 0], [1, 0]],
        "ropes": [[[3, 0], [0, 2]]],
    }
    assert build_scenario(match(board=SMALL, **keys)).board.relief == Relief(
        ("0022", "0012", "0000"),
        ((1, 0, "east"), (1, 2, "east")),
        ((1, 1, "east"),),
        ((3, 0, "south"),),
        (((1, 0), (2, 0)),),
        (((0, 2), (3, 0)),),
    )
    assert build_scenario(match(board=SMALL, heights=["0000"] * 3)).board.relief == FLAT


def test_a_typed_board_and_heights_win_over_the_map_and_edges_add_to_it(tmp_path):
    wall = thing("wall", 64, 0, tag("polyline", points="0,0 0,64"))
    path = write(tmp_path / "m.tmx", map_text(layer([",,,,"] * 3, terrain(1, "height")), objects(wall)))
    assert build_scenario(match(map=str(path), board=None)).board.relief.heights == ("1111",) * 3
    board = build_scenario(
        match(map=str(path), board=SMALL, heights=["0000"] * 3, doors=[1, 1, "east"])
    ).board
    assert board.rows == ("....",) * 3
    assert board.relief == Relief(walls=((1, 0, "east"),), doors=((1, 1, "east"),))
    assert "the map is 4×3" in mistakes(build_scenario, match(map=str(path)))[0]


def test_a_task_locks_its_door():
    scenario = build_scenario(match(walls=[[4, 2, "east"]], tasks=[LOCK | {"door": [5, 2, "west"]}]))
    door = (4, 2, "east")
    assert scenario.board.relief == Relief(doors=(door,), locked=(door,))
    assert (scenario.tasks[0].door, scenario.tasks[0].square) == (door, (4, 2))


def test_reinforcements_are_kept_apart_with_names_of_their_own():
    figures = [
        GUARD | {"arrives": 3, "count": 3},
        GUARD | {"arrives": 1, "leader": True},
        GUARD | {"arrives": 2, "count": 2, "at": [5, 5]},
    ]
    blue = {"figures": figures, "zone": "gate", "deploy": True}
    red = {"figures": [GUARD, GUARD | {"arrives": 2}], "goals": [{"fell": "Guard 1"}]}
    scenario = build_scenario(match(blue, red, zones={"gate": [0, 0, 1, 2]}, rules="swashbuckler"))
    assert [(each.profile.name, each.leader) for each in scenario.figures] == [
        ("Guard 1", True),
        ("Guard 2", False),
    ]
    late = [each.placement for each in scenario.reinforcements]
    assert [each.round for each in scenario.reinforcements] == [3, 3, 3, 2, 2, 2]
    assert [each.profile.name for each in late] == [f"Guard {number}" for number in range(3, 9)]
    assert {each.square for each in late[:5]} == {(0, 0), (0, 1), (5, 5)}
    assert late[5].square[0] >= 10
    assert (scenario.goals[0].figure, scenario.deploy_zones) == (0, ("gate", ""))


def test_a_goal_behind_a_shut_door_can_be_reached():
    blue, red = {"goals": [{"fell": "Bo"}]}, {"figures": [{"name": "Bo", "at": [3, 0]}]}
    scenario = build_scenario(match(blue, red, board="....", doors=[2, 0, "east"]))
    assert (scenario.goals[0].figure, scenario_cautions(scenario)) == (1, [])


def test_a_reinforcement_may_be_the_one_to_reach_a_goal():
    blue = {"figures": [GUARD | {"at": [0, 0]}], "goals": [{"hold": "east"}]}
    keys = {"board": SMALL, "zones": {"east": [3, 0]}, "walls": [[1, y, "east"] for y in range(3)]}
    assert "cannot be reached" in mistakes(build_scenario, match(blue, **keys))[0]
    blue["figures"].append(GUARD | {"at": [2, 2], "arrives": 2})
    assert build_scenario(match(blue, **keys)).goals[0].zone == "east"


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({"heights": "00\n00"}, "heights: has 2 rows, and the board has 7"),
        ({"board": SMALL, "heights": "0000\n00x0\n0000"}, '"x" at [2, 1] is not a level'),
        ({"heights": 3}, "is not rows of digits"),
        ({"walls": [[1, 1]]}, "walls[1]: is not an edge"),
        ({"walls": [[1, 1, "east"], [1, 1, "up"]]}, 'walls[2]: unknown side of a square "up"'),
        ({"doors": [[40, 1, "east"]]}, "doors[1]: [40, 1] is off the board"),
        ({"doors": [[1, 1, "east"]], "windows": [[2, 1, "west"]]}, "is a door too"),
        ({"ladders": [[[1, 1], [1, 1]]]}, "has both ends at [1, 1]"),
        ({"ropes": [[1, 1, 4, 1]]}, "is not a pair of squares"),
        ({"ropes": [[[1, 1], [1, 9]]]}, "ropes[1]: [1, 9] is off the board"),
        ({"tasks": [LOCK | {"door": [0, 0, "west"]}]}, "door: is on the rim"),
        ({"tasks": [LOCK]}, "at: is missing"),
        ({"blue": {"deploy": True}}, "deploy: needs a zone"),
        ({"blue": {"figures": [GUARD | {"arrives": 2}]}}, "Blue has nobody at the start"),
        ({"blue": {"figures": [GUARD | {"walls": []}]}}, "put it at the top of the file"),
        (
            {
                "blue": {"goals": [{"fell": "Late"}]},
                "red": {"figures": [GUARD, {"name": "Late", "arrives": 2}]},
            },
            "a goal cannot name a reinforcement",
        ),
    ],
)
def test_mistakes(keys, told):
    assert any(told in each for each in mistakes(build_scenario, match(**keys)))


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({"walls": [[0, 3, "west"]]}, "on the rim of the board"),
        ({"blue": {"figures": [GUARD, GUARD | {"arrives": 31}]}}, "after the round_limit of 30"),
    ],
)
def test_cautions(keys, told):
    with collected_cautions() as cautions:
        build_scenario(match(**keys))
    assert len(cautions) == 1
    assert told in cautions[0]


def test_what_can_never_come_into_play():
    def cautions(**keys):
        return " ".join(scenario_cautions(build_scenario(match(**keys))))

    assert "[1, 1] is a wall" in cautions(board="....\n.#..\n....", ladders=[[0, 1], [1, 1]])
    pillar = {
        "board": SMALL,
        "heights": "0000\n0300\n0000",
        "blue": {"figures": [{"name": "Ann", "at": [1, 1]}]},
    }
    assert "Ann at [1, 1] cannot be attacked" in cautions(**pillar)
    assert cautions(**pillar, ladders=[[0, 1], [1, 1]]) == ""
    assert cautions(**pillar, red={"figures": [{"like": "archer"}]}) == ""


def with_everything(**ground):
    own = {"talents": ["knack"], "gear": {"traits": {"knack": {"effects": [{"change": "walk", "add": 1}]}}}}
    figures = [own | {"name": "Ann", "leader": True}, {"name": "Bo", "arrives": 3, "at": [0, 2]}]
    keys = match(
        {"figures": figures, "zone": "gate", "deploy": True},
        {"figures": [GUARD | {"at": [3, 0]}]},
        rules="swashbuckler",
        zones={"gate": [0, 0]},
        heights="0000\n0000\n0022",
        windows=[[1, 0, "east"]],
        ropes=[[[0, 2], [3, 2]]],
        tasks=[LOCK | {"door": [1, 1, "east"]}],
    )
    return build_scenario(keys | ground)


def walled_map(folder):
    wall = thing("wall", 64, 0, tag("polyline", points="0,0 0,96"))
    return {"map": str(write(folder / "m.tmx", map_text(objects(wall), tilesets=""))), "board": None}


def test_everything_comes_back_from_an_export(tmp_path):
    for scenario in (with_everything(board=SMALL), with_everything(**walled_map(tmp_path))):
        write_scenario(tmp_path / "out.toml", scenario)
        assert load_scenario(tmp_path / "out.toml") == scenario


def test_a_draft_keeps_what_was_typed_over_its_map_and_unlocks_the_doors(tmp_path):
    scenario = with_everything(**walled_map(tmp_path))
    DraftFile().keep(draft_of(scenario, [None, None]))
    assert DraftFile().kept.ground.board.relief == scenario.board.relief._replace(locked=())
    assert {"locks", "reinforcements"} <= set(left_out(scenario))


def test_reinforcements_and_deployment_change_ends_with_their_side():
    swapped = swap_ends(with_everything(board=SMALL))
    assert [(each.square, each.leader) for each in swapped.figures] == [((3, 0), True), ((0, 0), False)]
    assert [(each.square, due) for each, due in swapped.reinforcements] == [((3, 0), 3)]
    assert swapped.deploy_zones == ("", "gate")


def test_a_study_varies_talents_and_reinforcements(tmp_path):
    sides = SIDES.replace('"Ann" }', '"Ann" }, { name = "Bo", arrives = 3 }')
    vary = 'bo.talents = ["none", "riposte"]\ntalents = [false, true]\nbo.arrives = 2'
    study = load_study(study_file(tmp_path, vary, sides=sides))
    late = [(cell.ends[0].rules.talents, *cell.ends[0].reinforcements[0]) for cell in study.cells]
    assert [(on, [trait.name for trait in bo.profile.talents], due) for on, bo, due in late] == [
        (on, names, 2) for on in (False, True) for names in ([], ["riposte"])
    ]
    here, there = study.cells[0].ends
    assert sum(end.reinforcements[0].placement.square[0] for end in (here, there)) == here.board.width - 1
    assert study.cautions == ()
    with collected_cautions() as cautions:
        load_study(study_file(tmp_path, 'bo.talents = ["none", "riposte"]', sides=sides))
    assert "add talents = true" in cautions[0]


def test_a_study_can_put_a_scenario_back_under_the_pure_rules(tmp_path):
    write_scenario(tmp_path / "s.toml", with_everything(board=SMALL))
    path = written(
        tmp_path / "t.toml", 'scenario = "s.toml"\nrules = "tabletop"\n[vary]\nsweep = [true, false]'
    )
    assert load_study(path).rules == load_ruleset("tabletop")
