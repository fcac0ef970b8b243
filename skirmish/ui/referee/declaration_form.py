"""A person's declaration: manoeuvre, stunt, gadget and whom to name, with the exact odds of each."""

from math import ceil

from skirmish.bots.scene_bot import STUNT_STEP
from skirmish.rules.names import signed
from skirmish.rules.scenes.bout import Bout
from skirmish.rules.scenes.events import Declaration
from skirmish.rules.scenes.forecast import ExchangeForecast, forecast
from skirmish.rules.scenes.scene import Manoeuvre
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.kit.buttons import lit
from skirmish.ui.panels.scene_figures import ink
from skirmish.words import terms
from skirmish.words.referee import names_of, skill_name, terms_of

CARD = 104
_CARD_WIDTH = 205  # at least
_STUNT = "Take a penalty, and your opponents take it too. It favours the more skilful."
_GADGET = "Your opponents take this penalty for one exchange."


class DeclarationForm:
    def __init__(self, bout: Bout, side: int) -> None:
        self._bout, self._side = bout, side
        self._contestant = bout.scene.sides[side]
        self._draft = Declaration()

    def _fitted(self, manoeuvre: int) -> Declaration:
        """The draft, as near as this manoeuvre and the present ranges allow."""
        bout, side, draft = self._bout, self._side, self._draft
        manoeuvre = 0 if bout.obstacle(side, manoeuvre) else manoeuvre
        reached = draft.named and set(draft.named) <= set(bout.in_reach(side, manoeuvre))
        stunt = min(draft.stunt, bout.greatest_stunt(side, manoeuvre))
        return Declaration(manoeuvre, stunt, draft.gadget, draft.named if reached else None)

    @property
    def declaration(self) -> Declaration:
        return self._fitted(self._draft.manoeuvre)

    def draw(self, ui: kit.Ui, box: kit.Box) -> bool:
        """True once the declaration is made."""
        about = self._contestant.manoeuvres[self.declaration.manoeuvre].about
        inside = kit.panel(ui, box, f"{self._contestant.profile.name} declares", about)
        footer = inside.cut_bottom(theme.BUTTON, theme.GAP)
        count = len(self._contestant.manoeuvres)
        across = max(1, min(count, inside.w // _CARD_WIDTH))
        # With more than one row, a little of the next shows that there is more.
        height = inside.h if count <= across else CARD - 14
        with kit.scroll(ui, inside, "Manoeuvres") as area:
            cards = [
                card for _ in range(ceil(count / across)) for card in area.cut_top(height).columns(across)
            ]
            for number, card in enumerate(cards[:count]):
                self._draw_manoeuvre(ui, card.inset(0, 1), number)
        done = kit.button(ui, footer.cut_right(170, theme.GAP), "Declare", key="space", look="primary")
        line = footer.inset(0, 4)
        self._draw_stunt(ui, line)
        self._draw_naming(ui, line)
        self._draw_gadgets(ui, line)
        return done

    def _draw_manoeuvre(self, ui: kit.Ui, card: kit.Box, number: int) -> None:
        manoeuvre, obstacle = self._contestant.manoeuvres[number], self._bout.obstacle(self._side, number)
        key = str(number + 1) if number < 9 else ""
        touch = ui.control(card, manoeuvre.name, "button", ("enter",), enabled=not obstacle)
        if (touch.clicked or touch.key or ui.pressed(key)) and not obstacle:
            self._draft = self._fitted(number)._replace(named=None)
        if not ui.shows(card):
            return
        chosen = number == self.declaration.manoeuvre
        fill = theme.mix(theme.RAISED, theme.GOLD, 0.16) if chosen else theme.RAISED
        edge = theme.GOLD if chosen else theme.EDGE
        ui.plate(card, theme.WELL if obstacle else lit(fill, touch), edge, 8, 3 if chosen else 1)
        name, skill, notes, odds = card.inset(11, 6).rows((1.2, 1, 1, 1), 0)
        if key:
            kit.cap(ui, name, key)
        colour = theme.FAINT if obstacle else theme.GOLD if chosen else theme.CREAM
        kit.label(ui, name, manoeuvre.name, theme.STRONG.tinted(colour))
        left = self._bout.manoeuvres_left(self._side, number)
        _draw_terms(ui, card, notes, manoeuvre)
        if obstacle:
            kit.label(ui, skill, skill_name(manoeuvre.skill), theme.NOTE.tinted(theme.FAINT))
            kit.label(ui, odds, obstacle, theme.NOTE.tinted(theme.WARNING))
            return
        odds_panel = forecast(self._bout, self._side, self._fitted(number))
        if left:
            kit.label(ui, skill.cut_right(kit.text_width(f"×{left}", theme.NOTE), 4), f"×{left}", theme.NOTE)
        kit.label(ui, skill, f"{skill_name(manoeuvre.skill)} {odds_panel.chance.value}", theme.BODY.sized(15))
        deals, loses = odds.columns(2, 0)
        kit.label(ui, deals, f"Deals {odds_panel.dealt:.1f}", theme.STRONG.sized(15).tinted(theme.GOOD))
        kit.label(
            ui, loses, f"Loses {odds_panel.taken:.1f}", theme.STRONG.sized(15).tinted(theme.ATTACK), "right"
        )

    def _draw_stunt(self, ui: kit.Ui, line: kit.Box) -> None:
        if greatest := self._bout.greatest_stunt(self._side, self.declaration.manoeuvre):
            box = line.cut_left(186, theme.PAD)
            kit.tooltip(ui, box, _STUNT)
            stunt = kit.stepper(
                ui, box, "Stunt", self.declaration.stunt, 0, greatest, STUNT_STEP,
                lambda points: f"Stunt {signed(-points)}" if points else "No stunt",
            )  # fmt: skip
            self._draft = self._draft._replace(stunt=stunt)

    def _draw_naming(self, ui: kit.Ui, line: kit.Box) -> None:
        bout, declaration = self._bout, self.declaration
        reached = bout.in_reach(self._side, declaration.manoeuvre)
        if len(reached) < 2:
            return
        options: list[tuple[int, ...]] = [(each,) for each in reached]
        if not self._contestant.manoeuvres[declaration.manoeuvre].one_target:
            options.insert(0, reached)
        named = kit.dropdown(
            ui, line.cut_right(215, theme.GAP), "Against", options, declaration.named or options[0],
            lambda sides: f"Against {'all' if len(sides) > 1 else names_of(bout.scene, sides)}",
        )  # fmt: skip
        self._draft = self._draft._replace(named=named if len(named) == 1 else None)

    def _draw_gadgets(self, ui: kit.Ui, line: kit.Box) -> None:
        names: dict[int | None, str] = {
            number: f"{gadget.name} {signed(-gadget.penalty)}"
            for number, gadget in enumerate(self._contestant.gadgets)
            if self._bout.gadgets_left(self._side, number)
        }
        box, gadget = line.cut_left(min(300, line.w)), self._draft.gadget
        if len(names) == 1:
            ((only, name),) = names.items()
            box.w = min(box.w, kit.text_width(name, theme.BODY) + 96)
            gadget = only if kit.toggle(ui, box, name, gadget is not None, key="g", tip=_GADGET) else None
        elif names:
            names = {None: "No gadget", **names}
            gadget = kit.dropdown(ui, box, "Gadget", list(names), gadget, names.__getitem__)
        self._draft = self._draft._replace(gadget=gadget)

    def draw_forecast(self, ui: kit.Ui, box: kit.Box) -> None:
        declaration = self.declaration
        manoeuvre = self._contestant.manoeuvres[declaration.manoeuvre]
        odds_panel = forecast(self._bout, self._side, declaration)
        inside = kit.panel(ui, box, "Forecast")
        _draw_means(ui, inside.cut_bottom(62, theme.GAP), odds_panel)
        with kit.scroll(ui, inside, "Forecast") as area:
            line = area.cut_top(36)
            kit.label(ui, line.cut_right(80), str(odds_panel.chance.value), theme.NUMBER, "right")
            kit.label(ui, line, manoeuvre.name, theme.STRONG.sized(18))
            kit.meter(ui, area.cut_top(8, 6), odds_panel.chance.value / 100)
            kit.fact(ui, area.cut_top(theme.LINE), skill_name(manoeuvre.skill), str(odds_panel.chance.skill))
            for change in odds_panel.chance.modifiers:
                colour = theme.GOOD if change.points > 0 else theme.ATTACK
                kit.fact(ui, area.cut_top(theme.LINE), *terms.modifier(change), colour)
            self._draw_pairings(ui, area, odds_panel)

    def _draw_pairings(self, ui: kit.Ui, area: kit.Box, odds_panel: ExchangeForecast) -> None:
        for opponent, chance, win, lose, _ in odds_panel.pairings:
            area.cut_top(theme.GAP)
            needs = f"{'needs' if opponent in self._bout.declared else 'if at'} {chance.value}"
            line = area.cut_top(theme.LINE, 3)
            kit.label(ui, line.cut_right(84), needs, theme.NOTE, "right")
            kit.label(ui, line, names_of(self._bout.scene, (opponent,)), theme.STRONG.tinted(ink(opponent)))
            bar = area.cut_top(8, 2)
            kit.meter(ui, bar, win, theme.GOOD)
            ui.plate(bar.cut_right(round(bar.w * lose)), theme.ATTACK, None, 4)
            line = area.cut_top(theme.LINE)
            kit.label(ui, line, f"You win {kit.percent(win)}", theme.NOTE.tinted(theme.GOOD))
            kit.label(ui, line, f"You lose {kit.percent(lose)}", theme.NOTE.tinted(theme.ATTACK), "right")


def _draw_terms(ui: kit.Ui, card: kit.Box, line: kit.Box, manoeuvre: Manoeuvre) -> None:
    """As many as fit on the card, and all of them in its tooltip."""
    all_terms = [term.capitalize() for term in terms_of(manoeuvre)]
    kit.tooltip(ui, card, " ".join([manoeuvre.about, *(f"{term}." for term in all_terms)]).strip())
    fitting = (", ".join(all_terms[:count]).capitalize() for count in range(len(all_terms), -1, -1))
    kit.label(
        ui, line, next(each for each in fitting if kit.text_width(each, theme.NOTE) <= line.w), theme.NOTE
    )


def _draw_means(ui: kit.Ui, box: kit.Box, odds_panel: ExchangeForecast) -> None:
    kit.tooltip(ui, box, "The points that this exchange deals and costs, on average.")
    means = (("Points dealt", odds_panel.dealt, theme.GOOD), ("Points lost", odds_panel.taken, theme.ATTACK))
    for tile, (name, mean, colour) in zip(box.columns(2), means, strict=True):
        ui.plate(tile, theme.mix(theme.PANEL, colour, 0.12), theme.mix(theme.PANEL, colour, 0.6))
        kit.label(ui, tile.cut_bottom(theme.LINE + 4), name, theme.NOTE, "centre")
        kit.label(ui, tile.inset(0, 2), f"{mean:.1f}", theme.NUMBER.sized(26).tinted(colour), "centre")
