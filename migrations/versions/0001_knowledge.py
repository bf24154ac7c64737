"""Sources, their records and the revisions of the knowledge."""

from uuid import uuid4

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "source_versions",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("date", sa.String(10), nullable=False),
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("projects", sa.Integer, nullable=False),
        sa.Column("rows", sa.Integer, nullable=False),
        sa.Column("recipe", sa.Text, nullable=False),
        sa.Column("tables", sa.LargeBinary, nullable=False),
        sa.Column("staged_at", sa.Float),
    )
    op.create_table(
        "source_chunks",
        sa.Column("version", sa.String(32), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    revisions = op.create_table(
        "knowledge_revisions",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("token", sa.String(32), nullable=False),
        sa.Column("versions", sa.JSON, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("undo_to", sa.Integer),
    )
    op.bulk_insert(revisions, [{"number": 0, "token": uuid4().hex, "versions": [], "action": ""}])
