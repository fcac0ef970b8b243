"""Small drawn positions, played with dice that the test supplies."""

from dataclasses import replace

from skirmish.content.figures.loading import build_figure
from skirmish.rules.battle import Battle
from skirmish.rules.choices import PASS, Move, Shown
from skirmish.rules.geometry.board import Board
from skirmish.rules.geometry.grid import SYMBOLS
from skirmish.rules.geometry.relief import Relief
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Placement, Scenario
from skirmish.rules.questions import ChooseOrder, RollDice

# 12 hit points and no damage bonus.
PLAIN = {"con": 12, "siz": 12, "weapons": ["broadsword"]}


def marks(drawing, mark):
    return {(x, y) for y, row in enumerate(drawing.split()) for x, char in enumerate(row) if char == mark}


def board_of(drawing, heights="", **relief):
    """Anything that is not terrain stands on open ground."""
    terrain = SYMBOLS.values()
    rows = tuple("".join(c if c in terrain else "." for c in row) for row in drawing.split())
    return Board(rows, Relief(tuple(heights.split()), **{key: tuple(each) for key, each in relief.items()}))


def scenario_of(drawing, rules=None, scenario=None, relief=None, **figures):
    """Capitals are side 0, small letters side 1. Ids go A, B, ... and then a, b, ...

    So does the order of play, unless a figure is given a DEX.
    """
    placements = []
    for number, letter in enumerate(sorted(char for char in drawing if char.isalpha())):
        keys = {**PLAIN, "name": letter, "dex": 15 - number, **figures.get(letter, {})}
        start = {key: keys.pop(key) for key in ("ambush", "prone", "unloaded", "leader") if key in keys}
        side = keys.pop("side", int(letter.islower()))
        placements.append(Placement(build_figure(keys), side, *marks(drawing, letter), **start))
    sides = ("Blue", "Orange", "Green")[: 1 + max(placement.side for placement in placements)]
    made = Scenario(
        "Test", board_of(drawing, **(relief or {})), sides, tuple(placements), Ruleset(**(rules or {}))
    )
    return replace(made, **(scenario or {}))


class Sandbox(Battle):
    """A battle in which every die is the test's. `battle["A"]` is a figure."""

    def __init__(self, drawing, rules=None, scenario=None, orders=None, relief=None, **figures):
        made = scenario_of(drawing, rules, scenario, relief, **figures)
        super().__init__(made, orders=orders and [orders] * len(made.sides), real_dice=range(4))

    def __getitem__(self, name):
        return next(figure for figure in self.figures if figure.name == name)

    def play(self, *answers):
        """Choices, and numbers for the dice. The rules must want exactly these dice."""
        told = len(self.events)
        for answer in answers:
            self.apply(Shown(answer) if isinstance(answer, int) else answer)
        assert not isinstance(self.question, RollDice), f"another roll is wanted: {self.question}"
        return self.events[told:]

    def skip_to(self, name, round=None):
        """Pass until that figure is waiting for an order."""
        while (
            self.asked != name
            or not isinstance(self.question, ChooseOrder)
            or round not in (None, self.round)
        ):
            self.apply(PASS)

    @property
    def asked(self):
        return self.figures[self.question.figure].name

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.all(kind)[-1]


def along(*squares):
    return Move(squares)


def east(start, steps, row=0):
    return Move(tuple((start + step, row) for step in range(1, steps + 1)))
