"""Where a term does not fit the sort that its place in a clause calls for."""

from collections.abc import Iterator, Sequence
from typing import Literal as Choice
from typing import NamedTuple

from ...facts.terms import Term
from ..language.clauses import (
    Aggregate,
    Atom,
    Clause,
    Comparison,
    Compound,
    Computed,
    Literal,
    Pattern,
    signature,
)
from ..language.functions import TESTS
from ..language.graph import OPEN, goal
from ..sorts.calls import signature_of
from ..sorts.inference import EXTREMES, Binding, calls
from ..sorts.lattice import FOLDER, TRUTH, Row, Sort, folder_kinds, is_open, join, loosened, meet
from .phrases import show
from .scope import Scope
from .spelling import meant, requoted

_Constant = (str, Term, int)
Severity = Choice["error", "warning", "if swapped"]


class Misfit(NamedTuple):
    """``term`` has the sort ``found``. Any misfit that a swap of two arguments mends is an error."""

    effect: str
    term: Pattern
    found: Sort
    wanted: Sort
    severity: Severity = "error"


def misfits(scope: Scope, clause: Clause) -> list[Misfit]:
    binding = scope.inference.binding(clause.body)
    found = list(_in_body(scope, clause.body, binding))
    return found if binding.clash else [*found, *_in_head(scope, clause.head, binding)]


def first_misfit(effect: str, args: Sequence[Pattern], rows: Sequence[Row], bound: Binding) -> Misfit | None:
    """The innermost term at which no row is left."""
    for index, arg in enumerate(args if rows else ()):
        found, wanted = bound.of(arg), join(row[index] for row in rows)
        if not (rows := [row for row in rows if meet(found, row[index])]):
            if isinstance(arg, Compound) and (inner := wanted.form(arg.name, len(arg.args))):
                return first_misfit(effect, arg.args, [inner], bound) or Misfit(effect, arg, found, wanted)
            # Two lists that share no name today may do so after a vote.
            by_chance = not isinstance(arg, _Constant) and meet(loosened(found), loosened(wanted))
            is_listed = by_chance and found.names and wanted.names
            return Misfit(effect, arg, found, wanted, "warning" if is_listed else "error")
    return None


def _misfit(effect: str, arg: Pattern, wanted: Sort, bound: Binding) -> list[Misfit]:
    return list(filter(None, [first_misfit(effect, [arg], [(wanted,)], bound)]))


def _in_body(scope: Scope, body: Sequence[Literal], binding: Binding) -> Iterator[Misfit]:
    for literal in body:
        if isinstance(literal, Aggregate):
            for _, condition in literal.elements:
                yield from _in_body(scope, condition, scope.inference.within(condition, binding))
        elif isinstance(literal, Comparison):
            yield from _in_comparison(literal, binding)
        else:
            yield from _in_atom(scope, literal, binding)


def _in_atom(scope: Scope, literal: Atom, binding: Binding) -> Iterator[Misfit]:
    atom, rows = literal.pattern, scope.inference.rows(literal.pattern, binding)
    effect = f"not {show(atom)} always holds" if literal.negated else f"{show(atom)} never holds"
    if misfit := first_misfit(effect, atom.args, rows, binding):
        is_guard = literal.negated and not isinstance(misfit.term, _Constant) and not _mixes_folders(misfit)
        yield misfit._replace(severity="if swapped") if is_guard else misfit
    else:
        for index, arg in enumerate(atom.args):
            if _is_quoted_truth(arg, join(row[index] for row in rows)):
                yield Misfit(f"{show(atom)} takes only quoted text", arg, binding.of(arg), TRUTH)


def _mixes_folders(misfit: Misfit) -> bool:
    return any(folder_kinds(sort) - FOLDER.kinds for sort in (misfit.found, misfit.wanted))


def _is_quoted_truth(arg: Pattern, sort: Sort) -> bool:
    return isinstance(arg, str) and arg not in sort.names and requoted(arg) in sort.names & TRUTH.names


