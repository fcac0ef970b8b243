"""The veteran's masks and tolls are short cuts, so each is held against the rule that it stands for."""

import random

import pytest

from skirmish.bots import BOTS, choose
from skirmish.bots.veteran.actions.shots import firing_squares
from skirmish.bots.veteran.planning import searches
from skirmish.bots.veteran.position.survey import Survey
from skirmish.bots.veteran.scoring.score_map import best_sum, ceiling, overlaid, ranked, score_at
from skirmish.rules import choices as do
from skirmish.rules import legal
from skirmish.rules.battle import Battle
from skirmish.rules.combat.targets import weapon_refusal
from skirmish.rules.geometry.board import Board, view
from skirmish.rules.geometry.grid import distance, within
from skirmish.rules.geometry.reach import Reach
from skirmish.rules.geometry.sight import HORIZON
from skirmish.rules.odds.forecast import best_feint, forecast
from skirmish.rules.questions import ChooseOrder
from tests.bots.battlefields import COMMON_ACTIONS, wild


@pytest.mark.parametrize(("width", "height"), [(1, 9), (9, 1), (13, 11), (7, 24), (46, 3)])
def test_sight_and_cover_are_the_boards(width, height):
    draw = random.Random(width)
    board = Board(tuple("".join(draw.choices(".#*=~", (12, 1, 1, 2, 1), k=width)) for _ in range(height)))
    for here in draw.sample(sorted(board.enterable), min(40, len(board.enterable))):
        seen, covered, covering = (
            view(board, here).seen,
            board.sight.covered_from(here),
            board.sight.covering(here),
        )
        for there in board.enterable:
            if 0 < distance(here, there) <= HORIZON:
                bit = board.bit(there)
                assert bool(seen & bit) == board.sees(here, there)
                assert bool(covered & bit) == board.sight.gives_cover(here, there)
                assert bool(covering & bit) == board.sight.gives_cover(there, here)
            assert bool(within(board, here, 3) & board.bit(there)) == (distance(here, there) <= 3)


def test_a_field_finds_the_best_sum_of_its_layers():
    draw, area = random.Random(1), 2**30 - 1
    for _ in range(50):
        layers = [[(draw.randint(-5, 5), draw.getrandbits(30)) for _ in range(3)] for _ in range(4)]
        sums = {bit: score_at(layers, bit) for bit in (1 << place for place in range(30))}
        asked = draw.getrandbits(30) | 1
        most = max(score for bit, score in sums.items() if bit & asked)
        tied = sum(bit for bit, score in sums.items() if bit & asked and score == most)
        halves = (ranked(overlaid(0.0, area, half)) for half in (layers[:2], layers[2:]))
        assert best_sum(*halves, asked) == (most, tied)
        assert most <= ceiling(layers, asked)


def moments(battles):
    """Activations in random play, where figures get into every state."""
    for seed in range(battles):
        scenario = wild(seed)
        battle = Battle(scenario, seed, [BOTS["random"].orders] * len(scenario.sides))
        while battle.question and battle.round <= 6:
            if isinstance(battle.question, ChooseOrder) and battle.action is None and not battle.moved:
                yield battle, battle.figures[battle.question.figure]
            battle.apply(choose(BOTS["random"], battle, seed))


def test_every_attack_is_valued_at_its_forecast():
    compared = 0
    for battle, figure in moments(12):
        survey, walk = Survey(battle, figure), Reach(battle, figure, 2).mask()
        for enemy in [] if weapon_refusal(battle, figure) else survey.enemies:
            target = enemy.figure
            if figure.weapon.kind == "melee":
                ways = {
                    survey.me.attack(figure.hand, enemy, target.defences): (None, walk & enemy.view.beside)
                }
            else:
                ways = firing_squares(survey, figure.hand, enemy, walk)
            for value, (*_, squares) in ways.items():
                for square in battle.board.squares(squares):
                    with battle.supposing(figure, square):
                        odds = forecast(battle, figure, target, best_feint(battle, figure, target))
                    assert (value.hit, value.wound, value.fell) == pytest.approx(
                        (odds.hit, odds.wound, odds.fell)
                    )
                    compared += 1
    assert compared > 1000


def test_every_plan_can_be_carried_out():
    kinds = set()
    for battle, figure in moments(12):
        for plan in [plan for search in searches(battle, figure) for plan in search.plans(8)]:
            trial = battle.copy()
            actor = trial.figures[figure.id]
            for order in plan.orders() + plan.legs()[1]:
                assert legal.refusal(trial, actor, order) is None
                if isinstance(order, do.Move):
                    trial.place(actor, order.path[-1])
                elif isinstance(order, do.Wield):
                    actor.take_up(order.slot)
                actor.prone &= order != do.StandUp()
            kinds.add(plan.kind)
    assert kinds >= COMMON_ACTIONS
