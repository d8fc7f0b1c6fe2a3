"""Which player a device's token belongs to."""

import sqlalchemy as sa

from sagetable.storage.club_schema import devices, players
from sagetable.tables.errors import Barred, SignedOut
from sagetable.tables.tokens import PlayerKey, hashed

# Built once, since every move by a player runs it.
_PLAYER = (
    sa.select(players.c.id, players.c.barred)
    .join(devices, devices.c.player == players.c.id)
    .where(devices.c.hash == sa.bindparam("hash"))
)


def identify(connection: sa.Connection, device_token: str) -> PlayerKey:
    if (row := connection.execute(_PLAYER, {"hash": hashed(device_token)}).first()) is None:
        raise SignedOut
    player_id, barred = row
    if barred:
        raise Barred
    return PlayerKey.of(player_id)
