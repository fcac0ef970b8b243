"""Giving orders at the battle screen, by mouse and by keys."""

import pytest

from skirmish import odds
from skirmish.bots import Hint
from skirmish.rules import events
from skirmish.rules.choices import PASS
from skirmish.rules.model.scenario import Task
from skirmish.rules.standing_orders import ASK_EVERYTHING, StandingOrders
from tests.rules.sandbox import scenario_of
from tests.ui.battle.player import Player

LANE = """
    A.............a
    ...............
"""
MUSKETEER = {"weapons": ["musket", "bayonet"], "skills": {"musket": 60, "bayonet": 50}}
SORCERER = {"pow": 16, "spells": ["fireburst", "spark", "summon"]}


def at(drawing, rules=None, scenario=None, orders=None, settings=None, **figures):
    return Player(scenario_of(drawing, rules, scenario, **figures), orders=orders, **(settings or {}))


def test_a_walk_takes_one_click_and_can_be_undone():
    player = at(LANE)
    player.point((4, 0))
    assert player.sees('4" of 6"')
    player.pick((4, 0))
    assert player["A"].square == (4, 0)
    player.click("Undo")
    assert player["A"].square == (0, 0)
    assert player.screen.flow.view.table.figures[0].square == (0, 0)


def test_a_run_is_plain_before_it_is_taken():
    player = at(LANE)
    player.pick((7, 0))
    assert player["A"].square == (0, 0)
    assert player.sees("A run spends the action")
    player.pick((7, 0))
    assert (player["A"].square, player.battle.action) == ((7, 0), "run")


def test_a_walk_and_an_attack_take_two_clicks():
    player = at("A....a")
    player.pick("a")
    assert player.sees('Walks 4"')
    assert not player.events(events.Stepped)
    player.pick("a")
    assert player["A"].square == (4, 0)
    assert [(e.figure, e.target) for e in player.events(events.Attacked)] == [(0, 1)]


def test_an_attack_changes_weapon_only_if_it_must():
    player = at("A....a", A={**MUSKETEER, "unloaded": True})
    player.pick("a")
    assert player.sees("changes to the bayonet")
    player = at("A....a", A=MUSKETEER)
    player.pick("a")
    assert player.fact("Musket skill") == ["60"]
    player.press("w", "down", "enter", "enter")
    assert (player["A"].square, player["A"].weapon.name) == ((4, 0), "bayonet")


def test_the_forecast_shows_the_exact_odds():
    """A musket at 60, Hard for cover, against a knight whose armour leaves him no dodge."""
    player = at("A........=a", A=MUSKETEER, a={"armour": "full-plate"})
    player.point("a")
    assert player.fact("Target in cover") == ["Hard"]
    assert player.fact("Chance to hit") == ["30%"]
    assert player.sees("No defence is possible")
    assert player.sees("Armour 10 → 5 against firearms")
    # 10 points fell him: any critical (01-02), and a special (03-06) 85 times in 100 (2D10+8-5).
    assert player.sees("Fells on 10+")
    assert player.screen.model.preview.tiles[-1].value == f"{0.02 + 0.04 * 0.85:.0%}"
    assert sum(player.screen.model.preview.damage.values()) == pytest.approx(1)


def test_the_feint_and_the_knock_out_can_be_overridden():
    player = at("Aa", A={"skills": {"broadsword": 150}}, a={"skills": {"broadsword": 90}})
    player.press("e")
    assert player.screen.control.held.action.feint > 0
    player.press("n")
    player.tab_to("Feint")
    player.press("1", "2", "enter")
    attacked = player.events(events.Attacked)[0]
    assert (attacked.knock_out, attacked.chance.value) == (True, 75 - 12)


def test_the_aim_can_be_overridden():
    player = at("A......a", A=MUSKETEER)
    player.press("2")
    assert player.sees("Shoots on DEX 5")
    player.press("a", "enter")
    assert [event.turn.rank for event in player.events(events.Scheduled)] == [10]


def test_a_step_that_draws_a_reaction_is_plain_before_it_is_taken():
    player = at("..Aa")
    player.pick((0, 0))
    assert player["A"].square == (2, 0)
    assert player.sees("Parting blow from a")
    player.click("Disengage")
    player.pick((0, 0))
    assert player["A"].square == (0, 0)
    assert not player.events(events.Reacted)


def test_a_path_goes_round_an_ambush_if_it_can():
    drawing = """
        ...a...
        .......
        A......
        .......
        .......
    """
    player = at(drawing, a={"ambush": True})
    player.pick((6, 2))
    assert player["A"].square == (6, 2)
    assert not player.events(events.Reacted)


def test_a_waylay_stops_a_plan_before_its_attack():
    player = at("A....ab", b={"weapons": ["shortbow"], "ambush": True, "skills": {"shortbow": 5}})
    player.pick("a")
    assert player.sees("b may waylay")
    player.pick("a")
    assert [event.occasion for event in player.events(events.Attacked)] == ["waylay"]
    assert (player.asked, player.battle.action) == ("A", None)


