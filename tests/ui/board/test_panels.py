from typing import get_args

from skirmish.rules import choices as do
from skirmish.rules.model.figure import ActionKind
from skirmish.ui.board.portraits import ACTION_ICONS, CONDITION_MARKS
from skirmish.ui.board.rank_ribbon import cards_of
from skirmish.words.conditions import ConditionKind
from tests.rules.sandbox import Sandbox
from tests.rules.test_swashbuckling import late
from tests.ui.board.stages import four_sided_battle, watching


def read(battle, room=20):
    cards, left_off = cards_of(battle, room)
    return [(card.when, card.kind, card.rank, len(card.figures)) for card in cards], left_off


def test_the_ribbon_holds_the_done_the_current_an_aimed_shot_and_next_rounds_spell():
    battle = Sandbox("A......a B.......", A={"weapons": ["musket"]}, B={"pow": 18, "spells": ["lightning"]})
    battle.play(do.Aim(2, waits=2), do.Cast("lightning", target=2))
    assert read(battle) == (
        [
            ("done", "activation", 15, 1),
            ("done", "activation", 14, 1),
            ("now", "activation", 13, 1),
            ("coming", "aimed-shot", 5, 1),
            ("next-round", "spell", 14, 1),
        ],
        0,
    )
    driver, _ = watching(battle)
    assert driver.sees("Lightning lands next round on DEX 14")


def test_one_who_delays_has_a_single_card_at_its_new_rank():
    battle = Sandbox("A...a", {"delay": True})
    battle.play(do.Delay(5))
    assert read(battle) == ([("now", "activation", 14, 1), ("coming", "activation", 5, 1)], 0)
    driver, _ = watching(battle)
    driver.hover("A's turn")
    assert driver.sees("A has delayed, and acts on DEX 5")
    assert driver.sees("Delayed")


def test_reinforcements_get_a_card_the_round_before_and_a_turn_once_they_are_on():
    battle = Sandbox("A..a.", scenario=late(3))
    assert [when for when, *_ in read(battle)[0]] == ["now", "coming"]
    battle.skip_to("A", round=2)
    assert [when for when, *_ in read(battle)[0]] == ["now", "coming", "next-round"]
    driver, _ = watching(battle)
    driver.hover("Late's turn")
    assert driver.sees("Arriving next round: Late")
    driver.click("Late's turn")
    assert driver.top.picked is None
    battle.skip_to("A", round=3)
    driver, _ = watching(battle)
    driver.click("Late's turn")
    assert driver.top.picked == 2


def test_the_sheet_has_the_level_climb_and_jump_where_there_are_heights():
    def written(heights, **figure):
        driver, _ = watching(Sandbox("A...a", relief={"heights": heights}, A=figure))
        return " ".join(each.text for each in driver.app.ui.writings)

    mailed = written("30000", armour="half-plate", skills={"climb": 70, "jump": 45})
    assert "Blue · height 3" in mailed
    assert "70 → 45% Climb" in mailed and "45 → 20% Jump" in mailed  # its penalty is 25
    assert mailed.count("Climb") == 1
    assert "cannot" in written("30000", traits=["mounted"])
    assert "Climb" not in written("") and "level" not in written("")


def test_like_paper_tigers_share_a_card():
    mob = {letter: {"name": f"Thug {n}", "paper_tiger": True, "dex": 9} for n, letter in enumerate("abc")}
    assert read(Sandbox("A...abc", **mob))[0] == [
        ("now", "activation", 15, 1),
        ("coming", "activation", 9, 3),
    ]


def test_a_short_ribbon_accounts_for_every_turn_to_come():
    battle = Sandbox("ABCDE....abcde")
    battle.play(do.PASS, do.PASS)
    for room in range(2, 12):
        cards, left_off = read(battle, room)
        assert len(cards) + bool(left_off) == min(room, 10)
        assert [when for when, *_ in cards].count("now") == 1
        assert [when for when, *_ in cards].count("coming") + left_off == 7


def test_a_click_on_a_card_picks_its_figure():
    driver, _ = watching(Sandbox("A...a"))
    driver.click("a's turn")
    assert driver.top.picked == 1


def test_the_card_shows_skills_after_the_armour_penalty():
    knight = {"armour": "full-plate", "skills": {"broadsword": 110}}
    driver, _ = watching(Sandbox("A...a", A=knight))
    assert "110 → 60%" in driver.texts()
    driver, _ = watching(Sandbox("A...a", {"armour_penalty": "none"}, A=knight))
    assert "110%" in driver.texts()


def test_the_log_follows_its_end_draws_only_what_shows_and_scrolls_back():
    driver, view = watching(four_sided_battle())
    assert len(view.log) > 3 * len([each for each in driver.app.ui.writings if each.text.startswith("Needs")])
    assert driver.sees(view.log[-1].detail)
    assert not driver.sees("The strength of Law")
    for _ in range(len(view.log)):
        driver.wheel(driver.centre("Combat log"), 3)
    assert driver.sees("The strength of Law")


def test_every_condition_and_action_has_an_icon():
    assert set(CONDITION_MARKS) == set(get_args(ConditionKind))
    assert set(ACTION_ICONS) == set(get_args(ActionKind))
