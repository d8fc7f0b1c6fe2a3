"""Table ids and tokens. Only hashes of tokens and browser keys are ever stored.

A *holder* is a person at a table, identified by the hash of their first token. They have a token
for each of their devices, and may hold several seats, or none.

A *player* lasts beyond one table. Their devices' tokens are checked elsewhere, and a table then
knows them by a `PlayerKey`, which takes the place of both a token and its hash.
"""

import hashlib
import hmac
import re
from typing import NamedTuple

ID_PATTERN = re.compile(r"[\w-]{22}", re.ASCII)  # of a table or a kept record
SPECTATOR = ""  # in place of a holder, when counting who is connected
_PLAYER_KEY = "player:"
_DEVICE_TOKEN = re.compile(r"player_[0-9a-f]{64}")


class PlayerKey(str):
    """Proof that the caller is a player. Equal text in a request proves nothing: it is hashed."""

    @classmethod
    def of(cls, player_id: str) -> "PlayerKey":
        return cls(_PLAYER_KEY + player_id)

    @property
    def player_id(self) -> str:
        return self.removeprefix(_PLAYER_KEY)


class PlayerRef(NamedTuple):
    """All that a table needs to know of a player."""

    id: str
    name: str

    @property
    def credential(self) -> "Credential":
        """The key stands for a browser's hash too, which lists the table on all their devices."""
        return Credential(key := PlayerKey.of(self.id), key)


class Credential(NamedTuple):
    """A token being handed out, and the browser that may ask for it again."""

    token: str
    browser_hash: str | None

    @property
    def hash(self) -> str:
        return stored_form(self.token)


def browser_credential(series: str, browser_key: str) -> Credential:
    """A browser's token for a series of tables. The same key always derives the same token."""
    token = hmac.new(browser_key.encode(), series.encode(), "sha256").hexdigest()
    return Credential(token, hashed(browser_key))


def device_token(secret: str) -> str:
    """A player's token on one device. A browser derives it from its key, and so stores no more."""
    return "player_" + hmac.new(secret.encode(), b"device token", "sha256").hexdigest()


def is_device_token(token: str) -> bool:
    return _DEVICE_TOKEN.fullmatch(token) is not None


def is_players(stored: str) -> bool:
    """Whether a key of `Table.holders` is a player's, and not a table token's hash."""
    return stored.startswith(_PLAYER_KEY)


def stored_form(token: str) -> str:
    return str(token) if isinstance(token, PlayerKey) else hashed(token)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
