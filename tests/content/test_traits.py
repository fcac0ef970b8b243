from dataclasses import replace

import pytest

from skirmish.content.errors import collected_cautions
from skirmish.content.export import figure_mapping, scenario_mapping, write_ruleset
from skirmish.content.figures.loading import build_figure, load_catalogue, load_figure
from skirmish.content.rulesets import load_ruleset, with_settings
from skirmish.content.scenarios.loading import build_scenario
from skirmish.lab.run.studies import load_study
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import suggestion
from skirmish.rules.odds.dice import Dice
from skirmish.words.traits import explained
from tests.content.typing_in import mistakes, written
from tests.rules.random_traits import numbered_trait

SIDES = [{"figures": [{"like": "guard"}]}, {"figures": [{"like": "knight"}]}]


def names(things):
    return [thing.name for thing in things]


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ('when = { strenght = 3 }, change = "attack", add = 1', 'did you mean "str"?'),
        ('when = { "foe.armor_ponts" = 3 }, change = "attack", add = 1', 'did you mean "foe.armour_points"?'),
        ('when = { weapon = "rapeir" }, change = "attack", add = 1', 'did you mean "rapier"?'),
        (
            'when = { weapon = ["not club", "not mace"] }, change = "attack", add = 1',
            '"not club and not mace"',
        ),
        ('when = { str = "> 12 and < 9" }, change = "attack", add = 1', "could never hold"),
        ('when = { prone = "> 1" }, change = "attack", add = 1', "not a number"),
        ('when = { range = 3 }, change = "walk", add = 1', "only in an attack"),
        ('when = { grade = "special" }, change = "damage", add = 1', "before the roll"),
        ('when = { "foe.round" = 1 }, change = "damage", add = 1', 'write just "round"'),
        ('change = "atack", add = 1', 'did you mean "attack"?'),
        ('change = "str", add = 1', "fixed for the battle"),
        ('change = "attack"', "by nothing"),
        ('change = "attack", times = 2', "use add or ease or forbid"),
        ('change = "attack", add = "1D6"', "only to damage"),
        ('change = "damage", times = -1', "from 0 to 10"),
        ('change = "damage", times = nan', "from 0 to 10"),
        ('change = "damage", times = 2, per = "str"', "multiplies an add"),
        ('change = "damage", add = 2, per = "weapon"', "not a number"),
        ('change = "rank", of = "foe", add = 1', "nothing would read it"),
        ('change = "attack", add = 1, limit = "round"', "for a trigger"),
        ('on = "parry", do = "attack"', 'did you mean "parries"?'),
        ('on = "hits"', "has no do"),
        ('on = "round-end", do = "damage", amount = 1', "there is no foe"),
        ('on = "round-end", do = "heal", amount = 1, when = { "foe.prone" = true }', "only in an attack"),
        ('on = "fells", do = "push"', "has fallen"),
        ('on = "hits", do = "push", when = { grade = "fumble" }', "could never hold"),
        ('on = "hits", do = "damage"', "has no amount"),
        ('on = "hits", do = "disarm", amount = 2', "nothing would read it"),
        ('on = "hits", do = "give", trait = "posioned"', 'did you mean "poisoned"?'),
        ('on = "hits", do = "give", trait = "dark", rounds = 1, until = "activation"', "keep one"),
        ('on = "hits", do = "push", amount = 99', "limit of 12"),
        ('on = "hits", do = "attack", to = "self"', "cannot fire"),
        ('on = "fails", do = "stun"', 'only for do = "reroll"'),
        ('on = "hits", do = "reroll"', "only a failed roll"),
        ('on = "hits", do = "stun", uses = 2', "add limit"),
        ('on = "hits", do = "take"', "has no trait to take"),
        ('on = "hits", do = "stun", change = "attack"', "either a change"),
    ],
)
def test_an_effect_that_could_not_count_is_refused_at_its_line(tmp_path, effect, words):
    lines = ('like = "tabletop"', "[gear.traits.mine]", "effects = [", '{ change = "walk", add = 1 },')
    text = "\n".join((*lines, f"{{ {effect} }},", "]"))
    (mistake,) = mistakes(load_ruleset, written(tmp_path / "rules.toml", text))
    assert "line 5" in mistake and words in mistake


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"gear": {"traits": {"mine": {"effects": [{"change": "walk", "add": 1}] * 21}}}}, "limit of 20"),
        ({"traits": [f"t{n}" for n in range(31)]}, "limit of 30"),
        (
            {"gear": {"traits": {"mine": {"effects": [{"change": "damage", "add": "21D6"}]}}}},
            "limit of 20 dice",
        ),
        ({"gear": {"traits": {"beast": {}}}}, "fixed by the rules"),
        (
            {"gear": {"traits": {"mine": {"manoeuvre": True, "effects": {"change": "parry", "add": 5}}}}},
            "own attack",
        ),
        ({"gear": {"traits": {"a": {"like": "b"}, "b": {"like": "a"}}}}, "circle"),
        ({"gear": {"armour": {"mine": {"like": "ful-plate"}}}}, 'did you mean "full-plate"?'),
        ({"traits": ["ripost"]}, 'did you mean "riposte"?'),
        ({"weapons": ["claws"], "routine": ["claws", "sting"]}, "unknown weapon of this figure"),
        ({"str": "4D8"}, "its average, 18"),
    ],
)
def test_other_mistakes(keys, words):
    assert words in mistakes(build_figure, keys)[0]


