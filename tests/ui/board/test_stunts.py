"""Crossings, pushes, falls, doors, flight and arrivals as they are acted out."""

import pytest

from skirmish.rules.choices import PASS, Attack, Barge, Delay, UseDoor
from tests.rules.ground.test_crossings import DOOR, NIMBLE, SHOVE, go
from tests.rules.sandbox import Sandbox
from tests.rules.test_swashbuckling import PARRIES, SURE, SWASHBUCKLER, after_a_loss, late
from tests.ui.board.stages import filmed

HELPLESS = {"skills": {"dodge": 0}}
LINK = [((0, 0), (1, 0))]


def columns(film, name):
    return [x for (x, _), _ in film.track(name)]


def goes_smoothly(film, name, start, end):
    """One way only, and seen between the two."""
    seen = columns(film, name)
    return seen == sorted(seen) and seen[-1] == end and any(start < x < end for x in seen)


@pytest.mark.parametrize(
    ("drawing", "relief", "answers", "sound", "least_lift"),
    [
        ("A....a", {"heights": "033333"}, (go(1), 10), "climb", 0.2),
        ("A....a", {"heights": "300000"}, (go(1), 10), "climb", 0.05),
        ("A....a", {"heights": "300000"}, (go(1, jumps=True), 10), "dodge", 0.4),
        ("A....a", {"heights": "033333", "ladders": LINK}, (go(1),), "climb", 0.1),
        ("A~~..a", {}, (go(3), 10), "dodge", 0.7),
        ("A~~~..a", {"ropes": [((0, 0), (4, 0))]}, (go(4), 10), "rope", 0.4),
    ],
)
def test_a_crossing_is_seen_and_heard(drawing, relief, answers, sound, least_lift):
    film = filmed(Sandbox(drawing, relief=relief, A=NIMBLE), *answers)
    assert goes_smoothly(film, "A", 0, answers[0].path[-1][0])
    assert max(lift for _, lift in film.track("A")) > least_lift
    assert film.track("A")[-1][1] == 0
    assert sound in film.sounds


@pytest.mark.parametrize(
    ("drawing", "heights", "move", "words"),
    [("A...a", "03333", go(1), "Slips back"), ("A~..a", "", go(2), "Stops short")],
)
def test_a_failed_crossing_comes_back_to_where_it_began(drawing, heights, move, words):
    film = filmed(Sandbox(drawing, relief={"heights": heights}, A=NIMBLE), move, 90)
    assert film.said == [words]
    assert 0 < max(columns(film, "A")) < 0.5
    assert film.track("A")[-1] == ((0, 0), 0)


def test_a_fall_tumbles_down_and_then_hurts():
    film = filmed(Sandbox("A...a", relief={"heights": "20000"}, A=NIMBLE), go(1), 90, 4)
    assert film.said == ["Falls!", "−4"]
    assert film.sounds == ["dice", "plummet", "fall", "hit"]
    assert "tumble" in film.gestures("A") and goes_smoothly(film, "A", 0, 1)


def test_one_who_is_shoved_into_water_teeters_and_goes_in_with_a_splash():
    battle = Sandbox("Aa~.b", SHOVE, A=SURE, a=HELPLESS)
    film = filmed(battle, Attack(1, manoeuvre="shove"), 40, 99)
    assert {"teeter", "plunge"} <= film.gestures("a")
    assert film.said == ["Over the edge!"]
    assert film.sounds[-2:] == ["plummet", "splash"]
    assert film.view.table == battle.copy()


def test_a_shove_slides_its_victim_two_squares():
    film = filmed(Sandbox("Aa...", SHOVE, A=SURE, a=HELPLESS), Attack(1, manoeuvre="shove"), 40)
    assert goes_smoothly(film, "a", 1, 3)
    assert film.said == ["Pushed"] and "shove" in film.sounds


def test_a_press_moves_both_together_and_goes_unannounced():
    film = filmed(Sandbox("Aa..", SWASHBUCKLER, A=SURE, a=PARRIES), Attack(1), 40, 40)
    assert film.said == ["Parried"]
    assert (columns(film, "A")[-1], columns(film, "a")[-1]) == (1, 2)
    assert max(foe - own for own, foe in zip(columns(film, "A"), columns(film, "a"), strict=True)) < 1.8


def test_a_press_against_a_wall_says_that_it_corners():
    film = filmed(Sandbox("Aa#", SWASHBUCKLER, A=SURE, a=PARRIES), Attack(1), 40, 40)
    assert film.said == ["Parried", "Cornered"]


def test_a_door_is_heard_to_open_and_to_shut():
    film = filmed(Sandbox(".A...a", relief={"doors": [DOOR]}), UseDoor(DOOR), UseDoor(DOOR))
    assert film.sounds == ["door-open", "door-shut"]
    assert max(columns(film, "A")) > 1


@pytest.mark.parametrize(("roll", "words", "holder"), [(10, "Barges in!", 3), (90, "The door holds", 2)])
def test_a_barge_goes_at_the_door(roll, words, holder):
    film = filmed(Sandbox(".Aa.", relief={"doors": [DOOR]}), Barge(DOOR), roll)
    assert film.said[0] == words and "barge" in film.sounds
    assert max(columns(film, "A")) > 1.3 and columns(film, "a")[-1] == holder


def test_a_delay_says_until_when():
    assert filmed(Sandbox("A...a", {"delay": True}), Delay(5)).said == ["Waits for DEX 5"]


@pytest.mark.parametrize("room", [1, 4])
def test_one_who_flees_runs_from_the_enemy_until_it_has_faded(room):
    film = filmed(after_a_loss("Aa..b" + "." * room), PASS, PASS, 99)
    assert film.said == ["Flees!"] and "flee" in film.sounds
    seen = [frame.places["b"][0][0] for frame in film.frames if frame.gestures["b"] == "flee"]
    assert seen == sorted(seen) and seen[-1] == pytest.approx(4 + room, abs=0.3)


@pytest.mark.parametrize("traits", [[], ["flying"]])
def test_a_reinforcement_walks_on_from_the_nearest_edge(traits):
    rows = " ".join([".........", ".........", "A.......a", ".........", "........."])
    film = filmed(Sandbox(rows, scenario=late(2, (7, 2)), A={"traits": traits}), PASS, PASS)
    (x, y), _ = film.track("Late")[0]
    assert not (0 <= x <= 8 and 0 <= y <= 4)
    assert film.track("Late")[-1] == ((7, 2), 0)
    assert film.said == ["Reinforcements!"] and film.sounds.count("horn") == 1
