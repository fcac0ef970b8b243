from dataclasses import replace

import pytest

from skirmish.content.figures.loading import build_figure, load_catalogue, load_figure, load_gear
from skirmish.content.figures.looks import GROOMINGS
from skirmish.rules.model.gear import Armour, Shield, Weapon
from skirmish.rules.odds.dice import Dice
from skirmish.ui.art.figures.look import GROOMING
from tests.content.typing_in import mistakes, written

MUSKETEER = """\
name = "Musketeer"
like = "guard"
rating = 12
str = 12
weapons = ["musket", "rapier"]
armour = "hard-leather"
shield = "buckler"
paper_tiger = false
spells = []
skills = { musket = 60, rapier = "expert", dodge = 40, shield = 35 }
"""
KATANA = '[{}weapons.katana]\ndamage = "{}"\n'


def test_a_figure_file(tmp_path):
    figure = load_figure(written(tmp_path / "own.toml", MUSKETEER))
    assert (figure.name, figure.hit_points, figure.characteristics.STR) == ("Musketeer", 12, 12)
    assert [weapon.name for weapon in figure.weapons] == ["musket", "rapier"]
    assert (figure.armour.points, figure.shield.block) == (2, 15)
    skills = [figure.skill(name) for name in ("musket", "rapier", "dodge", "shield", "swim")]
    assert skills == [60, 70, 40, 35, 50]


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("name =", "\ufeffName ="),
        ("hard-leather", " Hard Leather "),
        ("hard-leather", "hard_leather"),
        ("armour", "ARMOR"),
        ("paper_tiger = false", '"Paper Tiger" = "No"'),
        ("musket = 60", 'Musket = "60 %"'),
        ("musket = 60", "musket = 60.0"),
        ("str = 12", 'STR = "12"'),
        ("expert", "Expert"),
    ],
)
def test_it_reads_the_same_however_it_is_typed(tmp_path, clean, typed):
    plain = load_figure(written(tmp_path / "a.toml", MUSKETEER))
    assert load_figure(written(tmp_path / "b.toml", MUSKETEER.replace(clean, typed))) == plain


def test_an_instant_figure():
    figure = build_figure(
        {"rating": 13, "best": ["int", "cha", "persuade"], "weak": "str", "weapons": "club"}
    )
    assert tuple(figure.characteristics) == (8, 11, 11, 13, 11, 11, 13, 10)
    assert figure.hit_points == 13
    assert [figure.skill(name) for name in ("club", "persuade", "dodge", "shield")] == [65, 65, 55, 55]


def test_a_rating_favours_dex_and_fills_in_only_what_is_not_given():
    figure = build_figure({"rating": 15, "con": 6, "shield": "buckler", "skills": {"dodge": 20}})
    assert tuple(figure.characteristics) == (13, 6, 13, 13, 13, 15, 13, 10)
    assert (figure.hit_points, figure.skill("shield"), figure.skill("dodge")) == (10, 75, 20)  # (6 + 13) / 2


def test_a_new_rating_remakes_a_rated_figure():
    figure = build_figure({"like": "guard", "rating": 16, "shield": "none"})
    assert (figure.name, figure.hit_points, figure.skill("broadsword"), figure.shield) == (
        "Guard",
        16,
        80,
        None,
    )


def test_without_a_rating_everything_is_at_its_base():
    figure = build_figure({"con": 13, "siz": 12, "dex": 14, "weapons": ["halberd"]})
    assert figure.hit_points == 13
    skills = [figure.skill(name) for name in ("halberd", "fist", "dodge", "shield", "first-aid", "swim")]
    assert skills == [15, 25, 28, 15, 30, 10]


def test_grades_stand_for_numbers():
    grades = {
        "greatsword": "novice",
        "dodge": "novice",
        "club": "competent",
        "mace": "expert",
        "ride": "master",
    }
    assert list(build_figure({"rating": 12, "skills": grades}).skills.values()) == [5, 24, 35, 70, 110]


