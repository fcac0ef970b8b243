"""Traits, manoeuvres and creatures at the battle screen."""

import pytest

from skirmish.content.figures.loading import shipped_catalogue
from skirmish.content.saves.files import write_save
from skirmish.content.settings import SettingsFile
from skirmish.rules import choices as do
from skirmish.rules import events
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.questions import ChooseOrder
from skirmish.rules.standing_orders import ASK_EVERYTHING
from skirmish.ui.battle.lessons import LESSONS
from skirmish.ui.resume import resumed_screen
from tests.rules.effects.house_rules import HELPLESS, HIT, SKILLED, SPECIAL, having
from tests.rules.sandbox import scenario_of
from tests.ui.battle.player import MANOEUVRES, Player, many_traits
from tests.ui.driver import Driver

FENCER = {**SKILLED, "traits": MANOEUVRES}


def at(drawing, rules=None, scenario=None, **figures):
    return Player(scenario_of(drawing, rules, scenario, **figures), real_dice=True)


def traits(*names):
    return tuple(shipped_catalogue().traits[name] for name in names)


def logged(player):
    return " ".join(entry.line for entry in player.screen.flow.view.log)


def test_the_forecast_names_each_trait_and_gives_each_triggers_chance():
    attacker = {**SKILLED, "traits": ["flaming", "venom"]}
    thorns = {"on": "is-hit", "do": "damage", "amount": 2}
    target = having(thorns, {"change": "wound", "times": 0.5}, base={**HELPLESS, "con": 10})
    player = at("Aa", A=attacker, a=target)
    player.point("a")
    assert player.fact("Flaming") == ["damage +1D6"]
    assert player.sees("wound ×0.5")
    # It wounds 60% of the time. Half the CON rolls fail, and each hit costs the attacker 2.
    venom, rule = sorted(player.screen.model.preview.triggers, key=lambda note: note.title, reverse=True)
    assert (venom.title, venom.value, rule.title, rule.value) == ("Venom", "30%", "Rule", "60%")
    assert player.sees("1.2 In return")


def test_the_forecast_shows_a_flank_and_rolled_armour():
    target = {"skills": {"broadsword": 0, "dodge": 60}, "armour": "1D6"}
    player = at("AaB", {"traits": traits("flanking")}, A=SKILLED, a=target)
    player.point("a")
    assert player.sees("Skill 60, flanking Hard") and player.fact("Likely defence: dodge") == ["30%"]
    assert player.sees("Flanking: ") and player.sees("Armour stops 1D6") and player.sees("3.5 on average")


@pytest.mark.parametrize(("drawing", "charges"), [("A....a", True), ("A...a.", False)])
def test_a_planned_charge_is_forecast_as_it_is_then_resolved(drawing, charges):
    player = at(drawing, A={**SKILLED, "traits": ["charge"]}, a=HELPLESS)
    player.pick("a")
    assert player.sees("damage +2") == charges
    assert player.sees(f'{3 + charges}" of 6"')
    player.pick("a")
    player.roll(HIT, 3)
    assert player.events(events.Struck)[0].points == 3 + 1 + 2 * charges


def test_a_waylay_is_forecast_with_the_traits_of_a_waylay():
    pikeman = {"weapons": ["spear"], "traits": ["braced"], "ambush": True}
    player = at("A.....a", a=pikeman)
    player.point((4, 0))
    assert player.sees("a may waylay") and player.sees("(braced)")


def test_five_traits_a_side_fit_the_smallest_window_and_leave_the_log():
    player = Player(many_traits())
    player.pick("a")
    for name in (
        "flaming",
        "charge",
        "venom",
        "igniting",
        "fatigue",
        "bones",
        "riposte",
        "scorching",
        "outnumbered",
    ):
        assert name in " ".join(each.text for each in player.app.ui.writings).lower()  # scrolling if need be
    for _ in player.screen.model.cards:
        assert player.sees("Round 1") and player.widget("Combat log").box.h >= 140
        assert (player.faults(), player.shortened()) == ([], [])
        player.press("f")


