"""The paper's entity and relation dictionaries: every word with a meaning in this table."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

import yaml
from msgspec.structs import astuple, replace
from rapidfuzz import process
from rapidfuzz.distance import OSA

from oeqa_bot.core.knowledge.catalog import Catalog
from oeqa_bot.core.ontology.model import Kind, Property, Term
from oeqa_bot.core.ontology.ontology import Ontology
from oeqa_bot.core.text import normalise
from oeqa_bot.core.understand.columns import (
    Vocabulary,
    column_words,
    degree_of,
    nouns_of,
    qualified,
)
from oeqa_bot.core.understand.matcher import Matcher, key_of
from oeqa_bot.core.understand.mention import Mask, Mention, Role, Sense
from oeqa_bot.core.understand.names.directory import Directory
from oeqa_bot.core.understand.topics import TOPIC_OF

# 投产 and "floating" are verbs and adjectives too, so the model has to see the words.
UNMASKED_LISTS = ("status", "installation")
_LEGAL_FORM = re.compile(
    r"(?:股份)?有限(?:责任)?公司$|,? (?:co\.?,? ?)?(?:ltd|limited|inc|llc|corp)\.?$"
)
_FIRST_LEVEL = re.compile(r"一级|大类|first|primary|top|[1A]\b")
_ENGLISH_NOUN = re.compile(r"[a-z]{3}$")
_WHOLE_COUNTRY = ("国内", "全国", "我国", "nationwide")
_HINTED = 0.9  # a word of a header may be meant in another sense
_NEARLY_ALL = 0.9


@cache
def _words() -> dict[str, dict[str, str]]:
    words = yaml.load(Path(__file__).with_name("words.yaml").read_bytes(), yaml.CSafeLoader)
    return dict(words, plain={Role.PLAIN: words["plain"]})


def _entry(role: Role, mask: Mask | None = None, firm: bool = True) -> Mention:
    return Mention(0, 0, role, mask, firm)


class Lexicon:
    """Where two entries are spelt alike, the first added says what the word is."""

    def __init__(self, ontology: Ontology, catalog: Catalog, directory: Directory) -> None:
        self._ontology, self._catalog = ontology, catalog
        self._vocabulary = Vocabulary(
            [
                *ontology.vocabulary,
                *(p.synonyms for p in ontology.properties.values() if p.key != "personal"),
            ]
        )
        self._code_lists = {prop.code_list for prop in ontology.properties.values()}
        self._of_sea_use = bool(
            catalog.properties.keys() & {"type_1", "type_2", "mode", "capacity"}
        )
        self._entries: dict[str, Mention] = {}
        self._add_own_columns()
        self._add_cues()
        self._add_properties()
        self._add_values()
        if not self._of_sea_use:
            self._add_hints()
        self._own = Matcher(
            {
                key: None
                for key, entry in self._entries.items()
                if not self._of_sea_use and _is_own(entry, catalog)
            }
        )
        self._add_terms()
        self._add_kinds(directory)
        if self._of_sea_use:
            self._add_hints()
        for entry in self._entries.values():
            entry.senses = tuple(sorted(entry.senses, key=lambda sense: not sense.recorded))
        self._matcher = Matcher(self._entries)
        self._long_words = [key for key in self._entries if len(key) > 5 and key.isascii()]

    def find(self, text: str) -> Iterator[Mention]:
        """Every entry in a normalised text, overlapping ones too."""
        for start, end, entry in self._matcher.find(text):
            yield replace(entry, start=start, end=end)

    @cached_property
    def glossary(self) -> Matcher[str]:
        """The keys of the terms that no column holds, which can only be asked about themselves."""
        lists = (
            keys for name, keys in self._ontology.code_lists.items() if name not in self._code_lists
        )
        terms = (self._ontology.terms[key] for keys in lists for key in keys)
        return Matcher({key_of(words): term.key for term in terms for words in _spellings(term)})

    def columns_called(self, word: str) -> tuple[str, ...]:
        """The table's own columns whose headers have this word, or one that means the same."""
        entry = self._entries.get(key_of(word))
        return entry.hints if entry else ()

    def columns_sharing(self, characters: str) -> tuple[str, ...]:
        """The table's own columns whose headers have all these characters: 租 for 年租金."""
        own = (prop for prop in self._catalog.properties.values() if prop.custom)
        return tuple(prop.key for prop in own if set(characters) <= set(normalise(prop.label.zh)))

    def misspelt(self, word: str, start: int) -> Mention | None:
        """The one entry that an English word is a slip away from."""
        close = process.extract(word, self._long_words, scorer=OSA.distance, score_cutoff=1)
        entries = [self._entries[key] for key, _, _ in close if key[0] == word[0]]
        if not entries or len({astuple(entry) for entry in entries}) > 1:
            return None
        return replace(entries[0], start=start, end=start + len(word), firm=False)

    def _add(self, spellings: Iterable[str], entry: Mention, plural: bool = False) -> None:
        spellings = list(spellings)
        if plural:
            spellings += [_plural(words) for words in spellings if _ENGLISH_NOUN.search(words)]
        for key in dict.fromkeys(map(key_of, spellings)):
            if first := self._entries.get(key):
                first.senses += tuple(sense for sense in entry.senses if sense not in first.senses)
                first.terms += entry.terms
                first.hints += tuple(key for key in entry.hints if key not in first.hints)
                if first.role is entry.role is Role.PROPERTY and not first.topic and not first.mask:
                    first.properties += entry.properties
            else:
                self._entries[key] = replace(entry)

    def _add_own_columns(self) -> None:
        for key, prop in self._catalog.properties.items():
            if key == "name":
                nouns = nouns_of(prop, self._catalog.sources, self._vocabulary)
                self._add(nouns, _entry(Role.PROJECT, firm=False), plural=True)
            elif prop.custom or (key not in TOPIC_OF and prop.kind is not Kind.NAME):
                entry = replace(_entry(Role.PROPERTY, Mask.COLUMN), properties=(key,))
                self._add(
                    (*_spellings(prop), *qualified(prop, self._vocabulary)), entry, plural=True
                )

    def _add_cues(self) -> None:
        for section in ("plain", "firm", "soft"):
            for role, words in _words()[section].items():
                entry = _entry(Role(role), firm=section == "firm")
                self._add(words.split(", "), entry, plural=role == Role.PROJECT)
        for topic, words in _words()["topics"].items():
            self._add(words.split(", "), replace(_entry(Role.PROPERTY), topic=topic), plural=True)
        for unit in self._ontology.units.values():
            entry = replace(
                _entry(Role.UNIT, firm=unit.dimension in ("area", "power")), unit=unit.key
            )
            self._add((unit.label.zh, unit.label.en, *unit.spellings), entry)

    def _add_properties(self) -> None:
        known = self._ontology.properties
        for key in sorted(known, key=lambda key: key not in self._catalog.properties):
            entry = replace(_entry(Role.PROPERTY), properties=(key,), topic=TOPIC_OF.get(key))
            entry.firm = entry.topic is not None or key in self._catalog.properties
            headers = (
                self._catalog.properties[key].headers if key in self._catalog.properties else ()
            )
            spellings = (
                *_spellings(known[key]),
                *(h for h in headers if len(h) > 2 and key != "name"),
            )
            if key == "type_1":  # a plain 用海类型 asks for both levels
                general = (words for words in spellings if not _FIRST_LEVEL.search(words))
                self._add(general, replace(entry, properties=()), plural=True)
            self._add(spellings, entry, plural=True)

    def _add_values(self) -> None:
        """The table's own spellings; of a value that no code list has, its translations too."""
        for key, values in self._catalog.spellings.items():
            prop = self._catalog.properties[key]
            for value, texts in values.items():
                if prop.kind is Kind.ORGANIZATION:
                    entry = replace(_entry(Role.VALUE, Mask.ORG), senses=(Sense(key, (value,)),))
                    short = [_LEGAL_FORM.sub("", normalise(text)) for text in texts]
                    self._add(texts + [s for s in short if s.isascii() and " " in s], entry)
                elif prop.code_list and value in self._ontology.terms:
                    self._add(texts, self._term_entry(prop.code_list, self._ontology.terms[value]))
                elif value not in ("yes", "no"):
                    self._add_own_value(prop, value, texts)

    def _add_own_value(self, prop: Property, value: str, texts: list[str]) -> None:
        place = prop.code_list in ("place", "country") or prop.key == "town"
        sense = Sense(prop.key, (value,), place=place)
        entry = replace(_entry(Role.VALUE, Mask.PLACE if place else Mask.VALUE), senses=(sense,))
        if len(value) == 1 or value.isdigit():
            texts = [f"{word} {value}" for word in column_words(prop, self._vocabulary)]
            texts += [value + ending for ending in "类级等型区" if ending in prop.label.zh]
        spellings = [word for text in texts for word in (text, *self._vocabulary.alike(text))]
        for code_list in ("place", "country", "status", "type"):
            if term := self._ontology.find_term(code_list, texts[0]):
                spellings += _spellings(term)
        self._add(spellings, entry, plural=True)

    def _add_terms(self) -> None:
        lists = [
            (name, self._ontology.terms[key])
            for name, keys in self._ontology.code_lists.items()
            for key in keys
            if name in self._code_lists
        ]
        entries = [(term, self._term_entry(name, term)) for name, term in lists]
        for term, entry in entries:
            labels = (term.label.zh, term.label.en)
            self._add(
                self._unclaimed(labels) if entry.mask is Mask.VALUE else labels,
                entry,
                plural=entry.mask is Mask.VALUE,
            )
        for term, entry in entries:
            self._add(
                self._unclaimed(term.synonyms) if entry.mask is Mask.VALUE else term.synonyms,
                entry,
                plural=entry.mask is Mask.VALUE,
            )
            if term.key == "cn":
                self._add(_WHOLE_COUNTRY, entry)

    def _term_entry(self, code_list: str, term: Term) -> Mention:
        place = code_list in ("place", "country")
        keys = (term.key,) if place else self._ontology.narrower(term.key)
        if code_list == "place":
            columns = [self._ontology.places.level(term.key)]
        else:
            columns = [
                key for key, p in self._ontology.properties.items() if p.code_list == code_list
            ]
        entry = replace(_entry(Role.VALUE), terms=() if place else (term.key,))
        if term.key == "cn" and "country" not in self._catalog.properties:
            return _entry(Role.PLAIN)
        values = {column: self._catalog.spellings.get(column, {}) for column in columns}
        # A first-level type is looked for in the first-level column, a second-level in the second.
        ranked = sorted(
            columns[::-1] if term.parent else columns,
            key=lambda c: (
                term.key not in values[c],
                not any(k in values[c] for k in keys),
                not values[c],
            ),
        )
        recorded = any(key in values[ranked[0]] for key in keys)
        entry.senses = (Sense(ranked[0], keys, place=place, recorded=recorded),)
        entry.mask = Mask.PLACE if place else None if code_list in UNMASKED_LISTS else Mask.VALUE
        entry.firm = recorded or entry.mask is not None
        return entry

    def _add_kinds(self, directory: Directory) -> None:
        rows = directory.names.everything.bit_count()
        for kind in self._ontology.kinds.values():
            sense = Sense("name", tuple(map(normalise, kind.in_names)), contains=True)
            fitting = directory.fitting([sense]).bit_count()
            entry = replace(
                _entry(Role.VALUE, Mask.VALUE), senses=(replace(sense, recorded=fitting > 0),)
            )
            if (
                fitting > _NEARLY_ALL * rows
            ):  # in a table of wind farms, "wind farm" is no condition
                entry = _entry(Role.PROJECT, firm=False)
            spellings = [kind.label.zh, kind.label.en, *kind.synonyms]
            if not self._of_sea_use and not fitting:  # here, names say nothing of kinds
                entry = _entry(Role.UNKNOWN)
            self._add(self._unclaimed(spellings), entry, plural=True)

    def _unclaimed(self, spellings: Iterable[str]) -> Iterator[str]:
        """In a table of terminals, "container terminal" is two of its own words, not a kind."""
        return (words for words in spellings if not any(self._own.find(normalise(words))))

    def _add_hints(self) -> None:
        for key, prop in self._catalog.properties.items():
            if prop.custom:
                words = column_words(prop, self._vocabulary)
                words += [f"{word} than" for word in words if _comparative(word, words)]
                for word in words:
                    role = degree_of(word) or Role.PROPERTY
                    entry = replace(
                        _entry(role, firm=role is not Role.PROPERTY),
                        hints=(key,),
                        certainty=_HINTED,
                    )
                    self._add([word], entry, plural=role is Role.PROPERTY)


def _comparative(word: str, related: list[str]) -> bool:
    return word.endswith("er") and word.removesuffix("r") + "st" in related


def _is_own(entry: Mention, catalog: Catalog) -> bool:
    own_value = any(
        catalog.properties[sense.property].custom
        for sense in entry.senses
        if sense.property in catalog.properties
    )
    return own_value or entry.role is Role.PROJECT or entry.mask is Mask.COLUMN


def _spellings(thing: Property | Term) -> tuple[str, ...]:
    return (thing.label.zh, thing.label.en, *thing.synonyms)


def _plural(word: str) -> str:
    if word.endswith("y") and word[-2] not in "aeiou":
        return word[:-1] + "ies"
    return (
        word if word.endswith("s") else word + ("es" if word.endswith(("ch", "sh", "x")) else "s")
    )
