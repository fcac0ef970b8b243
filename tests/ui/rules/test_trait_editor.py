import random
from dataclasses import replace

import pytest

from skirmish.content.export import write_ruleset
from skirmish.content.figures.loading import shipped_catalogue
from skirmish.content.rulesets import load_ruleset
from skirmish.rules.effects.vocabulary import FACTS
from skirmish.rules.model.ruleset import Ruleset
from skirmish.ui.rules.conditions import fact_name
from skirmish.ui.rules.trait_editor import TraitEditor
from tests.ui.rules.steps import at_the_rules, find, offered, pick, type_in

LIBRARY = shipped_catalogue().traits


@pytest.fixture
def player():
    player = at_the_rules()
    player.click("New trait")
    return player


def done(player):
    player.click("Done")
    (trait,) = player.top.rules.traits
    return trait


def like(name):
    return replace(LIBRARY[name], name="my-rule")


def test_fatigue_by_keys_alone(player):
    player.tab_to("Condition")
    player.press("enter", "r", "enter")
    player.wait(0)
    type_in(player, "Amount", "-10")
    assert player.sees("If the round is over 5, its attacks are at −10.")
    player.press("enter")
    assert player.top.rules.traits == (like("fatigue"),)


def test_a_riposte(player):
    pick(player, ("Kind", "Trigger"), ("Moment", "it parries a blow"), ("Deed", "free attack"))
    pick(
        player, ("Condition", "weapon"), ("Value", "rapier"), ("Condition", "roll"), ("More", "with a limit")
    )
    assert done(player) == like("riposte")


def test_venom_brings_the_trait_that_it_gives(player):
    pick(
        player, ("Kind", "Trigger"), ("Moment", "it wounds"), ("Deed", "give a trait"), ("Trait", "Poisoned")
    )
    pick(player, ("More", "for … rounds"), ("More", "unless it makes a roll"))
    player.click("Rounds +")
    assert done(player) == like("venom")


def test_a_manoeuvre_of_two_effects(player):
    player.click("A manoeuvre")
    pick(player, ("Condition", "kind of weapon"), ("Way", "making it"))
    player.click("Add a change")
    pick(player, ("Thing", "armour", 1), ("Way", "scaling it to", 1))
    assert done(player) == like("find-the-gap")


def test_only_what_could_count_is_offered(player):
    assert set(offered(player, "Condition")) == {fact_name(fact) for fact in FACTS if fact != "grade"}
    assert offered(player, "Way") == ["adding", "making it", "forbidding it"]
    assert not player.has("Amount: dice")
    pick(player, ("Thing", "damage"))
    assert player.has("Amount: dice")
    pick(player, ("Thing", "walk"))
    assert offered(player, "Party") == ["its"]
    assert {"range", "move so far"}.isdisjoint(offered(player, "Condition"))
    pick(player, ("Kind", "Trigger"), ("Moment", "each round ends"))
    assert "the foe" not in offered(player, "To whom") and "reroll" not in offered(player, "Deed")


def test_whatever_is_picked_the_trait_is_sound_and_loads_back_equal(player, tmp_path):
    dice = random.Random(3)
    player.click("Add a trigger")
    for _ in range(25):
        lists = [
            each
            for each in player.widgets()
            if each.kind == "dropdown" or each.label in ("Condition", "More")
        ]
        player.app.ui.focus_on(
            dice.choice([each for each in lists if each.label not in ("Start from", "Kind")]).id
        )
        player.press("enter")
        player.app.ui.focus_on(dice.choice([each for each in player.widgets() if each.kind == "button"]).id)
        player.press("enter")
        player.wait(0)
        assert player.top.problems() == []
    done(player)
    write_ruleset(tmp_path / "tabletop.toml", player.top.rules)
    assert load_ruleset(tmp_path / "tabletop.toml") == player.top.rules


def test_every_library_trait_fits_and_comes_through_unchanged(player):
    for trait in LIBRARY.values():
        if trait.effects and trait.name not in ("beast", "cornered"):  # those names are the rules' own
            editor = TraitEditor(player.app, Ruleset(), shipped_catalogue(), trait, True, None, print)
            player.app.replace(player.top, editor)
            player.wait(0)
            assert (editor.problems(), editor.choices.trait) == ([], trait)
            assert player.faults() == player.shortened() == [], trait.name


def test_what_is_wrong_is_said_and_bars_the_way(player):
    pick(player, ("Thing", "defences"))
    player.click("A manoeuvre")
    player.click("Done")
    assert player.sees("Effect 1: could never count: a manoeuvre lasts for its bearer's own attack only")
    player.press("ctrl+z")
    type_in(player, "Amount", "lots")
    assert player.sees('"lots" is not dice')
    type_in(player, "Amount", "5")
    type_in(player, "Name", "Fatigue")
    assert player.sees("There is a trait called fatigue already")
    type_in(player, "Name", "Щит <b>")
    assert done(player).name == "щит-b"


def test_a_library_trait_is_adapted_as_a_copy_and_the_copy_is_edited_in_place():
    player = at_the_rules(Ruleset(traits=(LIBRARY["fatigue"],)))
    find(player, "fatigue")
    player.click("Adapt")
    player.click("Value −")
    assert done(player).name == "my-fatigue"
    player.click("Edit")
    type_in(player, "Name", "Weariness")
    trait = done(player)
    assert player.top.rules.gear == (trait,) and "my-fatigue" not in player.top.editing.library.traits
    assert trait.effects[0].when[0].checks == ((">", 4),)


def test_an_unfinished_trait_is_not_dropped_without_a_word(player):
    player.click("Venom")
    player.close_window()
    assert player.app.running and player.sees("not kept until you press Done")
    player.press("escape", "escape")
    assert player.sees("Discard your changes?")
