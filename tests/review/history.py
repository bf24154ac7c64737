"""Made-up exchanges, votes and reviews, written straight to a database."""

import time

from msgspec import structs
from sqlalchemy import insert

from oeqa_bot.core.conversation import tables
from oeqa_bot.core.conversation.log import Log
from oeqa_bot.core.query.plan import Among, Describe, Plan, Selection
from oeqa_bot.core.understand.reading import Context, Decline, Reason
from tests.conversation.talk import exchange_of, message

NOW, DAY = time.time(), 86_400
HOLDER = Plan(Selection(Among(("p1",))), Describe(("holder",)))
DECLINED = {"meaning": Decline(Reason.UNCLEAR), "outcome": "decline"}


def logged(database, text, platform="telegram", chat="100", person="7", **changes):
    """Logs a question that was read as asking for an area, and gives its id."""
    asked = message(text, platform=platform, chat=chat, user=person)
    Log(database).record(asked, exchange_of(asked, **{"time": NOW} | changes), Context("zh"))
    return asked.reference


def logged_many(database, numbers):
    exchanges = [exchange_of(message(f"第{n}个项目的面积是多少"), time=NOW) for n in numbers]
    votes = [{"exchange": e.id, "person": "7", "time": NOW, "rating": "up"} for e in exchanges]
    with database.begin() as connection:
        connection.execute(insert(tables.exchanges), list(map(structs.asdict, exchanges)))
        connection.execute(insert(tables.votes), votes)


def review(database, exchange, intent):
    row = insert(tables.reviews).values(exchange=exchange, time=time.time(), intent=intent)
    with database.begin() as connection:
        connection.execute(row)
