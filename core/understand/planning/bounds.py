"""Conditions from numbers and dates: which column each belongs to, and on which side."""

import re
from collections.abc import Iterator
from datetime import date

from oeqa_bot.core.ontology.model import Kind, Level
from oeqa_bot.core.query.plan import PART_COUNT, And, Compare, Condition, Operator
from oeqa_bot.core.text import normalise
from oeqa_bot.core.understand.mention import COMPARATORS, DOUBTFUL, Mention, Period, Role
from oeqa_bot.core.understand.planning.clause import Clause, all_of, leaves
from oeqa_bot.core.understand.planning.question import Question, RefusalError
from oeqa_bot.core.understand.reading import Reason

_OPERATORS: dict[Role, Operator] = {Role.GT: ">", Role.GE: ">=", Role.LT: "<", Role.LE: "<="}
_TRAILING = re.compile(
    r"^(?:及|或|和)?[以之往]?[上下内前后来]$|^(?:or|and) |^onward|为止|^起$|^plus$"
)
_RANGE = re.compile(r" ?(?:到|至|-|~|to|through|till|until) ?")
DOWNWARD = re.compile(
    r"[小少低早短浅先]|smaller|less|fewer|lower|earlier|shorter|sooner|older|shallower|before|cheaper"
)
UPWARD = re.compile(
    r"[大多高晚长深迟]|bigger|larger|more|higher|later|longer|newer|greater|deeper|after"
)
_AS_OF = re.compile(r"(?:截至|截止到?|as of|as at) ?$")
_TIMES = (Kind.DATE, Kind.YEAR)


def direction(words: str, default: Operator) -> Operator:
    """Which way a comparison points, where its own words say so."""
    return "<" if DOWNWARD.search(words) else ">" if UPWARD.search(words) else default


def unit_of(question: Question, number: Mention) -> Mention | None:
    unit = question.beside(number, 1)
    attached = (
        unit
        and unit.role is Role.UNIT
        and question.between(number, unit).strip(" -") in ("", "多", "个", "余")
    )
    if attached:
        return unit
    sign = question.beside(number, -1)
    return sign if sign and sign.role is Role.UNIT and question.words(sign) in "$€£¥" else None


def comparator_of(question: Question, figure: Mention) -> tuple[Operator | None, list[Mention]]:
    last = unit_of(question, figure) or figure
    last = last if last.start >= figure.start else figure
    after = question.beside(last, 1, (Role.PROJECT,))
    if after and after.topic == "parcel":
        after = question.beside(after, 1)
    if after and question.is_free(after, *COMPARATORS) and _TRAILING.search(question.words(after)):
        before = question.beside(figure, -1)
        doubled = (
            question.is_free(before, *COMPARATORS)
            and before
            and not _TRAILING.search(question.words(before))
        )
        return _OPERATORS[after.role], [after, *([before] if doubled and before else [])]
    before = question.beside(figure, -1, (Role.PROPERTY, Role.UNIT))
    if before and question.is_free(before, *COMPARATORS):
        operator, words = _OPERATORS[before.role], question.words(before)
        if words in ("than", "then"):
            operator = direction(question.text[max(0, before.start - 24) : before.start], operator)
        earlier = question.beside(before, -1, (Role.PROPERTY,))
        if (
            words in ("than", "then")
            and earlier
            and question.is_free(earlier, *COMPARATORS, Role.MAX, Role.MIN)
        ):
            return operator, [before, earlier]
        return operator, [before]
    if question.text.startswith("+", last.end):
        return ">=", []
    if (
        after
        and question.is_free(after, *COMPARATORS)
        and "比" in question.text[: figure.start][-2:]
    ):
        return direction(question.words(after), _OPERATORS[after.role]), [after]
    return None, []


def _range_end(question: Question, first: Mention) -> Mention | None:
    """The second figure of "100 to 200" or "between 2015 and 2020"."""
    second = question.beside(first, 1, (Role.UNIT, *COMPARATORS))
    if second is None or not question.is_free(second, Role.NUMBER, Role.DATE):
        return None
    gap = question.between(unit_of(question, first) or first, second)
    between = (
        question.text[: first.start].rstrip().endswith(("between", "介于"))
        or "之间" in question.text[second.end :][:8]
    )
    return (
        second
        if _RANGE.fullmatch(gap) or (between and gap.strip() in ("and", "和", "与", "&"))
        else None
    )


