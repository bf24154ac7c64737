"""From a message to its reading: a plan, a question back, or the reason why there is neither."""

from collections.abc import Iterator
from datetime import date

from oeqa_bot.core.knowledge.catalog import Catalog
from oeqa_bot.core.learning.tokeniser import TextTooLongError
from oeqa_bot.core.ontology.ontology import Ontology
from oeqa_bot.core.query.plan import Describe, Names, Plan, Selection
from oeqa_bot.core.text import is_han
from oeqa_bot.core.understand.classifier import Classifier
from oeqa_bot.core.understand.interpreter import Interpreter
from oeqa_bot.core.understand.linker import Linker
from oeqa_bot.core.understand.mention import Role
from oeqa_bot.core.understand.picks import pick
from oeqa_bot.core.understand.planning.table import Table
from oeqa_bot.core.understand.reading import Context, Decline, Meaning, Reading, Reason, Span
from oeqa_bot.core.understand.topics import (
    INTENTS,
    OTHER_QUESTION,
    OUT_OF_SCOPE,
    OVERVIEW,
    TOPIC_OF,
)
from oeqa_bot.core.understand.utterance import Utterance, analyse


class Understander:
    def __init__(self, ontology: Ontology, catalog: Catalog, classifier: Classifier) -> None:
        self._classifier = classifier
        self._linker = Linker(ontology, catalog)
        self._table = Table(
            ontology,
            catalog.properties,
            catalog.spellings,
            self._linker.directory,
            self._linker.lexicon,
        )

    def read(self, text: str, context: Context | None, today: date) -> Reading:
        try:
            utterance = self._analyse(text, context, today)
        except TextTooLongError:
            return Reading(Decline(Reason.UNCLEAR), "zh" if any(map(is_han, text)) else "en")
        choices = context.choices if context else ()
        if (
            context
            and choices
            and (choice := pick(utterance.text, utterance.linked, choices, self._table.directory))
        ):
            return Reading(choice.plan, context.language, _intent(choice.plan, utterance))
        meaning, confidence = Interpreter(self._table, utterance, context, today).meaning()
        spans = tuple(
            Span(*utterance.span(m.start, m.end), m.topic or m.mask or m.role)
            for m in utterance.mentions
        )
        assumed = tuple(self._assumed(utterance)) if isinstance(meaning, Plan) else ()
        return Reading(
            meaning, utterance.language, _intent(meaning, utterance), confidence, spans, assumed
        )

    def readings(self, text: str, context: Context | None, today: date) -> tuple[Plan, ...]:
        """Other things that the message may have asked, likeliest first."""
        try:
            utterance = self._analyse(text, context, today)
        except TextTooLongError:
            return ()
        return Interpreter(self._table, utterance, context, today).alternatives()

    def nearby(self, longitude: float, latitude: float) -> Plan | Decline:
        if not self._table.properties:
            return Decline(Reason.NO_DATA)
        if not {"longitude", "latitude"} <= self._table.properties.keys():
            return Decline(Reason.NO_SUCH_PROPERTY, property="longitude")
        return Plan(Selection(), Names(), near=(longitude, latitude))

    def _analyse(self, text: str, context: Context | None, today: date) -> Utterance:
        return analyse(
            text, self._linker, self._classifier, today, context.language if context else None
        )

    def _assumed(self, utterance: Utterance) -> Iterator[tuple[str, str]]:
        directory = self._table.directory
        for name in utterance.mentions:
            rows = name.named or name.rows
            if (
                name.role is Role.NAME
                and not name.exact
                and not name.bare
                and directory.count(rows, 2) == 1
            ):
                entry, parts = next(directory.projects(rows))
                part = parts[0].name if len(parts) == 1 < len(entry.parts) else None
                yield utterance.as_typed(name.start, name.end), part or entry.name


def _intent(meaning: Meaning, utterance: Utterance) -> str:
    """The paper's name for a plan, where it has one; otherwise what the model heard."""
    if isinstance(meaning, Plan) and isinstance(meaning.output, Describe):
        topics = {TOPIC_OF.get(key) for key in meaning.output.properties}
        if not topics:
            return OVERVIEW
        return (
            INTENTS.get(topics.pop() or "", OTHER_QUESTION) if len(topics) == 1 else OTHER_QUESTION
        )
    if isinstance(meaning, Plan):
        return OTHER_QUESTION
    if isinstance(meaning, Decline) and meaning.reason is Reason.OUTSIDE:
        return OUT_OF_SCOPE
    return max(utterance.intents, key=utterance.intents.__getitem__)
