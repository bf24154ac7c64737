"""The engine for servers: Neo4j, which all replicas share."""

import logging
import threading
from collections.abc import Callable, Collection
from functools import partial
from typing import Self

from oeqa_bot.core.knowledge import neo4j_revisions as revisions
from oeqa_bot.core.knowledge.graph import Bind, Graph, GraphDownError, Outcome, Run
from oeqa_bot.core.knowledge.layout import FORMAT
from oeqa_bot.core.knowledge.model import Snapshot
from oeqa_bot.core.knowledge.neo4j_server import Server

logger = logging.getLogger(__name__)


class Neo4jGraph(Graph):
    def __init__(self, server: Server, publish: Callable[[], str]) -> None:
        super().__init__()
        self._server = server
        self._publish = publish
        self._graph = publish()
        self._lost: str | None = None  # a load that a reader found to be gone
        self._wake = threading.Event()
        self._closing = threading.Event()
        self.layout = self.read(self._read_layout)
        threading.Thread(target=self._tend, name="neo4j", daemon=True).start()

    @classmethod
    def open(
        cls, uri: str, user: str, password: str, fingerprint: str, snapshot: Callable[[], Snapshot]
    ) -> Self:
        """Make this revision the live one. `snapshot` is called whenever the server lacks it."""
        server = Server(uri, user, password)
        try:
            return cls(
                server, partial(revisions.publish, server, f"{fingerprint}/{FORMAT}", snapshot)
            )
        except BaseException:
            server.close()
            raise

    def read(self, work: Callable[[Run], Outcome]) -> Outcome:
        if self._closing.is_set():
            raise GraphDownError("The graph has been closed. Ask again.")
        return self._server.read(partial(self._read_whole, self._graph, work))

    def node(self, label: str, identity: str | None = None) -> str:
        if identity:
            return f"(r:{revisions.PREFIX}{label} {{graph: $graph, id: {identity}}})"
        # Always true, but it lets the index find the revision's nodes without reading each one.
        return f"(r:{revisions.PREFIX}{label} {{graph: $graph}} WHERE r.project >= 0)"

    def member(self, expression: str, numbers: Collection[int], bind: Bind) -> str:
        return f"({expression} IN {bind(list(numbers))})"

    def close(self) -> None:
        self._closing.set()
        self._wake.set()

    def _read_whole(self, graph: str, work: Callable[[Run], Outcome], run: Run) -> Outcome:
        """A revision that is gone, or half gone, would otherwise answer that there is nothing."""
        try:
            outcome = work(lambda cypher, parameters: run(cypher, {**parameters, "graph": graph}))
        except (LookupError, TypeError):  # a node that one query found was gone by the next
            self._require_whole(run, graph)
            raise
        self._require_whole(run, graph)
        return outcome

    def _require_whole(self, run: Run, graph: str) -> None:
        if not revisions.is_whole(run, graph):
            self._lost = graph
            self._wake.set()
            raise GraphDownError(
                "Neo4j has lost the graph, which is being loaded again. Ask later."
            )

    def _tend(self) -> None:
        """In the background: reload a lost revision, sweep old ones, and disconnect at the end."""
        while not self._closing.is_set():
            try:
                if self._lost == self._graph:
                    self._graph = self._publish()
                revisions.sweep(self._server, self._closing)
            except Exception as error:
                logger.warning("cannot tend the Neo4j graph now: %r", error)
            self._wake.wait(revisions.GRACE_SECONDS / 2)
            self._wake.clear()
        self._server.close()
