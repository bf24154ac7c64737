"""Sends what `drawing` made to where the message came from."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from telegram import Bot, LinkPreviewOptions, ReplyParameters
from telegram.constants import ChatAction
from telegram.error import BadRequest, ChatMigrated, TelegramError

from oeqa_bot.adapters.telegram.api import persist
from oeqa_bot.adapters.telegram.drawing import Post, draw, draw_caption
from oeqa_bot.core.answer.reply import Attachment, Pin, Reply
from oeqa_bot.core.conversation.message import Message

logger = logging.getLogger(__name__)


class Sender:
    """For one reply to one message."""

    def __init__(self, bot: Bot, message: Message) -> None:
        self._bot = bot
        self._chat = int(message.chat)
        self._topic = int(message.thread) if message.thread else None
        post = None if message.direct and not message.thread else message.address.get("post")
        # In a group or topic the reply quotes the question, unless that has been deleted.
        self._quote = ReplyParameters(int(post), allow_sending_without_reply=True) if post else None

    async def send_text(self, reply: Reply) -> None:
        for post in draw(reply):
            await self._send_post(post)

    async def send_pin(self, pin: Pin) -> None:
        place = f"{pin.latitude:.5f}, {pin.longitude:.5f}"
        await self._send(
            self._bot.send_venue,
            latitude=pin.latitude,
            longitude=pin.longitude,
            title=pin.title or place,
            address=place,
        )

    async def send_attachment(self, attachment: Attachment) -> None:
        picture = attachment.kind == "picture"
        action = ChatAction.UPLOAD_PHOTO if picture else ChatAction.UPLOAD_DOCUMENT
        content, _ = await asyncio.gather(asyncio.to_thread(attachment.render), self._show(action))
        caption = draw_caption(attachment.caption)
        send = partial(
            self._send,
            filename=attachment.filename,
            caption=caption.text or None,
            caption_entities=caption.entities or None,
        )
        if picture:
            with suppress(BadRequest):  # too large or too long for a photo, but not for a file
                return await send(self._bot.send_photo, photo=content)
        return await send(self._bot.send_document, document=content)

    async def _show(self, action: ChatAction) -> None:
        with suppress(TelegramError):  # a courtesy, not worth a second try
            await self._bot.send_chat_action(self._chat, action, self._topic, read_timeout=2)

    async def _send_post(self, post: Post) -> None:
        try:
            await self._send(
                self._bot.send_message,
                text=post.text,
                entities=post.entities or None,
                reply_markup=post.keyboard,
                link_preview_options=LinkPreviewOptions(is_disabled=True),
            )
        except BadRequest as error:
            if (simpler := post.simpler()) is None:
                raise
            logger.warning("Telegram rejected a message (%s). Sending a simpler one.", error)
            await self._send_post(simpler)

    async def _send(self, method: Callable[..., Awaitable[object]], **content: Any) -> None:
        def call() -> Awaitable[object]:
            return method(
                self._chat, message_thread_id=self._topic, reply_parameters=self._quote, **content
            )

        try:
            await persist(call)
        except ChatMigrated as moved:
            # Messages are numbered afresh there, so the quote would be of another.
            self._chat, self._quote = moved.new_chat_id, None
            await persist(call)
        except BadRequest as error:
            if self._topic is None or "thread not found" not in error.message.lower():
                raise
            # Bots lose access to some topics that people still write in. A quote leads there too.
            self._topic = None
            await persist(call)
