"""The database's tables as they are now. A change here needs a migration.

`sagetable.tables.tokens` explains the term *holder*. `club_schema.py` has the rest of the tables.
"""

import sqlalchemy as sa

metadata = sa.MetaData()


def part_of_a_table(name: str, *items: sa.schema.SchemaItem) -> sa.Table:
    owner = sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True)
    return sa.Table(name, metadata, owner, *items)


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("series", sa.String, nullable=False, index=True),  # the first of a run of rematches
    sa.Column("rematch", sa.String),
    sa.Column("host", sa.String, nullable=False),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("rules", sa.Integer, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("time_limit", sa.Integer),
    sa.Column("seed", sa.String, nullable=False),
    sa.Column("inherited", sa.Integer, nullable=False),  # steps taken over from a record
    sa.Column("earlier_players", sa.JSON),  # who played those: [seat, until which step, name]
    sa.Column("undo_request", sa.JSON),  # the fields of an `UndoRequest`
    sa.Column("decisions", sa.JSON, nullable=False),  # by seat: the number of its next prompt
    sa.Column("seq", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    # These follow from the steps, but for a win by resignation. A list of games replays none.
    sa.Column("step", sa.Integer, nullable=False),
    sa.Column("to_act", sa.JSON, nullable=False),
    sa.Column("winner", sa.Integer),
    sa.Column("rated", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("cancelled", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("tournament", sa.String),
    sa.Column("moved", sa.Double),  # like `updated`, but chat and the like leave it as it is
)

tokens = part_of_a_table(
    "tokens",
    sa.Column("hash", sa.String, primary_key=True),  # or a `PlayerKey`
    sa.Column("holder", sa.String),  # null once its holder has been removed
    sa.Column("browser_hash", sa.String, index=True),
)

seats = part_of_a_table(
    "seats",
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("bot", sa.String),
    sa.Column("holder", sa.String),
    sa.Column("resigned", sa.Boolean, nullable=False),
    sa.Column("removed", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("left_after", sa.Integer),  # a step; version 1 did not keep it
    sa.Column("seated_at", sa.Integer, nullable=False, server_default="0"),  # the table's `seq`
    # Its holder is a bot that joined from elsewhere.
    sa.Column("remote", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("player", sa.String),
)

# The log, which only an undo ever shortens. `seat` and `decision` name the prompt that a step
# answered. Both are null for chance, and `decision` for an inherited step.
steps = part_of_a_table(
    "steps",
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer),
    sa.Column("decision", sa.Integer),
    sa.Column("action", sa.String, nullable=False),
    sa.Column("timed_out", sa.Boolean, nullable=False),
    sa.Column("stand_in", sa.String),  # the level of a bot that took the step for a person
    sa.Index("ix_steps_prompt", "table_id", "seat", "decision", unique=True),
)

# Each use of a hint, the overlay or undo, by the prompt that it was for.
aids = part_of_a_table(
    "aids",
    sa.Column("kind", sa.String, primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("decision", sa.Integer, primary_key=True),
)

messages = part_of_a_table(
    "messages",
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("name", sa.String),  # null when the table itself speaks
    sa.Column("text", sa.String, nullable=False),
    # The name and text again as `message_json`, where the table worded either of them.
    sa.Column("translatable", sa.String),
)

# A prompt that a server must answer once `due` has come: a bot's, or a person's out of time.
jobs = part_of_a_table(
    "jobs",
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("decision", sa.Integer, nullable=False),
    sa.Column("due", sa.Double, nullable=False, index=True),
    sa.Column("leased_until", sa.Double, nullable=False),
    sa.Column("clock_started", sa.Double),  # null for a bot's move
    sa.Column("unattended", sa.Boolean, nullable=False),  # no person is playing
    sa.Column("failed", sa.Boolean, nullable=False, server_default=sa.false()),  # at least once
)

# Records that were opened or shared. They belong to no table, so their links lead to none.
records = sa.Table(
    "records",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("text", sa.String, nullable=False),
    sa.Column("review", sa.String),  # `message_json`
    sa.Column("reviewer", sa.String),  # the version of Sagetable that wrote the review
)

# Who shared each record. It is deleted when the last of them withdraws it.
shares = sa.Table(
    "shares",
    metadata,
    sa.Column("record_id", sa.String, sa.ForeignKey("records.id"), primary_key=True),
    sa.Column("sharer", sa.String, primary_key=True),  # a hash; empty for someone unknown
)

# What counts towards the storage limit: each table or record that a stranger made.
charges = sa.Table(
    "charges",
    metadata,
    sa.Column("id", sa.String, primary_key=True),  # of the table or record
    sa.Column("client", sa.String, index=True),  # a hash of their address, until it is forgotten
    sa.Column("bytes", sa.Integer, nullable=False),
    sa.Column("at", sa.Double, nullable=False),  # when it was made, or last grew
    sa.Column("seq", sa.Integer),  # the table's, when it was measured
)

# The tables and records that were deleted, so that their links can say so.
removals = sa.Table(
    "removals",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("cause", sa.String, nullable=False),  # a `RemovalCause`
    sa.Column("at", sa.Double, nullable=False, index=True),
    sa.Column("successor", sa.String),  # the id under which the same record was shared again
)

# One row: when a server was last seen running clocks.
heartbeat = sa.Table("heartbeat", metadata, sa.Column("at", sa.Double, nullable=False))

# Who is connected through which server process. A row counts only while its server is seen.
servers = sa.Table(
    "servers",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("seen", sa.Double, nullable=False),
)
presence = sa.Table(
    "presence",
    metadata,
    sa.Column(
        "server", sa.String, sa.ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("table_id", sa.String, primary_key=True),
    sa.Column("holder", sa.String, primary_key=True),  # empty for spectators
    sa.Column("sockets", sa.Integer, nullable=False),
)
