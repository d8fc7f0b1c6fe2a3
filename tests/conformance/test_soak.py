"""The long run of random games reports what it finds."""

from dataclasses import replace

from tests.conformance import soak
from tests.conformance.adapters import ADAPTERS


def test_sound_games_are_counted(capsys):
    assert soak.main(["territories", "--games", "2"]) == 0
    assert capsys.readouterr().out.startswith("2 games, ")


def test_a_fault_names_its_game_and_fails_the_run(capsys, monkeypatch):
    too_short = replace(ADAPTERS["territories"], longest_game=3)
    monkeypatch.setitem(ADAPTERS, "territories", too_short)
    assert soak.main(["territories", "--first", "7", "--games", "1"]) == 1
    assert "Fault in game 7 " in capsys.readouterr().out
