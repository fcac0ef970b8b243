"""What a file says and the game would ignore is named; a sound file draws no caution."""

from dataclasses import replace

import pytest

from skirmish import ContentWarning, build_figure, load_figure, load_ruleset, load_scenario, load_study, odds
from skirmish.content.cautions import figure_cautions, scenario_cautions
from skirmish.content.errors import collected_cautions
from skirmish.content.scenarios.loading import build_scenario
from skirmish.content.scenes.loading import load_scene
from skirmish.content.search_paths import FIGURES, SCENARIOS, SCENES, STUDIES
from skirmish.rules.model.ruleset import Ruleset
from tests.content.typing_in import mistakes, written

ROOM = "....................\n......###...........\n......#.#...........\n......###...........\n" + "." * 20


def cautions(load, *arguments):
    with collected_cautions() as found:
        load(*arguments)
    return found


def two_sides(board, first, second=None, **keys):
    sides = [{"name": "A", **first}, {"name": "B", "figures": [second or {"like": "guard", "at": [18, 2]}]}]
    return build_scenario({"board": board, "sides": sides, **keys})


def with_spell(**keys):
    spell = {"points": 2, "range": 10, **keys}
    return {"pow": 18, "spells": ["hex"], "gear": {"spells": {"hex": spell}}}


def test_nothing_shipped_draws_a_caution():
    with collected_cautions() as found:
        found += [each for name in SCENARIOS.names() for each in scenario_cautions(load_scenario(name))]
        found += [
            each for name in FIGURES.names() for each in figure_cautions(load_figure(name), load_ruleset())
        ]
        [*map(load_study, STUDIES.names()), *map(load_scene, SCENES.names())]
    assert found == []


@pytest.mark.parametrize(
    ("keys", "hit_points"),
    [
        ({"like": "guard", "con": 18, "siz": 18}, 18),
        ({"rating": 13, "con": 18}, 15),  # SIZ is 11
        ({"rating": 13, "str": 18}, 13),
        ({"rating": 13, "siz": 18, "hit_points": 9}, 9),
    ],
)
def test_hit_points_are_the_rating_unless_con_or_siz_is_given(keys, hit_points):
    assert build_figure(keys).hit_points == hit_points


def test_nobody_is_set_out_in_a_sealed_room():
    scenario = two_sides(
        ROOM, {"zone": "west", "figures": [{"like": "guard", "count": 5}]}, zones={"west": [0, 0, 8, 5]}
    )
    assert (7, 2) not in {figure.square for figure in scenario.figures}
    assert scenario_cautions(scenario) == []


MOATED = "....~~~.~~~.........\n" * 3 + "....~~~~~~~.........\n" * 3 + "." * 20  # too wide to leap


@pytest.mark.parametrize(
    ("board", "like", "cut_off"),
    [(ROOM, "guard", "walls"), (ROOM, "archer", "walls"), (MOATED, "guard", "a gap")],
)
def test_a_figure_that_can_never_fight_is_named(board, like, cut_off):
    figures = [{"like": like, "name": "Ann", "at": [7, 2]}, {"like": "guard", "at": [0, 0]}]
    [caution] = scenario_cautions(two_sides(board, {"figures": figures}))
    assert caution.startswith("Ann at [7, 2] can never get at an enemy") and cut_off in caution


def test_an_archer_on_an_island_is_no_cause_for_caution():
    figures = [{"like": "archer", "at": [7, 2]}, {"like": "guard", "at": [0, 0]}]
    assert scenario_cautions(two_sides(ROOM.replace("#", "~"), {"figures": figures})) == []


@pytest.mark.parametrize(
    ("keys", "hostile"),
    [
        ({"melee_chance": -20, "rounds": 3}, True),
        ({"melee_damage": -2, "rounds": 3, "targets": "friend"}, False),
        ({"melee_chance": 20, "rounds": 3}, False),
        ({"melee_chance": -20, "armour": 2, "rounds": 3, "targets": "Enemy"}, True),
    ],
)
def test_a_spell_with_only_penalties_is_for_enemies(keys, hostile):
    assert cautions(build_figure, with_spell(**keys)) == []
    assert build_figure(with_spell(**keys)).spells[0].hostile == hostile


