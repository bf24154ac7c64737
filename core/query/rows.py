"""The rows that meet a condition, taken as projects or one by one, and their cut by rank."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from oeqa_bot.core.knowledge.layout import Column, Fold
from oeqa_bot.core.ontology.model import Level
from oeqa_bot.core.query import cypher
from oeqa_bot.core.query.cypher import TRUE, Expression, Measure, Query, aggregate, flag
from oeqa_bot.core.query.plan import Top

_INDEXED_SCOPE = 1000  # up to this many projects, finding them first beats a scan
_ALL = 1 << 30  # more places than any ranking has


class Ranking(Struct, frozen=True):
    measure: Measure
    descending: bool
    column: Column  # what the measure is a number of
    candidates: Rows


class Rows(Struct, frozen=True):
    where: Expression
    level: Level
    ranking: Ranking | None = None


class Tally(Struct, frozen=True):
    matched: int
    undecided: int
    unmeasured: int


def match(query: Query, where: Expression, *used: Expression) -> str:
    """Binds `r` to the nodes that may meet the condition: projects, unless parcels are needed."""
    label = "Project" if cypher.finest((where, *used)) is Level.PROJECT else "Parcel"
    text = f"MATCH {query.graph.node(label)}"
    if where.scope is not None and len(where.scope) <= _INDEXED_SCOPE:
        scope = query.member(cypher.position(Level.PROJECT), where.scope)
        return f"{text} WHERE {scope.text} WITH r"
    return text


def selected(query: Query, where: Expression, *used: Expression) -> str:
    """Binds `r` to the nodes that meet it."""
    text = match(query, where, *used)
    return text if where == TRUE else f"{text} WHERE {where.text}"


def units(
    query: Query, rows: Rows, measure: Measure | None = None, by: Column | None = None
) -> str:
    """Binds `unit` and `measure` for each project or part; with `by`, for each `label` of each."""
    unit = cypher.position(rows.level)
    used = [unit]
    if measure:
        used.append(measure.value)
    if by:
        used.append(cypher.field(by.cell, by.level))
    text = selected(query, labelled(rows.where, by), *used)
    keys = f"{unit.text} AS unit"
    if by:
        text += f" {unwind(by, 'label')}"
        keys += ", label"
    repeated = cypher.finest((rows.where, *used)) is not rows.level
    if measure is None:
        return f"{text} WITH {'DISTINCT ' if repeated else ''}{keys}"
    value = aggregate(measure.fold, measure.value.text) if repeated else measure.value.text
    return f"{text} WITH {keys}, {value} AS measure"


def labelled(where: Expression, *columns: Column | None) -> Expression:
    """The condition, and a value in each of these columns."""
    cells = (cypher.field(column.cell, column.level) for column in columns if column)
    return cypher.all_of(where, *map(cypher.known, cells))


def unwind(column: Column, name: str) -> str:
    """Binds the name to the code of each value in the row's cell."""
    if column.several:
        return f"UNWIND r.{column.codes} AS {name}"
    return f"WITH r, r.{column.cell} AS {name}"


def measure_of(rows: Rows, column: Column, *, least: bool = False, split: bool = False) -> Measure:
    """`split`: a project's rows may fall into different groups."""
    if column.level is Level.PROJECT or not column.numeric:
        return Measure(cypher.number(column))
    fold: Fold = "sum" if column.additive else "min" if least else "max"
    if rows.level is Level.PROJECT and rows.where.level is Level.PROJECT and not split:
        return Measure(cypher.field(column.whole(fold), Level.PROJECT))
    return Measure(cypher.number(column), fold)


def count(query: Query, rows: Rows) -> int:
    unit = cypher.position(rows.level)
    counted = "*" if cypher.finest((rows.where, unit)) is rows.level else f"DISTINCT {unit.text}"
    return int(query.row(f"{selected(query, rows.where, unit)} RETURN count({counted})")[0])


def tally(query: Query, rows: Rows, measured: Expression = TRUE) -> Tally:
    """`measured` says of a row that it has what the question needs."""
    unit = cypher.position(rows.level)
    chosen, usable = (
        flag("truth"),
        flag("truth" if measured == TRUE else f"truth AND {measured.text}"),
    )
    if cypher.finest((rows.where, unit, measured)) is not rows.level:
        chosen, usable = f"max({chosen})", f"max({usable})"
    possible, matched, measurable = query.row(
        f"{match(query, rows.where, unit, measured)} WITH r, {rows.where.text} AS truth"
        " WHERE truth IS NULL OR truth"
        f" WITH {unit.text} AS unit, {chosen} AS chosen, {usable} AS usable"
        " RETURN count(*), sum(chosen), sum(usable)"
    )
    matched, measurable = int(matched or 0), int(measurable or 0)
    earlier = Tally(0, 0, 0)
    if ranking := rows.ranking:
        earlier = tally(query, ranking.candidates, cypher.known(ranking.measure.value))
    undecided = possible - matched + earlier.undecided
    return Tally(matched, undecided, matched - measurable + earlier.unmeasured)


def ranked(query: Query, rows: Rows, measure: Measure, column: Column, top: Top) -> Rows:
    """Those that make the cut, found by an earlier query."""
    ranking = Ranking(measure, top.descending, column, rows)
    kept = cut(query, units(query, rows, measure), "unit", top)
    among = query.member(cypher.position(rows.level), found := query.collect(kept, "unit"))
    if rows.level is Level.PROJECT:
        among = replace(among, scope=frozenset(found))
    return Rows(cypher.all_of(among, rows.where), rows.level, ranking)


def cut(query: Query, source: str, key: str, top: Top) -> str:
    """Of a source that binds `key` and `measure`, the places asked for and what ties with them."""
    source += f" WITH {key}, measure WHERE measure IS NOT NULL"
    if top.limit is None and not top.skip:
        return source
    # Not min and max over a sorted WITH: Ladybug drops an ORDER BY that an aggregate follows.
    skip, limit = min(top.skip, _ALL), 1 if top.limit is None else min(top.limit, _ALL)
    places = query.rows(
        f"{source} RETURN measure ORDER BY measure{direction(top.descending)}"
        f" SKIP {query.bind(skip)} LIMIT {query.bind(limit)}"
    )
    if not places:
        return f"{source} AND false"
    after, before = ("<=", ">=") if top.descending else (">=", "<=")
    source += f" AND measure {after} {query.bind(float(places[0][0]))}"
    if top.limit is None:
        return source
    return f"{source} AND measure {before} {query.bind(float(places[-1][0]))}"


def direction(descending: bool) -> str:
    return " DESC" if descending else ""
