from dataclasses import replace

import pytest

from skirmish.content.figures.loading import load_figure
from skirmish.content.rulesets import load_ruleset
from skirmish.content.search_paths import FIGURES
from skirmish.rules.model.ruleset import Ruleset
from skirmish.ui.art.figures.look import opening_look
from skirmish.ui.figures.catalogue import CataloguePicker
from skirmish.ui.figures.editor import FigureEditor
from skirmish.ui.kit import Box
from skirmish.ui.panels.showcase import standing_in
from tests.ui.driver import Driver
from tests.ui.rules.steps import pick, type_in


def editing(name):
    done = []
    return Driver(lambda app: FigureEditor(app, load_figure(name), 0, Ruleset(), done.append)), done


def set_number(player, label, number):
    player.click(label)
    player.press(*str(number))


def rename(player, name):
    player.click("Name")
    player.press("ctrl+a", "backspace")
    player.type(name)


def test_looking_at_a_figure_never_changes_it():
    player = Driver()
    for name in FIGURES.names():
        player.app.push(FigureEditor(player.app, load_figure(name), 0, Ruleset(), str))
        player.wait(0)
        assert player.top.profile == load_figure(name)
        assert player.faults() == []
        player.top.close()


def test_by_rating_as_in_the_rules_example():
    player, done = editing("duellist")
    for label in ("Best INT", "Best CHA", "Weak STR"):
        player.click(label)
    set_number(player, "Rating", 13)
    player.click("Done")
    (figure,) = done
    assert figure.characteristics == (8, 11, 11, 13, 11, 11, 13, 10)
    assert (figure.hit_points, figure.skill("rapier"), figure.skill("dodge")) == (13, 65, 55)


def test_in_full_and_saved_as_ones_own():
    player, done = editing("archer")
    rename(player, "Жанна / <b>")
    set_number(player, "CON", 18)
    player.choose("Weapon 1", "Musket · 1D10+4")
    player.click("Remove Dagger")
    player.choose("Add a weapon", "Bayonet · 1D10+1")
    player.choose("Armour", "Half plate · 7")
    player.choose("Add a skill", "Climb")
    set_number(player, "Climb skill", 80)
    player.choose("Add a spell", "Spark")
    assert player.sees("can never cast: that needs POW 16")
    player.click("Save as my figure")
    player.click("Done")
    (figure,) = done
    assert load_figure("жанна-b") == figure
    assert (figure.name, figure.hit_points, figure.armour.points) == ("Жанна / <b>", 15, 7)
    assert [weapon.name for weapon in figure.weapons] == ["musket", "bayonet"]
    assert (figure.skill("musket"), figure.skill("climb")) == (load_figure("archer").skill("longbow"), 80)
    player.app.push(CataloguePicker(player.app, 0, done.append))
    player.press("tab", "enter")
    assert done == [figure, figure]


def test_saving_hides_no_shipped_figure_and_asks_before_replacing():
    player, _ = editing("knight")
    shipped = load_figure("knight")
    player.click("Paper tiger")
    player.press("ctrl+s")
    player.click("Paper tiger")
    player.press("ctrl+s")
    assert player.sees("Replace your figure?")
    player.click("Keep both")
    assert load_figure("knight") == load_figure("my-knight-2") == shipped
    assert load_figure("my-knight").hit_points == 3


def test_a_figure_needs_a_name():
    player, done = editing("guard")
    rename(player, "  ")
    player.click("Done")
    assert player.sees("Give the figure a name first.")
    assert done == []


@pytest.mark.parametrize("leave", [lambda player: player.click("Back"), Driver.close_window])
def test_changes_are_not_dropped_without_a_word(leave):
    player, done = editing("guard")
    player.click("STR +")
    leave(player)
    assert player.sees("our changes")
    player.click("Cancel")
    player.click("Done")
    assert done[0].characteristics.STR == load_figure("guard").characteristics.STR + 1


@pytest.mark.parametrize("path", ["figures/guard.toml", "gear/mine.toml"])
def test_a_broken_file_of_ones_own_is_named_and_the_catalogue_still_works(home, path):
    (home / path).parent.mkdir(parents=True)
    (home / path).write_text("weapons = [")
    picked = []
    player = Driver(lambda app: CataloguePicker(app, 0, picked.append))
    assert player.sees("Some of your own files are left out")
    player.click("OK")
    player.click("Guard")
    assert picked[0].name == "Guard"


def test_wings_and_a_mount_are_switched_on_and_off():
    player, _ = editing("skeleton")
    player.click("Winged")
    player.click("Mounted")
    assert player.top.profile.look == "skeleton winged mounted"
    player.click("Winged")
    assert player.top.profile.look == "skeleton mounted"


def test_traits_are_given_explained_written_and_taken():
    player, done = editing("wolf")
    player.press("ctrl+tab")
    assert player.sees("its attacks are at +20.")
    pick(player, ("Give a trait", "Venom"))
    assert player.sees("the foe becomes poisoned for 3 rounds")
    player.click("Take away Beast")
    player.click("Write a new one")
    player.click("Done")
    player.press("ctrl+s")
    player.click("Done")
    assert [trait.name for trait in done[0].traits] == ["my-rule", "pack-hunter", "venom"]
    assert load_figure("my-wolf") == done[0]


def test_talents_are_given_and_taken_beside_traits():
    player, done = editing("thug")
    player.press("ctrl+tab")
    pick(player, ("Give a talent", "Venom"), ("Give a talent", "Riposte"))
    assert player.sees("talent, off in these rules")
    assert player.faults() == player.shortened() == []
    player.click("Take away Riposte")
    player.press("ctrl+s")
    player.click("Done")
    assert ([trait.name for trait in done[0].talents], done[0].traits) == (["venom"], ())
    assert load_figure("my-thug") == done[0]


def test_a_creature_survives_editing_and_saving():
    player, done = editing("dragon")
    player.choose("Weapon 1", "Mace · 1D6+2")
    player.click("Remove Claws")
    pick(player, ("Attack", "Breath"))
    type_in(player, "Armour points", "2d")
    player.click("Done")
    assert done == [] and player.sees("is not dice")
    type_in(player, "Armour points", "2d6+1")
    assert player.sees("Hide · 2D6+1")
    player.press("ctrl+s")
    player.click("Done")
    (figure,) = done
    assert (figure.routine, str(figure.armour.stops)) == (("mace", "breath"), "2D6+1")
    assert figure.weapons[1] == load_figure("dragon").weapons[2]
    assert load_figure("my-dragon") == figure


def test_the_sheet_shows_the_numbers_of_the_rules_in_force():
    rules = replace(load_ruleset("rolled-armour"), run_times=3, tiger_hit_points=5)
    player = Driver(lambda app: FigureEditor(app, load_figure("knight"), 0, rules, str))
    player.click("Paper tiger")
    assert player.sees('6", 18"') and player.sees("always 5") and player.sees("Full plate · 1D10+2")


def test_no_figure_is_clipped_in_a_thumbnail_or_a_showcase():
    for name in FIGURES.names():
        for box in (Box(0, 0, 92, 112), Box(0, 0, 270, 180)):
            sprite, base = standing_in(box, opening_look(load_figure(name), 0), 1)
            assert box.contains(sprite.surface.get_bounding_rect(64).move(sprite.topleft(base))), name
