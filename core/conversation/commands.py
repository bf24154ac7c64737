"""The chat commands."""

import re

from msgspec import Struct

from oeqa_bot.core.conversation.wording import sentences
from oeqa_bot.core.ontology.model import Wording

_COMMAND = re.compile(r"/([a-z][a-z0-9_]*)(?:@[a-z0-9_]+)?", re.IGNORECASE | re.ASCII)

# Slack keeps slashes for itself, and Telegram's commands cannot be Chinese.
_IN_WORDS = {
    "watches": r"(?:(?:my )?watches|watch list|(?:我的|查看)(?:关注|订阅)|(?:关注|订阅)列表)\W*$",
    "unwatch": r"(?:(?:unwatch|stop watching)\b|(?:取消|停止)(?:关注|订阅))",
    "watch": r"(?:watch(?![\w-])|(?:关注|订阅)(?:一下)?)(?: ?(?:it|this|that|它|这个)\W*$)?",
}
WATCH_COMMANDS = ("watch", "watches", "unwatch")


class Command(Struct, frozen=True):
    name: str  # without its slash
    description: Wording


# For a platform's menu. `/status` is for administrators, and so is not listed.
_LISTED = ("ask", *WATCH_COMMANDS, "help", "start", "forget")
COMMANDS = tuple(Command(name, sentences()[f"command_{name}"]) for name in _LISTED)


def split_command(text: str) -> tuple[str, str]:
    """A message's command and the words after it. Plain words are the same as `/ask`."""
    text = text.strip()
    found = _COMMAND.match(text)
    return (found[1].lower(), text[found.end() :].strip()) if found else ("ask", text)


def split_worded(text: str) -> tuple[str, str]:
    """`split_command`, for the commands that plain words can give."""
    for command, pattern in _IN_WORDS.items():
        if found := re.match(f"/?{pattern}", text, re.IGNORECASE):
            return command, text[found.end() :].lstrip(" \n\u3000:：,，.。")
    return "ask", text
