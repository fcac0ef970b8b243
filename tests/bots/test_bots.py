"""What must hold for every bot, under any rules."""

import pickle
from dataclasses import replace

import pytest

from skirmish.bots import ABOUT, BOTS, Snapshot, choose, fight, hint
from skirmish.content.scenarios.loading import load_scenario
from skirmish.rules import choices as do
from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.odds.dice import SeededDice
from skirmish.rules.standing_orders import ASK_EVERYTHING
from tests.bots.battlefields import COMMON_ACTIONS, mirrored, orders_in, wild
from tests.rules.sandbox import scenario_of

every_bot = pytest.mark.parametrize("name", BOTS)
WILD_BATTLES = {"random": 25, "quick": 60, "veteran": 15, "master": 4}


def seated(name, scenario):
    return [BOTS[name]] * len(scenario.sides)


def started(name, scenario, seed):
    return Battle(scenario, seed, [bot.orders for bot in seated(name, scenario)])


def test_every_bot_is_described():
    assert ABOUT.keys() == BOTS.keys()


@every_bot
def test_finishes_any_battle_with_legal_choices(name):
    for seed in range(WILD_BATTLES[name]):
        scenario = wild(seed)
        assert fight(scenario, seated(name, scenario), seed).outcome is not None


@every_bot
def test_stepping_saving_and_sending_to_a_worker_change_nothing(name):
    scenario = wild(3)
    battle = started(name, scenario, 7)
    while battle.question:
        before = battle.copy()
        choice = choose(BOTS[name], battle, 7)
        assert battle.copy() == before
        sent = pickle.loads(pickle.dumps(Snapshot.of(battle)))
        assert sent.choice(BOTS[name], sent.battle(), 7) == choice
        battle = Battle.resume(battle.record())
        battle.apply(choice)
    assert battle.events == fight(scenario, seated(name, scenario), 7).events


@every_bot
def test_the_dice_to_come_change_no_decision(name):
    battle = started(name, mirrored(5, figures=3), 1)
    while battle.question and battle.round <= 4:
        other = battle.clone()
        other.dice = SeededDice(len(battle.events) + 99)
        rolled, choice = battle.dice.counter, choose(BOTS[name], battle, 1)
        assert battle.dice.counter == rolled
        assert choose(BOTS[name], other, 1) == choice
        battle.apply(choice)


@pytest.mark.parametrize("name", ["quick", "veteran", "master"])
def test_the_order_of_sides_and_figures_changes_nothing(name):
    def ending(scenario):
        battle = fight(scenario, seated(name, scenario), 2)
        return battle.round, sorted((f.square, f.name, f.hit_points, f.state) for f in battle.figures)

    for seed in (2, 9):
        scenario = replace(mirrored(seed, figures=3), round_limit=8)
        reordered = tuple(figure._replace(side=1 - figure.side) for figure in reversed(scenario.figures))
        assert ending(scenario) == ending(replace(scenario, figures=reordered))


def test_random_tries_every_kind_of_thing():
    happened = [e for seed in range(40) for e in fight(wild(seed), seated("random", wild(seed)), seed).events]
    kinds = {event.kind for event in happened if isinstance(event, events.ActionSpent)}
    assert kinds >= COMMON_ACTIONS
    attacks = [event for event in happened if isinstance(event, events.Attacked)]
    assert any(modifier.cause == "feint" for attack in attacks for modifier in attack.chance.modifiers)
    assert any(modifier.cause == "knock-out" for attack in attacks for modifier in attack.chance.modifiers)


@pytest.mark.parametrize("name", ["quick", "veteran", "master"])
@pytest.mark.parametrize(
    "others",
    [
        {"a": {"like": "master-duellist"}},
        {"a": {"like": "knight"}},
        {"a": {"like": "sorcerer"}},
        {letter: {"like": "henchman"} for letter in "abcd"},
    ],
    ids=lambda others: others["a"]["like"],
)
def test_no_stand_off_lasts(name, others):
    drawing = " ".join(f"{'A' if letter == 'a' else '.'}{'.' * 9}{letter}" for letter in others)
    scenario = scenario_of(drawing, A={"skills": {"broadsword": 70, "dodge": 70}}, **others)
    battle = fight(replace(scenario, rules=Ruleset(sweep=False), round_limit=6), seated(name, scenario), 1)
    assert any(
        isinstance(event, events.Attacked | events.Struck | events.Challenged) for event in battle.events
    )


def test_veteran_outplays_quick():
    """An equal bot would win 65 of 100 battles about twice in a thousand tries."""
    veteran, quick = BOTS["veteran"], BOTS["quick"]
    wins = 0
    for seed in range(50):
        scenario = mirrored(seed, figures=4, size=(20, 14))
        wins += fight(scenario, (veteran, quick), seed).outcome.winner == 0
        wins += fight(scenario, (quick, veteran), seed).outcome.winner == 1
    assert wins >= 65


def test_a_hint_is_the_veterans_choice_with_a_reason_at_every_question():
    asked = set()
    for seed in range(8):
        scenario = wild(seed)
        battle = Battle(scenario, seed, [ASK_EVERYTHING] * len(scenario.sides), real_dice=[1])
        while battle.question and battle.round <= 5:
            advice = hint(battle)
            assert advice.choice == advice.plan[0] == orders_in(choose(BOTS["veteran"], battle, 0))[0]
            assert advice.why[0].isupper() and advice.why.endswith(".")
            asked.add(type(battle.question).__name__)
            battle.apply(advice.choice)
    assert asked >= {"ChooseOrder", "ChooseDefence", "ChooseDeclaration", "OfferAttack", "RollDice"}


def test_a_hint_gives_the_whole_plan_and_its_odds():
    swordsman = {"skills": {"broadsword": 60}}
    battle = Battle(
        scenario_of("A...a", A=swordsman, a={"hit_points": 3, "skills": {"dodge": 0, "broadsword": 0}})
    )
    advice = hint(battle)
    assert advice.plan == (do.Move(((1, 0), (2, 0), (3, 0))), do.Attack(1))
    assert "Strike a: 60% to wound and 60% to fell." in advice.why


def test_there_is_no_hint_once_the_battle_is_over():
    scenario = load_scenario("first-battle")
    with pytest.raises(do.IllegalChoiceError, match="over"):
        hint(fight(scenario, seated("quick", scenario)))
