import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmish.ui import kit
from skirmish.ui.art import fonts, theme
from skirmish.ui.kit.layout import SMALLEST, scale_for
from tests.ui.driver import Driver, click_events, key_events
from tests.ui.gallery import NAMES, Gallery


@pytest.fixture
def player():
    return Driver(Gallery)


def test_a_button_answers_its_click_its_key_and_enter(player):
    player.click("Attack")
    player.press("1")
    player.tab_to("Attack")
    player.press("enter", "space")
    assert player.top.pressed == ["attack", "attack", "attack", "end"]


def test_a_press_that_slides_off_a_button_does_nothing(player):
    player.drag(player.centre("Attack"), player.centre("End turn"))
    assert player.top.pressed == []


def test_a_greyed_button_says_why(player):
    player.hover("Reload")
    assert player.sees("The musket is already loaded.")
    player.hover((0, 0))
    assert not player.sees("The musket is already loaded.")
    player.press("r")
    assert player.sees("The musket is already loaded.")
    assert player.top.pressed == []


def test_every_event_of_a_frame_counts_in_order(player):
    attack, name = click_events(player.centre("Attack")), click_events(player.centre("Name"))
    player.send(*attack, *key_events("space"), *attack, *name, *key_events("a"), *key_events("1"))
    assert player.top.pressed == ["attack", "end", "attack"]
    assert player.top.name == "a1"


def test_a_held_key_acts_once_unless_it_moves_something(player):
    player.send(*key_events("space")[:1] * 5)
    assert player.top.pressed == ["end"]
    player.tab_to("Skill")
    player.send(*key_events("right")[:1] * 3)
    assert player.top.skill == 75


@pytest.mark.parametrize(("key", "place"), [(ord("&"), pygame.KSCAN_1), (pygame.K_KP1, pygame.KSCAN_KP_1)])
def test_digits_work_on_a_french_keyboard_and_the_keypad(player, key, place):
    player.send(pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=0, unicode=""))
    assert player.top.pressed == ["attack"]


def test_the_keyboard_alone_works_every_widget(player):
    screen = player.top
    player.tab_to("Page")
    player.press("right", "down")
    player.type("Aramis")
    player.press("home", "delete", "end", "backspace", "down", "1", "2", "0", "left")
    player.press("down", "enter", "f", "enter", "down", "right", "down", "end", "left", "down", "space")
    assert (screen.tab, screen.name, screen.skill, screen.armour) == ("second", "rami", 115, "full-plate")
    assert (screen.speed, screen.volume, screen.sweep) == ("fast", 90, False)
    player.press(*["down"] * 25, "enter")
    assert screen.pressed == [24]
    assert player.sees("Extra 24")
    player.tab_to("Figures")
    player.press("end", "up", "enter")
    assert screen.opened == [53]


def test_the_mouse_alone_works_every_widget(player):
    screen = player.top
    for label in ("Second", "Skill +", "Skill +", "Skill −", "Slow", "Volume", "Sweep", "Extra 29"):
        player.click(label)
    player.choose("Armour", "Ring")
    player.double_click("Guard 0")
    assert (screen.tab, screen.skill, screen.speed, screen.volume) == ("second", 65, "slow", 50)
    assert (screen.sweep, screen.pressed, screen.armour, screen.opened) == (False, [29], "ring", [5])


def test_a_stepper_keeps_to_its_range(player):
    player.tab_to("Skill")
    player.press("9", "9", "9")
    assert player.top.skill == 200
    player.press(*["pagedown"] * 5)
    assert player.top.skill == 5


def test_a_text_field_stops_at_its_limit_and_shows_the_end(player):
    player.click("Name")
    player.type("w" * 77 + "xyz and more")
    assert player.top.name == "w" * 77 + "xyz"
    assert player.sees("wxyz")
    assert player.faults() == []


def test_a_log_draws_only_its_last_rows_and_follows_until_scrolled(player):
    assert player.sees("Line 499")
    assert sum(text.startswith("Line") for text in player.texts()) < 15
    player.top.log.append("The newest")
    player.wait()
    assert player.sees("The newest")
    player.wheel(player.centre("Log"), 10)
    player.top.log.append("Newer still")
    player.wait()
    assert not player.sees("Newer still")


def test_dragging_the_bar_scrolls(player):
    x, _ = player.centre("Log bar")
    player.drag(player.centre("Log bar"), (x, 0))
    assert "Line 0" in player.texts()


def test_names_stay_text_and_a_long_one_is_whole_in_its_tooltip(player):
    assert set(NAMES[:4]) <= set(player.texts())
    assert player.shortened() == [NAMES[4]]
    player.hover(NAMES[4])
    assert player.app.ui.tooltip[0] == NAMES[4]


def test_a_heading_draws_cyrillic_with_the_body_font(player):
    def pixels(style):
        return pygame.image.tobytes(kit.text_image("Жук", style, 1), "RGBA")

    assert pixels(theme.HEADING) == pixels(theme.HEADING._replace(face="semibold"))
    assert kit.text_width("Жук", theme.STRONG) != kit.text_width("□□□", theme.STRONG)


def test_bold_has_more_ink(player):
    faces = (theme.BODY._replace(face=face) for face in ("regular", "semibold", "bold"))
    regular, semibold, bold = (pygame.mask.from_surface(kit.text_image("Hit", f, 4)).count() for f in faces)
    assert regular * 1.2 < semibold < bold


@given(st.text(max_size=60), st.integers(60, 400))
def test_any_text_wraps_to_its_width_and_loses_nothing(text, width):
    pygame.font.init()
    lines = fonts.wrapped(text, theme.BODY, width)
    assert all(kit.text_width(line, theme.BODY) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert kit.text_image(text, theme.BODY, 1.5).height == 34


@given(st.integers(1280, 3840), st.integers(720, 2160), st.sampled_from(["auto", 100, 125, 150, 175, 200]))
def test_the_logical_area_never_falls_below_the_design(width, height, setting):
    scale = scale_for((width, height), setting)
    assert scale >= 1
    assert width / scale >= SMALLEST[0] - 1e-6 and height / scale >= SMALLEST[1] - 1e-6


def test_the_scale_setting_makes_a_difference():
    assert [scale_for((1920, 1080), n) for n in (100, 125, 150, 200)] == [1, 1.25, 1.5, 1.5]
    assert scale_for((3840, 2160), 200) == 2 * scale_for((3840, 2160), 100)


@given(st.integers(100, 2000), st.lists(st.integers(1, 9), min_size=1, max_size=6))
def test_columns_fill_their_box_exactly(width, shares):
    columns = kit.Box(7, 0, width, 10).columns(shares, 8)
    assert sum(column.w for column in columns) + 8 * (len(shares) - 1) == width
    assert (columns[0].left, columns[-1].right) == (7, 7 + width)


def test_a_percentage_never_rounds_to_certainty():
    assert [kit.percent(share) for share in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_the_driver_sees_clipping_and_overlap():
    class Untidy(kit.Screen):
        def draw(self, ui):
            kit.button(ui, kit.Box(0, 0, 100, 40), "One")
            kit.button(ui, kit.Box(90, 0, 100, 40), "Two")
            kit.label(ui, kit.Box(1270, 100, 100, 40), "Edge")
            kit.label(ui, kit.panel(ui, kit.Box(0, 200, 100, 100)).move(60, 0), "Spilling")

    assert Driver(Untidy).faults() == [
        "'Edge' is cut off",
        "'One' overlaps 'Two'",
        "'Spilling' crosses the edge of the panel ''",
        "'One' crosses the edge of the button 'Two'",
        "'Two' crosses the edge of the button 'One'",
    ]
