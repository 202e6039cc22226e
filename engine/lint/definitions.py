"""Heads that do not fit the other clauses of their predicate, or the rules that read it."""

from collections.abc import Iterator

from ...facts.terms import Term, render
from ..language.clauses import Atom, Clause, Signature, signature
from ..language.graph import Use, goal
from ..sorts.inference import Binding, fits
from ..sorts.lattice import ANYTHING, Row, join_rows, loosened, meet
from .faults import Fault, fault_in
from .misfits import first_misfit
from .phrases import show
from .scope import Scope
from .sorts import swapped
from .spelling import meant

# An atom in a body, and the row that the rest of its clause can use.
_Demand = tuple[Use, Row]


def definition_faults(scope: Scope) -> Iterator[Fault]:
    demands: dict[Signature, list[_Demand]] = {}
    copied = {clause.text for clause in scope.replaced}
    for clause in scope.clauses:
        key, binding = signature(clause.head), scope.inference.binding(clause.body)
        if not (binding.clash or key in scope.inference.declarations.statements or clause.text in copied):
            if key not in demands:
                demands[key] = [_demand(scope, use) for use in scope.all.readers(goal(*key))]
            fault = _misspelt(clause, binding, demands[key]) or _unread(scope, clause, binding, demands[key])
            yield from filter(None, [fault or _unlike_siblings(scope, clause, binding)])


def _demand(scope: Scope, use: Use) -> _Demand:
    head, body = use.clause.head, use.clause.body
    binding = scope.inference.binding([a for a in body if not (type(a) is Atom and a.pattern is use.atom)])
    for arg, sort in zip(head.args, scope.inference.declared(signature(head)) or (), strict=False):
        binding.narrow(arg, sort)
    return use, binding.row(use.atom)


def _misspelt(clause: Clause, binding: Binding, demands: list[_Demand]) -> Fault | None:
    """A name that all who read that argument turn down, and that is close to one they take."""
    for index, arg in enumerate(clause.head.args):
        caring = [(row[index],) for use, row in demands if show(use.atom.args[index]) != "_"]
        misfit = first_misfit("", [arg], caring, binding)
        if misfit and isinstance(misfit.term, str | Term):
            name = meant(misfit.term, misfit.wanted, 0.85)
            if name is not None and name in misfit.wanted.names:
                unread = f"no rule reads {render(misfit.term)} in {show(clause.head)}"
                return fault_in(clause, f"{unread}; did you mean {render(name)}?")
    return None


def _unread(scope: Scope, clause: Clause, binding: Binding, demands: list[_Demand]) -> Fault | None:
    """A reader that nothing fits, or a head that fits no reader, and a swap that would mend it."""
    rows = [tuple(map(loosened, row)) for row in scope.inference.rows(clause.head)]
    is_read = any(fits(_loose_row(scope, clause), row) for _, row in demands)
    starved = [(use, row) for use, row in demands if not is_read or not any(fits(r, row) for r in rows)]
    for head in swapped(clause.head):
        for use, row in starved:
            if fits(binding.row(head), row) and not (is_read and use.clause.part in scope.parts):
                reads = f"the part {use.clause.part.name} reads {show(use.atom)}"
                return fault_in(clause, f"{reads}, which this head never fits; did you mean {show(head)}?")
    return None


def _unlike_siblings(scope: Scope, clause: Clause, binding: Binding) -> Fault | None:
    named = (*scope.all.named(clause.head.name), *scope.replaced)
    siblings = [each for each in named if signature(each.head) == signature(clause.head) and each != clause]
    rows = [_loose_row(scope, each) for each in siblings]
    mine = binding.row(clause.head)
    unlike = sum(not meet(*pair) for pair in zip(mine, join_rows(rows), strict=False))
    if unlike < 1 + (ANYTHING in mine):
        return None
    for head in swapped(clause.head):
        if any(fits(binding.row(head), row) for row in rows):
            is_sure = len(rows) > 1 or siblings[0].part not in scope.parts
            other = f"the other clauses of {head.name} have their arguments in another order"
            return fault_in(clause, f"{other}; did you mean {show(head)}?", "error" if is_sure else "warning")
    return None


def _loose_row(scope: Scope, clause: Clause) -> Row:
    row = scope.inference.head(clause) or scope.inference.binding(clause.body).row(clause.head)
    return tuple(map(loosened, row))
