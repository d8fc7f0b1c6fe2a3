"""Table ids and tokens. Only hashes of tokens and browser keys are ever stored."""

import hashlib
import hmac
import re
import secrets
from typing import NamedTuple

TABLE_ID = re.compile(r"[\w-]{22}", re.ASCII)


class Credential(NamedTuple):
    """A token being handed out, and the browser that may ask for it again."""

    token: str
    browser_hash: str | None

    @property
    def hash(self) -> str:
        return hashed(self.token)


def new_table_id() -> str:
    return secrets.token_urlsafe(16)


def credential_for(series: str, browser_key: str | None) -> Credential:
    """A fresh token, or for a browser one that its key can derive again."""
    if browser_key is None:
        return Credential(secrets.token_hex(32), None)
    token = hmac.new(browser_key.encode(), series.encode(), "sha256").hexdigest()
    return Credential(token, hashed(browser_key))


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
