"""Imports a source in two steps: `prepare` stores nothing, and `commit` stores all or nothing."""

from pathlib import Path

from msgspec import Struct

from oeqa_bot.core.ingest.changes import compare
from oeqa_bot.core.ingest.duplicates import likely_duplicates
from oeqa_bot.core.ingest.errors import SourceError
from oeqa_bot.core.ingest.identity import Directory
from oeqa_bot.core.ingest.mapping import Mapping
from oeqa_bot.core.ingest.origins import File, Origin, Recipe
from oeqa_bot.core.ingest.report import Report
from oeqa_bot.core.ingest.tables import Progress, TableReader
from oeqa_bot.core.knowledge.store import KnowledgeStore, State
from oeqa_bot.core.knowledge.store_format import Packed, pack, without_gc
from oeqa_bot.core.ontology.model import Property


class Prepared(Struct, frozen=True):
    report: Report
    base: State  # what it was compared with
    recipe: Recipe
    packed: Packed


def import_file(store: KnowledgeStore, path: Path, confirmed: bool = False) -> Report:
    prepared = prepare(store, File(path))
    commit(store, prepared, confirmed)
    return prepared.report


@without_gc()
def prepare(
    store: KnowledgeStore,
    origin: Origin,
    name: str | None = None,
    mapping: Mapping | None = None,
    progress: Progress = lambda _step, _done: None,
) -> Prepared:
    """Read, check and compare a source. With no `mapping`, the one it last had applies."""
    name = name or origin.default_name()
    base = store.state()
    previous = base.find(name)
    if mapping is None:
        mapping = Recipe.decode(previous.recipe).mapping if previous else Mapping()
    progress("Reading", 0)
    grids = origin.read(name, mapping)

    stored = {source.name: store.facts(source) for source in base.sources}
    directory = Directory(name)
    known: dict[str, Property] = {}
    for source, tables in stored.items():
        for facts in tables:
            directory.add(facts, source)
            known = known if source == name else facts.properties | known
    read = TableReader(store.ontology, mapping, directory, known, progress).read(name, grids)

    progress("Comparing", 0.8)
    packed = pack(read.facts)
    changes = compare(stored.pop(name, []), read.facts, store.ontology)
    projects = [project for facts in read.facts for project in facts.projects]
    others = [p for tables in stored.values() for facts in tables for p in facts.projects]
    report = Report(
        name,
        read.reports,
        read.notes,
        changes,
        unchanged=previous is not None and previous.digest == packed.digest,
        joined=len({project.id for project in projects} & {project.id for project in others}),
        duplicates=tuple(likely_duplicates(projects, others)),
    )
    return Prepared(report, base, origin.recipe(mapping), packed)


def commit(store: KnowledgeStore, prepared: Prepared, confirmed: bool = False) -> int:
    """Store a prepared import, unless the knowledge has changed since. Returns the revision."""
    report = prepared.report
    if report.needs_confirming and not confirmed:
        raise SourceError(
            f"This would remove {report.changes.lost:.0%} of {report.source}, so nothing was "
            "changed. If the source is complete, run the command again with --yes."
        )
    return store.put(prepared.base, report.source, prepared.recipe.encode(), prepared.packed)
