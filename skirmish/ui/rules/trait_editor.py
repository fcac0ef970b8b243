"""The trait editor: a rule as sentences of drop-downs, with the same rule in words beside it."""

from collections.abc import Callable

from skirmish.builder.house_rules.experiment import Experiment
from skirmish.builder.house_rules.rules_file import RulesFile
from skirmish.builder.house_rules.ruleset_edits import free_name, givers, giving
from skirmish.builder.house_rules.trait_choices import NEW_CHANGE, NEW_TRIGGER, TraitChoices
from skirmish.builder.house_rules.trait_draft import Clause, TraitDraft
from skirmish.content.errors import ContentError
from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.toml.values import MAX_PROSE_LENGTH, says_none
from skirmish.content.writing import file_stem
from skirmish.rules.limits import MAX_EFFECTS
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Trait
from skirmish.rules.names import spoken
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.forms import beside_title, form_row
from skirmish.ui.panels.trait_offers import trait_offers
from skirmish.ui.rules.conditions import ConditionLines
from skirmish.ui.rules.effects import CORNER, EffectLines
from skirmish.ui.rules.sentence import Sentence
from skirmish.words.traits import explained

_WORDS = 350
_PAD = 10
_BLANK = "my-rule"
_EXAMPLES = ("fatigue", "outnumbered", "riposte", "venom", "find-the-gap")


