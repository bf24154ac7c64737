"""Slack payload → Message. Socket Mode and HTTP deliver the same payloads."""

from typing import Any

from msgspec import Struct

from oeqa_bot.adapters.slack.api import Identity
from oeqa_bot.adapters.slack.typed_text import mentioned, typed_text
from oeqa_bot.core.conversation.commands import COMMANDS
from oeqa_bot.core.conversation.message import Message, Upload

PLATFORM = "slack"

_SAID = (None, "file_share", "thread_broadcast", "me_message")  # other subtypes are notices
_COMMANDS = {command.name for command in COMMANDS}
_SLACKBOT = "USLACKBOT"

Payload = dict[str, Any]


class Place(Struct, frozen=True):
    """What a tap or a command does not say about its channel."""

    direct: bool = False
    shared: bool | None = None  # with another organization; None if unknown


def read_event(body: Payload, me: Identity) -> Message | None:
    """None for all that is not said by a person, to the bot or in a thread."""
    event = body["event"]
    if event["type"] not in ("message", "app_mention"):
        return None
    post = _corrected(event) if event.get("subtype") == "message_changed" else event
    if post is None or not _is_by_person(post, me):
        return None
    text, direct = post.get("text") or "", _is_direct(event["channel"], event.get("channel_type"))
    names = mentioned(text)
    addressed = direct or me.user in names or event["type"] == "app_mention"
    in_thread = post.get("thread_ts", post["ts"]) != post["ts"]
    if not addressed and (names or not in_thread):
        return None
    return Message(
        key=post["ts"],  # which a retry shares, as do the two events of one mention
        platform=PLATFORM,
        chat=f"{me.team}:{event['channel']}",
        user=post["user"],
        thread=post["thread_ts"] if in_thread else "" if direct else post["ts"],
        text=_with_slash(typed_text(text, post.get("blocks") or [], me.user)),
        upload=_upload(post),
        direct=direct,
        addressed=addressed,
        outsider=bool(body.get("is_ext_shared_channel"))
        or _is_foreign(post.get("user_team") or post.get("team"), me),
        edited=post is not event or "edited" in post,
        address={"in_thread": "yes"} if in_thread else {},
    )


def read_opening(body: Payload, me: Identity) -> Message | None:
    """A person opened the assistant pane, or the Messages tab that is replacing it."""
    event = body["event"]
    if event["type"] == "assistant_thread_started":
        pane = event["assistant_thread"]
        channel, user, thread = pane["channel_id"], pane["user_id"], pane["thread_ts"]
    elif event["type"] == "app_home_opened" and event.get("tab") == "messages":
        channel, user, thread = event["channel"], event["user"], ""
    else:
        return None
    outsider = bool(body.get("is_ext_shared_channel"))
    return Message("", PLATFORM, f"{me.team}:{channel}", user, thread, outsider=outsider)


def read_tap(body: Payload, me: Identity, place: Place) -> Message | None:
    action, container, user = body["actions"][0], body.get("container", {}), body["user"]
    if "value" not in action:
        return None
    thread = (
        container.get("thread_ts")
        or action.get("block_id", "").partition("@")[2]
        or body.get("message", {}).get("thread_ts", "")
    )
    # What was shown to one person leads to nothing that others see.
    private = not place.direct and (container.get("is_ephemeral") or place.shared is None)
    return Message(
        key=f"tap:{user['id']}:{action['action_ts']}:{action['value']}",
        platform=PLATFORM,
        chat=f"{me.team}:{channel_in(body)}",
        user=user["id"],
        thread=thread,
        token=action["value"],
        direct=place.direct,
        outsider=bool(place.shared) or _is_foreign(user.get("team_id"), me),
        address=_address(body, private) | {"in_thread": "yes"},
    )


def read_command(body: Payload, me: Identity, place: Place) -> Message:
    """Nobody else sees the question, so nobody else sees the answer."""
    return Message(
        key=f"command:{body['trigger_id']}",
        platform=PLATFORM,
        chat=f"{me.team}:{channel_in(body)}",
        user=body["user_id"],
        text=_with_slash(typed_text(body.get("text", ""), [], me.user)),
        direct=place.direct,
        outsider=bool(place.shared) or _is_foreign(body.get("team_id"), me),
        address=_address(body, private=not place.direct),
    )


def channel_in(body: Payload) -> str | None:
    """Of a tap or a command."""
    channel: str | None = body.get("channel_id") or (body.get("channel") or {}).get("id")
    return channel


def channel_of(message: Message) -> str:
    return message.chat.rpartition(":")[2]


def _with_slash(text: str) -> str:
    """Slack keeps a typed `/help` for itself, so the bare word stands for it."""
    return f"/{text}" if text.lower() in _COMMANDS else text


def _is_direct(channel: str, kind: str | None) -> bool:
    return kind == "im" if kind else channel.startswith("D")


def _corrected(event: Payload) -> Payload | None:
    """Link previews and replies in its thread also count as changes to a message."""
    post, before = event["message"], event.get("previous_message") or {}
    if "edited" not in post or post.get("text") == before.get("text"):
        return None
    return {"ts": before.get("ts"), **post}


def _is_by_person(post: Payload, me: Identity) -> bool:
    people = post.get("user") not in (None, me.user, _SLACKBOT)
    return people and not post.get("bot_id") and post.get("subtype") in _SAID


def _is_foreign(team: str | None, me: Identity) -> bool:
    return team is not None and team not in (me.team, me.enterprise)


def _upload(post: Payload) -> Upload | None:
    # Downloading sends the token along, so never to a file that is kept outside Slack.
    for file in post.get("files", []):
        if "url_private_download" in file and not file.get("is_external"):
            name, size = file.get("name") or "file", file.get("size", 0)
            return Upload(name, size, file["url_private_download"])
    return None


def _address(body: Payload, private: bool) -> dict[str, str]:
    notes = {"response_url": body.get("response_url"), "private": "yes" if private else None}
    return {name: note for name, note in notes.items() if note}
