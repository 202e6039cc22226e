"""Find the bindings that make a rule's body true, as the grounder would, over plain or traced numbers."""

import math
import operator
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import chain, product
from typing import Any, NamedTuple

import clingo

from ...facts.terms import Term, Value, parse
from .clauses import Aggregate, Atom, Comparison, Compound, Computed, Literal, Pattern, Signature, Variable
from .functions import call
from .symbols import to_symbol

# A value of the language. Where numbers are traced, an object may stand for a number at any depth.
Traced = Any
Binding = dict[str, Traced]
TracedRow = tuple[Traced, ...]
# The condition of an aggregate's element, with a binding that makes it true.
Condition = tuple[Sequence[Literal], Binding]

# In a query, this stands for any value.
ANY = Term("_")
# A native integer wraps here.
NATIVE_END = 2**31
_WHEN_EMPTY = {"min": Term("#sup"), "max": Term("#inf")}
_EXTREMES = {Term("#sup"): clingo.Supremum, Term("#inf"): clingo.Infimum}
_OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: math.trunc(left / right),
    "\\": math.fmod,
    "**": operator.pow,
    "||": abs,
}


class PlainNumbers:
    """All that a matcher asks about values. A subclass can note each question."""

    def compute(self, name: str, args: TracedRow) -> Traced:
        """Return the result of an operator, a function or a test, or None where it has none."""
        if name.isidentifier():
            return call(name, args)
        if not all(isinstance(arg, int) for arg in args):
            return None
        try:
            return (int(_OPERATORS[name](*args)) + NATIVE_END) % (2 * NATIVE_END) - NATIVE_END
        except (ArithmeticError, ValueError, KeyError):
            return None

    def same(self, left: Traced, right: Traced) -> bool:
        return bool(left == right)

    def before(self, left: Traced, right: Traced) -> bool:
        """Return whether ``left < right`` in clingo's order of terms."""
        if type(left) is int and type(right) is int:
            return left < right
        return (_EXTREMES.get(left) or to_symbol(left)) < (_EXTREMES.get(right) or to_symbol(right))

    def pinned(self, value: Traced) -> Traced:
        """Return the plain value, for a use that depends on exactly what it is."""
        return value

    def with_digits(self, value: Traced) -> Traced:
        """Return the value as the pattern ``n(Digits)`` sees it."""
        return value


PLAIN = PlainNumbers()


def variables(pattern: Pattern) -> set[str]:
    if isinstance(pattern, Compound | Computed):
        return {name for arg in pattern.args for name in variables(arg)}
    return {pattern.name} if isinstance(pattern, Variable) else set()


@cache
def literal_variables(literal: Literal) -> frozenset[str]:
    """Return its variables but for ``_``. An aggregate's local ones are among them."""
    if isinstance(literal, Aggregate):
        inner = (name for _, body in literal.elements for each in body for name in literal_variables(each))
        return frozenset([literal.result.name, *inner])
    patterns = (literal.pattern,) if isinstance(literal, Atom) else (literal.left, literal.right)
    return frozenset(name for name in variables(Compound("", patterns)) if not name.lstrip("_").isdigit())


def substitute(pattern: Pattern, binding: Binding) -> Value:
    """Fill in the pattern, with ``ANY`` for an unbound variable and for a computation with no result."""
    found: Value | None
    if isinstance(pattern, Variable):
        found = binding.get(pattern.name)
    elif isinstance(pattern, Compound):
        found = instance(pattern, binding)
    elif isinstance(pattern, Computed):
        args = tuple(substitute(arg, binding) for arg in pattern.args)
        found = PLAIN.compute(pattern.name, args) if all(map(is_ground, args)) else None
    else:
        found = pattern
    return ANY if found is None else found


def instance(atom: Compound, binding: Binding) -> Term:
    return Term(atom.name, tuple([substitute(arg, binding) for arg in atom.args]))


def is_ground(value: Value) -> bool:
    return not isinstance(value, Term) or (value != ANY and all(map(is_ground, value.args)))


def fits(pattern: Pattern, query: Value, binding: Binding) -> bool:
    """Return whether a rule's head, or a value, fits the query. The head's variables get bound."""
    if query in (pattern, ANY):
        return True
    if isinstance(pattern, Variable):
        if pattern.name not in binding and not is_ground(query):
            return True
        return fits(binding.setdefault(pattern.name, query), query, binding)
    return (
        isinstance(pattern, Compound | Term)
        and isinstance(query, Term)
        and (pattern.name, len(pattern.args)) == (query.name, len(query.args))
        and all(fits(*pair, binding) for pair in zip(pattern.args, query.args, strict=True))
    )


