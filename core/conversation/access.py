"""Who may ask, and where."""

from msgspec import Struct

from oeqa_bot.core.answer.reply import Reply
from oeqa_bot.core.conversation.message import TERMINAL, Message
from oeqa_bot.core.conversation.wording import refusal, say
from oeqa_bot.core.text import Language

EVERYONE = "*"


class Access(Struct, frozen=True):
    """By default, the members of the bot's own Slack workspace and nobody on Telegram."""

    telegram_allow: frozenset[str] = frozenset()  # user and chat ids, or `EVERYONE`
    slack_outsiders: bool = False
    administrators: frozenset[tuple[str, str]] = frozenset()  # platform and user id
    contact: str | None = None  # whom to ask for access

    def is_administrator(self, message: Message) -> bool:
        named = (message.platform, message.user) in self.administrators
        return named or message.platform == TERMINAL

    def allows(self, message: Message) -> bool:
        if message.platform == "slack":
            return self.slack_outsiders or not message.outsider
        listed = not self.telegram_allow.isdisjoint((EVERYONE, message.user, message.chat))
        return self.is_administrator(message) or (message.platform == "telegram" and listed)

    def turn_away(self, message: Message, language: Language) -> Reply:
        contact = self.contact or say("default_contact", language)
        if message.outsider:
            return refusal("outsider", language, contact=contact)
        key = "stranger" if message.direct else "stranger_in_group"
        return refusal(key, language, user=message.user, chat=message.chat, contact=contact)
