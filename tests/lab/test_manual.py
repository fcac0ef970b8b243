import doctest
import subprocess
import sys

import pytest

import skirmish
from skirmish.lab.run.studies import load_study
from tests.content.typing_in import written
from tests.manual import DOCS, examples


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize("text", examples("lab.md", "toml"), ids=lambda text: text[:20])
def test_the_example_studies_load(tmp_path, text):
    assert len(load_study(written(tmp_path / "example.toml", text)).cells) > 1


def test_every_public_name_exists():
    assert all(getattr(skirmish, name) for name in skirmish.__all__)
    assert not hasattr(skirmish, "no_such_name")


def test_importing_the_package_imports_nothing_else():
    code = "import sys, skirmish; print([name for name in sys.modules if name.startswith('skirmish.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
