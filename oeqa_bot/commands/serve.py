"""`oeqa serve`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from oeqa_bot.core.errors import OeqaError

if TYPE_CHECKING:
    from oeqa_bot.core.conversation.worker import Worker
    from oeqa_bot.settings import Settings


def serve() -> None:
    """Answer in Telegram and Slack, whichever have tokens, until stopped."""
    import asyncio

    from oeqa_bot import wiring
    from oeqa_bot.core.conversation.inbox import Inbox
    from oeqa_bot.core.conversation.worker import Worker
    from oeqa_bot.logs import start_logging
    from oeqa_bot.settings import Settings

    settings = Settings()
    _require_tokens(settings)
    start_logging(settings.log_level)
    inbox = Inbox(wiring.database(settings))
    with wiring.bot(settings) as bot:
        asyncio.run(_until_signalled(Worker(bot, inbox, wiring.channels(settings, bot))))


def _require_tokens(settings: Settings) -> None:
    if bool(settings.slack_bot_token) != bool(settings.slack_app_token):
        raise OeqaError(
            "Slack needs both OEQA_SLACK_BOT_TOKEN (xoxb-…) and OEQA_SLACK_APP_TOKEN (xapp-…). "
            "See docs/slack.md."
        )
    if not (settings.telegram_token or settings.slack_bot_token):
        raise OeqaError(
            "No bot is set up. In the environment or in .env, set OEQA_TELEGRAM_TOKEN "
            "(docs/telegram.md), or OEQA_SLACK_BOT_TOKEN and OEQA_SLACK_APP_TOKEN (docs/slack.md). "
            "`oeqa chat` needs neither."
        )


async def _until_signalled(worker: Worker) -> None:
    import asyncio
    import signal

    loop = asyncio.get_running_loop()
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(worker.stop))
    await worker.run()
