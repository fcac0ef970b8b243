import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.content.errors import ContentError
from skirmish.lab.run.studies import load_study
from skirmish.rules.geometry.grid import distance
from skirmish.rules.geometry.relief import FLAT
from tests.content.anything import anything, changed, paths
from tests.content.typing_in import mistakes, written
from tests.lab.benches import SIDES, study_file


def scenarios(path, **keys):
    return [cell.ends[0] for cell in load_study(path, **keys).cells]


def test_every_mix_of_values_is_a_cell(tmp_path):
    path = study_file(tmp_path, 'armour_penalty = ["all", "none"]\nred.armour = ["none", "full-plate"]')
    assert [
        (each.rules.armour_penalty, *(figure.profile.armour.points for figure in each.figures))
        for each in scenarios(path)
    ] == [("all", 2, 0), ("none", 2, 0), ("all", 2, 10), ("none", 2, 10)]


def test_a_new_weapon_keeps_the_skill_unless_the_figure_lists_its_own(tmp_path):
    sides = SIDES.replace('like = "guard", name', 'like = "knight", name')
    knights = [
        each.figures[0].profile
        for each in scenarios(study_file(tmp_path, 'ann.weapon = ["mace", "halberd"]', sides=sides))
    ]
    assert [[weapon.name for weapon in knight.weapons] for knight in knights] == [
        ["mace", "halberd"],
        ["halberd"],
    ]
    assert [knight.skill(knight.weapons[0].name) for knight in knights] == [110, 100]


def test_skill_goes_with_the_weapon_in_hand_and_one_figures_line_beats_everybodys(tmp_path):
    vary = (
        'ann.skill = "expert"\nann.weapon = "battle-axe"\nann.skills.first-aid = 5\nskill = 20\nred.dex = 3'
    )
    [scenario] = scenarios(study_file(tmp_path, vary))
    ann, guard = (figure.profile for figure in scenario.figures)
    assert (ann.skill("battle-axe"), ann.skill("first-aid"), guard.skill("broadsword")) == (70, 5, 20)
    assert (ann.characteristics.DEX, guard.characteristics.DEX) == (10, 3)


def test_number_and_distance_hold_at_both_ends(tmp_path):
    study = load_study(study_file(tmp_path, "red.number = [1, 40]\ndistance = [1, 150]"))
    for (number, squares), ends in study.cells:
        assert ends[0].figures[0].square != ends[1].figures[0].square
        for ann, *reds in (end.figures for end in ends):
            assert (len(reds), min(distance(ann.square, red.square) for red in reds)) == (number, squares)


def test_a_match_up_may_be_tried_on_a_map(tmp_path):
    field, roofs = load_study(study_file(tmp_path, 'map = ["none", "Rooftops"]')).cells
    assert not field.ends[0].board.relief.heights and roofs.ends[0].board.relief.ropes
    zones = roofs.ends[0].zones
    for end, names in zip(roofs.ends, (("west", "east"), ("east", "west")), strict=True):
        assert all(each.square in zones[names[each.side]] for each in end.figures)


def test_no_map_is_open_ground_of_the_same_size_with_the_same_zones(tmp_path):
    field, roofs = scenarios(
        study_file(tmp_path, 'map = ["none", "rooftops"]', 'scenario = "rooftops"', sides="")
    )
    assert field.board.rows == ("." * 25,) * 15 and field.board.relief == FLAT
    assert (field.zones, field.goals) == (roofs.zones, roofs.goals)


def test_rules_are_settled_from_ruleset_to_options_to_settings_to_what_is_varied(tmp_path):
    written(tmp_path / "field.toml", f'board = ["......"]\n[options]\nbrawl = true\nsweep = false\n{SIDES}')
    top = (
        'scenario = "field.toml"\nround_limit = 7\noptions = { sweep = true, down_at = 0, feints = "anyone" }'
    )
    path = study_file(tmp_path, 'rules = ["classic", "gritty"]\nfeints = "masters"', top, sides="")
    classic, gritty = scenarios(path, settings=["down_at=2"])
    assert (classic.rules.wounds, gritty.rules.wounds, classic.round_limit) == ("major", "locations", 7)
    rules = classic.rules
    assert (rules.brawl, rules.sweep, rules.down_at, rules.feints) == (True, True, 2, "masters")


def test_a_study_brings_its_own_gear_to_a_scenario(tmp_path):
    written(tmp_path / "field.toml", f'board = ["......"]\ngear.armour.tin.points = 3\n{SIDES}')
    top = 'scenario = "field.toml"\ngear.armour.bronze.points = 6'
    path = study_file(tmp_path, 'ann.armour = ["tin", "bronze"]', top, sides="")
    assert [each.figures[0].profile.armour.points for each in scenarios(path)] == [3, 6]
    written(path, path.read_text().replace("points", "penalty"))
    assert mistakes(load_study, path)[0].startswith(f"{path}: line 3")


