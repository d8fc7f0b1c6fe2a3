"""Records saved by earlier versions. Never edit one: add another when the format changes."""

from pathlib import Path

from sagetable.records.reading import read_record
from sagetable.records.writing import write_record

SAMPLES = Path(__file__).parents[1] / "samples" / "records"


def test_a_format_1_record_opens_whole():
    saved = (SAMPLES / "format-1.txt").read_bytes()
    game, notes = read_record(saved)
    position = game.view(None).to_json()
    assert game.setup.names == ("Zoë", "Bo, Jr.", 'Cy "Ace" Lee')
    assert position["board"] == {"3b": 0, "4d": 2, "5a": 1, "7c": 0, "8b": 0}
    assert (position["supply"], game.winner) == ([0, 2, 2], 0)
    assert write_record(game, notes) == saved.decode()


def test_a_format_1_territories_record_opens_whole():
    saved = (SAMPLES / "territories-format-1.txt").read_bytes()
    game, notes = read_record(saved)
    table = game.view(0).to_json()
    spots = {piece["id"]: piece["at"] for piece in table["pieces"]}
    assert [piece for piece, at in spots.items() if at is None] == ["p2.water", "p2.earth"]
    assert (spots["p1.wind"], spots["p1.fire"]) == ([240, 300], [540, 410])
    assert (table["hand"], table["undrawn"], game.winner) == (["pause", "revive"], 38, 0)
    assert write_record(game, notes) == saved.decode()
