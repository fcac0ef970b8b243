import pygame
import pytest

from skirmish.rules import choices as do
from skirmish.rules.battle import Battle
from skirmish.rules.events import fold
from skirmish.rules.model.scenario import Goal, Task
from skirmish.ui.board import colours, portraits
from skirmish.ui.board.camera import Camera
from skirmish.ui.board.drawing.canvas import Canvas
from tests.rules.random_battles import random_choice, random_scenario
from tests.rules.sandbox import Sandbox, east
from tests.ui.board.stages import watching

TIGER = {"paper_tiger": True}


def play_through(driver, view, seconds=0.1):
    for _ in range(5000):
        if not view.busy:
            return
        driver.wait(seconds)
    raise AssertionError("the view never caught up")


def pixels_at(driver, view, square):
    size = view.camera.square_px
    place = pygame.Rect(0, 0, size - 4, size - 4).move_to(center=view.camera.centre_of(square))
    return pygame.image.tobytes(driver.app.surface.subsurface(place), "RGB")


@pytest.mark.parametrize("seed", range(6))
def test_any_battle_is_acted_out_until_the_view_equals_it(seed):
    battle = Battle(random_scenario(seed), seed)
    battle.play_out(random_choice)
    driver, view = watching(battle, 0)
    view.follow(battle.events)
    while view.busy:
        driver.top.inspected = view.shown % len(view.table.figures)
        driver.wait(1.7)
        assert view.table == fold(battle.opening, battle.events[: view.shown])
    assert view.table == battle.copy()
    assert driver.faults() == []


def test_the_view_lags_until_it_is_told_to_catch_up():
    battle = Sandbox("A.......a")
    driver, view = watching(battle)
    battle.play(east(0, 5), do.PASS)
    view.follow(battle.events)
    driver.wait(0.1)
    assert view.busy
    assert view.table.turn.figure == 0
    view.catch_up()
    assert not view.busy
    assert view.table == battle.copy()


@pytest.mark.parametrize("seconds", [0, 0.1, 5])
def test_an_undo_is_shown_at_once_however_far_the_walk_has_got(seconds):
    battle = Sandbox("A.......a")
    driver, view = watching(battle)
    battle.play(east(0, 5))
    view.follow(battle.events)
    driver.wait(seconds, frames=3)
    battle.undo()
    view.follow(battle.events)
    assert view.table == battle.copy()
    assert [entry.headline for entry in view.log] == ["Round 1"]
    driver.wait()
    assert not view.busy


def test_a_mob_walks_together_and_strangers_walk_in_turn():
    def seconds_for(**figures):
        battle = Sandbox("A.......a B........ C........", **figures)
        driver, view = watching(battle)
        for row in range(3):
            battle.play(east(0, 5, row), do.PASS)
        view.follow(battle.events)
        play_through(driver, view, 0.05)
        assert view.table == battle.copy()
        return driver.app.time

    assert seconds_for(A=TIGER, B=TIGER, C=TIGER) < seconds_for() / 2


@pytest.mark.parametrize("animation", ["normal", "instant"])
def test_a_waylay_says_who_and_why_at_any_speed(animation):
    battle = Sandbox("A.......a", a={"weapons": ["musket"], "ambush": True, "name": "Vesna"})
    driver, view = watching(battle)
    driver.app.settings.animation = animation
    battle.play(east(0, 1), 90)
    view.follow(battle.events)
    assert view.busy == (animation != "instant")
    driver.wait(0.6, frames=6)
    on_board = [each.text for each in driver.app.ui.writings if each.loose]
    assert {"Waylay", "Vesna waylays A", "A moved in sight while Vesna lay in ambush."} <= set(on_board)


def test_a_shot_sounds_and_shows_its_dice():
    battle = Sandbox("A.......a", A={"weapons": ["musket"], "skills": {"musket": 60}})
    driver, view = watching(battle)
    sounds = []
    driver.app.play = sounds.append
    view.reset(battle.opening.copy(), battle.events)
    battle.play(do.Attack(1), 41, 90, 10)
    view.follow(battle.events)
    play_through(driver, view)
    assert sounds == ["dice", "gunshot", "dice", "hit", "fall"]
    assert {"Musket · A", "Needs 60", "Success"} <= set(driver.texts())


def test_tags_on_one_square_keep_apart():
    driver, _ = watching(Sandbox("......... ......... A.......a ......... ........."))
    for number in range(6):
        driver.top.overlay.tag((4, 2), f"Tag {number}", colours.WARNING)
    driver.wait()
    boxes = [each.box.inflate(16, 8) for each in driver.app.ui.writings if each.text.startswith("Tag")]
    assert len(boxes) == 6
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_an_area_is_outlined_and_its_middle_left_clear():
    driver, view = watching(Sandbox("A........ ......... ......... ......... ........a"))
    squares = [(x, y) for x in range(2, 7) for y in range(5)]
    before = {square: pixels_at(driver, view, square) for square in squares}
    area = frozenset((x, y) for x in range(3, 6) for y in range(1, 4))
    driver.top.overlay.area(area, colours.WALK)
    driver.wait()
    assert {square for square in squares if pixels_at(driver, view, square) != before[square]} == area - {
        (4, 2)
    }


