"""Votes, each with the exchange that it rates, as JSON Lines or CSV."""

import csv
import hmac
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import TextIO

import msgspec
from msgspec import Struct, structs
from sqlalchemy import Engine as Database
from sqlalchemy import select

from oeqa_bot.core.conversation.tables import exchanges, pseudonym_key, votes
from oeqa_bot.core.query.plan import Plan
from oeqa_bot.core.understand.reading import Span

_BATCH = 500
_LINE_ENDS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


class Feedback(Struct, frozen=True):
    time: str  # of the vote
    exchange: str
    platform: str
    person: str  # a pseudonym of the voter
    rating: str
    reason: str | None
    comment: str | None
    correction: Plan | None
    text: str
    via: str
    language: str
    intent: str | None
    confidence: float
    spans: tuple[Span, ...]
    plan: Plan | None
    outcome: str
    answer: str
    model_version: str
    revision: int


def feedback(database: Database) -> Iterator[Feedback]:
    """Oldest first, read a batch at a time."""
    wanted = {*Feedback.__struct_fields__, "meaning"} - set(votes.c.keys())
    asked = (column for column in exchanges.c if column.name in wanted)
    query = select(votes, *asked).join(exchanges).order_by(votes.c.time, *votes.primary_key.columns)
    with database.connect() as connection:
        key = connection.execute(select(pseudonym_key.c.key)).scalar_one().encode()
        for row in connection.execution_options(yield_per=_BATCH).execute(query):
            fields = row._asdict()
            meaning, voter = fields.pop("meaning"), f"{row.platform}:{row.person}"
            fields["time"] = datetime.fromtimestamp(row.time, UTC).isoformat(timespec="seconds")
            fields["person"] = hmac.new(key, voter.encode(), "sha256").hexdigest()[:16]
            yield Feedback(plan=meaning if isinstance(meaning, Plan) else None, **fields)


def write_jsonl(rows: Iterable[Feedback], out: TextIO) -> None:
    for row in rows:
        # JSON allows these raw, but some readers of JSON Lines take them for line ends.
        out.write(_json(row).translate(_LINE_ENDS) + "\n")


def write_csv(rows: Iterable[Feedback], out: TextIO) -> None:
    writer = csv.writer(out)
    writer.writerow(Feedback.__struct_fields__)
    writer.writerows(map(_cell, structs.astuple(row)) for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, tuple | Struct):
        return _json(value)
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS):
        return f"'{value}"  # or a spreadsheet would run it
    return value


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
