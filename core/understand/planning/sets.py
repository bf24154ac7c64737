"""Plans about sets: lists, rankings, counts, totals, averages and shares, whole or by group."""

import re

from msgspec.structs import replace

from oeqa_bot.core.ontology.model import Kind, Level
from oeqa_bot.core.query.plan import Among, Describe, Figure, Function, Names, Operator, Plan, Share
from oeqa_bot.core.understand.mention import DOUBTFUL, EXTREMES, Mask, Mention, Role
from oeqa_bot.core.understand.planning.asked import asked_columns
from oeqa_bot.core.understand.planning.bounds import comparator_of
from oeqa_bot.core.understand.planning.clause import Clause, all_of, combine, family, property_of
from oeqa_bot.core.understand.planning.measures import (
    COUNTING,
    measure_of,
    named_measure,
    ranking_cue,
    top_of,
)
from oeqa_bot.core.understand.planning.question import Question, RefusalError
from oeqa_bot.core.understand.planning.selection import (
    clauses_of,
    for_level,
    is_kind,
    level_of,
    named_columns,
    select,
)
from oeqa_bot.core.understand.reading import Reason

_GROUPABLE = (Kind.TERM, Kind.ORGANIZATION)
_ASKING = re.compile(
    r"(?:哪[一几]?[个些家种类]?|什么|啥|几[个家种类]|多少[个家种类]?|\b(?:which|what|many|of))(?: different| distinct)? ?$"
)
_ASKS_ITSELF = re.compile(r"谁|哪|\bwho|\bwhich|\bwhere")
_TALLY = re.compile(r"数|个数| count")
_AVERAGE = re.compile(r"平均|均值|\b(?:average|mean|avg)\b")
_TOTAL = re.compile(r"总|合计|累计|\b(?:total|combined|sum)\b")
_WITH_COLUMNS = re.compile(
    r"分别|各|及其|附上|带上|以及|顺便|\b(?:with|and) (?:its|their|each)\b|\beach\b"
)
_YEARLY = re.compile(r"年|year|annual")
_SEPARATELY = re.compile(r"分别|各|\b(?:respectively|versus|vs|separately)\b")


def _groupable(question: Question, mention: Mention) -> bool:
    return bool(question.of_kind(mention, *_GROUPABLE)) or mention.topic == "location"


def _group_column(question: Question, mention: Mention, clauses: list[Clause]) -> str:
    """A place is grouped at the level below the one that the question is in."""
    question.use(mention)
    if mention.topic != "location":
        return question.columns(mention)[0]
    levels = [key for key in ("province", "city", "county") if key in question.table.properties]
    given = {property_of(clause.condition) for clause in clauses}
    below = [key for i, key in enumerate(levels) if not given.intersection(levels[i:])]
    return question.one_of((below or levels)[:1], mention)


def _target(question: Question, clauses: list[Clause]) -> Mention | None:
    """What is listed or counted: the noun that the question word points at, or else the head noun."""
    nouns = [
        m for m in question.free(Role.PROPERTY) if m.topic == "parcel" or _groupable(question, m)
    ]
    nouns += question.free(Role.PROJECT) + [c.first for c in clauses if is_kind(c)]
    nouns += [
        m
        for m in question.free(Role.UNIT)
        if m.unit == "year" and question.text[: m.start].endswith(("哪", "哪一", "which ", "what "))
    ]
    nouns.sort(key=lambda mention: mention.start)
    roles = [m for m in nouns if m.topic == "operator"]
    asked = [
        m
        for m in nouns
        if _ASKING.search(question.text[: m.start])
        and not question.text[: m.start].endswith(" of ")
    ]
    asked = asked or [m for m in nouns if _ASKS_ITSELF.search(question.words(m))]
    nouns = (
        [m for m in nouns if m.certainty == 1]
        if question.all(Role.PROJECT)
        and question.language == "en"
        and not ranking_cue(question) is None
        and nouns
        and nouns[0].start == 0
        else nouns
    )
    heads = [
        m
        for m in nouns
        if (m.certainty >= DOUBTFUL)
        and not _TALLY.match(question.text, m.end)
        and not (question.text[: m.start].endswith("number of ") and question.operation == "list")
    ]
    found = (
        asked[0] if asked else None if not heads else heads[-1 if question.language == "zh" else 0]
    )
    if found and found.topic == "holder" and not found.properties and roles:
        question.use(found)  # "which company operates the most"
        return roles[0]
    return found


