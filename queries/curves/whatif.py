"""What would ``check`` say of a curve not yet run, or of a submission with some edits?"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ...engine import Finding, PolicyOptions, Report, Selection, check
from ...engine.judge import as_submission
from ...engine.policy.cohorts import COHORT_NAME
from ...facts import SelectionError, Submission
from ...facts.changes import Edit, changed
from ...facts.submission import name_of, parent_of
from ..drafts.curve_spec import CurveSpec
from ..drafts.draft import C_MAX, DESCRIPTION, POINT, Draft, draft_of, point_regions
from ..drafts.hypothetical import hypothetical, offline_point
from ..drafts.known_keys import is_known
from ..drafts.typed_edits import typed_changes


@dataclass(frozen=True)
class Edits:
    """``offline`` is as in ``CurveSpec``. ``accuracy`` lists every point that is to have an accuracy run.

    A ``c_min_override`` of 0 takes the override out. ``set`` maps ``FILE:KEY`` to a value, ``unset`` takes
    such fields out, and ``remove`` whole files.
    """

    add_points: Sequence[int] = ()
    drop_points: Sequence[int] = ()
    c_max: int | None = None
    c_min_override: int | None = None
    offline: str | None = None
    accuracy: Sequence[int] | None = None
    cohort: str | None = None
    set: Mapping[str, Any] = field(default_factory=dict)
    unset: Sequence[str] = ()
    remove: Sequence[str] = ()

    def __bool__(self) -> bool:
        declared = (self.c_max, self.c_min_override, self.offline, self.accuracy, self.cohort)
        listed = (self.add_points, self.drop_points, self.set, self.unset, self.remove)
        return any(listed) or any(value is not None for value in declared)


@dataclass(frozen=True)
class RegionMove:
    point: str
    before: str | None
    after: str | None


@dataclass
class WhatIf:
    """``report`` judges the outcome. ``before`` is None where nothing was edited.

    ``unknown_keys`` were set, though neither the files nor the policy know them.
    """

    report: Report
    before: Report | None = None
    followed: list[Edit] = field(default_factory=list)
    unknown_keys: list[str] = field(default_factory=list)

    @cached_property
    def gained(self) -> list[Finding]:
        return findings_only_in(self.report, self.before) if self.before else []

    @cached_property
    def lost(self) -> list[Finding]:
        return findings_only_in(self.before, self.report) if self.before else []

    @cached_property
    def moved(self) -> list[RegionMove]:
        """The points whose region changes."""
        if self.before is None:
            return []
        before, after = point_regions(self.before), point_regions(self.report)
        kept = (point for point in after if point in before and before[point] != after[point])
        return [RegionMove(point, before[point], after[point]) for point in kept]


def findings_only_in(report: Report, other: Report) -> list[Finding]:
    """The errors and warnings that the other report lacks."""
    mine, theirs = ([*each.errors, *each.warnings] for each in (report, other))
    return only_in(mine, theirs)


def only_in(mine: Sequence[Finding], theirs: Sequence[Finding]) -> list[Finding]:
    """A finding whose numbers changed is the same finding."""

    def identity(finding: Finding) -> tuple[object, ...]:
        return finding.rule, finding.key, finding.severity, finding.file, finding.field

    unchanged = Counter((identity(finding), finding.message) for finding in theirs)
    unmatched = Counter(map(identity, theirs))
    only = []
    for finding in sorted(mine, key=lambda finding: (identity(finding), finding.message) not in unchanged):
        if unmatched[identity(finding)]:
            unmatched[identity(finding)] -= 1
        else:
            only.append(finding)
    return [finding for finding in mine if finding in only]


def what_if(
    source: CurveSpec | Report | Submission | Path | str,
    changes: Edits | None = None,
    options: PolicyOptions | None = None,
    *,
    curve: str | None = None,
    strict: bool = False,
) -> WhatIf:
    """Judge a hypothetical curve, or a submission with edits. No file is touched."""
    options, changes = options or PolicyOptions(), changes or Edits()
    selection = Selection(curve=curve, strict=strict)
    if isinstance(source, Submission | Path | str):
        submission = as_submission(source)
        report = check(submission, options, selection)
    else:
        report = (
            source if isinstance(source, Report) else check(hypothetical(source, options), options, selection)
        )
        return _edited(report, changes) if changes else WhatIf(report)
    if changes:
        return _edited(report, changes)
    if not (options.policies or options.params or options.readings):
        return WhatIf(report)
    # With no edit, the question is what the proposals and parameters change.
    return WhatIf(report, check(submission, replace(options, policies=(), params=(), readings=()), selection))


def _edited(before: Report, changes: Edits) -> WhatIf:
    draft = draft_of(before, before.outcomes.curve or before.submission.pick_curve(None))
    followed = _apply(draft, changes, before)
    unknown = (e.key for e in draft.journal if not is_known(before.submission, e.path, e.key, draft.policy))
    return replace(judged(draft, before, followed), unknown_keys=list(dict.fromkeys(unknown)))


def as_edited(before: Report, changes: Edits) -> Submission:
    """Before any declaration has followed the edits, which takes a verdict."""
    draft = draft_of(before, before.outcomes.curve or before.submission.pick_curve(None))
    _apply(draft, changes, before)
    return draft.submission


def judged(draft: Draft, before: Report, followed: Sequence[Edit] = ()) -> WhatIf:
    """The verdict on a draft, once what it declares has followed the edits."""
    report = check(draft.submission, before.options, before.selection)
    if stale := draft.follow(report, *draft.stale(before, report)):
        report = check(draft.submission, before.options, before.selection)
    return WhatIf(report, before, [*followed, *stale])


def _apply(draft: Draft, changes: Edits, before: Report) -> list[Edit]:
    """Returns the edits that were not asked for, but follow."""
    for level in changes.add_points:
        draft.add_point(level)
    for level in changes.drop_points:
        draft.drop_point(draft.point_at(level))
    if not draft.points:
        raise SelectionError("no point would be left")
    if changes.c_max is not None:
        draft.declare_c_max(changes.c_max)
    if changes.c_min_override is not None:
        draft.declare_override(changes.c_min_override or None)
    if changes.offline is not None:
        _set_offline(draft, changes.offline)
    if changes.accuracy is not None:
        wanted = {draft.point_at(level) for level in changes.accuracy}
        measured = {point for (point,) in before.model.accuracy_run}
        for point in draft.points:
            if point not in wanted:
                draft.drop_accuracy(point)
            elif point not in measured:
                draft.add_accuracy(point)
    if changes.cohort is not None and not COHORT_NAME.fullmatch(changes.cohort):
        raise SelectionError(f"--cohort {changes.cohort}: a cohort is named like 2026-10-C1")
    for point in draft.points if changes.cohort else ():
        draft.declare(point, POINT, "target_cohort", changes.cohort)
    typed = typed_changes(
        draft.submission,
        before.options,
        draft.curve,
        remove=changes.remove,
        set=changes.set,
        unset=changes.unset,
    )
    draft.submission = changed(draft.submission, typed)
    draft.journal += [change for change in typed if isinstance(change, Edit)]
    return _follow_rates(draft, before.submission)


def _set_offline(draft: Draft, text: str) -> None:
    levels = [draft.level(point) for point in draft.points]
    c_max = draft.usual(DESCRIPTION, C_MAX) or max(levels)
    modes = {point: draft.stated(point, POINT, "offline") for point in draft.points}
    if text == "dedicated" and text in modes.values():
        return
    # A dedicated run is no fixed-concurrency point, so it leaves the curve with its title.
    fixed = [draft.level(point) for point, mode in modes.items() if mode != "dedicated"] or levels
    mode, level = offline_point(text, draft.policy, name_of(draft.curve), c_max, fixed)
    for point, old in modes.items():
        if old == "elected":
            draft.declare(point, POINT, "offline", "none")
        elif old == "dedicated" and len(draft.points) > 1:
            draft.drop_point(point)
    if mode == "dedicated" and level not in map(draft.level, draft.points):
        draft.add_point(level, mode)
    elif mode != "none":
        draft.declare(draft.point_at(level), POINT, "offline", mode)


def _follow_rates(draft: Draft, original: Submission) -> list[Edit]:
    """A stored rate is a count over the duration, so it scales with an edit of either."""
    start = len(draft.journal)
    asked = {(edit.path, edit.key) for edit in draft.journal}
    for path in dict.fromkeys(path for path, _ in sorted(asked) if name_of(path) == "result_summary.json"):
        old, new = _token_rate(original.data(path)), _token_rate(draft.submission.data(path))
        for key in ("tps", "system_tps", "system_tps_per_kw"):
            stored = original.data(path).get(key)
            if old and new and old != new and isinstance(stored, int | float) and (path, key) not in asked:
                draft.declare(parent_of(path), name_of(path), key, round(stored * new / old, 3))
    return draft.journal[start:]


def _token_rate(summary: dict[str, Any]) -> float | None:
    try:
        return float(summary["output_sequence_lengths"]["total"]) / float(summary["duration_ns"])
    except (LookupError, TypeError, ValueError, ArithmeticError):
        return None
