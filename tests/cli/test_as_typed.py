"""Files and command lines as a new user types them."""

import io
import tomllib
from contextlib import redirect_stdout

import pytest

from skirmish.cli import main
from skirmish.content.figures.loading import build_figure, load_figure
from tests.cli.running import run
from tests.content.typing_in import mistakes, written


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"weapons": "musket, Battle Axe"}, {"weapons": ["musket", "battle-axe"]}),
        ({"best": "int,cha", "weak": ["str"]}, {"best": ["int", "cha"], "weak": "str"}),
        ({"armour": "", "shield": False, "weak": []}, {"armour": "none", "shield": "none"}),
        ({"hit_points": "1,000"}, {"hit_points": 1000}),
    ],
)
def test_loose_spellings_give_the_same_figure(typed, clean):
    assert build_figure({"like": "guard", **typed}) == build_figure({"like": "guard", **clean})


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"strength": 12}, 'did you mean "str"?'),
        ({"weapons": "sword"}, 'did you mean "broadsword"?'),
        ({"weapons": "flintlock"}, 'did you mean "flintlock-pistol"?'),
        ({"skills": {"parry": 50}}, "parries with its weapon's skill"),
        ({"weak": ["str", "dex"], "rating": 9}, "keep only one"),
        ({"hit_points": "1,00"}, "not a whole number"),
    ],
)
def test_a_mistake_points_to_what_was_meant(keys, words):
    (only,) = mistakes(build_figure, keys)
    assert words in only


def test_false_turns_off_an_option_that_has_an_off(tmp_path):
    facts = run("check", written(tmp_path / "a.toml", "feints = false\nmissile_dodge = false"), "--json").json
    assert (facts["feints"], facts["missile_dodge"]) == ("off", "none")


def test_numbers_in_options_are_read_as_in_files():
    assert run("roll", "65%", "--modifier", "−20%", "--odds", "--json").json["chance"] == 45
    assert "write one from 1 to" in run("contest", 50, 50, "-n", "many").err


def test_the_file_the_ruleset_and_the_settings_are_all_complained_of_at_once():
    ran = run("sim", "frist-battle", "--rules", "clasic", "--set", "swep=no")
    assert ran.status == 2
    assert all(f'did you mean "{name}"' in ran.err for name in ("first-battle", "classic", "sweep"))


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (("sim", "bob.toml"), "is a figure file; name a scenario"),
        (("roll", 50, "--rules", "bob.toml"), "is a figure file; name a ruleset"),
        (("odds", "guard", "club.toml"), "is a ruleset file; name a figure"),
        (("play", "ford.tmx"), 'write a scenario with map = "ford.tmx"'),
        (("check", "bbo.toml"), 'there is no file bbo.toml; did you mean "bob.toml"?'),
    ],
)
def test_the_wrong_file_is_one_mistake(tmp_path, command, words):
    for name, text in {"bob.toml": "str = 9\ndex = 9", "club.toml": "sweep = false", "ford.tmx": ""}.items():
        written(tmp_path / name, text)
    ran = run(*command)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert words in ran.err


def test_a_folder_does_not_hide_a_name(tmp_path):
    (tmp_path / "guard").mkdir()
    assert run("check", "guard", "--json").json["name"] == "Guard"


@pytest.mark.parametrize(
    ("link", "words"),
    [('like = "{}.toml"', "limit of 20 rulesets"), ('gear.figures.a.like = "{}.toml"', "shorten the chain")],
)
def test_a_long_chain_of_files_is_refused(tmp_path, link, words):
    for number in range(300):
        written(tmp_path / f"{number}.toml", link.format(number + 1))
    ran = run("check", "0.toml", "--kind", "ruleset" if "rulesets" in words else "figure")
    assert ran.status == 2
    assert words in ran.err


def test_a_name_taken_from_a_file_could_have_been_typed(tmp_path):
    assert load_figure(written(tmp_path / "old\x07tom.toml", "")).name == "Old tom"


def test_a_redirected_figure_is_utf_8_on_any_system():
    out = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    with redirect_stdout(out), pytest.raises(SystemExit):
        main(["npc", "12", "--name", "Zoë Ж"])
    assert tomllib.loads(out.buffer.getvalue().decode())["name"] == "Zoë Ж"
