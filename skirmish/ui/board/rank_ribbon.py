"""The round's queue as a row of cards: who has acted, who acts now, and what is to come."""

from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from skirmish.rules.combat.reactions import in_rank_order
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.table import Table, Turn, TurnKind
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.figures.look import Look
from skirmish.ui.art.icons import IconName, icon
from skirmish.ui.art.plates import draw_plate
from skirmish.ui.art.sides import SIDE_COLOURS, side_badge
from skirmish.ui.board import colours
from skirmish.ui.board.drawing.canvas import medal
from skirmish.ui.board.drawing.markings import spell_icon
from skirmish.ui.board.portraits import ACTION_ICONS, likeness_of, mob_of, prepare_portraits, rounded_portrait
from skirmish.words import terms
from skirmish.words.conditions import landing

When = Literal["done", "now", "coming", "next-round"]

_NOT_YET = -1  # in place of the id of a figure that has still to arrive
_WIDTH = 54
_GAP = 4
_FOOT = 18
_RANK = theme.Style("bold", 15, theme.WHITE)
_MARKS: dict[TurnKind, IconName] = {
    "aimed-shot": "aim", "follow-up": "follow-up", "declaration": "flag", "spell-start": "cast",
}  # fmt: skip
_DEEDS: dict[TurnKind, str] = {
    "activation": "acts", "aimed-shot": "takes an aimed shot", "follow-up": "follows up",
    "declaration": "declares an action", "spell-start": "may start a spell", "spell": "finishes a spell",
}  # fmt: skip


class Card(NamedTuple):
    when: When
    kind: TurnKind
    rank: int
    figures: tuple[Figure, ...]


