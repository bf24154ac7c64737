"""Builds the parts of the product from the settings."""

from sqlalchemy import Engine as Database

from oeqa_bot.core.database import open_database
from oeqa_bot.settings import Settings


def database(settings: Settings) -> Database:
    settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
    url = settings.database_url
    return open_database(url.get_secret_value() if url else f"sqlite:///{settings.home / 'oeqa.db'}")
