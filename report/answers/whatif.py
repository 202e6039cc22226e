"""What ``what-if`` prints."""

from collections import defaultdict
from dataclasses import asdict, dataclass, replace
from typing import Any

from ...engine import Finding, Report
from ...facts import edits
from ...facts.submission import name_of, parent_of, short_name
from ...queries import WhatIf, Withdrawal
from ...queries.curves.owed import owed
from ...queries.curves.pace import POWER, THROUGHPUT
from ...queries.drafts.turnover import findings_only_in
from ...queries.repairs.fixed_report import with_fixes
from ..blocks import Answer, Block, Blocks, Items, Span, bold, dim, section, spaced
from ..check.as_json import findings_json, report_json
from ..check.grouping import group_findings
from ..check.summary import Verdict
from ..check.text import finding_blocks, policy_line
from ..phrases import count, listed
from .curve import owed_blocks, ruler
from .estimates import estimate_blocks
from .figures import figure_blocks
from .proof import ProofAnswer


@dataclass
class WhatIfAnswer(Answer):
    outcome: WhatIf
    verbose: bool
    explain: bool

    def json(self) -> dict[str, Any]:
        outcome, report, before = self.outcome, self.outcome.report, self.outcome.before
        data = report_json(report)
        data["owed"] = {short_name(curve): asdict(owed(report, curve)) for curve in _curves(report)}
        data["classification"] = outcome.outlook.classification
        data["probable"] = findings_json(outcome.outlook.probable, report)
        if before is not None:
            data["changes"] = {
                "figures": list(map(asdict, outcome.figures)),
                "passed_before": before.passed,
                "unknown_keys": outcome.unknown_keys,
                "gained": findings_json(outcome.gained, report),
                "lost": findings_json(outcome.lost, before),
                "moved": [asdict(move) | {"point": short_name(move.point)} for move in outcome.moved],
                "followed": [
                    {"file": edit.path, "field": edit.key, "before": _plain(edit.old), "after": edit.value}
                    for edit in outcome.followed
                ],
            }
        if self.explain:
            data["explanation"] = self._proof().json()
        return data

    def blocks(self) -> Blocks:
        report = self.outcome.report
        for curve in _curves(report):
            yield bold(name_of(curve) if curve in report.submission.planned else short_name(curve))
            yield from (*ruler(report, curve), "")
        if self.outcome.before is None:
            yield from finding_blocks(report, [*report.errors, *report.warnings], self.verbose)
        else:
            yield from _changes(self.outcome, self.outcome.before, self.verbose)
        yield from self.summary()
        for curve in _curves(report):
            yield from owed_blocks(owed(report, curve), report)
        if self.verbose:
            yield from _in_brief("unknown", [f for f in report.results if f.status == "unknown"], report)
        yield from _verdict(self.outcome)
        if self.explain:
            yield from ("", *self._proof().blocks())

    def summary(self) -> list[Block]:
        """Return what it would score."""
        outcome, blocks = self.outcome, list[Block]()
        if outcome.figures:
            lines = [*figure_blocks(outcome.figures, outcome.report), *_taken_as_measured(outcome)]
            blocks += section("Figures that change", lines)
        elif outcome.before and not outcome.outlook.sizers:
            blocks += ["Of the points that stay, no figure that is known changes.", ""]
        blocks += estimate_blocks(outcome.outlook)
        for before, after in outcome.shares():
            blocks += [
                f"The points draw about {after:.1%} of the estimated trade-off, from {before:.1%} before.",
                "",
            ]
        return blocks

    def _proof(self) -> ProofAnswer:
        from ...explain.graph import outcomes_graph

        outcome, report = self.outcome, self.outcome.report
        wanted = outcome.gained or report.errors or (report.warnings if outcome.before is None else [])
        problems = [each for each in report.outcomes.problems if each.finding in wanted]
        graph = outcomes_graph(report, problems)
        return ProofAnswer(graph, if_empty="There is no new finding to explain.")


def _curves(report: Report) -> list[str]:
    return [report.outcomes.curve] if report.outcomes.curve else report.submission.curves


