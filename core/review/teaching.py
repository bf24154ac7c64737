"""Finds what a reviewer means a word to stand for, and refuses words that would mislead."""

from collections.abc import Iterator
from datetime import date
from functools import cached_property

from msgspec import Struct

from oeqa_bot.core.errors import OeqaError
from oeqa_bot.core.knowledge.catalog import Catalog
from oeqa_bot.core.ontology.model import Property, Term
from oeqa_bot.core.ontology.ontology import Ontology
from oeqa_bot.core.taught import TargetKind, Taught, TaughtWords
from oeqa_bot.core.text import fold, normalise
from oeqa_bot.core.understand.linker import Linker
from oeqa_bot.core.understand.matcher import key_of
from oeqa_bot.core.understand.mention import Mention, Role
from oeqa_bot.core.understand.phrasing import everyday_words

LONGEST = 60  # characters

_CALLED = {
    Role.NAME: "a project's name or number",
    Role.VALUE: "a term, place or organization",
    Role.PROPERTY: "a property",
    Role.NUMBER: "a number",
    Role.DATE: "a date",
    Role.UNIT: "a unit",
}


class TeachingError(OeqaError):
    """These words cannot be taught."""


class Target(Struct, frozen=True):
    kind: TargetKind
    key: str
    name: str
    spellings: tuple[str, ...]

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.key}"


class Teacher:
    """`ontology` and `catalog` are those without any taught words."""

    def __init__(self, words: TaughtWords, ontology: Ontology, catalog: Catalog) -> None:
        self._words, self._ontology, self._catalog = words, ontology, catalog

    def find(self, meaning: str) -> list[Target]:
        """By id, else by whole name, else by part of a name."""
        typed, folded = meaning.strip(), fold(meaning)
        targets = self._targets.values()
        found = (
            [t for t in targets if typed in (t.id, t.key)]
            or [t for t in targets if folded in map(fold, t.spellings)]
            or [t for t in targets if any(folded in fold(s) for s in t.spellings)]
        )
        if not found or not folded:
            raise TeachingError(
                f"No project, property, term or value is called “{typed}”. "
                "Give its name as the data spells it, or a part of that."
            )
        # The glossary also explains some properties, under the same names.
        glossary = self._ontology.code_lists["glossary"]
        return [target for target in found if target.key not in glossary] or found

    def teach(self, words: str, target: Target) -> None:
        words = " ".join(words.split())
        self.check(words)
        self._words.add(Taught(words, target.kind, target.key))

    def check(self, words: str) -> None:
        """A word taken from its usual meaning would turn right answers into wrong ones."""
        text = normalise(words)
        if sum(map(str.isalnum, text)) < 2 or len(words) > LONGEST or not words.isprintable():
            raise TeachingError(f"Give between 2 and {LONGEST} letters or characters to teach.")
        known = [*self._linker.link(text, date.today()), *self._linker.lexicon.find(text)]
        whole = (m for m in known if key_of(text[m.start : m.end]) == key_of(text))
        if taken := next(filter(_is_settled, whole), None):
            called = _CALLED.get(taken.role, "a word of questions")
            raise TeachingError(f"“{words}” is already {called}. Teach other words.")
        if text in everyday_words():
            raise TeachingError(f"“{words}” is common in questions. Teach longer or rarer words.")

    def taught(self) -> list[tuple[Taught, Target | None]]:
        """With None where the target is no longer in the data."""
        return [(t, self._targets.get(f"{t.kind}:{t.target}")) for t in self._words.all()]

    @cached_property
    def _linker(self) -> Linker:
        return Linker(self._ontology, self._catalog)

    @cached_property
    def _targets(self) -> dict[str, Target]:
        return {target.id: target for target in self._every_target()}

    def _every_target(self) -> Iterator[Target]:
        terms = self._ontology.terms
        for entry in self._catalog.entries:
            place = "".join(terms[key].label.zh for key in entry.places if key in terms)
            name = f"{entry.name} ({place})" if place else entry.name
            yield Target("project", entry.id, name, entry.names + entry.identifiers)
        for prop in self._catalog.properties.values():
            yield _labelled("property", prop, prop.headers)
        for term in terms.values():
            yield _labelled("term", term)
        for values in self._catalog.spellings.values():
            own = ((key, texts) for key, texts in values.items() if key not in terms)
            yield from (Target("value", key, texts[0], tuple(texts)) for key, texts in own)


def _labelled(kind: TargetKind, thing: Property | Term, headers: tuple[str, ...] = ()) -> Target:
    labels = tuple(dict.fromkeys((thing.label.zh, thing.label.en)))
    return Target(kind, thing.key, " / ".join(labels), (*labels, *thing.synonyms, *headers))


def _is_settled(mention: Mention) -> bool:
    """A part of a name or of a header is only a guess, which teaching may settle."""
    if mention.role is Role.NAME:
        return mention.exact
    return mention.role is not Role.PROPERTY or bool(mention.topic or mention.properties)
