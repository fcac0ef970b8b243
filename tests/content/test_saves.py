import errno
import json
import os
import random
from dataclasses import fields
from typing import get_args, get_type_hints

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from skirmish.content import codec
from skirmish.content.save_folder import (
    FINISHED_AUTOSAVES_KEPT,
    find_save,
    latest_unfinished,
    list_saves,
    new_save_path,
    saves_folder,
)
from skirmish.content.saves import SaveFile, read_save, write_rescue, write_save
from skirmish.content.scenarios import load_scenario
from skirmish.content.writing import write_whole
from skirmish.rules import choices as do
from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.questions import ChooseDefence
from tests.content.anything import paths
from tests.content.battles import KEPT, SEATS, any_choice, battle_mid_reaction, mixed_battle, played
from tests.content.typing_in import mistakes, written

FORMAT_1 = (KEPT / "format-1.json").read_text()


@pytest.mark.parametrize(
    ("seed", "rules", "real_dice"),
    [(1, "tabletop", ()), (2, "classic", ()), (3, "gritty", ()), (4, "no-maths", [0])],
)
def test_saving_and_loading_at_every_question_changes_nothing(tmp_path, seed, rules, real_dice):
    straight, reloaded = mixed_battle(seed, rules, real_dice), mixed_battle(seed, rules, real_dice)
    chooser = random.Random(seed)
    while straight.question:
        reloaded = read_save(write_save(tmp_path / "a.json", reloaded)).resume()
        assert reloaded.question == straight.question
        choice = any_choice(straight, chooser)
        assert reloaded.apply(choice) == straight.apply(choice)
    assert read_save(write_save(tmp_path / "a.json", reloaded)).resume().record() == straight.record()


def test_one_file_follows_a_battle_through_undo(tmp_path):
    battle, file, chooser = mixed_battle(5), SaveFile(tmp_path / "a.json"), random.Random(5)
    undone = 0
    for _ in range(40):
        battle.apply(any_choice(battle, chooser))
        file.write(battle)
        if battle.can_undo and chooser.random() < 0.5:
            battle.undo()
            undone += 1
            file.write(battle)
        assert read_save(file.path).record == battle.record()
    assert undone


def test_every_event_and_choice_can_be_read():
    """Random play does not meet them all."""
    waiting = [*(getattr(events, name) for name in events.__all__ if name != "fold"), *get_args(do.Choice)]
    hints = [get_type_hints(kind)[field.name] for kind in waiting for field in fields(kind)]
    assert all(callable(codec._reader(hint)) for hint in hints)


def test_a_save_of_format_1_goes_on_from_the_middle_of_a_waylay():
    save = read_save(KEPT / "format-1.json")
    battle = save.resume()
    assert (save.summary.title, save.seats) == ("Waylaid", SEATS)
    assert isinstance(battle.question, ChooseDefence)
    assert (battle.figures[0].square, battle.events[-1].roll.number) == ((2, 0), 40)
    assert played(battle, 1, 5000).outcome is not None


def test_reading_runs_no_rule(monkeypatch):
    monkeypatch.setattr("skirmish.rules.battle.step", None)
    record = read_save(KEPT / "format-1.json").record
    assert events.fold(record.opening, record.events[: record.settled]) == record.present


def test_an_editors_layout_does_no_harm():
    text = "\ufeff" + json.dumps(json.loads(FORMAT_1), indent=2).replace("\n", "\r\n")
    path = written(saves_folder() / "a.json", text)
    assert read_save(path).record == read_save(KEPT / "format-1.json").record
    assert list_saves()[0].summary.title == "Waylaid"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (FORMAT_1.replace('"version":1', '"version":2'), "newer version"),
        ('{"format": "skirmish-save", "version": "one"}', "damaged"),
        (FORMAT_1[:50], "cut short"),
        ("[" * 100_000, "damaged"),
        ("[]", "not a Skirmish save"),
    ],
    ids=["newer", "no version", "cut short", "deep", "foreign"],
)
def test_a_bad_save_gets_a_message_and_is_left_alone(text, words):
    path = written(saves_folder() / "a.json", text)
    assert words in mistakes(read_save, path)[0]
    assert words in list_saves()[0].problem
    assert "not replaced" in mistakes(write_save, path, battle_mid_reaction())[0]
    assert path.read_text() == text


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(list(paths(json.loads(FORMAT_1)))), st.sampled_from([-999, "x", [[7]], 0.5]))
def test_any_changed_value_is_damage(tmp_path, path, value):
    document = holder = json.loads(FORMAT_1)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    (only,) = mistakes(read_save, written(tmp_path / "a.json", json.dumps(document)))
    assert "damaged" in only or "not a Skirmish save" in only


def test_a_full_disk_leaves_the_last_good_save(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = written(tmp_path / "saves" / "a.json", FORMAT_1)
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in mistakes(write_save, path, mixed_battle(1))[0]
    assert (path.read_text(), list(path.parent.iterdir())) == (FORMAT_1, [path])


def test_each_battle_has_its_own_autosave_and_the_newest_continues():
    assert (list_saves(), latest_unfinished()) == ([], None)
    older, battle = SaveFile.autosave("../A: b"), battle_mid_reaction()
    older.write(battle)
    os.utime(older.path, (1, 1))
    newer = SaveFile.autosave("../A: b")
    newer.write(battle)
    assert [each.path.name for each in list_saves()] == ["autosave-a-b-2.json", "autosave-a-b-1.json"]
    assert latest_unfinished().path == newer.path == find_save("autosave-a-b-2")
    assert write_rescue(battle) == saves_folder() / "rescue-waylaid-1.json"


def test_only_old_autosaves_of_finished_battles_are_dropped():
    over = played(mixed_battle(1), 1, 5000)
    kept = [
        write_save(new_save_path("mine"), over),
        write_save(new_save_path("on", "autosave"), mixed_battle(1)),
    ]
    for _ in range(FINISHED_AUTOSAVES_KEPT + 3):
        write_save(new_save_path("over", "autosave"), over)
    SaveFile.autosave("next")
    assert len(list_saves()) == FINISHED_AUTOSAVES_KEPT + 2
    assert all(path.exists() for path in kept)


def test_a_save_damaged_below_its_heading_is_not_replaced(tmp_path):
    path = written(tmp_path / "a.json", FORMAT_1[:-100])
    assert "not replaced" in mistakes(write_save, path, battle_mid_reaction())[0]
    assert path.read_text() == FORMAT_1[:-100]


def test_a_shipped_map_is_found_after_the_install_moves(tmp_path, monkeypatch):
    scenario = load_scenario("sorcerers-ruins")
    path = write_save(tmp_path / "a.json", Battle(scenario, 1))
    assert read_save(path).record.opening.scenario == scenario
    monkeypatch.setattr(codec, "MAPS", tmp_path / "moved")
    assert read_save(path).record.opening.scenario.map_file == str(tmp_path / "moved" / "ruins.tmx")


def test_writing_follows_a_link_and_replaces_only_files(tmp_path):
    kept = written(tmp_path / "synced" / "a.toml", "old")
    (tmp_path / "a.toml").symlink_to(kept)
    write_whole(tmp_path / "a.toml", "new")
    assert kept.read_text() == "new"
    assert "is not a file" in mistakes(write_whole, tmp_path / "synced", "new")[0]
