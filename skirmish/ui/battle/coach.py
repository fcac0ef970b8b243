"""A hint the first time that each thing comes up. It changes nothing, so it cannot block play."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skirmish.content.settings import Settings
from skirmish.rules import choices as do
from skirmish.rules import events
from skirmish.rules.combat.morale import wavering
from skirmish.rules.geometry.relief import sides_of
from skirmish.rules.model.figure import Figure
from skirmish.rules.model.ruleset import Ruleset
from skirmish.ui.battle.control import Control
from skirmish.ui.battle.lessons import FIRST_LESSONS, LESSONS, READY, Lesson
from skirmish.ui.battle.planning.openings import TACTICS, glances, openings
from skirmish.ui.battle.planning.plans import Plan, Planner
from skirmish.ui.battle.planning.tools import Tool, plans_with
from skirmish.ui.battle.previews.manoeuvres import attack_cards
from skirmish.ui.kit.inputs import key_cap

_LEAST_SECONDS = 1.5  # a hint that was up for less has not been seen


class _Cue(NamedTuple):
    lesson: str
    foe: Figure | None = None
    key: str = ""
    plan: Plan | None = None  # that would use the tactic


class Coach:
    """Apart from how to give orders, it teaches one thing in a turn, when that thing would be of use."""

    def __init__(self, settings: Settings, rules: Ruleset, events_so_far: int) -> None:
        self._rules = rules
        self._settings, self._read = settings, events_so_far
        self.silent = False
        self._syllabus = LESSONS if "move" in settings.hints_seen else FIRST_LESSONS
        self._happened: list[str] = []
        self._moment: tuple[object, ...] = ()
        self._showing: _Cue | None = None
        self._taught_in: object = None  # the turn that last had its one lesson
        self._seconds = 0.0
        self._held: Plan | None = None

    @property
    def _wanted(self) -> bool:
        return self._settings.hints and not self.silent

    @property
    def lesson(self) -> Lesson | None:
        if not (self._showing and self._wanted):
            return None
        name, foe, key, plan = self._showing
        lesson = LESSONS[name]._replace(words=READY) if plan and plan == self._held else LESSONS[name]
        return lesson.under(self._rules, foe.name if foe else "", key)

    @property
    def foe(self) -> Figure | None:
        """Whom the lesson is about."""
        return self._showing.foe if self._showing and self._wanted else None

    def dismiss(self) -> None:
        if self._showing and self._is_new(self._showing.lesson):
            self._settings.hints_seen.append(self._showing.lesson)
        self._showing = None

    def go_on(self) -> None:
        """The player has read it, so any other that is due may follow."""
        self.dismiss()
        self._moment = ()

    def update(self, control: Control, seconds: float) -> None:
        """A hint stays until the player dismisses it or does something; a tactic, until an order is given."""
        flow, planner = control.flow, control.planner
        self._seconds, self._held = self._seconds + seconds, control.held
        moment = flow.version, control.held and (control.held.square, control.held.manoeuvre)
        if flow.view.alarmed:  # the hint is waiting for the banner to go, and so has not been seen
            self._seconds = 0.0
        if not self._wanted or flow.view.busy or not flow.asked or moment == self._moment:
            return
        if self._showing and self._showing.lesson in TACTICS and flow.version == self._moment[0]:
            return
        if self._seconds >= _LEAST_SECONDS:
            self.dismiss()
        self._moment, self._seconds = moment, 0.0
        self._happened += _from_events(control, flow.battle.events[self._read :])
        self._happened = [name for name in dict.fromkeys(self._happened) if self._is_new(name)]
        self._read = len(flow.battle.events)
        if control.held and isinstance(control.held.action, do.Attack) and self._is_new("target"):
            self._settings.hints_seen.append("target")  # the player has found it out
        self._showing = self._next(planner, control.held) if planner and planner.activated else None

    def _is_new(self, name: str) -> bool:
        return name in self._syllabus and name not in self._settings.hints_seen

    def _next(self, planner: Planner, held: Plan | None) -> _Cue | None:
        turn = planner.battle.round, planner.figure.id
        basics = map(_Cue, _warnings(planner, held)) if held else _pressing(planner)
        cue = next((each for each in basics if self._is_new(each.lesson)), None)
        if cue or turn == self._taught_in:
            return cue
        extras = map(_Cue, _options(planner, held)) if held else self._worth_knowing(planner)
        if cue := next((each for each in extras if self._is_new(each.lesson)), None):
            self._taught_in = turn
        return cue

    def _worth_knowing(self, planner: Planner) -> Iterator[_Cue]:
        battle, seen = planner.battle, self._settings.hints_seen
        if battle.action is None and not planner.spell_in_hand:
            for tactic, plan in openings(planner, seen):
                keys = [key_cap(card.key) for card in attack_cards(planner, plan) if card.plan == plan]
                yield _Cue(tactic, battle.occupant[planner.mark(plan)], "".join(keys) or "F", plan)
        if wavering(battle):
            yield _Cue("morale")
        yield from map(_Cue, _means(planner, seen))
        yield from map(_Cue, self._happened)
        if battle.round > 1 and battle.action is None:
            yield from map(_Cue, ["delay"] * (battle.refusal(do.Delay(1)) is None) + ["inspect"])


def _warnings(planner: Planner, plan: Plan) -> Iterator[str]:
    if plan.route.threats:
        yield "reaction"
    if plan.route.hazards:
        yield "roll-on-path"
    if planner.runs(plan):
        yield "run"
    if isinstance(plan.action, do.Attack):
        if not plan.manoeuvre and glances(planner, plan) and attack_cards(planner, plan):
            yield "glancing"
        yield "confirm"


def _options(planner: Planner, plan: Plan) -> Iterator[str]:
    if plan.route.hazards and planner.ways(plan)[1:]:
        yield "other-way"
    if isinstance(plan.action, do.Attack):
        if attack_cards(planner, plan):
            yield "manoeuvre"
        if plan.action.feint:
            yield "feint"


def _pressing(planner: Planner) -> Iterator[_Cue]:
    battle, figure = planner.battle, planner.figure
    if planner.spell_in_hand:
        return
    if battle.action is not None:
        yield _Cue("end")
        return
    if not battle.moved:
        yield _Cue("move")
    if attack := next(plans_with(planner, Tool("attack")), None):
        yield _Cue("target", battle.occupant[planner.mark(attack)])
    elif battle.moved:
        yield _Cue("nothing-in-reach")
    if not figure.items[figure.hand].shots:
        yield _Cue("reload")
    if figure.prone and not figure.lame:
        yield _Cue("prone")


def _means(planner: Planner, seen: list[str]) -> Iterator[str]:
    battle, figure, routes = planner.battle, planner.figure, planner.routes
    if battle.action is not None:
        return
    if routes.walk_by_roll:
        yield "crossing"
    if any(side in routes.walk for door in battle.board.relief.doors for side in sides_of(door)):
        yield "door"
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
            case events.Tested(test="morale"):
                yield "morale"
            case events.Struck(figure) if figures[figure].profile.paper_tiger:
                yield "tiger"
            case events.Struck(total=total, points=points) if total > points:
                yield "armour"
            case events.SpellBegun(figure) if figures[figure].side not in control.flow.people:
                yield "spell"