def test_a_waylay_is_put_to_its_player_and_a_plan_goes_on_if_it_is_let_by():
    player = at("A..ab", orders=StandingOrders(ambush="ask"), b={"weapons": ["shortbow"], "ambush": True})
    player.pick("a", "a")
    assert player.sees("Orange: waylay with b?")
    player.click("Let it by")
    player.click("Let it by")
    assert [(event.figure, event.occasion) for event in player.events(events.Attacked)] == [(0, "action")]


def test_a_greyed_action_says_why():
    player = at("A....a", A={**MUSKETEER, "weapons": ["musket"], "skills": {}})
    assert not player.widget("Reload").enabled
    player.hover("Reload")
    assert player.sees("The musket is loaded")
    player.press("5")
    assert player.sees("A knows no spells")


@pytest.mark.parametrize(
    ("keys", "figure", "kind"),
    [
        (("3", "enter"), {}, events.AmbushChanged),
        (("4", "enter"), {**MUSKETEER, "unloaded": True}, events.ItemChanged),
        (("k", "enter"), {}, events.WentProne),
        (("k",), {"prone": True}, events.Stood),
        (("w", "enter"), MUSKETEER, events.Wielded),
        (("8", "enter"), {}, events.Challenged),
        (("9", "enter"), {}, events.Worked),
        (("5", "enter", "e", "enter"), SORCERER, events.SpellBegun),
    ],
)
def test_each_order_has_its_keys(keys, figure, kind):
    tasks = {"tasks": (Task("Gate", (3, 1), 18, "climb"),)}
    player = at("A.......a .........", scenario=tasks, A=figure, a={"paper_tiger": True})
    player.press(*keys)
    assert [event.figure for event in player.events(kind)] == [0]


def test_a_dropped_weapon_is_recovered_and_a_wound_treated():
    player = at(
        "Aa...... ........", orders=ASK_EVERYTHING, settings={"brisk_turns": False, "real_dice": True}
    )
    player.pick("a", "a")
    player.roll("00", 5)  # a fumble that drops the sword
    player.press("space")
    player.pick("A", "A")
    player.roll(10)
    player.press("0")  # no defence
    player.roll(2)
    player.pick((5, 0), (5, 0))
    player.click("Hold back")
    player.press("space")
    player.click("Recover")
    player.click("Recover")
    assert player["A"].weapon.name == "broadsword"
    player.press("space", "space", "7")
    assert player.fact("Chance of success") == ["30%"]
    player.press("enter")
    player.roll(30, 2)
    assert player["A"].hit_points == 12 - 3 + 2


def test_a_spell_shows_whom_it_catches_and_when():
    player = at("A....aB..b", rules={"magic_timing": "next-round"}, A=SORCERER)
    player.press("5", "enter")
    player.pick("a")
    assert player.sees("Lands next round on DEX 15")
    assert player.sees("Catches B, a friend")
    player.click("On the square")
    player.click("Cast")
    assert (player["A"].casting.target, player["A"].casting.square) == (None, (5, 0))


def tiles(player):
    return {tile.name: tile.value for tile in player.screen.model.preview.tiles}


def test_the_odds_of_a_spell_count_the_casting_roll_and_the_dodge():
    target = {"paper_tiger": True, "armour": "hard-leather", "skills": {"dodge": 45}}
    player = at("A....a", rules={"casting": "law"}, A=SORCERER, a=target)
    player.press("5", "down", "enter")
    lands = 0.55 * (1 - 0.40)  # POW 16 against Law 15, then a dodge of 45 less 5 for the armour
    assert tiles(player)["Lands"] == f"{lands:.0%}"
    assert tiles(player)["Fells"] == f"{lands * 5 / 6:.0%}"  # 1D6+1 against 2 points of armour


def test_the_odds_of_a_task_count_clumsy_armour():
    tasks = {"tasks": (Task("Wall", (1, 0), 1, "climb"),)}
    climber = {"armour": "full-plate", "skills": {"climb": 80}}
    player = at("A........a", rules={"armour_penalty": "chance"}, scenario=tasks, A=climber)
    player.press("9")
    assert tiles(player)["Done with this try"] == "60%"  # 80 half of the time, and a Hard 40 the other half


def test_the_odds_of_a_challenge_need_the_better_grade():
    player = at("A..a", A={"skills": {"intimidate": 60}}, a={"paper_tiger": True})
    player.press("8")
    # 60 against 50: criticals 3 and 3, specials 9 and 7, successes 48 and 40. The tiger fumbles on 98-00.
    beats = 0.03 * 0.97 + 0.09 * 0.90 + 0.48 * 0.50
    assert tiles(player)["Loses nerve"] == f"{beats + 0.40 * 0.03:.0%}"


