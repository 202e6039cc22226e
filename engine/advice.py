"""The ``advice`` layer: what a curve owes and what mends a failure. A verdict never needs it."""

from collections.abc import Iterable
from functools import lru_cache

from ..facts.terms import Term, fact
from .language.clauses import Compound, Signature, body_atoms, signature
from .language.graph import may_unify
from .language.reader import read_clauses
from .language.symbols import from_symbol
from .policy.in_effect import Policy
from .solver import Row, Solution, ground
from .tagging import name_edges, reached

_LAYER = "advice"
# The program states these itself.
_OF_THE_POLICY = ("catalog", "catalog_int", "reading")


class Advice:
    """The layer, grounded over these facts alone."""

    def __init__(self, policy: Policy, facts: Iterable[str]) -> None:
        guarded = policy if any(part.layer == _LAYER for part in policy.outside) else None
        self._control = ground(policy.program((_LAYER,)), "\n".join(facts), [], ["--warn=none"], guarded)

    def rows(self, name: str, arity: int) -> list[Row]:
        found = sorted(atom.symbol for atom in self._control.symbolic_atoms.by_signature(name, arity))
        return [term.args for term in map(from_symbol, found) if isinstance(term, Term)]


def advise(solution: Solution, facts: Iterable[str] = (), about: str | None = None) -> Advice:
    """The layer on top of an answer set, of which it is given only the atoms that its rules could match.

    With ``about``, only that predicate may be read from it.
    """
    stated = list(facts)
    for (name, arity), patterns in _mentioned(solution.policy, about).items():
        for row in solution.rows(name, arity):
            if any(may_unify(pattern, Term(name, row)) for pattern in patterns):
                stated.append(fact(name, *row))
    return Advice(solution.policy, stated)


def read_for(policy: Policy, about: str) -> list[str]:
    """The predicates that advice about this one reads from an answer set."""
    return sorted({name for name, _ in _mentioned(policy, about)})


@lru_cache(maxsize=16)
def _mentioned(policy: Policy, about: str | None) -> dict[Signature, set[Compound]]:
    """Heads count too, since a proposal may derive advice among its other rules."""
    clauses = [clause for part in policy.parts_in((_LAYER,)) for clause in read_clauses(part)]
    needed = reached([about], name_edges(clauses)) if about else None
    found: dict[Signature, set[Compound]] = {}
    for clause in clauses:
        for atom in (clause.head, *body_atoms(clause.body)):
            if atom.name not in _OF_THE_POLICY and (needed is None or clause.head.name in needed):
                found.setdefault(signature(atom), set()).add(atom)
    return found
