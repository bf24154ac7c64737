"""The inbox, the log, votes and context."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "inbox",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("key", sa.Text, nullable=False, unique=True),
        sa.Column("key_with_text", sa.Text, nullable=False, unique=True),
        sa.Column("platform", sa.Text, nullable=False),
        sa.Column("received", sa.Double, nullable=False),
        sa.Column("conversation", sa.Text),
        sa.Column("message", sa.Text),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("leased_until", sa.Double, nullable=False),
    )
    waiting = sa.text("message IS NOT NULL")
    op.create_index(
        "inbox_waiting",
        "inbox",
        ["conversation", "id"],
        sqlite_where=waiting,
        postgresql_where=waiting,
    )
    op.create_table(
        "exchanges",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("platform", sa.Text, nullable=False),
        sa.Column("chat", sa.Text, nullable=False),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("via", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("intent", sa.Text),
        sa.Column("confidence", sa.Double, nullable=False),
        sa.Column("spans", sa.Text, nullable=False),
        sa.Column("assumed", sa.Text, nullable=False),
        sa.Column("meaning", sa.Text, nullable=False),
        sa.Column("context", sa.Text),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.Column("offers", sa.Text, nullable=False),
        sa.Column("model_version", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("ms", sa.Double, nullable=False),
        sa.Column("readings", sa.Text),
    )
    op.create_table(
        "contexts",
        sa.Column("platform", sa.Text, primary_key=True),
        sa.Column("chat", sa.Text, primary_key=True),
        sa.Column("thread", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("context", sa.Text),
        sa.Column("comment_on", sa.Text),
        sa.Column("comment_until", sa.Double),
    )
    op.create_table(
        "votes",
        sa.Column(
            "exchange", sa.Text, sa.ForeignKey("exchanges.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("rating", sa.Text, nullable=False),
        sa.Column("reason", sa.Text),
        sa.Column("correction", sa.Text),
        sa.Column("comment", sa.Text),
    )
    pseudonym_key = op.create_table("pseudonym_key", sa.Column("key", sa.Text, primary_key=True))
    op.bulk_insert(pseudonym_key, [{"key": secrets.token_hex(32)}])