def test_a_spell_under_way_can_be_given_up():
    player = at("Aa", A=SORCERER)  # engaged, so that it lands after the caster's next activation
    player.press("5", "enter", "e", "enter", "space", "x", "enter")
    assert [event.end for event in player.events(events.SpellEnded)] == ["given-up"]


def test_a_summoned_figure_is_the_players_to_command():
    player = at("A.........a", A=SORCERER)
    player.click("Cast")
    player.click('Summon (6 points, 3"): summons Shadow hound')
    player.pick((2, 0), (2, 0))
    for _ in range(8):
        if player.battle.question.figure != 2:
            player.press("space")
    player.pick((4, 0))
    assert player.battle.figures[2].square == (4, 0)


def test_declarations_and_the_spell_phase_say_whose_they_are():
    player = at("A.....a", rules={"declarations": "slowest-first", "magic_timing": "phase"}, A=SORCERER)
    assert player.sees("Orange: choose a declaration")
    player.click("Run")
    assert player.sees("Blue: choose a declaration")
    player.press("5")
    assert player.sees("Blue: start a spell with A")
    player.press("5", "down", "enter", "enter")
    assert player["A"].casting.spell.name == "spark"
    player.press("1")
    assert player.sees("a declared run for this round")


def test_enter_takes_the_hint_for_a_declaration():
    player = at("Aa", rules={"declarations": "slowest-first"})
    player.press("h")
    player.until(lambda: player.sees("Take hint"))
    advised = player.screen.flow.hint.choice.kind
    player.press("enter")
    assert player["a"].declared == advised


def test_enter_takes_a_hint_to_let_an_enemy_by():
    player = at(LANE, orders=ASK_EVERYTHING, a={"weapons": ["longbow"], "ambush": True})
    player.pick((1, 0), (1, 0))
    assert player.sees("Let it by")
    player.screen.flow.hint = Hint(PASS, (PASS,), "Wait for a better shot.")
    player.wait()
    player.press("enter")
    assert (player.asked, player.events(events.Attacked)) == ("A", [])


def test_a_first_time_hint_waits_for_the_banner_of_a_waylay():
    settings = {"hints": True, "hints_seen": ["move", "reaction", "nothing-in-reach"]}
    player = at(LANE, settings=settings, A={"hit_points": 90}, a={"weapons": ["longbow"], "ambush": True})
    player.pick((4, 0), (4, 0))
    player.wait()
    assert player.sees("a waylays A")
    assert not player.sees("Got it")
    player.wait(4, frames=4)
    assert player.sees("Got it")


def test_a_defence_and_a_blow_are_asked_of_the_right_players():
    figures = {"A": {"weapons": ["rapier"], "skills": {"rapier": 60}}, "a": {"skills": {"broadsword": 50}}}
    player = at("Aa", orders=ASK_EVERYTHING, settings={"real_dice": True}, **figures)
    player.pick("a", "a")
    player.roll(1)
    assert player.sees("Orange: choose a defence")
    assert player.sees("Stops 3%")  # only a critical parry, 01-03, stops a critical
    player.click("No defence")
    assert player.sees("Blue: choose a blow")
    player.click("Critical blow")
    assert player["a"].hit_points == 12 - 7


def test_a_turn_with_nothing_left_ends_itself_but_never_takes_an_undo_away():
    player = at("A......a")
    player.pick("a", "a")
    player.wait()
    assert player.asked == "a"
    player.press("space")  # from habit, and too late
    assert player.asked == "a"
    player = at(LANE)
    player.pick((12, 0), (12, 0))
    player.wait(frames=3)
    assert (player.asked, player.battle.can_undo) == ("A", True)


def test_odds_and_exposure_show_from_a_square_before_moving_there():
    player = at("A.......a....b", A=MUSKETEER, b={"weapons": ["longbow"], "skills": {"longbow": 40}})
    player.point((5, 0))
    preview = player.screen.model.preview
    assert [line[:2] for line in preview.listings["Sees 2 enemies from there"]] == [
        ("a", f'3", {odds(player["A"].profile, player["a"].profile, squares=3).wound:.0%} to wound'),
        ("b", f'8", {odds(player["A"].profile, player["b"].profile, squares=8).wound:.0%} to wound'),
    ]
    assert [line[:2] for line in preview.listings["Open to 2 enemies there"]] == [
        ("a", "can charge"),
        ("b", f"shoots, {odds(player['b'].profile, player['A'].profile, squares=8).wound:.0%} to wound"),
    ]


def test_any_figure_can_be_inspected_with_its_threat():
    player = at("A...........a", a={"ambush": True, "armour": "ring-mail"})
    player.right_click("a")
    assert player.sees("Ring mail")
    danger = player.screen.model.danger(1)
    assert danger.charge == {(x, 0) for x in range(5, 13)}
    assert danger.lanes == {(10, 0), (11, 0)}
    player.point((6, 0))
    assert player.sees("Ring mail")
    player.press("escape")
    assert not player.sees("Ring mail")