def bound_clauses(question: Question) -> Iterator[Clause]:
    yield from _validity_clauses(question)
    for figure in question.free(Role.NUMBER, Role.DATE):
        if not question.is_free(figure, Role.NUMBER, Role.DATE) or figure.ordinal:
            continue
        second = _range_end(question, figure)
        read = _time_condition if _is_time(question, figure, second) else _number_condition
        if condition := read(question, figure, second):
            question.use(figure, second)
            yield Clause(condition, figure, unit_of(question, second or figure) or second or figure)
    if question.operation != "lookup":
        yield from _lapsed_clauses(question)


def _is_time(question: Question, figure: Mention, second: Mention | None) -> bool:
    if figure.period is None or (second and second.period is None):
        return False
    if figure.number is None:
        return True
    unit = unit_of(question, second or figure)
    prop = question.beside(figure, -1, (*COMPARATORS, Role.NOT))
    cue = question.beside(figure, -1)
    timely = cue is not None and question.words(cue) in ("after", "before", "since", "by")
    timely = timely or question.text[: figure.start].endswith((" in ", " of ", "from ", " for "))
    measured = (
        prop is not None and prop.role is Role.PROPERTY and question.of_kind(prop, Kind.QUANTITY)
    )
    return (unit is None or unit.unit == "year") and (timely or not measured)


def _use_range_cues(question: Question, first: Mention, second: Mention) -> None:
    before = question.beside(first, -1)
    inner = [m for m in question.free(*COMPARATORS) if first.start < m.start < second.start]
    after = question.beside(unit_of(question, second) or second, 1)
    closing = after if after and question.words(after) in ("之间", "间", "以内", "内") else None
    question.use(*inner, closing, before if question.is_free(before, Role.GE) else None)


def _earlier(question: Question, *kinds: Kind) -> list[Compare]:
    """The last question's bounds, which "and 2025?" or "make it 500" reuses."""
    plan = question.context.plan if question.context and question.operation == "again" else None
    where = [*leaves(plan.selection.where)] if plan and plan.selection.where else []
    properties = question.table.properties
    return [
        c
        for c in where
        if isinstance(c, Compare)
        and c.property in properties
        and properties[c.property].kind in kinds
    ]


def _time_condition(question: Question, first: Mention, second: Mention | None) -> Condition | None:
    earlier = _earlier(question, *_TIMES)
    key = _time_column(question, first, earlier)
    assert first.period is not None
    if second and second.period:
        _use_range_cues(question, first, second)
        return _within(question, key, None, Period(first.period.first, second.period.last))
    operator, cues = comparator_of(question, first)
    if not cues and question.text.startswith(("前", "后"), first.end):
        operator = "<" if question.text[first.end] == "前" else ">"
    if operator is None and len(earlier) == 1 and earlier[0].property == key:
        operator = earlier[0].operator
    if first.period.first == question.today < first.period.last and operator in ("<", "<="):
        operator = None  # "within the next year" has two ends
    question.use(*cues)
    return _within(question, key, operator, first.period)


def _time_column(question: Question, figure: Mention, earlier: list[Compare]) -> str:
    named = [
        m
        for m in question.all(Role.PROPERTY)
        if question.of_kind(m, *_TIMES) or m.topic in ("start", "end", "date")
    ]
    question.use(*(m for m in named if m.certainty < DOUBTFUL and len(named) > 1))
    free = [m for m in named if question.is_free(m, Role.PROPERTY)]
    if prop := question.nearest(figure, free or named):
        question.use(prop)
        return question.columns(prop)[0]
    for status in (
        question.beside(figure, -1, COMPARATORS),
        question.beside(figure, 1, COMPARATORS),
    ):
        # In "went online in 2021" the status is only a verb.
        if status and question.is_free(status, Role.VALUE) and "status:operating" in status.terms:
            verb = status.start > figure.start or not question.words(status).startswith(
                ("已", "operat")
            )
            question.use(status if verb and "start_year" in question.table.properties else None)
    if not (keys := [c.property for c in earlier] or question.table.times()):
        raise RefusalError(Reason.UNUSED_WORDS, figure)
    return question.one_of(keys, figure)


