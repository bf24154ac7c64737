"""Builds the parts of the product from the settings."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Engine as Database

from oeqa_bot.core.database import open_database
from oeqa_bot.settings import Settings

# Imported where they are used, so that a command loads only the parts that it needs.
if TYPE_CHECKING:
    from oeqa_bot.core.conversation.access import Access
    from oeqa_bot.core.conversation.bot import Bot
    from oeqa_bot.core.conversation.message import Channel
    from oeqa_bot.core.edition import LiveEdition, OpenGraph
    from oeqa_bot.core.knowledge.store import KnowledgeStore
    from oeqa_bot.core.ontology.ontology import Ontology
    from oeqa_bot.core.understand.classifier import Classifier


def database(settings: Settings) -> Database:
    settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
    url = settings.database_url
    records = open_database(
        url.get_secret_value() if url else f"sqlite:///{settings.home / 'oeqa.db'}"
    )
    if settings.retention_days:
        from oeqa_bot.core.conversation.privacy import apply_retention

        apply_retention(records, timedelta(settings.retention_days))
    return records


def own_ontology(settings: Settings) -> Path:
    return settings.home / "ontology.yaml"


def ontology(settings: Settings) -> Ontology:
    from oeqa_bot.core.ontology.ontology import load_ontology

    own = own_ontology(settings)
    return load_ontology(own if own.exists() else None)


def store(settings: Settings) -> KnowledgeStore:
    return _store(settings, database(settings))


def _store(settings: Settings, records: Database) -> KnowledgeStore:
    from oeqa_bot.core.knowledge.store import KnowledgeStore

    return KnowledgeStore(records, ontology(settings))


def classifier_provider(settings: Settings) -> Callable[[], Classifier]:
    from oeqa_bot.core.learning.live import LiveClassifier
    from oeqa_bot.core.learning.versions import ModelVersions

    return LiveClassifier(ModelVersions(database(settings)), settings.cache)


def graph_opener(settings: Settings) -> OpenGraph:
    if settings.neo4j_uri:
        from oeqa_bot.core.knowledge.neo4j_graph import Neo4jGraph

        password = settings.neo4j_password.get_secret_value()
        return partial(Neo4jGraph.open, settings.neo4j_uri, settings.neo4j_user, password)
    from oeqa_bot.core.knowledge.embedded import EmbeddedGraph

    return partial(EmbeddedGraph.open, settings.home / "graph")


def live_edition(settings: Settings, records: Database) -> LiveEdition:
    from oeqa_bot.core.edition import LiveEdition
    from oeqa_bot.core.taught import TaughtWords

    return LiveEdition(
        _store(settings, records),
        graph_opener(settings),
        classifier_provider(settings),
        settings.home / "catalog",
        TaughtWords(records).all,
    )


def access(settings: Settings) -> Access:
    from oeqa_bot.core.conversation.access import Access

    admins = {"telegram": settings.telegram_admins, "slack": settings.slack_admins}
    return Access(
        _ids(settings.telegram_allow),
        settings.slack_allow_outsiders,
        frozenset((platform, user) for platform, users in admins.items() for user in _ids(users)),
        settings.contact,
    )


def _ids(listed: str) -> frozenset[str]:
    return frozenset(listed.replace(",", " ").replace("，", " ").split())


def bot_on(settings: Settings, live: LiveEdition, log: Database) -> Bot:
    from oeqa_bot.core.conversation.bot import Bot
    from oeqa_bot.core.conversation.limits import Limits
    from oeqa_bot.core.conversation.log import Log
    from oeqa_bot.core.conversation.uploads import Uploads
    from oeqa_bot.core.conversation.votes import Votes
    from oeqa_bot.core.engine import Engine
    from oeqa_bot.core.watch.store import Watches

    engine = Engine(live, Log(log, timedelta(minutes=settings.context_minutes)), settings.timezone)
    limits = Limits(settings.rate_limit, settings.length_limit, settings.watch_limit)
    allowed = access(settings)
    return Bot(engine, Votes(log), Watches(log), Uploads(live.store, log, allowed), allowed, limits)


@contextmanager
def bot(settings: Settings, log: Database | None = None) -> Iterator[Bot]:
    """A bot that follows the knowledge. It logs to `log`, by default the same database."""
    from oeqa_bot.core.conversation.privacy import retaining

    records, days = database(settings), settings.retention_days
    retention = retaining(records, timedelta(days)) if days else nullcontext()
    with retention, closing(live_edition(settings, records)) as live:
        live.follow()
        yield bot_on(settings, live, log or records)


def channels(settings: Settings, bot: Bot) -> Iterator[Channel]:
    """Those that have tokens."""
    if token := settings.telegram_token:
        from oeqa_bot.adapters.telegram.channel import TelegramChannel

        yield TelegramChannel(token.get_secret_value(), settings.telegram_api_url)
    if settings.slack_bot_token and settings.slack_app_token:
        from oeqa_bot.adapters.slack.channel import SlackChannel

        yield SlackChannel(
            settings.slack_bot_token.get_secret_value(),
            settings.slack_app_token.get_secret_value(),
            settings.slack_api_url,
            bot.suggestions,
        )
