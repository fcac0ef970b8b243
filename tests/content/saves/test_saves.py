import errno
import gc
import json
import os
import random
from collections import namedtuple
from inspect import signature
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from skirmish.bots import BOTS
from skirmish.bots.bot import choose
from skirmish.builder.draft_file import read_draft
from skirmish.content.saves import battle_format, scene_format, table_format
from skirmish.content.saves.codec import INT, Reader, RecordCodec, Renamed, Writer
from skirmish.content.saves.files import Autosave, load_battle, read_save, save_battle
from skirmish.content.saves.folder import (
    list_saves,
    saves_folder,
)
from skirmish.content.scenarios.loading import load_scenario
from skirmish.content.settings import Settings, read_settings
from skirmish.content.writing import write_whole
from skirmish.rules import choices as do
from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.questions import ChooseDefence
from skirmish.words.log import narrate
from tests.content.anything import paths
from tests.content.saves.battles import KEPT, SEATS, any_choice, battle_mid_reaction, mixed_battle, played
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
        reloaded = load_battle(save_battle(reloaded, tmp_path / "a.json"))
        assert reloaded.question == straight.question
        choice = any_choice(straight, chooser)
        assert reloaded.apply(choice) == straight.apply(choice)
    assert load_battle(save_battle(reloaded, tmp_path / "a.json")).record() == straight.record()


def test_one_file_follows_a_battle_through_undo():
    battle, file, chooser = mixed_battle(5), Autosave(), random.Random(5)
    undone = 0
    for _ in range(40):
        battle.apply(any_choice(battle, chooser))
        file.write(battle.record())
        if battle.can_undo and chooser.random() < 0.5:
            battle.undo()
            undone += 1
            file.write(battle.record())
        assert read_save(file.path).record == battle.record()
    assert undone


def test_every_event_and_choice_and_each_of_their_fields_has_a_saved_name():
    """Random play does not meet them all."""
    every_event = {kind for kind in vars(events).values() if getattr(kind, "__base__", None) is events.Event}
    assert {codec.kind for codec in battle_format.EVENTS.values()} == every_event
    assert {codec.kind for codec in battle_format.CHOICES.values()} == set(get_args(do.Choice))
    assert table_format.TABLE and scene_format.BOUT
    for codec in (each for each in gc.get_objects() if type(each) is RecordCodec):
        names = getattr(codec.kind, "__match_args__", None)
        names = signature(codec.kind).parameters if names is None else names
        assert {field.attribute for field in codec.fields.values()} == set(names), codec.kind


def test_a_saved_name_outlives_a_rename():
    point = namedtuple("point", "across down", defaults=[7])
    codec = RecordCodec(point, x=Renamed("across", INT), down=INT)
    assert Writer().write(codec, point(1, 2)) == {"x": 1, "down": 2}
    assert Reader([]).read(codec, {"x": 1}) == point(1, 7)


RELEASED = Path(__file__).parents[4] / "shared" / "saves" / "format-1"


def test_released_saves_open_replay_and_play_on():
    """Those kept with the tests, and any more that lie beside the checkout."""
    known = RELEASED / "expected.json"
    expected = json.loads(known.read_text()) if known.exists() else {}
    for path in [*KEPT.glob("format-*.json"), *(RELEASED / name for name in expected)]:
        battle = load_battle(path)
        log = narrate(battle.opening, battle.events)
        if state := expected.get(path.name):
            assert state == {
                "asks": battle.question and type(battle.question).__name__,
                "round": battle.round,
                "events": len(battle.events),
                "log_lines": len(log),
                "figures": [[f.name, list(f.square), f.hit_points, f.state] for f in battle.figures],
            }
        battle.play_out(lambda battle: choose(BOTS["quick"], battle, 0))
        assert log and battle.outcome


def test_settings_of_format_1_open_whole():
    assert read_settings(KEPT / "settings-1.toml") == Settings(
        ui_scale=150,
        volume=25,
        animation="fast",
        hints_seen=["move"],
        real_dice=True,
        orders={"defence": "ask"},
    )


def test_a_custom_battle_of_format_1_opens_whole():
    draft = read_draft(KEPT / "custom-battle-1.json")
    troops = [[(troop.profile.name, troop.size) for troop in side.troops] for side in draft.sides]
    assert troops == [[("Sorcerer", 1), ("Musketeer", 3)], [("Knight", 2)]]
    assert (draft.title, draft.rules.grading, draft.round_limit) == ("Kept", "ladder", 12)
    assert (draft.ground.board.width, draft.ground.board.height, draft.sides[1].seat) == (30, 20, "veteran")
    assert draft.sides[1].troops[0].profile.armour.points == 10


def test_a_save_of_format_1_goes_on_from_the_middle_of_a_waylay():
    save = read_save(KEPT / "format-1.json")
    battle = save.resume()
    assert (save.heading.summary.title, save.seats) == ("Waylaid", SEATS)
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
    assert list_saves()[0].heading.summary.title == "Waylaid"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (FORMAT_1.replace('"version":1', '"version":3'), "newer version"),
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
    assert "not replaced" in mistakes(save_battle, battle_mid_reaction(), path)[0]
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
    assert "No space left" in mistakes(save_battle, mixed_battle(1), path)[0]
    assert (path.read_text(), list(path.parent.iterdir())) == (FORMAT_1, [path])


def test_a_save_damaged_below_its_heading_is_not_replaced(tmp_path):
    path = written(tmp_path / "a.json", FORMAT_1[:-100])
    assert "not replaced" in mistakes(save_battle, battle_mid_reaction(), path)[0]
    assert path.read_text() == FORMAT_1[:-100]


def test_a_shipped_map_is_found_after_the_install_moves(tmp_path, monkeypatch):
    scenario = load_scenario("sorcerers-ruins")
    path = save_battle(Battle(scenario, 1), tmp_path / "a.json")
    assert read_save(path).record.opening.scenario == scenario
    monkeypatch.setattr(table_format, "MAPS", tmp_path / "moved")
    assert read_save(path).record.opening.scenario.map_file == str(tmp_path / "moved" / "ruins.tmx")


def test_writing_follows_a_link_and_replaces_only_files(tmp_path):
    kept = written(tmp_path / "synced" / "a.toml", "old")
    (tmp_path / "a.toml").symlink_to(kept)
    write_whole(tmp_path / "a.toml", "new")
    assert kept.read_text() == "new"
    assert "is not a file" in mistakes(write_whole, tmp_path / "synced", "new")[0]
