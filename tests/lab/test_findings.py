"""Findings from tallies that are made up, so that what they should say is known."""

from skirmish.lab.bench import FoughtCell, Plan, Results, load_study
from skirmish.lab.comparisons import compare
from skirmish.lab.findings import cautions, findings
from skirmish.lab.measures import MEASURES
from skirmish.lab.tally import Tally
from tests.lab.benches import study_file


def made_up(tmp_path, vary, wins, top=""):
    """100 battles a cell, of which Blue wins the first so many and Red the rest."""
    study = load_study(study_file(tmp_path, vary, top))
    cells = []
    for number, (cell, won) in enumerate(zip(study.cells, wins, strict=True), 1):
        tally = Tally.empty()
        for lot in range(100):
            tally.lot_battles[lot], tally.lot_rounds[lot] = 1, 5
            tally.sides[lot >= won].lot_wins[lot] = 1
        cells.append(FoughtCell(number, cell.values, cell.ends[0], tally))
    return Results(Plan.of(study, 100), tuple(cells))


def test_a_real_difference_is_told_where_it_is_widest(tmp_path):
    results = made_up(tmp_path, 'feints = ["off", "anyone"]\nskill = [40, 90]', [50, 55, 30, 70])
    said = findings(results)["wins"]
    assert said.answer == (
        "The win rate of Blue is greater with feints “anyone” than with “off”. "
        "The gap is widest with skill 90: "
        "Blue won 30% of battles with “off”, and 70% with “anyone”."
    )
    assert "won 40% of battles with feints “off”" in said.details[0]
    assert "up by 22.5" in said.details[0]


def test_noise_is_called_noise(tmp_path):
    results = made_up(tmp_path, 'feints = ["off", "masters", "anyone"]', [50, 50, 52])
    assert "only noise" in findings(results)["wins"].answer
    assert [each.verdict for each in compare(results, MEASURES["wins"])] == ["no difference", "only noise"]
    assert cautions(results) == [
        "Feints: “off” and “masters” gave exactly the same results in these battles."
    ]


def test_effects_that_cancel_out_are_not_missed(tmp_path):
    results = made_up(tmp_path, 'feints = ["off", "anyone"]\nskill = [40, 90]', [20, 80, 80, 20])
    assert "depends on feints" in findings(results)["wins"].answer


def test_the_break_even_number_is_read_between_those_tried(tmp_path):
    def answer(vary, wins):
        return findings(made_up(tmp_path, vary, wins))["wins"].answer

    assert "Red numbered about 5.0 (" in answer("red.number = [8, 2, 4]", [20, 90, 60])
    assert "Red numbered more than 4" in answer("red.number = [2, 4]", [90, 80])
    assert "Red numbered fewer than 2" in answer("red.number = [2, 4]", [30, 10])
    assert "Blue numbered more than 4" in answer("blue.number = [2, 4]", [10, 30])


def test_one_attack_is_exact(tmp_path):
    # With no defence, each point of armour comes off every blow that is not a critical.
    vary = (
        'red.armour = ["none", "soft-leather"]\nred.skills.dodge = [0]\nred.skill = [0]\nred.shield = "none"'
    )
    results = made_up(tmp_path, vary, [50, 50], 'measures = "attack"')
    [(_, _, gap, verdict)] = compare(results, MEASURES["attack"])
    # Skill 60 less 5 for its leather: 55 hits, of which 3 are critical.
    assert (round(gap.value, 9), gap.margin, verdict) == (-0.52, 0, "less")
