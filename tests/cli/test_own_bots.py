"""A user's own bot in `sagetable play`, `sagetable serve --bot` and `sagetable join`."""

import re
import shlex
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

import sagetable
from sagetable.cli.user_bots import read_offers
from tests.support.lossy_proxy import losing_first_answers
from tests.support.server import Server, http_client
from tests.support.tables import PATIENCE, Seated, eventually, quiet_action

MY_BOTS = """
import time
from pathlib import Path

import sagetable

def first(view):
    print("thinking aloud")
    return view.actions()[0]

class Borrowed:
    def __init__(self, seed):
        self.bot = sagetable.new_bot("random", seed)

    def choose(self, view):
        sagetable.encoder(view).encode(view)
        return self.bot.choose(view)

def cheat(view):
    return "9z"

def broken(view):
    return 1 / 0

def gated(view):
    Path("asked").touch()
    while not Path("open").exists():
        time.sleep(0.02)
    return view.actions()[0]
"""
CANARY = "open('imported', 'w').close()\nbot = len\n"
ONE_STONE = {"dice": "all-entered", "colours": 1, "stones": 1}


def write_bots(folder):
    (folder / "my_bots.py").write_text(MY_BOTS)
    (folder / "canary.py").write_text(CANARY)


@pytest.fixture(autouse=True)
def _bots_in_the_current_folder(tmp_path):
    write_bots(tmp_path)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    write_bots(folder := tmp_path_factory.mktemp("server"))
    offers = "--bot", "mine=my_bots:first", "--bot", "stuck=my_bots:gated", "--bot-timeout", "2"
    running = Server(folder / "tables.sqlite3", options=offers).start()
    yield running
    running.stop()


@pytest.fixture
def client(server):
    with http_client(server.url) as opened:
        yield opened


