"""The rules screen: pick a ruleset, change any rule, try it, and keep the mix as one's own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from skirmish.builder.house_rules.editing import RulesEditing
from skirmish.builder.house_rules.experiment import Experiment
from skirmish.content.export import write_ruleset
from skirmish.content.rulesets import DEFAULT_RULES, load_ruleset
from skirmish.content.search_paths import RULESETS
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import counted, normalise
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.kit.buttons import Look
from skirmish.ui.panels.dice_field import DiceFields
from skirmish.ui.panels.forms import beside_title
from skirmish.ui.panels.gear_pickers import Armoury
from skirmish.ui.panels.rules_text import changes_from, rules_summary
from skirmish.ui.rules.gear_rows import ARMOUR, WEAPONS, gear_rows, shipped_rolled_armour
from skirmish.ui.rules.option_rows import TOPICS, VARIANTS, option_rows
from skirmish.ui.rules.rows import RuleRow, draw_row
from skirmish.ui.rules.trait_rows import TRAITS, edit_trait, trait_rows

_CHANGED = "All that differs"
_PAGES = (VARIANTS, TRAITS, *TOPICS, ARMOUR, WEAPONS, _CHANGED)
_NOTES = {
    VARIANTS: "Any mix of them works",
    TRAITS: "Rules made of conditions, changes and triggers",
    ARMOUR: "Points or dice, and the penalty",
    WEAPONS: "Damage",
    _CHANGED: "From the default rules",
}
_CONTENTS = 214


class RulesScreen(kit.Screen):
    """Calls `on_done` with the new rules, after closing, unless the player goes back.

    Opened with neither argument, it goes on with the rules that the player last changed.
    """

    def __init__(
        self, app: kit.Host, rules: Ruleset | None = None, on_done: Callable[[Ruleset], object] | None = None
    ) -> None:
        super().__init__(app)
        self._on_done, self._armoury, self._fields = on_done, Armoury(), DiceFields()
        self.editing = RulesEditing(rules, self._armoury.catalogue)
        self._rolled = shipped_rolled_armour()
        self._page, self._sought = VARIANTS, ""
        self._listed: object = None  # the library that the rows were made from
        self._rows: list[RuleRow] = []
        self._error_told = False

    @property
    def rules(self) -> Ruleset:
        return self.editing.rules

    def update(self, seconds: float) -> None:
        self._armoury.tell_problems(self)
        if self.editing.file.error and not self._error_told:
            self._error_told = True
            self.app.push(
                kit.Problems(self.app, self.editing.file.error, "Only rules that you save will be kept")
            )

    def resume(self) -> None:
        self.editing.refresh()

    def back(self) -> None:
        if self._on_done and self.rules != self.editing.opening:
            words = "The battle keeps the rules that it had. Your changes stay under Ruleset, as a draft."
            self.app.push(kit.Confirm(self.app, "Leave without using them?", words, "Leave", self.close))
        else:
            self.close()

    def leave(self) -> None:
        self.editing.keep()
        if self.editing.file.error and not self._error_told:
            self._error_told = True
            raise self.editing.file.error

    def rescue(self) -> Path | None:
        self.editing.keep()
        return None

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "House rules", most=(1500, 1300))
        self._draw_ruleset(ui, beside_title(body, 840))
        footer = body.cut_bottom(theme.BUTTON, theme.GAP)
        self._draw_contents(ui, kit.panel(ui, body.cut_left(_CONTENTS, theme.GAP), pad=theme.GAP))
        self._draw_page(ui, kit.panel(ui, body, pad=12))
        self._draw_footer(ui, footer)

    def _all_rows(self) -> list[RuleRow]:
        editing = self.editing
        if self._listed is not editing.library:
            self._listed = editing.library
            self._rows = [
                *option_rows(editing, self._fields),
                *trait_rows(editing),
                *gear_rows(editing, self._fields, self._rolled),
            ]
        return self._rows

    def _rows_on(self, page: str) -> list[RuleRow]:
        return [row for row in self._all_rows() if page in row.pages or (page == _CHANGED and row.differs)]

    def _draw_ruleset(self, ui: kit.Ui, line: kit.Box) -> None:
        editing, line = self.editing, line.centred(line.w, theme.ROW)
        changes = changes_from(editing.base, editing.rules)
        kit.label(ui, line.cut_left(64, theme.GAP), "Ruleset", theme.NOTE, "right")
        if take := kit.picker(
            ui, line.cut_left(240, 12), "Ruleset", kit.named(editing.base.name), self._rulesets
        ):
            take()
        clear, undo = line.cut_right(130, theme.GAP), line.cut_right(184, theme.GAP)
        words = f"with {counted(len(changes), 'change')}" if changes else ""
        kit.tooltip(ui, kit.label(ui, line, words, theme.BODY.tinted(theme.GOLD)), "\n".join(changes))
        why_not = None if editing.earlier else "There is nothing to undo."
        if kit.button(ui, undo, "Undo", icon="undo", key="ctrl+z", why_not=why_not):
            editing.undo()
            self._fields.clear()
        why_not = None if changes or self._fields.problem else "Nothing differs from the ruleset."
        if kit.button(
            ui, clear, "Reset all", why_not=why_not, tip="Back to the ruleset. Your own traits are kept."
        ):
            editing.change(editing.base)
            self._fields.clear()

    def _rulesets(self) -> list[kit.Offer[Callable[[], None]]]:
        files: list[kit.Offer[Callable[[], None]]] = [
            kit.Offer(kit.named(name), partial(self._open, name), "Start from") for name in RULESETS.names()
        ]
        drafts: list[kit.Offer[Callable[[], None]]] = [
            kit.Offer(words, partial(self.editing.take_up, draft), "Go back to a draft", words)
            for draft in self.editing.other_drafts()
            if (words := rules_summary(draft)) != kit.named(draft.name)
        ]
        return files + drafts

    def _draw_contents(self, ui: kit.Ui, area: kit.Box) -> None:
        box = area.cut_top(theme.ROW, theme.GAP)
        self._sought = kit.text_field(ui, box, "Find", self._sought, hint="Find a rule (Ctrl+F)")
        if ui.pressed("ctrl+f"):
            ui.focus_on("Find")
        if ui.focus == "Find" and ui.pressed("enter"):  # it would otherwise leave the screen
            ui.focus_on("Topics")
        index = -1 if self._sought.strip() else _PAGES.index(self._page)

        def draw_entry(number: int, line: kit.Box) -> None:
            page = _PAGES[number]
            if marked := sum(row.differs for row in self._rows_on(page)):
                kit.label(ui, line.cut_right(24), str(marked), theme.STRONG.tinted(theme.GOLD), "right")
            kit.label(ui, line, page, theme.STRONG.tinted(theme.GOLD) if number == index else theme.BODY)

        height = min(44, area.h // len(_PAGES))
        chosen = kit.listbox(
            ui, area, "Topics", _PAGES, index, height=height, draw_row=draw_entry, pages=False
        )
        if ui.pressed("ctrl+tab"):
            chosen = (chosen + 1) % len(_PAGES)
        if chosen != index:
            self._page, self._sought = _PAGES[chosen], ""

    def _draw_page(self, ui: kit.Ui, area: kit.Box) -> None:
        sought = self._sought.strip()
        rows = (
            [row for row in self._all_rows() if row.mentions(sought)] if sought else self._rows_on(self._page)
        )
        title = "Found" if sought else self._page
        kit.heading(ui, area, title, _NOTES.get(title, ""))
        if not rows:
            words = (
                "No rule has those words. Try writing it as a trait."
                if sought
                else "These are the default rules."
            )
            kit.paragraph(ui, area, words, theme.NOTE)
        with kit.scroll(ui, area, f"Rules: {title}") as content:
            group = ""
            for number, row in enumerate(rows):
                if title == TRAITS and row.group != group:
                    group = row.group
                    kit.label(
                        ui,
                        content.cut_top(34).inset(10, 0),
                        group,
                        theme.HEADING.sized(16).tinted(theme.MUTED),
                    )
                draw_row(ui, content, row, number % 2 == 0, self._fields.problem)

    def _draw_footer(self, ui: kit.Ui, line: kit.Box) -> None:
        app, suffixes, why_not = self.app, [RULESETS.suffix], self._fields.problem
        if kit.button(
            ui,
            line.cut_left(_CONTENTS, theme.GAP),
            "New trait",
            icon="plus",
            key="ctrl+n",
            tip="Write a rule of your own.",
        ):
            self._page, self._sought = TRAITS, ""
            edit_trait(app, self.editing)
        if kit.button(ui, line.cut_left(220, theme.GAP), "Open a file", icon="load", key="ctrl+o"):
            app.push(kit.FilePicker(app, "Open a ruleset", RULESETS.own, suffixes, self._open))
        box = line.cut_left(260, theme.GAP)
        if kit.button(ui, box, "Save as my own", icon="save", key="ctrl+s", why_not=why_not):
            app.push(
                kit.FilePicker(app, "Save the ruleset", RULESETS.own, suffixes, self._save, self._own_name())
            )
        use = line.cut_right(250, theme.GAP) if self._on_done else None
        self._draw_try(ui, line.cut_right(250), why_not)
        if (
            use
            and self._on_done
            and kit.button(
                ui, use, "Use these rules", icon="check", key="enter", look="primary", why_not=why_not
            )
        ):
            self.close()
            self._on_done(self.rules)

    def _draw_try(self, ui: kit.Ui, box: kit.Box, why_not: str | None) -> None:
        """Against the ruleset that was changed; or, if none was, against the default."""
        rules, base = self.rules, self.editing.base
        without = DEFAULT_RULES if rules == base else base
        changes, name = changes_from(without, rules), kit.named(without.name)
        why_not = why_not or (None if changes else "Change a rule first.")
        look: Look = "plain" if self._on_done else "primary"
        tip = f"These rules and {name}, side by side."
        if kit.button(
            ui, box, "Try them all", icon="flask", key="ctrl+t", look=look, why_not=why_not, tip=tip
        ):
            title = kit.named(rules.name) if rules == base else "Your changes"
            self.app.go_to(
                "try-it", Experiment(title, f"Against {name}, with {'; '.join(changes)}.", without, rules)
            )

    def _own_name(self) -> str:
        name = self.rules.name
        return name if normalise(name) in RULESETS.files_in(RULESETS.own) else "my-rules"

    def _open(self, reference: str | Path) -> None:
        changes = len(changes_from(self.editing.base, self.rules))
        self.editing.start_from(load_ruleset(reference))
        self._fields.clear()
        if changes:
            self.app.toast(f"Your {counted(changes, 'change')} came along. Reset all drops them.")

    def _save(self, path: Path) -> None:
        rules = replace(self.rules, name=path.stem)
        write_ruleset(path, rules)
        self.editing.change(rules, rules)
        self.app.toast(f"Saved as {path}")
