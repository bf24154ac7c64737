"""What questions can mention at one revision: its properties, values and names, without figures."""

from collections import defaultdict

from msgspec import Struct

from oeqa_bot.core.knowledge.model import Cells, Project, Snapshot, Source
from oeqa_bot.core.ontology.model import Kind, Property

PLACES = ("country", "province", "city", "county")


class PartEntry(Struct, frozen=True, gc=False, array_like=True):
    id: str
    name: str | None
    names: tuple[str, ...]  # every name that the row gives itself
    identifiers: tuple[str, ...]
    phase: str | None


class Entry(Struct, frozen=True, gc=False, array_like=True):
    """A project, as people may refer to it."""

    id: str
    name: str
    names: tuple[str, ...]  # `name` first, then those in other languages and former ones
    identifiers: tuple[str, ...]
    places: tuple[str, ...]  # keys, widest first
    organizations: tuple[str, ...]  # keys
    parts: tuple[PartEntry, ...]


class Catalog(Struct, frozen=True):
    revision: int
    properties: dict[str, Property]
    sources: tuple[Source, ...]
    spellings: dict[str, dict[str, list[str]]]  # of terms and organizations: property, then key
    entries: list[Entry]


def catalog_of(snapshot: Snapshot) -> Catalog:
    def keys_of(*kinds: Kind) -> list[str]:
        return [key for key, prop in snapshot.properties.items() if prop.kind in kinds]

    names, identifiers = keys_of(Kind.NAME), keys_of(Kind.IDENTIFIER)
    organizations, listed = keys_of(Kind.ORGANIZATION), keys_of(Kind.TERM, Kind.ORGANIZATION)
    spellings: dict[str, dict[str, list[str]]] = {key: defaultdict(list) for key in listed}

    def texts(cells: Cells, keys: list[str]) -> tuple[str, ...]:
        return tuple(value.text for key in keys for value in cells.get(key, ()))

    def entry(project: Project) -> Entry:
        rows = [project.cells, *(part.cells for part in project.parts)]
        for cells in rows:
            for key in listed:
                for value in cells.get(key, ()):
                    known = spellings[key][value.key]
                    known += [t for t in (value.text, value.other) if t and t not in known]
        return Entry(
            project.id,
            project.name,
            tuple(dict.fromkeys((project.name, *texts(project.cells, names)))),
            texts(project.cells, identifiers),
            tuple({v.key: None for k in PLACES for cells in rows for v in cells.get(k, ())}),
            tuple({v.key: None for k in organizations for cells in rows for v in cells.get(k, ())}),
            tuple(
                PartEntry(
                    part.id,
                    part.name,
                    texts(part.cells, names),
                    texts(part.cells, identifiers),
                    next(iter(texts(project.cells | part.cells, ["phase"])), None),
                )
                for part in project.parts
            ),
        )

    entries = [entry(project) for project in snapshot.projects]
    plain = {key: dict(values) for key, values in spellings.items()}
    return Catalog(snapshot.revision, snapshot.properties, snapshot.sources, plain, entries)