def _within(question: Question, key: str, operator: Operator | None, period: Period) -> Condition:
    def bound(day: date) -> float | str:
        return (
            float(day.year) if question.table.properties[key].kind is Kind.YEAR else day.isoformat()
        )

    first, last = bound(period.first), bound(period.last)
    if operator in (None, "="):
        return (
            Compare(key, "=", first)
            if first == last
            else And((Compare(key, ">=", first), Compare(key, "<=", last)))
        )
    assert operator is not None
    if operator == "<" and period.deadline:
        operator = "<="
    return Compare(key, operator, last if operator in (">", "<=") else first)


def _validity_clauses(question: Question) -> Iterator[Clause]:
    """Expired or in force: today, or on the day that the question gives."""
    days = [m for m in question.free(Role.DATE) if m.period]
    as_of = [m for m in days if _AS_OF.search(question.text[: m.start])]
    cues = question.free(Role.EXPIRED, Role.VALID)
    if as_of and not cues:
        cues = [
            m
            for m in question.free(Role.PROPERTY)
            if m.topic == "end" and question.operation != "lookup"
        ]
    for cue in cues:
        if "end_date" not in question.table.properties:
            raise RefusalError(Reason.NO_SUCH_PROPERTY, cue, property="end_date")
        alone = not any(
            question.of_kind(m, *_TIMES) for m in question.free(Role.PROPERTY) if m.topic != "end"
        )
        day = question.nearest(cue, as_of or (days if alone else []))
        if (
            day
            and day.period
            and day not in as_of
            and cue.role is Role.EXPIRED
            and day.period.first < day.period.last
        ):
            question.use(cue, day)  # "expired in 2020" is a period, not a state
            operator, words = comparator_of(question, day)
            question.use(*words)
            yield Clause(_within(question, "end_date", operator, day.period), cue, cue)
            continue
        operator, words = comparator_of(question, day) if day else (None, [])
        question.use(
            cue,
            day,
            *words,
            *(
                m
                for m in question.free(Role.PROPERTY)
                if m.topic == "end" and question.operation == "yesno"
            ),
        )
        moment = question.today
        if day and day.period:
            moment = day.period.last if operator in (">", "<=") else day.period.first
        yield Clause(
            Compare("end_date", ">=" if cue.role is Role.VALID else "<", moment.isoformat()),
            cue,
            cue,
        )


def _lapsed_clauses(question: Question) -> Iterator[Clause]:
    """到期 with no date, and nothing to rank or group by it, asks whether the day has passed."""
    if question.all(
        Role.DATE,
        Role.MAX,
        Role.MIN,
        Role.EACH,
        Role.EXPIRED,
        Role.VALID,
        Role.EMPTY,
        Role.SAME,
        *COMPARATORS,
    ):
        return
    for prop in question.free(Role.PROPERTY):
        past = (
            re.search(r"[了没]|ed\b|run out", question.text[prop.start : prop.end + 1])
            or question.operation == "yesno"
        )
        if (
            prop.topic == "end"
            and not prop.properties
            and past
            and "end_date" in question.table.properties
        ):
            question.use(prop)
            yield Clause(Compare("end_date", "<", question.today.isoformat()), prop, prop)


def _number_condition(
    question: Question, first: Mention, second: Mention | None
) -> Condition | None:
    unit = unit_of(question, first) or (unit_of(question, second) if second else None)
    operator, cues = (None, []) if second else comparator_of(question, first)
    key = _number_column(question, second or first, unit, bounded=bool(operator or second))
    if key is None:
        return None
    question.use(unit, *cues)
    bounds: list[tuple[Operator, Mention]] = [(operator or "=", first)]
    if second:
        _use_range_cues(question, first, second)
        question.use(unit_of(question, second))
        bounds = [(">=", first), ("<=", second)]
    elif (
        operator is None
        and len(earlier := _earlier(question, Kind.QUANTITY)) == 1
        and earlier[0].property == key
    ):
        bounds = [(earlier[0].operator, first)]
    prop = question.table.properties.get(key)
    whole = prop is None or (prop.level is Level.PART and prop.additive and key != "parcel_area")
    amounts = [
        _amount(question, key, figure, unit_of(question, figure) or unit) for _, figure in bounds
    ]
    if second and second.scaled and not first.scaled and amounts[0] * 1e4 <= amounts[1]:
        amounts[0] *= (
            1e8
            if "亿" in question.words(second)
            else 1e4
            if "万" in question.words(second)
            else 1e6
        )
    return all_of(
        Compare(key, op, amount, whole) for (op, _), amount in zip(bounds, amounts, strict=True)
    )


