"""What ``policy coverage`` prints, and ``rule`` for a section of the Rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ...engine.language.parts import Rule
from ...queries.proposals.coverage import Requirement
from ..markdown import escape
from ..terminal import paint, printable, table


def clause_json(clause: Requirement) -> dict[str, Any]:
    return {
        "clause": clause.name,
        "requires": clause.requires,
        "status": clause.status,
        "rules": clause.rules,
        "leads": clause.leads,
        "to_judge": clause.to_judge,
    }


def _means(clause: Requirement) -> Iterator[str]:
    if clause.rules:
        yield f"enforced by {', '.join(clause.rules)}"
    if clause.leads:
        who = "leads" if clause.rules else "a person must judge, with leads"
        yield f"{who} from {', '.join(clause.leads)}"
    yield from (f"a person must judge: {ask}" for ask in clause.to_judge)
    if clause.status == "not enforced":
        yield clause.status


def clause_lines(clauses: Sequence[Requirement]) -> Iterator[str]:
    for clause in clauses:
        yield paint(
            f"{clause.name} {clause.requires}", "warning" if clause.status == "not enforced" else "bold"
        )
        yield from (f"  {printable(line)}" for line in _means(clause))


def total(clauses: Sequence[Requirement]) -> str:
    tally = Counter(clause.status for clause in clauses)
    partly = sum(bool(clause.rules and clause.to_judge) for clause in clauses)
    return (
        f"{len(clauses)} clauses: {tally['enforced']} enforced ({partly} of them in part), "
        f"{tally['a person must judge']} that a person must judge, {tally['not enforced']} not enforced"
    )


def coverage_markdown(clauses: Sequence[Requirement]) -> Iterator[str]:
    yield from (f"## {total(clauses)}", "", "| Clause | Requires | Held by |", "|---|---|---|")
    for clause in clauses:
        yield f"| {' | '.join(map(escape, (clause.name, clause.requires, '; '.join(_means(clause)))))} |"


def section_lines(clauses: Sequence[Requirement], rules: Sequence[Rule]) -> Iterator[str]:
    yield from clause_lines(clauses)
    if rules:
        yield from ("", *table(("rule", "clause", "title"), [(r.id, r.clause, r.title) for r in rules]))
