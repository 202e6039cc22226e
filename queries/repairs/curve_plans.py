"""Plans for one curve: what the search proposes, carried out on a copy and judged by the whole policy."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...engine import Finding
from ...engine.judge import check_many
from ...engine.solve.search import Deadline
from ...facts import edits
from ...facts.submission import is_within
from ..drafts.draft import C_MAX, DESCRIPTION, Draft, draft_of
from ..drafts.following import follow, outdated_figures, outdated_in
from .actions import Action, RepairStep, actions_for, carry_out, declare_frame
from .obstacles import Faults, Obstacles, sort_faults
from .remarks import cautions, left_unchecked, lowered_claims, moved_regions, preparations
from .repair_search import FRAME_KINDS, Candidate, RepairSearch

_MOST_REJECTED = 6
_RUN_FIRST = (
    "Make these runs before you upload. After that, adding or changing a point needs a new submission."
)
_PEAK_MAY_MOVE = (
    "If a new run has the highest throughput, tps_utilization changes; `repair --write` updates it."
)
ABOUT_RUNS = (_RUN_FIRST, _PEAK_MAY_MOVE)


@dataclass(frozen=True)
class CurvePlan:
    """``draft`` holds this curve alone, mended, and ``after`` is what still stands in its way.

    ``cautions`` are about the failed results that the plan removes, by concurrency. ``after_each`` is what
    stands in the way if only the steps at one concurrency are taken. It is empty unless it was asked for.
    ``first`` has what must be done before its runs, each with the findings that ask for it.
    """

    candidate: Candidate
    actions: list[Action]
    draft: Draft
    after: Obstacles
    lowered: list[str]
    cautions: dict[int, str]
    after_each: dict[int, Obstacles]
    first: dict[Action, list[Finding]]
    moved: list[str]
    unchecked: list[str]

    @property
    def as_a_whole(self) -> list[str]:
        return [*self.moved, *self.lowered, *self.unchecked]

    @property
    def notes(self) -> list[str]:
        notes = [*self.cautions.values(), *self.as_a_whole]
        if any(step.hours for step in self.candidate.steps):
            notes.append(_RUN_FIRST)
        if any(step.hours and step.point in self.draft.submission.planned for step in self.candidate.steps):
            notes.append(_PEAK_MAY_MOVE)
        return notes


def curve_plans(
    before: Obstacles, curve: str, deadline: Deadline, most: int, for_causes: bool
) -> Iterator[CurvePlan]:
    """Give the best first, and none if only the submitter can mend the curve.

    A plan that meets every rule comes before a cheaper one that leaves a rule unchecked.
    ``for_causes`` also judges the first plan one concurrency at a time.
    """
    faults = sort_faults(before, curve)
    if not faults.any:
        return
    plans = _cheapest(before, curve, faults, deadline, most, for_causes)
    if (first := next(plans, None)) is None:
        return
    kept = frozenset(point for (point,) in before.advice.to_be_kept)
    if kept.isdisjoint(first.candidate.dropped):
        kept = frozenset(first.candidate.dropped if first.unchecked else ())
    if kept:
        keeping = _cheapest(before, curve, replace(faults, kept=kept), deadline, 1, for_causes)
        yield from (plan for plan in keeping if not plan.unchecked)
    yield first
    yield from plans


def _cheapest(
    before: Obstacles, curve: str, faults: Faults, deadline: Deadline, most: int, for_causes: bool
) -> Iterator[CurvePlan]:
    search = RepairSearch(before, draft_of(before.report, curve), faults, deadline)
    taken: list[Candidate] = []
    rejected = 0
    while rejected <= _MOST_REJECTED:
        # Lowering C_max must save time, and one plan keeps it if any can.
        kept = [each.hours for each in taken if not each.lowers_c_max]
        below = min(kept, default=0 if 0 < len(taken) == most - 1 else math.inf)
        if (candidate := search.cheapest(below)) is None:
            return
        if (plan := _verified(before, curve, candidate, faults, for_causes and not taken)) is None:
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


def _verified(
    before: Obstacles, curve: str, candidate: Candidate, faults: Faults, by_level: bool
) -> CurvePlan | None:
    """Return the plan, or None if the whole policy finds that it does not mend the curve."""
    report = before.report
    c_max = draft_of(report, curve).usual(DESCRIPTION, C_MAX)

    def mended_by(steps: Sequence[RepairStep]) -> tuple[Draft, list[Action]]:
        draft = draft_of(report, curve)
        draft.submission = edits.keep_curve(draft.submission, curve)
        actions = carry_out(draft, steps, before.advice)
        return draft, actions + declare_frame(draft, candidate.frame, c_max, before.advice)

    def judged(*drafts: Draft) -> Iterator[Obstacles]:
        return map(Obstacles, check_many([d.submission for d in drafts], report.options, report.selection))

    draft, actions = mended_by(candidate.steps)
    levels = sorted({step.level for step in candidate.steps})
    if not by_level or len(levels) < 2 or candidate.kinds & FRAME_KINDS:  # new regions make it all one change
        levels = []
    parts = [mended_by([step for step in candidate.steps if step.level == level])[0] for level in levels]
    after, *after_each = judged(draft, *parts) if actions else [before]
    blamed = {finding.field for finding in after.findings if is_within(finding.file, curve)}
    outdated = outdated_figures(after.advice) if blamed else outdated_in(after.report)
    if followed := follow(draft, outdated, outdated_figures(before.advice), blamed):
        actions += actions_for(draft, followed)
        (after,) = judged(draft)
    if after.outcomes and (sort_faults(after, curve).any or not _were_there(after, before)):
        return None
    return CurvePlan(
        candidate,
        actions,
        draft,
        after,
        lowered=[f"This lowers a claim: {claim}." for claim in lowered_claims(draft, candidate, c_max)],
        cautions=cautions(candidate, faults),
        after_each=dict(zip(levels, after_each, strict=True)),
        first=preparations(before, curve) if candidate.hours else {},
        moved=list(moved_regions(before, after, curve)),
        unchecked=list(dict.fromkeys(left_unchecked(before, after, candidate))),
    )


def _were_there(after: Obstacles, before: Obstacles) -> bool:
    """An error may remain, or come to light, only if it is the submitter's to mend and is not our doing."""
    known = {outcome.finding.rule for outcome in (*before.outcomes, *before.report.outcomes.blocked)}
    return all(finding.rule in known for finding in after.findings)
