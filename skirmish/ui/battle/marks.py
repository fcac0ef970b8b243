"""What is drawn on the board for the player: where a figure can go, and what a plan would do."""

from functools import partial

from skirmish.rules import choices as do
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.relief import sides_of
from skirmish.rules.questions import OfferTrait
from skirmish.ui.art.icons import IconName
from skirmish.ui.art.theme import INK
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.panels.sidebar import Sidebar
from skirmish.ui.battle.planning.doors import door_of, door_verb
from skirmish.ui.battle.planning.plans import Plan, Planner
from skirmish.ui.battle.planning.routes import Routes
from skirmish.ui.battle.planning.threat_map import ThreatMap
from skirmish.ui.battle.planning.trait_offers import picks_a_stepper, square_of
from skirmish.ui.battle.previews.ground import CROSSINGS, hazard_words
from skirmish.ui.battle.previews.plans import first_threats, inches_words, threat_words
from skirmish.ui.battle.previews.preview import Preview, PushMark
from skirmish.ui.battle.previews.traits import push_words
from skirmish.ui.battle.view_model import ViewModel
from skirmish.ui.board import Overlay, colours
from skirmish.ui.board.camera import Point
from skirmish.ui.board.drawing.canvas import Canvas, between, medal
from skirmish.ui.board.drawing.tags import Tag
from skirmish.ui.kit import percent
from skirmish.ui.kit.inputs import key_cap

_WALK_DOT, _RUN_DOT = 0.085, 0.05  # the radius of the dot on a square that takes a roll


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
    for square, words, icon in model.outlook.captions:
        overlay.tags.append(Tag(square, words, colours.WARNING, icon, 0.5, shy=True))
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
    if picks_a_stepper(offer):
        _mark_steps(overlay, control)
        return
    for square in control.offered:
        overlay.brackets(square, colours.TRAIT if square == picked else colours.PLAIN)
    if picked:
        overlay.line(battle.figures[offer.figure].square, picked, colours.TRAIT)


def _mark_steps(overlay: Overlay, control: Control) -> None:
    """The friends who may step, the squares that they could reach, and who would take the one pointed at."""
    battle = control.flow.battle
    if steps := frozenset(square for square, answers in control.offered.items() if answers[1:]):
        overlay.area(steps, colours.TRAIT)
    for square in control.offered.keys() - steps:
        overlay.brackets(square, colours.TRAIT)
    if control.pointed in steps and (stepper := control.offered[control.pointed][0].target) is not None:
        overlay.ghost(stepper, control.pointed)
        overlay.line(battle.figures[stepper].square, control.pointed, colours.TRAIT)


def _mark_choices(overlay: Overlay, control: Control, model: ViewModel, planner: Planner) -> None:
    plan, preview = control.plan, model.preview
    if not (preview and (preview.area or preview.lanes)):
        _mark_reach(overlay, planner, named=not (preview or control.tool))
        if not (control.held or (isinstance(plan, Plan) and plan.action)):
            _mark_rolls(overlay, planner.routes)
    if control.tool and not control.held:
        for square in model.targets(control.tool):
            overlay.brackets(square, colours.PLAIN)
    mark = None
    if isinstance(plan, Plan):
        _mark_plan(overlay, planner, plan)
        marked = (plan.action or control.held) and not isinstance(plan.action, do.UseDoor)
        mark = planner.mark(plan) if marked else None
    if preview:
        overlay.tells_of_zones = control.held is not None  # or else the preview does
        _mark_preview(overlay, preview, mark)
        _mark_pushes(overlay, control, model, preview)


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


def _mark_rolls(overlay: Overlay, routes: Routes) -> None:
    walked, run = (
        (routes.walk_by_roll, colours.WARNING, _WALK_DOT),
        (routes.run_by_roll, colours.RUN, _RUN_DOT),
    )
    for squares, colour, radius in (walked, run):
        if squares:
            overlay.on_ground.append(partial(Canvas.dots, points=squares, colour=colour, radius=radius))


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
        for hazard in plan.route.hazards:
            words, icon = hazard_words(hazard, battle.rules), CROSSINGS[hazard.how][1]
            middle = between(hazard.start, hazard.end, 0.5)
            overlay.in_air.append(partial(_stamp_medal, icon=icon, point=middle))
            overlay.tags.append(Tag(middle, words, colours.WARNING, icon, 0.6))
        inches = inches_words(planner, plan)
        inches += f", arrives {percent(plan.route.arrives)}" * bool(plan.route.hazards[1:])
        if runs:
            overlay.tag(plan.square, f"Run {inches}", colours.WARNING, "run")
        else:
            overlay.tag(plan.square, inches, colours.WALK)
    if plan.square != figure.square:
        overlay.ghost(figure.id, plan.square)
    if planner.offer and planner.offer.ahead:
        overlay.path([mark, *planner.offer.ahead])
    if door := door_of(planner, plan):
        middle = between(*sides_of(door), 0.5)
        overlay.in_air.append(partial(_stamp_medal, icon="door", point=middle))
        if isinstance(plan.action, do.UseDoor):
            overlay.tags.append(Tag(middle, f"{door_verb(planner, plan)} the door", colours.PLAIN, None, 0.6))
    elif mark != plan.square:
        overlay.line(plan.square, mark, colours.SPELL if isinstance(plan.action, do.Cast) else colours.ATTACK)


def _stamp_medal(canvas: Canvas, icon: IconName, point: Point) -> None:
    canvas.tags.obstacles.append(canvas.stamp(medal(icon, canvas.sized(0.56, 16), colours.WARNING), point))


def _mark_preview(overlay: Overlay, preview: Preview, mark: Square | None) -> None:
    if preview.area:
        overlay.area(preview.area, preview.colour)
    if preview.lanes:
        overlay.hatch(preview.lanes, colours.WARNING)
    if mark:
        overlay.brackets(mark, preview.colour)
    for tag in preview.tags:
        overlay.tag(*tag)


def _mark_pushes(overlay: Overlay, control: Control, model: ViewModel, preview: Preview) -> None:
    """Those of the attack in view. A manoeuvre's takes the place of a mere press, until the attack is held.

    One that would go over an edge stays beside the plain attack even then.
    """
    held = control.held
    cards = [
        card for card in model.cards if card.push and not (held and (held.manoeuvre or not card.push.falls))
    ]
    for mark in preview.pushes:
        if not (cards and mark.presses):
            _mark_push(overlay, mark, "", solid=not mark.presses)
    for card in cards[:1]:
        assert card.push
        _mark_push(overlay, card.push, f"{card.name} ({key_cap(card.key)}). " * bool(card.key), solid=False)
        if isinstance(plan := control.plan, Plan) and plan.square != card.plan.square:
            overlay.on_ground.append(partial(Canvas.ring, point=card.plan.square, colour=colours.TRAIT))
            overlay.tags.append(
                Tag(card.plan.square, f"{card.name} from here", colours.TRAIT, None, 0.5, True)
            )


def _mark_push(overlay: Overlay, mark: PushMark, lead: str, solid: bool) -> None:
    if mark.end != mark.start:
        overlay.line(mark.start, mark.end, colours.TRAIT)
        if solid:
            overlay.ghost(mark.figure, mark.end)
        else:
            overlay.on_ground.append(partial(Canvas.ring, point=mark.end, colour=colours.TRAIT))
    icon: IconName = "fall" if mark.falls else "push"
    shy = not (solid or mark.falls)
    overlay.tags.append(Tag(mark.end, lead + push_words(mark), colours.TRAIT, icon, 0.5, shy))
