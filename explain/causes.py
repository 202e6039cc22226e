"""Findings that share a cause, read from the graph."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import chain
from typing import Any, Protocol

import networkx as nx

from ..engine.findings import Finding, Outcomes
from ..engine.judge import solve
from ..facts import edits
from ..facts.terms import Term
from .meanings import Meanings
from .steps import Step

# Each costs a solve.
_POINTS_TRIED = 2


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


def find_causes(graph: "nx.DiGraph[str]", steps: dict[str, Step], outcomes: Outcomes) -> list[dict[str, Any]]:
    """Each cause has its ``text``, the ``node`` that it turns on, and the ``findings`` that it explains."""
    below = {root: nx.descendants(graph, root) for root in graph.graph["roots"]}
    causes = []
    for cause in _moved_values(graph, steps, below, outcomes):
        causes.append(cause)
        below = {root: nodes for root, nodes in below.items() if root not in cause["findings"]}
    while shared := _blamed_field(graph, below):
        causes.append(shared)
        below = {root: nodes for root, nodes in below.items() if root not in shared["findings"]}
    return causes


def placed(
    graph: "nx.DiGraph[str]", roots: dict[Finding, str], confirmed: Sequence[Confirmed]
) -> Iterator[dict[str, Any]]:
    """The causes that bear on this graph, each at the field that it edits or else at its message."""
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


def _moved_values(
    graph: "nx.DiGraph[str]", steps: dict[str, Step], below: dict[str, set[str]], outcomes: Outcomes
) -> Iterator[dict[str, Any]]:
    """Where one point decides a lowest or highest value, solve without it and see what changes."""
    deciding = [node for node in graph if steps[node].decided_by and _quantity(graph.nodes[node]["text"])]
    explained: set[str] = set()
    for node in deciding[:_POINTS_TRIED]:
        point = str(steps[node].decided_by)
        resting = [root for root in below if node in below[root] and root not in explained]
        if not resting:
            continue
        without = solve(edits.remove(outcomes.submission, point), outcomes.policy)
        remaining = {(o.finding.rule, o.finding.key, o.finding.subject) for o in without.failed}
        if _errors(without) - _errors(outcomes):
            continue  # the point is needed, so it is not to blame
        gone = [
            r
            for r in resting
            if tuple(graph.nodes[r][k] for k in ("rule", "key", "subject")) not in remaining
        ]
        above = [n for n in nx.ancestors(graph, node) if any(n in below[root] for root in gone)]
        moves = _moves(graph, steps, sorted([node, *above], key=lambda n: _height(graph, n)), without)
        # The point's own findings go with it, which shows nothing.
        if moves and any(str(steps[root].atom.args[1]) != point for root in gone):  # type: ignore[union-attr]
            first, *rest = moves
            with_it = f", and with it {_joined(rest)}" if rest else ""
            text = f"{outcomes.wording.path(point)} moved {first}{with_it}"
            explained.update(gone)
            yield {"text": text, "node": node, "findings": gone}


def _errors(outcomes: Outcomes) -> set[tuple[str, str]]:
    return {(o.finding.rule, o.finding.key) for o in outcomes.failed if o.finding.severity == "error"}


def _height(graph: "nx.DiGraph[str]", node: str) -> tuple[int, str]:
    return len(nx.descendants(graph, node)), node


def _quantity(text: str) -> tuple[str, str] | None:
    """Wording of the form "NAME is NUMBER…" names a quantity, which can be said to move."""
    name, _, value = text.partition(" is ")
    return (name, value) if value[:1].isdigit() else None


def _moves(
    graph: "nx.DiGraph[str]", steps: dict[str, Step], nodes: list[str], without: Outcomes
) -> list[str]:
    meanings = Meanings(without.wording)
    # Of two names for one move, such as the lowest concurrency and C_min, the later is the Rules' own.
    moves: dict[tuple[str, str], str] = {}
    for node in nodes:
        atom, now = steps[node].atom, _quantity(graph.nodes[node]["text"])
        if atom is None or now is None or not steps[node].holds or atom.name not in meanings.predicates():
            continue
        for row in without.solution.rows(atom.name, len(atom.args)):
            before = _quantity(meanings.text(Term(atom.name, row)) or "") if row[0] == atom.args[0] else None
            if before and before[0] == now[0] and before[1] != now[1]:
                moves[before[1], now[1]] = f"{now[0]} from {before[1]} to {now[1]}"
    return list(moves.values())


def _joined(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def _blamed_field(graph: "nx.DiGraph[str]", below: dict[str, set[str]]) -> dict[str, Any] | None:
    """A field that one finding blames, and on which findings of other checks rest."""
    blamed = {
        node
        for root in below
        for message in graph.successors(root)
        for node in graph.successors(message)
        if graph.nodes[node]["kind"] == "field"
        and graph.nodes[node]["where"] == graph.nodes[message].get("blames")
    }
    resting = {node: [root for root in below if node in below[root]] for node in sorted(blamed)}

    def checks(node: str) -> int:
        return len({(graph.nodes[root]["rule"], graph.nodes[root]["key"]) for root in resting[node]})

    best = max((node for node in resting if checks(node) > 1), key=checks, default=None)
    if best is None:
        return None
    return {"text": "{text} ({where})".format_map(graph.nodes[best]), "node": best, "findings": resting[best]}
