"""Which points can go with the rest still compliant, and what holds each of the others."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ...engine import Finding, PolicyOptions, Report, Selection, check, check_many
from ...engine.judge import as_submission
from ...facts import Submission
from ..drafts.draft import Draft, draft_of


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
    """The same as ``what_if`` with each point dropped in turn."""
    if isinstance(source, Report):
        report = source
    else:
        report = check(as_submission(source), options, Selection(curve=curve))
    draft = draft_of(report, report.submission.pick_curve(curve))
    rests = [replace(draft, journal=[]) for _ in draft.points]
    for rest, point in zip(rests, draft.points, strict=True):
        rest.drop_point(point)
    for rest, moved in zip(rests, _judged(rests, report), strict=True):
        rest.follow(moved, *rest.stale(report, moved))
    free, held = [], {}
    verdicts = _judged(rests, report)
    for point, after in zip(draft.points, verdicts, strict=True):
        if after.passed:
            free.append(draft.level(point))
        else:
            held[draft.level(point)] = after.errors or after.warnings
    return Withdrawal(free, held)


def _judged(drafts: list[Draft], like: Report) -> Iterator[Report]:
    return check_many([draft.submission for draft in drafts], like.options, like.selection)
