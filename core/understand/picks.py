"""Which of the offered choices a message picks: by number, or by words that only one of them has."""

import re
from collections.abc import Sequence

from oeqa_bot.core.query.plan import Among, Compare, Plan, Selection, Shares
from oeqa_bot.core.text import normalise
from oeqa_bot.core.understand.matcher import key_of
from oeqa_bot.core.understand.mention import Mention, Role
from oeqa_bot.core.understand.names.directory import Directory
from oeqa_bot.core.understand.numbers import ORDINALS, number_of
from oeqa_bot.core.understand.planning.conditions import leaves
from oeqa_bot.core.understand.reading import Choice

_AROUND = re.compile(
    r"那一?个|这个|我?(?:说|问|指|要)的是|就是|选项?|我要|的|吧|啊|呀|哦|嗯|呢|谢谢|麻烦"
    r"|\b(?:the|i mean|i meant|oh|sorry|please|pls|thanks|option|number|no\.|one(?<!^one))\b|[,.!?。、#]"
)
_NUMBER = re.compile(
    r"第?(\d\d?|[一二三四五六七八九十]|one|two|three|four|five)(?:st|nd|rd|th)?[个条项]?"
)
_YES = re.compile(r"是|对+|没错|好|可以|就它|yes|yeah|yep|y|ok|okay|right|correct|that|exactly|")
_ENDS = {"最后一个": -1, "最后": -1, "last": -1, "后者": -1, "latter": -1, "前者": 0, "former": 0}


def pick(
    text: str, mentions: Sequence[Mention], choices: Sequence[Choice], directory: Directory
) -> Choice | None:
    """None where the message is a question of its own, or fits no one choice."""
    words = " ".join(_AROUND.sub(" ", text).split())
    if number := _NUMBER.fullmatch(words):
        index = int(number_of(number[1])) - 1
    else:
        index = _ENDS.get(words, ORDINALS.get(words, len(choices) + 1) - 1)
    if -1 <= index < len(choices) and words != "0":
        return choices[index]
    if _YES.fullmatch(words):
        return choices[0] if len(choices) == 1 else None
    fitting = [c for c in choices if key_of(words) == key_of(c.label)]
    if not fitting and all(m.role not in (Role.PROPERTY, Role.MAX, Role.MIN) for m in mentions):
        rows = directory.names.everything
        for mention in mentions:
            if mention.role in (Role.NAME, Role.VALUE):
                typed = directory.names.phrase(text[mention.start : mention.end])
                rows &= (
                    0 if mention.near else mention.rows or directory.fitting(mention.senses) | typed
                )
        if rows == directory.names.everything:
            rows = directory.names.phrase(words)
        shared = (
            set.intersection(*(set(_subjects(c.plan)) for c in choices))
            if len(choices) > 1
            else set()
        )
        fitting = [
            c
            for c in choices
            if any(rows & directory.rows_of(s) for s in _subjects(c.plan) if s not in shared)
        ]
    if not fitting and len(words) > 1 and not any(map(str.isdigit, words)):
        fitting = [c for c in choices if words in normalise(f"{c.label} {c.detail}")]
    return fitting[0] if len(fitting) == 1 else None


def _subjects(plan: Plan) -> list[Among]:
    def of(selection: Selection) -> list[Among]:
        found: list[Among] = []
        for leaf in leaves(selection.where) if selection.where else ():
            if isinstance(leaf, Among):
                found += [Among((id,)) for id in leaf.projects] + [
                    Among(parts=(id,)) for id in leaf.parts
                ]
            elif isinstance(leaf, Shares):
                found += of(leaf.other)
            elif isinstance(leaf, Compare) and isinstance(leaf.value, Selection):
                found += of(leaf.value)
        return found

    return of(plan.selection)
