"""The report as JSON: a superset of the official checker's."""

from collections.abc import Iterable
from typing import Any

from ...engine import Finding, Report
from .checklist import checklist
from .grouping import source_of

_IN_BRIEF = ("rule", "key", "severity", "spec_ref", "message", "fix")


def verdict_json(report: Report) -> dict[str, Any]:
    path, submission = str(report.submission_path), report.submission
    # As in `check`, runs do not pass the gate until they make a whole bundle.
    gate_passed = report.gate_passed and not (submission.sources and submission.is_to_come)
    return {"submission_path": path, "passed": report.passed, "gate_passed": gate_passed}


def report_json(report: Report) -> dict[str, Any]:
    results = findings_json(report.results, report)
    return verdict_json(report) | {
        "gate": report.gate,
        "gate_release": report.upload.release,
        "gate_reason": report.upload.reason,
        "gate_condition": report.upload.condition,
        "policy": report.policy,
        "results": results,
        "errors": [result for result in results if result["severity"] == "error"],
        "warnings": [result for result in results if result["severity"] == "warning"],
        "classification": report.classification,
        **({"checklist": checklist(report)} if report.selection.review else {}),
    }


def finding_json(finding: Finding, report: Report | None = None) -> dict[str, Any]:
    """``path`` starts where the call's path does, and ``file`` at the submission's root.

    Without a report, the finding is given in brief and points at no file.
    """
    if report is None:
        return {key: getattr(finding, key) for key in _IN_BRIEF}
    root = str(report.submission_path)
    path = root if finding.file == "." else f"{root}/{finding.file}"
    path = finding.file if report.submission.origins else path
    path, line = source_of(finding, report.submission) or (path, finding.line)
    return {**vars(finding), "path": path, "line": line, "passed": finding.severity != "error"}


def findings_json(findings: Iterable[Finding], report: Report | None = None) -> list[dict[str, Any]]:
    return [finding_json(finding, report) for finding in findings]
