"""Why an atom holds, and why one does not, computed from the rules and the answer set."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from ..engine.language.clauses import Aggregate, Atom, Clause, Comparison, Computed, Literal
from ..engine.language.functions import TESTS
from ..engine.language.graph import Descent, goal
from ..engine.language.matcher import (
    Binding,
    Matcher,
    fits,
    instance,
    is_ready,
    literal_variables,
    substitute,
)
from ..engine.policy.dependence import policy_facts
from ..engine.solve.grounding import Solution
from ..engine.wording import margin_of
from ..facts.terms import Term, as_number

# Bounds on the search for near misses. Past them an explanation is shorter, never untrue.
_MISSES_TRIED = 300
_MISSES_KEPT = 32
_NESTED_ABSENCES = 8


@dataclass(frozen=True)
class Premise:
    """A literal of a rule's body under a binding. ``within`` is the aggregate that it is a term of."""

    literal: Atom
    atom: Term
    within: str | None = None


@dataclass(eq=False)
class Proof:
    """An atom that holds: a given fact, or the head of ``clause`` under ``binding``."""

    atom: Term
    clause: Clause | None = None
    binding: Binding = field(default_factory=dict)
    premises: list[Premise] = field(default_factory=list)


@dataclass(eq=False)
class Miss:
    """A way in which a rule nearly derived an atom: all of ``held`` was true, but ``failed`` was not."""

    clause: Clause
    binding: Binding
    held: list[Premise]
    failed: Literal
    failures: int
    distance: float = math.inf
    reason: object = None


