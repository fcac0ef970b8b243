"""Commands replace no file that matters, and work on machines unlike ours."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import skirmish
from skirmish.content.folders import MAPS
from skirmish.content.saves.folder import saves_folder
from skirmish.lab.run import checkpoints, runner
from skirmish.lab.run.studies import StudyRun
from tests.cli.running import run
from tests.content.typing_in import written
from tests.lab.benches import OneBlow, one_blow, study_file


@pytest.mark.parametrize("name", ["scenario.toml", "notes.png", "tiles.png"])
def test_a_screenshot_replaces_nothing_but_a_screenshot(tmp_path, name):
    path = written(tmp_path / name, "precious")
    if name == "tiles.png":
        Image.new("RGB", (64, 64)).save(path)
    before = path.read_bytes()
    assert run("play", "first-battle", "--screenshot", path).status == 2
    assert path.read_bytes() == before


def test_a_scenario_comes_before_a_save_of_its_name_and_a_screenshot_saves_nothing(tmp_path):
    save = skirmish.save_battle(skirmish.fight("crossroads", "quick"), saves_folder() / "first-battle.json")
    shot = tmp_path / "shot.png"
    assert run("play", "first-battle", "--seed", 1, "--screenshot", shot).status == 0  # a save refuses a seed
    assert "keeps its own rules" in run("play", "first-battle.json", "--seed", 1).err
    assert run("play", "first-battle.json", "--screenshot", shot).status == 0
    assert list(saves_folder().iterdir()) == [save]


def test_npc_writes_a_new_utf8_file(tmp_path):
    path = tmp_path / "zoë.toml"
    assert run("npc", 13, "--name", "Zoë", "--out", path).status == 0
    assert (skirmish.load_figure(path).name, skirmish.load_figure(path).hit_points) == ("Zoë", 13)
    assert "is there already" in run("npc", 9, "--out", path).err
    assert run("npc", 9, "--out", tmp_path / "Con.toml").status == 2


def test_check_and_sim_give_cautions(tmp_path):
    sides = '[[sides]]\nfigures = [{ spells = ["spark"] }]\n[[sides]]\nfigures = [{ like = "thug" }]'
    path = written(tmp_path / "a.toml", f'board = "....."\n{sides}')
    assert "sound" not in run("check", path).out
    assert "can never cast" in run("check", path, "--json").json["cautions"][0]
    assert "Caution: Figure can never cast" in run("sim", path, "-n", 1, "--json").err
    assert run("sim", path, "-n", 1, "--set", "min_pow=10").err == ""


def test_odds_gives_the_chance_to_wound():
    facts = run("odds", "duellist", "knight", "--json").json
    assert facts["wound"] == pytest.approx(1 - facts["damage"]["0"])


def test_lab_needs_no_home_if_it_has_an_out(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(written(tmp_path / "file", "") / "home"))
    study, out = study_file(tmp_path, "skill = [40, 90]"), tmp_path / "out"
    assert run("lab", study, "-n", 4, "--out", out).status == 0
    assert sorted(path.suffix for path in out.iterdir()) == [".csv", ".html", ".json"]
    assert (out / "trial.csv").read_bytes().startswith(b"\xef\xbb\xbfcell,")
    assert "--out" in run("lab", study, "-n", 4).err


def test_a_stamp_does_not_depend_on_line_endings(tmp_path, monkeypatch):
    plan, stamps = StudyRun.of(skirmish.load_study(study_file(tmp_path, "skill = [40]"))), set()
    monkeypatch.setattr(checkpoints, "_PACKAGE", tmp_path)
    for ending in (b"\n", b"\r\n"):
        written(tmp_path / "rules" / "a.py", "").write_bytes(b"pass" + ending)
        stamps.add(checkpoints.stamp_of(plan))
    assert len(stamps) == 1


class KillsAWorker(OneBlow):
    """The first worker process to ask it is killed."""

    def __init__(self, marker):
        self.marker, self.parent = marker, os.getpid()

    def decide(self, battle, dice):
        if os.getpid() != self.parent and not Path(self.marker).exists():
            Path(self.marker).touch()
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return super().decide(battle, dice)


def test_a_killed_worker_is_replaced_and_no_battle_is_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "_WORTH_SHARING_SECONDS", 0)
    monkeypatch.setattr(runner, "_TRIAL_SECONDS", 0)
    shared = skirmish.simulate(one_blow(50), 300, KillsAWorker(tmp_path / "killed"), jobs=2)
    assert (tmp_path / "killed").exists()
    assert shared == skirmish.simulate(one_blow(50), 300, OneBlow(), jobs=1)


@pytest.mark.parametrize("arguments", [["list"], ["--help"], ["check", str(MAPS / "farm.tmx"), "--json"]])
def test_a_reader_that_stops_early_is_no_failure(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run(
        [sys.executable, "-m", "skirmish", *arguments], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (0, b"")


def test_python_takes_names_and_saves_and_loads_battles(tmp_path):
    by_name = skirmish.fight("first-battle", ["quick", "veteran"], seed=3)
    bots = [skirmish.BOTS["quick"], skirmish.BOTS["veteran"]]
    assert by_name.events == skirmish.fight(skirmish.load_scenario("first-battle"), bots, 3).events
    assert skirmish.simulate("first-battle", 2, "quick").battles == 2
    assert (
        skirmish.load_battle(skirmish.save_battle(by_name, str(tmp_path / "a.json"))).events == by_name.events
    )
    with pytest.raises(ValueError, match="veteran"):
        skirmish.fight("first-battle", "vetran")
