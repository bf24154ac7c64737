"""A message while it is being planned: its mentions, and which of them have been used."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from oeqa_bot.core.ontology.model import Kind, Level, Property
from oeqa_bot.core.ontology.ontology import Ontology
from oeqa_bot.core.text import Language
from oeqa_bot.core.understand.lexicon import Lexicon
from oeqa_bot.core.understand.mention import Mention, Role
from oeqa_bot.core.understand.names.directory import Directory
from oeqa_bot.core.understand.reading import Context, Reason
from oeqa_bot.core.understand.topics import TOPICS, columns_for

_SAYS_AREA = re.compile("面积|占|海|area|sea|footprint|acre|hectar|surface")
_NOT_MEASURES = ("longitude", "latitude")


class RefusalError(Exception):
    """The question cannot be answered as it stands, because of these mentions."""

    def __init__(self, reason: Reason, *mentions: Mention, property: str | None = None) -> None:
        self.reason, self.mentions, self.property = reason, mentions, property


class Option(Struct, frozen=True):
    label: str
    mention: Mention  # what stands in for the ambiguous one
    detail: str = ""


class AmbiguityError(Exception):
    """These mentions together could mean any of the options."""

    def __init__(
        self, mentions: Sequence[Mention], options: Sequence[Option], fitting: int = 0
    ) -> None:
        self.mentions, self.options, self.fitting = mentions, options, fitting


class Table(Struct, frozen=True):
    """What a question can be about, at one revision."""

    ontology: Ontology
    properties: dict[str, Property]
    spellings: dict[str, dict[str, list[str]]]
    directory: Directory
    lexicon: Lexicon

    @property
    def has_parts(self) -> bool:
        return any(prop.level is Level.PART for prop in self.properties.values())

    def of_kind(self, *kinds: Kind) -> list[str]:
        return [k for k, p in self.properties.items() if p.kind in kinds and k not in _NOT_MEASURES]

    def dimension(self, unit: str | None) -> str | None:
        return self.ontology.units[unit].dimension if unit else None

    def measured_in(self, unit: str) -> list[str]:
        dimension = self.dimension(unit)
        keys = [
            k
            for k in self.of_kind(Kind.QUANTITY)
            if self.dimension(self.properties[k].unit) == dimension
        ]
        return ["area"] if "area" in keys else keys

    def sizes(self) -> list[str]:
        """What "large" may mean here."""
        for key in ("area", "capacity"):
            if key in self.properties:
                return [key]
        quantities = self.of_kind(Kind.QUANTITY)
        return [key for key in quantities if self.properties[key].additive] or quantities

    def times(self) -> list[str]:
        """What a bare date or "earliest" may mean here."""
        known = (
            key
            for key in ("date", "approved_date", "start_date", "start_year")
            if key in self.properties
        )
        return [*known][:1] or self.of_kind(Kind.DATE, Kind.YEAR)


class Question:
    def __init__(
        self,
        table: Table,
        text: str,
        language: Language,
        operation: str,
        mentions: Iterable[Mention],
        intents: dict[str, float],
        context: Context | None,
        today: date,
    ) -> None:
        self.table, self.text, self.language, self.operation = table, text, language, operation
        self.mentions = sorted(mentions, key=lambda mention: mention.start)
        self.intents, self.context, self.today = intents, context, today
        self._used: set[int] = set()

    def words(self, mention: Mention) -> str:
        return self.text[mention.start : mention.end]

    def between(self, a: Mention, b: Mention) -> str:
        return self.text[min(a.end, b.end) : max(a.start, b.start)]

    def says(self, pattern: re.Pattern[str]) -> bool:
        """Whether the pattern occurs outside the names and values."""
        opaque = [m for m in self.mentions if m.role in (Role.NAME, Role.VALUE) or m.mask]
        return any(
            not any(m.overlaps(*found.span()) for m in opaque)
            for found in pattern.finditer(self.text)
        )

    def all(self, *roles: Role) -> list[Mention]:
        return [mention for mention in self.mentions if mention.role in roles]

    def free(self, *roles: Role) -> list[Mention]:
        return [
            m for m in self.mentions if id(m) not in self._used and (not roles or m.role in roles)
        ]

    def is_free(self, mention: Mention | None, *roles: Role) -> bool:
        return mention is not None and id(mention) not in self._used and mention.role in roles

    def use(self, *mentions: Mention | None) -> None:
        self._used.update(id(mention) for mention in mentions)

    def take(self, *roles: Role) -> list[Mention]:
        found = self.free(*roles)
        self.use(*found)
        return found

    def beside(self, mention: Mention, step: int, skipping: Sequence[Role] = ()) -> Mention | None:
        """The mention before (-1) or after (1) this one, used or not."""
        position = next(i for i, other in enumerate(self.mentions) if other is mention) + step
        while 0 <= position < len(self.mentions):
            if self.mentions[position].role not in skipping:
                return self.mentions[position]
            position += step
        return None

    def nearest(self, mention: Mention, candidates: Iterable[Mention]) -> Mention | None:
        """Counted in mentions between; of two as near, the one before."""
        order = {
            id(other): i
            for i, other in enumerate(self.mentions)
            if other.role not in (Role.UNIT, Role.PROJECT)
        }
        here = sum(other.start < mention.start and id(other) in order for other in self.mentions)

        def distance(other: Mention) -> tuple[int, int]:
            clauses = len(re.findall("[,;。]", self.between(mention, other)))
            return abs(order.get(id(other), here) - here) + 2 * clauses, other.start

        return min(candidates, key=distance, default=None)

    def candidates(self, mention: Mention) -> tuple[str, ...]:
        """The columns that a property's words can mean in this table."""
        properties = self.table.properties
        if exact := [key for key in mention.properties if key in properties]:
            return (exact[0],)
        if mention.topic not in TOPICS or (
            len(mention.hints) == 1 and TOPICS[mention.topic][0] not in properties
        ):
            return mention.hints
        if (
            mention.topic == "area"
            and "area" not in properties
            and (areas := self.table.measured_in("ha"))
        ):
            return tuple(areas)
        if (
            columns := columns_for(mention.topic, properties)
            or mention.hints
            or self.table.lexicon.columns_called(mention.topic)
        ):
            return columns
        if mention.topic == "area" and not _SAYS_AREA.search(self.words(mention)):
            return tuple(self.table.sizes())
        return ()

    def columns(self, mention: Mention) -> tuple[str, ...]:
        """The columns that together answer a property; several only where they belong together."""
        found = self.candidates(mention)
        if mention.topic == "personal":
            raise RefusalError(Reason.PERSONAL, mention)
        if not found:
            known = mention.properties or TOPICS.get(mention.topic or "", ())
            if not known:
                raise RefusalError(Reason.UNUSED_WORDS, mention)
            raise RefusalError(Reason.NO_SUCH_PROPERTY, mention, property=known[0])
        if any(self.table.properties[key].custom for key in found):
            return (self.one_of(found, mention),)
        return found

    def of_kind(self, mention: Mention, *kinds: Kind) -> list[str]:
        return [key for key in self.candidates(mention) if self.table.properties[key].kind in kinds]

    def one_of(self, keys: Sequence[str], mention: Mention) -> str:
        """The column that the words must mean, or the question which."""
        keys = [key for key in keys if key in mention.properties] or list(dict.fromkeys(keys))
        if not keys:
            raise RefusalError(Reason.UNUSED_WORDS, mention)
        if len(keys) > 1:
            labels = (self.table.properties[key].label.say(self.language) for key in keys)
            options = [
                Option(label, replace(mention, properties=(key,)))
                for key, label in zip(keys, labels, strict=True)
            ]
            raise AmbiguityError([mention], options)
        return keys[0]
