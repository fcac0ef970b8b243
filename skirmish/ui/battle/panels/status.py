"""What stands in for the action bar while there is no order to give."""

from skirmish.rules.questions import OfferTrait
from skirmish.ui import kit
from skirmish.ui.art import theme
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.sides import side_badge
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.flow import Flow
from skirmish.ui.battle.panels.action_bar import END_WIDTH, actor_card, tile
from skirmish.ui.battle.panels.sidebar import Sidebar
from skirmish.ui.battle.planning.trait_offers import declining
from skirmish.ui.battle.view_model import ViewModel
from skirmish.ui.kit.buttons import Look
from skirmish.words.goals import outcome


def status_bar(
    ui: kit.Ui, card: kit.Box, box: kit.Box, control: Control, model: ViewModel, sidebar: Sidebar
) -> None:
    flow, table = control.flow, control.flow.view.table
    asked = None if flow.lagging else flow.asked
    whose = asked or table.turn or next(iter(table.queue), None)
    figure = table.figures[whose.figure] if whose and not table.outcome else None
    if figure:
        actor_card(ui, card, figure)
    else:
        box = kit.Box(card.union(box))
    _buttons(ui, box, control, model, sidebar)
    inside = kit.panel(ui, box, pad=10)
    if figure and ui.shows(badge := inside.cut_left(20, theme.GAP)):
        ui.picture(badge, side_badge(figure.side, ui.px(20)))
    words = (
        sidebar.referee.instruction
        if sidebar.referee
        else _words(flow, model, figure.side if figure else None)
    )
    kit.label(ui, inside, words, theme.STRONG)


def _words(flow: Flow, model: ViewModel, side: int | None) -> str:
    table = flow.view.table
    if table.outcome:
        return ". ".join(outcome(table, flow.people))
    if side is None:
        return ""
    name = table.scenario.sides[side]
    if flow.asked and not flow.lagging:
        prompt = model.prompt
        return f"{name}: " + (
            (prompt.request or f"choose a {prompt.title.lower()}") if prompt else "roll your dice"
        )
    if flow.paused:
        return "Paused"
    seat = flow.seats[side]
    return f"{name}, played by the {seat} bot" if seat else name


def _buttons(ui: kit.Ui, box: kit.Box, control: Control, model: ViewModel, sidebar: Sidebar) -> None:
    """None shares End turn's place, or a press that came a moment late would lose a turn.

    Only the one that declines an offer shares its key, and that stays until it is answered.
    """
    flow = control.flow

    def pressed(label: str, icon: IconName, key: str, look: Look = "plain") -> bool:
        return tile(ui, box.cut_left(END_WIDTH, theme.GAP), label, icon, key, look=look)

    if sidebar.referee:
        if pressed("Play on", "play", "p", "primary"):
            sidebar.close_referee()
    elif flow.view.table.outcome:
        sidebar.wants_result = pressed("Result", "flag", "enter", "primary")
    elif flow.asked and not flow.lagging:
        best, label = model.prompt and model.prompt.best, "Take hint" if flow.hint else "Take best"
        if best is not None and pressed(label, "check", "enter", "primary"):
            control.give(best)
        answers = declining(flow.battle, flow.asked) if isinstance(flow.asked, OfferTrait) else ()
        if answers and pressed("No thanks", "close", "space"):
            control.answer_offer(*answers)
    else:
        if pressed("Skip", "skip", "s"):
            flow.view.catch_up()
        if not flow.people:
            flow.paused ^= (
                pressed("Play", "play", "p", "primary") if flow.paused else pressed("Pause", "pause", "p")
            )
