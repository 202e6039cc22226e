"""A rule's manual, gathered from the policy: its notes, the thresholds it reads, and a failing case."""

from dataclasses import dataclass

from ...engine import PolicyOptions
from ...engine.language.clauses import Clause, body_atoms, terms
from ...engine.language.graph import Descent
from ...engine.language.parts import Rule
from ...engine.policy.catalog import Entry
from ...engine.policy.in_effect import Policy
from ...engine.policy.readings import Reading
from .cases import Case, load_cases

# How many definitions away a threshold may stand and still count as the rule's own.
_REACH = 2


@dataclass(frozen=True)
class Manual:
    rule: Rule
    thresholds: list[Entry]
    readings: list[Reading]
    example: Case | None


class Manuals:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._descent = Descent(policy.graph)
        self._cases = [case for folder in reversed(policy.folders) for case in load_cases(folder.path)]

    def of(self, rule: Rule) -> Manual:
        reached = self._reached(rule)
        names = sorted({term for clause in reached for term in terms(clause) if isinstance(term, str)})
        catalog, readings = self._policy.catalog, self._policy.readings
        return Manual(
            rule,
            [catalog[name] for name in names if name in catalog],
            [readings[name] for name in names if name in readings],
            self._example(rule),
        )

    def _reached(self, rule: Rule) -> list[Clause]:
        """Return the clauses of the rule and of the checks it borrows, and the definitions that they use."""
        graph = self._policy.graph
        stated = [clause for clause in graph.naming(rule.id) if clause.head.args[:1] == (rule.id,)]
        stated += [clause for clause in graph.clauses if clause.part.check_sets.keys() & rule.borrows]
        goals = (atom for clause in stated for atom in body_atoms(clause.body))
        below = self._descent.below(goals, lambda clause: clause.part.layer != "prelude")
        return [*stated, *(clause for clause, distance in below.clauses.items() if distance < _REACH)]

    def _example(self, rule: Rule) -> Case | None:
        """Return a case that makes the rule fail, and if possible no other."""
        failing = [(case, {name for name, _ in case.spec.expected_failures()}) for case in self._cases]
        found = [(case, rules) for case, rules in failing if rule.id in rules and not case.spec.readings]
        return min(found, key=lambda pair: len(pair[1]) > 1)[0] if found else None


def example_findings(manual: Manual, options: PolicyOptions) -> list[str]:
    """Return what ``check`` says of the failing example."""
    if manual.example is None:
        return []
    report = manual.example.report(options)
    failures = [f for f in report.results if f.rule == manual.rule.id and f.status == "fail"]
    return [f"{report.outcomes.wording.path(f.file)}: {f.message}" for f in failures[:1]]
