"""Small positions with a plain right answer. A is always the figure to decide."""

from collections import Counter
from dataclasses import replace

import pytest

from skirmish.bots import BOTS, choose, fight
from skirmish.rules import choices as do
from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.scenario import Goal, Task
from skirmish.rules.questions import ChooseDefence, ChooseOrder, OfferAttack
from skirmish.rules.standing_orders import ASK_EVERYTHING
from tests.benchmarks.occasions import count_occasions, released_share
from tests.bots.battlefields import mirrored, orders_in, profile
from tests.rules.sandbox import Sandbox, marks, scenario_of

SWORD = {"skills": {"broadsword": 65, "dodge": 40}}
BOW = {"weapons": ["longbow"], "skills": {"longbow": 70, "dodge": 30}}
MUSKET = {"weapons": ["musket", "bayonet"], "skills": {"musket": 60, "bayonet": 35, "dodge": 30}}
WIZARD = {"weapons": ["staff"], "pow": 17, "int": 12, "spells": ["fireburst"]}
THINKERS = ("veteran", "master")

thinkers = pytest.mark.parametrize("bot", THINKERS)
all_but_random = pytest.mark.parametrize("bot", ("quick", *THINKERS))


def position(drawing, rules=None, scenario=None, **figures):
    """Everybody is a swordsman unless given other keys."""
    named = {letter: figures.get(letter, SWORD) for letter in drawing if letter.isalpha()}
    return Battle(scenario_of(drawing, rules, scenario, **named))


def named(battle, name):
    return next(figure for figure in battle.figures if figure.name == name)


def activation(bot, battle):
    """The orders that the bot gives the figure whose turn it is, up to the end of that turn."""
    orders, turn = [], (battle.round, battle.turn)
    while battle.question and (battle.round, battle.turn) == turn:
        choice = choose(BOTS[bot], battle, 0)
        orders += orders_in(choice)
        battle.apply(choice)
    return orders


def first_order(bot, battle):
    return orders_in(choose(BOTS[bot], battle, 0))[0]


def action(bot, battle):
    return next((order for order in activation(bot, battle) if type(order) in do.ACTION_KINDS), None)


def play(bot, battle, rounds):
    """Side 0 is the bot's, and every other figure stands idle."""
    while battle.question and battle.round <= rounds:
        battle.apply(choose(BOTS[bot], battle, 0) if battle.question.side == 0 else do.PASS)


@thinkers
def test_takes_cover(bot):
    drawing = """
        ....................
        .A..................
        ..=................a
        ....................
    """
    battle = position(drawing, A=BOW, a=BOW)
    assert isinstance(action(bot, battle), do.Attack | do.Aim)
    assert battle.board.sight.gives_cover(named(battle, "a").square, named(battle, "A").square)


@thinkers
def test_reloads_out_of_sight(bot):
    drawing = """
        ....................
        .A.................a
        ...#................
        ...#................
        ...#................
        ...#................
        ...#................
    """
    battle = position(drawing, A=MUSKET | {"unloaded": True}, a=BOW)
    assert action(bot, battle) == do.Reload()
    assert not battle.board.sees(named(battle, "a").square, named(battle, "A").square)


@thinkers
def test_gangs_up_on_the_enemy_that_a_friend_is_fighting(bot):
    drawing = """
        .......
        a..A..b
        ......B
    """
    battle = position(drawing, a=SWORD | {"dex": 9}, b=SWORD | {"dex": 9})
    assert action(bot, battle).target == named(battle, "b").id


@thinkers
@pytest.mark.parametrize("worn", "ab")
def test_strikes_at_a_worn_defence(bot, worn):
    battle = position("aAb", a=SWORD | {"dex": 9}, b=SWORD | {"dex": 9})
    named(battle, worn).defences = 1
    assert first_order(bot, battle) == do.Attack(named(battle, worn).id)


@all_but_random
@pytest.mark.parametrize("hurt", "ab")
def test_finishes_the_wounded(bot, hurt):
    battle = position("aAb")
    named(battle, hurt).hit_points = 5
    assert first_order(bot, battle) == do.Attack(named(battle, hurt).id)


