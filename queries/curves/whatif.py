"""What would ``check`` say of a curve not yet run, or of a submission with some edits?"""

from collections.abc import Iterator, Mapping, Sequence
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
from ..drafts.figures import FigureChange, changed_figures
from ..drafts.following import follow_edits, follow_verdict
from ..drafts.hypothetical import hypothetical, offline_point
from ..drafts.known_keys import is_known
from ..drafts.speed import speed_edits
from ..drafts.turnover import findings_only_in
from ..drafts.typed_edits import typed_changes
from ..runs.entries import Stage
from ..runs.of_points import taken_back
from .estimates import Outlook, outlook
from .pace import Pilot
from .trade_off import TradeOff


@dataclass(frozen=True)
class Edits:
    """``offline`` is as in ``CurveSpec``. ``accuracy`` lists every point that is to have an accuracy run.

    A ``c_min_override`` of 0 takes the override out. ``set`` maps ``FILE:KEY`` to a value, ``unset`` takes
    such fields out, and ``remove`` whole files. ``speed`` is the factor by which the system is faster.
    ``judged_as`` then takes points, such as ``r64``, back to configs or runs, and leaves out the rest.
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
    speed: float | None = None
    judged_as: Mapping[str, Stage] = field(default_factory=dict)

    def __bool__(self) -> bool:
        declared = (self.c_max, self.c_min_override, self.offline, self.accuracy, self.cohort, self.speed)
        listed = (self.add_points, self.drop_points, self.set, self.unset, self.remove, self.judged_as)
        return any(listed) or any(value is not None for value in declared)


@dataclass(frozen=True)
class RegionMove:
    point: str
    before: str | None
    after: str | None


@dataclass
class WhatIf:
    """``report`` judges the outcome. ``before`` is None where nothing was edited.

    ``unknown_keys`` were set, though neither the files nor the policy know them. ``pilots`` are runs
    of the same system beside the curve's own.
    """

    report: Report
    before: Report | None = None
    followed: list[Edit] = field(default_factory=list)
    unknown_keys: list[str] = field(default_factory=list)
    pilots: Sequence[Pilot] = ()

    @cached_property
    def outlook(self) -> Outlook:
        return outlook(self.report, self.pilots)

    @cached_property
    def figures(self) -> list[FigureChange]:
        return changed_figures(self.before, self.report) if self.before else []

    def shares(self) -> Iterator[tuple[float, float]]:
        """Yield how much of the trade-off a curve that gains points draws, before and after."""
        for curve, sizer in self.outlook.sizers.items():
            old, new = (_fixed_levels(each, curve) if each else set() for each in (self.before, self.report))
            if old and new - old and sizer.pace.pilots[1:]:
                trade_off = TradeOff(sizer.pace, max(old | new))
                yield trade_off.share(old), trade_off.share(new)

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


def _fixed_levels(report: Report, curve: str) -> set[int]:
    modes, points = dict(report.model.offline_mode), report.submission.points(curve)
    return {n for at, n in report.model.level if at in points and n >= 1 and modes.get(at) != "dedicated"}


def _point_regions(report: Report) -> dict[str, str | None]:
    submission, regions = report.submission, dict(report.model.region)
    return {point: regions.get(point) for curve in submission.curves for point in submission.points(curve)}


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
    if changes.judged_as:
        return WhatIf(check(as_edited(before, changes), before.options, before.selection))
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
    if changes.judged_as:
        return taken_back(draft.submission, changes.judged_as, before.options)
    follow_edits(draft, before)
    return draft.submission


def _draft_with(before: Report, changes: Edits) -> Draft:
    draft = draft_of(before, before.outcomes.curve or before.submission.pick_curve(None))
    if changes.speed is not None:
        draft.apply(*speed_edits(draft.submission, draft.policy, changes.speed, draft.curve))
    # A measured point that is both dropped and added is run anew.
    anew = {*changes.add_points} & {*changes.drop_points} & {*map(draft.level, draft.points)}
    for level in changes.add_points:
        if level in anew:
            draft.rerun_point(draft.point_at(level))
        else:
            draft.add_point(level)
    for level in (level for level in changes.drop_points if level not in anew):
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
