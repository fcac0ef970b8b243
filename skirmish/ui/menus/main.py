"""The main menu."""

from typing import NamedTuple

import pygame

from skirmish.content.saves.folder import latest_unfinished
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.destinations import Destination
from skirmish.ui.kit.buttons import Look

_WIDTH = 340
_MARGIN = 56
_BETWEEN_GROUPS = 12


class MenuItem(NamedTuple):
    label: str
    icon: IconName
    key: str
    screen: Destination | None
    about: str


# fmt: off
CONTINUE = MenuItem("Continue", "play", "c", None, "")
FIRST_BATTLE = MenuItem("First battle", "flag", "f", "first-battle", "New here? Learn by playing.")
QUIT = MenuItem("Quit", "exit", "q", None, "")
GROUPS = (
    (
        CONTINUE,
        FIRST_BATTLE,
        MenuItem("Battles", "attack", "b", "battles", "Fight the computer or a friend, or watch."),
        MenuItem("Custom battle", "map", "u", "custom-battle", "Your own warbands, on any map."),
        MenuItem("Load", "load", "l", "load", "Resume or replay a saved battle."),
    ),
    (
        MenuItem("House rules", "flask", "h", "rules", "Change any number, write a rule, and try it out."),
        MenuItem("Duelling ground", "parry", "d", "duelling-ground",
              "Is armour worth its penalty? Two figures, thousands of duels."),
        MenuItem("Firing range", "target", "r", "firing-range",
              "Bows and guns against armour, with the exact odds."),
        MenuItem("Referee's table", "referee", "t", "scenes", "Contests and chases, exchange by exchange."),
    ),
    (
        MenuItem("Rules reference", "rules", "f1", "reference", "Every rule of the game."),
        MenuItem("Settings", "settings", "s", "settings", "Size, sound, speed, hints and real dice."),
        QUIT,
    ),
)
# fmt: on


class MainMenu(kit.Screen):
    background = None

    def __init__(self, app: kit.Host) -> None:
        super().__init__(app)
        self._size = (0, 0)
        self._scene: pygame.Surface | None = None
        self.resume()
        self.first_focus = self._suggested.label

    def resume(self) -> None:
        self._unfinished = latest_unfinished()
        self._suggested = CONTINUE if self._unfinished else FIRST_BATTLE

    def back(self) -> None:
        """There is nothing behind the main menu."""

    def draw(self, ui: kit.Ui) -> None:
        if ui.painting:
            self._draw_scene(ui)
        column = ui.area.inset(_MARGIN, 16).cut_left(_WIDTH).centred(_WIDTH, 790)
        kit.label(ui, column.cut_top(76), "Skirmish", theme.TITLE.sized(70), "centre")
        words = "Swords, muskets and sorcery on d100"
        kit.label(ui, column.cut_top(theme.LINE, 20), words, theme.BODY.tinted(theme.MUTED), "centre")
        step = min(56, (column.h - _BETWEEN_GROUPS * (len(GROUPS) - 1)) // sum(map(len, GROUPS)))
        places: dict[MenuItem, kit.Box] = {}
        for group in GROUPS:
            places |= {entry: column.cut_top(step - 6, 6) for entry in group}
            column.cut_top(_BETWEEN_GROUPS)
        for entry, box in places.items():
            self._draw_entry(ui, box, entry)
        pointed = [entry for entry, box in places.items() if ui.points_at(box)]
        for entry in pointed or [entry for entry in places if entry.label == ui.focus]:
            _draw_caption(ui, places[entry], self._about(entry))

    def _draw_scene(self, ui: kit.Ui) -> None:
        """Painting the scene is slow, so it waits until a frame has been shown at this size."""
        if ui.surface.size == self._size:
            from skirmish.ui.menus.backdrop import backdrop

            self._scene = backdrop(self._size, ui.px(_WIDTH + 2 * _MARGIN))
            ui.surface.blit(self._scene)
        elif self._scene:
            ui.surface.blit(pygame.transform.scale(self._scene, ui.surface.size))
        else:
            ui.surface.fill(theme.INK)
        self._size = ui.surface.size

    def _draw_entry(self, ui: kit.Ui, box: kit.Box, entry: MenuItem) -> None:
        why_not = "Nothing is under way." if entry is CONTINUE and not self._unfinished else None
        look: Look = "primary" if entry is self._suggested else "plain"
        if kit.button(ui, box, entry.label, icon=entry.icon, key=entry.key, look=look, why_not=why_not):
            self._open(entry)

    def _about(self, entry: MenuItem) -> str:
        if entry is CONTINUE and self._unfinished:
            return f"{self._unfinished.summary.title}, {self._unfinished.progress.lower()}"
        return entry.about

    def _open(self, entry: MenuItem) -> None:
        if entry is QUIT:
            self.app.quit()
        elif entry is CONTINUE and self._unfinished:
            self.app.go_to("save", self._unfinished.path)
        elif entry.screen:
            self.app.go_to(entry.screen)


def _draw_caption(ui: kit.Ui, beside: kit.Box, words: str) -> None:
    if words:
        box = kit.Box(beside.right + 14, beside.y, min(760, kit.text_width(words, theme.BODY) + 28), beside.h)
        ui.plate(box.inset(0, 3), theme.INK, theme.mix(theme.INK, theme.GOLD, 0.6))
        kit.label(ui, box.inset(14, 0), words)