@thinkers
def test_lays_an_ambush_for_a_swordsman_behind_a_wall(bot):
    drawing = """
        A#a
        .#.
        .#.
        .#.
        .#.
        .#.
        .#.
        ...
    """
    assert action(bot, position(drawing, A=MUSKET)) == do.Ambush()


@thinkers
def test_holds_an_ambush_for_point_blank(bot):
    battle = Sandbox("A......a", orders=ASK_EVERYTHING, A=MUSKET | {"dex": 10, "ambush": True}, a=SWORD)
    battle.apply(do.Move(tuple((x, 0) for x in range(6, 0, -1))))
    while (answer := choose(BOTS[bot], battle, 0)) == do.PASS:
        battle.apply(answer)
    assert isinstance(battle.question, OfferAttack)
    assert battle["a"].square == (2, 0)  # DEX 10 has point blank within 2 squares


@thinkers
def test_lets_a_far_enemy_pass_for_one_about_to_charge(bot):
    drawing = "b....A" + "." * 18 + "*a"
    battle = Sandbox(drawing, orders=ASK_EVERYTHING, A=MUSKET | {"dex": 10, "ambush": True}, a=SWORD, b=SWORD)
    battle.apply(do.Move(((24, 0),)))
    assert battle.question.occasion == "waylay"
    assert choose(BOTS[bot], battle, 0) == do.PASS


@thinkers
def test_goes_round_a_covered_lane(bot):
    drawing = """
        #####b#####
        #####.#####
        #####.#####
        #####.#####
        ###A...a###
        ###..#..###
        ###.....###
    """
    battle = position(drawing, A=SWORD | {"mov": 14}, a=SWORD, b=MUSKET | {"ambush": True})
    straight = Sandbox(drawing, A=SWORD, b=MUSKET | {"ambush": True})
    straight.apply(do.Move(((4, 4), (5, 4), (6, 4))))
    assert straight.all(events.Reacted)

    assert action(bot, battle) == do.Attack(named(battle, "a").id)
    assert not any(isinstance(event, events.Reacted) for event in battle.events)


@thinkers
def test_plate_soaks_the_lane_that_a_frail_figure_keeps_out_of(bot):
    drawing = """
        B#...........
        A#...........
        .#..........a
        .............
    """
    plate = {"armour": "full-plate", "skills": {"broadsword": 110}}

    def is_shot_at(keys):
        battle = position(drawing, A=keys, a=BOW | {"ambush": True})
        activation(bot, battle)
        return any(isinstance(event, events.Reacted) for event in battle.events)

    assert is_shot_at(plate)
    assert not is_shot_at({"hit_points": 5, "skills": {"broadsword": 50, "dodge": 5}})


@thinkers
def test_rushes_a_reloading_musketeer(bot):
    battle = position("a.....A.....b", a=SWORD | {"dex": 9}, b=MUSKET | {"unloaded": True})
    assert action(bot, battle).target == named(battle, "b").id


@thinkers
def test_rushes_a_caster(bot):
    helpless = {"weapons": ["staff"], "dex": 9}
    battle = position("a.....A.....b", a=helpless, b=WIZARD | {"dex": 18})
    battle.apply(do.Cast("fireburst", 0))
    assert action(bot, battle).target == named(battle, "b").id


@thinkers
@pytest.mark.parametrize("mark", [{"square": (2, 2)}, {"target": 0}, {"target": 1}])
def test_scatters_from_a_coming_fireburst(bot, mark):
    drawing = """
        ....~.......
        ....~.......
        ..AB~......a
        ....~.......
        ....~.......
    """
    battle = position(drawing, A=BOW, B=BOW | {"dex": 17}, a=WIZARD | {"dex": 16})
    battle.apply(do.PASS)
    battle.apply(do.Cast("fireburst", **mark))
    activation(bot, battle)
    assert distance(named(battle, "A").square, mark.get("square", named(battle, "B").square)) > 1


@all_but_random
def test_feints_against_a_master(bot):
    master = {"skills": {"broadsword": 150}}
    assert action(bot, position("Aa", A=master, a=master)).feint > 40


@all_but_random
def test_kneels_to_reload_under_fire(bot):
    battle = position("A" + "." * 25 + "a", A=MUSKET | {"unloaded": True}, a=BOW)
    assert activation(bot, battle)[-2:] == [do.Reload(), do.Kneel()]


