from concurrent.futures import Future

import pytest

from skirmish.lab.stats.tally import Tally
from skirmish.ui.battle.screen import BattleScreen
from skirmish.ui.lab.duelling_ground import DuellingGround
from tests.ui.driver import Driver


@pytest.fixture
def player():
    player = Driver(DuellingGround)
    player.click("Quick")
    return player


def duels(player):
    return [trial.tally.battles for trial in player.top.trials.each]


def test_the_penalty_decides_the_opening_duel_and_the_interval_narrows(player):
    while min(duels(player)) < 200:
        player.top.update(0.1)
    player.wait()
    under_all, physical, _, none = player.top.trials.each
    assert 0.3 < under_all.tally.win_rate(0).value < 0.6
    assert physical.tally.win_rate(0).value < 0.12
    assert none.tally.win_rate(0).value < 0.12
    assert under_all.course[-1][1].margin < under_all.course[0][1].margin / 3
    assert player.sees("“All” raises Duellist's win rate")
    assert (player.faults(), player.shortened()) == ([], [])
    player.click("Chance")
    assert player.sees("can tell from noise")
    assert min(duels(player)) >= 200


def test_skills_are_shown_after_the_penalty():
    player = Driver()
    player.click("Duelling ground")
    assert player.sees("20 Attack −50 20 Dodge −50")
    player.press("p")
    assert player.sees("70 Attack 45 Dodge −25")
    player.click("Under none")
    assert not player.sees("Dodge −")


def test_an_answer_about_the_old_kit_is_thrown_away(player, monkeypatch):
    player.until(lambda: min(duels(player)))
    asked = []
    monkeypatch.setattr(
        player.app.workers, "submit", lambda *job: asked.append((job, Future())) or asked[-1][1]
    )
    player.until(lambda: asked)
    player.choose("Armour", "Ring mail · 5", 1)
    player.wait(1, frames=5)
    assert len(asked) == 1
    (fight, *battles), answer = asked[0]
    answer.set_result(fight(*battles))
    player.until(lambda: asked[1:])
    assert [trial.tally for trial in player.top.trials.each] == [Tally.empty(2)] * 4


@pytest.mark.parametrize(
    ("key", "seats"),
    [("b", (None, "quick")), ("o", ("quick", None)), ("h", (None, None)), ("w", ("quick", "quick"))],
)
def test_the_duel_on_show_is_the_one_that_is_fought(player, key, seats):
    player.click("Catalogue", 0)
    player.click("Pistolier")
    player.click("Start +")
    player.press("p", key)
    flow = next(screen for screen in player.app.screens if isinstance(screen, BattleScreen)).flow
    scenario = flow.battle.scenario
    assert flow.seats == seats
    assert [figure.profile.name for figure in scenario.figures] == ["Pistolier", "Knight"]
    assert scenario.figures[1].square[0] - scenario.figures[0].square[0] == 2
    assert scenario.rules.armour_penalty == "physical"
