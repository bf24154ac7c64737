"""Making text fit a platform's limits."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate

from msgspec.structs import replace

from oeqa_bot.core.answer.reply import Reply

Measure = Callable[[str], int]

HEADING_LENGTH = 100

_BREAKS = ("\n", "。", "；", " ", "，", "、")  # best first


def utf16_length(text: str) -> int:
    """The strictest way in which either platform is known to count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def split(text: str, limit: int, measure: Measure = utf16_length) -> Iterator[tuple[int, str]]:
    """Pieces within the limit, each with its start. Only the blanks between them are lost."""
    start = 0
    while rest := text[start:].lstrip():
        start = len(text) - len(rest)
        end = _room(rest, limit, measure)
        if end < len(rest):
            end = _last_break(rest, end)
        yield start, rest[:end].rstrip()
        start += end


def shorten(text: str, limit: int, measure: Measure = utf16_length) -> str:
    return text if measure(text) <= limit else text[: _room(text, limit - 1, measure)] + "…"


def with_one_heading(reply: Reply) -> Reply:
    """A short text that names its card becomes the card's title, rather than repeat it."""
    card = reply.card
    if card and card.title in reply.text and len(reply.text) <= HEADING_LENGTH:
        return replace(reply, text="", card=replace(card, title=reply.text))
    return reply


def _room(text: str, limit: int, measure: Measure) -> int:
    """How many of the first characters fit."""
    if len(text) <= limit and measure(text) <= limit:
        return len(text)
    return bisect_right(list(accumulate(map(measure, text[:limit]))), limit)


def _last_break(text: str, end: int) -> int:
    places = (text.rfind(mark, end // 2, end) for mark in _BREAKS)
    return next((place + 1 for place in places if place >= 0), end)