@thinkers
def test_kneels_behind_a_shield_against_a_deadly_bolt(bot):
    shooter = {"weapons": ["crossbow"], "skills": {"crossbow": 70}}
    target = {"shield": "tower-shield", "hit_points": 7, "skills": {"dodge": 10}}
    battle = Sandbox("A" + "." * 20 + "a", orders=ASK_EVERYTHING, A=shooter, a=target)
    battle.play(do.Attack(1), 50)
    assert isinstance(battle.question, ChooseDefence)
    assert choose(BOTS[bot], battle, 0) == do.Defend("block", kneel=True)


@thinkers
def test_saves_its_defence_for_the_blow_that_matters(bot):
    knife = {"weapons": ["dagger"], "skills": {"dagger": 60}}
    halberd = {"weapons": ["halberd"], "skills": {"halberd": 80}}
    plate = {"armour": "half-plate", "skills": {"broadsword": 90}}
    battle = Sandbox("AaB", orders=ASK_EVERYTHING, A=knife, B=halberd, a=plate)
    battle.play(do.Attack(2), 50)
    assert choose(BOTS[bot], battle, 0) == do.PASS


@thinkers
def test_brings_a_fallen_friend_round(bot):
    battle = position("AB.#a", A={"skills": {"first-aid": 80}})
    friend = named(battle, "B")
    friend.hit_points, friend.untreated = 2, 1
    battle.set_state(friend, "down")
    assert first_order(bot, battle) == do.FirstAid(friend.id)


@all_but_random
def test_mends_a_friend_by_magic(bot):
    battle = position("AB.#a", A=WIZARD | {"spells": ["mend"]})
    named(battle, "B").hit_points = 4
    assert first_order(bot, battle) == do.Cast("mend", named(battle, "B").id)


@all_but_random
def test_uses_a_spell_that_a_player_made_up(bot):
    scenario = scenario_of("A.....~~a", A=WIZARD, a=SWORD)
    wizard = scenario.figures[0].profile
    frost = replace(wizard.spells[0], name="frost", area=0, stuns=2, points=2)
    placed = scenario.figures[0]._replace(profile=replace(wizard, spells=(frost,)))
    battle = Battle(replace(scenario, figures=(placed, scenario.figures[1])))
    assert action(bot, battle) == do.Cast("frost", 1)


@thinkers
def test_challenges_a_tiger_that_it_cannot_reach(bot):
    battle = position("A~~a", A={"skills": {"intimidate": 80}}, a={"paper_tiger": True})
    assert action(bot, battle) == do.Challenge(1)


@all_but_random
def test_draws_a_blade_when_engaged(bot):
    battle = position("Aa", A=MUSKET | {"unloaded": True})
    assert activation(bot, battle)[:2] == [do.Wield(1), do.Attack(1)]


def test_risks_a_parting_blow_for_an_easy_shot_at_a_better_swordsman():
    """Engaged, the shot is Hard, at 30. One step back it is Easy, at 120, and its sabre stands no chance."""
    skills = {"musket": 60, "sabre": 50, "dodge": 40}
    musketeer = {"weapons": ["musket", "sabre"], "skills": skills, "dex": 13, "con": 13, "siz": 13}
    swordsman = {"skills": {"broadsword": 100, "dodge": 70}, "dex": 12, "str": 13, "con": 13, "siz": 13}
    battle = position("...Aa", A=musketeer, a=swordsman)
    step, shot = activation("veteran", battle)[:2]
    assert isinstance(step, do.Move)
    assert shot == do.Attack(1)


@all_but_random
def test_leaves_by_the_exit_and_not_for_a_fight(bot):
    goal = {"zones": {"road": ((0, 0),)}, "goals": (Goal("escape", 0, zone="road"),)}
    battle = position("." * 20 + "A...a", scenario=goal)
    play(bot, battle, rounds=2)
    assert battle.outcome[:2] == (0, "goal")


@all_but_random
def test_holds_its_zone_and_does_not_come_out(bot):
    goal = {"zones": {"hill": ((0, 0), (1, 0))}, "goals": (Goal("hold", 0, zone="hill", count=3),)}
    battle = position(".....A..........a", scenario=goal)
    play(bot, battle, rounds=3)
    assert battle.outcome[:2] == (0, "goal")


