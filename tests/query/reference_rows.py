"""Which rows a selection takes, in plain Python: no graph, no codes and no shortcuts."""

import math
import operator
import re
from datetime import date, timedelta
from typing import NamedTuple

from oeqa_bot.core.knowledge.model import Part, Project, Value
from oeqa_bot.core.ontology.model import Kind, Level, Property, Wording
from oeqa_bot.core.query import plan
from oeqa_bot.core.text import fold

OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
_COUNTED = Property(plan.PART_COUNT, Kind.QUANTITY, Level.PART, Wording("", ""), additive=True)
_ABSENT = Property("absent", Kind.TEXT, Level.PROJECT, Wording("", ""))


class Row(NamedTuple):
    project: Project
    part: Part

    def cell(self, key):
        if key == plan.PART_COUNT:
            return (Value("1", "1", 1.0),)
        return self.project.cells.get(key) or self.part.cells.get(key) or ()


class Chosen(NamedTuple):
    units: list[list[Row]]  # the selected rows of each project or part
    measures: list  # what each was ranked by
    undecided: int
    unranked: int


def any3(truths):
    truths = list(truths)
    return True if True in truths else None if None in truths else False


def all3(truths):
    truths = list(truths)
    return False if False in truths else None if None in truths else True


def as_units(rows, level):
    units = {}
    for row in rows:
        units.setdefault(row.project.id if level is Level.PROJECT else row.part.id, []).append(row)
    return list(units.values())


def cut(pairs, top):
    """Of (thing, measure) pairs, the places asked for and their ties, in order."""
    order = sorted(
        (p for p in pairs if p[1] is not None), key=lambda p: p[1], reverse=top.descending
    )
    places = {measure for _, measure in order[top.skip :][: top.limit]}
    return [pair for pair in order if pair[1] in places]


def rank(chosen, measure, top):
    pairs = [(unit, measure(unit)) for unit in chosen.units]
    kept = cut(pairs, top)
    unranked = chosen.unranked + sum(found is None for _, found in pairs)
    return Chosen([u for u, _ in kept], [m for _, m in kept], chosen.undecided, unranked)


class Table:
    def __init__(self, snapshot):
        self.properties = snapshot.properties | {plan.PART_COUNT: _COUNTED}
        self.rows = [Row(project, part) for project in snapshot.projects for part in project.parts]
        self.blank_reference = None

    def property(self, key):
        return self.properties.get(key, _ABSENT)

    def number(self, row, key):
        """A date's number is its day."""
        cell, kind = row.cell(key), self.property(key).kind
        if cell and kind is Kind.DATE:
            return date.fromisoformat(cell[0].key).toordinal()
        return cell[0].number if cell else None

    def measure(self, rows, key, least=False):
        prop = self.property(key)
        numbers = [n for row in rows if (n := self.number(row, key)) is not None]
        if not numbers:
            return None
        if prop.additive and prop.level is Level.PART:
            return round(math.fsum(numbers), 8)
        return min(numbers) if least else max(numbers)

    def select(self, selection):
        test = self.test(selection.where or plan.And(()))
        units, undecided = [], 0
        for unit in as_units(self.rows, selection.level):
            if rows := [row for row in unit if test(row)]:
                units.append(rows)
            else:
                undecided += any3(map(test, unit)) is None
        chosen = Chosen(units, [None] * len(units), undecided, 0)
        if top := selection.top:
            return rank(chosen, lambda u: self.measure(u, top.property, not top.descending), top)
        return chosen

    def test(self, node):
        """A function from a row to True, False or None."""
        match node:
            case plan.Among(projects, parts):
                return lambda row: row.project.id in projects or row.part.id in parts
            case plan.Is(key, keys):
                return lambda row: _has(row, key, keys)
            case plan.Contains(key, texts):
                return lambda row: any3(self._contains(row, key, fold(text)) for text in texts)
            case plan.Recorded(key):
                return lambda row: bool(row.cell(key))
            case plan.Compare():
                return self._compare(node)
            case plan.Shares(key, other):
                units = self.select(other).units
                keys = {value.key for unit in units for row in unit for value in row.cell(key)}
                return (lambda row: _has(row, key, keys)) if keys else self._blank(key)
            case plan.Some(inner):
                test = self.test(inner)
                return lambda row: any3(map(test, _siblings(row)))
            case plan.Not(inner):
                test = self.test(inner)
                return lambda row: {True: False, False: True, None: None}[test(row)]
        tests = [self.test(inner) for inner in node.conditions]
        join = all3 if isinstance(node, plan.And) else any3
        return lambda row: join(test(row) for test in tests)

    def _blank(self, key):
        self.blank_reference = self.blank_reference or key
        return lambda row: None

    def _contains(self, row, key, wanted):
        if self.property(key).kind in (Kind.QUANTITY, Kind.YEAR, Kind.DATE):
            return None
        keys, texts = [key], []
        if key == "name":
            keys = [k for k, prop in self.properties.items() if prop.kind is Kind.NAME]
            texts = [row.project.name, row.part.name]
        texts += [text for k in keys for value in row.cell(k) for text in (value.text, value.other)]
        return any(wanted in fold(text) for text in texts if text) if texts else None

    def _compare(self, node):
        key, compare = node.property, OPERATORS[node.operator]
        prop = self.property(key)
        if isinstance(node.value, plan.Selection):
            others = [self.measure(unit, key) for unit in self.select(node.value).units]
            if not others or None in others:
                return self._blank(key)

            def passes(number):
                return all(compare(number, other) for other in others)
        else:

            def passes(number):
                return _passes(number, prop.kind, compare, node.value)

        def test(row):
            number = self.measure(_siblings(row) if node.whole and prop.additive else [row], key)
            return None if number is None else passes(number)

        return test


def _siblings(row):
    return [Row(row.project, part) for part in row.project.parts]


def _has(row, key, keys):
    return any(value.key in keys for value in row.cell(key)) if row.cell(key) else None


def _passes(number, kind, compare, value):
    if kind is not Kind.DATE and not isinstance(value, str):
        return compare(number, round(value, 8))
    period = value if isinstance(value, str) else f"{max(int(value), 1):04d}"
    if kind is Kind.QUANTITY or not re.fullmatch(r"\d{4}(-\d\d){0,2}", period):
        return None
    if kind is Kind.DATE:
        return compare(date.fromordinal(number).isoformat()[: len(period)], period)
    if int(number) != int(period[:4]):
        return compare(int(number), int(period[:4]))
    # A year passes if all its days do, and fails if none does.
    days = (date(int(number), 1, 1) + timedelta(n) for n in range(366))
    truths = {compare(d.isoformat()[: len(period)], period) for d in days if d.year == number}
    return truths.pop() if len(truths) == 1 else None
