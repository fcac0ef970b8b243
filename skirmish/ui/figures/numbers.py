"""The figure editor's numbers: all at once from a rating, or one by one."""

from dataclasses import replace

from skirmish.builder.figure_edits import rated, rating_of, with_characteristics
from skirmish.content.toml.values import read_dice
from skirmish.rules.effects.on_table import off_table, usual_walk
from skirmish.rules.limits import MAX_NUMBER
from skirmish.rules.model.instant_figures import MAX_RATING, RATED, Instant
from skirmish.rules.model.profile import Characteristics, Profile
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.dice import NO_DICE
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.panels.dice_field import DICE_WIDTH, DiceFields
from skirmish.ui.panels.forms import form_row
from skirmish.words.traits import dice_text

_LABEL = 52


def draw_numbers(ui: kit.Ui, area: kit.Box, profile: Profile, rules: Ruleset, fields: DiceFields) -> Profile:
    kit.heading(ui, area, "By rating")
    kit.paragraph(ui, area, "Fills in every number and skill. 12 is a soldier.", theme.NOTE, gap=theme.GAP)
    profile = _by_rating(ui, area, profile)
    area.cut_top(theme.GAP)
    kit.heading(ui, area, "In full")
    return _in_full(ui, area, profile, rules, fields)


def _by_rating(ui: kit.Ui, area: kit.Box, profile: Profile) -> Profile:
    # A low rating gives numbers that several would, so the one last used is remembered.
    used: list[Instant] = ui.remember("rating", list)
    known = used[0] if used and rated(profile, used[0]).characteristics == profile.characteristics else None
    known = known or rating_of(profile)
    before = known or Instant(min(MAX_RATING, max(profile.characteristics[: len(RATED)])), ("dex",))
    box, reading = form_row(ui, area, "Rating", _LABEL), str if known else lambda _: "Not rated"
    rating = kit.stepper(ui, box, "Rating", before.rating, 1, MAX_RATING, name=reading)
    best, weak = set(before.best), before.weak
    if raised := _characteristic_row(
        ui, form_row(ui, area, "Best", _LABEL), "Best", best if known else set()
    ):
        best = (best ^ {raised} if known else {raised}) or {"dex"}
        weak = "" if weak in best else weak
    if picked := _characteristic_row(ui, form_row(ui, area, "Weak", _LABEL), "Weak", {weak}):
        weak = "" if picked == weak else picked
        best = best - {weak} or {"str" if weak == "dex" else "dex"}
    instant = Instant(rating, tuple(name for name in RATED if name in best), weak)
    if instant == before and not raised:
        return profile
    used[:] = [instant]
    return rated(profile, instant)


def _characteristic_row(ui: kit.Ui, line: kit.Box, label: str, chosen: set[str]) -> str:
    """The characteristic that was pressed, if any."""
    pressed = ""
    for name, box in zip(RATED, line.columns(len(RATED), 2), strict=True):
        touch = ui.control(box, f"{label} {name.upper()}", "button", ("enter", "space"))
        fill = theme.GOLD if name in chosen else theme.RAISED if touch.hovered else theme.WELL
        ui.plate(box, fill, theme.EDGE, 6)
        style = theme.STRONG.sized(15).tinted(theme.INK if name in chosen else theme.MUTED)
        kit.label(ui, box, name.upper(), style, "centre")
        pressed = name if touch.clicked or touch.key else pressed
    return pressed


def _in_full(ui: kit.Ui, area: kit.Box, profile: Profile, rules: Ruleset, fields: DiceFields) -> Profile:
    halves = area.cut_top(4 * 38).columns(2, theme.PAD)
    scores = [
        kit.stepper(
            ui, form_row(ui, halves[index // 4], name, _LABEL), name, score, name != "MOV", MAX_NUMBER
        )
        for index, (name, score) in enumerate(profile.characteristics._asdict().items())
    ]
    profile = with_characteristics(profile, Characteristics(*map(int, scores)))
    box = form_row(ui, area, "Hit points", halves[1].x - area.x + _LABEL)
    if profile.paper_tiger:
        kit.label(ui, box, f"always {rules.tiger_hit_points}", theme.STRONG, "centre")
    else:
        profile = replace(
            profile, hit_points=kit.stepper(ui, box, "Hit points", profile.hit_points, 1, MAX_NUMBER)
        )
    figure, bonus, facts = off_table(profile, rules), profile.damage_bonus, []
    if profile.own_bonus is None:
        facts.append(("Damage bonus", "None" if bonus == NO_DICE else dice_text(bonus)))
    else:
        box = form_row(ui, area, "Damage bonus", area.w - DICE_WIDTH - theme.GAP)
        profile = replace(profile, own_bonus=fields.draw(ui, box, "Damage bonus", bonus, read_dice) or bonus)
    if figure.profile.hit_points != profile.hit_points and not profile.paper_tiger:
        facts.append(("Hit points under these rules", str(figure.profile.hit_points)))
    walk = usual_walk(figure)
    facts += [
        ("Walks, runs", f'{walk}", {rules.run_times * walk}"'),
        ("Magic points", str(profile.characteristics.POW)),
    ]
    kit.divider(ui, area)
    for name, value in facts:
        kit.fact(ui, area.cut_top(26), name, value)
    return profile
