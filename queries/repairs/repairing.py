"""The cheapest ways to make a failing submission pass: the paperwork first, and then runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from ...engine import Finding, PolicyOptions, Report, Selection, check
from ...engine.policy.searchable import searchable
from ...engine.solve.search import TIME_LIMIT_S, Deadline
from ...facts import Submission, edits
from ...facts.changes import Change, Supply
from ...facts.submission import is_within, short_name
from ..drafts.turnover import only_in
from .actions import Action
from .causes import Cause, causes_of, unmended
from .curve_plans import CurvePlan, curve_plans
from .obstacles import Obstacles
from .paperwork.fixes import Fix
from .paperwork.trying import Paperwork

_MOST_PLANS = 3
_IF_LOST = "This plan is for the case that the client's files cannot be restored."


@dataclass(frozen=True)
class RepairPlan:
    """``left_to_do`` holds the errors that remain after these actions, and ``by_hand`` what they ask for."""

    actions: list[Action]
    notes: list[str]
    left_to_do: list[Finding]
    lowers_claim: bool
    report: Report = field(repr=False, compare=False)
    changes: list[Change] = field(repr=False, compare=False)
    removes_failure: bool = False
    by_hand: list[Action] = field(default_factory=list)

    @property
    def hours(self) -> float:
        return round(sum(action.hours for action in self.actions), 2)

    @property
    def hours_known(self) -> bool:
        return all(action.hours_known for action in (*self.actions, *self.by_hand))

    @property
    def needs_run(self) -> bool:
        return any(action.hours for action in self.actions)

    @property
    def for_the_submitter(self) -> list[Action]:
        """These actions need a file that only the submitter has."""
        wanted = {change.path for change in self.changes if isinstance(change, Supply)}
        return [action for action in self.actions if wanted & {*action.files} and not action.field]

    @property
    def refused_at_upload(self) -> bool:
        """The upload may fail with nothing left to do, if the call left rules out or changed them."""
        return not self.left_to_do and not self.report.gate_passed


@dataclass(frozen=True)
class Repair:
    """The plans, the best first. There is none if the submission passes, or if no action would help.

    ``causes`` group the first plan, and what it leaves to do, by mistake.
    """

    report: Report
    plans: list[RepairPlan]
    proven_best: bool
    causes: list[Cause]

    @property
    def left_to_do(self) -> list[Finding]:
        return self.plans[0].left_to_do if self.plans else Obstacles(self.report).findings

    @property
    def not_searched(self) -> list[str]:
        """No plan aimed at these failing rules, because they read more than the curve's shape."""
        left = {finding.rule for finding in self.left_to_do}
        beyond = searchable(self.report.model.policy).not_searched if left else []
        return [rule.id for rule in beyond if rule.id in left]


def repair(
    source: Report | Submission | Path | str,
    options: PolicyOptions | None = None,
    *,
    curve: str | None = None,
    time_limit: float = TIME_LIMIT_S,
) -> Repair:
    """Each plan was applied to a copy in memory, and judged by the ordinary engine.

    Given a ``Report``, it mends what that report's ``Selection`` counts.
    """
    report = source if isinstance(source, Report) else check(source, options, Selection(curve=curve))
    deadline = Deadline(time_limit)
    paperwork = Paperwork(report, deadline)
    found = _searched(paperwork, deadline, _MOST_PLANS, for_causes=True)
    plans = list(_plans(paperwork, found))
    if any(fix.restores_evidence for fix in paperwork.fixes) and not deadline.passed():
        lost = Paperwork(report, deadline, restoring=False)
        for plan in _plans(lost, _searched(lost, deadline, 2)):
            if plan.needs_run or not plan.left_to_do:
                plans.append(replace(plan, notes=[_IF_LOST, *plan.notes]))
    unique: dict[frozenset[str], RepairPlan] = {}
    for plan in (*plans[:1], *sorted(plans[1:], key=lambda plan: plan.hours)):
        unique.setdefault(frozenset(action.text for action in plan.actions), plan)
    firsts = [each[0] for each in found]
    return Repair(report, [*unique.values()], not deadline.reached, causes_of(paperwork, firsts))


