"""The database's tables for players and tournaments. A change here needs a migration."""

from typing import Any

import sqlalchemy as sa

from sagetable.storage.schema import metadata, part_of_a_table


def _required(name: str, kind: Any, **settings: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **settings)


def _key(name: str, kind: Any = sa.String) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True)


def _part_of_a_tournament(name: str, *items: sa.schema.SchemaItem) -> sa.Table:
    owner = sa.Column("tournament", sa.String, sa.ForeignKey("tournaments.id"), primary_key=True)
    return sa.Table(name, metadata, owner, *items)


# A row is never deleted, so the columns that name a player need no foreign key, nor its locks.
players = sa.Table(
    "players",
    metadata,
    _key("id"),
    _required("name", sa.String),
    _required("search_name", sa.String),
    _required("public", sa.Boolean),
    _required("barred", sa.Boolean),
    _required("deleted", sa.Boolean),
    sa.Column("recovery_hash", sa.String, index=True),
    _required("created", sa.Double),
)

devices = sa.Table(
    "devices",
    metadata,
    _key("hash"),
    _required("player", sa.String, index=True),
    _required("label", sa.String),
    _required("added", sa.Double),
    _required("seen", sa.Double),
)

passkeys = sa.Table(
    "passkeys",
    metadata,
    _key("id"),
    _required("player", sa.String, index=True),
    _required("public_key", sa.String),
    _required("sign_count", sa.BigInteger),
    _required("label", sa.String),
    _required("added", sa.Double),
)

# Secrets that work once: a link for a new device, or a passkey's challenge.
codes = sa.Table(
    "codes",
    metadata,
    _key("hash"),
    _required("purpose", sa.String),
    _required("player", sa.String),  # empty for a challenge to sign in
    _required("expires", sa.Double, index=True),
)

# Web Push. A row with a `due` has a notification to send.
subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column(
        "device", sa.String, sa.ForeignKey("devices.hash", ondelete="CASCADE"), primary_key=True
    ),
    _required("player", sa.String, index=True),
    _required("endpoint", sa.String),
    _required("p256dh", sa.String),
    _required("auth", sa.String),
    _required("language", sa.String),
    _required("host", sa.String),  # by which the device knows this server
    sa.Column("due", sa.Double, index=True),
    _required("attempts", sa.Integer),
    _required("sent", sa.Double),
)

ratings = sa.Table(
    "ratings",
    metadata,
    _key("player"),
    _key("game"),
    _required("mu", sa.Double),
    _required("sigma", sa.Double),
    _required("games", sa.Integer),
    _required("established", sa.Boolean),
    sa.Index("ix_ratings_leaders", "game", "established", "mu", "player"),
)

# A row for each player's seat. Its result has been counted if and only if `result` is set.
player_games = part_of_a_table(
    "player_games",
    _key("player"),
    _required("seat", sa.Integer),
    _required("game", sa.String),
    _required("began", sa.Double),
    sa.Column("ended", sa.Double),
    sa.Column("result", sa.String),
    sa.Column("meetings", sa.JSON),  # as they were added to `rivals`, for an undo to take back
    sa.Column("rating", sa.Double),  # after a rated game
    sa.Column("rating_change", sa.Double),
    sa.Column("luck", sa.Double),  # from its review
    sa.Column("loss_a_move", sa.Double),
    sa.Column("notified_decision", sa.Integer),  # the last prompt that the player was told of
    sa.Column("notified", sa.Double),
    sa.Index("ix_player_games_newest", "player", "began", "table_id"),
    sa.Index("ix_player_games_ended", "player", "ended"),
)

rivals = sa.Table(
    "rivals",
    metadata,
    _key("player"),
    _key("game"),
    _key("rival"),  # see `club.results`
    _required("games", sa.Integer),
    _required("wins", sa.Integer),
    _required("losses", sa.Integer),
)

# The listed tables that are not over, so that the lobby need not search all the others.
lobby = part_of_a_table("lobby", _required("is_open", sa.Boolean), _required("at", sa.Double))

plans = part_of_a_table(
    "plans",
    _key("seat", sa.Integer),
    sa.Column("passing", sa.String),
    sa.Column("move", sa.String),
    sa.Column("basis", sa.String),
    _required("seq", sa.Integer),  # the table's, when the plan was last looked at
    sa.Column("due", sa.Double),  # set while it has an answer to give
)

tournaments = sa.Table(
    "tournaments",
    metadata,
    _key("id"),
    _required("organiser", sa.String, index=True),
    _required("settings", sa.JSON),
    _required("created", sa.Double),
    _required("ended", sa.Boolean),
    _required("version", sa.Integer),
)

entrants = _part_of_a_tournament(
    "entrants",
    sa.Column("id", sa.String, primary_key=True, index=True),
    _required("number", sa.Integer),
    _required("name", sa.String),  # only a guest's; a player's own is read when it is needed
    _required("rating", sa.Double),
    _required("status", sa.String),
    _required("is_guest", sa.Boolean),
)

pairings = _part_of_a_tournament(
    "pairings",
    _key("round", sa.Integer),
    _key("number", sa.Integer),
    _required("players", sa.JSON),
    sa.Column("table_id", sa.String, index=True),
    sa.Column("winner", sa.String),
    sa.Column("source", sa.String),
)

corrections = _part_of_a_tournament(
    "corrections",
    _key("position", sa.Integer),
    _required("round", sa.Integer),
    _required("number", sa.Integer),
    sa.Column("before", sa.String),
    sa.Column("after", sa.String),
    _required("at", sa.Double),
)

# What all the servers share: whether registration is closed, and the key for Web Push.
settings = sa.Table("settings", metadata, _key("name"), _required("value", sa.String))
