"""Walks up from atoms that may change, to all that may change with them. It errs only by finding too much."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from ...facts.terms import Term, Value
from .clauses import Atom, Clause, Comparison, Compound, Signature, Variable, signature
from .graph import OPEN, Binding, Graph, as_goal, bind, may_unify

# An atom that would give more ways through a body than this is taken to allow any value.
_MOST_WAYS = 256


class Ascent:
    """A change passes through a clause only for values with which the rest of its body may hold.

    The prelude treats all rules alike, so by edges alone every change would reach every rule.
    """

    def __init__(self, graph: Graph, known: Mapping[Signature, Iterable[tuple[Value, ...]]]) -> None:
        """``known`` holds all facts of some inputs. Any other input may hold for any values."""
        self._graph = graph
        self._known: dict[Signature, dict[object, list[Compound]]] = {}
        for key, rows in known.items():
            by_first = self._known[key] = defaultdict(list)
            for row in rows:
                for first in (OPEN, row[0]):
                    by_first[first].append(Compound(key[0], row))
        # Python states the predicates that a layer declares. Only rules state those of the prelude.
        stated = (part for part in graph.parts if part.layer != "prelude")
        self._open = {*graph.inputs, *((name, n) for part in stated for name, n, _ in part.declarations)}
        self._heads: dict[Clause, set[Compound]] = {}
        self._instances: dict[Compound, list[Compound]] = {}
        self._fed: dict[Compound, set[Compound]] = {}

    def fed_by(self, atom: Compound) -> set[Compound]:
        """Return the atoms that a change of this one may change in one step."""
        if atom not in self._fed:
            self._fed[atom] = set()
            for use in self._graph.uses(atom.name):
                binding: Binding = {}
                if bind(use.atom, atom, binding):
                    self._fed[atom] |= self._derived(use.clause, binding)
        return self._fed[atom]

    def heads(self, clause: Clause) -> set[Compound]:
        """Return all that a clause may derive."""
        if clause not in self._heads:
            self._heads[clause] = {as_goal(clause.head, {})}  # for a recursive rule
            self._heads[clause] = self._derived(clause, {})
        return self._heads[clause]

    def instances(self, wanted: Compound) -> list[Compound]:
        """Return the atoms of this pattern that may hold."""
        if wanted not in self._instances:
            found: Iterable[Compound] = [wanted]
            if (key := signature(wanted)) in self._known:
                found = self._known[key].get(wanted.args[0], [])
            elif key not in self._open:
                fitting = (each for each in self._graph.deriving(wanted) if may_unify(each.head, wanted))
                found = {head for clause in fitting for head in self.heads(clause)}
            self._instances[wanted] = [each for each in found if may_unify(each, wanted)]
        return self._instances[wanted]

    def _derived(self, clause: Clause, start: Binding) -> set[Compound]:
        ways = [start] if all(bind(name, value, start) for name, value in _constants(clause)) else []
        for literal in clause.body:
            if isinstance(literal, Atom) and not literal.negated:
                ways = self._joined(ways, literal.pattern)
        return {as_goal(clause.head, way) for way in ways}

    def _joined(self, ways: list[Binding], atom: Compound) -> list[Binding]:
        joined = {}
        for way in ways:
            for instance in self.instances(as_goal(atom, way)):
                if bind(atom, instance, longer := dict(way)):
                    joined[frozenset(longer.items())] = longer
                if len(joined) > _MOST_WAYS:
                    return ways
        return list(joined.values())


def _constants(clause: Clause) -> Iterator[tuple[Variable, Value]]:
    """Give each ``Key = "text"`` of the body."""
    for literal in clause.body:
        match literal:
            case Comparison("=", Variable() as name, str() | Term() as value):
                yield name, value
