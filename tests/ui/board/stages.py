"""A screen that holds just the board and its panels, and battles to show on it."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from skirmish.bots import BOTS, fight
from skirmish.content.rulesets import load_ruleset
from skirmish.ui import kit
from skirmish.ui.board import BoardView, Overlay, figure_card, log_panel, ribbon
from skirmish.ui.board.animation.floating_words import FloatingWords
from skirmish.ui.board.drawing.tags import Tags
from tests.rules.sandbox import scenario_of
from tests.ui.driver import Driver
from tests.ui.gallery import NAMES


class BoardScreen(kit.Screen):
    def __init__(self, app, opening, events=()):
        super().__init__(app)
        self.view, self.overlay = BoardView(app, opening, events), Overlay()
        self.inspected, self.picked = 0, None

    def update(self, seconds):
        self.view.update(seconds)

    def draw(self, ui):
        area = ui.area.inset(8)
        card, log = area.cut_right(340, 8).rows(2)
        picked, _ = ribbon(ui, area.cut_top(76, 8), self.view.table)
        self.picked = self.picked if picked is None else picked
        self.view.handle(ui, area)
        figure_card(ui, card, self.view.table, self.inspected)
        log_panel(ui, log, self.view.log)
        self.view.draw(ui, self.overlay)


def watching(battle, shown=None):
    """A driver, and its view of the battle after so many events or else all of them."""
    driver = Driver(lambda app: BoardScreen(app, battle.opening, battle.events[:shown]))
    return driver, driver.top.view


class Frame(NamedTuple):
    """What the board showed. Rectangles are in pixels."""

    places: dict  # by name: the point and the lift
    gestures: dict
    words: list
    writing: list  # banners, tags and floating words
    bars: list


class Film:
    """Acts out some of a battle's events, and notes each frame and sound."""

    def __init__(self, battle, start, end=None):
        self.driver, self.view = watching(battle, start)
        self.frames, self.sounds, self._words = [], [], []
        self.driver.app.play = self.sounds.append
        self.view.reset(battle.opening.copy(), battle.events[:start])
        self.driver.wait(0)
        self._events = battle.events[:end]

    def run(self, step=0.05):
        draw_words, draw_tags, draw_plate = FloatingWords.__call__, Tags.draw, kit.Ui.plate
        motion, plates = self.view._motion, []

        def words(floating, canvas, progress):
            before = len(canvas.tags.floating)
            draw_words(floating, canvas, progress)
            self._words += [floating.words] * (len(canvas.tags.floating) - before)

        def tags(tags, room, shy):
            if not shy:
                plates[:] = tags.written  # the banners
            with patch.object(kit.Ui, "plate", plate):
                draw_tags(tags, room, shy=shy)
            if shy:
                figures = self.view.table.figures
                places = {each.name: motion.place_of(each) for each in figures}
                gestures = {each.name: motion.gesture_of(each.id)[0] for each in figures}
                self.frames.append(Frame(places, gestures, self._words, plates + tags.floating, tags.bars))
                self._words = []

        def plate(ui, box, *style):
            plates.append(ui.pixels(box))
            draw_plate(ui, box, *style)

        self.view.follow(self._events)
        with patch.object(FloatingWords, "__call__", words), patch.object(Tags, "draw", tags):
            while self.view.busy or motion.walks or motion.shows("words"):
                self.driver.wait(step)
        return self

    @property
    def said(self):
        return list(dict.fromkeys(words for frame in self.frames for words in frame.words))

    def track(self, name):
        return [frame.places[name] for frame in self.frames if name in frame.places]

    def gestures(self, name):
        return {frame.gestures.get(name) for frame in self.frames} - {None}


def filmed(battle, *answers):
    """Of what these answers bring about."""
    start = len(battle.events)
    battle.play(*answers)
    return Film(battle, start).run()


@cache
def four_sided_battle():
    """Finished, with awkward names, under the rules that show the most."""
    figures = {
        letter: {"side": number % 4, "armour": "ring-mail", "shield": "buckler", "skills": {"broadsword": 90}}
        for number, letter in enumerate("ABCDabcd")
    }
    figures["A"] |= {"pow": 18, "spells": ["fireburst", "ward"], "weapons": ["musket", "staff"]}
    scenario = scenario_of("A..B...a..b ....=*..... C..D.#.c..d", **figures)
    names = [NAMES[number % len(NAMES)] for number in range(-1, 7)]
    named = tuple(
        placement._replace(profile=replace(placement.profile, name=name))
        for placement, name in zip(scenario.figures, names, strict=True)
    )
    scenario = replace(
        scenario, title=names[0], sides=tuple(names[:4]), figures=named, rules=load_ruleset("gritty")
    )
    return fight(scenario, [BOTS["quick"]] * 4, 1)
