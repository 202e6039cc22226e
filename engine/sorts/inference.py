"""Runs the rules on sorts instead of values. What cannot hold here holds for no submission."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ...facts.terms import Term
from ..language.clauses import (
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
from ..language.graph import goal
from ..policy.in_effect import Policy
from .calls import result_of, signature_of
from .declared import Declarations
from .inputs import Inputs
from .lattice import (
    ANYTHING,
    COUNT,
    NUMBER,
    TEXT,
    Row,
    Sort,
    is_open,
    join,
    join_rows,
    meet,
    names,
    sort_of,
    term,
)

_SUMMING = ("count", "sum", "sumplus")
# What `#min` and `#max` give when there is nothing to choose from.
EXTREMES = (Term("#sup"), Term("#inf"))


@dataclass
class Binding:
    """The sorts of a body's variables. ``clash`` is the first literal that cannot hold. It binds none."""

    sorts: dict[str, Sort] = field(default_factory=dict)
    clash: Literal | None = None

    def of(self, pattern: Pattern) -> Sort:
        if type(pattern) is Variable:
            return self.sorts.get(pattern.name, ANYTHING)
        if type(pattern) is Compound:
            return term(pattern.name, self.row(pattern))
        if type(pattern) is Computed:
            return result_of(pattern.name, self.row(pattern))
        assert isinstance(pattern, int | str | Term)
        return sort_of(pattern)

    def row(self, atom: Compound | Computed) -> Row:
        return tuple(map(self.of, atom.args))

    def narrow(self, pattern: Pattern, sort: Sort) -> None:
        """The pattern is known to fit the sort."""
        if type(pattern) is Variable:
            self.sorts[pattern.name] = meet(self.of(pattern), sort) or self.of(pattern)
        elif type(pattern) is Compound:
            digits = (TEXT,) if term(pattern.name, self.row(pattern)) == NUMBER else None
            inner = digits or sort.form(pattern.name, len(pattern.args)) or ()
            for arg, each in zip(pattern.args, inner, strict=False):
                self.narrow(arg, each)


def fits(args: Row, row: Row) -> bool:
    return all(map(meet, args, row))


