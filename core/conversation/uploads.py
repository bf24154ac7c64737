"""A table that an administrator sends in a chat: read, shown, and imported once confirmed."""

import time
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct, msgpack
from msgspec.structs import replace
from sqlalchemy import Engine as Database
from sqlalchemy import delete, select

from oeqa_bot.core.answer.reply import Outcome, Reply
from oeqa_bot.core.conversation.access import Access
from oeqa_bot.core.conversation.buttons import Action, Tap
from oeqa_bot.core.conversation.message import Message, Upload
from oeqa_bot.core.conversation.tables import insert_into, uploads
from oeqa_bot.core.conversation.wording import refusal, remark, say
from oeqa_bot.core.knowledge.store import KnowledgeStore, State, StoreError
from oeqa_bot.core.knowledge.store_format import Packed
from oeqa_bot.core.text import Language, fold

MOST_MEGABYTES = 20  # all that Telegram lets a bot download
PATIENCE = timedelta(minutes=30)

_LONGEST_NAME = 120
_MOST_SOURCES = 5


class _Waiting(Struct, frozen=True):
    """What confirming stores. The file is not kept: it may hold personal data."""

    name: str
    language: Language
    base: State
    recipe: str
    packed: Packed


class Uploads:
    def __init__(self, store: KnowledgeStore, database: Database, access: Access) -> None:
        self._store = store
        self._database = database
        self._access = access

    def wants(self, message: Message) -> bool:
        """Whether the message brings a file that is worth downloading."""
        if message.upload is None or not (message.addressed and self._access.allows(message)):
            return False
        return self._objection(message, message.upload, "en") is None

    def receive(
        self, message: Message, upload: Upload, content: bytes | None, language: Language
    ) -> Reply:
        """Say what the file would change. `content` is None if it was not downloaded."""
        from oeqa_bot.core.ingest.errors import SourceError  # the importer loads slowly

        if objection := self._objection(message, upload, language):
            return objection
        if content is None:
            return refusal("upload_not_fetched", language)
        try:
            return self._offer(message, self._name(message, upload), content, language)
        except (SourceError, StoreError) as error:
            return refusal("upload_unreadable", language, cause=error)

    def tap(self, message: Message, tap: Tap, language: Language) -> Reply:
        this = uploads.c.id == tap.subject
        here = (uploads.c.platform == message.platform) & (uploads.c.chat == message.chat)
        with self._database.connect() as connection:
            fresh = uploads.c.time > time.time() - PATIENCE.total_seconds()
            row = connection.execute(select(uploads).where(this, here, fresh)).first()
        if row is None:
            return refusal("upload_over", language, minutes=PATIENCE.seconds // 60)
        waiting = msgpack.decode(row.content, type=_Waiting)
        if row.person != message.user or not self._access.is_administrator(message):
            return refusal("upload_not_yours", waiting.language)
        cancelled = remark("upload_cancelled", waiting.language)
        reply = self._commit(waiting) if tap.action is Action.IMPORT else cancelled
        with self._database.begin() as connection:
            connection.execute(delete(uploads).where(this))
        return reply

    def purge(self) -> None:
        with self._database.begin() as connection:
            cutoff = time.time() - PATIENCE.total_seconds()
            connection.execute(delete(uploads).where(uploads.c.time <= cutoff))

    def _objection(self, message: Message, upload: Upload, language: Language) -> Reply | None:
        if not self._access.is_administrator(message):
            return refusal("no_files", language)
        if upload.size > MOST_MEGABYTES << 20:
            return refusal("upload_too_big", language, limit=MOST_MEGABYTES)
        return None

    def _name(self, message: Message, upload: Upload) -> str:
        """The source that the caption names, else the file's own name."""
        for source in self._store.state().sources:
            if fold(source.name) == fold(message.text):
                return source.name
        return "".join(filter(str.isprintable, upload.name))[-_LONGEST_NAME:].strip() or "file"

    def _offer(self, message: Message, name: str, content: bytes, language: Language) -> Reply:
        from oeqa_bot.core.ingest.importer import prepare
        from oeqa_bot.core.ingest.origins import File, Recipe
        from oeqa_bot.core.ingest.summary import summarise

        with TemporaryDirectory(prefix="oeqa-upload-") as folder:
            path = Path(folder, "upload")
            path.write_bytes(content)
            prepared = prepare(self._store, File(path, is_upload=True), name=name)
        base, summary = prepared.base, summarise(prepared.report, language)
        if prepared.report.unchanged:
            return Reply(Outcome.ANSWER, language, summary, aside=True)
        self._keep(
            message, _Waiting(name, language, base, prepared.recipe.encode(), prepared.packed)
        )
        old, warnings = base.find(name), []
        if old is None and base.sources:
            others = ", ".join(source.name for source in base.sources[:_MOST_SOURCES])
            warnings.append(say("upload_beside", language, sources=others))
        if old and (recipe := Recipe.decode(old.recipe)) and (recipe.path or recipe.url):
            warnings.append(say("upload_ends_refresh", language))
        buttons = tuple(
            Tap(action, message.reference).button(say(f"button_{action}", language))
            for action in (Action.IMPORT, Action.DISCARD)
        )
        asking = remark("upload_replace" if old else "upload_add", language, name=name)
        return replace(asking, lines=(*summary.splitlines(), *warnings), buttons=(buttons,))

    def _keep(self, message: Message, waiting: _Waiting) -> None:
        """If the message is handled again, the summary shown last is the one that counts."""
        who = {"platform": message.platform, "chat": message.chat, "person": message.user}
        what = {"time": time.time(), "content": msgpack.encode(waiting)}
        keep = insert_into(self._database, uploads).values(id=message.reference, **who, **what)
        with self._database.begin() as connection:
            connection.execute(keep.on_conflict_do_update(index_elements=["id"], set_=what))

    def _commit(self, waiting: _Waiting) -> Reply:
        state, language = self._store.state(), waiting.language
        held, revision = state.find(waiting.name), state.revision
        # It is there already if a process died between storing it and saying so.
        if not (held and held.digest == waiting.packed.digest):
            if revision != waiting.base.revision:
                return replace(refusal("upload_stale", language), aside=False)
            try:
                revision = self._store.put(state, waiting.name, waiting.recipe, waiting.packed)
            except StoreError:
                return replace(refusal("upload_stale", language), aside=False)
        done = say("upload_done", language, name=waiting.name, revision=revision)
        return Reply(Outcome.ANSWER, language, done)
