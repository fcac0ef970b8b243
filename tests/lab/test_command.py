import csv
import html
import json
import re
import shlex
from html.parser import HTMLParser
from pathlib import Path

import pytest

from skirmish.content.search_paths import STUDIES
from skirmish.lab.report import writing
from skirmish.lab.run.checkpoints import Checkpoints
from skirmish.lab.run.series import Series
from skirmish.lab.run.studies import run_study
from tests.cli.running import run
from tests.content.typing_in import written
from tests.lab.benches import SIDES, study_file

ARMOURS = 'ann.armour = ["none", "ring-mail", "full-plate"]'


@pytest.fixture
def no_charts(monkeypatch):
    """They take most of a report's time."""
    monkeypatch.setattr(writing, "chart", lambda *_: "")


@pytest.fixture
def trial(tmp_path, no_charts):
    return study_file(tmp_path, ARMOURS, "battles = 6")


@pytest.mark.parametrize("name", STUDIES.files_in(STUDIES.shipped))
def test_each_shipped_study_runs_and_answers_its_question(name, no_charts):
    facts = run("lab", name, "-n", 1, "--bots", "quick", "--jobs", 1, "--json").json
    assert len(facts["cells"]) == run("check", name, "--kind", "study", "--json").json["cells"]
    assert facts["question"] and all(said["answer"] for said in facts["findings"].values())
    assert name in run("list", "--json").json["studies"]


def test_the_three_files_and_the_terminal_agree(trial, home):
    ran = run("lab", trial)
    facts = json.loads((home / "reports/trial.json").read_text())
    rows = list(csv.DictReader((home / "reports/trial.csv").read_text().splitlines()))
    page = (home / "reports/trial.html").read_text()
    assert [row["ann.armour"] for row in rows] == ["none", "ring-mail", "full-plate"]
    for row, cell in zip(rows, facts["cells"], strict=True):
        assert int(row["wins.Blue"]) == cell["wins"]["Blue"]
        rate = f"{cell['wins']['Blue'] / 6:.1%} ("
        assert rate in ran.out and rate in page
    assert [(each["cell"], each["against"]) for each in facts["comparisons"]] == [(2, 1), (3, 1)]
    assert all(words in page for words in ("quick for Blue", "<dt>Seed</dt><dd>1<", "tabletop"))


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.words = [], [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for key, value in attributes if key.endswith(("href", "src"))]

    def handle_data(self, data):
        self.words.append(data)


def test_names_stay_text_and_the_page_needs_nothing_else(tmp_path):
    name = '=<blink>"$x^$" & [red]日本'
    sides = SIDES.replace('"Blue"', f"'{name}'") + '[gear.armour."=sum(a1)"]\npoints = 1\n'
    vary = f"""'{name}'.armour = ["none", "=sum(a1)"]\nskill = [40, 60]"""
    ran = run("lab", study_file(tmp_path, vary, f"title = '{name}'", sides), "-n", 2, "-o", tmp_path / "out")
    assert f"{name} wins" in ran.out
    page = Page((tmp_path / "out/trial.html").read_text(encoding="utf-8"))
    assert "blink" not in page.tags and "svg" in page.tags
    assert {name, f"{name}’s armour", f"Battles won by {name}"} <= set(page.words)
    assert all(link.startswith("#") for link in page.links)
    heading, _, second, *_ = csv.reader((tmp_path / "out/trial.csv").read_text(encoding="utf-8").splitlines())
    assert heading[1].startswith("'=<blink>") and second[1] == "'=sum(a1)"
    assert name in json.loads((tmp_path / "out/trial.json").read_text())["bots"]


def test_no_file_is_replaced(trial, tmp_path):
    def names(*arguments):
        return [
            Path(file).name for file in run("lab", trial, "-o", tmp_path, *arguments, "--json").json["files"]
        ]

    own = written(tmp_path / "trial.csv", "my notes")
    assert names() == names() == ["trial-2.html", "trial-2.csv", "trial-2.json"]
    assert names("--seed", 2)[0] == "trial-3.html"
    assert own.read_text() == "my notes"
    assert run("lab", trial, "-o", own).status == 2


def test_the_reports_command_opens_the_very_battle_that_was_counted(trial, home, monkeypatch):
    overrides = ["--seed", 9, "--rules", "gritty", "--set", "sweep=false", "--bots", "random,quick", "-n", 3]
    counted = run("lab", trial, *overrides, "--json").json["cells"][1]
    shown = re.search(r'id="command">(.*?)<span', (home / "reports/trial.html").read_text())[1]
    command = shlex.split(html.unescape(shown))[1:]
    battles = [run(*command, "--cell", 2, "--battle", number, "--json").json for number in (1, 2, 3)]
    assert sum(battle["rounds"] for battle in battles) / 3 == counted["mean_rounds"]
    assert [battle["winner"] for battle in battles].count("Red") == counted["wins"]["Red"]
    assert [run(*command, *wrong).status for wrong in (["--cell", 4], ["--battle", 4])] == [2, 2]

    from skirmish.ui import app

    opened, real = [], app.App
    monkeypatch.setattr(real, "run", lambda self: opened.append(type(self.top).__name__))
    monkeypatch.setattr(app, "App", lambda: real(headless=True, inline=True))
    assert run(*command, "--cell", 2, "--battle", 3).status == 0
    assert opened == ["ReplayScreen"]

    written(trial, trial.read_text().replace("ring-mail", "half-plate"))
    assert "has changed" in run(*command, "--battle", 1).err


@pytest.fixture
def stopped(trial, monkeypatch):
    """The trial, after Ctrl-C at the end of its second cell."""
    keep = Checkpoints.keep

    def keep_and_stop(self, number, tally):
        keep(self, number, tally)
        if number == 2:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Checkpoints, "keep", keep_and_stop)
        ran = run("lab", trial, "--json")
    assert (ran.status, ran.out) == (130, "")
    assert "2 of 3 cells kept" in ran.err
    return trial


@pytest.fixture
def fought(stopped, monkeypatch):
    numbers, battle = [], Series.battle
    monkeypatch.setattr(Series, "battle", lambda self, number: numbers.append(number) or battle(self, number))
    return numbers


def test_a_stopped_run_goes_on_from_its_finished_cells(stopped, fought, home):
    cells = run("lab", stopped, "--json").json["cells"]
    assert len(fought) == 6
    assert [cell["attacks"] for cell in cells] == [cell.tally.attacks for cell in run_study(stopped).cells]
    assert not list((home / "unfinished-studies").iterdir())


@pytest.mark.parametrize(
    "change", [["--seed", 2], ["--set", "sweep=false"], ["--bots", "quick,random"], "figure"]
)
def test_a_changed_study_starts_afresh(stopped, fought, change):
    if change == "figure":
        written(stopped.with_name("guard.toml"), 'like = "guard"\nstr = 18')
    assert run("lab", stopped, *([] if change == "figure" else change)).status == 0
    assert len(fought) == 18


def test_a_damaged_cell_is_fought_again(stopped, fought, home):
    next(home.glob("unfinished-studies/*/1.json")).write_text('{"sides": [')
    assert run("lab", stopped).status == 0
    assert len(fought) == 12
