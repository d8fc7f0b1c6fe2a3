"""What `sagetable join` says to a server that is not of its own version."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from sagetable.user_bots.invitation import Invitation
from sagetable.user_bots.remote_player import RemotePlayer
from sagetable.user_bots.table_client import JoinError, TableClient

FIRST_RELEASE = {
    "game": "stones",
    "step": 0,
    "seats": [{"name": "Player 1", "bot": None, "open": True, "mine": False, "resigned": False}],
    "started": False,
    "over": False,
    "to_act": [],
    "prompts": [],
    "notice": None,
}


@pytest.mark.parametrize(
    ("status", "answer", "cause"),
    [
        (200, FIRST_RELEASE, "too old for a bot to join"),
        (200, {**FIRST_RELEASE, "game": "chess"}, "has no game 'chess'"),
        (200, "Welcome!", "does not answer as a Sagetable server does"),
        (404, "Not here", "No Sagetable server answers.*404"),
        (403, {"error": "No.\x1b[2J"}, r"No\.\\x1b\[2J"),
    ],
)
def test_the_cause_is_given(status, answer, cause):
    class Answering(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

    with HTTPServer(("127.0.0.1", 0), Answering) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        invitation = Invitation(f"http://127.0.0.1:{server.server_port}", "x" * 22, None)
        player = RemotePlayer(TableClient(invitation, "en", print), "random", str, print)
        with pytest.raises(JoinError, match=cause):
            player.sit_down("Robo")