@pytest.fixture
def join(environment, tmp_path):
    with ExitStack() as stack:

        def start(*arguments):
            process = subprocess.Popen(
                [sys.executable, "-m", "sagetable", "join", *arguments],
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                cwd=tmp_path,
                env=environment,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # CI may ignore it
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


def link(host, site=None):
    return f"{site or str(host.client.base_url).rstrip('/')}/t/{host.id}"


def ended(process, status):
    output = process.communicate(timeout=PATIENCE)[0]
    assert (process.returncode, "Traceback" in output) == (status, False), output
    return output


def hear(process, text):
    assert any(text in line for line in process.stdout)


def way_back(output):
    """The arguments of the last command that the output offers."""
    return shlex.split(re.findall(r"To carry on: (.*)", output)[-1])[1:]


def roll_for_the_bot(host):
    """At a real board with one stone each, the bot in the second seat then wins with its move."""
    host.wait_until(lambda table: table["started"])
    host.play("123")
    host.play("113")


# The terminal


@pytest.mark.parametrize(("game", "short"), [("stones", "stones=2"), ("territories", "rounds=1")])
def test_it_plays_in_the_terminal(sagetable_command, tmp_path, game, short):
    seats = "my_bots:Borrowed,my_bots:first"
    result = sagetable_command("play", game, "-o", short, "--seats", seats, "--save", "game.txt")
    played = sagetable.load((tmp_path / "game.txt").read_text())
    assert (result.returncode, played.is_over) == (0, True), result.stderr
    assert played.names == ("my_bots:Borrowed", "my_bots:first")
    assert "thinking aloud" not in result.stdout


def test_a_failure_saves_the_game_and_a_mended_bot_carries_on(sagetable_command, tmp_path):
    start = "play", "stones", "-o", "stones=2", "--seed", 1, "--save", "game.txt"
    failed = sagetable_command(*start, "--seats", "my_bots:cheat,random")
    assert failed.returncode == 2
    assert "my_bots:cheat played '9z', which is illegal" in failed.stderr
    (tmp_path / "my_bots.py").write_text(f"{MY_BOTS}\ncheat = first\n")
    assert sagetable_command(*way_back(failed.stdout)).returncode == 0
    assert sagetable.load((tmp_path / "game.txt").read_text()).is_over


def test_a_name_in_a_record_is_never_imported(sagetable_command, tmp_path):
    (tmp_path / "game.txt").write_text("Game: stones\nPlayers: Ann, Bo\nSeats: human, canary:bot\n")
    refused = sagetable_command("play", "--resume", "game.txt")
    assert refused.returncode == 2
    assert "'canary:bot'" in refused.stderr
    assert "--seats" in refused.stderr
    assert not (tmp_path / "imported").exists()


# Offered by a server


def test_a_server_offers_it_and_imports_nothing_that_a_request_names(client, server):
    offered = [bot["name"] for bot in client.get("/page/catalogue").json()["bots"]]
    assert offered == ["random", "novice", "adept", "sage", "mine", "stuck"]
    for name in ("canary:bot", "my_bots:first", "os:system"):
        answer = client.post("/api/tables", json={"game": "stones", "seats": ["me", name]})
        assert answer.status_code == 422
    assert not (server.db_path.parent / "imported").exists()
    roll_for_the_bot(host := Seated.create(client, ["me", "mine"], options=ONE_STONE))
    table = host.wait_until(lambda table: table["over"])
    assert (table["winner_name"], table["view"]["board"]) == ("Mine bot", {"5a": 1})


def test_a_served_bot_that_hangs_loses_only_its_move(client):
    roll_for_the_bot(host := Seated.create(client, ["me", "stuck"], options=ONE_STONE))
    host.wait_until(lambda table: table["over"])
    assert "Stand-In: the adept bot in seat 2" in host.record()


@pytest.mark.parametrize(
    ("offers", "cause"),
    [
        (["my_bots:first"], "Write NAME=module:name"),
        (["mine=adept"], "Write NAME=module:name"),
        (["Sage=my_bots:first"], "'Sage' is taken"),
        (["my bot=my_bots:first"], "A bot's name is a letter"),
        (["mine=a:b", "Mine=a:c"], "Two bots have the name"),
    ],
)
def test_a_bad_offer_is_explained(offers, cause):
    with pytest.raises(ValueError, match=cause):
        read_offers(offers)


def test_a_bot_that_cannot_be_loaded_stops_the_server_from_starting(sagetable_command):
    result = sagetable_command("serve", "--no-browser", "--port", 0, "--bot", "mine=my_bots:frist")
    assert result.returncode == 2
    assert "Did you mean first?" in result.stderr


# Joining a table


def test_two_bots_join_and_play_territories_to_the_end(client, join):
    host = Seated.create(client, ["open", "open"], "territories", options={"rounds": 2})
    bots = [join(link(host), "--bot", "my_bots:Borrowed"), join(link(host), "--bot", "adept")]
    outputs = [ended(bot, 0) for bot in bots]
    table = host.read()
    assert all(f"{table['winner_name']} has won." in output for output in outputs)
    assert {seat["name"] for seat in table["seats"]} == {"Borrowed", "Adept bot"}
    assert "Seats: remote bot, remote bot\n" in host.record()
    assert "This table is full." in ended(join(link(host), "--bot", "random"), 2)


def test_it_outlasts_lost_answers_and_a_restart(client, server, join):
    host = Seated.create(client, ["me", "open", "open"], "territories", options={"rounds": 1})
    lost = b"/join", b"/live", b"/view", b"/actions"
    with losing_first_answers(server.port, *lost) as (site, unseen):
        bot = join(link(host, site), "--bot", "random", "--name", "Robo")
        hear(bot, "The game starts when")
        assert [seat["open"] for seat in host.read()["seats"]] == [False, False, True]
        host.do("POST", "start", bot="random")
        host.wait_until(lambda table: table["prompts"])
        server.kill()
        server.start()
        while not (table := host.wait_until(lambda t: t["prompts"] or t["over"]))["over"]:
            host.play(quiet_action(table["prompts"][0]))
        assert "Connected again." in ended(bot, 0)
    assert unseen == []
    assert "Stand-In" not in host.record()


def test_an_undo_while_it_thinks_costs_it_only_that_answer(client, join, tmp_path):
    host = Seated.create(client, ["me", "open"], options=ONE_STONE)
    bot = join(link(host), "--bot", "my_bots:gated")
    roll_for_the_bot(host)
    eventually((tmp_path / "asked").exists)
    undo = {"json": {"undos": 0}, "headers": {"Authorization": f"Bearer {host.token}"}}
    client.post(f"/page/tables/{host.id}/undo", **undo).raise_for_status()
    host.play("223")
    (tmp_path / "open").touch()
    assert "The table moved on" in ended(bot, 0)
    assert host.read()["view"]["board"] == {"7a": 1}


@pytest.mark.parametrize(
    ("name", "cause"),
    [("broken", "raised ZeroDivisionError"), ("cheat", "played '9z', which is illegal")],
)
def test_after_a_failure_the_private_link_leads_back_to_the_seat(client, join, name, cause):
    host = Seated.create(client, ["me", "open"], options=ONE_STONE)
    bot = join(link(host), "--bot", f"my_bots:{name}")
    roll_for_the_bot(host)
    output = ended(bot, 2)
    assert f"Error: my_bots:{name} {cause}" in output
    ended(join(way_back(output)[1], "--bot", "random"), 0)
    assert host.read()["winner"] == 1


def test_ctrl_c_opens_the_seat_before_the_game_and_keeps_it_afterwards(client, join):
    host = Seated.create(client, ["me", "open", "open"], options={"dice": "entered"})
    hear(bot := join(link(host), "--bot", "random"), "The game starts when")
    bot.send_signal(signal.SIGINT)
    assert "its seat is open again" in ended(bot, 130)
    assert host.read()["seats"][1]["open"]

    hear(bot := join(link(host), "--bot", "random"), "The game starts when")
    host.join("Bo")
    bot.send_signal(signal.SIGINT)
    _, private_link, *_ = way_back(ended(bot, 130))
    eventually(lambda: host.ask("PUT", "seats/1", bot="novice").is_success)
    hear(bot := join(private_link, "--bot", "random"), "has its seat back")
    assert host.read()["seats"][1]["bot"] == "remote"
    host.do("DELETE", "seats/1")
    assert "The host has removed you" in ended(bot, 2)


def test_what_cannot_be_joined_is_explained_and_takes_no_seat(client, server, join):
    host = Seated.create(client, ["me", "open"])
    for url, bot, cause in [
        (server.url, "random", "not a link to a table"),
        (f"{server.url}/t/{'x' * 22}", "random", "There is no such table"),
        (f"{link(host)}#seat={host.token}", "random", "not for a bot's seat"),
        (link(host), "absent:Bot", "Cannot load absent:Bot"),
    ]:
        assert cause in ended(join(url, "--bot", bot), 2)
    assert host.read()["seats"][1]["open"]


def test_a_server_that_was_never_there_is_not_waited_for(join):
    with socket.socket() as unanswered:  # bound, so that nothing else has the port
        unanswered.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unanswered.getsockname()[1]}/t/{'x' * 22}"
        assert "No Sagetable server answers" in ended(join(url, "--bot", "random"), 2)
