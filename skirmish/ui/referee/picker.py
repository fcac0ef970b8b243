"""Choosing a scene, who plays it and under what rules."""

from dataclasses import dataclass, replace
from pathlib import Path

from skirmish.content.errors import ContentError, collected_cautions
from skirmish.content.scenes.loading import load_scene
from skirmish.content.search_paths import BESIDE_GEAR, SCENES
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.scenes.scene import FAR, QUARRY, Scene, starting_points
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.rules_text import rules_summary
from skirmish.ui.panels.scene_figures import draw_portrait, ink
from skirmish.ui.panels.scene_picture import ScenePicture
from skirmish.ui.referee.screen import SceneScreen
from skirmish.words.referee import counted, skill_name

_HOW = {
    "contest": "In each exchange both sides pick a manoeuvre and roll. The better success takes a D{} off "
    "the other's points, and a side at 0 has lost.",
    "chase": "In each exchange all pick a manoeuvre and roll. The better success takes a D{} off the other's "
    "points and may move the range. A side at 0 is out.",
}


@dataclass(slots=True)
class _SceneSetUp:
    scene: Scene
    people: list[bool]
    stage: ScenePicture
    rules: str
    cautions: list[str]

    def change_rules(self, rules: Ruleset) -> None:
        self.scene, self.rules = replace(self.scene, rules=rules), rules_summary(rules)


def _plan_for(path: Path) -> _SceneSetUp | ContentError:
    try:
        with collected_cautions() as cautions:
            scene = load_scene(path)
    except ContentError as error:
        return error
    pursuers = list(enumerate(scene.sides))[1:] if scene.kind == "chase" else []
    ranges = {side: FAR if each.range is None else each.range for side, each in pursuers}
    people = [side == QUARRY for side in range(len(scene.sides))]
    return _SceneSetUp(scene, people, ScenePicture(scene, ranges), rules_summary(scene.rules), cautions)


class ScenePicker(kit.Screen):
    first_focus = "Scenes"

    def __init__(self, app: kit.Host) -> None:
        super().__init__(app)
        self._plans = {path: _plan_for(path) for name, path in SCENES.files().items() if name != BESIDE_GEAR}
        self._index = 0

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "The referee's table", "Contests and chases, exchange by exchange")
        self._draw_list(ui, body.cut_left(250, theme.GAP))
        path, plan = list(self._plans.items())[self._index]
        if isinstance(plan, ContentError):
            footer = body.cut_bottom(theme.BUTTON, theme.GAP)
            kit.list_problems(ui, kit.panel(ui, body, "This scene cannot be played yet"), plan)
            if kit.button(
                ui, footer.cut_right(280), "Read it again", icon="reload", key="f5", look="primary"
            ):
                self._open(path)
        else:
            sides = body.cut_right(360, theme.GAP)
            self._draw_briefing(ui, kit.panel(ui, body), plan)
            self._draw_sides(ui, sides, plan)

    def _draw_list(self, ui: kit.Ui, column: kit.Box) -> None:
        footer = column.cut_bottom(theme.BUTTON, theme.GAP)
        titles = [
            plan.scene.title if isinstance(plan, _SceneSetUp) else path.stem
            for path, plan in self._plans.items()
        ]
        inside = kit.panel(ui, column, pad=theme.GAP)
        self._index = kit.listbox(ui, inside, "Scenes", titles, self._index, height=40, on_open=self._start)
        if kit.button(ui, footer, "Open a file", icon="load", key="o"):
            self.app.push(kit.FilePicker(self.app, "Open a scene", SCENES.own, [".toml"], self._open))

    def _open(self, path: Path) -> None:
        self._plans[path] = _plan_for(path)
        self._index = list(self._plans).index(path)

    def _draw_briefing(self, ui: kit.Ui, inside: kit.Box, plan: _SceneSetUp) -> None:
        scene = plan.scene
        kit.label(ui, inside.cut_top(34, theme.GAP), scene.title, theme.TITLE.sized(24))
        plan.stage.draw(ui, inside.cut_top(inside.w * 48 // 100, 12), [1] * len(scene.sides))
        with kit.scroll(ui, inside, f"Briefing of {scene.title}") as area:
            kit.list_cautions(ui, area, plan.cautions)
            for words in scene.briefing.split("\n\n"):
                kit.paragraph(ui, area, " ".join(words.split()), theme.BODY.sized(18), gap=theme.PAD)
            kit.heading(ui, area, f"How a {scene.kind} goes")
            kit.paragraph(ui, area, _HOW[scene.kind].format(scene.die), theme.NOTE)

    def _draw_sides(self, ui: kit.Ui, column: kit.Box, plan: _SceneSetUp) -> None:
        start = column.cut_bottom(theme.BUTTON, theme.GAP)
        rules = column.cut_bottom(theme.BUTTON, theme.GAP)
        with kit.scroll(ui, kit.panel(ui, column, "Sides"), f"Sides of {plan.scene.title}") as area:
            for side in range(len(plan.people)):
                _draw_side(ui, area, plan, side)
        if kit.button(ui, rules, f"Rules: {plan.rules}", icon="rules", key="r"):
            self.app.go_to("rules", plan.scene.rules, plan.change_rules)
        if kit.button(
            ui, start, "Play" if any(plan.people) else "Watch", icon="play", key="enter", look="primary"
        ):
            self._start(self._index)

    def _start(self, index: int) -> None:
        self._index = index
        if isinstance(plan := list(self._plans.values())[index], _SceneSetUp):
            self.app.push(SceneScreen(self.app, plan.scene, tuple(plan.people)))


def _draw_side(ui: kit.Ui, area: kit.Box, plan: _SceneSetUp, side: int) -> None:
    contestant = plan.scene.sides[side]
    if side:
        kit.divider(ui, area)
    row = area.cut_top(90)
    draw_portrait(ui, row.cut_left(90, 12), plan.scene, side)
    kit.label(ui, row.cut_top(26), contestant.profile.name, theme.STRONG.sized(18).tinted(ink(side)))
    points = counted(starting_points(contestant, plan.scene.rules), "point")
    kit.label(ui, row.cut_top(theme.LINE, 6), f"{skill_name(contestant.skill)}, {points}", theme.NOTE)
    plan.people[side] = kit.segmented(
        ui, row, f"Who plays side {side + 1}", (True, False), plan.people[side],
        lambda person: "Person" if person else "Computer",
    )  # fmt: skip
    area.cut_top(6)
    tricks = [each.name for each in contestant.manoeuvres] + [each.name for each in contestant.gadgets]
    kit.paragraph(ui, area, ", ".join(tricks), theme.NOTE)
