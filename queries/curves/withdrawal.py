"""Which points can go with the rest still compliant, and what holds each of the others."""

from dataclasses import dataclass, replace
from pathlib import Path

from ...engine import Finding, PolicyOptions, Report, Selection, check, check_many
from ...facts import Submission
from ..drafts.draft import Draft, draft_of
from ..drafts.following import follow_verdict


@dataclass(frozen=True)
class Withdrawal:
    """``held`` gives the errors that the rest would have. Each point is taken alone."""

    withdrawable: list[int]
    held: dict[int, list[Finding]]


def withdrawable(
    source: Report | Submission | Path | str,
    options: PolicyOptions | None = None,
    *,
    curve: str | None = None,
) -> Withdrawal:
    """Answer as ``what_if`` would with each point dropped in turn."""
    report = source if isinstance(source, Report) else check(source, options, Selection(curve=curve))
    whole = draft_of(report, report.submission.pick_curve(curve))
    drafts = {point: replace(whole, journal=[]) for point in whole.points}
    for point, draft in drafts.items():
        draft.drop_point(point)
    verdicts = _judged(drafts, report)
    # An outdated figure can hold a point only through a finding that blames a field.
    doubtful = (point for point, after in verdicts.items() if any(f.field for f in _counted(after)))
    outdated = {
        point: drafts[point] for point in doubtful if follow_verdict(drafts[point], report, verdicts[point])
    }
    verdicts |= _judged(outdated, report)
    free = [whole.level(point) for point, after in verdicts.items() if after.passed]
    held = {
        whole.level(p): after.errors or after.warnings for p, after in verdicts.items() if not after.passed
    }
    return Withdrawal(free, held)


def _counted(report: Report) -> list[Finding]:
    return report.errors + report.warnings if report.selection.strict else report.errors


def _judged(drafts: dict[str, Draft], like: Report) -> dict[str, Report]:
    reports = check_many([draft.submission for draft in drafts.values()], like.options, like.selection)
    return dict(zip(drafts, reports, strict=True))
