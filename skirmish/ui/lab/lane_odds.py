"""A lane's exact odds, with the running tally drawn against them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from skirmish.lab.shooting import Ending, SetUp
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.lab.comparison import points
from skirmish.ui.lab.lane import Lane
from skirmish.ui.lab.lane_dice import STEEL

_ENDINGS: dict[Ending, tuple[str, theme.Colour]] = {
    "missed": ("Miss", (104, 98, 116)),
    "avoided": ("Dodged", theme.GOOD),
    "stopped": ("Stopped", STEEL),
    "wounded": ("Wound", theme.ATTACK),
}
_TILES = 150
_HEADROOM = 1.3  # a tally may overshoot the tallest bar


class Axes(NamedTuple):
    last: int
    tallest: float


def shared_axes(set_ups: Sequence[SetUp]) -> Axes:
    wounds = [pair for set_up in set_ups for pair in set_up.odds.damage if pair[0]] or [(1, 0.01)]
    return Axes(max(5, *(damage for damage, _ in wounds)), _HEADROOM * max(share for _, share in wounds))


def draw_odds(ui: kit.Ui, box: kit.Box, lane: Lane, axes: Axes) -> None:
    if not ui.painting:
        return
    if refusal := lane.set_up.refusal:
        kit.paragraph(ui, box.centred(box.w, 2 * theme.LINE), f"{refusal}.", theme.STRONG, "centre")
        return
    _draw_tiles(ui, box.cut_right(max(_TILES, box.w // 4), theme.PAD), lane)
    _draw_endings(ui, box.cut_top(76, 4), lane)
    set_up, tally = lane.set_up, lane.tally
    line = box.cut_top(theme.LINE)
    if tally.shots:
        ui.plate(line.cut_left(14, 5).centred(14, 5), theme.GOLD, theme.INK, 2)
        words = f"{tally.shots:,} fired: {tally.stopped:,} points stopped, {tally.through:,} through"
        kit.label(ui, line, words, theme.NOTE.tinted(theme.GOLD))
    else:
        kit.label(ui, line, "The chance of each amount of damage", theme.NOTE)
    fells_at = max(1, set_up.fitted_target.hit_points - set_up.rules.down_at)
    kit.histogram(
        ui, box, {damage: share for damage, share in set_up.odds.damage if damage} or {1: 0},
        fells_at=fells_at if set_up.rules.wounds != "locations" else None,
        first=1, last=axes.last, tallest=axes.tallest,
        marks={damage: count / tally.shots for damage, count in tally.damage.items() if damage},
    )  # fmt: skip


def _draw_endings(ui: kit.Ui, box: kit.Box, lane: Lane) -> None:
    exact, tally = lane.set_up.endings, lane.tally
    fired = {ending: tally.endings[ending] / tally.shots for ending in exact} if tally.shots else {}
    _stacked(ui, box.cut_top(14, 3), exact)
    _stacked(ui, box.cut_top(7, 6), fired)
    blocks = lane.set_up.odds.defence and lane.set_up.odds.defence.kind == "block"
    for (ending, (name, colour)), column in zip(_ENDINGS.items(), box.columns(4, 4), strict=True):
        upper, lower = column.rows(2, 0)
        ui.plate(upper.cut_left(10, 5).centred(10, 10), colour, None, 2)
        kit.label(ui, upper, "Blocked" if blocks and ending == "avoided" else name, theme.NOTE)
        lower.cut_left(15)
        lower.cut_left(kit.label(ui, lower, kit.percent(exact[ending]), theme.STRONG).w, 6)
        if fired:
            kit.label(ui, lower, kit.percent(fired[ending]), theme.NOTE.tinted(theme.GOLD))


def _stacked(ui: kit.Ui, box: kit.Box, shares: Mapping[Ending, float]) -> None:
    ui.plate(box, theme.WELL, None, 3)
    for ending, part in zip(shares, box.columns(list(shares.values()), 0), strict=True):
        ui.plate(part, _ENDINGS[ending][1], None, 2)


def _draw_tiles(ui: kit.Ui, column: kit.Box, lane: Lane) -> None:
    odds, tally = lane.set_up.odds, lane.tally
    shots = tally.shots or 1
    tiles = (
        (points(odds.mean), "Damage a shot", f"{points(tally.through / shots)} so far", theme.CREAM),
        (
            kit.percent(odds.fell),
            "Chance to fell",
            f"{kit.percent(tally.felled / shots)} so far",
            theme.ATTACK,
        ),
    )
    for (number, name, fired, colour), box in zip(tiles, column.rows(2), strict=True):
        ui.plate(box, theme.mix(theme.PANEL, colour, 0.08), theme.mix(theme.PANEL, colour, 0.35))
        style = theme.NUMBER.sized(min(48, box.h // 3)).tinted(colour)
        inside = box.centred(box.w - 8, style.line + 2 * theme.LINE)
        kit.label(ui, inside.cut_top(theme.LINE), name, theme.NOTE, "centre")
        kit.label(ui, inside.cut_top(style.line), number, style, "centre")
        kit.label(
            ui,
            inside,
            fired if tally.shots else "exact",
            theme.NOTE.tinted(theme.GOLD if tally.shots else theme.FAINT),
            "centre",
        )
