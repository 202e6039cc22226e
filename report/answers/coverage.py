"""What ``policy coverage`` prints, and ``rule`` for a section of the Rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ...engine.language.parts import Rule
from ...engine.policy.in_effect import Policy
from ...queries.proposals.coverage import Requirement
from ..blocks import Answer, Blocks, Heading, Items, Span, Table, bold
from ..phrases import listed


@dataclass
class CoverageAnswer(Answer):
    policy: Policy
    clauses: Sequence[Requirement]

    def json(self) -> dict[str, Any]:
        return {"policy": self.policy.summary(), "clauses": list(map(_clause_json, self.clauses))}

    def blocks(self) -> Blocks:
        return (*_clause_blocks(self.clauses), "", bold(self._total()))

    def page(self) -> Blocks:
        rows = [(each.name, each.requires, "; ".join(_held_by(each))) for each in self.clauses]
        return Heading(self._total()), Table(("Clause", "Requires", "Held by"), rows)

    def _total(self) -> str:
        tally = Counter(clause.status for clause in self.clauses)
        return (
            f"{len(self.clauses)} clauses: {tally['enforced']} enforced, "
            f"{tally['enforced in part']} enforced in part, "
            f"{tally['a person must judge']} that a person must judge, {tally['not enforced']} not enforced"
        )


@dataclass
class SectionAnswer(Answer):
    clauses: Sequence[Requirement]
    rules: Sequence[Rule]

    def json(self) -> dict[str, Any]:
        return {"clauses": list(map(_clause_json, self.clauses)), "rules": [rule.id for rule in self.rules]}

    def blocks(self) -> Blocks:
        yield from _clause_blocks(self.clauses)
        if self.rules:
            yield ""
            yield Table(("rule", "clause", "title"), [(r.id, r.clause, r.title) for r in self.rules])


def _clause_json(clause: Requirement) -> dict[str, Any]:
    keys = ("requires", "status", "rules", "leads", "to_judge", "left", "judged_by")
    return {"clause": clause.name} | {key: getattr(clause, key) for key in keys}


def _held_by(clause: Requirement) -> Iterator[str]:
    if clause.rules:
        yield f"{clause.status} by {listed(clause.rules)}"
    if clause.judged_by:
        yield f"judged by `endpoints-lint {clause.judged_by}`"
    if clause.leads:
        yield f"{'leads' if clause.rules else 'a person must judge, with leads'} from {listed(clause.leads)}"
    yield from (f"a person must judge: {ask}" for ask in clause.to_judge)
    if clause.status == "not enforced":
        yield clause.status
    elif clause.left:
        yield f"not checked: {clause.left}"


def _clause_blocks(clauses: Sequence[Requirement]) -> Blocks:
    for clause in clauses:
        style = "warning" if clause.status == "not enforced" else "bold"
        yield Span(f"{clause.name} {clause.requires}", style)
        yield Items(_held_by(clause))
