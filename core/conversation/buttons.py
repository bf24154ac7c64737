"""Buttons, and the tokens by which they say what was tapped under which answer."""

import re
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from oeqa_bot.core.answer.reply import Button, Reply
from oeqa_bot.core.conversation.log import Exchange
from oeqa_bot.core.conversation.message import TERMINAL
from oeqa_bot.core.conversation.wording import say
from oeqa_bot.core.query.plan import Plan
from oeqa_bot.core.understand.reading import SmallTalk

THUMBS_UP, THUMBS_DOWN = "👍", "👎"
ROW_WIDTH = 36  # in half-width characters: what a phone shows of one row without cutting labels
ROW_BUTTONS = 3


class Action(StrEnum):
    OFFER = "offer"
    UP = "up"
    DOWN = "down"
    READING = "reading"
    MISREAD = "misread"
    WRONG_PROJECT = "wrong_project"
    WRONG_DATA = "wrong_data"
    COMMENT = "comment"
    CANCEL = "cancel"
    WATCH = "watch"
    SHOW = "show"
    UNWATCH = "unwatch"
    IMPORT = "import"
    DISCARD = "discard"


_TOKEN = re.compile(rf"({'|'.join(Action)}):([0-9a-f]{{20}}):([0-9]{{1,2}})")


class Tap(Struct, frozen=True):
    """Holds no plan: a token comes from the person's app, and only the log is trusted."""

    action: Action
    subject: str  # the id of an exchange; to show or stop one, of a watch; or of an upload
    position: int = 0  # among the exchange's offers or readings

    def button(self, label: str) -> Button:
        return Button(label, f"{self.action}:{self.subject}:{self.position}")


def parse_tap(token: str) -> Tap | None:
    found = _TOKEN.fullmatch(token)
    return Tap(Action(found[1]), found[2], int(found[3])) if found else None


def buttons_under(exchange: Exchange) -> tuple[tuple[Button, ...], ...]:
    """An answer's offers and then, unless it is small talk, its votes and perhaps Watch."""
    offers = [
        Tap(Action.OFFER, exchange.id, position).button(offer.label)
        for position, offer in enumerate(exchange.offers)
    ]
    if isinstance(exchange.meaning, SmallTalk):
        return in_rows(offers)
    up, down = Tap(Action.UP, exchange.id), Tap(Action.DOWN, exchange.id)
    last = [up.button(THUMBS_UP), down.button(THUMBS_DOWN)]
    plan = watchable_plan(exchange)
    if plan and plan == exchange.meaning:  # not again under its next page, map or file
        last.append(Tap(Action.WATCH, exchange.id).button(say("button_watch", exchange.language)))
    return (*in_rows(offers), tuple(last))


def watchable_plan(exchange: Exchange) -> Plan | None:
    """The terminal cannot be told anything later, and a list by distance holds every project."""
    plan = exchange.meaning
    if not isinstance(plan, Plan) or plan.near or exchange.platform == TERMINAL:
        return None
    return replace(plan, page=0, view="text")


def without(reply: Reply, action: Action) -> Reply:
    rows = (tuple(b for b in row if not b.token.startswith(f"{action}:")) for row in reply.buttons)
    return replace(reply, buttons=tuple(row for row in rows if row))


def in_rows(buttons: Sequence[Button]) -> tuple[tuple[Button, ...], ...]:
    rows: list[tuple[Button, ...]] = []
    for button in buttons:
        if rows and _fits((*rows[-1], button)):
            rows[-1] += (button,)
        else:
            rows.append((button,))
    return tuple(rows)


def _fits(row: tuple[Button, ...]) -> bool:
    """The buttons of a row share its width equally."""
    widest = max(sum(1 if char.isascii() else 2 for char in button.label) for button in row)
    return len(row) <= ROW_BUTTONS and widest * len(row) <= ROW_WIDTH
