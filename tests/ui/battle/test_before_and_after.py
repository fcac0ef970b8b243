"""Setting out before a battle, and the mark that winning it leaves in the list."""

from dataclasses import replace

import pytest

from skirmish.content.folders import user_folder
from skirmish.content.scenarios.loading import load_scenario
from skirmish.content.search_paths import SCENARIOS
from skirmish.content.victories import Victory, add_victory, read_victories, victories_path
from skirmish.rules.play.referee_edits import SetHitPoints
from skirmish.ui.battle.screen import BattleScreen, new_battle
from skirmish.ui.menus.battles import BattlePicker
from tests.rules.sandbox import scenario_of
from tests.ui.battle.player import Player
from tests.ui.driver import Driver

CAMP = {"zones": {"camp": ((0, 0), (1, 0), (0, 1), (1, 1))}, "deploy_zones": ("camp", "")}
WALKOVER = """
title = "Walkover"
board = "...."
rules = "swashbuckler"
round_limit = 1
winner_at_limit = "Blue"
sides = [
    { name = "Blue", figures = [{ like = "knight", at = [0, 0], hit_points = 99, dex = 20 }] },
    { name = "Orange", figures = [{ like = "thug", at = [3, 0] }] },
]
"""


def setting_out(seats=(None, "quick")):
    return Driver(lambda app: new_battle(app, scenario_of("AB..C ....a", scenario=CAMP), seats))


def begun(player):
    player.press("enter")
    return [each.square for each in player.top.flow.battle.scenario.figures]


def test_figures_are_moved_and_swapped_within_their_zone():
    player = setting_out()
    assert not player.faults()
    for square in ((0, 0), (2, 0), (1, 1), (1, 0), (1, 1), (4, 0), (0, 0)):
        player.click_at(player.top.view.camera.centre_of(square))
    assert player.sees("C cannot be moved")
    assert begun(player) == [(1, 0), (1, 1), (4, 0), (4, 1)]


def test_setting_out_works_by_keys_and_can_be_reset():
    player = setting_out()
    player.press("e", "down", "space", "z", "e", "e", "down", "space")
    assert begun(player)[:2] == [(0, 0), (1, 1)]


def test_only_a_person_sets_out():
    player = setting_out(("quick", None))
    assert isinstance(player.app.screens[0], BattleScreen)


@pytest.fixture
def walkover():
    SCENARIOS.own.mkdir(parents=True, exist_ok=True)
    (SCENARIOS.own / "walkover.toml").write_text(WALKOVER)
    return load_scenario("walkover")


def win(scenario, seats, refereed=False):
    player = Player(scenario, seats)
    if refereed:
        player.screen.flow.edit(SetHitPoints(0, 90))
    while not player.battle.outcome:
        player.press("space") if player.screen.flow.asked else player.wait()
    player.until(lambda: player.top is not player.screen)


def test_a_win_is_marked_in_the_list_with_any_other_rules(walkover):
    win(replace(walkover, rules=replace(walkover.rules, delay=False)), [None, "quick"])
    menu = Driver(BattlePicker)
    menu.click("Walkover")
    assert menu.sees("quick*") and menu.sees("Won as Blue against quick, under other rules")
    add_victory(Victory(scenario="walkover", side="Orange", against=("veteran",)))
    menu = Driver(BattlePicker)
    assert "veteran" in menu.texts() and not menu.sees("quick*")


def test_hot_seat_lost_and_refereed_battles_leave_no_mark(walkover):
    win(walkover, [None, None])
    win(walkover, ["quick", None])
    win(walkover, [None, "quick"], refereed=True)
    assert read_victories() == ([], [])


def test_a_damaged_line_is_reported_and_costs_no_other_victory():
    first, second = (Victory(scenario=name, side="Blue", against=("quick",)) for name in "ab")
    user_folder().mkdir(parents=True, exist_ok=True)
    victories_path().write_text(f'{first.model_dump_json()}\n{{"version": 1, "scen')
    add_victory(second)
    victories, (caution,) = read_victories()
    assert victories == [first, second] and "line 2: damaged" in caution


def test_any_scenario_can_be_played_under_tabletop(walkover):
    menu = Driver(BattlePicker)
    menu.click("Walkover")
    menu.press("t")
    menu.click("Play solo")
    assert menu.app.screens[-2].flow.battle.rules.name == "tabletop"
