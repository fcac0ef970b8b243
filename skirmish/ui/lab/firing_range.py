"""The firing range: two set-ups side by side, with their exact odds and real shots."""

import random
from dataclasses import replace
from functools import partial

from skirmish.builder.figure_edits import with_weapon
from skirmish.content.figures.loading import build_figure
from skirmish.content.search_paths import FIGURES
from skirmish.lab.shooting import SetUp
from skirmish.rules.model.options import OPTIONS
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.names import spoken
from skirmish.rules.odds.dice import derive_seed
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.lab.comparison import comparison
from skirmish.ui.lab.lane import Lane
from skirmish.ui.lab.lane_odds import draw_odds, shared_axes
from skirmish.ui.lab.lane_picture import draw_lane
from skirmish.ui.panels.forms import beside_title, form_row
from skirmish.ui.panels.gear_pickers import Armoury, skill_stepper

_VOLLEYS = (("Fire", "f", 1), ("Volley of 10", "v", 10), ("1,000 shots", "t", 1000))
_LABEL = 62


def _opening(weapon: str, look: str) -> SetUp:
    body = {"str": 12, "con": 12, "siz": 12, "dex": 12}
    shooter = {"name": "Shooter", "weapons": [weapon], "skills": {weapon: 60}, "look": look}
    target = {"name": "Target", "armour": "full-plate", "skills": {"dodge": 70}}
    origin = FIGURES.shipped / "range.toml"  # so that only shipped gear is meant
    return SetUp(build_figure(body | shooter, origin), build_figure(body | target, origin), Ruleset())