@all_but_random
def test_contests_the_zone_that_the_enemy_holds(bot):
    drawing = """
        b.........A.........
        ...................a
    """
    zone = tuple((x, y) for x in range(16, 20) for y in range(2))
    goal = {"zones": {"hill": zone}, "goals": (Goal("hold", 1, zone="hill", count=1),)}
    battle = position(drawing, scenario=goal)
    activation(bot, battle)
    assert named(battle, "A").square in zone


@all_but_random
def test_finishes_the_task_that_wins(bot):
    goal = {"tasks": (Task("Fuse", (0, 0), 4, "climb"),), "goals": (Goal("task", 0, task=0),)}
    battle = position("......A...a", scenario=goal, A={"skills": {"climb": 90}})
    play(bot, battle, rounds=5)
    assert battle.outcome[:2] == (0, "goal")


@all_but_random
def test_forces_the_gate_that_bars_its_way(bot):
    gate = {"tasks": (Task("Gate", (3, 0), 4, "force", changes=(((4, 0), "open"),)),)}
    battle = position("A...#...a", scenario=gate, A={"skills": {"force": 90, "broadsword": 90}})
    play(bot, battle, rounds=15)
    assert battle.outcome[:2] == (0, "last-standing")


@all_but_random
def test_goes_for_the_figure_whose_fall_wins(bot):
    battle = position("a..A....b", scenario={"goals": (Goal("fell", 0, figure=2),)})
    assert action(bot, battle) == do.Attack(2)


@thinkers
def test_stops_the_enemy_at_the_task(bot):
    goal = {"tasks": (Task("Ritual", (9, 0), 10, "climb"),), "goals": (Goal("task", 1, task=0),)}
    assert action(bot, position("a..A....b.", scenario=goal)) == do.Attack(2)


@thinkers
def test_waits_if_time_is_on_its_side(bot):
    drawing = "A" + "." * 25 + "a"
    battle = position(drawing, scenario={"winner_at_limit": 0, "round_limit": 4})
    play(bot, battle, rounds=4)
    assert {named(battle, "A").square} == marks(drawing, "A")


@thinkers
def test_presses_harder_after_idle_rounds(bot):
    battle = position("abc" + "." * 12 + "A", A=SWORD | {"hit_points": 6})
    play(bot, battle, rounds=1)
    assert not any(isinstance(event, events.Attacked) for event in battle.events)
    play(bot, battle, rounds=8)
    assert any(isinstance(event, events.Attacked) and event.figure == 0 for event in battle.events)


@all_but_random
def test_declares_an_attack_on_an_enemy_within_a_charge(bot):
    battle = position("A....a", rules={"declarations": "fastest-first"})
    assert choose(BOTS[bot], battle, 0) == do.Declare("attack")


@all_but_random
def test_casts_in_the_spell_phase(bot):
    battle = position("A.......~ab", rules={"magic_timing": "phase"}, A=WIZARD)
    assert not isinstance(battle.question, ChooseOrder)
    assert choose(BOTS[bot], battle, 0).spell == "fireburst"


@all_but_random
def test_challenges_a_battered_knight_that_it_can_hardly_hurt(bot):
    battle = position("Aa", A={"weapons": ["club"], "skills": {"intimidate": 80}}, a={"armour": "full-plate"})
    named(battle, "a").hit_points = 6
    assert first_order(bot, battle) == do.Challenge(1)


@all_but_random
def test_fights_with_and_against_a_figure_of_one_hit_point(bot):
    frail = SWORD | {"hit_points": 1}
    assert action(bot, position("Aa", A=frail, a=frail)) == do.Attack(1)


@all_but_random
def test_a_mob_rushes_a_hero_together(bot):
    drawing = """
        A..........
        B..........
        C........a.
        D..........
        E..........
    """
    mob = {letter: {"paper_tiger": True, "skills": {"broadsword": 55}} for letter in "ABCDE"}
    battle = position(drawing, a={"like": "hero", "dex": 9}, **mob)

    def attackers_after(rounds):
        play(bot, battle, rounds)
        return len({event.figure for event in battle.events if isinstance(event, events.Attacked)})

    assert attackers_after(2) >= 3  # the first round goes on getting within a charge
    assert attackers_after(3) == 5