class Inference:
    """Each clause gives one row of sorts. Only the predicates that are asked about are worked out."""

    def __init__(self, policy: Policy) -> None:
        self.declarations = Declarations(policy)
        self._graph = policy.graph
        self._inputs = Inputs(policy)
        self._declared = {key: self.declarations.row(key) for key in self.declarations.atoms}
        self._heads: dict[Clause, Row] = {}
        self._settled: set[Signature] = set()

    def binding(self, body: Sequence[Literal]) -> Binding:
        self._settle([signature(atom) for atom in body_atoms(body)])
        return self._bind(body, Binding())

    def within(self, condition: Sequence[Literal], outer: Binding) -> Binding:
        """Return the sorts of the variables inside an aggregate's condition."""
        return self._bind(condition, Binding(dict(outer.sorts)))

    def rows(self, atom: Compound, binding: Binding | None = None) -> list[Row]:
        """Return the rows of the atom's predicate, whether they fit the atom or not."""
        self._settle([signature(atom)])
        return self._rows(atom, (binding or Binding()).row(atom))

    def head(self, clause: Clause) -> Row | None:
        """Return the sorts of the clause's head, or None if it derives nothing."""
        self._settle([signature(clause.head)])
        return self._heads.get(clause)

    def declared(self, key: Signature) -> Row | None:
        return self.declarations.row(key, self.column) if key in self._declared else None

    def column(self, name: str, position: int) -> Sort:
        arities = {len(clause.head.args) for clause in self._graph.named(name)}
        rows = (row for arity in arities if 0 < position <= arity for row in self.rows(goal(name, arity)))
        return join(row[position - 1] for row in rows) or ANYTHING

    def _deriving(self, key: Signature) -> Sequence[Clause]:
        return () if key in self.declarations.statements else self._graph.deriving(goal(*key))

    def _rows(self, atom: Compound, args: Row) -> list[Row]:
        key = signature(atom)
        if atom.name == "catalog" and args:
            return self._inputs.catalog(atom)
        clauses, declared = self._deriving(key), self._declared.get(key)
        found = [self._heads[clause] for clause in clauses if clause in self._heads]
        if not clauses or self._graph.inputs.get(key) in ("submission", "policy"):
            narrowed = self._inputs.narrowed(atom.name, args, declared) if declared else None
            found += narrowed or [declared or (ANYTHING,) * len(args)]
        return found

    def _settle(self, wanted: Sequence[Signature]) -> None:
        clauses = list(self._below([key for key in wanted if key not in self._settled]))
        readers: dict[Signature, list[Clause]] = {}
        for clause in clauses:
            for key in set(map(signature, body_atoms(clause.body))):
                readers.setdefault(key, []).append(clause)
        waiting, queued = deque(clauses), set(clauses)
        while waiting:
            queued.remove(clause := waiting.popleft())
            if self._derive(clause):
                again = [each for each in readers.get(signature(clause.head), ()) if each not in queued]
                waiting += again
                queued.update(again)

    def _below(self, wanted: list[Signature]) -> Iterator[Clause]:
        """The clauses that are not settled yet, each after those that it reads, but for recursion."""
        stack = [(key, False) for key in wanted]
        while stack:
            key, is_done = stack.pop()
            if is_done:
                yield from self._deriving(key)
            elif key not in self._settled:
                self._settled.add(key)
                stack.append((key, True))
                stack += [(signature(a), False) for c in self._deriving(key) for a in body_atoms(c.body)]

    def _derive(self, clause: Clause) -> bool:
        """Whether the clause's row grew."""
        binding = self._bind(clause.body, Binding())
        if binding.clash is not None:
            return False
        row = binding.row(clause.head)
        if declared := self._declared.get(signature(clause.head)):
            # A text from a file could be any. The declaration says which ones mean something.
            row = tuple((is_open(a) and meet(a, b)) or a for a, b in zip(row, declared, strict=True))
        before = self._heads.get(clause)
        self._heads[clause] = row if before is None else join_rows([before, row])
        return self._heads[clause] != before

    def _bind(self, body: Sequence[Literal], binding: Binding) -> Binding:
        """Atoms bind first, so that an equation finds its variables bound. A second round narrows them."""
        ordered = sorted(body, key=lambda literal: not isinstance(literal, Atom))
        for _ in range(1 if len(body) == 1 else 2):
            for literal in ordered:
                if not self._holds(literal, binding) and binding.clash is None:
                    binding.clash = literal
        return binding

    def _holds(self, literal: Literal, binding: Binding) -> bool:
        if isinstance(literal, Atom):
            return literal.negated or self._matches(literal.pattern, binding)
        if isinstance(literal, Aggregate):
            inner = ((row[0], self.within(condition, binding)) for row, condition in literal.elements if row)
            chosen = join(each.of(first) for first, each in inner if each.clash is None)
            # Not narrowed: with nothing to choose from there is still a result, and the sort may yet grow.
            result = COUNT if literal.function in _SUMMING else chosen or names(EXTREMES)
            binding.sorts[literal.result.name] = result
            return True
        return _compares(literal, binding)

    def _matches(self, atom: Compound, binding: Binding) -> bool:
        args = binding.row(atom)
        rows = [row for row in self._rows(atom, args) if fits(args, row)]
        for arg, column in zip(atom.args, join_rows(rows), strict=False):
            binding.narrow(arg, column)
        return bool(rows)


inference_of = lru_cache(maxsize=4)(Inference)


def calls(pattern: Pattern) -> Iterator[Computed]:
    """Yield the computations in a term, the inner ones first."""
    if isinstance(pattern, Compound | Computed):
        yield from (call for arg in pattern.args for call in calls(arg))
    if isinstance(pattern, Computed):
        yield pattern


def _compares(comparison: Comparison, binding: Binding) -> bool:
    operator, left, right = comparison
    for call in (*calls(left), *calls(right)):
        takes = signature_of(call.name, len(call.args))[0]
        if not fits(binding.row(call), takes):
            return False
        for arg, sort in zip(call.args, takes, strict=True):
            if binding.of(arg) != ANYTHING:  # so that nothing seems known of a value that is not
                binding.narrow(arg, sort)
    if operator != "=" or left in EXTREMES or right in EXTREMES:
        return True
    if both := meet(binding.of(left), binding.of(right)):
        binding.narrow(left, both)
        binding.narrow(right, both)
    return bool(both)
