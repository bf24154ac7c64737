"""The record of what is known: versions of sources, and revisions that list those in force.

A version is written in short transactions, unseen; inserting the next revision publishes it.
"""

import time
from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from uuid import uuid4

from msgspec import Struct, msgpack
from sqlalchemy import Connection, Engine, delete, func, insert, or_, select, update
from sqlalchemy.exc import IntegrityError

from oeqa_bot.core.errors import OeqaError
from oeqa_bot.core.knowledge.model import Snapshot, Source
from oeqa_bot.core.knowledge.store_format import Facts, Packed, unpack, without_gc
from oeqa_bot.core.knowledge.store_merge import merge_tables
from oeqa_bot.core.knowledge.store_schema import chunks, revisions, versions
from oeqa_bot.core.ontology.ontology import Ontology

UNDO_DEPTH = 5
_ABANDONED_SECONDS = 24 * 3600  # after which a staged version must belong to a killed import
_LATEST_NUMBER = select(func.max(revisions.c.number))


class StoreError(OeqaError):
    """The knowledge cannot be changed as asked. Nothing was changed."""


class StoredSource(Struct, frozen=True):
    version: str
    name: str
    date: str
    digest: str
    projects: int
    rows: int
    recipe: str  # how to read it again, in the importer's own format


class State(Struct, frozen=True):
    revision: int
    sources: tuple[StoredSource, ...]  # in the order of first import, which is their precedence

    def find(self, name: str) -> StoredSource | None:
        return next((source for source in self.sources if source.name == name), None)

    def source(self, name: str) -> StoredSource:
        if found := self.find(name):
            return found
        raise StoreError(f"No source is named {name}. `oeqa sources` lists them.")


class _Revision(Struct, frozen=True):
    number: int
    token: str
    versions: list[str]
    action: str
    undo_to: int | None


