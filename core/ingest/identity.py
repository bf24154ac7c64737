"""Which rows are one project, and which known project that is."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from hashlib import blake2b

from msgspec import Struct

from oeqa_bot.core.ingest.rows import Rows
from oeqa_bot.core.knowledge.catalog import PLACES
from oeqa_bot.core.knowledge.model import Cells, Project
from oeqa_bot.core.knowledge.store_format import Facts
from oeqa_bot.core.ontology.model import Kind, Property
from oeqa_bot.core.text import normalise

Where = tuple[str, ...]  # a key, or nothing, for each of `PLACES`
Code = tuple[str, str]  # the key of an identifier, and of its value

_PROJECT_CODE = re.compile(
    r"(项目|工程)(编号|代码|编码|id)|(project|location|farm)[ _]?(id|code|no|number)\b"
)
_SHORTEST_CODE = 6  # shorter ones, such as 001, recur in unrelated tables


class Identity(Struct, gc=False):
    names: tuple[str, ...]  # keys; its own name first
    where: Where
    codes: tuple[Code, ...]
    id: str = ""
    source: str = ""


def digest(*texts: str) -> str:
    return blake2b("\0".join(texts).encode(), digest_size=6).hexdigest()


def compatible(one: Where, other: Where) -> bool:
    return all(a == b or not a or not b for a, b in zip(one, other, strict=True))


def group_rows(rows: Rows) -> list[list[int]]:
    """By a project's own code where the table has one, else by name and place."""
    places = _places(rows)
    codes = _project_codes(rows)
    by_name: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, name in enumerate(rows.cells["name"]):
        by_name[("code", codes[index]) if codes[index] else ("name", name[0].key)].append(index)
    groups = []
    for (kind, _), indexes in by_name.items():
        if kind == "code" or len(indexes) == 1 or _is_one_total(rows, indexes):
            groups.append(indexes)
        else:
            groups += _by_place(indexes, places)
    return sorted(groups)


def _places(rows: Rows) -> list[Where]:
    keys = ([cell[0].key if cell else "" for cell in rows.series(level)] for level in PLACES)
    return list(zip(*keys, strict=True))


def _project_codes(rows: Rows) -> list[str]:
    """Each row's code. A row without one borrows it from the only project of its name."""
    names = [name[0].key for name in rows.cells["name"]]
    for key, prop in rows.properties.items():
        if prop.kind is Kind.IDENTIFIER and _PROJECT_CODE.search(normalise(prop.label.en)):
            codes = [cell[0].key if cell else "" for cell in rows.cells[key]]
            pairs = {(name, code) for name, code in zip(names, codes, strict=True) if code}
            if len({code for _, code in pairs}) >= 0.8 * len(pairs):
                uses = Counter(name for name, _ in pairs)
                only = {name: code for name, code in pairs if uses[name] == 1}
                return [code or only.get(name, "") for name, code in zip(names, codes, strict=True)]
    return [""] * len(names)


def _is_one_total(rows: Rows, indexes: list[int]) -> bool:
    """Parcels under one stated total are one project, even if its cable lands in another county."""
    if "parcel_area" not in rows.cells or "area" not in rows.cells:
        return False
    totals, parcels = rows.cells["area"], rows.cells["parcel_area"]
    first = totals[indexes[0]]
    if not first or any(totals[index] not in (first, ()) for index in indexes):
        return False
    added = sum(parcels[index][0].number or 0 for index in indexes if parcels[index])
    return added <= (first[0].number or 0) * 1.01


def _by_place(indexes: list[int], places: list[Where]) -> list[list[int]]:
    groups: dict[Where, list[int]] = {}
    for index in sorted(indexes, key=lambda index: places[index].count("")):
        where = places[index]
        if where not in groups:
            where = next((known for known in groups if compatible(known, where)), where)
        groups.setdefault(where, []).append(index)
    return [sorted(group) for group in groups.values()]