def is_ready(literal: Literal, bound: Collection[str], rest: Sequence[Literal]) -> bool:
    """Return whether enough is bound to evaluate it. ``rest`` is what may still bind variables."""
    unbound = literal_variables(literal).difference(bound)
    if isinstance(literal, Atom):
        return not (literal.negated and unbound)
    if isinstance(literal, Aggregate):
        generators = (other for other in rest if isinstance(other, Atom) and not other.negated)
        return not any(unbound & literal_variables(other) for other in generators)
    unknown = [side for side in (literal.left, literal.right) if variables(side).difference(bound)]
    return not unknown or (literal.operator == "=" and len(unknown) == 1 and type(unknown[0]) is not Computed)


class _Goal(NamedTuple):
    """A literal, with the positions of its arguments or sides that are known when its turn comes."""

    literal: Literal
    known: tuple[int, ...]


@lru_cache(maxsize=16384)
def in_order(body: tuple[Literal, ...], given: frozenset[str]) -> list[_Goal] | None:
    """Return the order in which to evaluate a body, or None if some variable would stay unbound.

    Tests come first, then atoms that share a bound variable, each in the author's order.
    """

    def cost(literal: Literal) -> int:
        if isinstance(literal, Comparison) or literal_variables(literal) <= bound:
            return 0
        return 3 if isinstance(literal, Aggregate) else 1 if literal_variables(literal) & bound else 2

    goals, rest, bound = [], list(body), set(given)
    while ready := [each for each in rest if is_ready(each, bound, rest)]:
        literal = min(ready, key=cost)
        rest = [each for each in rest if each is not literal]
        if isinstance(literal, Aggregate):
            goals.append(_Goal(literal, ()))
            bound.add(literal.result.name)
        else:
            args = literal.pattern.args if isinstance(literal, Atom) else (literal.left, literal.right)
            goals.append(_Goal(literal, tuple(at for at, arg in enumerate(args) if variables(arg) <= bound)))
            bound |= literal_variables(literal)
    return None if rest else goals


def _outline(value: Traced) -> object:
    """Return the value without its numbers, since an index may not compare traced ones."""
    if type(value) is str:
        return value
    if type(value) is Term and (value.name, len(value.args)) != ("n", 1):
        return value.name, *map(_outline, value.args)
    return None


class Relation:
    """The rows of one predicate, indexed as they are asked for."""

    def __init__(self, rows: Iterable[TracedRow] = ()) -> None:
        self.rows = dict.fromkeys(rows)
        self._indexes: dict[tuple[int, ...], dict[object, list[TracedRow]]] = {}

    def add(self, rows: Iterable[TracedRow]) -> bool:
        """Add the rows, and return whether any is new."""
        size = len(self.rows)
        self.rows.update(dict.fromkeys(rows))
        if grew := len(self.rows) > size:
            self._indexes.clear()
        return grew

    def like(self, places: tuple[int, ...], values: Iterable[Traced]) -> Sequence[TracedRow]:
        """Return the rows that may have these values at these places."""
        if places not in self._indexes:
            index = self._indexes[places] = defaultdict(list)
            for row in self.rows:
                index[tuple([_outline(row[place]) for place in places])].append(row)
        return self._indexes[places].get(tuple(map(_outline, values)), ())


