import pickle
import socket
import subprocess
import sys

import pytest

from skirmish.content.figures.loading import build_figure, load_figure
from skirmish.content.scenarios.matchups import matchup
from skirmish.lab.run import executors, runner
from skirmish.lab.run.runner import simulate
from skirmish.lab.run.series import Series
from skirmish.lab.run.studies import run_study
from tests.cli.running import run
from tests.content.typing_in import written
from tests.lab.benches import SIDES, OneBlow, one_blow, study_file


def duel(first="musketeer", second="knight"):
    return matchup({"Blue": [load_figure(first)], "Red": [load_figure(second)]}, distance=20)


def test_damage_is_counted_for_who_dealt_it_and_whose_armour_stopped_it():
    gear = {"weapons": {"dart": {"kind": "crossbow", "damage": 7, "range": 30}}}
    shooter = build_figure({"gear": gear, "weapons": ["dart"], "skills": {"dart": 90}, "dex": 1})
    target = build_figure({"armour": "ring-mail", "hit_points": 1000, "skills": {"dodge": 0}})
    series = Series.of(matchup({"Blue": [shooter], "Red": [target]}, distance=10), OneBlow())
    blows = [event.blow for event in series.battle(1).events if type(event).__name__ == "Struck"]
    normal, impaling = blows.count("normal"), len(blows) - blows.count("normal")
    tally = series.tally([1])
    blue, red = tally.sides
    # Ring mail stops 5 of 7, or of 14 from an impale, which a critical also becomes here.
    assert normal and impaling
    assert (blue.dealt, red.stopped) == (2 * normal + 9 * impaling, 5 * len(blows))
    assert (red.dealt, blue.stopped, blue.shot_damage, blue.shots) == (0, 0, blue.dealt, tally.attacks)
    assert (tally.draws, tally.at_limit, tally.rounds.value) == (1, 1, 30)


def test_blows_are_not_shots():
    blue, red = Series.of(duel(), "quick").tally(range(1, 31)).sides
    assert 0 < blue.shot_damage < blue.dealt
    assert red.shots == red.shot_damage == 0 < red.dealt


def test_tallies_add_up_in_any_order_and_do_not_grow():
    series = Series.of(one_blow(50), OneBlow())
    whole = series.tally(range(1, 301))
    assert series.tally(range(120, 301)) + series.tally(range(1, 120)) == whole
    assert len(pickle.dumps(whole)) < len(pickle.dumps(series.tally([1]))) + 50


def test_sides_swap_ends_after_each_battle():
    series = Series.of(duel(), "quick", swap=True)
    first, second, third = ([f.square for f in series.battle(n).opening.figures] for n in (1, 2, 3))
    assert first == second[::-1] == third


def test_a_short_run_starts_no_workers(monkeypatch):
    monkeypatch.setattr(runner, "local_pool", None)
    assert simulate(one_blow(50), 20, OneBlow(), jobs=8).battles == 20


def test_a_script_with_a_bot_of_its_own_gets_the_same_results_from_workers(tmp_path):
    script = written(
        tmp_path / "script.py",
        """
import os, pathlib, skirmish
from skirmish.lab.run import runner
runner._TRIAL_SECONDS = runner._WORTH_SHARING_SECONDS = 0

class Own:
    orders = skirmish.StandingOrders()
    def decide(self, battle, dice):
        pathlib.Path(f"{os.getpid()}.pid").touch()
        return skirmish.BOTS["quick"].decide(battle, dice)

one, two = (skirmish.run_study("trial.toml", 20, Own(), jobs=jobs) for jobs in (1, 2))
assert one.cells == two.cells
""",
    )
    study_file(tmp_path, 'ann.armour = ["none", "ring-mail", "full-plate"]')
    subprocess.run([sys.executable, script], cwd=tmp_path, check=True, timeout=120)
    assert len(list(tmp_path.glob("*.pid"))) == 2


def test_a_cluster_gives_the_same_results(tmp_path):
    from distributed import LocalCluster

    path = study_file(tmp_path, 'ann.armour = ["none", "full-plate"]', "battles = 30")
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp"}
    with LocalCluster(n_workers=2, threads_per_worker=1, processes=False, **loopback) as cluster:
        ran = run("lab", path, "--cluster", cluster.scheduler_address, "--json")
        assert sum(worker.state.executed_count for worker in cluster.workers.values()) > 1
    expected = [(cell.tally.wins, cell.tally.attacks) for cell in run_study(path, jobs=1).cells]
    assert [(list(cell["wins"].values()), cell["attacks"]) for cell in ran.json["cells"]] == expected


def test_an_address_with_no_scheduler_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(executors, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        ran = run("lab", study_file(tmp_path, "skill = [40]"), "--cluster", address)
    assert ran.status == 2
    assert "no scheduler answers" in ran.err


@pytest.fixture
def field(tmp_path):
    return written(tmp_path / "field.toml", f'board = ["......", "......"]\n{SIDES}')


def test_sim_gives_its_keys_and_repeats_on_a_seed(field):
    first, again, other = (
        run("sim", field, "-n", 30, "--bots", "quick", "--seed", seed, "--json").json for seed in (5, 5, 6)
    )
    assert first["wins"]["Blue"] + first["wins"]["Red"] + first["draws"] == first["battles"] == 30
    assert first.pop("seconds") > 0 < again.pop("seconds")
    assert first == again
    assert (first["attacks"], first["mean_rounds"]) != (other["attacks"], other["mean_rounds"])


def test_sim_seats_each_bot_and_takes_rules(field):
    facts = run(
        "sim", field, "-n", 20, "--seed", 1, "--bots", "random, Quick", "--set", "wounds=major", "--json"
    )
    assert facts.json["wins"]["Red"] >= 15
    assert facts.json["rules"]["wounds"] == "major"
    assert "95% interval" in run("sim", field, "-n", 1, "--bots", "quick").out


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--bots", "quik"], 'did you mean "quick"'),
        (["--bots", "quick,quick,quick"], "3 bots for 2 sides"),
        (["-n", "0"], "too low"),
        (["--jobs", "0"], "too low"),
    ],
)
def test_sim_refuses_bad_options(field, arguments, told):
    ran = run("sim", field, *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert told in ran.err


def test_a_misshapen_cluster_address_is_refused(tmp_path):
    ran = run("lab", study_file(tmp_path, "skill = [40]"), "--cluster", "127.0.0.1")
    assert ran.status == 2
    assert "missing port" in ran.err
