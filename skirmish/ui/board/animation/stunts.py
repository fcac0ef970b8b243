"""How the events of the ground are acted out: crossings, pushes, falls, doors, flight and arrivals."""

from collections.abc import Callable
from functools import partial

from skirmish.rules import events
from skirmish.rules.geometry.footing import ON_FOOT, footing_on
from skirmish.rules.geometry.grid import Square, distance_squared
from skirmish.rules.geometry.relief import across, sides_of
from skirmish.rules.model.figure import Figure
from skirmish.ui.art import effects, theme
from skirmish.ui.board import colours
from skirmish.ui.board.animation.cues import Cues, Script
from skirmish.ui.board.animation.ground_effects import draw_rope, dust, splash
from skirmish.ui.board.animation.missiles import direction
from skirmish.ui.board.animation.motion import STEP, Leg, Travel, Walk, leg_of, legs_along
from skirmish.ui.board.drawing.canvas import FOOT, between, raised
from skirmish.words import terms

TESTS = ("climb", "jump", "balance", "barge", "morale")
_STEPS_OFF = 4  # of a flight or an arrival
_FLEEING = 0.8  # seconds, however far there is room to run
_FOLLOWING = 0.04  # seconds after the one who is pushed


class Stunts:
    def __init__(self, cues: Cues) -> None:
        self._cues, self._table, self._motion = cues, cues.table, cues.motion
        self.pressing = False  # the latest trigger was a press, which is too common to be announced
        self._arriving = False

    def travel(self, leg: Leg) -> Script:
        """What goes with a crossing while the figure makes it."""
        cues = self._cues
        if leg.how in ("ladder", "climb-up", "climb-down"):
            cues.play("climb")
            yield leg.seconds
            return
        cues.play("rope" if leg.how == "swing" else "dodge")
        if leg.how == "swing":
            self._motion.add(partial(draw_rope, swing=leg), leg.seconds, "ground")
        yield leg.seconds
        cues.play("step")
        cues.burst(dust, raised(leg.end, FOOT), 1.5, 0.4)

    def test(self, event: events.Tested, figure: Figure) -> Script:
        cues, made = self._cues, event.roll.succeeded
        cues.camera.show(figure.square)
        if event.test != "balance":
            self._motion.clear("defence-dice")
        cues.throw(figure, terms.title(event.test), event.chance, event.roll, second=event.test == "balance")
        if event.test == "balance":
            self._motion.gesture(figure.id, "teeter", 0.6)
            yield 0.6
        elif event.test == "barge":
            yield from self._barge(figure, made)
        elif event.test == "morale":
            if made:
                cues.say(figure.square, "Stands firm", colours.GOOD, delay=0.2)
            yield 0.4
        else:
            yield 0.28 if made else 0.4

    def halt(self, event: events.Halted, figure: Figure) -> Script:
        cues, way = self._cues, direction(figure.square, event.towards)
        self._motion.face(figure.id, figure.square, event.towards)
        if any(_is_a_fall(each, figure) for each in cues.upcoming()):
            return
        slips = event.how in ("climb-up", "climb-down")
        self._motion.gesture(figure.id, "slip" if slips else "teeter", 0.5, way * 0.3)
        cues.play("climb" if slips else "step")
        cues.say(figure.square, "Slips back" if slips else "Stops short", colours.WARNING, delay=0.2)
        yield 0.5
        if slips:
            cues.burst(dust, raised(figure.square, FOOT), 1.3, 0.4)

    def fall(self, event: events.Fell, figure: Figure) -> Script:
        cues = self._cues
        seconds = self._send(figure, event.square, "drop")
        self._motion.gesture(figure.id, "tumble", seconds)
        cues.play("plummet")
        yield seconds
        cues.play("fall")
        cues.burst(dust, raised(event.square, FOOT), 2.2, 0.6)
        cues.say(event.square, "Falls!", colours.WARNING)
        yield 0.2

    def place(self, event: events.Placed, figure: Figure) -> Script:
        cues, motion = self._cues, self._motion
        if event.why == "fell":
            yield from self._plunge(figure, event.square)
        elif event.why == "driven":
            cues.burst(dust, raised(figure.square, FOOT), 1.1, 0.3)
            seconds = self._send(figure, event.square, "slide")
            cues.play("step" if self.pressing else "shove")
            match cues.upcoming():
                case [events.Placed(follower, square, "followed"), *_]:
                    self._send(self._table.figures[follower], square, "step", _FOLLOWING)
            yield seconds
            if not self.pressing:
                cues.say(event.square, "Pushed", colours.TRAIT)
                yield 0.1
        elif event.why != "followed" or motion.bound_for(figure) != event.square:
            yield self._send(figure, event.square, "step")
            if event.why == "stepped":
                cues.say(event.square, "Free step", colours.TRAIT)
                yield 0.2

    def work_door(self, event: events.DoorChanged, figure: Figure) -> Script:
        cues, door = self._cues, between(*sides_of(event.door), 0.5)
        if figure.id not in self._motion.gestures:
            self._motion.gesture(figure.id, "lunge", 0.25, direction(figure.square, door) * 0.2)
        cues.play("door-open" if event.opened else "door-shut")
        yield 0.22

    def delay(self, event: events.Delayed, figure: Figure) -> Script:
        self._cues.say(figure.square, f"Waits for DEX {event.turn.rank}", theme.CREAM)
        yield 0.3

    def flee(self, figure: Figure) -> Script:
        foes = [enemy.square for enemy in self._table.enemies(figure)]
        way_off = self._way_from(
            figure, lambda square: -min((distance_squared(square, foe) for foe in foes), default=0)
        )
        legs = tuple(leg._replace(seconds=_FLEEING / (len(way_off) - 1)) for leg in legs_along(way_off))
        if legs:
            self._motion.walks[figure.id] = Walk(self._motion.clock, legs)
        self._motion.gesture(figure.id, "flee", _FLEEING)
        self._cues.say(figure.square, "Flees!", colours.WARNING)
        self._cues.play("flee")
        yield 0.4

    def arrive(self, newcomer: Figure) -> Script:
        """From the nearest edge. Those who come together walk on together, and are announced once."""
        cues, board = self._cues, self._table.board

        def from_the_edge(square: Square) -> int:
            return min(*square, board.width - 1 - square[0], board.height - 1 - square[1])

        way_off = self._way_from(newcomer, from_the_edge)
        x, y = way_off[-1]
        beyond = [
            each for each in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if from_the_edge(each) < 0
        ]
        legs = tuple(leg._replace(seconds=2 * STEP) for leg in legs_along([*beyond[:1], *reversed(way_off)]))
        if legs:
            self._motion.walks[newcomer.id] = Walk(self._motion.clock, legs)
        self._motion.gesture(newcomer.id, "appear", 0.25)
        cues.camera.show(newcomer.square)
        if not self._arriving:
            cues.play("horn")
            cues.say(newcomer.square, "Reinforcements!", colours.side_tint(newcomer.side), delay=0.2)
        match cues.upcoming():
            case [events.Entered(other, None, int()), *_] if other.side == newcomer.side:
                self._arriving = True
            case _:
                self._arriving = False
        yield 0.08 if self._arriving else 0.7 + sum(leg.seconds for leg in legs)

    def _barge(self, figure: Figure, made: bool) -> Script:
        cues, table = self._cues, self._table
        doors = [each.door for each in cues.upcoming()[:1] if isinstance(each, events.DoorChanged)]
        doors += [door for door in table.board.relief.shut if figure.square in sides_of(door)]
        beyond = [across(door, figure.square) for door in doors]
        foes = {enemy.square for enemy in table.enemies(figure)}
        held = next((square for square in beyond if square in foes), figure.square)
        self._motion.face(figure.id, figure.square, held)
        yield 0.3
        self._motion.gesture(figure.id, "strike", 0.34, direction(figure.square, held) * 0.4)
        yield 0.17
        cues.play("barge")
        cues.burst(effects.smoke, between(figure.square, held, 0.5), 1.2, 0.5)
        cues.say(figure.square, "Barges in!" if made else "The door holds", theme.CREAM)
        yield 0 if made else 0.3

    def _plunge(self, figure: Figure, gap: Square) -> Script:
        cues = self._cues
        seconds = self._send(figure, gap, "drop")
        self._motion.gesture(figure.id, "plunge", seconds + 0.1)
        cues.play("plummet")
        yield seconds
        if cues.is_water(gap):
            cues.play("splash")
            cues.burst(splash, gap, 2.2, 0.7)
        else:
            cues.play("fall")
            cues.burst(dust, gap, 1.4, 0.7)
        cues.say(gap, "Over the edge!", colours.WARNING)
        yield 0.4

    def _send(self, figure: Figure, square: Square, how: Travel, delay: float = 0) -> float:
        """Returns how long it takes."""
        leg = leg_of(figure.square, square, how)
        self._motion.walks[figure.id] = Walk(self._motion.clock + delay, (leg,))
        self._cues.camera.show(square)
        return leg.seconds

    def _way_from(self, figure: Figure, cost: Callable[[Square], int]) -> list[Square]:
        """Its square and a few steps on, each of which lessens the cost."""
        table, way = self._table, [figure.square]
        ground = footing_on(table.board, ON_FOOT)  # a newcomer is not yet on the table, and has no gait
        for _ in range(_STEPS_OFF):
            free = [square for square in ground.steps(way[-1]) if table.is_free(square)]
            best = min(free, key=lambda each: (cost(each), distance_squared(each, way[-1])), default=way[-1])
            if cost(best) >= cost(way[-1]):
                break
            way.append(best)
        return way


def _is_a_fall(event: events.Event, figure: Figure) -> bool:
    match event:
        case events.Fell(who) | events.StateChanged(who, _, "gap"):
            return who == figure.id
    return False