class Matcher:
    def __init__(
        self,
        relation: Callable[[Signature], Relation],
        numbers: PlainNumbers = PLAIN,
        holds: Callable[[Term], bool] | None = None,
    ) -> None:
        """``holds`` tests a ground atom, so that its whole predicate need not be fetched."""
        self._relation, self._numbers, self._holds = relation, numbers, holds

    @classmethod
    def over(cls, texts: Callable[[str, int], Iterable[str]], holds: Callable[[Term], bool]) -> "Matcher":
        """Return a matcher for an answer set. ``texts`` gives the atoms of a predicate."""

        def relation(predicate: Signature) -> Relation:
            return Relation(atom.args for atom in map(parse, texts(*predicate)) if isinstance(atom, Term))

        return cls(cache(relation), PLAIN, holds)

    def _like(
        self, name: str, arity: int, places: tuple[int, ...], values: list[Traced]
    ) -> Sequence[TracedRow]:
        if self._holds and len(places) == arity:
            return [tuple(values)] if self._holds(Term(name, tuple(values))) else []
        return self._relation((name, arity)).like(places, values)

    def atoms(self, query: Term) -> list[Term]:
        """Return the true atoms that fit a query."""
        known = {place: arg for place, arg in enumerate(query.args) if is_ground(arg)}
        rows = self._like(query.name, len(query.args), tuple(known), list(known.values()))
        return [atom for row in rows if fits(atom := Term(query.name, row), query, {})]

    def solve(self, body: Sequence[Literal], binding: Binding) -> Iterator[Binding]:
        """Give each extension of the binding that makes all the literals true."""
        goals = in_order(tuple(body), frozenset(binding))
        return iter(()) if goals is None else self.follow(goals, binding)

    def follow(self, goals: list[_Goal], binding: Binding) -> Iterator[Binding]:
        """Solve a body that ``in_order`` has ordered."""
        bindings = iter([binding])
        for literal, known in goals:
            bindings = chain.from_iterable(map(partial(self._extend, literal, known), bindings))
        return bindings

    def _extend(self, literal: Literal, known: tuple[int, ...], binding: Binding) -> list[Binding]:
        if isinstance(literal, Comparison):
            return self._compare(literal, known, binding)
        if isinstance(literal, Aggregate):
            result, extended = self.aggregate(literal, binding)[0], binding.copy()
            return [extended] if self._match([literal.result], (result,), extended) else []
        args, found = literal.pattern.args, []
        values = [substitute(args[place], binding) for place in known]
        for row in self._like(literal.pattern.name, len(args), known, values):
            if self._match(args, row, extended := binding.copy()):
                if literal.negated:
                    return []
                found.append(extended)
        return [binding] if literal.negated else found

    def _match(self, patterns: Sequence[Pattern], values: TracedRow, binding: Binding) -> bool:
        """Extend the binding so that each pattern equals its value, and return whether that can be done."""
        same = self._numbers.same
        for pattern, value in zip(patterns, values, strict=True):
            if type(pattern) is Variable:
                bound = binding.setdefault(pattern.name, value)
                matches = bound is value or same(bound, value)
            elif type(pattern) is Compound:
                term = self._numbers.with_digits(value) if pattern.name == "n" else value
                alike = (
                    type(term) is Term and term.name == pattern.name and len(term.args) == len(pattern.args)
                )
                matches = alike and self._match(pattern.args, term.args, binding)
            else:
                matches = any(same(each, value) for each in self._values(pattern, binding))
            if not matches:
                return False
        return True

    def _values(self, pattern: Pattern, binding: Binding) -> list[Traced]:
        """Return the pattern's value. Arithmetic with no result has none, and a range has several."""
        if not isinstance(pattern, Compound | Computed):
            return [substitute(pattern, binding)]
        values: list[Traced] = []
        for args in product(*[self._values(arg, binding) for arg in pattern.args]):
            if isinstance(pattern, Compound):
                values.append(Term(pattern.name, args))
            elif pattern.name == "..":
                first, last = map(self._numbers.pinned, args)
                values += range(first, last + 1) if isinstance(first, int) and isinstance(last, int) else ()
            elif (result := self._numbers.compute(pattern.name, args)) is not None:
                values.append(result)
        return values

    def _compare(self, literal: Comparison, known: tuple[int, ...], binding: Binding) -> list[Binding]:
        operator, left, right = literal
        if len(known) == 1:
            given, unknown = (right, left) if known[0] else (left, right)
            values = self._values(given, binding)
            return [new for value in values if self._match([unknown], (value,), new := binding.copy())]
        ask = self._numbers.same if operator in ("=", "!=") else self._numbers.before
        if operator in (">", "<="):
            left, right = right, left
        pairs = product(self._values(left, binding), self._values(right, binding))
        return [binding for pair in pairs if ask(*pair) == (operator in ("=", "<", ">"))]

    def aggregate(self, literal: Aggregate, binding: Binding) -> tuple[Traced, list[Condition]]:
        """Return its value and the conditions behind it: all for a count or a sum, or else the winner's."""
        numbers, function = self._numbers, literal.function
        found: dict[Term, Condition] = {}
        for patterns, body in literal.elements:
            for inner in self.solve(body, binding):
                for row in self._values(Compound("", patterns), inner):
                    found.setdefault(row, (body, inner))
        if function in _WHEN_EMPTY:
            best: Traced = _WHEN_EMPTY[function]
            winner = []
            for row in (row for row in found if row.args):
                if numbers.before(*((row.args[0], best) if function == "min" else (best, row.args[0]))):
                    best, winner = row.args[0], [found[row]]
            return best, winner
        distinct = self._distinct(found)
        total = len(distinct) if function == "count" else 0
        for weight in (row.args[0] for row in distinct if row.args and function != "count"):
            if function == "sum" or numbers.before(0, weight):
                added = numbers.compute("+", (total, weight))
                total = total if added is None else added
        return total, list(found.values())

    def _distinct(self, rows: Iterable[Term]) -> list[Term]:
        """Two traced numbers may be equal, though they are two objects."""
        alike = defaultdict[object, list[Term]](list)
        for row in rows:
            others = alike[_outline(row)]
            if not any(self._numbers.same(row, other) for other in others):
                others.append(row)
        return [row for kept in alike.values() for row in kept]
