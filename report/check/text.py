"""The report of ``check`` for a person: errors first, each fault once."""

import shlex
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from ...engine import Finding, Report
from ...engine.findings import is_listed
from ...engine.policy.in_effect import Policy
from ..blocks import Block, Blocks, Items, Line, Span, as_text, bold, dim
from ..flags import policy_flags
from ..phrases import count, listed
from .causes import blocked_line, cause_blocks
from .checklist import checklist_blocks
from .grouping import Group, at_most, citation, group_findings, grouped_by_rule, rules_of
from .summary import Verdict

if TYPE_CHECKING:
    from ...queries import Cause

_LINES_SHOWN = {"error": 6, "warning": 3, "info": 3}
_FIXES_SHOWN = 2
# With the heading, the count and the verdict, a pass then fits twenty lines.
_LINES_OF_A_PASS = 15


def report_blocks(
    report: Report,
    verbosity: int = 0,
    flags: str = "",
    named: bool = False,
    extra: Blocks = (),
    causes: Sequence["Cause"] = (),
) -> Blocks:
    """Verbosity -1 gives errors and the verdict, and 1 gives every outcome.

    ``flags`` go into the hint to explain, before the policy's. ``named`` keeps the heading at any verbosity.
    ``extra`` stands before the verdict.
    """
    whole = verbosity > 0
    if verbosity >= 0 or named:
        yield from (heading(report), "")
    yield from cause_blocks(report, causes, whole)
    shown = findings_shown(report, verbosity)
    hidden = [] if whole else [each for each in shown if _is_only_counted(each, report)]
    covered = {*hidden, *(finding for cause in causes for finding in cause.findings)}
    findings = [finding for finding in shown if finding not in covered]
    blocks = list(finding_blocks(report, findings, whole))
    is_plain_pass = report.passed and not whole and not report.selection.review
    is_long = is_plain_pass and as_text(blocks).count("\n") >= _LINES_OF_A_PASS
    yield from _shortened(report, findings) if is_long else blocks
    yield from _count_of(hidden)
    if whole:
        yield from _other_outcomes(report)
    if verbosity >= 0:
        yield from checklist_blocks(report)
    yield from extra
    yield from _verdict_blocks(report, flags)


def findings_shown(report: Report, verbosity: int) -> list[Finding]:
    """Below verbosity 0, warnings are shown only where they alone fail the submission."""
    if verbosity >= 0:
        return [*report.errors, *report.warnings, *report.leads]
    return report.errors or ([] if report.passed else report.warnings)


def _is_only_counted(finding: Finding, report: Report) -> bool:
    selection = report.selection
    if finding.severity != "warning":
        return False
    if finding.acknowledged:
        return not selection.review
    is_routine = is_listed(finding, report.model.policy.values.routine_warnings)
    return is_routine and not selection.strict and not selection.select


def _count_of(hidden: Sequence[Finding]) -> Blocks:
    kinds = {
        "routine warning": [each for each in hidden if not each.acknowledged],
        "acknowledged warning": [each for each in hidden if each.acknowledged],
    }
    counts = [f"{count(len(some), kind)} ({listed(rules_of(some))})" for kind, some in kinds.items() if some]
    if counts:
        yield dim(f"Not shown: {' and '.join(counts)}; -v shows them")


def heading(report: Report) -> Line:
    curves, stands_for = report.submission.curves, report.submission.stands_for
    holds = f"/{curves[0]}" if len(curves) == 1 else f" ({count(len(curves), 'curve')})" if curves else ""
    return bold(str(report.submission_path)), dim(f" ({stands_for})" if stands_for else holds)


def finding_blocks(report: Report, findings: list[Finding], whole: bool = False) -> Blocks:
    groups = group_findings(findings, report)
    if groups and not whole and report.model.policy.rules[groups[0].first.rule].first:
        # One cause explains the rest, so they get a line each.
        yield from (*rule_blocks(groups[:1], whole), "")
        if groups[1:]:
            yield from (*map(_in_brief, groups[1:]), "")
        return
    by_rule = grouped_by_rule(groups)
    for same in by_rule:
        yield from rule_blocks(same, whole)
        yield Items(list(blocked_line(report, [each for group in same for each in group.findings], whole)))
        if same[0].first.severity == "error" or same is by_rule[-1]:
            yield ""


def rule_blocks(groups: list[Group], whole: bool, limit: int | None = None) -> Blocks:
    """The checks of one rule share a heading, and neighbours with the same advice share that."""
    first = groups[0].first
    yield groups[0].badge, " ", bold(first.rule), " ", dim(f"({citation(first)})")
    items: list[Block] = []
    for (fixes, note), alike in groupby(groups, lambda group: (group.fixes, group.first.note)):
        for group in alike:
            items += at_most(group.placed, None if whole else limit or _LINES_SHOWN[first.severity])
        items += [f"fix: {fix}" for fix in (fixes if whole else fixes[: limit or _FIXES_SHOWN])]
        if note:
            items.append(dim(f"note: {note}"))
    reasons = dict.fromkeys(each.acknowledged for group in groups for each in group.findings)
    yield Items([*items, *(f"acknowledged: {reason}" for reason in reasons if reason)])


def _shortened(report: Report, findings: list[Finding]) -> list[Block]:
    """Every check keeps a line. As many as there is room for keep their fix too."""
    groups = group_findings(findings, report)
    lines: list[Block] = []
    for index, group in enumerate(groups):
        lines.append(_in_brief(group))
        if group.fixes and index < _LINES_OF_A_PASS - len(groups):
            lines.append(f"  fix: {group.fixes[0]}")
    return [*lines, ""] if len(lines) < _LINES_OF_A_PASS else lines


def _in_brief(group: Group) -> Line:
    return group.badge, f" {group.in_brief}"


def _other_outcomes(report: Report) -> Blocks:
    rest = [each for each in report.results if each.severity == "info" and each.status != "fail"]
    for group in group_findings(rest, report):
        status = Span(group.first.status.replace("_", " "), "good" if group.first.status == "pass" else "dim")
        yield from ((status, f" {group.first.rule}: {line}") for line in group.placed)
    yield ""


def policy_name(policy: Policy) -> str:
    changes = [*policy.proposals, *policy.options.params, *policy.options.readings]
    changed = f" with {listed(changes)}" if changes else ""
    return f"policy {policy.cohort}{changed}, Rules as of {policy.sources_read}"


def policy_line(report: Report) -> str:
    chosen = {"selected": report.selection.select, "ignored": report.selection.ignore}
    part = "".join(f"; {count(len(set(rules)), 'rule')} {how}" for how, rules in chosen.items() if rules)
    return policy_name(report.model.policy) + part


def _verdict_blocks(report: Report, flags: str) -> Blocks:
    verdict = Verdict.of(report)
    strict = " (--strict)" if verdict.only_strictly else ""
    yield verdict.badge, f"{strict}: {verdict.tally} ", dim(f"({policy_line(report)})")
    yield verdict.gate_line
    if not verdict.passed and verdict.gate != "unknown":
        yield f"Why: endpoints-lint explain {shlex.quote(verdict.path)}{flags}{policy_flags(report.options)}"
