"""What a person is doing on the board. The mouse and the keys both come down to the commands here."""

from dataclasses import replace
from itertools import islice
from math import inf

from skirmish.rules import choices as do
from skirmish.rules.geometry.grid import Square
from skirmish.rules.geometry.relief import Edge
from skirmish.rules.questions import OfferTrait
from skirmish.rules.standing_orders import best_release
from skirmish.ui.battle.flow import Flow
from skirmish.ui.battle.planning.doors import door_of, door_plan
from skirmish.ui.battle.planning.plans import BoardQuestion, Plan, Planner
from skirmish.ui.battle.planning.tools import Tool, figure_at, plan_at, plans_with, tool_refusal, usual_tool
from skirmish.ui.battle.planning.trait_offers import answers_by_square, square_of
from skirmish.ui.battle.planning.turn_end import is_spent

_SECONDS_OF_GRACE = 1.5
_NEVER = "", -inf


class Control:
    """A plan is first *held*, which shows all that it would do, and then confirmed.

    Only a walk that costs nothing but inches, and can be undone, is taken at the first click.
    """

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.planner: Planner | None = None
        self.offered: dict[Square, tuple[do.UseTrait, ...]] = {}  # the answers to a trait's offer
        self.tool: Tool | None = None
        self.held: Plan | None = None
        self.inspected: int | None = None
        self.pointed: Square | None = None  # by the mouse or the cursor, whichever moved last
        self.door: Edge | None = None  # under the mouse
        self.by_keys = False
        self._version = -1
        self._ended_itself = _NEVER  # whose turn last did, and when
        self._advice: object = None
        self._warned_at = -1  # the version at which ending the turn was last queried

    def keep_up(self) -> None:
        """Start afresh if the battle has moved on, and hold the plan of a hint that has come."""
        if self._version != self.flow.version:
            self._start_afresh()
        hint = self.flow.hint
        if hint and hint is not self._advice and self.planner:
            self._advice, self.tool = hint, None
            if (self.planner.offer or self.planner.turning) and hint.choice == do.PASS:
                self.held, self.by_keys = None, False  # or Enter would make the attack
            else:
                self.hold(self.planner.of_choices(hint.plan))
        elif hint and hint is not self._advice and self.offered and self.by_keys:
            self._advice, self.pointed = hint, square_of(self.flow.battle, hint.choice)

    def _start_afresh(self) -> None:
        battle, question = self.flow.battle, self.flow.asked
        self._version, self.tool, self.held, self.inspected = self.flow.version, None, None, None
        self.planner = planner = Planner(battle, question) if isinstance(question, BoardQuestion) else None
        self.offered = answers_by_square(battle, question) if isinstance(question, OfferTrait) else {}
        if planner and self.by_keys:
            self.pointed = planner.figure.square
        elif isinstance(question, OfferTrait) and self.by_keys:
            self.pointed = square_of(battle, question.best(battle))
        if planner and planner.offer:
            self.held = replace(planner.stay, action=planner.offer.best(battle))
        elif planner and planner.turning and (release := best_release(battle, planner.figure)):
            self.held = replace(planner.stay, action=release)

    @property
    def plan(self) -> Plan | str:
        """What is held, or else what a click would come to."""
        if self.held or not (self.planner and self.pointed):
            return self.held or ""
        return self._plan_at(self.planner, self.pointed)

    def _plan_at(self, planner: Planner, square: Square) -> Plan | str:
        """A door under the mouse comes before the square, unless an enemy there can be attacked."""
        plan = plan_at(planner, self.tool, square)
        if self.door is None or self.by_keys or self.tool or not planner.activated:
            return plan
        if isinstance(plan, Plan) and plan.action:
            return plan
        return at_door if isinstance(at_door := door_plan(planner, self.door), Plan) else plan or at_door

    def pick(self, square: Square, warily: bool = False) -> None:
        """A click or Enter. `warily` is for a board that had yet to catch up: it commits to nothing."""
        planner, held = self.planner, self.held
        if planner and held and self._confirms(planner, held, square) and not warily:
            self.confirm()
            return
        if square in self.offered:
            if not warily:
                self.answer_offer(*self.offered[square])
            return
        plan = self._plan_at(planner, square) if planner else ""
        if isinstance(plan, str):
            self._refuse(square, plan)
        elif planner and planner.is_harmless(plan) and not (held or warily):
            self.give(*planner.choices(plan))
        else:
            self.hold(plan)

    def _confirms(self, planner: Planner, held: Plan, square: Square) -> bool:
        return square == planner.mark(held) or (self.door is not None and self.door == door_of(planner, held))

    def answer_offer(self, *answers: do.Choice) -> None:
        """A trait's offer, and the question that follows from it."""
        first = self.flow.asked
        for answer in answers:
            offer = self.flow.asked
            same = (
                isinstance(offer, OfferTrait) and isinstance(first, OfferTrait) and offer.trait == first.trait
            )
            if same and self.flow.battle.refusal(answer) is None:
                self.give(answer)

    def _refuse(self, square: Square, why: str) -> None:
        if why:
            self.flow.app.toast(why)
        if self.tool is None and not (self.planner and self.planner.offer):
            self.held = None
            self.inspect(square)

    def inspect(self, square: Square | None) -> None:
        figure = figure_at(self.flow.view.table, square)
        self.inspected = figure.id if figure and figure.id != self.inspected else None

    def hold(self, plan: Plan) -> None:
        assert self.planner
        self.held, self.inspected = plan, None
        mark = self.planner.mark(plan)
        self.flow.view.camera.show(mark)
        if self.by_keys:
            self.pointed = mark

    def propose(self, order: do.Order) -> None:
        """Hold an order that needs no target."""
        assert self.planner
        plan = self.planner.act(order)
        if isinstance(plan, Plan):
            self.tool = None
            self.hold(plan)

    def reload(self) -> None:
        """At once, unless it takes a walk or another weapon."""
        assert self.planner
        if self.planner.refusal(replace(self.planner.stay, action=do.Reload())) is None:
            self.give(do.Reload())
        else:
            self.propose(do.Reload())

    def carry_out_or_hold(self, plan: Plan) -> None:
        """For a plan that a key has picked, which is shown first if it goes anywhere or risks anything."""
        assert self.planner
        if self.planner.is_harmless(plan) and not plan.route.path:
            self.give(*self.planner.choices(plan))
        else:
            self.tool = None
            self.hold(plan)

    def try_another_way(self) -> None:
        """Hold the next way to carry out the plan that is in view."""
        planner, plan = self.planner, self.plan
        if not (planner and isinstance(plan, Plan)):
            return
        ways = planner.ways(plan)
        if ways[1:]:
            self.hold(planner.with_best_manner(ways[(ways.index(plan) + 1) % len(ways)]))
        else:
            self.flow.app.toast("There is no other way that is worth taking")

    def take_up(self, tool: Tool) -> None:
        """Pick a kind of action. Its target is proposed if it is under the cursor, or the only one."""
        assert self.planner
        self.tool, self.held, self.inspected = tool, None, None
        if self.by_keys and isinstance(plan := self.plan, Plan) and not tool.spell:
            self.hold(plan)
        elif not (tool.spell and (tool.spell.area or tool.spell.summons)):
            plans = list(islice(plans_with(self.planner, tool), 2))
            if plans and (self.by_keys or len(plans) == 1):
                self.hold(plans[0])

    def cycle(self, step: int) -> None:
        """Hold the plan for the next target."""
        if not (planner := self.planner) or not (
            self.tool or planner.activated or planner.offer or planner.turning
        ):
            return
        tool = self.tool or usual_tool(planner)
        after = self.held.action if self.held else None
        if plan := next(plans_with(planner, tool, after, step), None):
            self.hold(plan)
        else:
            self.flow.app.toast(tool_refusal(planner, tool) or "Pick a square with the arrows")

    def move_cursor(self, across: int, down: int) -> None:
        view = self.flow.view
        board, turn = view.table.board, view.table.turn
        start = view.table.figures[turn.figure].square if turn else (board.width // 2, board.height // 2)
        x, y = self.pointed if self.by_keys and self.pointed else start
        self.pointed = max(0, min(board.width - 1, x + across)), max(0, min(board.height - 1, y + down))
        self.by_keys, self.inspected = True, None
        if not (self.planner and self.planner.offer):
            self.held = None
        view.camera.show(self.pointed)

    def confirm(self) -> None:
        assert self.planner and self.held
        self.give(*self.planner.choices(self.held))

    def give(self, *choices: do.Choice) -> None:
        self._ended_itself = _NEVER
        self.flow.give(*choices)
        self.flow.app.ui.focus_on(None)
        self.keep_up()

    def cancel(self) -> bool:
        """Drop the held plan, or else the tool. Returns whether there was any."""
        if self.inspected is not None:
            self.inspected = None
        elif self.planner and not self.planner.offer and (self.held or self.tool):
            self.held = self.tool = self.flow.hint = None
        else:
            return False
        return True

    def end_turn(self) -> None:
        """One press never throws away a plan, a held spell, or the turn after one that ended itself."""
        planner, held, toast = self.planner, self.held, self.flow.app.toast
        name, when = self._ended_itself
        if self.flow.app.time - when < _SECONDS_OF_GRACE:
            self._ended_itself = _NEVER
            toast(f"{name}'s turn has already ended. Press again to end this one too.")
        elif not (planner and planner.activated) or (held and held.action == do.PASS):
            self.give(do.PASS)
        elif held and isinstance(held.action, do.Reload | do.Ambush | do.Kneel) and not held.route.path:
            self.give(*planner.choices(held), do.PASS)
        elif held:
            toast("A plan is waiting. Enter carries it out, and Esc drops it.")
        elif planner.spell_in_hand and self._warned_at != self._version:
            self._warned_at = self._version
            toast("The held spell is lost if it is not released. Press again to end the turn.")
        else:
            self.give(do.PASS)

    def end_turn_if_exhausted(self) -> None:
        if self.planner and is_spent(self.planner, self.flow.app.settings.brisk_turns):
            name = self.planner.figure.name
            self.give(do.PASS)
            self._ended_itself = name, self.flow.app.time
