"""Whole battles at the screen: bots, hints, saves, real dice and the referee."""

import shutil

import pytest
from pygame.image import tobytes

from skirmish.bots import BOTS, fight
from skirmish.content.saves.files import Autosave, read_save, write_save
from skirmish.content.saves.folder import latest_unfinished, list_saves
from skirmish.content.scenarios.loading import load_scenario
from skirmish.content.settings import SettingsFile
from skirmish.rules import events
from skirmish.rules.questions import ChooseDefence
from skirmish.rules.standing_orders import ASK_EVERYTHING
from skirmish.ui.aftermath.result import ResultScreen
from skirmish.ui.battle.lessons import LESSONS
from skirmish.ui.battle.screen import BattleScreen, new_battle
from skirmish.ui.resume import resumed_screen
from tests.cli.running import run
from tests.rules.sandbox import scenario_of
from tests.ui.battle.player import Player
from tests.ui.driver import Driver

SKILLED = {"skills": {"broadsword": 70}}
TIGER = {"paper_tiger": True}


def skirmish():
    return scenario_of("A...=.....a B.......#.b ..*.......c", A=SKILLED, B=SKILLED, a=TIGER, b=TIGER, c=TIGER)


def play_to_the_end(player, take_turn):
    for _ in range(300):
        if isinstance(player.top, ResultScreen):
            return
        if player.screen.flow.asked:
            take_turn()
        else:
            player.wait()
    raise AssertionError("the battle never ends")


def test_a_whole_battle_by_mouse_alone():
    player = Player(skirmish(), [None, "quick"])

    def take_turn():
        if player.widget("Attack").enabled:
            player.click("Attack")
            if not player.has("Strike"):
                player.pick(player.screen.model.targets(player.screen.control.tool)[0])
            player.click("Strike")
        else:
            player.click("End turn")

    play_to_the_end(player, take_turn)
    assert any(player.battle.figures[event.figure].side == 0 for event in player.events(events.Attacked))
    assert latest_unfinished() is None


def test_a_whole_battle_by_keyboard_alone():
    player = Player(skirmish(), [None, None])
    player.press(*["right"] * 5, "enter")
    assert player["A"].square == (5, 0)
    play_to_the_end(
        player, lambda: player.press(*["e", "enter"] * player.widget("Attack").enabled or ["space"])
    )
    assert {player.battle.figures[event.figure].side for event in player.events(events.Attacked)} == {0, 1}


@pytest.mark.parametrize("bot", ["quick", "random"])
def test_a_watched_battle_is_the_simulators_battle(bot):
    player = Player(skirmish(), [bot, "quick"], seed=5)
    while not player.battle.outcome:
        player.screen.flow.update(0)
    assert player.battle.events == fight(skirmish(), [BOTS[bot], BOTS["quick"]], 5).events


def test_acting_fast_forwards_the_animation():
    player = Player(skirmish(), animation="slow")
    player.pick((6, 0))
    player.press("z")
    player.pick((5, 0))
    assert player.screen.flow.view.busy
    player.press("space")
    assert (player["A"].square, player.asked) == ((5, 0), "B")


@pytest.mark.parametrize("by_key", [True, False])
def test_a_key_or_click_during_the_enemys_turn_only_skips_ahead(by_key):
    player = Player(scenario_of("A" + "." * 22 + "a"), [None, "quick"], animation="slow")
    player.press("space")
    while player.battle.round < 2:
        player.wait(0)
    assert player.screen.flow.lagging
    player.press("space") if by_key else player.pick((1, 0))
    assert not player.screen.flow.view.busy
    assert (player.battle.round, player.asked, player["A"].square) == (2, "A", (0, 0))


def test_end_turn_is_not_lost_while_a_bot_picks_its_defence():
    player = Player(
        scenario_of("Aa", A={"skills": {"broadsword": 95}}, a={"hit_points": 60}), [None, "quick"]
    )
    player.battle.orders[1] = ASK_EVERYTHING
    player.pick("a", "a")
    assert isinstance(player.battle.question, ChooseDefence)
    player.press("space")
    player.until(lambda: player.battle.round == 2, frames=20)


