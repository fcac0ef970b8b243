import pytest

from tests.benchmarks.soak import soak


@pytest.mark.parametrize("first", range(0, 100, 25))
def test_a_short_soak(first):
    assert sum(map(soak, range(first, first + 25))) > 25
