"""The models that an office has trained, and which is live. In SQL, so that replicas share them."""

import time
from pathlib import Path
from typing import Any

import safetensors.numpy
from msgspec import Struct
from sqlalchemy import (
    Column,
    Connection,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    Table,
    Text,
    insert,
    select,
)
from sqlalchemy import Engine as Database
from sqlalchemy.exc import IntegrityError

from oeqa_bot.core.conversation.tables import Stored, insert_into
from oeqa_bot.core.database import metadata
from oeqa_bot.core.errors import OeqaError
from oeqa_bot.core.learning.part import Card, TrainedPart
from oeqa_bot.core.learning.shipped import SHIPPED_PART

SHIPPED = "shipped"  # another name for the version that comes with this release


class GivenExample(Struct, frozen=True, omit_defaults=True):
    """A line of an examples file."""

    text: str
    intent: str
    subject: str | None = None  # the words of `text` that name the project


class Schooling(Struct, frozen=True):
    """What a version has been taught, with all that it inherited."""

    given: tuple[GivenExample, ...] = ()  # reviewed feedback is not copied, so it can be erased
    learnt: frozenset[str] = frozenset()  # digests of the examples that it reads rightly


class ModelVersion(Struct, frozen=True):
    version: str  # as the log records it with each exchange
    time: float | None  # when it was trained, in seconds since the epoch; None for the shipped one
    encoder: str
    examples: int  # of the office's own
    scores: dict[str, float]  # by head, on the regression set: accuracy, or F1 for tags
    live: bool
    outdated: bool  # trained under a release with another shipped model, so no longer served


class State(Struct, frozen=True):
    change: int  # the number of the last change; 0 before the first
    chosen: str  # the version that it made live
    live: str  # the same, unless that is outdated


_versions = Table(
    "model_versions",
    metadata,
    Column("version", Text, primary_key=True),
    Column("time", Double, nullable=False),
    Column("release", Text, nullable=False),  # the version that was shipped at the time
    Column("replaced", Text, nullable=False),  # the version that was live at the time
    Column("examples", Integer, nullable=False),
    Column("card", Stored(Card), nullable=False),
    Column("schooling", Stored(Schooling), nullable=False),
    Column("weights", LargeBinary, nullable=False),
)

# The highest number is in force, so of two changes made from one state, the second fails.
_changes = Table(
    "model_changes",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("time", Double, nullable=False),
    Column("version", Text, ForeignKey(_versions.c.version)),  # null: whichever is shipped
)

_LAST_CHANGE = (
    select(_changes.c.number, _changes.c.version, _versions.c.release)
    .outerjoin(_versions)
    .order_by(_changes.c.number.desc())
    .limit(1)
)


class ModelVersions:
    """A release's code and its shipped model go together, so another release's are not served."""

    def __init__(self, database: Database, shipped: Path = SHIPPED_PART) -> None:
        self.database = database
        self._shipped_part = TrainedPart.load(shipped)
        self.shipped = self._shipped_part.version

    def state(self) -> State:
        """One cheap query."""
        with self.database.connect() as connection:
            number, version, release = connection.execute(_LAST_CHANGE).first() or (0, None, None)
        chosen = version or self.shipped
        return State(number, chosen, chosen if release == self.shipped else self.shipped)

    def history(self) -> list[ModelVersion]:
        """The shipped model, then the office's, oldest first."""
        live, stored = self.state().live, _versions.c
        query = select(stored.version, stored.time, stored.card, stored.examples, stored.release)
        with self.database.connect() as connection:
            rows = connection.execute(query.order_by(stored.time)).all()
        first = (self.shipped, None, self._shipped_part.card, 0, self.shipped)
        return [
            ModelVersion(
                version,
                trained,
                card.recipe.encoder,
                examples,
                card.scores,
                live=version == live,
                outdated=release != self.shipped,
            )
            for version, trained, card, examples, release in (first, *rows)
        ]

    def part(self, version: str) -> TrainedPart:
        if version == self.shipped:
            return self._shipped_part
        weights = safetensors.numpy.load(self._read(version, _versions.c.weights))
        return TrainedPart(self._read(version, _versions.c.card), weights)

    def schooling(self, state: State) -> Schooling:
        """The live model's. The examples of an outdated one are kept, to be learnt again."""
        if state.chosen == self.shipped:
            return Schooling()
        schooling: Schooling = self._read(state.chosen, _versions.c.schooling)
        return schooling if state.chosen == state.live else Schooling(schooling.given)

    def target(self, name: str | None, state: State) -> str:
        """The version to roll back to: the one named, or the one that the live one replaced."""
        if name is None and state.live == self.shipped:
            raise OeqaError("The shipped model is live, so there is nothing to roll back.")
        version: str = name or self._read(state.live, _versions.c.replaced)
        if version in (SHIPPED, self.shipped):
            return self.shipped
        if self._read(version, _versions.c.release) != self.shipped:
            raise OeqaError(
                f"Version {version} was trained under another release of OEQA. "
                "Run `oeqa retrain` to teach the examples to this release's model."
            )
        return version

    def publish(self, part: TrainedPart, schooling: Schooling, examples: int, after: State) -> None:
        """Stores the part and makes it live, in one transaction."""
        row = insert_into(self.database, _versions).values(
            version=part.version,
            time=time.time(),
            release=self.shipped,
            replaced=after.live,
            examples=examples,
            card=part.card,
            schooling=schooling,
            weights=safetensors.numpy.save(part.weights),
        )
        # Training is seeded, so the same run after a rollback makes the same version again.
        again = row.on_conflict_do_update(
            index_elements=[_versions.c.version], set_={"schooling": row.excluded.schooling}
        )
        with self.database.begin() as connection:
            connection.execute(again)
            self._change(connection, part.version, after)

    def make_live(self, version: str, after: State) -> None:
        with self.database.begin() as connection:
            self._change(connection, version, after)

    def _change(self, connection: Connection, version: str, after: State) -> None:
        chosen = None if version == self.shipped else version
        change = insert(_changes).values(number=after.change + 1, time=time.time(), version=chosen)
        try:
            connection.execute(change)
        except IntegrityError:
            raise OeqaError(
                "The live model was changed by another command meanwhile. Run this one again."
            ) from None

    def _read(self, version: str, column: Column[Any]) -> Any:
        with self.database.connect() as connection:
            found = connection.scalar(select(column).where(_versions.c.version == version))
        if found is None:
            raise OeqaError(f"There is no model version {version}. `oeqa models` lists them.")
        return found
