"""Messages that change the last question: "and in Zhejiang?", 换成亩, "the second one", "map"."""

import re

from msgspec.structs import replace

from oeqa_bot.core.ontology.model import Kind, Level
from oeqa_bot.core.query.plan import (
    Among,
    Check,
    Condition,
    Describe,
    Figure,
    Is,
    Names,
    Not,
    Output,
    Plan,
    Selection,
    Shares,
)
from oeqa_bot.core.understand.mention import EXTREMES, Mask, Role
from oeqa_bot.core.understand.names.marks import MARK
from oeqa_bot.core.understand.planning.asked import asked_columns
from oeqa_bot.core.understand.planning.clause import (
    SUBJECT,
    all_of,
    any_of,
    combine,
    conjuncts,
    family,
)
from oeqa_bot.core.understand.planning.measures import measure_of, ranking_cue, top_of
from oeqa_bot.core.understand.planning.question import Question, RefusalError
from oeqa_bot.core.understand.planning.selection import (
    clauses_of,
    earlier_selection,
    for_level,
    select,
)
from oeqa_bot.core.understand.planning.subjects import remembered, single
from oeqa_bot.core.understand.reading import Reason

_ALSO = re.compile(r"加上|也要|也算|算上|\b(?:add|plus|include|including)\b")
_LAST_ONE = re.compile(r"最后(?:一|那)个|\blast one\b")
_FIRST_ONE = re.compile(r"头一个|前一个|前者|\b(?:first|former)\b")


def plan_again(question: Question) -> Plan:
    context = question.context
    if context is None or context.plan is None:
        raise RefusalError(Reason.NO_SUBJECT)
    plan = replace(context.plan, page=0, view="text")
    if picked := _picked(question, plan) or _sibling(question, plan):
        return picked
    if not question.mentions:
        raise RefusalError(Reason.UNCLEAR)
    plan = _with_new_rank(question, plan)
    one_project = isinstance(plan.selection.where, Among) and context.matched == 1
    clauses = clauses_of(question, one_each=one_project)
    if (
        one_project
        and clauses
        and all(c.first.mask is Mask.PLACE for c in clauses)
        and not isinstance(plan.output, Check)
    ):
        rows = question.table.directory.fitting(s for c in clauses[-1:] for s in c.first.senses)
        return replace(
            plan, selection=Selection(single(question, [c.first for c in clauses], rows))
        )
    old = list(conjuncts(plan.selection.where))
    # In "not A, I meant B" and "change A to B", A is only being taken back.
    families = [family(question.table, c.condition) for c in clauses]
    clauses = [
        c for c, kind in zip(clauses, families, strict=True)
        if not (c.condition in old and families.count(kind) > 1 and not question.says(_ALSO))
    ]  # fmt: skip
    by_row = isinstance(plan.output, Figure) and plan.output.function != "count"
    for condition in combine(
        question, clauses, per_project=plan.selection.level is Level.PROJECT and not by_row
    ):
        plan = _with_condition(question, plan, condition)
    return replace(plan, output=_with_new_columns(question, plan))


def _picked(question: Question, plan: Plan) -> Plan | None:
    """ "The second one" of a list asks about that project; of a grouping, for that group's list."""
    assert question.context is not None
    ordinals = [m for m in question.free(Role.NUMBER) if m.ordinal and m.number]
    if question.says(_LAST_ONE) or question.says(_FIRST_ONE):
        index = -1 if question.says(_LAST_ONE) else 0
        question.take(*EXTREMES, Role.NUMBER)
    elif ordinals and not question.free(*EXTREMES) and ordinals[0].number:
        index = int(ordinals[0].number) - 1
        question.use(ordinals[0])
    else:
        return None
    shown, labels, top = question.context.shown, question.context.labels, plan.selection.top
    if top and top.limit == 1 and index > 0:
        return replace(plan, selection=replace(plan.selection, top=replace(top, skip=index)))
    if labels and index < len(labels):
        key, value = labels[index]
        return Plan(Selection(all_of([plan.selection.where, Is(key, (value,))])), Names())
    if index >= len(shown) or not shown:
        raise RefusalError(Reason.NO_SUBJECT, *ordinals)
    asked = tuple(asked_columns(question))
    output = Describe(asked) if asked or not isinstance(plan.output, Describe) else plan.output
    return Plan(Selection(shown[index], plan.selection.level), output, plan.unit)


def _sibling(question: Question, plan: Plan) -> Plan | None:
    """After a question about a 200MW project, "the 300MW one" is its sibling."""
    numbers, directory = question.free(Role.NUMBER), question.table.directory
    mark = MARK.match(question.text, numbers[0].start) if numbers else None
    if (
        not mark
        or not isinstance(plan.selection.where, Among)
        or isinstance(plan.output, Check)
        or question.all(Role.NAME)
    ):
        return None
    rows = directory.siblings(directory.rows_of(plan.selection.where), mark[0])
    mentions = [m for m in question.free() if m.overlaps(*mark.span())]
    question.use(*mentions)
    return replace(
        _with_subject(plan, single(question, mentions, rows)),
        output=_with_new_columns(question, plan),
    )


