"""No game's file is ever replaced by another game's, or by an older state of its own."""

import os
import shutil
from itertools import count

import pytest

from skirmish.content.saves.files import (
    Autosave,
    load_battle,
    read_save,
    save_battle,
    write_rescue,
    write_save,
)
from skirmish.content.saves.folder import (
    find_save,
    finished_autosaves,
    latest_unfinished,
    list_saves,
    saves_folder,
)
from skirmish.content.settings import SettingsFile
from skirmish.content.writing import file_stem
from tests.content.saves.battles import mixed_battle, played
from tests.content.typing_in import mistakes

_clock = count(1_000_000)


def after(choices, seed=1):
    return played(mixed_battle(seed), seed, choices).record()


def write(autosave, record):
    """Each write is later than the last, however coarse the file system's clock."""
    autosave.write(record)
    os.utime(autosave.path, (next(_clock),) * 2)
    return autosave.path


def resumed(path):
    return Autosave(read_save(path).heading)


def stored():
    return [read_save(each.path).record for each in list_saves()]


def test_two_windows_on_one_scenario_have_a_file_each():
    one, other = Autosave(), Autosave()
    assert write(one, after(3)) != write(other, after(3, seed=2))
    write(one, after(6))
    assert stored() == [after(6), after(3, seed=2)]


def test_continuing_in_two_windows_never_puts_one_state_over_the_other():
    path = write(Autosave(), after(2))
    ahead, idle, behind = resumed(path), resumed(path), resumed(path)
    assert write(ahead, after(9)) == path
    idle.write(after(2))
    assert stored() == [after(9)]
    write(behind, after(4))
    assert stored() == [after(4), after(9)]
    write(behind, after(5000))
    assert latest_unfinished().path == path


@pytest.mark.parametrize("made", ["named by the player", "copied", "copied elsewhere", "read-only"])
def test_play_replaces_only_the_autosave_that_the_game_made(made, tmp_path):
    own = write(Autosave(), after(2))
    path = tmp_path / own.name if made == "copied elsewhere" else own.with_stem("autosave-mine-1")
    if made == "named by the player":
        write_save(path, after(2))
    elif made == "read-only":
        (path := own).chmod(0o444)
    else:
        shutil.copy(own, path)
    assert write(resumed(path), after(8)) != path
    assert read_save(path).record == after(2)


def test_a_save_that_the_player_puts_over_the_autosave_is_theirs():
    autosave = Autosave()
    path = write_save(write(autosave, after(2)), after(2), game_id=autosave.game)
    assert write(autosave, after(8)) != path
    assert read_save(path).record == after(2)


def test_nothing_is_deleted_and_only_finished_autosaves_are_offered_for_clearing():
    over = after(5000)
    finished = {write(Autosave(), over) for _ in range(25)}
    write(Autosave(), after(2))
    write_save(saves_folder() / "autosave-by-hand-1.json", over)
    assert (len(list_saves()), set(finished_autosaves())) == (27, finished)


def test_continue_passes_over_finished_games_and_their_earlier_saves():
    assert latest_unfinished() is None
    under_way, other = write(Autosave(), after(2)), Autosave()
    by_hand = write_save(saves_folder() / "half-way.json", after(3, seed=2), game_id=other.game)
    os.utime(by_hand, (next(_clock),) * 2)
    assert latest_unfinished().path == by_hand
    write(other, after(5000, seed=2))
    assert latest_unfinished().path == under_way


@pytest.mark.parametrize("typed", ["SAVE", "save", "SAVE.JSON"])
def test_a_save_in_capitals_is_listed_and_found(typed):
    path = write_save(saves_folder() / "SAVE.JSON", after(2))
    assert [each.path for each in list_saves()] == [path] == [find_save(typed)]
    assert load_battle(typed).record() == after(2)


def test_a_rescue_takes_a_new_name_each_time():
    assert len({write_rescue(after(2)) for _ in range(2)}) == 2


def test_a_read_only_save_is_not_replaced(tmp_path):
    path = write_save(tmp_path / "a.json", after(2))
    path.chmod(0o444)
    assert "read-only" in mistakes(save_battle, mixed_battle(1), path)[0]


@pytest.mark.parametrize(
    ("name", "stem"), [("Con", "my-con"), ("LPT1", "my-lpt1"), ("Conan", "conan"), ("../A: b", "a-b")]
)
def test_a_file_name_works_on_windows(name, stem):
    assert file_stem(name) == stem


def test_two_windows_keep_each_others_settings():
    one, other = SettingsFile(), SettingsFile()
    one.settings.volume, one.settings.orders["player-1-defence"] = 10, "ask"
    one.keep()
    other.settings.hints, other.settings.orders["player-1-ambush"] = False, "first"
    other.keep()
    kept = SettingsFile().settings
    assert (kept.volume, kept.hints, len(kept.orders)) == (10, False, 2)
