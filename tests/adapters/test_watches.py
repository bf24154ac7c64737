"""Watches, through the real libraries."""

from zoneinfo import ZoneInfo

import pytest

from oeqa_bot.core.conversation import tables
from tests.conversation.talk import rows
from tests.standins import slack as on_slack
from tests.standins import telegram as on_telegram
from tests.standins.service import until
from tests.watch.office import EXPIRING, NEW, NEW_ROW, REGISTER, WIND, day


async def ask(service, text, **where):
    await service.say(text, **where)
    return await service.next_shown()


async def press(service, shown, label):
    await service.tap(shown, label)
    return await service.next_shown()


async def no_watches_left(office):
    await until(lambda: not rows(office.database, tables.watches))


async def test_from_the_button_to_one_notice_and_stopping(service, office, serving, settled):
    async with serving(service):
        answer = await ask(service, "未来90天到期的项目有哪些？")
        assert "已关注" in (await press(service, answer, "🔔 关注")).text
        office.load(REGISTER + NEW_ROW)
        notice = await service.next_shown()
        assert f"新增：{NEW}" in notice.text and notice.only_for is None
        await settled(service)
    async with serving(service):
        shown = await press(service, notice, "查看答案")
        assert WIND in shown.text and NEW in shown.text
        assert "1. 未来90天" in (await ask(service, "我的关注")).text
        assert "已取消" in (await press(service, notice, "取消关注")).text
        await no_watches_left(office)
        await settled(service)
    assert service.unread == []


async def test_the_calendar_alone_brings_a_notice(telegram, office, serving):
    """These zones are 26 hours apart, so the second is always a day or two ahead."""
    office.load(REGISTER + "".join(f"浮标{n + 2}号,,,1,,{day(n)}\n" for n in range(-2, 3)))
    async with serving(telegram, timezone=ZoneInfo("Etc/GMT+12")):
        await ask(telegram, f"/watch {EXPIRING}")
    async with serving(telegram, timezone=ZoneInfo("Etc/GMT-14")):
        assert "No longer in it: 浮标" in (await telegram.next_shown()).text


async def test_slack_takes_the_command_anywhere_and_tells_in_private(slack, office, serving):
    async with serving(slack):
        await slack.command(f"watch {EXPIRING}", chat=on_slack.WITHOUT_BOT)
        assert "Watch 1:" in (await slack.next_shown()).text
        assert set(slack.refused) == {"channel_not_found"}  # so it came by the command's own URL
        slack.refused.clear()
        mention = f"<@{on_slack.BOT}> How many projects are there?"
        answer = await ask(slack, mention, chat=on_slack.CHANNEL)
        started = await ask(slack, "watch", chat=on_slack.CHANNEL, thread=answer.thread)
        assert "Watch 2:" in started.text
        await slack.command("watches")
        listed = await slack.next_shown()
        assert (list(listed.buttons), listed.only_for) == (["Stop 1", "Stop 2"], on_slack.ANN)

        slack.shared.add(on_slack.CHANNEL)
        office.load(REGISTER + NEW_ROW)
        for notice in await slack.next_shown(), await slack.next_shown():
            assert NEW in notice.text
            assert (notice.chat, notice.thread, notice.only_for) == (on_slack.DM, None, None)
        await slack.command("unwatch all", chat=on_slack.DM)
        await no_watches_left(office)


async def test_telegram_tells_in_the_topic_while_the_owner_is_a_member(telegram, office, serving):
    forum = on_telegram.FORUM
    async with serving(telegram, telegram_allow=str(forum)):
        for user in on_telegram.ANN, on_telegram.BEN:
            await ask(telegram, f"/watch@qa_bot {EXPIRING}", user=user, chat=forum, topic=9)
        telegram.left.add((forum, on_telegram.BEN))
        office.load(REGISTER + NEW_ROW)
        notice = await telegram.next_shown()
        await until(lambda: len(rows(office.database, tables.watches)) == 1)
    assert (notice.chat, notice.thread, telegram.unread) == (forum, 9, [])
    assert rows(office.database, tables.watches)[0].person == str(on_telegram.ANN)


async def test_a_watch_stops_when_its_owner_has_gone(service, office, serving):
    async with serving(service):
        await ask(service, f"watch {EXPIRING}")
        if service.platform == "slack":
            service.deactivated.add(on_slack.ANN)
        else:
            service.blockers.add(on_telegram.ANN)
        office.load(REGISTER + NEW_ROW)
        await no_watches_left(office)
    assert service.unread == []


async def test_a_watch_stops_when_the_settings_shut_its_owner_out(service, office, serving):
    outsider = {"team": "T2"} if service.platform == "slack" else {}
    async with serving(service, slack_allow_outsiders=True):
        assert "Watch 1:" in (await ask(service, f"watch {EXPIRING}", **outsider)).text
    office.load(REGISTER + NEW_ROW)
    async with serving(service, telegram_allow=""):
        await no_watches_left(office)
    assert service.unread == []


@pytest.mark.parametrize("restart", [False, True])
async def test_a_notice_outlasts_an_outage(restart, telegram, office, serving, monkeypatch):
    monkeypatch.setattr("oeqa_bot.core.conversation.worker.PLATFORM_PAUSES", (0.01,))
    office.say(f"/watch {EXPIRING}", chat=str(on_telegram.ANN), user=str(on_telegram.ANN))
    async with serving(telegram):
        await ask(telegram, "/start")
        telegram.fail("sendMessage", *(on_telegram.error(502, "Bad Gateway") for _ in range(18)))
        office.load(REGISTER + NEW_ROW)
        await until(lambda: len(telegram.called("sendMessage")) > 1 if restart else telegram.unread)
    async with serving(telegram):
        assert NEW in (await telegram.next_shown()).text
    assert telegram.unread == []
