import multiprocessing
import os
import subprocess
import sys
import time

import pytest

from skirmish.content.errors import ContentError, Problem
from skirmish.content.settings import read_settings
from skirmish.ui import kit
from skirmish.ui.workers import LatestJob, Workers
from tests.ui.driver import Driver
from tests.ui.gallery import Gallery


class Fragile(kit.Screen):
    """Raises what it is told to, when it is told to."""

    def __init__(self, app):
        super().__init__(app)
        self.on_key = self.on_draw = self.on_leave = None
        self.left = 0

    def draw(self, ui):
        if self.on_draw:
            raise self.on_draw
        if ui.pressed("x"):
            raise self.on_key

    def leave(self):
        if self.on_leave:
            raise self.on_leave
        self.left += 1

    def rescue(self):
        return "rescue.json"


def test_a_dialog_keeps_input_from_the_screen_beneath():
    player, answers = Driver(Gallery), []
    gallery, attack = player.top, player.centre("Attack")
    for key in ("escape", "enter"):
        player.app.push(kit.Confirm(player.app, "Sure?", "Quite sure?", "Yes", lambda: answers.append("yes")))
        player.click_at(attack)
        player.press("1", key)
    assert (player.top, gallery.pressed, answers) == (gallery, [], ["yes"])


def test_a_name_can_be_given_by_mouse_or_by_keys():
    player, names = Driver(Gallery), []
    player.app.push(kit.AskText(player.app, "Name it", "Mine", "Save", names.append))
    player.wait()
    player.click("Save")
    player.app.push(kit.AskText(player.app, "Name it", "Mine", "Save", names.append))
    player.type(" Наше ")
    player.press("enter")
    assert names == ["Mine", "Наше"]


def test_the_letter_that_opens_a_dialog_is_not_typed_into_it():
    names = []

    class Naming(kit.Screen):
        def draw(self, ui):
            if ui.pressed("n"):
                self.app.push(kit.AskText(self.app, "Name it", "Mine", "Save", names.append))

    Driver(Naming).press("n", "enter", "n", "n", "o", "enter")
    assert names == ["Mine", "no"]


def test_all_of_a_files_problems_are_listed():
    player = Driver(Fragile)
    screen = player.top
    screen.on_key = ContentError(Problem("ford.toml", f"figure {n}", "stands in a wall") for n in range(40))
    player.press("x")
    assert player.sees("There are 40 problems ford.toml figure 0 stands in a wall")
    player.wait()
    player.press(*["pagedown"] * 5)
    assert player.sees("figure 39")
    assert player.faults() == []
    player.press("enter")
    assert player.top is screen


def test_closing_the_window_lets_every_screen_save():
    player = Driver(Fragile)
    screen = player.top
    player.app.push(kit.Message(player.app, "Title", "Words"))
    player.close_window()
    assert (screen.left, player.app.running) == (1, False)


def test_a_failed_save_keeps_the_window_open_until_the_player_insists():
    player = Driver(Fragile)
    player.top.on_leave = ContentError.at("autosave.json", "", "could not be written: No space left")
    player.close_window()
    player.close_window()
    assert player.app.running and player.sees("No space left")
    assert len(player.app.screens) == 2
    player.click("Quit anyway")
    assert not player.app.running


@pytest.mark.parametrize("when", ["on_key", "on_draw"])
def test_an_unexpected_error_rescues_the_game_and_shows_no_traceback(home, when):
    player = Driver(Fragile, strict=False)
    screen = player.top
    setattr(screen, when, ZeroDivisionError("by zero"))
    player.press("x")
    player.wait()
    assert player.sees("saved as rescue.json") and not player.sees("ZeroDivisionError")
    assert "ZeroDivisionError" in (home / "last-error.txt").read_text()
    assert screen.left == 0 and screen not in player.app.screens


def test_a_screen_that_can_never_draw_does_not_trap_the_player():
    player = Driver(Fragile, strict=False)
    screen = player.top
    screen.on_draw = ContentError.at("map.png", "", "is missing")
    player.wait(frames=2)
    assert player.sees("is missing")
    player.press("enter")
    assert screen not in player.app.screens


