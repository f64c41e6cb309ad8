import pytest

from tutor.audit.soak import _soak_some


@pytest.mark.parametrize("number", [426, 1777, 2508, 7388, 7654, 7727, 8595, 9988])
def test_boards_with_crowded_clues_long_captions_or_weights_over_clues(number):
    found = _soak_some((0, range(number, number + 1)))
    assert (found.failures, found.steps > 0) == ([], True)