def _taken_as_measured(outcome: WhatIf) -> Blocks:
    moved = {each.name for each in outcome.figures}
    edited = outcome.before and outcome.before.submission is not outcome.report.submission
    if edited and POWER in moved and THROUGHPUT not in moved:
        yield "Throughput stays as measured. If other hardware would change it, add --speed FACTOR."


def _plain(value: object) -> object:
    return None if value is edits.REMOVED else value


def _changes(outcome: WhatIf, before: Report, verbose: bool) -> Blocks:
    report = outcome.report

    def name(region: str | None) -> str:
        return report.model.policy.words.get(region or "", region or "no region")

    lines: list[Block] = [
        f"{name_of(move.point)} moves from {name(move.before)} to {name(move.after)}"
        for move in outcome.moved
    ]
    followed = defaultdict(list)
    for edit in outcome.followed:
        followed[edit.key].append(f"{name_of(parent_of(edit.path))} {_plain(edit.old)} → {edit.value}")
    for key, changes in followed.items():
        most = None if verbose or len(changes) <= 4 else 3
        lines.append(f"{key} follows the edit: {listed(changes, most)}")
    yield from spaced([*lines, *_in_brief("gone", outcome.lost, before)])
    if outcome.gained:
        sized = with_fixes(report, ())
        yield from (bold("New"), *finding_blocks(sized, findings_only_in(sized, before), verbose))
    still = [each for each in report.errors if each not in outcome.gained]
    yield from spaced(_in_brief("still", still, report))
    if not outcome.gained and not outcome.lost:
        yield from ("No finding appears or goes.", "")


def _in_brief(label: str, findings: list[Finding], report: Report) -> Blocks:
    for group in group_findings(findings, report):
        severity = "" if label == "unknown" else f"{group.first.severity} "
        yield Span(f"{label}:", "good" if label == "gone" else "dim"), f" {severity}{group.in_brief}"


def _verdict(outcome: WhatIf) -> Blocks:
    report, submission, before = outcome.report, outcome.report.submission, outcome.before
    verdict = replace(Verdict.of(report), supposed=True)
    now = ""
    if before is not None:
        sound = "has no error" if before.submission.is_to_come else "passes"
        now = f"; without the change it {sound if before.passed else 'fails'}"
    yield verdict.badge, f": {verdict.tally}{now} ", dim(f"({policy_line(report)})")
    for key in outcome.unknown_keys:
        yield f"Note: {key} is a key that neither the files nor the policy know."
    if submission.is_to_come:
        unknown = {rule for rule, _ in report.model.unknown}
        made = "the runs are made" if outcome.outlook.sizers else "the rest is stated"
        yield f"Unknown until {made}: {count(len(unknown), 'rule')}; -v lists them."


@dataclass
class StageAnswer(Answer):
    """The verdict on points that were taken back to configs or runs."""

    report: Report

    def json(self) -> dict[str, Any]:
        return report_json(self.report)

    def blocks(self) -> Blocks:
        report, verdict = self.report, Verdict.of(self.report)
        yield from finding_blocks(report, [*report.errors, *report.warnings])
        badge = Span("WOULD PASS", "good") if report.passed else Span("WOULD FAIL", "error")
        yield badge, f" as {report.submission.stands_for}: {verdict.tally} ", dim(f"({policy_line(report)})")


@dataclass
class WithdrawalAnswer(Answer):
    withdrawal: Withdrawal
    report: Report

    def json(self) -> dict[str, Any]:
        held = [
            {"concurrency": level, "errors": findings_json(errors, self.report)}
            for level, errors in self.withdrawal.held.items()
        ]
        return {"withdrawable": self.withdrawal.withdrawable, "held": held}

    def blocks(self) -> Blocks:
        free = self.withdrawal.withdrawable
        if len(free) > 1:
            yield Span(f"Any one of these points can be withdrawn: {listed(free)}", "good")
        elif free:
            yield Span(f"Only the point {free[0]} can be withdrawn", "good")
        else:
            yield bold("No point can be withdrawn")
        if not self.report.passed:
            yield "The submission fails as it is, and a point counts only if the rest would pass."
        for level, errors in self.withdrawal.held.items():
            messages = dict.fromkeys(f"{finding.rule}: {finding.message}" for finding in errors)
            yield from ("", f"Without {level}:", Items(messages))
