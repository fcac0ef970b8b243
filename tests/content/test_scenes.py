import pytest

from skirmish.content.errors import ContentError
from skirmish.content.rulesets import load_ruleset
from skirmish.content.scenes.loading import load_scene
from skirmish.rules.scenes.scene import NEAR, SIDE_BY_SIDE, starting_points

CLEAN = """
kind = "chase"
skill = "fast-talk"
die = "D8"
[[sides]]
like = "guard"
skills = { fast-talk = 86 }
gadgets = [{ name = "Oil", penalty = 40 }]
[[sides.manoeuvres]]
name = "Ram them"
one_target = true
[[sides]]
name = "Tom"
range = "side-by-side"
points = "dex-and-con"
"""
AS_TYPED = """
Kind = " Chase"
skill = "Fast Talk"
die = 8
[[Sides]]
like = "Guard"
skills = { Fast_Talk = "86%" }
gadgets = { name = "Oil", penalty = -40 }
[[Sides.maneuvers]]
name = "Ram them"
one-target = "yes"
[[Sides]]
name = "Tom"
range = "Side by side"
points = "DEX and CON"
"""


@pytest.fixture
def load(tmp_path):
    def loading(text):
        (tmp_path / "scene.toml").write_bytes(text.encode())
        return load_scene(tmp_path / "scene.toml")

    return loading


def test_a_scene(load):
    scene = load(CLEAN)
    guard, tom = scene.sides
    assert (scene.title, scene.die, tom.range) == ("scene", 8, SIDE_BY_SIDE)
    assert [starting_points(side, scene.rules) for side in scene.sides] == [17, 10]
    assert [(each.name, each.furthest) for each in guard.manoeuvres] == [("Press on", 3), ("Ram them", NEAR)]
    assert guard.manoeuvres[1].manner == "friendly"


def test_it_reads_the_same_however_it_is_typed(load):
    assert load("\ufeff" + AS_TYPED.replace("\n", "\r\n")) == load(CLEAN)


def test_its_own_options_apply_over_chosen_rules():
    rules = load_scene("Interrogation", load_ruleset("no-maths")).rules
    assert (rules.grading, rules.allegiance) == ("confirm", "chaos")


MISTAKES = [
    ('die = "D8"', 'die = "D7"', "not a contest die"),
    ('skill = "fast-talk"', 'skill = "fast-tlak"', 'did you mean "fast-talk"'),
    ("penalty = 40", "penalty = 60", "from 30 to 50"),
    ("one_target = true", 'furthest = "far"\nhevy = 1', "too far to ram"),
    ("hevy = 1", "hevy = 1", 'did you mean "heavy"'),
    ('like = "guard"', 'like = "guard"\nrange = "far"', "only to a pursuer"),
    ('name = "Tom"', 'name = "guard"', "there twice"),
]


def test_all_mistakes_come_at_once(load):
    text = CLEAN
    for right, wrong, _ in MISTAKES:
        text = text.replace(right, wrong)
    with pytest.raises(ContentError) as caught:
        load(text)
    assert len(caught.value.problems) == len(MISTAKES)
    assert [words for *_, words in MISTAKES if words not in str(caught.value)] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "add kind"),
        ('kind = "chase"\n[[sides]]', "needs two"),
        ('kind = "contest"\nsides = [{}, {}]', "add skill"),
        ('kind = "contest"\nskill = "con"\nsides = [{}, {}, {}]', "a contest has two"),
        ('kind = "chase"\nskill = "run"\n' + "[[sides]]\n" * 8, "limit of 6"),
        (CLEAN + "[[sides.manoeuvres]]\nname = 'A'\n" * 21, "limit of 20"),
        (CLEAN + "[[sides.manoeuvres]]\nname = 'Tackle'\nclosest = 'far'", "closer range"),
        (CLEAN + "[[sides.gadgets]]\npenalty = 30", "add name"),
    ],
)
def test_refusals(load, text, words):
    with pytest.raises(ContentError, match=words):
        load(text)
