"""Failures reported of other bots, tried through the real inbox and engine.

Those that a channel settles alone are beside that channel's other tests, under the same numbers.
"""

import threading

import pytest

from oeqa_bot.core.conversation import tables
from oeqa_bot.core.conversation.bot import Bot
from tests.conversation.talk import (
    FARM,
    FARM_AREA,
    FARM_HOLDER,
    FARM_QUESTION,
    ITS_HOLDER,
    WHARF_AREA,
    WHARF_QUESTION,
    rows,
)
from tests.standins import slack as sl
from tests.standins import telegram as tg
from tests.standins.service import until

MENTION = f"<@{sl.BOT}> "


@pytest.fixture
def logged(database):
    return lambda: [row.text for row in rows(database, tables.exchanges)]


@pytest.fixture
def votes(database):
    return lambda: {row.person: row.rating for row in rows(database, tables.votes)}


@pytest.fixture
def gate(monkeypatch, serve):
    """While it is clear, the real bot is slow to begin each answer."""
    gate, handle = threading.Event(), Bot.handle
    monkeypatch.setattr(
        Bot, "handle", lambda *given, **more: gate.wait(30) and handle(*given, **more)
    )
    gate.set()
    yield gate
    gate.set()


async def test_1_a_redelivered_question_is_answered_once(slack, serve, settled, logged, gate):
    await serve(slack)
    gate.clear()
    post = slack.post(FARM_QUESTION)
    for attempt in range(3):
        await slack.event(post, "Ev1", retry_attempt=attempt, retry_reason="http_timeout")
    await slack.confirmed()
    assert slack.shown == []
    gate.set()
    await settled(slack)
    await slack.event(post, "Ev1", retry_attempt=3)
    await slack.event(slack.post(WHARF_QUESTION), "Ev2", retry_attempt=1)  # its first was lost
    await settled(slack)
    assert (logged(), len(slack.shown)) == ([FARM_QUESTION, WHARF_QUESTION], 2)


async def test_1_on_telegram_too(telegram, serve, settled, logged):
    await serve(telegram)
    post = await telegram.say(FARM_QUESTION)
    await settled(telegram)
    telegram.push(message=post)
    await settled(telegram)
    assert (logged(), len(telegram.shown)) == ([FARM_QUESTION], 1)


@pytest.mark.parametrize("order", [1, -1])
async def test_2_the_two_events_of_a_mention_get_one_answer(slack, serve, settled, logged, order):
    await serve(slack)
    post = slack.post(MENTION + FARM_QUESTION, chat=sl.CHANNEL, thread="1.20")
    for event in [post, sl.mention_of(post)][::order]:
        await slack.event(event)
    await settled(slack)
    assert (logged(), len(slack.shown)) == ([FARM_QUESTION], 1)


async def test_4_a_link_preview_prompts_nothing(slack, serve, settled, logged):
    await serve(slack)
    question = await slack.say(FARM_QUESTION)
    answer = await slack.next_shown()
    ours = slack.post(answer.text, user=sl.BOT, chat=sl.DM, bot_id="BBOT")
    for post in (ours, question):
        await slack.change(post, post | {"attachments": [{"title": "Help"}]})
    await settled(slack)
    assert (logged(), slack.unread) == ([FARM_QUESTION], [])


async def test_5_slack_logs_and_answers_what_telegram_does(slack, telegram, serve, logged):
    await serve(slack)
    await serve(telegram)
    await telegram.say("Can ann@example.com sign in at example.com?")
    await slack.say(
        "Can <mailto:ann@example.com|ann@example.com> sign in at <http://example.com|example.com>?"
    )
    assert (await slack.next_shown()).text.split() == (await telegram.next_shown()).text.split()
    assert logged() == ["Can ann@example.com sign in at example.com?"] * 2


async def test_6_each_person_has_one_current_vote(slack, serve, settled, votes):
    await serve(slack)
    await slack.say(MENTION + FARM_QUESTION, chat=sl.CHANNEL)
    answer = await slack.next_shown()
    for thumb in "👍👍👍👎":
        await slack.tap(answer, thumb)
    await slack.tap(answer, "👍", user=sl.BEN)
    await settled(slack)
    assert votes() == {sl.ANN: "down", sl.BEN: "up"}
    assert all(shown.only_for for shown in slack.unread)


async def test_7_two_threads_have_two_memories(slack, serve):
    await serve(slack)
    first = await slack.say(MENTION + FARM_QUESTION, chat=sl.CHANNEL)
    await slack.next_shown()
    await slack.say(MENTION + WHARF_QUESTION, chat=sl.CHANNEL)
    await slack.next_shown()
    await slack.say(ITS_HOLDER, chat=sl.CHANNEL, thread=first["ts"])
    follow_up = await slack.next_shown()
    assert FARM_HOLDER in follow_up.text
    assert follow_up.thread == first["ts"]


async def test_8_each_new_text_of_an_edit_is_answered_once(service, serve, settled, logged):
    await serve(service)
    post = await service.say(FARM_QUESTION)
    for text in (FARM_QUESTION, WHARF_QUESTION, WHARF_QUESTION):
        await service.edit(post, text)
    await service.say(ITS_HOLDER)
    await settled(service)
    assert logged() == [FARM_QUESTION, WHARF_QUESTION, ITS_HOLDER]
    assert len(service.shown) == 3
    assert str(WHARF_AREA) in service.shown[1].text


