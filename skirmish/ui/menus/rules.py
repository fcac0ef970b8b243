"""The rules screen: pick a ruleset, change any option, and keep the mix as one's own."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from skirmish.content.export import write_ruleset
from skirmish.content.rulesets import load_ruleset, read_option
from skirmish.content.search_paths import RULESETS
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.options import OPTIONS, OptionValue
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import normalise
from skirmish.rules.odds.dice import Dice
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.rules_text import base_of, changed_options, value_name

_ROW = 58
_LAW_DICE = [Dice(), *map(Dice.parse, ("1D6", "1D10", "2D6", "2D8", "3D6"))]


class RulesScreen(kit.Screen):
    """Calls `on_done` with the new rules, after closing, unless the player goes back."""

    def __init__(self, app: kit.Host, rules: Ruleset, on_done: Callable[[Ruleset], object]) -> None:
        super().__init__(app)
        self._opening, self._on_done = rules, on_done
        self._names = RULESETS.names()
        self._start_from(base_of(rules), rules)

    def _start_from(self, base: Ruleset, rules: Ruleset | None = None) -> None:
        self._base, self.rules = base, rules or base
        self._law, self._law_problem = str(self.rules.law), ""

    def back(self) -> None:
        if self.rules == self._opening:
            self.close()
        else:
            words = "The battle will keep the rules that it had."
            self.app.push(kit.Confirm(self.app, "Discard your changes?", words, "Discard", self.close))

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "House rules", "Any mix of options works", most=(1400, 1300))
        self._draw_footer(ui, body.cut_bottom(theme.BUTTON, theme.GAP))
        inside = kit.panel(ui, body)
        self._draw_rulesets(ui, inside.cut_top(theme.ROW))
        kit.divider(ui, inside)
        with kit.scroll(ui, inside, "Options") as area:
            for number, option in enumerate(OPTIONS):
                row = area.cut_top(_ROW)
                if number % 2:
                    ui.plate(row, theme.mix(theme.PANEL, theme.RAISED, 0.45))
                self._draw_option(ui, row.inset(10, 6), option)

    def _draw_rulesets(self, ui: kit.Ui, line: kit.Box) -> None:
        kit.label(ui, line.cut_left(90).inset(10, 0), "Ruleset", theme.STRONG)
        current = normalise(self._base.name)
        name = kit.dropdown(ui, line.cut_left(280, theme.PAD), "Ruleset", self._names, current)
        if name != current:
            self._start_from(load_ruleset(name))
        changed = len(changed_options(self.rules, self._base))
        why_not = None if changed or self._law_problem else "No option differs from the ruleset."
        if kit.button(ui, line.cut_right(200, theme.GAP), "Undo changes", icon="undo", why_not=why_not):
            self._start_from(self._base)
        if changed:
            kit.label(ui, line, f"with {changed} changed, marked in gold", theme.BODY.tinted(theme.GOLD))

    def _draw_option(self, ui: kit.Ui, row: kit.Box, name: str) -> None:
        option, value = OPTIONS[name], getattr(self.rules, name)
        changed = value != getattr(self._base, name)
        title, chooser, meaning = row.cut_left(206, theme.GAP), row.cut_left(372, theme.PAD), row
        style = theme.STRONG.tinted(theme.GOLD) if changed else theme.STRONG
        kit.label(ui, title, option.title + " •" * changed, style)
        chooser = chooser.centred(chooser.w, theme.ROW)
        change: dict[str, Any] = {name: self._choose(ui, chooser, name, value)}
        if change[name] != value:
            self.rules = replace(self.rules, **change)
        if name == "law" and self._law_problem:
            kit.paragraph(ui, meaning, self._law_problem, theme.NOTE.tinted(theme.ATTACK))
        elif option.values:
            kit.label(ui, meaning.cut_top(meaning.h // 2), option.about, theme.NOTE)
            kit.label(ui, meaning, option.values[change[name]], theme.NOTE.tinted(theme.CREAM))
        else:
            height = kit.paragraph_height(option.about, meaning.w, theme.NOTE)
            kit.paragraph(ui, meaning.centred(meaning.w, height), option.about, theme.NOTE)

    def _choose(self, ui: kit.Ui, box: kit.Box, name: str, value: OptionValue) -> OptionValue:
        option = OPTIONS[name]
        if option.values:
            values = [True, False] if isinstance(value, bool) else list(option.values)
            return kit.segmented(ui, box, option.title, values, value, value_name)
        if isinstance(value, int):
            return kit.stepper(ui, box, option.title, value, 0, MAX_NUMBER)
        return self._choose_law(ui, box)

    def _choose_law(self, ui: kit.Ui, box: kit.Box) -> OptionValue:
        """Dice are typed; the stepper and the list give the mouse a number and the usual rolls."""
        law, title = self.rules.law, OPTIONS["law"].title
        typed, rolls, flat = box.columns((5, 5, 6), 4)
        words = kit.text_field(ui, typed, title, self._law)
        rolled = Dice(law.terms)
        chosen = kit.dropdown(
            ui, rolls, "Law's dice", _LAW_DICE, rolled, lambda d: str(d) if d.terms else "No dice"
        )
        added = kit.stepper(ui, flat, "Law's number", law.flat, 0, MAX_NUMBER)
        if (chosen, added) != (rolled, law.flat):
            words = str(Dice(chosen.terms, added))
        if words != self._law:
            self._law, self._law_problem = words, ""
            try:
                return read_option("law", words)
            except ValueError as error:
                self._law_problem = str(error)
        return law

    def _draw_footer(self, ui: kit.Ui, line: kit.Box) -> None:
        app, suffixes = self.app, [RULESETS.suffix]
        why_not = f"{OPTIONS['law'].title}: {self._law_problem}" if self._law_problem else None
        if kit.button(ui, line.cut_left(250, theme.GAP), "Open a file", icon="load", key="ctrl+o"):
            app.push(kit.FilePicker(app, "Open a ruleset", RULESETS.own, suffixes, self._open))
        box = line.cut_left(290, theme.GAP)
        if kit.button(ui, box, "Save as my own", icon="save", key="ctrl+s", why_not=why_not):
            app.push(
                kit.FilePicker(app, "Save the ruleset", RULESETS.own, suffixes, self._save, self._own_name())
            )
        box = line.cut_right(260)
        if kit.button(ui, box, "Use these rules", icon="check", key="enter", look="primary", why_not=why_not):
            self.close()
            self._on_done(self.rules)

    def _own_name(self) -> str:
        name = self.rules.name
        return name if normalise(name) in RULESETS.files_in(RULESETS.own) else "my-rules"

    def _open(self, path: Path) -> None:
        self._start_from(load_ruleset(path))

    def _save(self, path: Path) -> None:
        rules = replace(self.rules, name=path.stem)
        write_ruleset(path, rules)
        self._names = RULESETS.names()
        self._start_from(rules)
        self.app.toast(f"Saved as {path}")
