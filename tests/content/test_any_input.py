"""Whatever is typed, a loader gives a value or a clean refusal."""

import tomllib
from contextlib import suppress

import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.content.errors import ContentError
from skirmish.content.scenarios.loading import build_scenario
from skirmish.content.toml.key_lines import key_lines, key_of
from skirmish.content.toml.values import read_dice
from skirmish.rules.battle import Battle
from skirmish.rules.odds.dice import Dice
from tests.content.anything import anything, changed, paths, scalars
from tests.content.typing_in import match

GEAR = {
    "weapons": {"gun": {"kind": "firearm", "damage": "1d6", "range": 5, "reload": 1, "misfire": 95}},
    "armour": {"tin": {"points": 1}},
    "shields": {"lid": {"block": 5}},
    "spells": {
        "call": {"points": 1, "range": 2, "summons": "imp"},
        "zap": {"points": 1, "range": 2, "damage": 1},
    },
    "figures": {"imp": {"like": "thug"}},
    "skills": ["pray"],
}
ANN = {
    "name": "Ann",
    "rating": 12,
    "best": ["dex"],
    "weak": "str",
    "pow": 17,
    "weapons": ["gun"],
    "armour": "tin",
    "shield": "lid",
    "spells": ["call"],
    "skills": {"gun": 50},
    "look": "hood",
    "at": [1, 1],
    "unloaded": True,
}
WHOLE = match(
    {"figures": [ANN], "goals": [{"task": "Gate"}, {"escape": "far", "figure": "Ann"}]},
    {"zone": "far", "figures": [{"like": "guard", "count": 2}], "goals": [{"fell": "Ann"}, {"hold": "far"}]},
    title="All",
    briefing="Go.",
    order=1,
    rules={"like": "classic", "name": "x"},
    options={"law": 3, "brawl": True},
    round_limit=5,
    winner_at_limit="Red",
    zones={"far": [[9, 0, 2, 2]]},
    law_zones={"far": 1},
    gear=GEAR,
    tasks=[
        {
            "name": "Gate",
            "at": [4, 4],
            "hit_points": 5,
            "skill": "pray",
            "side": "Blue",
            "changes": [{"at": [4, 4], "terrain": "wall"}],
        }
    ],
)


def test_the_whole_scenario_is_sound():
    assert len(build_scenario(WHOLE).goals) == 4


@settings(max_examples=400)
@given(st.sampled_from(list(paths(WHOLE))), st.none() | anything)
def test_any_value_anywhere(path, value):
    try:
        scenario = build_scenario(changed(WHOLE, path, value))
    except ContentError as error:
        assert error.problems
        assert all(problem.message for problem in error.problems)
    else:
        assert Battle(scenario).question is not None


@settings(max_examples=300)
@given(st.text("0123456789dD+- %−x", max_size=12) | scalars)
def test_dice_are_read_or_refused(typed):
    with suppress(ValueError):
        dice = read_dice(typed)
        assert dice.lowest <= dice.highest
        assert Dice.parse(str(dice)) == dice


@given(st.dictionaries(st.text("ab .=#[\"'", min_size=1, max_size=3), anything, max_size=3), st.booleans())
def test_every_key_has_a_line(data, multiline):
    text = tomli_w.dumps(data, multiline_strings=multiline)
    lines = key_lines(text)
    for path in paths(tomllib.loads(text)):
        assert tuple(key_of(key) if isinstance(key, str) else key for key in path) in lines


def test_lines_are_counted_through_strings_and_comments():
    text = "a = '''\n[x]\n''' # \"\n[[s]]\n[[s]]\n[[s.f]]\n"
    text += 'b."C d" = [\n  1,\n  { e = 1979-05-27 07:32:00 },\n]\n'
    lines = key_lines(text)
    assert (lines["s", 1], lines["s", 1, "f", 0, "b", "c_d", 1, "e"], ("x",) in lines) == (5, 9, False)
