"""What the table itself puts on the board: zones, tasks, dropped gear, aims and pending spells."""

from collections import defaultdict
from functools import lru_cache

import pygame
from pygame import Surface

from skirmish.rules.board import Square, crow_flies
from skirmish.rules.figure import SHIELD, Casting, Figure
from skirmish.rules.profile import Spell
from skirmish.rules.scenario import Scenario
from skirmish.rules.spells import area_of, centre_of
from skirmish.rules.table import Table
from skirmish.ui.art import effects
from skirmish.ui.art.icons import IconName
from skirmish.ui.board import colours
from skirmish.ui.board.easel import FOOT, Easel, medal, raised
from skirmish.ui.board.outlines import hatch, outline
from skirmish.ui.board.tags import Tag
from skirmish.ui.kit import theme
from skirmish.words import goals, terms
from skirmish.words.conditions import landing

_MOST_NAMED = 2  # past so many ambushes or dropped things, their badges must do
_MOST_DATED = 2  # past so many spells, it is left to the ribbon to say when they land
_WIDEST_CIRCLE = 700  # pixels


def spell_icon(spell: Spell) -> IconName:
    """By what it does, so that a player's own spells have one too."""
    if spell.damage is not None:
        return "fire" if spell.area else "lightning" if spell.ignores_armour else "spark"
    traits: tuple[tuple[object, IconName], ...] = (
        (spell.summons, "summon"), (spell.heals, "heal"), (spell.stuns, "bind"), (spell.armour, "ward"),
    )  # fmt: skip
    return next((name for trait, name in traits if trait), "keen-edge")


class Markings:
    def __init__(self, scenario: Scenario) -> None:
        self._law = scenario.law_zones if scenario.rules.casting == "law" else {}
        marked = [*(goal.zone for goal in scenario.goals if goal.zone), *self._law]
        self._zones = {zone: frozenset(scenario.zones[zone]) for zone in marked}
        self._label_squares = {zone: _top_middle(squares) for zone, squares in self._zones.items() if squares}

    def draw_on_ground(self, easel: Easel, table: Table) -> None:
        spells = [(figure, figure.casting) for figure in table.figures if figure.casting]
        for caster, casting in spells:
            _draw_spell_mark(easel, table, caster, casting, briefly=len(spells) > _MOST_DATED)
        self._draw_zones(easel, table)
        _draw_tasks(easel, table)
        _draw_dropped(easel, table)
        for turn in table.queue:
            if turn.target is not None:
                shooter, target = table.figures[turn.figure].square, table.figures[turn.target].square
                easel.dashes(shooter, target, colours.ATTACK, arrow=True)

    def draw_in_air(self, easel: Easel, table: Table) -> None:
        ambushers = []
        for figure in table.figures:
            if figure.casting:
                centre = centre_of(table, figure.casting.target, figure.casting.square)
                easel.arc(raised(figure.square, -0.9), centre, theme.mix(colours.SPELL, theme.WHITE, 0.45))
            if figure.ambush:
                ambushers.append(Tag(figure.square, "Ambush", colours.WARNING, "ambush", 0.5))
        if len(ambushers) <= _MOST_NAMED:
            easel.tags.wanted += ambushers

    def _draw_zones(self, easel: Easel, table: Table) -> None:
        scenario, wanted = table.scenario, easel.tags.wanted
        aims: defaultdict[str, list[int]] = defaultdict(list)
        for number, goal in enumerate(scenario.goals):
            if goal.zone:
                aims[goal.zone].append(number)
        for zone, square in self._label_squares.items():
            if zone in self._law:
                outline(easel, self._zones[zone], colours.LAW, dashed=True)
                wanted.append(Tag(square, f"Law {terms.signed(self._law[zone])}", colours.LAW))
            if aims[zone]:
                outline(easel, self._zones[zone], theme.GOLD)
            for number in aims[zone]:
                goal = scenario.goals[number]
                verb = "hold" if goal.kind == "hold" else "way out"
                words = f"{scenario.sides[goal.side]}: {verb} {goals.progress(table, number)}".rstrip()
                wanted.append(Tag(square, words, colours.side_tint(goal.side), "flag", 0.5))


def _top_middle(squares: frozenset[Square]) -> Square:
    top = min(y for _, y in squares)
    middle = round(sum(x for x, _ in squares) / len(squares)), top
    return min(sorted(squares), key=lambda square: crow_flies(square, middle))


@lru_cache(maxsize=8)
def _spell_circle(size: int, colour: theme.Colour) -> Surface:
    return effects.spell_circle(size, 0, colour)


def _draw_spell_mark(easel: Easel, table: Table, caster: Figure, casting: Casting, *, briefly: bool) -> None:
    spell, centre = casting.spell, centre_of(table, casting.target, casting.square)
    colour = colours.SPELL if spell.hostile or spell.summons else colours.GOOD
    if spell.area:
        squares = frozenset(area_of(table, spell, centre))
        hatch(easel, squares, colour)
        outline(easel, squares, colour)
    size = easel.sized(2 * spell.area + 1 if spell.area else 1.45)
    if size <= _WIDEST_CIRCLE:
        easel.stamp(_spell_circle(size, colour), centre if spell.area else raised(centre, FOOT))
    words = terms.title(spell.name) + ("" if briefly else f" lands {landing(table, caster, casting)}")
    easel.tags.wanted.append(Tag(centre, words, colour, spell_icon(spell), spell.area + 0.6))


def _draw_tasks(easel: Easel, table: Table) -> None:
    for number, task in enumerate(table.scenario.tasks):
        left = table.tasks[number].hit_points
        if left <= 0:
            continue
        place = easel.stamp(medal("task", easel.sized(0.62, 14), theme.GOLD), task.square)
        easel.tags.obstacles.append(place)
        bar = pygame.Rect(place.x, place.bottom, place.w, easel.sized(0.14, 5))
        easel.surface.fill(theme.INK, bar)
        bar.inflate_ip(-2, -2)
        easel.surface.fill(theme.GOLD, (*bar.topleft, bar.w * (1 - left / task.hit_points), bar.h))
        words = f"{terms.title(task.name)}: {goals.task_progress(table, number)}"
        easel.tags.wanted.append(Tag(task.square, words, theme.GOLD, clearance=0.5))


def _draw_dropped(easel: Easel, table: Table) -> None:
    tags = []
    for figure in table.figures:
        for slot, item in enumerate(figure.items):
            if item.dropped:
                shield = slot == len(figure.items) - 1
                mark = medal(
                    "block" if shield else "recover", easel.sized(0.4, 12), colours.side_tint(figure.side)
                )
                easel.stamp(mark, (item.dropped[0] - 0.42, item.dropped[1] + 0.3))
                if figure.active:
                    name = terms.title(figure.item_name(SHIELD if shield else slot))
                    tags.append(Tag(item.dropped, f"{name}, dropped", theme.MUTED, clearance=0.5))
    if len(tags) <= _MOST_NAMED:
        easel.tags.wanted += tags
