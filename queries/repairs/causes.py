"""One cause for each mistake: a smallest change, and the findings that the policy confirms it clears."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from ...engine import Finding
from ...facts.changes import Edit
from ...facts.edits import REMOVED
from ...facts.submission import is_within
from ..drafts.turnover import also_in, only_in, without
from .actions import Action
from .curve_plans import CurvePlan
from .obstacles import Obstacles
from .paperwork.fixes import action_on
from .paperwork.trying import Paperwork

_CUT_OFF = "The file may have been cut off. If so restore it, as it may have lost optional keys too."


@dataclass(frozen=True)
class Cause:
    """``text`` says what is wrong. Once the ``actions`` are done, the ``findings`` are gone.

    A cause that is ``by_hand`` needs what only the submitter knows, and its actions are its findings' fixes.
    ``warnings`` go with the same change, though they do not stand in the way.
    """

    text: str
    actions: list[Action]
    findings: list[Finding]
    notes: list[str] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)

    @property
    def hours(self) -> float:
        return round(sum(action.hours for action in self.actions), 2)

    @property
    def hours_known(self) -> bool:
        return all(action.hours_known for action in self.actions)

    @property
    def by_hand(self) -> bool:
        return all(action.action == "by_hand" for action in self.actions)


def causes_of(paperwork: Paperwork, plans: Sequence[CurvePlan]) -> list[Cause]:
    """``plans`` holds the first plan of each curve. Each original finding goes with exactly one cause."""
    before, unexplained = paperwork.obstacles, paperwork.unexplained
    found = list(_paperwork_causes(paperwork))
    for plan in plans:
        for cause in _alike_joined(_curve_causes(before, plan), plan.draft.curve):
            first = [action for action, asking in plan.first.items() if {*asking} & {*cause.findings}]
            findings = also_in(unexplained, cause.findings, paperwork.changes)
            found.append(replace(cause, actions=[*first, *cause.actions], findings=findings))
            unexplained = without(unexplained, found[-1].findings)
    return [_with_its_fix(cause) for cause in _merged([*found, *unmended(before, unexplained)])]


def _joined(text: str, causes: Sequence[Cause]) -> Cause:
    return Cause(
        text,
        [action for cause in causes for action in cause.actions],
        [finding for cause in causes for finding in cause.findings],
        [note for cause in causes for note in cause.notes],
        [warning for cause in causes for warning in cause.warnings],
    )


def _paperwork_causes(paperwork: Paperwork) -> Iterator[Cause]:
    """Several keys that one file lacks are one mistake."""
    by_file: dict[str | int, list[Cause]] = defaultdict(list)
    for number, (fix, cleared) in enumerate(paperwork.done):
        adds_keys = all(isinstance(change, Edit) and change.old is REMOVED for change in fix.changes)
        paths = {edit.path for edit in fix.edits}
        cause = Cause(
            fix.mistake,
            fix.actions,
            cleared,
            [fix.note] if fix.note else [],
            paperwork.warnings.get(number, []),
        )
        by_file[paths.pop() if adds_keys and len(paths) == 1 else number].append(cause)
    for path, causes in by_file.items():
        if len(causes) == 1:
            yield causes[0]
        else:
            cause = _joined(f"{paperwork.obstacles.wording.path(str(path))} lacks {len(causes)} keys", causes)
            yield replace(cause, notes=[*cause.notes, _CUT_OFF])


def _curve_causes(before: Obstacles, plan: CurvePlan) -> Iterator[Cause]:
    """The steps at one concurrency are a cause of their own if they mend something and break nothing."""
    own = [outcome.finding for outcome in before.outcomes if is_within(outcome.folder, plan.draft.curve)]
    cleared = only_in(own, plan.after.findings)
    alone = dict(_cleared_alone(before, plan, own))
    if alone.keys() == {step.level for step in plan.candidate.steps} and alone:
        alone.popitem()  # the last one takes whatever belongs to the plan as a whole
    for level, gone in alone.items():
        findings = [finding for finding in cleared if finding in gone]
        actions = [action for action in plan.actions if action.concurrency == level]
        notes = [plan.cautions[level]] if level in plan.cautions else []
        yield Cause(_headline(before, findings, actions), actions, findings, notes)
        cleared = only_in(cleared, findings)
    actions = [action for action in plan.actions if action.concurrency not in alone]
    notes = [*(caution for level, caution in plan.cautions.items() if level not in alone), *plan.as_a_whole]
    yield Cause(_moved_c_min(before, plan) + _headline(before, cleared, actions), actions, cleared, notes)


def _cleared_alone(
    before: Obstacles, plan: CurvePlan, own: list[Finding]
) -> Iterator[tuple[int, list[Finding]]]:
    # These figures are brought up to date only once the whole plan is done.
    following = {key for (key,) in before.advice.follows_curve}
    for level, after in plan.after_each.items():
        new = only_in(after.findings, before.findings)
        if (gone := only_in(own, after.findings)) and all(finding.field in following for finding in new):
            yield level, gone


def _alike_joined(causes: Iterable[Cause], curve: str) -> Iterator[Cause]:
    """The same checks failing at several points are one mistake, such as a setting of every run."""
    by_checks = defaultdict(list)
    for cause in causes:
        # One of them also holds what fails for the curve as a whole.
        own = [finding for finding in cause.findings if finding.file != curve] or cause.findings
        by_checks[frozenset((finding.rule, finding.key) for finding in own)].append(cause)
    for first, *others in by_checks.values():
        noun = "points" if others[1:] else "point"
        more = f" (and likewise at {len(others)} more {noun})" if others else ""
        yield _joined(first.text + more, [first, *others])


def _moved_c_min(before: Obstacles, plan: CurvePlan) -> str:
    """If a plan with no run keeps the lowest point from setting C_min, that point is the mistake."""
    model, wanted = before.report.model, plan.candidate.frame.c_min
    c_min = dict(model.c_min).get(plan.draft.curve, wanted)
    if c_min >= wanted or any(action.hours for action in plan.actions):
        return ""
    points = before.report.submission.points(plan.draft.curve)
    lowest = next((point for point, level in model.level if point in points and level == c_min), None)
    if lowest is None or any(point == lowest for _, _, point in before.advice.spoils):
        return ""
    return f"{before.wording.path(lowest)} moved C_min from {wanted} to {c_min}, so "


def _headline(before: Obstacles, findings: list[Finding], actions: list[Action]) -> str:
    """Return the message of the finding that names the mistake best."""
    symptoms = [before.findings[number] for (number,) in before.advice.symptom]
    of_runs = [before.findings[number] for number, _, _ in before.advice.spoils]
    of_shape = [outcome.finding for outcome in before.outcomes if before.is_of_shape(outcome)]
    lead = min(findings, key=lambda f: (f in symptoms, f not in of_runs, f not in of_shape), default=None)
    return before.with_its_place(lead) if lead else actions[0].text


def unmended(before: Obstacles, unexplained: list[Finding]) -> Iterator[Cause]:
    """If no plan was found, each rule's findings stand for themselves."""
    by_rule = defaultdict(list)
    for finding in unexplained:
        by_rule[finding.rule].append(finding)
    for findings in by_rule.values():
        lead = findings[0]
        action = action_on("by_hand", lead.fix or lead.message, [each.file for each in findings], lead.field)
        yield Cause(before.with_its_place(lead), [replace(action, hours_known=False)], findings)


def _merged(causes: list[Cause]) -> list[Cause]:
    """An error that only came to light through an earlier fix belongs to the same mistake."""
    merged: list[Cause] = []
    for cause in causes:
        if merged and not (cause.findings and merged[-1].findings):
            both = _joined(merged[-1].text, [merged[-1], cause])
            merged[-1] = replace(both, notes=list(dict.fromkeys(both.notes)))
        else:
            merged.append(cause)
    return merged


def _with_its_fix(cause: Cause) -> Cause:
    """A rule's own fix knows nothing of the other findings, and may contradict the cause."""
    fix = "; ".join(action.text for action in cause.actions)
    short = f"This goes away with the fix for: {cause.text}" if cause.actions[1:] else fix
    findings = [replace(finding, fix=fix) for finding in cause.findings]
    warnings = [replace(warning, fix=short) for warning in cause.warnings]
    return cause if cause.by_hand else replace(cause, findings=findings, warnings=warnings)
