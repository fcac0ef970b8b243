"""A spell or an aimed shot whose target has gone, and return fire on a shooter in cover."""

import pytest

from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.choices import PASS, Aim, Ambush, Attack, Cast, GiveUpSpell, Kneel, Release
from skirmish.rules.combat.spells import begun, known_spell
from skirmish.rules.play.queue import moves_before, moves_before_spell
from skirmish.rules.play.referee_edits import MoveFigure
from skirmish.rules.questions import ChooseOrder, OfferAttack, TurnSpell
from skirmish.rules.standing_orders import StandingOrders
from tests.rules.sandbox import Sandbox, along

CASTER = {"pow": 16, "spells": ["lightning", "spark", "mend"]}
HELPLESS = {"skills": {"dodge": 0}, "weapons": []}
ARCHER = {"weapons": ["longbow"], "skills": {"longbow": 60, "dodge": 0}}
ASK = StandingOrders(lost_target="ask")
HIDE = along((4, 1), (4, 2))
MISS = 90


def hidden_target(others=".....", rules=None, orders=ASK):
    """A starts lightning at a, who steps behind the wall."""
    battle = Sandbox(f"A...a .###. ..... {others}", rules, orders=orders, A=CASTER, a=HELPLESS, b=HELPLESS)
    battle.play(Cast("lightning", 1), HIDE, PASS)
    return battle


def test_a_spell_with_no_legal_target_is_held_and_released_free_during_the_walk():
    battle = hidden_target()
    assert battle["A"].casting.held and battle.question == ChooseOrder(0, 0)
    assert battle.refusal(Release("lightning", 1)) == "A cannot see the target"
    assert battle.refusal(Ambush()) == "A must first release or give up the spell"
    battle.play(along((0, 1), (0, 2)), Release("lightning", 1), 7)
    assert (battle["a"].hit_points, battle["A"].magic_points, battle.action) == (12 - 7, 16 - 4, None)
    assert "cannot start another" in battle.refusal(Cast("spark", 1))
    battle.play(along((0, 1)), Ambush())
    assert battle["A"].ambush


def test_a_caster_may_cast_again_in_the_activation_after_a_release():
    battle = hidden_target()
    battle.play(along((0, 1), (0, 2)), Release("lightning", 1), 2, PASS, PASS)
    assert battle.refusal(Cast("spark", 1)) is None


@pytest.mark.parametrize(
    ("order", "end"), [(PASS, "unreleased"), (Kneel(), "unreleased"), (GiveUpSpell(), "given-up")]
)
def test_a_held_spell_does_not_outlast_the_next_activation(order, end):
    battle = hidden_target()
    battle.play(order)
    assert (battle["A"].casting, battle.last(events.SpellEnded).end) == (None, end)


def test_a_spell_may_be_turned_on_any_legal_target_and_leaves_the_caster_free_to_cast():
    battle = hidden_target("b....")
    battle.play(PASS)
    assert battle.question == TurnSpell(0, 0)
    assert battle.choices() == [PASS, Release("lightning", 2)]
    resumed = Battle.resume(battle.record())
    assert resumed.question == battle.question
    battle.play(Release("lightning", 2), 5)
    assert (battle["b"].hit_points, battle.last(events.SpellChanged).how) == (12 - 5, "turned")
    assert battle.refusal(Cast("spark", 2)) is None


def test_passing_on_a_new_target_holds_the_spell_and_standing_orders_turn_it():
    asked, unasked = hidden_target("b...."), hidden_target("b....", orders=StandingOrders())
    asked.play(PASS, PASS)
    unasked.play(PASS, 5)
    assert asked["A"].casting.held and unasked["b"].hit_points == 12 - 5


def test_a_spell_held_late_in_a_round_lands_no_second_time_and_waits_for_the_next_activation():
    battle = hidden_target(rules={"magic_timing": "ranks"})
    assert (battle.round, battle["A"].casting.held) == (2, True)
    assert [turn.kind for turn in battle.queue] == ["activation"]


def test_a_spell_still_under_way_cannot_be_released():
    battle = Sandbox("A...a", A=CASTER)
    battle.play(Cast("spark", 1))
    assert battle.refusal(Release("spark", 1)) == "The spell is still under way"


