"""A screen that holds just the board and its panels, and battles to show on it."""

from dataclasses import replace
from functools import cache

from skirmish.bots import BOTS, fight
from skirmish.content.rulesets import load_ruleset
from skirmish.ui import kit
from skirmish.ui.board import BoardView, Overlay, figure_card, log_panel, ribbon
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
