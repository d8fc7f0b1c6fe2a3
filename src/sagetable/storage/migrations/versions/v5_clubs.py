"""Players, ratings, the lobby, plans and tournaments. No earlier table is rated or listed."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    for flag in ("rated", "listed", "cancelled"):
        op.add_column(
            "tables", sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.add_column("tables", sa.Column("tournament", sa.String))
    op.add_column("tables", sa.Column("moved", sa.Double))
    op.add_column("seats", sa.Column("player", sa.String))
    op.create_table(
        "players",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("search_name", sa.String, nullable=False),
        sa.Column("public", sa.Boolean, nullable=False),
        sa.Column("barred", sa.Boolean, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.Column("recovery_hash", sa.String, index=True),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("player", sa.String, nullable=False, index=True),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("added", sa.Double, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
    )
    op.create_table(
        "passkeys",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("player", sa.String, nullable=False, index=True),
        sa.Column("public_key", sa.String, nullable=False),
        sa.Column("sign_count", sa.BigInteger, nullable=False),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("added", sa.Double, nullable=False),
    )
    op.create_table(
        "codes",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("purpose", sa.String, nullable=False),
        sa.Column("player", sa.String, nullable=False),
        sa.Column("expires", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "subscriptions",
        sa.Column(
            "device", sa.String, sa.ForeignKey("devices.hash", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("player", sa.String, nullable=False, index=True),
        sa.Column("endpoint", sa.String, nullable=False),
        sa.Column("p256dh", sa.String, nullable=False),
        sa.Column("auth", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("host", sa.String, nullable=False),
        sa.Column("due", sa.Double, index=True),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("sent", sa.Double, nullable=False),
    )
    op.create_table(
        "ratings",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("established", sa.Boolean, nullable=False),
        sa.Index("ix_ratings_leaders", "game", "established", "mu", "player"),
    )
    op.create_table(
        "player_games",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("began", sa.Double, nullable=False),
        sa.Column("ended", sa.Double),
        sa.Column("result", sa.String),
        sa.Column("meetings", sa.JSON),
        sa.Column("rating", sa.Double),
        sa.Column("rating_change", sa.Double),
        sa.Column("luck", sa.Double),
        sa.Column("loss_a_move", sa.Double),
        sa.Column("notified_decision", sa.Integer),
        sa.Column("notified", sa.Double),
        sa.Index("ix_player_games_ended", "player", "ended"),
        sa.Index("ix_player_games_newest", "player", "began", "table_id"),
    )
    op.create_table(
        "rivals",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("rival", sa.String, primary_key=True),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("losses", sa.Integer, nullable=False),
    )
    op.create_table(
        "lobby",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "plans",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("passing", sa.String),
        sa.Column("move", sa.String),
        sa.Column("basis", sa.String),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("due", sa.Double),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("organiser", sa.String, nullable=False, index=True),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("ended", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
    )
    op.create_table(
        "entrants",
        sa.Column("tournament", sa.String, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("id", sa.String, primary_key=True, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("is_guest", sa.Boolean, nullable=False),
    )
    op.create_table(
        "pairings",
        sa.Column("tournament", sa.String, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("players", sa.JSON, nullable=False),
        sa.Column("table_id", sa.String, index=True),
        sa.Column("winner", sa.String),
        sa.Column("source", sa.String),
    )
    op.create_table(
        "corrections",
        sa.Column("tournament", sa.String, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("before", sa.String),
        sa.Column("after", sa.String),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "settings",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
    )
