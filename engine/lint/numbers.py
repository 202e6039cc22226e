"""Native arithmetic and comparison on exact numbers. To clingo n("7") is a term, and above every integer."""

from collections.abc import Iterator

from ...facts.terms import Term, as_number, number, render
from ..language.clauses import (
    Aggregate,
    Atom,
    Clause,
    Comparison,
    Compound,
    Computed,
    Literal,
    Pattern,
    Variable,
    literals,
    terms,
)
from ..sorts.inference import Binding
from ..sorts.lattice import COUNT, NUMBER, Sort, join, meet
from .faults import Fault, fault_in
from .phrases import called, show
from .scope import Scope

_INSTEAD = {
    "<": "@below",
    "<=": "@at_most",
    ">": "@above",
    ">=": "@at_least",
    "=": "@equal",
    "!=": "@differs",
}


def number_faults(scope: Scope) -> Iterator[Fault]:
    for clause in scope.clauses:
        if clause.part.layer != "prelude":  # it orders values of any kind, to tell them apart
            yield from (fault_in(clause, message) for message in _complaints(scope, clause))
            yield from _truncated(scope, clause)


def _complaints(scope: Scope, clause: Clause) -> Iterator[str]:
    # Without the comparisons, which would narrow a value to the integers that they can work on.
    bound = scope.inference.binding([each for each in clause.body if _only_binds(each)])
    for literal in clause.body:
        yield from _in_literal(scope, literal, bound)
        if isinstance(literal, Aggregate):
            yield from _in_aggregate(scope, literal, bound)
    for term in terms(clause):
        if isinstance(term, Computed) and not term.name.isidentifier():
            for arg in (arg for arg in term.args if _may_be_exact(bound.of(arg))):
                yield f"{term.name} is native, but {_is_exact(arg)}; use @add, @sub, @mul, @div or @int"
        elif isinstance(term, Compound) and term.name == "n" and len(term.args) == 1:
            yield from _misspelt(term.args[0], clause)


def _in_aggregate(scope: Scope, aggregate: Aggregate, outer: Binding) -> Iterator[str]:
    for row, condition in aggregate.elements:
        bound = scope.inference.within([each for each in condition if _only_binds(each)], outer)
        yield from (found for each in condition for found in _in_literal(scope, each, bound))
        if aggregate.function != "count" and row and _may_be_exact(bound.of(row[0])):
            instead = "`size`, `term` and `total`" if aggregate.function.startswith("sum") else "@order"
            yield f"#{aggregate.function} is native, but {_is_exact(row[0])}; use {instead}"


def _only_binds(literal: Literal) -> bool:
    if not isinstance(literal, Comparison):
        return True
    computed = [side for side in literal[1:] if isinstance(side, Computed)]
    return literal.operator == "=" and all(each.name.isidentifier() for each in computed)


def _may_be_exact(sort: Sort) -> bool:
    return NUMBER.kinds <= sort.kinds


def _in_literal(scope: Scope, literal: Literal, bound: Binding) -> Iterator[str]:
    if isinstance(literal, Atom):
        atom, rows = literal.pattern, scope.inference.rows(literal.pattern, bound)
        for index, arg in enumerate(atom.args):
            column = join(row[index] for row in rows)
            if isinstance(arg, int) and _may_be_exact(column) and not meet(column, COUNT):
                yield f'{atom.name} holds n("{arg}") there, never the native {arg}'
    elif isinstance(literal, Comparison):
        operator, left, right = literal
        for one, other in ((left, right), (right, left)):
            if (operator not in ("=", "!=") or bound.of(other) == COUNT) and _may_be_exact(bound.of(one)):
                use = f"use {_INSTEAD[operator]}({called(left)}, {called(right)}) = true"
                yield f"native comparison: {_is_exact(one)}, which {operator} does not compare by size; {use}"
                return


def _truncated(scope: Scope, clause: Clause) -> Iterator[Fault]:
    """clingo's / drops the remainder. That may be meant in ``Most * 3 / 4``, but hardly in ``98 / 100``."""
    known = dict(_catalog_integers(scope, clause))
    for term in terms(clause):
        if isinstance(term, Computed) and term.name == "/":
            top, bottom = (known.get(arg, arg) for arg in term.args)
            if isinstance(top, int) and isinstance(bottom, int) and bottom and top % bottom:
                written = [show(arg) for arg in term.args]
                whole = f"{'/'.join(written)} is {top // bottom}, as / drops the remainder"
                fraction = f'write a fraction as @div({", ".join(written)}) or n("{top / bottom:.6g}")'
                is_sure = top < bottom or (top < 2 * bottom and bottom % 10 == 0)
                yield fault_in(clause, f"{whole}; {fraction}", "error" if is_sure else "warning")


def _catalog_integers(scope: Scope, clause: Clause) -> Iterator[tuple[Pattern, Pattern]]:
    for term in terms(clause):
        match term:
            case Compound("catalog_int", (str(name), Variable() as variable)) if name in scope.policy.catalog:
                if isinstance(value := scope.policy.catalog[name].value, int):
                    yield variable, value


def _misspelt(digits: Pattern, clause: Clause) -> Iterator[str]:
    """Equal numbers are equal terms only in their one spelling, which matters where terms are matched."""
    if isinstance(digits, int | str):
        value = as_number(Term("n", (digits,)))
        written = Compound("n", (digits,))
        if value is None:
            yield f"{show(written)} is no number"
        elif number(value).args != (digits,):
            matched = (a.pattern.args if isinstance(a, Atom) else a for a in literals(clause.body))
            if any(written in arguments for arguments in matched):
                yield f"no value matches {show(written)}; write {render(number(value))}"


def _is_exact(pattern: Pattern) -> str:
    return f"{called(pattern)} may be an exact number"
