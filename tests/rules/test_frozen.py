import pickle
from dataclasses import replace

import pytest

from skirmish.content.figures.loading import load_figure
from skirmish.content.scenarios.loading import load_scenario


def test_a_profiles_skills_cannot_change_under_what_it_has_worked_out():
    typed = {"dodge": 40}
    guard = replace(load_figure("guard"), skills=typed)
    typed["dodge"] = 90
    for profile in (guard, pickle.loads(pickle.dumps(guard))):
        with pytest.raises(TypeError, match="replace"):
            profile.skills["dodge"] = 90
        assert profile.skill("dodge") == 40


def test_nor_can_a_scenarios_zones_or_its_board():
    scenario = load_scenario("first-battle")
    with pytest.raises(TypeError):
        scenario.zones.clear()
    with pytest.raises(AttributeError):
        scenario.board.rows = ("..",)
