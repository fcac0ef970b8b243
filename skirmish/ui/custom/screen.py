"""The custom battle screen. Whatever is on it is kept for the next visit."""

from collections import deque
from contextlib import suppress
from dataclasses import replace
from math import inf
from pathlib import Path

from skirmish.builder.draft import SIDE_NAMES, Draft, Side, Troop, load_ground
from skirmish.builder.draft_file import DraftFile, read_draft
from skirmish.builder.draft_scenario import DraftScenario, draft_of, left_out
from skirmish.content.errors import ContentError
from skirmish.content.export import write_scenario
from skirmish.content.figures.loading import load_figure
from skirmish.content.scenarios.loading import load_scenario
from skirmish.content.search_paths import FIGURES, SCENARIOS, TILED_MAPS
from skirmish.lab.run.series import USUAL_BOT
from skirmish.rules.limits import MAX_ROUNDS
from skirmish.rules.model.profile import Profile
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.custom.deployment import Deployment
from skirmish.ui.custom.odds_panel import OddsPanel
from skirmish.ui.custom.roster import Roster
from skirmish.ui.kit.dialogs import saved_or_ask
from skirmish.ui.panels.forms import beside_title, form_row
from skirmish.ui.panels.rules_text import rules_summary
from skirmish.ui.panels.saving import save_own_file
from skirmish.ui.panels.seats import usual_seats, way_of_playing

_MOST_UNDOS = 200
_KEEP_AFTER = 0.5  # seconds without a change
_OPENING = (
    {"captain": 1, "musketeer": 2, "duellist": 1},
    {"barbarian": 1, "guard": 1, "spearman": 1, "archer": 1},
)


def _recruit(name: str) -> Profile:
    """As in the catalogue, which also tells of any mistake in the player's own files."""
    try:
        return load_figure(name)
    except ContentError:
        return load_figure(FIGURES.shipped / f"{name}.toml")


def opening_draft() -> Draft:
    """Something to play at once, and to start from."""
    sides = tuple(
        Side(name, tuple(Troop(_recruit(kind), n) for kind, n in band.items()), seat=seat)
        for name, band, seat in zip(SIDE_NAMES, _OPENING, (None, USUAL_BOT), strict=False)
    )
    ground = load_ground(TILED_MAPS.shipped / "village.tmx")
    return Draft("My battle", ground, sides).on(ground)


