"""A side of a scenario at a glance: its name, what it fights for and who is in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from skirmish.builder.figure_edits import in_hand
from skirmish.content.scenarios.goals import everyone
from skirmish.rules.model.combatant import traits_on
from skirmish.rules.model.gear import HIDE, NO_ARMOUR
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.model.table import Table
from skirmish.rules.names import counted, spoken, unnumbered
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.figures.look import Look, opening_look
from skirmish.ui.art.figures.miniature import portrait
from skirmish.ui.art.sides import SIDE_COLOURS, side_badge
from skirmish.words.goals import goal
from skirmish.words.traits import explained

_PORTRAIT = 42
TROOP_ROW = 46
_MOST_PORTRAITS = 24


class FigureGroup(NamedTuple):
    """Figures that are alike in all but name."""

    look: Look
    name: str
    arms: str
    size: int
    about: str

    @property
    def times(self) -> str:
        return f"×{self.size}" if self.size > 1 else ""


class Warband(NamedTuple):
    side: int
    name: str
    ways_to_win: str
    troops: list[FigureGroup]
    later: int = 0  # how many of them are reinforcements


def warbands_of(scenario: Scenario) -> list[Warband]:
    table = Table.set_out(scenario)
    later = Counter(each.placement.side for each in scenario.reinforcements)
    return [
        Warband(side, name, _ways_to_win(table, side), _troops(scenario, side), later[side])
        for side, name in enumerate(scenario.sides)
    ]


def _ways_to_win(table: Table, side: int) -> str:
    scenario = table.scenario
    ways = [
        goal(table, index) + " with no enemy in it" * (each.kind == "hold")
        for index, each in enumerate(scenario.goals)
        if each.side == side
    ]
    if scenario.winner_at_limit == side:
        ways.append(f"Hold out to the end of round {scenario.round_limit}")
    ways.append("Defeat every enemy")
    return ", or ".join([ways[0], *(way[0].lower() + way[1:] for way in ways[1:])]) + "."


def _troops(scenario: Scenario, side: int) -> list[FigureGroup]:
    profiles = [each.profile for each in everyone(scenario) if each.side == side]
    descriptions = [describe(profile) for profile in profiles]
    troops = []
    for about, size in Counter(descriptions).items():
        profile = profiles[descriptions.index(about)]
        arms = kit_summary(replace(profile, shield=None))  # the shield fits only in the tooltip
        troops.append(FigureGroup(opening_look(profile, side), unnumbered(profile.name), arms, size, about))
    return troops


def kit_summary(profile: Profile) -> str:
    """What a figure fights with, in a few words."""
    weapon = in_hand(profile).name
    worn = _worn(profile)
    extras = ["paper tiger"] * profile.paper_tiger + ["spells"] * bool(profile.spells)
    traits = [trait.name for trait in profile.traits]
    return ", ".join([f"{kit.named(weapon)} {profile.skill(weapon)}", *extras, *map(spoken, worn + traits)])


def _worn(profile: Profile) -> list[str]:
    armour = profile.armour
    names = [f"{armour.name} {armour.stops}" if armour.name == HIDE else armour.name] * (armour != NO_ARMOUR)
    return names + ([profile.shield.name] if profile.shield else [])


def describe(profile: Profile) -> str:
    name = unnumbered(profile.name)
    arms = [f"{spoken(weapon.name)} {profile.skill(weapon.name)}" for weapon in profile.weapons]
    gear = [*_worn(profile), *(spell.name for spell in profile.spells)]
    body = "a paper tiger" if profile.paper_tiger else f"{profile.hit_points} hit points"
    traits = [f"{kit.named(trait.name)}: {explained(trait)}" for trait in dict.fromkeys(traits_on(profile))]
    return "\n".join([f"{name}: {', '.join([body, *arms, *map(spoken, gear)])}", *traits])


def draw_briefing(
    ui: kit.Ui, area: kit.Box, scenario: Scenario, people: Sequence[int], style: theme.Style
) -> None:
    """What the sides that people play are told. Where that differs, each text goes under its side's name."""
    briefings = {scenario.briefing_for(side): side for side in reversed(people)} or {scenario.briefing: 0}
    for briefing, side in sorted(briefings.items(), key=lambda pair: pair[1]):
        if len(briefings) > 1:
            kit.label(ui, area.cut_top(theme.LINE), scenario.sides[side], theme.STRONG.tinted(theme.GOLD))
        for words in filter(None, briefing.split("\n\n")):
            kit.paragraph(ui, area, " ".join(words.split()), style, gap=theme.GAP)


def draw_warband(ui: kit.Ui, area: kit.Box, band: Warband, *, in_full: bool = False) -> None:
    """Cuts its own height off the top of the area. `in_full` gives each troop a row, with its arms."""
    line = area.cut_top(26, 2)
    ui.picture(line.cut_left(20, theme.GAP), side_badge(band.side, ui.px(20)))
    figures = sum(troop.size for troop in band.troops) - band.later
    count = f"{figures}, and {band.later} later" if band.later else counted(figures, "figure")
    kit.label(ui, line.cut_right(kit.text_width(count, theme.NOTE), theme.GAP), count, theme.NOTE, "right")
    colour = theme.mix(SIDE_COLOURS[band.side], theme.WHITE, 0.3)
    kit.label(ui, line, band.name, theme.STRONG.sized(18).tinted(colour))
    kit.paragraph(ui, area, band.ways_to_win, theme.NOTE, gap=theme.GAP)
    (_draw_rows if in_full else _draw_portraits)(ui, area, band.troops[:_MOST_PORTRAITS])
    area.cut_top(6)


def _draw_portraits(ui: kit.Ui, area: kit.Box, troops: list[FigureGroup]) -> None:
    line = kit.Box(0, 0, 0, 0)
    for troop in troops:
        width = _PORTRAIT + (kit.text_width(troop.times, theme.STRONG) + 8 if troop.times else 0)
        if line.w < width:
            line = area.cut_top(_PORTRAIT, 4)
        box = line.cut_left(width, 4)
        _draw_face(ui, box, troop)
        kit.label(ui, box, troop.times, theme.STRONG, "centre")


def _draw_rows(ui: kit.Ui, area: kit.Box, troops: list[FigureGroup]) -> None:
    for troop in troops:
        box = area.cut_top(_PORTRAIT, TROOP_ROW - _PORTRAIT)
        _draw_face(ui, box, troop)
        box.cut_left(theme.GAP)
        upper, lower = box.rows(2, 0)
        kit.label(ui, upper, f"{troop.name} {troop.times}".rstrip(), theme.STRONG)
        kit.label(ui, lower, troop.arms, theme.NOTE)


def _draw_face(ui: kit.Ui, box: kit.Box, troop: FigureGroup) -> None:
    """Cuts its own width off the left of the box."""
    kit.tooltip(ui, box, troop.about)
    if ui.shows(face := box.cut_left(_PORTRAIT)):
        ui.picture(face, portrait(troop.look, ui.px(_PORTRAIT)))
