"""Recursion through ``not`` or an aggregate, with which a policy has several answers, or none."""

from collections.abc import Iterator

from ..language.clauses import Clause
from .faults import Fault, fault_in
from .scope import Scope


def recursion_faults(scope: Scope) -> Iterator[Fault]:
    """A circle may pass through shipped rules, but only one that takes in a linted rule is new."""
    graph = scope.all
    fed = graph.above(clause.head for clause in scope.clauses)
    for source in fed:
        for reader in {use.clause for use in graph.readers(source.head) if use.guarded}:
            cycle = _path(graph.above([reader.head]), reader, source)
            if blamed := next((clause for clause in cycle if clause.part in scope.parts), None):
                negated = ", which rests on ".join(clause.head.name for clause in reversed(cycle))
                chain = f"{reader.head.name} negates or counts {negated}"
                yield fault_in(blamed, f"recursion through negation: {chain}")


def _path(through: dict[Clause, Clause | None], start: Clause, end: Clause) -> list[Clause]:
    """Return the clauses that lead from one to the other, or none."""
    if end is start or end not in through:
        return [start] if end is start else []
    path = [end]
    while (earlier := through[path[0]]) is not None:
        path.insert(0, earlier)
    return [start, *path]
