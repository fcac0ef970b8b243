import pytest

from skirmish.content.errors import ContentError
from skirmish.content.saves.files import write_save
from skirmish.ui.aftermath.replay import ReplayScreen
from skirmish.ui.app import App
from tests.cli.running import run
from tests.rules.sandbox import Sandbox, east

LOG = 'Test\n\nRound 1\n  [b]Ann walks 3".\n\nUndecided. The battle stands in round 1.\n'


@pytest.fixture
def save(tmp_path):
    battle = Sandbox("A....a", A={"name": "[b]Ann"})
    battle.play(east(0, 3))
    return write_save(tmp_path / "fight.json", battle.record(), [None, "quick"])


def test_as_text(save):
    assert run("replay", save, "--text") == (0, LOG, "")


def test_as_json(save):
    assert [entry["kind"] for entry in run("replay", save, "--json").json["log"]] == ["round", "move"]


def test_in_the_window(save, monkeypatch):
    shown = []
    monkeypatch.setattr(App, "run", lambda app: shown.append(type(app.top)))
    assert run("replay", save) == (0, "", "")
    assert shown == [ReplayScreen]


def test_with_no_display_it_says_so_and_prints_the_log(save, monkeypatch):
    def no_display(*_):
        raise ContentError.at("", "", "no display")

    monkeypatch.setattr("skirmish.ui.app.Display", no_display)
    assert run("replay", save) == (0, LOG, "There is no display, so here is the battle as text.\n")


def test_a_damaged_save_is_named(save):
    save.write_text("{")
    status, out, err = run("replay", save)
    assert (status, out) == (2, "")
    assert "fight.json" in err