async def test_10_an_emoji_hides_no_mention(telegram, serve, logged):
    telegram.privacy = False
    await serve(telegram)
    await telegram.say(f"😀 @qa_bot {FARM_QUESTION}", chat=tg.GROUP)
    assert str(FARM_AREA) in (await telegram.next_shown()).text
    assert logged() == [f"😀 {FARM_QUESTION}"]


async def test_11_with_privacy_on_ask_and_replies_work(telegram, serve):
    await serve(telegram)
    await telegram.say(f"/ask@qa_bot {FARM_QUESTION}", user=tg.BEN, chat=tg.FORUM, topic=7)
    answer = await telegram.next_shown()
    await telegram.say(ITS_HOLDER, user=tg.BEN, chat=tg.FORUM, topic=7, reply_to=answer)
    assert FARM_HOLDER in (await telegram.next_shown()).text


async def test_12_no_token_reaches_the_database_or_a_reply(service, serve, settled, database):
    await serve(service)
    service.fail("sendMessage", *(tg.error(400, f"no /bot{tg.TOKEN}") for _ in range(3)))
    service.fail("chat.postMessage", sl.error(sl.BOT_TOKEN))
    await service.say(FARM_QUESTION)
    await settled(service)
    [apology] = service.shown
    assert rows(database, tables.exchanges)[0].id in apology.text
    stored = [rows(database, table) for table in tables.metadata.tables.values()]
    assert "SECRET" not in f"{[tuple(row) for table in stored for row in table]} {apology}"


async def test_13_a_vote_counts_though_its_button_is_slow_or_stale(
    telegram, serve, settled, votes, gate
):
    await serve(telegram)
    await telegram.say(FARM_QUESTION)
    answer = await telegram.next_shown()
    gate.clear()
    await telegram.tap(answer, "👎")
    await until(lambda: not telegram.spinning)
    assert votes() == {}
    gate.set()
    await settled(telegram)
    telegram.tap_deadline = 0
    await telegram.tap(answer, "👍")
    await settled(telegram)
    assert votes() == {str(tg.ANN): "up"}
    assert telegram.refused.pop().startswith("query is too old")


async def test_14_a_rate_limit_holds_up_only_its_own_chat(telegram, serve, settled):
    await serve(telegram)
    telegram.fail("sendMessage", tg.flood(2))
    await telegram.say(FARM_QUESTION)
    await until(lambda: telegram.called("sendMessage"))
    await telegram.say(f"/ask@qa_bot {FARM_QUESTION}", chat=tg.GROUP)
    await settled(telegram)
    assert [shown.chat for shown in telegram.shown] == [tg.GROUP, tg.ANN]


async def test_in_a_thread_it_speaks_only_where_it_is_wanted(slack, serve, settled):
    await serve(slack)
    await slack.say(FARM_QUESTION, chat=sl.CHANNEL, thread="1.20")  # never called there
    asked = await slack.say(MENTION + FARM_QUESTION, chat=sl.CHANNEL)
    await slack.next_shown()
    await slack.say("thanks!", chat=sl.CHANNEL, thread=asked["ts"])
    await settled(slack)
    assert slack.unread == []


async def test_a_shared_channel_learns_nothing(slack, serve, settled, votes):
    await serve(slack)
    await slack.say(MENTION + FARM_QUESTION, chat=sl.CHANNEL)
    answer = await slack.next_shown()
    slack.shared.add(sl.CHANNEL)
    await slack.tap(answer, next(iter(answer.buttons)))
    await slack.tap(answer, "👍", user="UGUEST", team="T9")
    await slack.command(WHARF_QUESTION, user=sl.BEN)
    await settled(slack)
    assert {shown.only_for for shown in slack.unread} == {sl.ANN, sl.BEN, "UGUEST"}
    assert not any(shown.buttons or FARM in shown.text for shown in slack.unread)
    assert votes() == {}


async def test_a_stranger_on_telegram_is_told_their_id(telegram, serve, logged):
    await serve(telegram)
    await telegram.say(FARM_QUESTION, user=tg.BEN)
    assert str(tg.BEN) in (await telegram.next_shown()).text
    assert logged() == []


async def test_a_shared_location_gets_the_nearest_projects(telegram, serve):
    await serve(telegram)
    await telegram.say(location={"longitude": 123.05, "latitude": 39.467})
    assert "1. 庄河澄湾通用码头工程" in (await telegram.next_shown()).text


async def test_the_panes_suggestions_are_answered(slack, serve, database):
    await serve(slack)
    await slack.event(
        {"type": "app_home_opened", "user": sl.ANN, "channel": sl.DM, "tab": "messages"}
    )
    [call] = await until(lambda: slack.called("assistant.threads.setSuggestedPrompts"))
    for prompt in call.parameters["prompts"]:
        await slack.say(prompt["message"], thread="1.20")
    await until(lambda: len(rows(database, tables.exchanges)) == 4)
    assert {row.outcome for row in rows(database, tables.exchanges)} == {"answer"}
