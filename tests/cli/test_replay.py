import json
from pathlib import Path

CASES = Path(__file__).parents[1] / "games" / "stones" / "cases"
CAPTURE = "Game: stones\nPlayers: Ann, [red]Bo, Cy\n112 4c\n122 5c\n123\n222 6c\n"


def test_json_has_the_result_and_a_spectators_view(sagetable_command):
    expected = json.loads((CASES / "expected.json").read_text())["whole-game-3-players"]
    result = json.loads(
        sagetable_command("replay", CASES / "whole-game-3-players.txt", "--json").stdout
    )
    assert (result["game"], result["over"], result["winner"]) == (
        "stones",
        True,
        expected["winner"],
    )
    assert result["view"]["board"] == expected["board"]


def test_a_pipe_gets_a_plain_board_and_names_as_typed(sagetable_command):
    shown = sagetable_command("replay", "-", "--log", typed=CAPTURE).stdout
    assert "Ruby captures 1 Amber (5c)." in shown
    assert " c  . : .  R  .  R  .  .  . : . " in shown
    assert "10 left  [red]Bo" in shown
    assert "\x1b" not in shown


def test_a_terminal_gets_colour_unless_no_color_is_set(sagetable_command):
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm", "COLORTERM": "truecolor"}
    assert "38;2;" in sagetable_command("replay", "-", typed=CAPTURE, **terminal).stdout
    assert (
        "38;"
        not in sagetable_command("replay", "-", typed=CAPTURE, NO_COLOR="1", **terminal).stdout
    )


def test_a_wrong_line_is_named_and_nothing_is_shown(sagetable_command):
    result = sagetable_command("replay", "-", typed=CAPTURE + "113 4a\n")
    assert (result.returncode, result.stdout) == (2, "")
    assert "line 7: The dice add up to 5" in result.stderr


def test_a_name_that_the_terminal_cannot_show_does_not_stop_it(sagetable_command, tmp_path):
    (tmp_path / "game.txt").write_text("Game: stones\nPlayers: 明, Bo\n", encoding="utf-16")
    result = sagetable_command("replay", "game.txt", PYTHONIOENCODING="ascii")
    assert "Sage Stones: ?, Bo" in result.stdout
