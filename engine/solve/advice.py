"""The ``advice`` layer: what a curve owes and what mends a failure. A verdict never needs it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ...facts.terms import quote
from ..language.clauses import Compound, Signature, body_atoms, signature
from ..language.reader import read_clauses
from ..policy.in_effect import Policy
from .grounding import Row, Solution, arguments_of, ground
from .tagging import name_edges, reached

_LAYER = "advice"
# The program states these itself.
_OF_THE_POLICY = ("catalog", "catalog_int", "reading")


class Advice:
    """The layer, grounded over these facts alone."""

    def __init__(self, policy: Policy, facts: Iterable[str]) -> None:
        guarded = policy if any(part.layer == _LAYER for part in policy.outside) else None
        self._control = ground(policy.program((_LAYER,)), "\n".join(facts), [], ["--warn=none"], guarded)
        self._rows: dict[Signature, list[Row]] = {}

    def rows(self, name: str, arity: int) -> list[Row]:
        if (name, arity) not in self._rows:
            found = sorted(atom.symbol for atom in self._control.symbolic_atoms.by_signature(name, arity))
            self._rows[name, arity] = [arguments_of(str(atom)) for atom in found]
        return list(self._rows[name, arity])


def advise(solution: Solution, facts: Iterable[str] = (), about: str | None = None) -> Advice:
    """The layer on top of an answer set, of which it is given only the atoms that its rules may match.

    With ``about``, only that predicate may be read from it.
    """
    stated = list(facts)
    for (name, arity), patterns in _mentioned(solution.policy, about).items():
        likely = re.compile("|".join(sorted({".*".join(map(re.escape, _marks(p))) for p in patterns})))
        stated += [f"{text}." for text in filter(likely.search, solution.texts(name, arity))]
    return Advice(solution.policy, stated)


def _marks(pattern: Compound) -> Iterator[str]:
    """The names and texts that stand, in this order, in each atom that fits."""
    for arg in pattern.args:
        if isinstance(arg, Compound):
            yield from (f"{arg.name}(", *_marks(arg))
        elif isinstance(arg, str):
            yield quote(arg)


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
