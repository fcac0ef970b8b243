"""`list`, `check`, `npc` and `odds`."""

import pytest

from skirmish.content.figures.loading import load_figure
from skirmish.content.folders import MAPS
from tests.cli.running import run
from tests.content.saves.battles import KEPT
from tests.content.typing_in import written

TWO_GUARDS = 'board = "..."\nsides = [{ figures = { like = "guard" } }, { figures = { like = "guard" } }]'


def test_list_gives_names_shipped_and_own(home):
    written(home / "figures" / "Ogre.toml", "rating = 20")
    written(home / "figures" / "broken.toml", "rating = 0")
    names = run("list", "--json").json
    assert {"scenarios", "figures", "weapons", "armour", "shields", "spells", "studies"} <= names.keys()
    assert {"guard", "ogre", "broken"} <= set(names["figures"])
    assert names["rulesets"] == ["classic", "gritty", "no-maths", "rolled-armour", "swashbuckler", "tabletop"]
    assert "has mistakes" in run("list", "Figures").out


def test_everything_listed_checks():
    names = run("list", "--json").json
    for kind, word in (("figures", "figure"), ("rulesets", "ruleset"), ("scenarios", "scenario")):
        for name in names[kind]:
            assert run("check", name, "--kind", word, "--json").json["kind"] == word


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ('like = "guard"', "figure"),
        ('like = "gritty"', "ruleset"),
        ("law = 5\nchaos = 3", "figure"),
        ('law = "15"', "ruleset"),
        ('armor_penalty = "none"', "ruleset"),
        ("[armour.tin]\npoints = 1", "gear"),
        ("[skills]\ndodge = 1", "figure"),
        (TWO_GUARDS, "scenario"),
    ],
)
def test_check_tells_what_a_file_is(tmp_path, text, kind):
    path = written(tmp_path / "a.toml", text)
    assert run("check", path, "--json").json["kind"] == kind
    assert f"is a sound {kind}" in run("check", path).out


@pytest.mark.parametrize(("text", "nearest"), [('gradng = "ladder"', "grading"), ("ratin = 3", "rating")])
def test_check_suggests_a_key_even_if_none_is_right(tmp_path, text, nearest):
    assert f'did you mean "{nearest}"' in run("check", written(tmp_path / "a.toml", text)).err


def test_check_reads_maps_and_saves():
    facts = run("check", MAPS / "template.tmx", "--json").json
    assert (facts["terrain"][0], facts["zones"]["west"][0]) == ("." * 24, [2, 4])
    assert run("check", KEPT / "format-1.json", "--json").json["players"] == {
        "Blue": "a person",
        "Red": "quick",
    }


def test_bad_input_names_file_place_and_mend(tmp_path):
    path = written(tmp_path / "a.toml", 'rating = 9\narmour = "ful plate"')
    message = f'{path}: line 2, armour: unknown armour "ful-plate"; did you mean "full-plate"?\n'
    assert run("check", path, "--json") == (2, "", message)
    assert [run("check", file).status for file in (tmp_path, tmp_path / "no.toml", "no", "", "a" * 999)] == [
        2
    ] * 5


def test_npc_prints_a_file_that_loads(tmp_path):
    command = ("npc", 13, "--best", "int,cha", "--weak", "str", "--weapon", "rapier", "--name", '"[b]=')
    facts = run(*command, "--json").json
    assert list(facts["characteristics"].values()) == [8, 11, 11, 13, 11, 11, 13, 10]
    assert (facts["hit_points"], facts["magic_points"], facts["skills"]) == (
        13,
        11,
        {"dodge": 55, "rapier": 65},
    )
    figure = load_figure(written(tmp_path / "a.toml", run(*command).out))
    assert (figure.name, figure.characteristics.INT, figure.skill("rapier")) == ('"[b]=', 13, 65)
    assert run("npc", 0).status == run("npc", 9, "--best", "wit").status == 2


@pytest.fixture
def pair(tmp_path):
    attacker = 'weapons = ["club", "musket"]\nskills = { club = 60, musket = 60 }'
    target = 'armour = "half-plate"\nshield = "buckler"\nskills = { dodge = 70, shield = 45 }'
    return written(tmp_path / "a.toml", attacker), written(tmp_path / "b.toml", target)


def test_odds_by_hand(pair):
    # Against 7 points: 01–03 do 6 ignoring armour; 04–12 do 1D6+1D4−7, which is 3, 2 or 1 in 1, 2 or 3 of 24.
    facts = run("odds", *pair, "--defence", "none", "--json").json
    wounds = {"1": 0.09 * 3 / 24, "2": 0.09 * 2 / 24, "3": 0.09 / 24, "6": 0.03}
    assert facts["damage"] == pytest.approx({"0": 1 - sum(wounds.values()), **wounds})
    assert (facts["chance"], facts["mean"], facts["fell"]) == (60, pytest.approx(0.18 + 0.09 * 10 / 24), 0)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", (60, "dodge", 45, 7)),
        ("--defence parry", (60, "shield-parry", 20, 7)),
        ("--defense dodge --set armour_penalty=none --set feints=anyone --feint 20", (40, "dodge", 50, 7)),
        ("--weapon Musket", (60, "dodge", 45, 4)),
        ("--weapon musket --range 1 --defence block", (30, "none", 0, 4)),
        ("--weapon musket --range 2 --set firearm_armour=full", (120, "dodge", 45, 7)),
        ("--weapon musket --range 41 --rules classic", (30, "dodge", 25, 4)),
        ("--weapon longbow --defence block", (5, "block", 15, 7)),
    ],
)
def test_odds_options(pair, options, expected):
    facts = run("odds", *pair, *options.split(), "--json").json
    assert (facts["chance"], facts["defence"], facts["defence_chance"], facts["armour"]) == expected
    assert sum(facts["damage"].values()) == pytest.approx(1)


def test_odds_are_itemised_and_charted(pair):
    text = run("odds", *pair, "--weapon", "musket", "--range", 2).out
    assert all(
        words in text for words in ("120 (skill 60, point blank Easy)", "armour -25", "4 (half plate, 7")
    )
    assert "#" * 30 in text


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--range 2", "not engaged"),
        ("--weapon musket --range 81", 'no further than 80"'),
        ("--feint 5", "Only a master"),
        ("--weapon clib", 'did you mean "club"'),
        ("--rules clasic", 'did you mean "classic"'),
    ],
)
def test_odds_of_an_impossible_attack(pair, options, words):
    ran = run("odds", *pair, *options.split())
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err
