"""Place the causes of a failure in the graph of its findings."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import chain
from typing import Any, Protocol

import networkx as nx

from ..engine.findings import Finding


class Confirmed(Protocol):
    """A cause that was found by trying changes, as ``queries.causes`` gives them."""

    @property
    def text(self) -> str: ...
    @property
    def findings(self) -> Sequence[Finding]: ...
    @property
    def actions(self) -> Sequence[Any]: ...
    @property
    def hours(self) -> float: ...
    @property
    def notes(self) -> Sequence[str]: ...


def placed(
    graph: "nx.DiGraph[str]", roots: dict[Finding, str], confirmed: Sequence[Confirmed]
) -> Iterator[dict[str, Any]]:
    """Give the causes that bear on this graph, each at the field that it edits or else at its message."""
    # A cause gives its findings a fix of its own, which the graph's report may lack.
    nodes = {replace(finding, fix=None): root for finding, root in roots.items()}
    for cause in confirmed:
        findings = (replace(finding, fix=None) for finding in cause.findings)
        if not (own := [nodes[finding] for finding in findings if finding in nodes]):
            continue
        edited = {(path, action.field) for action in cause.actions for path in action.files}
        below = (node for root in own for node in nx.dfs_preorder_nodes(graph, root))
        fields = (n for n in below if (graph.nodes[n].get("file"), graph.nodes[n].get("field")) in edited)
        messages = [node for root in own for node in graph.successors(root)]
        said = (node for node in messages if cause.text.endswith(graph.nodes[node]["text"]))
        yield {
            "text": cause.text,
            "node": next(chain(fields, said, messages, own)),
            "findings": own,
            "actions": [asdict(action) for action in cause.actions],
            "hours": cause.hours,
            "notes": list(cause.notes),
        }
