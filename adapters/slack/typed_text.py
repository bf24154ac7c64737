"""Undoes what Slack does to a message, to get back what the person typed."""

import re
from collections.abc import Iterator
from typing import Any
from xml.sax.saxutils import unescape

_CONTROL = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_MENTION = re.compile(r"<@(\w+)(?:\|[^<>]*)?>")


def mentioned(text: str) -> set[str]:
    return set(_MENTION.findall(text))


def typed_text(text: str, blocks: list[Any], bot_user: str) -> str:
    """Without the bot's mention. The blocks tell formatting and emoji from typed `*` and `:`."""
    text = re.sub(rf"\s*<@{re.escape(bot_user)}(?:\|[^<>]*)?>\s*", " ", text)
    text = unescape(_CONTROL.sub(_shown, text))
    for element in _elements(blocks):
        if isinstance(element.get("style"), dict) and (words := element.get("text", "").strip()):
            text = re.sub(rf"[*_~`]+({re.escape(words)})[*_~`]+", r"\1", text, count=1)
        elif element.get("type") == "emoji" and (codes := element.get("unicode")):
            emoji = "".join(chr(int(code, 16)) for code in codes.split("-"))
            text = re.sub(rf":{re.escape(element['name'])}:(:skin-tone-\d:)?", emoji, text)
    return text.strip()


def _shown(control: re.Match[str]) -> str:
    target, label = control[1], control[2]
    if target.startswith(("@", "#")):
        return target[0] + (label or target[1:])
    return label or re.sub("^!", "@", target).removeprefix("mailto:")


def _elements(elements: list[Any]) -> Iterator[dict[str, Any]]:
    for element in elements:
        yield element
        yield from _elements(element.get("elements", []))
