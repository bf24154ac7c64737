"""Conditions with their places in the message, and how "and", "or" and "not" join them."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec import Struct

from oeqa_bot.core.knowledge.catalog import PLACES
from oeqa_bot.core.ontology.model import Kind, Level
from oeqa_bot.core.query.plan import Among, And, Compare, Condition, Is, Not, Or, Some
from oeqa_bot.core.understand.mention import Mention, Role
from oeqa_bot.core.understand.planning.question import Question, RefusalError, Table
from oeqa_bot.core.understand.reading import Reason

SUBJECT, PLACE = "subject", "place"
_FOLLOWS_ITS_OBJECT = re.compile(
    "以外|之外|除外|去掉|剔除|排除掉|不算|不要|不看|^外$|excluded|aside"
)
_LISTING = re.compile(
    r"[ ,、/&+]*(?:和|与|及|以及|跟|加上?|还有|或者?|或是|还是|and|or|nor|plus|vs\.?)?[ ,]*(?:在|是|in|by|the)? ?"
)
_ALL_AT_ONCE = re.compile(r"同时|既|又有|兼有|都有|都用|\bboth\b|as well as|at the same time")
_AND = re.compile(r"和|与|及|且|\band\b")


class Clause(Struct):
    condition: Condition
    first: Mention
    last: Mention
    negated: bool = False


def leaves(condition: Condition) -> Iterator[Condition]:
    if isinstance(condition, And | Or):
        for inner in condition.conditions:
            yield from leaves(inner)
    elif isinstance(condition, Not | Some):
        yield from leaves(condition.condition)
    else:
        yield condition


def property_of(condition: Condition) -> str | None:
    leaf = next(leaves(condition))
    return None if isinstance(leaf, Among | And | Or | Not | Some) else leaf.property


def family(table: Table, condition: Condition) -> str:
    """Conditions of one family are alternatives: two places, two types, two holders."""
    key = property_of(condition)
    if key is None:
        return SUBJECT
    if key in (*PLACES, "town", "location"):
        return PLACE
    if key in table.properties and table.properties[key].kind is Kind.ORGANIZATION:
        return "organization"
    return "type" if key in ("type_1", "type_2") else key


def all_of(conditions: Iterable[Condition | None]) -> Condition | None:
    found = tuple(dict.fromkeys(inner for c in conditions for inner in conjuncts(c)))
    return And(found) if len(found) > 1 else next(iter(found), None)


def any_of(conditions: Iterable[Condition]) -> Condition:
    found = tuple(dict.fromkeys(conditions))
    named = [c for c in found if isinstance(c, Among)]
    if len(named) == len(found) > 1:
        return Among(
            tuple(p for c in named for p in c.projects), tuple(p for c in named for p in c.parts)
        )
    return Or(found) if len(found) > 1 else found[0]


def conjuncts(condition: Condition | None) -> tuple[Condition, ...]:
    if isinstance(condition, And):
        return condition.conditions
    return () if condition is None else (condition,)


def negate(question: Question, clauses: list[Clause]) -> None:
    """Gives each "not" its clause, and those listed with it."""
    for cue in question.take(Role.NOT):
        before = [c for c in clauses if c.last.end <= cue.start]
        after = [c for c in clauses if c.last.end > cue.start]
        backwards = (
            _FOLLOWS_ITS_OBJECT.search(question.words(cue))
            and before
            and (
                not after
                or len(question.between(before[-1].last, cue))
                <= len(question.between(cue, after[0].first)) + 3
            )
        )
        scope = before[::-1] if backwards else after
        if not scope:
            raise RefusalError(Reason.UNUSED_WORDS, cue)
        scope[0].negated = True
        for near, far in pairwise(scope):
            if not _listed(question, near, far) or (
                _within(question.table, near, far) and not backwards and _narrow_instead(near, far)
            ):
                break
            far.negated = True


def _narrow_instead(wide: Clause, narrow: Clause) -> bool:
    """ "Not in 江苏盐城" leaves out 盐城 alone."""
    wide.negated, narrow.negated = False, True
    wide.condition = And(())
    return True


def _listed(question: Question, a: Clause, b: Clause) -> bool:
    a, b = sorted((a, b), key=lambda clause: clause.first.start)
    same = family(question.table, a.condition) == family(question.table, b.condition)
    gap = question.between(a.last, b.first)
    return (
        same
        and bool(_LISTING.fullmatch(gap))
        and not gap.endswith("是")
        or (same and gap in ("或是", "还是"))
    )


def _within(table: Table, wide: Clause, narrow: Clause) -> bool:
    """Whether one clause only says where the other lies: 江苏 before 盐城, a type before its subtype."""
    a, b = wide.condition, narrow.condition
    if not isinstance(a, Is) or not isinstance(b, Is) or family(table, a) != family(table, b):
        return False
    terms = table.ontology.terms
    if a.keys[0] in terms and b.keys[0] in terms and a.property != "country":
        return a.keys[0] in table.ontology.broader(b.keys[0])[1:]
    inside = table.directory.having(b.keys[0])
    return (
        a.property != b.property
        and bool(inside)
        and not inside & ~table.directory.having(a.keys[0])
    )


def combine(question: Question, clauses: list[Clause], per_project: bool) -> list[Condition]:
    """The conditions that must all hold.

    With `per_project`, "without reclamation" means in no parcel, and "both A and B" in any two.
    """
    table = question.table
    clauses = [c for c in clauses if c.condition != And(())]
    clauses = [
        c
        for c in clauses
        if c.negated or not any(_within(table, c, o) and not o.negated for o in clauses)
    ]
    ors = question.take(Role.OR)
    groups: list[list[Clause]] = []
    for clause in clauses:
        group = next(
            (g for g in groups if _alternatives(question, g[-1], clause, ors, g is groups[-1])),
            None,
        )
        if group is None:
            groups.append([clause])
        else:
            group.append(clause)
    return [_joined(question, group, ors, per_project) for group in groups]


def _or_between(a: Clause, b: Clause, ors: list[Mention]) -> bool:
    return any(a.last.end <= cue.start < b.first.start for cue in ors)


def _alternatives(
    question: Question, a: Clause, b: Clause, ors: list[Mention], adjacent: bool
) -> bool:
    if a.negated and b.negated:
        return False
    if adjacent and _or_between(a, b, ors):
        return True
    if (
        a.negated
        or b.negated
        or family(question.table, a.condition) != family(question.table, b.condition)
    ):
        return False
    first, second = next(leaves(a.condition)), next(leaves(b.condition))
    if isinstance(first, Compare) and isinstance(second, Compare):
        # Two bounds make one range, but two years are alternatives.
        return all(
            isinstance(c.condition, And) or leaf.operator == "="
            for c, leaf in ((a, first), (b, second))
        )
    touching = not question.between(a.last, b.first).strip()
    return not (touching and property_of(a.condition) == "name")


def _joined(
    question: Question, group: list[Clause], ors: list[Mention], per_project: bool
) -> Condition:
    def of_parts(condition: Condition) -> bool:
        prop = question.table.properties.get(property_of(condition) or "")
        return (
            per_project and prop is not None and prop.level is Level.PART and prop.key != "status"
        )

    def signed(clause: Clause) -> Condition:
        if not clause.negated:
            return clause.condition
        categorical = isinstance(next(leaves(clause.condition)), Is)
        return Not(
            Some(clause.condition)
            if categorical and of_parts(clause.condition)
            else clause.condition
        )

    conditions = [signed(clause) for clause in group]
    if len(group) > 1 and not _or_between(group[0], group[-1], ors) and _together(question, group):
        return And(tuple(Some(c) if of_parts(c) else c for c in conditions))
    return any_of(conditions)


def _together(question: Question, group: list[Clause]) -> bool:
    """A project lies in one place, but it can have two modes or two owners at once."""
    kind = family(question.table, group[0].condition)
    if kind in (PLACE, SUBJECT):
        return False
    listed_with_and = _AND.search(question.between(group[0].last, group[-1].first))
    separately = question.all(Role.EACH, Role.MAX, Role.MIN) or question.operation == "total"
    return question.says(_ALL_AT_ONCE) or (
        kind == "mode" and bool(listed_with_and) and not separately
    )
