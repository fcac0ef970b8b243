import pytest

from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.choices import PASS, Attack, Cast, Declare, GiveUpSpell, Shown
from skirmish.rules.combat.attack_terms import terms_between
from skirmish.rules.combat.damage import usual_protection
from skirmish.rules.effects.on_table import combatant_of
from skirmish.rules.odds.dice import Dice
from skirmish.rules.play.referee_edits import MoveFigure, SetCondition
from skirmish.rules.questions import ChooseSpell, RollDice
from skirmish.rules.standing_orders import ASK_EVERYTHING
from tests.rules.sandbox import Sandbox, along, east, scenario_of

SPELLS = ["spark", "lightning", "fireburst", "mend", "ward", "keen-edge", "bind", "summon"]
SORCERER = {"pow": 16, "int": 12, "spells": SPELLS}
HELPLESS = {"skills": {"dodge": 0}, "weapons": []}
SOON = {"magic_timing": "ranks"}
LIGHTNING = Cast("lightning", 1)


def table(drawing="A.....a", rules=SOON, caster=None, **others):
    """Unless a test says otherwise, spells land before anybody else acts."""
    figures = {
        "a": {**HELPLESS, "dex": 2},
        "b": {**HELPLESS, "dex": 1},
        "B": {**HELPLESS, "dex": 3},
        **others,
    }
    return Sandbox(drawing, rules, A={**SORCERER, **(caster or {})}, **figures)


def until_it_lands(battle):
    while not battle.all(events.SpellEnded):
        battle.apply(Shown(battle.question.count) if isinstance(battle.question, RollDice) else PASS)
    landing = battle.events.index(battle.last(events.SpellEnded))
    return [event.turn for event in battle.events[:landing] if isinstance(event, events.TurnBegan)]


@pytest.mark.parametrize(("timing", "acts"), [("next-round", 2), ("phase", 1)])
def test_how_often_a_faster_foe_acts_before_the_spell_lands(timing, acts):
    battle = table(rules={"magic_timing": timing}, caster={"dex": 9}, a={**HELPLESS, "dex": 14})
    battle.play(*[PASS] * (timing != "phase"), LIGHTNING)
    assert sum(turn[1:3] == ("activation", 1) for turn in until_it_lands(battle)) == acts


@pytest.mark.parametrize(
    ("timing", "drawing", "spell", "dex", "lands"),
    [
        ("next-round", "A.a", "lightning", 14, (2, 14)),
        ("ranks", "A.a", "lightning", 14, (1, 10)),
        ("banded", "A.a", "lightning", 14, (1, 4)),
        ("banded", "A.a", "spark", 14, (1, 9)),
        ("banded", "A.a", "bind", 14, (1, 4)),
        ("banded", "A.a", "lightning", 10, (2, 10)),
        ("ranks", "Aa", "lightning", 14, (1, 5)),
        ("banded", "Aa", "lightning", 14, (2, 9)),
        ("next-round", "Aa", "lightning", 4, (2, 1)),
        ("phase", "Aa", "lightning", 14, (2, 9)),
    ],
)
def test_the_round_and_rank_of_landing(timing, drawing, spell, dex, lands):
    battle = table(drawing, {"magic_timing": timing}, {"dex": dex})
    battle.apply(Cast(spell, 1))
    rank = until_it_lands(battle)[-1].rank
    assert (battle.last(events.SpellEnded).casting.round, rank) == lands


def test_in_the_spell_phase_the_cleverest_starts_first_and_gives_up_its_activation():
    battle = table(rules={"magic_timing": "phase"}, a={**SORCERER, "int": 13, "dex": 2})
    assert (type(battle.question), battle.asked) == (ChooseSpell, "a")
    battle.play(Cast("ward", 1), PASS)
    assert "before the countdown" in battle.refusal(LIGHTNING)
    battle.play(PASS)
    assert (battle.round, battle["a"].enchantments[0].spell.name) == (2, "ward")


