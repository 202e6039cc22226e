"""Slips that sorts cannot prove, and that names give away."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from ...facts.spelling import one_slip_from
from ...facts.terms import Term, render
from ..language.clauses import Clause, Compound, Variable, body_atoms, terms
from ..policy.catalog import rows
from ..sorts.lattice import folder_kinds
from .faults import Fault, fault_in, guess_in
from .phrases import show
from .scope import Scope


def lookalike_faults(scope: Scope) -> Iterator[Fault]:
    # The clauses of a pool share a line.
    sites = {(c.part, c.line, token) for c in (*scope.all.clauses, *scope.replaced) for token in c.tokens}
    uses = Counter(token for _, _, token in sites)
    values = (value for entry in scope.policy.catalog.values() for row in rows(entry) for value in row)
    uses.update(render(value) for value in values if isinstance(value, str))
    uses.update(
        [*scope.policy.words, *(name for rule in scope.policy.rules.values() for name in rule.checks)]
    )
    for clause in scope.clauses:
        yield from _crossed(scope, clause)
        yield from _uncapitalised(clause)
        for name in {render(term) for term in terms(clause) if isinstance(term, str | Term)}:
            alike = (other for other in uses if (other[0] == '"') == (name[0] == '"'))
            if uses[name] == 1 and " " not in name and (meant := one_slip_from(name, alike)):
                # A text may come from a file. A constant that no other clause has can match nothing.
                once = f"{name} stands nowhere else in the policy; did you mean {meant}?"
                if name[0] != '"':
                    yield fault_in(clause, once)
                elif not scope.cases_name(name):
                    yield guess_in(clause, f"{once} If it is right, use it in a case")


def _crossed(scope: Scope, clause: Clause) -> Iterator[Fault]:
    """Find two variables that all other clauses have the other way round."""
    for atom in (clause.head, *body_atoms(clause.body)):
        named = [
            index for index, arg in enumerate(atom.args) if isinstance(arg, Variable) and len(show(arg)) > 2
        ]
        for one, other in combinations(named, 2):
            first, second = atom.args[one], atom.args[other]
            heads = (each.head for each in scope.all.named(atom.name) if each.line != clause.line)
            seen = (*heads, *(use.atom for use in scope.all.uses(atom.name) if use.clause is not clause))
            pairs = {(a.args[one], a.args[other]) for a in seen if len(a.args) == len(atom.args)}
            if (
                first != second
                and (second, first) in pairs
                and all(first != a and second != b for a, b in pairs)
            ):
                crossed = f"{show(first)} and {show(second)} look swapped in {show(atom)}"
                crossed += ": other rules have them the other way round"
                sorts = scope.inference.binding(clause.body).row(atom)
                # A relation between two points, say, is rightly read both ways.
                if folder_kinds(sorts[one]) & folder_kinds(sorts[other]):
                    yield fault_in(clause, crossed, "warning")
                else:
                    yield guess_in(clause, f"{crossed}. If this is right, rename one of them")


def _uncapitalised(clause: Clause) -> Iterator[Fault]:
    """A constant inside a term, beside a variable of that name that is used nowhere else."""
    counts = Counter(term.name for term in terms(clause) if isinstance(term, Variable))
    lone = {name.lower(): name for name, count in counts.items() if count == 1}
    for inner in (arg for arg in clause.head.args if isinstance(arg, Compound)):
        for constant in (arg for arg in inner.args if isinstance(arg, Term) and arg.name in lone):
            said = f"{constant.name} is a constant in {show(inner)}; did you mean {lone[constant.name]}?"
            yield fault_in(clause, f"{said} A variable begins with a capital", "warning")
