"""One cause for each mistake: a smallest change, and the findings that the policy confirms it clears."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from ...engine import Finding, Report, check_many
from ...facts.changes import Edit
from ...facts.edits import REMOVED
from ...facts.submission import ROOT, is_within
from ..curves.whatif import only_in
from ..drafts.draft import UTILIZATION
from .actions import Action, RepairStep, take
from .curve_plans import CurvePlan, curve_alone
from .obstacles import Obstacles
from .paperwork.ledger import Ledger
from .paperwork.phrasing import action_on
from .paperwork.trying import Paperwork
from .repair_search import FRAME_KINDS

_CUT_OFF = "The file may have been cut off. If so restore it, as it may have lost optional keys too."


@dataclass(frozen=True)
class Cause:
    """``text`` says what is wrong. Once the ``actions`` are done, the ``findings`` are gone.

    A cause that is ``by_hand`` needs what only the submitter knows, and its actions are its findings' fixes.
    """

    text: str
    actions: list[Action]
    findings: list[Finding]
    notes: list[str] = field(default_factory=list)

    @property
    def hours(self) -> float:
        return round(sum(action.hours for action in self.actions), 2)

    @property
    def by_hand(self) -> bool:
        return all(action.action == "by_hand" for action in self.actions)


def with_fixes(report: Report, causes: Sequence[Cause]) -> Report:
    """The report in which each finding's fix is that of its cause."""
    other = Report(report.submission, report.options, report.selection, report.model)
    other.outcomes = report.outcomes.with_fixes(finding for cause in causes for finding in cause.findings)
    return other


def causes_of(paperwork: Paperwork, plans: Sequence[CurvePlan]) -> list[Cause]:
    """``plans`` holds the first of each curve. Each original finding goes with exactly one cause."""
    before, ledger = paperwork.obstacles, paperwork.ledger.copy()
    found = list(_of_the_paperwork(paperwork))
    for plan in plans:
        for cause in _alike_joined(_of_a_curve(before, plan)):
            found.append(replace(cause, findings=ledger.close(ledger.originals(cause.findings))))
    return [_with_its_fix(cause) for cause in _merged([*found, *_unmended(before, ledger)])]


def _of_the_paperwork(paperwork: Paperwork) -> Iterator[Cause]:
    """Several keys that one file lacks are one mistake."""
    by_file = defaultdict(list)
    for number, done in enumerate(paperwork.done):
        changes = done.fix.changes
        lacks = all(isinstance(change, Edit) and change.old is REMOVED for change in changes)
        paths = {change.path for change in changes if isinstance(change, Edit)}
        by_file[paths.pop() if lacks and len(paths) == 1 else number].append(done)
    for path, fixes in by_file.items():
        text, notes = fixes[0].fix.mistake, [each.fix.note for each in fixes if each.fix.note]
        if fixes[1:]:
            text = f"{paperwork.obstacles.report.outcomes.wording.path(str(path))} lacks {len(fixes)} keys"
            notes.append(_CUT_OFF)
        actions = [action for each in fixes for action in each.fix.actions]
        yield Cause(text, actions, [finding for each in fixes for finding in each.cleared], notes)


def _of_a_curve(before: Obstacles, plan: CurvePlan) -> Iterator[Cause]:
    """What is done at one concurrency is a cause of its own if, done alone, it mends and breaks nothing."""
    curve = plan.draft.curve
    own = [outcome.finding for outcome in before.outcomes if is_within(outcome.folder, curve)]
    cleared = only_in(own, plan.after.findings)
    alone = dict(_cleared_alone(before, plan, own))
    levels = {step.level for step in plan.candidate.steps}
    for level in sorted(alone)[: -1 if alone.keys() == levels else None]:
        findings = [finding for finding in cleared if finding in alone[level]]
        actions = [action for action in plan.actions if action.concurrency == level]
        notes = [plan.cautions[level]] if level in plan.cautions else []
        yield Cause(_headline(before, findings, actions), actions, findings, notes)
        cleared, levels = only_in(cleared, findings), levels - {level}
    done = {step.level for step in plan.candidate.steps} - levels
    actions = [action for action in plan.actions if action.concurrency not in done]
    notes = [*(caution for level, caution in plan.cautions.items() if level in levels), *plan.lowered]
    yield Cause(_moved(before, plan) + _headline(before, cleared, actions), actions, cleared, notes)


