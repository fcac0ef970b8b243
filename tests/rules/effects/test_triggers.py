import pytest

from skirmish.rules import choices as do
from skirmish.rules import events
from skirmish.rules.odds.forecast import forecast
from skirmish.rules.play.referee_edits import SetHitPoints
from skirmish.rules.questions import OfferTrait
from skirmish.rules.standing_orders import StandingOrders
from tests.rules.effects.house_rules import (
    HELPLESS,
    HIT,
    MISS,
    SKILLED,
    SPECIAL,
    duel,
    end_round,
    having,
    strike,
)
from tests.rules.sandbox import Sandbox

FENCER = {"weapons": ["rapier"], "traits": "riposte", "skills": {"rapier": 60, "dodge": 60}}
SHOVER = {**SKILLED, "traits": "shove"}


def occasions(battle):
    return [(battle.figures[event.figure].name, event.occasion) for event in battle.all(events.Attacked)]


def test_a_riposte_needs_a_special_parry_and_comes_once_a_round():
    battle = Sandbox("AaB C..", {"repeat_defence": 0}, A=SKILLED, B=SKILLED, C=SKILLED, a=FENCER)
    strike(battle, HIT, HIT)
    battle.play(do.PASS)
    strike(battle, HIT, SPECIAL, MISS)
    battle.play(do.PASS)
    strike(battle, HIT, SPECIAL)
    assert occasions(battle) == [("A", "action"), ("B", "action"), ("a", "free-attack"), ("C", "action")]
    battle.skip_to("A", 2)
    strike(battle, HIT, SPECIAL, MISS)
    assert occasions(battle)[-1] == ("a", "free-attack")


def test_the_forecast_gives_a_ripostes_chance_and_its_harm():
    battle = duel(SKILLED, FENCER)
    odds = forecast(battle, *battle.figures)
    # Of 60, 3 are critical and 9 special. A critical is stopped only by another.
    assert odds.triggers[0].chance == pytest.approx(0.03 * 0.03 + 0.57 * 0.12)
    assert odds.backlash == pytest.approx(
        odds.triggers[0].chance * forecast(battle, *battle.figures[::-1]).mean
    )


def test_a_free_attack_sets_off_no_other():
    both = having({"on": "attacks", "do": "attack"}, {"on": "is-missed", "do": "attack"})
    battle = duel(both, both)
    strike(battle, MISS, MISS, MISS)
    assert occasions(battle) == [("A", "action"), ("A", "free-attack"), ("a", "free-attack")]


def test_regeneration_heals_only_the_hurt_and_never_past_full():
    battle = duel(SKILLED, {**HELPLESS, "traits": "regeneration"})
    end_round(battle)
    strike(battle, HIT, 3)
    end_round(battle, 3)
    assert battle["a"].hit_points == 11
    end_round(battle, 3)
    assert battle["a"].hit_points == 12


@pytest.mark.parametrize(("con_roll", "left"), [(60, 10), (61, 4)])
def test_venom_is_resisted_or_bites_three_times(con_roll, left):
    battle = duel({**SKILLED, "traits": "venom"})
    strike(battle, HIT, 1, con_roll)
    for _ in range(5):
        end_round(battle)
    assert (battle["a"].hit_points, battle["a"].gifts) == (left, ())


def test_a_trip_can_only_be_dodged_and_does_no_damage():
    battle = duel({**SKILLED, "traits": "trip"}, {"skills": {"broadsword": 150, "dodge": 30}})
    strike(battle, HIT, 31, manoeuvre="trip")
    assert (battle.last(events.Defended).defence.kind, battle["a"].prone, battle["a"].hit_points) == (
        "dodge",
        True,
        12,
    )


@pytest.mark.parametrize("target", [{"siz": 21}, {"traits": "mounted"}])
def test_the_huge_and_the_mounted_cannot_be_tripped(target):
    battle = duel({**SKILLED, "traits": "trip"}, target)
    assert battle.refusal(do.Attack(1, manoeuvre="trip")) == "A cannot use trip in this attack"
    assert battle.refusal(do.Attack(1, manoeuvre="shove")) == "A has no manoeuvre called shove"


def test_a_lunge_opens_the_attackers_guard_until_its_next_activation():
    battle = duel({**SKILLED, "traits": "lunge"}, SKILLED)
    strike(battle, HIT, 1, manoeuvre="lunge")
    assert battle.last(events.Defended).defence.chance.value == 30
    assert forecast(battle, *battle.figures[::-1]).defence.chance.value == 30
    end_round(battle)
    assert forecast(battle, *battle.figures[::-1]).defence.chance.value == 60


def test_triggers_act_in_their_order_and_read_their_conditions_first():
    deeds = [
        {"do": "push"},
        {"do": "knock-down"},
        {"do": "disarm"},
        {"do": "stun"},
        {"do": "damage", "amount": 1},
    ]
    standing = {"on": "hits", "when": {"foe.prone": False, "foe.hit_points": 10}}
    battle = duel(having(*({**standing, **deed} for deed in deeds)), drawing="Aa..")
    strike(battle, HIT, 1)
    assert [event.does for event in battle.all(events.Triggered)] == [
        "damage",
        "stun",
        "disarm",
        "knock-down",
        "push",
    ]
    target = battle["a"]
    assert (target.hit_points, target.stunned, target.weapon.name, target.prone, target.square) == (
        9,
        1,
        "fist",
        True,
        (2, 0),
    )