def test_a_zone_has_one_tag_however_many_sides_want_it():
    goals = tuple(Goal("hold", side, zone="yard", count=2) for side in (0, 1))
    battle = Sandbox(
        "A.......... ........... ..........a", scenario={"zones": {"yard": ((5, 1),)}, "goals": goals}
    )
    assert [words for words in watching(battle)[0].texts() if "yard" in words] == ["The yard"]


def test_a_task_shows_its_progress_and_then_changes_the_ground():
    gate = Task("force the gate", (1, 0), 4, "force", changes=(((6, 1), "open"),))
    extras = {
        "tasks": (gate,),
        "zones": {"yard": ((8, 0),)},
        "goals": (Goal("hold", 0, zone="yard", count=2),),
    }
    battle = Sandbox("A.......... ......#.... ..........a", scenario=extras)
    driver, view = watching(battle)
    assert {"Force the gate: 0 of 4", "The yard"} <= set(driver.texts())
    wall = pixels_at(driver, view, (6, 1))
    told = len(battle.events)
    battle.play(do.Work(0), 10, 6)
    view.reset(battle.opening, battle.events)
    driver.wait(0)
    assert pixels_at(driver, view, (6, 1)) != wall
    view.reset(battle.opening, battle.events[:told])
    driver.wait(0)
    assert pixels_at(driver, view, (6, 1)) == wall


def test_a_miniature_holds_the_weapon_that_is_in_hand():
    battle = Sandbox("A...a", A={"weapons": ["rapier", "musket"], "shield": "buckler"})
    assert (portraits.look(battle["A"]).weapon, portraits.look(battle["A"]).shield) == ("rapier", "buckler")
    battle.play(do.Wield(1))
    assert (portraits.look(battle["A"]).weapon, portraits.look(battle["A"]).shield) == ("musket", "")


def test_pointing_at_a_body_means_its_figure_and_at_the_middle_of_a_square_that_square():
    driver, view = watching(Sandbox("..... ..A.. ....a"))
    driver.hover(view.camera.centre_of((2, 0.35)))
    assert view.pointed == (2, 1)
    driver.hover(view.camera.centre_of((2, 0)))
    assert view.pointed == (2, 0)


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans():
    driver, view = watching(Sandbox(" ".join(["A" + "." * 23, *["." * 24] * 14, "." * 23 + "a"])))
    camera, pixel = view.camera, view.camera.centre_of((9, 7))
    fitted = camera.square_px
    driver.wheel(pixel, 40)  # a trackpad's flick
    driver.wheel(pixel, 40)
    assert fitted < camera.square_px < 1.3 * fitted
    for _ in range(3):
        driver.wait(0.1)
        driver.wheel(pixel, 1)
    assert camera.square_px > 2 * fitted
    assert camera.centre_of((9, 7)) == pytest.approx(pixel, abs=3)
    driver.drag(pixel, (pixel[0] - 90, pixel[1] + 40))
    assert camera.centre_of((9, 7)) == pytest.approx((pixel[0] - 90, pixel[1] + 40), abs=3)
    for _ in range(6):
        driver.wait(0.1)
        driver.wheel(pixel, -1)
    assert camera.square_px == fitted
    assert camera.viewport.contains(camera.board_px)


def test_the_largest_board_starts_close_up_and_the_camera_follows_the_turn():
    battle = Sandbox(" ".join(["A" + "." * 199, *["." * 200] * 198, "." * 199 + "a"]))
    driver, view = watching(battle)
    in_view = lambda square: view.camera.viewport.collidepoint(view.camera.centre_of(square))  # noqa: E731
    assert in_view((0, 0))
    assert not in_view((199, 199))
    battle.play(do.PASS)
    view.follow(battle.events)
    driver.wait(2, frames=20)
    assert in_view((199, 199))
    view.camera.fit()
    driver.wait()
    assert in_view((0, 0))


def test_a_large_board_opens_on_its_figures():
    camera = Camera(60, 40, [(20, 18), (36, 22)])
    camera.frame(pygame.Rect(0, 0, 1200, 700), 1)
    assert camera.square_px == 50
    assert camera.square_at((600, 350)) == (28, 20)


@pytest.mark.parametrize("steps", [0, 1, 5])
def test_a_squares_centre_lies_in_that_square(steps):
    camera = Camera(30, 20, [(0, 0)])
    camera.frame(pygame.Rect(13, 77, 1001, 707), 1.25)
    camera.zoom(steps)
    camera.centre_on((14, 9))
    for square in [(x, y) for x in range(11, 18) for y in range(7, 12)]:
        assert camera.square_at(camera.centre_of(square)) == square
    assert camera.square_at((0, 0)) is None


def test_with_no_time_to_paint_a_new_zoom_still_shows_the_art(monkeypatch):
    driver, view = watching(Sandbox(" ".join(["A" + "." * 23, *["." * 24] * 12, "." * 23 + "a"])))
    monkeypatch.setattr(Canvas, "has_time", False)
    view.camera.zoom(2)
    driver.wait()
    for square in ((8, 5), (12, 7), (16, 9)):
        assert len(set(pixels_at(driver, view, square))) > 10
