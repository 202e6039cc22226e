"""Predicates, functions, tests and readings that nothing defines, and definitions that nothing reads."""

import re
from collections.abc import Iterator

from ...facts.kinds import KINDS
from ...facts.spelling import did_you_mean, slip_for
from ...facts.terms import Term
from ..language.clauses import (
    Atom,
    Clause,
    Comparison,
    Compound,
    Computed,
    Variable,
    literals,
    name_of,
    signature,
    terms,
)
from ..language.functions import FUNCTIONS, TESTS
from ..language.graph import goal, may_unify
from ..language.reader import read_clauses
from ..policy.contract import READ_BY_PYTHON
from ..policy.in_effect import LAYERS
from ..sorts.calls import TEST_ARITIES
from .faults import Fault, fault_in, guess_in
from .scope import Scope

# The prelude derives these from all rules at once.
OUTCOMES = (
    *("judged", "met", "broken", "lacks", "applies", "undecided"),
    *("failure", "fails", "passes", "blocked", "unknown", "not_applicable"),
)
_BUILDS_ON = {"timeline": "calendar", "classify": "calendar"}


def name_faults(scope: Scope) -> Iterator[Fault]:
    for clause in scope.clauses:
        yield from _undefined(scope, clause)
        yield from _unknown_terms(scope, clause)
        if clause.part.layer != "prelude":
            yield from _misused_outcomes(clause)
    yield from _orphaned(scope)
    yield from _heads(scope)


def _undefined(scope: Scope, clause: Clause) -> Iterator[Fault]:
    for literal in literals(clause.body):
        match literal:
            case Comparison("=", Compound(name), Term("true" | "false", ())) if name in TESTS:
                yield guess_in(clause, f"this never holds, as a test is called with an @: `@{name}(...)`")
        if isinstance(literal, Atom) and (complaint := _complaint(scope, literal.pattern, clause)):
            yield fault_in(clause, complaint)


def _complaint(scope: Scope, atom: Compound, clause: Clause) -> str | None:
    name, arity = atom.name, len(atom.args)
    if (name, arity) in scope.declared:
        return None
    layers = (other.part.layer for other in scope.all.named(name) if len(other.head.args) == arity)
    elsewhere = None
    for elsewhere in layers:
        if elsewhere in (*LAYERS, clause.part.layer, _BUILDS_ON.get(clause.part.layer)):
            return None
    if elsewhere:
        return f"{name}/{arity} is defined only in the {elsewhere} layer, which is not loaded with this rule"
    if name in TESTS:
        return f"{name} is a test, and no predicate; write `@{name}(...) = true`"
    if arities := _arities(scope, name):
        return f"nothing defines {name}/{arity}; {name} takes {arities} argument(s)"
    known = {*scope.all.names(), *(name for name, _ in scope.declared)}
    return f"nothing defines {name}/{arity}{did_you_mean(name, known, 2)}"


def _arities(scope: Scope, name: str) -> str:
    declared = {arity for other, arity in scope.declared if other == name}
    return " or ".join(map(str, sorted(declared or {len(c.head.args) for c in scope.all.named(name)})))


def _orphaned(scope: Scope) -> Iterator[Fault]:
    """The rules that stay, and Python, may need what a replaced or withdrawn part defined."""
    for dropped in scope.policy.dropped:
        heir = scope.policy.parts.get(dropped.name)
        path, line = (heir.path, heir.line) if heir else (scope.folders[-1].path / "policy.yaml", 0)
        for name, arity in {signature(clause.head) for clause in read_clauses(dropped)} - scope.declared:
            wanted = goal(name, arity)
            readers = [
                f"the part {reader.part.name}"
                for reader, atom, _ in scope.all.readers(wanted)
                if reader.part not in scope.parts and _complaint(scope, atom, reader)
            ]
            if (name, arity) in READ_BY_PYTHON and not (readers or scope.all.deriving(wanted)):
                readers = ["endpoints-lint itself"]
            gone = f"without the old part {dropped.name}, nothing defines {name}/{arity}"
            yield from (Fault(path, line, f"{gone}, which {reader} reads") for reader in readers)


