import socket
from importlib.metadata import version

import pytest


def test_version(sagetable_command):
    assert sagetable_command("--version").stdout == f"sagetable {version('sagetable')}\n"


@pytest.mark.parametrize("command", ["", "serve", "play", "replay"])
def test_help_everywhere(sagetable_command, command):
    result = sagetable_command(*command.split(), "--help")
    assert result.returncode == 0
    assert f"Usage: sagetable {command}" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play", "Name a game"),
        ("play chess", "There is no game 'chess'"),
        ("play stones --seats human", "2 to 6 players, not 1"),
        ("play stones --seats human,wizard", "human, random, novice"),
        ("play stones --names A,B,C", "2 seats, but 3 names"),
        ("play stones -o wrap=sideways", "all, rows or none"),
        ("play stones -o wrap", "key=value"),
        ("play stones --save missing/game.txt", "Cannot save to missing/game.txt"),
        ("play stones --save .", "not a file"),
        ("play --resume missing.txt", "missing.txt: No such file"),
        ("replay .", "Is a directory"),
        ("replay -", "empty"),
        ("serve --port 0 --db .", "Cannot use the database"),
        ("serve --port 99999", "--port"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(sagetable_command, arguments, cause):
    result = sagetable_command(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_a_port_that_was_asked_for_and_is_busy_is_an_error(sagetable_command):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = sagetable_command("serve", "--port", busy.getsockname()[1])
    assert result.returncode == 2
    assert "in use" in result.stderr