def _with_new_rank(question: Question, plan: Plan) -> Plan:
    """ "And the smallest?", "top five instead"."""
    cue, output, selection = ranking_cue(question), plan.output, plan.selection
    if cue is None:
        return plan
    plain = question.words(cue) in ("top", "前")
    if isinstance(output, Figure) and output.by:
        top = top_of(question, cue, None)
        top = replace(top, descending=output.top.descending) if plain and output.top else top
        return replace(plan, output=replace(output, top=top, labels_only=top.limit is not None))
    named = any(
        question.of_kind(m, Kind.QUANTITY, Kind.DATE, Kind.YEAR)
        for m in question.free(Role.PROPERTY)
    )
    old = selection.top
    key = old.property if old and not named else measure_of(question, cue, question.words(cue))
    top = top_of(question, cue, for_level(question, key, selection.level) if key else None)
    top = replace(top, descending=old.descending) if plain and old else top
    output = output if isinstance(output, Describe) else Names()
    return replace(plan, selection=replace(selection, top=top), output=output)


def _with_condition(question: Question, plan: Plan, new: Condition) -> Plan:
    """A condition takes the place of one of its family, or else narrows the set."""
    table, kind = question.table, family(question.table, new)
    if isinstance(plan.output, Check) and plan.output.claim and kind != SUBJECT:
        return replace(plan, output=Check(new))
    old = conjuncts(plan.selection.where)
    if isinstance(new, Among):
        return _with_subject(plan, new)
    rivals = [c for c in old if family(table, c) == kind]
    if isinstance(new, Not) or question.all(Role.THOSE):
        rivals = [c for c in rivals if isinstance(new, Not) and c == new.condition]
    elif question.says(_ALSO) and rivals:
        new = any_of([all_of(rivals) or new, new])
    where = all_of([*(c for c in old if c not in rivals), new])
    return replace(plan, selection=replace(plan.selection, where=where))


def _with_subject(plan: Plan, new: Among) -> Plan:
    old = conjuncts(plan.selection.where)
    if any(isinstance(c, Shares) for c in old):
        swapped = (
            replace(c, other=Selection(new)) if isinstance(c, Shares)
            else Not(new) if isinstance(c, Not) and isinstance(c.condition, Among)
            else c
            for c in old
        )  # fmt: skip
        return replace(plan, selection=replace(plan.selection, where=all_of(swapped)))
    about_one = any(isinstance(c, Among) for c in old) or isinstance(plan.output, Describe)
    if not about_one:
        return Plan(Selection(new), Describe())
    same_level = any(isinstance(c, Among) and bool(c.parts) == bool(new.parts) for c in old)
    level = plan.selection.level if same_level else Level.PROJECT if new.projects else Level.PART
    return replace(plan, selection=Selection(new, level))


def _with_new_columns(question: Question, plan: Plan) -> Output:
    """ "And the holder?", "by city instead"."""
    output, level = plan.output, plan.selection.level
    mentions = question.free(Role.PROPERTY)
    if not mentions:
        return output
    if not isinstance(output, Figure):
        return Describe(
            tuple(dict.fromkeys(for_level(question, k, level) for k in asked_columns(question)))
        )
    for mention in mentions:
        if keys := question.of_kind(mention, Kind.QUANTITY):
            function = "total" if output.function == "count" else output.function
            output = replace(
                output, function=function, property=for_level(question, keys[0], level)
            )
            question.use(mention)
        elif (output.by or question.all(Role.EACH)) and mention.topic != "parcel":
            output = replace(output, by=question.columns(mention)[0])
            question.use(mention)
        else:
            raise RefusalError(Reason.UNCLEAR, mention)
    return output


def plan_view(question: Question) -> Plan:
    """The next page; or a map or a file, of the last answer or of the projects now named."""
    earlier = question.context.plan if question.context else None
    if question.operation == "more":
        if earlier is None:
            raise RefusalError(Reason.NO_SUBJECT)
        question.take(Role.NUMBER)
        return replace(earlier, page=earlier.page + 1)
    question.use(
        *(
            m
            for m in question.free(Role.PROPERTY)
            if m.topic in ("location", "sea_location", "position")
        )
    )
    clauses = clauses_of(question)
    if question.operation == "download" and earlier and not clauses:
        return replace(earlier, page=0, view="file")
    if question.all(Role.IT) and not clauses and question.context and question.context.matched == 1:
        selection = Selection(remembered(question))
    elif not clauses and not question.all(Role.PROJECT) and (before := earlier_selection(question)):
        selection = before
    else:
        selection = select(question, clauses, Level.PROJECT)
    return Plan(selection, Names(), view="map" if question.operation == "map" else "file")
