"""Which properties a plan names."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple

from oeqa_bot.core.query.plan import Describe, Figure


def mentioned(node: object) -> Iterator[str]:
    """The property keys anywhere in a plan or a piece of one."""
    if isinstance(node, Describe):
        yield from node.properties
    elif isinstance(node, Struct):
        if key := getattr(node, "property", None):
            yield key
        if isinstance(node, Figure) and node.by:
            yield node.by
        yield from mentioned(astuple(node))
    elif isinstance(node, tuple):
        for child in node:
            yield from mentioned(child)
