"""What would ``check`` say of a curve not yet run, or of a submission with some edits?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ...engine import Finding, PolicyOptions, Report, Selection, check
from ...engine.policy.cohorts import COHORT_NAME
from ...facts import SelectionError, Submission
from ...facts.changes import Edit
from ...facts.submission import name_of
from ..drafts.curve_spec import CurveSpec
from ..drafts.draft import C_MAX, DESCRIPTION, POINT, Draft, draft_of
from ..drafts.following import follow_edits, follow_verdict
from ..drafts.hypothetical import hypothetical, offline_point
from ..drafts.known_keys import is_known
from ..drafts.turnover import only_in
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
        """These points change their region."""
        if self.before is None:
            return []
        before, after = _point_regions(self.before), _point_regions(self.report)
        kept = (point for point in after if point in before and before[point] != after[point])
        return [RegionMove(point, before[point], after[point]) for point in kept]


def _point_regions(report: Report) -> dict[str, str | None]:
    submission, regions = report.submission, dict(report.model.region)
    return {point: regions.get(point) for curve in submission.curves for point in submission.points(curve)}


def findings_only_in(report: Report, other: Report) -> list[Finding]:
    """Return the errors and warnings that the other report lacks."""
    return only_in([*report.errors, *report.warnings], [*other.errors, *other.warnings])


def what_if(
    source: CurveSpec | Report | Submission | Path | str,
    changes: Edits | None = None,
    options: PolicyOptions | None = None,
    *,
    curve: str | None = None,
    strict: bool = False,
) -> WhatIf:
    """Judge a hypothetical curve, or a submission with edits. No file is touched."""
    options, selection = options or PolicyOptions(), Selection(curve=curve, strict=strict)
    if isinstance(source, Report):
        report = source
    else:
        report = check(
            hypothetical(source, options) if isinstance(source, CurveSpec) else source, options, selection
        )
    if changes:
        return _edited(report, changes)
    if isinstance(source, Report | CurveSpec) or not (options.policies or options.params or options.readings):
        return WhatIf(report)
    # With no edit, the question is what the proposals and parameters change.
    usual = replace(options, policies=(), params=(), readings=())
    return WhatIf(report, check(report.submission, usual, selection))


def _edited(before: Report, changes: Edits) -> WhatIf:
    draft = _draft_with(before, changes)
    unknown = [e.key for e in draft.edited if not is_known(before.submission, e.path, e.key, draft.policy)]
    followed = follow_edits(draft, before)
    report = check(draft.submission, before.options, before.selection)
    if outdated := follow_verdict(draft, before, report):
        report = check(draft.submission, before.options, before.selection)
    return WhatIf(report, before, followed + outdated, list(dict.fromkeys(unknown)))


def as_edited(before: Report, changes: Edits) -> Submission:
    """Return the edited submission, without the figures that would follow only from a new verdict."""
    draft = _draft_with(before, changes)
    follow_edits(draft, before)
    return draft.submission


def _draft_with(before: Report, changes: Edits) -> Draft:
    draft = draft_of(before, before.outcomes.curve or before.submission.pick_curve(None))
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
    if changes.cohort is not None:
        if not COHORT_NAME.fullmatch(changes.cohort):
            raise SelectionError(f"--cohort {changes.cohort}: a cohort is named like 2026-10-C1")
        draft.declare(draft.points, POINT, "target_cohort", changes.cohort)
    typed = typed_changes(
        draft.submission,
        before.options,
        draft.curve,
        remove=changes.remove,
        set=changes.set,
        unset=changes.unset,
    )
    draft.apply(*typed)
    return draft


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
            draft.declare([point], POINT, "offline", "none")
        elif old == "dedicated" and len(draft.points) > 1:
            draft.drop_point(point)
    if mode == "dedicated" and level not in map(draft.level, draft.points):
        draft.add_point(level, mode)
    elif mode != "none":
        draft.declare([draft.point_at(level)], POINT, "offline", mode)