def test_pointing_at_an_enemy_compares_the_manoeuvres_and_a_plain_attack_is_two_clicks():
    player = at("Aa..", A=FENCER, a={"skills": {"broadsword": 0, "dodge": 0}})
    player.point("a")
    cards = {card.name: (card.chance, card.purpose, card.sequels[0][0]) for card in player.screen.model.cards}
    assert list(cards) == ["Attack", "Disarm", "Find the gap", "Lunge", "Shove", "Trip"]
    assert cards["Find the gap"][:2] == ("30%", "to wound")
    assert cards["Trip"] == ("80%", "to land", "Knocked down")
    assert cards["Disarm"] == ("60%", "to land", "Disarmed 30%")  # STR 10 resists half the time
    assert player.sees("Overextended") and not player.has("Card: Trip")
    player.pick("a", "a")
    player.roll(90)
    assert [event.manoeuvre for event in player.events(events.Attacked)] == [""]


@pytest.mark.parametrize("way", ["key", "click", "next"])
def test_a_manoeuvre_is_picked_by_one_key_or_click(way):
    player = at("Aa", A={**SKILLED, "traits": ["trip"]}, a=HELPLESS)
    player.point("a")
    if way == "click":
        player.pick("a")
        player.click("Card: Trip")
    else:
        player.press("f2" if way == "key" else "f")
    assert player.sees("Chance to land") and not player.events(events.ActionSpent)
    player.pick("a")
    player.roll(HIT)
    assert player["a"].prone and player["a"].hit_points == 12
    assert "A: trip" in logged(player)


def test_the_attack_key_goes_back_to_the_plain_attack():
    player = at("Aa.b", A=FENCER)
    player.point("a")
    player.press("f4", "1")
    assert player.screen.control.held.action == do.Attack(player["a"].id)


def test_a_manoeuvre_that_may_not_be_picked_has_no_card_and_the_rest_keep_their_keys():
    player = at("Aa", A=FENCER, a={"siz": 25, "weapons": ["fist"]})
    player.point("a")
    assert [(card.name, card.key) for card in player.screen.model.cards] == [
        ("Attack", "1"),
        ("Find the gap", "f3"),
        ("Lunge", "f4"),
    ]


def test_manoeuvres_that_find_no_room_are_in_a_list():
    made = {
        f"trick-{n:02}": {"manoeuvre": True, "effects": [{"change": "attack", "add": n}]}
        for n in range(1, 13)
    }
    player = at("Aa", A={**SKILLED, "traits": list(made), "gear": {"traits": made}}, a=HELPLESS)
    player.pick("a")
    player.click("More manoeuvres")
    player.press("end", "enter")
    assert player.has("Card: Trick 12") and player.fact("Chance to hit") == ["72%"]


@pytest.mark.parametrize(
    ("drawing", "end", "words"),
    [
        ("Aa...", (3, 0), 'Pushed 2": 60%'),
        ("Aa.#.", (2, 0), 'Pushed 1": 60%'),
        ("Aa#..", (1, 0), "Cornered: 60%"),
        ("Aa.~.", (3, 0), "Falls out of the battle: 30%"),
    ],
)
def test_the_board_shows_where_a_push_ends(drawing, end, words):
    player = at(drawing, A={**SKILLED, "traits": ["shove"]}, a={**HELPLESS, "dex": 10})
    player.point("a")
    player.press("f2")
    assert player.sees(words) and player.screen.model.preview.pushes[0].end == end
    player.press("enter")
    player.roll(HIT, *[90] * ("~" in drawing))
    assert player["a"].square == end


def test_by_default_a_push_is_followed_unasked_and_the_order_is_kept_for_later_battles():
    def shove(player):
        player.point("a")
        player.press("f2", "enter")
        player.roll(HIT)

    player = at("Aa...", A={**SKILLED, "traits": ["shove"]}, a=HELPLESS)
    shove(player)
    assert player["A"].square == (1, 0)
    player.press("escape", "o")
    player.click("Ask me", 5)
    assert not (player.faults() or player.shortened())
    player.press("escape")
    assert SettingsFile().settings.orders == {"player-1-traits": "ask"}
    player = at("Aa...", A={**SKILLED, "traits": ["shove"]}, a=HELPLESS)
    shove(player)
    player.click("Stay put")
    assert (player["A"].square, player["a"].square) == ((0, 0), (3, 0))


@pytest.mark.parametrize("way", ["board", "button", "cursor"])
def test_a_friend_is_picked_on_the_board_or_from_the_list(way):
    gift = {"on": "activation", "do": "give", "trait": "flaming", "to": "friend", "within": 3, "may": True}
    player = at("BAC....a", A=having(gift))
    assert player.sees("Rule: click one of the marked figures") and player.sees("Its damage is at +1D6")
    if way == "cursor":
        player.press("left", "enter")
    else:
        player.pick("B") if way == "board" else player.click("B")
    assert [len(player[name].gifts) for name in "BC"] == [1, 0]


