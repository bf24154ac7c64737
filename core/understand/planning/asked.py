"""The columns that a question asks to see."""

import re
from collections.abc import Iterator

from oeqa_bot.core.ontology.model import Kind
from oeqa_bot.core.understand.mention import DOUBTFUL, Mask, Mention, Role
from oeqa_bot.core.understand.planning.question import Question, RefusalError
from oeqa_bot.core.understand.reading import Reason
from oeqa_bot.core.understand.topics import INTENTS

_ANOTHER_REQUEST = re.compile(r"[和与及跟、,&/+?;。]|还有|\b(?:and|plus|also|with)\b")
_SURE_INTENT = 0.7
_LEVELS = ("province", "city", "county")
# In one breath with any of these, a general word is only part of the wording.
_GENERAL = {
    "holder": ("operator", "grant"),
    "location": ("sea_location", "position", "country", *_LEVELS),
    "date": ("start", "end", "term", "grant", "area", "number", "period"),
    "type": ("mode", "nature", "grant", "class", "installation"),
    "term": ("start", "end", "period"),
    "number": ("start", "end", "holder", "area", "term"),
}


def asked_columns(question: Question) -> list[str]:
    """The properties that are left, and any that only a unit asks for."""
    mentions = question.take(Role.PROPERTY)
    best = max((m.certainty for m in mentions), default=0)
    mentions = [
        m
        for m in mentions
        if m.certainty >= min(best, DOUBTFUL)
        or (m.end - m.start > 2 and m.certainty > DOUBTFUL / 2)
    ]
    mentions = [m for m in mentions if m.topic != "personal"] or mentions
    wanted = [m for phrase in _phrases(question, mentions) for m in _meant(question, phrase)]
    keys = [key for mention in wanted for key in question.columns(mention)]
    table = question.table
    levels = [key for key in keys if key in _LEVELS and table.properties[key].derived]
    if (
        len(set(levels)) > 1 or "county" in levels or "location" in keys
    ) and "location" in table.properties:
        keys = ["location" if key in levels else key for key in keys]
    for unit in question.free(Role.UNIT):
        fitting = table.measured_in(unit.unit) if unit.unit else []
        dimension = table.dimension(unit.unit)
        measured = any(table.dimension(table.properties[key].unit) == dimension for key in keys)
        timed = dimension == "time" and any(
            table.properties[k].kind in (Kind.DATE, Kind.YEAR) for k in keys
        )
        if fitting and not measured and not timed:
            keys.append(question.one_of(fitting, unit))
    return keys


def _phrases(question: Question, mentions: list[Mention]) -> Iterator[list[Mention]]:
    phrase: list[Mention] = []
    for mention in mentions:
        gap = question.between(phrase[-1], mention) if phrase else ""
        for name in question.all(Role.NAME):
            gap = gap.replace(question.words(name), "")
        if _ANOTHER_REQUEST.search(gap) or (gap == " " and question.language == "zh"):
            yield phrase
            phrase = []
        phrase.append(mention)
    yield phrase


def _meant(question: Question, phrase: list[Mention]) -> list[Mention]:
    """ "How did the holder get it" has two properties in it, and asks for one."""
    topics = {mention.topic for mention in phrase}
    for topic in topics & INTENTS.keys():
        if question.intents[INTENTS[topic or ""]] > _SURE_INTENT and all(m.topic for m in phrase):
            return [mention for mention in phrase if mention.topic == topic]
    if "of" in question.text[phrase[0].end : phrase[-1].start].split() if phrase else False:
        return phrase[:1]
    exact = ("document", "certificate")
    return [
        m
        for m in phrase
        if not topics.intersection(_GENERAL.get(m.topic or "", ()))
        or (m.properties and m.properties[0] in exact)
    ] or phrase[-1:]


def alternatives(question: Question, about_one: bool) -> list[str]:
    """ "Is it by tender or by auction?" asks for the column that has them."""
    either = bool(question.all(Role.OR))
    values = [m for m in question.free(Role.VALUE) if m.mask is not Mask.ORG or either]
    properties = question.table.properties
    asked = {key for m in question.free(Role.PROPERTY) for key in question.candidates(m)}
    keys: list[str] = []
    for value in values if about_one or either else ():
        columns = [s.property for s in value.senses if s.property in properties and not s.contains]
        shared = [
            c
            for c in columns
            if any(s.property == c for m in values if m is not value for s in m.senses)
        ]
        offered = either and (shared or (about_one and value.start > question.mentions[0].start))
        if not offered and not (about_one and (asked.intersection(columns) or value.topic)):
            continue
        question.use(value)
        if not columns and not asked:
            raise RefusalError(Reason.NO_SUCH_PROPERTY, value, property=value.senses[0].property)
        if columns and not asked.intersection(columns):
            guesses = [m for m in question.free(Role.PROPERTY) if m.certainty < 1]
            if (
                shared
                or not asked
                or (
                    guesses
                    and not any(
                        asked.intersection(question.candidates(m))
                        for m in question.free(Role.PROPERTY)
                        if m.certainty == 1
                    )
                    and value.topic
                    and len(values) == 1
                    and not either
                )
            ):
                keys += (shared or columns)[:1]
                question.use(*(guesses if not shared else ()))
    return keys
