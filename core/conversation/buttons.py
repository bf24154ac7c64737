"""Buttons, and the tokens by which they say what was tapped under which answer."""

import re
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from oeqa_bot.core.answer.reply import Button
from oeqa_bot.core.conversation.log import Exchange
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


_TOKEN = re.compile(rf"({'|'.join(Action)}):([0-9a-f]{{20}}):([0-9]{{1,2}})")


class Tap(Struct, frozen=True):
    """Holds no plan: a token comes from the person's app, and only the log is trusted."""

    action: Action
    exchange: str
    position: int = 0  # among the exchange's offers or readings

    def button(self, label: str) -> Button:
        return Button(label, f"{self.action}:{self.exchange}:{self.position}")


def parse_tap(token: str) -> Tap | None:
    found = _TOKEN.fullmatch(token)
    return Tap(Action(found[1]), found[2], int(found[3])) if found else None


def buttons_under(exchange: Exchange) -> tuple[tuple[Button, ...], ...]:
    """An answer's offers and then, unless it is small talk, its votes."""
    offers = [
        Tap(Action.OFFER, exchange.id, position).button(offer.label)
        for position, offer in enumerate(exchange.offers)
    ]
    if isinstance(exchange.meaning, SmallTalk):
        return in_rows(offers)
    up, down = Tap(Action.UP, exchange.id), Tap(Action.DOWN, exchange.id)
    return (*in_rows(offers), (up.button(THUMBS_UP), down.button(THUMBS_DOWN)))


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
