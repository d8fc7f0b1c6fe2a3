"""Which seats are held by a bot that joined from elsewhere. No earlier seat is."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column(
        "seats", sa.Column("remote", sa.Boolean, nullable=False, server_default=sa.false())
    )
