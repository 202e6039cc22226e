"""Two search programs as one, in which the second has names of its own wherever it may differ."""

from dataclasses import dataclass, field
from functools import lru_cache

from ....engine.language.clauses import Clause, Compound
from ....engine.language.graph import may_unify
from .reach import program_graph

TWIN = "twin_"


@dataclass(frozen=True, order=True)
class Statement:
    """A rule or a fact. Two are equal if they differ only in layout and comments."""

    text: str
    clause: Clause = field(compare=False)


@lru_cache(maxsize=4)
def statements(program: str) -> frozenset[Statement]:
    return frozenset(Statement(clause.text, clause) for clause in program_graph(program).clauses)


def twinned(first: str, second: str) -> tuple[str, set[tuple[str, None]]]:
    """Return both programs as one, and the predicates whose atoms may differ between them.

    What is the same is shared, as a solver takes very long to prove two copies of a count equal.
    """
    edited = [each.clause.head for each in statements(first) ^ statements(second)]
    differing = [*edited, *(clause.head for clause in program_graph(second).above(edited))]
    names = {head.name for head in differing}

    def twin(clause: Clause) -> str:
        def name_for(atom: Compound) -> str:
            differs = atom is clause.head or any(may_unify(atom, head) for head in differing)
            return TWIN + atom.name if differs else atom.name

        return clause.renamed(name_for)

    twins = [twin(each.clause) for each in sorted(statements(second)) if each.clause.head.name in names]
    return "\n".join([first, *twins]), {(name, None) for name in names}
