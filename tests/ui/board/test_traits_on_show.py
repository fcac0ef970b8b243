"""Traits on a figure's sheet, over the board and in the log."""

from itertools import combinations

import pytest

from skirmish.content.figures.loading import shipped_catalogue
from skirmish.rules import choices as do
from skirmish.words.conditions import conditions
from skirmish.words.log import narrate
from tests.rules.effects.house_rules import HELPLESS, HIT, SKILLED, duel, having, strike
from tests.rules.sandbox import Sandbox
from tests.ui.board.stages import Film, watching

LIBRARY = shipped_catalogue().traits


def sheet(battle):
    """All that is written, in view or not."""
    driver, _ = watching(battle)
    assert not driver.faults()
    return " ".join(each.text for each in driver.app.ui.writings)


def test_the_sheet_explains_the_traits_from_every_source():
    gear = {
        "weapons": {"brand": {"like": "broadsword", "traits": ["flaming"]}},
        "armour": {"ribs": {"like": "soft-leather", "traits": ["bones"]}},
        "traits": {
            "rule": {
                "effects": [
                    {"on": "activation", "do": "give", "to": "self", "trait": "overextended", "rounds": 3}
                ]
            }
        },
    }
    figure = {"weapons": ["brand"], "armour": "ribs", "traits": ["rule"], "gear": gear}
    cellar = {"zones": {"cellar": ((0, 0),)}, "zone_traits": {"cellar": (LIBRARY["dark"],)}}
    written = sheet(Sandbox("A.a", {"traits": (LIBRARY["fatigue"],)}, cellar, A=figure))
    for words in (
        "Overextended Through round 3. Its defences are Hard.",
        "Dark While it stands in the cellar. Its attacks are Hard.",
        "Flaming brand Its damage is at +1D6.",
        "Bones ribs If the foe's weapon is a firearm",
        "Rule As its activation starts",
        "Everybody's traits Fatigue If the round is over 5",
    ):
        assert words in written


def test_the_sheet_holds_as_many_traits_as_a_figure_may_have():
    names = sorted(LIBRARY)[:30]
    written = sheet(Sandbox("A.a", A={"traits": names})).lower()
    assert all(written.count(name.replace("-", " ")) >= 2 for name in names)


def test_a_gift_is_an_affliction_a_boon_or_neither():
    gifts = [
        {"on": "activation", "do": "give", "to": "self", "trait": name}
        for name in ("dark", "flaming", "seared")
    ]
    figure = having(*gifts)
    figure["gear"]["traits"]["seared"] = {"about": "It does not heal."}
    battle = duel(figure)
    assert [each.kind for each in conditions(battle, battle["A"])] == ["afflicted", "boon", "marked"]


def test_the_log_names_each_trait_once_and_says_what_a_roll_could_avoid():
    battle = duel({**having({"change": "attack", "add": 5}), "traits": ["rule", "venom"]})
    strike(battle, HIT, 3, 90)
    lines = [entry.line for entry in narrate(battle.opening, battle.events)]
    assert "A attacks a. Broadsword. Needs 65 (skill 60, +5 rule): rolls 40, success." in lines
    assert "A: venom. a becomes poisoned for 3 rounds, unless it makes a CON roll." in lines


def test_each_thing_that_a_trait_does_is_said_and_no_words_overprint():
    effects = [{"on": "hits", "do": do, **more} for do, more in (
        ("damage", {"amount": 1}), ("give", {"trait": "overextended"}), ("knock-down", {}), ("push", {}),
    )]  # fmt: skip
    battle = duel(
        having(*effects), having({"on": "is-wounded", "do": "heal", "amount": 2}, base=HELPLESS), "Aa."
    )
    start = len(battle.events)
    strike(battle, HIT, 3)
    film = Film(battle, start).run()
    assert set(film.said) == {"−4", "Rule", "−1", "+2", "Overextended", "Prone", "Pushed"}
    assert max(len(frame.words) for frame in film.frames) >= 3
    assert not any(a.colliderect(b) for frame in film.frames for a, b in combinations(frame.writing, 2))


def test_a_flyer_leaves_the_ground_and_a_pushed_figure_keeps_facing_its_foe():
    battle = Sandbox("A....a..", A={**SKILLED, "traits": ["flying", "shove"]}, a=HELPLESS)
    driver, view = watching(battle)
    battle.play(do.Move(((1, 0), (2, 0), (3, 0), (4, 0))), do.Attack(1, manoeuvre="shove"), HIT)
    view.follow(battle.events)
    lifts = []
    while view.busy:
        driver.wait(0.1)
        lifts.append(view._motion.place_of(view.table.figures[0])[1])
    assert max(lifts) > 0.5 and view.table.figures[1].square == (7, 0) and view._motion.facing_left[1]


@pytest.mark.parametrize("in_force", [False, True])
def test_the_sheet_has_talents_only_when_they_count(in_force):
    written = sheet(Sandbox("A..a", {"talents": in_force}, A={"talents": ["cleave"], "traits": ["lucky"]}))
    assert "Traits: lucky " in written
    assert ("Talents: cleave" in written) == ("Cleave talent" in written) == in_force
