"""A player at the battle screen, and the battle screens that every screen's tests visit."""

from dataclasses import replace

import pygame

from skirmish.content.saves.files import Autosave
from skirmish.rules.battle import Battle
from skirmish.rules.standing_orders import ASK_EVERYTHING
from skirmish.ui.battle.screen import BattleScreen
from skirmish.ui.battle.standing_orders import opening_orders
from tests.rules.sandbox import scenario_of
from tests.ui.driver import Driver, motion
from tests.ui.gallery import NAMES


class Player(Driver):
    """At a battle with no briefing, hints or animation, unless `settings` say otherwise."""

    def __init__(self, scenario, seats=None, seed=1, orders=None, size=(1280, 720), **settings):
        settings = {"hints": False, "animation": "instant", **settings}
        super().__init__(lambda app: opened(app, scenario, seats, seed, orders, **settings), size)
        self.screen = self.top

    @property
    def battle(self):
        return self.screen.flow.battle

    def __getitem__(self, name):
        return next(figure for figure in self.battle.figures if figure.name == name)

    @property
    def asked(self):
        return self.battle.figures[self.battle.question.figure].name

    def pixel(self, where):
        """Of a square, or of the figure with that name."""
        return self.screen.flow.view.camera.centre_of(self[where].square if isinstance(where, str) else where)

    def point(self, where):
        self.send(motion(self.pixel(where)))

    def pick(self, *places):
        for where in places:
            self.click_at(self.pixel(where))

    def right_click(self, where):
        self.click_at(self.pixel(where), pygame.BUTTON_RIGHT)

    def roll(self, *numbers):
        for number in numbers:
            self.press(*str(number), "enter")

    def events(self, kind):
        return [event for event in self.battle.events if isinstance(event, kind)]

    def fact(self, name):
        """What is written level with these words."""
        line = next(each for each in self.app.ui.writings if each.text == name)
        level = (each for each in self.app.ui.writings if abs(each.box.centery - line.box.centery) < 4)
        return [each.text for each in level if each.box.x > line.box.x]


def opened(app, scenario, seats=None, seed=1, orders=None, **settings):
    for name, value in settings.items():
        setattr(app.settings, name, value)
    seats = seats or [None] * len(scenario.sides)
    standing = [orders] * len(seats) if orders else opening_orders(app.settings, seats)
    battle = Battle(scenario, seed, standing)
    return BattleScreen(app, battle, seats, Autosave())


_CRUSH = """
    ..*...=.....
    .Aa..b..,,..
    .B.#....c.~.
    ..C.......d.
"""


def crush(**rules):
    """Three sides with long names, a master, a caster, a musket, an ambush and paper tigers."""
    long = {"name": NAMES[-1][:80]}
    made = scenario_of(
        _CRUSH,
        rules,
        A={**long, "weapons": ["rapier", "flintlock-pistol"], "skills": {"rapier": 140}, "shield": "buckler"},
        B={"name": NAMES[2], "pow": 18, "spells": ["fireburst", "spark", "mend", "summon", "bind", "ward"]},
        C={"weapons": ["musket", "bayonet"], "armour": "half-plate"},
        a={"name": NAMES[0], "armour": "full-plate", "shield": "tower-shield", "skills": {"broadsword": 120}},
        b={"weapons": ["longbow"], "ambush": True},
        c={"paper_tiger": True, "side": 2},
        d={"paper_tiger": True, "weapons": ["dagger"], "side": 2},
    )
    return replace(made, title=NAMES[-1], sides=(NAMES[-1], NAMES[2], NAMES[0]), briefing=NAMES[-1] * 30)


MANOEUVRES = ["disarm", "find-the-gap", "lunge", "shove", "trip"]


def many_traits():
    """Five traits on each of two figures, all of which bear on a charge, and every manoeuvre."""
    made = {
        "fatigue": {"effects": [{"change": "attack", "add": -10}]},
        "scorching": {"effects": [{"on": "is-hit", "do": "damage", "amount": "1D3"}]},
        "thick-skin": {"effects": [{"change": "armour", "add": 2}]},
        "bones": {"effects": [{"change": "wound", "times": 0.5}]},
    }
    ours = ["flaming", "charge", "venom", "igniting", "fatigue", *MANOEUVRES]
    theirs = ["bones", "riposte", "scorching", "outnumbered", "thick-skin"]
    fencer = {
        "weapons": ["rapier"],
        "skills": {"rapier": 70},
        "armour": "ring-mail",
        "gear": {"traits": made},
    }
    return scenario_of(
        "........ A....a.. ........", A={**fencer, "traits": ours}, a={**fencer, "traits": theirs}
    )


def held_manoeuvre(app):
    screen = opened(app, many_traits())
    screen.control.keep_up()
    screen.control.cycle(1)
    screen.control.hold(screen.model.cards[3].plan)
    return screen


def solo(app):
    return opened(app, crush(), [None, "quick", "quick"])


def held_attack(app):
    screen = opened(app, crush(), orders=ASK_EVERYTHING)
    screen.control.keep_up()
    screen.control.cycle(1)
    return screen


def refereed(app):
    rules = {"declarations": "slowest-first", "magic_timing": "phase", "wounds": "locations"}
    return opened(app, crush(**rules), orders=ASK_EVERYTHING, referee=True, real_dice=True)
