"""A property's cells as the fields of nodes: codes, folded texts and numbers."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

from msgspec import Struct

from oeqa_bot.core.knowledge.layout import DECIMALS, Column, Dictionary, Fold, day_number
from oeqa_bot.core.knowledge.model import Cell, Value
from oeqa_bot.core.ontology.model import Kind
from oeqa_bot.core.text import fold

_FOLDS: dict[Fold, Callable[[list[float]], float]] = {"sum": math.fsum, "min": min, "max": max}


class Field(Struct, frozen=True):
    """One key of a label's nodes, with its value on each of them; None where there is none."""

    key: str
    type: Literal["STRING", "INT64", "INT64[]", "DOUBLE"]
    values: Sequence[Any]


def dictionary_of(cells: Iterable[Cell], kind: Kind) -> Dictionary:
    distinct = [cell for cell in dict.fromkeys(cells) if cell]
    first: dict[str, Value] = {}
    for cell in distinct:
        for value in cell:
            first.setdefault(value.key, value)
    values = list(first.values())
    if kind is Kind.YEAR:
        values.sort(key=lambda value: math.inf if value.number is None else value.number)
    codes = {value.key: code for code, value in enumerate(values)}
    members = (_members(cell, codes) for cell in distinct if len(cell) > 1)
    return Dictionary(values, [found for found in dict.fromkeys(members) if len(found) > 1])


def code_fields(column: Column, cells: Sequence[Cell], dictionary: Dictionary) -> list[Field]:
    codes = {value.key: code for code, value in enumerate(dictionary.values)}
    mixed = {members: code for code, members in enumerate(dictionary.mixed, len(codes))}

    def code(cell: Cell) -> int:
        return mixed.get(_members(cell, codes), 0) or codes[cell[0].key]

    fields = [Field(column.cell, "INT64", _each(cells, code))]
    if column.several:
        lists = _each(cells, lambda cell: list(_members(cell, codes)))
        fields.append(Field(column.codes, "INT64[]", lists))
    return fields


def text_field(column: Column, cells: Sequence[Cell]) -> Field:
    def folded(cell: Cell) -> str:
        return searchable(text for value in cell for text in (value.text, value.other or ""))

    return Field(column.text, "STRING", _each(cells, folded))


def searchable(texts: Iterable[str]) -> str:
    """Folded text has no spaces, so a search never runs from one of these into the next."""
    folded = dict.fromkeys(map(fold, texts))
    longest = [text for text in folded if not any(text in t and text != t for t in folded)]
    return " ".join(longest) + " "


def number_field(column: Column, cells: Sequence[Cell]) -> Field:
    def number(cell: Cell) -> float | None:
        found = day_number(cell[0].key) if column.kind is Kind.DATE else cell[0].number
        return None if found is None else round(float(found), DECIMALS)

    return Field(column.number, "DOUBLE", _each(cells, number))


def whole_fields(column: Column, numbers: Field, projects: Sequence[slice]) -> list[Field]:
    """The rows' numbers, folded project by project."""
    recorded = [[n for n in numbers.values[rows] if n is not None] for rows in projects]
    folds: tuple[Fold, ...] = ("sum", "min", "max") if column.additive else ("min", "max")
    return [
        Field(
            column.whole(name),
            "DOUBLE",
            [round(_FOLDS[name](found), DECIMALS) if found else None for found in recorded],
        )
        for name in folds
    ]


def years(cells: Sequence[Cell]) -> list[Cell]:
    def year(cell: Cell) -> Cell:
        days = [value.key for value in cell if day_number(value.key) is not None]
        return tuple(Value(day[:4], day[:4], float(day[:4])) for day in days)

    return [cell or () for cell in _each(cells, year)]


def _members(cell: Cell, codes: dict[str, int]) -> tuple[int, ...]:
    return tuple(sorted({codes[value.key] for value in cell}))


def _each(cells: Sequence[Cell], convert: Callable[[Cell], Any]) -> list[Any]:
    """Most columns repeat a few cells many times, so each is converted once."""
    converted = {cell: convert(cell) for cell in set(cells) if cell}
    return list(map(converted.get, cells))
