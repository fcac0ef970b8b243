"""What the duelling ground always has: two figures to choose, their terms, and ways to fight them."""

from collections.abc import Iterable
from functools import partial

from skirmish.builder.draft import SIDE_NAMES
from skirmish.builder.duel import FURTHEST, MOST_A_SIDE, Duel, courtyard
from skirmish.builder.figure_edits import in_hand
from skirmish.lab.run.series import USUAL_BOT
from skirmish.rules.effects.on_table import off_table
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario
from skirmish.rules.model.traits import Trait
from skirmish.rules.names import signed, spoken
from skirmish.rules.odds.skill_rolls import skill_chance
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.sides import side_badge
from skirmish.ui.board.colours import side_tint
from skirmish.ui.panels.forms import beside_title, form_row
from skirmish.ui.panels.gear_pickers import Armoury, skill_stepper
from skirmish.ui.panels.seats import Seat
from skirmish.ui.panels.showcase import showcase
from skirmish.ui.panels.win_rates import Trials
from skirmish.words.traits import explained

DUELS = 1000
_WAYS = (  # each with the sides that people play
    ("Fight as Blue", "b", (0,)),
    ("Hot-seat", "h", (0, 1)),
    ("Watch", "w", ()),
    ("Fight as Orange", "o", (1,)),
)


def _apart(squares: int) -> str:
    return "Engaged" if squares == 1 else f'{squares}" apart'


