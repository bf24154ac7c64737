"""Finds out whether outsiders can read a channel. Events say so; taps and commands do not."""

import asyncio
import logging

from slack_sdk.web.async_client import AsyncWebClient

from oeqa_bot.adapters.slack.api import FAULTS, error_code
from oeqa_bot.adapters.slack.events import Payload, Place

logger = logging.getLogger(__name__)

PATIENCE = 1.0  # of the three seconds that an acknowledgement may take


class Places:
    def __init__(self, client: AsyncWebClient) -> None:
        self._client = client
        self._last_heard: dict[str, Place] = {}

    def learn_from(self, body: Payload) -> None:
        event = body["event"]
        if event["type"] in ("message", "app_mention"):
            direct = event.get("channel_type") == "im"
            shared = bool(body.get("is_ext_shared_channel"))
            self._last_heard[event["channel"]] = Place(direct, shared)

    async def find(self, channel: str) -> Place:
        known = self._last_heard.get(channel, Place())
        if known.direct:  # its two members never change
            return known
        try:
            async with asyncio.timeout(PATIENCE):
                info = (await self._client.conversations_info(channel=channel))["channel"]
        except FAULTS as error:  # the usual answer for a private channel that the bot is not in
            logger.debug("Slack did not describe %s: %s", channel, error_code(error))
            return known
        if not isinstance(info, dict):
            return known
        shared = info.get("is_ext_shared") or info.get("is_pending_ext_shared")
        return Place(bool(info.get("is_im")), bool(shared))