class CustomBattle(kit.Screen):
    def __init__(self, app: kit.Host) -> None:
        super().__init__(app)
        self._file = DraftFile()
        self._maps = [path.resolve() for path in TILED_MAPS.files().values()]
        self._earlier: deque[Draft] = deque(maxlen=_MOST_UNDOS)
        self._typed_in: str | None = None
        self._touched, self._keep_at = False, inf
        self._roster = Roster(app, lambda: self.draft, self.change)
        self.deployment, self.odds_panel = Deployment(), OddsPanel(app)
        self._show(self._file.kept or opening_draft())

    @property
    def draft(self) -> Draft:
        return self.set_out.draft

    def change(self, draft: Draft) -> None:
        if draft == self.draft:
            return
        typed_in = self.app.ui.focus if self.app.ui.typing else None
        if not typed_in or typed_in != self._typed_in:  # a name is undone whole, not letter by letter
            self._earlier.append(self.draft)
        self._typed_in, self._touched = typed_in, True
        self._show(draft)

    def _show(self, draft: Draft) -> None:
        self.set_out, self._rules = DraftScenario(draft), rules_summary(draft.rules)
        self.odds_panel.follow(self.set_out)
        self._keep_at = self.app.time + _KEEP_AFTER

    def update(self, seconds: float) -> None:
        if error := self._file.error:
            self._file.error = None
            self.app.push(kit.Problems(self.app, error, "Your last custom battle could not be read"))
        self.odds_panel.trials.update(seconds)
        if self._keep_at <= self.app.time:
            self._keep_at = inf
            with suppress(ContentError):  # it is told on leaving, when it matters
                self.leave()

    def back(self) -> None:
        if saved_or_ask(self.app, self.leave, "Your battle", self._abandon):
            self.close()
            if self._touched:
                self.app.toast("Your custom battle is kept for next time.")

    def _abandon(self) -> None:
        self._touched = False
        self.close()

    def leave(self) -> None:
        if self._touched and (other := self._file.keep(self.draft)):
            self.app.toast(f"Another window's custom battle is kept in {other}, which Open can read.")

    def rescue(self) -> Path | None:
        self.leave()
        return None

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Custom battle", most=(2100, 1200))
        tools = beside_title(body, 720)
        sides = body.cut_left(max(420, body.w * 28 // 100), theme.GAP)
        self._roster.draw(ui, kit.panel(ui, sides, pad=12))
        odds = body.cut_bottom(166, theme.GAP)
        self._draw_ground(ui, kit.panel(ui, body, pad=12))
        self._draw_start(ui, odds.cut_right(290, theme.GAP))
        self.odds_panel.draw(ui, odds, self.set_out)
        self._draw_tools(ui, tools)

    def _draw_ground(self, ui: kit.Ui, area: kit.Box) -> None:
        title, maps, own = area.cut_top(38).columns((5, 4, 3), theme.PAD)
        typed = kit.text_field(ui, form_row(ui, title, "Title", 34), "Title", self.draft.title)
        self.change(replace(self.draft, title=typed))
        current = Path(self.draft.ground.map_file)
        offered = list(dict.fromkeys([*self._maps, current]))
        chosen = kit.dropdown(ui, form_row(ui, maps, "Map", 34), "Map", offered, current, _map_name)
        if chosen != current:
            self._open_map(chosen)
        if kit.button(ui, own.cut_top(32), "Your own map", icon="map", tip="Open a Tiled .tmx file."):
            self.app.push(
                kit.FilePicker(self.app, "Open a Tiled map", TILED_MAPS.own, [".tmx"], self._open_map)
            )
        line = area.cut_bottom(32, 4)
        self.change(self.deployment.draw(ui, area, self.set_out, self._roster.shown))
        why_not = "Nobody has been placed by hand." if self.draft == self.draft.unplaced() else None
        if kit.button(
            ui, line.cut_right(180, theme.GAP), "Auto-deploy", icon="flag", key="d", why_not=why_not
        ):
            self.change(self.draft.unplaced())
        kit.label(ui, line, self.deployment.hint(ui), theme.NOTE)

    def _open_map(self, path: Path) -> None:
        self.change(self.draft.on(load_ground(path)))
        self._maps = list(dict.fromkeys([*self._maps, path.resolve()]))

    def _draw_start(self, ui: kit.Ui, column: kit.Box) -> None:
        start = column.cut_bottom(52, theme.GAP)
        area = kit.panel(ui, column, pad=12).inset(0, 4)
        line = area.cut_top(32, 10)
        if kit.button(ui, line.cut_left(110, theme.GAP), "Rules", key="r"):
            self.app.go_to("rules", self.draft.rules, lambda new: self.change(replace(self.draft, rules=new)))
        kit.label(ui, line, self._rules, theme.STRONG)
        box = form_row(ui, area, "Round limit", 110)
        limit = kit.stepper(ui, box, "Round limit", self.draft.round_limit, 1, MAX_ROUNDS)
        self.change(replace(self.draft, round_limit=limit))
        seats = [side.seat for side in self.draft.sides]
        if kit.button(
            ui, start, way_of_playing(seats), icon="play", key="p", look="primary", why_not=self._mistake
        ):
            self.app.go_to("battle", self.set_out.scenario, seats)
            self.leave()

    @property
    def _mistake(self) -> str | None:
        return next(iter(self.set_out.mistakes), None)

    def _draw_tools(self, ui: kit.Ui, line: kit.Box) -> None:
        undo, afresh, reopen, save = line.columns((9, 7, 7, 12))
        if kit.button(
            ui,
            undo,
            "Undo",
            icon="undo",
            key="ctrl+z",
            why_not=None if self._earlier else "There is nothing to undo.",
        ):
            self._typed_in = None
            self._show(self._earlier.pop())
        if kit.button(ui, afresh, "Start again", icon="reload"):
            words = "The battle on the screen will be gone, unless you have saved it as a scenario."
            self.app.push(
                kit.Confirm(
                    self.app, "Start again?", words, "Start again", lambda: self.change(opening_draft())
                )
            )
        if kit.button(ui, reopen, "Open", icon="load", key="o", tip="Start from a scenario file."):
            self.app.push(
                kit.FilePicker(self.app, "Open a scenario", SCENARIOS.own, [".toml", ".json"], self._offer)
            )
        if kit.button(ui, save, "Save scenario", icon="save", key="ctrl+s", why_not=self._mistake):
            save_own_file(self.app, SCENARIOS, self.draft.title, self._save)

    def _offer(self, path: Path) -> None:
        words = "It takes the place of the battle on the screen."
        if path.suffix.lower() == ".json":
            draft = read_draft(path)
        else:
            scenario = load_scenario(path)
            if extras := left_out(scenario):
                words += f" A custom battle leaves out its {', '.join(extras)}."
            draft = draft_of(scenario, usual_seats(len(scenario.sides)))
        self.app.push(kit.Confirm(self.app, "Open this scenario?", words, "Open", lambda: self.change(draft)))

    def _save(self, path: Path) -> None:
        write_scenario(path, self.set_out.scenario)
        words = f"It is listed under Battles, and “skirmish play {path.stem}” starts it. Its file is {path}."
        self.app.push(kit.Message(self.app, "Saved as a scenario", words))


def _map_name(path: Path) -> str:
    return kit.named(path.stem) if path.stem else "Its own board"
