import re
from pathlib import Path

import pytest

from tools.rules_tables import PAGES, refreshed

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_the_tables_in_the_manual_are_those_of_the_game(path):
    page = path.read_text(encoding="utf-8")
    assert page == refreshed(page), "run python -m tools.rules_tables"


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
