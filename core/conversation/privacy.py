"""Pseudonyms, the erasing of one person, and retention."""

import hmac
import logging
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Table, delete, func, select, true, update
from sqlalchemy import Engine as Database

from oeqa_bot.core.conversation.message import NOTICES
from oeqa_bot.core.conversation.tables import (
    contexts,
    exchanges,
    inbox,
    pseudonym_key,
    reviews,
    uploads,
    votes,
    watches,
)
from oeqa_bot.core.database import flush_deleted

NO_CHAT = ""  # of an exchange kept past retention as an example; its `person` is a pseudonym
RETENTION_SECONDS = 3600.0

_BATCH = 500  # rows a transaction, so that a running bot is not locked out
_IS_EXAMPLE = exchanges.c.id.in_(select(reviews.c.exchange).where(reviews.c.intent.is_not(None)))

logger = logging.getLogger(__name__)


class Pseudonyms:
    """Stable within one database."""

    def __init__(self, connection: Connection) -> None:
        self._key: bytes = connection.execute(select(pseudonym_key.c.key)).scalar_one().encode()

    def of(self, platform: str, person: str) -> str:
        return hmac.new(self._key, f"{platform}:{person}".encode(), "sha256").hexdigest()[:16]


class Holdings(Struct, frozen=True):
    """What is stored of one person."""

    messages: int
    examples: int  # those of the messages that a reviewer accepted
    votes: int
    contexts: int
    waiting: int  # in the inbox
    watches: int = 0
    uploads: int = 0  # not yet confirmed


class Person:
    def __init__(self, database: Database, platform: str, user: str) -> None:
        self._database = database
        with database.connect() as connection:
            names = (user, Pseudonyms(connection).of(platform, user))
        there = exchanges.c.platform == platform
        self._asked = there & exchanges.c.person.in_(names)
        rated = select(exchanges.c.id).where(exchanges.c.id == votes.c.exchange, there)
        self._voted = (votes.c.person == user) & rated.exists()
        self._remembered = (contexts.c.platform == platform) & (contexts.c.person == user)
        self._watching = (watches.c.platform == platform) & (watches.c.person == user)
        self._sent = (uploads.c.platform == platform) & (uploads.c.person == user)
        ending = f":{user}"  # not LIKE, which ignores case in SQLite
        start = func.length(inbox.c.conversation) - len(ending) + 1
        self._waiting = (inbox.c.platform == platform) & (
            func.substr(inbox.c.conversation, start) == ending
        )

    def holdings(self) -> Holdings:
        with self._database.connect() as connection:

            def count(table: Table, *where: ColumnElement[bool]) -> int:
                rows = select(func.count()).select_from(table).where(*where)
                return connection.execute(rows).scalar_one()

            return Holdings(
                count(exchanges, self._asked),
                count(exchanges, self._asked, _IS_EXAMPLE),
                count(votes, self._voted),
                count(contexts, self._remembered),
                count(inbox, self._waiting),
                count(watches, self._watching),
                count(uploads, self._sent),
            )

    def forget(self, request: str | None = None) -> Holdings:
        """Messages in the inbox that came after the one with the reference `request` stay."""
        erased = self.holdings()
        with self._database.begin() as connection:
            # First, so that no check adds a notice after the inbox has been cleared.
            connection.execute(delete(watches).where(self._watching))
            connection.execute(delete(uploads).where(self._sent))
            last = connection.scalar(select(inbox.c.id).where(inbox.c.key == request))
            earlier = true() if last is None else inbox.c.id <= last
            waiting = self._waiting & (earlier | inbox.c.conversation.startswith(NOTICES))
            _drop_waiting(connection, waiting)
            connection.execute(delete(contexts).where(self._remembered))
            connection.execute(delete(votes).where(self._voted))
        _delete_exchanges(self._database, self._asked)
        flush_deleted(self._database)
        return erased


def apply_retention(database: Database, keep: timedelta) -> None:
    """Deletes what is older. Of an accepted example, the question stays, under a pseudonym."""
    cutoff = time.time() - keep.total_seconds()
    old = exchanges.c.time < cutoff
    removed = _delete_exchanges(database, old & ~_IS_EXAMPLE) + _strip_examples(database, old)
    with database.begin() as connection:
        removed += connection.execute(delete(contexts).where(contexts.c.time < cutoff)).rowcount
        removed += _drop_waiting(connection, inbox.c.received < cutoff)
    if removed:
        flush_deleted(database)


@contextmanager
def retaining(database: Database, keep: timedelta) -> Iterator[None]:
    """Goes on applying retention in the background."""
    closing = threading.Event()

    def tend() -> None:
        while not closing.wait(min(RETENTION_SECONDS, keep.total_seconds())):
            try:
                apply_retention(database, keep)
            except Exception:
                logger.exception("cannot apply retention")

    thread = threading.Thread(target=tend, name="retention", daemon=True)
    thread.start()
    try:
        yield
    finally:
        closing.set()
        thread.join()


def _drop_waiting(connection: Connection, which: ColumnElement[bool]) -> int:
    """Their hashed keys stay, or a redelivery would bring the messages back."""
    waiting = update(inbox).where(which, inbox.c.message.is_not(None))
    return connection.execute(waiting.values(message=None, conversation=None)).rowcount


def _delete_exchanges(database: Database, which: ColumnElement[bool]) -> int:
    """Their votes and reviews go with them."""
    with database.connect() as connection:
        ids: Sequence[str] = connection.scalars(select(exchanges.c.id).where(which)).all()
    for start in range(0, len(ids), _BATCH):
        batch = exchanges.c.id.in_(ids[start : start + _BATCH])
        with database.begin() as connection:
            connection.execute(delete(exchanges).where(batch, which))
    return len(ids)


def _strip_examples(database: Database, old: ColumnElement[bool]) -> int:
    whole = select(exchanges.c.id, exchanges.c.platform, exchanges.c.person).where(
        old, exchanges.c.chat != NO_CHAT
    )
    bare = {"chat": NO_CHAT, "context": None, "answer": "", "offers": (), "readings": None}
    with database.begin() as connection:
        pseudonyms, rows = Pseudonyms(connection), connection.execute(whole).all()
        for row in rows:
            connection.execute(delete(votes).filter_by(exchange=row.id))
            person = pseudonyms.of(row.platform, row.person)
            connection.execute(update(exchanges).filter_by(id=row.id).values(person=person, **bare))
    return len(rows)
