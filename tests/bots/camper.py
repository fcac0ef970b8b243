"""A side that goes to one spot, and from there only attacks and ambushes."""

from skirmish.bots.bot import usual_answer
from skirmish.bots.pathfinding import nearest_in, rings_round, without_rolls
from skirmish.rules import choices as do
from skirmish.rules import legal
from skirmish.rules.combat.targets import targets
from skirmish.rules.geometry.footing import ON_FOOT, footing_on
from skirmish.rules.geometry.reach import Reach
from skirmish.rules.geometry.relief import sides_of
from skirmish.rules.questions import ChooseOrder
from skirmish.rules.standing_orders import StandingOrders, best_attack


class Camper:
    """With no spot, it never moves. It does not press, which would draw it out."""

    orders = StandingOrders(traits="ask")

    def __init__(self, spot=None):
        self.spot = spot

    def decide(self, battle, dice):
        question = battle.question
        if not isinstance(question, ChooseOrder):
            declined = battle.refusal(do.PASS) is None and getattr(question, "trigger", None)
            if declined and question.trigger.do in ("press", "push", "step"):
                return do.PASS
            return usual_answer(battle, question, StandingOrders(), dice)
        figure = battle.figures[question.figure]
        return next(order for order in self._wishes(battle, figure) if battle.refusal(order) is None)

    def _wishes(self, battle, figure):
        yield do.StandUp()
        engaged, board = battle.engaged_with(figure), battle.board
        if self.spot and not (engaged or battle.moved):
            reach = Reach(battle, figure, legal.inches_left(battle, figure)[1])
            best = nearest_in(rings_round(without_rolls(reach.footing), board.bit(self.spot)), reach.mask())
            if not best & board.bit(figure.square):
                yield reach.move(next(board.squares(best)))
        if engaged and figure.weapon.kind != "melee":
            yield from (do.Wield(s) for s in figure.weapon_slots[:-1] if figure.weapon_in(s).kind == "melee")
        if battle.action is None and (marks := targets(battle, figure)):
            yield best_attack(battle, figure, marks)
        yield from (do.Reload(), do.Ambush(), do.PASS)


def hideouts(scenario, side, count):
    """Within two runs, where the fewest enemies could get at the side: corners, doors and ladders."""
    board, relief = scenario.board, scenario.board.relief
    ways, own = without_rolls(footing_on(board, ON_FOOT)), [f for f in scenario.figures if f.side == side]
    near = sum(rings_round(ways, board.mask(f.square for f in own))[:25])
    ends = {end for link in (*relief.ladders, *map(sides_of, relief.doors)) for end in link}

    def exposure(spot):
        nearest = [
            square for ring in rings_round(ways, board.bit(spot))[:6] for square in board.squares(ring)
        ]
        held = board.mask(nearest[: len(own)])
        return (board.on_or_beside(held) & ~held).bit_count() - 2 * (spot in ends), spot

    found = []
    for spot in sorted(board.squares(near), key=exposure):
        if all(max(abs(spot[0] - x), abs(spot[1] - y)) > 3 for x, y in found):
            found.append(spot)
    return found[:count]
