"""The figure editor, for the custom battle and the lab alike."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from skirmish.builder.figure_edits import as_paper_tiger
from skirmish.content.cautions import figure_cautions
from skirmish.content.errors import ContentError
from skirmish.content.export import write_figure
from skirmish.content.figures.looks import ADDITIONS, GROOMINGS, LOOKS
from skirmish.content.search_paths import FIGURES
from skirmish.rules.model.combatant import traits_on
from skirmish.rules.model.fitting import fitted
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import counted
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.figures.gear import draw_kit
from skirmish.ui.figures.numbers import draw_numbers
from skirmish.ui.figures.traits import FigureTraits
from skirmish.ui.panels.dice_field import DiceFields
from skirmish.ui.panels.forms import form_row
from skirmish.ui.panels.gear_pickers import Armoury
from skirmish.ui.panels.saving import save_own_file
from skirmish.ui.panels.showcase import showcase

_PAGES = ("Kit", "Traits")


class FigureEditor(kit.Screen):
    """Calls `on_done` with the figure, after closing, unless the player goes back."""

    def __init__(
        self, app: kit.Host, profile: Profile, side: int, rules: Ruleset, on_done: Callable[[Profile], object]
    ) -> None:
        super().__init__(app)
        self.profile = self._opening = profile
        self._side, self._rules, self._on_done = side, rules, on_done
        self._armoury, self._fields = Armoury(), DiceFields()
        self._page = _PAGES[0]
        self._traits = FigureTraits(
            app, self._armoury.catalogue, rules, lambda: self.profile, partial(setattr, self, "profile")
        )

    def resume(self) -> None:
        self._traits.refresh()

    def back(self) -> None:
        if self.profile == self._opening:
            self.close()
        else:
            words = f"{self._opening.name} will stay as before."
            self.app.push(kit.Confirm(self.app, "Discard your changes?", words, "Discard", self.close))

    def close(self) -> None:
        self._opening = self.profile
        super().close()

    def leave(self) -> None:
        """The window is closing."""
        if self.profile != self._opening:
            raise ContentError.at(
                "", "", f"Your changes to {self._opening.name} are not kept until you press Done."
            )

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Edit a figure", most=(1500, 860))
        footer = body.cut_bottom(theme.BUTTON, theme.GAP)
        likeness, numbers, carried = body.columns((10, 13, 15))
        self._draw_likeness(ui, kit.panel(ui, likeness, pad=12))
        self.profile = draw_numbers(ui, kit.panel(ui, numbers), self.profile, self._rules, self._fields)
        self._draw_carried(ui, kit.panel(ui, carried))
        self._draw_footer(ui, footer)

    def _draw_carried(self, ui: kit.Ui, inside: kit.Box) -> None:
        count = len(traits_on(self.profile)) + len(self.profile.talents)
        names = {"Kit": "Kit and skills", "Traits": f"Traits ({count})" if count else "Traits"}
        self._page = kit.tabs(
            ui, inside.cut_top(32, theme.GAP), "Page", _PAGES, self._page, names.__getitem__
        )
        with kit.scroll(ui, inside, self._page) as area:
            if self._page == "Traits":
                self._traits.draw(ui, area)
            else:
                self.profile = draw_kit(ui, area, self.profile, self._armoury, self._rules, self._fields)

    def _draw_likeness(self, ui: kit.Ui, area: kit.Box) -> None:
        picture = area.cut_top(area.h - 5 * 38 - 6, 12)
        name = kit.text_field(ui, form_row(ui, area, "Name", 50), "Name", self.profile.name)
        words = self.profile.look.split()
        chosen = [
            kit.dropdown(
                ui, form_row(ui, area, label, 50), label, ("", *choices),
                next((word for word in words if word in choices), ""), lambda word: kit.named(word or "any"),
            )
            for label, choices in (("Look", LOOKS), ("Hair", GROOMINGS))
        ]  # fmt: skip
        for word, box in zip(ADDITIONS, area.cut_top(32, 6).columns(len(ADDITIONS)), strict=True):
            if kit.toggle(ui, box, word.capitalize(), word in words, tip="For a figure on two legs."):
                chosen.append(word)
        points = counted(self._rules.tiger_hit_points, "hit point")
        tip = f"It keeps its skills and armour, but has only {points}."
        tiger = kit.toggle(ui, area.cut_top(32), "Paper tiger", self.profile.paper_tiger, tip=tip)
        self.profile = as_paper_tiger(
            replace(self.profile, name=name, look=" ".join(filter(None, chosen))), tiger
        )
        # Skin and hair go by the name, and should not flicker with each letter that is typed.
        showcase(
            ui,
            picture,
            replace(self.profile, name=self._opening.name) if ui.typing else self.profile,
            self._side,
        )

    def _draw_footer(self, ui: kit.Ui, line: kit.Box) -> None:
        figure = replace(self.profile, name=self.profile.name.strip())
        why_not = self._fields.problem if figure.name else "Give the figure a name first."
        done, save = line.cut_right(200, theme.GAP), line.cut_right(310, theme.PAD)
        tip = "Keep it in the catalogue, for any battle."
        if kit.button(ui, save, "Save as my figure", icon="save", key="ctrl+s", why_not=why_not, tip=tip):
            save_own_file(self.app, FIGURES, figure.name, lambda path: self._save(path, figure))
        if kit.button(ui, done, "Done", icon="check", key="enter", look="primary", why_not=why_not):
            self.close()
            self._on_done(figure)
        if warning := self._fields.problem or _warning(figure, self._rules):
            kit.icon(ui, line.cut_left(30, 4), "warning", theme.WARNING)
            kit.label(ui, line, warning, theme.BODY.tinted(theme.WARNING))

    def _save(self, path: Path, figure: Profile) -> None:
        write_figure(path, figure)
        self.app.toast(f"{figure.name} is now in the catalogue, as {path}.")


def _warning(figure: Profile, rules: Ruleset) -> str:
    if fitted(figure, rules).hit_points <= rules.down_at:
        return f"A figure is down at {rules.down_at} hit points, so any wound will slay this one."
    return " ".join(figure_cautions(figure, rules))
