"""Choosing a scene, who plays it and under what rules."""

from dataclasses import dataclass, replace
from pathlib import Path

from skirmish.content.scenes.loading import load_scene
from skirmish.content.search_paths import BESIDE_GEAR, SCENES
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import counted
from skirmish.rules.scenes.scene import FAR, QUARRY, Scene, starting_points
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.picker import Picker
from skirmish.ui.panels.rules_text import rules_summary
from skirmish.ui.panels.scene_figures import draw_portrait, ink
from skirmish.ui.panels.scene_picture import ScenePicture
from skirmish.ui.referee.screen import SceneScreen
from skirmish.words.referee import skill_name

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
    picture: ScenePicture
    rules: str
    cautions: list[str]

    def change_rules(self, rules: Ruleset) -> None:
        self.scene, self.rules = replace(self.scene, rules=rules), rules_summary(rules)


class ScenePicker(Picker[_SceneSetUp]):
    def __init__(self, app: kit.Host) -> None:
        super().__init__(app, SCENES, {})
        for name, path in SCENES.files().items():
            if name != BESIDE_GEAR:
                self.read(path)

    def set_up(self, path: Path, cautions: list[str]) -> tuple[str, _SceneSetUp]:
        scene = load_scene(path)
        pursuers = list(enumerate(scene.sides))[1:] if scene.kind == "chase" else []
        picture = ScenePicture(
            scene, {side: FAR if each.range is None else each.range for side, each in pursuers}
        )
        people = [side == QUARRY for side in range(len(scene.sides))]
        return scene.title, _SceneSetUp(scene, people, picture, rules_summary(scene.rules), cautions)

    def start(self, set_up: _SceneSetUp) -> None:
        self.app.push(SceneScreen(self.app, set_up.scene, tuple(set_up.people)))

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "The referee's table", "Contests and chases, exchange by exchange")
        if plan := self.choose(ui, body.cut_left(250, theme.GAP), body):
            sides = body.cut_right(360, theme.GAP)
            self._draw_briefing(ui, kit.panel(ui, body), plan)
            self._draw_sides(ui, sides, plan)

    def _draw_briefing(self, ui: kit.Ui, inside: kit.Box, plan: _SceneSetUp) -> None:
        scene = plan.scene
        kit.label(ui, inside.cut_top(34, theme.GAP), scene.title, theme.TITLE.sized(24))
        plan.picture.draw(ui, inside.cut_top(inside.w * 48 // 100, 12), [1] * len(scene.sides))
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
            self.start(plan)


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
