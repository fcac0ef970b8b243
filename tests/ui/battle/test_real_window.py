"""The real window, on an X server of its own, with a real pointer, real keys and real worker processes."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from skirmish.content.saves.files import read_save
from skirmish.content.saves.folder import list_saves
from skirmish.content.scenarios.loading import load_scenario
from skirmish.rules import events
from tests.ui.battle.player import Player

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

SCENARIO = '''
board = """
............
............
"""
[[sides]]
name = "Blue"
figures = [{ name = "Hero", rating = 18, weapons = ["sabre"], at = [0, 0] }]
[[sides]]
name = "Orange"
figures = [{ name = "Guard", rating = 8, hit_points = 60, weapons = ["club"], at = [6, 1] }]
'''


def eventually(look):
    """Its patience is only against a hang: no machine should come near it."""
    for _ in range(3000):
        if found := look():
            return found
        time.sleep(0.1)
    raise AssertionError("the window never got there")


def started(stack, command, **options):
    process = stack.enter_context(subprocess.Popen(command, text=True, **options))
    stack.callback(process.terminate)
    return process


def saved(kind):
    return [e for each in list_saves() for e in read_save(each.path).record.events if isinstance(e, kind)]


def test_a_turn_in_the_real_window(home, tmp_path):
    (path := tmp_path / "yard.toml").write_text(SCENARIO)
    home.mkdir()
    (home / "settings.toml").write_text('animation = "instant"\nhints = false\n')
    twin = Player(load_scenario(path))  # laid out as the window will be
    shutil.rmtree(home / "saves")
    with ExitStack() as stack:
        # Xvfb would reset as each xdotool leaves, and could refuse the game just then.
        xvfb = ["Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "1280x720x24"]
        server = started(stack, xvfb, stdout=subprocess.PIPE)
        environment = {
            **os.environ,
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
        }
        command = [sys.executable, "-m", "skirmish", "play", str(path), "--seed", "1"]
        game = started(stack, command, env=environment, stderr=subprocess.PIPE)

        def xdotool(*words):
            return subprocess.run(
                ["xdotool", *map(str, words)], env=environment, capture_output=True, text=True
            )

        def in_window(*words):
            """SDL may replace its first window as it starts, so it is looked up every time."""
            return xdotool("search", "--onlyvisible", "--pid", game.pid, "windowfocus", *words)

        def past_the_briefing():
            assert game.poll() is None, game.stderr.read()
            in_window("mousemove", "--window", "%1", 5, 5)
            xdotool("key", "Return")
            return saved(events.TurnBegan)

        eventually(past_the_briefing)
        for where in ((2, 0), "Guard", "Guard"):
            in_window("mousemove", "--window", "%1", *twin.pixel(where))
            xdotool("click", 1)
        xdotool("key", "space")
        eventually(lambda: len(saved(events.RoundBegan)) >= 2)
        game.terminate()
        assert (game.wait(300), game.stderr.read()) == (0, "")
    assert saved(events.Stepped)[1].path == ((2, 0),)
    assert saved(events.Attacked)[0].figure == 0
    assert [event.turn.figure for event in saved(events.TurnBegan)][:3] == [0, 1, 0]
