"""Ways to speak to the bot in tests, and facts of the made-up register."""

from uuid import uuid4

from msgspec.structs import replace
from sqlalchemy import select

from oeqa_bot.core.conversation.log import Exchange
from oeqa_bot.core.conversation.message import Message
from oeqa_bot.core.query.plan import Among, Describe, Plan, Selection

FARM, FARM_AREA, FARM_HOLDER = "象山汐禾深水网箱养殖项目", 335.3469, "汐禾水产有限公司"
WHARF, WHARF_AREA, WHARF_HOLDER = "庄河澄湾通用码头工程", 29.4945, "澄湾港务有限公司"
FARM_QUESTION = f"{FARM}的用海面积是多少？"
WHARF_QUESTION = f"{WHARF}的用海面积是多少？"
ITS_HOLDER = "它的海域使用权人是谁？"


def message(text="", **changes):
    return replace(Message(uuid4().hex, "telegram", "100", "7", text=text), **changes)


def token(reply, action, position=0):
    tokens = (button.token for row in reply.buttons for button in row)
    return [token for token in tokens if token.startswith(f"{action}:")][position]


def tap(reply, action, position=0, **changes):
    return message(token=token(reply, action, position), **changes)


def rows(database, table):
    with database.connect() as connection:
        return connection.execute(select(table)).all()


def exchange_of(asked, **changes):
    exchange = Exchange(
        id=asked.reference,
        time=1_800_000_000.0,
        platform=asked.platform,
        chat=asked.chat,
        person=asked.user,
        via="text",
        text=asked.text,
        language="zh",
        intent="SeaUse-Area",
        confidence=0.98,
        spans=(),
        assumed=(),
        meaning=Plan(Selection(Among(("p1",))), Describe(("area",))),
        context=None,
        outcome="answer",
        answer="12 公顷。",
        offers=(),
        model_version="m1",
        revision=3,
        ms=2.5,
    )
    return replace(exchange, **changes)