def _grouping(question: Question, clauses: list[Clause]) -> str | None:
    """The column of 各省 or "by status"; or that of the values in "A and B, separately"."""
    for cue in question.free(Role.EACH):
        if (
            question.operation == "count"
            and question.words(cue).startswith(("不同", "different", "distinct"))
            and not question.says(_SEPARATELY)
            and not question.all(Role.PROJECT)[1:]
            and _ASKING.search(question.text[: cue.start])
        ):
            continue
        nouns = [
            m
            for m in question.free(Role.PROPERTY)
            if _groupable(question, m) or question.of_kind(m, Kind.DATE, Kind.YEAR)
        ]
        after = question.beside(cue, 1)
        yearly = _YEARLY.search(question.words(cue)) or (after and after.unit == "year")
        timed = [m for m in nouns if not _groupable(question, m)]
        if yearly and not timed:
            return question.one_of(question.table.times(), cue)
        if (
            noun := question.nearest(cue, timed if yearly else nouns)
            if not (after in nouns and not yearly)
            else after
        ):
            return _group_column(question, noun, clauses)
    for noun in question.free(Role.PROPERTY):
        if _groupable(question, noun) and question.text.endswith((" by ", "按"), 0, noun.start):
            return _group_column(question, noun, clauses)
    if question.free(Role.EACH) or question.says(_SEPARATELY):
        return _compared_column(question, clauses)
    return None


def _compared_column(question: Question, clauses: list[Clause]) -> str | None:
    """The column of which the question lists several values."""
    keys = [
        property_of(c.condition) for c in clauses if not c.negated and c.first.role is Role.VALUE
    ]
    repeated = [key for key in keys if key and key != "name" and keys.count(key) > 1]
    families = [
        family(question.table, c.condition)
        for c in clauses
        if not c.negated and c.first.role is Role.VALUE
    ]
    if not repeated and len(set(families)) < len(families) and question.says(_SEPARATELY):
        raise RefusalError(Reason.UNCLEAR)
    return repeated[0] if repeated else None


def _having(question: Question) -> tuple[Operator, float] | None:
    """ "Holders with more than three projects"."""
    for number in question.free(Role.NUMBER):
        operator, cues = comparator_of(question, number)
        if (
            number.number is not None
            and not number.ordinal
            and (operator or not ranking_cue(question))
        ):
            question.use(number, *cues)
            return operator or "=", number.number
    return None


def plan_list(question: Question) -> Plan:
    several = len(question.all(Role.NAME)) > 1 or question.all(Role.THOSE)
    question.use(
        *(
            m
            for m in question.free(Role.PROPERTY)
            if several and question.words(m) in ("谁", "谁的", "whose") and ranking_cue(question)
        )
    )
    clauses = clauses_of(question, one_each=len(question.all(Role.NAME)) > 1)
    target, cue = _target(question, clauses), ranking_cue(question)
    if target and target.role is Role.UNIT:
        question.use(target)
        timed = [
            m for m in question.free(Role.PROPERTY) if question.of_kind(m, Kind.DATE, Kind.YEAR)
        ]
        question.use(*timed[:1])
        by = (
            question.columns(timed[0])[0]
            if timed
            else question.one_of(question.table.times(), target)
        )
        return _ranked_groups(question, clauses, by, cue)
    if target and target.role is Role.PROPERTY and target.topic != "parcel":
        if not (cue and _ranks_projects(question, cue, clauses)):
            return _ranked_groups(question, clauses, _group_column(question, target, clauses), cue)
    elif cue and not any(isinstance(c.condition, Among) for c in clauses):
        compared = _compared_column(question, clauses)
        asks_project = target is not None and _ASKING.search(question.text[: target.start])
        if compared and not asks_project and not _ranks_projects(question, cue, clauses):
            return _ranked_groups(question, clauses, compared, cue)
    of_parts = target is not None and target.topic == "parcel" and question.table.has_parts
    level = Level.PART if of_parts else Level.PROJECT
    if of_parts:
        question.use(target)
    selection = select(question, clauses, level)
    if cue:
        if any(
            _groupable(question, m) and question.is_free(question.beside(m, -1), Role.EACH)
            for m in question.free(Role.PROPERTY)
        ):
            raise RefusalError(
                Reason.UNUSED_WORDS, *question.free(Role.EACH), cue
            )  # the largest of each group
        key = for_level(question, measure_of(question, cue, question.words(cue)), selection.level)
        selection = replace(selection, top=top_of(question, cue, key))
    names = Plan(selection, Names())
    if (
        not cue
        and isinstance(selection.where, Among)
        and len(selection.where.projects) == 1
        and not of_parts
        and not any(m.identifier for m in question.all(Role.NAME))
        and not question.all(Role.THOSE)
        and question.operation == "list"
        and any(m.mask is Mask.PROJECT for m in question.all(Role.NAME))
        and not question.free(Role.PROPERTY)
    ):
        raise RefusalError(
            Reason.UNCLEAR, *question.free(Role.UNKNOWN)
        )  # nobody asks which project X is
    known = named_columns(names)
    guessed = [
        m
        for m in question.free(Role.PROPERTY)
        if m.certainty < 1 and not question.says(_WITH_COLUMNS) and m is not target
    ]
    question.use(
        *(
            m
            for m in guessed
            if m.certainty < DOUBTFUL or m.topic not in ("start", "end", "status", "sea_location")
        )
    )
    question.use(
        *(
            m
            for m in question.free(Role.PROPERTY)
            if m.topic == "parcel"
            or known.intersection(question.candidates(m))
            or "name" in m.properties
        )
    )
    if question.free(Role.PROPERTY):
        keys = (for_level(question, key, selection.level) for key in asked_columns(question))
        return Plan(selection, Describe(tuple(dict.fromkeys(keys))))
    return names