def test_a_paper_tiger_keeps_all_but_its_hit_points():
    tiger = build_figure({"like": "knight", "paper_tiger": True, "hit_points": 20})
    assert tiger == replace(load_figure("knight"), hit_points=3, paper_tiger=True)


def test_every_mistake_comes_at_once_with_its_line(tmp_path):
    text = """\
nmae = "Bob"
str = "lots"
weapons = [
  "rapier",
  "muskett",
]
armour = "ring-mail"
armor = "none"
look = "tricorne"
[skills]
dodg = 40
rapier = "exprt"
"""
    path = written(tmp_path / "bob.toml", text)
    assert [line.removeprefix(f"{path}: ") for line in mistakes(load_figure, path)] == [
        'line 1, nmae: unknown key "nmae"; did you mean "name"?',
        'line 2, str: "lots" is not a whole number; write one from 1 to 1000',
        'line 5, weapons[2]: unknown weapon "muskett"; did you mean "musket"?',
        'line 7, armour: "armour" and "armor" are the same key; keep only one',
        'line 9, look: unknown look "tricorne"; did you mean "tricorn"?',
        'line 11, skills.dodg: unknown skill "dodg"; did you mean "dodge"? '
        'If not, list it as gear.skills = ["dodg"]',
        'line 12, skills.rapier: unknown grade of skill "exprt"; did you mean "expert"?',
    ]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({"best": "dex"}, "without a rating"),
        ({"rating": 9, "best": "dex", "weak": "dex"}, "among the best"),
        ({"rating": 9, "weak": "dodge"}, "unknown characteristic"),
        ({"str": True}, "not a whole number"),
        ({"skills": {"dodge": 0.6}}, "not a whole number"),
        ({"skills": {"dodge": 1001}}, "limit of 1000"),
        ({"name": "a\x1b[31m"}, "control character"),
        ({"name": "a" * 81}, "limit of 80"),
        ({"look": "hood crown"}, "too many words"),
        ({"like": "gaurd"}, 'did you mean "guard"'),
        ({"gear": {"weapons": {"x": {"damage": "101d6"}}}}, "limit of 100 dice"),
        ({"gear": {"weapons": {"x": {}}}}, "damage: is missing"),
        ({"gear": {"weapons": {"x": {"damage": 1, "range": 5}}}}, "only for missiles"),
        ({"gear": {"weapons": {"fist": {"damage": 9}}}}, "fixed by the rules"),
        ({"gear": {"spells": {"x": {"points": 1, "range": 1}}}}, "does nothing"),
        ({"gear": {"spells": {"x": {"points": 1, "range": 1, "armour": 2}}}}, "how long"),
        ({"gear": {"spells": {"x": {"points": 1, "range": 1, "summons": "hero"}}}}, "not a paper tiger"),
        ({"gear": {"figures": {"unused": {"armour": "tin"}}}}, "unknown armour"),
    ],
)
def test_a_mistake_is_told_once(data, words):
    (only,) = mistakes(build_figure, data)
    assert words in only


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name = “Bob”", "straight quotes"),
        ("name =\u00a0'Bob'", "U+00A0"),
        ("```toml\nstr = 1\n```", "take out the lines"),
        ("hit points = 3", "hit_points"),
        ("str = 1\nstr = 2", "each key once"),
        ("a = " + "[" * 5000, "too deep"),
        ("a = " + "9" * 5000, "too long"),
        ("a." * 20_000 + "a = 1", "nested deeper"),
        ("#" * 600_000, "limit of 500,000 bytes"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_what_is_not_toml_says_how_to_mend_it(tmp_path, text, words):
    assert words in mistakes(load_figure, written(tmp_path / "a.toml", text))[0]


def test_another_encoding_is_named(tmp_path):
    (tmp_path / "a.toml").write_bytes(MUSKETEER.encode("utf-16"))
    assert "save it as UTF-8" in mistakes(load_figure, tmp_path / "a.toml")[0]


def test_like_in_a_circle(tmp_path):
    written(tmp_path / "b.toml", 'like = "a.toml"')
    (only,) = mistakes(load_figure, written(tmp_path / "a.toml", 'like = "b"'))
    assert "circle (b → a.toml)" in only


def test_a_figure_may_start_from_the_one_that_it_hides(home):
    written(home / "figures" / "Knight.toml", 'like = "knight"\ndex = 18')
    knight = load_figure("knight")
    assert (knight.characteristics.DEX, knight.armour.name) == (18, "full-plate")


def test_the_nearest_gear_wins(home, tmp_path):
    path = tmp_path / "mine" / "samurai.toml"
    written(home / "gear" / "japan.toml", KATANA.format("", "1d4"))
    assert str(load_figure(written(path, 'weapons = "Katana"')).weapons[0].damage) == "1D4"
    written(path.with_name("gear.toml"), KATANA.format("", "1d6"))
    assert str(load_figure(path).weapons[0].damage) == "1D6"
    written(path, 'weapons = "katana"\n' + KATANA.format("gear.", "1d8 + 1"))
    assert load_figure(path).weapons[0].damage == Dice(((1, 8),), 1)


def test_own_gear_dresses_shipped_figures_too(home):
    written(home / "gear" / "a.toml", "[armour.full-plate]\npoints = 3\n[figures.ogre]\nsiz = 30")
    assert load_figure("knight").armour.points == 3
    assert build_figure({"like": "knight"}).armour.points == 3
    assert (load_figure("Ogre").name, load_figure("ogre").hit_points) == ("Ogre", 20)


def test_a_spell_cannot_summon_its_own_caster_for_ever(tmp_path):
    text = 'paper_tiger = true\nspells = "twin"\n[gear.spells.twin]\npoints = 1\nrange = 1\nsummons = "imp"'
    assert "twin" in mistakes(load_figure, written(tmp_path / "imp.toml", text))[0]


def test_a_gear_file_can_be_checked_alone(tmp_path):
    assert list(load_gear(written(tmp_path / "gear.toml", KATANA.format("", "1d4")))[0].weapons) == ["katana"]


def test_the_armoury():
    known = load_catalogue()
    musket = Weapon(
        "musket", 25, Dice.parse("1D10+4"), "impale", "firearm", 2, range=40, reload=2, misfire=95
    )
    assert known.weapons["musket"] == musket
    assert known.weapons["dagger"] == Weapon(
        "dagger", 25, Dice.parse("1D4"), "impale", "melee", 1, "short", 15, 3
    )
    assert known.armour["ballistic-vest"] == Armour("ballistic-vest", 4, 5, 5, firearm=8)
    assert known.shields["tower-shield"] == Shield("tower-shield", 60, 26)
    assert known.spells["summon"].summons.hit_points == 3


@pytest.mark.parametrize("name", load_catalogue().figures)
def test_shipped_figures_can_fight(name):
    figure = load_figure(name)
    weapons = [weapon.name for weapon in figure.weapons]
    assert min(map(figure.skill, weapons)) >= (100 if figure.armour.name == "full-plate" else 40)
    assert "musket" not in weapons or "bayonet" in weapons
    assert not figure.spells or figure.characteristics.POW >= 16


def test_every_grooming_that_can_be_typed_is_drawn():
    assert set(GROOMINGS) == set(GROOMING)
    assert build_figure({"look": "Long Beard, pointed hat"}).look == "pointed-hat long-beard"


@pytest.mark.parametrize(
    ("typed", "look"),
    [("Winged Demon", "demon winged"), ("mounted, beard great helm", "great-helm beard mounted"),
     ("wyvern", "dragon"), ("winged", "winged")],
)  # fmt: skip
def test_a_look_takes_additions_and_synonyms(typed, look):
    assert build_figure({"look": typed}).look == look
