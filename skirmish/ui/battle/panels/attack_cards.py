"""A row of cards over the board, one for each way to make the attack that is in view."""

from functools import partial

from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.panels.action_bar import pick_from
from skirmish.ui.battle.panels.callouts import foot_is_clearer
from skirmish.ui.battle.planning.commands import SubCommand
from skirmish.ui.battle.previews.manoeuvres import AttackCard

NEXT_KEY = "f"
_HEIGHT = 98
_WIDTH = (140, 160)  # a card's least and greatest
_MORE = 62
_GAP = 6
_MARGIN = 8
_SEQUELS = 2
_NAME = theme.STRONG.sized(15)


def cut_strip(ui: kit.Ui, board: kit.Box, control: Control, cards: list[AttackCard]) -> kit.Box:
    """Room for the cards, off the top or the foot of the board."""
    reach, square = _HEIGHT + _MARGIN, round(control.flow.view.camera.square_px / ui.scale)
    # A miniature rises above its square.
    also = [
        square for card in cards for square in (card.plan.square, *([card.push.end] if card.push else []))
    ]
    if foot_is_clearer(ui, board, control, board.w, reach + 3 * square // 2, reach + square, also):
        return board.cut_bottom(reach).cut_top(_HEIGHT)
    return board.cut_top(reach).cut_bottom(_HEIGHT)


def draw_cards(ui: kit.Ui, strip: kit.Box, control: Control, cards: list[AttackCard]) -> None:
    """They take clicks only once a plan is held. Until then the pointer goes through them to the board."""
    room = strip.w - 2 * _MARGIN + _GAP
    fitting = len(cards) if len(cards) * (_WIDTH[0] + _GAP) <= room else (room - _MORE) // (_WIDTH[0] + _GAP)
    chosen = next((at for at, card in enumerate(cards) if card.plan == control.plan), 0)
    shown = cards[:fitting] if chosen < fitting else [*cards[: fitting - 1], cards[chosen]]
    more = (_MORE + _GAP) * (fitting < len(cards))
    width = min(_WIDTH[1], (room - more) // fitting - _GAP)
    row = strip.centred(fitting * (width + _GAP) - _GAP + more, _HEIGHT)
    for card in shown:
        if _draw_card(ui, row.cut_left(width, _GAP), card, card is cards[chosen], bool(control.held)):
            control.confirm() if card is cards[chosen] else control.hold(card.plan)
    if more:
        _draw_more(ui, row, control, [card for card in cards if card not in shown])
    for card in cards:
        # The plain attack's key is the action bar's until a manoeuvre is held.
        if (card.plan.manoeuvre or chosen) and ui.pressed(card.key):
            control.hold(card.plan)
    if ui.pressed(NEXT_KEY):
        control.hold(cards[(chosen + 1) % len(cards)].plan)


def _plate(ui: kit.Ui, box: kit.Box, label: str, chosen: bool, live: bool) -> bool:
    """True when it is pressed."""
    touch = ui.control(box, label, "button", ("enter",)) if live else None
    fill = theme.mix(theme.PANEL, theme.GOLD, 0.2) if chosen else theme.PANEL
    ui.plate(
        box,
        kit.buttons.lit(fill, touch) if touch else fill,
        theme.GOLD if chosen else theme.FAINT,
        9,
        1 + chosen,
    )
    return bool(touch and (touch.clicked or touch.key))


def _draw_card(ui: kit.Ui, box: kit.Box, card: AttackCard, chosen: bool, live: bool) -> bool:
    pressed = _plate(ui, box, f"Card: {card.name}", chosen, live)
    if not ui.painting:
        return pressed
    inside = box.inset(8, 3)
    line = inside.cut_top(25)
    if card.key:
        line.w += 3
        kit.cap(ui, line, card.key)
    kit.label(ui, line, card.name, _NAME.tinted(theme.GOLD))
    line = inside.cut_top(23)
    line.cut_left(kit.label(ui, line, card.chance, theme.NUMBER.sized(21)).w, 5)
    kit.label(ui, line.move(0, 2), card.purpose, theme.NOTE)
    kit.meter(ui, inside.cut_top(4, 1), card.share)
    for words, colour in card.sequels[:_SEQUELS]:
        kit.label(ui, inside.cut_top(19), words, theme.NOTE.tinted(colour))
    kit.tooltip(ui, box, card.tip if live else "")
    return pressed


def _draw_more(ui: kit.Ui, box: kit.Box, control: Control, rest: list[AttackCard]) -> None:
    if _plate(ui, box, "More manoeuvres", False, bool(control.held)):
        names = [f"{card.name}: {card.chance} {card.purpose}, {card.sequels[0][0].lower()}" for card in rest]
        holds = [partial(control.hold, card.plan) for card in rest]
        pick_from(ui, box, [SubCommand(name, None, hold) for name, hold in zip(names, holds, strict=True)])
    count, word, key = box.inset(4, 12).rows(3, 0)
    kit.label(ui, count, f"+{len(rest)}", theme.NUMBER.sized(21), "centre")
    kit.label(ui, word, "more", theme.NOTE, "centre")
    kit.cap(ui, key.centred(22, 24), NEXT_KEY)
