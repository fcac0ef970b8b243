"""The figure editor's traits: its own, its talents, and those that its gear and the rules give it."""

from collections.abc import Callable

from skirmish.builder.figure_edits import with_trait, without_trait
from skirmish.builder.house_rules.rules_file import RulesFile
from skirmish.content.figures.catalogue import Catalogue, gear_of
from skirmish.rules.limits import MAX_TRAITS
from skirmish.rules.model.gear import Armour, Shield, Weapon
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Trait
from skirmish.rules.names import spoken
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.trait_offers import trait_offers
from skirmish.words.traits import explained

_ROW = 32


class FigureTraits:
    def __init__(
        self, app: kit.Host, catalogue: Catalogue, rules: Ruleset, figure: Callable[[], Profile],
        change: Callable[[Profile], object],
    ) -> None:  # fmt: skip
        self._app, self._catalogue, self._rules = app, catalogue, rules
        self._figure, self._change = figure, change
        self._brought = gear_of([figure()])  # so that a trait of its own can be taken and given back
        self.refresh()

    def refresh(self) -> None:
        """The trait editor may have kept a trait."""
        self._library = RulesFile().library(self._catalogue, self._rules).with_missing(self._brought)

    def draw(self, ui: kit.Ui, area: kit.Box) -> None:
        figure = self._figure()
        give, talent = area.cut_top(_ROW, theme.GAP).columns(2)
        had = [trait.name for trait in (*figure.traits, *figure.talents)]
        why_not = f"A figure has at most {MAX_TRAITS} traits and talents." if len(had) >= MAX_TRAITS else None
        for box, label in ((give, "Give a trait"), (talent, "Give a talent")):
            if given := kit.adder(ui, box, label, lambda: trait_offers(self._library, had), why_not):
                self._change(with_trait(figure, given, as_talent=box is talent))
        if kit.button(ui, area.cut_top(_ROW, 12), "Write a new one", icon="flask", why_not=why_not):
            self._edit(None)
        for trait in figure.traits:
            self._draw_own(ui, area, trait, "")
        for trait in figure.talents:
            self._draw_own(ui, area, trait, "talent" if self._rules.talents else "talent, off in these rules")
        gear: list[Weapon | Armour | Shield] = [*dict.fromkeys(figure.weapons), figure.armour]
        gear += [figure.shield] if figure.shield else []
        others = [
            (trait, f"from its {spoken(item.name)}")
            for item in gear
            for trait in self._rules.version_of(item).traits
        ]
        others += [(spell.gives, f"given by {spoken(spell.name)}") for spell in figure.spells if spell.gives]
        others += [(trait, "everybody's, under these rules") for trait in self._rules.traits]
        for trait, source in others:
            self._explain(ui, area.cut_top(_ROW), area, trait, source)
        if not (had or others):
            words = "It has none. A trait is a special rule, such as a riposte, venom or a manoeuvre."
            words += " A talent is one that counts only under rules with talents, such as Swashbuckler."
            kit.paragraph(ui, area, words, theme.NOTE)

    def _draw_own(self, ui: kit.Ui, area: kit.Box, trait: Trait, source: str) -> None:
        line = area.cut_top(_ROW)
        remove, edit = line.cut_right(_ROW, 4), line.cut_right(_ROW, theme.GAP)
        if trait.effects and kit.icon_button(ui, edit, f"Change {kit.named(trait.name)}", "settings"):
            self._edit(trait)
        if kit.icon_button(ui, remove, f"Take away {kit.named(trait.name)}", "close"):
            self._change(without_trait(self._figure(), trait))
        self._explain(ui, line, area, trait, source)

    def _explain(self, ui: kit.Ui, line: kit.Box, area: kit.Box, trait: Trait, source: str) -> None:
        line.cut_left(
            kit.label(ui, line, kit.named(trait.name), theme.STRONG.tinted(theme.GOLD)).w, theme.GAP
        )
        kit.label(ui, line, source if line.w > _ROW else "", theme.NOTE.tinted(theme.FAINT))
        kit.paragraph(ui, area, explained(self._rules.version_of(trait)), theme.NOTE, gap=theme.GAP)

    def _edit(self, trait: Trait | None) -> None:
        """One that the catalogue or the rules define is copied, as other figures may have it."""

        def take(new: Trait, everybody: bool) -> None:
            figure = self._figure()
            others = without_trait(figure, trait) if trait else figure
            self._change(with_trait(others, new, as_talent=trait in figure.talents))

        shared = self._catalogue.with_missing(self._rules.gear).traits
        in_place = trait is not None and trait.name not in shared
        shown = trait and self._rules.version_of(trait)
        self._app.go_to("trait-editor", self._rules, self._library, shown, in_place, None, take)
