"""Table ids and tokens. Only hashes of tokens and browser keys are ever stored."""

import hashlib
import hmac
import secrets


def new_table_id() -> str:
    return secrets.token_urlsafe(16)


def token_for(table_id: str, browser_key: str | None) -> str:
    """A fresh token, or for a browser one that its key can derive again."""
    if browser_key is None:
        return secrets.token_hex(32)
    return hmac.new(browser_key.encode(), table_id.encode(), "sha256").hexdigest()


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