class KnowledgeStore:
    def __init__(self, database: Engine, ontology: Ontology) -> None:
        self._database = database
        self.ontology = ontology

    def revision(self) -> int:
        with self._database.connect() as connection:
            return int(connection.execute(_LATEST_NUMBER).scalar_one())

    def fingerprint(self) -> str:
        """Differs whenever the snapshot may: by database, revision and ontology."""
        with self._database.connect() as connection:
            latest = _revision(connection)
        content = sha256(latest.token.encode() + msgpack.encode(self.ontology.properties))
        return f"{latest.number}-{content.hexdigest()[:24]}"

    def snapshot(self) -> Snapshot:
        state = self.state()
        with without_gc():
            tables = [(t, source.date) for source in state.sources for t in self.facts(source)]
            properties, projects = merge_tables([table for table, _ in tables], self.ontology)
        sources = tuple(Source(table.name, day) for table, day in tables)
        return Snapshot(state.revision, properties, sources, projects)

    def state(self) -> State:
        columns = [versions.c.id, *(versions.c[f] for f in StoredSource.__struct_fields__[1:])]
        with self._database.connect() as connection:
            latest = _revision(connection)
            rows = connection.execute(select(*columns).where(versions.c.id.in_(latest.versions)))
            found = {row.id: StoredSource(*row) for row in rows}
        return State(latest.number, tuple(found[version] for version in latest.versions))

    def facts(self, source: StoredSource) -> list[Facts]:
        with self._database.connect() as connection:
            data = connection.scalars(
                select(chunks.c.data)
                .where(chunks.c.version == source.version)
                .order_by(chunks.c.position)
            ).all()
            # Read last: pruning deletes this row first, so the chunks above were all there.
            tables = connection.scalar(
                select(versions.c.tables).where(versions.c.id == source.version)
            )
        if tables is None:
            raise StoreError(f"{source.name} was replaced while it was being read. Try again.")
        with without_gc():
            return unpack(tables, data)

    def put(self, base: State, name: str, recipe: str, packed: Packed) -> int:
        """Add or replace a source, unless the knowledge has moved on from `base`."""
        old = base.find(name)
        if old and old.digest == packed.digest:
            with self._database.begin() as connection:
                connection.execute(
                    update(versions).where(versions.c.id == old.version).values(recipe=recipe)
                )
            return base.revision
        version = self._stage(name, recipe, packed)
        listed = [version if source is old else source.version for source in base.sources]
        listed += [] if old else [version]
        return self._publish(base.revision, listed, f"the import of {name}", base.revision)

    def remove(self, name: str) -> int:
        base = self.state()
        gone = base.source(name)
        listed = [source.version for source in base.sources if source is not gone]
        return self._publish(base.revision, listed, f"the removal of {name}", base.revision)

    def undo(self) -> str:
        """Take back the last import or removal, as a new revision, and say which it was."""
        with self._database.connect() as connection:
            latest = _revision(connection)
            earlier = _undo_chain(connection, latest)[1:2]
        if not earlier:
            raise StoreError(f"Nothing is left to undo; the last {UNDO_DEPTH} changes are kept.")
        self._publish(latest.number, earlier[0].versions, earlier[0].action, earlier[0].undo_to)
        return latest.action

    def _stage(self, name: str, recipe: str, packed: Packed) -> str:
        version = uuid4().hex
        with self._database.begin() as connection:
            connection.execute(
                insert(versions).values(
                    id=version,
                    name=name,
                    date=date.today().isoformat(),
                    digest=packed.digest,
                    projects=packed.projects,
                    rows=packed.rows,
                    recipe=recipe,
                    tables=packed.tables,
                    staged_at=time.time(),
                )
            )
        for position, data in enumerate(packed.chunks):
            with self._database.begin() as connection:
                connection.execute(
                    insert(chunks).values(version=version, position=position, data=data)
                )
        return version

    def _publish(self, base: int, listed: Sequence[str], action: str, undo_to: int | None) -> int:
        new = _Revision(base + 1, uuid4().hex, list(listed), action, undo_to)
        try:
            with self._database.begin() as connection:
                connection.execute(
                    insert(revisions).values({f: getattr(new, f) for f in new.__struct_fields__})
                )
                connection.execute(
                    update(versions).where(versions.c.id.in_(listed)).values(staged_at=None)
                )
                _retire(connection, new)
        except IntegrityError:
            raise StoreError(
                "Another import finished in the meantime, so nothing was changed. Try again."
            ) from None
        self._delete_orphaned_chunks()
        return new.number

    def _delete_orphaned_chunks(self) -> None:
        orphaned = chunks.c.version.not_in(select(versions.c.id))
        with self._database.connect() as connection:
            for version in connection.scalars(
                select(chunks.c.version).where(orphaned).distinct()
            ).all():
                connection.execute(delete(chunks).where(chunks.c.version == version))
                connection.commit()


def _revision(connection: Connection, number: int | None = None) -> _Revision:
    wanted = _LATEST_NUMBER.scalar_subquery() if number is None else number
    return _Revision(
        *connection.execute(select(revisions).where(revisions.c.number == wanted)).one()
    )


def _undo_chain(connection: Connection, latest: _Revision) -> list[_Revision]:
    """`latest`, then each revision that repeated undoing would restore."""
    chain = [latest]
    while (earlier := chain[-1].undo_to) is not None and len(chain) <= UNDO_DEPTH:
        chain.append(_revision(connection, earlier))
    return chain


def _retire(connection: Connection, latest: _Revision) -> None:
    """Forget the versions that neither undoing nor a reader of the revision before can reach."""
    chain = _undo_chain(connection, latest)
    connection.execute(
        update(revisions).where(revisions.c.number == chain[-1].number).values(undo_to=None)
    )
    kept = {v for each in (*chain, _revision(connection, latest.number - 1)) for v in each.versions}
    staged = versions.c.staged_at
    finished = or_(staged.is_(None), staged < time.time() - _ABANDONED_SECONDS)
    connection.execute(delete(versions).where(versions.c.id.not_in(kept), finished))
