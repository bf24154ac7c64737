"""Sources, their records and the revisions of the knowledge."""

revision = "0001"
down_revision = None


def upgrade() -> None:
    pass
