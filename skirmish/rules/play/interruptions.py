"""Things that interrupt a figure: stuns, lost weapons, fumbles and the traits that it is given."""

from skirmish.rules import events
from skirmish.rules.events.actions import ItemChange, SpellEnd
from skirmish.rules.events.combat import Mishap
from skirmish.rules.events.rounds import Interruption
from skirmish.rules.model.figure import Figure, Item, Slot
from skirmish.rules.model.table import TurnKind
from skirmish.rules.model.traits import Gift
from skirmish.rules.play.live_table import LiveTable

_MISHAPS: tuple[Mishap, ...] = ("loses-action", "loses-action", "falls", "falls", "drops", "damages")


def cancel(table: LiveTable, figure: Figure, why: Interruption, *kinds: TurnKind) -> None:
    for turn in [turn for turn in table.queue if turn.figure == figure.id and turn.kind in kinds]:
        table.emit(events.Cancelled(turn, why))


def cancel_attacks(table: LiveTable, figure: Figure, why: Interruption) -> None:
    """End whatever attack the figure was holding: an aim, follow-ups or an ambush."""
    cancel(table, figure, why, "aimed-shot", "follow-up")
    if figure.ambush:
        table.emit(events.AmbushChanged(figure.id, False))


def end_spell(table: LiveTable, figure: Figure, end: SpellEnd) -> None:
    if figure.casting is not None:
        table.emit(events.SpellEnded(figure.id, figure.casting, end))


def stun(table: LiveTable, figure: Figure, activations: int) -> None:
    if activations <= 0:
        return
    table.emit(events.StunChanged(figure.id, max(figure.stunned, activations)))
    cancel_attacks(table, figure, "stunned")
    end_spell(table, figure, "stunned")


def knock_over(table: LiveTable, figure: Figure) -> None:
    if not figure.prone:
        table.emit(events.WentProne(figure.id, "fell"))


def wield(table: LiveTable, figure: Figure, slot: Slot, chosen: bool = False) -> None:
    table.emit(events.Wielded(figure.id, slot, chosen))
    cancel_attacks(table, figure, "disarmed")


def _is_bare_melee(figure: Figure, slot: Slot) -> bool:
    return figure.is_bare(slot) and figure.weapon_in(slot).kind == "melee"


def change_item(table: LiveTable, figure: Figure, slot: Slot, item: Item, what: ItemChange) -> None:
    table.emit(events.ItemChanged(figure.id, slot, item, what))
    if slot == figure.hand and not figure.carries(slot):
        wield(table, figure, next(each for each in figure.weapon_slots if _is_bare_melee(figure, each)))


def damage_item(table: LiveTable, figure: Figure, slot: Slot, points: int) -> None:
    if not figure.is_bare(slot):
        item = figure.items[slot]
        left = max(0, item.hit_points - points)
        change_item(table, figure, slot, Item(left, *item[1:]), "damaged" if left else "broke")


def drop(table: LiveTable, figure: Figure, slot: Slot) -> None:
    change_item(table, figure, slot, figure.items[slot]._replace(dropped=figure.square), "dropped")


def fumble(table: LiveTable, figure: Figure, slot: Slot) -> None:
    """A fumbled attack or parry with the item in that slot."""
    number = table.roller.roll(1, 6, figure.id, "fumble")
    mishap = _MISHAPS[number - 1]
    # The last javelin, already thrown, leaves only a bare hand to fumble with.
    if mishap in ("drops", "damages") and (figure.is_bare(slot) or not figure.carries(slot)):
        mishap = "falls"
    table.emit(events.Fumbled(figure.id, number, mishap))
    if mishap == "loses-action":
        cancel(table, figure, "fumbled", "follow-up")
    elif mishap == "falls":
        knock_over(table, figure)
    elif mishap == "drops":
        drop(table, figure, slot)
    elif (points := table.rules.breakage.roll(table.roller, figure.id, "breakage")) > 0:
        damage_item(table, figure, slot, points)


def give(table: LiveTable, figure: Figure, gift: Gift) -> None:
    """A trait that is given again is renewed, but one that lasts the battle is not cut short."""
    for old in figure.gifts:
        if old.trait.name == gift.trait.name and old.last_round is None and not old.until_activation:
            return
    others = [old for old in figure.gifts if old.trait.name != gift.trait.name]
    gifts = tuple(sorted([*others, gift], key=lambda each: each.trait.name))
    table.emit(events.GiftChanged(figure.id, gift, True, gifts))


def take_back(table: LiveTable, figure: Figure, gifts: list[Gift]) -> None:
    for gift in gifts:
        if any(old is gift for old in figure.gifts):
            left = tuple([old for old in figure.gifts if old is not gift])
            table.emit(events.GiftChanged(figure.id, gift, False, left))
