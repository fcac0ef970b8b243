import pytest

from skirmish.rules import choices as do
from skirmish.rules import events, legal
from skirmish.rules.combat.attack_terms import terms_between
from skirmish.rules.play.referee_edits import SetHitPoints
from tests.rules.effects.house_rules import HELPLESS, HIT, MISS, SKILLED, SPECIAL, duel, having, strike
from tests.rules.sandbox import Sandbox, east

CLAWED = {"weapons": ["claws", "bite"], "skills": {"claws": 60, "bite": 45, "dodge": 0}}


@pytest.mark.parametrize("mishap", [5, 6])
def test_a_natural_weapon_fumbles_as_fists_do(mishap):
    battle = duel(CLAWED)
    strike(battle, 100, mishap)
    assert (battle["A"].prone, battle["A"].weapon.name) == (True, "claws")


def test_a_natural_weapon_parries_only_fists_and_is_never_disarmed():
    def ways(weapons):
        battle = duel({"weapons": weapons}, CLAWED)
        return [way.kind for way in terms_between(battle, *battle.figures).defences]

    assert (ways(["club"]), ways([])) == ([], ["parry"])
    battle = duel(having({"on": "hits", "do": "disarm"}), CLAWED)
    strike(battle, HIT, 1)
    assert battle["a"].weapon.name == "claws"


def test_a_natural_weapon_needs_no_changing_to():
    battle = duel({"weapons": ["club", "dagger", "claws"]})
    battle.play(do.Wield(1), do.Wield(2))
    assert battle.refusal(do.Wield(0)) == "A has already changed weapon this turn"


def test_with_no_special_a_special_blow_is_a_normal_one():
    battle = duel({**SKILLED, "gear": {"weapons": {"broadsword": {"like": "broadsword", "special": "none"}}}})
    strike(battle, SPECIAL, 4)
    assert (battle["a"].hit_points, battle["a"].bleeding) == (7, False)


def test_a_routine_is_at_full_skill_five_ranks_apart():
    battle = duel({**CLAWED, "routine": ["claw", "claw", "bite"]})
    strike(battle, MISS)
    assert [turn.rank for turn in battle.queue if turn.kind == "follow-up"] == [10, 5]
    battle.play(do.PASS, do.PASS, MISS, MISS)
    assert [event.chance.value for event in battle.all(events.Attacked)] == [60, 60, 45]
    assert battle["A"].weapon.name == "claws"


def test_hide_has_no_penalty_and_a_damage_bonus_may_be_given():
    battle = duel({**SKILLED, "damage_bonus": "+2D4", "armour": 8}, {**HELPLESS, "armour": 3})
    strike(battle, 60, 2, 7)
    assert battle["a"].hit_points == 12 - (3 + 7 - 3)


def test_a_beast_gives_no_first_aid_and_makes_no_challenge():
    battle = Sandbox("AB..a", A={"traits": "beast"}, a={"paper_tiger": True})
    battle.edit(SetHitPoints(1, 5))
    assert [kind for kind in ("first-aid", "challenge") if legal.actions(battle, battle["A"], kind)] == []
    battle.skip_to("B")
    assert all(legal.actions(battle, battle["B"], kind) for kind in ("first-aid", "challenge"))


def test_a_flyer_crosses_anything_but_walls_and_lands_where_it_can_stand():
    battle = Sandbox("A*~a=.#..", {"parting_blows": False}, A={"traits": "flying"})
    ends = {choice.path[-1][0] for choice in battle.choices() if isinstance(choice, do.Move)}
    assert ends == {1, 4, 5}
    assert battle.refusal(east(0, 2)) == "A cannot land in a gap"
    battle.play(east(0, 5))
    assert battle.moved == 5


def test_a_flyer_never_falls():
    battle = duel({**SKILLED, "traits": "shove"}, {**HELPLESS, "traits": "flying"}, "Aa~")
    strike(battle, HIT, manoeuvre="shove")
    assert (battle["a"].state, battle["a"].prone) == ("active", False)


@pytest.mark.parametrize(("steps", "dice", "lost"), [(3, (2,), 3), (4, (2, 6), 9)])
def test_a_rider_walks_ten_and_adds_a_die_after_four(steps, dice, lost):
    battle = duel({**SKILLED, "traits": "mounted"}, drawing=f"A{'.' * steps}a")
    assert legal.inches_left(battle, battle["A"]) == (10, 20)
    battle.play(east(0, steps))
    strike(battle, HIT, *dice)
    assert 12 - battle["a"].hit_points == lost


def test_a_rider_cannot_be_pushed():
    battle = duel(having({"on": "hits", "do": "push"}), {**HELPLESS, "traits": "mounted"}, "Aa..")
    strike(battle, HIT, 1)
    assert (battle["a"].square, battle["a"].gifts) == ((1, 0), ())


def test_a_creature_that_has_spat_still_gives_a_parting_blow():
    battle = duel({"like": "giant-spider", "weapons": ["web", "fangs"], "dex": 18}, drawing="Aa..")
    strike(battle, MISS)
    battle.play(do.PASS)
    battle.play(do.Move(((2, 0),)), MISS)
    assert [event.occasion for event in battle.all(events.Attacked)] == ["action", "parting-blow"]