def _ranks_projects(question: Question, cue: Mention, clauses: list[Clause]) -> bool:
    """ "Which province has the largest project" ranks projects; "the most projects", provinces."""
    if any(isinstance(c.condition, Among) for c in clauses) and len(question.all(Role.NAME)) > 1:
        return True
    noun = question.beside(
        cue, 1, (Role.NUMBER,) if question.language == "zh" else (Role.NUMBER, Role.VALUE)
    )
    kinds = [c.first for c in clauses if is_kind(c)]
    projects = noun is not None and (noun.role is Role.PROJECT or noun in kinds)
    tallied = noun is not None and (
        _TALLY.match(question.text, noun.end) or "number of" in question.between(cue, noun)
    )
    return projects and not tallied and not COUNTING.search(question.words(cue))


def _ranked_groups(question: Question, clauses: list[Clause], by: str, cue: Mention | None) -> Plan:
    """Which holders or places: all, those with the most, or those with more than so many."""
    having = _having(question)
    level = level_of(question)
    if cue is None and having is None:
        if question.free(Role.EACH) and (other := _grouping(question, clauses)):
            return Plan(select(question, clauses, level), Describe((by, other)))
        return Plan(select(question, clauses, level), Names(by))
    key = named_measure(question, cue, (Kind.QUANTITY,))
    counted = question.free(Role.PROJECT) or any(map(is_kind, clauses)) or level is Level.PART
    if key is None and cue and not counted and not COUNTING.search(question.words(cue)):
        key = measure_of(question, cue, question.words(cue))
    function: Function = (
        "count" if key is None else "average" if question.says(_AVERAGE) else "total"
    )
    if key and function == "total" and not question.table.properties[key].additive:
        raise RefusalError(Reason.UNCLEAR)
    key = _part_measure(question, key, clauses, level, by)
    selection = select(question, clauses, level, by_row=key is not None)
    top = top_of(question, cue, None) if cue else None
    return Plan(
        selection,
        Figure(function, key, by, top, having, labels_only=top is None or top.limit is not None),
    )


def _part_measure(
    question: Question, key: str | None, clauses: list[Clause], level: Level, by: str | None
) -> str | None:
    """The area of a mode is that of its parcels, unless the question speaks of projects."""
    by_mode = by == "mode" or (
        not question.all(Role.PROJECT) and any(property_of(c.condition) == "mode" for c in clauses)
    )
    named_parts = any(isinstance(c.condition, Among) and c.condition.parts for c in clauses)
    return (
        for_level(question, key, Level.PART if by_mode or named_parts else level) if key else None
    )


