"""One revision as a graph that answers Cypher, whichever engine holds it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Self, TypeVar

from msgspec import json

from oeqa_bot.core.errors import OeqaError
from oeqa_bot.core.knowledge.layout import Column, Dictionary, Layout

Run = Callable[[str, Mapping[str, Any]], Sequence[Sequence[Any]]]  # Cypher and parameters to rows
Bind = Callable[[Any], str]  # a value to the `$name` of a parameter that holds it
Outcome = TypeVar("Outcome")

LAYOUT_ID = "#layout"  # of the Schema node that holds the `Layout`; the others hold dictionaries


class GraphDownError(OeqaError):
    """The graph cannot answer now. The same question may work later."""


class Graph(ABC):
    """Read-only, and safe to share between threads."""

    layout: Layout

    def __init__(self) -> None:
        self._dictionaries: dict[str, Dictionary] = {}

    @abstractmethod
    def read(self, work: Callable[[Run], Outcome]) -> Outcome:
        """Do some queries. `work` may be tried more than once."""

    @abstractmethod
    def node(self, label: str, identity: str | None = None) -> str:
        """The pattern that matches this revision's nodes, or the one with an id, as `r`."""

    @abstractmethod
    def member(self, expression: str, numbers: Collection[int], bind: Bind) -> str:
        """Whether an integer from 0 up is among these, of which there is at least one."""

    @abstractmethod
    def close(self) -> None: ...

    def dictionary(self, run: Run, column: Column) -> Dictionary:
        """Read when first needed, and then kept."""
        if column.stem not in self._dictionaries:
            content = self._schema(run, column.stem)
            self._dictionaries[column.stem] = json.decode(content, type=Dictionary)
        return self._dictionaries[column.stem]

    def _read_layout(self, run: Run) -> Layout:
        return json.decode(self._schema(run, LAYOUT_ID), type=Layout)

    def _schema(self, run: Run, identity: str) -> str:
        rows = run(f"MATCH {self.node('Schema', '$id')} RETURN r.content", {"id": identity})
        return str(rows[0][0])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()