def test_panels_that_take_turns_to_repaint_end_as_a_whole_repaint_would():
    player = Player(skirmish(), [None, "quick"])
    player.press("e", "t", "space", "space")
    player.until(lambda: player.battle.round == 2)
    player.wait(5, frames=6)
    kept, column = player.app.surface.copy(), (940, 0, 340, 720)
    player.wait(0)
    for part in (column, (0, 0, 940, 90), (0, 646, 940, 74)):
        assert tobytes(kept.subsurface(part), "RGB") == tobytes(player.app.surface.subsurface(part), "RGB")


def test_a_hint_gives_a_reason_and_a_plan_to_confirm():
    player = Player(scenario_of("A...a", A=SKILLED, a=TIGER))
    player.press("h")
    assert player.sees("A veteran would")
    player.press("enter")
    assert [event.target for event in player.events(events.Attacked)] == [1]


def test_answers_made_stale_are_dropped():
    player = Player(skirmish())
    player.pick((2, 0))
    player.screen.flow.ask_for_hint()
    player.press("z")
    assert player.screen.flow.hint is None

    player = Player(skirmish(), [None, "quick"], referee=True)
    player.press("space", "space")  # the bots' answers are now waiting to be taken
    player.press("g")
    player.pick("a")
    player.click("Remove")
    player.click("Play on")
    player.until(lambda: player.battle.round == 2)
    assert 2 not in [event.figure for event in player.events(events.Stepped)]


def test_closing_the_window_mid_reaction_loses_nothing():
    scenario = scenario_of("Aa", A={"skills": {"broadsword": 95}})
    player = Player(scenario, orders=ASK_EVERYTHING)
    player.pick("a", "a")
    assert isinstance(player.battle.question, ChooseDefence)
    player.close_window()
    again = Driver(lambda app: resumed_screen(app, latest_unfinished().path))
    assert again.top.flow.battle.events == player.battle.events
    assert again.sees("Orange: choose a defence")
    again.close_window()
    assert len(list_saves()) == 1


def test_the_player_is_told_when_a_saved_attack_starts_again(home):
    player = Player(scenario_of("Aa", A={"skills": {"broadsword": 95}}), orders=ASK_EVERYTHING)
    player.pick("a", "a")
    player.battle.events[-1].knock_out = True  # as if other rules had made the save
    path = write_save(home / "old.json", player.battle.record())
    again = Driver(lambda app: resumed_screen(app, path))
    assert again.sees("starts again")


def test_a_new_battle_opens_on_its_briefing_and_spares_an_unfinished_one():
    Player(skirmish()).close_window()
    player = Driver(lambda app: new_battle(app, skirmish(), [None, "quick"]))
    assert player.sees("Defeat every enemy")
    player.click("Begin")
    player.close_window()
    assert [listing.heading.summary.finished for listing in list_saves()] == [False, False]


def test_saving_and_loading_from_the_pause_menu():
    player = Player(skirmish())
    player.pick((2, 0))
    player.press("escape", "s", "enter")
    (saved,) = (listing for listing in list_saves() if not listing.heading.autosave)
    player.pick((3, 0))
    player.press("escape", "l", "down", "enter")
    assert [type(screen) for screen in player.app.screens] == [BattleScreen]
    assert player.top.flow.battle.figures[0].square == (2, 0)
    player.press("space")
    player.close_window()
    assert read_save(saved.path).resume().question.figure == 0


def test_a_battle_that_cannot_be_saved_is_not_left_unawares(home):
    player = Player(skirmish())
    player.screen.flow.autosave = Autosave()
    shutil.rmtree(home / "saves")
    (home / "saves").write_text("in the way")
    player.press("escape", "q")
    assert player.sees("could not be saved")
    player.click("Cancel")
    assert player.top is player.screen


def test_an_unexpected_error_leaves_a_rescue_save(monkeypatch):
    player = Driver(lambda app: new_battle(app, skirmish(), [None, None]), strict=False)
    player.press("enter")
    monkeypatch.setattr(BattleScreen, "update", lambda *_: 1 / 0)
    player.wait(frames=2)
    assert player.sees("Your game was saved as")
    assert any(listing.path.name.startswith("rescue") for listing in list_saves())


