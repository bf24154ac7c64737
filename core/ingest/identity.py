"""Which known project a group of rows is, so that its id survives and it counts once."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from hashlib import blake2b

from msgspec import Struct

from oeqa_bot.core.ingest.grouping import (
    Where,
    common_place,
    compatible,
    places_of,
    sole,
    telling_keys,
    where_is,
)
from oeqa_bot.core.ingest.rows import Rows
from oeqa_bot.core.knowledge.model import Project
from oeqa_bot.core.knowledge.store_format import Facts
from oeqa_bot.core.ontology.model import Kind, Property

Code = tuple[str, str]  # the key of an identifier, and of its value

_SHORTEST_CODE = 6  # shorter ones, such as 001, recur in unrelated tables
_MOST_NAMESAKES = 200  # more, and the name is a generic one that identifies nothing


class Identity(Struct, gc=False):
    names: tuple[str, ...]  # keys; its own name first
    where: Where
    codes: tuple[Code, ...]
    traits: tuple[str, ...]  # what tells it from its namesakes in one place
    id: str = ""
    source: str = ""


def digest(*texts: str) -> str:
    return blake2b("\0".join(texts).encode(), digest_size=6).hexdigest()


def _code_keys(properties: dict[str, Property]) -> list[str]:
    """One approval may cover several projects, so its number identifies none."""
    return [k for k, p in properties.items() if p.kind is Kind.IDENTIFIER and k != "document"]


class Directory:
    """The projects imported so far, by name and by identifier."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._by_name: dict[str, list[Identity]] = defaultdict(list)
        self._by_code: dict[Code, list[Identity]] = defaultdict(list)
        self._by_all: dict[tuple[object, ...], list[Identity]] = defaultdict(list)
        self._own_codes: set[str] = set()  # the keys of identifiers that the ontology lacks
        self._ids: set[str] = set()

    def add(self, facts: Facts, source: str) -> None:
        code_keys, trait_keys = _code_keys(facts.properties), telling_keys(facts.properties)
        self._own_codes.update(key for key in code_keys if facts.properties[key].custom)
        for project in facts.projects:
            known = _identity_of(project, code_keys, trait_keys, source)
            self._ids.add(known.id)
            self._by_all[known.names[0], known.where, known.traits].append(known)
            for name in known.names:
                self._by_name[name].append(known)
            for code in known.codes:
                self._by_code[code].append(known)

    def identify(self, rows: Rows, groups: list[list[int]]) -> dict[str, list[int]]:
        """The rows of each project, by its id: a known project's, or a new one."""
        identities = list(_identities(rows, groups))
        if rows.properties["name"].derived:  # rows known only by a code: several may join one
            for new in identities:
                new.id = _only([k for c in new.codes for k in self._by_code.get(c, ())])
        claimed = {new.id for new in identities}
        tests = [self._same_code, self._same_traits, self._same_place, self._fitting_place]
        tests += [self._renamed, self._moved]
        for test in tests if self._ids else ():
            found = [(new, test(new)) for new in identities if not new.id]
            matches = [
                (new, _only([k for k in known if k.id not in claimed])) for new, known in found
            ]
            wanted = Counter(match for _, match in matches)
            for new, match in matches:
                if match and wanted[match] == 1:
                    new.id = match
                    claimed.add(match)
        projects: dict[str, list[int]] = {}
        for new, indexes in zip(identities, groups, strict=True):
            projects.setdefault(new.id or self._new_id(new), []).extend(indexes)
        return projects

    def _new_id(self, new: Identity) -> str:
        new_id = digest(new.names[0], *new.where)
        if new_id in self._ids:
            new_id = digest(new_id, *new.traits, *(value for _, value in new.codes))
        while new_id in self._ids:
            new_id = digest(new_id)
        self._ids.add(new_id)
        return new_id

    def _namesakes(self, new: Identity) -> list[Identity]:
        """Those whose own name is one of its names, or the other way round."""
        lists = [self._by_name.get(name, ()) for name in new.names]
        known = [k for each in lists if len(each) <= _MOST_NAMESAKES for k in each]
        return [k for k in known if k.names[0] in new.names or new.names[0] in k.names]

    def _same_code(self, new: Identity) -> list[Identity]:
        coded = [known for code in new.codes for known in self._by_code.get(code, ())]
        return [k for k in coded if k.names[0] == new.names[0] and compatible(k.where, new.where)]

    def _same_traits(self, new: Identity) -> list[Identity]:
        return self._by_all.get((new.names[0], new.where, new.traits), [])

    def _same_place(self, new: Identity) -> list[Identity]:
        return [known for known in self._namesakes(new) if known.where == new.where]

    def _fitting_place(self, new: Identity) -> list[Identity]:
        return [known for known in self._namesakes(new) if compatible(known.where, new.where)]

    def _renamed(self, new: Identity) -> list[Identity]:
        """A certificate holds across sources; an office's own code only within one."""
        return [
            known
            for key, value in new.codes
            for known in self._by_code.get((key, value), ())
            if len(value) >= _SHORTEST_CODE
            and (known.source == self._source or key not in self._own_codes)
        ]

    def _moved(self, new: Identity) -> list[Identity]:
        """The source has corrected the project's place."""
        return [known for known in self._namesakes(new) if known.source == self._source]


def _only(candidates: Sequence[Identity]) -> str:
    return sole({candidate.id for candidate in candidates})


def _identity_of(
    project: Project, code_keys: list[str], trait_keys: list[str], source: str
) -> Identity:
    rows = [project.cells, *(part.cells for part in project.parts)]
    local = [cells["local_name"] for cells in rows[: 1 + (len(rows) == 2)] if "local_name" in cells]
    names = tuple(cell[0].key for cell in (project.cells["name"], *local))
    codes = tuple((k, v.key) for cells in rows for k in code_keys for v in cells.get(k, ()))
    first = rows[0] | rows[1]
    traits = tuple(first[key][0].key for key in trait_keys if key in first)
    return Identity(names, where_is(rows), codes, traits, project.id, source)


def _identities(rows: Rows, groups: list[list[int]]) -> Iterator[Identity]:
    names, local_names = rows.cells["name"], rows.series("local_name")
    places = places_of(rows)
    coded = [(key, rows.cells[key]) for key in _code_keys(rows.properties)]
    traits = [rows.cells[key] for key in telling_keys(rows.properties)]
    for indexes in groups:
        first = indexes[0]
        local = local_names[first] if len(indexes) == 1 else ()
        yield Identity(
            tuple(value.key for value in names[first] + local),
            common_place([places[index] for index in indexes]),
            tuple((key, v.key) for i in indexes for key, series in coded for v in series[i]),
            tuple(series[first][0].key for series in traits if series[first]),
        )
