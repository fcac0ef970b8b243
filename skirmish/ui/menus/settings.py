"""The settings screen. Changes act at once, and the app keeps them."""

from typing import get_args

from skirmish.content.folders import user_folder
from skirmish.content.settings import Animation, UiScale
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.kit.layout import largest_percent

_KEYS = {
    "Tab, Shift+Tab or the arrows": "Move between controls",
    "Enter": "Press, or open a list",
    "← and →": "Change a choice or a number",
    "PgUp and PgDn": "Scroll",
    "Esc": "Go back",
}


def _scale_name(scale: UiScale) -> str:
    return "Auto" if scale == "auto" else f"{scale}%"


class SettingsScreen(kit.Screen):
    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Settings", "Changes are kept as you make them", most=(1248, 636))
        kit.label(
            ui, body.cut_bottom(theme.LINE, theme.GAP), f"Your files are in {user_folder()}", theme.NOTE
        )
        left, right = body.columns(2)
        display, feel = left.rows((2, 3))
        play, keys = right.rows((3, 2))
        self._draw_display(ui, kit.panel(ui, display, "Display"))
        self._draw_feel(ui, kit.panel(ui, feel, "Sound and pace"))
        self._draw_play(ui, kit.panel(ui, play, "At the table"))
        inside = kit.panel(ui, keys, "Keys on every screen")
        for key, meaning in _KEYS.items():
            kit.fact(ui, inside.cut_top(32), meaning, key)

    def _draw_display(self, ui: kit.Ui, form: kit.Box) -> None:
        settings = self.app.settings
        box, scales = kit.field(ui, form, "UI scale", 100), get_args(UiScale)
        settings.ui_scale = kit.segmented(ui, box, "UI scale", scales, settings.ui_scale, _scale_name)
        room = largest_percent(self.app.display.size)
        limit = f" This window has room for up to {room}%; a larger one has more." if room < 200 else ""
        _explain(ui, form, f"Auto follows the size of the window.{limit}")
        box = form.cut_top(theme.ROW)
        settings.fullscreen = kit.toggle(ui, box, "Fullscreen", settings.fullscreen, key="f11")

    def _draw_feel(self, ui: kit.Ui, form: kit.Box) -> None:
        settings = self.app.settings
        box = kit.field(ui, form, "Volume", 100)
        volume = kit.slider(ui, box, "Volume", settings.volume, 0, 100, 5, lambda n: f"{n}%" if n else "Off")
        if volume != settings.volume:
            settings.volume = volume
            self.app.play("parry")
        form.cut_top(theme.GAP)
        box, speeds = kit.field(ui, form, "Animation", 100), get_args(Animation)
        settings.animation = kit.segmented(ui, box, "Animation", speeds, settings.animation)
        _explain(ui, form, "How long moves and blows take to play. Instant shows only their results.")
        settings.brisk_turns = kit.toggle(ui, form.cut_top(theme.ROW, 4), "Brisk turns", settings.brisk_turns)
        _explain(ui, form, "A turn ends itself after a reload, or after an attack that leaves you engaged. "
                           "Off, you may still use the rest of the walk.")  # fmt: skip

    def _draw_play(self, ui: kit.Ui, form: kit.Box) -> None:
        settings = self.app.settings
        line = form.cut_top(theme.ROW, 4)
        again = line.cut_right(190, theme.GAP)
        settings.hints = kit.toggle(ui, line, "Hints", settings.hints)
        why_not = None if settings.hints_seen else "You have not seen any hints yet."
        if kit.button(ui, again, "Show them again", why_not=why_not):
            settings.hints, settings.hints_seen = True, []
        _explain(ui, form, "A few words of advice the first time each thing comes up in a battle.")
        settings.real_dice = kit.toggle(ui, form.cut_top(theme.ROW, 4), "Real dice", settings.real_dice)
        _explain(ui, form, "The game asks for each roll of a side that a person plays, and you enter what "
                           "your own dice showed.")  # fmt: skip
        settings.referee = kit.toggle(ui, form.cut_top(theme.ROW, 4), "Referee mode", settings.referee)
        _explain(ui, form, "Move, add or remove a figure, set its hit points and conditions, and take back "
                           "a roll. The log records each.")  # fmt: skip


def _explain(ui: kit.Ui, form: kit.Box, words: str) -> None:
    kit.paragraph(ui, form, words, theme.NOTE, gap=theme.PAD)
