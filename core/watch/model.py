"""A watch, and the form in which it remembers an answer."""

from datetime import date
from typing import Literal

from msgspec import Struct

from oeqa_bot.core.conversation.message import Message
from oeqa_bot.core.query.plan import Compare, Plan
from oeqa_bot.core.text import Language

Edge = Literal["first", "last"]


class Phrase(Struct, frozen=True, tag=True):
    """A bound that is one end of a period such as "the next 90 days"."""

    bound: Compare
    text: str  # the whole question, normalised: some phrases depend on the words beside them
    span: tuple[int, int]
    edge: Edge


class Offset(Struct, frozen=True, tag=True):
    """A bound that no words give, such as today in "expired"."""

    bound: Compare
    days: int


Moving = Phrase | Offset


class Fact(Struct, frozen=True, array_like=True):
    """It has changed only if both fields have, so new wording alone tells nobody anything."""

    mark: str  # a hash of the values behind the text
    text: str


class Entry(Struct, frozen=True, array_like=True):
    """A project, part or group in an answer."""

    name: str
    facts: dict[str, Fact]  # by property; under "", its own figure
    hint: str = ""  # shown when it joins the answer, and never compared


class Standing(Struct, frozen=True):
    """An answer on all its pages."""

    figure: Fact  # the number or verdict; of a list, its length
    entries: dict[str, Entry] | None  # by id or key; None if there are too many to keep
    is_list: bool  # False: the entries only explain a change in the figure


class Watch(Struct, frozen=True):
    id: str  # the reference of the message that started it
    number: int  # among its owner's
    owner: Message  # who, and where; without any words
    language: Language
    words: str | None  # the question as typed, if it can be understood alone
    plan: Plan
    moving: tuple[Moving, ...]
    revision: int  # with `day`, when it was last checked
    day: date
