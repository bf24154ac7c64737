"""Settings, from `OEQA_*` variables or a `.env` file. `.env.example` explains each."""

from pathlib import Path

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="OEQA_", env_file=".env", env_ignore_empty=True, extra="ignore"
    )

    home: Path = Field(default_factory=lambda: user_data_path("oeqa"))
    cache: Path = Field(default_factory=lambda: user_cache_path("oeqa"))
    database_url: SecretStr | None = None
    timezone: str | None = None

    neo4j_uri: str | None = None
    neo4j_user: str = "neo4j"
    neo4j_password: SecretStr = SecretStr("")

    telegram_token: SecretStr | None = None
    telegram_allow: str = ""
    telegram_api_url: str | None = None

    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    slack_api_url: str | None = None