def _alike_joined(causes: Iterable[Cause]) -> Iterator[Cause]:
    """The same checks failing at several points are one mistake, such as a setting of every run."""
    by_checks = defaultdict(list)
    for cause in causes:
        by_checks[frozenset((finding.rule, finding.key) for finding in cause.findings)].append(cause)
    for first, *others in by_checks.values():
        alike = (first, *others)
        more = f" (and likewise at {len(others)} more point{'s' * (len(others) > 1)})" if others else ""
        yield Cause(
            first.text + more,
            [action for cause in alike for action in cause.actions],
            [finding for cause in alike for finding in cause.findings],
            [note for cause in alike for note in cause.notes],
        )


def _moved(before: Obstacles, plan: CurvePlan) -> str:
    """Where the plan keeps the lowest point from setting C_min, that point is why the regions do not fit."""
    c_min = next((low for curve, low in before.report.model.c_min if curve == plan.draft.curve), 0)
    wanted, points = plan.candidate.frame.c_min, before.report.submission.points(plan.draft.curve)
    lowest = [point for point, level in before.report.model.level if point in points and level == c_min]
    spoilt = {point for _, (_, point) in before.advised("spoils", 3)}
    if any(action.hours for action in plan.actions):
        return ""
    if not lowest or not isinstance(c_min, int) or c_min >= wanted or lowest[0] in spoilt:
        return ""
    return f"{before.report.outcomes.wording.path(str(lowest[0]))} moved C_min from {wanted} to {c_min}, so "


def _cleared_alone(
    before: Obstacles, plan: CurvePlan, own: list[Finding]
) -> Iterator[tuple[int, list[Finding]]]:
    report, at = before.report, defaultdict[int, list[RepairStep]](list)
    for step in plan.candidate.steps:
        at[step.level].append(step)
    if len(at) < 2 or plan.candidate.kinds & FRAME_KINDS:  # new regions make it all one change
        return
    drafts = [curve_alone(report, plan.draft.curve) for _ in at]
    for draft, steps in zip(drafts, at.values(), strict=True):
        list(take(draft, plan.candidate.frame, steps))
    copies = [draft.submission for draft in drafts]
    for level, each in zip(at, check_many(copies, report.options, report.selection), strict=True):
        now = Obstacles(each).findings
        broken = [f for f in only_in(now, before.findings) if f.field not in (UTILIZATION, "region")]
        if (gone := only_in(own, now)) and not broken:
            yield level, gone


def _headline(before: Obstacles, findings: list[Finding], actions: list[Action]) -> str:
    """The message of the finding that names the mistake best."""
    symptoms = [outcome.finding for outcome, _ in before.advised("symptom", 1)]
    spoiling = [outcome.finding for outcome, _ in before.advised("spoils", 3)]
    of_shape = [outcome.finding for outcome in before.outcomes if before.is_of_shape(outcome)]
    lead = min(findings, key=lambda f: (f in symptoms, f not in spoiling, f not in of_shape), default=None)
    return _placed(before, lead) if lead else actions[0].text


def _placed(before: Obstacles, finding: Finding) -> str:
    only_curve = before.report.submission.curves == [finding.file]
    place = before.report.outcomes.wording.path(finding.file)
    return finding.message if only_curve or finding.file == ROOT else f"{place}: {finding.message}"


def _unmended(before: Obstacles, ledger: Ledger) -> Iterator[Cause]:
    """Where no plan was found, each rule's findings stand for themselves."""
    by_rule = defaultdict(list)
    for finding in ledger.open:
        by_rule[finding.rule].append(finding)
    for findings in by_rule.values():
        lead = findings[0]
        action = action_on("by_hand", lead.fix or lead.message, [each.file for each in findings], lead.field)
        yield Cause(_placed(before, lead), [action], findings)


def _merged(causes: list[Cause]) -> list[Cause]:
    """What only came to light through an earlier fix belongs to the same mistake."""
    merged: list[Cause] = []
    for cause in causes:
        if merged and not (cause.findings and merged[-1].findings):
            last = merged.pop()
            notes = list(dict.fromkeys([*last.notes, *cause.notes]))
            cause = Cause(
                last.text, [*last.actions, *cause.actions], [*last.findings, *cause.findings], notes
            )
        merged.append(cause)
    return merged


def _with_its_fix(cause: Cause) -> Cause:
    """A rule's own fix knows nothing of the other findings, and may contradict the cause."""
    fix = "; ".join(action.text for action in cause.actions)
    return cause if cause.by_hand else replace(cause, findings=[replace(f, fix=fix) for f in cause.findings])
