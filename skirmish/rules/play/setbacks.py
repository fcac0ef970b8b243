"""Things that interrupt a figure: stuns, lost weapons and fumbles."""

from skirmish.rules import events as news
from skirmish.rules.events.combat import Mishap
from skirmish.rules.events.deeds import ItemNews, SpellEnd
from skirmish.rules.events.rounds import Setback
from skirmish.rules.figure import FISTS, Figure, Item
from skirmish.rules.play.stage import Stage
from skirmish.rules.table import TurnKind

_MISHAPS: tuple[Mishap, ...] = ("loses-action", "loses-action", "falls", "falls", "drops", "damages")


def cancel(stage: Stage, figure: Figure, why: Setback, *kinds: TurnKind) -> None:
    for turn in [turn for turn in stage.queue if turn.figure == figure.id and turn.kind in kinds]:
        stage.emit(news.Cancelled(turn, why))


def cancel_attacks(stage: Stage, figure: Figure, why: Setback) -> None:
    """End whatever attack the figure was holding: an aim, follow-ups or an ambush."""
    cancel(stage, figure, why, "aimed-shot", "follow-up")
    if figure.ambush:
        stage.emit(news.AmbushChanged(figure.id, False))


def end_spell(stage: Stage, figure: Figure, end: SpellEnd) -> None:
    if figure.casting is not None:
        stage.emit(news.SpellEnded(figure.id, figure.casting, end))


def stun(stage: Stage, figure: Figure, activations: int) -> None:
    stage.emit(news.StunChanged(figure.id, max(figure.stunned, activations)))
    cancel_attacks(stage, figure, "stunned")
    end_spell(stage, figure, "stunned")


def knock_over(stage: Stage, figure: Figure) -> None:
    if not figure.prone:
        stage.emit(news.WentProne(figure.id, "fell"))


def wield(stage: Stage, figure: Figure, slot: int, chosen: bool = False) -> None:
    stage.emit(news.Wielded(figure.id, slot, chosen))
    cancel_attacks(stage, figure, "disarmed")


def change_item(stage: Stage, figure: Figure, slot: int, item: Item, what: ItemNews) -> None:
    stage.emit(news.ItemChanged(figure.id, slot, item, what))
    if slot == figure.hand and not figure.carries(slot):
        wield(stage, figure, FISTS)


def damage_item(stage: Stage, figure: Figure, slot: int, points: int) -> None:
    if not figure.is_fist(slot):
        item = figure.items[slot]
        left = max(0, item.hit_points - points)
        change_item(stage, figure, slot, Item(left, *item[1:]), "damaged" if left else "broke")


def fumble(stage: Stage, figure: Figure, slot: int) -> None:
    """A fumbled attack or parry with the item in that slot."""
    number = stage.roller.roll(1, 6, figure.id, "fumble")
    mishap = _MISHAPS[number - 1]
    # The last javelin, already thrown, leaves only a bare hand to fumble with.
    if mishap in ("drops", "damages") and (figure.is_fist(slot) or not figure.carries(slot)):
        mishap = "falls"
    stage.emit(news.Fumbled(figure.id, number, mishap))
    if mishap == "loses-action":
        cancel(stage, figure, "fumbled", "follow-up")
    elif mishap == "falls":
        knock_over(stage, figure)
    elif mishap == "drops":
        change_item(stage, figure, slot, figure.items[slot]._replace(dropped=figure.square), "dropped")
    else:
        damage_item(stage, figure, slot, stage.roller.roll(1, 10, figure.id, "breakage"))
