from dataclasses import replace

import pytest

from skirmish.builder.house_rules.rules_file import RulesFile
from skirmish.content.figures.loading import shipped_catalogue
from skirmish.content.rulesets import load_ruleset, with_settings
from skirmish.rules.model.options import NUMBERS, OPTIONS
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.dice import Dice
from skirmish.ui.custom.screen import CustomBattle
from skirmish.ui.menus.main import MainMenu
from skirmish.words.rules import meaning
from tests.ui.driver import Driver
from tests.ui.rules.steps import at_the_rules, find, pick, type_in, write_strong_back


@pytest.fixture
def chosen():
    return []


@pytest.fixture
def referee(chosen):
    return at_the_rules(Ruleset(), chosen.append)


def test_every_value_can_be_chosen_and_has_its_whole_explanation(referee):
    for name, option in OPTIONS.items():
        if option.values:
            referee.app.ui.focus_on(option.title)
            referee.wait(0, frames=2)
            seen = set()
            for key in ["left"] + ["right"] * (len(option.values) - 1):
                referee.press(key)
                referee.wait(0)
                seen.add(getattr(referee.top.rules, name))
                assert referee.sees(option.about) and referee.sees(meaning(name, referee.top.rules))
                assert referee.shortened() == []
            assert seen == set(option.values)


def test_every_page_fits_and_looking_at_it_changes_nothing(referee):
    seen = set()
    for _ in range(12):
        referee.wait(0)
        seen |= {widget.label for widget in referee.widgets()}
        assert referee.faults() == referee.shortened() == []
        referee.press("ctrl+tab")
    assert {option.title for option in NUMBERS.values()} <= seen
    assert referee.top.rules == Ruleset()


def test_a_number_shows_its_range_keeps_within_it_is_marked_and_resets(referee):
    find(referee, "least chance")
    assert referee.sees("Default 5 1 to 50") and not referee.has("Try it")
    referee.click("Least chance")
    referee.press("9", "9")
    assert referee.top.rules.least_chance == 50
    assert referee.sees("Least chance •") and referee.has("Try it")
    referee.click("Reset Least chance")
    assert referee.top.rules == Ruleset()
    referee.press("ctrl+z")
    assert referee.top.rules.least_chance == 50


def test_the_words_follow_the_numbers_and_say_when_one_counts_for_nothing():
    referee = at_the_rules(Ruleset(critical_divisor=10, confirm_special=30, firearm_armour=25))
    assert referee.sees("Critical up to 1/10 of the chance")
    find(referee, "firearms")
    assert referee.sees("Armour stops 25% of its points.")
    for _ in range(5):
        referee.click("Armour against firearms, % +")
    assert referee.top.rules.firearm_armour == "half"
    find(referee, "confirm a special")
    assert referee.sees('counts for nothing unless grading is "confirm"')


def test_numbers_traits_and_gear_are_saved_by_mouse_alone_and_load_back_equal(referee, chosen):
    pick(referee, ("Ruleset", "Classic"))
    referee.click("Flip")
    referee.click("Magic")
    pick(referee, ("Strength of Law: dice", "2D8"))
    referee.click("Strength of Law +")
    referee.click("Armour")
    referee.click("Rolled")
    referee.click("Full plate penalty −")
    referee.click("Traits")
    referee.click("Everybody", 3)
    write_strong_back(referee)
    referee.click("Done")
    for label in ("Save as my own", "Save", "Use these rules"):
        referee.click(label)
    (rules,) = chosen
    assert load_ruleset("my-rules") == rules
    assert replace(rules, traits=(), gear=()) == replace(
        load_ruleset("classic"), name="my-rules", difficulty="flip", law=Dice.parse("2D8+1")
    )
    library = shipped_catalogue()
    plate = rules.version_of(library.armour["full-plate"])
    assert (str(plate.stops), plate.penalty) == ("1D10+2", 45)
    assert rules.traits == (library.traits["fatigue"], replace(library.traits["strong-back"], name="my-rule"))


def test_mistyped_dice_are_explained_and_never_used(referee, chosen):
    referee.click("Magic")
    type_in(referee, "Strength of Law", "3d")
    referee.press("enter")
    assert chosen == [] and referee.sees("is not dice")
    referee.type("6 + 2")
    referee.press("enter")
    assert [rules.law for rules in chosen] == [Dice(((3, 6),), 2)]


def test_changes_come_along_to_another_ruleset():
    mine = ["wait=3", "traits=fatigue", "gear.weapons.rapier.damage=1D8"]
    referee = at_the_rules(with_settings(load_ruleset("classic"), mine))
    pick(referee, ("Ruleset", "Rolled armour"))
    assert referee.top.rules == with_settings(load_ruleset("rolled-armour"), mine)
    referee.click("Reset all")
    assert referee.top.rules == load_ruleset("rolled-armour")


def test_going_back_asks_and_keeps_the_changes_as_a_draft(referee, chosen):
    referee.click("Ladder")
    referee.press("escape", "escape")
    assert referee.top.rules.grading == "ladder"
    referee.press("escape", "enter")
    assert chosen == [] and isinstance(referee.top, MainMenu)
    referee.app.go_to("rules", Ruleset(), chosen.append)
    referee.wait(0)
    referee.click("Flip")
    pick(referee, ("Ruleset", "Tabletop; grading: Ladder"))
    referee.click("Use these rules")
    assert chosen == [Ruleset(grading="ladder")]
    assert set(RulesFile().kept.drafts) == {Ruleset(grading="ladder"), Ruleset(difficulty="flip")}


def test_unsaved_work_outlives_the_window_and_a_trait_outlives_its_ruleset():
    player = Driver()
    player.click("House rules")
    player.click("Ladder")
    write_strong_back(player)
    player.click("Done")
    made = player.top.rules
    player.close_window()
    player = Driver()
    player.click("House rules")
    assert player.top.rules == made
    player.click("Reset all")
    player.click("Traits")
    assert player.top.rules == Ruleset() and player.sees("Your own My rule If its STR is 16 or more")
    player.click("Delete My rule")
    player.click("Delete")
    assert not player.sees("Your own") and RulesFile().kept.traits == ()


def test_a_custom_battle_keeps_a_trait_of_ones_own():
    player = Driver(CustomBattle)
    player.click("Rules")
    write_strong_back(player)
    player.click("Done")
    player.click("Use these rules")
    assert player.sees("Tabletop; my rule")
    rules = player.top.draft.rules
    player.close_window()
    assert CustomBattle(player.app).draft.rules == rules != Ruleset()


def test_a_damaged_file_of_drafts_is_named_and_left_alone(home):
    home.mkdir()
    (path := home / "house-rules.json").write_text('{"version": 1, "kept": 7')
    player = at_the_rules()
    assert player.sees("Only rules that you save will be kept")
    for label in ("OK", "Ladder", "Back"):
        player.click(label)
    assert isinstance(player.top, MainMenu) and path.read_text() == '{"version": 1, "kept": 7'
