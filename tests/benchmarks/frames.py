"""How long a frame of the battle screen takes at 1920×1080 with 40 figures.

Run `python -m tests.benchmarks.frames`. Frames are paced at 60 a second, with the bots in real worker
processes and the autosave on. The time is that of `App.frame`, drawn to memory: no display's flip is in it.
"""

import os
import random
import tempfile
import time
from dataclasses import replace
from statistics import quantiles

FRAMES = 2700
FRAMES_A_KEY = 90
TARGET_MS = 8
WARBAND = {"musketeer": 5, "archer": 3, "knight": 3, "spearman": 4, "sorcerer": 1, "henchman": 4}


def forty_figures():
    from tests.benchmarks import fixed

    figures = [{"like": name, "count": count} for name, count in WARBAND.items()]
    sides = [{"name": name, "figures": figures} for name in ("Blue", "Orange")]
    return replace(fixed.scenario({"map": "ruins.tmx", "sides": sides}), title="Forty")


def on_rooftops():
    from skirmish import load_scenario

    return load_scenario("rooftops")


def watching(screen, frame, dice):
    return []


def playing(screen, frame, dice):
    """The pointer never rests, and the keys go target, attack, end of turn, with a hint now and then."""
    from tests.ui.driver import key_events, motion

    board = screen.flow.view.camera.board_px
    events = [motion((board.x + frame * 7 % board.w, board.y + frame * 3 % board.h))]
    if screen.flow.asked and not screen.flow.view.busy and frame % FRAMES_A_KEY == 0:
        key = (
            "enter" if screen.control.held else "space" if screen.flow.battle.action else dice.choice("eeeh")
        )
        events += key_events("space" if dice.random() < 0.2 else key)
    return events


def measure(seats, act, threat=False, scenario=forty_figures):
    """The milliseconds of each frame, on the clock and on the processor."""
    import pygame

    from skirmish.ui.app import App
    from skirmish.ui.battle.screen import new_battle

    app, dice, clock = App((1920, 1080), headless=True, strict=True), random.Random(1), pygame.Clock()
    screen = new_battle(app, scenario(), seats, seed=1)
    screen.opening_dialog, screen.sidebar.shows_threat = None, threat
    app.push(screen)
    app.frame((), 0)  # the first frame loads the art
    wall, processor = [], []
    try:
        for frame in range(FRAMES):
            events = act(screen, frame, dice)
            began = time.perf_counter(), time.thread_time()
            app.frame(events, 1 / 60)
            wall.append(1000 * (time.perf_counter() - began[0]))
            processor.append(1000 * (time.thread_time() - began[1]))
            clock.tick(60)
    finally:
        app.close()
    return wall, processor


def main():
    cases = {
        "watching veterans": (["veteran", "veteran"], watching),
        "playing a veteran": ([None, "veteran"], playing),
        "hot-seat": ([None, None], playing),
        "hot-seat, threat shown": ([None, None], playing, True),
        "playing on the rooftops": ([None, "veteran"], playing, False, on_rooftops),
    }
    print(
        f"{'ms a frame':24}{'median':>8}{'99th':>8}{'worst':>8}{'99th, processor':>17}   target {TARGET_MS}"
    )
    for name, case in cases.items():
        wall, processor = measure(*case)
        cuts, busy = quantiles(wall, n=100), quantiles(processor, n=100)
        print(f"{name:24}{cuts[49]:8.1f}{cuts[98]:8.1f}{max(wall):8.1f}{busy[98]:17.1f}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SKIRMISH_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        main()