class FiringRange(kit.Screen):
    def __init__(self, app: kit.Host, seed: int | None = None) -> None:
        super().__init__(app)
        seed = random.getrandbits(48) if seed is None else seed
        self._armoury = Armoury()
        pair = _opening("longbow", "cap"), _opening("musket", "tricorn")
        self.lanes = [Lane(app, set_up, derive_seed(seed, n)) for n, set_up in enumerate(pair)]

    def update(self, seconds: float) -> None:
        self._armoury.tell_problems(self)
        for lane in self.lanes:
            lane.update(seconds)

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Firing range", most=(1900, 1040))
        triggers = beside_title(body, 840)
        verdict = body.cut_bottom(72 if body.h < 760 else 88, theme.GAP)
        charts = [
            self._draw_set_up(ui, box, lane) for box, lane in zip(body.columns(2), self.lanes, strict=True)
        ]
        self._draw_triggers(ui, triggers)
        axes = shared_axes([lane.set_up for lane in self.lanes])
        for box, lane in zip(charts, self.lanes, strict=True):
            draw_odds(ui, box, lane, axes)
        self._draw_verdict(ui, verdict)

    def _draw_triggers(self, ui: kit.Ui, line: kit.Box) -> None:
        fire, volley, thousand, clear, rules = line.columns((4.6, 5.4, 5.4, 4.4, 4.4))
        for (name, key, shots), box in zip(_VOLLEYS, (fire, volley, thousand), strict=True):
            if kit.button(ui, box, name, icon="aim", key=key, look="primary" if shots == 1 else "plain"):
                for lane in self.lanes:
                    lane.fire(shots)
        fired = any(lane.tally.shots or lane.busy for lane in self.lanes)
        if kit.button(
            ui, clear, "Clear", icon="undo", key="c", why_not=None if fired else "Nothing has been fired yet."
        ):
            for lane in self.lanes:
                lane.clear()
        if kit.button(ui, rules, "Rules", icon="rules", key="r"):
            self.app.go_to("rules", self.lanes[0].set_up.rules, self._change_rules)

    def _change_rules(self, rules: Ruleset) -> None:
        """Each lane keeps its own armour against firearms, unless that is what was changed."""
        kept = rules.firearm_armour == self.lanes[0].set_up.rules.firearm_armour
        for lane in self.lanes:
            own = replace(rules, firearm_armour=lane.set_up.rules.firearm_armour) if kept else rules
            lane.change(replace(lane.set_up, rules=own))

    def _draw_set_up(self, ui: kit.Ui, box: kit.Box, lane: Lane) -> kit.Box:
        """Returns the room that is left for the odds."""
        inside = kit.panel(ui, box, pad=12)
        picture = inside.cut_top(max(164, inside.h * 33 // 100), 10)
        shooting, standing = inside.cut_top(3 * 38, 6).columns(2, theme.PAD)
        lane.change(self._shooter_form(ui, shooting, lane))
        lane.change(self._target_form(ui, standing, lane))
        draw_lane(ui, picture, lane)
        return inside

    def _shooter_form(self, ui: kit.Ui, area: kit.Box, lane: Lane) -> SetUp:
        set_up = lane.set_up
        box = form_row(ui, area, "Weapon", _LABEL)
        shooter = self._armoury.weapon(ui, box, "Weapon", set_up.shooter, missiles=True)
        box = form_row(ui, area, "Skill", _LABEL)
        edit = box.cut_right(box.h, 6)
        shooter = skill_stepper(ui, box, "Skill", shooter, shooter.weapons[0].name)
        if kit.icon_button(ui, edit, "Edit the shooter", "person"):
            self.app.go_to("figure-editor", shooter, 0, set_up.rules, partial(self._take_shooter, lane))
        box = form_row(ui, area, "Range", _LABEL)
        squares = kit.slider(
            ui,
            box,
            "Range",
            set_up.range,
            1,
            set_up.rules.longest_shot(set_up.weapon),
            name=lambda n: f'{n}"',
        )
        kit.tooltip(ui, box, f'Easy at point blank; Hard beyond {set_up.weapon.range}", or when engaged.')
        wanted = set_up.wanted_range if squares == set_up.range else squares
        return replace(set_up, shooter=shooter, wanted_range=wanted)

    def _target_form(self, ui: kit.Ui, area: kit.Box, lane: Lane) -> SetUp:
        set_up = lane.set_up
        target = self._armoury.armour(ui, form_row(ui, area, "Armour", _LABEL), "Armour", set_up.target)
        box = form_row(ui, area, "Dodge", _LABEL)
        edit = box.cut_right(box.h, 6)
        target = skill_stepper(ui, box, "Dodge", target, "dodge")
        if kit.icon_button(ui, edit, "Edit the target", "person"):
            self.app.go_to("figure-editor", target, 1, set_up.rules, partial(self._take_target, lane))
        box = form_row(ui, area, "Vs guns", _LABEL)
        wall, option = box.cut_right(100, theme.GAP), OPTIONS["firearm_armour"]
        kept = kit.segmented(ui, box, option.title, ("half", "full"), set_up.rules.firearm_armour)
        kit.tooltip(ui, box, f"{option.about} {option.values[kept]}")
        cover = kit.toggle(ui, wall, "Cover", set_up.cover, tip="A shot at a target in cover is Hard.")
        return replace(set_up, target=target, cover=cover, rules=replace(set_up.rules, firearm_armour=kept))

    def _take_shooter(self, lane: Lane, shooter: Profile) -> None:
        missile = next((weapon for weapon in shooter.weapons if weapon.kind != "melee"), None)
        if missile is None:
            missile = lane.set_up.weapon
            self.app.toast(
                f"{shooter.name} has nothing to shoot with, and borrows the {spoken(missile.name)}."
            )
        lane.change(replace(lane.set_up, shooter=with_weapon(shooter, missile)))

    def _take_target(self, lane: Lane, target: Profile) -> None:
        lane.change(replace(lane.set_up, target=target))

    def _draw_verdict(self, ui: kit.Ui, box: kit.Box) -> None:
        inside = kit.panel(ui, box, pad=theme.GAP)
        headline, detail = comparison(*(lane.set_up for lane in self.lanes))
        upper, lower = inside.rows((4, 3), 0)
        style = theme.STRONG.sized(box.h * 3 // 10).tinted(theme.GOLD)
        kit.label(
            ui,
            upper,
            headline,
            style.sized(
                max(16, min(style.size, style.size * upper.w // (kit.text_width(headline, style) + 1)))
            ),
            "centre",
        )
        kit.label(ui, lower, detail, theme.BODY.sized(max(16, box.h // 5)), "centre")
