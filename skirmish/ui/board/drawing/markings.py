"""What the table itself puts on the board: zones, tasks, dropped gear, aims and pending spells."""

from functools import lru_cache

import pygame
from pygame import Surface

from skirmish.rules.combat.spells import area_of, centre_of
from skirmish.rules.model.figure import Casting, Figure
from skirmish.rules.model.profile import Spell
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.model.table import Table
from skirmish.rules.names import signed, spoken
from skirmish.ui.art import effects, theme
from skirmish.ui.art.figures.look import shield_part, weapon_part
from skirmish.ui.art.figures.miniature import lying_gear
from skirmish.ui.art.icons import IconName
from skirmish.ui.board import colours
from skirmish.ui.board.drawing.canvas import FOOT, Canvas, medal, raised
from skirmish.ui.board.drawing.outlines import hatch, outline, top_middle
from skirmish.ui.board.drawing.tags import Tag
from skirmish.words import goals, terms
from skirmish.words.conditions import landing

_MOST_NAMED = 2  # past so many ambushes, only their badges are shown
_MOST_DATED = 2  # past so many spells, it is left to the ribbon to say when they land
_WIDEST_CIRCLE = 700  # pixels


def spell_icon(spell: Spell) -> IconName:
    """By what it does, so that a player's own spells have one too."""
    if spell.damage is not None:
        return "fire" if spell.area else "lightning" if spell.ignores_armour else "spark"
    traits: tuple[tuple[object, IconName], ...] = (
        (spell.summons, "summon"), (spell.heals, "heal"), (spell.stuns, "bind"), (spell.armour, "ward"),
        (spell.gives, "afflicted" if spell.hostile else "boon"),
    )  # fmt: skip
    return next((name for trait, name in traits if trait), "keen-edge")


class Markings:
    def __init__(self, scenario: Scenario) -> None:
        self._law = scenario.law_zones if scenario.rules.casting == "law" else {}
        self._goals = {goal.zone for goal in scenario.goals if goal.zone}
        self._zones = {zone: frozenset(scenario.zones[zone]) for zone in sorted({*self._goals, *self._law})}
        self._tags = [self._zone_tag(zone) for zone, squares in self._zones.items() if squares]

    def _zone_tag(self, zone: str) -> Tag:
        """It goes by the name that the goal gives it."""
        square, law = top_middle(self._zones[zone]), self._law.get(zone)
        words = [] if law is None else [f"Law {signed(law)}"]
        if zone not in self._goals:
            return Tag(square, words[0], colours.LAW, shy=True)
        return Tag(
            square, ", ".join([terms.title(goals.zone_name(zone)), *words]), theme.GOLD, "flag", shy=True
        )

    def draw_on_ground(self, canvas: Canvas, table: Table) -> None:
        spells = [
            (figure, figure.casting) for figure in table.figures if figure.casting and not figure.casting.held
        ]
        for caster, casting in spells:
            _draw_spell_mark(canvas, table, caster, casting, briefly=len(spells) > _MOST_DATED)
        self._draw_zones(canvas)
        _draw_tasks(canvas, table)
        for turn in table.queue:
            if turn.target is not None:
                shooter, target = table.figures[turn.figure].square, table.figures[turn.target].square
                canvas.dashes(shooter, target, colours.ATTACK, arrow=True)

    def draw_in_air(self, canvas: Canvas, table: Table) -> None:
        _draw_dropped(canvas, table)  # or its owner's base would hide it
        ambushers = []
        for figure in table.figures:
            if figure.casting and figure.casting.held:
                spell = figure.casting.spell
                canvas.tags.wanted.append(
                    Tag(figure.square, f"Holds {spoken(spell.name)}", colours.SPELL, spell_icon(spell), 0.5)
                )
            elif figure.casting:
                centre = centre_of(table, figure.casting.target, figure.casting.square)
                canvas.arc(raised(figure.square, -0.9), centre, theme.mix(colours.SPELL, theme.WHITE, 0.45))
            if figure.ambush:
                ambushers.append(Tag(figure.square, "Ambush", colours.WARNING, "ambush", 0.5, shy=True))
        if len(ambushers) <= _MOST_NAMED:
            canvas.tags.wanted += ambushers

    def _draw_zones(self, canvas: Canvas) -> None:
        for zone, squares in self._zones.items():
            if zone in self._law:
                outline(canvas, squares, colours.LAW, dashed=True)
            if zone in self._goals:
                outline(canvas, squares, theme.WARNING)
        canvas.tags.wanted += self._tags


@lru_cache(maxsize=8)
def _spell_circle(size: int, colour: theme.Colour) -> Surface:
    return effects.spell_circle(size, 0, colour)


def _draw_spell_mark(
    canvas: Canvas, table: Table, caster: Figure, casting: Casting, *, briefly: bool
) -> None:
    spell, centre = casting.spell, centre_of(table, casting.target, casting.square)
    colour = colours.SPELL if spell.hostile or spell.summons else colours.GOOD
    if spell.area:
        squares = frozenset(area_of(table, spell, centre))
        hatch(canvas, squares, colour)
        outline(canvas, squares, colour)
    size = canvas.sized(2 * spell.area + 1 if spell.area else 1.45)
    if size <= _WIDEST_CIRCLE:
        canvas.stamp(_spell_circle(size, colour), centre if spell.area else raised(centre, FOOT))
    words = terms.title(spell.name) + ("" if briefly else f" lands {landing(table, caster, casting)}")
    canvas.tags.wanted.append(Tag(centre, words, colour, spell_icon(spell), spell.area + 0.6))


def _draw_tasks(canvas: Canvas, table: Table) -> None:
    for number, task in enumerate(table.scenario.tasks):
        left = table.tasks[number].hit_points
        if left <= 0:
            continue
        place = canvas.stamp(medal("task", canvas.sized(0.62, 14), theme.GOLD), task.square)
        canvas.tags.obstacles.append(place)
        bar = pygame.Rect(place.x, place.bottom, place.w, canvas.sized(0.14, 5))
        canvas.surface.fill(theme.INK, bar)
        bar.inflate_ip(-2, -2)
        canvas.surface.fill(theme.GOLD, (*bar.topleft, bar.w * (1 - left / task.hit_points), bar.h))
        words = f"{terms.title(task.name)}: {goals.task_progress(table, number)}"
        canvas.tags.wanted.append(Tag(task.square, words, theme.GOLD, clearance=0.5, shy=True))


def _draw_dropped(canvas: Canvas, table: Table) -> None:
    for figure in table.figures:
        for slot, item in enumerate(figure.items):
            if item.dropped and canvas.in_view.collidepoint(item.dropped):
                shield = figure.profile.shield if slot == len(figure.items) - 1 else None
                parts = ("fist", shield_part(shield)) if shield else (weapon_part(figure.weapon_in(slot)), "")
                image = lying_gear(figure.side, *parts, canvas.size)
                canvas.stamp(image, (item.dropped[0] - 0.34, item.dropped[1] + 0.24))