def test_each_players_standing_orders_are_their_own_and_are_kept():
    player = Player(skirmish())
    player.press("escape", "o")
    player.click("Orange")
    player.click("First chance")
    player.click("Done")
    assert [orders.ambush for orders in player.battle.orders] == ["best", "first"]
    assert SettingsFile().settings.orders == {"player-2-ambush": "first"}
    assert [orders.ambush for orders in Player(skirmish()).battle.orders] == ["best", "first"]


def test_real_dice_by_keys_and_by_the_pad():
    player = Player(scenario_of("Aa"), [None, "quick"], real_dice=True)
    player.pick("a", "a")
    assert player.sees("A rolls 1D100 to attack a.")
    for impossible in ("0", "101"):
        player.roll(impossible)
        assert player.sees("from 1 to 100")
    for label in ("0", "0", "Enter"):
        player.click(label)
    assert player.events(events.Attacked)[0].roll.number == 100
    assert player.sees("rolls 1D6 for the fumble")


def test_the_referee_changes_the_table_and_the_log_records_it():
    player = Player(scenario_of("A.....a ......."), referee=True)
    log = player.screen.flow.view.log
    player.press("g")
    player.pick("a")

    def recorded(*steps):
        before = len(log)
        for step in steps:
            player.click(step) if isinstance(step, str) else player.pick(step)
        return len(log) > before

    assert recorded("Move", (1, 0))
    assert recorded("Hit points −", "Set hit points")
    assert recorded("Prone")
    assert (player["a"].square, player["a"].hit_points, player["a"].prone) == ((1, 0), 11, True)
    player.choose("Its side", "Orange")
    assert recorded("Add this figure", (5, 1))
    assert (player.battle.figures[2].side, player.battle.figures[2].square) == (1, (5, 1))
    assert recorded((5, 1), "Remove")
    assert player.battle.figures[2].state == "removed"


def test_the_referee_takes_back_a_roll():
    player = Player(scenario_of("Aa", A=SKILLED), referee=True, real_dice=True)
    player.pick("a", "a")
    player.roll(90)
    player.press("g", "u", "g")
    player.roll(80)
    assert [event.roll.number for event in player.events(events.Attacked)] == [80]
    assert len(player.events(events.RollTakenBack)) == 1


def test_each_hint_comes_once_when_its_thing_comes_up():
    player = Player(scenario_of("A.........a.b", a=TIGER), [None, "quick"], hints=True)
    assert player.sees(LESSONS["move"].title)
    player.wait(2)
    player.pick((8, 0))  # not what it asked for
    assert player.sees(LESSONS["run"].title)
    player.click("Got it")
    player.press("escape")
    player.pick((8, 0))
    assert not player.sees(LESSONS["run"].title)
    assert SettingsFile().settings.hints_seen == ["move", "run"]


def test_the_first_battle_can_be_lost_by_doing_nothing():
    player = Player(load_scenario("first-battle"), [None, "quick"], hints=True)
    while not player.battle.outcome:
        player.press("space") if player.screen.flow.asked else player.screen.flow.update(0)
    assert player.battle.outcome.winner != 0


@pytest.mark.parametrize("way", [[], ["--hot-seat"], ["--watch"]])
def test_a_screenshot_needs_no_display_and_saves_nothing(way, tmp_path):
    assert run("play", "first-battle", *way, "--screenshot", str(tmp_path / "frame.png")).status == 0
    assert (tmp_path / "frame.png").read_bytes().startswith(b"\x89PNG")
    assert list_saves() == []


def test_play_takes_a_save_and_refuses_what_cannot_be(home, tmp_path):
    save = str(write_save(home / "kept.json", Player(skirmish()).battle.record()))
    assert run("play", save, "--screenshot", str(tmp_path / "frame.png")).status == 0
    for words, cause in [
        ((save, "--set", "brawl=true"), "keeps its own rules"),
        (("first-battle", "--watch", "--hot-seat"), "cannot go with"),
        (("first-battle", "--bot", "quik"), 'did you mean "quick"'),
    ]:
        refused = run("play", *words)
        assert (refused.status, cause in refused.err) == (2, True)
