"""A report whose fixes know more than their rules do."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...engine import Report
from ...engine.findings import is_listed

if TYPE_CHECKING:
    from .causes import Cause


def with_fixes(report: Report, causes: Sequence["Cause"]) -> Report:
    """Each finding has the fix of its cause, and a warning that calls for a run has that run's size."""
    values = report.model.policy.values
    reruns = [name for name, remedy in values.remedies.items() if remedy == "rerun_point"]
    short = [w for w in report.warnings if is_listed(w, reruns) and not is_listed(w, values.routine_warnings)]
    findings = [finding for cause in causes for finding in (*cause.warnings, *cause.findings)]
    if short:  # most passes never pay for this import
        from .longer_runs import with_sizes

        findings = [*with_sizes(report, short), *findings]
    if not findings:
        return report
    other = Report(report.submission, report.options, report.selection, report.model)
    other.outcomes = report.outcomes.with_fixes(findings)
    return other