def test_damage_by_a_trigger_ignores_armour_and_sets_off_nothing():
    thorns = {"on": "is-wounded", "do": "damage", "amount": 3}
    battle = duel(having(thorns, base={**SKILLED, "armour": 9}), having(thorns, base=HELPLESS))
    strike(battle, HIT, 1)
    assert [figure.hit_points for figure in battle.figures] == [9, 10]


def test_a_trait_can_give_itself():
    battle = duel(having({"on": "wounds", "do": "give", "trait": "rule"}, base=HELPLESS))
    strike(battle, 5, 1)
    battle.play(do.PASS, do.Attack(0), 5, 1)
    assert [gift.trait.name for figure in battle.figures for gift in figure.gifts] == ["rule", "rule"]


@pytest.mark.parametrize(
    ("drawing", "ends", "attacker", "cornered"),
    [
        ("Aa...", (3, 0), (1, 0), False),
        ("Aa.#", (2, 0), (1, 0), False),
        ("Aa#", (1, 0), (0, 0), True),
        ("Aab", (1, 0), (0, 0), True),
    ],
)
def test_a_push_goes_straight_away_and_the_attacker_follows(drawing, ends, attacker, cornered):
    battle = duel(SHOVER, drawing=drawing)
    strike(battle, HIT, manoeuvre="shove")
    assert (battle["a"].square, battle["A"].square) == (ends, attacker)
    assert [gift.trait.name for gift in battle["a"].gifts] == ["cornered"] * cornered


@pytest.mark.parametrize(("roll", "state"), [(45, "active"), (46, "removed")])
def test_at_a_gap_it_rolls_dex_less_its_armours_physical(roll, state):
    battle = duel(SHOVER, {**HELPLESS, "armour": "full-plate"}, "Aa.~b")
    strike(battle, HIT, roll, manoeuvre="shove")
    assert (battle["a"].state, battle["a"].prone) == (state, True)


def test_the_bearer_picks_a_friend_or_declines():
    rally = having({"on": "activation", "do": "heal", "to": "friend", "within": 2, "amount": 2, "may": True})
    battle = Sandbox("BAC.D.....a", orders=StandingOrders(traits="choices"), A=rally)
    for name in "BCD":
        battle.edit(SetHitPoints(battle[name].id, 5))
    end_round(battle)
    assert isinstance(battle.question, OfferTrait)
    assert battle.choices() == [do.PASS, do.UseTrait(1), do.UseTrait(2)]
    battle.play(do.UseTrait(2))
    assert [battle[name].hit_points for name in "BCD"] == [5, 7, 5]


def test_a_step_draws_no_parting_blow():
    battle = duel(
        having({"on": "attacks", "do": "step", "amount": 2}),
        SKILLED,
        "..Aa",
        orders=StandingOrders(traits="choices"),
    )
    strike(battle, MISS, do.UseTrait(square=(0, 0)))
    assert (battle["A"].square, len(battle.all(events.Attacked))) == ((0, 0), 1)


def test_a_spell_sets_off_its_targets_triggers_by_its_tags():
    caster = {"pow": 16, "spells": ["fireburst"]}
    battle = Sandbox(
        "A....a", {"magic_timing": "ranks"}, A=caster, a={"like": "troll", "skills": {"dodge": 0}, "dex": 3}
    )
    battle.play(do.Cast("fireburst", 1), 8)
    end_round(battle)
    assert (battle["a"].profile.hit_points - battle["a"].hit_points, battle["a"].gifts[0].trait.name) == (
        5,
        "seared",
    )


def test_a_failure_is_rerolled_while_uses_last_but_a_fumble_never():
    battle = duel(having({"on": "misses", "do": "reroll", "limit": "battle", "uses": 2}))
    for number, dice in enumerate([(MISS, MISS + 1), (MISS, HIT, 1), (MISS,)], 2):
        strike(battle, *dice)
        battle.skip_to("A", number)
    rolls = [(event.roll.rerolled, event.roll.number) for event in battle.all(events.Attacked)]
    assert rolls == [(MISS, MISS + 1), (MISS, HIT), (None, MISS)]
    fumbler = duel({**SKILLED, "traits": "lucky"})
    strike(fumbler, 100, 1)
    assert fumbler.all(events.Fumbled) and not fumbler.all(events.Triggered)


def test_the_forecast_counts_the_rerolls_of_both_parties():
    lucky = {**SKILLED, "traits": "lucky"}
    battle = duel(lucky, lucky)
    odds = forecast(battle, *battle.figures)
    # Of 60: 3 criticals, 9 specials, 48 successes, 37 failures and 3 fumbles.
    assert odds.hit == pytest.approx(0.6 * 1.37)
    stopped = 0.03 * 0.03 + 0.09 * 0.12 + 0.48 * 0.6
    assert odds.lands == pytest.approx(0.6 * 1.37 - stopped * 1.37**2)
    assert odds.traits == ["lucky"]


def test_a_trait_that_was_given_can_be_taken_away():
    rule = having(
        {"on": "wounds", "do": "give", "to": "self", "trait": "charge"},
        {"on": "misses", "do": "take", "trait": "charge"},
    )
    battle = duel(rule)
    strike(battle, HIT, 1)
    assert [gift.trait.name for gift in battle["A"].gifts] == ["charge"]
    battle.skip_to("A", 2)
    strike(battle, MISS)
    assert battle["A"].gifts == ()