def plan_figure(question: Question) -> Plan:
    clauses = clauses_of(question)
    by = _grouping(question, clauses)
    cue = ranking_cue(question)
    function: Function = (
        "count"
        if question.operation == "count"
        else "total"
        if question.operation == "total"
        else "average"
    )
    key = (
        None
        if function == "count" and not question.free(Role.UNIT)
        else named_measure(question, None, (Kind.QUANTITY,))
    )
    target = _target(question, clauses)
    if function == "count" and key:
        function = "total"  # "how many hectares"
    elif function == "count":
        key, function = _counted(question, target, clauses)
    elif key is None:
        key = _implied_measure(question, function)
        function = function if key else "count"
    level = level_of(question)
    if (
        by is None
        and function != "count"
        and question.says(_SEPARATELY)
        and target
        and target.role is Role.PROPERTY
        and _groupable(question, target)
    ):
        by = _group_column(question, target, clauses)
    key = _part_measure(question, key, clauses, level, by) if function != "count" else key
    of_rows = (
        function != "count"
        and key in question.table.properties
        and question.table.properties[key].level is Level.PART
    )
    selection = select(question, clauses, level, by_row=of_rows)
    having = _having(question) if by else None
    if cue and by:
        return Plan(selection, Figure(function, key, by, top_of(question, cue, None), having))
    if cue:
        measure = (
            key
            if key and function != "count" and not question.free(Role.PROPERTY)
            else measure_of(question, cue, question.words(cue))
        )
        selection = replace(selection, top=top_of(question, cue, measure))
    one = (
        isinstance(selection.where, Among)
        and len(selection.where.projects) == 1
        and not selection.where.parts
    )
    if (
        one
        and key
        and not by
        and (function == "total" or (function == "average" and level is Level.PROJECT))
    ):
        return Plan(
            replace(selection, level=Level.PROJECT),
            Describe(("area" if key == "parcel_area" else key,)),
        )
    return Plan(selection, Figure(function, key, by, having=having))


def _counted(
    question: Question, target: Mention | None, clauses: list[Clause]
) -> tuple[str | None, Function]:
    """Projects; different holders or places; or a column that is itself a number of things."""
    if target and target.role is Role.PROPERTY and target.topic != "parcel":
        return _group_column(question, target, clauses), "count"
    if not question.all(Role.PROJECT) or any(
        m.mask is Mask.COLUMN or m.hints for m in question.free(Role.PROPERTY)
    ):
        used = {property_of(clause.condition) for clause in clauses}
        if any(
            set(question.of_kind(m, Kind.QUANTITY)) - used for m in question.free(Role.PROPERTY)
        ):
            return named_measure(question, None, (Kind.QUANTITY,)), "total"
    return None, "count"


def _implied_measure(question: Question, function: Function) -> str | None:
    """A total of nothing in particular is of the bounded column, or of the table's size."""
    for mention in question.free(Role.PROPERTY):
        if mention.topic != "parcel" and not _groupable(question, mention):
            question.columns(mention)
            raise RefusalError(Reason.UNUSED_WORDS, mention)
    if unknown := question.free(Role.UNKNOWN, Role.UNIT, Role.NUMBER):
        raise RefusalError(Reason.UNUSED_WORDS, *unknown)
    for mention in question.all(Role.PROPERTY):
        if keys := question.of_kind(mention, Kind.QUANTITY):
            return keys[0]
    counted = question.all(Role.PROJECT) or any(
        m.topic == "parcel" for m in question.all(Role.PROPERTY)
    )
    if counted and function == "total" and not question.all(*EXTREMES):
        return None
    if counted and question.says(re.compile(r"几|多少个|数|number|many")):
        raise RefusalError(Reason.UNCLEAR)
    earlier = question.context.plan.output if question.context and question.context.plan else None
    if isinstance(earlier, Figure) and earlier.function != "count":
        return earlier.property
    return question.one_of(question.table.sizes(), Mention(0, len(question.text), Role.UNKNOWN))


def plan_share(question: Question) -> Plan:
    """Chinese puts the part before 占 and the whole after it; otherwise the part comes last."""
    clauses = clauses_of(question)
    if not clauses:
        raise RefusalError(Reason.UNCLEAR, *question.free(Role.UNKNOWN))
    pivot = re.search(r"占(?!比|多|了|几|百)|\bas a\b|\bout of\b", question.text)
    ahead = [c for c in clauses if pivot and c.first.start < pivot.start()]
    part = ahead if ahead and len(ahead) < len(clauses) else clauses[-1:]
    whole = [c for c in clauses if not any(c is p for p in part)]
    question.use(
        *(
            m
            for m in question.free(Role.PROPERTY)
            if question.words(m).startswith("占") and m.certainty < 1
        )
    )
    key = _part_measure(
        question, named_measure(question, None, (Kind.QUANTITY,)), clauses, level_of(question), None
    )
    level = level_of(question)
    where = all_of(combine(question, part, per_project=level is Level.PROJECT and key is None))
    assert where is not None
    return Plan(select(question, whole, level), Share(where, key))