def test_what_a_caster_needs():
    assert table(caster={"pow": 15}).refusal(LIGHTNING) == "Casting needs POW 16"
    assert table(rules={"min_pow": 22}).refusal(LIGHTNING) == "Casting needs POW 22"
    assert "3 of the 4" in table(rules={"min_pow": 3}, caster={"pow": 3}).refusal(LIGHTNING)
    assert "engaged" in table("Aa", {"engaged_casting": False}).refusal(LIGHTNING)
    assert "range" in table("A" + "." * 12 + "a").refusal(LIGHTNING)


def test_only_a_one_point_spell_lets_the_caster_finish_its_walk():
    battle = table(rules={})
    battle.play(Cast("spark", 1), east(0, 2), PASS)
    assert (battle["A"].square, battle["A"].magic_points) == ((2, 0), 15)
    battle = table(rules={})
    battle.play(LIGHTNING)
    assert (battle.asked, battle["A"].magic_points) == ("a", 12)


@pytest.mark.parametrize(("int_roll", "still_casting"), [(60, True), (61, False)])
def test_a_caster_can_only_dodge_and_a_wound_forces_an_int_roll(int_roll, still_casting):
    battle = table("Aa", {}, a={"dex": 2}, orders=ASK_EVERYTHING)
    battle.play(LIGHTNING, Attack(0), 10)
    assert [way.kind for way in battle.question.ways] == ["dodge"]
    battle.play(PASS, 1, int_roll)
    assert bool(battle["A"].casting) == still_casting


def test_a_caster_has_no_reaction_and_may_walk_or_give_up():
    battle = table("Aa.. ....", {})
    battle.play(LIGHTNING, east(1, 1), PASS, along((1, 1)))
    assert battle.refusal(Attack(1)) == "A must first give up the spell"
    battle.play(GiveUpSpell(), Attack(1), 90, PASS, PASS)
    assert not battle.all(events.Reacted) and not battle.all(events.Struck)


@pytest.mark.parametrize(
    ("rules", "chance"),
    [
        ({"casting": "law"}, 55),
        ({"casting": "law", "law": Dice(flat=18)}, 40),
        ({"casting": "law", "allegiance": "chaos"}, 70),
        ({"casting": "law", "allegiance": "law"}, 40),
        ({"casting": "skill"}, 45),
        ({"casting": "skill", "allegiance": "chaos"}, 60),
    ],
)
def test_the_casting_roll(rules, chance):
    for number, end, dice in [(chance, "landed", [2]), (chance + 1, "failed", [])]:
        battle = table(rules=SOON | rules, caster={"chaos": 20, "law": 5, "skills": {"lightning": 45}})
        battle.play(LIGHTNING, number, *dice)
        assert battle.last(events.SpellEnded).end == end


def test_a_zone_changes_law_where_the_caster_stands():
    shrine = {"zones": {"shrine": ((0, 0),)}, "law_zones": {"shrine": 4}}
    battle = table(rules=SOON | {"casting": "law"}, scenario=shrine)
    battle.play(LIGHTNING, 90)
    assert battle.last(events.Tested).chance.value == 35


def test_law_may_be_rolled_once_a_battle():
    scenario = scenario_of("A.a", {"law": Dice.parse("2d8+6")})
    laws = {Battle(scenario, seed).law for seed in range(400)}
    assert laws == set(range(8, 23))


@pytest.mark.parametrize(("spell", "answers", "points"), [("spark", [PASS, 6], 2), ("lightning", [7], 7)])
def test_armour_counts_against_a_spark_but_not_lightning(spell, answers, points):
    battle = table(a={**HELPLESS, "armour": "ring-mail", "dex": 2})
    battle.play(Cast(spell, 1), *answers)
    assert battle.last(events.Struck).points == points


def test_any_successful_dodge_avoids_a_spell_and_counts_as_a_defence():
    battle = table(a={"skills": {"dodge": 50}, "dex": 2})
    battle.play(LIGHTNING, 50)
    assert (battle["a"].hit_points, battle["a"].defences) == (12, 1)


def test_a_fireburst_hits_friend_and_foe_that_its_centre_sees():
    battle = table("A..B... ....a#. ....#b.")
    battle.play(Cast("fireburst", square=(4, 1)), 3, 4)
    assert {name: 12 - battle[name].hit_points for name in "ABab"} == {"A": 0, "B": 3, "a": 4, "b": 0}


