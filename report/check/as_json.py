"""The report as JSON: a superset of the official checker's."""

import json
from typing import Any

from ...engine import Finding, Report
from .checklist import checklist

_CONTAINERS = (dict, list, tuple)


def report_json(report: Report) -> dict[str, Any]:
    results = [finding_json(finding, report) for finding in report.results]
    return {
        "submission_path": str(report.submission_path),
        "passed": report.passed,
        "gate_passed": report.gate_passed,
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


def finding_json(finding: Finding, report: Report) -> dict[str, Any]:
    """``path`` starts where the call's path does, and ``file`` at the submission's root."""
    root = str(report.submission_path)
    path = root if finding.file == "." else f"{root}/{finding.file}"
    path = finding.file if report.submission.origins else path
    return {**vars(finding), "path": path, "passed": finding.severity != "error"}


def indented(value: Any, margin: str = "\n") -> str:
    """``json.dumps(value, indent=2)`` in a third of the time: with ``indent``, json encodes in Python."""
    if not value or not isinstance(value, _CONTAINERS):
        return json.dumps(value)
    inner = margin + "  "
    if not isinstance(value, dict):
        return "[" + ",".join(inner + indented(item, inner) for item in value) + margin + "]"
    if any(isinstance(item, _CONTAINERS) for item in value.values()):
        pairs = (f"{inner}{json.dumps(str(key))}: {indented(item, inner)}" for key, item in value.items())
        return "{" + ",".join(pairs) + margin + "}"
    return "{" + inner + json.dumps(value, separators=("," + inner, ": "))[1:-1] + margin + "}"
