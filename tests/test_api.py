"""The public API, used as its documentation promises."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

import sagetable

ROLLED_A_FIVE = "Game: stones\nPlayers: Ann, Bo, Cy\n113"


def test_the_public_names():
    promised = {"Game", "IllegalAction", "RecordError", "encoder", "load", "new_bot", "new_game"}
    assert set(sagetable.__all__) == promised
    assert promised <= set(dir(sagetable))


def test_importing_the_engine_loads_no_server_or_terminal_library():
    code = "import json, sys, sagetable; print(json.dumps(list(sys.modules)))"
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", code]))
    assert {"fastapi", "numpy", "pydantic", "rich", "sqlalchemy", "typer"}.isdisjoint(loaded)


def test_a_bot_plays_a_game_to_its_end_and_the_record_gives_it_back():
    game = sagetable.new_game("stones", players=3, seed=7, wrap="rows")
    bot = sagetable.new_bot("adept", seed=1)
    while not game.is_over:
        assert game.winner is None
        seat = game.to_act[0]
        game.play(seat, bot.choose(game.view(seat)))
    assert (game.to_act, game.actions(game.winner)) == ((), [])
    assert game.view(None).to_json()["supply"][game.winner] == 0
    assert sagetable.load(game.record().encode()).winner == game.winner
    assert f"won by seat {game.winner}" in repr(game)


def test_a_view_has_the_promised_keys():
    view = sagetable.load("Game: stones\nPlayers: Ann, Bo, Cy\n113 5d\n232").view(None).to_json()
    promised = {"board": {"5d": 0}, "supply": [9, 10, 10], "colour": 1, "dice": [2, 3, 2]}
    assert {key: view[key] for key in promised} == promised


def test_a_territories_view_has_the_promised_keys():
    game = sagetable.new_game("territories", players=3, seed=1)
    assert {piece["at"] for piece in game.view(None).to_json()["pieces"]} == {None}
    game.play(0, "deploy wind 61,187 fire 110,180 water 150,150 earth 180,110 thunder 190,60")
    for seat in (1, 2):
        game.play(seat, game.actions(seat)[0])
    own, public = game.view(1).to_json(), game.view(None).to_json()
    assert {"seat": 0, "element": "wind", "at": [61, 187]}.items() <= own["pieces"][0].items()
    assert (own["round"], own["hand_sizes"], own["undrawn"]) == (1, [4, 4, 4], 36)
    assert ([type(card) for card in own["hand"]], public["hand"]) == ([str] * 4, None)


def test_a_view_is_a_snapshot_and_its_json_is_the_callers_own():
    game = sagetable.load(ROLLED_A_FIVE)
    view = game.view(0)
    view.to_json()["board"]["3a"] = 2
    game.play(0, "5d")
    assert (view.to_json()["board"], game.view(0).to_json()["board"]) == ({}, {"5d": 0})


def test_a_refusal_has_its_rule_and_changes_nothing():
    game = sagetable.load(ROLLED_A_FIVE)
    before = game.record()
    with pytest.raises(sagetable.IllegalAction, match="goes in column 5") as refusal:
        game.play(0, "6d")
    assert (refusal.value.rule, game.record()) == ("S5", before)


def test_load_draws_chance_until_a_player_must_decide():
    games = [sagetable.load(ROLLED_A_FIVE + " 5d", seed=seed) for seed in range(20)]
    assert all(game.actions(game.to_act[0]) for game in games)
    assert len({game.record() for game in games}) > 5


def test_the_seed_is_in_nothing_that_a_game_shows():
    game = sagetable.new_game("stones", seed=987654321)
    shown = (game.record(), repr(game), repr(game.view(0)), game._repr_svg_())
    assert not any("987654321" in text for text in shown)


def test_a_game_shows_itself_in_a_notebook():
    svg = ElementTree.fromstring(sagetable.load(ROLLED_A_FIVE + " 5d")._repr_svg_())
    assert "Ann: 9 left" in svg.itertext()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: sagetable.new_game("go"), "no game 'go'. Choose stones"),
        (lambda: sagetable.new_game("stones", wrap="some"), "all, rows or none"),
        (lambda: sagetable.new_game("stones", seed="7"), "A seed is a whole number"),
        (lambda: sagetable.new_bot("adept", seed=0.5), "A seed is a whole number"),
        (lambda: sagetable.new_game("stones").view(2), "no seat 2"),
        (lambda: sagetable.new_game("stones").actions(-1), "no seat -1"),
        (lambda: sagetable.new_game("stones").play(None, "333"), "A seat is a whole number"),
    ],
)
def test_a_bad_argument_raises_value_error_with_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_load_takes_a_records_contents_and_not_its_path(tmp_path):
    with pytest.raises(TypeError, match="text or bytes"):
        sagetable.load(tmp_path / "game.txt")


def test_a_number_of_players_may_come_from_numpy():
    assert len(sagetable.new_game("stones", players=np.int64(3)).names) == 3
