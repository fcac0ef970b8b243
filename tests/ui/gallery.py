"""A screen with one of every widget, for testing the kit."""

from skirmish.ui import kit
from skirmish.ui.art import theme

ARMOURS = ["none", "soft-leather", "hard-leather", "ring", "scale", "chain", "half-plate", "full-plate"]
NAMES = ["Жанна д'Арк", "Ἀχιλλεύς", "宮本武蔵", "<b>Bold</b> &amp; co", "Sir " + "Very-" * 20 + "Long"]


class Gallery(kit.Screen):
    def __init__(self, app):
        super().__init__(app)
        self.pressed, self.opened, self.log = [], [], [f"Line {n}" for n in range(500)]
        self.sweep, self.speed, self.armour, self.tab = True, "normal", "chain", "first"
        self.skill, self.volume, self.name, self.row = 60, 70, "Musketeer", 0

    def draw(self, ui):
        body = kit.page(ui, "Gallery", "One of everything")
        attack, reload, end = body.cut_bottom(theme.BUTTON, theme.GAP).columns(3)
        if kit.button(ui, attack, "Attack", icon="attack", key="1", look="selected", tip="Strike an enemy"):
            self.pressed.append("attack")
        if kit.button(ui, reload, "Reload", icon="reload", key="r", why_not="The musket is already loaded."):
            self.pressed.append("reload")
        if kit.button(ui, end, "End turn", icon="end-turn", key="space", look="primary"):
            self.pressed.append("end")
        form, lists, charts = body.columns(3)
        self.draw_form(ui, kit.panel(ui, form, "Form"))
        self.draw_lists(ui, kit.panel(ui, lists, "Lists", "d100, roll low"))
        self.draw_charts(ui, kit.panel(ui, charts, "Прогноз → Forecast"))

    def draw_form(self, ui, inside):
        self.tab = kit.tabs(ui, inside.cut_top(theme.ROW, theme.GAP), "Page", ["first", "second"], self.tab)
        with kit.scroll(ui, inside, "Form") as form:
            self.name = kit.text_field(ui, kit.field(ui, form, "Name"), "Name", self.name)
            self.skill = kit.stepper(ui, kit.field(ui, form, "Skill"), "Skill", self.skill, 5, 200, 5)
            self.armour = kit.dropdown(ui, kit.field(ui, form, "Armour"), "Armour", ARMOURS, self.armour)
            speeds = ["slow", "normal", "fast"]
            self.speed = kit.segmented(ui, kit.field(ui, form, "Speed"), "Speed", speeds, self.speed)
            self.volume = kit.slider(ui, kit.field(ui, form, "Volume"), "Volume", self.volume, 0, 100, 10)
            self.sweep = kit.toggle(ui, form.cut_top(theme.ROW, theme.GAP), "Sweep", self.sweep)
            for number in range(30):
                if kit.button(ui, form.cut_top(theme.ROW, theme.GAP), f"Extra {number}"):
                    self.pressed.append(number)

    def draw_lists(self, ui, inside):
        upper, lower = inside.rows(2)
        names = NAMES + [f"Guard {n}" for n in range(50)]
        self.row = kit.listbox(ui, upper, "Figures", names, self.row, on_open=self.opened.append)
        for index, row in kit.rows(ui, lower, "Log", len(self.log), theme.LINE, follow_end=True):
            kit.label(ui, row, self.log[index], theme.NOTE)

    def draw_charts(self, ui, inside):
        kit.fact(ui, inside.cut_top(theme.LINE, theme.GAP), "Close range, 5″", "+10", theme.GOOD)
        kit.meter(ui, inside.cut_top(10), 0.65)
        kit.divider(ui, inside)
        kit.paragraph(ui, inside, "Armour 8 → 4 against firearms. " * 4, gap=theme.GAP)
        kit.histogram(ui, inside.cut_top(130), {n: (8 - abs(n - 7)) / 64 for n in range(15)}, fells_at=8)
