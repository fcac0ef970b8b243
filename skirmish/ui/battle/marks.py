"""What is drawn on the board for the player: where a figure can go, and what a plan would do."""

from skirmish.rules import choices as do
from skirmish.rules.geometry.grid import Square
from skirmish.rules.questions import OfferTrait
from skirmish.ui.art.theme import INK
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.panels.sidebar import Sidebar
from skirmish.ui.battle.planning.plans import Plan, Planner
from skirmish.ui.battle.planning.threat_map import ThreatMap
from skirmish.ui.battle.planning.trait_offers import square_of
from skirmish.ui.battle.previews.plans import first_threats, inches_words, threat_words
from skirmish.ui.battle.previews.preview import Preview
from skirmish.ui.battle.previews.traits import trigger_percent
from skirmish.ui.battle.view_model import ViewModel
from skirmish.ui.board import Overlay, colours
from skirmish.ui.kit import percent


def overlay_for(control: Control, model: ViewModel, sidebar: Sidebar) -> Overlay:
    flow, planner, overlay = control.flow, control.planner, Overlay()
    if control.pointed:
        overlay.cursor(control.pointed)
    if sidebar.referee:
        if figure := sidebar.referee.figure:
            overlay.brackets(figure.square, colours.WARNING)
        return overlay
    if control.inspected is not None:
        overlay.highlight(control.inspected)
    if flow.view.busy or not flow.asked:
        return overlay
    here = flow.battle.figures[flow.asked.figure].square
    if sidebar.shows_sight:
        eye = control.held.square if control.held else control.pointed or here
        overlay.hatch(model.unseen(eye if eye in flow.battle.board.enterable else here), INK)
    if (sidebar.shows_threat or control.inspected is not None) and (
        danger := model.danger(control.inspected)
    ):
        _mark_danger(overlay, danger)
    if model.prompt and model.prompt.other:
        overlay.line(model.prompt.other.square, here)
    if planner:
        _mark_choices(overlay, control, model, planner)
    elif isinstance(flow.asked, OfferTrait) and model.prompt:
        _mark_offer(overlay, control, flow.asked, model.prompt.best)
    return overlay


def _mark_offer(overlay: Overlay, control: Control, offer: OfferTrait, best: do.Choice | None) -> None:
    """The squares that may be picked, and what would come of the one pointed at, or else of the best."""
    battle = control.flow.battle
    picked = control.pointed if control.pointed in control.offered else square_of(battle, best)
    if offer.squares:
        overlay.area(frozenset(offer.squares), colours.TRAIT)
        if picked:
            overlay.ghost(offer.targets[0], picked)
        return
    for square in control.offered:
        overlay.brackets(square, colours.TRAIT if square == picked else colours.PLAIN)
    if picked:
        overlay.line(battle.figures[offer.figure].square, picked, colours.TRAIT)


def _mark_choices(overlay: Overlay, control: Control, model: ViewModel, planner: Planner) -> None:
    plan, preview = control.plan, model.preview
    if not (preview and (preview.area or preview.lanes)):
        _mark_reach(overlay, planner, named=not (preview or control.tool))
    if control.tool and not control.held:
        for square in model.targets(control.tool):
            overlay.brackets(square, colours.PLAIN)
    mark = None
    if isinstance(plan, Plan):
        _mark_plan(overlay, planner, plan)
        mark = planner.mark(plan) if plan.action or control.held else None
    if preview:
        overlay.tells_of_zones = control.held is not None  # or else the preview does
        _mark_preview(overlay, preview, mark)


def _mark_reach(overlay: Overlay, planner: Planner, named: bool) -> None:
    routes = planner.routes
    walk, furthest = routes.outlines
    if len(furthest) > len(walk):
        overlay.area(furthest, colours.RUN, dashed=True)
        if named:
            overlay.caption(routes.rims[1], f'Run {routes.furthest_inches}"', colours.RUN)
    if len(walk) > 1:
        overlay.area(walk, colours.WALK)
        if named:
            gait = "Fly" if routes.flying else "Walk"
            overlay.caption(routes.rims[0], f'{gait} {routes.walk_inches}"', colours.WALK)


def _mark_danger(overlay: Overlay, danger: ThreatMap) -> None:
    overlay.hatch(danger.fire, colours.ATTACK)
    overlay.hatch(danger.lanes, colours.WARNING)
    overlay.area(danger.charge, colours.ATTACK)


def _mark_plan(overlay: Overlay, planner: Planner, plan: Plan) -> None:
    battle, figure, mark = planner.battle, planner.figure, planner.mark(plan)
    if plan.route.path:
        runs = planner.runs(plan)
        overlay.path([figure.square, *plan.route.path], colours.WARNING if runs else colours.PLAIN)
        firsts = first_threats(plan)
        for threat in plan.route.threats:
            overlay.warning(threat.square, battle.figures[threat.enemy].square if threat in firsts else None)
        for threat in firsts:
            overlay.tag(threat.square, threat_words(battle, threat), colours.WARNING)
        inches = inches_words(planner, plan)
        if runs:
            overlay.tag(plan.square, f"Run {inches}", colours.WARNING, "run")
        else:
            overlay.tag(plan.square, inches, colours.WALK)
    if plan.square != figure.square:
        overlay.ghost(figure.id, plan.square)
    if planner.offer and planner.offer.ahead:
        overlay.path([mark, *planner.offer.ahead])
    if mark != plan.square:
        overlay.line(plan.square, mark, colours.SPELL if isinstance(plan.action, do.Cast) else colours.ATTACK)


def _mark_preview(overlay: Overlay, preview: Preview, mark: Square | None) -> None:
    if preview.area:
        overlay.area(preview.area, preview.colour)
    if preview.lanes:
        overlay.hatch(preview.lanes, colours.WARNING)
    if mark:
        overlay.brackets(mark, preview.colour)
    for tag in preview.tags:
        overlay.tag(*tag)
    for figure, start, end, words, chance, falls in preview.pushes:
        if end != start:
            overlay.ghost(figure, end)
            overlay.line(start, end, colours.TRAIT)
        over = f", over it: {percent(falls)}" if falls else ""
        overlay.tag(end, f"{words}: {trigger_percent(chance)}{over}", colours.TRAIT, "push")