@pytest.mark.parametrize(
    ("typed", "known", "offered"),
    [
        ("knife", ["rifle"], False),
        ("lance", ["mace"], False),
        ("muskte", ["musket"], True),
        ("sword", ["broadsword"], True),
    ],
)
def test_a_match_is_offered_only_when_it_is_near(typed, known, offered):
    assert ("did you mean" in suggestion(typed, known)) == offered


def test_gear_like_other_gear_is_a_whole_entry():
    armour = {"fitted": {"like": "Full Plate", "penalty": 25}, "dented": {"like": "fitted", "points": "2D4"}}
    worn = build_figure({"armour": "dented", "gear": {"armour": armour}}).armour
    assert (worn.stops, worn.penalty, worn.physical) == (Dice.parse("2D4"), 25, 25)


def test_a_list_of_traits_replaces_or_amends_the_inherited_one():
    with collected_cautions() as cautions:
        assert names(build_figure({"like": "wolf", "traits": ["venom"]}).traits) == ["venom"]
    assert '"+venom"' in cautions[0]
    assert names(build_figure({"like": "wolf", "traits": ["+venom", "-pack hunter"]}).traits) == [
        "beast",
        "venom",
    ]


def test_a_sheet_as_people_type_it():
    sword = {"damage": "1D10+1+db", "hands": "1 or 2", "special": "Bleeding"}
    skills = {"Bastard Sword": "112%", "kite shield": 85, "Language (Common)": 80, "brawl": 55, "dance": 30}
    keys = {
        "hp": 15,
        "notes": "Owes money",
        "weapons": ["bastard sword", "sling"],
        "shield": "kite",
        "armour": "chain",
    }
    figure = build_figure({**keys, "skills": skills, "gear": {"weapons": {"bastard sword": sword}}})
    weapon = figure.weapons[0]
    assert (weapon.damage, weapon.hands, weapon.special) == (Dice.parse("1D10+1"), 1, "bleed")
    assert dict(figure.skills) == {
        "bastard-sword": 112,
        "shield": 85,
        "language-(common)": 80,
        "fist": 55,
        "dance": 30,
    }
    assert (figure.hit_points, figure.notes, figure.armour.name) == (15, "Owes money", "chain-mail")


def test_a_dull_creature_with_only_natural_weapons_is_a_beast_unless_it_says_not():
    wolf = {"int": 5, "weapons": ["bite"]}
    assert names(build_figure(wolf).traits) == ["beast"]
    tame = build_figure({**wolf, "traits": []})
    assert (
        tame.traits
        == build_figure({**wolf, "int": 10}).traits
        == build_figure(figure_mapping(tame)).traits
        == ()
    )


@pytest.mark.parametrize("name", load_catalogue().figures)
def test_every_shipped_figure_is_written_and_read_back_the_same(name):
    assert build_figure(figure_mapping(load_figure(name))) == load_figure(name)


