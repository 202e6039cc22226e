"""Two search programs as one, in which the second has names of its own wherever it may differ."""

from ....engine.language.clauses import Clause, Compound
from ....engine.language.graph import may_unify
from .reach import program_graph

TWIN = "twin_"


def edited_clauses(first: str, second: str) -> list[Clause]:
    """Return the clauses that only one program has. Layout and comments make no difference."""
    one, other = ({each.text: each for each in program_graph(program).clauses} for program in (first, second))
    return [clause for text, clause in (one | other).items() if (text in one) != (text in other)]


def twinned(first: str, second: str) -> tuple[str, set[str]]:
    """Return both programs as one, and the predicates whose atoms may differ between them.

    What is the same is shared, as a solver takes very long to prove two copies of a count equal.
    """
    edited = [clause.head for clause in edited_clauses(first, second)]
    differing = [*edited, *(clause.head for clause in program_graph(second).above(edited))]
    names = {head.name for head in differing}

    def twin(clause: Clause) -> str:
        def name_for(atom: Compound) -> str:
            differs = atom is clause.head or any(may_unify(atom, head) for head in differing)
            return TWIN + atom.name if differs else atom.name

        return clause.renamed(name_for)

    own = {clause.text: clause for clause in program_graph(second).clauses if clause.head.name in names}
    return "\n".join([first, *(twin(own[text]) for text in sorted(own))]), names
