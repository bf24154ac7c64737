"""Reads which province, city and county a piece of free text names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import cached_property, lru_cache, reduce
from typing import NamedTuple

import ahocorasick

from oeqa_bot.core.ontology.model import Term
from oeqa_bot.core.ontology.spelling import spellings_of
from oeqa_bot.core.text import is_han, normalise

LEVELS = {2: "province", 4: "city", 6: "county"}  # by the length of a division code

_RANKED = re.compile(r"(?:[省市县区]| province| city| municipality| county| district)$")
# A short name after any other character is likely an accident: 北海 in 东北海域.
_OPENERS = frozenset("省市县区港岸于在至到与和及从处属临近")
# Things that borrow a division's name and need not lie in it: 杭州湾, 海门村, Hangzhou Bay.
_BORROWER = re.compile(
    r"[湾岛镇村乡路街河江湖县区]|半岛|列岛|大道|大街|大桥|海峡|水道|社区"
    r"| (?:bay|gulf|islands?|town|township|village|river|peninsula|strait|road|sea|bridge)\b"
)

_Path = tuple[str, ...]  # a division's key, after those of the divisions above it


class _Form(Enum):
    FULL = auto()  # counts anywhere
    SHORT = auto()  # counts where it stands as a word
    ORDINARY = auto()  # an everyday word (滨海): counts only right after the division above it


class _Match(NamedTuple):
    start: int
    end: int
    forms: tuple[tuple[str, _Form], ...]  # each place that is called this, and how


class Places:
    def __init__(self, terms: Mapping[str, Term], ordinary: Mapping[str, str]) -> None:
        """`ordinary` gives, by key, the short names that are also everyday words."""
        self._terms = terms
        self._ordinary = ordinary
        # A column repeats a few cells over many rows.
        self._settled = lru_cache(maxsize=8192)(self._settle)

    def level(self, key: str) -> str:
        return LEVELS[len(key)]

    def locate(self, text: str, within: str | None = None) -> dict[str, Term]:
        """The narrowest division that the text settles, and those above it, by level.

        `within` is the key of a division that the place is known to lie in. Of two places that
        exclude each other, the first counts.
        """
        if within not in self._terms:
            within = None
        return {self.level(key): self._terms[key] for key in self._settled(text, within)}

    def _settle(self, text: str, within: str | None) -> _Path:
        bounds = self._paths[within] if within else ()
        mentions = [
            paths
            for keys in self._mentions(normalise(text), within)
            if (paths := [path for key in keys if _nested(path := self._paths[key], bounds)])
        ]
        # One settled namesake can settle another: Gulou, Nanjing, Jiangsu.
        for _ in range(len(LEVELS) - 1):
            certain = {paths[0] for paths in mentions if len(paths) == 1}
            mentions = [_closest(paths, certain) if len(paths) > 1 else paths for paths in mentions]
        settled: _Path = ()
        for paths in mentions:
            if fitting := [path for path in paths if _nested(path, settled)]:
                settled = max(settled, reduce(_shared, fitting), key=len)
        return settled

    def _mentions(self, text: str, within: str | None) -> Iterator[list[str]]:
        """For each name in the text that stands for a division, the ones that it may be."""
        matches = self._matches(text)
        starts = {match.start for match in matches}
        before: dict[int, list[str]] = {}  # the mention that ends at each position
        for start, end, forms in matches:
            opens = start in before or _opens_a_word(text, start)
            ranked = _RANKED.search(text, start, end)
            closes = ranked or end in starts or not _BORROWER.match(text, end)
            above = before.get(start, [within] if end - start == len(text) else [])
            keys = [
                key
                for key, form in forms
                if form is _Form.FULL
                or (form is _Form.SHORT and opens and closes)
                or (closes and self._terms[key].parent in above)
            ]
            if keys:
                before[end] = keys
                yield keys

    def _matches(self, text: str) -> list[_Match]:
        """The names in the text: leftmost, then longest, and never part of an English word."""
        found = [
            _Match(last + 1 - n, last + 1, forms) for last, (n, forms) in self._names.iter(text)
        ]
        kept: list[_Match] = []
        for match in sorted(found, key=lambda match: (match.start, -match.end)):
            free = not kept or kept[-1].end <= match.start
            if free and not _joins(text, match.start) and not _joins(text, match.end):
                kept.append(match)
        return kept

    @cached_property
    def _paths(self) -> dict[str, _Path]:
        paths: dict[str, _Path] = {}
        for key in sorted(self._terms, key=len):
            parent = self._terms[key].parent
            paths[key] = (*paths[parent], key) if parent else (key,)
        return paths

    @cached_property
    def _names(self) -> ahocorasick.Automaton:
        forms: dict[str, dict[str, _Form]] = defaultdict(dict)
        for key, term in self._terms.items():
            for name in map(normalise, spellings_of(term)):
                full = _RANKED.search(name) and key not in self._ordinary
                forms[name][key] = _Form.FULL if full else _Form.SHORT
        for key, name in self._ordinary.items():
            forms[name][key] = _Form.ORDINARY
        automaton = ahocorasick.Automaton()
        for name, places in forms.items():
            automaton.add_word(name, (len(name), tuple(places.items())))
        automaton.make_automaton()
        return automaton


def _opens_a_word(text: str, start: int) -> bool:
    previous = text[start - 1 : start]
    return not (is_han(previous) and is_han(text[start])) or previous in _OPENERS


def _joins(text: str, position: int) -> bool:
    """Whether this position is inside an English word."""
    pair = text[max(position - 1, 0) : position + 1]
    return len(pair) == 2 and pair.isascii() and pair.isalpha()


def _shared(one: _Path, other: _Path) -> _Path:
    return tuple(a for a, b in zip(one, other, strict=False) if a == b)


def _nested(one: _Path, other: _Path) -> bool:
    """Whether one division lies in the other."""
    return one[: len(other)] == other[: len(one)]


def _closest(namesakes: list[_Path], others: set[_Path]) -> list[_Path]:
    """Those that share the most levels with one of the text's other places."""
    closeness = [max((len(_shared(path, o)) for o in others), default=0) for path in namesakes]
    return [path for path, c in zip(namesakes, closeness, strict=True) if c == max(closeness)]
