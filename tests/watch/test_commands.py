"""Starting, listing, stopping and erasing watches."""

import pytest

from oeqa_bot.core.conversation import tables
from oeqa_bot.core.conversation.commands import split_worded
from oeqa_bot.core.conversation.message import terminal_message
from oeqa_bot.core.conversation.privacy import Person
from oeqa_bot.core.conversation.wording import say
from tests.conversation.talk import FARM_AREA, FARM_QUESTION, WHARF_QUESTION, message, rows, tap
from tests.watch.office import EXPIRING, NEW, NEW_ROW, REGISTER

GROUP = {"chat": "-5", "direct": False}


def labels(reply):
    return [button.label for row in reply.buttons for button in row]


@pytest.mark.parametrize(
    ("text", "command", "words"),
    [
        ("Watch: projects in Fujian", "watch", "projects in Fujian"),
        ("watch this!", "watch", ""),
        ("watch this year's projects", "watch", "this year's projects"),
        ("关注一下未来90天到期的项目", "watch", "未来90天到期的项目"),
        ("/关注", "watch", ""),
        ("my watches?", "watches", ""),
        ("关注列表", "watches", ""),
        ("stop watching 2", "unwatch", "2"),
        ("取消关注全部", "unwatch", "全部"),
        ("Watchet harbour area", "ask", "Watchet harbour area"),
    ],
)
def test_commands_in_plain_words(text, command, words):
    assert split_worded(text) == (command, words)


def test_watch_answers_and_counts_once_however_it_is_repeated(bot, database):
    asked = message(f"/watch {FARM_QUESTION}")
    first, again = bot.handle(asked), bot.handle(asked)
    assert first.values == (FARM_AREA,) and first.text == again.text
    assert "🔔 关注" not in labels(first)
    assert bot.handle(message("/watch")).text == say("watch_already", "zh", number=1)
    assert len(rows(database, tables.watches)) == 1


def test_only_an_answer_from_the_data_is_watched(bot, database):
    assert bot.handle(message("/watch")).text == say("watch_nothing", "en")
    assert say("watch_not_started", "zh") in bot.handle(message("关注 今天天气怎么样")).text
    bot.handle(message(FARM_QUESTION))
    choices = bot.handle(message("关注 射阳鹭汀海上风电场的用海面积是多少？"))
    assert say("watch_pick_first", "zh") in choices.text and "🔔 关注" not in labels(choices)
    assert bot.handle(message("/watch")).text == say("watch_nothing", "zh")
    nearest = bot.handle(message(location=(122.1, 29.3)))
    assert "🔔 关注" not in labels(nearest)
    assert rows(database, tables.watches) == []
    picked = bot.handle(tap(choices, "offer"))
    assert "一期" in bot.handle(tap(picked, "watch")).text


def test_the_terminal_has_no_watches(bot):
    assert "🔔 关注" not in labels(bot.handle(terminal_message("chat", FARM_QUESTION)))
    assert bot.handle(terminal_message("chat", "/watch")).text == say("watch_terminal", "zh")


def test_talk_in_a_thread_and_comments_start_no_watch(bot, database):
    answer = bot.handle(message(FARM_QUESTION, thread="T", **GROUP))
    for text in ("watch out for the weather tomorrow", "stop watching the game", "watch"):
        assert bot.handle(message(text, thread="T", user="8", addressed=False, **GROUP)) is None
    wrong = bot.handle(tap(answer, "down", **GROUP))
    bot.handle(tap(wrong, "comment", **GROUP))
    assert bot.handle(message(f"关注{FARM_QUESTION}", **GROUP)).text == say("comment_saved", "zh")
    assert rows(database, tables.watches) == []


def test_a_limit_a_list_and_stopping(make_bot):
    bot = make_bot(telegram_allow="*", watch_limit=2)

    def send(text, **where):
        return bot.handle(message(text, **where))

    send(f"关注 {FARM_QUESTION}")
    started = send(f"关注 {WHARF_QUESTION}", **GROUP)
    assert say("watch_limit", "en", limit=2) in send(f"watch {EXPIRING}").text
    assert send("watches").lines == (f"1. {FARM_QUESTION}", f"2. {WHARF_QUESTION}")
    assert send("/watches", **GROUP).lines == (f"2. {WHARF_QUESTION}",)
    assert send("/watches", user="8").text == say("watch_none", "en")

    other = bot.handle(tap(started, "unwatch", user="8", **GROUP))
    assert other.text == say("watch_not_yours", "zh")
    assert send("unwatch 1 3").text == say("watch_which", "en")
    assert send("取消关注 １").lines == (f"1. {FARM_QUESTION}",)
    assert "Watch 1:" in send(f"watch {EXPIRING}").text
    assert len(send("unwatch all").lines) == 2
    assert bot.handle(tap(started, "unwatch", **GROUP)).text == say("watch_gone", "zh")


def test_the_button_under_an_outdated_answer_answers_again(office):
    answer = office.say(EXPIRING)
    office.load(REGISTER + NEW_ROW)
    started = office.bot.handle(tap(answer, "watch", user="8"))
    assert "Watch 1:" in started.text and NEW in started.plain_text()
    assert office.news() == []


def test_forgetting_erases_watches_and_their_waiting_notices(office, database):
    for user in "789":
        office.say(f"/watch {EXPIRING}", user=user)
    office.load(REGISTER + NEW_ROW)
    confirmed = tap(office.say("/forget"), "forget")
    office.inbox.put(confirmed)
    office.check()
    assert "Watches: 1." in office.bot.handle(confirmed).text
    assert Person(database, "telegram", "8").forget().watches == 1
    assert [row.person for row in rows(database, tables.watches)] == ["9"]
    assert [row.message.user for row in rows(database, tables.inbox) if row.message] == ["9"]