def causes(report: Report, *, time_limit: float = TIME_LIMIT_S) -> list[Cause]:
    """Return ``repair(report).causes``, without the search for other plans."""
    deadline = Deadline(time_limit)
    paperwork = Paperwork(report, deadline)
    return causes_of(paperwork, [plans[0] for plans in _searched(paperwork, deadline, 1, for_causes=True)])


def first_plan(report: Report, *, time_limit: float = TIME_LIMIT_S) -> RepairPlan | None:
    """Return ``repair(report).plans[0]``, without the search for others."""
    deadline = Deadline(time_limit)
    paperwork = Paperwork(report, deadline)
    return next(_plans(paperwork, _searched(paperwork, deadline, 1)), None)


def _searched(
    paperwork: Paperwork, deadline: Deadline, most: int, for_causes: bool = False
) -> list[list[CurvePlan]]:
    """Return the plans of each curve that has any. Every curve gets its first before any gets its second."""
    before, submission = paperwork.obstacles, paperwork.obstacles.submission
    curves = [curve for curve in submission.curves if submission.points(curve) and before.outcomes]
    searches = [curve_plans(before, curve, deadline, most, for_causes) for curve in curves]
    found: list[list[CurvePlan]] = [[] for _ in searches]
    for rank in range(most):
        for plans, search in zip(found, searches, strict=True):
            if len(plans) == rank and not (any(found) and deadline.passed()):
                plans += filter(None, [next(search, None)])
    return [plans for plans in found if plans]


def _plans(paperwork: Paperwork, found: list[list[CurvePlan]]) -> Iterator[RepairPlan]:
    """Curves are mended one by one. The Nth plan takes each curve's Nth, or its last."""
    for rank in range(max(map(len, found), default=int(bool(paperwork.fixes)))):
        yield _joined(paperwork, [plans[: rank + 1][-1] for plans in found])


def _joined(paperwork: Paperwork, plans: list[CurvePlan]) -> RepairPlan:
    before = paperwork.obstacles
    report, several = before.report, len(before.report.submission.curves) > 1
    if several and plans:
        after = Obstacles(check(_together(report.submission, plans), report.options, report.selection))
    else:
        after = plans[0].after if plans else before
    actions = [action for fix in paperwork.fixes for action in fix.actions]
    actions += [
        replace(action, text=f"{short_name(plan.draft.curve)}: {action.text}") if several else action
        for plan in plans
        for action in (*plan.first, *plan.actions)
    ]
    notes = [*(fix.note for fix in paperwork.fixes if fix.note), *(n for plan in plans for n in plan.notes)]
    # What the paperwork took as unknown is still to do, unless its point has gone.
    present = after.report.submission.folders - after.report.submission.planned
    dropped = [point for point in report.submission.folders if point not in present]
    by_hand = [f for f in paperwork.left_to_do if not any(is_within(f.file, point) for point in dropped)]
    rest = only_in(after.findings, by_hand)
    asked = [fix for fix, _ in paperwork.done if fix.by_hand and by_hand]
    return RepairPlan(
        actions,
        list(dict.fromkeys(notes)),
        [*by_hand, *rest],
        any(plan.lowered for plan in plans),
        after.report,
        [*paperwork.changes, *(change for plan in plans for change in plan.draft.journal)],
        any(plan.cautions for plan in plans),
        [action for each in chain[Fix | Cause](asked, unmended(after, rest)) for action in each.actions],
    )


def _together(whole: Submission, plans: Sequence[CurvePlan]) -> Submission:
    for plan in plans:
        mended, curve = plan.draft.submission, plan.draft.curve
        rest = edits.remove(whole, curve)
        whole = replace(
            rest,
            folders=rest.folders | mended.folders,
            files={**rest.files, **{path: f for path, f in mended.files.items() if is_within(path, curve)}},
            refused={**rest.refused, **mended.refused},
            planned=rest.planned | mended.planned,
        )
    return whole