def _number_column(
    question: Question, figure: Mention, unit: Mention | None, bounded: bool
) -> str | None:
    """None for a number that is no bound, such as the 3 of "top 3"."""
    table = question.table
    counted = question.beside(figure, 1, COMPARATORS)
    if counted and len(question.between(figure, counted)) <= 9 and unit is None:
        ranked = question.free(Role.MAX, Role.MIN) and not bounded
        if counted.topic == "parcel" and table.has_parts and not ranked:
            question.use(*(m for m in question.free(Role.PROPERTY) if m.topic == "parcel"))
            return PART_COUNT
        if counted.role is Role.PROJECT or ranked:
            return None
    fitting = table.measured_in(unit.unit) if unit and unit.unit else table.of_kind(Kind.QUANTITY)
    if "area" in fitting:
        fitting = [
            *fitting,
            *(
                k
                for k in table.of_kind(Kind.QUANTITY)
                if table.dimension(table.properties[k].unit) == "area"
            ),
        ]
    if unit and unit.unit:  # a column without a unit may still be the one that is named
        fitting += [k for k in table.of_kind(Kind.QUANTITY) if table.properties[k].unit is None]
    fitting += ["longitude", "latitude"] if not unit or unit.unit == "degree" else []

    def columns(mention: Mention) -> list[str]:
        return [key for key in question.candidates(mention) if key in fitting]

    named = [m for m in question.all(Role.PROPERTY, *COMPARATORS) if columns(m)]
    free = [m for m in named if question.is_free(m, Role.PROPERTY, *COMPARATORS)]
    prop = question.nearest(figure, free or named)
    if unit is None and not bounded and (prop is None or question.free(Role.MAX, Role.MIN)):
        return next((c.property for c in _earlier(question, Kind.QUANTITY)), None)
    if prop and not (
        unit
        and question.operation in ("total", "average")
        and prop.start > figure.start
        and len(free) == 1
    ):
        question.use(prop if prop.role is Role.PROPERTY else None)
    if prop:
        return question.one_of(columns(prop), prop)
    if unit and unit.unit:
        return question.one_of(table.measured_in(unit.unit), unit)
    if (
        any(m.topic == "parcel" for m in question.free(Role.PROPERTY))
        and table.has_parts
        and not unit
    ):
        question.use(*(m for m in question.free(Role.PROPERTY) if m.topic == "parcel"))
        return PART_COUNT
    if question.text.startswith(("个", "家", "项"), figure.end) or any(
        question.of_kind(m, Kind.TERM, Kind.ORGANIZATION) for m in question.free(Role.PROPERTY)
    ):
        return None
    return question.one_of(
        [c.property for c in _earlier(question, Kind.QUANTITY)] or table.sizes(), figure
    )


def _amount(question: Question, key: str, figure: Mention, unit: Mention | None) -> float:
    """The number in its column's unit."""
    assert figure.number is not None
    table, prop = question.table, question.table.properties.get(key)
    if prop is None:
        return figure.number
    if unit and (unit.unit is None or prop.unit is None):
        # A unit that the ontology lacks counts only if the header has the very same.
        header = normalise(" ".join((prop.label.en, *prop.headers)))
        if question.words(unit).removesuffix("s") not in header or "万" in header:
            raise RefusalError(Reason.UNUSED_WORDS, figure, unit)
    elif unit and unit.unit and prop.unit:
        return table.ontology.convert(figure.number, unit.unit, prop.unit)
    elif figure.scaled and prop.unit and table.dimension(prop.unit) != "area":
        # "50万" of a column in 万元 or MW counts yuan or kilowatts.
        return figure.number / table.ontology.units[prop.unit].factor
    return figure.number