def test_strict_lets_errors_out():
    player = Driver(Fragile)
    player.top.on_key = ZeroDivisionError()
    with pytest.raises(ZeroDivisionError):
        player.press("x")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_app_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "skirmish"]
    ended = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 2
    assert "no display" in ended.stderr and "Traceback" not in ended.stderr


def test_settings_persist(home):
    player = Driver(Gallery)
    assert not home.exists()
    player.app.settings.hints_seen.append("walk")
    player.app.settings.orders['"odd" name'] = "ask"
    player.press("f11")
    kept = Driver(Gallery).app.settings
    assert (kept.fullscreen, kept.hints_seen, kept.orders) == (True, ["walk"], {'"odd" name': "ask"})


def test_settings_read_the_same_with_a_bom_and_crlf(tmp_path):
    (tmp_path / "settings.toml").write_bytes(b"\xef\xbb\xbfvolume = 20\r\nui_scale = 150\r\n")
    settings = read_settings(tmp_path / "settings.toml")
    assert (settings.volume, settings.ui_scale) == (20, 150)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"volume = ", "settings.toml"),
        (b"\xff\xfe\x00", "settings.toml"),
        (b"version = 2\nvolume = 5", "newer version"),
        (b"volume = 900", "volume"),
        (b"volme = 9", "volme"),
    ],
)
def test_bad_settings_get_a_message_and_are_left_untouched(home, content, cause):
    home.mkdir()
    (home / "settings.toml").write_bytes(content)
    player = Driver(Gallery)
    assert cause in "".join(player.texts())
    player.press("enter", "f11")
    assert isinstance(player.top, Gallery) and player.app.settings.volume == 70
    assert (home / "settings.toml").read_bytes() == content


def picking(folder, **options):
    player, picked = Driver(Gallery), []
    player.app.push(kit.FilePicker(player.app, "Pick", folder, [".tmx"], picked.append, **options))
    player.wait()
    return player, picked


def test_the_file_picker_opens_by_mouse_by_keys_and_by_path(tmp_path):
    (tmp_path / "карты").mkdir()
    ford = tmp_path / "карты" / "Ford.TMX"
    ford.touch()
    (tmp_path / "notes.txt").touch()
    player, by_mouse = picking(tmp_path)
    assert not player.has("notes.txt")
    player.double_click("карты/")
    player.click("Ford.TMX")
    player.click("Open")
    player, by_keys = picking(tmp_path)
    player.press("down", "enter", "backspace", "down", "enter", "down", "enter")
    player, by_path = picking(tmp_path / "missing")
    player.click("File name")
    player.type('"')
    player.press("enter")
    assert player.sees("Choose a file or type its name first.")
    player.type(f'{ford}"')
    player.press("enter")
    assert by_mouse == by_keys == by_path == [ford]


def test_saving_adds_the_suffix_and_asks_before_replacing(tmp_path):
    (tmp_path / "v1.2.tmx").touch()
    player, picked = picking(tmp_path, save_as="v1.2")
    player.click("Save")
    assert picked == [] and player.sees("already exists")
    player.click("Replace")
    assert picked == [tmp_path / "v1.2.tmx"] and isinstance(player.top, Gallery)


def test_an_errand_gives_only_its_latest_answer_and_only_once():
    errand, numbers = LatestJob(Workers(inline=True)), [1, 2]
    errand.start(max, numbers)
    errand.start(sum, numbers)
    assert (errand.busy, errand.take(), errand.take(), errand.busy) == (True, 3, None, False)
    errand.start(int, "many")
    with pytest.raises(ValueError, match="many"):
        errand.take()


def test_workers_copy_their_arguments_stay_free_of_pygame_and_stop_in_mid_job():
    others = set(multiprocessing.active_children())
    workers, numbers = Workers(), [1, 2]
    try:
        total = workers.submit(sum, numbers)
        numbers.append(100)
        assert total.result(60) == 3
        workers.submit(time.sleep, 3600)
        assert workers.submit(eval, "'pygame' in __import__('sys').modules").result(60) is False
    finally:
        workers.close()
    assert set(multiprocessing.active_children()) <= others
