"""Small studies and battles whose answers are known."""

from dataclasses import replace

from skirmish.content.figures.loading import build_figure
from skirmish.content.scenarios.matchups import matchup
from skirmish.rules import choices as do
from skirmish.rules.standing_orders import StandingOrders
from tests.content.typing_in import written

SIDES = """
[[sides]]
name = "Blue"
figures = [{ like = "guard", name = "Ann" }]

[[sides]]
name = "Red"
figures = [{ like = "guard" }]
"""


def study_file(folder, vary, top="", sides=SIDES, name="trial"):
    return written(folder / f"{name}.toml", f'bots = "quick"\n{top}\n[vary]\n{vary}\n{sides}')


class OneBlow:
    """Figure 0 attacks figure 1, and nobody does anything else."""

    orders = StandingOrders()

    def decide(self, battle, dice):
        return do.Attack(1) if battle.question.figure == 0 and battle.action is None else do.PASS


def one_blow(skill):
    """One round, against a paper tiger that has no defence: the first side wins just as often as it hits."""
    swordsman = build_figure({"weapons": ["broadsword"], "skills": {"broadsword": skill}})
    tiger = build_figure({"paper_tiger": True, "skills": {"dodge": 0}})
    return replace(matchup({"Sword": [swordsman], "Tiger": [tiger]}, distance=1), round_limit=1)
