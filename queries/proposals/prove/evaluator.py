"""Derive what some clauses derive, as the grounder would, and note each comparison in a trace."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache

import networkx as nx

from ....engine import PolicyError
from ....engine.language.clauses import Clause, Signature, signature
from ....engine.language.graph import Graph
from ....engine.language.matcher import Matcher, Relation, TracedRow, in_order, instance
from ....facts.terms import Term
from .trace import Trace


class Evaluator:
    """``given`` has the atoms that no run changes. It is asked once for each predicate."""

    def __init__(
        self, graph: Graph, clauses: Iterable[Clause], given: Callable[[Signature], Iterable[TracedRow]]
    ) -> None:
        self._fixed = cache(lambda predicate: Relation(given(predicate)))
        self._goals = {}
        for clause in clauses:
            if (goals := in_order(clause.body, frozenset())) is None:
                where = f"{clause.part.path}:{clause.line}"
                raise PolicyError(f"{where}: a variable is bound only inside arithmetic; bind it first")
            self._goals[clause] = goals
        self._derived = {signature(clause.head) for clause in self._goals}
        feeds: nx.DiGraph[Clause] = nx.DiGraph()
        feeds.add_nodes_from(self._goals)
        for clause in self._goals:
            feeds.add_edges_from(
                (clause, use.clause) for use in graph.readers(clause.head) if use.clause in feeds
            )
        strata = nx.condensation(feeds)
        members = (list(strata.nodes[each]["members"]) for each in nx.topological_sort(strata))
        self._strata = [(each, len(each) > 1 or feeds.has_edge(each[0], each[0])) for each in members]

    def run(self, facts: Iterable[Term], trace: Trace) -> Callable[[Signature], Relation]:
        """Return all atoms, by predicate."""
        stated = defaultdict(list)
        for atom in facts:
            stated[signature(atom)].append(atom.args)
        own = {key: Relation([*self._fixed(key).rows, *stated[key]]) for key in {*stated, *self._derived}}

        def relation(key: Signature) -> Relation:
            return own.get(key) or self._fixed(key)

        def fire(clause: Clause) -> bool:
            rows = [instance(clause.head, each).args for each in matcher.follow(self._goals[clause], {})]
            return relation(signature(clause.head)).add(rows)

        matcher = Matcher(relation, trace)
        for clauses, is_recursive in self._strata:
            while sum(map(fire, clauses)) and is_recursive:
                continue
        return relation
