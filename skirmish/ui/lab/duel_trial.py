"""The duelling ground with one rule on trial: the same duels without it and with it."""

from collections.abc import Callable

from skirmish.builder.duel import Duel
from skirmish.builder.house_rules.experiment import Experiment
from skirmish.content.cautions import rules_cautions
from skirmish.lab.report.estimate_text import gap_text, rate_interval, rounds_text
from skirmish.lab.stats.tally import Tally
from skirmish.rules.model.profile import Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.scenario import Scenario
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.board.colours import side_tint
from skirmish.ui.lab.duel_odds import draw_courses, win_rate_change
from skirmish.ui.lab.duel_screen import DUELS, DuelScreen
from skirmish.ui.lab.on_trial import CASES, choose_bearer

_ENOUGH = 20  # duels, before anything is said of them


class DuelTrial(DuelScreen):
    skills_caption = "Skills, with the rule"

    def __init__(self, app: kit.Host, experiment: Experiment, duel: Duel, switch: Callable[[], None]) -> None:
        super().__init__(app, duel, experiment.rules)
        self.experiment, self._switch = experiment, switch
        self.try_again()

    def question(self) -> object:
        return self.experiment.bearer

    def scenarios(self) -> list[Scenario]:
        return self.experiment.duels(self.duel, self.ground)

    def scenario_to_play(self) -> Scenario:
        return self.scenarios()[-1]

    def as_it_fights(self, side: int) -> tuple[Profile, Ruleset]:
        figures, rules = self.experiment.cases(self.duel.figures)[-1]
        return figures[side], rules

    def draw_corner(self, ui: kit.Ui, line: kit.Box) -> None:
        box, tip = line.cut_right(200, theme.PAD), "The same rule, on one shot."
        if kit.button(ui, box, "Firing range", icon="target", key="s", tip=tip):
            self._switch()

    def draw_results(self, ui: kit.Ui, area: kit.Box) -> None:
        names, experiment = self.names(), self.experiment
        kit.heading(ui, area, experiment.title)
        height = min(3 * theme.LINE, kit.paragraph_height(experiment.about, area.w))
        kit.paragraph(ui, area.cut_top(height, theme.GAP), experiment.about)
        if experiment.trait:
            self.experiment = choose_bearer(ui, area.cut_top(32, theme.GAP), experiment, names)
            self.try_again()
        without, under = self.trials.each
        colours = theme.MUTED, side_tint(0)
        tiles = area.cut_top(92, theme.GAP).columns(2)
        for case, trial, colour, box in zip(CASES, self.trials.each, colours, tiles, strict=True):
            _draw_tile(ui, box, case, names[0], trial.tally, colour)
        verdict, notes = self.findings()
        style = theme.STRONG.sized(17).tinted(theme.GOLD)
        below = area.cut_bottom(2 * style.line + 2 * theme.NOTE.line + 6, theme.GAP)
        draw_courses(ui, area, [(without, colours[0]), (under, colours[1])], DUELS)
        height = kit.paragraph_height(verdict, below.w, style) + kit.paragraph_height(
            notes, below.w, theme.NOTE
        )
        below = below.centred(below.w, height + 6)
        kit.paragraph(ui, below, verdict, style, "centre", gap=6)
        kit.paragraph(ui, below, notes, theme.NOTE, "centre")

    def findings(self) -> tuple[str, str]:
        """The verdict, and what else is worth knowing."""
        without, under = (trial.tally for trial in self.trials.each)
        duels, differing, trait = under.battles, self.trials.differing, self.experiment.trait
        if duels < _ENOUGH:
            return "The duels are beginning.", ""
        usual = rules_cautions(self.experiment.without)
        idle = " ".join(each for each in rules_cautions(self.experiment.rules) if each not in usual)
        if not differing and (needed := self.experiment.ground_needed):
            advice = "Use these rules in a custom battle, on a map that has them."
            return f"It cannot come up here: it needs {needed}, and the courtyard has none.", advice
        if not differing:
            advice = "Try other figures or weapons, more of them, another start, or the firing range."
            never = "was never picked" if trait and trait.manoeuvre else "never came up"
            return f"It {never}: all {duels:,} duels went exactly as they did without it.", idle or advice
        gap, name = under.more_wins_than(without, 0), self.names()[0]
        verdict = f"The rule {win_rate_change(name, gap)}"
        if gap.is_noise:
            so_far = "So far, the" if duels < DUELS else "The"
            verdict = f"{so_far} change in {name}'s win rate may be only noise."
            verdict += f"\nIn points, it is {gap_text(gap, 100)}."
        notes = f"It changed the course of {differing:,} of {duels:,} duels. "
        notes += _length(under, without)
        if idle:
            notes = idle
        elif trait and trait.manoeuvre:
            notes += (
                f" It is picked {under.per_battle(under.manoeuvres.get(trait.name, 0)):.1f} times a duel."
            )
        elif trait and trait.name in under.triggers:
            notes += f" It is set off {under.per_battle(under.triggers[trait.name]):.1f} times a duel."
        return verdict, notes


def _length(under: Tally, without: Tally) -> str:
    gap = under.more_rounds_than(without)
    if gap.is_noise:
        return "They last about as long."
    return f"They are {abs(gap.value):.1f} rounds {'longer' if gap.value > 0 else 'shorter'}."


def _draw_tile(ui: kit.Ui, box: kit.Box, case: str, name: str, tally: Tally, colour: theme.Colour) -> None:
    ui.plate(box, theme.mix(theme.PANEL, colour, 0.1), theme.mix(theme.PANEL, colour, 0.45))
    inside, rate, style = box.inset(10, 6), tally.win_rate(0), theme.NUMBER.sized(36).tinted(colour)
    kit.label(ui, inside.cut_top(theme.LINE, 2), f"{case}, {name} wins", theme.STRONG)
    number = inside.cut_left(kit.text_width("100%", style), theme.GAP)
    kit.label(ui, number, kit.percent(rate.value) if tally.battles else "…", style)
    if tally.battles:
        upper, lower = inside.inset(0, 6).rows(2, 0)
        kit.label(ui, upper, rate_interval(rate), theme.NOTE, "right")
        kit.tooltip(ui, upper, "An interval like this holds the true win rate 95 times in 100.")
        kit.label(ui, lower, f"{rounds_text(tally.rounds)} rounds", theme.NOTE, "right")
        kit.tooltip(ui, lower, f"{kit.percent(tally.draws / tally.battles)} of the duels are drawn.")
