import hashlib
import json
import re
import subprocess
import sys

import pytest

import sagetable
from tests.support.apps import app_client
from tests.support.tables import Seated

GAMES = {"stones": {"stones": 4}, "territories": {"rounds": 1}}
# A first outcome, changed to another that the rules allow: so only the seed can tell.
CHEATS = {
    "stones": (r"^\d{3}\b.*", lambda line: "132" if "113" in line else "113"),
    "territories": (
        r"^draw p1 .*",
        lambda line: f"draw p1 {'swap' if 'block' in line else 'block'}",
    ),
}


@pytest.fixture(scope="module", params=GAMES)
def finished(request, new_location):
    """A game's name, the hash that its table showed at the start, and its record."""
    with app_client(new_location("sqlite")) as client:
        both = Seated.create(client, ["me", "me"], request.param, options=GAMES[request.param])
        promised = both.read()["seed_hash"]
        both.play_to_the_end()
        return request.param, promised, both.record()


def replay(record, *options):
    command = [sys.executable, "-m", "sagetable", "replay", "-", *options]
    return subprocess.run(command, input=record, capture_output=True, encoding="utf-8")


def header(record, key):
    return re.search(f"^{key}: (.*)", record, re.MULTILINE)[1]


def test_the_record_keeps_the_promise_made_at_the_start(finished):
    _, promised, record = finished
    assert header(record, "Seed-Hash") == promised
    assert hashlib.sha256(header(record, "Seed").encode()).hexdigest() == promised
    assert promised in json.loads(replay(record, "--json").stdout).values()


def test_replay_catches_a_changed_outcome_at_its_line(finished):
    game, _, record = finished
    pattern, cheat = CHEATS[game]
    first = re.search(pattern, record, re.MULTILINE)
    before = record[: first.start()]
    forged = f"{before}{cheat(first[0])}\n"
    assert not sagetable.load(re.sub("^Seed.*\n", "", forged, flags=re.MULTILINE)).is_over
    result = replay(forged)
    assert result.returncode == 2
    assert "The seed gives" in result.stderr
    assert f"line {len(before.splitlines()) + 1}" in result.stderr.lower()


@pytest.mark.parametrize(
    ("seed", "cause"), [("7", "does not have the hash"), ("x", "whole number")]
)
def test_another_seed_is_refused(finished, seed, cause):
    record = finished[2]
    with pytest.raises(sagetable.RecordError, match=cause):
        sagetable.load(record.replace(header(record, "Seed"), seed))


def test_a_resignation_is_read_and_written_again():
    game = sagetable.load("Game: stones\nPlayers: Ann, Bo\nResigned: Ann\n\n113 5d\n")
    assert (game.winner, game.to_act) == (1, ())
    assert header(game.record(), "Resigned") == "Ann"


@pytest.mark.parametrize(
    ("players", "cause"), [("Bo, Cy", "one of the players"), ("Ann, Bo, Cy", "two-player")]
)
def test_an_impossible_resignation_is_refused_at_its_line(players, cause):
    with pytest.raises(sagetable.RecordError, match=cause) as refusal:
        sagetable.load(f"Game: stones\nPlayers: {players}\nResigned: Ann\n")
    assert refusal.value.line == 3


@pytest.mark.parametrize("key", ["Seed", "Seed-Hash"])
def test_replay_says_so_when_half_of_the_proof_is_missing(finished, key):
    record = re.sub(f"^{key}:.*\n", "", finished[2], flags=re.MULTILINE)
    assert f"not checked: it has no {key} header" in replay(record).stdout