def with_weapon(**keys):
    return {"gear": {"weapons": {"gun": {"kind": "firearm", "damage": "1d6", "range": 9, **keys}}}}


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        (with_spell(damage="1d6", rounds=3), "hex.rounds"),
        (with_spell(heals="1d6", ignores_armour=True), "hex.ignores_armour"),
        (with_spell(melee_chance=-20, melee_damage=2, rounds=3), "hex: both helps and harms"),
        (with_spell(summons="thug", damage="1d6"), "hex.summons"),
        (with_spell(summons="thug", area=1), "hex.area"),
        (with_spell(damage="1d6", range=0), "hex.range"),
        (with_weapon(shots=6), "gun.shots"),
        (with_weapon(attacks=2, reload=1), "gun.attacks"),
        (with_weapon(length="long"), "gun.length"),
        ({"like": "thug", "hit_points": 10}, "hit_points"),
        ({"like": "knight", "rating": 18}, "rating"),
        ({"like": "ogre", "con": 18, "gear": {"figures": {"ogre": {"hit_points": 30}}}}, "con"),
    ],
)
def test_a_key_that_counts_for_nothing_is_named(keys, place):
    with pytest.warns(ContentWarning, match=place):
        build_figure(keys)


def test_a_caster_that_can_never_cast_is_named_under_the_rules_in_force():
    priest = build_figure(with_spell(damage="1d6", points=15) | {"pow": 14})
    assert "needs POW 16" in figure_cautions(priest, Ruleset())[0]
    assert "never pay for hex" in figure_cautions(priest, Ruleset(min_pow=10))[0]
    assert figure_cautions(build_figure(with_spell(damage="1d6") | {"pow": 14}), Ruleset(min_pow=10)) == []


def test_zones_of_law_need_casting_against_law():
    ritual = load_scenario("stop-the-ritual")
    assert "zones of Law" in scenario_cautions(replace(ritual, rules=Ruleset()))[0]


def test_your_own_gear_serves_every_figure_and_a_shipped_scenario_says_that_it_does_not(home):
    written(
        home / "gear" / "mine.toml", '[weapons.broadsword]\ndamage = "9D6"\n[weapons.rapier]\ndamage = "9D6"'
    )
    by_name, alike = load_figure("duellist"), build_figure({"like": "duellist"})
    assert by_name == alike and str(odds(by_name, alike).harm.dice) == "9D6"
    [caution] = cautions(load_scenario, "duel-of-masters")
    assert "rapier and not your own" in caution


def test_two_files_that_define_one_name(home):
    for name in ("a", "b"):
        written(home / "gear" / f"{name}.toml", '[weapons.katana]\ndamage = "1D10"')
    [caution] = cautions(load_figure, "guard")
    assert "b.toml: line 1, weapons.katana" in caution and "a.toml, which is ignored" in caution


def test_a_figure_in_gear_and_in_a_file_beside_it(tmp_path):
    written(tmp_path / "gear.toml", "[figures.wolf]\nrating = 9")
    written(tmp_path / "wolf.toml", "rating = 12")
    [caution] = cautions(load_figure, written(tmp_path / "pup.toml", 'like = "wolf"'))
    assert "wolf.toml, which is ignored" in caution


@pytest.mark.parametrize("load", [load_figure, lambda name: build_figure({"like": name})])
def test_two_files_whose_names_are_spelt_alike_are_refused(home, load):
    for name in ("cave-troll", "Cave Troll"):
        written(home / "figures" / f"{name}.toml", "rating = 12")
    assert "Cave Troll.toml and cave-troll.toml" in mistakes(load, "cave-troll")[0]


@pytest.mark.parametrize(
    ("figures", "vary", "words"),
    [
        ('{like = "thug"}', "a.hit_points = [3, 10]", "changes nothing"),
        ('{like = "thug"}, {like = "guard"}', "a.hit_points = [5, 10]", "not change the paper tigers"),
        ("{hit_points = 12}", "a.con = [3, 10]", "changes no hit points"),
        ('{like = "knight"}', "a.rating = [9, 15]", "does not change the skill"),
        ('{like = "sorcerer"}', "a.pow = [12, 18]", "In some cells: Sorcerer can never cast"),
    ],
)
def test_a_study_names_what_it_varies_in_vain(tmp_path, figures, vary, words):
    text = f'[vary]\n{vary}\n[[sides]]\nname = "A"\nfigures = [{figures}]\n'
    text += '[[sides]]\nfigures = [{like = "archer"}]'
    with pytest.warns(ContentWarning, match=words):
        study = load_study(written(tmp_path / "study.toml", text))
    assert len(study.cautions) == 1
