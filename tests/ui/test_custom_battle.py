import shutil
from dataclasses import replace

import pytest

from skirmish.builder.draft_file import DraftFile, read_draft
from skirmish.builder.draft_scenario import DraftScenario
from skirmish.content.scenarios.loading import load_scenario
from skirmish.content.search_paths import SCENARIOS, TILED_MAPS
from skirmish.lab.run.runner import simulate
from skirmish.ui.battle.screen import BattleScreen
from skirmish.ui.custom import odds_panel
from skirmish.ui.custom.screen import CustomBattle, opening_draft
from tests.cli.running import run
from tests.ui.driver import Driver

PLAIN_MAP = """<map orientation="orthogonal" width="9" height="5" tilewidth="32" tileheight="32">
<objectgroup><object id="1" class="wall" x="128" y="0" width="32" height="{}"/></objectgroup></map>"""


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setattr(odds_panel, "BATTLES", 0)
    return Driver(CustomBattle)


def pixel(player, square):
    return player.app.ui.pixels(player.top.deployment.preview.box_of(player.app.ui, square)).center


def squares(player):
    return [figure.square for figure in player.top.set_out.scenario.figures]


def retype(player, label, words):
    player.click(label)
    player.press("ctrl+a", "backspace")
    player.type(words)


def open_map(player, path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    player.click("Your own map")
    retype(player, "File name", str(path))
    player.press("enter")


def test_a_three_sided_battle_is_built_saved_and_played(player, tmp_path):
    player.choose("Map", "Crossroads")
    retype(player, "Title", '宮本 "at" dawn')
    player.click("Add side")
    assert player.sees("Green has no figures. Recruit some.")
    player.click("Recruit")
    player.click("Spearman")
    player.click("Spearman")
    player.click("Done")
    player.click("New figure")
    player.click("Rating +")
    player.click("Done")
    player.click("Quick")
    player.click("Round limit −")
    player.click("Rules")
    player.choose("Ruleset", "Gritty")
    player.press("enter")
    free = min(player.top.set_out.scenario.board.enterable - set(squares(player)))
    player.drag(pixel(player, squares(player)[0]), pixel(player, free))
    made = player.top.set_out.scenario
    third = [each for each in made.figures if each.side == 2]
    assert [each.profile.name for each in third] == ["Spearman 2", "Spearman 3", "Recruit"]
    assert all(each.square in made.zones["north"] for each in third)
    assert (made.round_limit, made.rules.name, made.figures[0].square) == (29, "gritty", free)

    player.click("Save scenario")
    assert player.sees("skirmish play 宮本-at-dawn")
    player.click("OK")
    assert load_scenario("宮本-at-dawn") == made
    player.click("Play solo")
    flow = next(screen for screen in player.app.screens if isinstance(screen, BattleScreen)).flow
    assert (flow.battle.scenario, flow.seats) == (made, (None, "veteran", "quick"))

    player.app.home()
    player.wait()
    player.click("Battles")
    player.press("end")
    assert player.sees('宮本 "at" dawn')
    assert run("play", "宮本-at-dawn", "--screenshot", str(tmp_path / "saved.png")).status == 0


def test_a_move_shifts_one_figure_and_can_be_undone(player):
    before = squares(player)
    player.click_at(pixel(player, before[0]))
    player.click_at(pixel(player, (8, 1)))
    assert player.sees("cannot stand in a wall")
    player.click_at(pixel(player, (9, 7)))
    assert squares(player) == [(9, 7), *before[1:]]
    player.drag(pixel(player, (9, 7)), pixel(player, before[-1]))
    assert squares(player) == [before[-1], *before[1:-1], (9, 7)]
    player.click("Undo")
    assert squares(player) == [(9, 7), *before[1:]]
    player.click("Auto-deploy")
    assert squares(player) == before


def test_by_keys_alone(player):
    (x, y), *others = squares(player)
    player.press("m", "enter", "right", "right", "enter")
    assert squares(player) == [(x + 2, y), *others]
    player.press("2", "a", "tab", "right", "enter", "escape")
    assert player.top.draft.sides[1].troops[-1].profile.name == "Assassin"
    player.tab_to("Map")
    player.press("left", "ctrl+s", "enter")
    assert not load_scenario("my-battle").map_file.endswith("village.tmx")


def test_the_odds_are_estimated_and_start_afresh_only_when_they_might_change(player, monkeypatch):
    monkeypatch.setattr(odds_panel, "BATTLES", 6)
    player.click("Round limit")
    player.press("1")
    player.until(lambda: player.sees("6 battles"))
    assert player.sees("100% drawn")
    player.click("Side's name")
    player.press("end")
    player.type(" company")
    assert player.sees("6 battles")
    player.click("Round limit +")
    assert not player.sees("6 battles")


def test_ones_own_map_without_zones(player, tmp_path):
    open_map(player, tmp_path / "my maps" / "Field.tmx", PLAIN_MAP.format(96))
    sides = [[f.square[0] for f in player.top.set_out.scenario.figures if f.side == side] for side in (0, 1)]
    assert max(sides[0]) < 4 < min(sides[1])
    player.press("ctrl+s", "enter")
    assert load_scenario("my-battle") == player.top.set_out.scenario
    player.click("Back")
    (tmp_path / "my maps" / "Field.tmx").write_text(PLAIN_MAP.format(160))
    player.click("Custom battle")
    assert player.sees("can never get at an enemy")


def test_a_map_that_cannot_be_read_is_explained_and_changes_nothing(player):
    open_map(player, TILED_MAPS.own / "torn.tmx", "<map")
    assert player.sees("There is a problem")
    player.click("OK")
    assert player.top.draft == opening_draft()


def test_mistakes_are_told_and_hold_back_play_and_save(player):
    retype(player, "Title", " ")
    retype(player, "Side's name", "orange ")
    player.click("Number of Musketeer")
    player.press("4", "0")
    for words in (
        "The battle has no title",
        "Two sides are called Orange",
        "There is no room in the west zone",
    ):
        assert player.sees(words)
    player.click("Play solo")
    player.click("Save scenario")
    assert isinstance(player.top, CustomBattle)
    assert not SCENARIOS.own.exists()


@pytest.mark.parametrize("leave", [lambda p: p.click("Back"), Driver.close_window, lambda p: p.wait(1)])
def test_unfinished_work_is_there_next_time(player, leave):
    player.click("Add side")
    retype(player, "Side's name", "Ἀχιλλεύς")
    draft = player.top.draft
    leave(player)
    assert Driver(CustomBattle).top.draft == draft != opening_draft()


def test_work_that_cannot_be_kept_is_not_dropped_without_a_word(player, home):
    shutil.rmtree(home, ignore_errors=True)
    home.write_text("in the way")
    player.click("Add side")
    player.click("Back")
    assert player.sees("Your battle could not be saved")
    player.click("Cancel")
    assert len(player.top.draft.sides) == 3


def test_a_scenario_is_opened_with_a_word_on_what_is_left_out(player):
    player.press("o")
    retype(player, "File name", str(SCENARIOS.find("force-the-gate")))
    player.press("enter")
    assert player.sees("leaves out its goals, tasks")
    player.press("enter")
    assert sorted(squares(player)) == sorted(each.square for each in load_scenario("force-the-gate").figures)
    player.press("ctrl+z")
    assert player.top.draft == opening_draft()


def test_two_windows_keep_both_of_their_drafts(home):
    DraftFile().keep(opening_draft())
    one, other = DraftFile(), DraftFile()
    assert one.keep(replace(one.kept, title="One")) is None
    theirs = other.keep(replace(other.kept, title="Other"))
    assert read_draft(theirs).title == "One"
    assert {read_draft(path).title for path in home.glob("*.json")} == {"One", "Other"}


def test_the_opening_battle_is_a_fair_one():
    tally = simulate(DraftScenario(opening_draft()).scenario, 60, seed=5, jobs=1)
    assert 0.3 < tally.win_rate(0).value < 0.75
