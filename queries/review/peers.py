"""Leads across the submissions of a round, from the few figures that each shows to the others."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...engine import Finding, PolicyOptions, Report, Selection
from ...engine.findings import Outcomes
from ...engine.load import load_policy
from ...engine.policy.contract import Atoms
from ...engine.selection import counts
from ...engine.solve.grounding import Solution
from ...facts import Submission
from ...facts.submission import short_name
from ...facts.terms import Value, fact, to_python


@dataclass(frozen=True)
class Entrant:
    """All that is kept of a submission judged with ``review``. ``leads`` has its own, by rule and subject.

    In ``facts`` and ``folders``, a folder has its path from where the user stands, as a message names it.
    """

    path: str
    cohort: str
    facts: list[str]
    folders: set[str]
    figure_rows: list[tuple[str, str, Value]]
    leads: frozenset[tuple[str, str]]

    @classmethod
    def of(cls, report: Report) -> "Entrant":
        path, model = str(report.submission_path), report.model
        curves = {curve: system for system, curve, _ in model.model_folder}
        points = (point for curve, point in model.point if curve in curves)
        folders = {f"{path}/{folder}" for folder in (*curves.values(), *curves, *points)}
        found = (*report.errors, *report.warnings, *report.leads)
        leads = frozenset((finding.rule, finding.subject) for finding in found)
        return cls(path, model.policy.cohort, _shared_facts(path, model), folders, model.figure, leads)

    def figures(self, folder: str) -> dict[str, object]:
        return {name: to_python(value) for at, name, value in self.figure_rows if at == folder}


def leads_across(
    entrants: Sequence[Entrant], options: PolicyOptions, selection: Selection
) -> list[list[Finding]]:
    """Return for each entrant the leads that it does not have alone, by the newest of their policies.

    They never fail a run, whatever severity a proposal gives them: a verdict rests on one submission.
    """
    policy = load_policy(options.for_gate() if selection.gate else options, max(e.cohort for e in entrants))
    facts = (stated for entrant in entrants for stated in entrant.facts)
    solution = Solution(policy, facts, ("prelude", "round"))
    leads: list[list[Finding]] = [[] for _ in entrants]
    for outcome in Outcomes(solution, Submission(Path())).failed:
        finding = outcome.finding
        if not counts(selection, policy.rules[finding.rule]):
            continue
        for entrant, own in zip(entrants, leads, strict=True):
            if outcome.folder not in entrant.folders:
                continue
            subject = short_name(outcome.folder.removeprefix(f"{entrant.path}/"))
            in_curve = not selection.curve or f"{selection.curve}/".startswith(f"{subject}/")
            chosen = in_curve and finding.rule in (selection.select or policy.rules)
            if chosen and (finding.rule, subject) not in entrant.leads:
                file = finding.file.removeprefix(f"{entrant.path}/")
                own.append(replace(finding, severity="info", subject=subject, file=file))
    return leads


def _shared_facts(path: str, model: Atoms) -> list[str]:
    """Return all that the round layer may read of a submission."""
    at = f"{path}/"
    return [
        *(fact("system", at + system) for (system,) in model.system),
        *(fact("model_folder", at + system, at + curve, name) for system, curve, name in model.model_folder),
        *(fact("point", at + curve, at + point) for curve, point in model.point),
        *(fact("benchmark", at + curve, name) for curve, name in model.benchmark),
        *(fact("figure", at + folder, name, value) for folder, name, value in model.figure),
    ]
