"""Rules that would break the contract: Python could not read what they derive, or would miss it."""

from collections.abc import Iterator

from ...facts.terms import Term
from ..language.clauses import signature
from ..policy.contract import READ_BY_PYTHON, column_name
from ..sorts.lattice import ANYTHING, COUNT, FOLDER, NUMBER, TEXT, Sort, join, meet
from .faults import Fault, fault_in
from .phrases import called, describe
from .scope import Scope

_SORTS = {str: join([TEXT, FOLDER]), int: COUNT, float: join([COUNT, NUMBER])}


def contract_faults(scope: Scope) -> Iterator[Fault]:
    for clause in scope.clauses:
        head = clause.head
        if (columns := READ_BY_PYTHON.get(signature(head))) is None:
            continue
        sorts = scope.inference.binding(clause.body).row(head)
        for position, (column, arg, sort) in enumerate(zip(columns, head.args, sorts, strict=True), 1):
            if not _may_hold(column, sort):
                reads = f"endpoints-lint reads argument {position} of {head.name} as {column_name(column)}"
                found = "text" if isinstance(arg, str) else describe(sort)
                yield fault_in(clause, f"{reads}, but {called(arg)} is {found}")


def _may_hold(column: object, sort: Sort) -> bool:
    if column is Term:
        return sort == ANYTHING or bool(sort.forms) or any(isinstance(name, Term) for name in sort.names)
    return not isinstance(column, type) or bool(meet(_SORTS[column], sort))
