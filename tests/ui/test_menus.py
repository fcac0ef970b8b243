import os
import shutil

import pytest

from skirmish.content.folders import MAPS
from skirmish.content.saves.files import Autosave, read_save
from skirmish.content.scenarios.listings import list_scenarios
from skirmish.content.scenarios.loading import load_scenario
from skirmish.content.settings import read_settings
from skirmish.rules.battle import Battle
from skirmish.ui.menus.battles import BattlePicker
from skirmish.ui.menus.load import LoadScreen
from skirmish.ui.menus.main import CONTINUE, GROUPS, QUIT, MainMenu
from skirmish.ui.menus.settings import SettingsScreen
from tests.ui.driver import Driver

ENTRIES = [entry for group in GROUPS for entry in group]
CROWD = '''
title = "{title}"
briefing = "{title}"
board = """
{rows}"""
'''
SIDE = '\n[[sides]]\nname = "{name}"\nfigures = [{{ name = "{name}", like = "guard", count = 9 }}]\n'


def write_own_scenario(home, title="Брод 地图 <b>" + "long " * 12):
    path = home / "scenarios" / "ford.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    sides = "".join(SIDE.format(name=f"{letter}{'Ж' * 60}") for letter in "ABCD")
    path.write_text(CROWD.format(title=title, rows=("." * 20 + "\n") * 20) + sides, encoding="utf-8")
    return path


def autosave(name, when):
    scenario = load_scenario(name)
    file = Autosave()
    file.write(Battle(scenario, 1).record(), [None] * len(scenario.sides))
    os.utime(file.path, (when, when))
    return scenario


def battle_in_play(player):
    """The battle as closing the window leaves it on the disk."""
    autosave = next(each.flow.autosave for each in player.app.screens if hasattr(each, "flow"))
    player.close_window()
    return read_save(autosave.path)


def test_the_menu_offers_everything_each_under_its_own_key():
    assert [entry.label for entry in ENTRIES] == [
        "Continue", "First battle", "Battles", "Custom battle", "Load", "House rules", "Duelling ground",
        "Firing range", "Referee's table", "Rules reference", "Settings", "Quit",
    ]  # fmt: skip
    assert len({entry.key for entry in ENTRIES}) == len(ENTRIES)


@pytest.mark.parametrize("entry", [e for e in ENTRIES if e not in (CONTINUE, QUIT)], ids=lambda e: e.label)
def test_each_entry_opens_its_screen(entry):
    player = Driver()
    player.press(entry.key)
    assert isinstance(player.app.screens[0], MainMenu) and len(player.app.screens) > 1
    assert not player.sees("There is a problem")


def test_quit_closes_the_window_and_escape_does_not():
    player = Driver()
    player.press("escape")
    assert player.app.running
    player.click("Quit")
    assert not player.app.running


def test_continue_is_greyed_until_there_is_a_battle_and_then_opens_the_newest():
    player = Driver()
    player.click("Continue")
    assert player.sees("Nothing is under way.")
    autosave("crossroads", 1_000_000)
    newest = autosave("duel-of-masters", 2_000_000)
    player = Driver()
    assert player.sees(newest.title)
    player.press("enter")
    assert len(player.app.screens) > 1
    assert battle_in_play(player).heading.summary.title == newest.title


def test_every_shipped_scenario_fits_the_smallest_window():
    player = Driver(BattlePicker)
    for listing in list_scenarios():
        player.click(listing.title)
        player.wait(0)
        scenario = load_scenario(listing.path)
        assert player.sees(" ".join(scenario.briefing.split()[:12])) and player.sees(scenario.sides[1])
        assert player.faults() == player.shortened() == []


def test_the_chosen_seats_and_rules_reach_the_battle():
    player = Driver(BattlePicker)
    player.click(load_scenario("duel-of-masters").title)
    assert player.has("Play solo")
    player.click("Quick")
    assert player.has("Watch")
    player.click("Person")
    player.click("Person", 1)
    player.click("Change")
    player.click("Physical")
    player.click("Use these rules")
    assert player.sees("armour penalty: Physical")
    player.click("Play hot-seat")
    save = battle_in_play(player)
    assert list(save.seats) == [None, None]
    assert save.record.opening.rules.armour_penalty == "physical"


def test_a_players_scenario_with_four_sides_and_long_names_fits(home):
    write_own_scenario(home)
    player = Driver(BattlePicker)
    player.press("end")
    player.wait(0)
    assert player.sees("Брод 地图 <b>") and player.sees("×9")
    assert player.faults() == []
    player.click("Master", 3)
    assert player.faults() == []


def test_a_faulty_scenario_lists_its_mistakes_and_can_be_read_again(home):
    path = write_own_scenario(home, "Ford")
    sound = path.read_text(encoding="utf-8")
    path.write_text(sound.replace("guard", "gaurd").replace("briefing", "breifing"), encoding="utf-8")
    player = Driver(BattlePicker)
    player.press("o", "down", "enter")
    assert player.sees('did you mean "guard"') and player.sees('did you mean "briefing"')
    path.write_text(sound, encoding="utf-8")
    player.click("Read it again")
    assert player.has("Play solo") and player.texts().count("Ford") == 3  # listed once, titled and briefed


def test_the_load_screen_resumes_the_chosen_save():
    older = autosave("crossroads", 1_000_000)
    autosave("duel-of-masters", 2_000_000)
    player = Driver(LoadScreen)
    player.press("down")
    assert player.sees(older.sides[2])
    player.press("enter")
    assert not isinstance(player.top, LoadScreen)
    assert battle_in_play(player).heading.summary.title == older.title


def test_a_damaged_save_says_so_and_goes_only_when_deleted(home):
    (home / "saves").mkdir(parents=True)
    (damaged := home / "saves" / "cut.json").write_text('{"format": "skirmish-save", ')
    player = Driver(LoadScreen)
    assert player.sees("is damaged")
    player.click("Resume")
    player.press("delete", "escape")
    assert damaged.read_text() == '{"format": "skirmish-save", '
    player.press("delete", "enter")
    assert not damaged.exists() and player.sees("Nothing is saved yet")


def test_the_settings_screen_acts_at_once_and_persists(home):
    player = Driver(SettingsScreen, size=(1920, 1080))
    for label in ("Instant", "Real dice", "Referee mode", "Hints", "Volume", "Fullscreen", "150%"):
        player.click(label)
    assert player.app.scale == 1.5
    kept = read_settings(home / "settings.toml")
    assert (kept.pace, kept.real_dice, kept.referee, kept.hints) == (0, True, True, False)
    assert (kept.volume, kept.fullscreen, kept.ui_scale) == (50, True, 150)


def test_a_map_whose_images_are_missing_is_shown_in_stock_terrain(home):
    for name in ("bridge.tmx", "terrain.tsx", "props.tsx"):
        (home / "scenarios").mkdir(parents=True, exist_ok=True)
        shutil.copy(MAPS / name, home / "scenarios")
    sides = SIDE.format(name="West") + SIDE.format(name="East")
    (home / "scenarios" / "mine.toml").write_text(f'map = "bridge.tmx"\n{sides}')
    player = Driver(BattlePicker)
    assert not player.sees("No map art")
    player.press("end")
    assert player.sees("No map art") and player.has("Play solo")