@pytest.mark.parametrize(
    ("cast", "dice"), [(Cast("fireburst", 1), [5]), (Cast("fireburst", square=(6, 0)), [])]
)
def test_an_area_follows_a_figure_but_not_a_square(cast, dice):
    battle = table("A.....a....", {})
    battle.play(cast, east(6, 3), PASS, *dice)
    assert battle["a"].hit_points == 12 - sum(dice)


def test_mend_heals_to_no_more_than_full_and_stops_bleeding():
    battle = table("ABa", caster={"dex": 5}, a={"dex": 20, "skills": {"broadsword": 60}})
    battle.play(Attack(1), 10, 2, PASS, Cast("mend", 1), 6)
    assert (battle["B"].hit_points, battle["B"].bleeding) == (12, False)


def test_a_ward_is_not_halved_renews_without_stacking_and_lasts_five_rounds():
    battle = table(caster={"armour": "half-plate"})
    battle.play(Cast("ward", 0), PASS, Cast("ward", 0))
    assert usual_protection(combatant_of(battle, battle["A"]), firearm=True).points == 4 + 3
    battle.skip_to("a", 6)
    assert usual_protection(combatant_of(battle, battle["A"])).points == 10
    battle.skip_to("A", 7)
    assert usual_protection(combatant_of(battle, battle["A"])).points == 7


def test_keen_edge():
    battle = table("A.Ba", B={"skills": {"broadsword": 50}, "dex": 3})
    battle.play(Cast("keen-edge", 1), Attack(2), 60, 4)
    assert (
        terms_between(battle, battle["B"], battle["a"]).chance.value,
        battle.last(events.Struck).points,
    ) == (60, 7)


@pytest.mark.parametrize(("number", "next_up"), [(80, "A"), (81, "a")])
def test_bind_stuns_for_one_activation_on_pow_against_pow(number, next_up):
    battle = table()
    battle.play(Cast("bind", 1), number)
    assert battle.asked == next_up


def test_a_summoned_tiger_has_its_own_id_and_acts_from_the_next_round():
    battle = table()
    battle.play(Cast("summon", square=(2, 0)))
    tiger = battle.figures[2]
    assert (tiger.side, tiger.square, tiger.hit_points) == (0, (2, 0), 3)
    battle.skip_to(tiger.name)
    assert battle.round == 2


def test_declarations_come_before_the_spell_phase_and_bind_it():
    rules = {"magic_timing": "phase", "declarations": "fastest-first"}
    battle = table(rules=rules, a={**SORCERER, "dex": 2})
    battle.play(Declare("attack"), Declare("cast"))
    assert (type(battle.question), battle.asked) == (ChooseSpell, "a")


def test_casters_of_equal_int_start_in_rank_order_and_a_spell_ends_an_ambush():
    battle = table(rules={"magic_timing": "phase"}, a={**SORCERER, "dex": 18, "ambush": True})
    battle.play(Cast("ward", 1))
    assert (battle.asked, battle["a"].ambush) == ("A", False)


def test_a_fumbled_dodge_of_a_spell_is_a_fall():
    battle = table(a={"skills": {"dodge": 50}, "dex": 2})
    battle.play(LIGHTNING, 100, 2)
    assert battle["a"].prone


@pytest.mark.parametrize(("condition", "end"), [("stunned", "stunned"), ("down", "fallen")])
def test_a_caster_who_is_stunned_or_down_loses_the_spell(condition, end):
    battle = table("A.....ab", {})
    battle.play(LIGHTNING)
    battle.edit(SetCondition(0, condition, True))
    assert battle.last(events.SpellEnded).end == end


def test_a_summoning_whose_square_is_taken_moves_a_legal_step():
    battle = table("####. A..B# ##### a....", {})
    battle.edit(MoveFigure(1, (1, 1)))
    battle.play(Cast("summon", square=(3, 1)), east(1, 2, row=1), PASS, PASS)
    assert battle.figures[3].square == (2, 1)