def _code_keys(properties: dict[str, Property]) -> list[str]:
    """One approval may cover several projects, so its number identifies none."""
    return [k for k, p in properties.items() if p.kind is Kind.IDENTIFIER and k != "document"]


class Directory:
    """The projects imported so far, by name and by identifier."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._by_name: dict[str, list[Identity]] = defaultdict(list)
        self._by_code: dict[Code, list[Identity]] = defaultdict(list)
        self._ids: set[str] = set()

    def add(self, facts: Facts, source: str) -> None:
        code_keys = _code_keys(facts.properties)
        for project in facts.projects:
            known = _identity_of(project, code_keys, source)
            self._ids.add(known.id)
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
        tests = (self._same_code, self._same_place, self._fitting_place, self._renamed, self._moved)
        for test in tests if self._ids else ():
            found = [(new, test(new, rows)) for new in identities if not new.id]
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
        while new_id in self._ids:
            new_id = digest(new_id)
        self._ids.add(new_id)
        return new_id

    def _namesakes(self, new: Identity) -> list[Identity]:
        """Those whose own name is one of its names, or the other way round."""
        known = [k for name in new.names for k in self._by_name.get(name, ())]
        return [k for k in known if k.names[0] in new.names or new.names[0] in k.names]

    def _same_code(self, new: Identity, _rows: Rows) -> list[Identity]:
        coded = [known for code in new.codes for known in self._by_code.get(code, ())]
        return [k for k in coded if k.names[0] == new.names[0] and compatible(k.where, new.where)]

    def _same_place(self, new: Identity, _rows: Rows) -> list[Identity]:
        return [known for known in self._namesakes(new) if known.where == new.where]

    def _fitting_place(self, new: Identity, _rows: Rows) -> list[Identity]:
        return [known for known in self._namesakes(new) if compatible(known.where, new.where)]

    def _renamed(self, new: Identity, rows: Rows) -> list[Identity]:
        """A certificate holds across sources; an office's own code only within one."""
        return [
            known
            for key, value in new.codes
            for known in self._by_code.get((key, value), ())
            if len(value) >= _SHORTEST_CODE
            and (known.source == self._source or not rows.properties[key].custom)
        ]

    def _moved(self, new: Identity, _rows: Rows) -> list[Identity]:
        """The source has corrected the project's place."""
        return [known for known in self._namesakes(new) if known.source == self._source]


def _only(candidates: Sequence[Identity]) -> str:
    return _sole({candidate.id for candidate in candidates})


def where_is(rows: Sequence[Cells]) -> Where:
    return tuple(
        _sole({cells[level][0].key for cells in rows if level in cells}) for level in PLACES
    )


def _common_place(places: list[Where]) -> Where:
    if places.count(places[0]) == len(places):
        return places[0]
    return tuple(_sole(set(keys) - {""}) for keys in zip(*places, strict=True))


def _sole(keys: set[str]) -> str:
    return keys.pop() if len(keys) == 1 else ""


def _identity_of(project: Project, code_keys: list[str], source: str) -> Identity:
    rows = [project.cells, *(part.cells for part in project.parts)]
    local = [cells["local_name"] for cells in rows[: 1 + (len(rows) == 2)] if "local_name" in cells]
    names = tuple(cell[0].key for cell in (project.cells["name"], *local))
    codes = tuple((k, v.key) for cells in rows for k in code_keys for v in cells.get(k, ()))
    return Identity(names, where_is(rows), codes, project.id, source)


def _identities(rows: Rows, groups: list[list[int]]) -> Iterator[Identity]:
    names, local_names = rows.cells["name"], rows.series("local_name")
    places = _places(rows)
    coded = [(key, rows.cells[key]) for key in _code_keys(rows.properties)]
    for indexes in groups:
        first = indexes[0]
        local = local_names[first] if len(indexes) == 1 else ()
        yield Identity(
            tuple(value.key for value in names[first] + local),
            _common_place([places[index] for index in indexes]),
            tuple((key, v.key) for i in indexes for key, series in coded for v in series[i]),
        )
