"""Reads the table of China's administrative divisions into terms."""

import re
from pathlib import Path
from typing import NamedTuple

from oeqa_bot.core.ontology.model import Term, Wording

_ENGLISH_ENDINGS = {
    "新区": ("New Area", "New District", "District"),
    "自治区": ("Autonomous Region", "Province"),
    "特别行政区": ("SAR",),
    "自治县": ("County", "Autonomous County"),
    "省": ("Province",),
    "市": ("City", "Municipality"),
    "县": ("County",),
    "区": ("District",),
}
_ENDING = re.compile(f"(?:{'|'.join(_ENGLISH_ENDINGS)})$")


class Gazetteer(NamedTuple):
    terms: dict[str, Term]
    ordinary: dict[str, str]  # by key, the short names that are also everyday words


def read_gazetteer(path: Path) -> Gazetteer:
    gazetteer = Gazetteer({}, {})
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        code, name, english, *others = line.split("\t")
        if others and others[0].startswith("("):
            gazetteer.ordinary[code] = others.pop(0).strip("()")
        above = (key for key in (code[:4], code[:2]) if key != code and key in gazetteer.terms)
        label = Wording(name, english)
        gazetteer.terms[code] = Term(code, label, _synonyms(label, others), next(above, None))
    return gazetteer


def _synonyms(label: Wording, others: list[str]) -> tuple[str, ...]:
    """The listed names, and each English one with the words for its present and former ranks."""
    ranks = [rank for name in (label.zh, *others) for rank in _ranks(name)]
    stems = [name for name in (label.en, *others) if name.isascii() and " " not in name]
    return tuple(dict.fromkeys([*others, *(f"{s} {rank}" for s in stems for rank in ranks)]))


def _ranks(name: str) -> tuple[str, ...]:
    ending = _ENDING.search(name)
    return _ENGLISH_ENDINGS[ending[0]] if ending else ()
