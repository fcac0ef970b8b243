from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmish.rules.model.gear import Armour
from skirmish.rules.odds.dice import Dice, SeededDice
from skirmish.rules.scenes.bout import Bout, NotAllowedError
from skirmish.rules.scenes.events import Declaration, Ended, Out, PointsLost, Rolled
from skirmish.rules.scenes.forecast import forecast
from skirmish.rules.scenes.scene import FAR, NEAR, VERY_FAR, Gadget, Manoeuvre, Scene
from tests.rules.scenes.tables import Loaded, chase, contest, exchange, side

RAM = Manoeuvre("Ram", "drive", furthest=NEAR)
GUNS = Manoeuvre("Fire", "gunnery", heavy=2, uses=1, one_target=True)
PLATE = {"armour": Armour("half-plate", 7, 25, 20)}
CHAOTIC = {"chaos": 30, "law": 5}


def chances(events):
    return {each.side: each.chance.value for each in events if isinstance(each, Rolled)}


def test_points_are_a_fifth_of_the_skill_rounded_to_nearest():
    assert contest(side(72), side(58)).points == [14, 12]
    assert chase(side(86), side(45)).points == [17, 9]
    assert contest(side(0), side(73)).points == [1, 15]


def test_on_foot_points_come_from_dex_or_from_dex_and_con():
    scores = {"DEX": 14, "CON": 11}
    runners = side(50, scores=scores, points_from="dex"), side(50, scores=scores, points_from="dex-and-con")
    assert chase(*runners).points == [14, 13]


def test_a_characteristic_is_the_points_and_is_rolled_times_five():
    bout = contest(*(side(0, skill="con", scores={"CON": con}, sheet=PLATE) for con in (15, 9)))
    assert bout.points == [15, 9]
    assert chances(exchange(bout, 90, 90)) == {0: 75, 1: 45}


@pytest.mark.parametrize(
    ("dice", "points"),
    [
        ((50, 80, 4), [14, 8]),
        ((50, 10, 6), [8, 12]),  # a special beats a success, for one die
        ((2, 10, 11), [14, 1]),  # a critical takes two
        ((50, 20), [14, 12]),
        ((80, 90), [14, 12]),
        ((80, 100, 3), [14, 9]),  # a failure wins nothing, but the fumble costs
        ((100, 30, 5, 4), [5, 12]),
    ],
)
def test_an_exchange(dice, points):
    bout = contest(side(72), side(58))
    exchange(bout, *dice)
    assert bout.points == points


@pytest.mark.parametrize("die", [4, 6, 8, 10])
def test_the_contest_die(die):
    bout = contest(side(72), side(58), die=die)
    bout.declare(Declaration()), bout.declare(Declaration())
    bout.roll(dice := Loaded(1, 80, 2))
    assert dice.asked[-1] == (2, die)


def test_on_the_ladder_good_is_only_a_success_and_a_critical_one_die():
    bout = contest(side(60), side(60), grading="ladder")
    exchange(bout, 25, 55)
    exchange(bout, 10, 55, 1)
    assert bout.points == [12, 11]


def test_a_side_at_0_has_lost_and_both_at_0_is_a_draw():
    assert exchange(contest(side(72), side(10)), 50, 80, 2)[-1] == Ended((0,))
    assert exchange(contest(side(10), side(10)), 100, 100, 2, 4)[-1] == Ended(())


@pytest.mark.parametrize(
    ("allegiance", "persuade", "intimidate"), [("off", 60, 60), ("chaos", 35, 85), ("law", 35, 85)]
)
def test_chaos_hinders_persuasion_and_helps_intimidation(allegiance, persuade, intimidate):
    sides = (side(60, skill=skill, sheet=CHAOTIC) for skill in ("persuade", "intimidate"))
    assert chances(exchange(contest(*sides, allegiance=allegiance), 95, 95)) == {0: persuade, 1: intimidate}


def test_each_full_10_of_chaos_costs_1_cha():
    sides = (side(0, skill="cha", scores={"CHA": 14}, sheet=sheet) for sheet in (CHAOTIC, {"law": 40}))
    bout = contest(*sides, allegiance="chaos")
    assert bout.points == [12, 14]
    assert chances(exchange(bout, 95, 95)) == {0: 60, 1: 70}


