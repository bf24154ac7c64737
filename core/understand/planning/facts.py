"""Plans about particular projects: their properties, whether something holds, how they differ."""

import re

from msgspec.structs import replace

from oeqa_bot.core.ontology.model import Level
from oeqa_bot.core.query.plan import Among, Check, Describe, Difference, Plan, Selection, Shares
from oeqa_bot.core.understand.mention import EXTREMES, Mask, Mention, Role
from oeqa_bot.core.understand.planning.asked import alternatives, asked_columns
from oeqa_bot.core.understand.planning.clause import (
    PLACE,
    Clause,
    all_of,
    any_of,
    combine,
    conjuncts,
    family,
    property_of,
)
from oeqa_bot.core.understand.planning.measures import measure_of, ranking_cue, top_of
from oeqa_bot.core.understand.planning.question import Question, RefusalError
from oeqa_bot.core.understand.planning.selection import (
    clauses_of,
    earlier_selection,
    for_level,
    is_kind,
    select,
)
from oeqa_bot.core.understand.planning.subjects import remembered, single
from oeqa_bot.core.understand.reading import Reason

_SEVERAL = re.compile(
    r"分别|都|各|每|所有|全部|几个项目|\b(?:each|all|every|projects|farms|ones|sites)\b|\w{4}s (?:in|of)\b"
)
_SUMMED = re.compile(r"合计|一共|总共|加起来|之和|\b(?:total|combined|sum|altogether|together)\b")
_OF_ALL = re.compile(r"都|全是|全部|均|\b(?:all|every|both)\b")
_IS_THERE = re.compile(
    r"有吗|有没|有.*[吗么不]|知道|查得到|\b(?:there|have|has|got|know|recorded)\b"
)
_OF_ANY = re.compile(r"有没有|有无|是否有|有.*吗|\b(?:any|there)\b")


def plan_lookup(question: Question) -> Plan:
    pointed = remembered(question) != Among() and question.all(Role.OR)
    asked = alternatives(question, about_one=bool(question.all(Role.NAME, Role.IT) or pointed))
    cue = ranking_cue(question)
    clauses = clauses_of(question, one_each=not question.says(_SEVERAL))
    parts = [m for m in question.free(Role.PROPERTY) if m.topic == "parcel" and not m.properties]
    measure = measure_of(question, cue, question.words(cue)) if cue else None
    others = [m for m in question.free(Role.PROPERTY, Role.UNIT) if m not in parts]
    # "The area of each parcel" asks for areas only.
    of_parcels = any("parcel_area" in m.properties for m in others)
    by_part = (
        bool(of_parcels or (parts and (others or cue)))
        and not question.says(_SUMMED)
        and question.table.has_parts
    )
    question.use(*(parts if others or cue else ()))
    level = Level.PART if by_part else Level.PROJECT
    selection = _subject(question, clauses, level, ranked=cue is not None)
    if cue and measure:
        selection = replace(
            selection, top=top_of(question, cue, for_level(question, measure, level))
        )
    asked += asked_columns(question)
    if not asked and not cue and question.operation == "lookup":
        asked = [
            question.one_of(m.hints, m) for m in question.free(Role.PROJECT) if m.hints
        ]  # who leases X
    if not asked and question.operation == "lookup" and not cue:
        raise RefusalError(Reason.UNCLEAR, *question.free(Role.UNKNOWN))
    if not asked and cue and question.operation == "lookup" and measure:
        asked = [measure]
    level = Level.PART if by_part or _narrows_to_parts(question, selection) else Level.PROJECT
    keys = tuple(dict.fromkeys(for_level(question, key, level) for key in asked))
    named_parts = isinstance(selection.where, Among) and not selection.where.projects
    return Plan(replace(selection, level=Level.PART) if named_parts else selection, Describe(keys))


def _subject(question: Question, clauses: list[Clause], level: Level, ranked: bool) -> Selection:
    named = [c for c in clauses if isinstance(c.condition, Among) and not c.negated]
    if not clauses and not ranked:
        question.take(Role.IT, Role.THOSE)
        earlier = earlier_selection(question)
        if earlier is None or (earlier.where is None and not question.all(Role.THOSE)):
            unknown = question.free(Role.UNKNOWN)
            raise RefusalError(Reason.UNKNOWN_NAME if unknown else Reason.NO_SUBJECT, *unknown)
        pointers = question.all(Role.IT)
        if (
            pointers
            and question.context
            and question.context.matched > 1
            and not question.says(_SEVERAL)
        ):
            return Selection(
                single(
                    question, pointers[:1], question.table.directory.rows_of(remembered(question))
                )
            )
        return replace(earlier, level=level) if level is Level.PART else earlier
    described = [
        c
        for c in clauses
        if not c.negated and (is_kind(c) or family(question.table, c.condition) == PLACE)
    ]
    in_names = [
        c
        for c in clauses
        if not c.negated
        and c.first.role is Role.VALUE
        and question.table.directory.names.phrase(question.words(c.first))
    ]
    whole = described and all(c in described or c in in_names for c in clauses)
    if (
        not named
        and not ranked
        and whole
        and not question.says(_SEVERAL)
        and not question.all(Role.THOSE)
    ):
        return Selection(_described(question, [c.first for c in clauses]), level)
    return select(question, clauses, level, by_row=True)