class Derivation:
    def __init__(self, solution: Solution) -> None:
        self.clauses = solution.policy.graph
        self.matcher = Matcher.over(solution.texts, solution.holds)
        self._policy = solution.policy
        self._proofs: dict[Term, Proof] = {}
        self._misses: dict[Term, list[Miss]] = {}
        self._proving: set[Term] = set()
        self._refuting: set[Term] = set()

    def why(self, atom: Term) -> Proof:
        """Return one derivation of a true atom. Following the premises never leads back to it."""
        return self._prove(atom) or Proof(atom)

    def _prove(self, atom: Term) -> Proof | None:
        """Return a proof that does not pass through one that is under way."""
        if atom in self._proofs or atom in self._proving:
            return self._proofs.get(atom)
        if not self.clauses.defines(atom.name):
            return Proof(atom)
        self._proving.add(atom)
        try:
            for clause in self.clauses.deriving(atom):
                head: Binding = {}
                if fits(clause.head, atom, head):
                    for binding in self.matcher.solve(clause.body, head):
                        premises = list(self._premises(clause.body, binding))
                        if all(p.literal.negated or self._prove(p.atom) for p in premises):
                            self._proofs[atom] = Proof(atom, clause, binding, premises)
                            return self._proofs[atom]
        finally:
            self._proving.discard(atom)
        return None

    def _premises(
        self, body: Sequence[Literal], binding: Binding, within: str | None = None
    ) -> Iterator[Premise]:
        for literal in body:
            if isinstance(literal, Atom):
                yield Premise(literal, instance(literal.pattern, binding), within)
            elif isinstance(literal, Aggregate):
                for condition, inner in self.matcher.aggregate(literal, binding)[1]:
                    yield from self._premises(condition, inner, literal.function)

    def why_not(self, query: Term) -> list[Miss]:
        """Return the nearest misses of each rule that could derive an absent atom."""
        if query in self._misses or query in self._refuting or len(self._refuting) >= _NESTED_ABSENCES:
            return self._misses.get(query, [])
        self._refuting.add(query)
        try:
            misses: list[Miss] = []
            for clause in self._could_derive(query):
                head: Binding = {}
                if fits(clause.head, query, head):
                    misses += islice(self._search(clause, clause.body, head, []), _MISSES_TRIED)
            self._misses[query] = self._nearest(misses)
        finally:
            self._refuting.discard(query)
        return self._misses[query]

    def _could_derive(self, query: Term) -> Sequence[Clause]:
        """Some clauses serve several rules. One that does not serve this rule says nothing of it."""
        if query.args and query.args[0] in self._policy.rules:
            ways = self._descent.ways(goal(query.name, len(query.args), query.args[0]))
            return [clause for clause, _ in ways]
        return self.clauses.deriving(query)

    @cached_property
    def _descent(self) -> Descent:
        return Descent(self.clauses, policy_facts(self._policy))

    def _search(
        self, clause: Clause, body: Sequence[Literal], binding: Binding, held: list[Literal]
    ) -> Iterator[Miss]:
        """Follow the body in the author's order, for each candidate, up to the first literal that fails."""
        literal = next((literal for literal in body if is_ready(literal, binding, body)), None)
        if literal is None:
            return
        rest = [other for other in body if other is not literal]
        extensions = list(self.matcher.solve([literal], binding))
        for extended in extensions:
            yield from self._search(clause, rest, extended, [*held, literal])
        if not extensions:
            unbound = literal_variables(literal) - binding.keys()
            failures = 1 + self._further_failures(rest, binding, unbound)
            yield Miss(clause, binding, list(self._premises(held, binding)), literal, failures)

    def _further_failures(self, body: Sequence[Literal], binding: Binding, unbound: frozenset[str]) -> int:
        """Return how many other literals fail too, once the failed one is left out."""
        open_literals = [literal for literal in body if not literal_variables(literal) & unbound]
        literal = next((each for each in open_literals if is_ready(each, binding, open_literals)), None)
        if literal is None:
            return 0
        rest = [other for other in open_literals if other is not literal]
        extensions = list(islice(self.matcher.solve([literal], binding), 8))
        if extensions:
            return min(self._further_failures(rest, extended, unbound) for extended in extensions)
        unbound |= literal_variables(literal) - binding.keys()
        return 1 + self._further_failures(rest, binding, unbound)

    def _nearest(self, misses: list[Miss]) -> list[Miss]:
        """Keep the closest candidates for each reason to fail, such as too low or too high."""
        misses = [miss for miss in misses if not _compares_with_itself(miss)] or misses
        # A rule that fails at its very first literal is further off than one that got anywhere.
        fewest = min(((miss.failures, not miss.held) for miss in misses), default=None)
        by_reason = defaultdict(list)
        for miss in misses:
            if (miss.failures, not miss.held) == fewest:
                self._measure(miss)
                by_reason[miss.reason].append(miss)
        kept = []
        for group in by_reason.values():
            least = min(miss.distance for miss in group)
            kept += [miss for miss in group if miss.distance == least][:_MISSES_KEPT]
        return kept

    def _measure(self, miss: Miss) -> None:
        literal = miss.failed
        miss.reason = (miss.clause, literal)
        if isinstance(literal, Comparison):
            if (gap := shortfall(literal, miss.binding)) is not None:
                miss.distance = gap
        elif isinstance(literal, Atom) and not literal.negated:
            for inner in self.why_not(instance(literal.pattern, miss.binding)):
                if inner.distance < miss.distance:
                    miss.distance, miss.reason = inner.distance, inner.reason


def _compares_with_itself(miss: Miss) -> bool:
    held = [premise.atom for premise in miss.held]
    return isinstance(miss.failed, Comparison) and len(set(held)) < len(held)


def failed_test(literal: Comparison, binding: Binding) -> Term | None:
    """Return ``above(A, B)`` for a literal ``@above(A, B) = true``."""
    for side in (literal.left, literal.right):
        if isinstance(side, Computed) and side.name in TESTS:
            return Term(side.name, tuple(substitute(arg, binding) for arg in side.args))
    return None


def shortfall(literal: Comparison, binding: Binding) -> float | None:
    """Return how far a failed comparison of numbers is from holding."""
    if test := failed_test(literal, binding):
        margin = margin_of(test)
        return None if margin is None else abs(margin)
    left, right = (as_number(substitute(side, binding)) for side in (literal.left, literal.right))
    if left is None or right is None or literal.operator == "!=" or left != left or right != right:
        return None
    return abs(left - right)
