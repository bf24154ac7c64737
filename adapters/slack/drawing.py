"""Reply → Slack messages. All text is `plain_text`: mrkdwn has no way to escape `*` or `_`."""

from collections.abc import Iterator
from typing import Any
from xml.sax.saxutils import escape

from msgspec import Struct

from oeqa_bot.adapters.fitting import shorten, split, utf16_length, with_one_heading
from oeqa_bot.core.answer.reply import Card, Reply

TEXT_LIMIT = 3000  # of a section, and here of a message too, so that one section can stand in
HEADER_LIMIT = 150
FIELDS_LIMIT = 10
FIELD_WIDTH = 120  # a longer field is set across both columns
LABEL_LIMIT = 75
TEXT_BLOCKS = 25  # half of a message's blocks; the rest are for buttons

Block = dict[str, Any]


class Post(Struct, frozen=True):
    text: str  # escaped; for notifications and screen readers, unless there are no blocks
    blocks: tuple[Block, ...] = ()
    buttons: tuple[Block, ...] = ()

    def simpler(self) -> "Post | None":
        """What to send if this is rejected."""
        section = {"type": "section", "text": _text_object(self.text)}
        if self.buttons and self.blocks != (section,):
            return Post(self.text, (section,), self.buttons)
        return Post(self.text) if self.blocks else None


def draw(reply: Reply, thread: str) -> list[Post]:
    """As many messages as the text needs, with the buttons under the last."""
    posts: list[Post] = []
    for part in _parts(with_one_heading(reply)):
        if posts and _fit_together(posts[-1], part):
            last = posts.pop()
            part = Post(f"{last.text}\n{part.text}", last.blocks + part.blocks)
        posts.append(part)
    if posts:
        posts[-1] = Post(posts[-1].text, posts[-1].blocks, tuple(_actions(reply, thread)))
    return posts


def escaped(text: str, limit: int) -> str:
    return escape(shorten(text, limit, _escaped_length))


def _fit_together(first: Post, second: Post) -> bool:
    length = utf16_length(first.text) + 1 + utf16_length(second.text)
    return length <= TEXT_LIMIT and len(first.blocks) < TEXT_BLOCKS


def _parts(reply: Reply) -> Iterator[Post]:
    """One block each."""
    yield from _sections(reply.text)
    if reply.card:
        yield from _card(reply.card, reply.colon)
    yield from _sections("\n".join(reply.lines))
    for small_print in ("\n".join(reply.notes), reply.source_line):
        for text in _pieces(small_print):
            yield Post(text, ({"type": "context", "elements": [_text_object(text)]},))


def _sections(whole: str) -> Iterator[Post]:
    for text in _pieces(whole):
        yield Post(text, ({"type": "section", "text": _text_object(text)},))


def _card(card: Card, colon: str) -> Iterator[Post]:
    if title := escaped(card.title.strip(), HEADER_LIMIT):
        yield Post(title, ({"type": "header", "text": _text_object(title)},))
    fields = [f"{label}{colon}{value}" for label, value in card.fields]
    narrow = [escape(field) for field in fields if _escaped_length(field) <= FIELD_WIDTH]
    for start in range(0, len(narrow), FIELDS_LIMIT):
        texts = narrow[start : start + FIELDS_LIMIT]
        block = {"type": "section", "fields": [_text_object(text) for text in texts]}
        yield Post("\n".join(texts), (block,))
    yield from _sections("\n".join(f for f in fields if _escaped_length(f) > FIELD_WIDTH))


def _actions(reply: Reply, thread: str) -> Iterator[Block]:
    for row_number, row in enumerate(reply.buttons):
        elements = [
            {
                "type": "button",
                "action_id": f"tap:{row_number}:{position}",  # no two may be the same
                "text": _text_object(escaped(button.label, LABEL_LIMIT)),
                "value": button.token,
            }
            for position, button in enumerate(row)
        ]
        # A tap on an ephemeral message need not name its thread, so the block's id does.
        yield {"type": "actions", "block_id": f"{row_number}@{thread}", "elements": elements}


def _pieces(text: str) -> Iterator[str]:
    return (escape(piece) for _, piece in split(text, TEXT_LIMIT, _escaped_length))


def _escaped_length(text: str) -> int:
    return utf16_length(escape(text))


def _text_object(text: str) -> Block:
    return {"type": "plain_text", "text": text, "emoji": False}
