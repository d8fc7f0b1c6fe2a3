"""Records whose positions come from an independent referee."""

import json
from pathlib import Path

import pytest

from sagetable.records.reading import read_record

CASES = Path(__file__).with_name("cases")
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", sorted({*EXPECTED, *(path.stem for path in CASES.glob("*.txt"))}))
def test_the_record_gives_the_referees_position(name):
    game = read_record((CASES / f"{name}.txt").read_bytes()).game
    position = game.view(None).to_json() | {"winner": game.winner}
    assert {key: position[key] for key in EXPECTED[name]} == EXPECTED[name]
