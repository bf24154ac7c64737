"""Conditions from terms, places and organizations, from empty cells and from yes-or-no columns."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from oeqa_bot.core.ontology.model import Kind
from oeqa_bot.core.query.plan import Condition, Contains, Is, Not, Recorded
from oeqa_bot.core.understand.columns import NO, YES, YES_OR_NO
from oeqa_bot.core.understand.mention import COMPARATORS, Mask, Mention, Role, Sense
from oeqa_bot.core.understand.planning.clause import Clause, any_of
from oeqa_bot.core.understand.planning.question import (
    AmbiguityError,
    Option,
    Question,
    RefusalError,
)
from oeqa_bot.core.understand.reading import Reason
from oeqa_bot.core.understand.topics import PLACES

_BETWEEN = (Role.NOT, Role.OR)
_HAVING = re.compile(r"(?:(?<![所没])有|[填写]了|登记了|\b(?:with|have|has) an? )$")
_FILLED_IN = re.compile(r"(?:记录|信息)?的| (?:recorded|listed|filled|on record|on file)")
_ASKS = ("哪", "什么", "啥", "which ", "what ")


def value_clauses(question: Question) -> Iterator[Clause]:
    for value in question.free(Role.VALUE):
        label = _label_of(question, value)
        senses = _senses(question, value, label)
        question.use(value, label)
        yield Clause(any_of(map(_condition, senses)), value, value)


def _condition(sense: Sense) -> Condition:
    return (
        Contains(sense.property, sense.keys) if sense.contains else Is(sense.property, sense.keys)
    )


def _label_of(question: Question, value: Mention) -> Mention | None:
    """The property that only says which column the value is in: "mode is X", "run by Y"."""
    skipping = (
        (*_BETWEEN, Role.VALUE, Role.PROJECT) if value.mask is Mask.ORG else (*_BETWEEN, Role.VALUE)
    )
    for step in (-1, 1):
        label = question.beside(value, step, skipping)
        if label is None or label.role is not Role.PROPERTY:
            continue
        before = question.beside(label, -1)
        if (before and before.role is Role.EACH) or question.text[: label.start].rstrip(
            "个些一家种"
        ).endswith(_ASKS):
            continue
        columns = question.candidates(label)
        located = label.topic in ("location", "sea_location") and value.mask is Mask.PLACE
        held = value.mask is Mask.ORG and question.of_kind(label, Kind.ORGANIZATION)
        typed = (
            label.topic in ("type", "mode")
            and value.mask is not Mask.PLACE
            and value.mask is not Mask.ORG
        )
        close = len(question.between(label, value).strip()) <= (
            3 if question.language == "zh" else 12
        )
        if (
            question.operation == "lookup"
            and not held
            and step > 0
            and question.between(label, value).strip()
        ):
            continue
        if held or (
            close
            and (
                located or (typed and step < 0) or any(s.property in columns for s in value.senses)
            )
        ):
            return label
    return None


def _senses(question: Question, value: Mention, label: Mention | None) -> list[Sense]:
    """The senses that the value has here; a row may meet any of them."""
    properties = question.table.properties
    senses = [sense for sense in value.senses if sense.property in properties]
    if not senses:
        wanted = (
            "location"
            if value.senses[0].place and "province" not in properties
            else value.senses[0].property
        )
        raise RefusalError(Reason.NO_SUCH_PROPERTY, value, property=wanted)
    if value.mask is Mask.ORG or properties[senses[0].property].kind is Kind.ORGANIZATION:
        if columns := question.of_kind(label, Kind.ORGANIZATION) if label else []:
            return [Sense(columns[0], tuple(dict.fromkeys(k for s in senses for k in s.keys)))]
        return senses
    if label and (labelled := [s for s in senses if s.property in question.candidates(label)]):
        senses = labelled
    return [_place(question, value, senses)] if senses[0].place else senses[:1]


def _place(question: Question, value: Mention, senses: list[Sense]) -> Sense:
    """Namesakes are told apart by the places beside them, or else by the data."""
    ontology = question.table.ontology
    others = {
        s.keys[0] for m in question.all(Role.VALUE) if m is not value for s in m.senses if s.place
    }
    places = [s for s in senses if s.place]
    places = [s for s in places if others.intersection(ontology.broader(s.keys[0])[1:])] or places
    places = [s for s in places if s.recorded] or places[:1]
    known = [s for s in places if s.keys[0] in ontology.terms] or places[:1]
    widest = [
        s for s in known if not any(o.keys[0] in ontology.broader(s.keys[0])[1:] for o in known)
    ]
    if len({s.keys for s in widest}) == 1:
        return min(widest, key=lambda s: PLACES.index(s.property) if s.property in PLACES else 9)

    def label(sense: Sense) -> str:
        names = [
            ontology.terms[key].label.say(question.language)
            for key in ontology.broader(sense.keys[0])
        ]
        return "".join(names[::-1]) if question.language == "zh" else ", ".join(names)

    raise AmbiguityError([value], [Option(label(s), replace(value, senses=(s,))) for s in widest])


def empty_clauses(question: Question) -> Iterator[Clause]:
    for cue in question.take(Role.EMPTY):
        prop = question.nearest(cue, question.free(Role.PROPERTY))
        if prop is None:
            # A second cue for the same cell ("has no date recorded") adds nothing.
            if len(question.all(Role.EMPTY)) > 1 and cue is not question.all(Role.EMPTY)[0]:
                continue
            raise RefusalError(Reason.UNUSED_WORDS, cue)
        question.use(prop)
        key = question.columns(prop)[0]
        answers = _yes_and_no(question, key)
        stated = answers and len(question.words(cue)) <= 3 and not cue.firm
        yield Clause(Is(key, answers[1]) if answers and stated else Not(Recorded(key)), cue, cue)


def flag_clauses(question: Question) -> Iterator[Clause]:
    """A yes-or-no column that is only mentioned is a condition, and so is a status verb."""
    for prop in question.free(Role.PROPERTY):
        before = question.beside(prop, -1)
        if before and before.role is Role.EACH:
            continue
        columns = question.candidates(prop)
        if len(columns) == 1 and (answers := _yes_and_no(question, columns[0])):
            question.use(prop)
            said_no = (
                question.text[prop.end :]
                .lstrip(" 为是=:")
                .removeprefix("is ")
                .startswith(("否", "no"))
            )
            yield Clause(Is(columns[0], answers[said_no]), prop, prop)
        elif is_status(question, prop):
            question.use(prop)
            yield Clause(_condition(prop.senses[0]), prop, prop)


def recorded_clauses(question: Question) -> Iterator[Clause]:
    """ "With a document number", "without a class": whether the cell is filled in."""
    for prop in question.free(Role.PROPERTY):
        before = question.beside(prop, -1)
        lacking = (
            before is not None
            and question.is_free(before, Role.NOT)
            and len(question.between(before, prop)) <= 4
        )
        having = _HAVING.search(question.text, 0, prop.start) and _FILLED_IN.match(
            question.text, prop.end
        )
        if (lacking or having) and prop.certainty == 1 and prop.topic != "parcel":
            question.use(prop)
            yield Clause(Recorded(question.columns(prop)[0]), prop, prop)


def is_status(question: Question, prop: Mention) -> bool:
    """投产 with no date to go with it, and nothing to rank or group by it, is a status."""
    if not prop.senses or prop.senses[0].property not in question.table.properties:
        return False
    timed = any(unit.unit == "year" for unit in question.free(Role.UNIT))
    neighbours = (question.beside(prop, -1), question.beside(prop, 1))
    ranked = any(
        question.is_free(m, Role.MAX, Role.MIN, *COMPARATORS)
        and m is not None
        and is_about_time(question.words(m))
        for m in neighbours
    )
    yearly = any(
        c in question.words(m) for m in question.free(Role.EACH) for c in ("年", "year", "annual")
    )
    asked = prop.topic == "operator" and any(
        word in question.text for word in ("谁", "哪家", "who")
    )
    return not (timed or ranked or yearly or asked)


def is_about_time(words: str) -> bool:
    return any(
        stem in words
        for stem in (
            "早",
            "晚",
            "迟",
            "新",
            "老",
            "先",
            "最后",
            "最近",
            "最快",
            "earl",
            "late",
            "new",
            "old",
            "young",
            "recent",
            "soon",
            "first",
            "last",
            "next",
            "before",
            "after",
            "chrono",
        )
    )


def _yes_and_no(question: Question, key: str) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
    values = question.table.spellings.get(key, {}).keys()
    if not values or not values <= YES_OR_NO:
        return None
    return tuple(sorted(values & YES or {"yes"})), tuple(sorted(values & NO or {"no"}))
