"""The rows that a question is about: its own conditions, and those that it carries over."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from oeqa_bot.core.ontology.model import Level
from oeqa_bot.core.query.plan import (
    Among,
    And,
    Check,
    Compare,
    Condition,
    Describe,
    Difference,
    Figure,
    Is,
    Names,
    Not,
    Or,
    Plan,
    Selection,
    Share,
)
from oeqa_bot.core.understand.mention import EXTREMES, Mask, Role
from oeqa_bot.core.understand.planning.bounds import bound_clauses
from oeqa_bot.core.understand.planning.clause import (
    PLACE,
    Clause,
    all_of,
    combine,
    conjuncts,
    family,
    leaves,
    negate,
    property_of,
)
from oeqa_bot.core.understand.planning.question import Question, RefusalError
from oeqa_bot.core.understand.planning.subjects import (
    comparison_clauses,
    hop_clauses,
    locality_clauses,
    name_clauses,
    remembered,
    resolve,
)
from oeqa_bot.core.understand.planning.values import (
    empty_clauses,
    flag_clauses,
    recorded_clauses,
    value_clauses,
)
from oeqa_bot.core.understand.reading import Reason

EVERYTHING = re.compile(
    r"全部|所有|全[库表国]|整个|总共|一共|国内|库里|表里|台账|登记|\b(?:all|overall|whole|entire|register|database|table|anywhere|in total)\b"
)
_REGARDLESS = re.compile(
    r"(?:(?:不管|不论|无论|不分|不限)(?:是?什么|啥|哪种)?|所有|全部|\b(?:regardless of|irrespective of|whatever|any|all)(?: the| their)? )$"
)
_THERE = re.compile(r"那[里边儿]|当地|(?<!\bare )(?<!\bis )(?<!\bwere )\bthere\b(?! (?:is|are))")


def clauses_of(question: Question, one_each: bool = False) -> list[Clause]:
    """Every condition in the question, in its order, each knowing whether it is negated."""
    question.use(
        *(
            m
            for m in question.free(Role.PROPERTY)
            if m.topic in ("status", "type", "mode", "nature")
            and question.operation != "lookup"
            and _REGARDLESS.search(question.text[: m.start])
        )
    )
    clauses = [
        *hop_clauses(question),
        *comparison_clauses(question),
        *name_clauses(question, one_each),
    ]
    clauses += [*empty_clauses(question), *bound_clauses(question), *value_clauses(question)]
    clauses += locality_clauses(question)
    if question.operation != "lookup" or question.free(*EXTREMES):
        clauses += flag_clauses(question)
        clauses += recorded_clauses(question)
    if not question.free(*EXTREMES):
        clauses += [
            Clause(resolve(question, m), m, m) for m in question.free(Role.NUMBER) if m.ordinal
        ]
    clauses.sort(key=lambda clause: clause.first.start)
    negate(question, clauses)
    _besides(question, clauses)
    return clauses


def _besides(question: Question, clauses: list[Clause]) -> None:
    """ "Which other projects in 江苏, besides X?" leaves X out."""
    for cue in question.take(Role.OTHER):
        named = [c for c in clauses if isinstance(c.condition, Among)]
        if named and len(clauses) > 1:
            named[0].negated = True
        elif (named or not clauses) and question.operation != "lookup":
            raise RefusalError(Reason.UNUSED_WORDS, cue)
        elif question.words(cue) in ("besides", "apart from", "之外", "以外", "除了") and clauses:
            min(clauses, key=lambda c: abs(c.first.start - cue.start)).negated = True


def earlier_selection(question: Question) -> Selection | None:
    """What "those" are: a ranking leaves the ones that it showed, anything else its conditions."""
    plan = question.context.plan if question.context else None
    if plan is None:
        return None
    if plan.selection.top and plan.selection.top.limit:
        return Selection(remembered(question), plan.selection.level)
    if (
        isinstance(plan.output, Figure)
        and plan.output.top
        and question.context
        and len(question.context.labels) == 1
    ):
        key, value = question.context.labels[0]
        return replace(plan.selection, where=all_of([plan.selection.where, Is(key, (value,))]))
    return replace(plan.selection, top=None)


def carried(question: Question, clauses: list[Clause]) -> Selection | None:
    """The earlier rows that this question is asked of, if it points back to them or has none of its own."""
    earlier = earlier_selection(question)
    pointers = [
        m
        for m in question.take(Role.THOSE, Role.IT)
        if not any(c.last.end <= m.start for c in clauses)
    ]
    here = question.says(_THERE)
    if any(isinstance(c.condition, Among) and not c.negated for c in clauses):
        return None
    if earlier is None:
        pointers = [
            m
            for m in pointers
            if not clauses or m.firm or m.role is Role.IT and len(question.words(m)) > 2
        ]
        if (
            pointers
            and not question.says(EVERYTHING)
            and not _means_the_table(question, pointers[0].start)
        ):
            raise RefusalError(Reason.NO_SUBJECT, *pointers)
        return None
    if here:
        places = (c for c in conjuncts(earlier.where) if family(question.table, c) == PLACE)
        return Selection(all_of(places) or earlier.where)
    if pointers:
        return earlier
    several = question.context is not None and question.context.matched > 1
    silent = not clauses and not question.says(EVERYTHING) and not question.all(Role.EACH)
    fresh = question.all(Role.PROJECT) and not question.all(*EXTREMES)
    of_parts = any(m.topic == "parcel" for m in question.all(Role.PROPERTY))
    of_one = question.operation in ("count", "total") and not question.all(*EXTREMES)
    return earlier if silent and not fresh and (several or of_parts or of_one) else None


def _means_the_table(question: Question, position: int) -> bool:
    """With nothing said before, "这里面" can only be the table itself."""
    return question.operation != "lookup" and question.text.startswith(
        ("这里", "里面", "这些", "these", "of these", "其中"), position
    )


def select(
    question: Question, clauses: list[Clause], level: Level, by_row: bool = False
) -> Selection:
    """With `by_row`, conditions on parts choose the parts that a figure adds up."""
    earlier = carried(question, clauses)
    conditions = combine(question, clauses, per_project=level is Level.PROJECT and not by_row)
    if earlier and earlier.level is Level.PART and not question.all(Role.PROJECT):
        level = Level.PART
    where = all_of([earlier.where if earlier else None, *conditions])
    if where and (level is Level.PART or _has_other_part_condition(question, where)):
        where = _row_by_row(question, where, level)
    return Selection(where, level)


def _has_other_part_condition(question: Question, where: Condition) -> bool:
    properties = question.table.properties
    keys = (
        property_of(leaf)
        for leaf in leaves(where)
        if not (isinstance(leaf, Compare) and leaf.whole)
    )
    return any(key in properties and properties[key].level is Level.PART for key in keys if key)


def _row_by_row(question: Question, condition: Condition, level: Level) -> Condition:
    """Of parcels, an area is the parcel's; "operating, over 500 MW" is said of one phase."""
    match condition:
        case And(inner) | Or(inner):
            return type(condition)(tuple(_row_by_row(question, c, level) for c in inner))
        case Not(inner):
            return Not(_row_by_row(question, inner, level))
        case Compare(key, _, float()) if key in question.table.properties:
            return replace(condition, property=for_level(question, key, level), whole=False)
    return condition