@thinkers
@pytest.mark.parametrize("seed", range(3))
def test_two_lines_do_not_stare_at_each_other_while_bows_draw_blood(bot, seed):
    drawing = """
        C..A........a..c
        ...B........b...
    """
    stray = {"weapons": ["shortbow"], "hit_points": 60, "skills": {"shortbow": 95, "dodge": 5}}
    line = {letter: SWORD | {"hit_points": 60} for letter in "ABab"}
    battle = fight(
        scenario_of(drawing, None, {"round_limit": 40}, C=stray, c=stray, **line), [BOTS[bot]] * 2, seed
    )
    rounds = 0
    for event in battle.events:
        rounds += isinstance(event, events.RoundBegan)
        if isinstance(event, events.Attacked) and battle.figures[event.figure].name in line:
            break
    assert rounds <= 4


@all_but_random
def test_takes_up_the_weapon_that_gets_through_plate(bot):
    knight = {"like": "knight", "weapons": ["broadsword", "halberd"]}
    assert activation(bot, position("Aa", A=knight, a=knight))[:2] == [do.Wield(1), do.Attack(1)]


@thinkers
def test_makes_no_empty_challenge_while_a_fight_is_to_be_had(bot):
    meek = {"skills": {"broadsword": 65, "intimidate": 5}}
    drawing = "A~~a" + " .~~." * 8 + " ...."
    battle = position(drawing, A=meek, a={"paper_tiger": True, "pow": 18})
    assert not isinstance(action(bot, battle), do.Challenge)


def test_veteran_waits_to_return_fire_on_a_foe_behind_a_wall():
    walled = position(".A..................=a", A=BOW, a=BOW)
    assert action("veteran", walled) == do.Ambush()
    assert action("veteran", position(".A...................a", A=BOW, a=BOW)) != do.Ambush()


@thinkers
def test_lets_a_foe_shift_behind_its_wall_and_answers_the_shot(bot):
    drawing = "A...................=a ....................=."
    battle = position(drawing, A={**BOW, "ambush": True, "dex": 5}, a=BOW)
    battle.orders[0] = BOTS[bot].orders
    battle.apply(do.Move(((21, 1),)))
    assert choose(BOTS[bot], battle, 0) == do.PASS


@all_but_random
def test_walks_after_a_target_that_hid_and_releases_the_held_spell(bot):
    battle = position("A...a .###. .....", A={**WIZARD, "spells": ["lightning"]})
    for order in (do.Cast("lightning", 1), do.Move(((4, 1), (4, 2))), do.PASS):
        battle.apply(order)
    assert do.Release("lightning", 1) in activation(bot, battle)


@all_but_random
def test_gives_up_a_held_spell_that_can_reach_nobody_and_acts(bot):
    battle = position(f"A{'.' * 11}a{'.' * 12}", A={**WIZARD, "spells": ["lightning"]})
    for order in (do.Cast("lightning", 1), do.Move(tuple((x, 0) for x in range(13, 25))), do.PASS):
        battle.apply(order)
    assert activation(bot, battle)[0] == do.GiveUpSpell()


@all_but_random
def test_puts_a_curse_on_the_enemy(bot):
    curse = {"points": 2, "range": 10, "melee_chance": -40, "rounds": 3}
    witch = {"weapons": [], "pow": 18, "spells": ["curse"], "gear": {"spells": {"curse": curse}}}
    assert action(bot, position("A......Ba", A=witch)) == do.Cast("curse", 2)


def test_most_spells_begun_among_walls_and_woods_are_released():
    scenarios = (
        replace(each, figures=tuple(map(as_sorcerer, each.figures))) for each in map(mirrored, range(12))
    )
    counts = sum((count_occasions(scenario, seed) for seed, scenario in enumerate(scenarios)), Counter())
    assert counts["spell", "begun"] > 50 and released_share(counts) >= 0.6


def as_sorcerer(figure):
    return (
        figure if figure.profile.arms[0][0].kind == "melee" else figure._replace(profile=profile("sorcerer"))
    )