@pytest.mark.parametrize(
    ("penalty", "dice", "climb", "drive"),
    [("all", (), 45, 45), ("physical", (), 50, 70), ("none", (), 70, 70), ("chance", (25, 26), 35, 70)],
)
def test_armour_hinders_as_the_rules_say(penalty, dice, climb, drive):
    bout = contest(side(70, skill="climb", sheet=PLATE), side(70, sheet=PLATE), armour_penalty=penalty)
    rolled = (dice[0], 90, dice[1], 90) if dice else (90, 90)
    assert chances(exchange(bout, *rolled)) == {0: climb, 1: drive}


def test_an_unset_range_is_1d4():
    scene = Scene("Test", "chase", (side(50), side(50), side(50, range=NEAR), side(50)))
    assert Bout(scene, Loaded(4, 1)).ranges == {1: VERY_FAR, 2: NEAR, 3: 0}


def test_higher_mov_declares_first_then_higher_dex():
    bout = chase(side(50, scores={"DEX": 12}), side(50, scores={"DEX": 15}), side(50, scores={"MOV": 12}))
    assert [bout.declare(Declaration())[0].side for _ in range(3)] == [2, 1, 0]


def test_a_manoeuvre_may_use_another_skill_and_heavy_guns_add_to_each_die():
    bout = chase(side(86, GUNS, skills={"gunnery": 40}), side(60))
    assert chances(exchange(bout, 1, 80, 5, declaring={0: Declaration(1)})) == {0: 40, 1: 60}
    assert bout.points == [17, 12 - 5 - 2 * 2]
    assert bout.obstacle(0, 1) == "Used up"


def test_ramming_needs_near_or_closer():
    bout = chase(side(86, RAM), side(45, range=FAR), side(45, range=VERY_FAR))
    with pytest.raises(NotAllowedError, match="near or closer"):
        bout.declare(Declaration(1))
    bout.set_range(2, NEAR)
    with pytest.raises(NotAllowedError, match="in reach"):
        bout.declare(Declaration(1, named=(1, 2)))
    assert bout.declare(Declaration(1))[0].declaration.named == (2,)


def test_the_quarry_rolls_once_against_each_pursuer_and_winners_steer():
    bout = chase(side(86), side(45), side(60))
    exchange(bout, 50, 80, 5, 4, 3)
    assert bout.points == [14, 5, 12]
    assert bout.steers == [(0, 1), (2, 2)]
    bout.steer(1), bout.steer(-1)
    assert bout.ranges == {1: FAR, 2: 0}


def test_the_range_moves_one_step_and_stays_on_the_track():
    bout = chase(side(86), side(45, range=VERY_FAR))
    exchange(bout, 50, 80, 1)
    for step in (1, -2):
        with pytest.raises(NotAllowedError):
            bout.steer(step)
    assert bout.steer(0)[0].range == VERY_FAR


def test_a_pursuer_who_is_not_named_loses_nothing_but_still_presses():
    only_first = {0: Declaration(named=(1,))}
    bout = chase(side(86), side(45), side(60))
    exchange(bout, 50, 30, 100, declaring=only_first)
    assert bout.points == [17, 9, 12]
    exchange(bout, 90, 80, 30, 6, declaring=only_first)
    assert bout.points == [11, 9, 12]


def test_the_quarrys_fumble_costs_it_once():
    bout = chase(side(86), side(45), side(60))
    exchange(bout, 100, 80, 80, 4)
    assert bout.points == [13, 9, 12]


def test_stunts_and_gadgets():
    bout = chase(side(86, gadgets=(Gadget("Oil", 30),)), side(70), side(80))
    declaring = {0: Declaration(stunt=10, gadget=0), 1: Declaration(stunt=20), 2: Declaration(stunt=5)}
    assert chances(exchange(bout, 90, 90, 90, declaring=declaring)) == {0: 56, 1: 10, 2: 35}
    with pytest.raises(NotAllowedError, match="gadget"):
        bout.declare(Declaration(gadget=0))
    with pytest.raises(NotAllowedError, match="at most 81"):
        bout.declare(Declaration(stunt=82))
    assert chances(exchange(bout, 90, 90, 90)) == {0: 86, 1: 70, 2: 80}


