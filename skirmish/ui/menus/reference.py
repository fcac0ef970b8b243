"""The rules reference: the manual's pages on the rules, and lists of the numbers, traits and creatures."""

import re
from functools import cache, lru_cache
from pathlib import Path

from skirmish.builder.house_rules.rules_file import RulesFile
from skirmish.content.folders import RULES_PAGE, TRAITS_PAGE
from skirmish.content.rulesets import DEFAULT_RULES
from skirmish.rules.model.ruleset import Ruleset
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.menus import reference_tables as tables
from skirmish.ui.menus.manual import Section, read_sections, typeset
from skirmish.ui.panels.gear_pickers import Armoury

_FOUND = theme.mix(theme.PANEL, theme.BLUE, 0.9)


@cache
def _manual(page: Path) -> list[Section]:
    return read_sections(page.read_text(encoding="utf-8"))


@lru_cache(maxsize=8)
def _made(*lines: str) -> list[Section]:
    return read_sections("\n".join(lines))


def _sections(rules: Ruleset | None) -> list[Section]:
    armoury, in_force = Armoury(), rules or DEFAULT_RULES
    library = RulesFile().library(armoury.catalogue, in_force)
    return [
        *(_made(*tables.rules_in_force(rules)) if rules else []),
        *_manual(RULES_PAGE),
        *_made(*tables.numbers_in_force(in_force)),
        *_made(*tables.trait_library(library)),
        *_made(*tables.bestiary(armoury.figures().values(), in_force)),
        *_manual(TRAITS_PAGE),
    ]


class Reference(kit.Screen):
    """Opened from a battle, with its `rules`, it starts with the options in force."""

    first_focus = "Sections"

    def __init__(self, app: kit.Host, rules: Ruleset | None = None) -> None:
        super().__init__(app)
        self._sections = _sections(rules)
        self._section = self._sections[0]
        self._sought = ""
        self._shown = ("", "")  # the section and the word that were last brought into view

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Rules reference", "PgUp and PgDn turn the page", most=(1280, 2000))
        contents = kit.panel(ui, body.cut_left(320, theme.GAP))
        sheet = kit.panel(ui, body, pad=28)
        kit.label(ui, sheet.cut_top(44, theme.GAP), self._section.title, theme.TITLE.sized(26))
        self._draw_contents(ui, contents)
        with kit.scroll(ui, sheet, "Text") as area:
            self._draw_section(ui, area)

    def _draw_contents(self, ui: kit.Ui, area: kit.Box) -> None:
        box = area.cut_top(theme.ROW, theme.GAP)
        self._sought = kit.text_field(ui, box, "Find", self._sought, hint="Find a word (Ctrl+F)")
        if ui.pressed("ctrl+f"):
            ui.focus_on("Find")
        found = [each for each in self._sections if self._sought.strip().casefold() in each.text]
        if not found:
            kit.paragraph(ui, area, "No section has that word.", theme.NOTE)
            return
        index = found.index(self._section) if self._section in found else 0
        titles = [each.title for each in found]
        self._section = found[kit.listbox(ui, area, "Sections", titles, index, pages=False)]

    def _draw_section(self, ui: kit.Ui, area: kit.Box) -> None:
        page = typeset(self._section, area.w)
        sought = self._sought.strip().casefold()
        if self._shown != (self._section.title, sought):
            self._shown = (self._section.title, sought)
            first = next((place.y for place, words, _ in page.runs if sought in words.casefold()), 0)
            kit.scrolling(ui, "Text").offset = first - 100
        corner = area.cut_top(page.height).topleft
        for band, colour in page.bands:
            ui.fill(band.move(corner), colour)
        for place, words, style in page.runs:
            if ui.shows(box := place.move(corner)):
                self._mark_found(ui, box, words, style)
                kit.label(ui, box, words, style)

    def _mark_found(self, ui: kit.Ui, box: kit.Box, words: str, style: theme.Style) -> None:
        if sought := self._sought.strip():
            for match in re.finditer(re.escape(sought), words, re.IGNORECASE):
                left = box.x + kit.text_width(words[: match.start()], style)
                ui.fill(kit.Box(left, box.y + 2, kit.text_width(match[0], style), box.h - 4), _FOUND)
