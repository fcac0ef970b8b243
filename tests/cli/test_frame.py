import subprocess
import sys

from skirmish.cli.output import say, say_table
from skirmish.cli.registry import COMMANDS
from skirmish.rules.model.options import OPTIONS
from tests.cli.running import run


def test_help_names_every_command_and_option():
    assert all(f"\n  {name} " in run("--help").out for name in COMMANDS)
    helped = run("odds", "--help").out
    assert all(f"{name}=" in helped for name, option in OPTIONS.items() if option.values)
    assert run("list", "options", "--json").json["options"] == list(OPTIONS)


def test_a_misspelt_command_is_bad_input():
    ran = run("chek")
    assert (ran.status, ran.out) == (2, "")
    assert "check" in ran.err


def test_no_command_opens_the_window(monkeypatch):
    opened = []
    monkeypatch.setattr("skirmish.cli.commands.window.open_window", lambda: opened.append(True))
    assert (run().status, opened) == (0, [True])


def test_an_error_of_our_own_shows_no_traceback(monkeypatch):
    monkeypatch.delenv("SKIRMISH_TRACEBACK", raising=False)
    monkeypatch.setattr("skirmish.cli.commands.window.open_window", lambda: 1 / 0)
    ran = run()
    assert ran.status == 1
    assert "division by zero" in ran.err
    assert "Traceback" not in ran.err


def test_text_stays_text(capsys):
    say("[bold]<b>\x1b[31m\r\u202e")
    say_table([("騎士", 5), ("Ann", 12)], ("Name", "Won"))
    assert capsys.readouterr().out == "[bold]<b>\\x1b[31m\\r\\u202e\nName  Won\n騎士    5\nAnn    12\n"


def test_a_roll_imports_nothing_heavy():
    command = ("roll", "50", "--rules", "gritty", "--set", "law=3")
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "skirmish", *command], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert ran.returncode == 0
    assert "tomllib" in imported
    assert not imported & {"pydantic", "pygame", "rich", "numpy", "matplotlib", "joblib"}
