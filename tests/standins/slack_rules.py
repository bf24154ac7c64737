"""The rules of Slack's Web API and Block Kit that a bot like ours could break."""

import re
from xml.sax.saxutils import unescape

from tests.standins.service import require
from tests.standins.telegram_rules import units

_POST = "channel* text* blocks thread_ts"
METHODS = {  # its scope, and its parameters; a star marks those that are required
    "auth.test": (None, ""),
    "apps.connections.open": (None, ""),
    "chat.postMessage": ("chat:write", f"{_POST} mrkdwn unfurl_links unfurl_media"),
    "chat.postEphemeral": ("chat:write", f"{_POST} user*"),
    "conversations.info": ("channels:read", "channel*"),
    "conversations.open": ("im:write", "users*"),
    "files.getUploadURLExternal": ("files:write", "filename* length* alt_txt"),
    "files.completeUploadExternal": ("files:write", "files* channel_id thread_ts"),
    "assistant.threads.setSuggestedPrompts": ("assistant:write", "channel_id* prompts* thread_ts"),
}


def check(method, given, scopes):
    """Stricter than Slack in one way: it ignores a parameter that it does not know."""
    scope, names = METHODS[method][0], METHODS[method][1].split()
    require(scope is None or scope in scopes, "missing_scope")
    require(all(name in names or f"{name}*" in names for name in given), "invalid_arguments")
    require(all(given.get(name[:-1]) for name in names if name[-1] == "*"), "invalid_arguments")
    require(isinstance(given.get("thread_ts", ""), str), "invalid_thread_ts")
    require(len(given.get("prompts", [])) <= 4, "invalid_arguments")


def check_message(given):
    blocks = given.get("blocks", [])
    require(units(given["text"]) <= 4000, "msg_too_long")
    require(len(blocks) <= 50 and all(map(_is_valid, blocks)), "invalid_blocks")
    require(_distinct(block.get("block_id") for block in blocks), "invalid_blocks")
    require(sum(units(text["text"]) for text in _texts(blocks)) <= 13_200, "msg_blocks_too_long")


def as_read(given):
    """The message on screen. Markup that Slack would act on is shown as «markup»."""
    if not given.get("blocks"):
        return _read(given["text"], given.get("mrkdwn", True))
    texts = _texts(block for block in given["blocks"] if block["type"] != "actions")
    return "\n".join(_read(text["text"], text["type"] == "mrkdwn") for text in texts)


def buttons_in(given):
    rows = [block for block in given.get("blocks", []) if block["type"] == "actions"]
    return [(row, button) for row in rows for button in row["elements"]]


def _read(text, mrkdwn):
    text = re.sub(r"<[^<>]*>", "«markup»", text)
    return unescape(re.sub(r"([*_~`]).+?\1", "«markup»", text) if mrkdwn else text)


def _texts(blocks):
    for block in blocks:
        if block["type"] in ("plain_text", "mrkdwn"):
            yield block
        else:
            own = [block["text"]] if "text" in block else []
            yield from _texts([*own, *block.get("fields", []), *block.get("elements", [])])


def _is_valid(block):
    elements, fields = block.get("elements", []), block.get("fields", [])
    match block["type"]:
        case "section" if "text" in block:
            return _within(block["text"], 3000)
        case "section":
            return 0 < len(fields) <= 10 and all(_within(field, 2000) for field in fields)
        case "header":
            return block["text"]["type"] == "plain_text" and _within(block["text"], 150)
        case "context":
            return 0 < len(elements) <= 10 and all(_within(text, 3000) for text in elements)
        case "actions":
            ids = [button["action_id"] for button in elements]
            fit = all(_within(b["text"], 75) and 0 < len(b["value"]) <= 2000 for b in elements)
            short = all(len(name) <= 255 for name in (*ids, block.get("block_id", "")))
            return 0 < len(elements) <= 25 and _distinct(ids) and fit and short
    return False


def _within(text, limit):
    return text["type"] in ("plain_text", "mrkdwn") and 0 < units(text["text"]) <= limit


def _distinct(names):
    names = [name for name in names if name]
    return len(names) == len(set(names))
