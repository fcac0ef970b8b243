import pytest

from skirmish.rules import events
from skirmish.rules.choices import PASS, Aim, Ambush, Attack, Declare, Reload, Shown, Wield
from skirmish.rules.model.figure import FISTS
from skirmish.rules.questions import RollDice
from tests.rules.sandbox import Sandbox, along, east

MISS = 90


def order_of(battle):
    return "".join(battle.figures[turn.figure].name for turn in (battle.turn, *battle.queue))


def test_ranks_then_missiles_then_length_then_skill():
    battle = Sandbox(
        "A.B.C.a.b.c",
        A={"dex": 10, "weapons": ["dagger"], "skills": {"dagger": 99}},
        B={"dex": 10, "weapons": ["spear"]},
        C={"dex": 10, "weapons": ["mace"], "skills": {"mace": 60}},
        a={"dex": 10, "weapons": ["mace"], "skills": {"mace": 61}},
        b={"dex": 10, "weapons": ["longbow"]},
        c={"dex": 11, "weapons": []},
    )
    assert order_of(battle) == "cbBaCA"


def test_a_d10_is_added_to_dex_each_round():
    battle = Sandbox("A.a", rules={"initiative": "dex-d10"})
    battle.play(1, 10)
    assert (order_of(battle), battle["A"].rank, battle["a"].rank) == ("aA", 16, 24)
    battle.play(PASS, PASS, 5, 5)
    assert order_of(battle) == "Aa"


def with_dagger(dex, drawing="Aa"):
    return Sandbox(drawing, A={"dex": dex, "weapons": ["dagger"], "skills": {"dagger": 70}}, a={"dex": 3})


@pytest.mark.parametrize(("dex", "ranks"), [(12, [12, 7, 2]), (9, [9, 4]), (20, [20, 15, 10]), (5, [5])])
def test_a_dagger_follows_up_every_five_ranks(dex, ranks):
    battle = with_dagger(dex)
    battle.apply(Attack(1))
    while battle.round == 1:
        battle.apply(Shown(MISS) if isinstance(battle.question, RollDice) else PASS)
    assert [e.turn.rank for e in battle.all(events.TurnBegan) if e.turn.figure == 0][:-1] == ranks
    assert [event.chance.value for event in battle.all(events.Attacked)] == [70, 50, 30][: len(ranks)]


def follow_ups(battle):
    return [turn.rank for turn in battle.queue if turn.kind == "follow-up"]


def test_follow_ups_allow_one_inch_in_the_whole_activation():
    battle = with_dagger(12, "A.a ...")
    battle.play(east(0, 1), Attack(1), MISS)
    assert follow_ups(battle) == [7, 2]
    battle.play(along((1, 1)))
    assert follow_ups(battle) == []
    battle = with_dagger(12, "A..a")
    battle.play(east(0, 2), Attack(1), MISS)
    assert follow_ups(battle) == []


@pytest.mark.parametrize("mishap", [(MISS, Wield(FISTS)), (100, 1), (100, 5)])
def test_follow_ups_end_with_the_weapon_or_a_lost_action(mishap):
    battle = with_dagger(12)
    battle.play(Attack(1), *mishap)
    assert follow_ups(battle) == []


def test_one_free_change_of_weapon():
    battle = Sandbox("A.a", A={"weapons": ["musket", "rapier"]})
    battle.play(Wield(1))
    assert battle.refusal(Wield(0)) == "A has already changed weapon this turn"


def shooter(weapon="musket", dex=15, **more):
    return {"weapons": [weapon], "skills": {weapon: 65}, "dex": dex, **more}


def test_an_aimed_shot_gains_a_tenth_a_wait_and_comes_before_activations_on_its_rank():
    battle = Sandbox("A.....a", A=shooter(armour="hard-leather"), a={"dex": 5})
    assert battle.refusal(Aim(1, 3)) == "Rank 15 allows 1 to 2 waits"
    battle.play(Aim(1, 2), MISS)
    assert battle.last(events.Attacked).chance.value == 65 - 5 + 2 * 7
    assert battle.asked == "a"


def test_a_wound_spoils_an_aim_and_leaves_the_weapon_loaded():
    battle = Sandbox("A.....a", A=shooter(), a=shooter("longbow", 14))
    battle.play(Aim(1), Attack(0), 50, 90, 1, PASS)
    assert (battle.last(events.Cancelled).why, battle["A"].items[0].shots, battle.round) == ("wounded", 1, 2)


def test_an_aim_is_lost_when_the_target_leaves_sight():
    battle = Sandbox("A...a ####. .....", A=shooter())
    battle.play(Aim(1), along((4, 1), (4, 2)), PASS)
    assert (battle.last(events.Cancelled).why, battle["A"].items[0].shots) == ("no-target", 1)


def test_reloading_takes_actions_that_need_not_be_in_a_row():
    battle = Sandbox("A.....a", A=shooter(unloaded=True))
    assert battle.refusal(Attack(1)) == "The musket needs 2 more actions to reload"
    battle.play(Reload(), PASS, PASS, PASS, PASS)
    assert battle.refusal(Attack(1)) == "The musket needs 1 more action to reload"
    battle.play(Reload(), PASS, PASS)
    assert battle.refusal(Attack(1)) is None
    assert "engaged" in Sandbox("Aa", A=shooter(unloaded=True)).refusal(Reload())


@pytest.mark.parametrize(
    ("weapon", "shots"), [("revolver", 6), ("rifle", 5), ("javelin", 3), ("crossbow", 1)]
)
def test_shots_to_a_load(weapon, shots):
    battle = Sandbox("A.....a", A=shooter(weapon))
    for _ in range(shots):
        battle.play(Attack(1), MISS, PASS, PASS)
    assert battle.refusal(Attack(1))
    assert battle["A"].weapon.name == ("fist" if weapon == "javelin" else weapon)


@pytest.mark.parametrize("number", [95, 100])
def test_a_misfire_wastes_the_shot_and_is_never_a_fumble(number):
    battle = Sandbox("A..a", A=shooter())
    battle.play(Attack(1), number)
    assert (battle.last(events.Attacked).misfired, battle["A"].items[0].shots) == (True, 0)


@pytest.mark.parametrize(("declarations", "first"), [("fastest-first", "A"), ("slowest-first", "a")])
def test_a_figure_takes_the_kind_of_action_declared_or_none(declarations, first):
    battle = Sandbox("A.a......", rules={"declarations": declarations})
    assert battle.asked == first
    battle.play(Declare("ambush"), Declare("ambush"), east(0, 1))
    assert battle.refusal(Attack(1)) == "A declared ambush for this round"
    assert battle.refusal(Ambush()) is battle.refusal(PASS) is None
