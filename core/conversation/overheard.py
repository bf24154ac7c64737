"""Whether words in a thread, which do not name the bot, are meant for it."""

import re

from oeqa_bot.core.understand.reading import Decline, Meaning, Reason, SmallTalk

_ASKING = re.compile(
    r"[?？]|\b(?:please|(?:tell|show|give|send) (?:me|us)|(?:want|need|like) to (?:know|see))\b"
    r"|^(?:(?:and|also|so|ok|now|then)\W+)?(?:what|who|whose|which|when|where|how|is|are|was|were"
    r"|do|does|did|has|have|can|could|list|show|count|compare|sort|only)\b"
    r"|[吗呢]\W*$|多少|多[大久长]|[哪谁几啥]|什么|是否|是不是|有没有|[帮给诉]我|想[知看查问]|请问|列出",
    re.IGNORECASE,
)
_TELLING = re.compile(
    r"\b(?:i|we|you|let|will|should|(?<!that )(?<!which )(?:is|are|was|were)|looks|seems)\b"
    r"|\b(?:it|that)['’]s\b|[我你您咱]|[了吧啊]\W*$|[很挺]",
    re.IGNORECASE,
)


def is_chatter(text: str, meaning: Meaning) -> bool:
    """Colleagues talk about the project too, so a statement is left alone even if it can be read.

    A bare phrase, such as "next page", neither asks nor tells, and counts as a request.
    """
    outside = isinstance(meaning, Decline) and meaning.reason is Reason.OUTSIDE
    statement = bool(_TELLING.search(text)) and not _ASKING.search(text)
    return outside or statement or isinstance(meaning, SmallTalk)
