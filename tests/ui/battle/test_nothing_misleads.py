"""What the battle screen shows is what will happen, and no key throws work away."""

from dataclasses import replace

import pygame
import pytest

from skirmish import fight, load_scenario
from skirmish.content.saves.files import Autosave
from skirmish.content.saves.folder import list_saves
from skirmish.rules import events
from skirmish.rules.battle import Battle
from skirmish.rules.questions import OfferAttack, TurnSpell
from skirmish.ui.aftermath.result import ResultScreen
from skirmish.ui.battle.screen import new_battle
from skirmish.ui.kit.inputs import Devices
from skirmish.ui.menus.battles import BattlePicker
from tests.content.saves.battles import mixed_battle, played
from tests.content.typing_in import written
from tests.rules.sandbox import scenario_of
from tests.ui.battle.player import Player
from tests.ui.driver import Driver, motion

CASTER = {"pow": 16, "spells": ["lightning", "ward"]}
HELPLESS = {"skills": {"dodge": 0}, "weapons": []}
ARCHER = {"weapons": ["longbow"], "skills": {"longbow": 60}}
MISS = 90


def at(drawing, real_dice=False, **figures):
    return Player(scenario_of(drawing, **figures), real_dice=real_dice)


def test_the_headline_is_the_chance_to_wound():
    """Of 80 hits, only the 4 criticals get through: 1D8+1 is at most 9, and a special only bleeds."""
    sabre = {"weapons": ["sabre"], "skills": {"sabre": 80}}
    player = at("Aa", A=sabre, a={**HELPLESS, "armour": "full-plate"})
    player.pick("a")
    assert (player.fact("Chance to wound"), player.fact("Chance to hit")) == (["4%"], ["80%"])
    assert player.screen.model.preview.tags[0].words == "4% to wound"


def test_space_does_a_held_reload_and_then_ends_the_turn():
    player = at("A.........a", A={"weapons": ["musket"], "unloaded": True})
    player.press("4", "space")
    assert (player["A"].items[0].reloading, player.asked) == (1, "a")


def test_space_neither_makes_nor_drops_a_held_attack():
    player = at("Aa")
    player.pick("a")
    player.press("space")
    assert player.sees("A plan is waiting") and (player.asked, player.events(events.Attacked)) == ("A", [])


def test_a_walk_for_an_attack_shows_the_dangers_of_where_it_ends():
    player = at("A....a.....b", b=ARCHER)
    player.pick("a")
    note = next(each for each in player.app.ui.writings if each.text == "Open to 2 enemies there")
    player.hover(note.box.center)
    assert player.sees("b shoots")


@pytest.mark.parametrize(("dice", "square"), [((MISS,), (5, 0)), ((50, MISS, 2), (1, 0))])
def test_a_move_goes_on_after_a_parting_blow_only_if_it_missed(dice, square):
    player = at("aA.....", real_dice=True, a={"skills": {"broadsword": 60}})
    player.pick((5, 0), (5, 0))
    player.roll(*dice)
    assert (player["A"].square, player.asked) == (square, "A")


def after_the_target_hides(others=".....", **settings):
    player = at(f"A...a .###. ..... {others}", A=CASTER, a=HELPLESS, b=HELPLESS, **settings)
    player.press("5")
    assert player.sees("2D6 damage, ignores armour") and player.sees("+3 armour, 5 rounds")
    player.press("enter")
    player.point("a")
    assert player.sees("a may move first")
    if player.screen.control.held is None:
        player.pick("a")
    player.press("enter")
    player.pick((4, 2))
    player.press("space")
    return player


def test_a_held_spell_is_released_by_clicking_a_target_and_is_not_lost_to_one_key():
    player = after_the_target_hides(real_dice=True)
    player.press("space")
    assert player["A"].casting.held and player.sees("lost if it is not released")
    player.pick("a", "a")
    assert player.sees("A rolls 2D6 for damage: lightning on a.") and player.sees("Lightning")
    player.roll(7)
    assert (player["a"].hit_points, player.battle.action) == (5, None)


def test_a_spell_that_has_lost_its_target_offers_the_best_other():
    player = after_the_target_hides("..... b....")
    player.press("space")
    assert isinstance(player.battle.question, TurnSpell) and player.has("Hold spell")
    player.press("enter")
    assert player.events(events.Struck)[0].figure == player["b"].id


def test_an_aim_says_that_the_target_moves_first_and_then_offers_another_shot():
    player = at("A...a .###. ..... ..... b....", A=ARCHER)
    player.press("2")
    player.pick("a")
    assert player.sees("a may move first")
    player.press("enter")
    player.pick((4, 2))
    player.press("space", "space")
    assert isinstance(player.battle.question, OfferAttack)
    player.click("Ambush")
    assert player.events(events.AmbushChanged) == [events.AmbushChanged(0, True)]


