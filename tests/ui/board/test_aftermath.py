from dataclasses import replace

import pytest

from skirmish.rules import choices as do
from skirmish.rules.battle import Battle
from skirmish.rules.events import fold
from skirmish.ui.aftermath.replay import ReplayScreen
from skirmish.ui.aftermath.result import ResultScreen
from skirmish.words.log import narrate
from tests.rules.ground.test_crossings import go
from tests.rules.sandbox import Sandbox, east
from tests.rules.test_swashbuckling import after_a_loss, late
from tests.ui.board.stages import four_sided_battle
from tests.ui.driver import Driver


def duel():
    battle = Sandbox("A..a", A={"skills": {"broadsword": 60}})
    battle.play(east(0, 2), do.Attack(1), 50, 90, 4, do.PASS, do.PASS, do.Attack(1), 50, 90, 8)
    return battle


def result(rematches):
    driver = Driver(lambda app: ResultScreen(app, duel(), lambda *asked: rematches.append(asked)))
    driver.press("enter", "r", "s")  # meant for the battle, and a moment too late
    assert isinstance(driver.top, ResultScreen)
    driver.wait(1)
    return driver


def replaying(battle):
    driver = Driver(lambda app: ReplayScreen(app, battle))
    return driver, driver.top.playhead, driver.top.view


def test_the_result_says_who_won_why_and_how_the_dice_ran():
    driver = result([])
    for words in (
        "Victory for Blue",
        "The last enemy was out of the fight in round 2.",
        "Made 2 of 2; 1.2 expected",
        "Dealt 14; 11.0 expected",
        "Slain",
    ):
        assert words in driver.texts()
    assert driver.shortened() == []


def written_of(battle):
    driver = Driver(lambda app: ResultScreen(app, battle, print))
    assert driver.faults() == driver.shortened() == []
    return driver.texts()


def test_the_result_tells_the_fled_from_the_felled():
    battle = after_a_loss("Aa..b")
    battle.play(do.PASS, do.PASS, 99)
    assert {"Fled", "0 of 2 left · 1 fled · felled 0 · took 6"} <= set(written_of(battle))


@pytest.mark.parametrize(
    ("drawing", "heights", "answers", "ending"),
    [
        ("A~..a", "", (go(2), 100), "Over the edge"),
        ("A...a", "80000", (go(1, jumps=True), 99, 24), "Slain, by a fall"),
    ],
)
def test_the_result_tells_of_falls(drawing, heights, answers, ending):
    battle = Sandbox(drawing, relief={"heights": heights})
    battle.play(*answers)
    assert {ending, "Victory for Orange"} <= set(written_of(battle))


@pytest.mark.parametrize(
    ("due", "words"), [(2, "from round 2"), (3, "1 of 1 left · 1 never arrived · felled 0 · took 0")]
)
def test_the_result_tells_of_reinforcements(due, words):
    battle = Sandbox("A~.a.", scenario=late(due))
    battle.play(do.PASS, do.PASS, go(2), 100)
    assert words in written_of(battle)


@pytest.mark.parametrize(("button", "swapped"), [("Rematch", False), ("Swap sides", True)])
def test_a_rematch_is_of_the_same_scenario(button, swapped):
    rematches = []
    driver = result(rematches)
    driver.click(button)
    assert rematches == [(duel().scenario, swapped)]
    assert not any(isinstance(screen, ResultScreen) for screen in driver.app.screens)


def test_a_rematch_with_one_rule_changed():
    rematches, scenario = [], duel().scenario
    driver = result(rematches)
    driver.click("Change a rule")
    driver.click("Ladder")
    driver.click("Use these rules")
    assert rematches == [(replace(scenario, rules=replace(scenario.rules, grading="ladder")), False)]


def test_the_replay_opens_from_the_result_and_goes_back_to_it():
    driver = result([])
    driver.press("r")
    assert isinstance(driver.top, ReplayScreen)
    assert driver.shortened() == []
    driver.press("escape")
    assert isinstance(driver.top, ResultScreen)


def test_each_step_back_shows_what_the_step_forward_showed(monkeypatch):
    battle = duel()
    monkeypatch.setattr(Battle, "_run", None)  # no rule may run
    driver, head, view = replaying(battle.record())
    seen = []
    while head.at < head.last:
        seen.append((view.table.copy(), list(view.log)))
        driver.press("right")
        driver.until(lambda: not view.busy)
    assert view.table == battle.copy()
    assert [log[-1].headline for _, log in seen[1:]] == ["Round 1", 'A walks 2"', "a takes 5", "Round 2"]
    for earlier in reversed(seen):
        driver.press("left")
        assert (view.table, view.log) == earlier


@pytest.mark.parametrize("animation", ["fast", "instant"])
def test_it_plays_to_the_end_and_rewinds_to_the_start(animation):
    battle = duel()
    driver, head, view = replaying(battle)
    driver.app.settings.animation = animation
    driver.click("Play")
    driver.until(lambda: not head.direction)
    assert view.table == battle.copy()
    driver.click("Rewind")
    driver.until(lambda: not head.direction)
    assert view.table == battle.opening


def test_a_pause_holds():
    driver, head, view = replaying(duel())
    driver.press("space")
    driver.wait(0.5, frames=5)
    driver.press("space")
    paused = head.at
    driver.wait(10, frames=10)
    assert head.at == paused < head.last
    assert not view.busy


def test_the_scrubber_and_the_round_keys_go_anywhere():
    battle = four_sided_battle()
    driver, head, view = replaying(battle)
    driver.click("Scrubber")
    assert 0.4 < head.at / head.last < 0.6
    assert view.table == fold(battle.opening, battle.events[: view.shown])
    assert view.log == narrate(battle.opening, battle.events[: view.shown])
    driver.tab_to("Scrubber")
    driver.press("home", "]", "]", "]", "[")
    assert view.log[-1].headline == "Round 2"
    driver.press("end")
    assert view.table == battle.copy()
