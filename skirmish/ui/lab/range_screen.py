"""What the firing range always has: two lanes, the triggers, the forms for a set-up and a verdict."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from skirmish.builder.figure_edits import with_weapon
from skirmish.lab.shooting import SetUp
from skirmish.rules.model.profile import Profile
from skirmish.rules.names import spoken
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.lab.lane import Lane
from skirmish.ui.lab.lane_odds import draw_odds, shared_axes
from skirmish.ui.panels.forms import beside_title, form_row
from skirmish.ui.panels.gear_pickers import Armoury, skill_stepper

LABEL = 62
_VOLLEYS = (("Fire", "f", 1), ("Volley of 10", "v", 10), ("1,000 shots", "t", 1000))

ChangeSetUp = Callable[[SetUp], object]


class RangeScreen(kit.Screen):
    def __init__(self, app: kit.Host, lanes: Sequence[Lane]) -> None:
        super().__init__(app)
        self.lanes, self._armoury = lanes, Armoury()

    def draw_lanes(self, ui: kit.Ui, body: kit.Box) -> list[kit.Box]:
        """Returns the room that is left for each lane's odds."""
        raise NotImplementedError

    def draw_corner(self, ui: kit.Ui, box: kit.Box) -> None:
        raise NotImplementedError

    def verdict(self) -> tuple[str, str]:
        """A headline, and what else is worth knowing."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        self._armoury.tell_problems(self)
        for lane in self.lanes:
            lane.update(seconds)

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Firing range", most=(1900, 1040))
        triggers = beside_title(body, 840)
        verdict = body.cut_bottom(72 if body.h < 760 else 88, theme.GAP)
        charts = self.draw_lanes(ui, body)
        self._draw_triggers(ui, triggers)
        axes = shared_axes([lane.set_up for lane in self.lanes])
        for box, lane in zip(charts, self.lanes, strict=True):
            draw_odds(ui, box, lane, axes)
        self._draw_verdict(ui, verdict)

    def _draw_triggers(self, ui: kit.Ui, line: kit.Box) -> None:
        fire, volley, thousand, clear, corner = line.columns((4.6, 5.4, 5.4, 4.4, 4.4))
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
        self.draw_corner(ui, corner)

    def shooter_form(self, ui: kit.Ui, rows: Sequence[kit.Box], set_up: SetUp, change: ChangeSetUp) -> SetUp:
        """In three rows. `change` takes what the figure editor comes back with."""
        box = form_row(ui, rows[0], "Weapon", LABEL)
        shooter = self._armoury.weapon(ui, box, "Weapon", set_up.shooter, set_up.rules, missiles=True)
        box = form_row(ui, rows[1], "Skill", LABEL)
        edit = box.cut_right(box.h, 6)
        shooter = skill_stepper(ui, box, "Skill", shooter, shooter.weapons[0].name)
        if kit.icon_button(ui, edit, "Edit the shooter", "person"):
            self.app.go_to(
                "figure-editor", shooter, 0, set_up.rules, lambda new: change(self._shot_by(set_up, new))
            )
        box, longest = form_row(ui, rows[2], "Range", LABEL), set_up.rules.longest_shot(set_up.weapon)
        squares = kit.slider(ui, box, "Range", set_up.range, 1, longest, name='{}"'.format)
        kit.tooltip(ui, box, f'Easy at point blank; Hard beyond {set_up.weapon.range}", or when engaged.')
        wanted = set_up.wanted_range if squares == set_up.range else squares
        return replace(set_up, shooter=shooter, wanted_range=wanted)

    def target_form(self, ui: kit.Ui, rows: Sequence[kit.Box], set_up: SetUp, change: ChangeSetUp) -> SetUp:
        """In two rows, and the right of a third."""
        box = form_row(ui, rows[0], "Armour", LABEL)
        target = self._armoury.armour(ui, box, "Armour", set_up.target, set_up.rules)
        box = form_row(ui, rows[1], "Dodge", LABEL)
        edit = box.cut_right(box.h, 6)
        target = skill_stepper(ui, box, "Dodge", target, "dodge")
        if kit.icon_button(ui, edit, "Edit the target", "person"):
            self.app.go_to(
                "figure-editor", target, 1, set_up.rules, lambda new: change(replace(set_up, target=new))
            )
        wall = rows[2].cut_right(100, theme.GAP).cut_top(32)
        cover = kit.toggle(ui, wall, "Cover", set_up.cover, tip="A shot at a target in cover is Hard.")
        return replace(set_up, target=target, cover=cover)

    def _shot_by(self, set_up: SetUp, shooter: Profile) -> SetUp:
        missile = next((weapon for weapon in shooter.weapons if weapon.kind != "melee"), None)
        if missile is None:
            missile = set_up.shooter.weapons[0]
            self.app.toast(
                f"{shooter.name} has nothing to shoot with, and borrows the {spoken(missile.name)}."
            )
        return replace(set_up, shooter=with_weapon(shooter, missile))

    def _draw_verdict(self, ui: kit.Ui, box: kit.Box) -> None:
        upper, lower = kit.panel(ui, box, pad=theme.GAP).rows((4, 3), 0)
        headline, detail = self.verdict()
        style = theme.STRONG.sized(box.h * 3 // 10).tinted(theme.GOLD)
        size = max(16, min(style.size, style.size * upper.w // (kit.text_width(headline, style) + 1)))
        kit.label(ui, upper, headline, style.sized(size), "centre")
        kit.label(ui, lower, detail, theme.BODY.sized(max(16, box.h // 5)), "centre")
