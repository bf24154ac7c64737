"""Reviewers' decisions, the words that they teach, and an index for retention."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column(
            "exchange", sa.Text, sa.ForeignKey("exchanges.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("intent", sa.Text),
        sa.Column("plan", sa.Text),
    )
    op.create_table(
        "taught_words",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("words", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("target", sa.Text, nullable=False),
    )
    op.create_index("exchanges_time", "exchanges", ["time"])
