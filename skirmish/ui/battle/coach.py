"""A hint the first time that each thing comes up. It changes nothing, so it cannot block play."""

from collections.abc import Iterator, Sequence

from skirmish.content.settings import Settings
from skirmish.rules import choices as do
from skirmish.rules import events
from skirmish.rules.model.ruleset import Ruleset
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.lessons import LESSONS, Lesson
from skirmish.ui.battle.planning.plans import Plan, Planner
from skirmish.ui.battle.planning.tools import Tool, plans_with
from skirmish.ui.battle.previews.manoeuvres import attack_cards

_LEAST_SECONDS = 1.5  # a hint that was up for less has not been seen


class Coach:
    def __init__(self, settings: Settings, rules: Ruleset, events_so_far: int) -> None:
        self._rules = rules
        self._settings, self._read = settings, events_so_far
        self.silent = False
        self._happened: list[str] = []
        self._moment: tuple[object, ...] = ()
        self._showing: str | None = None
        self._seconds = 0.0

    @property
    def _wanted(self) -> bool:
        return self._settings.hints and not self.silent

    @property
    def lesson(self) -> Lesson | None:
        return LESSONS[self._showing].under(self._rules) if self._showing and self._wanted else None

    def dismiss(self) -> None:
        if self._showing and self._showing not in self._settings.hints_seen:
            self._settings.hints_seen.append(self._showing)
        self._showing = None

    def update(self, control: Control, seconds: float) -> None:
        """A hint stays until the player dismisses it or does something."""
        flow, planner = control.flow, control.planner
        self._seconds += seconds
        moment = flow.version, control.held and control.held.square, bool(control.held)
        if flow.view.alarmed:  # the hint is waiting for the banner to go, and so has not been seen
            self._seconds = 0.0
        if not self._wanted or flow.view.busy or not flow.asked or moment == self._moment:
            return
        if self._seconds >= _LEAST_SECONDS:
            self.dismiss()
        self._moment, self._seconds = moment, 0.0
        self._happened += _from_events(control, flow.battle.events[self._read :])
        self._happened = [name for name in dict.fromkeys(self._happened) if self._is_new(name)]
        self._read = len(flow.battle.events)
        self._showing = next(filter(self._is_new, self._due(control, planner)), None)

    def _is_new(self, name: str) -> bool:
        return name not in self._settings.hints_seen

    def _due(self, control: Control, planner: Planner | None) -> Iterator[str]:
        if not (planner and planner.activated):
            return
        if control.held:
            yield from _from_plan(planner, control.held)
            return
        yield from _pressing(planner)
        yield from self._happened
        yield from _worth_knowing(planner, self._settings.hints_seen)


def _from_plan(planner: Planner, plan: Plan) -> Iterator[str]:
    if plan.route.threats:
        yield "reaction"
    if planner.runs(plan):
        yield "run"
    if isinstance(plan.action, do.Attack):
        yield "confirm"
        if attack_cards(planner, plan):
            yield "manoeuvre"
        if plan.action.feint:
            yield "feint"


def _pressing(planner: Planner) -> Iterator[str]:
    battle, figure = planner.battle, planner.figure
    if planner.spell_in_hand:
        return
    if battle.action is not None:
        yield "end"
        return
    if not battle.moved:
        yield "move"
    if any(plans_with(planner, Tool("attack"))):
        yield "target"
    elif battle.moved:
        yield "nothing-in-reach"
    if not figure.items[figure.hand].shots:
        yield "reload"
    if figure.prone and not figure.lame:
        yield "prone"


def _worth_knowing(planner: Planner, seen: list[str]) -> Iterator[str]:
    battle, figure = planner.battle, planner.figure
    if battle.action is not None:
        return
    if battle.rules.parting_blows and battle.engaged_with(figure):
        yield "engaged"
    if figure.profile.spells and battle.rules.magic_timing != "phase":
        yield "cast"
    for name, tool in (
        ("task", Tool("work")),
        ("first-aid", Tool("first-aid")),
        ("challenge", Tool("challenge")),
    ):
        if name not in seen and any(plans_with(planner, tool)):
            yield name
    if battle.round > 1:
        yield "inspect"


def _from_events(control: Control, happened: Sequence[events.Event]) -> Iterator[str]:
    figures = control.flow.battle.figures
    for event in happened:
        match event:
            case events.Reacted(reaction="waylay"):
                yield "waylay"
            case events.Attacked(occasion="sweep"):
                yield "sweep"
            case events.Attacked():
                yield "roll"
            case events.Triggered():
                yield "trait"
            case events.Defended() if control.flow.battle.rules.repeat_defence:
                yield "defence"
            case events.Struck(figure) if figures[figure].profile.paper_tiger:
                yield "tiger"
            case events.Struck(total=total, points=points) if total > points:
                yield "armour"
            case events.SpellBegun(figure) if figures[figure].side not in control.flow.people:
                yield "spell"
