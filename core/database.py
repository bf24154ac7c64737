"""The SQL store: one engine and one schema, for knowledge, conversations and models alike."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, MetaData, create_engine, event, inspect, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from oeqa_bot.core.errors import OeqaError

MIGRATIONS = Path(__file__).parent.with_name("migrations")
_BUSY_SECONDS = 30
_FLUSH_SECONDS = 2
_MIGRATION_LOCK = int.from_bytes(b"oeqa")

metadata = MetaData()


class DatabaseError(OeqaError):
    """The database cannot be opened, or belongs to a later release."""


def open_database(url: str) -> Engine:
    """Connect, and bring the schema up to date."""
    engine = _engine(url)
    try:
        with engine.connect() as connection:
            if _is_behind(connection):
                _migrate(connection)
    except DBAPIError as error:
        raise DatabaseError(
            f"Cannot open the database {public_url(engine)}: {first_line(error)}. "
            "Check OEQA_DATABASE_URL and OEQA_HOME."
        ) from None
    return engine


def public_url(engine: Engine) -> str:
    """Its address, without the password or the options, which may hold one."""
    return engine.url.set(query={}).render_as_string(hide_password=True)


def first_line(error: DBAPIError) -> str:
    """What the driver said, without the statement."""
    return str(error.orig).strip().partition("\n")[0].rstrip(".")


def flush_deleted(engine: Engine) -> None:
    """Empties SQLite's write-ahead log, which still holds deleted rows.

    Writers wait meanwhile, so this gives way to a long read; the log is then overwritten later.
    """
    if engine.dialect.name == "sqlite":
        with engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={_FLUSH_SECONDS * 1000}")
            try:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={_BUSY_SECONDS * 1000}")


def _engine(url: str) -> Engine:
    is_sqlite = url.startswith("sqlite")
    try:
        # Parameters hold people's questions, which must stay out of error logs.
        engine = create_engine(url, hide_parameters=True, pool_pre_ping=not is_sqlite)
    except (ArgumentError, ImportError, ValueError):
        engine = None
    if engine is None or engine.dialect.name not in ("sqlite", "postgresql"):
        raise DatabaseError(
            "OEQA_DATABASE_URL must be sqlite:///PATH or postgresql://USER:PASSWORD@HOST/DATABASE."
        )
    if is_sqlite:
        event.listen(engine, "connect", _tune_sqlite)
    return engine


def _tune_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    for pragma in (f"busy_timeout={_BUSY_SECONDS * 1000}", "synchronous=NORMAL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
    connection.execute("PRAGMA secure_delete=ON")  # or erased messages would stay in the file
    # Two processes switching a new file to WAL get SQLITE_BUSY at once, whatever the timeout.
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _is_behind(connection: Connection) -> bool:
    """Migrations are named after their revisions, so this needs no Alembic, which loads slowly."""
    if not inspect(connection).has_table("alembic_version"):
        return True
    current = connection.scalar(text("SELECT version_num FROM alembic_version"))
    known = sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
    if current is not None and current not in known:
        raise DatabaseError(
            f"The database was written by a later release of OEQA (schema {current}; this release "
            f"knows up to {known[-1]}). Upgrade OEQA, or point it at another database."
        )
    return bool(current != known[-1])


def _migrate(connection: Connection) -> None:
    """In one transaction, under a lock: a second process waits, then finds nothing to do."""
    from alembic import command
    from alembic.config import Config

    connection.rollback()
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    connection.commit()
