import re
from dataclasses import replace

import pytest

from skirmish.content.folders import RULES_PAGE
from skirmish.content.rulesets import load_ruleset
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Trait
from skirmish.ui import kit
from skirmish.ui.menus.manual import read_sections, typeset
from skirmish.ui.menus.reference import Reference
from tests.ui.driver import Driver

PAGE = """# Title

## Shots

Aim **well**, then
`fire` at [a foe](x.md): 3 < 4 &amp; so on.

1. Load
   - with care

| range | chance |
| --- | --- |
| close | Easy |
"""


def runs(section, width):
    return [(box, words, style) for box, words, style in typeset(section, width).runs if words.strip()]


def test_markdown_becomes_styled_words_lists_and_columns():
    (section,) = read_sections(PAGE)
    placed = {words.strip(): (box, style) for box, words, style in runs(section, 800)}
    assert section.title == "Shots"
    assert " ".join(placed) == (
        "Aim well , then fire at a foe : 3 < 4 & so on. 1. Load • with care range chance close Easy"
    )
    assert placed["well"][1].face == "semibold"
    assert placed["Load"][0].x < placed["with care"][0].x
    assert placed["chance"][0].x == placed["Easy"][0].x > placed["close"][0].x


def test_every_word_of_the_rules_is_set_inside_the_page():
    markdown = RULES_PAGE.read_text(encoding="utf-8")
    shown = []
    for section in read_sections(markdown):
        shown.append(section.title)
        for box, words, style in runs(section, 800):
            assert box.x + kit.text_width(words, style) <= 800, words
            shown.append(words)
    prose = re.sub(r"\]\(.*?\)|```\w*|<!--.*?-->", "", markdown.partition("\n")[2])
    assert set(re.findall(r"[a-z]{3,}", prose)) <= set(re.findall(r"[a-z]{3,}", " ".join(shown)))


def test_every_section_can_be_read_to_its_end_by_keys():
    player = Driver(Reference)
    for section in read_sections(RULES_PAGE.read_text(encoding="utf-8")):
        player.wait(0)
        assert player.faults() == player.shortened() == []
        player.press(*["pagedown"] * (typeset(section, 800).height // 450))
        assert player.sees(runs(section, 800)[-1][1].split()[-1]), section.title
        player.press("down")


def test_finding_a_word_narrows_the_sections():
    player = Driver(Reference)
    player.press("ctrl+f")
    player.type("PARTING")
    for section in read_sections(RULES_PAGE.read_text(encoding="utf-8")):
        assert player.has(section.title) == ("parting" in section.text)
        if player.has(section.title):
            player.click(section.title)
            player.wait(0)
            assert any("arting" in line and not player.has(line) for line in player.texts()), section.title
    player.press("ctrl+f")
    player.type("zzz")
    assert player.sees("No section has that word.")


def test_from_a_battle_it_starts_with_the_rules_in_force():
    odd = Trait("odd", about="| *a* <b> `c` &amp; [d](e)")
    rules = replace(load_ruleset("no-maths"), confirm_special=25, traits=(odd,))
    player = Driver(lambda app: Reference(app, rules))
    assert player.sees(odd.about) and player.sees("(default 20)") and player.sees("up to 25 special")


@pytest.mark.parametrize(
    ("word", "section", "words"),
    [
        ("troll", "Every creature", "armour 3"),
        ("riposte", "Every trait", "it makes a free attack on the foe"),
        ("kneeling", "Every number", "35"),
    ],
)
def test_it_lists_the_creatures_the_traits_and_the_numbers(word, section, words):
    player = Driver(lambda app: Reference(app, Ruleset(kneeling=35)))
    player.press("ctrl+f")
    player.type(word)
    player.click(section)
    player.wait(0)
    assert player.sees(words) and player.faults() == []
