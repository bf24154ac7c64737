"""Messages that were acknowledged and are not yet answered, shared by all replicas.

A message is taken under a lease, which its worker renews. One whose lease has run out is taken
again, and until it is done nothing later in its conversation is.
"""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Executable,
    Update,
    bindparam,
    delete,
    func,
    literal_column,
    select,
    update,
)
from sqlalchemy import Engine as Database

from oeqa_bot.core.conversation.message import NOTICES, Message
from oeqa_bot.core.conversation.tables import inbox, insert_into

LEASE = timedelta(seconds=15)
KEYS_KEPT = timedelta(days=7)  # Telegram redelivers for a day, Slack for minutes

# The database's clock, so that replicas need not agree on the time.
_CLOCKS = {
    "sqlite": "((julianday('now') - 2440587.5) * 86400)",
    "postgresql": "date_part('epoch', statement_timestamp())",
}
_WAITING = inbox.c.message.is_not(None)
_FINISH = update(inbox).filter_by(id=bindparam("done")).values(message=None, conversation=None)


class Claim(Struct, frozen=True):
    id: int
    message: Message
    attempt: int  # above 1 if a process died holding it


class Inbox:
    def __init__(self, database: Database, lease: timedelta = LEASE) -> None:
        self._database = database
        self.lease_seconds = lease.total_seconds()
        self._now: ColumnElement[float] = literal_column(_CLOCKS[database.dialect.name], Double)
        new = insert_into(database, inbox).values(received=self._now, attempts=0, leased_until=0)
        self._put = new.on_conflict_do_nothing()
        self._claim = self._take_heads().returning(inbox.c.id, inbox.c.message, inbox.c.attempts)

    def put(self, message: Message) -> None:
        """Does nothing if the message has come before, or is an edit that brings no new text.

        Platforms also report an edit when only a link preview or a reaction has changed.
        """
        with self._database.begin() as connection:
            self.put_within(connection, message)

    def put_within(self, connection: Connection, message: Message) -> None:
        """`put`, as part of the caller's transaction."""
        row = {
            "key": message.reference,
            "key_with_text": replace(message, edited=True).reference,
            "platform": message.platform,
            "conversation": message.conversation,
            "message": message.storable(),
        }
        connection.execute(self._put, row)

    def notices(self, platform: str) -> int:
        """How many are waiting or being sent."""
        theirs = inbox.c.conversation.startswith(f"{NOTICES}{platform}:")
        with self._database.connect() as connection:
            return connection.execute(select(func.count()).where(_WAITING, theirs)).scalar_one()

    def claim(self, platforms: Collection[str], most: int) -> list[Claim]:
        """Lease the oldest message of each conversation in which none is leased."""
        with self._database.begin() as connection:
            rows = connection.execute(self._claim, {"platforms": list(platforms), "most": most})
            return sorted((Claim(*row) for row in rows), key=lambda claim: claim.id)

    def renew(self, ids: Collection[int]) -> None:
        self._execute(self._lease(inbox.c.id.in_(ids)).where(inbox.c.leased_until > 0))

    def release(self, claim: Claim) -> None:
        """Hand a message back unanswered, for another replica or the next start."""
        mine = update(inbox).filter_by(id=claim.id, attempts=claim.attempt)
        self._execute(mine.values(leased_until=0, attempts=claim.attempt - 1))

    def finish(self, claim: Claim) -> None:
        self._execute(_FINISH, {"done": claim.id})

    def purge(self, older_than: timedelta = KEYS_KEPT) -> None:
        old = inbox.c.received <= self._now - older_than.total_seconds()
        self._execute(delete(inbox).where(old, ~_WAITING))

    def _take_heads(self) -> Update:
        oldest = func.min(inbox.c.id)
        heads = (
            select(oldest)
            .where(_WAITING, inbox.c.platform.in_(bindparam("platforms", expanding=True)))
            .group_by(inbox.c.conversation)
            .having(func.max(inbox.c.leased_until) < self._now)
            .order_by(oldest)
            .limit(bindparam("most"))
        )
        # PostgreSQL checks these conditions again once it holds the row, so only one replica wins.
        free = (
            select(inbox.c.id)
            .where(inbox.c.id.in_(heads), _WAITING, inbox.c.leased_until < self._now)
            .with_for_update(skip_locked=True)
        )
        return self._lease(inbox.c.id.in_(free)).values(attempts=inbox.c.attempts + 1)

    def _lease(self, which: ColumnElement[bool]) -> Update:
        return update(inbox).where(which).values(leased_until=self._now + self.lease_seconds)

    def _execute(self, statement: Executable, values: dict[str, Any] | None = None) -> None:
        with self._database.begin() as connection:
            connection.execute(statement, values)