def test_real_dice_say_who_rolls_for_what_and_against_what():
    player = at("Aa", real_dice=True, A={"skills": {"broadsword": 65}}, a={"skills": {"dodge": 40}})
    player.pick("a", "a")
    assert player.sees("A rolls 1D100 to attack a.") and player.sees("Needs 65 or less.")
    player.roll(50)
    assert player.sees("a rolls 1D100 to dodge against A's broadsword.") and player.sees("Needs 40 or less.")


@pytest.mark.parametrize(
    ("people", "headline"), [("winner", "Victory for"), ("loser", "Defeat"), ("", "Victory for")]
)
def test_a_loss_is_called_a_defeat_and_enter_starts_no_rematch(people, headline):
    battle, rematches = fight("first-battle", "quick"), []
    sides = {"winner": [battle.outcome.winner], "loser": [1 - battle.outcome.winner], "": []}[people]
    player = Driver(lambda app: ResultScreen(app, battle, lambda *how: rematches.append(how), sides))
    player.wait(2)
    player.press("enter")
    assert player.sees(headline) and player.sees("Victory") != (people == "loser") and not rematches


@pytest.mark.parametrize("seats", [[None, "quick"], ["quick", None]])
def test_the_briefing_is_that_of_the_players_side(seats):
    told = replace(scenario_of("A...a"), briefing="Hold the ford", side_briefings=("", "Take the ford"))
    player = Driver(lambda app: new_battle(app, told, seats))
    assert [player.sees("Hold the ford"), player.sees("Take the ford")] == [seat is None for seat in seats]


def test_cautions_are_shown_with_the_scenario(home):
    priest = '{ name = "Priest", spells = ["spark"] }'
    sides = f'[[sides]]\nfigures = [{priest}]\n[[sides]]\nfigures = [{{ like = "thug", hit_points = 9 }}]'
    written(home / "scenarios" / "mine.toml", f'board = "........"\n{sides}')
    player = Driver(BattlePicker)
    player.press("end")
    assert player.sees("Priest can never cast") and player.sees("a paper tiger always has 3")


def test_load_clears_finished_games_only_when_asked():
    Autosave().write(played(mixed_battle(1), 1, 5000).record())
    Autosave().write(Battle(replace(load_scenario("first-battle"), title="Under way"), 1).record())
    player = Driver()
    player.click("Load")
    player.click("Clear finished")
    assert len(list_saves()) == 2
    player.click("Clear")
    assert [each.heading.summary.title for each in list_saves()] == ["Under way"]


@pytest.mark.parametrize(
    ("scancode", "key", "typed", "shifted", "name"),
    [
        (pygame.KSCAN_6, pygame.K_MINUS, "-", False, "-"),  # French
        (pygame.KSCAN_6, pygame.K_MINUS, "6", True, "6"),
        (pygame.KSCAN_1, pygame.K_AMPERSAND, "&", False, "1"),
        (pygame.KSCAN_1, pygame.K_PLUS, "+", False, "+"),  # Czech
        (pygame.KSCAN_1, pygame.K_PLUS, "1", True, "1"),
        (pygame.KSCAN_EQUALS, pygame.K_EQUALS, "+", True, "+"),  # American
    ],
)
def test_keys_of_other_layouts(scancode, key, typed, shifted, name):
    pygame.display.init()
    press = pygame.Event(
        pygame.KEYDOWN, scancode=scancode, key=key, unicode=typed, mod=pygame.KMOD_SHIFT * shifted
    )
    assert Devices().read(press).text == name


def test_a_retina_screen_is_drawn_at_full_resolution_and_pointed_at_in_its_own_units(monkeypatch):
    plain = Driver(size=(1280, 720))
    monkeypatch.setattr("skirmish.ui.display.Display.density", 2.0)
    retina = Driver(size=(2560, 1440))
    assert (retina.app.scale, retina.app.ui.area) == (2 * plain.app.scale, plain.app.ui.area)
    retina.send(motion(plain.centre("Battles")))
    assert retina.app.ui.points_at(retina.widget("Battles").box)


def test_an_input_methods_text_is_shown_before_it_is_committed():
    player = at("Aa")
    player.press("ctrl+s")
    player.send(pygame.Event(pygame.TEXTEDITING, text="kishi", start=5, length=0))
    player.press("enter")  # picks a candidate, and must not save
    assert player.sees("kishi") and player.has("File name")
    player.type("騎士")
    player.press("enter")
    assert any(each.path.stem == "騎士" for each in list_saves())
