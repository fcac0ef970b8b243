"""The main menu. Each screen is imported when it is first opened, so that the menu is up at once."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from skirmish.ui import kit
from skirmish.ui.art.icons import IconName
from skirmish.ui.kit import theme
from skirmish.ui.menus.backdrop import backdrop

if TYPE_CHECKING:
    from skirmish.ui.app import App

_WIDTH = 340
_MARGIN = 56


class Entry(NamedTuple):
    label: str
    icon: IconName
    key: str
    about: str
    screen: str  # `module:name` within skirmish.ui: something that makes a screen from the app


GROUPS = (
    (
        Entry(
            "Battles",
            "attack",
            "b",
            "Fight the computer or a friend, or watch.",
            "menus.battles:BattlePicker",
        ),
    ),
    (
        Entry("Rules reference", "rules", "f1", "Every rule of the game.", "menus.reference:Reference"),
        Entry(
            "Settings",
            "settings",
            "s",
            "Size, sound, speed, hints and real dice.",
            "menus.settings:SettingsScreen",
        ),
    ),
)


class MainMenu(kit.Screen):
    background = None

    def draw(self, ui: kit.Ui) -> None:
        if ui.painting:
            ui.surface.blit(backdrop(ui.surface.size, ui.px(_WIDTH + 2 * _MARGIN)))
        column = ui.area.inset(_MARGIN, 20).cut_left(_WIDTH).centred(_WIDTH, 800)
        self._draw_title(ui, column)
        count = sum(map(len, GROUPS)) + 1
        height = min(48, (column.h - 12 * (len(GROUPS) - 1)) // count - 6)
        for group in GROUPS:
            column.cut_top(0 if group is GROUPS[0] else 12)
            for entry in group:
                self._draw_entry(ui, column.cut_top(height, 6), entry)
        if kit.button(ui, column.cut_top(height), "Quit", icon="exit", key="q"):
            self.app.quit()

    def _draw_title(self, ui: kit.Ui, column: kit.Box) -> None:
        kit.label(ui, column.cut_top(76), "Skirmish", theme.TITLE.sized(70), "centre")
        words = "Swords, muskets and sorcery on d100"
        kit.label(ui, column.cut_top(theme.LINE, 22), words, theme.BODY.tinted(theme.MUTED), "centre")

    def _draw_entry(self, ui: kit.Ui, box: kit.Box, entry: Entry) -> None:
        if kit.button(ui, box, entry.label, icon=entry.icon, key=entry.key):
            self.app.push(_maker(entry)(self.app))
        focused = ui.focus_shown and ui.focus == entry.label
        if focused or (ui.points_at(box) and not ui.focus_shown):
            beside = kit.Box(box.right + 12, box.y, kit.text_width(entry.about, theme.BODY) + 28, box.h)
            ui.plate(beside, theme.INK, theme.mix(theme.INK, theme.GOLD, 0.6))
            kit.label(ui, beside, entry.about, theme.BODY, "centre")

    def back(self) -> None:
        """There is nothing behind the main menu."""


def _maker(entry: Entry) -> Callable[["App"], kit.Screen]:
    module, name = entry.screen.split(":")
    maker: Callable[[App], kit.Screen] = getattr(import_module(f"skirmish.ui.{module}"), name)
    return maker
