"""Conversations where other people, and older answers, are in view."""

import pytest

from oeqa_bot.core.conversation.overheard import is_chatter
from oeqa_bot.core.query.plan import Describe, Plan, Selection
from tests.conversation.talk import FARM_HOLDER, FARM_QUESTION, ITS_HOLDER, message, tap, token

READABLE = Plan(Selection(), Describe(("holder",)))
THREAD = {"platform": "slack", "thread": "T", "direct": False}


@pytest.mark.parametrize(
    ("text", "chatter"),
    [
        ("that project is way too big, I will call the holder tomorrow", True),
        ("it's the largest one", True),
        ("The holder was here on Monday.", True),
        ("这个项目我明天去现场看看", True),
        ("面积太大了", True),
        ("and who is the holder", False),
        ("I need to know its area", False),
        ("projects that are in Jiangsu", False),
        ("next page", False),
        ("2", False),
        ("它到期了吗", False),
        ("帮我查一下权利人", False),
        ("按省份统计", False),
    ],
)
def test_a_statement_is_chatter_and_a_request_is_not(text, chatter):
    assert is_chatter(text, READABLE) is chatter


def test_an_overheard_statement_gets_no_reply_and_keeps_the_context(bot):
    bot.handle(message(FARM_QUESTION, **THREAD))
    assert bot.handle(message("我明天去找它的海域使用权人", addressed=False, **THREAD)) is None
    assert bot.handle(message(ITS_HOLDER, addressed=False, **THREAD)).values == (FARM_HOLDER,)


def test_an_answer_can_be_quoted_only_in_its_own_chat(bot):
    quoted = token(bot.handle(message(FARM_QUESTION)), "up")
    assert bot.handle(message(ITS_HOLDER, user="8", quoted=quoted)).values == (FARM_HOLDER,)
    assert not bot.handle(message(ITS_HOLDER, chat="200", quoted=quoted)).values


@pytest.mark.parametrize(("thread", "by_command"), [("", True), ("T", False)])
def test_a_comment_is_asked_for_in_a_way_that_the_bot_will_hear(bot, thread, by_command):
    where = THREAD | {"thread": thread}
    complaints = bot.handle(tap(bot.handle(message(FARM_QUESTION, **where)), "down", **where))
    assert ("/oeqa" in bot.handle(tap(complaints, "comment", **where)).text) is by_command


def test_two_columns_under_one_label_are_asked_for_in_the_singular(bot):
    plan = Plan(Selection(), Describe(("type_1", "type_2")))
    question = bot.engine.live.current.composer.question(plan, "en")
    assert question.startswith("What is the sea-use type")
