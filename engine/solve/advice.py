"""The ``advice`` layer: what a curve owes and what mends a failure. A verdict never needs it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from ...facts.terms import quote
from ..language.clauses import Clause, Compound, Signature, body_atoms, signature
from ..language.graph import Graph
from ..policy.in_effect import Policy
from .grounding import Solution

ADVICE = ("advice",)
# The program states these itself.
_OF_THE_POLICY = ("catalog", "catalog_int", "reading")


def advise(solution: Solution, facts: Iterable[str] = (), about: tuple[str, ...] = ()) -> Solution:
    """The layer on top of an answer set, of which it is given only the atoms that its rules may match.

    With ``about``, only those predicates may be read from it.
    """
    stated = list(facts)
    for (name, arity), patterns in _mentioned(solution.policy, about).items():
        likely = re.compile("|".join(sorted({".*".join(map(re.escape, _marks(p))) for p in patterns})))
        stated += [f"{text}." for text in filter(likely.search, solution.texts(name, arity))]
    return advice_from(solution.policy, stated, about)


def advice_from(policy: Policy, facts: Iterable[str], about: tuple[str, ...] = ()) -> Solution:
    """Ground the layer over these facts alone. With ``about``, ground only what those predicates rest on."""
    if not about:
        return Solution(policy, facts, ADVICE)
    program = "\n".join(dict.fromkeys(clause.text for clause in _clauses(policy, about)))
    return Solution(policy, chain(policy.facts_in(ADVICE), facts), program=program)


@lru_cache(maxsize=16)
def _clauses(policy: Policy, about: tuple[str, ...]) -> list[Clause]:
    graph = Graph(policy.parts_in(ADVICE))
    needed = graph.names_below(about) if about else None
    return [clause for clause in graph.clauses if needed is None or clause.head.name in needed]


def _marks(pattern: Compound) -> Iterator[str]:
    """The names and texts that stand, in this order, in each atom that fits."""
    for arg in pattern.args:
        if isinstance(arg, Compound):
            yield from (f"{arg.name}(", *_marks(arg))
        elif isinstance(arg, str):
            yield quote(arg)


@lru_cache(maxsize=16)
def _mentioned(policy: Policy, about: tuple[str, ...]) -> dict[Signature, set[Compound]]:
    """Return the atoms that advice names. Heads count, since other rules may derive advice too."""
    found: dict[Signature, set[Compound]] = {}
    for clause in _clauses(policy, about):
        for atom in (clause.head, *body_atoms(clause.body)):
            if atom.name not in _OF_THE_POLICY:
                found.setdefault(signature(atom), set()).add(atom)
    return found
