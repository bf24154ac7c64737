"""Sends what `drawing` made to where the message came from."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.webhook.async_client import AsyncWebhookClient

from oeqa_bot.adapters.fitting import shorten
from oeqa_bot.adapters.slack.api import error_code
from oeqa_bot.adapters.slack.drawing import LABEL_LIMIT, TEXT_LIMIT, Post, draw, escaped
from oeqa_bot.adapters.slack.events import channel_of
from oeqa_bot.core.answer.reply import Attachment, Reply
from oeqa_bot.core.conversation.message import Message, RefusedError

logger = logging.getLogger(__name__)

SUGGESTIONS_LIMIT = 4

_INVALID = ("invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long", "invalid_arguments")


class Sender:
    """For one reply to one message."""

    def __init__(self, client: AsyncWebClient, message: Message) -> None:
        self._client = client
        self._message = message
        self._channel = channel_of(message)
        self._thread = message.thread or None

    async def send_text(self, reply: Reply) -> None:
        private = self._is_private(reply)
        for post in draw(reply, self._message.thread):
            await self._send_post(post, private)

    async def send_attachment(self, attachment: Attachment, reply: Reply) -> None:
        content = await asyncio.to_thread(attachment.render)
        channel, thread = self._channel, self._thread
        if self._is_private(reply) and not self._message.direct:  # no file is ephemeral
            opened = await self._client.conversations_open(users=self._message.user)
            channel, thread = opened["channel"]["id"], None
        title = shorten(attachment.caption or attachment.filename, 200)
        await self._client.files_upload_v2(
            file=content,
            filename=attachment.filename,
            title=escaped(title, TEXT_LIMIT),  # unlike a comment, a title is not markup
            alt_txt=title if attachment.kind == "picture" else None,
            channel=channel,
            thread_ts=thread,
        )

    async def suggest(self, questions: Sequence[str]) -> None:
        await self._client.assistant_threads_setSuggestedPrompts(
            channel_id=self._channel,
            thread_ts=self._thread,
            prompts=[
                {"title": shorten(question, LABEL_LIMIT), "message": question}
                for question in questions[:SUGGESTIONS_LIMIT]
            ],
        )

    def _is_private(self, reply: Reply) -> bool:
        """Ephemeral messages do not last, so in a direct chat only a tap's asides are."""
        message = self._message
        aside = reply.aside and (message.token is not None or not message.direct)
        return aside or "private" in message.address

    async def _send_post(self, post: Post, private: bool) -> None:
        content = {"text": post.text, "blocks": [*post.blocks, *post.buttons] or None}
        try:
            await (self._whisper(content) if private else self._say(content))
        except SlackApiError as error:
            code = error_code(error)
            if code not in _INVALID or (simpler := post.simpler()) is None:
                raise
            logger.warning("Slack rejected a message (%s). Sending a simpler one.", code)
            await self._send_post(simpler, private)

    async def _say(self, content: dict[str, Any]) -> None:
        await self._client.chat_postMessage(
            channel=self._channel,
            thread_ts=self._thread,
            mrkdwn=False,
            unfurl_links=False,
            unfurl_media=False,
            **content,
        )

    async def _whisper(self, content: dict[str, Any]) -> None:
        address = self._message.address
        try:
            await self._client.chat_postEphemeral(
                channel=self._channel,
                user=self._message.user,
                # Slack does not show it in a thread that has no replies yet.
                thread_ts=self._thread if "in_thread" in address else None,
                **content,
            )
        except SlackApiError as error:
            if error_code(error) in _INVALID or "response_url" not in address:
                raise
            await self._respond(address["response_url"], content)

    async def _respond(self, url: str, content: dict[str, Any]) -> None:
        """Reaches a channel that the bot is not in, five times within half an hour."""
        client = self._client
        hook = AsyncWebhookClient(url, session=client.session, retry_handlers=client.retry_handlers)
        answer = await hook.send(
            response_type="ephemeral",
            replace_original=False,
            unfurl_links=False,
            unfurl_media=False,
            **content,
        )
        if answer.status_code != 200:
            raise RefusedError(f"Slack refused a private reply (HTTP {answer.status_code}).")
