"""Which points can go with the rest still compliant, and what holds each of the others."""

from dataclasses import dataclass, replace
from pathlib import Path

from ...engine import Finding, PolicyOptions, Report, Selection, check
from ...engine.judge import check_many
from ...engine.solve.advice import advice_from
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
    held = {point: _beside_outdated_figures(report, after) for point, after in verdicts.items()}
    # An outdated figure can hold a point only through a finding that blames a field.
    doubtful = (p for p, after in verdicts.items() if not held[p] and any(f.field for f in _counted(after)))
    outdated = {
        point: drafts[point] for point in doubtful if follow_verdict(drafts[point], report, verdicts[point])
    }
    for point, after in _judged(outdated, report).items():
        verdicts[point], held[point] = after, after.errors
    failing = {point: after for point, after in verdicts.items() if not after.passed}
    return Withdrawal(
        [whole.level(point) for point in verdicts if point not in failing],
        {whole.level(p): held[p] or after.errors or after.warnings for p, after in failing.items()},
    )


def _beside_outdated_figures(before: Report, after: Report) -> list[Finding]:
    """Return the errors that hold a point whatever figures follow, so that it needs no second verdict.

    That is known only if the other errors are all in figures that follow the curve, and were sound before.
    """
    if blamed := {error.field for error in after.errors if error.field}:
        advice = advice_from(before.model.policy, [], about=("follows_curve",))
        following = {key for (key,) in advice.follows_curve}
        if not blamed <= following - {error.field for error in before.errors}:
            return []
    return [error for error in after.errors if not error.field]


def _counted(report: Report) -> list[Finding]:
    return report.errors + report.warnings if report.selection.strict else report.errors


def _judged(drafts: dict[str, Draft], like: Report) -> dict[str, Report]:
    reports = check_many([draft.submission for draft in drafts.values()], like.options, like.selection)
    return dict(zip(drafts, reports, strict=True))
