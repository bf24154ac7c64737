"""The chat commands."""

import re

from msgspec import Struct

from oeqa_bot.core.conversation.wording import sentences
from oeqa_bot.core.ontology.model import Wording

_COMMAND = re.compile(r"/([a-z][a-z0-9_]*)(?:@[a-z0-9_]+)?", re.IGNORECASE | re.ASCII)


class Command(Struct, frozen=True):
    name: str  # without its slash
    description: Wording


# For a platform's menu. `/status` is for administrators, and so is not listed.
_LISTED = ("ask", "help", "start", "forget")
COMMANDS = tuple(Command(name, sentences()[f"command_{name}"]) for name in _LISTED)


def split_command(text: str) -> tuple[str, str]:
    """A message's command and the words after it. Plain words are the same as `/ask`."""
    text = text.strip()
    found = _COMMAND.match(text)
    return (found[1].lower(), text[found.end() :].strip()) if found else ("ask", text)
