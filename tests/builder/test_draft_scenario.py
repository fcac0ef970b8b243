from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmish.builder.draft import SIDE_NAMES, Draft, Side, Troop, load_ground
from skirmish.builder.draft_file import DraftFile
from skirmish.builder.draft_scenario import DraftScenario, draft_of
from skirmish.content.export import scenario_mapping
from skirmish.content.figures.loading import load_figure
from skirmish.content.folders import EARLIER_MAPS, MAPS
from skirmish.content.scenarios.ground import Ground
from skirmish.content.scenarios.loading import build_scenario
from skirmish.content.search_paths import TILED_MAPS
from skirmish.rules.geometry.board import shared_board

GUARD = load_figure("guard")


def draft_on(ground, *sizes):
    sides = tuple(Side(name, (Troop(GUARD, size),)) for name, size in zip(SIDE_NAMES, sizes, strict=False))
    return Draft("Test", ground, sides).on(ground)


def bare(*rows):
    return Ground(shared_board(rows), {})


@pytest.mark.parametrize("name", TILED_MAPS.names())
def test_four_warbands_fit_on_every_shipped_map(name):
    set_out = DraftScenario(draft_on(load_ground(TILED_MAPS.find(name)), 8, 8, 8, 8))
    assert set_out.mistakes == []
    assert len({figure.square for figure in set_out.scenario.figures}) == 32


@given(
    st.integers(1, 5).flatmap(
        lambda n: st.lists(st.text("...#~", min_size=n, max_size=n), min_size=1, max_size=5)
    ),
    st.lists(st.integers(1, 4), min_size=2, max_size=4),
    st.lists(st.tuples(st.integers(0, 99), st.integers(0, 99)), max_size=4),
)
def test_any_draft_is_a_scenario_that_loads_or_else_says_why(rows, sizes, moves):
    set_out = DraftScenario(draft_on(bare(*rows), *sizes))
    free = sorted(set_out.scenario.board.enterable)
    for figure, square in moves if set_out.scenario.figures else ():
        set_out = DraftScenario(
            set_out.moved(figure % len(set_out.scenario.figures), free[square % len(free)])
        )
    squares = [figure.square for figure in set_out.scenario.figures]
    assert len(set(squares)) == len(squares)
    assert set(squares) <= set(free)
    assert bool(set_out.mistakes) == (len(squares) < sum(sizes))
    if not set_out.mistakes:
        assert build_scenario(scenario_mapping(set_out.scenario)) == set_out.scenario
        assert DraftScenario(draft_of(set_out.scenario, [None] * 4)).scenario == set_out.scenario


def test_sides_that_cannot_meet_are_warned_of():
    assert DraftScenario(draft_on(bare("..#.."), 1, 1)).warning.endswith(
        "never get at an enemy: walls are in the way."
    )
    assert DraftScenario(draft_on(bare("....."), 1, 1)).warning == ""


def test_namesakes_are_numbered_around_a_name_that_is_taken():
    draft = draft_on(bare("......"), 2, 1)
    draft = draft.with_side(1, Side("Orange", (Troop(replace(GUARD, name="Guard 1")),)))
    assert [each.profile.name for each in DraftScenario(draft).scenario.figures] == [
        "Guard 2",
        "Guard 3",
        "Guard 1",
    ]


@pytest.mark.parametrize("damage", ["", "[]", '{"version": 2}', '{"version": 1, "draft": {}, "shared": []}'])
def test_a_kept_draft_that_cannot_be_read_is_left_alone(home, damage):
    home.mkdir()
    (home / "custom-battle-1.json").write_text(damage)
    first, draft = DraftFile(), draft_on(bare("...."), 1, 1)
    assert "left as it is" in str(first.error)
    first.keep(draft)
    assert (DraftFile().kept, DraftFile().error) == (draft, None)
    assert (home / "custom-battle-1.json").read_text() == damage


def test_a_draft_stays_on_the_edition_of_the_shipped_map_that_it_was_made_on():
    earlier = load_ground(EARLIER_MAPS / "village.tmx")
    DraftFile().keep(
        replace(draft_on(earlier._replace(map_file=str(MAPS / "village.tmx")), 1, 1), follows_map=True)
    )
    assert DraftFile().kept.ground == earlier
