import pytest

from oeqa_bot.core.conversation import tables
from oeqa_bot.core.conversation.message import terminal_message
from oeqa_bot.core.conversation.wording import say
from tests.conversation.talk import FARM_AREA, FARM_QUESTION, message, rows, tap

OUTSIDER = {"platform": "slack", "outsider": True}


@pytest.mark.parametrize(
    ("setting", "sender", "answered"),
    [
        ({}, {}, False),
        ({"telegram_allow": "*"}, {}, True),
        ({"telegram_allow": "5, 7"}, {}, True),
        ({"telegram_allow": "77"}, {}, False),
        ({"telegram_allow": "-100"}, {"chat": "-100"}, True),
        ({"telegram_allow": "-100"}, {"chat": "7"}, False),
        ({"telegram_admins": "7"}, {}, True),
        ({"telegram_admins": "*"}, {}, False),
        ({"slack_admins": "7"}, {}, False),
        ({}, {"platform": "slack"}, True),
        ({"telegram_allow": "*", "slack_admins": "7"}, OUTSIDER, False),
        ({"slack_allow_outsiders": True}, OUTSIDER, True),
        ({}, {"platform": "terminal"}, True),
    ],
)
def test_who_is_answered(make_bot, database, setting, sender, answered):
    bot, asked = make_bot(**setting), message(FARM_QUESTION, **sender)
    assert bot.handle(asked).values == ((FARM_AREA,) if answered else ())
    assert bool(bot.suggestions(asked)) == answered
    assert len(rows(database, tables.exchanges)) == answered


def test_a_stranger_is_told_once_their_id_and_whom_to_ask(make_bot):
    bot = make_bot(contact="@sea_office")
    first, *later = (
        bot.handle(message("/start", user="4711", chat="-900", direct=False)) for _ in range(5)
    )
    assert all(part in first.text for part in ("4711", "-900", "@sea_office"))
    assert later == [None] * 4


def test_nobody_is_an_administrator_until_named(bot, make_bot):
    assert bot.handle(message("/status")).text == say("administrators_only", "en")
    assert "Projects: 40" in make_bot(telegram_admins="7").handle(message("/status")).text


@pytest.mark.parametrize("action", ["offer", "up", "down"])
@pytest.mark.parametrize("tapper", [{"user": "8"}, {"chat": "200"}, {"platform": "slack"}])
def test_a_button_works_only_for_who_may_ask_in_its_chat(make_bot, database, action, tapper):
    bot = make_bot(telegram_allow="7")
    refused = bot.handle(tap(bot.handle(message(FARM_QUESTION)), action, **tapper))
    assert (refused.outcome, refused.buttons) == ("decline", ())
    assert len(rows(database, tables.exchanges)) == 1
    assert rows(database, tables.votes) == []


def test_too_many_messages_get_one_polite_reply_and_hinder_nobody_else(make_bot):
    bot = make_bot(telegram_allow="*", rate_limit=2)
    replies = [bot.handle(message(FARM_QUESTION)) for _ in range(5)]
    assert [reply.values for reply in replies[:2]] == [(FARM_AREA,)] * 2
    assert replies[2].text == say("too_fast", "zh", limit=2)
    assert replies[3:] == [None, None]
    assert bot.handle(message(FARM_QUESTION, user="8")).values == (FARM_AREA,)


def test_a_vote_over_the_limit_still_counts(make_bot, database):
    bot = make_bot(telegram_allow="*", rate_limit=1)
    bot.handle(tap(bot.handle(message(FARM_QUESTION)), "down"))
    assert [vote.rating for vote in rows(database, tables.votes)] == ["down"]


def test_the_terminal_has_no_rate_limit(make_bot):
    bot = make_bot(rate_limit=1)
    replies = [bot.handle(terminal_message("chat", FARM_QUESTION)) for _ in range(3)]
    assert [reply.values for reply in replies] == [(FARM_AREA,)] * 3


def test_the_length_limit_is_exact(make_bot):
    bot = make_bot(telegram_allow="*", length_limit=len(FARM_QUESTION))
    assert bot.handle(message(FARM_QUESTION)).values == (FARM_AREA,)
    refused = bot.handle(message(FARM_QUESTION + "？"))
    assert refused.text == say("too_long", "zh", limit=len(FARM_QUESTION))
