"""The database's tables as they are now. A change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True)


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("rules", sa.Integer, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("seed", sa.String, nullable=False),
    sa.Column("seq", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("time_limit", sa.Integer),
    # These two follow from the steps. They are here so that a list of games replays none.
    sa.Column("step", sa.Integer, nullable=False),
    sa.Column("winner", sa.Integer),
)

tokens = sa.Table(
    "tokens",
    metadata,
    _table_id(),
    sa.Column("hash", sa.String, primary_key=True),
    sa.Column("browser_hash", sa.String, index=True),
)

seats = sa.Table(
    "seats",
    metadata,
    _table_id(),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("bot", sa.String),
    sa.Column("token_hash", sa.String),
)

# The append-only log. `seat` and `decision` (how many that seat had made before) name the prompt
# that a step answered; both are null for chance.
steps = sa.Table(
    "steps",
    metadata,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer),
    sa.Column("decision", sa.Integer),
    sa.Column("action", sa.String, nullable=False),
    sa.Column("timed_out", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("ix_steps_prompt", "table_id", "seat", "decision", unique=True),
)

# A prompt that the server itself must answer, once `due` has come.
jobs = sa.Table(
    "jobs",
    metadata,
    _table_id(),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("decision", sa.Integer, nullable=False),
    sa.Column("due", sa.Double, nullable=False, index=True),
    sa.Column("clock_started", sa.Double),  # null for a bot's move
)

# One row: when a server was last seen running clocks.
heartbeat = sa.Table("heartbeat", metadata, sa.Column("at", sa.Double, nullable=False))
