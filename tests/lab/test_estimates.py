from math import comb
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmish.lab.run.series import Series
from skirmish.lab.stats.estimates import difference, mean, share, students_t
from skirmish.lab.stats.tally import LOTS, Tally
from tests.lab.benches import OneBlow, one_blow


def covers(estimate, truth):
    return estimate.low <= truth <= estimate.high


def test_a_share_has_wilsons_interval():
    # Newcombe's worked example (Statistics in Medicine, 1998).
    assert share(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)


@given(st.integers(0, 500), st.integers(0, 500))
def test_a_share_lies_in_its_interval_and_that_between_0_and_1(hits, misses):
    value, low, high = share(hits, hits + misses)
    assert 0 <= low <= value <= high <= 1


@pytest.mark.parametrize("truth", [0.02, 0.1, 0.3, 0.5, 0.9])
def test_the_exact_coverage_of_a_share_is_about_95_in_100(truth):
    odds = (comb(200, hits) * truth**hits * (1 - truth) ** (200 - hits) for hits in range(201))
    assert 0.93 < sum(each for hits, each in enumerate(odds) if covers(share(hits, 200), truth)) < 0.97


@pytest.mark.parametrize(("lots", "t"), [(2, 12.706), (5, 2.776), (6, 2.571), (11, 2.228), (101, 1.984)])
def test_a_difference_of_single_trials_has_students_interval(lots, t):
    # One 1 among zeros has a standard error of 1/n.
    assert difference([1] + [0] * (lots - 1), [1] * lots, event=0).margin == pytest.approx(t / lots, rel=2e-3)


def test_a_mean_from_uneven_lots_covers_the_truth():
    random, sizes = Random(1), [1 + lot % 3 for lot in range(LOTS)]
    runs = [[sum(random.choices(range(1, 7), k=size)) for size in sizes] for _ in range(600)]
    assert 0.92 < sum(covers(mean(totals, sizes), 3.5) for totals in runs) / len(runs) < 0.975


def test_real_battles_cover_a_known_probability_and_a_known_difference():
    better, worse, runs = one_blow(60), one_blow(30), 150
    rates = gaps = 0
    for seed in range(runs):
        one, other = (Series.of(each, OneBlow(), seed).tally(range(1, 41)) for each in (better, worse))
        rates += covers(one.win_rate(0), 0.6) + covers(other.win_rate(0), 0.3)
        gaps += covers(one.more_wins_than(other, 0), 0.3)
    assert 0.91 < rates / (2 * runs) < 0.985
    assert 0.91 < gaps / runs < 1


def test_pairing_finds_a_difference_that_the_two_intervals_would_hide():
    one, other = (Series.of(one_blow(skill), OneBlow()).tally(range(1, 401)) for skill in (55, 50))
    assert other.win_rate(0).high > one.win_rate(0).low
    assert not one.more_wins_than(other, 0).is_noise
    assert one.more_wins_than(one, 0).is_noise


def test_unequal_tallies_are_not_compared():
    series = Series.of(one_blow(50), OneBlow())
    with pytest.raises(ValueError, match="equally many"):
        series.tally([1]).more_wins_than(series.tally([1, 2]), 0)


@pytest.mark.parametrize(
    ("freedom", "among", "t"), [(1, 5, 63.657), (4, 50, 8.610), (10, 5, 3.169), (100, 50, 3.390)]
)
def test_students_t_for_several_comparisons_is_as_tabulated(freedom, among, t):
    assert students_t(freedom, among) == pytest.approx(t, rel=1e-3)


@pytest.mark.parametrize("rate", [0.002, 0.005, 0.02, 0.1, 0.9])
def test_the_mean_of_a_rare_event_is_covered(rate):
    """A wound of 1D10+2 in so many of 200 battles."""
    draw, covered = Random(7), 0
    for _ in range(300):
        tally = Tally.empty()
        for battle in range(200):
            tally.lot_battles[battle % LOTS] += 1
            tally.sides[0].lot_shot_damage[battle % LOTS] += (draw.random() < rate) * draw.randint(3, 12)
        covered += covers(tally.shooting(0), 7.5 * rate)
    assert covered / 300 >= 0.93
