"""Stored games must play out as they did. `playthrough.py` says how to rewrite them."""

import pytest

from tests.conformance.playthrough import FOLDER, STORED, playthrough


@pytest.mark.parametrize("name", sorted({*STORED, *(path.name for path in FOLDER.glob("*.txt"))}))
def test_the_game_plays_out_as_stored(name):
    stored = (FOLDER / name).read_text(encoding="utf-8")
    assert playthrough(*STORED[name]).splitlines() == stored.splitlines(), (
        "If this change is meant, run: .venv/bin/python -m tests.conformance.playthrough"
    )
