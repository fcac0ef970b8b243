"""Words for the player, over the board: hints, and what the game is waiting for."""

from collections.abc import Sequence

from skirmish.rules.geometry.grid import Square
from skirmish.rules.names import spoken
from skirmish.rules.questions import OfferTrait
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.battle.coach import Coach
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.planning.plans import Plan
from skirmish.ui.battle.planning.trait_offers import trait_instruction
from skirmish.ui.battle.previews.outlook import Notice
from skirmish.ui.board.colours import side_tint
from skirmish.words import terms

_WIDTH = 684
_BUTTON = 112


def _callout(ui: kit.Ui, board: kit.Box, low: bool, icon: IconName, title: str, words: str) -> bool:
    """Drawn over the top or the foot of the board. True when it is dismissed."""
    width = _WIDTH - _BUTTON - 2 * 12 - 2 * theme.GAP - 26
    height = kit.paragraph_height(words, width, theme.BODY.sized(15)) + theme.LINE + 14
    box = kit.Box(board.centerx - _WIDTH // 2, board.y + 10, _WIDTH, min(height, board.h // 2))
    if low:
        box.bottom = board.bottom - 10
    ui.control(box, "", "panel", focusable=False)
    ui.plate(box, theme.mix(theme.INK, theme.GOLD, 0.08), theme.GOLD, 10)
    inside = box.inset(12, 7)
    kit.icon(ui, inside.cut_left(26, theme.GAP).cut_top(26), icon, theme.GOLD, 24)
    dismissed = kit.button(
        ui, inside.cut_right(_BUTTON, theme.GAP).centred(_BUTTON, theme.ROW), "Got it", key="y"
    )
    kit.label(ui, inside.cut_top(theme.LINE), title, theme.STRONG.tinted(theme.GOLD))
    kit.paragraph(ui, inside, words, theme.BODY.sized(15))
    return dismissed


def draw_callout(ui: kit.Ui, board: kit.Box, control: Control, coach: Coach) -> None:
    """The veteran's advice, or else a first-time hint, or else what a tool is waiting for."""
    flow = control.flow
    if flow.view.busy or not flow.asked:
        return
    about = [coach.foe.square] if coach.foe else []
    low = foot_is_clearer(ui, board, control, _WIDTH + 40, 130, 100, about)
    if flow.view.alarmed and not flow.hint:
        return
    if flow.hint or coach.lesson:
        flow.view.clear_banners()
    if flow.hint:
        if _callout(ui, board, low, "hint", "A veteran would…", flow.hint.why):
            flow.hint = None
    elif lesson := coach.lesson:
        if _callout(ui, board, low, "hint", *lesson):
            coach.go_on()
    elif words := _instruction(control):
        low = low and not flow.view.shows_dice
        kit.tag(ui, (board.centerx, board.bottom - 22 if low else board.y + 22), words, theme.GOLD)


def foot_is_clearer(
    ui: kit.Ui, board: kit.Box, control: Control, width: int, top: int, foot: int, also: Sequence[Square] = ()
) -> bool:
    """Whether a strip of these heights would hide less at the foot of the board than at its top."""
    flow, planner, plan = control.flow, control.planner, control.plan
    assert flow.asked
    marked, vital = list[Square](), [flow.battle.figures[flow.asked.figure].square]
    if planner and isinstance(plan, Plan) and (control.held or plan.action):
        marked, vital = [planner.mark(plan)], [*vital, plan.square]
    vital += also
    strip = board.centred(width, board.h)

    def hidden(box: kit.Box) -> list[int]:
        place, camera = ui.pixels(box), flow.view.camera
        return [
            sum(place.collidepoint(camera.centre_of(s)) for s in group)
            for group in (marked, vital, flow.battle.occupant)
        ]

    return hidden(strip.cut_bottom(foot)) < hidden(strip.cut_top(top))


def _instruction(control: Control) -> str:
    planner, tool = control.planner, control.tool
    if isinstance(question := control.flow.asked, OfferTrait):
        return trait_instruction(control.flow.battle, question)
    if planner is None:
        return ""
    battle, figure = planner.battle, planner.figure
    side = battle.scenario.sides[figure.side]
    if planner.offer and planner.offer.occasion == "other-shot":
        return f"{figure.name}'s target is gone: take another shot, or go into ambush"
    if planner.offer and planner.offer.trait:
        return f"{terms.title(planner.offer.trait)}: make a free attack with {figure.name}?"
    if planner.offer:
        return f"{side}: {terms.OCCASIONS[planner.offer.occasion].lower()} with {figure.name}?"
    if spell := planner.spell_in_hand and spoken(planner.spell_in_hand.name):
        if planner.turning:
            return f"{figure.name}'s {spell} has lost its target: turn it on another, or hold it"
        if not (tool or control.held):
            return f"{figure.name} holds {spell}: click a target to walk and release it, free"
    if tool and not control.held:
        if isinstance(plan := control.plan, str) and plan:
            return plan
        name = spoken(tool.spell.name) if tool.spell else terms.ACTIONS[tool.kind].lower()
        return f"Pick a target for {name}, or try each with Q and E"
    if not planner.activated:
        return f"{side}: start a spell with {figure.name}, at the cost of this round's turn?"
    fresh = not (battle.moved or battle.action or control.held)
    return f"{side} to play" if fresh and len(control.flow.people) > 1 else ""


def threat_key(ui: kit.Ui, board: kit.Box) -> None:
    """What the colours of the enemy's threat mean. It cuts its own height off the foot of the board."""
    entries: Sequence[tuple[str, theme.Colour]] = (
        ("Red line: a charge reaches", theme.ATTACK),
        ("Red stripes: under fire", theme.ATTACK),
        ("Yellow stripes: ambush", theme.WARNING),
    )
    line = board.inset(8).cut_bottom(28)
    board.cut_bottom(32)
    for words, colour in entries:
        box = line.cut_left(kit.text_width(words, theme.STRONG) + 16, 4)
        kit.tag(ui, box.center, words, colour)


def draw_notices(ui: kit.Ui, board: kit.Box, notices: Sequence[Notice]) -> None:
    """Stacked in the board's lower left corner."""
    column, style = board.inset(8), theme.STRONG.sized(15)
    for side, icon, words in notices:
        box = column.cut_bottom(28, 4).cut_left(min(_WIDTH, kit.text_width(words, style) + 42))
        ui.plate(box, theme.mix(side_tint(side), theme.INK, 0.85), side_tint(side), 7)
        line = box.inset(8, 0)
        kit.icon(ui, line.cut_left(18, 6), icon, side_tint(side), 18)
        kit.label(ui, line, words, style)
