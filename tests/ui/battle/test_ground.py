"""Heights, leaps and doors at the battle screen."""

from skirmish.rules import events
from skirmish.rules.choices import Ambush, Move
from skirmish.rules.model.scenario import Task
from tests.rules.sandbox import scenario_of
from tests.ui.battle.player import Player

NIMBLE = {"skills": {"climb": 70, "jump": 50, "broadsword": 60}}
DOOR = (2, 0, "east")


def at(drawing, relief=None, scenario=None, dice=False, **figures):
    figures = {"A": NIMBLE, **figures}
    return Player(scenario_of(drawing, None, scenario, relief, **figures), real_dice=dice)


def click_door(player):
    (left, y), (right, _) = player.pixel((2, 0)), player.pixel((3, 0))
    player.click_at(((left + right) // 2, y))


def test_a_path_shows_each_roll_and_the_chance_to_arrive():
    player = at("A.~...#a", {"heights": "00002200"})
    assert player.screen.control.planner.routes.walk_by_roll == {(3, 0)}
    player.pick((4, 0))
    assert player["A"].square == (0, 0)
    assert player.sees("Leap 50%, 3% falls out of the battle")  # a fumble is 98 to 00
    assert player.sees("Climb 70%")
    assert player.fact("Chance to arrive") == ["35%"]
    assert not player.faults()


def test_a_walk_goes_round_a_gap_until_the_short_way_is_asked_for():
    player = at("A~...a .....#", dice=True)
    player.point((2, 0))
    assert player.sees('Or leap: 2", 50% (J)')
    player.press("j", "enter")
    player.roll(10)
    assert [event.how for event in player.events(events.Stepped)] == ["leap"]
    player = at("A~...a .....#")
    player.pick((2, 0))
    assert player["A"].square == (2, 0) and not player.events(events.Tested)


def test_a_drop_is_taken_the_surer_way_or_else_jumped():
    player = at("A..#a", {"heights": "20000"}, dice=True)
    player.pick((1, 0))
    assert player.sees("Climb down 70%, 30% falls for 1D6")
    player.press("j")
    assert player.sees("Jump down 50%, 50% falls for 1D6")
    player.press("enter")
    player.roll(10)
    assert (player.events(events.Tested)[0].test, player.battle.moved) == ("jump", 1)


def test_an_attack_crosses_a_gap_and_is_dropped_if_the_leap_fails():
    for roll, attacks in ((10, True), (80, False)):
        player = at("A~.a", dice=True)
        player.pick("a", "a")
        player.roll(roll)
        assert (player.battle.action == "attack") == attacks
        assert player["A"].square == ((2, 0) if attacks else (0, 0))


def test_a_failed_roll_drops_an_attack_that_could_still_be_made():
    player = at("A.a", {"heights": "022"}, dice=True, A={"weapons": ["longbow"], **NIMBLE})
    player.screen.control.give(Move(((1, 0),)), Ambush())
    player.roll(90)
    assert (player.asked, player.battle.action) == ("A", None)


def test_a_door_opens_on_the_way_and_shuts_by_a_click_or_a_key():
    player = at("A....#a", {"doors": [DOOR]})
    player.point((3, 0))
    assert player.sees("Opens a door on the way")
    player.pick((3, 0))
    assert player.battle.board.relief.opened == (DOOR,)
    click_door(player)
    assert (player.battle.board.relief.opened, player.battle.moved) == ((), 5)
    player.press("o")
    assert player.battle.board.relief.opened == (DOOR,)


def test_an_enemy_behind_a_door_is_barged():
    player = at("A..a.", {"doors": [DOOR]}, dice=True, A={"str": 14}, a={"str": 10})
    player.pick("a")
    assert player.fact("Chance to force it") == ["70%"]
    player.pick("a")
    player.roll(70)
    assert (player.battle.board.relief.opened, player["a"].square) == ((DOOR,), (4, 0))


def test_a_locked_door_is_worked_at():
    lock = Task("the lock", (2, 0), 5, "effort", door=DOOR)
    player = at("A....a", {"doors": [DOOR], "locked": [DOOR]}, {"tasks": (lock,)})
    click_door(player)
    click_door(player)
    assert player["A"].square == (2, 0) and player.events(events.Worked)
