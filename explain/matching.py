"""Small queries on the answer set: which bindings make a rule's body true."""

import math
import operator
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

import clingo

from ..engine.language.clauses import (
    Aggregate,
    Atom,
    Comparison,
    Compound,
    Computed,
    Literal,
    Pattern,
    Variable,
)
from ..engine.language.functions import call
from ..engine.language.symbols import to_symbol
from ..engine.policy.contract import Row
from ..engine.solve.grounding import Solution
from ..facts.terms import Term, Value

Binding = dict[str, Value]
ANY = Term("_")
_SUP, _INF = Term("#sup"), Term("#inf")
_ARITHMETIC: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: math.trunc(left / right),
    "\\": math.fmod,
    "**": operator.pow,
    "||": abs,
}
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def variables(pattern: Pattern) -> Iterator[str]:
    if isinstance(pattern, Variable):
        yield pattern.name
    elif isinstance(pattern, Compound | Computed):
        for arg in pattern.args:
            yield from variables(arg)


@cache
def literal_variables(literal: Literal) -> frozenset[str]:
    """Its named variables; for an aggregate, the local ones too."""
    if isinstance(literal, Aggregate):
        inner = (name for _, body in literal.elements for each in body for name in literal_variables(each))
        return frozenset([literal.result.name, *inner])
    patterns = [literal.pattern] if isinstance(literal, Atom) else [literal.left, literal.right]
    return frozenset(name for p in patterns for name in variables(p) if not name.startswith("_"))


def is_ground(value: Value) -> bool:
    return not isinstance(value, Term) or (value != ANY and all(map(is_ground, value.args)))


def substitute(pattern: Pattern, binding: Binding) -> Value:
    """The pattern with ``ANY`` for each unbound variable, and for a computation with no result."""
    if isinstance(pattern, Variable):
        return binding.get(pattern.name, ANY)
    if isinstance(pattern, Compound):
        return Term(pattern.name, tuple(substitute(arg, binding) for arg in pattern.args))
    if isinstance(pattern, Computed):
        args = tuple(substitute(arg, binding) for arg in pattern.args)
        result = _compute(pattern.name, args) if all(map(is_ground, args)) else None
        return ANY if result is None else result
    return pattern


def _compute(name: str, args: Row) -> Value | None:
    if name.isidentifier():
        return call(name, args)
    try:
        return int(_ARITHMETIC[name](*args)) if all(isinstance(arg, int) for arg in args) else None
    except (ArithmeticError, ValueError, KeyError):
        return None


def match(pattern: Pattern, value: Value, binding: Binding) -> bool:
    """Extends the binding so that the pattern equals the value, in which ``ANY`` fits everything."""
    if value == ANY:
        return True
    if isinstance(pattern, Variable):
        if pattern.name in binding:
            return fits(binding[pattern.name], value)
        if is_ground(value):
            binding[pattern.name] = value
        return True
    if isinstance(pattern, Compound):
        return (
            isinstance(value, Term)
            and (value.name, len(value.args)) == (pattern.name, len(pattern.args))
            and all(match(p, v, binding) for p, v in zip(pattern.args, value.args, strict=True))
        )
    computed = substitute(pattern, binding)
    return computed != ANY and fits(computed, value)


def fits(value: Value, query: Value) -> bool:
    if query in (value, ANY):
        return True
    return (
        isinstance(value, Term)
        and isinstance(query, Term)
        and (value.name, len(value.args)) == (query.name, len(query.args))
        and all(map(fits, value.args, query.args))
    )


@lru_cache(maxsize=16384)
def rank(value: Value) -> clingo.Symbol:
    """Orders values as clingo does."""
    if value in (_SUP, _INF):
        return clingo.Supremum if value == _SUP else clingo.Infimum
    return to_symbol(value)


def is_ready(literal: Literal, binding: Binding, rest: Sequence[Literal]) -> bool:
    """Whether enough is bound to evaluate it. ``rest`` is what may still bind variables."""
    if isinstance(literal, Atom):
        return not literal.negated or literal_variables(literal) <= binding.keys()
    if isinstance(literal, Aggregate):
        generators = (other for other in rest if isinstance(other, Atom) and not other.negated)
        shared = literal_variables(literal) - binding.keys()
        return not any(shared & literal_variables(other) for other in generators)
    known = [all(name in binding for name in variables(side)) for side in (literal.left, literal.right)]
    if literal.operator != "=" or all(known):
        return all(known)
    return any(known) and not isinstance(literal.right if known[0] else literal.left, Computed)


