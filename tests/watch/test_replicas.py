"""A change is told once, whichever processes check and however they fail."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event

from oeqa_bot.core.conversation import tables
from oeqa_bot.core.watch.checker import NOTICES_AT_ONCE
from oeqa_bot.core.watch.store import Watches
from tests.conversation.talk import message, rows
from tests.watch.office import EXPIRING, NEW_ROW, REGISTER, day


@pytest.fixture
def office(make_office, each_database, tmp_path):
    office = make_office(each_database, tmp_path)
    office.say(f"/watch {EXPIRING}")
    return office


def test_replicas_that_check_together_tell_once(office):
    for user in "123":
        office.say(f"/watch {EXPIRING}", user=user)
    office.load(REGISTER + NEW_ROW)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda bot: office.check(bot=bot), [office.new_bot() for _ in range(4)]))
    assert len(office.notices()) == 4
    assert office.notices(bot=office.new_bot()) == []


def test_a_replica_with_older_data_or_an_earlier_day_takes_nothing_back(office):
    behind = office.new_bot(office.open_edition())
    watches = Watches(office.database)
    watch, standing = watches.next_due(["telegram"], 1, day(1), ())
    office.load(REGISTER + NEW_ROW)
    assert len(office.notices(5)) == 1
    watches.advance(watch, 1, day(1), standing, message("a slow replica's notice"))
    assert office.notices(6, behind) == office.notices(4) == office.notices(5) == []


def test_a_check_that_cannot_store_its_notice_is_made_again(office):
    def fail(_connection, _cursor, statement, *_):
        if statement.startswith("INSERT INTO inbox"):
            raise ConnectionError

    office.load(REGISTER + NEW_ROW)
    event.listen(office.database, "before_cursor_execute", fail)
    assert office.notices() == []
    event.remove(office.database, "before_cursor_execute", fail)
    assert len(office.notices(bot=office.new_bot())) == 1


def test_notices_queue_a_few_at_a_time_and_apart_from_questions(office):
    for user in range(NOTICES_AT_ONCE + 2):
        office.say(f"/watch {EXPIRING}", user=f"u{user}")
    office.load(REGISTER + NEW_ROW)
    office.check()
    office.inbox.put(message(EXPIRING))
    *notices, question = office.inbox.claim(["telegram"], 100)
    assert (len(notices), question.message.text) == (NOTICES_AT_ONCE, EXPIRING)
    for claim in notices:
        office.inbox.finish(claim)
    assert len(office.notices()) == 3


def test_a_waiting_notice_is_dropped_when_its_watch_or_the_access_ends(office):
    office.say(f"/watch {EXPIRING}", user="8")
    office.load(REGISTER + NEW_ROW)
    office.check()
    office.say("/unwatch 1")
    assert office.notices(bot=office.new_bot(telegram_allow="7")) == []
    assert rows(office.database, tables.watches) == []


def test_a_process_stops_watches_only_on_its_own_platforms(office):
    checker = office.new_bot(telegram_allow="").checker
    checker.drop_strangers(["slack"])
    assert len(rows(office.database, tables.watches)) == 1
    checker.drop_strangers(["telegram"])
    assert rows(office.database, tables.watches) == []