def test_a_pursuer_at_0_crashes_and_the_chase_goes_on_without_it():
    bout = chase(side(86), side(10, crash=Dice.parse("2D6")), side(20))
    assert exchange(bout, 50, 80, 80, 2, 1, 7)[-1] == Out(1, 7, 5)
    assert bout.steers == [(0, 2)]
    bout.steer(0)
    assert exchange(bout, 50, 80, 3)[-1] == Ended((0,))


def test_pursuers_win_together():
    assert exchange(chase(side(10), side(45), side(45)), 80, 30, 80, 2)[-1] == Ended((1, 2))


def test_dice_that_run_out_leave_the_exchange_to_be_rolled_again():
    bout = contest(side(72), side(58))
    with pytest.raises(IndexError):
        exchange(bout, 50, 100, 4)
    assert bout.points == [14, 12]
    exchange(bout, 50, 100, 4, 1)
    assert bout.points == [14, 7]


class LowestDice(Loaded):
    def roll(self, count, sides, owner=-1, purpose="", chance=None):
        return super().roll(count, sides) if sides == 100 else count


class HighestDice(Loaded):
    def roll(self, count, sides, owner=-1, purpose="", chance=None):
        return super().roll(count, sides) if sides == 100 else count * sides


@pytest.mark.parametrize("grading", ["standard", "ladder"])
def test_the_forecast_equals_every_pair_of_dice(grading):
    sides = side(186, GUNS, skills={"gunnery": 70}, gadgets=(Gadget("Oil", 30),)), side(120)
    declaring = {0: Declaration(1, 10, 0), 1: Declaration()}
    odds = forecast(chase(*sides, grading=grading), 0, declaring[0])
    lost, beaten = [0, 0], [0, 0]
    for extreme, *dice in product((LowestDice, HighestDice), range(1, 101), range(1, 101)):
        bout = chase(*sides, grading=grading)
        bout.declare(declaring[0]), bout.declare(declaring[1])
        for event in bout.roll(extreme(*dice)):
            if isinstance(event, PointsLost):
                lost[event.side] += event.points / 20_000
                beaten[event.side] += (event.to is not None) / 20_000
    assert [odds.taken, odds.dealt] == pytest.approx(lost)
    assert [odds.pairings[0].lose, odds.pairings[0].win] == pytest.approx(beaten)


@given(
    st.lists(st.integers(0, 250), min_size=2, max_size=4),
    st.sampled_from(["standard", "confirm", "ladder"]),
    st.sampled_from(["scale", "two-rolls", "flip"]),
    st.sampled_from(["all", "physical", "chance", "none"]),
    st.integers(0, 10**6),
)
def test_random_chases_end_and_refusals_change_nothing(skills, grading, difficulty, penalty, seed):
    sides = (side(skill, RAM, GUNS, sheet=PLATE, gadgets=(Gadget("Oil", 40),)) for skill in skills)
    bout = chase(*sides, grading=grading, difficulty=difficulty, armour_penalty=penalty)
    dice = SeededDice(seed)
    while not bout.over:
        assert bout.exchange < 2000
        before = repr(
            [getattr(bout, name) for name in ("points", "ranges", "declared", "steers", "uses_left")]
        )
        try:
            if bout.steering:
                bout.steer(dice.roll(1, 3) - 2)
            elif bout.declarer is None:
                bout.roll(dice)
            else:
                gadget = 0 if dice.roll(1, 6) == 1 else None
                bout.declare(Declaration(dice.roll(1, 3) - 1, max(0, dice.roll(1, 60) - 40), gadget))
        except NotAllowedError:
            assert before == repr([bout.points, bout.ranges, bout.declared, bout.steers, bout.uses_left])
        assert min(bout.points) >= 0
        assert all(0 <= distance <= VERY_FAR for distance in bout.ranges.values())
