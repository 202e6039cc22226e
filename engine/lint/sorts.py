"""Clauses in which a name can never match, arguments are swapped, or a finding has the wrong subject."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from ...facts.terms import FALSE, NULL, TRUE, Term, render
from ..language.clauses import Aggregate, Atom, Clause, Compound, Literal, Pattern, Variable, terms
from ..sorts.lattice import is_open, meet
from .faults import Fault, fault_in
from .misfits import Misfit, misfits
from .phrases import called, describe, either, show
from .scope import Scope
from .spelling import meant


def sort_faults(scope: Scope) -> Iterator[Fault]:
    found = {clause: each for clause in scope.clauses if (each := misfits(scope, clause))}
    dead = (clause for clause in found if scope.inference.binding(clause.body).clash)
    starved = {clause: scope.all.above([clause.head]) for clause in dead}
    for clause, each in found.items():
        # What reads a clause that derives nothing is not at fault itself.
        if not any(clause in starved[other] and other not in starved.get(clause, ()) for other in starved):
            misfit = min(each, key=lambda misfit: ("error", "warning", "if swapped").index(misfit.severity))
            hint, severity = _diagnosis(scope, clause, misfit)
            if severity != "if swapped":
                # A copied part may hold a clause for a name that its new neighbours no longer give.
                is_copied = any(clause.text == old.text for old in scope.replaced)
                yield fault_in(clause, _wording(misfit) + hint, "warning" if is_copied else severity)


def _wording(misfit: Misfit) -> str:
    term, wanted = show(misfit.term), describe(misfit.wanted)
    if isinstance(misfit.term, str | Term | int | Compound):
        return f"{misfit.effect}: {term} stands where only {wanted} can"
    return f"{misfit.effect}: {called(misfit.term)} is {describe(misfit.found)}, but must be {wanted}"


def _diagnosis(scope: Scope, clause: Clause, misfit: Misfit) -> tuple[str, str]:
    """A hint, and the severity."""
    term, wanted = misfit.term, misfit.wanted
    name = meant(term, wanted) if isinstance(term, str | Term) else None
    if name is not None and name in wanted.names:
        is_needless = _has_both(scope, clause, term, name)
        return f"; did you mean {render(name)}?", "warning" if is_needless else misfit.severity
    if mended := dict.fromkeys(show(atom) for atom, other in swaps(clause) if _is_sound(scope, other)):
        return f"; did you mean {either(list(mended)[:2])}?", "error"
    if isinstance(term, Term) and (variable := _as_variable(clause, term, name is not None)):
        return f"; did you mean {variable}? A variable begins with a capital", "error"
    if isinstance(term, Variable):
        bound = scope.inference.binding(clause.body).sorts
        fitting = [each for each in bound if each[0].isalpha() and meet(bound[each], wanted) == bound[each]]
        return f"; did you mean {either(fitting[:2])}?" if fitting else "", misfit.severity
    if name is None and isinstance(term, str | Term) and not is_open(wanted):
        name = meant(term, wanted, 0.5)
    return "" if name is None else f"; did you mean {render(name)}?", misfit.severity


def _as_variable(clause: Clause, constant: Term, may_be_text: bool) -> str | None:
    variables = {term.name.lower(): term.name for term in terms(clause) if isinstance(term, Variable)}
    if (word := constant.name.replace("_", "").lower()) in variables:
        return variables[word]
    is_repeated = sum(term == constant for term in terms(clause)) > 1
    is_variable = constant not in (TRUE, FALSE, NULL) and (is_repeated or not may_be_text)
    return constant.name.capitalize() if is_variable else None


def _has_both(scope: Scope, clause: Clause, wrong: Pattern, right: str | Term) -> bool:
    """An author who allows for both spellings has a needless clause, but no gap."""
    mended = tuple(render(right) if token == show(wrong) else token for token in clause.tokens)
    return any(other.tokens == mended for other in scope.all.named(clause.head.name))


def _is_sound(scope: Scope, clause: Clause) -> bool:
    return not misfits(scope, clause) and scope.inference.binding(clause.body).clash is None


def swaps(clause: Clause) -> Iterator[tuple[Compound, Clause]]:
    """Yield each clause that has two arguments of one term the other way round, with that term."""
    for atom, body in _swaps_in(clause.body):
        yield atom, replace(clause, body=body)
    for head in swapped(clause.head):
        yield head, replace(clause, head=head)


def _swaps_in(body: tuple[Literal, ...]) -> Iterator[tuple[Compound, tuple[Literal, ...]]]:
    for index, literal in enumerate(body):
        if isinstance(literal, Atom):
            for atom in swapped(literal.pattern):
                yield atom, _with(body, index, Atom(atom, literal.negated))
        elif isinstance(literal, Aggregate):
            for at, (row, condition) in enumerate(literal.elements):
                for atom, other in _swaps_in(condition):
                    elements = (*literal.elements[:at], (row, other), *literal.elements[at + 1 :])
                    yield atom, _with(body, index, literal._replace(elements=elements))


def _with(body: tuple[Literal, ...], index: int, literal: Literal) -> tuple[Literal, ...]:
    return (*body[:index], literal, *body[index + 1 :])


def swapped(atom: Compound) -> Iterator[Compound]:
    for one, other in combinations(range(len(atom.args)), 2):
        args = list(atom.args)
        args[one], args[other] = args[other], args[one]
        yield Compound(atom.name, tuple(args))
    for index, arg in enumerate(atom.args):
        for inner in swapped(arg) if isinstance(arg, Compound) else ():
            yield Compound(atom.name, (*atom.args[:index], inner, *atom.args[index + 1 :]))