def for_level(question: Question, key: str, level: Level) -> str:
    of_parcels = (
        key == "area" and level is Level.PART and "parcel_area" in question.table.properties
    )
    return "parcel_area" if of_parcels else key


def level_of(question: Question) -> Level:
    """Parts, where the question speaks of parcels or phases and the table has them."""
    parts = any(
        m.topic == "parcel" or "parcel_area" in m.properties for m in question.free(Role.PROPERTY)
    )
    return Level.PART if parts and question.table.has_parts else Level.PROJECT


def is_kind(clause: Clause) -> bool:
    return clause.first.mask is Mask.VALUE and any(sense.contains for sense in clause.first.senses)


def named_columns(plan: Plan) -> set[str]:
    return {key for key in _columns(plan) if key}


def _columns(plan: Plan) -> Iterator[str | None]:
    conditions = [plan.selection.where]
    yield plan.selection.top.property if plan.selection.top else None
    match plan.output:
        case Describe(keys):
            yield from keys
        case Names(key) | Difference(key):
            yield key
        case Figure(_, key, by):
            yield from (key, by)
        case Share(where, key):
            conditions.append(where)
            yield key
        case Check(claim):
            conditions.append(claim)
    yield from (
        property_of(leaf) for condition in conditions if condition for leaf in leaves(condition)
    )
