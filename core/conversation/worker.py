"""Serves channels: stores what they receive, and answers it from the inbox."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from functools import partial
from itertools import chain, repeat
from typing import Any, TypeVar

from sqlalchemy.exc import OperationalError

from oeqa_bot.core.answer.reply import Reply
from oeqa_bot.core.conversation.bot import Bot
from oeqa_bot.core.conversation.inbox import Claim, Inbox
from oeqa_bot.core.conversation.message import Channel, GoneError, Message, Notice, RefusedError
from oeqa_bot.core.conversation.wording import apology

CONVERSATIONS_AT_ONCE = 64  # most are waiting for a platform, not for the processor
ANSWERING_THREADS = 4
POLL_SECONDS = 0.5  # for what another replica stored or dropped; this one's own is taken at once
PURGE_SECONDS = 3600
WATCH_SECONDS = 1.0
GRACE_SECONDS = 20  # after a stop; less than the 30 s that Kubernetes allows before it kills
MOST_ATTEMPTS = 5  # beyond which the message itself is taken to be what kills its process

# Pauses between tries, each series lasting about an hour.
DATABASE_PAUSES = (0.2, 1, *[3] * 1200)
PLATFORM_PAUSES = (0.5, 2, 5, 15, *[30] * 120)
DOWNLOAD_PAUSES = PLATFORM_PAUSES[:2]  # short: the sender is waiting, and can send it again

T = TypeVar("T")

logger = logging.getLogger(__name__)


class _StoppingError(Exception):
    """Told to stop while waiting to try again."""


class Worker:
    def __init__(self, bot: Bot, inbox: Inbox, channels: Iterable[Channel]) -> None:
        self._bot = bot
        self._inbox = inbox
        self._channels = {channel.platform: channel for channel in channels}
        # The inbox has a thread to itself: messages are stored in the order of their arrival, and
        # neither an acknowledgement nor a lease waits behind a slow answer or picture.
        self._inbox_thread = ThreadPoolExecutor(1, "inbox")
        self._answering_threads = ThreadPoolExecutor(ANSWERING_THREADS, "answer")
        # Nor does an answer wait behind an import, or behind the checking of watches.
        self._upload_thread = ThreadPoolExecutor(1, "upload")
        self._watch_thread = ThreadPoolExecutor(1, "watch")
        self._in_hand: set[int] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._wake = asyncio.Event()
        self._stopping = asyncio.Event()

    def stop(self) -> None:
        """Make `run` finish the work in hand and return."""
        self._stopping.set()
        self._wake.set()

    async def run(self) -> None:
        async with AsyncExitStack() as running:
            running.enter_context(self._inbox_thread)
            running.enter_context(self._answering_threads)
            running.enter_context(self._upload_thread)
            running.enter_context(self._watch_thread)
            for channel in self._channels.values():
                await channel.start(self._accept)
                running.push_async_callback(channel.stop)
                logger.info("answering on %s", channel.platform)
            running.callback(asyncio.create_task(self._keep_house()).cancel)
            running.callback(asyncio.create_task(self._keep_watch()).cancel)
            # A channel must outlive the work that sends through it. What it receives meanwhile
            # is safe in the inbox.
            running.push_async_callback(self._drain)
            await self._take_work()

    async def _accept(self, message: Message) -> None:
        await self._with_inbox(self._inbox.put, message)
        self._wake.set()

    async def _take_work(self) -> None:
        while not self._stopping.is_set():
            self._wake.clear()
            for claim in await self._claim():
                if claim.id not in self._in_hand:  # its lease lapsed while the database was away
                    self._in_hand.add(claim.id)
                    self._spawn(self._serve(claim))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), POLL_SECONDS)

    async def _claim(self) -> list[Claim]:
        room = CONVERSATIONS_AT_ONCE - len(self._in_hand)
        take = partial(self._with_inbox, self._inbox.claim, tuple(self._channels), room)
        with suppress(_StoppingError, OperationalError):  # the next round tries again
            return await self._persist("reading the inbox", take) if room else []
        return []

    async def _serve(self, claim: Claim) -> None:
        try:
            await self._answer(claim)
            finish = partial(self._with_inbox, self._inbox.finish, claim)
            await self._persist("finishing a message", finish)
        except (_StoppingError, asyncio.CancelledError):
            with suppress(OperationalError):  # failing that, its lease runs out
                await self._with_inbox(self._inbox.release, claim)
        except Exception:
            logger.exception("leaving message %s to be taken again", claim.message.reference)
        finally:
            self._in_hand.discard(claim.id)
            self._wake.set()

    async def _answer(self, claim: Claim) -> None:
        message = claim.message
        if message.notice:
            await self._announce(message, message.notice)
            return
        if claim.attempt > MOST_ATTEMPTS:
            logger.error("giving up on message %s, which was never finished", message.reference)
            await self._deliver(message, apology(message))
            return
        file = await self._download(message)
        threads = self._answering_threads if file is None else self._upload_thread
        handle = partial(_run_in, threads, partial(self._bot.handle, message, file=file))
        reply = await self._persist(f"answering {message.reference}", handle)
        if reply is None:
            return
        if not await self._deliver(message, reply):
            await self._deliver(message, apology(message), waits=())
        elif reply.pin or reply.attachments:
            self._spawn(self._attach(message, reply))

    async def _download(self, message: Message) -> bytes | None:
        if not (message.upload and self._bot.uploads.wants(message)):
            return None
        fetch = partial(self._channels[message.platform].download, message.upload)
        try:
            return await self._persist(f"downloading {message.reference}", fetch, DOWNLOAD_PAUSES)
        except (RefusedError, ConnectionError):
            logger.exception("cannot download the file of %s", message.reference)
            return None

    async def _announce(self, message: Message, notice: Notice) -> None:
        """Nobody would ask again for a notice, so it outlasts any outage, and gets no apology."""
        in_thread = partial(_run_in, self._answering_threads)

        async def send() -> None:
            try:
                if reply := await in_thread(self._bot.desk.announce, message, notice):
                    await self._channels[message.platform].deliver(message, reply)
            except GoneError:
                await in_thread(self._bot.desk.drop, notice)
                logger.info("stopped watch %s, whose owner has gone", notice.watch)

        for_ever = chain(PLATFORM_PAUSES, repeat(PLATFORM_PAUSES[-1]))
        try:
            await self._persist(f"announcing {message.reference}", send, for_ever)
        except _StoppingError:
            raise
        except Exception:
            logger.exception("cannot deliver a notice of watch %s", notice.watch)

    async def _deliver(
        self, message: Message, reply: Reply, waits: Sequence[float] = PLATFORM_PAUSES
    ) -> bool:
        send = partial(self._channels[message.platform].deliver, message, reply)
        try:
            await self._persist(f"delivering {message.reference}", send, waits)
        except _StoppingError:
            raise
        except Exception:
            logger.exception("cannot deliver the reply to %s", message.reference)
            return False
        logger.debug("replied to %s: %s", message.reference, reply.outcome)
        return True

    async def _attach(self, message: Message, reply: Reply) -> None:
        try:
            await self._channels[message.platform].attach(message, reply)
        except Exception:
            logger.exception("cannot send the attachments of %s", message.reference)
            sorry = apology(message, "attachment_failed", reply.language)
            await self._deliver(message, sorry, waits=())

    async def _persist(
        self, what: str, step: Callable[[], Awaitable[T]], waits: Iterable[float] = DATABASE_PAUSES
    ) -> T:
        """Try `step` through an outage of the database or a platform."""
        for wait in waits:
            try:
                return await step()
            except (ConnectionError, OperationalError) as error:
                logger.warning("%s failed (%s); again in %s s", what, type(error).__name__, wait)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), wait)
                raise _StoppingError
        return await step()

    async def _keep_house(self) -> None:
        purge_at = time.monotonic()
        while True:
            await asyncio.sleep(self._inbox.lease_seconds / 5)
            try:
                if self._in_hand:
                    await self._with_inbox(self._inbox.renew, tuple(self._in_hand))
                if time.monotonic() >= purge_at:
                    await self._with_inbox(self._inbox.purge)
                    await self._with_inbox(self._bot.uploads.purge)
                    purge_at = time.monotonic() + PURGE_SECONDS
            except Exception as error:
                logger.warning("cannot tend the inbox (%s)", type(error).__name__)

    async def _keep_watch(self) -> None:
        checker, platforms, swept = self._bot.checker, tuple(self._channels), False
        while not self._stopping.is_set():
            started, busy = time.monotonic(), False
            try:
                if not swept:  # who may ask changes only with a restart
                    await _run_in(self._watch_thread, checker.drop_strangers, platforms)
                    swept = True
                today = self._bot.engine.day_of(time.time())
                if busy := await _run_in(self._watch_thread, checker.check_next, platforms, today):
                    self._wake.set()
            except Exception as error:
                logger.warning("cannot check watches (%s)", type(error).__name__)
            # Resting as long as a check took leaves at least half of the interpreter to answers.
            await asyncio.sleep(time.monotonic() - started if busy else WATCH_SECONDS)

    async def _drain(self) -> None:
        logger.info("stopping; messages in hand: %d", len(self._in_hand))
        with suppress(TimeoutError):
            async with asyncio.timeout(GRACE_SECONDS):
                while self._tasks:  # an answer may still add its attachments
                    await asyncio.wait(self._tasks)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _with_inbox(self, call: Callable[..., T], *arguments: object) -> T:
        return await _run_in(self._inbox_thread, call, *arguments)


async def _run_in(threads: ThreadPoolExecutor, call: Callable[..., T], *arguments: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, call, *arguments)
