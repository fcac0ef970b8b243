import pytest

from tests.cli.running import run
from tests.content.typing_in import written
from tests.manual import examples


def test_every_example_file_is_sound(tmp_path):
    files = (written(tmp_path / "a.toml", text) for text in examples("content.md", "toml"))
    kinds = [run("check", file, "--json").json["kind"] for file in files]
    assert kinds == ["figure", "gear", "ruleset", "scenario", "scenario"]


@pytest.mark.parametrize("line", "".join(examples("commands.md", "sh")).splitlines())
def test_every_example_command_runs(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = run(*line.split()[1:])
    assert (ran.status, ran.err) == (0, "")


def test_the_rule_in_the_manual_goes_from_words_to_a_report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in zip(("club", "strong", "stinging"), examples("traits.md", "toml"), strict=True):
        assert run("check", written(tmp_path / f"{name}.toml", text)).status == 0
    sentence, chance, _ = (" ".join(text.split()) for text in examples("traits.md", "text"))
    assert sentence in " ".join(run("check", "club.toml").out.split())
    assert chance in " ".join(run("odds", "knight", "duellist", "--rules", "club.toml").out.split())
    assert len(run("lab", "strong.toml", "-n", "2", "--out", "out", "--json").json["cells"]) == 6
