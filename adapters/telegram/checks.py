"""Checks the bot's set-up at Telegram, and changes nothing there."""

from collections.abc import AsyncIterator
from urllib.parse import urlsplit

from telegram import User, WebhookInfo

from oeqa_bot.adapters.finding import Finding
from oeqa_bot.adapters.telegram.api import explained, make_bot, sign_in


async def check_telegram(token: str, api_url: str | None) -> AsyncIterator[Finding]:
    bot = make_bot(token, api_url)
    try:
        me = await sign_in(bot)
        yield Finding("ok", f"The token belongs to {me.name}.")
        yield privacy_mode(me)
        if me.can_join_groups is False:
            remedy = "To allow it, send /setjoingroups to @BotFather."
            yield Finding("warning", f"The bot cannot be added to groups. {remedy}")
        with explained("look for a webhook"):
            yield _webhook(await bot.get_webhook_info())
    finally:
        await bot.request.shutdown()


def privacy_mode(me: User) -> Finding:
    if me.can_read_all_group_messages:
        return Finding("ok", "Privacy mode is off, so mentions in groups arrive.")
    return Finding(
        "warning",
        f"Privacy mode is on: in a group, /ask{me.name} and replies arrive, but mentions do not. "
        "For mentions, make the bot a group administrator; or send /setprivacy to @BotFather, "
        "choose Disable, and add the bot to the group again.",
    )


def _webhook(info: WebhookInfo) -> Finding:
    if not info.url:
        return Finding("ok", "No webhook is in the way.")
    host = urlsplit(info.url).hostname  # its path is often a secret
    return Finding(
        "warning",
        f"A webhook sends this bot's messages to {host}, and `oeqa serve` removes it on starting. "
        "If that service is still needed, make another bot with @BotFather.",
    )
