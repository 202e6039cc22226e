"""Plans for one curve: what the search proposes, carried out on a copy and judged by the whole policy."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...engine import Report
from ...engine.judge import check
from ...engine.solve.search import Deadline
from ...facts import edits
from ...facts.submission import is_within, name_of, parent_of
from ..drafts.draft import C_MAX, DESCRIPTION, UTILIZATION, Draft, draft_of
from .actions import POINT_RUNS, RUNS, Action, following, take
from .faults import Faults, sort_faults
from .obstacles import Obstacles
from .repair_search import Candidate, RepairSearch

_MOST_REJECTED = 6
_RUN_FIRST = "Points cannot be added or changed once a submission exists: run first, or submit anew."
_PEAK_MAY_MOVE = "A new run may move the peak. Then `repair --write` brings tps_utilization up to date."
ABOUT_RUNS = (_RUN_FIRST, _PEAK_MAY_MOVE)


@dataclass(frozen=True)
class CurvePlan:
    """``draft`` holds this curve alone, mended, and ``after`` is what still stands in its way.

    ``cautions`` are about the failed results that the plan removes, by concurrency.
    """

    candidate: Candidate
    actions: list[Action]
    draft: Draft
    after: Obstacles
    lowered: list[str]
    cautions: dict[int, str]

    @property
    def notes(self) -> list[str]:
        kinds = self.candidate.kinds
        about_runs = [_RUN_FIRST] * bool(kinds & {*RUNS}) + [_PEAK_MAY_MOVE] * bool(kinds & {*POINT_RUNS})
        return [*self.cautions.values(), *self.lowered, *about_runs]


def curve_alone(report: Report, curve: str) -> Draft:
    draft = draft_of(report, curve)
    draft.submission = edits.keep_curve(draft.submission, curve)
    return draft


def curve_plans(before: Obstacles, curve: str, deadline: Deadline, most: int) -> Iterator[CurvePlan]:
    """The cheapest first. There is none if only the submitter can mend the curve."""
    faults = sort_faults(before, curve)
    if not faults.any:
        return
    search = RepairSearch(before, draft_of(before.report, curve), faults, deadline)
    taken: list[Candidate] = []
    rejected = 0
    while rejected <= _MOST_REJECTED:
        # Lowering C_max must save time, and one plan keeps it if any can.
        keep_c_max = 0 < len(taken) == most - 1 or not all(each.lowers_c_max for each in taken)
        if (candidate := search.cheapest(keep_c_max)) is None:
            return
        if (plan := _verified(before, curve, candidate, faults)) is None:
            rejected += 1
            search.reject(candidate)
        elif plan.actions:
            taken.append(candidate)
            yield plan
        if (plan and not plan.actions) or len(taken) == most or deadline.passed():
            return
        if plan:
            search.exclude_like(candidate)
    deadline.reached |= not taken


def _verified(before: Obstacles, curve: str, candidate: Candidate, faults: Faults) -> CurvePlan | None:
    report, draft = before.report, curve_alone(before.report, curve)
    c_max = draft.usual(DESCRIPTION, C_MAX)
    actions = list(take(draft, candidate.frame, candidate.steps))
    after = Obstacles(check(draft.submission, report.options, report.selection)) if actions else before
    shares, labels = draft.stale(report, after.report) if actions else ([], [])
    left = [finding for finding in after.findings if is_within(finding.file, curve)]
    labels += [parent_of(finding.file) for finding in left if finding.field == "region"]
    if any(finding.field == UTILIZATION for finding in left):
        shares = [p for p in draft.points if draft.stated(p, DESCRIPTION, UTILIZATION) is not edits.REMOVED]
    if followed := draft.follow(after.report, shares, labels):
        actions += following(draft, followed)
        after = Obstacles(check(draft.submission, report.options, report.selection))
    if after.outcomes and (sort_faults(after, curve).any or not _were_there(after, before)):
        return None
    lowered = [f"This lowers a claim: {claim}." for claim in _lowered(draft, candidate, c_max)]
    return CurvePlan(candidate, actions, draft, after, lowered, dict(_cautions(candidate, faults)))


def _were_there(after: Obstacles, before: Obstacles) -> bool:
    """An error may remain, or come to light, only if it is the submitter's to mend and is not our doing."""
    known = {outcome.finding.rule for outcome in (*before.outcomes, *before.report.outcomes.blocked)}
    return all(finding.rule in known for finding in after.findings)


def _lowered(draft: Draft, candidate: Candidate, c_max: int | None) -> Iterator[str]:
    if candidate.lowers_c_max:
        yield f"C_max goes from {c_max} to {candidate.frame.c_max}"
    kept = [draft.level(point) for point in draft.points]
    dropped = sorted((step for step in candidate.steps if step.action == "drop_point"), key=lambda s: s.level)
    if dropped and dropped[0].level < min(kept):
        yield f"the curve loses {name_of(dropped[0].point)}, its best interactivity"
    if dropped and dropped[-1].level > max(kept):
        yield f"the curve loses {name_of(dropped[-1].point)}, its highest load"


def _cautions(candidate: Candidate, faults: Faults) -> Iterator[tuple[int, str]]:
    failed = {"drop_accuracy": faults.accuracy, "drop_point": faults.accuracy | faults.runs}
    for step in candidate.steps:
        if finding := failed.get(step.action, {}).get(step.point):
            caution = (
                f"Caution: this removes a failed result at {name_of(step.point)} ({finding.rule})."
                " Its cause may affect the other points: find it first, and tell the reviewers."
            )
            yield step.level, caution
