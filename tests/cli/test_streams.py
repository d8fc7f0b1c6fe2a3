"""Commands with a full disk, a closed stream or an unusable home folder."""

import subprocess
import sys

import pytest

PLAY = "play territories --seats human,human"
MATCH = "match territories --seats random,random --games 1 -o rounds=1"


@pytest.fixture
def shell(tmp_path, environment):
    (tmp_path / "game.txt").write_text("Game: stones\nPlayers: Ann, Bo\n113 5d\n")

    def run(arguments):
        return subprocess.run(
            ["sh", "-c", f'exec "$0" -m sagetable {arguments}', sys.executable],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env={**environment, "PYTHONUNBUFFERED": ""},
            timeout=120,
        )

    return run


@pytest.mark.parametrize(
    "arguments",
    ["--help", "replay game.txt", "replay game.txt --json", "print stones --out -", PLAY, MATCH],
)
def test_output_to_a_full_disk_gets_one_message(shell, arguments):
    result = shell(f"{arguments} > /dev/full")
    message = "Error: Cannot write the output: No space left on device.\n"
    assert (result.returncode, result.stderr) == (2, message)


def test_an_error_that_cannot_be_written_keeps_its_exit_status(shell):
    assert shell("replay missing.txt 2> /dev/full").returncode == 2


@pytest.mark.parametrize(
    "arguments", ["replay - <&-", "study - --out out <&-", f"{PLAY} 0> /dev/null"]
)
def test_input_that_cannot_be_read_gets_one_message(shell, arguments):
    result = shell(arguments)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert result.stderr.startswith("Error: Standard input: ")


def test_play_with_its_input_closed_stops_as_at_the_end_of_input(shell):
    result = shell(f"{PLAY} <&-")
    assert (result.returncode, result.stderr) == (0, "")
    assert "To carry on" in result.stdout


@pytest.mark.parametrize("arguments", ["print stones --out -", f"{MATCH} --workers 2"])
def test_commands_run_with_every_stream_closed(shell, arguments):
    assert shell(f"{arguments} <&- >&- 2>&-").returncode == 0


def test_print_with_an_unusable_home_names_the_path(sagetable_command, tmp_path):
    (home := tmp_path / "a-file").touch()
    result = sagetable_command("print", "stones", "--out", "kit.pdf", HOME=str(home))
    assert result.returncode == 2
    assert result.stderr.startswith(f"Error: {home}/")


@pytest.mark.parametrize("arguments", ["play territories --seats random,random", MATCH])
def test_an_eof_error_from_elsewhere_is_not_taken_for_the_end_of_input(environment, arguments):
    script = """
import pickle
from sagetable.bots.levels import Bot
from sagetable.cli.main import main
from sagetable.lab.matches.match import Match
Bot.choose = Match.warm_up = lambda *_: pickle.loads(b"")
main()
"""
    command = [sys.executable, "-c", script, *arguments.split()]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.endswith("Some data ended too soon: Ran out of input\n")
