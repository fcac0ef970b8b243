import pytest

from tests.cli.running import run
from tests.content.typing_in import written
from tests.manual import examples


def test_every_example_file_is_sound(tmp_path):
    files = (written(tmp_path / "a.toml", text) for text in examples("content.md", "toml"))
    kinds = [run("check", file, "--json").json["kind"] for file in files]
    assert kinds == ["figure", "gear", "ruleset", "scenario"]


@pytest.mark.parametrize("line", "".join(examples("commands.md", "sh")).splitlines())
def test_every_example_command_runs(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = run(*line.split()[1:])
    assert (ran.status, ran.err) == (0, "")