def test_sides_keep_their_ends_when_a_goal_lies_on_the_board(tmp_path):
    ground = 'board = ["......"]\nzones = { hill = [2, 0] }'
    goal = SIDES + 'goals = [{ hold = "hill" }]'
    assert load_study(study_file(tmp_path, "skill = 50", ground)).swaps_ends
    assert not load_study(study_file(tmp_path, "skill = 50", ground, goal)).swaps_ends
    assert load_study(study_file(tmp_path, "skill = 50", f"{ground}\nswap_ends = true", goal)).swaps_ends


def test_spellings_make_no_difference(tmp_path):
    clean = 'firearm_armour = ["half", "full"]\nann.armour = ["full-plate"]\nskill = [60]\nred.number = [2]'
    typed = '"Firearm Armor" = ["Half", " FULL"]\n"Ann.Armor" = "Full Plate"\nSkill = "60%"\nRED.count = 2.0'
    assert load_study(study_file(tmp_path, typed)).cells == load_study(study_file(tmp_path, clean)).cells


@pytest.mark.parametrize(
    ("vary", "top", "told"),
    [
        ("", "", "says what to compare"),
        ('fients = ["off"]', "", 'did you mean "feints"'),
        ('feints = ["off", "of"]', "", 'line 4, vary.feints[2]: unknown value "of"'),
        ('feints = ["off", "Off"]', "", "in the list already"),
        ("feints = []", "", "has 0 values"),
        ('anne.armour = ["none"]', "", 'did you mean "ann"'),
        ('ann.armour = ["ful-plate"]', "", "line 4, vary.ann.armour: with ful-plate: unknown armour"),
        ("ann.skills.dodje = [5]", "", 'did you mean "dodge"'),
        ('ann.feints = ["off"]', "", "same for every figure"),
        ("ann.skill = [5]\nblue.skill = [6]", "", "varied twice"),
        ("distance = [3]", 'board = ["......"]', "only for a match-up"),
        ('map = ["rooftop"]', "", 'did you mean "rooftops"'),
        ("red.number = [9]", 'board = ["......"]', "too small"),
        ("red.number = [300]\nblue.number = [300]", "", "limit of 400"),
        ("skill = [5]", 'scenario = "nowhere"', "unknown scenario"),
        ("skill = [5]", "battels = 5", 'did you mean "battles"'),
        ("skill = [5]", 'feints = "off"', "[options]"),
        ("skill = [5, 6]", "battles = 100_000_000", "over the limit"),
        (f"skill = {list(range(51))}", "", "limit of 50"),
        ("\n".join(f"{key} = {list(range(1, 51))}" for key in ("str", "con", "siz")), "", "125,000 cells"),
        (
            "\n".join(f"{key} = 9" for key in ("str", "con", "siz", "int", "pow", "dex", "cha")),
            "",
            "limit of 6",
        ),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_told(tmp_path, vary, top, told):
    assert told in "\n".join(mistakes(load_study, study_file(tmp_path, vary, top)))


def test_mistakes_come_all_at_once(tmp_path):
    path = study_file(
        tmp_path, 'ann.weapon = ["sord"]\nsweep = ["maybe"]', 'seed = "x"\noptions.wounds = "lots"'
    )
    written(path, path.read_text().replace("quick", "slow"))
    assert [problem.split(": ")[1].split(",")[0] for problem in mistakes(load_study, path)] == [
        f"line {line}" for line in (1, 2, 3, 5, 6)
    ]


def test_what_is_varied_cannot_be_fixed_as_well(tmp_path):
    path = study_file(tmp_path, 'feints = ["off", "anyone"]')
    assert "--set cannot fix it" in mistakes(load_study, path, None, ["Feints=off"])[0]


def test_an_empty_file_is_refused(tmp_path):
    assert "add some [[sides]]" in "\n".join(mistakes(load_study, written(tmp_path / "empty.toml", "")))


WHOLE = {
    "title": "All",
    "question": "Why?",
    "distance": 3,
    "battles": 2,
    "bots": ["quick"],
    "seed": 1,
    "swap_ends": True,
    "measures": ["attack"],
    "rules": "classic",
    "options": {"brawl": True},
    "vary": {"law": ["1d6"], "rules": ["gritty"], "ann": {"weapon": ["mace"], "skills": {"dodge": [5]}}},
    "sides": [
        {"name": "Blue", "figures": [{"name": "Ann", "like": "guard", "skills": {"mace": 9}}]},
        {"name": "Red", "figures": [{"rating": 9, "count": 2}]},
    ],
}
WHOLE["vary"] |= {"red": {"number": [1], "like": ["thug"]}}


@settings(max_examples=150)
@given(st.sampled_from(list(paths(WHOLE))), st.none() | anything)
def test_any_value_anywhere_gives_a_study_or_a_clean_refusal(tmp_path_factory, path, value):
    data = changed(WHOLE, path, value)
    try:
        study = load_study(written(tmp_path_factory.getbasetemp() / "any/study.toml", tomli_w.dumps(data)))
    except ContentError as error:
        assert all(problem.message for problem in error.problems)
    else:
        assert study.cells


def test_the_whole_study_is_sound(tmp_path):
    assert len(load_study(written(tmp_path / "whole.toml", tomli_w.dumps(WHOLE))).axes) == 6