@pytest.mark.parametrize("first", range(0, 120, 40))
def test_random_traits_are_written_read_back_and_explained(tmp_path, first):
    traits = tuple(sorted(map(numbered_trait, range(first, first + 25)), key=lambda trait: trait.name))
    rules = replace(Ruleset("mine").with_gear(*traits), traits=traits)
    write_ruleset(tmp_path / "mine.toml", rules)
    assert load_ruleset(tmp_path / "mine.toml") == rules
    assert all(explained(trait).endswith(".") and "{" not in explained(trait) for trait in traits)


def test_a_scenario_keeps_its_zone_traits_and_house_rules_when_written():
    gear = {"traits": {"slippery": {"effects": [{"change": "dodge", "ease": "hard"}]}}}
    ground = {"board": "......\n" * 4, "zones": {"ice": [[0, 0, 2, 2]]}, "zone_traits": {"ice": ["slippery"]}}
    scenario = build_scenario(
        {**ground, "gear": gear, "sides": SIDES, "rules": "rolled-armour", "options": {"traits": "fatigue"}}
    )
    assert build_scenario(scenario_mapping(scenario)) == scenario
    assert (names(scenario.zone_traits["ice"]), names(scenario.rules.traits)) == (["slippery"], ["fatigue"])


def test_settings_name_traits_and_numbers_in_gear():
    settings = [
        "traits=Strong Back",
        "traits=fatigue",
        "gear.traits.strong-back.times=1/4",
        "gear.armour.full-plate.penalty=25",
    ]
    rules = with_settings(Ruleset(), settings)
    assert (names(rules.traits), rules.traits[1].effects[0].times) == (["fatigue", "strong-back"], 0.25)
    assert rules.version_of(load_figure("knight").armour).penalty == 25
    assert 'did you mean "penalty"?' in mistakes(with_settings, rules, ["gear.armour.full-plate.penlty=1"])[0]


STUDY = """
[[sides]]
name = "Blue"
figures = [{ like = "knight" }, { name = "Dog", like = "wolf" }]
[[sides]]
name = "Red"
figures = [{ like = "duellist" }]
[gear.traits.grit]
effects = [{ change = "wound", add = -1 }]
[vary]
"""


def cells(tmp_path, vary):
    return [cell.ends[0] for cell in load_study(written(tmp_path / "study.toml", STUDY + vary)).cells]


def test_a_study_varies_traits_gear_and_a_number_down_to_none(tmp_path):
    assert [
        names(each.rules.traits) for each in cells(tmp_path, 'traits = ["none", "grit", "grit, pain"]')
    ] == [[], ["grit"], ["grit", "pain"]]
    dogs = [each.figures[1].profile for each in cells(tmp_path, 'Dog.traits = ["none", "grit"]')]
    assert [names(dog.traits) for dog in dogs] == [["beast", "pack-hunter"], ["beast", "grit", "pack-hunter"]]
    assert [len(each.figures) for each in cells(tmp_path, "Dog.number = [0, 2]")] == [2, 4]
    varied = cells(
        tmp_path,
        'gear.armour.full-plate.penalty = [50, 35]\n"gear.traits.grit.add" = [-2]\ntraits = ["grit"]',
    )
    assert [(each.rules.gear[0].penalty, each.rules.traits[0].effects[0].add.flat) for each in varied] == [
        (50, -2),
        (35, -2),
    ]


def test_a_study_says_when_what_it_varies_is_wrong_or_unused(tmp_path):
    assert "line 11" in mistakes(cells, tmp_path, 'traits = ["none", "girt"]')[0]
    assert "has no figures" in mistakes(cells, tmp_path, "Red.number = [0, 1]")[0]
    study = load_study(written(tmp_path / "study.toml", STUDY + "gear.weapons.musket.reload = [1, 2]"))
    assert "no figure has it" in study.cautions[0]


def test_a_key_from_another_game_is_told_how_to_say_the_same():
    wolf = {
        "int": 5,
        "armour": "fur",
        "weapons": ["bite"],
        "gear": {"armour": {"fur": {"points": 2}}},
        "regenerate": "1D4",
    }
    assert 'traits = ["regeneration"]' in mistakes(build_figure, wolf)[0]
