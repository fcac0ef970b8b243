"""The duelling ground: two figures, fought against each other under each armour penalty."""

from dataclasses import replace
from functools import partial
from typing import get_args

from skirmish.builder.draft import SIDE_NAMES, Draft, Side, Troop, load_ground
from skirmish.builder.draft_scenario import DraftScenario
from skirmish.builder.figure_edits import in_hand
from skirmish.content.figures.loading import build_figure
from skirmish.content.search_paths import FIGURES, TILED_MAPS
from skirmish.lab.run.series import USUAL_BOT
from skirmish.rules.effects.on_table import off_table
from skirmish.rules.model.options import OPTIONS
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.names import spoken
from skirmish.rules.odds.skill_rolls import skill_chance
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.sides import side_badge
from skirmish.ui.board.colours import side_tint
from skirmish.ui.lab.duel_odds import Penalty, draw_course, draw_penalty, draw_score, finding
from skirmish.ui.panels.forms import beside_title, form_row
from skirmish.ui.panels.gear_pickers import Armoury, skill_stepper
from skirmish.ui.panels.seats import Seat
from skirmish.ui.panels.showcase import showcase
from skirmish.ui.panels.win_rates import Trials

DUELS = 1000
_ROUND_LIMIT = 100  # armour makes for long duels
_MIDDLE, _FURTHEST = (8, 5), 14  # the courtyard's centre, and the clear run across it
PENALTIES: tuple[Penalty, ...] = get_args(Penalty)
_OPTION = OPTIONS["armour_penalty"]
_WAYS = (  # each with the sides that people play
    ("Fight as Blue", "b", (0,)),
    ("Hot-seat", "h", (0, 1)),
    ("Watch", "w", ()),
    ("Fight as Orange", "o", (1,)),
)


def _opening(name: str, armour: str, look: str) -> Profile:
    """The two differ only in their armour."""
    body = {"str": 13, "con": 13, "siz": 13, "dex": 13, "skills": {"broadsword": 70, "dodge": 70}}
    figure = {"name": name, "weapons": ["broadsword"], "armour": armour, "look": look}
    return build_figure(body | figure, FIGURES.shipped / "duel.toml")


def _apart(squares: int) -> str:
    return "Engaged" if squares == 1 else f'{squares}" apart'


