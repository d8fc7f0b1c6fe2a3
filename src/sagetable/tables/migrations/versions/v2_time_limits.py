"""Time limits: a table's limit, the clocks that run for it, and the steps that ran out of time."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", sa.Column("time_limit", sa.Integer))
    op.add_column("jobs", sa.Column("clock_started", sa.Double))
    op.add_column(
        "steps", sa.Column("timed_out", sa.Boolean, nullable=False, server_default=sa.false())
    )
    heartbeat = op.create_table("heartbeat", sa.Column("at", sa.Double, nullable=False))
    op.bulk_insert(heartbeat, [{"at": 0}])
