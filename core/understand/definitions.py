"""Which term or property a person wants explained."""

from oeqa_bot.core.understand.lexicon.lexicon import Lexicon
from oeqa_bot.core.understand.mention import Mention, Role, longest
from oeqa_bot.core.understand.reading import Decline, Define, Reason
from oeqa_bot.core.understand.utterance import Utterance


def definition(utterance: Utterance, lexicon: Lexicon) -> Define | Decline:
    """Where a category is named, general words around it (用海方式) are not asked about."""
    if any(mention.role is Role.NAME and mention.exact for mention in utterance.linked):
        return Decline(Reason.UNCLEAR)
    found = [mention for mention in utterance.linked if mention.terms]
    for start, end, key in lexicon.glossary.find(utterance.text):
        found.append(Mention(start, end, Role.PROPERTY, terms=(key,)))
    found = longest([*found, *(mention for mention in utterance.linked if mention.properties)])
    unknown = [m for m in utterance.mentions if m.role is Role.UNKNOWN and not _explained(m, found)]
    if unknown or not found:
        return Decline(Reason.UNUSED_WORDS if unknown else Reason.UNCLEAR, utterance.quote(unknown))
    specific = [m for m in found if m.terms and not m.terms[0].startswith("glossary:")]
    # Of general words, a short one (用海) is part of the wording unless it is all there is.
    widest = max(mention.end - mention.start for mention in found)
    asked = specific or [
        mention for mention in found if mention.end - mention.start >= min(3, widest)
    ]
    terms = dict.fromkeys(mention.terms[0] for mention in asked if mention.terms)
    properties = dict.fromkeys(mention.properties[0] for mention in asked if not mention.terms)
    return Define(tuple(terms), tuple(properties))


def _explained(unknown: Mention, found: list[Mention]) -> bool:
    """The model's span for a term may be a character too wide."""
    return any(m.start <= unknown.start + 1 and unknown.end - 1 <= m.end for m in found)