def _heads(scope: Scope) -> Iterator[Fault]:
    declared = {name for name, _ in scope.declared}
    inherited = {clause.head.name for part in scope.policy.dropped for clause in read_clauses(part)}
    inherited |= {each.partition("/")[0] for part in scope.parts for each in part.replaces}
    for clause in scope.clauses:
        name, arity = clause.head.name, len(clause.head.args)
        if name in declared:
            if (name, arity) not in scope.declared and not _is_read(scope, clause.head):
                yield fault_in(
                    clause, f"{name} takes {_arities(scope, name)} argument(s), but has {arity} here"
                )
        elif clause.part in scope.policy.outside and name not in (*inherited, *OUTCOMES):
            if (name, arity) in READ_BY_PYTHON and not _is_read(scope, clause.head):
                continue
            if _is_read(scope, clause.head) or (name, arity) in scope.inference.declarations.atoms:
                yield from _clash(scope, clause)
            elif meant := slip_for(name, declared):
                yield fault_in(clause, f"no rule reads {name}/{arity}; did you mean {meant}?")
            else:
                yield fault_in(clause, f"no rule reads {name}/{arity}", "warning")


def _is_read(scope: Scope, head: Compound) -> bool:
    return any(len(atom.args) == len(head.args) for _, atom, _ in scope.all.uses(head.name))


def _clash(scope: Scope, clause: Clause) -> Iterator[Fault]:
    """Adding a row to another part's table is usual. Adding to its definition is more often an accident."""
    head = clause.head
    others = (c for c in scope.all.named(head.name) if c.part not in scope.parts)
    is_row = all(not may_unify(head, other.head) for other in others)
    if clause.body and not is_row and not any(arg in scope.policy.rules for arg in head.args):
        for other in scope.all.named(head.name):
            if other.part not in scope.parts and len(other.head.args) == len(head.args):
                both = (
                    f"the part {other.part.name} defines {head.name}/{len(head.args)} too, and the two add up"
                )
                yield fault_in(
                    clause, f"{both}; rename this one, or add `%! replaces {head.name}`", "warning"
                )
                return


def _misused_outcomes(clause: Clause) -> Iterator[Fault]:
    if clause.head.name in OUTCOMES:
        yield fault_in(clause, f"only the prelude derives {clause.head.name}; state `expect` or `violation`")
    for literal in literals(clause.body):
        if isinstance(literal, Atom) and literal.negated and literal.pattern.name in OUTCOMES:
            yield fault_in(clause, f"only the prelude may negate the outcome {literal.pattern.name}")


def _unknown_terms(scope: Scope, clause: Clause) -> Iterator[Fault]:
    for term in terms(clause):
        match term:
            case Computed(name, args) if name in TESTS and len(args) != TEST_ARITIES[name]:
                yield fault_in(clause, f"@{name} takes {TEST_ARITIES[name]} argument(s)")
            case Computed(name) if name.isidentifier() and name not in FUNCTIONS | TESTS:
                yield fault_in(clause, f"there is no function @{name}{did_you_mean(name, FUNCTIONS | TESTS)}")
            case Compound("reading", (str(name), choice)):
                readings = scope.policy.readings
                if name not in readings:
                    yield fault_in(clause, f"there is no reading {name}{did_you_mean(name, readings)}")
                elif isinstance(choice, str) and choice not in readings[name].choices:
                    yield fault_in(
                        clause, f"the reading {name} is one of {', '.join(readings[name].choices)}"
                    )
            case Compound("expect", (_, _, _, _, test)) if not isinstance(test, Variable):
                name = name_of(test) or str(test)
                if name not in TEST_ARITIES:
                    yield fault_in(clause, f"there is no test {name}{did_you_mean(name, TEST_ARITIES)}")
                elif isinstance(test, Compound | Term) and len(test.args) != TEST_ARITIES[name]:
                    yield fault_in(clause, f"the test {name} takes {TEST_ARITIES[name]} argument(s)")
            case Compound("requires" | "reads" | "only_with" | "document", (_, kind, _)) | Compound(
                "field" | "at" | "item" | "omitted" | "written" | "readable" | "missing", (kind, *_)
            ):
                if (node := name_of(kind)) and node not in (*KINDS, "nth"):
                    yield fault_in(clause, f"there is no kind of file {node}; they are {', '.join(KINDS)}")
        if isinstance(term, Compound | Computed) and term.name in ("matches", "capture", "replace"):
            yield from _bad_pattern(clause, term)


def _bad_pattern(clause: Clause, term: Compound | Computed) -> Iterator[Fault]:
    if len(term.args) > 1 and isinstance(pattern := term.args[1], str):
        try:
            re.compile(pattern)
        except re.error as error:
            yield fault_in(clause, f"{pattern!r} is no regular expression: {error.msg}")
