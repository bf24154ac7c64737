import time
from datetime import timedelta

import pytest

from oeqa_bot.core.answer.reply import Offer
from oeqa_bot.core.conversation import tables
from oeqa_bot.core.conversation.log import Log, Memory
from oeqa_bot.core.conversation.votes import Votes
from oeqa_bot.core.query.plan import Names, Plan, Selection
from oeqa_bot.core.understand.reading import Context, Span
from tests.conversation.talk import exchange_of, message, rows

PLAN = Plan(Selection(), Names())
CONTEXT = Context("zh", PLAN, matched=40)


@pytest.fixture
def log(each_database):
    return Log(each_database)


def record(log, asked, context=CONTEXT, age=0):
    return log.record(asked, exchange_of(asked, time=time.time() - age), context)


def test_an_exchange_is_found_whole(log):
    asked = message("问题")
    exchange = exchange_of(
        asked, spans=(Span(0, 2, "project"),), offers=(Offer("全部", PLAN),), context=CONTEXT
    )
    log.record(asked, exchange, CONTEXT)
    assert log.find(asked.reference) == exchange


def test_a_second_record_of_a_message_changes_nothing(log, each_database):
    asked = message()
    assert record(log, asked)
    assert not record(log, asked, Context("en"))
    assert len(rows(each_database, tables.exchanges)) == 1
    assert log.recall(asked).context == CONTEXT


@pytest.mark.parametrize("other", ["platform", "chat", "thread", "user"])
def test_context_belongs_to_one_person_in_one_thread(log, other):
    record(log, message())
    assert log.recall(message()).context == CONTEXT
    assert log.recall(message(**{other: "other"})) == Memory()


def test_context_expires_but_its_language_stays(log, each_database):
    record(log, message(), age=31 * 60)
    assert log.recall(message()) == Memory("zh")
    assert Log(each_database, timedelta(hours=1)).recall(message()).context == CONTEXT


def test_the_first_readings_offered_stand(log):
    asked = message()
    record(log, asked)
    assert log.keep_readings(asked.reference, (PLAN,)) == (PLAN,)
    assert log.keep_readings(asked.reference, ()) == (PLAN,)


def test_each_person_has_one_current_vote(log, each_database):
    asked, votes = message(), Votes(each_database)
    record(log, asked)
    assert [votes.up(asked.reference, "U1") for _ in range(3)] == [True, False, False]
    votes.down(asked.reference, "U1")
    votes.up(asked.reference, "U2")
    cast = {(row.person, row.rating) for row in rows(each_database, tables.votes)}
    assert cast == {("U1", "down"), ("U2", "up")}


def test_a_complaint_outlives_another_thumbs_down_but_not_a_thumbs_up(log, each_database):
    asked, votes = message(), Votes(each_database)
    record(log, asked)
    votes.explain(asked.reference, "U1", "misread", PLAN)
    votes.comment(asked.reference, "U1", "不对")
    votes.down(asked.reference, "U1")
    [vote] = rows(each_database, tables.votes)
    assert (vote.reason, vote.correction, vote.comment) == ("misread", PLAN, "不对")
    votes.up(asked.reference, "U1")
    [vote] = rows(each_database, tables.votes)
    assert (vote.rating, vote.reason, vote.correction, vote.comment) == ("up", None, None, None)
