"""The report of ``check`` for a person: errors first, each fault once."""

import shlex
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from ...engine import Finding, Report
from ..terminal import count, paint, printable
from .causes import blocked_lines, cause_lines
from .checklist import checklist_lines
from .grouping import Group, citation, group_findings, grouped_by_rule
from .quiet import counting_line, is_quiet
from .summary import Verdict

if TYPE_CHECKING:
    from ...queries import Cause

_LINES_SHOWN = {"error": 6, "warning": 3, "info": 3}
# With the heading, the count and the verdict, a pass then fits twenty lines.
_LINES_OF_A_PASS = 15


def render_text(
    report: Report,
    verbosity: int = 0,
    flags: str = "",
    named: bool = False,
    extra: Iterable[str] = (),
    causes: Sequence["Cause"] = (),
) -> str:
    """At verbosity -1, errors and the verdict; at 1, every outcome.

    ``flags`` go into the hint to explain. ``named`` keeps the heading at any verbosity.
    ``extra`` lines stand before the verdict.
    """
    whole, for_review = verbosity > 0, report.selection.review
    lines = [heading(report), ""] if verbosity >= 0 or named else []
    lines += cause_lines(report, causes, whole=whole)
    warnings = report.warnings if verbosity >= 0 or not (report.passed or report.errors) else []
    quiet = (
        [] if whole else [w for w in warnings if is_quiet(report, w) and not (for_review and w.acknowledged)]
    )
    said = {*quiet, *(finding for cause in causes for finding in cause.findings)}
    leads = report.leads if verbosity >= 0 else []
    findings = [finding for finding in (*report.errors, *warnings, *leads) if finding not in said]
    rest = list(finding_lines(report, findings, whole))
    if report.passed and not whole and not for_review and len(rest) > _LINES_OF_A_PASS:
        rest = _shortened(report, findings)
    lines += [*rest, *counting_line(quiet), *(_other_outcomes(report) if whole else ())]
    lines += checklist_lines(report) if verbosity >= 0 else ()
    return "\n".join([*lines, *extra, *verdict_lines(report, flags)])


def heading(report: Report) -> str:
    curves, stands_for = report.submission.curves, report.submission.stands_for
    holds = f"/{curves[0]}" if len(curves) == 1 else f" ({count(len(curves), 'curve')})" if curves else ""
    holds = f" ({stands_for})" if stands_for else holds
    return paint(str(report.submission_path), "bold") + paint(holds, "dim")


def finding_lines(report: Report, findings: list[Finding], whole: bool = False) -> Iterator[str]:
    groups = group_findings(findings, report.outcomes.wording)
    if not whole and any(report.model.policy.rules[group.lead.rule].first for group in groups[:1]):
        # One cause explains the rest, so they get a line each.
        yield from _rule_lines(groups[:1], whole)
        yield from ("", *map(_in_brief, groups[1:]), *[""] * bool(groups[1:]))
        return
    by_rule = grouped_by_rule(groups)
    for same in by_rule:
        yield from _rule_lines(same, whole)
        failed = [finding for group in same for finding in group.findings]
        yield from (f"  {line}" for line in blocked_lines(report, failed, whole))
        if same[0].lead.severity == "error" or same is by_rule[-1]:
            yield ""


def _shortened(report: Report, findings: list[Finding]) -> list[str]:
    """Every check keeps a line. As many as there is room for keep their fix too."""
    groups = group_findings(findings, report.outcomes.wording)
    room, lines = _LINES_OF_A_PASS - len(groups), []
    for index, group in enumerate(groups):
        lines.append(_in_brief(group))
        lines += [printable(f"  fix: {fix}") for fix in group.fixes[: int(index < room)]]
    return [*lines, *[""] * (len(lines) < _LINES_OF_A_PASS)]


def _label(group: Group) -> str:
    return paint(group.label, group.lead.severity)


def _group_lines(group: Group, whole: bool) -> Iterator[str]:
    limit = len(group.lines) if whole else _LINES_SHOWN[group.lead.severity]
    shown = group.lines if len(group.lines) <= limit + 1 else group.lines[:limit]
    yield from (printable(f"  {place}: {message}") for place, message in shown)
    if len(shown) < len(group.lines):
        yield paint(f"  … and {len(group.lines) - len(shown)} more; -v shows all", "dim")


def _rule_lines(groups: list[Group], whole: bool) -> Iterator[str]:
    """The checks of one rule share a heading, and neighbours with the same advice share that."""
    lead = groups[0].lead
    yield f"{_label(groups[0])} {paint(lead.rule, 'bold')} {paint(f'({citation(lead)})', 'dim')}"
    for (fixes, note), alike in groupby(groups, lambda group: (group.fixes, group.lead.note)):
        for group in alike:
            yield from _group_lines(group, whole)
        yield from (printable(f"  fix: {fix}") for fix in (fixes if whole else fixes[:2]))
        if note:
            yield paint(f"  note: {note}", "dim")
    reasons = dict.fromkeys(each.acknowledged for group in groups for each in group.findings)
    yield from (printable(f"  acknowledged: {reason}") for reason in reasons if reason)


def _in_brief(group: Group) -> str:
    place, message = group.lines[0]
    more = f" (and {len(group.lines) - 1} more)" if len(group.lines) > 1 else ""
    return f"{_label(group)} {printable(f'{group.lead.rule}: {place}: {message}{more}')}"


def _other_outcomes(report: Report) -> Iterator[str]:
    rest = [f for f in report.results if f.severity == "info" and f.status != "fail"]
    for group in group_findings(rest, report.outcomes.wording):
        status = paint(group.lead.status.replace("_", " "), "good" if group.lead.status == "pass" else "dim")
        for place, message in group.lines:
            yield f"{status} {printable(f'{group.lead.rule}: {place}: {message}')}"
    yield ""


def policy_line(report: Report) -> str:
    policy = report.model.policy
    changes = [*policy.proposals, *policy.options.params, *policy.options.readings]
    changed = f" with {', '.join(changes)}" if changes else ""
    chosen = {"selected": report.selection.select, "ignored": report.selection.ignore}
    part = "".join(f"; {count(len(set(rules)), 'rule')} {how}" for how, rules in chosen.items() if rules)
    return f"policy {policy.cohort}{changed}, Rules as of {policy.sources_read}{part}"


def verdict_lines(report: Report, flags: str = "") -> Iterator[str]:
    verdict = Verdict.of(report)
    word = paint(verdict.word, "good" if verdict.passed else "error")
    strict = " (--strict)" if verdict.only_strictly else ""
    yield f"{word}{strict}: {verdict.tally} {paint(f'({policy_line(report)})', 'dim')}"
    yield verdict.gate_line
    if not verdict.passed and verdict.gate != "unknown":
        yield printable(f"Why: endpoints-lint explain {shlex.quote(verdict.path)}{flags}")
