from dataclasses import replace

import pytest

from skirmish.content.rulesets import load_ruleset, with_options, with_settings
from skirmish.rules.model.options import OPTIONS, option_text
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.dice import Dice
from tests.content.typing_in import mistakes, written


def test_the_shipped_rulesets():
    assert load_ruleset("tabletop") == Ruleset()
    assert load_ruleset("No Maths") == Ruleset("no-maths", grading="confirm", difficulty="flip")
    assert load_ruleset("classic") == Ruleset(
        "classic", declarations="fastest-first", magic_timing="phase", armour_penalty="physical",
        missile_dodge="hard", feints="off", wounds="major", sweep=False, engaged_casting=False,
    )  # fmt: skip
    assert load_ruleset("gritty") == Ruleset(
        "gritty", grading="ladder", ties="skill-grade", initiative="dex-d10", wounds="locations",
        magic_timing="banded", casting="law", allegiance="chaos",
    )  # fmt: skip


@pytest.mark.parametrize("option", OPTIONS)
def test_every_value_can_be_typed(option):
    for value in [*OPTIONS[option].values, *OPTIONS[option].numbers[-1:]] or [22]:
        typed = f"{option.replace('_', '-').upper()} = {option_text(value).replace('-', ' ').title()}"
        assert option_text(getattr(with_settings(Ruleset(), [typed]), option)) == option_text(value)


def test_law_may_be_dice():
    assert with_options(Ruleset(), {"law": "2d8 + 6"}).law == Dice(((2, 8),), 6)


def test_a_ruleset_may_start_from_another(home):
    written(home / "rulesets" / "classic.toml", 'like = "classic"\ndown_at = 0')
    written(home / "rulesets" / "Our Club.toml", 'like = "classic"\narmor-penalty = "None"')
    club = load_ruleset("our-club")
    assert club == replace(load_ruleset("classic"), name="Our Club", armour_penalty="none")
    assert (club.down_at, club.wounds) == (0, "major")


def test_like_in_a_circle(tmp_path):
    written(tmp_path / "b.toml", 'like = "a"')
    assert "circle" in mistakes(load_ruleset, written(tmp_path / "a.toml", 'like = "b"'))[0]


def test_every_wrong_setting_is_told():
    assert mistakes(with_settings, Ruleset(), ["wound=major", "down_at=21", "brawl", "feints=master"]) == [
        '--set: wound: unknown option "wound"; did you mean "wounds"?',
        '--set: down_at: "21" is over the limit of 20; write a number from 0 to 20',
        '--set: "brawl" has no value; write option=value',
        '--set: feints: unknown value "master"; did you mean "masters"?',
    ]
