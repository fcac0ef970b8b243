import re
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from tests.cli.running import run


def test_a_contest_blow_by_blow():
    facts = run("contest", "72", "58", "--seed", "3", "--json").json
    assert facts["points"] == [14, 12]
    assert sum(facts["wins"]) + facts["draws"] == 1
    assert "\n".join(facts["log"]) in run("contest", "72", "58", "--seed", "3").out
    assert facts["log"][0] == "Exchange 1"


def test_many_contests_agree_with_the_exact_answer():
    # Per cent of critical, special, success, failure and fumble, at 42 and at 28.
    first, second = (3, 6, 33, 55, 3), (2, 4, 22, 68, 4)

    def losses(own, other):
        dice = [4] * (own == 4) + [6] * ((2, 1, 1, 0, 0)[other] if other < own else 0)
        totals = [sum(shown) for shown in product(*(range(1, sides + 1) for sides in dice))]
        return [(total, totals.count(total) / len(totals)) for total in set(totals)]

    @cache
    def first_wins(a, b):
        if a <= 0 or b <= 0:
            return a > 0
        moves = [
            (first[i] * second[j] * p * q, x, y)
            for i, j in product(range(5), repeat=2)
            for (x, p), (y, q) in product(losses(i, j), losses(j, i))
            if x or y
        ]
        return sum(p * first_wins(a - x, b - y) for p, x, y in moves) / sum(p for p, _, _ in moves)

    facts = run("contest", "42", "28", "-n", "2000", "--seed", "1", "--json").json
    assert facts["wins"][0] / 2000 == pytest.approx(first_wins(8, 6), abs=0.03)


def test_a_contest_of_a_characteristic_on_a_long_die():
    typed = ["contest", "15", "9", "--characteristic", "--die", "d4", "--seed", "1"]
    assert run(*typed, "--json").json["points"] == [15, 9]
    assert all(words in run(*typed).out for words in ("on a D4", "Needed 75", "Needed 45"))


def test_a_chase_of_bare_skills():
    typed = ["chase", "86", "45", "45", "--range", "Very Far", "--seed", "1"]
    assert run(*typed, "--json").json["points"] == [17, 9, 9]
    assert "Pursuer 2 starts very far." in run(*typed).out
    assert "exchanges on average" in run(*typed, "-n", "5").out


@pytest.mark.parametrize(
    "typed", ["contest interrogation", "contest drinking-bout", "chase rooftop-chase", "chase coach-chase"]
)
def test_either_side_can_win_a_shipped_scene(typed):
    assert min(run(*typed.split(), "-n", "60", "--seed", "1", "--json").json["wins"]) >= 15
    assert " rolls " in run(*typed.split(), "--rules", "gritty", "--set", "difficulty=flip").out
    name = typed.split()[1]
    assert run("check", name, "--json").json["kind"] == "scene"
    assert name in run("list", "--json").json["scenes"]


def test_tasks():
    assert "leaving 0" in run("task", "65", "--seed", "1").out
    # One success finishes a job of 1 point, and at 200 only 96 to 00 fail.
    facts = run("task", "200", "1", "-n", "2000", "--seed", "1", "--json").json
    assert (facts["wins"], facts["mean_attempts"]) == (2000, pytest.approx(1 / 0.95, abs=0.02))
    assert "no roll could succeed" in run("task", "8", "--hard", "--set", "difficulty=flip").out


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("contest 72", "takes two skills"),
        ("contest 72 58 40", "takes two skills"),
        ("contest 72 58 --die 7", "not a contest die"),
        ("contest coach-chase", "skirmish chase"),
        ("contest interogation", 'did you mean "interrogation"'),
        ("chase 86 45 --range neer", 'did you mean "near"'),
        ("chase 9 9 9 9 9 9 9 9", "1 to 6 pursuers"),
        ("task 65 0", "HIT_POINTS"),
    ],
)
def test_bad_input(typed, words):
    result = run(*typed.split())
    assert (result.status, result.out) == (2, "")
    assert words in result.err


def test_the_manuals_commands_and_scene_work(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "referee.md").read_text(encoding="utf-8")
    commands, scene = re.findall(r"```(?:sh|toml)\n(.*?)```", manual, re.DOTALL)
    for command in commands.splitlines():
        assert run(*command.partition("#")[0].split()[1:]).status == 0, command
    (tmp_path / "thief.toml").write_text(scene, encoding="utf-8")
    assert run("chase", str(tmp_path / "thief.toml"), "--json").json["points"][0] == 15
