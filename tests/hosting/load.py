"""Players who keep playing through whatever happens to the servers, and note what was confirmed."""

import threading
import time
from collections import Counter, defaultdict
from random import Random

import httpx2

from tests.support.tables import PATIENCE, Seated

TABLES = [
    ("stones", ["me", "me"], {"stones": 5}),
    ("territories", ["me", "me", "me"], {"rounds": 2, "throws": "played"}),
    ("stones", ["me", "novice", "me"], {"stones": 3}),
    ("territories", ["me", "novice"], {"rounds": 2, "throws": "played"}),
]


class Persistent:
    """An HTTP client that sends a request to any server, and again until one has answered it."""

    def __init__(self, clients, random):
        self._clients, self._random = clients, random
        self.counts = Counter()

    def get(self, url, **arguments):
        return self.request("GET", url, **arguments)

    def post(self, url, **arguments):
        return self.request("POST", url, **arguments)

    def request(self, method, url, **arguments):
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            try:
                response = self._random.choice(self._clients).request(method, url, **arguments)
            except httpx2.ConnectError:
                pass
            except httpx2.TransportError:
                self.counts["moves cut off"] += url.endswith("/actions")
                self.counts["requests cut off"] += method != "GET"
            else:
                if response.status_code != 503:
                    return response
                self.counts["refused for the database"] += 1
            time.sleep(self._random.uniform(0, 0.2))
        raise AssertionError(f"No server answers {method} {url}")


class Player:
    def __init__(self, clients, number):
        self._random = Random(number)
        self._order = TABLES[number % len(TABLES)]
        self.client = Persistent(clients, self._random)
        self.confirmed = {}  # by table id, then by seat: the actions in order
        self.last_game = threading.Event()
        self.abandoned = threading.Event()

    def play(self):
        game, seats, options = self._order
        while not self.last_game.is_set():
            self._finish(Seated.create(self.client, seats, game, options=options))

    def _finish(self, seated):
        confirmed = self.confirmed[seated.id] = defaultdict(list)
        sent, table, changed_at = [], seated.read(), time.monotonic()
        while not (table["over"] or self.abandoned.is_set()):
            seq = table["seq"]
            if table["prompts"]:
                prompt = self._random.choice(table["prompts"])
                sent.append((prompt["id"], self._random.choice(prompt["actions"])))
                table = self._send(seated, *sent[-1])
                confirmed[prompt["seat"]].append(sent[-1][1])
                self.client.counts["moves"] += 1
                if self._random.random() < 0.25:
                    table = self._send(seated, *self._random.choice(sent[-5:]))
                    self.client.counts["moves repeated"] += 1
            else:
                time.sleep(0.25)
                table = seated.read()
                self.client.counts["moves by bots"] += table["seq"] - seq
            assert table["seq"] >= seq, "The table went back in time."
            changed_at = changed_at if table["seq"] == seq else time.monotonic()
            assert time.monotonic() - changed_at < PATIENCE, f"The table is stuck: {table}"

    def _send(self, seated, prompt, action):
        response = seated.send(prompt, action)
        assert response.status_code == 200, response.text
        return response.json()
