"""Dates that move with the day.

A plan holds fixed dates. Each is traced back to the words that gave it, and only those words are
read again, so a watch keeps its meaning through a new model or a renamed project.
"""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple, replace

from oeqa_bot.core.conversation.log import Exchange
from oeqa_bot.core.ontology.model import Kind, Property
from oeqa_bot.core.query.plan import And, Compare, Condition, Plan
from oeqa_bot.core.text import normalise
from oeqa_bot.core.understand.dates import find_dates
from oeqa_bot.core.understand.mention import Period
from oeqa_bot.core.watch.model import Edge, Moving, Offset, Phrase

T = TypeVar("T")
Span = tuple[int, int]

_OVER_A_YEAR = timedelta(400)  # after which every relative phrase means another period


def time_bounds(plan: Plan, properties: Mapping[str, Property]) -> list[Compare]:
    times = {key for key, prop in properties.items() if prop.kind in (Kind.DATE, Kind.YEAR)}
    bounds = (bound for bound in _comparisons(plan) if isinstance(bound.value, str | float | int))
    return list(dict.fromkeys(bound for bound in bounds if bound.property in times))


def trace(bound: Compare, history: Iterable[tuple[Exchange, date]]) -> Moving | None:
    """How a bound moves, if it does. `history` runs backwards, each exchange with its day.

    A follow-up or a button inherits its bounds, so their words may lie several messages back.
    """
    for exchange, day in history:
        made = (exchange.meaning, exchange.offers, exchange.readings)
        if exchange.via != "text" or bound not in _comparisons(made):
            continue
        text = normalise(exchange.text)
        periods = _longest(_periods(text, day))
        for edge in _edges(bound):
            for span, period in periods.items():
                if _value(bound, getattr(period, edge)) == bound.value:
                    is_fixed = _periods(text, day + _OVER_A_YEAR).get(span) == period
                    return None if is_fixed else Phrase(bound, text, span, edge)
        if bound not in _comparisons(exchange.context):
            return _unspoken(bound, day, bool(periods))
    return None


def on_day(plan: Plan, moving: Iterable[Moving], day: date) -> Plan:
    return _rewrite(plan, {each.bound: _moved(each, day) for each in moving})


def _unspoken(bound: Compare, day: date, beside_dates: bool) -> Offset | None:
    if not isinstance(bound.value, str):
        return None
    days = (date.fromisoformat(bound.value) - day).days
    return None if days and beside_dates else Offset(bound, days)


def _moved(moving: Moving, day: date) -> Condition:
    bound = moving.bound
    if isinstance(moving, Offset):
        return replace(bound, value=_value(bound, day + timedelta(moving.days)))
    period = _periods(moving.text, day)[moving.span]
    first, last = _value(bound, period.first), _value(bound, period.last)
    if bound.operator == "=" and first != last:  # a period that has come to span two years
        since = replace(bound, operator=">=", value=first)
        return And((since, replace(bound, operator="<=", value=last)))
    return replace(bound, value=first if moving.edge == "first" else last)


def _value(bound: Compare, day: date) -> float | str:
    return day.isoformat() if isinstance(bound.value, str) else float(day.year)


def _edges(bound: Compare) -> tuple[Edge, Edge]:
    """The likelier first: within one year, or one day, both fit."""
    return ("last", "first") if bound.operator in (">", "<=") else ("first", "last")


def _periods(text: str, day: date) -> dict[Span, Period]:
    return {(m.start, m.end): m.period for m in find_dates(text, day) if m.period}


def _longest(periods: dict[Span, Period]) -> dict[Span, Period]:
    """2030年底 is fixed, though the 年底 inside it would not be."""
    return {
        span: period
        for span, period in periods.items()
        if not any(
            other != span and other[0] <= span[0] and span[1] <= other[1] for other in periods
        )
    }


def _comparisons(node: object) -> Iterator[Compare]:
    if isinstance(node, Compare):
        yield node
    if isinstance(node, Struct | tuple):
        for child in astuple(node) if isinstance(node, Struct) else node:
            yield from _comparisons(child)


def _rewrite(node: T, changes: Mapping[Compare, Condition]) -> T:
    new: Any = node
    if isinstance(node, Compare) and node in changes:
        new = changes[node]
    elif isinstance(node, Struct):
        new = type(node)(*_rewrite(astuple(node), changes))
    elif isinstance(node, tuple):
        new = tuple(_rewrite(child, changes) for child in node)
    return cast(T, new)
