import json
import subprocess
import sys
from collections import Counter
from functools import cache
from math import ceil, floor

import pytest

from skirmish.cli.commands.roll import roll
from tests.cli.running import run

D100 = range(1, 101)
FIVE = ["critical", "special", "success", "failure", "fumble"]
SEVEN = ["impale", "critical", "good", "success", "marginal", "significant", "fumble"]


def standard(c, n):
    if n <= min(c, 95):
        return "critical" if n <= ceil(c / 20) else "special" if n <= ceil(c / 5) else "success"
    fumbles_from = 96 if c <= 20 else 97 if c <= 40 else 98 if c <= 60 else 99 if c <= 80 else 100
    return "fumble" if n >= fumbles_from else "failure"


def confirm(c, n, again):
    if n > min(c, 95):
        return "fumble" if n == 100 or (n == 99 and c < 100) else "failure"
    return "success" if n > 20 or again > min(c, 95) else "critical" if n <= 5 else "special"


def ladder(c, n):
    if n == 100 or (n == 99 and n > c):
        return "fumble"
    tops = [floor(c / 100 + 0.5), ceil(c / 5), ceil(c / 2), c, ceil(1.5 * c) - 1, 100]
    return next(grade for grade, top in zip(SEVEN, tops, strict=False) if n <= top)


@cache
def throws(difficulty):
    """Every throw of the dice, as the two numbers to choose between."""
    if difficulty == "two-rolls":
        return [(first, second) for first in D100 for second in D100]
    return [(n, int(f"{n % 100:02}"[::-1]) or 100) if difficulty == "flip" else (n, n) for n in D100]


@cache
def kept(difficulty, keep, ranking):
    """How often each number is kept, if `ranking` lists the numbers from best to worst."""
    place = {n: index for index, n in enumerate(ranking)}
    return Counter(keep(pair, key=place.get) for pair in throws(difficulty))


def brute_force(grading, difficulty, skill, ease):
    scaled = {"easy": 2 * skill, "hard": ceil(skill / 2)} if difficulty == "scale" else {}
    c, keep = max(5, scaled.get(ease, skill)), min if ease == "easy" else max
    difficulty = difficulty if ease else "scale"
    ways = Counter()
    if grading == "confirm":
        for n, count in kept(difficulty, keep, D100).items():
            for again in D100 if n <= 20 else [1]:
                ways[confirm(c, n, again)] += count * (1 if n <= 20 else 100)
    else:
        grader, grades = (ladder, SEVEN) if grading == "ladder" else (standard, FIVE)
        ranking = tuple(sorted(D100, key=lambda n: (grades.index(grader(c, n)), n)))
        for n, count in kept(difficulty, keep, ranking).items():
            ways[grader(c, n)] += count
    return {grade: ways[grade] / ways.total() for grade in (SEVEN if grading == "ladder" else FIVE)}


@pytest.mark.parametrize("grading", ["standard", "confirm", "ladder"])
@pytest.mark.parametrize("difficulty", ["scale", "two-rolls", "flip"])
def test_odds_equal_brute_force_for_chances_1_to_250(grading, difficulty, capsys):
    settings = [f"grading={grading}", f"difficulty={difficulty}"]
    for skill in range(1, 251):
        for ease in ("", "easy", "hard"):
            roll(str(skill), ease == "easy", ease == "hard", odds=True, settings=settings, as_json=True)
            printed = json.loads(capsys.readouterr().out)["odds"]
            assert printed == pytest.approx(brute_force(grading, difficulty, skill, ease)), (skill, ease)


def test_the_grades_of_65():
    expected = dict(zip(FIVE, (0.04, 0.09, 0.52, 0.33, 0.02), strict=True))
    assert run("roll", "65%", "--odds", "--json").json["odds"] == pytest.approx(expected)
    assert "52.00%" in run("roll", "65", "--odds").out


@pytest.mark.parametrize(
    ("typed", "chance"),
    [("65 --hard --modifier -20", 13), ("65 --easy --hard", 65), ("Expert --easy", 140), ("0", 5)],
)
def test_the_chance(typed, chance):
    assert run("roll", *typed.split(), "--json").json["chance"] == chance


@pytest.mark.parametrize(
    "kind", ["", "--opposed 50", "--group 40,55", "--shift 50", "--hearsay", "--size-up 85"]
)
def test_each_kind_of_roll_repeats_by_seed_and_has_whole_odds(kind):
    typed = ["roll", "65", *kind.split(), "--rules", "no-maths", "--easy", "--seed", "4"]
    assert run(*typed).out == run(*typed).out != ""
    assert run(*typed, "--json").json["seed"] == 4
    assert sum(run(*typed, "--odds", "--json").json["odds"].values()) == pytest.approx(1)


def test_a_group_adds_the_levels_of_what_it_rolled():
    facts = run("roll", "65", "--group", "40,55", "--group", "70", "--seed", "1", "--json").json
    numbers = [each["number"] for each in facts["rolls"]]
    levels = dict(zip(FIVE, (3, 2, 1, -1, -2), strict=True))
    assert facts["levels"] == sum(
        levels[standard(*each)] for each in zip((65, 40, 55, 70), numbers, strict=True)
    )


def test_sizing_up_never_tells_the_number():
    told = run("roll", "500", "--size-up", "137", "--seed", "1").out
    assert "master" in told
    assert "137" not in told


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("exprt", 'did you mean "expert"'),
        ("6.5", "not a whole number"),
        ("5000", "over the limit"),
        ("50 --group 40,", "--group"),
        ("50 --hearsay --shift 40", "keep one"),
    ],
)
def test_bad_input(typed, words):
    result = run("roll", *typed.split())
    assert (result.status, result.out) == (2, "")
    assert words in result.err


def test_a_roll_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "skirmish", "roll", "65"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not {"pydantic", "pygame", "rich"} & set(imports.split())
