"""The SQL store: one engine and one schema, for knowledge, conversations and models alike."""

from pathlib import Path
from typing import Any

from sqlalchemy import Engine, MetaData, create_engine, event

MIGRATIONS = Path(__file__).parent.with_name("migrations")

metadata = MetaData()


def open_database(url: str) -> Engine:
    """Connect, and bring the schema up to date."""
    engine = create_engine(url)
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _tune_sqlite)
    _migrate(engine)
    return engine


def _tune_sqlite(connection: Any, _record: Any) -> None:
    for pragma in ("busy_timeout=30000", "journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: Engine) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
