"""Finds the mistakes that an office's file can make between entries."""

from collections.abc import Iterator

from oeqa_bot.core.ontology.files import PLACE, Entries
from oeqa_bot.core.ontology.model import Kind, Term
from oeqa_bot.core.ontology.places import LEVELS
from oeqa_bot.core.ontology.spelling import spelling_key, spellings_of
from oeqa_bot.core.text import fold


def mistakes(entries: Entries) -> Iterator[str]:
    """Each one as its key in the file, then what is wrong."""
    yield from _of_units(entries)
    yield from _of_properties(entries)
    for name, terms in entries.code_lists.items():
        for key, problem in _of_places(terms) if name == PLACE else _of_terms(terms):
            yield f"terms.{name}.{key.rpartition(':')[2]}: {problem}"


def _of_units(entries: Entries) -> Iterator[str]:
    owners: dict[str, str] = {}
    for key, unit in entries.units.items():
        if not 0 < unit.factor < float("inf"):
            yield f"units.{key}: `factor` must be a number above 0"
        for spelling in (unit.label.zh, unit.label.en, *unit.spellings):
            if (owner := owners.setdefault(fold(spelling), key)) != key:
                yield f"units.{key}: {spelling} also spells the unit `{owner}`"


def _of_properties(entries: Entries) -> Iterator[str]:
    for key, prop in entries.properties.items():
        if prop.unit and prop.unit not in entries.units:
            yield f"properties.{key}: `{prop.unit}` is not one of {', '.join(entries.units)}"
        if prop.code_list and prop.code_list not in entries.code_lists:
            yield f"properties.{key}: there is no list `{prop.code_list}` under `terms`"
        if (prop.unit or prop.additive) and prop.kind is not Kind.QUANTITY:
            yield f"properties.{key}: `unit` and `additive` need `kind: quantity`"
        if prop.code_list and prop.kind is not Kind.TERM:
            yield f"properties.{key}: `code_list` needs `kind: term`"


def _of_terms(terms: dict[str, Term]) -> Iterator[tuple[str, str]]:
    owners: dict[str, str] = {}
    for key, term in terms.items():
        if term.parent and term.parent not in terms:
            yield key, f"its parent `{term.parent}` is not in the list"
        elif _is_under_itself(term, terms):
            yield key, "its parents lead in a circle"
        for spelling in spellings_of(term):
            if (owner := owners.setdefault(spelling_key(spelling), key)) != key:
                yield key, f"{spelling} also spells `{owner}`"


def _is_under_itself(term: Term, terms: dict[str, Term]) -> bool:
    seen = set()
    above: Term | None = term
    while above and above.key not in seen:
        seen.add(above.key)
        above = terms.get(above.parent or "")
    return above is not None


def _of_places(terms: dict[str, Term]) -> Iterator[tuple[str, str]]:
    for key, term in terms.items():
        parent = term.parent or ""
        if not key.isdigit() or len(key) not in LEVELS:
            yield key, "a place's key is its division code, of 2, 4 or 6 digits"
        elif len(key) > min(LEVELS) and (parent not in terms or parent not in (key[:2], key[:-2])):
            yield key, "`parent` must be the city or province that its code begins with"
        elif len(key) == min(LEVELS) and parent:
            yield key, "a province has no `parent`"
