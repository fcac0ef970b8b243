"""The result screen: who won and why, who did what, how the dice ran, and what to play next."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from skirmish.lab.stats.battle_stats import FigureStats, Luck, summarise
from skirmish.rules.battle import Battle
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario
from skirmish.ui import kit
from skirmish.ui.aftermath.careers import careers_of
from skirmish.ui.art import theme
from skirmish.ui.art.figures.miniature import fitted
from skirmish.ui.art.sides import SIDE_COLOURS, side_badge
from skirmish.ui.board import colours
from skirmish.ui.board.portraits import face, look
from skirmish.words import goals

Rematch = Callable[[Scenario, bool], object]  # given the scenario, and whether the players change sides

_SECONDS_IGNORING_KEYS = 0.8  # A, R, S and C are battle keys too, and a late press must not act here
_ROW = 38
_FIGURES_SHOWN = 3  # miniatures on each side of the headline
_LUCK_SPAN = 3  # standard deviations from the middle of a gauge to its end
_LUCK_TIP = (
    "{what}, beside the exact expectation for those same rolls. "
    "Fair dice land in the gauge's lighter band about two times in three."
)
_COLUMNS: dict[str, Callable[[FigureStats], str]] = {
    "Attacks hit": lambda deeds: f"{deeds.hits} of {deeds.attacks}" if deeds.attacks else "",
    "Defended": lambda deeds: f"{deeds.stops} of {deeds.defences}" if deeds.defences else "",
    "Dealt": lambda deeds: str(deeds.dealt or ""),
    "Taken": lambda deeds: str(deeds.taken or ""),
    "Armour stopped": lambda deeds: str(deeds.absorbed or ""),
    "Felled": lambda deeds: str(deeds.felled or ""),
}
_SHARES = (9, 5, 3.4, 3.4, 2.4, 2.4, 4.4, 2.4)


def luck_verdict(luck: Luck) -> str:
    if not luck.rolls:
        return "None rolled"
    if abs(luck.deviations) <= 1:
        return "Ordinary"
    verdict = "lucky" if luck.deviations > 0 else "unlucky"
    return f"Very {verdict}" if abs(luck.deviations) > 2 else verdict.capitalize()


class ResultScreen(kit.Screen):
    """It closes before it calls `rematch`."""

    def __init__(self, app: kit.Host, battle: Battle, rematch: Rematch, people: Sequence[int] = ()) -> None:
        super().__init__(app)
        self._battle, self._rematch = battle, rematch
        self._table, self._sides, self._deeds = summarise(battle.opening, battle.events)
        self._careers = careers_of(len(self._table.figures), battle.events)
        self._winner = self._table.outcome.winner if self._table.outcome else None
        self._lost = goals.is_defeat(self._table, people)
        self._verdict = goals.outcome(self._table, people)
        self._figures = sorted(self._table.figures, key=self._merit)
        self._opened_at = app.time

    def _merit(self, figure: Figure) -> tuple[int, ...]:
        deeds = self._deeds[figure.id]
        return figure.side != self._winner, figure.side, -deeds.felled, -deeds.dealt

    def draw(self, ui: kit.Ui) -> None:
        if self.app.time - self._opened_at < _SECONDS_IGNORING_KEYS:
            ui.pressed("a", "r", "s", "c")
        height = 476 + _ROW * len(self._figures)
        body = ui.area.inset(16).centred(1400, max(688, height))
        self._draw_buttons(ui, body.cut_bottom(theme.BUTTON, theme.GAP))
        self._draw_banner(ui, body.cut_top(132, theme.GAP))
        for side, box in enumerate(body.cut_top(214, theme.GAP).columns(len(self._sides))):
            self._draw_side(ui, box, side)
        self._draw_figures(ui, kit.panel(ui, body))

    def _draw_banner(self, ui: kit.Ui, box: kit.Box) -> None:
        colour = (
            theme.FAINT if self._winner is None else theme.INK if self._lost else SIDE_COLOURS[self._winner]
        )
        ink = theme.ATTACK if self._lost else theme.GOLD
        ui.plate(box, theme.mix(theme.PANEL, colour, 0.26), theme.mix(ink, theme.PANEL, 0.3), 12, 2)
        inside, (headline, why) = box.inset(20, 12), self._verdict
        wings = (
            inside.cut_left(_FIGURES_SHOWN * 70, theme.GAP),
            inside.cut_right(_FIGURES_SHOWN * 70, theme.GAP),
        )
        kit.label(ui, inside.cut_top(24), self._table.scenario.title, theme.NOTE, "centre")
        kit.label(
            ui,
            inside.cut_top(54),
            headline,
            theme.TITLE.sized(38 if len(headline) < 30 else 28).tinted(ink),
            "centre",
        )
        kit.label(ui, inside, why, theme.BODY, "centre")
        standing = (each for each in self._figures if each.state in ("active", "escaped"))
        victors = [figure for figure in standing if self._winner in (None, figure.side)]
        for place, figure in enumerate(victors[: 2 * _FIGURES_SHOWN] if ui.painting else ()):
            rank, on_right = divmod(place, 2)
            x = wings[1].left + 35 + 70 * rank if on_right else wings[0].right - 35 - 70 * rank
            sprite = fitted(look(figure), ui.px(62), facing_left=bool(on_right))
            ui.surface.blit(sprite.surface, sprite.topleft((ui.px(x), ui.px(box.bottom - 32))))

    def _draw_side(self, ui: kit.Ui, box: kit.Box, side: int) -> None:
        inside, deeds = kit.panel(ui, box), self._sides[side]
        line = inside.cut_top(26, 2)
        ui.picture(line.cut_left(20, theme.GAP), side_badge(side, ui.px(20)))
        kit.label(ui, line, self._table.scenario.sides[side], theme.HEADING.tinted(colours.side_tint(side)))
        own = [figure for figure in self._figures if figure.side == side]
        left = sum(figure.state in ("active", "escaped") for figure in own)
        fled = sum(self._careers[figure.id].why == "morale" for figure in own)
        coming = self._table.scenario.reinforcements
        absent = sum(coming[number].placement.side == side for number in self._table.due)
        gone = [f"{count} {how}" for count, how in ((fled, "fled"), (absent, "never arrived")) if count]
        tally = [f"{left} of {len(own)} left", *gone, f"felled {deeds.felled}", f"took {deeds.taken}"]
        kit.label(ui, inside.cut_top(theme.LINE, 6), " · ".join(tally))
        rolls, damage = deeds.successes, deeds.damage
        made = f"Made {rolls.actual} of {rolls.rolls}; {rolls.expected:.1f} expected"
        _draw_luck(ui, inside.cut_top(62, 8), "D100 rolls", rolls, made, "Attacks, defences and tests made")
        dealt = f"Dealt {damage.actual}; {damage.expected:.1f} expected"
        _draw_luck(ui, inside.cut_top(62), "Damage dice", damage, dealt, "Points through enemies' armour")

    def _draw_figures(self, ui: kit.Ui, box: kit.Box) -> None:
        width = box.w - 14  # the same columns with or without a scroll bar
        name, fate, *cells = box.cut_top(24, 4).cut_left(width).columns(_SHARES)
        kit.label(ui, name.inset(6, 0), "Figure", theme.NOTE)
        kit.label(ui, fate, "At the end", theme.NOTE)
        for cell, title in zip(cells, _COLUMNS, strict=True):
            kit.label(ui, cell, title, theme.NOTE, "centre")
        for index, row in kit.rows(ui, box, "Figures", len(self._figures), _ROW):
            figure = self._figures[index]
            if not index % 2:
                ui.plate(row, theme.mix(theme.PANEL, theme.RAISED, 0.45))
            name, fate, *cells = row.cut_left(width).columns(_SHARES)
            face(ui, name.cut_left(44, 6).inset(0, 3), figure)
            career = self._careers[figure.id]
            if career.first_round is not None:
                late = f"from round {career.first_round}"
                kit.label(ui, name.cut_right(kit.text_width(late, theme.NOTE) + 16), late, theme.NOTE)
            kit.label(ui, name, figure.name, theme.STRONG.tinted(colours.side_tint(figure.side)))
            kit.label(
                ui,
                fate,
                career.ending(figure),
                theme.BODY.tinted(theme.CREAM if figure.active else theme.MUTED),
            )
            for cell, read in zip(cells, _COLUMNS.values(), strict=True):
                value = read(self._deeds[figure.id])
                kit.label(
                    ui,
                    cell,
                    value or "–",
                    theme.STRONG if value else theme.BODY.tinted(theme.FAINT),
                    "centre",
                )

    def _draw_buttons(self, ui: kit.Ui, line: kit.Box) -> None:
        app, scenario = self.app, self._table.scenario
        leave, replay, change, swap, again = line.columns(5)
        if kit.button(ui, leave, "Done", icon="exit", key="escape"):
            self.back()
        if kit.button(ui, replay, "Replay", icon="play", key="r"):
            app.go_to("replay", self._battle)
        if kit.button(ui, change, "Change a rule", icon="rules", key="c", tip="A rematch under other rules."):
            app.go_to("rules", scenario.rules, self._play_under)
        if kit.button(
            ui, swap, "Swap sides", icon="swap-weapon", key="s", tip="A rematch from the other side."
        ):
            self._play(scenario, swapped=True)
        if kit.button(
            ui, again, "Rematch", icon="attack", key="a", look="primary", tip="The same, with new dice."
        ):
            self._play(scenario)

    def _play_under(self, rules: Ruleset) -> None:
        self._play(replace(self._table.scenario, rules=rules))

    def _play(self, scenario: Scenario, swapped: bool = False) -> None:
        self.close()
        self._rematch(scenario, swapped)


def _draw_luck(ui: kit.Ui, box: kit.Box, name: str, luck: Luck, words: str, what: str) -> None:
    kit.tooltip(ui, box, _LUCK_TIP.format(what=what))
    deviations = max(-_LUCK_SPAN, min(_LUCK_SPAN, luck.deviations))
    colour = theme.CREAM if abs(deviations) <= 1 else theme.GOOD if deviations > 0 else theme.ATTACK
    line, verdict = box.cut_top(theme.LINE), luck_verdict(luck)
    kit.label(ui, line.cut_right(110), verdict, theme.STRONG.tinted(colour), "right")
    kit.label(ui, line, name, theme.STRONG)
    gauge = box.cut_top(18).centred(box.w, 10)
    ui.plate(gauge, theme.INK, None, 5)
    ui.plate(gauge.centred(gauge.w // _LUCK_SPAN, gauge.h), theme.EDGE, None, 5)
    reach = round((gauge.w / 2 - 7) * deviations / _LUCK_SPAN)
    ui.fill(kit.Box(gauge.centerx + min(0, reach), gauge.centery - 2, abs(reach), 4), colour)
    ui.fill(kit.Box(gauge.centerx - 1, gauge.y - 2, 2, gauge.h + 4), theme.MUTED)
    ui.plate(kit.Box(gauge.centerx + reach - 7, gauge.centery - 7, 14, 14), colour, theme.INK, 7)
    kit.label(ui, box, words, theme.NOTE)
