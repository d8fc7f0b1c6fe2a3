"""Opening a record on the server, and playing on from it."""

import re
from pathlib import Path

import pytest

import sagetable
from sagetable.records.fairness import checked_hash, why_unchecked
from sagetable.records.reading import read_record
from tests.support.tables import Seated

pytestmark = pytest.mark.usefixtures("seeded")

SAMPLES = Path(__file__).parents[1] / "samples" / "records"
OPENING = "Game: stones\nPlayers: Ann, Bo\nOptions: stones=4 colours=1\n113 5d\n123\n122 5e\n"
WON = "Game: stones\nPlayers: Ann, Bo\nOptions: stones=2 colours=1\n113 5d\n123\n122 5e\n"


def keep(client, source):
    kept = client.post("/api/records", content=source)
    assert kept.status_code == 201, kept.text
    return kept.json()["id"]


def test_a_record_is_kept_once_however_it_was_saved(client, restarted):
    record_id = keep(client, OPENING)
    assert keep(client, OPENING.replace("\n", "\r\n").encode("utf-16")) == record_id
    text = restarted.get(f"/api/records/{record_id}").text
    assert text.endswith("\n113 5d\n123\n122 5e\n")
    assert keep(client, text) == record_id
    assert "no such record" in client.get(f"/api/records/{'x' * 22}").json()["error"]


@pytest.mark.parametrize(
    ("source", "status"),
    [
        (OPENING.replace("5e", "6e").encode(), 422),
        (OPENING.replace("Bo", "Bo\x00").encode(), 422),
        (b"", 422),
        (b"[" * 100_000, 422),
        (b"#" * 2_000_001, 413),
    ],
    ids=["illegal", "binary", "empty", "large", "too large"],
)
def test_a_bad_record_is_refused_as_the_library_refuses_it(client, source, status):
    with pytest.raises(sagetable.RecordError) as error:
        sagetable.load(source)
    refusal = client.post("/api/records", content=source)
    assert refusal.status_code == status
    assert (refusal.json()["error"], refusal.json()["line"]) == (str(error.value), error.value.line)


def test_a_refusal_shows_the_lines_around_the_fault(client):
    refusal = client.post("/api/records", content=OPENING.replace("113 5d", "113 6d")).json()
    assert refusal["line"] == 4
    assert list(refusal["excerpt"]) == list("23456")
    assert refusal["excerpt"]["4"] == "113 6d"


def test_a_game_too_long_to_keep_says_so(client):
    refusal = client.post("/api/records", content=OPENING + "123\n" * 10_000)
    assert refusal.status_code == 422
    assert "10,005 steps" in refusal.json()["error"]


@pytest.mark.parametrize("sample", ["format-1.txt", "territories-format-1.txt"])
def test_a_table_plays_on_from_any_step(client, restarted, sample):
    source = (SAMPLES / sample).read_bytes()
    game, record_id = read_record(source).game, keep(client, source)
    definition, names, options = game.setup
    for step in (0, 1, len(game.steps) // 2, len(game.steps) - 1):
        start = {"record": record_id, "step": step}
        all_mine = Seated.create(client, ["me"] * len(names), definition.name, play_on=start)
        table = all_mine.read()
        assert table == all_mine.through(restarted).read()
        assert (table["inherited"], table["options"]) == (step, options)
        assert tuple(seat["name"] for seat in table["seats"]) == names
        stored = restarted.app.state.context.service.table(all_mine.id)
        assert stored.game.steps[:step] == game.steps[:step]
        assert all(each.seat is None for each in stored.game.steps[step:])
        all_mine.play()


def test_the_seed_answers_only_for_what_came_after_the_record(client):
    start = {"record": keep(client, OPENING.replace("123\n", "123\n" * 21))}
    ann = Seated.create(client, ["me", "random"], play_on=start)
    assert [seat["name"] for seat in ann.play_to_the_end()["seats"]] == ["Ann", "Random bot"]
    record = ann.record()
    notes = read_record(record).notes
    assert checked_hash(notes) is None
    assert "first 25 steps came from another record" in why_unchecked(notes)
    with pytest.raises(sagetable.RecordError, match="The seed gives"):
        read_record(record.replace("Inherited-Steps: 25\n", ""))

    def other_miss(line):
        return line[1] + ("321" if line[2] == "132" else "132")

    forged = re.sub(r"(122 5e\n)(\d{3}).*", other_miss, record)
    with pytest.raises(sagetable.RecordError, match="The seed gives"):
        read_record(forged)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"step": 6}, "steps 0 to 5"),
        ({"step": 5}, "is over at step 5"),
        ({"seats": ["me", "open"]}, "no open seat"),
        ({"seats": ["me"] * 3}, "with 2 seats"),
        ({"game": "territories"}, "is of Sage Stones"),
        ({"options": {"rows": 5}}, "keeps its record's options"),
    ],
)
def test_playing_on_is_refused_with_its_cause(client, body, cause):
    won = keep(client, WON)
    request = {"game": "stones", "seats": ["me", "me"], **body}
    request["play_on"] = {"record": won, "step": request.pop("step", 2)}
    refusal = client.post("/api/tables", json=request)
    assert refusal.status_code == 422
    assert cause in refusal.json()["error"]
