"""The questions that wait for a reviewer, each with its votes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, select
from sqlalchemy import Engine as Database

from oeqa_bot.core.answer.reply import Outcome
from oeqa_bot.core.conversation.buttons import Action
from oeqa_bot.core.conversation.log import Exchange
from oeqa_bot.core.conversation.tables import exchanges, reviews, votes
from oeqa_bot.core.query.plan import Describe, Figure, Plan
from oeqa_bot.core.review.ranking import Candidate, rank, wording_of
from oeqa_bot.core.understand.reading import Decline, Meaning
from oeqa_bot.core.understand.topics import intent_of

MOST_QUESTIONS = 5000  # of each kind, newest first; older ones come up as these are decided
SURE = 0.9  # an answer given with this confidence, and not voted on, needs no review

_BATCH = 500
_UNREVIEWED = reviews.c.time.is_(None)
_OWN_VOTES = select(votes.c.exchange).where(votes.c.exchange == exchanges.c.id)
# A complaint made after the review opens the question again.
_COMPLAINTS = _OWN_VOTES.where(
    votes.c.rating == "down", _UNREVIEWED | (votes.c.time > reviews.c.time)
)
_DOUBTFUL = (exchanges.c.outcome == Outcome.DECLINE.value) | (exchanges.c.confidence < SURE)


class Vote(Struct, frozen=True):
    rating: str
    reason: str | None
    correction: Plan | None
    comment: str | None


class Question(Struct, frozen=True):
    exchange: Exchange
    votes: tuple[Vote, ...]

    @property
    def wording(self) -> str:
        return wording_of(self.exchange.text, self.exchange.spans)

    @property
    def can_be_labelled(self) -> bool:
        return self.exchange.via == "text"

    @property
    def has_wrong_data(self) -> bool:
        return any(vote.reason == Action.WRONG_DATA for vote in self.votes)

    @property
    def is_disputed(self) -> bool:
        """Whether anyone says that it was misread. Wrong data does not say so."""
        return any(v.rating == "down" and v.reason != Action.WRONG_DATA for v in self.votes)

    @property
    def picked(self) -> Plan | None:
        picks = Counter(vote.correction for vote in self.votes if vote.correction)
        return picks.most_common(1)[0][0] if picks else None

    @property
    def suggestion(self) -> str | None:
        """The intent that accepting gives it."""
        if not self.can_be_labelled:
            return None
        if picked := self.picked:
            return intent_of(picked)
        return None if self.is_disputed else self.exchange.intent

    def count(self, rating: str) -> int:
        return sum(vote.rating == rating for vote in self.votes)


def waiting(database: Database) -> list[list[Question]]:
    """In the groups and order of `rank`. A wording is reviewed once, until someone complains."""
    unopposed = _UNREVIEWED & ~_COMPLAINTS.exists() & (exchanges.c.via == "text")
    with database.connect() as connection:
        questions = _newest(connection, _COMPLAINTS.exists())
        reviewed = select(exchanges.c.text, exchanges.c.spans).join(reviews)
        settled = {wording_of(*row) for row in connection.execute(reviewed)}
        questions += _newest(connection, unopposed & (_DOUBTFUL | _OWN_VOTES.exists()), settled)
    by_id = {question.exchange.id: question for question in questions}
    return [[by_id[each.id] for each in group] for group in rank(map(_candidate, by_id.values()))]


def reports_of_wrong_data(database: Database) -> list[Question]:
    reported = _COMPLAINTS.where(votes.c.reason == Action.WRONG_DATA.value)
    with database.connect() as connection:
        return _newest(connection, reported.exists())


def find_questions(database: Database, ids: Sequence[str]) -> dict[str, Question]:
    with database.connect() as connection:
        found = [q for some in _batches(ids) for q in _newest(connection, exchanges.c.id.in_(some))]
    return {question.exchange.id: question for question in found}


def _newest(
    connection: Connection, which: ColumnElement[bool], settled: set[str] | None = None
) -> list[Question]:
    query = select(exchanges).outerjoin(reviews).where(which).order_by(exchanges.c.time.desc())
    found: list[Exchange] = []
    with connection.execute(query, execution_options={"yield_per": _BATCH}) as rows:
        for row in rows:
            if not settled or wording_of(row.text, row.spans) not in settled:
                found.append(Exchange(*row))
            if len(found) == MOST_QUESTIONS:
                break
    cast = defaultdict(list)
    every_vote = select(*votes.c["exchange", *Vote.__struct_fields__]).order_by(votes.c.time)
    for ids in _batches([exchange.id for exchange in found]):
        for exchange_id, *vote in connection.execute(every_vote.where(votes.c.exchange.in_(ids))):
            cast[exchange_id].append(Vote(*vote))
    return [Question(exchange, tuple(cast[exchange.id])) for exchange in found]


def _batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH))


def _candidate(question: Question) -> Candidate:
    exchange, picked = question.exchange, question.picked
    reading = f"{exchange.via} {exchange.intent} {kind_of(exchange.meaning)}"
    return Candidate(
        exchange.id,
        question.wording,
        # Reports of wrong data go together only if they are about the same rows.
        f"{reading} {exchange.meaning}" if question.has_wrong_data else reading,
        exchange.confidence,
        exchange.outcome == Outcome.DECLINE,
        question.count("up"),
        question.count("down"),
        kind_of(picked) if picked else None,
    )


def kind_of(meaning: Meaning) -> str:
    """What was asked for, whatever it was asked of."""
    match meaning:
        case Plan(output=Describe(properties)):
            return f"describe {properties}"
        case Plan(output=Figure(function)):
            return function
        case Plan(output=output):
            return type(output).__name__
        case Decline(reason):
            return reason
    return type(meaning).__name__
