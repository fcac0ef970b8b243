import pytest

from tests.benchmarks.soak import soak


@pytest.mark.parametrize("first", range(0, 300, 75))
def test_a_short_soak(first):
    assert sum(map(soak, range(first, first + 75))) > 75