class TraitEditor(kit.Screen):
    """Calls `on_done` with the trait and whether everybody has it, unless the player goes back.

    It edits `trait` itself if `in_place`, and otherwise a copy. If `everybody` is None, that is not asked.
    """

    def __init__(
        self, app: kit.Host, rules: Ruleset, library: Catalogue, trait: Trait | None, in_place: bool,
        everybody: bool | None, on_done: Callable[[Trait, bool], object],
    ) -> None:  # fmt: skip
        super().__init__(app)
        self._rules, self._library, self._everybody, self._on_done = rules, library, everybody, on_done
        self._replaces = trait.name if trait and in_place else ""
        self._earlier: list[TraitDraft] = []
        self._named = in_place  # whether the name is the player's, and so stays
        draft = TraitDraft.of(trait) if trait else TraitDraft(_BLANK, (NEW_CHANGE,))
        self._opening = draft._replace(name=self._replaces or self._name_after(trait))
        self._name = kit.named(self._opening.name)
        self.choices = TraitChoices(self._opening, library)

    def _name_after(self, trait: Trait | None) -> str:
        return free_name(
            self._library, file_stem(f"my-{trait.name.removeprefix('my-')}") if trait else _BLANK
        )

    def edit(self, draft: TraitDraft | None) -> None:
        if draft and draft != self.choices.draft:
            self._earlier.append(self.choices.draft)
            self._show(draft)

    def _show(self, draft: TraitDraft) -> None:
        self.choices = TraitChoices(draft, self._library)
        if file_stem(self._name) != draft.name:
            self._name = kit.named(draft.name)

    def back(self) -> None:
        if self.choices.draft == self._opening:
            self.close()
        else:
            words = "Done would keep the trait among your own."
            self.app.push(kit.Confirm(self.app, "Discard your changes?", words, "Discard", self.close))

    def close(self) -> None:
        self._opening = self.choices.draft
        super().close()

    def leave(self) -> None:
        """The window is closing."""
        if self.choices.draft != self._opening:
            raise ContentError.at("", "", "Your trait is not kept until you press Done.")

    def problems(self) -> list[str]:
        draft, problems = self.choices.draft, []
        if not draft.name or says_none(draft.name):
            problems.append(
                "Give the trait a name."
                if not draft.name
                else f"“{self._name}” means no trait; choose another name."
            )
        elif draft.name != self._replaces and draft.name in self._library.traits:
            problems.append(f"There is a trait called {spoken(draft.name)} already; choose another name.")
        elif self._replaces not in ("", draft.name) and (needing := givers(self._library, self._replaces)):
            problems.append(f"It must keep its name, by which {spoken(', '.join(needing))} knows it.")
        for flaw in self.choices.flaws:
            subject = "The trait" if flaw.effect is None else f"Effect {flaw.effect + 1}"
            problems.append(f"{subject}: {flaw.message}.")
        return problems

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Edit a trait" if self._replaces else "A new trait", most=(1500, 1100))
        self._draw_tools(ui, beside_title(body, 520))
        footer = body.cut_bottom(theme.BUTTON, theme.GAP)
        beside = body.cut_right(_WORDS, theme.GAP)
        with kit.scroll(ui, kit.panel(ui, body, pad=12), "Effects") as area:
            self._draw_effects(ui, area)
            if self.choices.draft.effects == (NEW_CHANGE,):
                self._draw_examples(ui, area)
        self._draw_words(ui, kit.panel(ui, beside))
        self._draw_footer(ui, footer)

    def _draw_tools(self, ui: kit.Ui, line: kit.Box) -> None:
        line = line.centred(line.w, theme.ROW)
        undo = line.cut_right(184, theme.GAP)
        if trait := kit.picker(
            ui, line, "Start from", "Start from a library trait", lambda: trait_offers(self._library)
        ):
            self._start_from(trait)
        why_not = None if self._earlier else "There is nothing to undo."
        if kit.button(ui, undo, "Undo", icon="undo", key="ctrl+z", why_not=why_not):
            self._show(self._earlier.pop())

    def _start_from(self, trait: Trait) -> None:
        name = self.choices.draft.name if self._named else self._name_after(trait)
        self.edit(TraitDraft.of(trait)._replace(name=name))

    def _draw_examples(self, ui: kit.Ui, area: kit.Box) -> None:
        area.cut_top(2 * theme.PAD)
        kit.heading(ui, area, "Or start from an example")
        for trait in (self._library.traits[name] for name in _EXAMPLES):
            line = area.cut_top(2 * theme.NOTE.line + 4, 4)
            if kit.button(ui, line.cut_left(150, theme.PAD).centred(150, theme.ROW), kit.named(trait.name)):
                self._start_from(trait)
            height = kit.paragraph_height(explained(trait), line.w, theme.NOTE)
            kit.paragraph(ui, line.centred(line.w, height), explained(trait), theme.NOTE)

    def _draw_effects(self, ui: kit.Ui, area: kit.Box) -> None:
        choices, draft = self.choices, self.choices.draft
        if draft.when or draft.manoeuvre or draft.effects[1:]:
            sentence = Sentence(ui, area, "All of it")
            sentence.words("only if" * bool(draft.when))
            ConditionLines(choices, Clause(), self.edit).draw(sentence, "at any time")
            area.cut_top(4)
        for index in range(len(draft.effects)):
            self._draw_card(ui, area, choices, index)
        line = area.cut_top(theme.ROW)
        why_not = f"A trait has at most {MAX_EFFECTS} effects." if len(draft.effects) >= MAX_EFFECTS else None
        for label, effect, tip in (
            ("Add a change", NEW_CHANGE, "A chance or an amount is different."),
            ("Add a trigger", NEW_TRIGGER, "Something more happens."),
        ):
            if kit.button(ui, line.cut_left(180, theme.GAP), label, icon="plus", why_not=why_not, tip=tip):
                self.edit(choices.adding(effect))

    def _draw_card(self, ui: kit.Ui, area: kit.Box, choices: TraitChoices, index: int) -> None:
        """Its height is known only once it is drawn, so its plate has that of the last pass."""
        heights: dict[int, int] = ui.remember("card heights", dict)
        flawed = any(flaw.effect == index for flaw in choices.flaws)
        ui.plate(
            kit.Box(area.x, area.y, area.w, heights.get(index, 0)),
            theme.WELL,
            theme.ATTACK if flawed else theme.EDGE,
        )
        inside = kit.Box(area.x + 14, area.y + _PAD, area.w - 14 - _PAD, area.h)
        corner = inside.copy().cut_right(CORNER - theme.GAP).cut_top(34)
        EffectLines(choices, index, self.edit).draw(ui, inside)
        heights[index] = area.cut_top(inside.y - area.y + _PAD - 6, theme.GAP).h
        remove, is_change = (
            corner.cut_right(28, 4).centred(28, 28),
            "change" in choices.draft.effects[index].keys,
        )
        kinds = {"Change": NEW_CHANGE, "Trigger": NEW_TRIGGER}
        shown = "Change" if is_change else "Trigger"
        offers = [
            kit.Offer(name, choices.draft if name == shown else choices.draft.with_effect(index, effect))
            for name, effect in kinds.items()
        ]
        self.edit(kit.picker(ui, corner, "Kind", shown, lambda: offers))
        if kit.icon_button(ui, remove, f"Remove effect {index + 1}", "close"):
            self.edit(choices.draft.with_effect(index, None))

    def _draw_words(self, ui: kit.Ui, area: kit.Box) -> None:
        name = kit.text_field(ui, form_row(ui, area, "Name", 44, theme.ROW), "Name", self._name)
        self._named, self._name = self._named or name != self._name, name
        box, draft = form_row(ui, area, "Note", 44, theme.ROW), self.choices.draft
        about = kit.text_field(ui, box, "Note", draft.about, hint="For the reader", limit=MAX_PROSE_LENGTH)
        tip = "A manoeuvre counts only in an attack for which its bearer picks it."
        manoeuvre = kit.toggle(ui, area.cut_top(theme.ROW), "A manoeuvre", draft.manoeuvre, tip=tip)
        self.edit(draft._replace(name=file_stem(name), about=about, manoeuvre=manoeuvre))
        if self._everybody is not None:
            tip = (
                "Every figure has it under these rules. Otherwise, give it to a figure in the figure editor."
            )
            self._everybody = kit.toggle(
                ui, area.cut_top(theme.ROW), "Everybody has it", self._everybody, tip=tip
            )
        area.cut_top(theme.GAP)
        problems = self.problems()
        kit.heading(ui, area, "To mend" if problems else "In words")
        with kit.scroll(ui, area, "In words") as content:
            for problem in problems:
                kit.paragraph(ui, content, problem, theme.BODY.tinted(theme.ATTACK), gap=theme.GAP)
            if self.choices.trait.effects or not problems:
                kit.paragraph(ui, content, explained(self.choices.trait), theme.BODY.sized(19))

    def _draw_footer(self, ui: kit.Ui, line: kit.Box) -> None:
        why_not, trait = next(iter(self.problems()), None), self.choices.trait
        done, attempt = line.cut_right(200, theme.GAP), line.cut_right(220, theme.PAD)
        kit.label(
            ui,
            line,
            "“It” is the figure that has the trait. “The foe” is the other party to an attack.",
            theme.NOTE,
        )
        tip = "With it and without it, side by side."
        if kit.button(ui, attempt, "Try it", icon="flask", key="ctrl+t", why_not=why_not, tip=tip):
            self.app.go_to(
                "try-it", Experiment.of_trait(giving(self._rules, trait, bool(self._everybody)), trait)
            )
        if kit.button(ui, done, "Done", icon="check", key="enter", look="primary", why_not=why_not):
            file = RulesFile()
            file.keep_traits([trait], without=self._replaces)
            if file.error:
                self.app.toast(f"Save the trait with your rules or your figure, as {file.error}.")
            self.close()
            self._on_done(trait, bool(self._everybody))