def test_a_trait_that_may_be_used_can_be_declined():
    player = at(
        "A..a", A=having({"on": "activation", "do": "give", "trait": "flaming", "to": "self", "may": True})
    )
    player.press("0")
    assert isinstance(player.battle.question, ChooseOrder) and not player["A"].gifts


def test_a_free_step_is_taken_on_the_board_even_after_a_save_and_a_load(tmp_path):
    player = at("...Aa", A=having({"on": "attacks", "do": "step", "amount": 2}), a=HELPLESS)
    player.pick("a", "a")
    player.roll(90)
    write_save(tmp_path / "step.json", player.battle.record(), [None, None], "")
    loaded = Driver(lambda app: resumed_screen(app, tmp_path / "step.json"))
    loaded.wait(5, frames=2)
    for square, ends in (((0, 0), (3, 0)), ((1, 0), (1, 0))):
        loaded.click_at(loaded.top.flow.view.camera.centre_of(square))
        assert loaded.top.flow.battle.figures[0].square == ends


def test_a_defence_says_what_it_could_earn_and_the_free_attack_names_its_trait():
    fencer = {"weapons": ["rapier"], "skills": {"rapier": 60, "dodge": 60}, "traits": ["riposte"]}
    player = Player(scenario_of("Aa", A=SKILLED, a=fencer), orders=ASK_EVERYTHING, real_dice=True)
    player.pick("a", "a")
    player.roll(HIT)
    assert " ".join(player.texts()).count("riposte 12%") == 1  # a special parry at 60, and no dodge
    player.click("Parry at 60")
    player.roll(SPECIAL)
    assert player.sees("Riposte: make a free attack with a?")
    player.press("enter")
    player.roll(90)
    assert "a: riposte" in logged(player) and player.events(events.Attacked)[-1].occasion == "free-attack"


def test_a_zone_is_named_on_the_board_and_explained_when_pointed_at():
    cellar = {"zones": {"cellar": ((3, 0), (4, 0), (5, 0))}, "zone_traits": {"cellar": traits("dark")}}
    player = at("A......... .......... .........a", scenario=cellar)
    assert player.sees("The cellar: dark") and not player.sees("Its attacks are Hard.")
    player.point((4, 0))
    assert player.sees("Its attacks are Hard.")
    player.pick((4, 0))
    player.right_click("A")
    assert player.sees("While it stands in the cellar.")


def test_a_dragon_breathes_at_what_it_cannot_reach_and_has_no_orders_for_hands():
    breath = {"kind": "thrown", "natural": True, "damage": "2D6", "range": 6, "shots": 3, "tags": ["fire"]}
    dragon = {"weapons": ["bite", "breath"], "traits": ["beast", "flying"], "skills": {"breath": 60}}
    player = at("A..........a", A={**dragon, "gear": {"weapons": {"breath": breath}}}, a=HELPLESS)
    assert player.sees('Fly 6"') and not any(map(player.has, ("First aid", "Challenge", "Reload", "Cast")))
    player.pick("a")
    assert player.has("Breath") and not player.sees("changes to")
    player.press("enter")
    player.roll(90)
    assert "A attacks a. Breath." in logged(player)
    player.pick((5, 0))
    player.press("space", "space")
    player.point("a")
    assert player.sees("Bite skill")
    player.press("w", "enter")
    assert player.sees("Breath skill")


def test_a_flyer_goes_over_a_gap_to_avoid_a_parting_blow():
    player = at("A..a... ..~~~.. ..~~~..", A={"traits": ["flying"]})
    player.pick((6, 0))
    assert (player["A"].square, player.events(events.Reacted)) == ((6, 0), [])
    player.pick((3, 1))
    assert player.sees("Nobody can land in a gap")


def test_hints_give_the_rulesets_numbers():
    rules = Ruleset(repeat_defence=15, tiger_hit_points=7, stand_percent=25)
    words = {name: lesson.under(rules).words for name, lesson in LESSONS.items()}
    assert "15 worse" in words["defence"] and "only 7" in words["tiger"] and "25% of" in words["prone"]
    player = at("A,....a", {"rough_cost": 3})
    player.point((1, 0))
    assert player.sees('Costs 3"')