class DuelScreen(kit.Screen):
    skills_caption = "After the armour penalty"

    def __init__(self, app: kit.Host, duel: Duel, rules: Ruleset) -> None:
        super().__init__(app)
        self.figures, self.counts, self.apart = list(duel.figures), list(duel.counts), duel.apart
        self.rules, self.bot = rules, USUAL_BOT
        self.trials = Trials(app)
        self.ground = courtyard()
        self._armoury = Armoury()
        self._tried: object = None

    @property
    def duel(self) -> Duel:
        return Duel((self.figures[0], self.figures[1]), self.apart, (self.counts[0], self.counts[1]))

    def question(self) -> object:
        """All that the scenarios depend on, other than the duel."""
        raise NotImplementedError

    def scenarios(self) -> list[Scenario]:
        """Those that are fought side by side."""
        raise NotImplementedError

    def scenario_to_play(self) -> Scenario:
        raise NotImplementedError

    def as_it_fights(self, side: int) -> tuple[Profile, Ruleset]:
        return self.figures[side], self.rules

    def draw_results(self, ui: kit.Ui, area: kit.Box) -> None:
        raise NotImplementedError

    def draw_corner(self, ui: kit.Ui, line: kit.Box) -> None:
        """Cuts a button off the right of the line."""
        raise NotImplementedError

    def try_again(self) -> None:
        if (asked := (self.duel, self.bot, self.question())) != self._tried:
            self.trials.start(self.scenarios(), self.bot, DUELS, swap=True)
            self._tried = asked

    def update(self, seconds: float) -> None:
        self._armoury.tell_problems(self)
        self.trials.update(seconds)
        self.try_again()

    def draw(self, ui: kit.Ui) -> None:
        body = kit.page(ui, "Duelling ground", most=(1800, 960))
        tools = beside_title(body, 770)
        footer = body.cut_bottom(theme.BUTTON, theme.GAP)
        left, middle, right = body.columns((1, 2, 1))
        self._draw_figure(ui, kit.panel(ui, left, pad=12), 0)
        self._draw_figure(ui, kit.panel(ui, right, pad=12), 1)
        self.try_again()
        self.draw_results(ui, kit.panel(ui, middle))
        for (name, key, people), box in zip(_WAYS, footer.columns(len(_WAYS)), strict=True):
            icon: IconName = "attack" if people else "play"
            if kit.button(ui, box, name, icon=icon, key=key, look="primary" if len(people) == 1 else "plain"):
                seats: list[Seat] = [None if side in people else self.bot for side in (0, 1)]
                self.app.go_to("battle", self.scenario_to_play(), seats)
        self.draw_corner(ui, tools)
        self._draw_terms(ui, tools.cut_right(534))

    def _draw_terms(self, ui: kit.Ui, line: kit.Box) -> None:
        start, bots = line.centred(line.w, theme.ROW).columns((4, 5), theme.PAD)
        box = form_row(ui, start, "Start", 40, theme.ROW)
        self.apart = kit.stepper(ui, box, "Start", self.apart, 1, FURTHEST, name=_apart)
        box = form_row(ui, bots, "Fought by", 76, theme.ROW)
        self.bot = kit.segmented(ui, box, "Fought by", ("quick", "veteran"), self.bot)
        kit.tooltip(ui, box, "The computer player on both sides. Quick gives its answer sooner.")

    def _draw_figure(self, ui: kit.Ui, area: kit.Box, side: int) -> None:
        figure, armoury, take = self.figures[side], self._armoury, partial(self.figures.__setitem__, side)
        line, rules = area.cut_top(28, 4), self.rules
        box = line.cut_right(92, 4)
        self.counts[side] = kit.stepper(
            ui, box, "How many", self.counts[side], 1, MOST_A_SIDE, name="×{}".format
        )
        kit.tooltip(ui, box, "How many of them fight on this side.")
        ui.picture(line.cut_left(20, theme.GAP), side_badge(side, ui.px(20)))
        kit.label(ui, line, figure.name, theme.STRONG.sized(19).tinted(side_tint(side)))
        picture, skills = area.cut_top(area.h - 6 * 38 - 104, theme.GAP), area.cut_bottom(90)
        choose, edit = area.cut_top(32, 6).columns(2)
        if kit.button(ui, choose, "Catalogue", icon="person"):
            self.app.go_to("catalogue", side, take)
        if kit.button(ui, edit, "Edit", icon="settings", tip="By rating, or every number and trait in full."):
            self.app.go_to("figure-editor", figure, side, rules, take)
        figure = armoury.weapon(ui, form_row(ui, area, "Weapon", 62), "Weapon", figure, rules)
        figure = skill_stepper(ui, form_row(ui, area, "Skill", 62), "Skill", figure, in_hand(figure).name)
        figure = skill_stepper(ui, form_row(ui, area, "Dodge", 62), "Dodge", figure, "dodge")
        figure = armoury.armour(ui, form_row(ui, area, "Armour", 62), "Armour", figure, rules)
        take(armoury.shield(ui, form_row(ui, area, "Shield", 62), "Shield", figure, rules))
        figure, rules = self.as_it_fights(side)
        showcase(ui, picture, figure, side, facing_left=bool(side))
        _draw_tags(ui, picture, figure, rules)
        self._draw_skills(ui, skills, figure, rules)

    def _draw_skills(self, ui: kit.Ui, area: kit.Box, figure: Profile, rules: Ruleset) -> None:
        kit.label(ui, area.cut_top(theme.LINE, 4), self.skills_caption, theme.NOTE, "centre")
        skills = {"Attack": in_hand(figure).name, "Dodge": "dodge"} | (
            {"Shield": "shield"} if figure.shield else {}
        )
        for (name, skill), box in zip(skills.items(), area.columns(len(skills), 6), strict=True):
            chance = skill_chance(off_table(figure, rules), skill)
            change = chance.total - chance.skill
            colour = theme.ATTACK if change < 0 else theme.GOOD if change else theme.CREAM
            ui.plate(box, theme.mix(theme.PANEL, colour, 0.08), theme.mix(theme.PANEL, colour, 0.35))
            upper, lower = box.inset(2, 4).rows((3, 2), 0)
            kit.label(ui, upper, str(chance.total), theme.NUMBER.sized(28).tinted(colour), "centre")
            kit.label(ui, lower, f"{name} {signed(change)}" if change else name, theme.NOTE, "centre")

    def names(self) -> list[str]:
        """The figures' names, unless those are alike or too long to read at a glance."""
        names = [figure.name for figure in self.figures]
        short = all(kit.text_width(f"{name} wins", theme.STRONG) <= 150 for name in names)
        return names if short and names[0] != names[1] else list(SIDE_NAMES[:2])


def _draw_tags(ui: kit.Ui, picture: kit.Box, figure: Profile, rules: Ruleset) -> None:
    """What the form below the picture leaves out."""
    held = (*figure.traits, *figure.talents * rules.talents, *rules.traits)
    traits = {trait.name: rules.version_of(trait) for trait in held}
    with ui.canvas(picture.inset(6)):
        if spare := [each.name for each in figure.weapons[1:]] + [each.name for each in figure.spells]:
            kit.tag(ui, picture.midbottom, f"Also {', '.join(map(spoken, spare))}")
        if traits:
            words = " · ".join([kit.named(", ".join(traits)), *_scores_asked(figure, traits.values())])
            box = kit.tag(ui, picture.midtop if spare else picture.midbottom, words, theme.GOLD)
            kit.tooltip(
                ui, box, "\n".join(f"{kit.named(name)}: {explained(each)}" for name, each in traits.items())
            )


def _scores_asked(figure: Profile, traits: Iterable[Trait]) -> list[str]:
    """Those of its characteristics that its traits depend on."""
    conditions = [
        each for trait in traits for effect in trait.effects for each in (*trait.when, *effect.when)
    ]
    asked = {each.fact.upper() for each in conditions if not each.of_foe}
    return [f"{name} {score}" for name, score in figure.characteristics._asdict().items() if name in asked]
