"""Dictionary entries by spelling. Of two that are spelt alike, the first says what the word is."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from oeqa_bot.core.ontology.model import ProjectKind, Property, Term
from oeqa_bot.core.understand.matcher import key_of
from oeqa_bot.core.understand.mention import Mask, Mention, Role

_ENGLISH_NOUN = re.compile(r"(?:[a-z]{3}|[a-z]-[a-z]{2})$", re.IGNORECASE)


def entry(role: Role, mask: Mask | None = None, firm: bool = True) -> Mention:
    return Mention(0, 0, role, mask, firm)


def spellings_of(thing: Property | Term | ProjectKind) -> tuple[str, ...]:
    return (thing.label.zh, thing.label.en, *thing.synonyms)


class Entries(dict[str, Mention]):
    def add(self, spellings: Iterable[str], new: Mention, plural: bool = False) -> None:
        spellings = list(spellings)
        if plural:
            spellings += [
                _plural(words.lower()) for words in spellings if _ENGLISH_NOUN.search(words)
            ]
        for key in dict.fromkeys(map(key_of, spellings)):
            if first := self.get(key):
                _add_senses(first, new)
            else:
                self[key] = replace(new)


def _add_senses(first: Mention, new: Mention) -> None:
    """Senses that some row has come first."""
    senses = dict.fromkeys((*first.senses, *new.senses))
    first.senses = tuple(sorted(senses, key=lambda sense: not sense.recorded))
    first.terms += new.terms
    first.hints = tuple(dict.fromkeys((*first.hints, *new.hints)))
    if first.role is new.role is Role.PROPERTY and not first.topic and not first.mask:
        first.properties += new.properties


def _plural(word: str) -> str:
    if word.endswith("y") and word[-2] not in "aeiou":
        return word[:-1] + "ies"
    if word.endswith("s"):
        return word
    return word + ("es" if word.endswith(("ch", "sh", "x")) else "s")
