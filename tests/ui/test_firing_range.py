import pytest

from skirmish.ui.lab.firing_range import FiringRange
from tests.ui.driver import Driver


@pytest.fixture
def player():
    return Driver(lambda app: FiringRange(app, seed=5))


def test_it_opens_from_the_menu_on_longbow_and_musket_against_plate():
    player = Driver()
    player.click("Firing range")
    assert player.sees("Against full plate, the musket does")
    assert player.sees("times the damage of the longbow: 3.2 a shot against 0.36.")
    assert player.sees("armour 10 → 5 for a bullet")
    assert player.shortened() == []


def test_the_odds_and_the_words_change_at_once(player):
    player.choose("Weapon", "Musket · 1D10+4")
    assert player.sees("Nothing to choose between them")
    for lane in (0, 1):
        player.click("Dodge", lane)
        player.press("0")
    player.click("Full", 0)
    # The means are worked by hand in tests/lab/test_shooting.py.
    assert player.sees("The musket with half armour does 2.2 times the damage of the musket with full armour")
    assert player.sees("3.8 a shot against 1.7")
    player.click("Full", 1)
    player.click("Cover", 0)
    assert player.sees("The musket in the open does")
    assert player.sees("Shot on 30")


def test_by_keys_alone(player):
    player.tab_to("Range")
    player.press("end")
    assert player.sees('120" · 600 feet')
    player.tab_to("Armour")
    player.press("enter", "n", "enter", "f")
    player.wait(2, frames=5)
    assert player.sees("1 fired")
    assert player.top.lanes[0].set_up.target.armour.points == 0


def test_a_shot_flies_and_then_shows_its_dice_and_what_the_armour_stopped(player):
    musket = player.top.lanes[1]
    player.press("f")
    assert musket.flights
    assert not player.sees("fired")
    while not (musket.last and musket.last.struck and musket.last.struck.blow == "normal"):
        player.press("f")
        player.wait(2, frames=3)
    total = musket.last.struck.total
    assert player.sees(f"{musket.last.attacked.roll.number:02} ")
    assert player.sees(f"Damage {total}: 5 stopped, {total - 5} through")


@pytest.mark.parametrize("animation", ["normal", "instant"])
def test_volleys_add_up_until_the_set_up_changes(player, animation):
    player.app.settings.animation = animation
    player.click("Volley of 10")
    player.click("1,000 shots")
    while any(lane.busy for lane in player.top.lanes):
        player.top.update(0.1)
    player.wait()
    assert [lane.tally.shots for lane in player.top.lanes] == [1010, 1010]
    assert (player.faults(), player.shortened()) == ([], [])
    player.click("Skill +", 1)
    assert [lane.tally.shots for lane in player.top.lanes] == [1010, 0]


def test_a_shooter_left_without_a_bow_borrows_one(player):
    player.click("Edit the shooter")
    player.choose("Weapon 1", "Dagger · 1D4")
    player.click("Done")
    assert player.sees("borrows the longbow")
    assert player.sees("Shot on 60")
