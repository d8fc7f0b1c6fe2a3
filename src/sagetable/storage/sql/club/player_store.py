"""Players, and the devices, codes and passkeys by which they are known."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from sagetable.club.players import MOST_DEVICES, Device, Passkey, Player, search_form
from sagetable.core.setup import can_be_shown
from sagetable.service.club.store import PlayerStore, Purpose
from sagetable.storage.club_schema import (
    codes,
    devices,
    passkeys,
    player_games,
    players,
    ratings,
    rivals,
)
from sagetable.storage.database import Database
from sagetable.storage.sql.club import claiming
from sagetable.tables.tokens import ID_PATTERN

PLAYER_COLUMNS = [players.c[name] for name in Player._fields]
IS_VISIBLE = sa.and_(players.c.public, ~players.c.barred, ~players.c.deleted)
_PLAYERS = sa.select(*PLAYER_COLUMNS)


class SqlPlayerStore(PlayerStore):
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, player: Player, device: Device) -> None:
        row = {**player._asdict(), "search_name": search_form(player.name)}
        with self._database.transaction(writing=True) as connection:
            connection.execute(sa.insert(players).values(row))
            _put_device(connection, device)

    def read(self, ids: Collection[str]) -> dict[str, Player]:
        possible = [each for each in ids if ID_PATTERN.fullmatch(each)]
        rows = self._database.rows(_PLAYERS.where(players.c.id.in_(possible))) if possible else []
        return {row.id: Player(*row) for row in rows}

    def search(self, part: str, most: int, hidden_too: bool = False) -> list[Player]:
        if not can_be_shown(part):
            return []
        matches = players.c.search_name.contains(search_form(part.strip()), autoescape=True)
        query = _PLAYERS.where(matches, ~players.c.deleted if hidden_too else IS_VISIBLE)
        ordered = query.order_by(players.c.search_name, players.c.created).limit(most)
        return [Player(*row) for row in self._database.rows(ordered)]

    def update(self, player_id: str, **fields: object) -> None:
        if "name" in fields:
            fields["search_name"] = search_form(str(fields["name"]))
        self._database.write(
            sa.update(players).filter_by(id=player_id, deleted=False).values(fields)
        )

    def erase(self, player_id: str) -> None:
        blank = {"name": "", "search_name": "", "recovery_hash": None, "deleted": True}
        theirs = (devices, passkeys, codes, ratings, rivals, player_games)
        self._database.write(
            sa.update(players).filter_by(id=player_id).values(blank),
            *(sa.delete(each).filter_by(player=player_id) for each in theirs),
        )

    def with_device(self, device_hash: str) -> Player | None:
        its_owner = _PLAYERS.join(devices, devices.c.player == players.c.id)
        return self._first(its_owner.where(devices.c.hash == device_hash))

    def with_recovery_code(self, code_hash: str) -> Player | None:
        return self._first(_PLAYERS.filter_by(recovery_hash=code_hash))

    def devices(self, player_id: str) -> list[Device]:
        theirs = sa.select(devices).filter_by(player=player_id).order_by(devices.c.added)
        return [Device(*row) for row in self._database.rows(theirs)]

    def add_device(self, device: Device) -> None:
        theirs = sa.select(devices.c.hash).filter_by(player=device.player)
        surplus = theirs.order_by(devices.c.seen.desc()).offset(MOST_DEVICES)
        with self._database.transaction(writing=True) as connection:
            _put_device(connection, device)
            connection.execute(sa.delete(devices).where(devices.c.hash.in_(surplus)))

    def touch_device(self, device_hash: str, now: float) -> None:
        self._database.write(sa.update(devices).filter_by(hash=device_hash).values(seen=now))

    def remove_device(self, device_hash: str) -> None:
        owner = sa.select(devices.c.player).filter_by(hash=device_hash)
        self._database.write(
            sa.delete(codes).where(codes.c.player.in_(owner)),
            sa.delete(devices).filter_by(hash=device_hash),
        )

    def working_devices(self, hashes: Collection[str]) -> set[str]:
        query = sa.select(devices.c.hash).join(players, devices.c.player == players.c.id)
        rows = self._database.rows(query.where(devices.c.hash.in_(hashes), ~players.c.barred))
        return {row.hash for row in rows}

    def add_code(self, code_hash: str, purpose: Purpose, player_id: str, until: float) -> None:
        row = {"hash": code_hash, "purpose": purpose, "player": player_id, "expires": until}
        self._database.write(sa.insert(codes).values(row))

    def take_code(self, code_hash: str, purpose: Purpose, now: float) -> str | None:
        its_row = sa.select(codes.c.player).filter_by(hash=code_hash, purpose=purpose)
        with self._database.transaction(writing=True) as connection:
            found: str | None = connection.scalar(
                its_row.where(codes.c.expires > now).with_for_update()
            )
            connection.execute(sa.delete(codes).filter_by(hash=code_hash, purpose=purpose))
        return found

    def forget_codes(self, now: float) -> None:
        self._database.write(sa.delete(codes).where(codes.c.expires < now))

    def passkeys(self, player_id: str) -> list[Passkey]:
        theirs = sa.select(passkeys).filter_by(player=player_id).order_by(passkeys.c.added)
        return [Passkey(*row) for row in self._database.rows(theirs)]

    def passkey(self, passkey_id: str) -> Passkey | None:
        rows = self._database.rows(sa.select(passkeys).filter_by(id=passkey_id))
        return Passkey(*rows[0]) if rows else None

    def put_passkey(self, passkey: Passkey) -> None:
        self._database.write(
            sa.delete(passkeys).filter_by(id=passkey.id, player=passkey.player),
            sa.insert(passkeys).values(passkey._asdict()),
        )

    def remove_passkey(self, player_id: str, passkey_id: str) -> None:
        if can_be_shown(passkey_id):
            self._database.write(sa.delete(passkeys).filter_by(id=passkey_id, player=player_id))

    def claim_games(self, player: Player, browser_hash: str) -> None:
        with self._database.transaction() as connection:
            found = claiming.tables_of(connection, browser_hash)
        for table_id in found:  # one at a time, so that no move waits for them all
            with self._database.transaction(writing=True) as connection:
                claiming.claim(connection, table_id, player, browser_hash)

    def _first(self, query: sa.Select[*tuple[Any, ...]]) -> Player | None:
        return next((Player(*row) for row in self._database.rows(query)), None)


def _put_device(connection: sa.Connection, device: Device) -> None:
    connection.execute(sa.delete(devices).filter_by(hash=device.hash))
    connection.execute(sa.insert(devices).values(device._asdict()))
