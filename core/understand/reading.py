"""What understanding makes of a message, and what it needs to remember for the next."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from oeqa_bot.core.query.plan import Among, Node, Plan
from oeqa_bot.core.text import Language


class Choice(Struct, frozen=True):
    label: str  # a project's or organization's name, a place, or a property's label
    plan: Plan  # the question as it stands if this is picked
    detail: str = ""  # what tells it from a namesake


class Clarify(Node, frozen=True):
    """`several` fit the words; `near`: none does, but these nearly; which `property`; a `guess`."""

    reason: Literal["several", "near", "property", "guess"]
    words: str  # as typed
    choices: tuple[Choice, ...]  # ten at most
    fitting: int = 0  # how many fit, where that is more than are offered


class Reason(StrEnum):
    NO_DATA = "no_data"  # nothing has been imported
    OUTSIDE = "outside"  # not about the data
    UNCLEAR = "unclear"  # about the data, perhaps, but not readable with confidence
    UNKNOWN_NAME = "unknown_name"
    NO_SUBJECT = "no_subject"  # "it", or no project at all, with nothing said before
    UNUSED_WORDS = "unused_words"  # a condition or property that the data cannot decide
    NO_SUCH_PROPERTY = "no_such_property"  # known to the ontology, but in no source
    PERSONAL = "personal"


class Decline(Node, frozen=True):
    reason: Reason
    words: tuple[str, ...] = ()  # as typed
    property: str | None = None  # for `NO_SUCH_PROPERTY`
    nearest: tuple[Plan, ...] = ()  # questions close to this one that the data can answer


class Define(Node, frozen=True):
    terms: tuple[str, ...] = ()  # keys in the code lists or the glossary
    properties: tuple[str, ...] = ()


class SmallTalk(Node, frozen=True):
    kind: Literal["hello", "thanks", "help"]


Meaning = Plan | Clarify | Decline | Define | SmallTalk


class Span(Struct, frozen=True, array_like=True):
    """Words of the message as typed, and what they were taken for."""

    start: int
    end: int
    label: str


class Reading(Struct, frozen=True):
    meaning: Meaning
    language: Language
    intent: str | None = None
    confidence: float = 1.0
    spans: tuple[Span, ...] = ()
    assumed: tuple[tuple[str, str], ...] = ()  # a loosely typed name, and the name it was read as
    about: Among | None = None  # the one project that a declined question was plainly about


class Context(Struct, frozen=True, omit_defaults=True):
    """What one person's last exchange in one thread leaves for their next."""

    language: Language
    plan: Plan | None = None  # the last one that was run
    shown: tuple[Among, ...] = ()  # its result's items on the page shown, in order
    matched: int = 0  # its result's items on all pages
    labels: tuple[tuple[str, str], ...] = ()  # its groups shown, in order: property and key
    choices: tuple[Choice, ...] = ()  # offered and not yet picked
