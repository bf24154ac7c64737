"""The rows of the catalog by name, place and organization. A set of rows is an integer of bits."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import groupby

from oeqa_bot.core.knowledge.catalog import Catalog, Entry, PartEntry
from oeqa_bot.core.ontology.model import Kind
from oeqa_bot.core.query.plan import Among
from oeqa_bot.core.text import normalise
from oeqa_bot.core.understand.matcher import Matcher, key_of
from oeqa_bot.core.understand.mention import Mask, Mention, Role, Sense
from oeqa_bot.core.understand.names.index import PieceIndex, bits_of, members, union
from oeqa_bot.core.understand.names.marks import MARK, keys_of, skeleton

_SHORTEST_NUMBER = 5  # a shorter all-digit identifier cannot be told from a quantity or a year


class Directory:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._rows = [(entry, part) for entry in catalog.entries for part in entry.parts]
        self._first_row: dict[str, int] = {}
        whole: dict[str, list[int]] = defaultdict(list)
        self._by_key: dict[str, list[int]] = defaultdict(list)
        documents: list[str] = []
        for entry in catalog.entries:
            rows = range(len(documents), len(documents) + len(entry.parts))
            self._first_row[entry.id] = rows[0]
            for key in entry.places + entry.organizations:
                self._by_key[key] += rows
            for name in entry.names + entry.identifiers:
                whole[key_of(name)] += rows
            for row, part in zip(rows, entry.parts, strict=True):
                for name in part.names + part.identifiers:
                    whole[key_of(name)].append(row)
                documents.append(" , ".join(_distinct(self.names_of(row))))
        self._whole = Matcher(
            {
                key: rows
                for key, rows in whole.items()
                if len(key) >= _SHORTEST_NUMBER or not key.isdigit()
            }
        )
        self.names = PieceIndex(documents)

        self._organization_properties = [
            key for key, prop in catalog.properties.items() if prop.kind is Kind.ORGANIZATION
        ]
        spellings: dict[str, list[str]] = defaultdict(list)
        for prop in self._organization_properties:
            for key, texts in catalog.spellings[prop].items():
                spellings[key] += texts
        self._organization_keys = list(spellings)
        self.organization_names = [normalise(" , ".join(texts)) for texts in spellings.values()]
        self.organizations = PieceIndex(self.organization_names)
        self.having = lru_cache(1024)(self._having)
        self.held_by = lru_cache(256)(self._held_by)

    def names_of(self, row: int) -> list[str]:
        """Every normalised name of a row, its phase included."""
        entry, part = self._rows[row]
        phase = (
            [f"phase {part.phase}" if part.phase.isalnum() else part.phase] if part.phase else []
        )
        return [normalise(name) for name in (*entry.names, *part.names, *phase)]

    def find_whole(self, text: str) -> Iterator[Mention]:
        """Names and identifiers typed in full."""
        for start, end, rows in self._whole.find(text):
            opened = text.count("(", start, end) > text.count(")", start, end)
            end += opened and text.startswith(")", end)
            bits = union(1 << row for row in rows)
            entry, part = self._rows[rows[0]]
            name = Mention(start, end, Role.NAME, Mask.PROJECT, rows=bits, named=bits, exact=True)
            name.identifier = key_of(text[start:end]) in map(
                key_of, entry.identifiers + part.identifiers
            )
            yield name

    def _having(self, key: str) -> int:
        """The rows in a place, or of an organization."""
        return bits_of(self._by_key.get(key, ()))

    def _held_by(self, organizations: int) -> int:
        keys = (self._organization_keys[i] for i in members(organizations))
        return bits_of([row for key in keys for row in self._by_key[key]])

    def fitting(self, senses: Iterable[Sense]) -> int:
        """The rows in a place, of an organization or of a kind."""
        return union(
            self.names.phrase(key) if sense.contains else self.having(key)
            for sense in senses
            for key in (sense.keys if sense.contains or not sense.place else sense.keys[:1])
        )

    def senses_of(self, organizations: int) -> tuple[Sense, ...]:
        keys = [self._organization_keys[i] for i in members(organizations)]
        found = (
            Sense(prop, tuple(key for key in keys if key in self._catalog.spellings[prop]))
            for prop in self._organization_properties
        )
        return tuple(sense for sense in found if sense.keys)

    def projects(self, rows: int) -> Iterator[tuple[Entry, list[PartEntry]]]:
        found = (self._rows[row] for row in members(rows))
        for _, group in groupby(found, lambda pair: pair[0].id):
            pairs = list(group)
            yield pairs[0][0], [part for _, part in pairs]

    def count(self, rows: int, limit: int) -> int:
        """How many projects the rows belong to, counting no further than `limit`."""
        found = 0
        while rows and found < limit:
            rows &= (1 << self._first_row[self._rows[rows.bit_length() - 1][0].id]) - 1
            found += 1
        return found

    def among(self, rows: int) -> Among:
        projects: list[str] = []
        parts: list[str] = []
        for entry, chosen in self.projects(rows):
            if len(chosen) == len(entry.parts):
                projects.append(entry.id)
            else:
                parts += [part.id for part in chosen]
        return Among(tuple(projects), tuple(parts))

    def rows_of(self, among: Among) -> int:
        """Ids that a later import removed are passed over."""
        rows = 0
        for first in (self._first_row[id] for id in among.projects if id in self._first_row):
            rows |= (1 << len(self._rows[first][0].parts)) - 1 << first
        return rows | union(1 << self._part_rows[id] for id in among.parts if id in self._part_rows)

    @cached_property
    def _part_rows(self) -> dict[str, int]:
        return {part.id: row for row, (_, part) in enumerate(self._rows)}

    def siblings(self, rows: int, words: str) -> int:
        """The rows named like these, but with the marks in `words`: 二期 for a 一期."""
        marked = self.names.everything
        for mark in MARK.finditer(words):
            marked &= union(map(self.names.key, keys_of(mark)))
        found = 0
        for entry, _ in self.projects(rows):
            name = normalise(entry.name)
            alike = self.names.phrase(MARK.sub(" ", name).removesuffix("项目").removesuffix("工程"))
            found |= union(
                1 << row
                for row in members(alike & marked)
                if skeleton(normalise(self._rows[row][0].name)) == skeleton(name)
            )
        return found


def _distinct(names: list[str]) -> list[str]:
    """A parcel's name usually repeats its project's."""
    return [
        n for n in dict.fromkeys(names) if not any(n != other and n in other for other in names)
    ]
