"""Leads across the submissions of a round, from the few figures that each shows to the others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...engine import Finding, PolicyOptions, Report, Selection
from ...engine.findings import Outcomes
from ...engine.load import load_policy
from ...engine.policy.contract import Row
from ...engine.selection import counts
from ...engine.solve.grounding import Solution
from ...facts import Submission
from ...facts.submission import short_name
from ...facts.terms import Value, fact, to_python

# What the round layer may read of a submission, and how many of the first arguments are folders.
_SHARED = {("system", 1): 1, ("model_folder", 3): 2, ("point", 2): 2, ("benchmark", 2): 1, ("figure", 3): 1}


@dataclass(frozen=True)
class Entrant:
    """All that is kept of a submission judged with ``review``. ``leads`` has its own, by rule and subject."""

    path: str
    cohort: str
    rows: dict[tuple[str, int], list[Row]]
    leads: frozenset[tuple[str, str]]

    @classmethod
    def of(cls, report: Report) -> "Entrant":
        rows = {signature: report.model.rows(*signature) for signature in _SHARED}
        found = (*report.errors, *report.warnings, *report.leads)
        leads = frozenset((finding.rule, finding.subject) for finding in found)
        return cls(str(report.submission_path), report.model.policy.cohort, rows, leads)

    def figures(self, folder: str) -> dict[str, object]:
        return {str(name): to_python(value) for at, name, value in self.rows["figure", 3] if at == folder}


def leads_across(
    entrants: Sequence[Entrant], options: PolicyOptions, selection: Selection
) -> list[list[Finding]]:
    """Return for each entrant the leads that it does not have alone, by the newest of their policies.

    They never fail a run, whatever severity a proposal gives them: a verdict rests on one submission.
    """
    policy = load_policy(options.for_gate() if selection.gate else options, max(e.cohort for e in entrants))
    # A folder is known by its path from where the user stands, which is also how a message names it.
    owners: dict[Value, list[int]] = defaultdict(list)
    for number, entrant in enumerate(entrants):
        for system, curve, _ in entrant.rows["model_folder", 3]:
            points = (point for holder, point in entrant.rows["point", 2] if holder == curve)
            for folder in (system, curve, *points):
                owners[f"{entrant.path}/{folder}"].append(number)
    facts = (stated for entrant in entrants for stated in _facts(entrant))
    solution = Solution(policy, facts, ("prelude", "round"))
    leads: list[list[Finding]] = [[] for _ in entrants]
    for outcome in Outcomes(solution, Submission(Path())).failed:
        finding = outcome.finding
        if not counts(selection, policy.rules[finding.rule]):
            continue
        for number in dict.fromkeys(owners[outcome.folder]):
            prefix = f"{entrants[number].path}/"
            subject = short_name(outcome.folder.removeprefix(prefix))
            in_curve = not selection.curve or f"{selection.curve}/".startswith(f"{subject}/")
            chosen = in_curve and finding.rule in (selection.select or policy.rules)
            if chosen and (finding.rule, subject) not in entrants[number].leads:
                file = finding.file.removeprefix(prefix)
                leads[number].append(replace(finding, severity="info", subject=subject, file=file))
    return leads


def _facts(entrant: Entrant) -> Iterator[str]:
    for (name, arity), folders in _SHARED.items():
        for row in entrant.rows[name, arity]:
            yield fact(name, *(f"{entrant.path}/{folder}" for folder in row[:folders]), *row[folders:])