class DuellingGround(kit.Screen):
    def __init__(self, app: kit.Host) -> None:
        super().__init__(app)
        self.figures = [
            _opening("Duellist", "none", "plumed-hat moustache"),
            _opening("Knight", "full-plate", "great-helm"),
        ]
        self.rules, self.apart, self.bot = Ruleset(), 1, USUAL_BOT
        self.trials = Trials(app)
        self._armoury = Armoury()
        self._ground = load_ground(TILED_MAPS.shipped / "courtyard.tmx")
        self._tried: object = None
        self._try_again()

    def scenario(self, rules: Ruleset) -> Scenario:
        x, y = _MIDDLE[0] - self.apart // 2, _MIDDLE[1]
        sides = tuple(
            Side(SIDE_NAMES[side], (Troop(figure, 1, ((x + side * self.apart, y),)),))
            for side, figure in enumerate(self.figures)
        )
        return DraftScenario(Draft("A duel", self._ground, sides, rules, _ROUND_LIMIT)).scenario

    def _try_again(self) -> None:
        """All four penalties are always fought, so flipping between them starts nothing afresh."""
        asked = (*self.figures, self.apart, self.bot, replace(self.rules, armour_penalty="all"))
        if asked != self._tried:
            scenarios = [self.scenario(replace(self.rules, armour_penalty=each)) for each in PENALTIES]
            self.trials.start(scenarios, self.bot, DUELS, swap=True)
            self._tried = asked

    def update(self, seconds: float) -> None:
        self._armoury.tell_problems(self)
        self.trials.update(seconds)
        self._try_again()

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Duelling ground", most=(1800, 960))
        tools = beside_title(body, 700)
        footer = body.cut_bottom(theme.BUTTON, theme.GAP)
        left, middle, right = body.columns((1, 2, 1))
        self._draw_figure(ui, kit.panel(ui, left, pad=12), 0)
        self._draw_figure(ui, kit.panel(ui, right, pad=12), 1)
        self._draw_odds(ui, kit.panel(ui, middle))
        for (name, key, people), box in zip(_WAYS, footer.columns(len(_WAYS)), strict=True):
            icon: IconName = "attack" if people else "play"
            if kit.button(ui, box, name, icon=icon, key=key, look="primary" if len(people) == 1 else "plain"):
                self._fight([None if side in people else self.bot for side in (0, 1)])
        self._draw_terms(ui, tools)

    def _draw_terms(self, ui: kit.Ui, line: kit.Box) -> None:
        rules = line.cut_right(150, theme.PAD)
        start, bots = line.centred(line.w, theme.ROW).columns((4, 5), theme.PAD)
        box = form_row(ui, start, "Start", 40, theme.ROW)
        self.apart = kit.stepper(ui, box, "Start", self.apart, 1, _FURTHEST, name=_apart)
        box = form_row(ui, bots, "Fought by", 76, theme.ROW)
        self.bot = kit.segmented(ui, box, "Fought by", ("quick", "veteran"), self.bot)
        kit.tooltip(ui, box, "The computer player on both sides. Quick gives its answer sooner.")
        if kit.button(ui, rules, "Rules", icon="rules", key="r"):
            self.app.go_to("rules", self.rules, partial(setattr, self, "rules"))

    def _fight(self, seats: list[Seat]) -> None:
        self.app.go_to("battle", self.scenario(self.rules), seats)

    def _draw_figure(self, ui: kit.Ui, area: kit.Box, side: int) -> None:
        figure, armoury, take = self.figures[side], self._armoury, partial(self.figures.__setitem__, side)
        line = area.cut_top(26, 6)
        ui.picture(line.cut_left(20, theme.GAP), side_badge(side, ui.px(20)))
        kit.label(ui, line, figure.name, theme.STRONG.sized(19).tinted(side_tint(side)))
        picture, skills = area.cut_top(area.h - 6 * 38 - 104, theme.GAP), area.cut_bottom(90)
        choose, edit = area.cut_top(32, 6).columns(2)
        if kit.button(ui, choose, "Catalogue", icon="person"):
            self.app.go_to("catalogue", side, take)
        if kit.button(ui, edit, "Edit", icon="settings", tip="By rating, or every number in full."):
            self.app.go_to("figure-editor", figure, side, self.rules, take)
        figure = armoury.weapon(ui, form_row(ui, area, "Weapon", 62), "Weapon", figure)
        figure = skill_stepper(ui, form_row(ui, area, "Skill", 62), "Skill", figure, in_hand(figure).name)
        figure = skill_stepper(ui, form_row(ui, area, "Dodge", 62), "Dodge", figure, "dodge")
        figure = armoury.armour(ui, form_row(ui, area, "Armour", 62), "Armour", figure)
        take(armoury.shield(ui, form_row(ui, area, "Shield", 62), "Shield", figure))
        showcase(ui, picture, figure, side, facing_left=bool(side))
        if spare := [each.name for each in figure.weapons[1:]] + [each.name for each in figure.spells]:
            with ui.canvas(picture.inset(6)):
                kit.tag(ui, picture.midbottom, f"Also {', '.join(map(spoken, spare))}")
        self._draw_skills(ui, skills, figure)

    def _draw_skills(self, ui: kit.Ui, area: kit.Box, figure: Profile) -> None:
        kit.label(ui, area.cut_top(theme.LINE, 4), "After the armour penalty", theme.NOTE, "centre")
        skills = {"Attack": in_hand(figure).name, "Dodge": "dodge"} | (
            {"Shield": "shield"} if figure.shield else {}
        )
        for (name, skill), box in zip(skills.items(), area.columns(len(skills), 6), strict=True):
            chance = skill_chance(off_table(figure, self.rules), skill)
            lost = chance.skill - chance.total
            colour = theme.ATTACK if lost else theme.CREAM
            ui.plate(box, theme.mix(theme.PANEL, colour, 0.08), theme.mix(theme.PANEL, colour, 0.35))
            upper, lower = box.inset(2, 4).rows((3, 2), 0)
            kit.label(ui, upper, str(chance.total), theme.NUMBER.sized(28).tinted(colour), "centre")
            kit.label(ui, lower, f"{name} −{lost}" if lost else name, theme.NOTE, "centre")

    def _draw_odds(self, ui: kit.Ui, area: kit.Box) -> None:
        line = area.cut_top(theme.ROW, 4)
        kit.label(ui, line.cut_left(190, theme.GAP), _OPTION.title, theme.HEADING)
        penalty: Penalty = kit.segmented(ui, line, _OPTION.title, PENALTIES, self.rules.armour_penalty)
        if ui.pressed("p"):
            penalty = PENALTIES[(PENALTIES.index(penalty) + 1) % len(PENALTIES)]
        line = area.cut_top(26)
        kit.cap(ui, line, "p")
        kit.label(ui, line, str(_OPTION.values[penalty]), theme.BODY.tinted(theme.MUTED))
        self._try_again()
        trials, names = dict(zip(PENALTIES, self.trials.each, strict=True)), self._names()
        draw_score(ui, area, trials[penalty].tally, names)
        below = area.cut_bottom(34 + 4 * 34 + 52, theme.GAP)
        draw_course(ui, area, trials[penalty], DUELS)
        kit.heading(ui, below, "Under each penalty", f"How often {names[0]} wins")
        for each, trial in zip(PENALTIES, self.trials.each, strict=True):
            row = below.cut_top(34)
            if ui.control(row, f"Under {each}", "part", focusable=False).clicked:
                penalty = each
            if each == penalty:
                ui.plate(
                    row, theme.mix(theme.PANEL, theme.GOLD, 0.14), theme.mix(theme.PANEL, theme.GOLD, 0.7)
                )
            draw_penalty(ui, row.inset(10, 0), each, trial.tally)
        below.cut_top(theme.GAP)
        kit.paragraph(
            ui, below, finding(names[0], penalty, trials), theme.STRONG.tinted(theme.GOLD), "centre"
        )
        self.rules = replace(self.rules, armour_penalty=penalty)

    def _names(self) -> list[str]:
        """The figures' names, unless those are alike or too long to read at a glance."""
        names = [figure.name for figure in self.figures]
        short = all(kit.text_width(f"{name} wins", theme.STRONG) <= 150 for name in names)
        return names if short and names[0] != names[1] else list(SIDE_NAMES[:2])
