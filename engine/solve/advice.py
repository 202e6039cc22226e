"""The ``advice`` layer: what a curve owes and what mends a failure. A verdict never needs it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ...facts.terms import quote
from ..language.clauses import Compound, Signature, body_atoms, signature
from ..language.graph import Graph
from ..policy.in_effect import Policy
from .grounding import Solution

ADVICE = ("advice",)
# The program states these itself.
_OF_THE_POLICY = ("catalog", "catalog_int", "reading")


def advise(solution: Solution, facts: Iterable[str] = (), about: str | None = None) -> Solution:
    """The layer on top of an answer set, of which it is given only the atoms that its rules may match.

    With ``about``, only that predicate may be read from it.
    """
    stated = list(facts)
    for (name, arity), patterns in _mentioned(solution.policy, about).items():
        likely = re.compile("|".join(sorted({".*".join(map(re.escape, _marks(p))) for p in patterns})))
        stated += [f"{text}." for text in filter(likely.search, solution.texts(name, arity))]
    return Solution(solution.policy, stated, ADVICE)


def _marks(pattern: Compound) -> Iterator[str]:
    """The names and texts that stand, in this order, in each atom that fits."""
    for arg in pattern.args:
        if isinstance(arg, Compound):
            yield from (f"{arg.name}(", *_marks(arg))
        elif isinstance(arg, str):
            yield quote(arg)


@lru_cache(maxsize=16)
def _mentioned(policy: Policy, about: str | None) -> dict[Signature, set[Compound]]:
    """Return the atoms that advice names. Heads count, since other rules may derive advice too."""
    graph = Graph(policy.parts_in(ADVICE))
    needed = graph.names_below([about]) if about else None
    found: dict[Signature, set[Compound]] = {}
    for clause in graph.clauses:
        for atom in (clause.head, *body_atoms(clause.body)):
            if atom.name not in _OF_THE_POLICY and (needed is None or clause.head.name in needed):
                found.setdefault(signature(atom), set()).add(atom)
    return found
