"""Passkeys, by WebAuthn. The library is imported late, since it is slow to load and seldom used."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from sagetable.club.players import MOST_DEVICES, Passkey, Player
from sagetable.core.messages import msg
from sagetable.service.club.club import Club
from sagetable.tables.errors import BadRequest, Conflict, Forbidden


class Passkeys:
    """For the pages at one origin, which the guards have already found to be the server's own."""

    def __init__(self, club: Club, origin: str) -> None:
        parts = urlsplit(origin)
        if not (parts.scheme == "https" or parts.hostname == "localhost"):
            raise BadRequest(msg("Passkeys work only over HTTPS."))
        self._accounts, self._store = club.accounts, club.store.players
        self._origin, self._site = origin, str(parts.hostname)

    def offer_to_add(self, player: Player) -> dict[str, Any]:
        """The `options` for the browser, and the `code` to send back with its answer."""
        import webauthn
        from webauthn.helpers import structs

        if len(known := self._store.passkeys(player.id)) >= MOST_DEVICES:
            raise Conflict(msg("You have too many passkeys. Remove one first."))
        code = self._accounts.new_code("add-passkey", player.id)
        options = webauthn.generate_registration_options(
            rp_id=self._site,
            rp_name="Sagetable",
            user_id=player.id.encode(),
            user_name=player.name,
            challenge=code.encode(),
            # The device must keep it, since there is no name to look it up by.
            authenticator_selection=structs.AuthenticatorSelectionCriteria(
                resident_key=structs.ResidentKeyRequirement.REQUIRED
            ),
            exclude_credentials=[
                structs.PublicKeyCredentialDescriptor(webauthn.base64url_to_bytes(each.id))
                for each in known
            ],
        )
        return {"code": code, "options": json.loads(webauthn.options_to_json(options))}

    def add(self, player: Player, code: str, credential: dict[str, Any], label: str) -> None:
        import webauthn
        from webauthn.helpers import bytes_to_base64url

        if self._accounts.take_code(code, "add-passkey") != player.id:
            raise _too_late()
        with _refusing():
            made = webauthn.verify_registration_response(
                credential=credential, **self._expected(code)
            )
        its_id, key = map(bytes_to_base64url, (made.credential_id, made.credential_public_key))
        if self._store.passkey(its_id):
            raise Conflict(msg("That passkey is already in use."))
        self._store.put_passkey(
            Passkey(its_id, player.id, key, made.sign_count, label, time.time())
        )

    def offer_to_use(self) -> dict[str, Any]:
        import webauthn

        code = self._accounts.new_code("use-passkey")
        options = webauthn.generate_authentication_options(
            rp_id=self._site, challenge=code.encode()
        )
        return {"code": code, "options": json.loads(webauthn.options_to_json(options))}

    def use(self, code: str, credential: dict[str, Any]) -> Player:
        """The player whom the answer proves the caller to be."""
        import webauthn
        from webauthn.helpers import bytes_to_base64url, parse_authentication_credential_json

        if self._accounts.take_code(code, "use-passkey") is None:
            raise _too_late()
        with _refusing():
            answer = parse_authentication_credential_json(credential)
        if (passkey := self._store.passkey(bytes_to_base64url(answer.raw_id))) is None:
            raise Forbidden(msg("No player here has that passkey. It may have been removed."))
        with _refusing():
            used = webauthn.verify_authentication_response(
                credential=answer,
                credential_public_key=webauthn.base64url_to_bytes(passkey.public_key),
                credential_current_sign_count=passkey.sign_count,
                **self._expected(code),
            )
        self._store.put_passkey(passkey._replace(sign_count=used.new_sign_count))
        return self._accounts.find(passkey.player)

    def _expected(self, code: str) -> dict[str, Any]:
        return {
            "expected_challenge": code.encode(),
            "expected_rp_id": self._site,
            "expected_origin": self._origin,
        }


def _too_late() -> Forbidden:
    return Forbidden(msg("That took too long. Try again."))


@contextmanager
def _refusing() -> Iterator[None]:
    """The library's parsers raise all kinds of error for an answer that is malformed."""
    try:
        yield
    except Exception as error:
        raise Forbidden(msg("That passkey could not be verified.")) from error
