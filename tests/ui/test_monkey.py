"""What every screen must stand. SKIRMISH_MONKEY=N runs N seeds instead of one."""

import os

import pytest

from skirmish.ui.kit import Screen
from tests.ui.driver import Driver
from tests.ui.screens import SCREENS

SEEDS = range(int(os.environ.get("SKIRMISH_MONKEY", "1")))
INPUTS = 2000 if SEEDS[1:] else 1000
# These are slow to drive, so they get them all only when seeds are asked for.
FEWER = {} if SEEDS[1:] else {"house rules": 500, "trait editor": 300, "duel trial": 200, "range trial": 300}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", SCREENS)
def test_random_clicks_and_keys_never_crash_a_screen(name, seed):
    player = Driver(SCREENS[name])
    app, screen = player.app, player.top

    def come_back():
        """Dialogs are part of a screen, but any other screen has a test of its own."""
        nonlocal screen
        if screen not in app.screens:
            app.home()
            if type(screen).leave is not Screen.leave:  # it has wound itself up, and cannot be shown again
                screen = SCREENS[name](app)
            app.replace(app.top, screen)
        elif not app.top.floats and app.top is not screen:
            app.top.close()

    player.monkey(f"{name} {seed}", FEWER.get(name, INPUTS), come_back)
    player.wait(0, frames=2)
    assert player.widgets()


@pytest.mark.parametrize("name", SCREENS)
def test_nothing_clips_or_overlaps_at_any_size(name):
    player = Driver(SCREENS[name])
    for size, scale in [((1280, 720), 200), ((1280, 1024), 100), ((3840, 2160), 100), ((3840, 2160), 200)]:
        player.app.settings.ui_scale = scale
        player.resize(size)
        assert player.texts()
        assert player.faults() == [], f"at {size} and {scale}%"
