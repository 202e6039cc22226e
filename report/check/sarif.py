"""Findings as SARIF 2.1.0, for code scanning services and editors."""

import os
from collections.abc import Iterable, Sequence
from typing import Any
from urllib.parse import quote

from ...engine import Finding, Report
from ...facts.quoting import printable
from ..phrases import clause
from .locations import checkout_root, locate, whole_message

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {"error": "error", "warning": "warning", "info": "note"}
_BASE = "%SRCROOT%"
# A result, and the description of its rule.
Entry = tuple[dict[str, Any], dict[str, Any]]


def sarif_entries(report: Report, findings: Sequence[Finding]) -> list[Entry]:
    return [(_result(report, finding), _rule(report, finding)) for finding in findings]


def sarif_log(entries: Sequence[Entry], notes: Iterable[str]) -> dict[str, Any]:
    """Put all submissions into one run, as GitHub refuses several runs of one tool."""
    from importlib.metadata import version  # the other formats should not wait for the import

    rules = {rule["id"]: rule for _, rule in entries}
    index = {rule_id: position for position, rule_id in enumerate(rules)}
    driver = {"name": "endpoints-lint", "version": version("endpoints-lint"), "rules": list(rules.values())}
    run = {
        "tool": {"driver": driver},
        "originalUriBaseIds": {_BASE: {"uri": checkout_root().as_uri().removesuffix("/") + "/"}},
        "results": [{**result, "ruleIndex": index[result["ruleId"]]} for result, _ in entries],
    }
    if noted := [{"level": "note", "message": _message([note])} for note in notes]:
        run["invocations"] = [{"executionSuccessful": True, "toolExecutionNotifications": noted}]
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _rule(report: Report, finding: Finding) -> dict[str, Any]:
    rule = report.model.policy.rules[finding.rule]
    return {
        "id": rule.id,
        "shortDescription": _message([rule.title]),
        "fullDescription": _message([rule.why or rule.title]),
        "help": _message([f"{clause(rule.clause)}. `endpoints-lint rule {rule.id}` prints its manual."]),
        "properties": {"tags": [rule.source]},
    }


def _result(report: Report, finding: Finding) -> dict[str, Any]:
    path, line = locate(report, finding)
    relative = {"uri": quote(os.fsencode(path.as_posix())), "uriBaseId": _BASE}
    artifact = {"uri": path.as_uri()} if path.is_absolute() else relative
    place = {"artifactLocation": artifact, "region": {"startLine": line}}
    accepted = {"kind": "external", "justification": finding.acknowledged}
    return {
        "ruleId": finding.rule,
        "level": _LEVELS[finding.severity],
        "message": _message(whole_message(report, finding)),
        "locations": [{"physicalLocation": place}],
        "properties": {"source": finding.source, "status": finding.status, "subject": finding.subject},
        **({"suppressions": [accepted]} if finding.acknowledged else {}),
    }


def _message(lines: list[str]) -> dict[str, str]:
    """In SARIF's plain text, braces mark placeholders and ``[text](target)`` is a link."""
    text = "\n".join(map(printable, lines))
    return {"text": text.replace("{", "{{").replace("}", "}}").replace("](", "] (")}