def cards_of(table: Table, room: int) -> tuple[list[Card], int]:
    """As many cards as there is room for, and the number of turns to come that are left off."""
    now = [_card(table, table.turn, "now")] if table.turn and table.outcome is None else []
    # Everyone's declarations would only repeat the order of their activations.
    due = [turn for turn in table.queue if turn.kind != "declaration" and table.figures[turn.figure].active]
    waiting = {turn.figure for turn in (*due, table.turn) if turn and turn.kind == "activation"}
    acted = in_rank_order([figure for figure in table.active() if figure.id not in waiting])
    done = [Card("done", "activation", figure.rank, (figure,)) for figure in acted]
    coming = [_card(table, turn, "coming") for turn in due]
    later = [
        Card("next-round", "spell", figure.rank, (figure,))
        for figure in table.figures
        if figure.casting and figure.casting.round > table.round
    ]
    later += _arrivals(table)
    crowded = len(done) + len(now) + len(coming) + len(later) > room
    done, coming, later = _grouped(done, crowded), _grouped(coming, crowded), later[: room // 3]
    space, left_off = room - len(now) - len(later), 0
    if len(coming) > space:
        coming, rest = coming[: max(0, space - 1)], coming[max(0, space - 1) :]
        left_off, space = sum(len(card.figures) for card in rest), 0
    return [*done[max(0, len(done) - max(0, space - len(coming))) :], *now, *coming, *later], left_off


def _arrivals(table: Table) -> list[Card]:
    """A card for each side that has reinforcements next round."""
    due = (table.scenario.reinforcements[number] for number in table.due if table.outcome is None)
    coming = [
        Figure.set_out(_NOT_YET, each, table.rules) for each, round_ in due if round_ <= table.round + 1
    ]
    return [
        Card("next-round", "activation", 0, tuple(figure for figure in coming if figure.side == side))
        for side in sorted({figure.side for figure in coming})
    ]


def _card(table: Table, turn: Turn, when: When) -> Card:
    return Card(when, turn.kind, turn.rank, (table.figures[turn.figure],))


def _grouped(cards: list[Card], crowded: bool) -> list[Card]:
    """Like paper tigers share a card, and so do any like figures when room is short."""

    def likeness(card: Card) -> object:
        figure = card.figures[0]
        shares = card.kind == "activation" and (crowded or figure.profile.paper_tiger)
        return card.kind, card.rank, figure.delayed, mob_of(figure) if shares else figure.id

    runs = [list(run) for _, run in groupby(cards, likeness)]
    return [run[0]._replace(figures=tuple(card.figures[0] for card in run)) for run in runs]


def ribbon(ui: kit.Ui, box: kit.Box, table: Table) -> tuple[int | None, int | None]:
    """Returns the figure whose card was clicked, and the one whose card is under the pointer."""
    line = kit.panel(ui, box, pad=6)
    caption = line.cut_left(52, _GAP).centred(52, 42)
    kit.label(ui, caption.cut_top(21), "DEX", theme.STRONG.tinted(theme.GOLD), "centre")
    kit.label(ui, caption, "+D10" if table.rules.initiative == "dex-d10" else "order", theme.NOTE, "centre")
    cards, left_off = cards_of(table, max(2, (line.w + _GAP) // (_WIDTH + _GAP)))
    picked = hovered = None
    prepare_portraits(ui, table, ui.px(_WIDTH) - 2 * max(1, ui.px(2)))
    for card in cards:
        if card.when == "next-round" and left_off:
            _draw_more(ui, line, left_off)
            left_off = 0
        place, figure = line.cut_left(_WIDTH, _GAP), card.figures[0]
        touch = ui.control(place, f"{figure.name}'s turn", "part", focusable=False)
        who = None if figure.id == _NOT_YET else figure.id
        if touch.clicked:
            picked = who
        if touch.hovered:
            hovered = who
            kit.tooltip(ui, place, _explained(table, card))
        if ui.shows(place):
            _draw_card(ui, place if card.when == "now" else place.inset(0, 2), card)
    if left_off:
        _draw_more(ui, line, left_off)
    return picked, hovered


def _draw_more(ui: kit.Ui, line: kit.Box, count: int) -> None:
    place = line.cut_left(_WIDTH, _GAP).inset(0, 2)
    ui.plate(place, theme.WELL, theme.EDGE, 7)
    words = place.centred(place.w, 42)
    kit.label(ui, words.cut_top(21), f"+{count}", theme.STRONG, "centre")
    kit.label(ui, words, "more", theme.NOTE, "centre")


def _explained(table: Table, card: Card) -> str:
    figure, others = card.figures[0], len(card.figures) - 1
    if card.kind == "spell" and figure.casting:
        spell = terms.title(figure.casting.spell.name)
        return f"{spell}, cast by {figure.name}, lands {landing(table, figure, figure.casting)}"
    if figure.id == _NOT_YET:
        return f"Arriving next round: {', '.join(each.name for each in card.figures)}"
    deed = "has no turn left this round" if card.when == "done" else f"{_DEEDS[card.kind]} on DEX {card.rank}"
    if figure.delayed and card.when != "done" and card.kind == "activation":
        deed = f"has delayed, and {deed}"
    return f"{figure.name} {deed}" + (f", with {others} more alike" if others else "")


def _draw_card(ui: kit.Ui, box: kit.Box, card: Card) -> None:
    figure, place = card.figures[0], ui.pixels(box)
    spell = spell_icon(figure.casting.spell) if card.kind == "spell" and figure.casting else None
    blank = _blank(likeness_of(figure), spell, place.size, card.when, ui.scale)
    ui.surface.blit(
        _lettered(blank, card.when, card.rank, len(card.figures), _mark_of(card), ui.scale), place
    )


@lru_cache(maxsize=128)
def _lettered(
    blank: Surface,
    when: When,
    rank: int,
    count: int,
    mark: tuple[IconName, theme.Colour] | None,
    scale: float,
) -> Surface:
    card, height, margin = blank.copy(), round((_FOOT + 1) * scale), round(4 * scale)
    foot = pygame.Rect(margin, card.height - height, card.width - 2 * margin, height)
    ink = {"now": theme.INK, "done": theme.MUTED}.get(when, theme.WHITE)
    words = kit.text_image("next" if when == "next-round" else str(rank), _RANK.tinted(ink), scale)
    beside = 1 < count < 10 and when != "next-round"  # a tally that has no room there goes above
    card.blit(words, words.get_rect(midleft=foot.midleft) if beside else words.get_rect(center=foot.center))
    if count > 1:
        tally = kit.text_image(f"×{count}", _RANK, scale)
        place = tally.get_rect(right=card.width - margin, centery=foot.centery - height * (not beside))
        draw_plate(card, place.inflate(margin, -margin), theme.INK, None, margin, 1)
        card.blit(tally, place)
    if mark:
        badge = medal(mark[0], round(20 * scale), mark[1])
        card.blit(badge, badge.get_rect(topright=(card.width - 1, 1)))
    return card


def _mark_of(card: Card) -> tuple[IconName, theme.Colour] | None:
    figure = card.figures[0]
    if card.kind != "activation":
        return (_MARKS[card.kind], colours.ATTACK) if card.kind in _MARKS else None
    if figure.id == _NOT_YET:
        return "plus", theme.GOLD
    if figure.delayed and card.when == "coming":
        return "delay", theme.CREAM
    if figure.ambush or figure.stunned:
        return "ambush" if figure.ambush else "stunned", colours.WARNING
    return (ACTION_ICONS[figure.declared], theme.CREAM) if figure.declared and card.when != "done" else None


@lru_cache(maxsize=192)
def _blank(
    likeness: Look, spell: IconName | None, size: tuple[int, int], when: When, scale: float
) -> Surface:
    card = Surface(size, pygame.SRCALPHA)
    colour = colours.SPELL if spell else SIDE_COLOURS[likeness.side]
    rim, radius = max(1, round(2 * scale)), round(7 * scale)
    fill = theme.GOLD if when == "now" else theme.mix(colour, theme.INK, 0.35)
    draw_plate(card, card.get_rect(), fill, None, radius, rim)
    window = pygame.Rect(rim, rim, size[0] - 2 * rim, size[1] - rim - round(_FOOT * scale))
    if spell:
        draw_plate(card, window, theme.mix(colour, theme.INK, 0.65), None, radius, rim)
        sign = icon(spell, round(30 * scale), theme.mix(colour, theme.WHITE, 0.6))
        card.blit(sign, sign.get_rect(center=window.center))
    else:
        card.blit(
            rounded_portrait(likeness, window.w), window, (0, max(0, window.w - window.h) // 3, *window.size)
        )
    draw_plate(card, card.get_rect(), None, theme.GOLD if when == "now" else colour, radius, rim)
    card.blit(side_badge(likeness.side, round(13 * scale)), (rim, rim))
    if when == "done":
        card.fill((136, 130, 140), special_flags=pygame.BLEND_RGB_MULT)
    return card