class Matcher:
    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._indexes: dict[tuple[str, int, tuple[int, ...]], dict[Row, list[Row]]] = {}

    def atoms(self, query: Term) -> list[Term]:
        """The true atoms that fit a query."""
        known = tuple(index for index, arg in enumerate(query.args) if is_ground(arg))
        if len(known) == len(query.args):
            return [query] if self._solution.holds(query) else []
        key = (query.name, len(query.args), known)
        if key not in self._indexes:
            self._indexes[key] = defaultdict(list)
            for row in self._solution.rows(query.name, len(query.args)):
                self._indexes[key][tuple(row[index] for index in known)].append(row)
        rows = self._indexes[key].get(tuple(query.args[index] for index in known), [])
        return [Term(query.name, row) for row in rows if all(map(fits, row, query.args))]

    def solve(self, body: Sequence[Literal], binding: Binding) -> Iterator[Binding]:
        if not body:
            yield binding
            return
        ready = [literal for literal in body if is_ready(literal, binding, body)]
        if ready:
            literal = min(ready, key=lambda literal: _cost(literal, binding))
            rest = [other for other in body if other is not literal]
            for extended in self.extend(literal, binding):
                yield from self.solve(rest, extended)

    def extend(self, literal: Literal, binding: Binding) -> Iterator[Binding]:
        """Each way to make one literal true."""
        if isinstance(literal, Aggregate):
            yield binding | {literal.result.name: self.aggregate(literal, binding)[0]}
        elif isinstance(literal, Comparison):
            yield from _compare(literal, binding)
        else:
            found = self.atoms(instance(literal, binding))
            if literal.negated:
                yield from [] if found else [binding]
                return
            for atom in found:
                if match(literal.pattern, atom, extended := dict(binding)):
                    yield extended

    def aggregate(
        self, literal: Aggregate, binding: Binding
    ) -> tuple[Value, list[tuple[Sequence[Literal], Binding]]]:
        """Its value, and the conditions that make it: all for a count or a sum, the winner's otherwise."""
        terms: dict[Row, tuple[Sequence[Literal], Binding]] = {}
        for patterns, body in literal.elements:
            for inner in self.solve(body, binding):
                row = tuple(substitute(pattern, inner) for pattern in patterns)
                if all(map(is_ground, row)):
                    terms.setdefault(row, (body, inner))
        if literal.function == "count":
            return len(terms), list(terms.values())
        if literal.function.startswith("sum"):
            return sum(row[0] for row in terms if isinstance(row[0], int)), list(terms.values())
        if not terms:
            return (_SUP if literal.function == "min" else _INF), []
        winner = (min if literal.function == "min" else max)(terms, key=lambda row: rank(row[0]))
        return winner[0], [terms[winner]]


def instance(literal: Atom, binding: Binding) -> Term:
    return Term(literal.pattern.name, tuple(substitute(arg, binding) for arg in literal.pattern.args))


def _cost(literal: Literal, binding: Binding) -> int:
    """Tests come first, then atoms that share a bound variable, each in the author's order."""
    if isinstance(literal, Aggregate):
        return 3
    names = literal_variables(literal)
    if isinstance(literal, Comparison) or names <= binding.keys():
        return 0
    return 1 if names & binding.keys() else 2


def _compare(literal: Comparison, binding: Binding) -> Iterator[Binding]:
    if literal.operator == "=":
        known, other = literal.left, literal.right
        if _is_range(other) or not all(name in binding for name in variables(known)):
            known, other = other, known
        for value in _values(known, binding):
            if is_ground(value) and match(other, value, extended := dict(binding)):
                yield extended
        return
    left, right = substitute(literal.left, binding), substitute(literal.right, binding)
    if not is_ground(left) or not is_ground(right):
        return
    if left != right if literal.operator == "!=" else _ORDER[literal.operator](rank(left), rank(right)):
        yield binding


def _is_range(pattern: Pattern) -> bool:
    return isinstance(pattern, Computed) and pattern.name == ".."


def _values(pattern: Pattern, binding: Binding) -> Sequence[Value]:
    if isinstance(pattern, Computed) and _is_range(pattern):
        first, last = (substitute(arg, binding) for arg in pattern.args)
        return range(first, last + 1) if isinstance(first, int) and isinstance(last, int) else []
    return [substitute(pattern, binding)]