def _in_comparison(comparison: Comparison, binding: Binding) -> Iterator[Misfit]:
    operator, left, right = comparison
    for call in (*calls(left), *calls(right)):
        yield from _in_call(f"@{call.name}" if call.name.isidentifier() else call.name, call, binding)
    if left in EXTREMES or right in EXTREMES:
        return
    said = f"{show(left)} {operator} {show(right)}"
    one, other = (left, right) if isinstance(left, _Constant) else (right, left)
    if operator == "=" and (found := _misfit(f"{said} never holds", one, binding.of(other), binding)):
        yield from found
    else:
        yield from _unlike(f"the two sides of {said} always differ", left, right, binding)


def _in_call(name: str, call: Compound | Computed, binding: Binding) -> Iterator[Misfit]:
    takes = signature_of(call.name, len(call.args))[0]
    if misfit := first_misfit(f"{name} gives no result", call.args, [takes], binding):
        yield misfit
    elif call.name in ("equal", "differs") and len(call.args) == 2:
        yield from _unlike(f"the two sides of {name} always differ", call.args[0], call.args[1], binding)


def _unlike(effect: str, left: Pattern, right: Pattern, binding: Binding) -> Iterator[Misfit]:
    """A needless guard, such as ``Count != ""``, does no harm. A misspelt one does."""
    if isinstance(right, _Constant):
        left, right = right, left
    misfit = Misfit(effect, left, binding.of(left), binding.of(right))
    if _is_quoted_truth(left, misfit.wanted):
        yield misfit._replace(wanted=TRUTH)
    elif meet(misfit.found, misfit.wanted) or left == "":
        return
    elif _mixes_folders(misfit) or isinstance(left, str | Term) and meant(left, misfit.wanted):
        yield misfit
    elif isinstance(left, str) and misfit.wanted.texts and not is_open(misfit.wanted):
        yield misfit._replace(severity="warning")


def _in_head(scope: Scope, head: Compound, binding: Binding) -> Iterator[Misfit]:
    declarations, declared = scope.inference.declarations, scope.inference.declared(signature(head))
    is_statement = signature(head) in declarations.statements
    if declared and is_statement and declared[1:2] == (FOLDER,):
        yield from _in_subject(scope, head, binding)
    test, place = head.args[-1] if is_statement and head.name == "expect" else OPEN, declarations.place
    for arg, wanted in zip(head.args, declared or (), strict=False):
        if is_statement and wanted == place and test != Term("given"):
            # The finding stands, but is laid at the wrong door.
            found = _misfit(f"{show(arg)} points at nothing", arg, place, binding)
            yield from (misfit._replace(severity="warning") for misfit in found)
        else:
            yield from _misfit(f"no rule can use {show(head)}", arg, wanted, binding)
    match head.name, head.args[-1:]:
        case "expect", (Compound(name) as test,) if name in TESTS:
            yield from _in_call(f"the test {name}", test, binding)
        case "expect", (Compound("listed", (value, str(entry))) as test,):
            listed = join(row[1] for row in scope.inference.rows(goal("catalog", 2, entry)))
            yield from _misfit(f"{show(test)} never holds", value, loosened(listed), binding)
        case "needs", (Compound(name, args) as evidence,) if place.form(name, len(args)):
            yield from _misfit(f"{show(evidence)} is never there", evidence, place, binding)


def _in_subject(scope: Scope, head: Compound, binding: Binding) -> Iterator[Misfit]:
    """The prelude drops what is stated of anything else than the rule's own kind of subject."""
    stated, subjects = binding.of(head.args[0]), scope.inference.rows(goal("subject", 2))
    rules = [scope.policy.rules[name] for name in stated.texts if name in scope.policy.rules]
    wanted = join(row[1] for row in subjects if any(Term(rule.per) in row[0].names for rule in rules))
    if wanted and not is_open(stated):
        effect = f"{rules[0].id} is per {rules[0].per}, so this {head.name} is dropped"
        yield from _misfit(effect, head.args[1], wanted, binding)
