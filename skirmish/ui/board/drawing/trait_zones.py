"""The zones that give traits to whoever stands in them."""

from typing import NamedTuple

from skirmish.rules.geometry.grid import Square
from skirmish.rules.model.scenario import Scenario
from skirmish.ui import kit
from skirmish.ui.art.theme import Colour
from skirmish.ui.board.drawing.canvas import Canvas
from skirmish.ui.board.drawing.outlines import outline, stipple, top_middle
from skirmish.ui.board.drawing.tags import Tag
from skirmish.ui.board.portraits import CONDITION_MARKS
from skirmish.words.conditions import leaning
from skirmish.words.held_traits import zone_words
from skirmish.words.traits import explained


class _Zone(NamedTuple):
    squares: frozenset[Square]
    colour: Colour
    tag: Tag
    about: str


def _zone(scenario: Scenario, name: str) -> _Zone:
    squares = frozenset(scenario.zones[name])
    traits = [scenario.rules.version_of(trait) for trait in scenario.zone_traits[name]]
    leanings = {leaning(trait) for trait in traits}
    icon, colour = CONDITION_MARKS[leanings.pop() if len(leanings) == 1 else "marked"]
    tag = Tag(top_middle(squares), zone_words(name, traits), colour, icon, shy=True)
    about = "\n".join(f"{zone_words(name, [trait])}. {explained(trait)}" for trait in traits)
    return _Zone(squares, colour, tag, about)


class TraitZones:
    def __init__(self, scenario: Scenario) -> None:
        given = scenario.zone_traits
        self._zones = [_zone(scenario, name) for name in given if given[name] and scenario.zones[name]]

    def draw(self, canvas: Canvas) -> None:
        for zone in self._zones:
            stipple(canvas, zone.squares, zone.colour)
            outline(canvas, zone.squares, zone.colour, dashed=True)
            canvas.tags.wanted.append(zone.tag)

    def explain(self, canvas: Canvas, square: Square) -> None:
        """In a tooltip over the square, which the pointer is on."""
        if about := "\n".join(zone.about for zone in self._zones if square in zone.squares):
            (x, y), size, scale = canvas.at(square), canvas.size, canvas.ui.scale
            box = kit.Box(*(round(each / scale) for each in (x - size / 2, y - size / 2, size, size)))
            kit.tooltip(canvas.ui, box, about)
