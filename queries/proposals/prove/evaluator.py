"""Derives what some clauses derive, as the grounder would, and notes each comparison in a trace."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product

import networkx as nx

from ....engine import PolicyError
from ....engine.language.clauses import (
    Aggregate,
    Atom,
    Clause,
    Comparison,
    Compound,
    Computed,
    Literal,
    Pattern,
    Signature,
    Variable,
    body_atoms,
    signature,
)
from ....engine.language.graph import may_unify
from ....explain.matching import is_ready, literal_variables, variables
from ....facts.terms import Term
from .trace import Trace, Traced, Varying

Row = tuple[Traced, ...]
_Binding = dict[str, Traced]
_EMPTY = {"min": Term("#sup"), "max": Term("#inf")}


def _outline(value: Traced) -> object:
    """Without its numbers, which only the trace may compare."""
    if type(value) is str:
        return value
    if type(value) is Term and (value.name, len(value.args)) != ("n", 1):
        return value.name, *map(_outline, value.args)
    return None


class Relation:
    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.rows = dict.fromkeys(rows)
        self._indexes: dict[tuple[int, ...], dict[object, list[Row]]] = {}

    def add(self, rows: Iterable[Row]) -> bool:
        """Whether any is new."""
        size = len(self.rows)
        self.rows.update(dict.fromkeys(rows))
        if grew := len(self.rows) > size:
            self._indexes.clear()
        return grew

    def like(self, places: tuple[int, ...], values: Sequence[Traced]) -> Sequence[Row]:
        """The rows that may have these values at these places."""
        if places not in self._indexes:
            self._indexes[places] = defaultdict(list)
            for row in self.rows:
                self._indexes[places][tuple(_outline(row[place]) for place in places)].append(row)
        return self._indexes[places].get(tuple(map(_outline, values)), ())


class _Step:
    """A literal, with what is known once the steps before it are taken."""

    def __init__(self, literal: Literal, bound: dict[str, Traced]) -> None:
        self.literal = literal
        if isinstance(literal, Atom):
            args = enumerate(literal.pattern.args)
            self.places = tuple(place for place, arg in args if bound.keys() >= set(variables(arg)))
        elif isinstance(literal, Aggregate):
            self.elements = [(row, _steps(body, dict(bound))) for row, body in literal.elements]
        else:
            self.unknown = [s for s in (literal.left, literal.right) if not bound.keys() >= set(variables(s))]


def _steps(body: Sequence[Literal], bound: dict[str, Traced]) -> list[_Step]:
    def cost(literal: Literal) -> int:
        names = literal_variables(literal)
        if isinstance(literal, Comparison) or names <= bound.keys():
            return 0
        return 3 if isinstance(literal, Aggregate) else 1 if names & bound.keys() else 2

    steps, rest = [], list(body)
    while rest:
        literal = min((each for each in rest if is_ready(each, bound, rest)), key=cost)
        steps.append(_Step(literal, bound))
        rest = [each for each in rest if each is not literal]
        bound |= dict.fromkeys(
            [literal.result.name] if isinstance(literal, Aggregate) else literal_variables(literal)
        )
    return steps


class Evaluator:
    """``given`` has the atoms that no run changes. It is asked once for each predicate."""

    def __init__(self, clauses: Iterable[Clause], given: Callable[[Signature], Iterable[Row]]) -> None:
        self._given, self._kept = given, dict[Signature, Relation]()
        self._steps = {clause: _ordered(clause) for clause in clauses}
        deriving = defaultdict(list)
        for clause in self._steps:
            deriving[signature(clause.head)].append(clause)
        self._derived = set(deriving)
        feeds: nx.DiGraph[Clause] = nx.DiGraph()
        feeds.add_nodes_from(self._steps)
        for clause in self._steps:
            for atom in body_atoms(clause.body):
                sources = deriving.get(signature(atom), ())
                feeds.add_edges_from((each, clause) for each in sources if may_unify(each.head, atom))
        strata = nx.condensation(feeds)
        members = (list(strata.nodes[each]["members"]) for each in nx.topological_sort(strata))
        self._strata = [(each, len(each) > 1 or feeds.has_edge(each[0], each[0])) for each in members]

    def _fixed(self, key: Signature) -> Relation:
        if key not in self._kept:
            self._kept[key] = Relation(self._given(key))
        return self._kept[key]

    def run(self, facts: Iterable[Term], trace: Trace) -> Callable[[Signature], Relation]:
        """All atoms, by predicate."""
        stated = defaultdict(list)
        for atom in facts:
            stated[signature(atom)].append(atom.args)
        own = {key: Relation([*self._fixed(key).rows, *stated[key]]) for key in {*stated, *self._derived}}

        def relation(key: Signature) -> Relation:
            return own.get(key) or self._fixed(key)

        run = _Run(relation, trace)
        for clauses, recursive in self._strata:
            while sum(run.fire(clause, self._steps[clause]) for clause in clauses) and recursive:
                continue
        return relation


def _ordered(clause: Clause) -> list[_Step]:
    try:
        return _steps(clause.body, {})
    except ValueError:
        where = f"{clause.part.path}:{clause.line}"
        raise PolicyError(f"{where}: a variable is bound only inside arithmetic; bind it first") from None


class _Run:
    def __init__(self, relation: Callable[[Signature], Relation], trace: Trace) -> None:
        self._relation, self._trace = relation, trace

    def fire(self, clause: Clause, steps: list[_Step]) -> bool:
        rows = [tuple(_filled(arg, each) for arg in clause.head.args) for each in self._solve(steps, {})]
        return self._relation(signature(clause.head)).add(rows)

    def _solve(self, steps: list[_Step], binding: _Binding) -> list[_Binding]:
        bindings = [binding]
        for step in steps:
            bindings = [extended for each in bindings for extended in self._extend(step, each)]
        return bindings

    def _extend(self, step: _Step, binding: _Binding) -> Iterator[_Binding]:
        literal = step.literal
        if isinstance(literal, Aggregate):
            result = self._aggregate(literal.function, step, binding)
            if self._match(literal.result, result, extended := dict(binding)):
                yield extended
        elif isinstance(literal, Comparison):
            yield from self._compare(literal, step.unknown, binding)
        else:
            args = literal.pattern.args
            known = [_filled(args[place], binding) for place in step.places]
            for row in self._relation(signature(literal.pattern)).like(step.places, known):
                extended = dict(binding)
                if all(self._match(arg, value, extended) for arg, value in zip(args, row, strict=True)):
                    if literal.negated:
                        return
                    yield extended
            yield from [binding] * literal.negated

    def _match(self, pattern: Pattern, value: Traced, binding: _Binding) -> bool:
        if type(pattern) is Variable:
            return self._trace.same(binding.setdefault(pattern.name, value), value)
        if type(pattern) is not Compound:
            return any(self._trace.same(each, value) for each in self._values(pattern, binding))
        if type(value) is Varying and not value.is_native and pattern.name == "n":
            value = self._trace.pinned(value)  # the rule looks at its digits
        return (
            type(value) is Term
            and (value.name, len(value.args)) == (pattern.name, len(pattern.args))
            and all(self._match(*pair, binding) for pair in zip(pattern.args, value.args, strict=True))
        )

    def _values(self, pattern: Pattern, binding: _Binding) -> Iterator[Traced]:
        """None for arithmetic with no result, and several for a range."""
        if not isinstance(pattern, Compound | Computed):
            yield _filled(pattern, binding)
            return
        for args in product(*(self._values(arg, binding) for arg in pattern.args)):
            if isinstance(pattern, Compound):
                yield Term(pattern.name, args)
            elif pattern.name == "..":
                first, last = map(self._trace.pinned, args)
                yield from range(first, last + 1) if isinstance(first, int) and isinstance(last, int) else ()
            elif (result := self._trace.compute(pattern.name, args)) is not None:
                yield result

    def _compare(self, literal: Comparison, unknown: list[Pattern], binding: _Binding) -> Iterator[_Binding]:
        operator, left, right = literal
        if unknown:
            for value in self._values(right if unknown[0] is left else left, binding):
                if self._match(unknown[0], value, extended := dict(binding)):
                    yield extended
            return
        for one, other in product(self._values(left, binding), self._values(right, binding)):
            if operator in ("=", "!="):
                holds = self._trace.same(one, other)
            else:
                holds = self._trace.before(*((one, other) if operator in ("<", ">=") else (other, one)))
            if holds == (operator in ("=", "<", ">")):
                yield binding

    def _aggregate(self, function: str, step: _Step, binding: _Binding) -> Traced:
        trace = self._trace
        found = dict.fromkeys(
            row
            for patterns, steps in step.elements
            for inner in self._solve(steps, binding)
            for row in self._values(Compound("", patterns), inner)
        )
        if function in _EMPTY:
            best = _EMPTY[function]
            for value in (row.args[0] for row in found if row.args):
                best = (
                    value if trace.before(*((value, best) if function == "min" else (best, value))) else best
                )
            return best
        alike = defaultdict[object, list[Term]](list)
        for row in found:
            if not any(trace.same(row, other) for other in alike[_outline(row)]):
                alike[_outline(row)].append(row)
        distinct = [row for rows in alike.values() for row in rows]
        if function == "count":
            return len(distinct)
        total: Traced = 0
        for weight in (row.args[0] for row in distinct if row.args):
            if function == "sum" or trace.before(0, weight):
                added = trace.compute("+", (total, weight))
                total = total if added is None else added
        return total


def _filled(pattern: Pattern, binding: _Binding) -> Traced:
    if type(pattern) is Variable:
        return binding[pattern.name]
    if type(pattern) is Compound:
        return Term(pattern.name, tuple(_filled(arg, binding) for arg in pattern.args))
    return pattern
