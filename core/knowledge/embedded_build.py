"""Writing a projection into a new Ladybug file."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ladybug import Connection, Database

from oeqa_bot.core.knowledge.model import Snapshot
from oeqa_bot.core.knowledge.projection import Nodes, project_snapshot
from oeqa_bot.core.knowledge.relations import Edges


def build(database: Database, snapshot: Snapshot) -> None:
    nodes, edges = project_snapshot(snapshot)
    by_type = defaultdict(list)
    for batch in edges:
        by_type[batch.type].append(batch)
    with Connection(database) as connection, TemporaryDirectory(prefix="oeqa-") as scratch:
        file = Path(scratch) / "rows.csv"
        while nodes:
            _load_nodes(connection, nodes.pop(), file)
        for relation, batches in by_type.items():
            _load_edges(connection, relation, batches, file)
        connection.execute("CHECKPOINT")


def _load_nodes(connection: Connection, nodes: Nodes, file: Path) -> None:
    keys = ", ".join(f"{field.key} {field.type}" for field in nodes.fields)
    connection.execute(f"CREATE NODE TABLE {nodes.label}({keys}, PRIMARY KEY (id))")
    _copy(connection, nodes.label, zip(*(f.values for f in nodes.fields), strict=True), file)


def _load_edges(connection: Connection, relation: str, batches: list[Edges], file: Path) -> None:
    ends = ", ".join(f"FROM {batch.start} TO {batch.end}" for batch in batches)
    connection.execute(f"CREATE REL TABLE {relation}({ends})")
    for batch in batches:
        _copy(connection, relation, batch.pairs, file, f", from='{batch.start}', to='{batch.end}'")


def _copy(
    connection: Connection, table: str, rows: Iterable[Sequence[object]], file: Path, more: str = ""
) -> None:
    with file.open("w", encoding="utf-8", newline="") as output:
        csv.writer(output, delimiter="\t", quotechar="|").writerows(rows)  # JSON needs no quoting
    path = file.as_posix().replace("\\", "\\\\").replace("'", "\\'")  # COPY takes no parameter
    options = "header=false, auto_detect=false, parallel=false, delim='\\t', quote='|', escape='|'"
    connection.execute(f"COPY {table} FROM '{path}' ({options}{more})")
