"""Slips of the pen that could be misread, or blamed on the wrong thing."""

import pytest

from sagetable import RecordError, load


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Wrap: none", "Options: wrap="),
        ("Fallback bonus: false", "Options: fallback_bonus="),
        ("11 5d", "only two dice"),
        ("1. 113 5d", "move number"),
        ("12) 1-2-3", "move number"),
        ("123 miss", "a comment starts with #"),
    ],
)
def test_a_slip_is_refused_with_its_cause(line, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        load(f"Game: stones\nPlayers: Ann, Bo\n{line}\n")
    assert refusal.value.line == 3


def test_a_first_move_with_a_colon_is_not_taken_for_a_header():
    move = "p1: deploy wind 60,190 fire 110,180 water 150,150 earth 180,110 thunder 190,60"
    with pytest.raises(RecordError, match="line 3: This move looks like a header"):
        load(f"Game: territories\nPlayers: Ann, Bo\n{move}\n")
