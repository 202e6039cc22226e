"""What ``what-if`` prints."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from ...engine import Finding, Report
from ...facts import edits
from ...facts.submission import name_of, parent_of, short_name
from ...queries import WhatIf, Withdrawal
from ...queries.curves.owed import owed
from ..check.as_json import finding_json, report_json
from ..check.grouping import group_findings
from ..check.text import finding_lines, policy_line
from ..terminal import count, paint, printable
from .curve import owed_lines, ruler


def _curves(report: Report) -> list[str]:
    return [report.outcomes.curve] if report.outcomes.curve else report.submission.curves


def what_if_json(answer: WhatIf) -> dict[str, Any]:
    report, before = answer.report, answer.before
    data = report_json(report)
    data["owed"] = {short_name(curve): asdict(owed(report, curve)) for curve in _curves(report)}
    if before is not None:
        data["changes"] = {
            "passed_before": before.passed,
            "unknown_keys": answer.unknown_keys,
            "gained": [finding_json(finding, report) for finding in answer.gained],
            "lost": [finding_json(finding, before) for finding in answer.lost],
            "moved": [asdict(move) | {"point": short_name(move.point)} for move in answer.moved],
            "followed": [
                {"file": edit.path, "field": edit.key, "before": _plain(edit.old), "after": edit.value}
                for edit in answer.followed
            ],
        }
    return data


def _plain(value: object) -> object:
    return None if value is edits.REMOVED else value


def what_if_lines(answer: WhatIf, verbose: bool = False) -> Iterator[str]:
    report = answer.report
    for curve in _curves(report):
        yield paint(name_of(curve) if curve in report.submission.planned else short_name(curve), "bold")
        yield from ruler(report, curve)
        yield ""
    if answer.before is None:
        yield from finding_lines(report, [*report.errors, *report.warnings], verbose)
    else:
        yield from _changes(answer, answer.before, verbose)
    for curve in _curves(report):
        if lines := list(owed_lines(owed(report, curve), report)):
            yield from (*lines, "")
    if verbose:
        yield from _in_brief("unknown", [f for f in report.results if f.status == "unknown"], report)
    yield from _verdict(answer)


def _changes(answer: WhatIf, before: Report, verbose: bool) -> Iterator[str]:
    report = answer.report

    def name(region: str | None) -> str:
        return report.model.policy.words.get(region or "", region or "no region")

    lines = [
        printable(f"{name_of(move.point)} moves from {name(move.before)} to {name(move.after)}")
        for move in answer.moved
    ]
    followed = defaultdict(list)
    for edit in answer.followed:
        followed[edit.key].append(f"{name_of(parent_of(edit.path))} {_plain(edit.old)} → {edit.value}")
    for key, changes in followed.items():
        shown = changes if verbose or len(changes) <= 4 else [*changes[:3], f"and {len(changes) - 3} more"]
        lines.append(printable(f"{key} follows the edit: {', '.join(shown)}"))
    lines += _in_brief("gone", answer.lost, before)
    yield from (*lines, "") if lines else ()
    if answer.gained:
        yield paint("New", "bold")
        yield from finding_lines(report, answer.gained, verbose)
    if staying := [finding for finding in report.errors if finding not in answer.gained]:
        yield from (*_in_brief("still", staying, report), "")
    if not answer.gained and not answer.lost:
        yield from ("No finding appears or goes.", "")


def _in_brief(label: str, findings: list[Finding], report: Report) -> Iterator[str]:
    for group in group_findings(findings, report.outcomes.wording):
        place, message = group.lines[0]
        more = f" (and {len(group.lines) - 1} more)" if len(group.lines) > 1 else ""
        severity = "" if label == "unknown" else f"{group.lead.severity} "
        text = f"{severity}{group.lead.rule}: {place}: {message}{more}"
        yield f"{paint(f'{label}:', 'good' if label == 'gone' else 'dim')} {printable(text)}"


def _verdict(answer: WhatIf) -> Iterator[str]:
    report, submission = answer.report, answer.report.submission
    to_come = submission.planned or any(f.edited and f.edited.partial for f in submission.files.values())
    verdict = (
        paint("NO ERROR SO FAR" if to_come else "WOULD PASS", "good")
        if report.passed
        else paint("WOULD FAIL", "error")
    )
    now = (
        ""
        if answer.before is None
        else f"; without the change it {'passes' if answer.before.passed else 'fails'}"
    )
    tally = f"{count(len(report.errors), 'error')}, {count(len(report.warnings), 'warning')}{now}"
    yield f"{verdict}: {tally} {paint(f'({policy_line(report)})', 'dim')}"
    for key in answer.unknown_keys:
        yield printable(f"Note: {key} is a key that neither the files nor the policy know.")
    if to_come:
        unknown = {rule for rule, _ in report.model.unknown}
        yield f"Unknown until the runs are made: {count(len(unknown), 'rule')}; -v lists them."


def withdrawal_json(withdrawal: Withdrawal, report: Report) -> dict[str, Any]:
    return {
        "withdrawable": withdrawal.withdrawable,
        "held": [
            {"concurrency": level, "errors": [finding_json(finding, report) for finding in errors]}
            for level, errors in withdrawal.held.items()
        ],
    }


def withdrawal_lines(withdrawal: Withdrawal, report: Report) -> Iterator[str]:
    free = ", ".join(map(str, withdrawal.withdrawable))
    if len(withdrawal.withdrawable) > 1:
        yield paint(f"Any one of these points can be withdrawn: {free}", "good")
    else:
        yield (
            paint(f"Only the point {free} can be withdrawn", "good")
            if free
            else paint("No point can be withdrawn", "bold")
        )
    if not report.passed:
        yield "The submission fails as it is, and a point counts only if the rest would pass."
    for level, errors in withdrawal.held.items():
        yield from ("", f"Without {level}:")
        for rule, message in dict.fromkeys((finding.rule, finding.message) for finding in errors):
            yield printable(f"  {rule}: {message}")
