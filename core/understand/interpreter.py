"""Tries the operations that the model finds likely, and settles on one meaning."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from oeqa_bot.core.query.plan import Plan
from oeqa_bot.core.understand.mention import Mention, Role
from oeqa_bot.core.understand.planning.planner import PLANNERS, plan
from oeqa_bot.core.understand.planning.question import AmbiguityError, Question, RefusalError, Table
from oeqa_bot.core.understand.planning.signs import evident_operation, implied_cue
from oeqa_bot.core.understand.reading import (
    Choice,
    Clarify,
    Context,
    Decline,
    Define,
    Meaning,
    Reason,
    SmallTalk,
)
from oeqa_bot.core.understand.topics import INTENTS
from oeqa_bot.core.understand.utterance import Utterance

_WORTH_TRYING = (
    0.12  # the least probability of an operation that is tried when a likelier one fails
)
_SURE_ENOUGH = 0.6
_SURE_INTENT = 0.6  # that of an intent, where no word could be tied to a property
_MOST_ALTERNATIVES = 4
_SMALL_TALK = {
    "hello": SmallTalk("hello"),
    "thanks": SmallTalk("thanks"),
    "help": SmallTalk("help"),
}
_NOT_ABOUT_DATA = (*_SMALL_TALK, "outside", "define")
_TOPIC_OF_INTENT = {intent: topic for topic, intent in INTENTS.items()}
# A failure that says that the operation was misheard, not that the data cannot answer.
_MISHEARD = (Reason.UNCLEAR, Reason.NO_SUBJECT, Reason.UNUSED_WORDS)
# Words that leave no doubt of the operation.
_SIGNS = {
    "average": re.compile(r"平均|均值|\b(?:average|avg)\b"),
    "share": re.compile(
        r"占比|比例|百分之|百分比|比重|\b(?:percent|percentage|proportion|fraction)\b"
    ),
}


class Interpreter:
    def __init__(
        self, table: Table, utterance: Utterance, context: Context | None, today: date
    ) -> None:
        self._table, self._utterance, self._context, self._today = table, utterance, context, today

    def meaning(self) -> tuple[Meaning, float]:
        """The meaning, and the probability of its operation."""
        first: tuple[Meaning, float] | None = None
        for operation, probability in self._operations():
            if first and (probability < _WORTH_TRYING or operation in _SMALL_TALK):
                break
            meaning = self._as(operation)
            if (
                isinstance(meaning, Plan)
                and self._support(meaning, operation, probability) < _SURE_ENOUGH
            ):
                return Decline(Reason.UNCLEAR, nearest=(meaning,)), probability
            misheard = isinstance(meaning, Decline) and (
                meaning.reason in _MISHEARD
                or (operation == "outside" and probability < _SURE_ENOUGH)
            )
            if not isinstance(meaning, Decline) or (first is None and not misheard):
                return meaning, probability
            first = first or (meaning, probability)
        assert first is not None
        return first

    def alternatives(self) -> tuple[Plan, ...]:
        """The same subject with other properties, and the same conditions with other operations."""
        mentions, intents = self._utterance.mentions, self._utterance.intents
        known = [m for m in mentions if m.role is not Role.UNKNOWN]
        plans = []
        if subject := [m for m in mentions if m.role is Role.NAME] or (
            [] if any(m.role is Role.VALUE for m in mentions) else None
        ):
            for intent in sorted(_TOPIC_OF_INTENT, key=lambda intent: -intents[intent]):
                plans.append(self._attempt("lookup", [*subject, self._asking_for(intent)]))
        plans += [
            self._attempt(op, known)
            for op, _ in self._operations()
            if op in ("list", "count", "total", "overview")
        ]
        taken = self.meaning()[0]
        return tuple(dict.fromkeys(p for p in plans if p and p != taken))[:_MOST_ALTERNATIVES]

    def _support(self, made: Plan, operation: str, probability: float) -> float:
        """How likely the plan is: operations that fail, or give the same plan, are no rivals."""
        if probability > _SURE_ENOUGH or len(operations := self._operations()) == 1:
            return 1
        rivals = (
            p
            for op, p in operations
            if op != operation
            and p > _WORTH_TRYING / 2
            and (
                op == "outside"
                or (
                    op in PLANNERS
                    and op not in ("download", "map")
                    and self._attempt(op, self._utterance.mentions) not in (None, made)
                )
            )
        )
        return probability / (probability + sum(rivals))

    def _operations(self) -> list[tuple[str, float]]:
        operations = dict(self._utterance.operations)
        if self._context is None or self._context.plan is None:
            # With nothing to repeat, a message that sounds like a follow-up asks a question of its own.
            rest = 1 - operations["again"]
            operations = {op: p / max(rest, 1e-6) for op, p in operations.items() if op != "again"}
        question = self._question("lookup", self._utterance.mentions)
        ranked = sorted(operations.items(), key=lambda pair: -pair[1])
        if ranked[0][0] == "map" and any(
            m.topic == "position" and m.firm for m in question.mentions
        ):
            return [("lookup", ranked[0][1]), *ranked]
        if ranked[0][0] in ("lookup", "overview", "list") and (
            plain := evident_operation(question)
        ):
            return [(plain, operations[plain] + ranked[0][1]), *ranked]
        if ranked[0][0] in ("lookup", "total", "count") or (
            ranked[0][0] == "again" and question.all(Role.PROPERTY)
        ):
            for operation, sign in _SIGNS.items():
                if question.says(sign):
                    return [(operation, operations[operation])]
        return ranked

    def _as(self, operation: str) -> Meaning:
        if operation in _SMALL_TALK:
            return _SMALL_TALK[operation]
        if operation == "define":
            return self._definition()
        mentions = self._utterance.mentions
        if operation == "outside":
            personal = any(m.topic == "personal" for m in self._utterance.linked) and any(
                m.role is Role.NAME for m in mentions
            )
            return Decline(Reason.PERSONAL if personal else Reason.OUTSIDE)
        if not self._table.properties:
            return Decline(Reason.NO_DATA)
        if operation == "lookup":
            mentions = [*mentions, *self._implied_property()]
        if operation == "list":
            mentions = [*mentions, *implied_cue(self._question(operation, mentions))]
        try:
            return plan(self._question(operation, mentions))
        except AmbiguityError as ambiguity:
            return self._clarify(operation, mentions, ambiguity)
        except RefusalError as refusal:
            return self._decline(operation, mentions, refusal)

    def _question(self, operation: str, mentions: Sequence[Mention]) -> Question:
        utterance = self._utterance
        return Question(
            self._table,
            utterance.text,
            utterance.language,
            operation,
            mentions,
            utterance.intents,
            self._context,
            self._today,
        )

    def _attempt(self, operation: str, mentions: Sequence[Mention]) -> Plan | None:
        try:
            return plan(self._question(operation, mentions))
        except (AmbiguityError, RefusalError):
            return None

    def _implied_property(self) -> Iterator[Mention]:
        """The paper's way: the intent alone says which property is wanted."""
        intents = self._utterance.intents
        intent = max(intents, key=intents.__getitem__)
        named = any(m.role in (Role.PROPERTY, Role.UNIT, Role.OR) for m in self._utterance.mentions)
        if not named and intent in _TOPIC_OF_INTENT and intents[intent] > _SURE_INTENT:
            yield self._asking_for(intent)

    def _asking_for(self, intent: str) -> Mention:
        end = len(self._utterance.text)
        return Mention(end, end, Role.PROPERTY, topic=_TOPIC_OF_INTENT[intent])

    def _clarify(
        self, operation: str, mentions: Sequence[Mention], ambiguity: AmbiguityError
    ) -> Meaning:
        vague = ambiguity.mentions
        rest = [m for m in mentions if not any(m is other for other in vague)]
        choices = []
        for option in ambiguity.options:
            try:
                choices.append(
                    Choice(
                        option.label,
                        plan(self._question(operation, [*rest, option.mention])),
                        option.detail,
                    )
                )
            except RefusalError as refusal:
                return self._decline(operation, mentions, refusal)
            except AmbiguityError as another:
                return Decline(Reason.UNCLEAR, self._words([*vague, *another.mentions]))
        near = any(mention.near for mention in vague)
        of_projects = ambiguity.options[0].mention.role in (Role.NAME, Role.VALUE)
        words = " ".join(self._words(vague))
        return Clarify(
            "near" if near else "several" if of_projects else "property",
            words,
            tuple(choices),
            ambiguity.fitting,
        )

    def _decline(
        self, operation: str, mentions: Sequence[Mention], refusal: RefusalError
    ) -> Decline:
        """Offers what is left of the question without the words in the way."""
        rest = [
            m
            for m in mentions
            if m.role is not Role.UNKNOWN and not any(m is other for other in refusal.mentions)
        ]
        names = [m for m in rest if m.role is Role.NAME]
        nearest: list[Plan | None] = []
        if refusal.reason is not Reason.UNKNOWN_NAME and rest:
            nearest = [
                self._attempt(operation, rest),
                self._attempt("overview", names) if names else None,
            ]
        offered = tuple(dict.fromkeys(found for found in nearest if found))
        return Decline(refusal.reason, self._words(refusal.mentions), refusal.property, offered)

    def _words(self, mentions: Sequence[Mention]) -> tuple[str, ...]:
        """As typed, with neighbours joined."""
        spans: list[list[int]] = []
        for mention in sorted((m for m in mentions if m.end > m.start), key=lambda m: m.start):
            if spans and not self._utterance.text[spans[-1][1] : mention.start].strip():
                spans[-1][1] = max(spans[-1][1], mention.end)
            else:
                spans.append([mention.start, mention.end])
        return tuple(self._utterance.as_typed(start, end) for start, end in spans)

    def _definition(self) -> Meaning:
        """The longest terms in the message; a property only where no term is named."""
        text, linked = self._utterance.text, self._utterance.linked
        if any(m.role is Role.NAME and m.exact for m in linked):
            return Decline(Reason.UNCLEAR)
        found = [(m.start, m.end, m.terms[0], True) for m in linked if m.terms]
        found += [
            (start, end, key, False) for start, end, key in self._table.lexicon.glossary.find(text)
        ]
        found += [(m.start, m.end, f"={m.properties[0]}", False) for m in linked if m.properties]
        found.sort(key=lambda entry: (entry[0] - entry[1], not entry[3]))
        longest = [
            e
            for i, e in enumerate(found)
            if not any(o[0] < e[1] and e[0] < o[1] for o in found[:i])
        ]
        unknown = [m for m in self._utterance.mentions if m.role is Role.UNKNOWN]
        unknown = [
            m
            for m in unknown
            if not any(start <= m.start + 1 and m.end - 1 <= end for start, end, _, _ in longest)
        ]
        keys = [key for _, _, key, coded in sorted(longest) if coded] or [
            key for _, _, key, _ in longest[:1]
        ]
        if not keys or unknown:
            return Decline(Reason.UNUSED_WORDS if unknown else Reason.UNCLEAR, self._words(unknown))
        terms = tuple(dict.fromkeys(key for key in keys if key[0] != "="))
        return Define(terms, tuple(key[1:] for key in keys if key[0] == "="))
