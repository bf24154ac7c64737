"""Projects that may be one and the same. They are listed for review, never merged."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from oeqa_bot.core.ingest.grouping import compatible, where_is
from oeqa_bot.core.knowledge.model import Project

_FILLER = re.compile(
    r"用海|建设|项目|工程|offshore|wind(?:farm|power|park)?|farm|project|[^\w#.]|(?<!\d)\.|\.(?!\d)"
)
_PROVINCE = re.compile(r"^(?:辽宁|河北|天津|山东|江苏|上海|浙江|福建|广东|广西|海南)[省市]?")
_LARGEST_BLOCK = 20  # more projects than this under one key make it a generic name


def likely_duplicates(new: Sequence[Project], others: Sequence[Project]) -> list[tuple[str, str]]:
    """Pairs with a new project: names alike but for filler words, in one place, of one size."""
    new_ids = {project.id for project in new}
    blocks: dict[str, dict[str, Project]] = defaultdict(dict)
    for project in (*others, *new):
        for key in _keys(project):
            blocks[key][project.id] = project
    pairs = {
        (one.id, other.id): (one.name, other.name)
        for block in blocks.values()
        if 1 < len(block) <= _LARGEST_BLOCK
        for one, other in combinations(block.values(), 2)
        if (one.id in new_ids or other.id in new_ids) and _could_be_one(one, other)
    }
    return list(pairs.values())


def _keys(project: Project) -> Iterator[str]:
    for cells in (project.cells, *(part.cells for part in project.parts)):
        for value in (*cells.get("name", ()), *cells.get("local_name", ())):
            yield _PROVINCE.sub("", _FILLER.sub("", value.key))
        for value in cells.get("certificate", ()):
            yield f"#{value.key}"


def _could_be_one(one: Project, other: Project) -> bool:
    rows = [[p.cells, *(part.cells for part in p.parts)] for p in (one, other)]
    for key in ("area", "capacity"):
        sizes = [{round(c[key][0].number or 0, 1) for c in each if key in c} for each in rows]
        if all(sizes) and sizes[0].isdisjoint(sizes[1]):
            return False
    return compatible(where_is(rows[0]), where_is(rows[1]))