@pytest.mark.parametrize(("back", "end"), [((), "abandoned"), ((along((0, 1), (0, 0)),), "landed")])
def test_a_spell_is_lost_if_the_casters_own_move_broke_the_line(back, end):
    battle = Sandbox("A...a .###. ..... ..b..", A=CASTER, a=HELPLESS, b=HELPLESS)
    battle.play(Cast("spark", 1), along((0, 1), (0, 2)), *back, PASS, PASS, PASS, *[3] * len(back))
    assert battle.last(events.SpellEnded).end == end


def test_a_caster_that_kept_its_line_while_moving_may_still_hold():
    battle = Sandbox("A...a .###. .....", A=CASTER, a=HELPLESS)
    battle.play(Cast("spark", 1), along((1, 0)), PASS, HIDE, PASS)
    assert battle["A"].casting.held


def test_a_mend_follows_a_friend_who_walked_off():
    battle = Sandbox("AB.......a", A=CASTER)
    battle.play(Cast("mend", 1))
    battle.edit(MoveFigure(1, (4, 0)))
    battle.skip_to("A", 2)
    battle.play(along((1, 0), (2, 0), (3, 0)), Release("mend", 1), 4)
    assert battle.last(events.HitPointsChanged).figure == 1


def spoilt_aim(others, orders=ASK):
    battle = Sandbox(f"A...a .###. ..... {others}", orders=orders, A=ARCHER, a=HELPLESS, b=HELPLESS)
    battle.play(Aim(1, 2), HIDE, PASS)
    return battle


def test_a_shooter_whose_target_hides_may_take_another_shot_without_the_bonus():
    battle = spoilt_aim("..... b....")
    battle.play(PASS)
    assert battle.question == OfferAttack(0, 0, "other-shot", (2,))
    battle.play(Attack(2), MISS)
    shot = battle.last(events.Attacked)
    assert (shot.target, shot.chance.value, battle["A"].reaction) == (2, 60, True)


@pytest.mark.parametrize(("others", "answers"), [(".....", ()), ("..... b....", (PASS, PASS))])
def test_or_it_goes_into_ambush(others, answers):
    battle = spoilt_aim(others)
    battle.play(*answers)
    assert battle.last(events.AmbushChanged) == events.AmbushChanged(0, True)


@pytest.mark.parametrize(("drawing", "shooter"), [("A=.....a", {}), ("A......a", {"prone": True})])
def test_neither_cover_nor_lying_prone_protects_against_return_fire(drawing, shooter):
    battle = Sandbox(drawing, A=ARCHER | shooter, a=ARCHER | {"ambush": True})
    battle.play(Attack(1), MISS, MISS, PASS, Attack(0), MISS)
    reply, own_shot = battle.all(events.Attacked)[1:]
    assert (reply.occasion, reply.chance.value, own_shot.chance.value) == ("return-fire", 60, 30)


def test_return_fire_is_still_hard_for_the_ambushers_own_reasons():
    battle = Sandbox("A=.....a", A=ARCHER, a=ARCHER | {"ambush": True, "prone": True})
    battle.play(Attack(1), MISS, MISS)
    assert battle.last(events.Attacked).chance.value == 30


@pytest.mark.parametrize(
    ("timing", "foe_dex", "first"),
    [("next-round", 9, True), ("next-round", 18, True), ("ranks", 12, True), ("ranks", 11, False),
     ("ranks", 18, False), ("phase", 9, True)],
)  # fmt: skip
def test_whether_a_target_moves_before_the_spell_lands(timing, foe_dex, first):
    """The caster has DEX 15, so under `ranks` its 4 points land on 11, ahead of any activation there."""
    battle = Sandbox("A....a", {"magic_timing": timing}, A=CASTER, a={"dex": foe_dex})
    while battle.asked != "A":
        battle.play(PASS)
    caster = battle["A"]
    casting = begun(battle, caster, known_spell(caster, "lightning"), Cast("lightning", 1))
    assert moves_before_spell(battle, battle["a"], caster, casting) == first


def test_a_stunned_target_moves_before_no_aimed_shot():
    battle = Sandbox("A....a", A=ARCHER)
    assert moves_before(battle, battle["a"], 1, 10)
    battle["a"].stunned = 1
    assert not moves_before(battle, battle["a"], 1, 10)
