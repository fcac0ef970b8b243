import pytest

from skirmish.content.saves.folder import list_saves
from skirmish.content.scenes.loading import load_scene
from skirmish.rules.scenes.events import Declaration, RangeSet, Rolled, SideDeclared
from skirmish.rules.scenes.scene import VERY_FAR
from skirmish.ui.referee.picker import ScenePicker
from skirmish.ui.referee.screen import SceneScreen
from tests.ui.driver import Driver


def table(name, people, **settings):
    def opened(app):
        for setting, value in {"animation": "instant", **settings}.items():
            setattr(app.settings, setting, value)
        return SceneScreen(app, load_scene(name), people, seed=1)

    driver = Driver(opened)
    return driver, driver.top.session


def news(session, kind, side):
    return [event for event in session.told if isinstance(event, kind) and event[0] == side]


def test_a_chase_from_the_main_menu_to_its_result_and_again():
    driver = Driver()
    driver.app.settings.animation = "instant"
    driver.click("Referee's table")
    driver.press("enter")
    session = driver.top.session
    for _ in range(500):
        if driver.has("Play again"):
            break
        assert driver.faults() == []
        for label in filter(driver.has, ("Declare", "Hold")):
            driver.click(label)
        driver.wait()
    assert driver.sees("gets away" if session.bout.points[0] else "is caught")
    assert (session.points, session.ranges) == (session.bout.points, session.bout.ranges)
    driver.click("Swap sides")
    assert driver.top.session.people == [False, True, True]
    assert driver.top.session.points == [17, 14, 12]


def test_what_is_picked_is_declared_at_the_chance_shown():
    driver, session = table("coach-chase", [True] * 3)
    driver.press("space")
    driver.wait()
    driver.press("space")
    driver.wait()
    driver.press("3", "g")
    driver.click("Stunt +")
    driver.choose("Against", "Against Young Tom")
    assert driver.sees("Musket 70")
    driver.click("Declare")
    driver.wait(frames=2)
    assert news(session, SideDeclared, 0) == [SideDeclared(0, Declaration(2, 10, 0, (2,)))]
    assert [news(session, Rolled, side)[0].chance.value for side in range(3)] == [70, 68 - 40, 60 - 40]


def test_a_manoeuvre_out_of_reach_says_why_and_the_referee_can_set_any_range():
    driver, session = table("rooftop-chase", [True, True], referee=True)
    assert driver.sees("Needs far or further")
    driver.choose("Range of pursuer 1", "very far")
    driver.wait(frames=2)
    assert session.told == [RangeSet(1, VERY_FAR, None, 2)]
    assert driver.sees("The referee sets a range")
    assert driver.widget("Hide").enabled
    assert not driver.widget("Kick slates loose").enabled


def test_real_dice_are_asked_for_and_an_impossible_number_again():
    driver, session = table("drinking-bout", [True, False], real_dice=True)

    def enter(number):
        driver.wait()
        driver.type(number)
        driver.press("enter")

    driver.press("space")
    driver.until(lambda: driver.sees("Gaspard rolls 1D100"))
    for impossible in ("101", "0", "x", ""):
        enter(impossible)
        assert driver.sees("1D100 shows a number from 1 to 100")
    enter("00")
    assert driver.sees("rolls 1D4 for the fumble")
    driver.click("Take back")
    enter("00")
    enter("5")
    assert driver.sees("1D4 shows a number from 1 to 4")
    enter("3")
    driver.wait(frames=2)
    assert news(session, Rolled, 0)[0].roll.number == 100
    assert driver.sees("Gaspard loses 3 points")


@pytest.mark.parametrize("name", ["interrogation", "rooftop-chase"])
def test_watching_at_the_normal_pace_tells_the_same_story_as_at_once(name):
    stories = []
    for animation in ("normal", "instant"):
        driver, session = table(name, [False, False], animation=animation)
        while session.busy or not session.bout.over:
            driver.top.update(0.3)
        stories.append(session.log)
    assert stories[0] == stories[1] != []


@pytest.mark.parametrize("name", ["interrogation", "coach-chase"])
def test_a_scene_that_is_left_goes_on_from_continue_as_it_would_have(name):
    sides = len(load_scene(name).sides)
    driver, straight = table(name, [False] * sides)
    driver.until(lambda: straight.bout.over and not straight.busy)
    driver, session = table(name, [False] * sides)
    driver.until(lambda: session.bout.exchange == 2 and session.bout.declared)
    driver.close_window()
    again = Driver()
    again.app.settings.animation = "instant"
    again.click("Load")
    assert again.sees("Exchange 2") and again.faults() == []
    again.press("escape")
    again.click("Continue")
    resumed = again.top.session
    again.until(lambda: resumed.bout.over and not resumed.busy)
    assert resumed.log == straight.log
    assert len(list_saves()) == 2


def test_a_scene_with_mistakes_shows_them_and_can_be_mended(home):
    path = home / "scenes" / "mine.toml"
    path.parent.mkdir(parents=True)
    path.write_text('kind = "contest"\nskill = "bargin"\nsides = [{}, {}]')
    driver = Driver(ScenePicker)
    driver.press("end")
    assert driver.sees('did you mean "bargain"')
    path.write_text(path.read_text().replace("bargin", "bargain"))
    driver.click("Read it again")
    driver.click("Play")
    assert driver.top.session.points == [2, 2]
