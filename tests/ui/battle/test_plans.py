"""Whatever the screen proposes is legal, and whatever is legal can be proposed, under any mix of options."""

from random import Random

import pytest

from skirmish.rules import choices as do
from skirmish.rules.battle import Battle
from skirmish.rules.combat.reactions import threats_along
from skirmish.rules.combat.spells import known_spell
from skirmish.rules.geometry.reach import Reach
from skirmish.rules.questions import OfferTrait
from skirmish.rules.standing_orders import ASK_EVERYTHING
from skirmish.ui.battle.panels.prompts import ListQuestion, prompt_for
from skirmish.ui.battle.planning.doors import door_plan, door_plans
from skirmish.ui.battle.planning.plans import BoardQuestion, Plan, Planner
from skirmish.ui.battle.planning.threat_map import threats_to
from skirmish.ui.battle.planning.tools import Tool, plan_at, plans_with, tool_refusal
from skirmish.ui.battle.planning.trait_offers import answers_by_square
from skirmish.ui.battle.previews.plans import preview_of, view_from
from tests.rules.random_battles import random_choice, random_scenario


def tool_for(planner, action):
    spell = known_spell(planner.figure, action.spell) if isinstance(action, do.Cast) else None
    return Tool(do.ACTION_KINDS[type(action)], spell)


def check_every_action_is_offered(planner):
    for action in planner.battle.choices():
        if isinstance(action, do.Move):
            assert action.path[-1] in planner.routes.furthest
        elif isinstance(action, do.UseDoor | do.Barge):
            assert door_plan(planner, action.door).action == action
        elif type(action) in do.ACTION_KINDS and not isinstance(action, do.Ambush | do.Reload | do.Disengage):
            assert tool_refusal(planner, tool_for(planner, action)) is None
            assert isinstance(planner.act(action), Plan)


def check_plan(planner, plan):
    """Unless a reaction gets in the way, each of its choices is accepted."""
    twin = planner.battle.clone()
    assert preview_of(planner, plan).title
    for choice in planner.choices(plan)[: 1 if plan.route.threats or plan.route.hazards else None]:
        twin.apply(choice)
    if plan.route.path and not (plan.route.hazards or isinstance(plan.action, do.UseDoor)):
        battle, figure = planner.battle, planner.figure
        shortest = Reach(battle, figure, planner.routes.furthest_inches).path(plan.square)
        assert plan.route.danger <= len({threat.enemy for threat in threats_along(battle, figure, shortest)})
        sure_walk = planner.routes.walk - planner.routes.walk_by_roll
        assert planner.runs(plan) == (battle.action is None and plan.square not in sure_walk)


def check_planner(planner, dice):
    battle, figure = planner.battle, planner.figure
    check_every_action_is_offered(planner)
    kinds = ("attack", "aim", "first-aid", "work", "recover", "challenge")
    tools = [*map(Tool, kinds), *(Tool("cast", spell) for spell in figure.profile.spells)]
    squares = dice.sample(battle.board.around(figure.square, 6), 3)
    plans = [plan for tool in tools for plan in list(plans_with(planner, tool))[:2]]
    plans += [plan_at(planner, dice.choice([None, None, *tools]), square) for square in squares]
    plans += map(planner.act, (do.Ambush(), do.Reload(), do.Kneel(), do.GiveUpSpell()))
    plans += door_plans(planner) if planner.activated else []
    plans += map(planner.move, sorted(planner.routes.walk_by_roll | planner.routes.run_by_roll)[:2])
    for plan in plans:
        for way in planner.ways(plan) if isinstance(plan, Plan) else ():
            check_plan(planner, way)
    view_from(planner, squares[0])
    threats_to(battle, figure, battle.enemies(figure))


@pytest.mark.parametrize("seed", range(12))
def test_plans_and_prompts_in_random_battles(seed):
    scenario, dice = random_scenario(seed), Random(seed)
    battle = Battle(scenario, seed, [ASK_EVERYTHING] * len(scenario.sides))
    for _ in range(60):
        question, before = battle.question, battle.copy()
        if question is None:
            break
        if isinstance(question, ListQuestion):
            listed = {answer.choice for answer in prompt_for(battle, question).answers}
            on_board = answers_by_square(battle, question) if isinstance(question, OfferTrait) else {}
            assert listed | {answers[0] for answers in on_board.values()} == set(battle.choices())
        else:
            assert isinstance(question, BoardQuestion)
            check_planner(Planner(battle, question), dice)
        assert battle.copy() == before
        battle.apply(random_choice(battle))
