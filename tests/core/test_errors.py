import pickle

import pytest

from sagetable import IllegalAction, RecordError
from sagetable.core.errors import quoted


@pytest.mark.parametrize(
    ("error", "text"),
    [
        (IllegalAction("S5", "Not there."), "Not there. (S5)"),
        (RecordError(3, "Not there."), "line 3: Not there."),
        (RecordError(None, "Too large."), "Too large."),
    ],
)
def test_an_error_reads_well_and_can_cross_between_processes(error, text):
    again = pickle.loads(pickle.dumps(error))
    assert (str(again), vars(again)) == (text, vars(error))


def test_quoted_input_is_short_and_cannot_drive_a_terminal():
    assert quoted("\x1b[2J") == r"'\x1b[2J'"
    assert quoted("a" * 1000) == f"'{'a' * 40}...'"
