from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.content.scenarios.loading import build_scenario
from skirmish.rules.geometry.deployment import swap_ends
from tests.content.typing_in import match

bands = st.lists(st.sampled_from(["guard", "knight", "archer", "sorcerer", "thug"]), min_size=1, max_size=9)


def band(names, zone=None):
    return {"zone": zone, "figures": [{"like": name} for name in names]}


def picture(scenario):
    rows = [list(row) for row in scenario.board.rows]
    for profile, side, (x, y), *_ in scenario.figures:
        rows[y][x] = profile.name[0].lower() if side else profile.name[0]
    return ["".join(row) for row in rows]


def stands(scenario, side):
    return sorted((f.square, f.profile.name[:4]) for f in scenario.figures if scenario.sides[f.side] == side)


def test_fighters_stand_in_front_and_casters_behind():
    names = ["sorcerer", "archer", "guard", "knight", "guard", "archer"]
    zones = {"w": [0, 0, 3, 5], "e": [6, 0, 3, 5]}
    scenario = build_scenario(match(band(names, "w"), band(names, "e"), board=["." * 9] * 5, zones=zones))
    assert picture(scenario) == [".........", ".AG...ga.", "SAK...kas", "..G...g..", "........."]


def test_sides_without_zones_take_the_edges():
    sides = [{"name": name, **band(["guard"])} for name in "ABCD"]
    scenario = build_scenario(match(board=["." * 9] * 9, sides=sides))
    assert [figure.square for figure in scenario.figures] == [(1, 4), (7, 4), (4, 1), (4, 7)]


def test_nobody_starts_on_an_island():
    scenario = build_scenario(match(board=[".~......", "~~......", "~~......"]))
    assert [figure.square for figure in scenario.figures] == [(3, 1), (6, 1)]


@pytest.mark.parametrize(
    ("keys", "opposite"),
    [
        ({"board": None, "map": "ruins"}, lambda x, y: (27 - x, 17 - y)),
        ({"board": None, "map": "courtyard"}, lambda x, y: (16 - x, y)),
        (
            {"board": ["." * 6] * 9, "zones": {"west": [0, 0, 6, 2], "east": [0, 7, 6, 2]}},
            lambda x, y: (x, 8 - y),
        ),
    ],
)
@settings(max_examples=15)
@given(names=bands)
def test_opposite_zones_are_filled_alike(keys, opposite, names):
    scenario = build_scenario(match(band(names, "west"), band(names[::-1], "east"), **keys))
    assert sorted((opposite(*square), name) for square, name in stands(scenario, "Blue")) == stands(
        scenario, "Red"
    )


@given(bands, bands, st.sampled_from([None, "all"]), st.sampled_from([None, "all"]))
def test_the_order_of_sides_does_not_matter(blue, red, blue_zone, red_zone):
    data = match(band(blue, blue_zone), band(red, red_zone), zones={"all": [0, 0, 12, 7]})
    first, second = build_scenario(data), build_scenario(data | {"sides": data["sides"][::-1]})
    assert {(f.profile.name, f.square) for f in first.figures} == {
        (f.profile.name, f.square) for f in second.figures
    }


@given(bands, bands)
def test_swapping_ends_changes_only_squares(blue, red):
    zones = {"w": [0, 2, 3, 3], "e": [9, 2, 3, 3]}
    scenario = build_scenario(match(band(blue, "w"), band(red, "e"), zones=zones))
    swapped = swap_ends(scenario)
    assert replace(swapped, figures=scenario.figures) == scenario
    assert [figure[:2] for figure in swapped.figures] == [figure[:2] for figure in scenario.figures]
    assert all(figure.square in scenario.zones["ew"[figure.side]] for figure in swapped.figures)
    assert len({figure.square for figure in swapped.figures}) == len(blue + red)


@given(bands, bands)
def test_swapping_ends_is_setting_out_in_the_other_zone(blue, red):
    zones = {"w": [0, 1, 3, 5], "e": [9, 1, 3, 5]}
    swapped = swap_ends(build_scenario(match(band(blue, "w"), band(red, "e"), zones=zones)))
    assert swapped == build_scenario(match(band(blue, "e"), band(red, "w"), zones=zones))
