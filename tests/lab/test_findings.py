"""Findings from tallies that are made up, so that what they should say is known."""

from random import Random

from skirmish.lab.report.findings import cautions, findings
from skirmish.lab.report.writing import report_page
from skirmish.lab.run.studies import FoughtCell, Results, StudyRun, load_study
from skirmish.lab.stats.comparisons import compare
from skirmish.lab.stats.measures import MEASURES
from skirmish.lab.stats.tally import Tally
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
    return Results(StudyRun.of(study, 100), tuple(cells))


def test_a_real_difference_is_told_where_it_is_widest(tmp_path):
    results = made_up(tmp_path, 'feints = ["off", "anyone"]\nskill = [40, 90]', [50, 55, 30, 70])
    said = findings(results)["wins"]
    assert said.answer == (
        "Changing feints from “off” to “anyone” raises Blue’s win rate from 40% to 62%, on average. "
        "The gap is widest with skill 90: 30% with “off”, and 70% with “anyone”."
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
    assert "depends on the rest" in findings(results)["wins"].answer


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


def test_the_headline_is_about_the_first_axis_whatever_the_second_does(tmp_path):
    vary = 'red.armour = ["full-plate", "none"]\nblue.weapon = ["broadsword", "rapier"]'
    assert findings(made_up(tmp_path, vary, [41, 15, 39, 13]))["wins"].answer == (
        "Changing Red’s armour from “full plate” to “none” lowers Blue’s win rate "
        "from 40% to 14%, on average."
    )


def test_twins_seldom_get_a_headline(tmp_path):
    """Ten cells of fair coins. Uncorrected, about one such study in four would claim an effect."""
    results, draw, claims = made_up(tmp_path, f"skill = {list(range(50, 100, 5))}", [50] * 10), Random(1), 0
    for _ in range(200):
        for cell in results.cells:
            cell.tally.sides[0].lot_wins[:100] = [draw.random() < 0.5 for _ in range(100)]
        claims += "no clear difference" not in findings(results)["wins"].answer
    assert claims <= 16  # of 200 at a true 5%, more come up once in forty


def test_a_difference_that_is_real_only_on_its_own_is_perhaps_noise(tmp_path):
    results = made_up(tmp_path, f"skill = {list(range(50, 100, 5))}", [50, 58, *[50] * 8])
    assert compare(results, MEASURES["wins"])[0].verdict == "perhaps noise"
    assert "no clear difference" in findings(results)["wins"].answer


def test_the_report_states_the_figures_and_the_distance(tmp_path):
    page = report_page(made_up(tmp_path, "skill = [40, 90]\ndistance = [3, 12]", [50] * 4))
    assert "3″ or 12″ apart" in page and "broadsword 40 or 90" in page
