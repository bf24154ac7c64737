"""Reply → Telegram messages. Styles go beside the text as entities, so nothing needs escaping."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity
from telegram.constants import MessageLimit

from oeqa_bot.adapters.fitting import shorten, split, with_one_heading
from oeqa_bot.core.answer.reply import Reply

LABEL_LIMIT = 64  # not Telegram's rule, but no screen shows more

# Telegram finds these in any text: a mention notifies someone, and a command is sent by a tap.
_LIVE = re.compile(r"((?:(?<![A-Za-z0-9_])@|(?<![\w/<>])/)[A-Za-z0-9_]+)")
_WIDE = str.maketrans("@/", "＠／")

_Run = tuple[str, str | None]  # text, and its style


class Post(Struct, frozen=True):
    text: str
    entities: tuple[MessageEntity, ...] = ()
    keyboard: InlineKeyboardMarkup | None = None

    def simpler(self) -> "Post | None":
        """What to send if this is rejected."""
        if self.entities:
            inert = _LIVE.sub(lambda word: word[0].translate(_WIDE), self.text)
            return Post(inert, (), self.keyboard)
        return Post(self.text) if self.keyboard else None


def draw(reply: Reply) -> list[Post]:
    """As many messages as the text needs, with the buttons under the last."""
    text, entities = _join(_runs(with_one_heading(reply)))
    pieces = split(text, MessageLimit.MAX_TEXT_LENGTH)
    posts = [_post(piece, start, entities) for start, piece in pieces]
    if posts and reply.buttons:
        posts[-1] = replace(posts[-1], keyboard=_keyboard(reply))
    return posts


def draw_caption(caption: str) -> Post:
    text, entities = _join([(shorten(caption.strip(), MessageLimit.CAPTION_LENGTH), None)])
    return _post(text, 0, entities)


def _runs(reply: Reply) -> Iterator[_Run]:
    yield reply.text, None
    if reply.card:
        yield f"\n\n{reply.card.title}", MessageEntity.BOLD
        for label, value in reply.card.fields:
            yield f"\n{label}{reply.colon}", MessageEntity.BOLD
            yield value, None
    if reply.lines:
        yield "\n" + "\n".join(reply.lines), None
    if reply.notes:
        yield "\n\n" + "\n".join(reply.notes), None
    if reply.source_line:
        yield f"\n\n{reply.source_line}", MessageEntity.ITALIC


def _join(runs: Iterable[_Run]) -> tuple[str, list[MessageEntity]]:
    """The entities count characters. Mentions and commands are set as code, which is inert."""
    text, entities = "", []
    for run, style in runs:
        for position, part in enumerate(_LIVE.split(run)):
            kind = MessageEntity.CODE if position % 2 else style
            if kind and part.strip():
                start = len(text) + len(part) - len(part.lstrip())
                entities.append(MessageEntity(kind, start, len(part.strip())))
            text += part
    return text, entities


def _post(piece: str, start: int, entities: list[MessageEntity]) -> Post:
    within = []
    for entity in entities:
        first = max(entity.offset - start, 0)
        last = min(entity.offset + entity.length - start, len(piece))
        if first < last:
            within.append(MessageEntity(entity.type, first, last - first))
    return Post(piece, tuple(MessageEntity.adjust_message_entities_to_utf_16(piece, within)))


def _keyboard(reply: Reply) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup(
        [
            [
                InlineKeyboardButton(shorten(button.label, LABEL_LIMIT), callback_data=button.token)
                for button in row
            ]
            for row in reply.buttons
        ]
    )