def _described(question: Question, mentions: list[Mention]) -> Among:
    """A place and a kind can stand for a name: "the Cangnan wind farm"."""
    if unknown := question.free(Role.UNKNOWN):
        raise RefusalError(
            Reason.UNKNOWN_NAME, *sorted((*mentions, *unknown), key=lambda m: m.start)
        )
    directory = question.table.directory
    rows = directory.names.everything
    for mention in mentions:
        rows &= directory.fitting(
            s for s in mention.senses if s.place or s.contains
        ) | directory.names.phrase(question.words(mention))
    if (
        question.context
        and (earlier := rows & directory.rows_of(remembered(question)))
        and question.context.matched > 1
    ):
        rows = earlier
    return single(question, mentions, rows)


def _narrows_to_parts(question: Question, selection: Selection) -> bool:
    """ "The area of X's cable" is the area of a parcel."""
    conditions = conjuncts(selection.where)
    named = [c for c in conditions if isinstance(c, Among)]
    by_mode = any(property_of(c) == "mode" for c in conditions)
    return selection.level is Level.PART or any(not c.projects or by_mode for c in named)


def plan_check(question: Question) -> Plan:
    pointer = next(iter(question.free(Role.IT)), None)
    if {m.role for m in question.mentions} - {Role.NAME, Role.IT, Role.PROJECT} == {
        Role.PROPERTY
    } and question.says(_IS_THERE):
        question.operation = "lookup"  # "is there a link for X?" wants the link
        return plan_lookup(question)
    clauses = clauses_of(question, one_each=not question.says(_OF_ALL))
    named = [c for c in clauses if isinstance(c.condition, Among) and not c.negated]
    claims = [c for c in clauses if not any(c is other for other in named)]
    subject = any_of(c.condition for c in named) if named else None
    bare = (
        not question.all(Role.PROJECT, Role.THOSE)
        and not question.says(_OF_ANY)
        and not any(c.first.mask is Mask.ORG for c in claims[:1])
    )
    if (
        subject is None
        and question.context
        and question.context.shown
        and (pointer or (bare and question.context.matched == 1))
    ):
        subject = single(
            question,
            [pointer or clauses[0].first],
            question.table.directory.rows_of(remembered(question)),
        )
        question.take(Role.IT)
    if (
        subject is None
        and bare
        and not question.says(_OF_ALL)
        and len(claims) > 1
        and claims[0].first.mask is Mask.PLACE
    ):
        described = claims[:2] if is_kind(claims[1]) and len(claims) > 2 else claims[:1]
        subject, claims = (
            _described(question, [c.first for c in described]),
            claims[len(described) :],
        )
    if subject is None:
        return _check_of_a_set(question, claims)
    if cue := ranking_cue(question):
        top = top_of(question, cue, measure_of(question, cue, question.words(cue)))
        return Plan(replace(select(question, claims, Level.PROJECT), top=top), Check(subject))
    of_parts = isinstance(subject, Among) and not subject.projects
    level = Level.PART if of_parts else Level.PROJECT
    question.take(Role.IT, Role.THOSE)
    claim = all_of(combine(question, claims, per_project=not of_parts))
    if claim is None and (question.free(Role.PROPERTY) or not question.says(_OF_ANY)):
        raise RefusalError(Reason.UNCLEAR, *question.free(Role.UNKNOWN, Role.PROPERTY))
    if of_parts and claim:
        claim = select(question, claims, level).where
    return Plan(Selection(subject, level), Check(claim))


def _check_of_a_set(question: Question, clauses: list[Clause]) -> Plan:
    """Whether there is any; with 都 or "all", whether the last condition holds of the rest."""
    if question.free(*EXTREMES) or not (clauses or question.all(Role.THOSE)):
        raise RefusalError(Reason.UNCLEAR, *question.free(Role.UNKNOWN, *EXTREMES))
    hop = any(isinstance(c.condition, Shares) for c in clauses)
    if not question.says(_OF_ALL) or hop or not clauses:
        return Plan(select(question, clauses, Level.PROJECT), Check())
    last = family(question.table, clauses[-1].condition)
    claims = [c for c in clauses[1:] if family(question.table, c.condition) == last] or clauses[-1:]
    rest = [c for c in clauses if not any(c is claim for claim in claims)]
    claim = all_of(combine(question, claims, per_project=True))
    return Plan(select(question, rest, Level.PROJECT), Check(claim))


def plan_difference(question: Question) -> Plan:
    names = question.free(Role.NAME)
    cues = question.take(Role.GT, Role.GE, Role.LT, Role.LE, *EXTREMES)
    pair = [single(question, [name], name.named or name.rows, name.near) for name in names]
    question.use(*names)
    if len(pair) < 2 and question.context and len(pair) + len(question.context.shown) == 2:
        pair += question.context.shown
    if len(pair) != 2:
        raise RefusalError(Reason.UNCLEAR, *question.free(Role.VALUE, Role.UNKNOWN))
    anchor = cues[0] if cues else names[0] if names else question.mentions[0]
    key = measure_of(question, anchor, " ".join(map(question.words, cues)))
    return Plan(Selection(any_of(pair)), Difference(key))
