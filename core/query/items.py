"""The selected projects or parts themselves, with their facts."""

from collections.abc import Collection, Sequence

from msgspec import json
from msgspec.structs import replace

from oeqa_bot.core.knowledge.layout import Column
from oeqa_bot.core.knowledge.model import Project
from oeqa_bot.core.ontology.model import Level
from oeqa_bot.core.query import cypher
from oeqa_bot.core.query.cypher import Expression, Query
from oeqa_bot.core.query.figures import shown
from oeqa_bot.core.query.plan import Among
from oeqa_bot.core.query.result import Item
from oeqa_bot.core.query.rows import Rows, direction, measure_of, selected, units

_FACTS = json.Decoder(Project)


def named_items(query: Query, among: Among, level: Level) -> list[Item]:
    """By primary key alone, as a question about one project needs."""
    owners = [owner for (owner,) in query.by_id("Parcel", among.parts, "r.project_id")]
    found = sorted(query.by_id("Project", (*among.projects, *owners), "r.project, r.facts"))
    wholly, parts = set(among.projects), set(among.parts)
    projects = (_FACTS.decode(facts) for _, facts in found)
    chosen = [project if project.id in wholly else _only(project, parts) for project in projects]
    if level is Level.PART:
        return [Item(replace(p, parts=(part,))) for p in chosen for part in p.parts]
    return [Item(project) for project in chosen]


def page_items(query: Query, rows: Rows, page: slice) -> tuple[Item, ...]:
    ranking = rows.ranking
    source = units(query, rows, ranking.measure if ranking else None)
    if ranking:
        text = f"RETURN unit, measure ORDER BY measure{direction(ranking.descending)}, unit"
    else:
        text = "RETURN unit, unit + 0 ORDER BY unit"
    if page.stop is not None:
        text += f" SKIP {query.bind(page.start)} LIMIT {query.bind(page.stop - page.start)}"
    found = query.rows(f"{source} {text}")
    projects = _facts(query, rows, [unit for unit, _ in found])
    return tuple(
        Item(projects[unit], shown(measure, ranking.column) if ranking else None)
        for unit, measure in found
    )


def measured_items(query: Query, rows: Rows, column: Column) -> tuple[Item, ...]:
    """The first two, in the sources' order, each with its measure of a property."""
    source = units(query, rows, measure_of(rows, column))
    found = query.rows(f"{source} RETURN unit, measure ORDER BY unit LIMIT 2")
    projects = _facts(query, rows, [unit for unit, _ in found])
    return tuple(Item(projects[unit], shown(measure, column)) for unit, measure in found)


def _facts(query: Query, rows: Rows, positions: Sequence[int]) -> dict[int, Project]:
    """The project at each position, with only its selected parts."""
    if not positions:
        return {}
    unit = cypher.position(rows.level)
    wanted = query.member(unit, positions)
    if rows.level is Level.PART:
        parts = query.rows(f"{selected(query, wanted)} RETURN r.row, r.id, r.project_id")
        projects = _projects(query, [owner for _, _, owner in parts])
        return {row: _only(projects[owner], (part,)) for row, part, owner in parts}
    found = query.rows(f"{selected(query, wanted)} RETURN r.project, r.id")
    projects = _projects(query, [identity for _, identity in found])
    if rows.where.level is Level.PROJECT:
        return {position: projects[identity] for position, identity in found}
    chosen = _part_ids(
        query, cypher.all_of(replace(wanted, scope=frozenset(positions)), rows.where)
    )
    return {position: _only(projects[identity], chosen) for position, identity in found}


def _part_ids(query: Query, where: Expression) -> set[str]:
    return set(query.row(f"{selected(query, where)} RETURN collect(r.id)")[0])


def _projects(query: Query, ids: Sequence[str]) -> dict[str, Project]:
    projects = (_FACTS.decode(facts) for (facts,) in query.by_id("Project", ids, "r.facts"))
    return {project.id: project for project in projects}


def _only(project: Project, parts: Collection[str]) -> Project:
    return replace(project, parts=tuple(part for part in project.parts if part.id in parts))
