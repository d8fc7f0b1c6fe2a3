"""Making a player, and letting their devices in and out."""

import secrets
import string
from typing import Any, NamedTuple

from sagetable.club.players import (
    CODE_ALPHABET,
    CODE_LENGTH,
    Device,
    Player,
    read_code,
    written_code,
)
from sagetable.core.messages import msg
from sagetable.core.setup import checked_name
from sagetable.service.club.store import ClubStore, Purpose
from sagetable.service.table_service import TimeSource
from sagetable.tables.errors import (
    Barred,
    Conflict,
    Forbidden,
    NoSuchPlayer,
    SignedOut,
    as_bad_request,
)
from sagetable.tables.tokens import device_token, hashed

CODE_SECONDS = 600
_SEEN_SECONDS = 3600  # so that a visit seldom writes
_REGISTRATION = "registration"


class NewDevice(NamedTuple):
    """The caller who is to be signed in."""

    browser_key: str | None
    label: str = ""


class Accounts:
    def __init__(self, store: ClubStore, now: TimeSource) -> None:
        self._club, self._store, self._now = store, store.players, now

    @property
    def is_registration_open(self) -> bool:
        return self._club.setting(_REGISTRATION) != "closed"

    def set_registration(self, is_open: bool) -> None:
        self._club.set_setting(_REGISTRATION, "open" if is_open else "closed")

    def register(self, name: str, device: NewDevice) -> tuple[Player, str]:
        """The new player and their token. A browser that asks again gets the same ones."""
        with as_bad_request():
            name = checked_name(name)
        token = _token_for(device)
        if (player := self.with_token(token)) is None:
            if not self.is_registration_open:
                raise Forbidden(msg("This club takes no new players. Ask the person who runs it."))
            player = Player(new_id(), name, created=self._now())
            self._store.add(player, self._device(player, token, device))
        elif player.name != name:
            raise _in_use(player)
        self._claim_games(player, device)
        return player, token

    def with_token(self, token: str) -> Player | None:
        """A barred player too."""
        return self._store.with_device(hashed(token))

    def identify(self, token: str) -> Player:
        if (player := self.with_token(token)) is None:
            raise SignedOut
        if player.barred:
            raise Barred
        return player

    def find(self, player_id: str) -> Player:
        player = self._store.read([player_id]).get(player_id)
        if player is None or player.deleted:
            raise NoSuchPlayer
        return player

    def change(self, player: Player, name: str | None = None, public: bool | None = None) -> None:
        if name is not None:
            with as_bad_request():
                self._store.update(player.id, name=checked_name(name))
        if public is not None:
            self._store.update(player.id, public=public)

    def note_visit(self, player: Player, token: str) -> None:
        now, mine = self._now(), hashed(token)
        devices = self._store.devices(player.id)
        if any(each.hash == mine and each.seen < now - _SEEN_SECONDS for each in devices):
            self._store.touch_device(mine, now)

    def overview(self, player: Player, token: str) -> dict[str, Any]:
        """See `Account` in `server/club/models.py`."""
        return {
            "devices": [
                {
                    "id": each.id,
                    "label": each.label,
                    "seen": each.seen,
                    "is_this": each.hash == hashed(token),
                }
                for each in self._store.devices(player.id)
            ],
            "passkeys": [
                {"id": each.id, "label": each.label, "added": each.added}
                for each in self._store.passkeys(player.id)
            ],
            "notified": self._club.push.is_subscribed(hashed(token)),
        }

    # Ways in

    def new_code(self, purpose: Purpose, player_id: str = "") -> str:
        """A secret that works once, and for `CODE_SECONDS`."""
        code = secrets.token_hex(16)
        self._store.add_code(hashed(code), purpose, player_id, self._now() + CODE_SECONDS)
        return code

    def take_code(self, code: str, purpose: Purpose) -> str | None:
        return self._store.take_code(hashed(code), purpose, self._now())

    def new_recovery_code(self, player: Player) -> str:
        """It replaces any earlier one. With 100 random bits, it needs no slow hash."""
        code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
        self._store.update(player.id, recovery_hash=hashed(code))
        return written_code(code)

    def sign_in_by_link(self, code: str, device: NewDevice) -> None:
        if present := self.with_token(_token_for(device)):  # first, so that the link is not spent
            raise _in_use(present)
        if not (player_id := self.take_code(code, "add-device")):
            raise Forbidden(msg("That link has been used, or is too old. Make a new one."))
        self.sign_in(self.find(player_id), device)

    def sign_in_by_recovery_code(self, typed: str, device: NewDevice) -> None:
        if (player := self._store.with_recovery_code(hashed(read_code(typed)))) is None:
            raise Forbidden(msg("No player has that recovery code. Check each character."))
        self.sign_in(player, device)

    def sign_in(self, player: Player, device: NewDevice) -> None:
        """For a caller who has proved that they are this player."""
        if player.barred:
            raise Barred
        token = _token_for(device)
        if (present := self.with_token(token)) is None:
            self._store.add_device(self._device(player, token, device))
        elif present.id != player.id:
            raise _in_use(present)
        self._claim_games(player, device)

    def sign_out(self, player: Player, device_id: str) -> None:
        for device in self._store.devices(player.id):
            if device.id == device_id:
                self._store.remove_device(device.hash)

    def _device(self, player: Player, token: str, device: NewDevice) -> Device:
        return Device(hashed(token), player.id, device.label, self._now(), self._now())

    def _claim_games(self, player: Player, device: NewDevice) -> None:
        if device.browser_key:
            self._store.claim_games(player, hashed(device.browser_key))


def new_id() -> str:
    """It never begins with a hyphen, which a spreadsheet would take for a formula."""
    return secrets.choice(string.ascii_letters) + secrets.token_urlsafe(16)[1:]


def _token_for(device: NewDevice) -> str:
    return device_token(device.browser_key or secrets.token_hex(32))


def _in_use(player: Player) -> Conflict:
    return Conflict(msg("This browser is signed in as {name}. Sign out first.", name=player.name))
